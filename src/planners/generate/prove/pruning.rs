//! Rules out the drills that agree with some decisions, and finds few decisions that are enough for that.

use std::cell::Cell;
use std::ops::Range;

use super::abstraction::{Abstraction, Chosen, PlanReadings};
use super::bounds::Bounds;
use super::evaluate::has_answer;
use super::individual::Mode;
use super::query::Query;
use crate::planners::generate::plan::{ConflictSet, DecisionLevel};
use crate::planners::generate::search::Search;
use crate::planners::scenario::team::MAX_PATHS;

/// How many choices one evaluation of the query counts as.
const EVALUATION: u64 = 4;
/// An evaluation counts as one more choice for so many rows that it tries.
const ROWS_IN_A_CHOICE: usize = 100;

pub struct Pruner<'p> {
    pub query: &'p Query,
    pub bounds: Bounds<'p>,
    /// Whether the drill that is wanted is one in which the query has an answer.
    pub wants_answer: bool,
    /// The work of all searches so far, counted in choices.
    pub work: &'p Cell<u64>,
}

impl Pruner<'_> {
    /// If no drill with the decisions so far is one that is wanted, some of them that are enough to
    /// show it. Decisions made the first `edges` of the order.
    pub fn rule_out(&self, search: &Search<'_>, edges: usize) -> Option<ConflictSet> {
        let is_ruled_out = |is_given: &[bool]| self.is_ruled_out(search, is_given, edges, None);
        let all = vec![true; search.level() + 1];
        is_ruled_out(&all).then(|| fewest(search.level(), &ConflictSet::default(), is_ruled_out))
    }

    /// Whether no drill with the given decisions, and with any readings, has a path that is wanted.
    pub fn is_ruled_out(
        &self,
        search: &Search<'_>,
        is_given: &[bool],
        edges: usize,
        readings: Option<PlanReadings<'_>>,
    ) -> bool {
        let plan = &search.plan;
        let mode = if self.wants_answer { Mode::May } else { Mode::Must };
        // Each entry stands for all paths that take some options. One that is not ruled out whole is split
        // at a further decision. A valid scenario has fewer entries than twice its paths.
        let mut open = vec![Vec::new()];
        for _ in 0..2 * MAX_PATHS {
            let Some(options) = open.pop() else { return true };
            // Only the listed path has a course. The search then lists each path in turn.
            let is_on_course = self.query.attributes.is_on_course;
            let chosen = if is_on_course { Chosen::Listed } else { Chosen::These(&options) };
            let mut abstraction = Abstraction::new(&self.bounds, plan, is_given, edges, chosen);
            abstraction.readings = readings;
            let (answer, rows) = has_answer(self.query, &abstraction, mode);
            self.spend(EVALUATION + (rows / ROWS_IN_A_CHOICE) as u64);
            if answer == Some(!self.wants_answer) {
                if open.is_empty() {
                    return true;
                }
                continue;
            }
            let undecided = abstraction.undecided.iter();
            let next = undecided.min_by_key(|&&(_, task)| !self.query.is_early[task]);
            let Some(&(decision, _)) = next else { return false };
            for option in plan.rivals_of(decision).chain([decision]) {
                open.push([&options[..], &[option]].concat());
            }
        }
        false
    }

    pub fn spend(&self, choices: u64) {
        self.work.set(self.work.get().saturating_add(choices));
    }
}

/// Of all decisions up to the `last`, which are enough, the `kept` ones and some others of which none can
/// be left out.
pub fn fewest(
    last: DecisionLevel,
    kept: &ConflictSet,
    is_enough: impl Fn(&[bool]) -> bool,
) -> ConflictSet {
    let mut is_given = vec![true; last + 1];
    let optional = Vec::from_iter((1..=last).filter(|&level| !kept.contains(level)));
    // Tries to do without ever smaller runs of decisions. The latest go first, for a longer jump.
    let mut runs: Vec<Range<usize>> = Vec::new();
    runs.push(0..optional.len());
    while let Some(run) = runs.pop() {
        if run.is_empty() {
            continue;
        }
        optional[run.clone()].iter().for_each(|&level| is_given[level] = false);
        if is_enough(&is_given) {
            continue;
        }
        optional[run.clone()].iter().for_each(|&level| is_given[level] = true);
        if run.len() > 1 {
            let middle = run.start + run.len() / 2;
            runs.extend([run.start..middle, middle..run.end]);
        }
    }
    let mut blame = ConflictSet::default();
    for level in (0..is_given.len()).filter(|&level| is_given[level]) {
        blame.insert(level);
    }
    blame
}
