//! Which tasks a scenario exercises, and how much each of them weighs in its score.

use rustc_hash::FxHashMap;

use super::{Part, Performance};
use crate::base::source::Error;
use crate::planners::scenario::{Record, Step, Task};

/// How much of its share a task keeps when it stands beside the targets: the score is mostly theirs.
const BESIDE: f64 = 0.25;

impl Performance {
    pub(crate) fn of(score: f64, record: &Record) -> Result<Performance, Error> {
        Ok(Performance::new(score, parts(record))?.in_scenario(&record.fingerprint))
    }
}

/// The skills that a scenario exercises: its tasks but for wrappers, and those steps that are targets,
/// have a load of their own, or are all that the template has. What a colleague does is no part of it.
fn parts(record: &Record) -> Vec<Part> {
    let mut found = weighted_nodes(record, false);
    if found.is_empty() {
        found = weighted_nodes(record, true);
    }
    let mut parts = Vec::<Part>::new();
    for next in found {
        match parts.iter_mut().find(|part| part.task == next.task) {
            Some(part) if part.weight + next.weight > 0.0 => {
                part.difficulty = (part.difficulty * part.weight + next.difficulty * next.weight)
                    / (part.weight + next.weight);
                part.weight += next.weight;
            }
            Some(_) => {}
            None => parts.push(next),
        }
    }
    let tidy = |number: f64| ((number * 1e9).round() / 1e9).min(1.0);
    parts
        .into_iter()
        .map(|part| Part { difficulty: tidy(part.difficulty), weight: tidy(part.weight), ..part })
        .collect()
}

/// A part for each node that counts. The targets share a weight of 1, however deep they lie, unless the
/// domain gives them one; all else has its share of the task above it. Without targets, the outermost
/// parts share that weight.
fn weighted_nodes(record: &Record, counts_wrappers: bool) -> Vec<Part> {
    let mut tasks: FxHashMap<&str, &Task> =
        record.tasks.iter().map(|task| (task.id.as_str(), task)).collect();
    let steps: FxHashMap<&str, &Step> =
        record.steps.iter().map(|step| (step.id.as_str(), step)).collect();
    let targets = &record.request.targets;
    let whole = if targets.is_empty() { 1.0 } else { BESIDE };
    let mut open = Vec::from_iter(record.tasks.first().map(|root| (root, whole, true)));
    let mut parts = Vec::new();
    let mut outermost = 0.0;
    let has_only_steps = record.tasks.iter().all(|task| declared_name(task).is_none());
    while let Some((task, share, mut is_outermost)) = open.pop() {
        let mut add = |task: &str, difficulty: f64, weight: f64, is_outermost: bool| {
            if is_outermost {
                outermost += weight;
            }
            parts.push(Part { task: task.to_owned(), difficulty, weight });
        };
        let counts = |name: &str| !task.wrapper || counts_wrappers || targets.get(name).is_some();
        if let Some(name) = declared_name(task)
            && task.delegate.is_none()
            && counts(name)
        {
            add(name, task.difficulty, share, is_outermost);
            is_outermost = false;
        }
        let is_even = |weight: f64| (weight - 1.0 / task.children.len() as f64).abs() <= 1e-6;
        let share_of =
            |name: Option<&str>, weight: f64| match name.and_then(|name| targets.get(name)) {
                Some(_) if is_even(weight) || weight == 0.0 => 1.0 / targets.0.len() as f64,
                Some(_) => weight,
                None => share * weight,
            };
        let own =
            Vec::from_iter(task.children.iter().filter_map(|child| steps.get(child.as_str())));
        let is_loaded =
            own.iter().any(|step| !is_even(step.weight) || step.difficulty != own[0].difficulty);
        // The step that chooses an option has a point in its name, and is no skill.
        let is_skill = |step: &Step| step.by.is_trainee() && !step.action.contains('.');
        for step in own.iter().filter(|step| is_skill(step) && step.delegate.is_none()) {
            if is_loaded || has_only_steps || targets.get(&step.action).is_some() {
                let weight = share_of(Some(&step.action), step.weight);
                add(&step.action, step.difficulty, weight, is_outermost);
            }
        }
        for child in task.children.iter().rev() {
            if let Some(child) = tasks.remove(child.as_str()) {
                open.push((child, share_of(child.task.as_deref(), child.weight), is_outermost));
            }
        }
    }
    if targets.is_empty() && outermost > 0.0 {
        for part in &mut parts {
            part.weight /= outermost;
        }
    }
    parts
}

/// `None` for the template, and for a round of a loop, whose name has a point in it.
fn declared_name(task: &Task) -> Option<&str> {
    task.task.as_deref().filter(|name| !name.contains('.'))
}
