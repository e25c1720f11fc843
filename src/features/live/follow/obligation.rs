//! A task or step of a plan, as it stands at present.

use super::hypothesis::{Hypothesis, NodeStatus, Timing};
use super::instance::Instance;
use crate::model::domain::Callee;
use crate::planners::scenario::ground::GroundNode;

#[derive(Clone)]
pub struct Obligation {
    /// Its node in the current completion.
    pub node: usize,
    /// It is the same in every completion.
    pub id: u64,
    /// `None` for the template.
    pub callee: Option<Callee>,
    /// The step, or the task's method.
    pub reading: GroundNode,
    /// The method that calls it, and the position of that call.
    pub caller: Option<(GroundNode, usize)>,
    /// Its node in the reference plan.
    pub counterpart: Option<usize>,
    /// Whether it, or a task above it, must not be missed.
    pub is_critical: bool,
    /// Whether it is a step for the trainee to do.
    pub is_trainees: bool,
    pub is_done: bool,
    /// Whether it has not ended, or was skipped and is still expected.
    pub is_pending: bool,
    /// The moments at which it became due and ended, if they have come.
    /// One that was skipped has ended.
    pub due: Option<usize>,
    pub ended: Option<usize>,
}

/// When an obligation of a plan becomes due, ends and is done, in the past or the future.
#[derive(Clone, Copy)]
pub struct Moments {
    due: Option<usize>,
    ended: Option<usize>,
    done: Option<usize>,
}

impl Moments {
    pub fn all(self) -> impl Iterator<Item = usize> {
        [self.due, self.ended, self.done].into_iter().flatten()
    }
}

impl Obligation {
    /// Those of a completed hypothesis, as they stand at the moment `now`, and the moments of each.
    pub(super) fn all(
        instance: &Instance,
        hypothesis: &Hypothesis,
        now: usize,
    ) -> (Vec<Obligation>, Vec<Moments>) {
        let model = &instance.model;
        let mut obligations = Vec::new();
        let mut all_moments = Vec::new();
        for Timing { node: number, due, ended, .. } in hypothesis.timings(instance) {
            let Some(reading) = hypothesis.reading(instance, number) else { continue };
            let node = &hypothesis.nodes[number];
            let caller = node.caller.and_then(|(caller, position)| {
                Some((hypothesis.reading(instance, caller)?, position))
            });
            let is_trainees = matches!(node.callee, Some(Callee::Action(_)))
                && !hypothesis.is_automatic(model, number)
                && node.status != NodeStatus::Redundant;
            let done = if let NodeStatus::Done(moment) = node.status { Some(moment) } else { None };
            let moments = Moments { due, ended, done };
            let mut obligation = Obligation {
                node: number,
                id: node.id,
                callee: node.callee,
                reading,
                caller,
                counterpart: node.counterpart,
                is_critical: hypothesis.is_critical(model, number),
                is_trainees,
                is_done: false,
                is_pending: true,
                due: None,
                ended: None,
            };
            obligation.move_on_to(now, moments);
            obligations.push(obligation);
            all_moments.push(moments);
        }
        (obligations, all_moments)
    }

    /// Whether it is due and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.due.is_some() && self.ended.is_none()
    }

    /// Makes it stand as it does at the moment `now`.
    pub(super) fn move_on_to(&mut self, now: usize, moments: Moments) {
        self.due = moments.due.filter(|&due| due <= now);
        self.ended = moments.ended.filter(|&ended| ended <= now);
        self.is_done = moments.done.is_some_and(|done| done <= now);
        self.is_pending = self.ended.is_none() || moments.done.is_some_and(|done| done > now);
    }
}
