//! Who may do each step of a scenario.

use super::{Before, Path};
use crate::model::domain::team::{Seat, seats_for};
use crate::model::domain::{Model, Owner};
use crate::planners::scenario::ground::ResolvedScenario;

/// The seats of a scenario's template, with the scenario's branches listed among its own nodes.
pub struct Roster<'r> {
    pub(super) model: &'r Model,
    pub(super) resolved: &'r ResolvedScenario,
    pub(super) before: Before<'r>,
    pub(super) paths: &'r [Path],
    pub seats: Vec<Seat>,
}

impl<'r> Roster<'r> {
    pub fn new(
        model: &'r Model,
        resolved: &'r ResolvedScenario,
        before: Before<'r>,
        paths: &'r [Path],
    ) -> Roster<'r> {
        let seats = match resolved.nodes[resolved.root()].owner {
            Owner::Method(template) => model.team.seats(template),
            _ => Vec::new(),
        };
        Roster { model, resolved, before, paths, seats }
    }

    /// The steps that players do.
    pub fn steps(&self) -> impl Iterator<Item = usize> {
        let is_trainees = |&step: &usize| matches!(self.resolved.nodes[step].owner, Owner::Action(it) if self.model.actions[it].by.is_trainee());
        (self.resolved.first_step()..self.resolved.nodes.len()).filter(is_trainees)
    }

    /// The seats that `by` allows a step to.
    pub fn named(&self, step: usize) -> Vec<usize> {
        let calls = self.resolved.ancestry(step).filter_map(|node| self.resolved.call_site(node));
        let notes = calls.filter_map(|call| self.model.script.notes(call));
        seats_for(&self.seats, notes.map(|notes| &notes.by[..]))
    }

    /// Those of them who are sure to have joined by then. What follows a trigger may come at any time, so
    /// it goes to one who joins late only if nobody else may do it.
    pub fn able(&self, step: usize) -> Vec<usize> {
        let mut seats = self.named(step);
        let is_there = |&seat: &usize| self.path_without(seat, step).is_none();
        let follows_trigger = self.resolved.ancestry(step).last() != Some(self.resolved.root());
        if !follows_trigger || seats.iter().any(is_there) {
            seats.retain(is_there);
        }
        seats
    }

    /// A path on which a step may come before a seat has joined.
    pub fn path_without(&self, seat: usize, step: usize) -> Option<&Path> {
        self.seats[seat].member.joins_after?;
        let earlier = Vec::from_iter(self.joinings(seat).filter(|&it| (self.before)(it, step)));
        self.paths.iter().find(|path| path.has(step) && earlier.iter().all(|&it| !path.has(it)))
    }

    /// The steps after which a seat has joined.
    pub fn joinings(&self, seat: usize) -> impl Iterator<Item = usize> {
        let action = self.seats[seat].member.joins_after.map(Owner::Action);
        (0..self.resolved.nodes.len())
            .filter(move |&it| Some(self.resolved.nodes[it].owner) == action)
    }
}
