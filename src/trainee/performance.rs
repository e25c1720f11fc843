//! One result: a score, and the tasks that it was for.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::scenario::{Record, Step, TRAINEE, Task};
use crate::source::{Error, name};

/// How far one result moves a skill, unless it says otherwise.
pub const DEFAULT_RATE: f64 = 0.3;

/// A task in a drill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// The name of a task or action.
    pub task: String,
    /// The skill that it takes to do it without fault, from 0 to 1.
    pub difficulty: f64,
    /// How much of the drill it is, from 0 to 1.
    pub weight: f64,
}

/// How a trainee did in one drill.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Performance {
    pub(crate) score: f64,
    pub(crate) rate: f64,
    pub(crate) parts: Vec<Part>,
    /// The scenario's fingerprint.
    pub(crate) scenario: Option<String>,
}

impl Part {
    /// Fails if the name is none, or a number lies outside 0..1.
    pub fn new(task: &str, difficulty: f64, weight: f64) -> Result<Part, Error> {
        Ok(Part {
            task: task_name(task)?,
            difficulty: fraction("a difficulty", difficulty)?,
            weight: fraction("a weight", weight)?,
        })
    }
}

impl Performance {
    /// A score from 0 to 1 for some tasks, of which there must be at least one and none twice.
    pub fn new(score: f64, parts: Vec<Part>) -> Result<Performance, Error> {
        let parts = parts
            .iter()
            .map(|part| Part::new(&part.task, part.difficulty, part.weight))
            .collect::<Result<Vec<_>, _>>()?;
        let mut seen = rustc_hash::FxHashSet::default();
        if let Some(again) = parts.iter().find(|part| !seen.insert(name::key(&part.task))) {
            return Err(Error::new(
                "repeated",
                None,
                format!("the task \"{}\" stands twice in one result", again.task),
            ));
        }
        if parts.is_empty() {
            return Err(Error::new(
                "missing-key",
                None,
                "a result needs at least one task".to_owned(),
            ));
        }
        Ok(Performance {
            score: fraction("a score", score)?,
            rate: DEFAULT_RATE,
            parts,
            scenario: None,
        })
    }

    pub(crate) fn of(score: f64, record: &Record) -> Result<Performance, Error> {
        Ok(Performance::new(score, parts(record))?.in_scenario(&record.fingerprint))
    }

    /// With another learning rate, from 0 to 1. At 0 it changes no skill.
    pub fn at_rate(self, rate: f64) -> Result<Performance, Error> {
        Ok(Performance { rate: fraction("a rate", rate)?, ..self })
    }

    /// Marks the scenario of this fingerprint as seen.
    pub fn in_scenario(self, fingerprint: &str) -> Performance {
        Performance { scenario: Some(fingerprint.to_owned()), ..self }
    }

    /// From 0 for a failure to 1 for no fault.
    pub fn score(&self) -> f64 {
        self.score
    }

    /// How far it moves the skills.
    pub fn rate(&self) -> f64 {
        self.rate
    }

    /// The tasks that it was for.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The fingerprint of its scenario, if it had one.
    pub fn scenario(&self) -> Option<&str> {
        self.scenario.as_deref()
    }
}

pub fn fraction(what: &str, number: f64) -> Result<f64, Error> {
    let wrong =
        || Error::new("bad-range", None, format!("{what} is a number from 0 to 1, not {number}"));
    (0.0..=1.0).contains(&number).then_some(number.abs()).ok_or_else(wrong)
}

pub fn task_name(text: &str) -> Result<String, Error> {
    let wrong = || {
        Error::new(
            "bad-name",
            None,
            format!("{text:?} is no name of a task: one has letters, digits, _ and -"),
        )
    };
    name::is_name(text.trim()).then(|| text.trim().to_owned()).ok_or_else(wrong)
}

/// The skills that a scenario exercises, each weighted by its share of the whole. They are its tasks,
/// and those steps that are targets, have a load of their own, or are all that the template has.
/// What a colleague does is no part of it.
fn parts(record: &Record) -> Vec<Part> {
    let mut tasks: FxHashMap<&str, &Task> =
        record.tasks.iter().map(|task| (task.id.as_str(), task)).collect();
    let steps: FxHashMap<&str, &Step> =
        record.steps.iter().map(|step| (step.id.as_str(), step)).collect();
    let (mut open, mut parts) =
        (Vec::from_iter(record.tasks.first().map(|root| (root, 1.0))), Vec::<Part>::new());
    let mut add = |task: &str, difficulty: f64, weight: f64| match parts
        .iter_mut()
        .find(|part| part.task == task)
    {
        Some(part) => {
            part.difficulty = (part.difficulty * part.weight + difficulty * weight)
                / (part.weight + weight).max(f64::MIN_POSITIVE);
            part.weight += weight;
        }
        None => parts.push(Part { task: task.to_owned(), difficulty, weight }),
    };
    while let Some((task, share)) = open.pop() {
        let (is_root, even) = (task.task.is_none(), 1.0 / task.children.len() as f64);
        let own =
            Vec::from_iter(task.children.iter().filter_map(|child| steps.get(child.as_str())));
        let is_loaded = own
            .iter()
            .any(|step| (step.weight - even).abs() > 1e-6 || step.difficulty != own[0].difficulty);
        let has_tasks = own.len() < task.children.len();
        for step in own.iter().filter(|step| step.by == TRAINEE && step.delegate.is_none()) {
            if is_loaded
                || (is_root && !has_tasks)
                || record.request.targets.get(&step.action).is_some()
            {
                add(&step.action, step.difficulty, share * step.weight);
            }
        }
        if let Some(name) = task.task.as_ref().filter(|_| task.delegate.is_none()) {
            add(name, task.difficulty, share);
        }
        open.extend(
            task.children
                .iter()
                .rev()
                .filter_map(|child| tasks.remove(child.as_str()))
                .map(|child| (child, share * child.weight)),
        );
    }
    let tidy = |number: f64| ((number * 1e9).round() / 1e9).min(1.0);
    parts
        .into_iter()
        .map(|part| Part { difficulty: tidy(part.difficulty), weight: tidy(part.weight), ..part })
        .collect()
}
