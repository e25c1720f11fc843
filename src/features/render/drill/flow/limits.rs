//! The time limits of a flow, what follows a miss, and which steps answer each inject.

use super::build::Tree;
use super::{Flow, Sort};
use crate::planners::scenario::Details;

/// A time limit of a step, a task or a decision.
pub struct Limit {
    /// The step or decision that completes it.
    pub due: usize,
    /// The label of its task, unless it is the limit of that step alone.
    pub task: Option<String>,
    pub within: f64,
    /// The label of the action that starts it. Without one it runs from when it is due.
    pub from: Option<String>,
    /// The entries that do that action.
    pub starters: Vec<usize>,
    /// When it starts if nobody delays, where that is the same on every path.
    pub start: Option<f64>,
    pub is_critical: bool,
}

impl<'r> Flow<'r> {
    pub(super) fn add_limits(&mut self, tree: &Tree<'r>) {
        for position in Vec::from_iter(self.all(Sort::Step)) {
            let entry = &self.entries[position];
            let (step, is_critical) = (entry.step, entry.is_critical);
            self.add_limit(position, None, &step.details, is_critical);
        }
        // The other options of a decision only repeat what its `decide` item states.
        for task in self.drill.all_tasks().filter(|task| task.instead_of.is_none()) {
            if task.details.within.is_none() && task.details.if_missed.is_none() {
                continue;
            }
            let Some(&due) = self.outermost_below(tree, &task.id).last() else { continue };
            let label = match &task.task {
                Some(name) if !task.is_implied() => self.drill.label_or(name, &task.details),
                _ if task.details.option.is_some() => self.entries[due].label.clone(),
                _ => self.drill.task_label(task),
            };
            let is_critical =
                task.details.critical || tree.above(&task.id).any(|it| it.details.critical);
            self.add_limit(due, Some(label), &task.details, is_critical);
        }
        self.limits.sort_by_key(|limit| limit.due);
    }

    fn add_limit(
        &mut self,
        due: usize,
        task: Option<String>,
        details: &'r Details,
        is_critical: bool,
    ) {
        self.entries[due].misses.extend(details.if_missed.as_deref());
        let Some(within) = details.within else { return };
        let from = details.from.as_ref();
        let starts_it = |&position: &usize| {
            let entry = &self.entries[position];
            matches!(entry.sort, Sort::Step | Sort::Inject) && Some(&entry.step.action) == from
        };
        let starters = Vec::from_iter((0..self.entries.len()).filter(starts_it));
        let start = if self.drill.story_steps().any(|step| Some(&step.action) == from) {
            Some(0.0)
        } else if let [only] = starters[..] {
            let entry = &self.entries[only];
            let takes = entry.step.details.takes.filter(|_| entry.step.details.inject.is_none());
            entry.time().map(|time| time + takes.unwrap_or_default())
        } else {
            None
        };
        let from = from.map(|action| self.drill.action_label(action));
        self.limits.push(Limit { due, task, within, from, starters, start, is_critical });
    }

    /// The steps and decisions that are a node or are below it, but for those in the options of these.
    fn outermost_below(&self, tree: &Tree<'r>, id: &str) -> Vec<usize> {
        let mut found = Vec::new();
        let mut next = 0;
        for (position, entry) in self.entries.iter().enumerate() {
            let is_below =
                || entry.step.id == id || tree.above(&entry.step.id).any(|it| it.id == id);
            let counts = matches!(entry.sort, Sort::Step | Sort::Decision | Sort::Option);
            if position >= next && counts && is_below() {
                found.push(position);
                next = entry.end;
            }
        }
        found
    }

    pub(super) fn add_answers(&mut self, tree: &Tree<'r>) {
        let record = self.drill.record;
        let links = record.links.iter().chain(record.branches.iter().flat_map(|it| &it.links));
        for inject in Vec::from_iter(self.all(Sort::Inject)) {
            let needs = links.clone().filter(|link| link.from == self.entries[inject].step.id);
            let needing =
                needs.filter_map(|link| self.outermost_below(tree, &link.to).first().copied());
            let timed = self.limits.iter().filter(|limit| limit.starters.contains(&inject));
            let mut answers = Vec::from_iter(needing.chain(timed.map(|limit| limit.due)));
            answers.sort_unstable();
            answers.dedup();
            self.entries[inject].answers = answers;
        }
    }
}
