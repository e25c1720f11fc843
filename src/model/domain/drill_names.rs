//! Checks the constants in the relations of a drill, and in those about attributes and data. One that could match no row would make a `never`
//! hold for the wrong reason.

use std::collections::BTreeSet;

use serde_json::Value;

use super::data::leaves;
use super::numbers::{Amount, Form, Formula};
use super::script::{Attr, Book};
use super::vocabulary::Column;
use super::wording::attr_names;
use super::{KindSort, Model, Name, Owner};
use crate::base::datalog::syntax::{Sort, Token};
use crate::base::source::{Code, Report, name};
use crate::model::actor::TRAINEE;

impl Model {
    /// Reports a term that cannot stand in this column of a relation of a drill.
    pub(super) fn check_drill_term(&self, token: &Token, column: Column, report: &mut Report) {
        if matches!(token.sort, Sort::Variable | Sort::Any) {
            return;
        }
        let text = token.text.as_str();
        if let Some((message, help)) = self.wrong_sort(token, column) {
            report.error(Code::WRONG_SORT, token.span, message).help(help);
            return;
        }
        let (what, known) = match column {
            Column::Actor => return,
            Column::AttributeValue | Column::Number
                if token.sort == Sort::Name && !token.is_name() =>
            {
                return;
            }
            Column::Tracked => {
                let tracked = self.numbers.attributes.keys().map(|key| key.to_string());
                ("attribute with a course", tracked.collect())
            }
            Column::Role => ("role of an action or method", self.role_names()),
            Column::Attribute => ("attribute", self.attribute_names()),
            Column::AttributeValue => ("value of an attribute", self.attribute_values()),
            Column::Player => ("player", self.team_names(column)),
            Column::Option => ("option", self.team_names(column)),
            Column::Objective => ("objective", self.team_names(column)),
            Column::Channel => ("channel", self.team_names(column)),
            Column::Filler => return self.check_name(token, Some(Column::Kind), report),
            _ => return self.check_name(token, Some(column), report),
        };
        let key = if token.sort == Sort::Quoted { text.into() } else { name::key(text) };
        if !known.contains(key.as_str()) {
            report.unknown(what, text, token.span, known.iter().map(String::as_str));
        }
    }

    /// The message and the help for a constant of a sort that a column never holds.
    fn wrong_sort(&self, token: &Token, column: Column) -> Option<(String, String)> {
        let text = token.text.as_str();
        let kind = self.kind(text).map(|kind| self.kinds[kind].sort);
        let names_object = match column {
            Column::Object => true,
            Column::Actor => !name::same(text, TRAINEE),
            Column::Filler => kind.is_some_and(|sort| !sort.is_plain()),
            _ => false,
        };
        let (mistake, help) = if column == Column::Node {
            (
                "cannot stand for a step",
                "write a variable, and say which step it is with does(N, Step)".to_owned(),
            )
        } else if column == Column::Number && (token.is_name() || token.sort == Sort::Quoted) {
            ("is no number", "write a number with no unit, or a variable".to_owned())
        } else if names_object {
            let kind = if kind.is_some() { text } else { "Kind" };
            (
                "cannot stand for an object of a drill",
                format!("write a variable, and say what it is with placed(O, {kind})"),
            )
        } else if token.sort == Sort::Quoted {
            if matches!(column, Column::AttributeValue | Column::Channel) && !name::is_name(text) {
                return None;
            }
            (
                "is in quotes, and so is never the same as a name",
                "write it without quotes, and in lower case".to_owned(),
            )
        } else if column == Column::Filler && kind == Some(KindSort::Set) {
            (
                "is a set, and a role holds one value",
                format!("write a variable, and add is(V, {text})"),
            )
        } else if column == Column::Kind && kind.is_some_and(KindSort::is_plain) {
            ("is no type or object", "ask for a value with role(N, Role, Value)".to_owned())
        } else if column == Column::Condition
            && self.condition(text).is_some_and(|cond| !self.is_service(cond))
        {
            ("is no service", format!("ask for a step that starts it: does(N, A), sets(A, {text})"))
        } else {
            return None;
        };
        Some((format!("{text:?} {mistake}"), help))
    }

    /// Whether the relations of a drill can hold this name, though nothing declares it.
    pub(super) fn is_drill_name(&self, text: &str) -> bool {
        let key = name::key(text);
        let of_team = [Column::Player, Column::Option, Column::Objective, Column::Channel];
        key == TRAINEE
            || of_team.into_iter().any(|column| self.team_names(column).contains(key.as_str()))
            || (self.declaration(text, None).is_none()
                && (self.role_names().contains(key.as_str())
                    || self.attribute_names().contains(key.as_str())
                    || self.attribute_values().contains(key.as_str())))
    }

