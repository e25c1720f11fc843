//! Finds one plan, by letting searches with different limits take turns.
//!
//! Run times are heavy-tailed, mostly because added steps chain on their own needs. Yet a tight limit
//! must not overrule the ranking. So the search with the full limits goes first, and only if it is slow
//! do tighter ones take turns with it.

use super::deepening::rising_limits;
use super::search::{Conflict, Drawing, Limit, Outcome, Search, SearchProblem};
use crate::planners::scenario::Limits;

/// How many choices one search may try in its turn.
const TURN: u64 = 10_000;

pub struct Run<'p> {
    /// The search that holds the plan, or why there is none.
    pub result: Result<Search<'p>, Conflict>,
    /// The choices of all searches together.
    pub choices_tried: u64,
}

/// Finds the best plan for a seed.
pub fn solve(problem: SearchProblem<'_>, seed: u64, keeps_trace: bool) -> Run<'_> {
    let start = |limits| Search::new(problem, limits, seed, keeps_trace);
    let limits = problem.request.limits;
    let mut full = start(limits).drawing(Drawing::Steered);
    let mut tight = None;
    let mut tighter_limits = None;
    let mut choices_tried = 0;
    let result = loop {
        match take_turn(&mut full, limits.nodes, &mut choices_tried) {
            Outcome::Found => break Ok(full),
            // Steering passes over plans, so only a search without it proves that there is none.
            Outcome::Exhausted(_) if full.has_steered => full = start(limits),
            Outcome::Exhausted(conflict) => break Err(conflict),
            Outcome::Paused if choices_tried >= limits.nodes => break Err(Limit::Nodes.into()),
            Outcome::Paused => {}
        }
        // Under limits that the full search has not passed yet, a search would only repeat it.
        let differs = |tighter: &Limits| {
            tighter.nesting < full.peak_nesting || tighter.added < full.peak_added
        };
        let tighter_limits = tighter_limits.get_or_insert_with(|| rising_limits(limits).peekable());
        let start_next = || tighter_limits.next_if(differs).map(start);
        let Some(mut search) = tight.take().or_else(start_next) else { continue };
        match take_turn(&mut search, limits.nodes, &mut choices_tried) {
            Outcome::Found => break Ok(search),
            Outcome::Exhausted(conflict) if conflict.limit.is_none() => break Err(conflict),
            Outcome::Exhausted(_) => {}
            Outcome::Paused => tight = Some(search),
        }
    };
    Run { result, choices_tried }
}

fn take_turn(search: &mut Search<'_>, budget: u64, choices_tried: &mut u64) -> Outcome {
    let before = search.choices_tried;
    let outcome = search.run(TURN.min(budget.saturating_sub(*choices_tried)));
    *choices_tried += search.choices_tried - before;
    outcome
}
