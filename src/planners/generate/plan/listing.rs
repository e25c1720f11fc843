//! The nodes of a finished plan, numbered as its scenario lists them.

use super::sequence::sequence;
use super::{Arg, NodeId, Origin, PartialPlan};
use crate::model::domain::{Id, Model, Owner, SettingId, Table, TaskSort};
use crate::planners::generate::resolved_request::{ResolvedRequest, rounded};
use crate::planners::scenario::ground::{self, GroundNode, ResolvedScenario};

/// The number of a node that is not listed.
pub const UNLISTED: usize = usize::MAX;

pub struct Listing<'p> {
    pub model: &'p Model,
    pub plan: &'p PartialPlan,
    /// The nodes in a valid sequence, with their bodies.
    pub sequence: Vec<(NodeId, Owner)>,
    /// The offers, then the tasks, then the steps, each in the order of the sequence.
    pub listed: Vec<(NodeId, Owner)>,
    /// The position of each node among those.
    pub numbers: Table<NodeId, usize>,
    pub root: usize,
    pub first_step: usize,
}

impl<'p> Listing<'p> {
    /// Lists the drill with its scene, and after it the branches that start at these nodes.
    pub fn of(model: &'p Model, plan: &'p PartialPlan, branches: &[NodeId]) -> Listing<'p> {
        let sequence = sequence(model, plan, branches);
        let mut listed = Vec::with_capacity(sequence.len());
        listed.extend(sequence.iter().filter(|(_, owner)| matches!(owner, Owner::Offer(_))));
        let root = listed.len();
        listed.extend(sequence.iter().filter(|(_, owner)| matches!(owner, Owner::Method(_))));
        let first_step = listed.len();
        listed.extend(sequence.iter().filter(|(_, owner)| matches!(owner, Owner::Action(_))));
        let mut numbers = plan.nodes.map(|_| UNLISTED);
        for (number, &(node, _)) in listed.iter().enumerate() {
            numbers[node] = number;
        }
        Listing { model, plan, sequence, listed, numbers, root, first_step }
    }

    /// Lists the drill with all its branches.
    pub fn whole(model: &'p Model, plan: &'p PartialPlan) -> Listing<'p> {
        Listing::of(model, plan, &Listing::branches(model, plan))
    }

    /// The root of each branch that a scenario saves. The kit has no steps, so it needs none.
    pub fn branches(model: &Model, plan: &PartialPlan) -> Vec<NodeId> {
        let is_kit = |root: NodeId| {
            plan.nodes[root].task.is_some_and(|it| model.tasks[it].sort == TaskSort::Kit)
        };
        let mut roots = [&plan.contingencies[..], &plan.rivals].concat();
        roots.retain(|&root| !is_kit(root));
        roots.sort_unstable();
        roots
    }

    /// Whether one listed node must come before another.
    #[inline]
    pub fn before(&self, first: usize, second: usize) -> bool {
        self.plan.order.before(self.listed[first].0, self.listed[second].0)
    }

    pub fn resolved(&self, setting: Option<SettingId>) -> ResolvedScenario {
        let caller = |&(node, _): &(NodeId, Owner)| match self.plan.nodes
            [self.plan.decision_of(node)]
        .origin
        {
            Origin::Call { caller, position } => Some((self.numbers[caller], position)),
            Origin::Top | Origin::Serves(_) | Origin::Contingency | Origin::Rival(_) => None,
        };
        ResolvedScenario {
            setting,
            kinds: self.plan.instances.rows().iter().map(|instance| instance.kind).collect(),
            nodes: self.listed.iter().map(|&(node, owner)| self.ground_node(node, owner)).collect(),
            callers: self.listed.iter().map(caller).collect(),
        }
    }

    #[inline]
    pub fn ground_node(&self, node: NodeId, owner: Owner) -> GroundNode {
        let mut roles = smallvec::SmallVec::new();
        for (role, name) in self.model.body(owner).roles.iter().enumerate() {
            roles.push(match name {
                Some(_) => self.arg(self.plan.role(node, role)),
                None => ground::Arg::Any,
            });
        }
        GroundNode { owner, roles }
    }

    /// The nodes of all branches, listed or not.
    pub fn beside(&self) -> Vec<GroundNode> {
        let nodes = self.plan.nodes.iter().filter(|(_, node)| node.branch.is_some());
        nodes.filter_map(|(id, node)| Some(self.ground_node(id, node.owner?))).collect()
    }

    /// The difficulty of each listed node.
    pub fn difficulties(&self) -> Vec<f64> {
        let model = self.model;
        let difficulty = |&(node, owner): &(NodeId, Owner)| {
            let wanted = self.plan.nodes[node].wanted;
            match (owner, self.load(node)) {
                (Owner::Offer(offer), _) => {
                    model.offers[offer].range.nearest(rounded(wanted.difficulty))
                }
                (_, (Some(stated), _)) => rounded(stated),
                (Owner::Method(method), _) => {
                    rounded(ResolvedRequest::difficulty(model, method, wanted))
                }
                (Owner::Action(_), _) => rounded(wanted.difficulty),
            }
        };
        self.listed.iter().map(difficulty).collect()
    }

    /// The difficulty that a node's call states, if any, and the node's weight in its method.
    pub fn load(&self, node: NodeId) -> (Option<f64>, f64) {
        let Origin::Call { caller, position } = self.plan.nodes[self.plan.decision_of(node)].origin
        else {
            return (None, if node == PartialPlan::root() { 1.0 } else { 0.0 });
        };
        let Some(Owner::Method(method)) = self.plan.nodes[caller].owner else { return (None, 0.0) };
        let method = &self.model.methods[method];
        match method.calls[position].load {
            Some(load) => (Some(load.difficulty), rounded(load.weight)),
            None if method.weighted().next().is_some() => (None, 0.0),
            None if method.is_inject(position) => (None, 0.0),
            None => (None, rounded(1.0 / method.steps().len() as f64)),
        }
    }

    /// The object or value that an argument is bound to.
    #[inline]
    pub fn arg(&self, arg: Arg) -> ground::Arg {
        match self.plan.resolve(arg) {
            Arg::Instance(instance) => ground::Arg::Object(instance.index()),
            Arg::Value(value) => ground::Arg::Named(value),
            Arg::Variable(_) | Arg::Any => ground::Arg::Any,
        }
    }
}
