//! Carries out a choice, or says why that cannot be done.
//!
//! When a choice reads a part of the plan, the decision behind that part goes into `premises`. Had it
//! been decided otherwise, the choice might not have failed, now or later.

use super::agenda::AgendaItem;
use super::flaw::{PlanFlaw, Waited};
use super::options::{Choice, Filler};
use super::watch::Watch;
use super::{Blocker, Conflict, Limit, Search};
use crate::model::domain::{ActionId, Id, KindId, OfferId, Owner};
use crate::planners::generate::plan::{
    Arg, Args, DecisionLevel, EffectId, InstanceId, Need, NodeId, OpenCondition, Origin,
    PartialPlan, Progress,
};
use crate::planners::generate::resolved_request::Wanted;

type Attempt<T = ()> = Result<T, Conflict>;

impl Search<'_> {
    /// Makes the root task, and schedules the targets before all else.
    pub(super) fn start(&mut self) -> Attempt {
        for _ in [PartialPlan::init(), PartialPlan::root()] {
            self.plan.add_node(None, Origin::Top, 0, self.problem.request.at_root(), 0);
        }
        self.agenda.push(AgendaItem::Work(PartialPlan::root()));
        for target in (0..self.problem.request.targets.len()).rev() {
            self.agenda.push(AgendaItem::Decide(PlanFlaw::Target(target)));
        }
        self.check_template_uses()?;
        self.instantiate(PartialPlan::root(), Owner::Method(self.problem.template))
    }

    pub(super) fn apply(&mut self, flaw: PlanFlaw, choice: Choice) -> Attempt {
        match (flaw, choice) {
            (PlanFlaw::Target(target), _) => {
                self.follow(target, 0, PartialPlan::root(), self.level())
            }
            (PlanFlaw::PathStep { target, step, node, path_level }, Choice::Method(method)) => {
                if self.plan.nodes[node].owner.is_none() {
                    self.instantiate(node, Owner::Method(method))?;
                }
                self.follow(target, step, node, path_level);
            }
            (PlanFlaw::Method(node), Choice::Method(method)) => {
                self.instantiate(node, Owner::Method(method))?
            }
            (
                PlanFlaw::Actor(variable, ..) | PlanFlaw::Variable(variable),
                Choice::Fill(filler),
            ) => {
                let filler = self.filler(filler)?;
                self.plan.bind(variable, filler, self.level());
            }
            (PlanFlaw::Contingency(contingency), _) => self.open_branch(contingency)?,
            (_, Choice::Order(first, second)) => self.order(first, second)?,
            (PlanFlaw::OpenCondition { condition, .. }, choice) => {
                self.supply(condition, choice)?
            }
            _ => unreachable!("each goal lists only its own sorts of choice"),
        }
        Ok(())
    }

    /// Goes from the node at one step of a target's path to its child on that path, and schedules
    /// the next step.
    fn follow(&mut self, target: usize, step: usize, node: NodeId, path_level: DecisionLevel) {
        let path = &self.paths[target].drawn;
        let node = self.plan.child(node, path[step].position);
        if step + 1 == path.len() {
            self.plan.target_nodes.push(node);
        } else {
            self.agenda.push(AgendaItem::Decide(PlanFlaw::PathStep {
                target,
                step: step + 1,
                node,
                path_level,
            }));
        }
    }

    /// Carries out a choice for an open condition.
    fn supply(&mut self, condition: OpenCondition, choice: Choice) -> Attempt {
        let first_new_effect = self.plan.effects.len();
        let effect = match choice {
            Choice::Link(effect) => {
                self.premises.insert(self.plan.effects[effect].level);
                effect
            }
            Choice::Offer(holder, offer) => self.make_offer(condition, holder, offer)?,
            Choice::Start(object, position) => {
                self.place(object)?;
                EffectId::new(first_new_effect + position)
            }
            Choice::Add(action, position) => {
                self.add_step(condition, action)?;
                EffectId::new(first_new_effect + position)
            }
            _ => return self.wait(condition),
        };
        match condition.hazard {
            None => self.link(condition, effect),
            Some(fact) => self.end(condition, fact, effect),
        }
    }

    /// Makes a causal link from an effect to a positive need, and watches for threats to it.
    fn link(&mut self, condition: OpenCondition, producer: EffectId) -> Attempt {
        let need = &self.plan.needs[condition.need];
        let Need { node, progress, .. } = *need;
        let level = self.level();
        self.unify(&Args::from_slice(&need.args), producer)?;
        let source = self.plan.effects[producer].node;
        self.order(source, node).map_err(|conflict| {
            self.plan.nodes[source].owner.map_or(conflict, |owner| Blocker::TooLate(owner).into())
        })?;
        let answered = if let Progress::Waiting(since) = progress { since } else { level };
        self.plan.advance(condition.need, Progress::Linked { answered, producer, level });
        self.watch_threats_to(condition.need, producer);
        self.meet_again_without(source, condition);
        Ok(())
    }

    /// Makes an effect end a hazard before the node whose negative need it would break.
    fn end(&mut self, condition: OpenCondition, fact: EffectId, ender: EffectId) -> Attempt {
        let held = self.plan.effects[fact].clone();
        let node = self.plan.effects[ender].node;
        self.unify(&held.args, ender)?;
        self.order(held.node, node)?;
        self.order(node, self.plan.needs[condition.need].node)?;
        for restorer in self.restorers(node, fact).collect::<Vec<_>>() {
            self.watches.add(Watch::Apart(restorer, fact), self.level());
        }
        self.meet_again_without(node, condition);
        Ok(())
    }

    /// Leaves an open condition to a later effect. This fails if none can come.
    fn wait(&mut self, condition: OpenCondition) -> Attempt {
        if !self.may_come(condition) {
            self.premises = self.blame_absence(condition);
            return Err(Conflict::default());
        }
        let level = self.level();
        if condition.hazard.is_none()
            && let Progress::Open = self.plan.needs[condition.need].progress
        {
            self.plan.advance(condition.need, Progress::Waiting(level));
        }
        let waited = Some(Waited { since: self.plan.effects.next_id(), level });
        self.watches.add(Watch::OpenCondition { condition, waited }, level);
        Ok(())
    }

    /// Adds the node of an offer, and returns the effect that starts its service.
    fn make_offer(
        &mut self,
        condition: OpenCondition,
        holder: Filler,
        offer: OfferId,
    ) -> Attempt<EffectId> {
        if let Filler::Present(instance) = holder {
            if self.is_for_a_branch(condition) && self.is_in_the_drill(instance) {
                return Err(Blocker::ChangesTheDrill(offer).into());
            }
            for (node, made) in self.plan.nodes.iter() {
                if let Some(Owner::Offer(other)) = made.owner
                    && self.plan.role(node, 0) == Arg::Instance(instance)
                    && let Err(conflict) =
                        self.compatible(self.plan.instances[instance].kind, offer, other)
                {
                    self.premises.insert(made.level);
                    return Err(conflict);
                }
            }
        }
        let holder = self.filler(holder)?;
        let node = self.serving_node(condition);
        let effect = self.plan.effects.next_id();
        self.plan.slots.push(holder);
        self.instantiate(node, Owner::Offer(offer))?;
        self.plan.order.add(node, PartialPlan::root(), self.level());
        Ok(effect)
    }

    fn is_for_a_branch(&self, condition: OpenCondition) -> bool {
        let mut served = self.plan.ancestry(self.plan.needs[condition.need].node);
        !self.plan.contingencies.is_empty()
            && served.any(|node| self.plan.nodes[node].contingency.is_some())
    }

    /// Whether an agent fills a role in the drill itself. A branch must take such a one as they are.
    fn is_in_the_drill(&self, instance: InstanceId) -> bool {
        let plan = &self.plan;
        let first_branch = &plan.nodes[plan.contingencies[0]];
        let mut filled = plan.slots[..first_branch.args].iter().map(|&arg| plan.resolve(arg));
        self.ontology.is_agent(plan.instances[instance].kind)
            && filled.any(|arg| arg == Arg::Instance(instance))
    }

    /// Fails if one instance cannot make a new offer beside another that it has made.
    fn compatible(&self, object: KindId, offer: OfferId, other: OfferId) -> Attempt {
        if offer == other {
            Err(Conflict::default())
        } else if self.ontology.offers_clash(self.model, offer, other) {
            Err(Blocker::Excluded { object, offer, other }.into())
        } else {
            Ok(())
        }
    }

    /// Adds a step to an agent's plan, within the limit on those.
    fn add_step(&mut self, condition: OpenCondition, action: ActionId) -> Attempt {
        let count = self.plan.added.len() as u32;
        if count >= self.limits.added {
            for &step in &self.plan.added {
                self.premises.insert(self.plan.nodes[step].level);
            }
            return Err(Limit::Added.into());
        }
        self.peak_added = self.peak_added.max(count + 1);
        let node = self.serving_node(condition);
        self.plan.added.push(node);
        if !self.plan.contingencies.is_empty() {
            self.plan.order.add(node, PartialPlan::root(), self.level());
        }
        self.instantiate(node, Owner::Action(action))
    }

    /// Adds a node that is to serve an open condition, and schedules it next.
    fn serving_node(&mut self, condition: OpenCondition) -> NodeId {
        let wanted = Wanted {
            difficulty: self.wanted_of(self.plan.needs[condition.need].node),
            is_targeted: false,
        };
        let node = self.plan.add_node(
            None,
            Origin::Serves(condition),
            self.plan.slots.len(),
            wanted,
            self.level(),
        );
        self.agenda.push(AgendaItem::Work(node));
        node
    }

    /// The difficulty that is wanted of whatever serves a node.
    pub(super) fn wanted_of(&self, node: NodeId) -> f64 {
        let node = &self.plan.nodes[node];
        match node.owner {
            Some(Owner::Method(method)) => {
                self.problem.request.wanted_of(self.model, method, node.wanted)
            }
            _ => node.wanted.difficulty,
        }
    }

    /// The argument for a filler. A new object is placed first.
    fn filler(&mut self, filler: Filler) -> Attempt<Arg> {
        match filler {
            Filler::Present(instance) => Ok(Arg::Instance(instance)),
            Filler::New(kind) if self.model.is_object(kind) => self.place(kind).map(Arg::Instance),
            Filler::New(value) => Ok(Arg::Value(value)),
        }
    }

    /// Binds variables so that the arguments equal an effect's, or fails if they differ.
    fn unify(&mut self, args: &[Arg], effect: EffectId) -> Attempt {
        self.plan.blame_args(&self.plan.effects[effect].args, &mut self.premises);
        for (position, &this) in args.iter().enumerate() {
            let Some(&that) = self.plan.effects[effect].args.get(position) else { break };
            match (self.plan.resolve(this), self.plan.resolve(that)) {
                (this, that) if this == that => {}
                (this, Arg::Variable(variable)) | (Arg::Variable(variable), this) => {
                    self.plan.bind(variable, this, self.level())
                }
                _ => return Err(Conflict::default()),
            }
        }
        Ok(())
    }

    /// Puts `first` before `second`, or fails if that would close a cycle.
    fn order(&mut self, first: NodeId, second: NodeId) -> Attempt {
        // The drill and its scene cannot wait for a branch that may never be taken.
        let branch = self.plan.nodes[first].contingency;
        if branch.is_some() && branch != self.plan.nodes[second].contingency {
            return Err(Conflict::default());
        }
        self.check_injects(first, second)?;
        for first in std::iter::once(first).chain(self.choices_before(first, second)) {
            if !self.plan.order.allows(first, second) {
                self.plan.order.blame(second, first, &mut self.premises);
                return Err(Conflict::default());
            }
            self.plan.order.add(first, second, self.level());
        }
        Ok(())
    }
}
