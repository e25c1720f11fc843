//! A scenario as text for people or programs.

mod command;
mod lists;
pub mod overview;
mod text;

use std::fmt;
use std::str::FromStr;

use crate::domain::Model;
use crate::scenario::Record;
use crate::source::{Error, name};

/// A way to write a scenario.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Sentences for an instructor.
    #[default]
    Text,
    /// One line of JSON.
    Json,
    /// The same data as a YAML document.
    Yaml,
    /// Five short lists: planning, story, static objects, dynamic objects and services.
    Lists,
}

const FORMATS: &[(&str, Format)] = &[
    ("text", Format::Text),
    ("json", Format::Json),
    ("yaml", Format::Yaml),
    ("lists", Format::Lists),
];

impl Format {
    /// What stands between two scenarios in one file.
    pub fn separator(self) -> &'static str {
        match self {
            Format::Text => "\n\n",
            Format::Lists => "\n",
            Format::Json | Format::Yaml => "",
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Format, Error> {
        let found = FORMATS.iter().find(|(known, _)| *known == name::key(text));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let nearest = name::suggest(text, FORMATS.iter().map(|&(known, _)| known));
            Error::new("unknown-name", None, format!("no format \"{text}\"{nearest}"))
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FORMATS
            .iter()
            .filter(|(_, format)| format == self)
            .try_for_each(|(name, _)| f.write_str(name))
    }
}

/// Ends with a line break. `origin` is how a command names the domain, if it must.
pub fn render(model: &Model, origin: Option<&str>, record: &Record, format: Format) -> String {
    match format {
        Format::Text => text::render(model, origin, record),
        Format::Json => record.to_json() + "\n",
        Format::Yaml => {
            format!("---\n{}", serde_yaml::to_string(record).expect("a record is plain data"))
        }
        Format::Lists => lists::render(model, record),
    }
}

/// A level's name, if it has one.
fn spell_level(model: &Model, level: f64) -> String {
    let named = model.levels.iter().find(|&&(_, value)| value == level);
    named.map_or_else(|| level.to_string(), |(name, _)| name.to_string())
}
