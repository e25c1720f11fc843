//! What a caller wants of a draw, beyond the demands of its plan.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::draw::Draw;
use super::reader::Reader;
use crate::model::domain::numbers::{Keys, Possible};

/// For each object, the values that some attributes may have at one time.
pub type Reading = Vec<BTreeMap<CompactString, Possible>>;

/// What some attributes may be, in all the draws of a part of the space.
#[derive(Clone, Default)]
pub struct Readings {
    pub start: Reading,
    /// By the node of each step, what they may be when it ends. A step is missing if that is not known.
    pub after: BTreeMap<usize, Reading>,
}

pub trait Aim {
    /// The attributes on which it depends.
    fn keys(&self) -> &Keys;

    /// Whether it reads them on the expected course too.
    fn is_on_course(&self) -> bool;

    /// Whether no draw with these readings will do. With `is_final`, the solver drops those draws if so.
    fn rules_out(&mut self, readings: Readings, is_final: bool) -> bool;

    /// Whether a draw that meets all demands will do.
    fn accepts(&mut self, draw: &Draw) -> bool;
}

impl Reader<'_> {
    pub(super) fn reading(&self, keys: &Keys) -> Reading {
        let of =
            |object| keys.iter().map(|key| (key.clone(), self.attribute(object, key))).collect();
        (0..self.scene.kinds.len()).map(of).collect()
    }
}
