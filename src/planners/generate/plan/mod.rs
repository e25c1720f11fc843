//! The partial plan. A search has only one, and undoes changes to it instead of copying it.
//!
//! Every part of the plan carries the [`DecisionLevel`] that put it there, so that a conflict can name
//! the decisions that caused it.

mod bit_set;
mod elements;
mod listing;
mod options;
mod order;
mod sequence;

use std::sync::Arc;

pub use elements::{
    Arg, Args, ConflictSet, DecisionLevel, DeclaredNeed, Effect, EffectId, Expansion, Instance,
    InstanceId, Match, Need, NeedId, Node, NodeId, OpenCondition, Origin, Progress, Variable,
    VariableId,
};
pub use listing::{Listing, UNLISTED};
pub use sequence::Neighbours;

use self::elements::INLINE_ARGS;
use super::resolved_request::Wanted;
use crate::model::domain::{Id, KindId, Model, Owner, Table, TaskId, Term};
use crate::planners::scenario::course::Draw;

/// Nodes, their order, their causal links and the bindings of their roles, as far as they are
/// decided.
#[derive(Clone, Debug, Default)]
pub struct PartialPlan {
    pub nodes: Table<NodeId, Node>,
    pub instances: Table<InstanceId, Instance>,
    pub variables: Table<VariableId, Variable>,
    pub needs: Table<NeedId, Need>,
    pub effects: Table<EffectId, Effect>,
    pub order: order::Order,
    /// The arguments and roles of all nodes.
    pub slots: Vec<Arg>,
    /// The node of each target whose path has been chosen.
    pub target_nodes: Vec<NodeId>,
    /// The steps that plan-space planning added.
    pub added: Vec<NodeId>,
    /// The root of the branch of each contingency.
    pub contingencies: Vec<NodeId>,
    /// The options that stand beside the task tree.
    pub rivals: Vec<NodeId>,
    /// The numbers of a complete plan, if it has a course.
    pub draw: Option<Arc<Draw>>,
    /// What `undo` must take back, oldest first.
    trail: Vec<Change>,
}

/// A change to something that was already in the plan. Additions are undone by truncating the
/// tables.
#[derive(Clone, Copy, Debug)]
enum Change {
    Bound(VariableId),
    Decided(NodeId),
    Advanced(NeedId, Progress),
}

/// The sizes of all tables at one moment, which is enough to return to it.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    nodes: NodeId,
    instances: InstanceId,
    variables: VariableId,
    needs: NeedId,
    effects: EffectId,
    order: order::Checkpoint,
    slots: usize,
    target_nodes: usize,
    added: usize,
    contingencies: usize,
    rivals: usize,
    trail: usize,
}

impl PartialPlan {
    /// The node that holds the initial states. It precedes all others.
    #[inline]
    pub fn init() -> NodeId {
        NodeId::new(0)
    }

    /// The node of the template.
    #[inline]
    pub fn root() -> NodeId {
        NodeId::new(1)
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.nodes.truncate(NodeId::new(0));
        self.instances.truncate(InstanceId::new(0));
        self.variables.truncate(VariableId::new(0));
        self.needs.truncate(NeedId::new(0));
        self.effects.truncate(EffectId::new(0));
        self.order.clear();
        self.slots.clear();
        self.target_nodes.clear();
        self.added.clear();
        self.contingencies.clear();
        self.rivals.clear();
        self.draw = None;
        self.trail.clear();
    }

    /// Adds a node whose arguments are the slots from `args` on.
    #[inline]
    pub fn add_node(
        &mut self,
        task: Option<TaskId>,
        origin: Origin,
        args: usize,
        wanted: Wanted,
        level: DecisionLevel,
    ) -> NodeId {
        let expansion = Expansion {
            level,
            roles: args,
            first_need: NeedId::new(0),
            first_child: PartialPlan::init(),
        };
        self.order.add_node();
        let own = Some(self.nodes.next_id());
        let (branch, contingency, option) = match origin {
            Origin::Call { caller, .. } => {
                let caller = &self.nodes[caller];
                (caller.branch, caller.contingency, caller.option)
            }
            Origin::Contingency => (own, own, None),
            Origin::Rival(decision) => (own, self.nodes[decision].contingency, own),
            Origin::Top | Origin::Serves(_) => (None, None, None),
        };
        self.nodes.push(Node {
            owner: None,
            task,
            origin,
            branch,
            contingency,
            option,
            level,
            wanted,
            args,
            expansion,
        })
    }

    /// Whether two nodes can both happen. What follows a trigger meets only itself and the scene.
    #[inline]
    pub fn can_meet(&self, one: NodeId, other: NodeId) -> bool {
        let is_scene =
            |node| node == PartialPlan::init() || self.order.before(node, PartialPlan::root());
        let are_together = self.contingencies.is_empty()
            || self.nodes[one].contingency == self.nodes[other].contingency
            || is_scene(one)
            || is_scene(other);
        are_together && !self.excludes(one, other)
    }

    /// Gives a node its action, method or offer.
    #[inline]
    pub fn decide(&mut self, node: NodeId, owner: Owner, expansion: Expansion) {
        self.trail.push(Change::Decided(node));
        self.nodes[node].owner = Some(owner);
        self.nodes[node].expansion = expansion;
    }

