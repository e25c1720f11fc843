//! Steers the search towards the objects that the request demands.
//!
//! After each choice, the tasks, needs and roles that are still open must between them have a use for
//! all the objects that are missing. A choice that leaves none fails at once, so the search only goes
//! down ways that lead to them. Only the decisions that took a use away are blamed.

use std::sync::{Mutex, MutexGuard, PoisonError};

use smallvec::SmallVec;

use super::contingencies::PossibleBranch;
use super::{Blocker, Conflict, Search};
use crate::model::derive::{Demanded, Family, Fillers, Question, Uses};
use crate::model::domain::{MethodId, OfferId, Owner};
use crate::planners::generate::plan::{
    Arg, Args, ConflictSet, DecisionLevel, InstanceId, NeedId, NodeId, Origin, Progress,
};

/// A part of the plan that may bring in objects, or that might have.
#[derive(Clone, Copy)]
enum Opportunity {
    Task(NodeId),
    Need(NeedId),
    Role(NodeId, Owner, usize),
    /// A position among the plan's possible branches.
    Branch(usize),
}

/// How much of the plan is taken as given when an opportunity is judged. The less it is, the fewer
/// decisions are to blame.
#[derive(Clone, Copy)]
enum Assumptions {
    Nothing,
    /// What fills its roles, and the offers that those objects have made up to this decision.
    UpTo(DecisionLevel),
}

/// An offer that an instance has made in the plan.
struct MadeOffer {
    holder: InstanceId,
    offer: OfferId,
    level: DecisionLevel,
}

/// Checks the plan as it stands against one group of demanded objects.
struct UseCheck<'s, 'p> {
    search: &'s Search<'p>,
    uses: MutexGuard<'p, Uses>,
    made: Vec<MadeOffer>,
    branches: Vec<PossibleBranch>,
}

impl<'p> Search<'p> {
    /// Fails if the template has no use for all the demanded objects together.
    pub(super) fn check_template_uses(&self) -> Result<(), Conflict> {
        for uses in self.problem.uses {
            let mut check = UseCheck::new(self, uses);
            let template = Question::Body(Owner::Method(self.problem.template), Fillers::new());
            let family =
                check.uses.answer(self.problem.reachability, template).or(Family::NONE_USED);
            if let Some(unused) = family.lacks(check.missing()) {
                return Err(check.unused(unused));
            }
        }
        Ok(())
    }

    /// Fails if what is still open has no use for all the objects that are missing.
    pub(super) fn check_uses(&self) -> Result<(), Conflict> {
        if self.missing().next().is_none() {
            return Ok(());
        }
        for uses in self.problem.uses {
            UseCheck::new(self, uses).run()?;
        }
        Ok(())
    }

    /// Whether a method should wait for the others, because it has no use for a missing object.
    ///
    /// The objects of one group are checked together, and so need no such help. Those of several groups
    /// could each count on the same task, so they take the first tasks that come.
    pub(super) fn passes_over_demands(&self, node: NodeId, method: MethodId) -> bool {
        let has_use = |uses| {
            let mut check = UseCheck::new(self, uses);
            let passed = check.fillers(Opportunity::Task(node), Assumptions::UpTo(self.level()));
            let body = Question::Body(Owner::Method(method), passed);
            check.uses.answer(self.problem.reachability, body).objects() & check.missing() != 0
        };
        self.problem.uses.len() > 1 && !self.problem.uses.iter().any(has_use)
    }
}

impl<'s, 'p> UseCheck<'s, 'p> {
    fn new(search: &'s Search<'p>, uses: &'p Mutex<Uses>) -> Self {
        let mut uses = uses.lock().unwrap_or_else(PoisonError::into_inner);
        uses.make_room();
        let mut made = Vec::new();
        for (id, node) in search.plan.nodes.iter() {
            if let Some(Owner::Offer(offer)) = node.owner
                && let Arg::Instance(holder) = search.plan.role(id, 0)
            {
                made.push(MadeOffer { holder, offer, level: node.level });
            }
        }
        UseCheck { search, uses, made, branches: search.possible_branches() }
    }

