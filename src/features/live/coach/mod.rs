//! Coaches a player through a PDDL world, after Benotti and Bertoa.

mod monitor;
mod words;

use rustc_hash::FxHashSet;

use self::monitor::PlanMonitor;
use super::clock::Clock;
use super::guide::Guide;
use super::solvability::Solvability;
use super::speaker::Speaker;
use super::{Debrief, Mistake, Move, Options, Reply, Sight, Verdict, rounded};
use crate::base::source::{Code, Error};
use crate::model::domain::phrases::Phrase;
use crate::planners::planning::{Problem, Step};

const TAKES_NO_ROLES: &str =
    "in a PDDL world, \"do\" takes the whole step, such as \"(move a b)\", and no \"with\"";

pub struct Coach {
    monitor: PlanMonitor,
    /// The objects that take part in walking: the player and the places.
    navigation_objects: FxHashSet<String>,
    guide: Guide,
    speaker: Speaker,
    is_strict: bool,
    time: f64,
    clock: Clock,
    /// How many steps the player has taken.
    taken: usize,
    /// By how many steps their mistakes have lengthened the plan.
    wasted: usize,
    mistakes: Vec<Mistake>,
    hints: usize,
    /// How many hints there have been since the last change.
    hints_for_step: usize,
    /// The debrief from when the goal was first reached. Later moves do not change it.
    result: Option<Debrief>,
}

impl Coach {
    pub fn new(problem: &Problem, options: &Options) -> Result<Coach, Error> {
        if problem.is_hierarchical() {
            return Err(Error::new(
                Code::UNSUPPORTED,
                None,
                "the coach takes a PDDL problem with a goal, and this one has a task network"
                    .to_owned(),
            ));
        }
        let monitor = PlanMonitor::new(problem)?;
        Ok(Coach {
            navigation_objects: problem.walkers_and_places(),
            guide: Guide::default(),
            speaker: Speaker::english(options.seed.unwrap_or(0)),
            is_strict: options.strict,
            time: 0.0,
            clock: Clock::default(),
            taken: 0,
            wasted: 0,
            mistakes: Vec::new(),
            hints: 0,
            hints_for_step: 0,
            result: None,
            monitor,
        })
    }

    pub fn play(&mut self, request: &Move) -> Reply {
        let before = (self.monitor.solvability, self.monitor.is_done());
        let mut reply = match request {
            Move::Choose { .. }
            | Move::HintFor(_)
            | Move::MenuFor(_)
            | Move::Do { player: Some(_), .. } => {
                Reply::refusal("a PDDL world has no players and no decisions".to_owned())
            }
            Move::Do { action, with, .. } if with.is_empty() => self.attempt(action),
            Move::Do { .. } => Reply::refusal(TAKES_NO_ROLES.to_owned()),
            Move::Set(atoms) => self.set(atoms),
            Move::Wait(seconds) => {
                self.time = self.clock.after(self.time, *seconds);
                Reply::saying(Vec::new())
            }
            Move::See(sight) => self.see(sight),
            Move::Hint => self.hint(),
            Move::Menu => Reply::refusal("a PDDL world has no menu".to_owned()),
            Move::End => Reply::saying(Vec::new()),
        };
        if self.monitor.is_done() {
            self.result = Some(self.debrief());
        }
        if before != (self.monitor.solvability, self.monitor.is_done()) {
            reply.say.extend(self.news());
        }
        reply
    }

    /// Fills in what every reply says.
    pub fn fill_status(&self, reply: &mut Reply) {
        reply.done = self.monitor.is_done();
        reply.lost = self.monitor.solvability == Solvability::Unsolvable;
        reply.score = self.score();
        reply.hints = self.hints;
        reply.time = self.time;
    }

    pub fn debrief(&self) -> Debrief {
        if let Some(result) = &self.result {
            return result.clone();
        }
        let score = self.score();
        let steps = &self.monitor.steps;
        let summary = self.speaker.summary(score, self.taken, self.taken + steps.len(), self.hints);
        // To reach the goal is the one critical step, and it takes a move of the player's.
        let did_harm = self.mistakes.iter().any(|mistake| mistake.verdict == Verdict::Harmful);
        let has_won = self.monitor.is_done() && self.taken > 0;
        let ruling = match (did_harm, has_won) {
            (true, _) => Phrase::FailedByHarm,
            (false, true) => Phrase::HasPassed,
            (false, false) => Phrase::FailedByGoal,
        };
        Debrief {
            passed: has_won && !did_harm,
            summary: summary + " " + &self.speaker.state(ruling, &[]),
            mistakes: self.mistakes.clone(),
            undone: steps
                .iter()
                .map(|step| self.speaker.state(Phrase::LeftUndone, &[("label", &step.to_string())]))
                .collect(),
            questions: Vec::new(),
            hints: self.hints,
            score,
            ..Debrief::default()
        }
    }

