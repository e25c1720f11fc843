//! The next drill for a trainee: a topic and level, and then a scenario that is new to them, keeps the
//! norms, and follows on from the last.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::auction::Auction;
use super::choice::{Choice, Motive, Topic, choices};
use super::sighting::Sighting;
use super::{Award, DEFAULT_SKILL, Expectation, Trainee};
use crate::derive::Worlds;
use crate::dice::{Dice, Stream};
use crate::domain::{Callee, Fit, Method, Model, Range};
use crate::generate::{Aim, NoScenario, Planner, Request};
use crate::scenario::Record;
use crate::source::Error;
use crate::text::english;

/// How many new scenarios are gathered for the auction to pick from, and how many more are looked at.
const POOL: usize = 60;
const LOOKED_AT: usize = 600;

/// A drill that was picked for a trainee, and why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Next<S> {
    /// The drill.
    pub scenario: S,
    /// The task or action that it trains.
    pub task: String,
    /// The level at which it does so.
    pub level: f64,
    /// The score to expect.
    pub expected_score: f64,
    /// Sentences that say why this task, this level and this scenario.
    pub reasons: Vec<String>,
}

/// Why there is no next drill.
#[derive(Debug)]
#[non_exhaustive]
pub enum NoDrill {
    /// The request does not fit the domain.
    BadRequest(Error),
    /// No topic gives a scenario, and this is why the best one does not.
    NoScenario(NoScenario),
    /// The landmarks leave no topic open.
    NothingOpen,
    /// Every scenario that was found has been seen, or breaks a norm.
    NothingNew,
}

impl fmt::Display for NoDrill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NoDrill::BadRequest(error) => error.fmt(f),
            NoDrill::NoScenario(refusal) => refusal.fmt(f),
            NoDrill::NothingOpen => {
                f.write_str("the domain has no task that is open to this trainee")
            }
            NoDrill::NothingNew => {
                f.write_str("found no scenario that is new to this trainee and keeps the norms")
            }
        }
    }
}

impl std::error::Error for NoDrill {}

pub struct Tutor<'t> {
    pub worlds: &'t Arc<Worlds>,
    pub trainee: &'t Trainee,
    pub expectation: &'t Expectation,
    /// The scenario that they did last.
    pub last: Option<&'t Record>,
}