    #[inline]
    pub fn bind(&mut self, variable: VariableId, filler: Arg, level: DecisionLevel) {
        self.trail.push(Change::Bound(variable));
        self.variables[variable].bound = Some((filler, level));
    }

    /// Records a need's new progress.
    #[inline]
    pub fn advance(&mut self, need: NeedId, progress: Progress) {
        let old = std::mem::replace(&mut self.needs[need].progress, progress);
        self.trail.push(Change::Advanced(need, old));
    }

    /// What stands for a role of a node. It may be a variable that has been bound since.
    #[inline]
    pub fn role(&self, node: NodeId, role: usize) -> Arg {
        self.slots[self.nodes[node].expansion.roles + role]
    }

    #[inline]
    pub fn arg(&self, node: NodeId, term: Term) -> Arg {
        match term {
            Term::Role(role) => self.role(node, role),
            Term::Constant(value) => Arg::Value(value),
            Term::Any => Arg::Any,
        }
    }

    #[inline]
    pub fn args(&self, node: NodeId, terms: &[Term]) -> Args {
        let mut inline = [Arg::Any; INLINE_ARGS];
        if terms.len() > INLINE_ARGS {
            return terms.iter().map(|&term| self.arg(node, term)).collect();
        }
        for (arg, &term) in inline.iter_mut().zip(terms) {
            *arg = self.arg(node, term);
        }
        Args::from_buf_and_len(inline, terms.len())
    }

    #[inline]
    pub fn child(&self, node: NodeId, position: usize) -> NodeId {
        NodeId::new(self.nodes[node].expansion.first_child.index() + position)
    }

    /// A method's steps, or an offer's story.
    #[inline]
    pub fn children(
        &self,
        model: &Model,
        node: NodeId,
    ) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        let Node { owner, expansion, .. } = self.nodes[node];
        let first = expansion.first_child.index();
        (first..first + owner.map_or(0, |owner| model.calls(owner).len())).map(NodeId::new)
    }

    /// A node, then the one that calls it or that it serves, and so on up to the root.
    #[inline]
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| match self.nodes[node].origin {
            Origin::Top | Origin::Contingency => None,
            Origin::Call { caller, .. } => Some(caller),
            Origin::Rival(decision) => Some(decision),
            Origin::Serves(condition) => Some(self.needs[condition.need].node),
        })
    }

    /// Follows the bindings of an argument. The result is a variable only if that is still unbound.
    #[inline]
    pub fn resolve(&self, mut arg: Arg) -> Arg {
        while let Arg::Variable(variable) = arg
            && let Some((filler, _)) = self.variables[variable].bound
        {
            arg = filler;
        }
        arg
    }

    /// Adds the decisions that bound these arguments to a conflict set.
    #[inline]
    pub fn blame_args(&self, args: &[Arg], blame: &mut ConflictSet) {
        for mut arg in args.iter().copied() {
            while let Arg::Variable(variable) = arg
                && let Some((filler, level)) = self.variables[variable].bound
            {
                blame.insert(level);
                arg = filler;
            }
        }
    }

    /// The kind or value of a resolved argument, if it has one yet.
    #[inline]
    pub fn kind_of(&self, arg: Arg) -> Option<KindId> {
        match arg {
            Arg::Instance(instance) => Some(self.instances[instance].kind),
            Arg::Value(value) => Some(value),
            Arg::Variable(_) | Arg::Any => None,
        }
    }

    /// Whether none of the arguments is an unbound variable.
    #[inline]
    pub fn is_ground(&self, args: &[Arg]) -> bool {
        args.iter().all(|&arg| !matches!(self.resolve(arg), Arg::Variable(_)))
    }

    #[inline]
    pub fn compare(&self, these: &[Arg], those: &[Arg]) -> Match {
        let pair = |(&this, &that)| Match::of(self.resolve(this), self.resolve(that));
        these.iter().zip(those).map(pair).min().unwrap_or(Match::Yes)
    }

    #[inline]
    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint {
            nodes: self.nodes.next_id(),
            instances: self.instances.next_id(),
            variables: self.variables.next_id(),
            needs: self.needs.next_id(),
            effects: self.effects.next_id(),
            order: self.order.checkpoint(),
            slots: self.slots.len(),
            target_nodes: self.target_nodes.len(),
            added: self.added.len(),
            contingencies: self.contingencies.len(),
            rivals: self.rivals.len(),
            trail: self.trail.len(),
        }
    }

    /// Takes back all that was done since a checkpoint.
    pub fn undo(&mut self, checkpoint: &Checkpoint) {
        for change in self.trail.drain(checkpoint.trail..).rev() {
            match change {
                Change::Bound(variable) => self.variables[variable].bound = None,
                Change::Decided(node) => self.nodes[node].owner = None,
                Change::Advanced(need, progress) => self.needs[need].progress = progress,
            }
        }

        self.nodes.truncate(checkpoint.nodes);
        self.instances.truncate(checkpoint.instances);
        self.variables.truncate(checkpoint.variables);
        self.needs.truncate(checkpoint.needs);
        self.effects.truncate(checkpoint.effects);
        self.order.undo(checkpoint.order);
        self.slots.truncate(checkpoint.slots);
        self.target_nodes.truncate(checkpoint.target_nodes);
        self.added.truncate(checkpoint.added);
        self.contingencies.truncate(checkpoint.contingencies);
        self.rivals.truncate(checkpoint.rivals);
    }
}