    /// The share of the steps that have been taken, times the share that is not wasted.
    fn score(&self) -> f64 {
        let whole = (self.taken + self.monitor.steps.len()) as f64;
        if let Some(result) = &self.result {
            result.score
        } else if whole == 0.0 || (self.monitor.steps.is_empty() && !self.monitor.is_done()) {
            // With no plan to measure it by, no progress is known.
            0.0
        } else {
            rounded(self.taken as f64 / whole * (1.0 - self.wasted as f64 / whole).max(0.0))
        }
    }

    /// What to say if there is no next step.
    fn news(&mut self) -> Option<String> {
        let phrase = match self.monitor.solvability {
            Solvability::Solvable if self.monitor.is_done() => Phrase::IsDone,
            Solvability::Solvable => return None,
            Solvability::Unsolvable => Phrase::IsLost,
            Solvability::Unknown => Phrase::IsUnclear,
        };
        Some(self.speaker.say(phrase, &[]))
    }

    fn attempt(&mut self, text: &str) -> Reply {
        let step = text.parse::<Step>().map_err(|_| {
            format!("expected one action, such as \"(move a b)\", but found {text:?}")
        });
        let step = match step.and_then(|step| self.monitor.problem.as_declared(&step)) {
            Ok(step) => step,
            Err(why) => return Reply::refusal(why),
        };
        let left = self.monitor.steps.len();
        let before = self.monitor.solvability;
        let state = match self.monitor.problem.attempt(&self.monitor.state, &step) {
            Ok(state) => state,
            Err(fault) if fault.is_limit => return Reply::refusal(format!("{step}: {fault}")),
            Err(why) => {
                if self.is_strict {
                    self.taken += 1;
                    self.wasted += 1;
                    self.record_mistake(Verdict::Refused, Phrase::FaultRefused, &step);
                }
                return Reply {
                    verdict: Some(Verdict::Refused),
                    ..Reply::refusal(format!("{step}: {why}"))
                };
            }
        };
        self.monitor.advance(&step, state, |id| self.guide.seen(id).is_some());
        self.taken += 1;
        self.hints_for_step = 0;
        if self.result.is_some() {
            return Reply::saying(Vec::new());
        }
        self.judge(&step, before, left)
    }

    /// Judges a step by how it has changed the plan, which had `left` steps before it.
    fn judge(&mut self, step: &Step, before: Solvability, left: usize) -> Reply {
        let was_unknown = before == Solvability::Unknown;
        // A search that gave up, before the step or after it, says nothing about the step.
        if self.monitor.solvability == Solvability::Unknown
            || (was_unknown && !self.monitor.is_done())
        {
            return Reply::saying(Vec::new());
        }
        if was_unknown {
            let praise = self.speaker.say(Phrase::IsRight, &[]);
            return Reply { verdict: Some(Verdict::Right), ..Reply::saying(vec![praise]) };
        }
        self.wasted += (self.monitor.steps.len() + 1).saturating_sub(left);
        let verdict = match self.monitor.solvability {
            Solvability::Unsolvable if before == Solvability::Solvable => {
                self.record_mistake(Verdict::Harmful, Phrase::FaultHarmful, step)
            }
            Solvability::Solvable if self.monitor.steps.len() < left => Verdict::Right,
            _ => self.record_mistake(Verdict::Needless, Phrase::FaultNeedless, step),
        };
        // Praise for each pace would be noise.
        let is_praised = verdict == Verdict::Right && self.monitor.problem.walk(step).is_none();
        let mut say = Vec::new();
        if is_praised {
            say.push(self.speaker.say(Phrase::IsRight, &[]));
        }
        Reply { verdict: Some(verdict), ..Reply::saying(say) }
    }

    fn see(&mut self, sight: &Sight) -> Reply {
        self.guide.look(sight);
        if self.monitor.solvability == Solvability::Solvable
            && let Some(target) = self.target()
        {
            return Reply::saying(self.guide.direct(&target, false, &mut self.speaker));
        }
        Reply::saying(Vec::new())
    }

    fn record_mistake(&mut self, verdict: Verdict, phrase: Phrase, step: &Step) -> Verdict {
        self.mistakes.push(Mistake {
            player: None,
            verdict,
            time: self.time,
            tell: self.speaker.state(phrase, &[("label", &step.to_string())]),
        });
        verdict
    }

    fn set(&mut self, atoms: &[String]) -> Reply {
        match self.monitor.problem.changed(&self.monitor.state, atoms) {
            Ok(state) => {
                self.monitor.change(state);
                self.hints_for_step = 0;
                Reply::saying(Vec::new())
            }
            Err(fault) => Reply::refusal(fault.message),
        }
    }

    fn hint(&mut self) -> Reply {
        let Some(step) = self
            .monitor
            .steps
            .first()
            .filter(|_| self.monitor.solvability == Solvability::Solvable)
            .cloned()
        else {
            return Reply::saying(Vec::from_iter(self.news()));
        };
        let say = self.hint_words(&step, self.hints_for_step);
        self.hints += 1;
        self.hints_for_step += 1;
        Reply { hint: Some(Move::act(&step.to_string(), [])), ..Reply::saying(say) }
    }
}
