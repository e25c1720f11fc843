//! Which nodes of an abstraction come before which in every one of its drills.

use super::abstraction::Abstraction;
use super::individual::Individual;
use crate::model::domain::script::{Notes, Subject};
use crate::model::domain::team::Inject;
use crate::model::domain::{Method, Owner};
use crate::planners::generate::plan::{NodeId, Origin, PartialPlan};

impl Abstraction<'_> {
    pub fn must_precede(&self, first: Individual, second: Individual) -> bool {
        match (first, second) {
            (Individual::Node(first), Individual::Node(second)) => self.precedes(first, second),
            (Individual::Node(first), Individual::Below(task, _)) => {
                first == task || self.precedes(first, task)
            }
            // That a task precedes a node says nothing of the task's steps, unless a method orders them.
            (
                Individual::Below(task, owner),
                Individual::Node(second) | Individual::Below(second, _),
            ) => {
                !self.bounds.injected.contains(&owner) && self.is_ordered_by_a_method(task, second)
            }
            // A story precedes its offer, and every offer the root.
            (
                Individual::Outside(action),
                Individual::Node(second) | Individual::Below(second, _),
            ) => {
                !self.bounds.model.actions[action].free
                    && self.callers(second).last() == Some(PartialPlan::root())
            }
            _ => false,
        }
    }

    fn precedes(&self, first: NodeId, second: NodeId) -> bool {
        let is_task = matches!(self.plan.nodes[first].owner, Some(Owner::Method(_)));
        self.plan.order.before(first, second)
            && ((is_task && self.callers(second).any(|above| above == first))
                || (self.inject(first).is_none() && self.is_ordered_by_a_method(first, second))
                || self.has_given_path(first, second))
    }

    /// A node, then the node that calls it, and so on.
    pub fn callers(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| Some(self.call(node)?.0))
    }

    /// The node that calls one, and the position of that call.
    pub fn call(&self, node: NodeId) -> Option<(NodeId, usize)> {
        match self.plan.nodes[self.plan.decision_of(node)].origin {
            Origin::Call { caller, position } => Some((caller, position)),
            Origin::Top | Origin::Serves(_) | Origin::Contingency | Origin::Rival(_) => None,
        }
    }

    /// What the item that calls a node says.
    pub fn call_notes(&self, node: NodeId) -> Option<&Notes> {
        let (caller, position) = self.call(node)?;
        let Some(Owner::Method(method)) = self.plan.nodes[caller].owner else { return None };
        self.bounds.model.script.notes(Subject::Call(method, position))
    }

    /// When a step comes and whom it reaches, if it is an inject.
    pub fn inject(&self, node: NodeId) -> Option<&Inject> {
        if !self.bounds.model.team.has_clock {
            return None;
        }
        self.call_notes(node)?.inject.as_ref()
    }

    /// Whether the lowest method above both puts all of the one before all of the other. That leaves out
    /// injects, which may come after their task has ended.
    fn is_ordered_by_a_method(&self, first: NodeId, second: NodeId) -> bool {
        for (caller, earlier) in self.callers(first).filter_map(|node| self.call(node)) {
            let mut calls = self.callers(second).filter_map(|node| self.call(node));
            if let Some((_, later)) = calls.find(|&(other, _)| other == caller) {
                let Some(Owner::Method(method)) = self.plan.nodes[caller].owner else {
                    return false;
                };
                return is_ordered(&self.bounds.model.methods[method], earlier, later);
            }
        }
        false
    }

    /// Whether edges that given decisions made lead from one node to another.
    fn has_given_path(&self, first: NodeId, second: NodeId) -> bool {
        let edges = &self.plan.order.edges()[..self.decided_edges];
        let mut is_reached = self.plan.nodes.map(|_| false);
        let mut open = vec![first];
        while let Some(node) = open.pop() {
            for edge in edges.iter().filter(|edge| edge.first == node && self.is_given(edge.level))
            {
                if !is_reached[edge.second] && self.plan.order.at_or_before(edge.second, second) {
                    is_reached[edge.second] = true;
                    open.push(edge.second);
                }
            }
        }
        is_reached[second]
    }
}

/// Whether a method puts the call at one position before that at another.
fn is_ordered(method: &Method, earlier: usize, later: usize) -> bool {
    let mut is_reached = vec![false; method.calls.len()];
    let mut open = vec![earlier];
    while let Some(position) = open.pop() {
        for &(_, next) in method.order.iter().filter(|&&(from, _)| from == position) {
            if !std::mem::replace(&mut is_reached[next], true) {
                open.push(next);
            }
        }
    }
    is_reached[later]
}
