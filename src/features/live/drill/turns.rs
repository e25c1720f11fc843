//! What a front needs to lead people through a drill: who is there, whose turn it is, and how long to wait.

use serde::Serialize;

use super::Drill;
use crate::features::live::clock;

/// One of the players of a drill, as things stand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Player {
    /// What moves and cues call them.
    pub id: String,
    /// What people call them.
    pub label: String,
    /// What they alone are told beforehand.
    pub brief: Option<String>,
    /// Whether a person plays them. The engine plays the others.
    pub is_present: bool,
    /// False while they wait to be brought in.
    pub has_joined: bool,
}

impl Drill {
    pub fn players(&self) -> Vec<Player> {
        let seating = &self.state.instance.seating;
        let player = |seat: usize| {
            let id = seating.id(seat);
            let saved = self.record.team().find(|player| player.id == id.as_str());
            Player {
                label: seating.labels[seat].clone(),
                brief: saved.and_then(|player| player.brief.clone()),
                is_present: seating.is_present[seat],
                has_joined: self.has_joined(seat),
                id,
            }
        };
        (0..seating.seats.len()).map(player).collect()
    }

    pub fn players_named(&self, text: &str) -> Result<Vec<String>, String> {
        let seating = &self.state.instance.seating;
        Ok(seating.named(text)?.into_iter().map(|seat| seating.id(seat)).collect())
    }

    pub fn turn(&self) -> Option<String> {
        let next = self.state.follower.planned_steps().first().filter(|_| self.result.is_none())?;
        if next.is_automatic || next.is_inject || self.state.instance.seating.is_empty() {
            return None;
        }
        match self.seat_to_hint(next) {
            Some(seat) => Some(self.state.instance.seating.id(seat)),
            None => self.move_to_bring_in(next)?.player().map(str::to_owned),
        }
    }

    pub fn seconds_to_next_event(&self) -> Option<f64> {
        let now = self.state.now();
        let numbers = self.state.simulation.as_ref();
        let trigger =
            numbers.and_then(|it| it.time_of_next_trigger(self.state.instance.semantics()));
        let events =
            [self.next_inject(), self.next_step_waits_until(), self.director_deadline(), trigger];
        let deadlines = self.time_limits().into_iter().map(|limit| limit.deadline);
        let stop = events
            .into_iter()
            .flatten()
            .chain(deadlines)
            .filter(|&time| time > now)
            .reduce(f64::min)?;
        self.result.is_none().then(|| clock::add_seconds(stop, -now))
    }
}
