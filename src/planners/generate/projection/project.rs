//! Lists the different values that a part of a scenario can have, such as its methods.
//!
//! After each plan, the search is told to blame only the decisions that the part depends on. It jumps
//! back over all others, so the many ways to fill in the rest are never tried.

use super::company::Company;
use crate::model::derive::{Derived, Item};
use crate::model::domain::{CondId, Model, Owner, Table, TaskId};
use crate::planners::generate::plan::{ConflictSet, PartialPlan, Progress};
use crate::planners::generate::planner::ScenarioPlanner;
use crate::planners::generate::search::{Outcome, Search};

/// It only orders the plans, and all are found.
const SEED: u64 = 0;
/// One template in one setting may take this many times an even share of the choices that are left. If
/// it needs more, the budget would hardly last, and so the rest is not spent in vain.
const SHARES: u64 = 3;

/// Gives `take` the bodies that are `counted` of enough valid scenarios that every different list of
/// them comes at least once, in some order. It tries at most `budget` choices, and says whether no
/// limit has kept a list out.
pub fn project(
    planner: &ScenarioPlanner,
    counted: impl Fn(Owner) -> bool,
    budget: u64,
    mut take: impl FnMut(&[Owner]),
) -> bool {
    let knowledge = planner.knowledge();
    let relevance = Relevance::of(&knowledge.model, &knowledge.derived, &counted);
    let problems = Vec::from_iter(planner.valid_problems());
    let mut is_complete = problems.iter().all(Option::is_some);
    let problems = Vec::from_iter(problems.into_iter().flatten());
    let mut left = budget;
    let mut bodies = Vec::new();
    for (position, &problem) in problems.iter().enumerate() {
        let even_share = left.div_ceil((problems.len() - position) as u64);
        let share = even_share.saturating_mul(SHARES).min(left);
        let mut search = Search::new(problem, problem.request.limits, SEED, false);
        let conflict = loop {
            match search.run(share.saturating_sub(search.choices_tried)) {
                Outcome::Found => {}
                Outcome::Exhausted(conflict) => break conflict,
                Outcome::Paused => return false,
            }
            bodies.clear();
            let owners = search
                .plan
                .nodes
                .rows()
                .iter()
                .filter(|node| node.branch.is_none())
                .filter_map(|node| node.owner);
            bodies.extend(owners.filter(|&owner| counted(owner)));
            take(&bodies);
            match relevance.blame(&search.plan) {
                Some(blame) => search.reject_blaming(blame),
                None => search.reject_with_branches(),
            }
        };
        left -= search.choices_tried;
        is_complete &= conflict.limit.is_none();
    }
    is_complete
}

/// The tasks and needs through which a body that is counted may come into a plan.
pub struct Relevance {
    tasks: Table<TaskId, bool>,
    /// By the condition of a positive need.
    wanted: Table<CondId, bool>,
    /// By the condition of a negative need.
    unwanted: Table<CondId, bool>,
}

impl Relevance {
    pub fn of(model: &Model, derived: &Derived, counted: &impl Fn(Owner) -> bool) -> Relevance {
        let company = Company::of(model, derived);
        let mut seeds = Vec::from_iter(model.owners().filter(|&owner| counted(owner)));
        let mut unwanted = model.conditions.map(|_| false);
        // Achievers are not traced through negative needs, so the bodies that have one which may bring
        // something relevant become seeds, until there are no more.
        loop {
            let achievers = derived.leads_to_bodies(seeds.iter().copied());
            let leads = |item| achievers.distance(item).is_some();
            let known = seeds.len();
            for owner in model.owners() {
                // Nor are they traced through contingencies.
                if !leads(Item::Body(owner))
                    && company.contingencies(owner).iter().any(|&task| leads(Item::Task(task)))
                {
                    seeds.push(owner);
                }
                for need in model.body(owner).needs.iter().filter(|need| !need.positive) {
                    if company.suppliers(need).iter().any(|&ender| leads(Item::Body(ender))) {
                        unwanted[need.cond] = true;
                        seeds.extend((!leads(Item::Body(owner))).then_some(owner));
                    }
                }
            }
            if seeds.len() == known {
                let tasks = model.tasks.ids().map(Item::Task).map(leads).collect();
                let wanted = model.conditions.ids().map(Item::Condition).map(leads).collect();
                return Relevance { tasks, wanted, unwanted };
            }
        }
    }

    /// The decisions that settle which counted bodies a plan has. It is `None` if any may: each
    /// decision can bring a hazard, and so a step that ends it.
    pub fn blame(&self, plan: &PartialPlan) -> Option<ConflictSet> {
        let mut blame = ConflictSet::default();
        for node in plan.nodes.rows() {
            if node.task.is_some_and(|task| self.tasks[task]) {
                blame.insert(node.expansion.level);
            }
        }
        for need in plan.needs.rows() {
            match need.progress {
                Progress::Linked { answered, .. } if self.wanted[need.cond] => {
                    blame.insert(answered)
                }
                _ if !need.positive && self.unwanted[need.cond] => return None,
                _ => {}
            }
        }
        Some(blame)
    }
}
