//! What the checker asks of the search: a look at one plan, and whether the level is delivered.

use super::{PROBE_SEED, ScenarioPlanner};
use crate::model::domain::{Fit, KindId, Model, Owner, TaskId, TaskSort};
use crate::planners::generate::NoScenario;
use crate::planners::generate::enumeration::Enumeration;
use crate::planners::generate::plan::PartialPlan;
use crate::planners::generate::search::{DeadEnd, SearchProblem};

/// Looks at the plan of a seed and a variant, and says whether to go on.
type Visitor<'v> = &'v mut dyn FnMut(u64, u64, SearchProblem<'_>, &PartialPlan) -> bool;

/// What is in one scenario, without the cost of writing it out.
pub struct Sample {
    /// Each node's body, with the kind or value that fills each role.
    pub nodes: Vec<(Owner, Vec<KindId>)>,
    pub is_surprising: bool,
}

impl Sample {
    fn of(problem: SearchProblem<'_>, plan: &PartialPlan) -> Sample {
        let model = problem.reachability.model();
        let mut nodes = Vec::new();
        for (id, node) in plan.nodes.iter() {
            let Some(owner) = node.owner else { continue };
            let roles = 0..model.body(owner).roles.len();
            let fillers = roles.filter_map(|role| plan.kind_of(plan.resolve(plan.role(id, role))));
            nodes.push((owner, fillers.collect()));
        }
        let fits = &problem.reachability.fits;
        let is_surprising =
            plan.instances.rows().iter().any(|instance| fits.fit(instance.kind) == Fit::Surprising);
        Sample { nodes, is_surprising }
    }

    /// The tasks below its template. Those of its branches are planned later, and are left out.
    pub fn tasks(&self, model: &Model) -> impl Iterator<Item = TaskId> {
        let tasks = self.nodes.iter().filter_map(|&(owner, _)| match owner {
            Owner::Method(method) => model.methods[method].task,
            _ => None,
        });
        tasks.take_while(|&task| {
            !matches!(model.tasks[task].sort, TaskSort::Contingency | TaskSort::Kit)
        })
    }
}

impl ScenarioPlanner {
    /// A look at a seed's plan.
    pub fn sample(&self, seed: u64) -> Result<Sample, NoScenario> {
        self.solve(seed, false, |problem, plan, _| Sample::of(problem, plan))
    }

    /// Shows `visit` the plans of the first seeds, and then the first variants of seed 1.
    pub(in crate::planners::generate) fn visit_plans(
        &self,
        seeds: u64,
        variants: u64,
        visit: Visitor<'_>,
    ) {
        for seed in 1..=seeds {
            // Where the seed's own search gives up, one with other limits may find another plan.
            let goes_on = self.solve(seed, false, |problem, plan, search| {
                search.is_none() || visit(seed, 0, problem, plan)
            });
            if goes_on != Ok(true) {
                return;
            }
        }
        let Ok((candidate, solvable)) = self.pick(1) else { return };
        let problem = self.problem(candidate, solvable.surprising, &solvable.path_graphs);
        let mut enumeration = Enumeration::new(problem, 1);
        for variant in 1..=variants {
            if !enumeration.next_plan().is_some_and(|plan| visit(1, variant, problem, plan)) {
                return;
            }
        }
    }

    /// What the searches so far have run into, in the templates and settings that gave no scenario.
    pub fn dead_ends(&self) -> Vec<DeadEnd> {
        let failures = self.candidates.iter().filter_map(|it| it.probed.get()?.as_ref().err());
        failures.flat_map(|failure| failure.dead_ends.iter().copied()).collect()
    }

    /// Whether surprising objects are admitted only because the search without them gave up.
    pub fn is_in_doubt(&self) -> bool {
        self.pick(PROBE_SEED).is_ok_and(|(_, solvable)| solvable.in_doubt)
    }

    /// Whether every seed gives a scenario that is on level.
    pub fn is_on_level(&self) -> bool {
        self.pick(PROBE_SEED)
            .is_ok_and(|(candidate, solvable)| self.delivers_level(candidate, solvable))
    }
}
