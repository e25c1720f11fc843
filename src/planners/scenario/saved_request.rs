//! The request that a scenario keeps, so that it can be made again.
//!
//! `Scenario::request` turns it back into a request. The doc comments of these types are also
//! descriptions in `docs/schema/scenario.json`.

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::schema::{Fraction, Map};
use super::{Pairs, Text};

/// The tolerance of a request that states none.
pub const DEFAULT_TOLERANCE: f64 = 0.1;

/// The resolved form of a request: levels are numbers, and every choice and default is filled in.
/// Its keys are those of a request file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct SavedRequest {
    /// The exercise.
    #[cfg_attr(test, schemars(with = "String"))]
    pub template: Text,
    /// The place; null if the domain has none.
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub setting: Option<Text>,
    /// The tasks and actions asked for, with their levels.
    #[cfg_attr(test, schemars(with = "Map<Fraction>"))]
    pub targets: Pairs<f64>,
    /// The difficulty of all that has none of its own.
    #[cfg_attr(test, schemars(range(min = 0, max = 1)))]
    pub level: f64,
    /// How good the trainee is at tasks and actions.
    #[cfg_attr(test, schemars(with = "Map<Fraction>"))]
    pub skills: Pairs<f64>,
    /// Objects that had to be used.
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub with: Vec<Text>,
    /// Kinds and values that were banned.
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub without: Vec<Text>,
    /// Tasks and actions that were banned.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub without_task: Vec<Text>,
    /// Words that were banned from the props list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub without_prop: Vec<String>,
    /// Comparisons that had to hold of the template's roles at the outset.
    #[serde(rename = "where", skip_serializing_if = "Vec::is_empty")]
    pub demands: Vec<String>,
    /// Whether other tasks bring in as little as they can.
    pub focus: bool,
    /// Distances in difficulty tie when this close.
    #[cfg_attr(test, schemars(range(min = 0, max = 1)))]
    pub tolerance: f64,
    /// The limits of the search, unless they are the defaults.
    #[serde(skip_serializing_if = "is_default")]
    pub limits: Limits,
    /// The seed.
    pub seed: u64,
    /// Its place, from 1, in the seed's list of all valid scenarios. It is 0 for the best one.
    #[serde(skip_serializing_if = "is_default")]
    pub variant: u64,
    /// The language of the wording, if it is not the domain's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub language: Option<Text>,
    /// The levels wanted along the template's steps.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<Fraction>"))]
    pub curve: Vec<f64>,
    /// The colleague's kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub colleague: Option<Text>,
}

impl Default for SavedRequest {
    fn default() -> Self {
        SavedRequest {
            template: Text::default(),
            setting: None,
            targets: Pairs::default(),
            level: 0.0,
            skills: Pairs::default(),
            with: Vec::new(),
            without: Vec::new(),
            without_task: Vec::new(),
            without_prop: Vec::new(),
            demands: Vec::new(),
            focus: false,
            tolerance: DEFAULT_TOLERANCE,
            limits: Limits::default(),
            seed: 0,
            variant: 0,
            language: None,
            curve: Vec::new(),
            colleague: None,
        }
    }
}

/// Where a search gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Limits {
    /// How many choices one search may try.
    pub nodes: u64,
    /// How often a task may stand below itself.
    pub nesting: u32,
    /// How many steps may be added to agents' plans.
    pub added: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Limits { nodes: 1_000_000, nesting: 16, added: 32 }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
