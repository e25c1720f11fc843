//! A generated scenario in play: it carries out moves, passes time, and lets agents and the director act.

mod attempt;
mod checkpoint;
mod consequences;
mod course;
mod debrief;
mod episodes;
mod fillers;
mod hint;
mod menu;
mod repertoire;
mod resolve;
mod secrets;
mod waiting;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use self::episodes::Episodes;
use self::hint::Hinted;
use self::repertoire::Repertoire;
use super::corrections::Comparison;
use super::director::Director;
use super::follow::{Follower, Instance, PlannedStep, ReferencePlan};
use super::narrator::Narrator;
use super::solvability::Solvability;
use super::state::DrillState;
use super::{Cue, CueSort, Debrief, Move, Options, Reply};
use crate::base::source::Error;
use crate::model::actor::Actor;
use crate::model::derive::KnowledgeBase;
use crate::model::domain::phrases::Phrase;
use crate::planners::scenario::course::Simulation;
use crate::planners::scenario::{self, Precedence, Record};

pub struct Drill {
    record: Record,
    /// How its procedure has changed since it was generated.
    pub corrections: Vec<String>,
    state: DrillState,
    repertoire: Repertoire,
    /// The director, if the domain has one, and the episodes that it learns from.
    director: Option<(Director, Episodes)>,
    is_strict: bool,
    /// Whether the game keeps the clock, so that an action passes no time.
    has_own_clock: bool,
    seed: u64,
    /// The obligations whose time limit has run out.
    overdue: FxHashSet<u64>,
    /// The obligations whose `if_missed` has happened.
    triggered: FxHashSet<u64>,
    hinted: Option<Hinted>,
    /// What the coach has yet to say.
    say: Vec<String>,
    /// The debrief from when the exercise was completed. Later moves do not change it.
    result: Option<Debrief>,
    was_lost: bool,
}

impl Drill {
    pub fn new(
        knowledge: &Arc<KnowledgeBase>,
        record: &Record,
        options: &Options,
    ) -> Result<Drill, Error> {
        let model = &knowledge.model;
        let seed = options.seed.unwrap_or(record.request.seed);
        let (resolved, flaw) = resolve::scenario(knowledge.semantics(), record)?;
        let order = Precedence::of(record).ok().expect("a scenario that was read has an order");
        let instance = Arc::new(Instance::new(
            Arc::clone(model),
            Arc::clone(&knowledge.derived),
            record,
            resolved.kinds.clone(),
        ));
        let opening =
            scenario::opening(instance.semantics(), &resolved, &order, record.offers.len());
        let mut simulation = None;
        if model.numbers.has_course {
            simulation = Simulation::at_outset(instance.semantics(), record, &resolved);
        }
        let follower = Follower::new(
            Arc::clone(&instance),
            ReferencePlan::of(model, record, &resolved, &order),
            opening,
            simulation.as_ref(),
        );
        let mut director = None;
        if !model.direction.is_empty() {
            director =
                Some((Director::new(&instance, record, options, seed)?, Episodes::default()));
        }
        let narrator = Narrator::new(&instance, record, &resolved, seed);
        let state = DrillState::new(instance, follower, narrator, simulation);
        let mut corrections = Vec::new();
        if let Some(flaw) = flaw {
            let reference = &ReferencePlan::of(model, record, &resolved, &order);
            let comparison = Comparison { record, order: &order, reference, state: &state };
            corrections = comparison.corrections(&flaw);
        }
        let mut drill = Drill {
            record: record.clone(),
            corrections,
            repertoire: Repertoire::new(&state.instance, &resolved),
            state,
            director,
            is_strict: options.strict,
            has_own_clock: options.own_clock,
            seed,
            overdue: FxHashSet::default(),
            triggered: FxHashSet::default(),
            hinted: None,
            say: Vec::new(),
            result: None,
            was_lost: false,
        };
        drill.settle();
        Ok(drill)
    }

    /// Fails if the move is a wait that is too much work, and then it has not been made.
    pub fn play(&mut self, request: &Move) -> Result<Reply, String> {
        if let Some((director, _)) = &mut self.director {
            director.refuel();
            if !matches!(request, Move::Wait(_) | Move::Menu | Move::End) {
                director.wake();
            }
        }
        let mut reply = Reply::default();
        let outcome = self.carry_out(request, &mut reply);
        if let (Move::Wait(_), Err(why)) = (request, &outcome) {
            return Err(why.clone());
        }
        self.settle();
        Ok(Reply {
            ok: outcome.is_ok(),
            error: outcome.err(),
            say: std::mem::take(&mut self.say),
            cues: std::mem::take(&mut self.state.cues),
            ..reply
        })
    }

