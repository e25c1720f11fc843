//! Finds the declaration that a constant in a rule or query stands for, and reports those that have
//! none.

use compact_str::CompactString;

use super::rules::{is_of_details, is_of_drill};
use super::vocabulary::{BUILTINS, Column, FITS};
use super::{Model, Name, Owner};
use crate::base::datalog::Program;
use crate::base::datalog::syntax::{Atom, Literal, Token};
use crate::base::source::{Code, Report, name};

/// The columns that have a name space of their own, in the order in which a name is looked up.
const NAME_SPACES: &[Column] =
    &[Column::Kind, Column::Step, Column::Condition, Column::Setting, Column::Method];
/// The name spaces of all that can have needs, in the order in which a name is looked up.
const NEEDERS: &[Column] = &[Column::Step, Column::Method, Column::Kind];

impl Model {
    /// The name by which rules know an action, a method or the kind that makes an offer.
    pub fn name_in_rules(&self, owner: Owner) -> &Name {
        if let Owner::Method(method) = owner
            && let Some(full_name) = self.rules.namesakes.full_name(method)
        {
            return full_name;
        }
        self.owner_name(owner)
    }

    /// The declared names that can stand in a column, or in any column if it is `None`.
    pub fn names_in(&self, column: Option<Column>) -> impl Iterator<Item = &Name> {
        let admits = |name_space: Column| match column {
            None | Some(Column::Declared) => true,
            Some(Column::Needer) => NEEDERS.contains(&name_space),
            Some(column) => column == name_space,
        };
        let mut names = Vec::new();
        if admits(Column::Kind) {
            names.extend(self.kinds.rows().iter().map(|kind| &kind.name));
        }
        if admits(Column::Step) {
            names.extend(self.step_names());
        }
        if admits(Column::Condition) {
            names.extend(self.conditions.rows().iter().map(|condition| &condition.name));
        }
        if admits(Column::Setting) {
            names.extend(self.settings.rows().iter().map(|setting| &setting.name));
        }
        if admits(Column::Method) {
            let written = self.methods.iter().filter(|&(id, _)| self.is_written(Owner::Method(id)));
            names.extend(written.map(|(_, method)| &method.name));
        }
        names.into_iter()
    }

    /// The declaration that a name stands for in a column, or in any column if it is `None`.
    pub fn declaration(&self, text: &str, column: Option<Column>) -> Option<&Name> {
        let first_among = |name_spaces: &[Column]| {
            name_spaces.iter().find_map(|&column| self.declaration(text, Some(column)))
        };
        match column {
            None | Some(Column::Declared) => first_among(NAME_SPACES),
            Some(Column::Needer) => first_among(NEEDERS),
            Some(column) => self.answering_to(text, column).filter(|it| name::same(&it.text, text)),
        }
    }

    /// What has or had a name, in a column that is one name space.
    fn answering_to(&self, text: &str, column: Column) -> Option<&Name> {
        match column {
            Column::Kind => Some(&self.kinds[self.kind(text)?].name),
            Column::Step => Some(self.callee_name(self.callee(text)?)),
            Column::Condition => Some(&self.conditions[self.condition(text)?].name),
            Column::Setting => Some(&self.settings[self.setting(text)?].name),
            Column::Method => {
                if let Some(method) = self.rules.namesakes.method(text) {
                    return Some(self.name_in_rules(Owner::Method(method)));
                }
                let method = *self.names.methods.get(&name::key(text))?;
                Some(&self.methods[method].name)
            }
            Column::Player => Some(&self.team.players[self.team.player(text)?]),
            Column::Objective => Some(&self.team.objectives[self.team.objective(text)?]),
            Column::Option => self.option_names().find(|it| name::same(&it.text, text)),
            _ => None,
        }
    }

