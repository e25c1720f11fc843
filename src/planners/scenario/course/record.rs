//! A course as a scenario saves it.
//!
//! The doc comments of these types are also descriptions in `docs/schema/scenario.json`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[cfg(test)]
use crate::planners::scenario::schema::Map;
use crate::planners::scenario::{Pairs, Text};

/// For each object's id, some of its attributes with their values.
pub type Values = Pairs<Pairs<Value>>;

/// How the numbers of a scenario run over time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Course {
    /// How to show each attribute, by its name. The vital signs come first.
    #[cfg_attr(test, schemars(with = "Map<Measure>"))]
    pub attributes: Pairs<Measure>,
    /// For each object's id, its attributes at the outset, the computed ones too.
    #[cfg_attr(test, schemars(with = "Map<Map<Value>>"))]
    pub start: Values,
    /// The amounts that were drawn for the changes of its actions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub amounts: Vec<DrawnAmount>,
    /// What happens if the trainee does each step at once, in the listed sequence.
    pub expected: Vec<Moment>,
    /// What happens if the trainee does nothing. It is left out if nothing does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub neglected: Vec<Moment>,
    /// What each examination shows at the outset.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub on_request: Vec<Examination>,
    /// The computed attributes that its steps quote, such as doses, worked out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub workings: Vec<Working>,
}

impl Course {
    /// What an attribute of an object holds at the outset.
    pub fn at_outset(&self, object: &str, name: &str) -> Option<&Value> {
        self.start.get(object)?.get(name)
    }
}

/// How to show an attribute.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Measure {
    /// Its wording.
    pub label: String,
    /// Its unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub unit: Option<String>,
    /// The decimals that it is written with. A computed attribute has as many as it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "u32"))]
    pub decimals: Option<u32>,
    /// Whether the domain lists it under vitals.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub vital: bool,
    /// Whether the trainee learns it only by an action that reveals it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// The wording of each word that it holds at some time, where that is not the word itself.
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    #[cfg_attr(test, schemars(with = "Map<String>"))]
    pub words: Pairs<String>,
}

/// The amount of a change that is given as a range or a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DrawnAmount {
    /// The action's name.
    #[serde(rename = "do")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub action: Text,
    /// The position of the change among the action's, from 0. They are sorted by role and attribute.
    pub change: usize,
    /// The amount.
    pub value: Value,
}

/// A time in a course.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Moment {
    /// The seconds since the start.
    pub time: f64,
    /// The id of the step that ends then.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub step: Option<Text>,
    /// Whether that step changes a number, or a condition on which numbers depend.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub intervenes: bool,
    /// The trigger that fires then.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Event"))]
    pub event: Option<Event>,
    /// For each object's id, the attributes that differ from the moment before.
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    #[cfg_attr(test, schemars(with = "Map<Map<Value>>"))]
    pub values: Values,
    /// What the step shows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Finding>,
    /// The findings that are worded otherwise from then on. One in which only numbers differ is left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub on_request: Vec<Examination>,
}

impl Moment {
    /// What an attribute of an object has come to hold, if it has changed. It is null if it is gone.
    pub fn changed(&self, object: &str, name: &str) -> Option<&Value> {
        self.values.get(object)?.get(name)
    }
}

/// A trigger that fires.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Event {
    /// The trigger's name, which is also the task of its branch.
    #[cfg_attr(test, schemars(with = "String"))]
    pub trigger: Text,
    /// Its condition, in words.
    pub when: String,
    /// What its agent does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub tell: Option<String>,
    /// The wording of the task that becomes due.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub then: Option<String>,
}

/// Something that an action shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Finding {
    /// The id of the object that it is about.
    pub of: String,
    /// The attribute that is measured, or else the action.
    pub name: String,
    /// The attribute's value, or else the same text as in tell.
    pub value: Value,
    /// It in words.
    pub tell: String,
}

/// An action that shows something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Examination {
    /// Its name.
    #[serde(rename = "do")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub action: Text,
    /// Its wording.
    pub label: String,
    /// What it shows.
    pub findings: Vec<Finding>,
}

/// A computed attribute, worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Working {
    /// The id of the object that has it.
    pub of: String,
    /// The attribute's name.
    pub name: String,
    /// The id of the first step that quotes it.
    #[cfg_attr(test, schemars(with = "String"))]
    pub step: Text,
    /// If it comes from a table, each attribute that was looked up, with its value.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub given: Vec<String>,
    /// Its formula or that of its band, with the wording of each attribute.
    pub formula: String,
    /// The same with their values.
    pub worked: String,
    /// The result, with its unit.
    pub result: String,
}