impl Tutor<'_> {
    /// The request's targets, if it has any, are the only topics.
    pub fn next(&self, request: &Request, seed: u64) -> Result<Next<Record>, NoDrill> {
        let model = &*self.worlds.model;
        let asked = Aim::of(model, request).map_err(NoDrill::BadRequest)?;
        let (topics, closed) = self.topics(&asked);
        let mut obstacle = NoDrill::NothingOpen;
        for choice in
            choices(self.trainee, self.expectation, &topics, &mut Dice::new(seed, Stream::Lesson))
        {
            let topic = &topics[choice.topic].name;
            let plain = Request { targets: Vec::new(), ..request.clone() }
                .known_skills(self.trainee.skills())
                .task_at(topic, choice.level);
            let request = if request.level.is_some() {
                plain
            } else {
                plain.level(DEFAULT_SKILL.min(choice.level))
            };
            let planner =
                Planner::new(self.worlds, Aim::of(model, &request).map_err(NoDrill::BadRequest)?);
            match self.pool(&planner, seed).map(|pool| self.continuation(pool, choice.level)) {
                Ok(Some((scenario, continuity))) => {
                    let reasons = [self.reason(topic, &choice, topics.len())]
                        .into_iter()
                        .chain(continuity)
                        .chain(closed)
                        .collect();
                    return Ok(Next {
                        scenario,
                        task: topic.clone(),
                        level: choice.level,
                        expected_score: super::rounded(choice.expected),
                        reasons,
                    });
                }
                Ok(None) => obstacle = NoDrill::NothingNew,
                Err(refusal) if matches!(obstacle, NoDrill::NothingOpen) => {
                    obstacle = NoDrill::NoScenario(refusal)
                }
                Err(_) => {}
            }
        }
        Err(obstacle)
    }

    /// Those that are open, and a sentence on the rest. Without landmarks, every task is a topic; and
    /// without tasks, every action of the trainee's that a template has.
    fn topics(&self, asked: &Aim) -> (Vec<Topic>, Option<String>) {
        let model = &*self.worlds.model;
        let (landmarks, name) =
            (&model.organisation.landmarks, |step| model.callee_name(step).text.as_str());
        let is_trainees = |step: &Callee| matches!(*step, Callee::Action(action) if model.actions[action].by.is_none());
        let steps: BTreeSet<Callee> = if !asked.targets.is_empty() {
            asked.targets.iter().map(|target| target.0).collect()
        } else if !landmarks.is_empty() {
            landmarks
                .iter()
                .flat_map(|landmark| {
                    landmark.after.iter().map(|gate| gate.0).chain([landmark.step])
                })
                .collect()
        } else if model.tasks.len() > 0 {
            model.tasks.ids().map(Callee::Task).collect()
        } else {
            model
                .templates
                .iter()
                .flat_map(|&template| &model.methods[template].calls)
                .map(|call| call.callee)
                .filter(is_trainees)
                .collect()
        };
        let gate = |step: Callee| {
            let mut gates = landmarks
                .iter()
                .filter(|landmark| landmark.step == step)
                .flat_map(|landmark| &landmark.after);
            gates.find(|&&(earlier, skill)| {
                asked.targets.is_empty() && self.trainee.skill(name(earlier)) < skill
            })
        };
        let closed = Vec::from_iter(steps.iter().filter_map(|&step| {
            gate(step).map(|&(earlier, skill)| {
                format!("{} (needs {} at {skill})", name(step), name(earlier))
            })
        }));
        let open = steps
            .into_iter()
            .filter(|&step| gate(step).is_none())
            .map(|step| Topic { name: name(step).to_owned(), ranges: ranges(model, step) });
        (
            open.collect(),
            (!closed.is_empty()).then(|| format!("Not open yet: {}.", english::listing(&closed))),
        )
    }

    fn reason(&self, topic: &str, choice: &Choice, topics: usize) -> String {
        let (Choice { level, expected, gain, .. }, skill) = (choice, self.trainee.skill(topic));
        let why = match choice.motive {
            Motive::Gain if *gain > 0.0 => {
                let rivals = if topics > 1 {
                    format!(", and of {topics} open topics this is the weakest with such a gain")
                } else {
                    String::new()
                };
                format!(
                    "{level} × {expected:.2} = {:.2} lies above the skill{rivals}",
                    level * expected
                )
            }
            Motive::Gain => {
                "no drill is expected to raise a skill further, so this one keeps it up".to_owned()
            }
            Motive::Stretch => {
                "this is a stretch, harder on purpose than what would teach the most".to_owned()
            }
            Motive::Surprise => {
                "this is a surprise topic, the one that has been left alone the longest".to_owned()
            }
            Motive::Relief => {
                "the last two drills went badly, so this one should go well".to_owned()
            }
        };
        format!(
            "Next: {topic} at level {level}. The skill is {skill:.2} and the expected score {expected:.2}; {why}."
        )
    }

    /// Scenarios that are new and keep the norms.
    fn pool(&self, planner: &Planner, seed: u64) -> Result<Vec<Record>, NoScenario> {
        let model = &*self.worlds.model;
        let seen = BTreeSet::from_iter(
            self.trainee.results().iter().filter_map(|past| past.performance.scenario()),
        );
        let (mut distinct, mut pool) = (planner.distinct(seed)?, Vec::new());
        let is_plain =
            |record: &Record| record.objects.iter().all(|object| object.fit != Fit::Surprising);
        let size = if model.organisation.adaptables.is_empty() { 1 } else { POOL };
        for record in distinct.by_ref().take(seen.len() + LOOKED_AT) {
            // What no seed gives may be far from the level, so it only makes up a shortage.
            if pool.iter().filter(|&record| is_plain(record)).count() == size
                || (record.request.variant > 0 && !pool.is_empty())
            {
                break;
            }
            pool.extend(Some(record).filter(|record| {
                !seen.contains(record.fingerprint.as_str())
                    && Sighting { model, record }.keeps_the_norms()
            }));
        }
        if pool.iter().any(is_plain) {
            pool.retain(is_plain);
        }
        Ok(pool)
    }

    /// The scenario whose variants win the auction, and a sentence on that.
    fn continuation(&self, pool: Vec<Record>, level: f64) -> Option<(Record, Option<String>)> {
        let (model, organisation) = (&*self.worlds.model, &self.worlds.model.organisation);
        let combinations =
            Vec::from_iter(pool.iter().map(|record| Sighting { model, record }.combination()));
        let (on_offer, anywhere) =
            (BTreeSet::from_iter(combinations.clone()), vec![None; organisation.adaptables.len()]);
        let before = self
            .last
            .filter(|last| last.domain == model.name)
            .map(|record| Sighting { model, record }.combination());
        let winner = |current: &[Option<usize>]| {
            Auction::of(organisation, current).winner(level, Some(&on_offer))
        };
        let continuous = before
            .as_ref()
            .and_then(|before| winner(&Vec::from_iter(before.iter().copied().map(Some))));
        let won = continuous.clone().or_else(|| winner(&anywhere))?;
        let [won_names, before_names] = [Some(&won), before.as_ref()].map(|picks| {
            picks.map(|picks| Award::of(organisation, picks).variants).unwrap_or_default()
        });
        let told = won_names.iter().enumerate().map(|(position, (element, variant))| {
            match before_names.get(position) {
                Some((_, was)) if was == variant => format!("{element} stays {variant}"),
                Some((_, was)) => format!("{element} goes from {was} to {variant}"),
                None => format!("{element} starts as {variant}"),
            }
        });
        let lead = if before.is_some() && continuous.is_none() {
            "No new scenario of this topic follows on gradually from the last"
        } else {
            "By auction"
        };
        let sentence = (!won.is_empty())
            .then(|| format!("{lead}: {}.", english::listing(&Vec::from_iter(told))));
        Some((
            pool.into_iter().zip(combinations).find(|(_, combination)| *combination == won)?.0,
            sentence,
        ))
    }
}

/// The difficulties that a task's methods can deliver.
fn ranges(model: &Model, step: Callee) -> Vec<Range> {
    let methods = if let Callee::Task(task) = step { &model.tasks[task].methods[..] } else { &[] };
    let range = |method: &Method| {
        let weighted =
            method.weighted().map(|(_, load)| load.weight * load.difficulty).reduce(|a, b| a + b);
        weighted.map_or(method.range, |point| Range { low: point, high: point })
    };
    methods
        .iter()
        .map(|&method| range(&model.methods[method]))
        .chain(methods.is_empty().then_some(Range::ANY))
        .collect()
}
