//! Players, objectives, options and injects as a scenario saves them.
//!
//! The doc comments of these types are also descriptions in `docs/schema/scenario.json`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::planners::scenario::{Record, Text};

/// One person's part in an exercise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Player {
    /// What steps and moves call them. It has a number if several people have the role.
    #[cfg_attr(test, schemars(with = "String"))]
    pub id: Text,
    /// The player's name in the domain; for a colleague, the name of their kind.
    #[cfg_attr(test, schemars(with = "String"))]
    pub role: Text,
    /// Their wording.
    #[serde(default)]
    pub label: String,
    /// What they alone are told beforehand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub brief: Option<String>,
    /// The action before which they cannot act.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub joins_after: Option<Text>,
    /// True for a colleague, whom no trainee plays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub automatic: bool,
    /// The domain's data for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<Value>,
}

/// Something that the exercise assesses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Objective {
    /// Its name in the domain.
    #[cfg_attr(test, schemars(with = "String"))]
    pub objective: Text,
    /// Its wording.
    #[serde(default)]
    pub label: String,
    /// What the domain says about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub about: Option<String>,
    /// The domain's data for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<Value>,
}

/// One answer to a decision. The task that has it is labelled with the question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Answer {
    /// Its wording.
    pub label: String,
    /// What taking it multiplies the score by.
    #[cfg_attr(test, schemars(range(min = 0, max = 1)))]
    pub score: f64,
    /// What there is to say for or against it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub why: Option<String>,
}

/// How a step that comes by the clock reaches the players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Delivery {
    /// The seconds from when its task is due, or its option is chosen.
    pub at: f64,
    /// The ids of the players who learn of it. It is left out if everyone does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub to: Option<Vec<Text>>,
    /// How it comes, such as email.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub channel: Option<Text>,
}

impl Record {
    /// The players that people play.
    pub fn team(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(|player| !player.automatic)
    }
}
