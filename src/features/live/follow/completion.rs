//! A hypothesis that a search extends into the future, and the ways to extend it.

use super::hypothesis::{Hypothesis, NodeStatus};
use super::instance::{Facts, Instance};
use super::reference::ReferencePlan;
use super::trajectory::Trajectory;
use crate::planners::scenario::ground::GroundNode;

/// A hypothesis, with steps that have not happened yet. It is a node of the search, and its result.
#[derive(Clone)]
pub struct Completion {
    pub hypothesis: Hypothesis,
    /// The facts at each moment, past and planned.
    pub trajectory: Trajectory,
    pub pending_events: Vec<usize>,
    /// One for each moment that is still to come.
    pub planned_steps: Vec<PlannedStep>,
    /// How many nodes the hypothesis had when the search began.
    pub start_size: usize,
}

#[derive(Clone)]
pub struct PlannedStep {
    pub reading: GroundNode,
    /// `None` for what stands outside the network.
    pub node: Option<usize>,
    /// Its node in the reference plan.
    pub counterpart: Option<usize>,
    /// Whether an agent, a colleague or an absent player does it.
    pub is_automatic: bool,
    /// Whether it comes by the clock, so that the plan waits for it.
    pub is_inject: bool,
}

/// One move of the search.
#[derive(Clone)]
pub enum Refinement {
    /// Decomposes a task by a method whose needs held at this moment.
    Expand {
        node: usize,
        method: GroundNode,
        moment: usize,
    },
    Perform(PlannedStep),
    /// Ends a step without doing it.
    Close {
        node: usize,
        status: NodeStatus,
    },
}

impl Completion {
    pub fn start(
        hypothesis: &Hypothesis,
        trajectory: &Trajectory,
        pending_events: &[usize],
    ) -> Completion {
        Completion {
            hypothesis: hypothesis.clone(),
            trajectory: trajectory.clone(),
            pending_events: pending_events.to_vec(),
            planned_steps: Vec::new(),
            start_size: hypothesis.nodes.len(),
        }
    }

    pub fn facts(&self) -> &Facts {
        self.trajectory.facts()
    }

    /// Returns `None` if the refinement disagrees with the bindings so far.
    pub fn refined(
        mut self,
        instance: &Instance,
        reference: &ReferencePlan,
        refinement: &Refinement,
    ) -> Option<Completion> {
        let now = self.trajectory.now();
        self.hypothesis = refinement.apply(instance, reference, self.hypothesis, now)?;
        if let Refinement::Perform(step) = refinement {
            let effects = instance.semantics().effects(&step.reading);
            self.trajectory = self.trajectory.then(instance.after(self.facts(), &effects));
            self.pending_events.retain(|&event| Some(event) != step.counterpart);
            self.planned_steps.push(step.clone());
        }
        Some(self)
    }
}

impl Refinement {
    /// Refines a hypothesis at the moment `now`. Returns `None` if that disagrees with its bindings.
    pub fn apply(
        &self,
        instance: &Instance,
        reference: &ReferencePlan,
        hypothesis: Hypothesis,
        now: usize,
    ) -> Option<Hypothesis> {
        match self {
            Refinement::Expand { node, method, moment } => {
                hypothesis.expand(instance, reference, *node, method, *moment)
            }
            Refinement::Close { node, status } => Some(hypothesis.close(*node, *status, now)),
            Refinement::Perform(PlannedStep { node: Some(node), reading, .. }) => {
                hypothesis.perform(*node, reading, now + 1)
            }
            Refinement::Perform(_) => Some(hypothesis),
        }
    }
}
