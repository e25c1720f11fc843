//! The depth-first search for a way to complete a hypothesis.

use rustc_hash::FxHashSet;

use super::bounds::Bounds;
use super::completion::{Completion, Refinement};
use super::hypothesis::{Hypothesis, NodeStatus, Timing};
use super::instance::Facts;
use super::route::{self, Choice, Freedom, Leg};
use super::space::SearchSpace;
use super::trajectory::Trajectory;
use crate::model::domain::Callee;

/// How many refinements one search may try, beyond one for each node of the reference plan.
const BUDGET: usize = 30_000;

/// What a search may add to a hypothesis.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    WithSteps,
    /// It only decomposes tasks and closes steps, so it succeeds if nothing is left to do.
    WithoutSteps,
}

pub enum Outcome {
    /// A completion of the hypothesis at this position.
    Found {
        hypothesis: usize,
        completion: Completion,
        legs: Vec<Leg>,
    },
    Impossible,
    GaveUp,
}

/// A state on the search's path, with its refinements.
struct Frame {
    completion: Completion,
    refinements: Vec<Refinement>,
    /// How many of them have been tried.
    tried: usize,
    freedom: Freedom,
}

/// Completes the first of the hypotheses that can be completed. It adds to `work` the size of each
/// state that it visits.
pub fn complete(
    space: &SearchSpace,
    hypotheses: &[Hypothesis],
    trajectory: &Trajectory,
    pending_events: &[usize],
    scope: Scope,
    work: &mut u64,
) -> Outcome {
    for bounds in [Bounds::narrow(), Bounds::wide()] {
        let starts =
            hypotheses.iter().map(|start| Completion::start(start, trajectory, pending_events));
        match depth_first(space, starts, scope, &bounds, work) {
            Outcome::Impossible if bounds.is_reached() => {}
            outcome => return outcome,
        }
    }
    Outcome::GaveUp
}

/// Searches from each start in turn. Once the budget is spent, it still notices a start that is
/// complete already.
fn depth_first(
    space: &SearchSpace,
    starts: impl Iterator<Item = Completion>,
    scope: Scope,
    bounds: &Bounds,
    work: &mut u64,
) -> Outcome {
    let mut seen = FxHashSet::default();
    let mut budget = BUDGET + space.reference.nodes.len();
    for (position, start) in starts.enumerate() {
        let now = start.trajectory.now();
        let mut stack: Vec<Frame> = Vec::new();
        let mut next = Some(start);
        loop {
            if let Some(completion) = next.take() {
                let hypothesis = &completion.hypothesis;
                let timings = hypothesis.timings(&space.instance);
                *work += timings.len() as u64;
                if is_complete(space, hypothesis, &timings) {
                    let legs = legs(stack, hypothesis, bounds);
                    return Outcome::Found { hypothesis: position, completion, legs };
                }
                let key = space.key(hypothesis, &timings, now);
                let visit =
                    (key, Facts::clone(completion.facts()), completion.pending_events.clone());
                if budget > 0 && seen.insert(visit) {
                    let mut refinements = space.refinements(&completion, &timings, bounds);
                    if scope == Scope::WithoutSteps {
                        refinements
                            .retain(|refinement| needs_no_step(space, hypothesis, refinement));
                    }
                    let freedom = Freedom::of(space, hypothesis, &timings, &refinements);
                    stack.push(Frame { completion, refinements, tried: 0, freedom });
                }
            }
            if budget == 0 {
                break;
            }
            let Some(frame) = stack.last_mut() else { break };
            if let Some(refinement) = frame.refinements.get(frame.tried) {
                frame.tried += 1;
                next =
                    frame.completion.clone().refined(&space.instance, &space.reference, refinement);
                budget -= 1;
            } else {
                stack.pop();
            }
        }
    }
    if budget == 0 { Outcome::GaveUp } else { Outcome::Impossible }
}

/// The legs of the path that has led to a completed hypothesis.
fn legs(path: Vec<Frame>, completed: &Hypothesis, bounds: &Bounds) -> Vec<Leg> {
    if !bounds.are_repeatable() {
        return Vec::new();
    }
    let choice = |mut frame: Frame| Choice {
        refinement: frame.refinements.swap_remove(frame.tried - 1),
        is_first: frame.tried == 1,
        freedom: frame.freedom,
    };
    let choices = Vec::from_iter(path.into_iter().map(choice));
    route::legs(&choices, completed, !bounds.is_reached())
}

/// Whether it is plain without a search that a hypothesis cannot be completed without steps.
pub fn needs_a_step(space: &SearchSpace, hypothesis: &Hypothesis) -> bool {
    hypothesis.timings(&space.instance).iter().any(|timing| {
        let node = &hypothesis.nodes[timing.node];
        let takes_a_step = match node.callee {
            // Only a disturbance can make a step redundant.
            Some(Callee::Action(_)) => space.disturbances.is_empty(),
            Some(Callee::Task(task)) => !space.is_nullable[task],
            None => false,
        };
        takes_a_step && node.status == NodeStatus::Open && !node.is_inject
    })
}

fn is_complete(space: &SearchSpace, hypothesis: &Hypothesis, timings: &[Timing]) -> bool {
    let is_closed = |timing: &Timing| {
        let node = &hypothesis.nodes[timing.node];
        node.is_inject || !matches!(node.status, NodeStatus::Open | NodeStatus::Skipped)
    };
    timings.iter().all(is_closed) && !space.targets_met(hypothesis, timings).contains(&false)
}

fn needs_no_step(space: &SearchSpace, hypothesis: &Hypothesis, refinement: &Refinement) -> bool {
    match refinement {
        Refinement::Expand { node, .. } => match hypothesis.nodes[*node].callee {
            Some(Callee::Task(task)) => space.is_nullable[task],
            _ => true,
        },
        Refinement::Perform(_) => false,
        Refinement::Close { .. } => true,
    }
}
