//! The relations through which Datalog rules see a domain.

mod builtins;
mod details;
mod flow;
mod shared_names;
mod team;

use std::sync::OnceLock;

pub use self::details::constant;
use super::Derived;
use crate::base::datalog::{Database, Pred, Source, Symbol, Symbols, Table as Rows};
use crate::base::source::{Error, Report, Sources, Span};
use crate::model::domain::rules::Origin;
use crate::model::domain::vocabulary::{BUILTINS, Column};
use crate::model::domain::{CondId, KindId, Model, Owner, Table, Test};

/// Fills a database with the rows of the built-in relations and of the domain's stated facts.
pub struct Relations<'m> {
    model: &'m Model,
    derived: &'m Derived,
    /// Whether the program is the domain's own, with its relations after the built-in ones.
    is_own: bool,
    kinds: OnceLock<Table<KindId, Symbol>>,
}

impl<'m> Relations<'m> {
    /// For the domain's own program, with anything added to it.
    pub fn own(model: &'m Model, derived: &'m Derived) -> Self {
        Relations { model, derived, is_own: true, kinds: OnceLock::new() }
    }

    /// For a program that starts from the bare one.
    pub fn bare(model: &'m Model, derived: &'m Derived) -> Self {
        Relations { is_own: false, ..Relations::own(model, derived) }
    }

    /// Derives the `wanted` relations. `sources` are those in which the rules stand, if they are a user's.
    pub fn derive(
        &mut self,
        database: &mut Database,
        wanted: &[Pred],
        sources: Option<&Sources>,
    ) -> Result<(), Error> {
        shared_names::expand(self.model, &mut database.program);
        let mut report = Report::default();
        if let Err(overflow) = database.derive(wanted, self) {
            database.report(overflow, sources.is_some(), &mut report);
        }
        report.finish(sources.unwrap_or(&self.model.sources))
    }

    fn kinds(&self, symbols: &mut Symbols) -> &Table<KindId, Symbol> {
        self.kinds.get_or_init(|| self.model.kinds.map(|kind| symbols.declared(&kind.name.text)))
    }

    /// A stated fact holds for all that is below its kinds.
    fn facts(&self, relation: CondId, rows: &mut Rows, symbols: &mut Symbols) {
        let kinds = self.kinds(symbols);
        let all = Vec::from_iter(self.model.kinds.ids());
        for (fact, _) in &self.model.conditions[relation].stated {
            let columns: Vec<&[KindId]> = fact
                .iter()
                .map(|kind| kind.map_or(&all[..], |kind| self.derived.ontology.below(kind)))
                .collect();
            let count =
                columns.iter().fold(1usize, |count, column| count.saturating_mul(column.len()));
            // Each number, read digit by digit, picks one kind from each column.
            for mut number in 0..count {
                if rows.is_overfull() {
                    return;
                }
                rows.push(columns.iter().map(|column| {
                    let kind = column[number % column.len()];
                    number /= column.len();
                    kinds[kind]
                }));
            }
        }
    }
}

/// The services, states and relations that a body needs to hold, or needs not to.
pub fn needed(model: &Model, owner: Owner, positive: bool) -> impl Iterator<Item = (CondId, Span)> {
    let body = model.body(owner);
    let relations = body.constraints.iter().filter_map(move |constraint| match constraint.test {
        Test::Relation(relation) if constraint.positive == positive => {
            Some((relation, constraint.span))
        }
        _ => None,
    });
    body.needs
        .iter()
        .filter(move |need| need.positive == positive)
        .map(|need| (need.cond, need.span))
        .chain(relations)
}

impl Source for Relations<'_> {
    fn fill(&mut self, pred: Pred, rows: &mut Rows, symbols: &mut Symbols) {
        match self.model.rules.origin(pred) {
            Origin::Builtin(builtin) if builtin.is_of_drill() => {}
            Origin::Builtin(builtin) if builtin.is_of_team() => {
                team::fill(self.model, builtin, rows, symbols);
            }
            Origin::Builtin(builtin) if builtin.is_of_details() => {
                details::fill(self.model, &self.derived.ontology, builtin, rows, symbols);
            }
            Origin::Builtin(builtin) => {
                let (_, _, columns) = BUILTINS[pred];
                if columns[0] == Column::Kind {
                    self.about_kinds(builtin, rows, symbols);
                } else {
                    self.about_the_rest(builtin, rows, symbols);
                }
            }
            Origin::Relation(relation) if self.is_own => self.facts(relation, rows, symbols),
            Origin::Relation(_) | Origin::Other => {}
        }
    }
}
