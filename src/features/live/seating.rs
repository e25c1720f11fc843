//! Who sits at the table: the seats of a drill's template, and which of them people play.

use crate::base::source::name;
use crate::model::domain::team::Seat;
use crate::model::domain::{Model, Name, Owner, split_number};
use crate::model::text::english;
use crate::planners::scenario::Record;

/// A seat is named by its position. A drill that is played alone has none.
#[derive(Default)]
pub struct Seating {
    pub seats: Vec<Seat>,
    pub labels: Vec<String>,
    /// The name of each seat's player.
    roles: Vec<Name>,
    /// Whether a person plays each seat. The engine plays the others.
    pub is_present: Vec<bool>,
}

impl Seating {
    /// `present` names seats or players, or is empty if everyone is there.
    pub fn of(
        model: &Model,
        record: &Record,
        template: Owner,
        present: &[String],
    ) -> Result<Seating, String> {
        let mut seating = Seating::default();
        if let (Owner::Method(template), Some(_)) = (template, record.team().next()) {
            seating.seats = model.team.seats(template);
        }
        for seat in &seating.seats {
            let saved =
                record.team().find(|player| player.id == seat.id && !player.label.is_empty());
            seating
                .labels
                .push(saved.map_or_else(|| english::words(&seat.id), |it| it.label.clone()));
            seating.roles.push(model.team.players[seat.member.player].clone());
            seating.is_present.push(present.is_empty());
        }
        for text in present {
            for seat in seating.named(text)? {
                seating.is_present[seat] = true;
            }
        }
        Ok(seating)
    }

    pub fn is_empty(&self) -> bool {
        self.seats.is_empty()
    }

    pub fn id(&self, seat: usize) -> String {
        self.seats[seat].id.to_string()
    }

    /// The seat that has this id, or had it before its player was renamed.
    pub fn position(&self, id: &str) -> Option<usize> {
        let had_it = |(seat, role): (&Seat, &Name)| {
            let number = &seat.id[role.text.len()..];
            split_number(id).is_some_and(|(stem, given)| given == number && role.answers_to(stem))
        };
        let has_it = self.seats.iter().position(|seat| name::same(&seat.id, id));
        has_it.or_else(|| self.seats.iter().zip(&self.roles).position(had_it))
    }

    pub fn present(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.seats.len()).filter(|&seat| self.is_present[seat])
    }

    /// The seat with this id, or all seats of the player with this name. It is never empty.
    pub fn named(&self, text: &str) -> Result<Vec<usize>, String> {
        if self.is_empty() {
            return Err(format!("this drill is played alone, so it has no player {text:?}"));
        }
        let mut seats = Vec::from_iter(self.position(text));
        if seats.is_empty() {
            seats.extend((0..self.seats.len()).filter(|&seat| self.roles[seat].answers_to(text)));
        }
        if seats.is_empty() {
            let ids = Vec::from_iter(self.seats.iter().map(|seat| seat.id.as_str()));
            return Err(format!("no player {text:?}; the players are {}", english::listing(&ids)));
        }
        Ok(seats)
    }
}