    /// Fails unless the open opportunities can use all the missing objects between them.
    fn run(&mut self) -> Result<(), Conflict> {
        let missing = self.missing();
        let everything = Assumptions::UpTo(self.search.level());
        let opportunities = self.opportunities();
        let mut family = Family::NONE_USED;
        for &opportunity in &opportunities {
            if family.has(missing) {
                break;
            }
            if self.is_open(opportunity) && self.may_use(opportunity, Assumptions::Nothing, missing)
            {
                family = family.and(self.family(opportunity, everything, missing));
            }
        }
        let Some(unused) = family.lacks(missing) else { return Ok(()) };
        let mut conflict = self.unused(unused);
        for opportunity in opportunities {
            self.blame(opportunity, unused, &mut conflict.blame);
        }
        Err(conflict)
    }

    fn missing(&self) -> Demanded {
        let instances = self.search.plan.instances.rows();
        let mut missing = 0;
        for (position, &object) in self.uses.objects().iter().enumerate() {
            if instances.iter().all(|instance| instance.kind != object) {
                missing |= 1 << position;
            }
        }
        missing
    }

    /// The conflict that names the first of these objects.
    fn unused(&self, unused: Demanded) -> Conflict {
        Blocker::Unused(self.uses.objects()[unused.trailing_zeros() as usize]).into()
    }

    /// Every opportunity of the plan, open or not.
    fn opportunities(&self) -> Vec<Opportunity> {
        let Search { plan, model, .. } = self.search;
        let mut opportunities = Vec::new();
        for (id, node) in plan.nodes.iter() {
            if node.task.is_some() {
                opportunities.push(Opportunity::Task(id));
            }
            let Some(owner) = node.owner else { continue };
            for role in self.search.passed_to(id, owner)..model.body(owner).roles.len() {
                if !self.uses.callers().is_borrowed(owner, role) && !self.is_served(id, role) {
                    opportunities.push(Opportunity::Role(id, owner, role));
                }
            }
        }
        opportunities.extend(plan.needs.ids().map(Opportunity::Need));
        opportunities.extend((0..self.branches.len()).map(Opportunity::Branch));
        opportunities
    }

    /// Whether a role of an added step is filled by the need that the step serves.
    fn is_served(&self, node: NodeId, role: usize) -> bool {
        let plan = &self.search.plan;
        let Origin::Serves(condition) = plan.nodes[node].origin else { return false };
        let Progress::Linked { producer, .. } = plan.needs[condition.need].progress else {
            return false;
        };
        plan.effects[producer].args.contains(&plan.role(node, role))
    }

    fn is_open(&self, opportunity: Opportunity) -> bool {
        let plan = &self.search.plan;
        match opportunity {
            Opportunity::Task(node) => plan.nodes[node].owner.is_none(),
            Opportunity::Need(need) => {
                matches!(plan.needs[need].progress, Progress::Open | Progress::Watched)
            }
            Opportunity::Role(node, _, role) => !plan.is_ground(&[plan.role(node, role)]),
            Opportunity::Branch(branch) => self.branches[branch].is_open,
        }
    }

    /// Blames the decisions without which an opportunity might have had more use for some objects:
    /// the one that closed it, or else those that narrowed it.
    fn blame(&mut self, opportunity: Opportunity, unused: Demanded, blame: &mut ConflictSet) {
        let plan = &self.search.plan;
        let at_best = self.family(opportunity, Assumptions::Nothing, unused);
        if at_best == Family::NONE_USED {
            return;
        }
        let as_it_stands = self.family(opportunity, Assumptions::UpTo(self.search.level()), unused);
        if as_it_stands != Family::NONE_USED && !self.is_open(opportunity) {
            match opportunity {
                Opportunity::Task(node) => blame.insert(plan.nodes[node].expansion.level),
                Opportunity::Role(node, _, role) => {
                    plan.blame_args(&[plan.role(node, role)], blame)
                }
                Opportunity::Branch(branch) => plan.blame_args(&self.branches[branch].args, blame),
                Opportunity::Need(need) => {
                    if let Progress::Waiting(answered) | Progress::Linked { answered, .. } =
                        plan.needs[need].progress
                    {
                        blame.insert(answered);
                    }
                }
            }
        } else if as_it_stands != at_best {
            let args = self.args(opportunity);
            plan.blame_args(&args, blame);
            let is_relevant = |made: &&MadeOffer| {
                args.iter().any(|&arg| plan.resolve(arg) == Arg::Instance(made.holder))
            };
            let levels =
                Vec::from_iter(self.made.iter().filter(is_relevant).map(|made| made.level));
            for level in [0].into_iter().chain(levels) {
                blame.insert(level);
                if self.family(opportunity, Assumptions::UpTo(level), unused) == as_it_stands {
                    break;
                }
            }
        }
    }

