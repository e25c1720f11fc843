//! An exercise with all its paths, in the order in which a facilitator reads it.
//!
//! A decision is followed by each of its options, and an option by all that is in it. The branches of
//! triggers and misses come last.

mod build;
mod limits;
mod rounds;
mod words;

use std::ops::Range;

pub use build::is_side_track;
pub use limits::Limit;
pub use rounds::Round;

use super::Drill;
use crate::planners::scenario::team::record::Answer;
use crate::planners::scenario::{Branch, Missed, Step, Task};

pub struct Flow<'r> {
    drill: &'r Drill<'r>,
    pub entries: Vec<Entry<'r>>,
    pub limits: Vec<Limit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// Something that a player should do.
    Step,
    /// Something that an agent does, by the clock or as a consequence.
    Inject,
    Decision,
    Option,
    /// What follows if a trigger fires or a step is missed.
    Branch,
}

pub struct Entry<'r> {
    pub sort: Sort,
    /// Such as `3`, or `1B` for an option. Each sort is numbered apart.
    pub number: String,
    /// For a decision or an option, this is the choosing. A branch has its first step.
    pub step: &'r Step,
    /// The task of an option or branch. A decision has that of the option which the scenario lists.
    pub task: Option<&'r Task>,
    /// The entry that it is directly in: an option or a branch, or for an option its decision.
    pub parent: Option<usize>,
    /// The position after the last entry that is in it.
    pub end: usize,
    /// A few words for it. A decision has its question.
    pub label: String,
    /// What is told of it. An option has its `why`.
    pub text: String,
    /// The branch of its own, for a branch and for an inject that has a condition.
    pub branch: Option<&'r Branch>,
    pub is_critical: bool,
    /// The earlier entries that must come directly before it.
    pub after: Vec<usize>,
    /// The step that is listed before it, if it need not wait for that.
    pub overtakes: Option<usize>,
    /// For an inject, the steps and decisions that need it, or whose limit it starts.
    pub answers: Vec<usize>,
    /// What an agent does if it is missed, or a task that it completes.
    pub misses: Vec<&'r Missed>,
    /// Its round, how long it takes, the loops that it starts and what it shows.
    pub remarks: Vec<String>,
}

impl<'r> Entry<'r> {
    /// When it comes if nobody delays, on the first path that has it.
    pub fn time(&self) -> Option<f64> {
        self.step.details.time
    }

    /// The wording and score of an option.
    pub fn answer(&self) -> Option<&'r Answer> {
        self.task.filter(|_| self.sort == Sort::Option)?.details.option.as_deref()
    }
}

impl<'r> Flow<'r> {
    /// The positions of all entries of a sort.
    pub fn all(&self, sort: Sort) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(move |&position| self.entries[position].sort == sort)
    }

    /// The entries that are directly in one; with `None`, those that are in none.
    pub fn inside(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        let range = parent.map_or(0..self.entries.len(), |it| it + 1..self.entries[it].end);
        range.filter(move |&position| self.entries[position].parent == parent)
    }

    /// The entries that one is in, from the nearest outwards.
    pub fn around(&self, position: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.entries[position].parent, |&it| self.entries[it].parent)
    }

    /// All entries but those of branches.
    pub fn main_part(&self) -> Range<usize> {
        0..self.all(Sort::Branch).next().unwrap_or(self.entries.len())
    }

    /// What comes next when a decision is over, whichever option was taken.
    pub fn rejoins(&self, decision: usize) -> Option<usize> {
        let Entry { parent, end, .. } = self.entries[decision];
        match self.entries.get(end) {
            Some(next) if next.parent == parent && next.sort != Sort::Branch => Some(end),
            _ => self.rejoins(self.entries[parent?].parent?),
        }
    }

    /// The option that ends with this entry. One that ends with a decision ends in the options of that.
    pub fn option_ending_at(&self, position: usize) -> Option<usize> {
        let entry = &self.entries[position];
        let option = if entry.sort == Sort::Option { position } else { entry.parent? };
        let ends_here = self.entries[option].end == position + 1;
        (self.entries[option].sort == Sort::Option && ends_here).then_some(option)
    }
}
