//! The flaws of a partial plan: all that is left to decide.

use crate::model::domain::{ActionId, Owner};
use crate::planners::generate::plan::{
    Arg, DecisionLevel, EffectId, NeedId, NodeId, OpenCondition, VariableId,
};
use crate::planners::scenario::course::Demand;

/// Something that keeps a partial plan from being complete. One decision resolves one flaw.
#[derive(Clone, Copy, Debug)]
pub enum PlanFlaw {
    /// The target at this position in the request has no path from the template yet.
    Target(usize),
    /// A task on a target's path has yet to get the method that the path gives it. This is a decision
    /// of its own so that a conflict can tell how much of the path is to blame.
    PathStep {
        target: usize,
        /// Its position on the path.
        step: usize,
        node: NodeId,
        /// The decision that chose the path.
        path_level: DecisionLevel,
    },
    /// A task has no method.
    Method(NodeId),
    /// The role of the agent who does this step is unbound.
    Actor(VariableId, NodeId, ActionId),
    /// A need has no producer, or a hazard has nothing to end it.
    OpenCondition { condition: OpenCondition, waited: Option<Waited> },
    /// A role is unbound, and no need will bind it.
    Variable(VariableId),
    /// An effect ends what a need is linked to, so it must come before that link or after it.
    Threat { need: NeedId, ender: EffectId },
    /// None of the players who may do this step is sure to have joined by then.
    Join(NodeId),
    /// Some path does not meet this demand of the clock.
    Delay(Demand),
    /// A contingency has no branch.
    Contingency(Contingency),
}

/// The decision to pass over all that could serve an open condition, and wait for a later effect.
#[derive(Clone, Copy, Debug)]
pub struct Waited {
    /// The first effect that was not there yet.
    pub since: EffectId,
    pub level: DecisionLevel,
}

/// A contingency of something in the plan.
#[derive(Clone, Copy, Debug)]
pub struct Contingency {
    /// The node that has it, or else the step that starts the service of the dormant offer that has it.
    pub source: NodeId,
    pub owner: Owner,
    /// The object whose dormant offer has it.
    pub holder: Option<Arg>,
    pub position: usize,
}
