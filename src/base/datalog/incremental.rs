//! A database that is kept up to date while its given facts change.
//!
//! A stratum whose inputs are as they were keeps its rows. One whose inputs have only gained rows is
//! joined with the new rows alone, if its rules allow that. Any other is derived again.

use rustc_hash::FxHashSet;

use super::budget::{Budget, Overflow};
use super::join::Stratum;
use super::{Atom, Literal, Pred, Program, Source, Symbol, Table, Term};

/// Holds every relation that has rules, and all that those read. Only relations without rules
/// are asked of the source.
#[derive(Clone)]
pub struct Incremental {
    program: Program,
    /// In the order in which they are derived, each sorted.
    strata: Vec<Vec<Pred>>,
    /// `None` for a relation that is not needed, or that a limit kept from being derived.
    tables: Vec<Option<Table>>,
    upkeep: Vec<Upkeep>,
    /// It counts what is kept as if it had been derived again.
    budget: Budget,
    is_complete: bool,
}

/// What is known of a relation beside its rows.
#[derive(Clone, Default)]
struct Upkeep {
    change: Change,
    /// How often its rows have been replaced.
    generation: u64,
    /// The steps that its stratum has taken, if it is the first member.
    steps: usize,
    /// Its first rows, to tell which rows are new. It is filled only when the relation is extended.
    known: FxHashSet<Box<[Symbol]>>,
}

/// What the last update did to a relation.
#[derive(Clone, Copy, Default, PartialEq)]
enum Change {
    #[default]
    Same,
    /// It gained the rows from this position on.
    Extended(usize),
    Replaced,
}

/// The state of a relation at some time, from which to ask what it has gained.
#[derive(Clone, Copy, Default)]
pub struct Version {
    generation: u64,
    rows: usize,
}