    /// Reports a path or a value that no `data` has.
    pub(super) fn check_data_term(&self, token: &Token, column: Column, report: &mut Report) {
        if !token.is_name() && token.sort != Sort::Quoted {
            return;
        }
        let known = self.data_texts(column);
        // A name is written without quotes, and any other text with them.
        let is_meant = |text: &String| match token.sort {
            Sort::Quoted => !name::is_name(text) && *text == token.text,
            _ => name::is_name(text) && name::same(text, &token.text),
        };
        if known.iter().any(is_meant) {
            return;
        }
        match self.wrong_sort(token, Column::AttributeValue) {
            Some((message, help)) => {
                _ = report.error(Code::WRONG_SORT, token.span, message).help(help)
            }
            None => {
                let what =
                    if column == Column::Path { "path in `data`" } else { "value in `data`" };
                report.unknown(what, &token.text, token.span, known.iter().map(String::as_str));
            }
        }
    }

    /// Every path under `data`, or every value there that is no number.
    fn data_texts(&self, column: Column) -> BTreeSet<String> {
        let all = self.script.original.notes().filter_map(|notes| notes.data.as_ref());
        let text = |(path, value): (String, &Value)| match value {
            _ if column == Column::Path => Some(path),
            Value::String(text) => Some(text.clone()),
            _ => None,
        };
        let flags = ["true", "false"].into_iter().filter(|_| column == Column::Datum);
        all.flat_map(leaves).filter_map(text).chain(flags.map(String::from)).collect()
    }

    /// Whether the relations about attributes and data can hold this name, though nothing declares it.
    pub(super) fn is_detail_name(&self, text: &str) -> bool {
        let is_in_data = |column| self.data_texts(column).iter().any(|own| name::same(own, text));
        self.is_drill_name(text) || is_in_data(Column::Path) || is_in_data(Column::Datum)
    }

    /// The name of each option of each decision.
    pub fn option_names(&self) -> impl Iterator<Item = &Name> {
        self.team.options.keys().map(|&option| &self.methods[option].name)
    }

    /// The players, options, objectives or channels: the key of each name, and any other text as it is.
    fn team_names(&self, column: Column) -> BTreeSet<String> {
        let texts: Vec<&str> = match column {
            Column::Player => self.team.players.rows().iter().map(|it| it.text.as_str()).collect(),
            Column::Option => self.option_names().map(|it| it.text.as_str()).collect(),
            Column::Objective => {
                self.team.objectives.rows().iter().map(|it| it.text.as_str()).collect()
            }
            _ if !self.team.has_clock => Vec::new(),
            _ => {
                let notes = self.script.original.notes();
                notes.filter_map(|notes| notes.inject.as_ref()?.channel.as_deref()).collect()
            }
        };
        let key =
            |text: &str| if name::is_name(text) { name::key(text).into() } else { text.into() };
        texts.into_iter().map(key).collect()
    }

    fn role_names(&self) -> BTreeSet<String> {
        let owners = self.owners().filter(|owner| !matches!(owner, Owner::Offer(_)));
        let roles = owners.flat_map(|owner| self.body(owner).roles.iter().flatten());
        let distinct = rustc_hash::FxHashSet::from_iter(roles);
        distinct.into_iter().map(|role| name::key(role).into()).collect()
    }

    fn books(&self) -> impl Iterator<Item = &Book> {
        std::iter::once(&self.script.original).chain(self.script.translations.values())
    }

    pub fn attribute_names(&self) -> BTreeSet<String> {
        let notes = self.books().flat_map(Book::notes);
        let declared = notes.flat_map(|notes| attr_names(&notes.attrs));
        let behaviours = self.numbers.behaviours.values();
        let computed = behaviours.flat_map(|behaviour| behaviour.computed.keys().cloned());
        declared.chain(computed).map(String::from).collect()
    }

    /// Each value that is no number: the key of a name, or any other text as it is.
    fn attribute_values(&self) -> BTreeSet<String> {
        let notes = self.books().flat_map(Book::notes);
        let mut open = Vec::from_iter(notes.flat_map(|notes| notes.attrs.values()));
        let mut values = BTreeSet::from(["true".to_owned(), "false".to_owned()]);
        let mut add = |text: &str| {
            values.insert(if name::is_name(text) { name::key(text).into() } else { text.into() });
        };
        for behaviour in self.numbers.behaviours.values() {
            let mut formulas = Vec::from_iter(behaviour.computed.values().map(|it| &**it));
            for change in &behaviour.changes {
                match &change.amount {
                    Amount::Formula(formula) => formulas.push(formula),
                    Amount::Drawn(attr) => open.push(attr),
                }
            }
            for part in formulas.into_iter().flat_map(Formula::all_parts) {
                if let Form::Word(word) = &part.form {
                    add(word);
                }
            }
        }
        while let Some(attr) = open.pop() {
            match attr {
                Attr::Fixed(Value::String(text)) => add(text),
                Attr::Fixed(_) | Attr::Between { .. } => {}
                Attr::Choice(options) => open.extend(options),
                Attr::ByLevel(variants) => open.extend(variants.iter().map(|(_, attr)| attr)),
                Attr::Together(group) => open.extend(group.values()),
            }
        }
        values
    }
}
