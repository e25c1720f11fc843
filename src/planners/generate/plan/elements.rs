//! What a partial plan is made of: nodes, instances, variables, needs and effects.

use smallvec::SmallVec;

use super::bit_set::BitSet;
use crate::model::domain::{CondId, KindId, Owner, TaskId, ids};
use crate::planners::generate::resolved_request::Wanted;

/// A decision, named by its depth in the search. What the request itself gives has level 0.
pub type DecisionLevel = usize;
/// The decision levels that together are to blame for a failure.
pub type ConflictSet = BitSet;

ids! {
    NodeId,
    /// One instance of an object, such as the second towel.
    InstanceId,
    /// A role that nothing filled when its node was made.
    VariableId,
    NeedId,
    EffectId,
}

/// What stands for a role in a node, a need or an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arg {
    Variable(VariableId),
    Instance(InstanceId),
    /// A value. In a constraint it may also be a kind.
    Value(KindId),
    /// The wildcard `_`, which matches everything.
    Any,
}

/// So many arguments stay off the heap.
pub const INLINE_ARGS: usize = 3;

pub type Args = SmallVec<[Arg; INLINE_ARGS]>;

/// Whether two lists of arguments are the same. It is `Maybe` if that depends on unbound variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    No,
    Maybe,
    Yes,
}

/// A task, a step or an offer in the plan, or the initial state.
#[derive(Clone, Debug)]
pub struct Node {
    /// Its action, method or offer. The initial state has none, nor has a task before its method is
    /// chosen.
    pub owner: Option<Owner>,
    pub task: Option<TaskId>,
    pub origin: Origin,
    /// The root of its branch. The drill and its scene are in none.
    pub branch: Option<NodeId>,
    /// The same, but an option counts as a part of what has its decision.
    pub contingency: Option<NodeId>,
    /// The nearest option that it is in, or is.
    pub option: Option<NodeId>,
    pub level: DecisionLevel,
    pub wanted: Wanted,
    /// Where the arguments of its call start in the plan's slots.
    pub args: usize,
    /// This means nothing until the node has an owner.
    pub expansion: Expansion,
}

/// Where to find what a node got from its action, method or offer. Its roles, its needs and its
/// children each lie side by side in the tables of the plan.
#[derive(Clone, Copy, Debug)]
pub struct Expansion {
    pub level: DecisionLevel,
    /// Where its roles start in the plan's slots.
    pub roles: usize,
    pub first_need: NeedId,
    pub first_child: NodeId,
}

/// Why a node is in the plan.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// It is the initial state or the root task.
    Top,
    /// It is a step of a method or of a story.
    Call { caller: NodeId, position: usize },
    /// It is an offer or an added step, brought in for this condition.
    Serves(OpenCondition),
    /// It is the root of the branch for a trigger or a missed step.
    Contingency,
    /// It is another option of the decision at this node, and the root of a branch.
    Rival(NodeId),
}

/// Something that a need still asks of the plan. A positive need asks for a causal link. A negative
/// need asks that each hazard be ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCondition {
    pub need: NeedId,
    /// For a negative need, the effect that would break it.
    pub hazard: Option<EffectId>,
}

/// An object that is placed in the scene.
#[derive(Clone, Copy, Debug)]
pub struct Instance {
    pub kind: KindId,
}

/// A role whose filler is chosen later than its node.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    pub owner: Owner,
    pub role: usize,
    pub level: DecisionLevel,
    /// What fills it, and the decision that chose that.
    pub bound: Option<(Arg, DecisionLevel)>,
}

/// A need as the domain declares it: its body, and its position among the needs there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeclaredNeed {
    pub owner: Owner,
    pub position: usize,
}

/// A precondition of a node.
#[derive(Clone, Debug)]
pub struct Need {
    pub node: NodeId,
    /// Where the domain states it.
    pub declared: DeclaredNeed,
    pub cond: CondId,
    pub positive: bool,
    pub args: Args,
    pub level: DecisionLevel,
    pub progress: Progress,
    /// The need that it repeats, and the option in which what met that one does not happen.
    pub again: Option<(NeedId, NodeId)>,
}

/// How far the search has come with a need.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// The search has not looked at it yet.
    Open,
    /// It is negative, and every effect that may break it is watched.
    Watched,
    /// This decision left it to an effect that has yet to come.
    Waiting(DecisionLevel),
    /// It has a causal link from `producer`, made at `level`. If it waited first, `answered` is the
    /// level of that wait, and otherwise it equals `level`.
    Linked { answered: DecisionLevel, producer: EffectId, level: DecisionLevel },
}

/// A condition that a step or offer starts or ends, or that holds in the initial state.
#[derive(Clone, Debug)]
pub struct Effect {
    pub node: NodeId,
    pub cond: CondId,
    pub positive: bool,
    pub args: Args,
    pub level: DecisionLevel,
}

impl Match {
    /// Compares two resolved arguments.
    #[inline]
    pub fn of(this: Arg, that: Arg) -> Match {
        match (this, that) {
            (Arg::Any, _) | (_, Arg::Any) => Match::Yes,
            _ if this == that => Match::Yes,
            (Arg::Variable(_), _) | (_, Arg::Variable(_)) => Match::Maybe,
            _ => Match::No,
        }
    }
}
