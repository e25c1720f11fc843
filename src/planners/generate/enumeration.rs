//! Lists every valid plan, by iterative deepening.

use super::deepening::rising_limits;
use super::plan::PartialPlan;
use super::search::{Limit, Outcome, Search, SearchProblem};
use crate::planners::scenario::Limits;

/// Every valid plan in turn, the simple ones first. Each search repeats the plans of those before
/// it.
pub struct Enumeration<'p> {
    problem: SearchProblem<'p>,
    seed: u64,
    /// The limits of the searches that are still to come.
    wider_limits: std::vec::IntoIter<Limits>,
    /// The search that holds the latest plan.
    pub search: Option<Search<'p>>,
    pub keeps_trace: bool,
    /// How many plans it has given.
    pub variant: u64,
    /// The choices of all its searches together.
    pub choices_tried: u64,
    /// Once it has ended, the limit that may have kept plans out.
    pub limit: Option<Limit>,
}

impl<'p> Enumeration<'p> {
    pub fn new(problem: SearchProblem<'p>, seed: u64) -> Self {
        Enumeration {
            problem,
            seed,
            wider_limits: rising_limits(problem.request.limits),
            search: None,
            keeps_trace: false,
            variant: 0,
            choices_tried: 0,
            limit: None,
        }
    }

    /// Whether it has given every valid plan.
    pub fn is_complete(&self) -> bool {
        self.search.is_none() && self.wider_limits.len() == 0 && self.limit.is_none()
    }

    /// The next plan. Each call may try as many choices as the request's limit allows.
    pub fn next_plan(&mut self) -> Option<&PartialPlan> {
        let until = self.choices_tried.saturating_add(self.problem.request.limits.nodes);
        if let Some(search) = &mut self.search {
            search.reject();
        }
        loop {
            let mut search = match self.search.take() {
                Some(search) => search,
                None => Search::new(
                    self.problem,
                    self.wider_limits.next()?,
                    self.seed,
                    self.keeps_trace,
                ),
            };
            let before = search.choices_tried;
            let outcome = search.run(until.saturating_sub(self.choices_tried));
            self.choices_tried += search.choices_tried - before;
            self.limit = match outcome {
                Outcome::Found => {
                    self.variant += 1;
                    return Some(&self.search.insert(search).plan);
                }
                Outcome::Exhausted(conflict) => conflict.limit,
                Outcome::Paused => Some(Limit::Nodes),
            };
            if matches!(self.limit, None | Some(Limit::Nodes)) {
                // Wider limits can find nothing more, or there is no budget left for them.
                self.wider_limits = Vec::new().into_iter();
            }
        }
    }
}