    fn may_use(
        &mut self,
        opportunity: Opportunity,
        assumptions: Assumptions,
        objects: Demanded,
    ) -> bool {
        self.family(opportunity, assumptions, objects) != Family::NONE_USED
    }

    /// Which sets of these objects an opportunity could use, were it open. If it cannot be met at
    /// all, that is for the search to find out and explain.
    fn family(
        &mut self,
        opportunity: Opportunity,
        assumptions: Assumptions,
        objects: Demanded,
    ) -> Family {
        let Search { plan, model, problem, .. } = self.search;
        let fillers = self.fillers(opportunity, assumptions);
        let family = match opportunity {
            Opportunity::Role(_, owner, role) => {
                self.uses.answer(problem.reachability, Question::Role(owner, role, fillers))
            }
            Opportunity::Task(node) => match plan.nodes[node].task {
                Some(task) => self.uses.answer(problem.reachability, Question::Task(task, fillers)),
                None => Family::NONE_USED,
            },
            Opportunity::Branch(branch) => {
                let task = self.branches[branch].task;
                self.uses.answer(problem.reachability, Question::Task(task, fillers))
            }
            Opportunity::Need(need) => {
                let need = &plan.needs[need];
                let question = match (need.positive, model.is_service(need.cond)) {
                    (false, _) => Question::End(need.cond),
                    (true, true) => Question::Service(need.cond, fillers[0]),
                    (true, false) => Question::State(need.cond, fillers),
                };
                self.uses.answer(problem.reachability, question)
            }
        };
        family.only(objects).or(Family::NONE_USED)
    }

    /// What is assumed of each of an opportunity's arguments.
    fn fillers(&mut self, opportunity: Opportunity, assumptions: Assumptions) -> Fillers {
        let plan = &self.search.plan;
        let args = self.args(opportunity);
        let filler = |&arg: &Arg| {
            let (Assumptions::UpTo(level), Arg::Instance(instance)) =
                (assumptions, plan.resolve(arg))
            else {
                return None;
            };
            let made =
                self.made.iter().filter(|made| made.holder == instance && made.level <= level);
            let offers: SmallVec<[OfferId; 4]> = made.map(|made| made.offer).collect();
            Some(self.uses.instance(plan.instances[instance].kind, &offers))
        };
        args.iter().map(filler).collect()
    }

    /// The arguments on which the uses of an opportunity depend.
    fn args(&self, opportunity: Opportunity) -> Args {
        let Search { plan, model, .. } = self.search;
        match opportunity {
            Opportunity::Task(node) => {
                let node = &plan.nodes[node];
                let params = node.task.map_or(0, |task| model.tasks[task].params);
                Args::from_slice(&plan.slots[node.args..][..params])
            }
            Opportunity::Need(need) => plan.needs[need].args.clone(),
            // Nothing is assumed of what is passed to a branch.
            Opportunity::Branch(branch) => {
                Args::from_elem(Arg::Any, model.tasks[self.branches[branch].task].params)
            }
            Opportunity::Role(node, owner, own) => (0..model.body(owner).roles.len())
                .map(|role| if role == own { Arg::Any } else { plan.role(node, role) })
                .collect(),
        }
    }
}
