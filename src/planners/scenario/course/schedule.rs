//! The steps of a plan in their listed sequence, and what must hold of the numbers along the way.

use std::ops::Range;
use std::sync::Arc;

use super::demand::Where;
use super::draw::Draw;
use super::scene::{Scene, Situation};
use super::simulation::Simulation;
use crate::model::derive::Semantics;
use crate::model::domain::numbers::{Comparison, Guard, Keys};
use crate::model::domain::script::Subject;
use crate::model::domain::{MethodId, Model, Owner, TaskId, TaskSort};
use crate::planners::scenario::ground::{Arg, GroundNode, ResolvedScenario};
use crate::planners::scenario::team::{Fault, Path, Timetable};

/// All of a plan that bears on its numbers.
#[derive(Clone, Copy)]
pub struct Plan<'p> {
    pub semantics: Semantics<'p>,
    /// The drill itself, without its branches.
    pub resolved: &'p ResolvedScenario,
    /// Whether one of its nodes must come before another.
    pub before: &'p dyn Fn(usize, usize) -> bool,
    /// The difficulty of each node, and the level of the request. They pick among attributes by level.
    pub difficulties: &'p [f64],
    pub level: f64,
    /// The nodes of its branches.
    pub beside: &'p [GroundNode],
    pub demands: &'p [Where],
}

/// Something that must hold of the numbers. It names a part of the domain or of the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The comparison at this position in the request's `where`.
    Where(usize),
    /// The comparison at this position among the needs of a body.
    Need(Owner, usize),
    /// A loop has as many rounds as its `until` asks for.
    Loop(TaskId),
    /// The step at this position in a method is done within its time limit.
    InTime(MethodId, usize),
    /// The inject at this position in a method comes after all that must precede it.
    NotTooSoon(MethodId, usize),
    /// This trigger does not upset the drill: it brings no task, and ends nothing that a step needs.
    Undisturbed(Owner, usize),
}

/// A demand that is not met, with the node that makes it unless that stands beside the drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub demand: Demand,
    pub node: Option<usize>,
}

/// A comparison that is judged at the outset.
pub(super) struct Fixed<'p> {
    pub breach: Breach,
    pub comparison: &'p Comparison,
    pub roles: Vec<Arg>,
}

/// What is judged of a node on the expected course.
#[derive(Clone, Copy)]
pub(super) enum Check {
    Need { node: usize, position: usize },
    Round { node: usize, task: TaskId, rounds: u32 },
}

/// A *point* is the time between two steps. It is numbered by how many steps have been done.
pub struct Schedule<'p> {
    pub(super) plan: Plan<'p>,
    pub(super) scene: Arc<Scene>,
    pub(super) opening: Situation,
    /// The nodes of the steps and injects that come after the outset.
    pub steps: Range<usize>,
    pub(super) fixed: Vec<Fixed<'p>>,
    /// What is judged at each point.
    pub(super) checks: Vec<Vec<Check>>,
    pub(super) timetable: Timetable,
    /// If it is of another path than the listed one, the nodes that it shares with that.
    shared: Vec<usize>,
}

