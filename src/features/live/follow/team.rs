//! Following a team: who may do a step, the choice of an option, and injects that come by the clock.

use std::sync::Arc;

use super::Follower;
use super::bounds::{Bounds, Undecided};
use super::completion::{Completion, PlannedStep};
use super::hypothesis::{Hypothesis, NodeStatus, Timing};
use super::judgement::Judgement;
use super::next_steps::each_next_step;
use super::obligation::Obligation;
use super::space::SearchSpace;
use crate::model::domain::{Callee, MethodId, Owner};
use crate::planners::scenario::ground::GroundNode;

impl Follower {
    /// Says whose move is being judged. With `None`, it counts as that of whoever may make it.
    pub fn set_actor(&mut self, seat: Option<usize>) {
        self.actor = seat;
    }

    /// Whether the player whose move it is may do a step.
    pub(super) fn may_do(&self, hypothesis: &Hypothesis, step: usize) -> bool {
        self.actor
            .is_none_or(|seat| hypothesis.seats_for(&self.space.instance, step).contains(&seat))
    }

    /// The seats that may do one of the plan's steps.
    pub fn seats_for(&self, step: usize) -> Vec<usize> {
        self.plan.completed().seats_for(&self.space.instance, step)
    }

    /// The seats that may do an action somewhere in the exercise. It is empty if the action has no place.
    pub fn seats_that_may(&self, action: &GroundNode) -> Vec<usize> {
        let planned = self.obligations().iter().filter(|it| it.reading.owner == action.owner);
        let mut seats = Vec::from_iter(planned.flat_map(|step| self.seats_for(step.node)));
        for hypothesis in &self.hypotheses {
            let visit = |hypothesis: &Hypothesis, step| {
                seats.extend(hypothesis.seats_for(&self.space.instance, step));
            };
            each_next_step(
                &self.space,
                hypothesis,
                &self.trajectory,
                action,
                &Bounds::narrow(),
                visit,
            );
        }
        seats.sort_unstable();
        seats.dedup();
        seats
    }

    /// The obligation of a planned step, unless that stands outside the task network.
    pub fn obligation_of(&self, step: &PlannedStep) -> Option<&Obligation> {
        self.obligations().iter().find(|obligation| Some(obligation.node) == step.node)
    }

    /// The decisions of the plan that are still to be made, but for those within the option of another.
    pub fn undecided(&self) -> impl Iterator<Item = &Obligation> {
        let model = &self.space.instance.model;
        let obligations = if model.team.options.is_empty() { &[] } else { self.obligations() };
        obligations.iter().filter(|it| {
            model.decision_of(it.reading.owner).is_some() && it.chosen.is_none() && !it.is_tentative
        })
    }

    /// Whether an action has a place only in some option that has not been chosen yet.
    pub fn awaits_decision(&self, action: &GroundNode) -> bool {
        let Owner::Action(id) = action.owner else { return false };
        let instance = &self.space.instance;
        let leads_to_it = |it: &Obligation| {
            it.callee.is_some_and(|task| instance.reaches(task, Callee::Action(id)))
        };
        let is_it =
            |it: &Obligation| it.reading.owner == action.owner && !it.is_done && !it.is_tentative;
        self.undecided().any(leads_to_it)
            && !self.obligations().iter().any(is_it)
            && !self.expects(action)
            && !self.is_anytime(action)
            && self.prohibitions().iter().all(|it| it.action.owner != action.owner)
    }

    /// Takes in the choice of an option. It is `None` if the exercise could not be completed after it, and
    /// then nothing has changed.
    pub fn choose(&mut self, option: MethodId) -> Result<Option<Judgement>, Undecided> {
        let instance = Arc::clone(&self.space.instance);
        let action =
            instance.reading(Owner::Action(instance.model.team.options[&option].action), []);
        let facts = self.facts().clone();
        let judgement = match self.expects(&action) {
            true => self.place(&action, &facts)?,
            false => self.choose_early(option, &action),
        };
        self.has_begun |= judgement.is_some();
        Ok(judgement)
    }

    /// Takes an option of a decision that is not due yet, which skips the steps before it.
    fn choose_early(&mut self, option: MethodId, action: &GroundNode) -> Option<Judgement> {
        let instance = Arc::clone(&self.space.instance);
        let task = instance.model.methods[option].task.map(Callee::Task);
        let decision = self.undecided().find(|it| it.callee == task)?.node;
        let moment = self.now() + 1;
        let completed = self.plan.completed();
        let skipping = completed.skipping_before(&instance, &self.hypotheses[0], decision, moment);
        let method = instance.reading(Owner::Method(option), skipping.args(decision));
        let choosing = skipping.nodes.len();
        let skipping =
            skipping.expand(&instance, &self.space.reference, decision, &method, self.now())?;
        let skipping = skipping.perform(choosing, action, moment)?;
        let skipped = self.skipped_in(&skipping);
        let facts = self.facts().clone();
        self.adopt(vec![skipping], &facts).then_some(Judgement::Early(skipped))
    }

    /// Lets an inject of the plan happen, and returns it. It is `None` while its needs do not hold.
    pub fn take_inject(&mut self, inject: &Obligation) -> Option<GroundNode> {
        let instance = &self.space.instance;
        let generated = inject.counterpart.map(|it| &self.space.reference.nodes[it]);
        let generated = generated.and_then(|it| it.merged(&inject.reading));
        let mut readings = generated.iter().chain([&inject.reading]);
        let action = readings.find_map(|it| instance.first_grounding(it, self.facts()))?;
        let done = NodeStatus::Done(self.now() + 1);
        let mut hypotheses = self.continuations(&action, &Bounds::wide());
        hypotheses
            .retain(|it| it.nodes.iter().any(|node| node.id == inject.id && node.status == done));
        if hypotheses.is_empty() {
            return None;
        }
        self.hypotheses = hypotheses;
        self.change(self.after(&action), false);
        Some(action)
    }
}

impl SearchSpace {
    /// The injects that a plan may wait for: of each method, the earliest that can come and that bears on
    /// any fact.
    pub(super) fn next_injects(
        &self,
        completion: &Completion,
        timings: &[Timing],
    ) -> Vec<(usize, GroundNode)> {
        let instance = &self.instance;
        let hypothesis = &completion.hypothesis;
        let mut found: Vec<(usize, GroundNode)> = Vec::new();
        for timing in timings.iter().filter(|timing| timing.due.is_some()) {
            let node = &hypothesis.nodes[timing.node];
            let (true, NodeStatus::Open, Some(Callee::Action(action))) =
                (node.is_inject, node.status, node.callee)
            else {
                continue;
            };
            let declared = &instance.model.actions[action];
            let caller = |node: usize| hypothesis.nodes[node].caller.map(|(caller, _)| caller);
            if (declared.effects.is_empty() && declared.body.needs.is_empty())
                || found.iter().any(|&(earlier, _)| caller(earlier) == caller(timing.node))
            {
                continue;
            }
            let given = instance.reading(Owner::Action(action), hypothesis.args(timing.node));
            let generated = node.counterpart.and_then(|it| self.reference.nodes[it].merged(&given));
            let mut readings = generated.iter().chain([&given]);
            let reading = readings.find_map(|it| instance.first_grounding(it, completion.facts()));
            found.extend(reading.map(|reading| (timing.node, reading)));
        }
        found
    }
}
