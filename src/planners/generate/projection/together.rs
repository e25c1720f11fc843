//! Which methods are in a valid scenario with which services, and with which other methods.
//!
//! One search answers this for every pair. After each plan it blames the methods, and of the needs only
//! those that may still bring a service that is new to one of those methods.

use rustc_hash::{FxHashMap, FxHashSet};

use super::company::Company;
use crate::model::domain::{CondId, MethodId, Model, Owner};
use crate::planners::generate::plan::{ConflictSet, PartialPlan, Progress};
use crate::planners::generate::planner::ScenarioPlanner;
use crate::planners::generate::search::{Outcome, Search, SearchProblem};

/// It only orders the plans.
const SEED: u64 = 0;

/// Every pair that some valid scenario of a request has. It may have more, since surprising objects are
/// admitted, and several settings are taken as one that has all objects.
#[derive(Default)]
pub struct Together {
    pub services: FxHashSet<(MethodId, CondId)>,
    /// It has both orders of each pair, and each method with itself.
    pub methods: FxHashSet<(MethodId, MethodId)>,
}

impl Together {
    /// `known` are pairs that need not be found again. It is `None` if a limit stops the search, such as
    /// the `budget` of choices.
    pub fn of(
        planner: &ScenarioPlanner,
        known: FxHashSet<(MethodId, CondId)>,
        budget: u64,
    ) -> Option<Together> {
        let knowledge = planner.knowledge();
        let company = Company::of(&knowledge.model, &knowledge.derived);
        let mut finder = Finder {
            model: &knowledge.model,
            brings: company.services_by_need(),
            together: Together { services: known, ..Together::default() },
            left: budget,
        };
        let request = planner.request();
        let setting = if let [only] = request.settings[..] { only } else { None };
        for &template in &request.templates {
            let explore = |problem: SearchProblem<'_>| finder.explore(problem);
            if planner.with_problem(template, setting, true, explore) == Some(false) {
                return None;
            }
        }
        Some(finder.together)
    }
}

struct Finder<'k> {
    model: &'k Model,
    /// For a condition that is needed (`true`) or needed not to hold, the services that may come with it.
    brings: FxHashMap<(CondId, bool), Vec<CondId>>,
    together: Together,
    /// How many more choices may be tried.
    left: u64,
}

impl Finder<'_> {
    /// Notes all pairs of a problem, and says whether no limit has kept one out.
    fn explore(&mut self, problem: SearchProblem<'_>) -> bool {
        let mut search = Search::new(problem, problem.request.limits, SEED, false);
        loop {
            match search.run(self.left.saturating_sub(search.choices_tried)) {
                Outcome::Found => {}
                Outcome::Paused => return false,
                Outcome::Exhausted(conflict) => {
                    self.left -= search.choices_tried;
                    return conflict.limit.is_none();
                }
            }
            let methods = self.note(&search.plan);
            match self.blame(&search.plan, &methods) {
                Some(blame) => search.reject_blaming(blame),
                None => search.reject_with_branches(),
            }
        }
    }

    /// Notes the pairs of a plan, and returns its methods.
    fn note(&mut self, plan: &PartialPlan) -> Vec<MethodId> {
        let mut methods = Vec::new();
        let mut services = Vec::new();
        for node in plan.nodes.rows().iter().filter(|node| node.contingency.is_none()) {
            match node.owner {
                Some(Owner::Method(method)) => methods.push(method),
                Some(Owner::Offer(offer)) => services.push(self.model.offers[offer].service),
                _ => {}
            }
        }
        for &method in &methods {
            self.together.services.extend(services.iter().map(|&service| (method, service)));
            self.together.methods.extend(methods.iter().map(|&other| (method, other)));
        }
        methods
    }

    /// Decisions with which no plan has a new pair. It is `None` if a new one may come with something
    /// that ends a hazard, since any decision can bring a hazard.
    fn blame(&self, plan: &PartialPlan, methods: &[MethodId]) -> Option<ConflictSet> {
        let mut blame = ConflictSet::default();
        for node in plan.nodes.rows().iter().filter(|node| node.task.is_some()) {
            blame.insert(node.expansion.level);
        }
        let is_new = |&service: &CondId| {
            methods.iter().any(|&method| !self.together.services.contains(&(method, service)))
        };
        for need in plan.needs.rows() {
            if self.brings[&(need.cond, need.positive)].iter().any(is_new) {
                let Progress::Linked { answered, .. } = need.progress else { return None };
                blame.insert(answered);
            }
        }
        Some(blame)
    }
}
