//! What is known of one trainee.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::performance::{fraction, task_name};
use super::{Part, Performance};
use crate::base::source::{Code, Error, name};

/// The skill that a trainee is taken to have in a task of which nothing is known: that of a beginner.
pub const DEFAULT_SKILL: f64 = 0.25;

/// Skills from 0 to 1, and the results that they come from. It can be saved with serde.
///
/// ```
/// use drillsmith::trainee::{Part, Performance, Trainee};
///
/// let mut trainee = Trainee::new([("extinguish", 0.5), ("give_orders", 0.5)])?;
/// let parts = vec![Part::new("extinguish", 0.6, 0.4)?, Part::new("give_orders", 0.6, 0.6)?];
/// trainee.record(Performance::new(0.9, parts)?.at_rate(0.3)?);
/// assert_eq!(Vec::from_iter(trainee.skills()), [("extinguish", 0.5048), ("give_orders", 0.5072)]);
/// # Ok::<(), drillsmith::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trainee {
    /// By [`name::key`], each with its name as it was first written.
    skills: BTreeMap<CompactString, (String, f64)>,
    results: Vec<Past>,
}

/// A result in a trainee's history.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Past {
    /// What was recorded.
    pub performance: Performance,
    /// For each of its parts, the skill before and after it.
    pub skills: Vec<(f64, f64)>,
}

impl Trainee {
    /// With the skills that they start with. Fails if one lies outside 0..1, or has no proper name.
    pub fn new<'a>(skills: impl IntoIterator<Item = (&'a str, f64)>) -> Result<Trainee, Error> {
        let mut trainee = Trainee::default();
        for (task, level) in skills {
            let task = task_name(task)?;
            if let Some((first, _)) =
                trainee.skills.insert(name::key(&task), (task, fraction("a skill", level)?))
            {
                return Err(Error::new(
                    Code::REPEATED,
                    None,
                    format!("the skill \"{first}\" is given twice"),
                ));
            }
        }
        Ok(trainee)
    }

    /// As [`new`](Self::new), for skills that are known to be sound.
    pub(super) fn starting_with<'a>(skills: impl Iterator<Item = (&'a str, f64)>) -> Trainee {
        let skills = skills.map(|(task, level)| (name::key(task), (task.to_owned(), level)));
        Trainee { skills: skills.collect(), results: Vec::new() }
    }

    /// Each skill as it was before the first result.
    pub(super) fn starting_skills(&self) -> impl Iterator<Item = (&str, f64)> {
        let mut first = BTreeMap::new();
        for past in &self.results {
            for (part, (before, _)) in past.performance.parts.iter().zip(&past.skills) {
                first.entry(name::key(&part.task)).or_insert(*before);
            }
        }
        self.skills
            .iter()
            .map(move |(key, (task, now))| (task.as_str(), *first.get(key).unwrap_or(now)))
    }

    /// Moves each skill `u` to `(1 - a·w)·u + a·w·r·max(t, u)`, for the rate `a`, the score `r`, and the
    /// task's weight `w` and difficulty `t`.
    pub fn record(&mut self, performance: Performance) {
        let mut skills = Vec::with_capacity(performance.parts.len());
        for Part { task, difficulty, weight } in &performance.parts {
            let (_, skill) =
                self.skills.entry(name::key(task)).or_insert_with(|| (task.clone(), DEFAULT_SKILL));
            let before = *skill;
            let step = performance.rate * weight;
            let after = (1.0 - step) * before + step * performance.score * difficulty.max(before);
            // Rounding errors are dropped, so that the skill that is shown is the one that is used.
            *skill = (after * 1e12).round() / 1e12;
            skills.push((before, *skill));
        }
        self.results.push(Past { performance, skills });
    }

    /// The skill at a task; [`DEFAULT_SKILL`] if nothing is known of it.
    pub fn skill(&self, task: &str) -> f64 {
        self.skills.get(&name::key(task)).map_or(DEFAULT_SKILL, |(_, level)| *level)
    }

    /// The highest that the skill at a task has been.
    pub(super) fn peak(&self, task: &str) -> f64 {
        let key = name::key(task);
        let mut peak = self.skill(task);
        for past in &self.results {
            for (part, &(before, _)) in past.performance.parts.iter().zip(&past.skills) {
                if name::key(&part.task) == key {
                    peak = peak.max(before);
                }
            }
        }
        peak
    }

    /// All that are known, by name.
    pub fn skills(&self) -> impl Iterator<Item = (&str, f64)> {
        self.skills.values().map(|(task, level)| (task.as_str(), *level))
    }

    /// The oldest first.
    pub fn results(&self) -> &[Past] {
        &self.results
    }
}
