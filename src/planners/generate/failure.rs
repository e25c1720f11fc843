//! Why one template gives no scenario in one setting.

use super::search::DeadEnd;
use crate::model::derive::Cause;

#[derive(Clone)]
pub struct SearchFailure {
    /// The explanation, in the domain's own names.
    pub causes: Vec<Cause>,
    /// Whether a limit cut the search short, so that a scenario may yet exist.
    pub gave_up: bool,
    /// Whether the template has nothing to do with the targets.
    pub is_irrelevant: bool,
    /// Some of what the search ran into. It is empty if the proof took no search.
    pub dead_ends: Vec<DeadEnd>,
}

impl SearchFailure {
    /// A proof that there is no scenario.
    pub fn proved(causes: Vec<Cause>) -> SearchFailure {
        SearchFailure { causes, gave_up: false, is_irrelevant: false, dead_ends: Vec::new() }
    }
}
