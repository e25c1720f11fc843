//! What the checker asks of the search: a look at one plan, and whether the level is delivered.

use super::{PROBE_SEED, ScenarioPlanner};
use crate::model::domain::{Fit, KindId, Model, Owner, TaskId, TaskSort};
use crate::planners::generate::NoScenario;
use crate::planners::generate::plan::PartialPlan;
use crate::planners::generate::search::SearchProblem;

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
