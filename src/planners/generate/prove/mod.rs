//! Searches all valid drills for one in which a Datalog query has an answer, or has none.
//!
//! It is the usual search, with one more source of conflicts. Some of a plan's decisions are taken as
//! given, and all that the others might bring is summed up in an [abstraction](abstraction). The query
//! is evaluated there in three-valued logic. If that shows that no drill with those decisions is the one
//! that is wanted, they are a conflict, and the search jumps back over all other decisions. So it
//! visits only the choices on which the query depends, and a search that ends without a drill is a proof.
//!
//! A drill with options is wanted if one of its paths is. So an abstraction also takes some options as
//! chosen, and a plan is ruled out only if every path is.
//!
//! | File | Its job |
//! |---|---|
//! | `query` | The query, with all that it reads of the domain worked out |
//! | `bounds` | What may be below a task, fill a role or still come, in one setting |
//! | `abstraction`, `precedence` | What is certain and what is possible, given some decisions |
//! | `relations` | The drill's relations in an abstraction |
//! | `team`, `clock`, `sites` | Those about players, options, injects and times, and where a step may be called |
//! | `attributes`, `holder`, `constants` | The values that attributes may have, and how those compare |
//! | `evaluate`, `join_order` | Datalog in three-valued logic |
//! | `pruning`, `draws` | Ruling out plans, and the draws of one plan |
//! | `explore` | One search of a template in a setting |

mod abstraction;
mod attributes;
mod bounds;
mod clock;
mod constants;
mod draws;
mod evaluate;
mod explore;
mod holder;
mod individual;
mod join_order;
mod precedence;
mod pruning;
mod query;
mod relations;
mod sites;
mod team;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::sync::Arc;

use self::attributes::levels_with_forms;
use self::explore::{Attempt, Ending, Explorer, Witness};
use self::query::Query;
use super::{ResolvedRequest, Scenario, ScenarioPlanner};
use crate::base::datalog::{Pred, Program};
use crate::base::source::Error;
use crate::model::derive::KnowledgeBase;
use crate::model::domain::{MethodId, SettingId};
use crate::planners::scenario::Limits;

/// How much work a first, quick look at a template in a setting may take.
const QUICK_LOOK: u64 = 5_000;
/// How many quick looks are spent on finding a smaller drill.
const LOOKS_FOR_SMALLER: usize = 40;

/// The sort of drill that is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// One in which the query has an answer.
    Answer,
    /// One in which it has none.
    NoAnswer,
}

pub struct Goal<'g> {
    /// The domain's program, with the rules of the query.
    pub program: &'g Program,
    /// The relation that holds the query's answers.
    pub pred: Pred,
    pub wanted: Wanted,
    /// Whether a drill is of the sort that is wanted. Only this can accept one.
    pub is_met: &'g dyn Fn(&Scenario) -> Result<bool, Error>,
    /// Whether to look for a smaller drill once one is found.
    pub wants_smallest: bool,
}

pub enum Finding {
    Found(Scenario),
    /// This is a proof.
    NoneExists,
    /// A limit was reached after so much work, counted in choices.
    GaveUp {
        choices: u64,
    },
}

/// Looks through every template and setting of a request, with surprising objects admitted. All its
/// searches together keep to the request's limit on choices.
pub fn find(
    knowledge: &Arc<KnowledgeBase>,
    request: &ResolvedRequest,
    goal: &Goal<'_>,
) -> Result<Finding, Error> {
    let query = Query::of(knowledge, goal.program, goal.pred)?;
    let mut keys = query.attributes.keys.clone();
    let asked = request.demands.iter().flat_map(|demand| demand.comparison.attributes());
    keys.extend(asked.map(|(read, _)| read.key.clone()));
    let levels = levels_with_forms(&knowledge.model, &keys);
    let mut request = ResolvedRequest { focus: true, ..request.clone() };
    let mut work = 0;
    // A proof holds of all levels, but a drill has the attributes of just one.
    for level in [request.level].into_iter().chain(levels.iter().copied()) {
        if work > 0 {
            request.level = level;
            request.targets.iter_mut().for_each(|(_, own)| *own = level);
        }
        let planner = ScenarioPlanner::new(knowledge, request.clone());
        let depends_on_level = !levels.is_empty();
        let explorer = Explorer {
            planner: &planner,
            query: &query,
            goal,
            depends_on_level,
            work: Cell::new(work),
        };
        match look_everywhere(&explorer)? {
            Finding::GaveUp { choices } => work = choices,
            settled => return Ok(settled),
        }
    }
    Ok(Finding::GaveUp { choices: work })
}

fn look_everywhere(explorer: &Explorer<'_>) -> Result<Finding, Error> {
    let request = explorer.planner.request();
    let full = request.limits;

    let mut open = Vec::new();
    for &template in &request.templates {
        // A setting only takes objects away, so one proof with all objects holds for every setting.
        if request.settings.len() > 1 {
            let share = full.nodes.saturating_sub(explorer.work.get()) / 2;
            let attempt = Attempt::anywhere(template, Limits { nodes: share, ..full });
            if matches!(explorer.explore(attempt)?, Ending::NoneExists) {
                continue;
            }
        }
        open.extend(request.settings.iter().map(|&setting| (template, setting)));
    }
    // A drill is often easy to find in one place, and hard to rule out in another.
    for is_quick in [true, false] {
        for (template, setting) in std::mem::take(&mut open) {
            let left = full.nodes.saturating_sub(explorer.work.get());
            let limits = Limits { nodes: left, ..full };
            let limits = if is_quick { quick(limits) } else { limits };
            match explorer.explore(Attempt::new(template, setting, limits))? {
                Ending::Found(witness) if explorer.goal.wants_smallest => {
                    return Ok(Finding::Found(smallest(explorer, *witness)?));
                }
                Ending::Found(witness) => return Ok(Finding::Found(witness.scenario)),
                Ending::NoneExists => {}
                Ending::Undecided => open.push((template, setting)),
            }
        }
    }
    Ok(if open.is_empty() {
        Finding::NoneExists
    } else {
        Finding::GaveUp { choices: explorer.work.get() }
    })
}

/// Long chains of added steps or of recursion are the usual cause of a slow search.
fn quick(limits: Limits) -> Limits {
    Limits {
        nodes: limits.nodes.min(QUICK_LOOK),
        nesting: limits.nesting.min(1),
        added: limits.added.min(3),
    }
}

/// Looks again with other seeds and in other places, and keeps the smallest drill. One with no
/// surprising object comes before any other.
fn smallest(explorer: &Explorer<'_>, mut best: Witness) -> Result<Scenario, Error> {
    let request = explorer.planner.request();
    let mut places: Vec<(MethodId, Option<SettingId>)> = vec![(best.template, best.setting)];
    for &setting in &request.settings {
        places.extend(request.templates.iter().map(|&template| (template, setting)));
    }
    for (seed, &(template, setting)) in (1..).zip(places.iter().cycle().take(LOOKS_FOR_SMALLER)) {
        let attempt = Attempt {
            seed,
            admits_surprising: best.is_surprising && seed % 2 == 0,
            ..Attempt::new(template, setting, quick(request.limits))
        };
        if let Ending::Found(other) = explorer.explore(attempt)?
            && (other.is_surprising, other.size) < (best.is_surprising, best.size)
        {
            best = *other;
        }
    }
    Ok(best.scenario)
}
