//! Loops as people read them. A scenario holds each round as a task whose last child is the next round.

use rustc_hash::FxHashMap;

use super::Drill;
use crate::model::domain::phrases::Phrase;
use crate::planners::scenario::{Repeat, Task};

/// One loop among the steps of a drill.
pub struct Repetition {
    /// The position of its first move.
    pub first: usize,
    /// What one round is called.
    pub label: String,
    /// Such as `steps 2 to 4`.
    pub steps: String,
    /// Such as `repeat until pressure >= 100; 3 rounds expected, at most 5`.
    pub rule: String,
}

/// The loops of a scenario, by the ids of their tasks.
#[derive(Default)]
pub struct Rounds<'r> {
    /// The number of each round, from 1.
    pub numbers: FxHashMap<&'r str, usize>,
    /// Each loop's first round, with how many it has.
    pub loops: Vec<(&'r Task, &'r Repeat, usize)>,
}

impl<'r> Rounds<'r> {
    pub fn of(tasks: &'r [Task]) -> Rounds<'r> {
        let mut rounds = Rounds::default();
        for first in tasks {
            let Some(repeat) = &first.details.repeat else { continue };
            let mut count = 0;
            let mut round = Some(first);
            // The task that ends a loop has no children.
            while let Some(task) = round
                && let Some(next) = task.children.last()
                && !rounds.numbers.contains_key(task.id.as_str())
            {
                count += 1;
                rounds.numbers.insert(&task.id, count);
                round = tasks.iter().find(|it| it.id == next && it.task == first.task);
            }
            rounds.loops.push((first, repeat, count));
        }
        rounds
    }
}

impl Drill<'_> {
    /// When a loop ends. `count` is how many rounds the scenario has of it.
    pub(super) fn rule(&self, repeat: &Repeat, count: usize) -> String {
        let language = self.language;
        let counted =
            |phrase, count: usize| language.fill(phrase, &[("count", &count.to_string())]);
        let Some(until) = &repeat.until else { return counted(Phrase::RepeatTimes, count) };
        let mut counts = Vec::new();
        // A branch has no course, so nothing is known of how many rounds it will take.
        if !self.is_branch {
            let phrase = if count == 1 { Phrase::RoundExpected } else { Phrase::RoundsExpected };
            counts.push(counted(phrase, count));
        }
        if repeat.min > 1 {
            counts.push(counted(Phrase::AtLeast, repeat.min as usize));
        }
        counts.extend(repeat.max.map(|max| counted(Phrase::AtMost, max as usize)));
        let rule = language.fill(Phrase::RepeatUntil, &[("condition", until)]);
        if counts.is_empty() { rule } else { format!("{rule}; {}", counts.join(", ")) }
    }

    /// Such as `steps 2 to 4`, or `step 2`.
    pub(super) fn step_range(&self, first: usize, last: usize) -> String {
        if first == last {
            return format!("{} {first}", self.phrase(Phrase::Step));
        }
        let slots = [("first", &*first.to_string()), ("last", &*last.to_string())];
        self.language.fill(Phrase::StepRange, &slots)
    }

    /// The label of a task as such. A loop is called after the steps of one round.
    pub(super) fn task_label(&self, task: &Task) -> String {
        let record = self.record;
        let mut labels = Vec::new();
        let mut open = vec![&task.id];
        // A saved scenario may have a circle of tasks.
        for _ in 0..record.tasks.len() + record.steps.len() {
            let Some(id) = open.pop() else { break };
            if let Some(step) = record.steps.iter().find(|step| step.id == id) {
                labels.push(step.details.called(&step.action));
            }
            let Some(below) = record.tasks.iter().find(|task| task.id == id) else { continue };
            if below.is_implied() {
                open.extend(below.children.iter().rev().skip(1));
            } else {
                labels.extend(below.task.as_deref().map(|name| self.step_label(name)));
            }
        }
        self.language.listing(Phrase::And, &labels)
    }
}

impl Repetition {
    /// Such as `Steps 2 to 4: repeat until pressure >= 100`.
    pub fn line(&self, drill: &Drill<'_>) -> String {
        drill.language.capitalised(&format!("{}: {}", self.steps, self.rule))
    }
}