impl Incremental {
    /// The limits are on the rows that are stored, and on the steps of joining.
    pub fn new(program: Program, max_rows: usize, max_steps: usize) -> Incremental {
        let count = program.relations.len();
        let derived = (0..count).filter(|&pred| !program.relations[pred].rules.is_empty());
        let is_needed = program.cone(derived);
        let mut strata = program.strata();
        strata.retain(|members| is_needed[members[0]]);
        for members in &mut strata {
            members.sort_unstable();
        }
        Incremental {
            program,
            strata,
            tables: vec![None; count],
            upkeep: vec![Upkeep::default(); count],
            budget: Budget { rows: 0, steps: 0, max_rows, max_steps },
            is_complete: false,
        }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Reads the source again. At a limit, the relations that are still to be derived have no rows.
    pub fn update(&mut self, source: &mut dyn Source) {
        if self.is_complete && self.update_strata(source).is_ok() {
            return;
        }
        // Many small joins may take more steps than one large join, so only a fresh start can tell
        // whether a limit is passed.
        self.tables.fill(None);
        for upkeep in &mut self.upkeep {
            upkeep.generation += 1;
        }
        self.is_complete = self.update_strata(source).is_ok();
    }

    /// Whether the last update kept within the limits.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The rows and steps that the present relations count as.
    pub fn cost(&self) -> usize {
        self.budget.rows + self.budget.steps
    }

    /// The rows of a relation, in no particular order. If the relation has rules, no row repeats.
    pub fn rows(&self, pred: Pred) -> impl Iterator<Item = &[Symbol]> {
        self.tables[pred].iter().flat_map(Table::rows)
    }

    pub fn version(&self, pred: Pred) -> Version {
        let rows = self.tables[pred].as_ref().map_or(0, Table::len);
        Version { generation: self.upkeep[pred].generation, rows }
    }

    /// The rows that a relation has gained since a version, or `None` if it may also have lost some.
    pub fn gained(&self, pred: Pred, since: Version) -> Option<impl Iterator<Item = &[Symbol]>> {
        if since.generation != self.upkeep[pred].generation {
            return None;
        }
        Some(self.tables[pred].iter().flat_map(move |table| table.rows_from(since.rows)))
    }

    fn update_strata(&mut self, source: &mut dyn Source) -> Result<(), Overflow> {
        self.budget.rows = 0;
        self.budget.steps = 0;
        let strata = std::mem::take(&mut self.strata);
        let outcome = strata.iter().try_for_each(|members| self.update_stratum(members, source));
        self.strata = strata;
        outcome
    }

    fn update_stratum(
        &mut self,
        members: &[Pred],
        source: &mut dyn Source,
    ) -> Result<(), Overflow> {
        let first = members[0];
        if self.program.relations[first].rules.is_empty() {
            return self.read(first, source);
        }
        if self.tables[first].is_none() {
            return self.derive(members);
        }
        let is_same = members
            .iter()
            .flat_map(|&pred| self.program.uses(pred))
            .all(|atom| members.binary_search(&atom.pred).is_ok() || !self.is_affected(atom));
        if is_same {
            self.keep(members)
        } else if members.len() == 1 && self.can_extend(first) {
            self.extend(first)
        } else {
            self.derive(members)
        }
    }

    /// Whether the last change of an atom's relation may matter to the rule that it is in.
    fn is_affected(&self, atom: &Atom) -> bool {
        let first_new = match self.upkeep[atom.pred].change {
            Change::Same => return false,
            Change::Replaced => return true,
            Change::Extended(first_new) => first_new,
        };
        let Some(table) = &self.tables[atom.pred] else { return true };
        let fits = |row: &[Symbol]| {
            atom.args.iter().zip(row).all(
                |(&term, &value)| !matches!(term, Term::Constant(constant) if constant != value),
            )
        };
        if !table.rows_from(first_new).any(fits) {
            return false;
        }
        // An atom without variables asks only whether some row fits.
        let has_variables = atom.args.iter().any(|term| matches!(term, Term::Variable(_)));
        has_variables || !table.rows().take(first_new).any(fits)
    }

    /// Reads a relation that has no rules.
    fn read(&mut self, pred: Pred, source: &mut dyn Source) -> Result<(), Overflow> {
        let arity = self.program.relations[pred].arity;
        let mut old = self.tables[pred].take();
        let kept = old.take_if(|_| source.is_append_only(pred));
        let kept_rows = kept.as_ref().map(Table::len);
        let mut table = kept.unwrap_or_else(|| Table::new(arity));
        source.fill(pred, &mut table, &mut self.program.symbols);
        self.budget.spend_rows(table.len(), arity, None)?;
        self.tables[pred] = Some(table);
        match kept_rows {
            Some(rows) => self.note_extension(pred, rows),
            None => self.note_replacement(pred, old),
        }
        Ok(())
    }

    /// Keeps the rows of a stratum, and counts what they have cost.
    fn keep(&mut self, members: &[Pred]) -> Result<(), Overflow> {
        for &pred in members {
            self.upkeep[pred].change = Change::Same;
            let rows = self.version(pred).rows;
            self.budget.spend_rows(rows, self.program.relations[pred].arity, None)?;
        }
        let rule = self.program.relations[members[0]].rules[0];
        self.budget.spend_steps(self.upkeep[members[0]].steps, rule)
    }

    /// Derives a stratum from nothing.
    fn derive(&mut self, members: &[Pred]) -> Result<(), Overflow> {
        let old = Vec::from_iter(members.iter().map(|&pred| self.tables[pred].take()));
        self.upkeep[members[0]].steps = self.join(members)?;
        for (&pred, old) in members.iter().zip(old) {
            self.note_replacement(pred, old);
        }
        Ok(())
    }

    /// Whether each new row of a relation follows from one new row of its inputs: no rule is
    /// recursive, and each reads at most one changed relation, which has only gained rows and is
    /// not negated.
    fn can_extend(&self, pred: Pred) -> bool {
        for &rule in &self.program.relations[pred].rules {
            let mut changed = 0;
            for literal in &self.program.rules[rule].body {
                let Some(atom) = literal.atom() else { continue };
                match (literal, self.upkeep[atom.pred].change) {
                    _ if atom.pred == pred => return false,
                    (_, Change::Same) => {}
                    (Literal::Holds(_), Change::Extended(_)) if changed == 0 => changed += 1,
                    _ => return false,
                }
            }
        }
        true
    }

    /// Adds to a relation what follows from the new rows of its inputs.
    fn extend(&mut self, pred: Pred) -> Result<(), Overflow> {
        self.keep(&[pred])?;
        let mut table = self.tables[pred].take().expect("only what is derived is extended");
        let inputs = FxHashSet::from_iter(self.program.uses(pred).map(|atom| atom.pred));
        // While the rules are joined, the new rows of each input stand in for all its rows.
        let mut set_aside = Vec::new();
        for input in inputs {
            if let Change::Extended(first) = self.upkeep[input].change
                && let Some(whole) = self.tables[input].take()
            {
                let mut new = Table::new(self.program.relations[input].arity);
                for row in whole.rows_from(first) {
                    new.push(row.iter().copied());
                }
                self.tables[input] = Some(new);
                set_aside.push((input, whole));
            }
        }
        let steps = self.join(&[pred]);
        for (input, whole) in set_aside {
            self.tables[input] = Some(whole);
        }
        let upkeep = &mut self.upkeep[pred];
        upkeep.steps += steps?;
        let old_rows = table.len();
        upkeep.known.extend(table.rows_from(upkeep.known.len()).map(Box::from));
        for row in self.tables[pred].iter().flat_map(Table::rows) {
            if upkeep.known.insert(row.into()) {
                table.push(row.iter().copied());
            }
        }
        self.tables[pred] = Some(table);
        self.note_extension(pred, old_rows);
        Ok(())
    }

    /// Runs the rules of a stratum whose tables have been taken away. Returns the steps that it took.
    fn join(&mut self, members: &[Pred]) -> Result<usize, Overflow> {
        let Incremental { program, tables, budget, .. } = self;
        let before = budget.steps;
        let mut symbols = std::mem::take(&mut program.symbols);
        let outcome =
            Stratum { program, symbols: &mut symbols, members, tables, budget, proofs: None }.run();
        program.symbols = symbols;
        outcome?;
        Ok(self.budget.steps - before)
    }

    fn note_extension(&mut self, pred: Pred, old_rows: usize) {
        let is_same = self.version(pred).rows == old_rows;
        self.upkeep[pred].change = if is_same { Change::Same } else { Change::Extended(old_rows) };
    }

    fn note_replacement(&mut self, pred: Pred, old: Option<Table>) {
        let upkeep = &mut self.upkeep[pred];
        if old == self.tables[pred] {
            upkeep.change = Change::Same;
        } else {
            upkeep.change = Change::Replaced;
            upkeep.generation += 1;
            upkeep.known.clear();
        }
    }
}
