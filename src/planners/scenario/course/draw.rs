//! The numbers that were drawn for one scenario.

use compact_str::CompactString;
use xxhash_rust::xxh3::xxh3_64;

use super::unknowns::Unknown;
use crate::model::domain::numbers::{Amount, Mode, Value};
use crate::model::domain::script::Attr;
use crate::model::domain::{ActionId, Model, Owner};

/// With its domain and its plan, this settles the whole course.
#[derive(Clone, Debug, Default)]
pub struct Draw {
    /// Each object's plain attributes at the outset, by object and then by key.
    pub start: Vec<(usize, CompactString, Value)>,
    /// The amounts of the changes of the plan's actions, each with the position of its change.
    pub amounts: Vec<(ActionId, usize, Value)>,
    /// The seed and the level by which the amounts of any other action are picked.
    pub seed: u64,
    pub level: f64,
}

impl Draw {
    /// The amount of a change, which is the same each time that its action is done.
    pub(super) fn amount(
        &self,
        model: &Model,
        action: ActionId,
        position: usize,
        attr: &Attr,
    ) -> Option<Value> {
        if let Some((.., value)) = self.amounts.iter().find(|it| (it.0, it.1) == (action, position))
        {
            return Some(value.clone());
        }
        let unknown =
            Unknown::of("", attr, self.level, &|_| true, salt_of(model, action, position));
        let (_, value) = unknown.ok()??.sample(self.seed).pop()?;
        value
    }

    /// What an action sets its actor's attributes to, where that is drawn.
    pub fn set_by(&self, model: &Model, action: ActionId) -> Vec<(CompactString, Value)> {
        let mut set = Vec::new();
        for (position, change) in model.numbers.of(Owner::Action(action)).changes.iter().enumerate()
        {
            if let (Amount::Drawn(attr), Mode::To) = (&change.amount, change.mode) {
                set.extend(
                    self.amount(model, action, position, attr)
                        .map(|it| (change.target.key.clone(), it)),
                );
            }
        }
        set
    }

    /// What an object starts with.
    pub fn start_of(&self, object: usize) -> Vec<(CompactString, Value)> {
        let own = self.start.iter().filter(|(holder, ..)| *holder == object);
        own.map(|(_, key, value)| (key.clone(), value.clone())).collect()
    }
}

pub(super) fn salt_of(model: &Model, action: ActionId, position: usize) -> u64 {
    xxh3_64(model.actions[action].name.first().as_bytes()).wrapping_add(position as u64)
}