impl<'p> Schedule<'p> {
    pub fn of(plan: Plan<'p>) -> Schedule<'p> {
        let mut schedule = Schedule::without_demands(plan);
        let sequence = Vec::from_iter(schedule.steps.clone());
        let Plan { semantics, resolved, before, .. } = plan;
        schedule.timetable = Timetable::of(semantics.model, resolved, before, &sequence, &|_| true);
        schedule.checks = vec![Vec::new(); schedule.timetable.points.len()];
        schedule.list_demands(&|_| true);
        schedule
    }

    /// The schedule of another path in the same scene. `plan` has all the options.
    pub fn on_path<'o>(
        &self,
        plan: Plan<'o>,
        path: &Path,
        listed: &Path,
        timetable: Timetable,
    ) -> Schedule<'o> {
        let Plan { resolved, .. } = plan;
        let first = resolved.first_step() + (self.steps.start - self.plan.resolved.first_step());
        let mut schedule = Schedule {
            plan,
            scene: Arc::clone(&self.scene),
            opening: self.opening.clone(),
            steps: first..resolved.nodes.len(),
            fixed: Vec::new(),
            checks: vec![Vec::new(); timetable.points.len()],
            timetable,
            shared: (0..resolved.nodes.len()).filter(|&node| listed.has(node)).collect(),
        };
        schedule.list_demands(&|node| path.has(node));
        schedule
    }

    /// Whether a breach counts. A loop that comes after a decision is saved with the rounds of the listed
    /// path, so on another it may have others, and the course is not known from there on.
    pub(super) fn minds(&self, breach: Breach) -> bool {
        !matches!(breach.demand, Demand::Loop(_))
            || breach.node.is_none_or(|it| !self.shared.contains(&it))
    }

    /// It has only the outset, so the plan need not be valid.
    pub(super) fn without_demands(plan: Plan<'p>) -> Schedule<'p> {
        let Plan { semantics, resolved, before, .. } = plan;
        let root = resolved.root();
        let count = resolved.nodes.len();
        let first =
            (resolved.first_step()..count).find(|&step| !before(step, root)).unwrap_or(count);
        let scene = Arc::new(Scene::of(semantics, resolved));
        let opening = opening(plan, &scene, first);
        Schedule {
            plan,
            scene,
            opening,
            steps: first..count,
            fixed: Vec::new(),
            checks: Vec::new(),
            timetable: Timetable::default(),
            shared: Vec::new(),
        }
    }

    /// Whether anything in the drill has a number, a finding or a duration.
    pub fn has_course(&self, draw: &Draw) -> bool {
        let Plan { semantics, resolved, demands, .. } = self.plan;
        let Semantics { model, ontology } = semantics;
        let bears = |subject: Subject| {
            model.numbers.of(subject).bears_on_the_course()
                || model.script.notes(subject).is_some_and(|notes| !notes.findings.is_empty())
        };
        let mut kinds = resolved.kinds.iter().flat_map(|&kind| ontology.lineage(model, kind));
        !draw.start.is_empty()
            || !demands.is_empty()
            || !self.scene.offers.is_empty()
            || self.checks.iter().any(|checks| !checks.is_empty())
            || resolved.nodes.iter().any(|node| bears(node.owner.into()))
            || kinds.any(|&kind| bears(Subject::Kind(kind)))
    }

    /// The numbers at the outset, before any trigger has been looked at.
    pub fn start(&self, draw: Arc<Draw>) -> Simulation {
        Simulation::new(
            self.plan.semantics.model,
            Arc::clone(&self.scene),
            self.opening.clone(),
            draw,
        )
    }

    fn list_demands(&mut self, is_on: &dyn Fn(usize) -> bool) {
        let Plan { semantics, resolved, beside, demands, .. } = self.plan;
        let model = semantics.model;
        let root = resolved.root();
        for (position, demand) in demands.iter().enumerate() {
            let template = &resolved.nodes[root];
            let Owner::Method(method) = template.owner else { continue };
            let roles = match demand.roles_in(model, method) {
                Some(roles) => roles.into_iter().map(|role| template.roles[role]).collect(),
                None => vec![Arg::Any; demand.roles.len()],
            };
            let breach = Breach { demand: Demand::Where(position), node: Some(root) };
            self.fixed.push(Fixed { breach, comparison: &demand.comparison, roles });
        }
        let own = resolved
            .nodes
            .iter()
            .enumerate()
            .filter(|&(node, _)| is_on(node))
            .map(|(node, ground)| (Some(node), ground));
        for (node, ground) in own.chain(beside.iter().map(|ground| (None, ground))) {
            let is_in_drill = |&node: &usize| {
                self.steps.contains(&node) || (root + 1..resolved.first_step()).contains(&node)
            };
            let in_drill = node.filter(is_in_drill);
            for (position, comparison) in
                model.numbers.of(ground.owner).comparisons.iter().enumerate()
            {
                let changes =
                    comparison.attributes().any(|(read, _)| model.numbers.is_changing(&read.key));
                if let Some(node) = in_drill.filter(|_| changes) {
                    self.checks[self.timetable.beginnings[node]]
                        .push(Check::Need { node, position });
                } else if node.is_some() || !changes {
                    let breach = Breach { demand: Demand::Need(ground.owner, position), node };
                    self.fixed.push(Fixed { breach, comparison, roles: ground.roles.to_vec() });
                }
            }
            if let Some(node) = in_drill
                && let Some(task) = loop_of(model, ground)
            {
                let callers =
                    std::iter::successors(resolved.callers[node], |&(it, _)| resolved.callers[it]);
                let rounds = callers
                    .take_while(|&(it, _)| loop_of(model, &resolved.nodes[it]) == Some(task));
                self.checks[self.timetable.beginnings[node]].push(Check::Round {
                    node,
                    task,
                    rounds: rounds.count() as u32,
                });
            }
        }
    }

    /// The first thing that goes wrong by the clock. That does not depend on any draw.
    pub(super) fn late(&self) -> Option<Breach> {
        let Plan { semantics, resolved, before, .. } = self.plan;
        let fault = self.timetable.fault(semantics.model, resolved, before)?;
        Some(Breach { demand: Demand::of_fault(resolved, fault)?, node: Some(fault.node()) })
    }
}

