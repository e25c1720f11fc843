//! The built-in relations and functions, as `relations.txt` describes them.

use crate::api::editing::SymbolSort::{self, *};
use crate::api::editing::syntax::{Dialect, Group, arguments};
use crate::model::actor::TRAINEE;
use crate::model::domain::direction::{FAULTS, SENSES, Slot};
use crate::model::domain::vocabulary::{BUILTINS, Column, FITS};

/// Under each `# HEADING`, lines of `name(Param, ...): meaning`.
const DESCRIPTIONS: &str = include_str!("relations.txt");

#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub name: &'static str,
    /// Such as `offers(Kind, Service)`.
    pub signature: &'static str,
    /// In Markdown.
    pub meaning: &'static str,
    heading: &'static str,
}

/// The constants that one column may hold.
#[derive(Clone, Copy, Default)]
pub struct Constants {
    pub sorts: &'static [SymbolSort],
    pub words: &'static [&'static str],
    pub group: Option<Group>,
}

pub fn of(dialect: Dialect) -> impl Iterator<Item = BuiltIn> {
    under(if dialect == Dialect::Director { "director" } else { "domain" })
}

pub fn functions() -> impl Iterator<Item = BuiltIn> {
    under("formula")
}

/// What a need may use.
pub fn in_needs() -> impl Iterator<Item = BuiltIn> {
    under("need")
}

/// The heads that make a rule a check.
pub fn verdicts() -> impl Iterator<Item = BuiltIn> {
    under("check")
}

pub fn find(dialect: Dialect, name: &str) -> Option<BuiltIn> {
    of(dialect).chain(verdicts()).find(|relation| relation.name == name)
}

fn under(heading: &'static str) -> impl Iterator<Item = BuiltIn> {
    let lines =
        DESCRIPTIONS.lines().skip_while(move |line| line.strip_prefix("# ") != Some(heading));
    lines.skip(1).map_while(move |line| {
        let (signature, meaning) = line.split_once(": ")?;
        let (name, _) = signature.split_once('(')?;
        Some(BuiltIn { name, signature, meaning, heading })
    })
}

impl BuiltIn {
    pub fn params(self) -> Vec<&'static str> {
        arguments(&self.signature[self.name.len()..])
    }

    pub fn column(self, position: usize) -> Constants {
        let constants = if self.heading == "director" {
            let sense = SENSES.iter().find(|&&(_, name, _)| name == self.name);
            sense.and_then(|(_, _, slots)| slots.get(position)).map(|&slot| in_slot(slot))
        } else {
            let relation = BUILTINS.iter().find(|&&(_, name, _)| name == self.name);
            relation.and_then(|(_, _, columns)| columns.get(position)).map(|&it| in_column(it))
        };
        let mut constants = constants.unwrap_or_default();
        // The model has one sort of column for all steps, one for all conditions and one for all methods.
        match (self.params().get(position).copied(), constants.sorts) {
            (Some("Service"), _) => constants.sorts = &[Service],
            (Some("State"), _) => constants.sorts = &[State],
            (Some("Action" | "A"), [Action, Task]) => constants.sorts = &[Action],
            (Some("Task" | "T"), [Action, Task]) => constants.sorts = &[Task],
            (Some("Template" | "T"), [Method, Template]) => constants.sorts = &[Template],
            _ => {}
        }
        constants
    }
}

fn in_column(column: Column) -> Constants {
    match column {
        Column::Kind => names(&[Object, Type, Value, ValueSet]),
        Column::Condition => names(&[Service, State, Relation]),
        Column::Setting => names(&[Setting]),
        Column::Step => names(&[Action, Task]),
        Column::Method => names(&[Method, Template]),
        Column::Needer => names(&[Action, Method, Template, Object, Type]),
        Column::Declared => names(&[Object, Type, Action, Task, Method, Setting, Service, State]),
        Column::Filler | Column::AttributeValue => names(&[Value]),
        Column::Attribute | Column::Tracked => names(&[Attribute]),
        Column::Player => names(&[Player]),
        Column::Objective => names(&[Objective]),
        Column::Fit => words(&FITS),
        Column::Actor => words(&[TRAINEE]),
        Column::Role => members(Group::RoleName),
        Column::Option => members(Group::Option),
        Column::Channel => members(Group::Channel),
        Column::Node | Column::Object | Column::Number | Column::Path | Column::Datum => names(&[]),
    }
}

fn in_slot(slot: Slot) -> Constants {
    match slot {
        Slot::Thing => names(&[Value]),
        Slot::Kind => names(&[Type, Object, ValueSet]),
        Slot::Step => names(&[Action, Task]),
        Slot::Deed => names(&[Action]),
        Slot::Element => names(&[Adaptable]),
        Slot::Fault => words(&FAULTS),
        Slot::Beat => members(Group::Beat),
        Slot::Quality => members(Group::Quality),
        Slot::Variant => members(Group::Variant),
        Slot::Count | Slot::Level => names(&[]),
    }
}

fn names(sorts: &'static [SymbolSort]) -> Constants {
    Constants { sorts, ..Constants::default() }
}

fn words(words: &'static [&'static str]) -> Constants {
    Constants { words, ..Constants::default() }
}

fn members(group: Group) -> Constants {
    Constants { group: Some(group), ..Constants::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_relation_is_described_with_its_arity() {
        let described =
            |dialect| Vec::from_iter(of(dialect).map(|it| (it.name, it.params().len())));
        let relations = BUILTINS.iter().map(|&(_, name, columns)| (name, columns.len()));
        assert_eq!(described(Dialect::Drill), Vec::from_iter(relations));
        let senses = SENSES.iter().map(|&(_, name, slots)| (name, slots.len()));
        let senses = senses.filter(|(name, _)| !name.starts_with('$'));
        assert_eq!(described(Dialect::Director), Vec::from_iter(senses));
    }
}