    fn carry_out(&mut self, request: &Move, reply: &mut Reply) -> Result<(), String> {
        match request {
            Move::Do { action, with } => {
                let given = resolve::action(&self.state.instance, action, with)?;
                self.attempt(&given, reply)?;
            }
            Move::Set(atoms) => {
                let effects = resolve::effects(&self.state.instance, atoms)?;
                self.state.disturb(&effects);
            }
            Move::Wait(seconds) => self.wait(*seconds)?,
            Move::See(sight) => {
                self.state.guide.look(sight);
                self.point_out(false);
            }
            Move::Hint => reply.hint = self.hint(),
            Move::Menu => reply.menu = Some(self.menu()),
            Move::End => {}
        }
        Ok(())
    }

    /// Fills in what every reply says.
    pub fn fill_status(&self, reply: &mut Reply) {
        reply.done = self.result.is_some();
        reply.lost = self.is_lost();
        reply.time = self.state.now();
        reply.score = match &self.result {
            Some(result) => result.score,
            None => self.scorecard().score(),
        };
        reply.hints = self.state.history.hints;
    }

    pub fn is_lost(&self) -> bool {
        self.result.is_none()
            && self.state.follower.solvability == Solvability::Unsolvable
            && self.director_deadline().is_none()
    }

    /// When the director will next do something of itself that may change the world or give a task.
    fn director_deadline(&self) -> Option<f64> {
        self.director.as_ref().and_then(|(director, _)| director.deadline(self.state.now()))
    }

    fn tell(&mut self, phrase: Phrase, slots: &[(&str, &str)]) {
        self.say.push(self.state.narrator.speaker.say(phrase, slots));
    }

    /// Lets agents and the director do all that they can at this instant, and then looks for the end.
    fn settle(&mut self) {
        loop {
            self.settle_course();
            while let Some(planned) = self.take_automatic_step() {
                self.see_through(&planned.reading);
                let cue = self.cue(&planned);
                self.state.cues.push(cue);
                self.settle_course();
            }
            let Some((director, episodes)) =
                self.director.as_mut().filter(|_| self.result.is_none())
            else {
                break;
            };
            if director.is_asleep(&self.state) {
                director.sleep_through(self.state.now(), &self.state);
                break;
            }
            episodes.close(&self.record, &mut self.state, director);
            if !director.direct(&mut self.state) {
                break;
            }
        }
        if self.state.busy_until.is_some() {
            return;
        }
        self.state.quote_numbers();
        let is_awaited = self.director_deadline().is_some()
            && self.director.as_ref().is_some_and(|(director, _)| director.has_tasks_to_give());
        let follower = &mut self.state.follower;
        if self.result.is_none() && !is_awaited && follower.conclude() {
            if let Some((director, episodes)) = &mut self.director {
                episodes.close(&self.record, &mut self.state, director);
            }
            self.result = Some(self.debrief());
            self.tell(Phrase::IsDone, &[]);
        }
        if self.is_lost() && !self.was_lost {
            self.tell(Phrase::IsLost, &[]);
        }
        self.was_lost = self.is_lost();
    }

    /// Takes the plan's next step if it is not the trainee's, and its time has come.
    fn take_automatic_step(&mut self) -> Option<PlannedStep> {
        self.state.follower.planned_steps().first().filter(|planned| planned.is_automatic)?;
        if self.state.busy_until.is_some() || self.next_step_waits_until().is_some() {
            return None;
        }
        self.state.move_on_to(self.state.now());
        self.state.follower.take_automatic_step()
    }

    /// The cue for a step that an agent or a colleague has taken.
    fn cue(&mut self, step: &PlannedStep) -> Cue {
        let action = &step.reading;
        let is_agents = matches!(self.state.actor(action), Actor::Agent(_));
        let Some(colleague) = self.record.colleagues.first().filter(|_| !is_agents) else {
            return self.state.show(action);
        };
        let narrator = &self.state.narrator;
        let who =
            colleague.details.the.as_deref().unwrap_or(narrator.language().phrase(Phrase::Someone));
        let name = &self.state.instance.model.owner_name(action.owner).text;
        Cue {
            by: Some(colleague.id.to_string()),
            with: self.state.roles(action),
            tell: Some(narrator.performs(who, action)),
            ..self.state.cue(CueSort::Action, name)
        }
    }
}
