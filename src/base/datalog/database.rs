//! A program with the relations that have been derived so far.

use super::budget::{Budget, Overflow};
use super::join::Stratum;
use super::proofs::Proofs;
use super::{Literal, Pred, Program, Symbol, Symbols, Table};
use crate::base::source::{Code, Report, limits};

/// Supplies the given facts: the rows that no rule derives.
pub trait Source {
    /// Adds the given rows of a relation. They may repeat. It may stop once the table [is
    /// overfull](Table::is_overfull).
    fn fill(&mut self, pred: Pred, table: &mut Table, symbols: &mut Symbols);

    /// Whether a relation only ever gains rows at its end. An [`Incremental`](super::Incremental)
    /// database then passes `fill` the rows that it has, and `fill` adds only the new ones.
    fn is_append_only(&self, _pred: Pred) -> bool {
        false
    }
}

pub struct Database {
    pub program: Program,
    /// Set it to `Some` before deriving, to keep a proof of each fact.
    pub proofs: Option<Proofs>,
    /// The rows of each relation, or `None` for one that has not been derived.
    tables: Vec<Option<Table>>,
    budget: Budget,
}

/// What a database had derived, and spent, at some moment.
pub struct Checkpoint {
    is_derived: Vec<bool>,
    budget: Budget,
}

impl Database {
    pub fn new(program: Program) -> Database {
        let budget = Budget {
            rows: 0,
            steps: 0,
            max_rows: limits::DERIVED_ROWS,
            max_steps: limits::JOIN_STEPS,
        };
        Database { program, proofs: None, tables: Vec::new(), budget }
    }

    /// Sets other limits on the rows that are stored and on the steps of joining.
    pub fn limited(self, max_rows: usize, max_steps: usize) -> Database {
        Database { budget: Budget { max_rows, max_steps, ..self.budget }, ..self }
    }

    /// How many steps of joining it has taken so far.
    pub fn steps(&self) -> usize {
        self.budget.steps
    }

    /// Derives these relations and all that they depend on. What is already derived is kept.
    pub fn derive(&mut self, wanted: &[Pred], source: &mut dyn Source) -> Result<(), Overflow> {
        self.tables.resize(self.program.relations.len(), None);
        let is_needed = self.program.cone(wanted.iter().copied());
        for mut members in self.program.strata() {
            // The members of a stratum depend on each other, so what holds of one holds of all.
            if is_needed[members[0]] && self.tables[members[0]].is_none() {
                members.sort_unstable();
                self.derive_stratum(&members, source)?;
            }
        }
        Ok(())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let is_derived = self.tables.iter().map(Option::is_some).collect();
        Checkpoint { is_derived, budget: self.budget.clone() }
    }

    /// Forgets the relations that were derived since a checkpoint, so that they can be derived again
    /// from other facts. All proofs are forgotten.
    pub fn rewind(&mut self, checkpoint: &Checkpoint) {
        for (pred, table) in self.tables.iter_mut().enumerate() {
            if checkpoint.is_derived.get(pred) != Some(&true) {
                *table = None;
            }
        }
        self.budget = checkpoint.budget.clone();
        if let Some(proofs) = &mut self.proofs {
            *proofs = Proofs::default();
        }
    }

    fn derive_stratum(
        &mut self,
        members: &[Pred],
        source: &mut dyn Source,
    ) -> Result<(), Overflow> {
        let Database { program, proofs, tables, budget } = self;
        for &pred in members {
            let arity = program.relations[pred].arity;
            let mut table = Table::new(arity);
            source.fill(pred, &mut table, &mut program.symbols);
            budget.spend_rows(table.len(), arity, None)?;
            tables[pred] = Some(table);
        }
        if program.relations[members[0]].rules.is_empty() {
            return Ok(());
        }
        if let Some(proofs) = proofs {
            for &pred in members {
                for row in tables[pred].iter().flat_map(Table::rows) {
                    proofs.add_given(pred, row);
                }
            }
        }
        let mut symbols = std::mem::take(&mut program.symbols);
        let proofs = proofs.as_mut();
        let outcome =
            Stratum { program, symbols: &mut symbols, members, tables, budget, proofs }.run();
        program.symbols = symbols;
        outcome
    }

    /// The rows of a relation that has been derived. If the relation has rules, no row repeats.
    pub fn rows(&self, pred: Pred) -> impl Iterator<Item = &[Symbol]> + Clone {
        self.tables[pred].iter().flat_map(Table::rows)
    }

    /// The rule that first derived a fact, and the values of its variables. It is `None` for a fact
    /// that was given, and if no proofs are kept.
    pub fn proof(&self, pred: Pred, args: &[Symbol]) -> Option<(usize, &[Symbol])> {
        self.proofs.as_ref()?.get(pred, args)
    }

    /// Reports a limit that was passed. With `points_at_rule`, the report has the rule's place.
    pub fn report(&self, overflow: Overflow, points_at_rule: bool, report: &mut Report) {
        let rule = match overflow {
            Overflow::Rows(rule) => rule,
            Overflow::Steps(rule) => Some(rule),
        };
        let message = match overflow {
            Overflow::Rows(_) => {
                format!("the rules and their facts come to more than {} rows", limits::DERIVED_ROWS)
            }
            Overflow::Steps(_) => {
                format!("the rules take more than {} steps to join", limits::JOIN_STEPS)
            }
        };
        let is_calculation = |literal: &Literal| matches!(literal, Literal::Calculate(_));
        let help = match rule {
            None => "a relation that they read is too large, as `is` is over a very deep hierarchy",
            Some(rule) if self.program.rules[rule].body.iter().any(is_calculation) => {
                "bound the numbers that the rule makes, as in `N = K + 1, N <= 100`"
            }
            Some(_) => {
                "narrow the rule: conditions that share no variable multiply their rows, and a \
                 closure squares them"
            }
        };
        let span = rule.filter(|_| points_at_rule).map(|rule| self.program.rules[rule].head.span);
        report.error(Code::LIMIT, span, message).help(help);
    }
}
