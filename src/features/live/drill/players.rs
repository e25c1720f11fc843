//! Whose move it is, who may make it, and who has joined.

use std::sync::Arc;

use super::Drill;
use crate::features::live::follow::PlannedStep;
use crate::features::live::{Cue, CueSort, Move, Verdict};
use crate::model::domain::Owner;
use crate::model::domain::phrases::Phrase;
use crate::planners::scenario::ground::GroundNode;

impl Drill {
    pub(super) fn has_joined(&self, seat: usize) -> bool {
        let awaited = self.state.instance.seating.seats[seat].member.joins_after;
        awaited.is_none_or(|action| self.state.history.first_times.contains_key(&action))
    }

    /// The seats that a name stands for, of those that people play.
    pub(super) fn present_as(&self, player: &str) -> Result<Vec<usize>, String> {
        let seating = &self.state.instance.seating;
        let mut seats = seating.named(player)?;
        seats.retain(|&seat| seating.is_present[seat]);
        if seats.is_empty() {
            return Err(format!("{player} is absent, so their steps are done for them"));
        }
        Ok(seats)
    }

    /// The seat whose move an action is. It is `None` if the move names nobody, and several people play.
    /// A move by one who has not joined, or whose step it is not, is refused.
    pub(super) fn admit(
        &mut self,
        player: Option<&str>,
        action: &GroundNode,
        verdict: &mut Option<Verdict>,
    ) -> Result<Option<usize>, String> {
        let instance = Arc::clone(&self.state.instance);
        let seating = &instance.seating;
        let mut seats = match player {
            Some(player) => self.present_as(player)?,
            None if seating.present().count() == 1 => seating.present().collect(),
            None => return Ok(None),
        };
        let first = seats[0];
        self.acting = Some(first);
        let language = self.state.narrator.language();
        if player.is_some() && !self.has_joined(first) {
            let who = language.capitalised(&seating.labels[first]);
            self.turn_down(action, Phrase::NotJoined, &[("who", &who)], verdict);
            let awaited = seating.seats[first].member.joins_after;
            let awaited = awaited.map_or("", |it| &instance.model.actions[it].name.text);
            return Err(format!("{} joins after {awaited}", seating.id(first)));
        }
        let allowed = self.state.follower.seats_that_may(action);
        seats.retain(|seat| allowed.is_empty() || allowed.contains(seat));
        if seats.is_empty() {
            let labels = Vec::from_iter(allowed.iter().map(|&seat| &seating.labels[seat]));
            let who = language.listing(Phrase::Or, &labels);
            self.turn_down(action, Phrase::NotYours, &[("who", &who)], verdict);
            let ids = Vec::from_iter(allowed.iter().map(|&seat| seating.id(seat))).join(" or ");
            return Err(format!("that is for {ids} to do, and not for {}", seating.id(first)));
        }
        let is_it =
            |it: &&_| matches!(it, PlannedStep { reading, .. } if reading.owner == action.owner);
        let planned = self.state.follower.planned_steps().iter().find(is_it);
        let own = planned.and_then(|step| self.state.follower.obligation_of(step)?.seat);
        Ok(own.filter(|seat| seats.contains(seat)).or(Some(seats[0])))
    }

    /// Makes a move as a seat, and credits the steps that it completes to that seat, or else to their own.
    pub(super) fn acting_as<T>(
        &mut self,
        seat: Option<usize>,
        act: impl FnOnce(&mut Drill) -> T,
    ) -> T {
        self.acting = seat;
        self.state.follower.set_actor(seat);
        let outcome = act(self);
        self.state.follower.set_actor(None);
        outcome
    }

    /// Notes who has done the step that has just been done.
    pub(super) fn credit_step(&mut self) {
        self.state.follower.set_actor(None);
        if self.state.instance.seating.is_empty() {
            return;
        }
        let done =
            self.state.follower.obligations().iter().filter(|it| it.is_trainees && it.is_done);
        for step in done {
            if let Some(seat) = self.acting.or(step.seat)
                && !self.state.history.done_by.contains_key(&step.id)
            {
                self.state.history.done_by.insert(step.id, seat);
                self.acting = Some(seat);
            }
        }
    }

    /// Gives a cue for each player who has joined since it last looked.
    pub(super) fn welcome(&mut self) {
        let instance = Arc::clone(&self.state.instance);
        for (seat, label) in instance.seating.labels.iter().enumerate() {
            let is_late = instance.seating.seats[seat].member.joins_after.is_some();
            if is_late && self.has_joined(seat) && self.state.history.welcomed.insert(seat) {
                let narrator = &self.state.narrator;
                let who = narrator.language().capitalised(label);
                self.state.cues.push(Cue {
                    sort: CueSort::Joined,
                    time: self.state.now(),
                    by: Some(instance.seating.id(seat)),
                    tell: Some(narrator.speaker.state(Phrase::HasJoined, &[("who", &who)])),
                    ..Cue::default()
                });
            }
        }
    }

    /// Whether an action brings in a player without whom some step cannot be done.
    pub(super) fn brings_in_a_player(&self, action: &GroundNode) -> bool {
        let follower = &self.state.follower;
        let seats = &self.state.instance.seating.seats;
        let waits_for_it =
            |seat: &usize| seats[*seat].member.joins_after.map(Owner::Action) == Some(action.owner);
        let mut steps = follower.obligations().iter().filter(|it| it.is_trainees && it.is_pending);
        !seats.is_empty()
            && steps.any(|step| {
                let allowed = follower.seats_for(step.node);
                allowed.iter().any(waits_for_it)
                    && allowed.iter().all(|&seat| !self.has_joined(seat))
            })
    }

    /// The seat that should do a planned step now: its own, or else another who may and has joined.
    pub(super) fn seat_to_hint(&self, step: &PlannedStep) -> Option<usize> {
        let seating = &self.state.instance.seating;
        let follower = &self.state.follower;
        let own = follower.obligation_of(step).and_then(|it| it.seat);
        let allowed =
            step.node.map_or_else(|| seating.present().collect(), |it| follower.seats_for(it));
        own.into_iter()
            .chain(allowed)
            .find(|&seat| seating.is_present[seat] && self.has_joined(seat))
    }

    /// The move that brings in a player for a step that nobody who has joined may do.
    pub(super) fn move_to_bring_in(&self, step: &PlannedStep) -> Option<Move> {
        let instance = &self.state.instance;
        let follower = &self.state.follower;
        follower.seats_for(step.node?).into_iter().find_map(|seat| {
            let action = instance.seating.seats[seat].member.joins_after?;
            let given = instance.reading(Owner::Action(action), []);
            let action =
                self.state.possible(&given).filter(|it| self.state.actor(it).is_trainee())?;
            let allowed = follower.seats_that_may(&action);
            let may = |seat: &usize| {
                self.has_joined(*seat) && (allowed.is_empty() || allowed.contains(seat))
            };
            let seat = instance
                .seating
                .present()
                .find(may)
                .filter(|_| !follower.awaits_decision(&action))?;
            Some(self.as_move(&action, Some(seat)))
        })
    }

    /// The move that does a step.
    pub(super) fn as_move(&self, step: &GroundNode, seat: Option<usize>) -> Move {
        let instance = &self.state.instance;
        let player = seat.map(|seat| instance.seating.id(seat));
        match instance.model.option_chosen_by(step.owner) {
            Some(option) => {
                Move::Choose { option: instance.model.methods[option].name.to_string(), player }
            }
            None => {
                let action = instance.model.owner_name(step.owner).to_string();
                Move::Do { action, with: self.state.roles(step), player }
            }
        }
    }
}
