//! Puts objects, and the bodies of actions, methods and offers, into the plan.

use smallvec::SmallVec;

use super::watch::Watch;
use super::{Blocker, Conflict, Limit, Search};
use crate::model::domain::numbers::MAX_ROUNDS;
use crate::model::domain::{ActionId, Callee, CondId, KindId, Owner, TaskSort, Term};
use crate::planners::generate::plan::{
    Arg, Args, ConflictSet, DeclaredNeed, Effect, EffectId, Expansion, Instance, InstanceId, Need,
    NodeId, Origin, PartialPlan, Progress, Variable,
};

/// The most nodes in one scenario. The memory that their order takes grows with the square of this.
pub const MAX_PLAN_NODES: usize = 20_000;

impl Search<'_> {
    /// Places a new instance of an object, with its initial states.
    pub(super) fn place(&mut self, kind: KindId) -> Result<InstanceId, Conflict> {
        let present =
            self.plan.instances.rows().iter().filter(|instance| instance.kind == kind).count();
        let (most, _) = self.ontology.max(kind);
        if present >= most as usize {
            // No decision is to blame, since each instance that is present is an option too.
            return Err(Blocker::Max(kind).into());
        }
        let instance = self.plan.instances.push(Instance { kind });
        for state in self.ontology.init(self.model, kind) {
            let arg = |term: &Term| {
                if let Term::Constant(value) = *term {
                    Arg::Value(value)
                } else {
                    Arg::Instance(instance)
                }
            };
            self.add_effect(
                PartialPlan::init(),
                state.cond,
                true,
                state.args.iter().map(arg).collect(),
            );
        }
        Ok(instance)
    }

    /// Gives a node the body of an action, method or offer: its roles, needs and effects, in that
    /// order, and then its steps.
    pub(super) fn instantiate(&mut self, node: NodeId, owner: Owner) -> Result<(), Conflict> {
        let body = self.model.body(owner);
        let level = self.level();
        if self.plan.nodes.len() + self.model.calls(owner).len() > MAX_PLAN_NODES {
            self.premises = ConflictSet::up_to(level);
            return Err(Limit::Size.into());
        }
        let passed = self.passed_to(node, owner);
        let args = self.plan.nodes[node].args;
        let roles = self.plan.slots.len();
        self.plan.slots.extend_from_within(args..args + passed);
        for role in passed..body.roles.len() {
            let variable = self.plan.variables.push(Variable { owner, role, level, bound: None });
            self.plan.slots.push(Arg::Variable(variable));
        }
        let first_need = self.plan.needs.next_id();
        let first_child = self.plan.nodes.next_id();
        self.plan.decide(node, owner, Expansion { level, roles, first_need, first_child });

        for (position, need) in body.needs.iter().enumerate() {
            let cond = need.cond;
            let positive = need.positive;
            let args = self.plan.args(node, &need.args);
            self.plan.needs.push(Need {
                node,
                declared: DeclaredNeed { owner, position },
                cond,
                positive,
                args,
                level,
                progress: Progress::Open,
                again: None,
            });
        }
        for constraint in 0..body.constraints.len() {
            self.watches.add(Watch::Constraint(node, owner, constraint), level);
        }
        match owner {
            Owner::Action(action) => self.add_effects(node, action),
            Owner::Offer(offer) => {
                let holder = self.plan.args(node, &[Term::Role(0)]);
                self.add_effect(node, self.model.offers[offer].service, true, holder);
            }
            Owner::Method(option) if self.model.decision_of(owner).is_some() => {
                self.plan.nodes[node].option = Some(node);
                self.add_steps(node, owner)?;
                let is_own = self.plan.decision_of(node) == node;
                return if is_own { self.add_rivals(node, option) } else { Ok(()) };
            }
            Owner::Method(_) => {}
        }
        self.add_steps(node, owner)
    }

    /// How many of a node's first roles are filled by what calls it, or by the object that offers it.
    pub(super) fn passed_to(&self, node: NodeId, owner: Owner) -> usize {
        match (owner, self.plan.nodes[node].origin) {
            (Owner::Offer(_), _) => 1,
            (_, Origin::Call { caller, position }) => self.plan.nodes[caller]
                .owner
                .map_or(0, |caller| self.model.calls(caller)[position].args.len()),
            (_, Origin::Contingency | Origin::Rival(_)) => self.model.params(owner),
            _ => 0,
        }
    }

    /// Adds an action's effects, and watches that it has an actor and that they can hold together.
    fn add_effects(&mut self, node: NodeId, id: ActionId) {
        let action = &self.model.actions[id];
        let level = self.level();
        if let Some(by) = action.by.agent() {
            self.watches.add(Watch::Actor(self.plan.role(node, by), id), level);
        }
        let mut started = SmallVec::<[EffectId; 4]>::new();
        for stated in &action.effects {
            let effect = self.add_effect(
                node,
                stated.cond,
                stated.positive,
                self.plan.args(node, &stated.args),
            );
            if stated.positive && self.model.is_service(stated.cond) {
                self.watches.add(Watch::Holder(effect), level);
                for &other in &started {
                    if self.ontology.ends(stated.cond, true, self.plan.effects[other].cond) {
                        self.watches.add(Watch::Apart(effect, other), level);
                    }
                }
                started.push(effect);
            }
        }
    }

    fn add_effect(&mut self, node: NodeId, cond: CondId, positive: bool, args: Args) -> EffectId {
        let effect =
            self.plan.effects.push(Effect { node, cond, positive, args, level: self.level() });
        self.watch_arrival(effect);
        effect
    }

    /// Adds a method's steps or an offer's story. Actions get their bodies at once, and tasks
    /// later.
    fn add_steps(&mut self, caller: NodeId, owner: Owner) -> Result<(), Conflict> {
        let calls = self.model.calls(owner);
        let wanted = self.plan.nodes[caller].wanted;
        for (position, call) in calls.iter().enumerate() {
            let args = self.plan.slots.len();
            for &term in &call.args {
                self.plan.slots.push(self.plan.arg(caller, term));
            }
            let task = if let Callee::Task(task) = call.callee { Some(task) } else { None };
            let wanted = if let Owner::Method(method) = owner {
                self.problem.request.wanted(&self.model.methods[method], position, wanted)
            } else {
                wanted
            };
            self.plan.add_node(task, Origin::Call { caller, position }, args, wanted, self.level());
        }
        self.order_steps(caller, owner);
        for (step, call) in self.plan.children(self.model, caller).zip(calls) {
            match call.callee {
                Callee::Action(action) => self.instantiate(step, Owner::Action(action))?,
                Callee::Task(task) if self.model.tasks[task].sort == TaskSort::Loop => {
                    if self.rounds_before(step, task) > MAX_ROUNDS {
                        return Err(Limit::Rounds(task).into());
                    }
                }
                Callee::Task(task) => {
                    let nesting = self.nesting(step, task);
                    if nesting > self.limits.nesting {
                        return Err(Limit::Nesting(task).into());
                    }
                    self.peak_nesting = self.peak_nesting.max(nesting);
                }
            }
        }
        Ok(())
    }

    /// Orders the new steps of a node. They can close no cycle. The edges go in from last to first,
    /// which changes the fewest rows of the closure.
    fn order_steps(&mut self, caller: NodeId, owner: Owner) {
        let level = self.level();
        let steps = self.plan.children(self.model, caller);
        let Owner::Method(method) = owner else {
            // A story is a sequence that ends before its offer.
            let mut next = caller;
            for step in steps.rev() {
                self.plan.order.add(step, next, level);
                next = step;
            }
            return;
        };
        let method = &self.model.methods[method];
        let order = &method.order;
        let steps: SmallVec<[NodeId; 8]> = steps.collect();
        let successors = self.successors(caller);
        for (position, &step) in steps.iter().enumerate() {
            let is_followed =
                |&(earlier, later): &_| earlier == position && !method.is_inject(later);
            if !method.is_inject(position) && !order.iter().any(is_followed) {
                for &successor in &successors {
                    self.plan.order.add(step, successor, level);
                }
            }
        }
        for &(earlier, later) in order.iter().rev() {
            self.plan.order.add(steps[earlier], steps[later], level);
        }
        for &step in &steps {
            self.plan.order.add(caller, step, level);
        }
    }

    /// The nodes that come directly after a task and all that is below it.
    fn successors(&self, task: NodeId) -> SmallVec<[NodeId; 4]> {
        let mut successors = SmallVec::new();
        for node in self.plan.ancestry(task) {
            let Origin::Call { caller, position } = self.plan.nodes[node].origin else { continue };
            let Some(Owner::Method(method)) = self.plan.nodes[caller].owner else { continue };
            for &(earlier, later) in &self.model.methods[method].order {
                if earlier == position {
                    successors.push(self.plan.child(caller, later));
                }
            }
            if !successors.is_empty() {
                break;
            }
        }
        successors
    }
}
