//! Lets each inject come at its time, and addresses its cue.

use std::sync::Arc;

use super::Drill;
use super::consequences::call_notes;
use crate::features::live::follow::Obligation;
use crate::features::live::{Cue, clock};
use crate::model::domain::team::Inject;

/// An inject whose clock is running.
struct Coming {
    time: f64,
    /// Its step. If it has a `when`, this is the task that has it.
    obligation: Obligation,
    /// If it has a `when`, its position among the triggers of that task's method.
    trigger: Option<usize>,
}

impl Drill {
    /// The earliest first.
    fn coming(&self) -> Vec<Coming> {
        let model = &self.state.instance.model;
        let mut coming = Vec::new();
        if !model.team.has_clock || self.result.is_some() {
            return coming;
        }
        for obligation in self.state.follower.obligations() {
            let mut add = |since: Option<usize>, inject: &Inject, trigger| {
                let Some(since) = since else { return };
                let time = clock::add_seconds(self.state.time_of(since), inject.at);
                coming.push(Coming { time, obligation: obligation.clone(), trigger });
            };
            if let Some(inject) = call_notes(model, obligation).and_then(|it| it.inject.as_ref())
                && obligation.is_pending
            {
                add(obligation.due, inject, None);
            }
            let owner = obligation.reading.owner;
            let since =
                if model.decision_of(owner).is_some() { obligation.chosen } else { obligation.due };
            for (position, trigger) in model.numbers.of(owner).triggers.iter().enumerate() {
                if let Some(inject) = &trigger.inject
                    && !self.state.history.looked_at.contains(&(obligation.id, position))
                {
                    add(since, inject, Some(position));
                }
            }
        }
        coming.sort_by(|first, second| first.time.total_cmp(&second.time));
        coming
    }

    /// When the next inject is due, after now.
    pub(super) fn next_inject(&self) -> Option<f64> {
        self.coming().into_iter().map(|it| it.time).find(|&time| time > self.state.now())
    }

    /// Lets the first inject come whose time it is, and says whether there was one. An inject whose needs
    /// do not hold comes as soon as they do.
    pub(super) fn release_inject(&mut self) -> bool {
        let instance = Arc::clone(&self.state.instance);
        let now = self.state.now();
        for Coming { obligation, trigger, .. } in
            self.coming().into_iter().take_while(|it| it.time <= now)
        {
            self.state.move_on_to(now);
            if let Some(position) = trigger {
                self.state.history.looked_at.insert((obligation.id, position));
                let numbers = self.state.simulation.as_ref();
                let fired = numbers
                    .and_then(|it| it.look_at(instance.semantics(), &obligation.reading, position));
                if let Some(fired) = fired {
                    self.set_off(&fired);
                }
                return true;
            }
            if let Some(action) = self.state.follower.take_inject(&obligation) {
                self.state.end_action(&action);
                let cue = self.state.show(&action);
                self.deliver(
                    cue,
                    call_notes(&instance.model, &obligation).and_then(|it| it.inject.as_ref()),
                );
                return true;
            }
        }
        false
    }

    /// Sends a cue to those whom an inject is for. If they are all absent, nobody learns of it.
    pub(super) fn deliver(&mut self, mut cue: Cue, inject: Option<&Inject>) {
        let seating = &self.state.instance.seating;
        if let Some(inject) = inject {
            let is_told = |&seat: &usize| inject.to.contains(&seating.seats[seat].member.player);
            cue.to = seating.present().filter(is_told).map(|seat| seating.id(seat)).collect();
            cue.channel = inject.channel.as_ref().map(ToString::to_string);
            if cue.to.is_empty() && !inject.to.is_empty() && !seating.is_empty() {
                return;
            }
        }
        self.state.cues.push(cue);
    }
}