impl Check {
    pub(super) fn breach(self, resolved: &ResolvedScenario) -> Breach {
        match self {
            Check::Need { node, position } => Breach {
                demand: Demand::Need(resolved.nodes[node].owner, position),
                node: Some(node),
            },
            Check::Round { node, task, .. } => {
                Breach { demand: Demand::Loop(task), node: Some(node) }
            }
        }
    }
}

impl Demand {
    /// The demand that a fault of a timetable breaches.
    pub fn of_fault(resolved: &ResolvedScenario, fault: Fault) -> Option<Demand> {
        let Subject::Call(method, position) = resolved.call_site(fault.node())? else {
            return None;
        };
        Some(match fault {
            Fault::Late { .. } => Demand::InTime(method, position),
            Fault::TooSoon { .. } => Demand::NotTooSoon(method, position),
        })
    }

    /// The comparisons by which it is judged.
    pub fn comparisons<'m>(self, model: &'m Model, demands: &'m [Where]) -> Vec<&'m Comparison> {
        let of_guards = |guards: &'m [Guard]| guards.iter().filter_map(Guard::comparison).collect();
        match self {
            Demand::Where(position) => vec![&demands[position].comparison],
            Demand::Need(owner, position) => vec![&model.numbers.of(owner).comparisons[position]],
            Demand::Loop(task) => of_guards(&model.numbers.loops[&task].until),
            Demand::InTime(..) | Demand::NotTooSoon(..) => Vec::new(),
            Demand::Undisturbed(owner, position) => {
                of_guards(&model.numbers.of(owner).triggers[position].when)
            }
        }
    }

    /// The attributes on which it depends: at the outset, or on the expected course.
    pub fn grounds(self, model: &Model, demands: &[Where], is_on_course: bool) -> Keys {
        let read = self.comparisons(model, demands).into_iter().flat_map(Comparison::attributes);
        let read = read.map(|(attribute, _)| attribute.key.clone());
        match self {
            Demand::InTime(..) | Demand::NotTooSoon(..) => Keys::new(),
            _ if is_on_course => {
                model.numbers.with_causes(read.chain(model.numbers.causes_of_facts()))
            }
            _ => model.numbers.with_inputs(read),
        }
    }
}

fn loop_of(model: &Model, node: &GroundNode) -> Option<TaskId> {
    let Owner::Method(method) = node.owner else { return None };
    model.methods[method].task.filter(|&task| model.tasks[task].sort == TaskSort::Loop)
}

/// The situation after the offers, and the steps before `first_step`.
fn opening(plan: Plan<'_>, scene: &Scene, first_step: usize) -> Situation {
    let Plan { semantics, resolved, before, .. } = plan;
    let nodes = Vec::from_iter((0..resolved.root()).chain(resolved.first_step()..first_step));
    let mut in_order = nodes.clone();
    in_order.sort_by_cached_key(|&node| nodes.iter().filter(|&&other| before(other, node)).count());
    let mut facts = Vec::from_iter(semantics.initial_states(&resolved.kinds));
    for node in in_order {
        semantics.apply(&resolved.nodes[node], &mut facts);
    }
    let mut situation = Situation::default();
    situation.apply(semantics, scene, &facts);
    situation
}