    /// Reports the mistakes in a rule's body that the Datalog engine cannot see: a constant that is
    /// not declared, which would quietly match no row, and a service or state used as a relation.
    /// Returns false after the latter, since the engine would only report it again as unknown.
    pub fn check_body(&self, program: &Program, body: &[Literal], report: &mut Report) -> bool {
        let pred_of = |literal: &Literal| program.find(&literal.atom()?.name.text);
        let may_see_drill = body
            .iter()
            .filter_map(pred_of)
            .any(|pred| is_of_drill(pred) || (self.rules.reads_drill && pred >= BUILTINS.len()));
        let may_see_details = body.iter().filter_map(pred_of).any(|pred| {
            is_of_details(pred) || (self.rules.reads_details && pred >= BUILTINS.len())
        });
        let mut can_be_added = true;
        for literal in body {
            let pred = pred_of(literal);
            if let Some(atom) = literal.atom()
                && self.is_fluent_atom(atom, pred)
            {
                report_fluent(atom, report);
                can_be_added = false;
            }
            let columns: &[Column] = match pred.and_then(|pred| BUILTINS.get(pred)) {
                Some((_, _, columns)) => columns,
                None => &[],
            };
            for (position, token) in literal.terms().into_iter().enumerate() {
                match columns.get(position).copied() {
                    Some(column) if pred.is_some_and(is_of_drill) => {
                        self.check_drill_term(token, column, report);
                    }
                    Some(
                        column @ (Column::Attribute
                        | Column::AttributeValue
                        | Column::Number
                        | Column::Player
                        | Column::Option
                        | Column::Objective
                        | Column::Channel),
                    ) => {
                        self.check_drill_term(token, column, report);
                    }
                    Some(column @ (Column::Path | Column::Datum)) => {
                        self.check_data_term(token, column, report);
                    }
                    _ if !token.is_name() => {}
                    None if may_see_details && self.is_detail_name(&token.text) => {}
                    None if may_see_drill && self.is_drill_name(&token.text) => {}
                    column => self.check_name(token, column, report),
                }
            }
        }
        can_be_added
    }

    /// Whether an atom names a service or state. One may share its name with a relation of a drill,
    /// and the number of arguments then tells which is meant.
    fn is_fluent_atom(&self, atom: &Atom, pred: Option<usize>) -> bool {
        let is_relation = pred.is_some_and(|pred| {
            !(is_of_drill(pred) || is_of_details(pred)) || BUILTINS[pred].2.len() == atom.args.len()
        });
        !is_relation && self.condition(&atom.name.text).is_some()
    }

    /// Reports a constant that stands for nothing in its column.
    pub(super) fn check_name(&self, token: &Token, column: Option<Column>, report: &mut Report) {
        let key = name::key(&token.text);
        let fits: &[&str] = if matches!(column, None | Some(Column::Fit)) { &FITS } else { &[] };
        let is_known = (column.is_none() && self.rules.constants.contains(&key))
            || fits.contains(&key.as_str())
            || self.declaration(&token.text, column).is_some();
        if is_known {
            return;
        }
        // Rules compare names by their spelling, so a former name would match no row.
        if let Some(today) = self.names_in(column).find(|it| it.answers_to(&token.text)) {
            let message = format!("\"{}\" has been renamed; did you mean \"{today}\"?", token.text);
            report.error(Code::UNKNOWN_NAME, token.span, message);
            return;
        }
        let what = match column {
            Some(Column::Kind) => "kind or value",
            Some(Column::Condition) => "service, state or relation",
            Some(Column::Setting) => "setting",
            Some(Column::Step) => "action or task",
            Some(Column::Method) => "method or template",
            Some(Column::Fit) => "fit",
            Some(_) | None => "name",
        };
        let mut known = Vec::from_iter(self.names_in(column).map(|name| name.text.as_str()));
        known.extend(fits);
        if column.is_none() {
            known.extend(self.rules.constants.iter().map(CompactString::as_str));
        }
        report.unknown(what, &token.text, token.span, known);
    }
}

fn report_fluent(atom: &Atom, report: &mut Report) {
    let name = &atom.name.text;
    let message = format!("\"{name}\" changes during a scenario, and rules see only relations");
    let help = format!(
        "ask about it by name, as in offers(Kind, {name}), sets(Action, {name}) or needs(X, {name})"
    );
    report.error(Code::WRONG_SORT, atom.name.span, message).help(help);
}
