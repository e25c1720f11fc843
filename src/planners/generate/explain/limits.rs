//! What to say when a search or an enumeration ends before it has what was asked for.

use crate::model::derive::Cause;
use crate::model::domain::Callee;
use crate::model::domain::numbers::MAX_ROUNDS;
use crate::planners::generate::enumeration::Enumeration;
use crate::planners::generate::failure::SearchFailure;
use crate::planners::generate::request::{LimitKey, RequestKey};
use crate::planners::generate::search::{Limit, MAX_PLAN_NODES, SearchProblem};
use crate::planners::scenario::team::MAX_PATHS;

/// The enumeration has ended before the variant that the request asks for.
pub fn too_few_variants(
    problem: SearchProblem<'_>,
    enumeration: &Enumeration<'_>,
) -> SearchFailure {
    let key = problem.request.spelling.key(RequestKey::Variant);
    let asked = problem.request.variant;
    let last = enumeration.variant;
    let cause = |text| Cause { depth: 0, text, span: None };
    let mut causes =
        vec![cause(format!("{key} is {asked}, but the list for this seed ends at {last}"))];
    if let Some(limit) = enumeration.limit {
        causes.push(cause(describe_limit(problem, limit)));
    }
    SearchFailure { gave_up: enumeration.limit.is_some(), ..SearchFailure::proved(causes) }
}

/// Names a limit that was reached, and the key that raises it if there is one.
pub fn describe_limit(problem: SearchProblem<'_>, limit: Limit) -> String {
    let model = problem.reachability.model();
    let limits = problem.request.limits;
    let stated = |value: u64, key: LimitKey| {
        format!("which is {value} ({})", problem.request.spelling.key(key))
    };
    match limit {
        Limit::Nodes => {
            let stated = stated(limits.nodes, LimitKey::Nodes);
            format!("the search reached its limit on choices, {stated}")
        }
        Limit::Nesting(task) => {
            let stated = stated(limits.nesting.into(), LimitKey::Nesting);
            format!(
                "{} reached the limit on nesting, {stated}",
                model.spell_step(Callee::Task(task))
            )
        }
        Limit::Added => {
            let stated = stated(limits.added.into(), LimitKey::Added);
            format!("agents' plans reached the limit on added steps, {stated}")
        }
        Limit::Numbers => "there are too many ways to draw the numbers to try them all".to_owned(),
        Limit::Rounds(task) => {
            let name = model.spell_step(Callee::Task(task));
            format!("{name} has not ended after {MAX_ROUNDS} rounds")
        }
        Limit::Decisions => {
            format!("the decisions of one scenario may give at most {MAX_PATHS} paths")
        }
        Limit::Size => format!("a scenario may have at most {MAX_PLAN_NODES} nodes"),
        Limit::Paths(target) => {
            format!("there are too many paths to {} to try them all", model.callee_name(target))
        }
    }
}
