//! The numbers in play: the time that an action takes, what it changes and shows, and triggers.

use std::sync::Arc;

use super::Drill;
use crate::features::live::moves::SHORT_WAIT;
use crate::features::live::{Finding, clock};
use crate::planners::scenario::course::Fired;
use crate::planners::scenario::ground::GroundNode;

/// How many seconds of a long wait the numbers may have to take one by one.
const SECONDS_ONE_BY_ONE: u64 = 100_000;

impl Drill {
    /// Lets an action that has begun take its time, and then have its changes. Returns what it shows.
    pub(super) fn see_through(&mut self, action: &GroundNode) -> Vec<Finding> {
        if self.state.simulation.is_none() {
            self.state.note_time_of(action);
            return Vec::new();
        }
        let takes = self.state.instance.model.numbers.of(action.owner).takes;
        if takes > 0.0 && !self.has_own_clock {
            self.state.busy_until = Some(clock::add_seconds(self.state.now(), takes));
            self.spend(takes);
            self.state.busy_until = None;
        }
        self.state.note_time_of(action);
        self.state.end_action(action);
        self.state.findings(action)
    }

    /// Fires the triggers whose conditions hold now, and lets the plan follow the numbers.
    pub(super) fn settle_course(&mut self) {
        let instance = Arc::clone(&self.state.instance);
        while self.result.is_none()
            && let Some(simulation) = &mut self.state.simulation
        {
            let follower = &mut self.state.follower;
            if self.state.busy_until.is_none() {
                follower.take_numbers(simulation);
                let under_way = follower.obligations().iter().filter(|it| it.is_under_way());
                simulation.set_methods(&instance.model, under_way.map(|it| &it.reading));
            }
            match simulation.advance(instance.semantics(), simulation.now()) {
                Some(fired) => self.set_off(&fired),
                None => break,
            }
        }
    }

    /// Runs the numbers towards a time. Returns the time that they have reached, with the trigger that has
    /// stopped them there if one has. Fails if a long stretch is too much work.
    pub(super) fn run_numbers(
        &mut self,
        end: f64,
        may_refuse: bool,
    ) -> Result<(f64, Option<Fired>), String> {
        let semantics = self.state.instance.semantics();
        let Some(simulation) = self.state.simulation.as_mut().filter(|_| self.result.is_none())
        else {
            return Ok((end, None));
        };
        let most_work = if may_refuse { simulation.work() + SECONDS_ONE_BY_ONE } else { u64::MAX };
        let fired = simulation.advance_until(semantics, end, most_work);
        if fired.is_none() && simulation.now() < end {
            return Err(format!(
                "the numbers change too often for so long a wait, so no time has passed; send shorter \
                 waits: one of up to {SHORT_WAIT} is always accepted"
            ));
        }
        Ok((simulation.now(), fired))
    }

    /// Lets a trigger's agent act, and makes its task due.
    pub(super) fn set_off(&mut self, fired: &Fired) {
        let model = Arc::clone(&self.state.instance.model);
        if let Some(given) = fired.action(&model) {
            let action = self.state.possible(&given).unwrap_or(given);
            let cue = self.state.perform(&action);
            self.deliver(cue, fired.trigger(&model).inject.as_ref());
        }
        if let Some(call) = &fired.trigger(&model).then {
            self.state.follower.interrupt(call.callee, &fired.args(call));
        }
    }

    /// The time at which the comparisons of the plan's next step will hold, if they do not yet. If that step is
    /// an inject, it is the time of the next inject.
    pub(super) fn next_step_waits_until(&self) -> Option<f64> {
        let step = self.state.follower.planned_steps().first().filter(|_| self.result.is_none())?;
        if step.is_inject {
            return self.next_inject();
        }
        let simulation = self.state.simulation.as_ref()?;
        let time =
            simulation.time_until_possible(self.state.instance.semantics(), &step.reading)?;
        (time > self.state.now()).then_some(time)
    }

    /// The first comparison of an action that does not hold now, as the reason to refuse it.
    pub(super) fn unmet_comparison(&self, action: &GroundNode) -> Option<String> {
        let semantics = self.state.instance.semantics();
        let simulation = self.state.simulation.as_ref()?;
        let mut comparisons = semantics.model.numbers.of(action.owner).comparisons.iter();
        let unmet = comparisons.find(|it| !simulation.holds(semantics, it, &action.roles))?;
        Some(self.refusal_for_comparison(action, unmet))
    }
}
