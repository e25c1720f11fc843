//! Datalog in three-valued logic, after Sagiv, Reps and Wilhelm. Each relation has the rows that must
//! hold and the rows that may, and a negation swaps the two.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::abstraction::Abstraction;
use super::individual::{Individual, Mode, Row, Rows};
use super::query::Query;
use super::relations::Lookup;
use crate::base::datalog::syntax::Comparison;
use crate::base::datalog::{Atom, Calculation, Expression, Literal, Pred, Rule, Term};

/// How many rows one evaluation may try.
const STEPS: usize = 300_000;

/// The value of each variable of a rule.
type Values = SmallVec<[Option<Individual>; 8]>;

/// Whether a query must or may have an answer, or `None` if that would take too long to tell. With it
/// comes how many rows were tried.
pub fn has_answer(query: &Query, drills: &Abstraction<'_>, mode: Mode) -> (Option<bool>, usize) {
    query.constants.borrow_mut().forget_bounds();
    let derived = [FxHashMap::default(), FxHashMap::default()];
    let mut evaluation = Evaluation { query, drills, derived, steps: Cell::new(STEPS) };
    (evaluate(&mut evaluation, mode), STEPS - evaluation.steps.get())
}

fn evaluate(evaluation: &mut Evaluation<'_>, mode: Mode) -> Option<bool> {
    let query = evaluation.query;
    for stratum in query.strata.iter().filter(|stratum| !query.is_on_demand[stratum[0]]) {
        evaluation.derive(stratum, Mode::Must)?;
        evaluation.derive(stratum, Mode::May)?;
    }
    let anything = vec![None; query.program.relations[query.pred].arity];
    Some(!evaluation.rows(query.pred, &anything, mode, Enough::One)?.is_empty())
}

/// How many of the rows that fit a pattern are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Enough {
    One,
    All,
}

struct Evaluation<'e> {
    query: &'e Query,
    drills: &'e Abstraction<'e>,
    /// For each mode, the rows of the relations that have been derived.
    derived: [FxHashMap<Pred, Rows>; 2],
    /// How many more rows may be tried.
    steps: Cell<usize>,
}

impl Evaluation<'_> {
    fn table(&self, pred: Pred, mode: Mode) -> &Rows {
        self.derived[mode as usize].get(&pred).unwrap_or(&self.query.given[pred])
    }

    /// Applies the rules of a stratum until they give nothing new.
    fn derive(&mut self, stratum: &[Pred], mode: Mode) -> Option<()> {
        let Query { program, given, .. } = self.query;
        let is_recursive = program.uses(stratum[0]).any(|atom| stratum.contains(&atom.pred));
        loop {
            let mut has_grown = false;
            for &pred in stratum {
                let anything = vec![None; program.relations[pred].arity];
                let mut found = self.apply_rules(pred, &anything, mode, Enough::All)?;
                let rows =
                    self.derived[mode as usize].entry(pred).or_insert_with(|| given[pred].clone());
                // A rule can tie two columns to one thing, which would not hold of all pairs of a summary.
                found.retain(|row| {
                    mode == Mode::May
                        || !row.iter().any(|cell| cell.is_summary() || cell.is_vague())
                });
                for row in found {
                    has_grown |= rows.insert(row);
                }
            }
            if !is_recursive || !has_grown {
                return Some(());
            }
        }
    }

    /// The rows of a relation that fit a pattern, and perhaps some that do not.
    fn rows(
        &self,
        pred: Pred,
        pattern: &[Option<Individual>],
        mode: Mode,
        enough: Enough,
    ) -> Option<Vec<Row>> {
        if let Some(relation) = self.query.of_drill[pred] {
            // A lookup knows nothing of vague constants, so it is asked for all rows.
            let pattern =
                &Values::from_iter(pattern.iter().map(|cell| cell.filter(|it| !it.is_vague())));
            return Lookup { query: self.query, drills: self.drills, mode, pattern }.rows(relation);
        }
        let mut rows = self.table(pred, mode).starting_with(pattern.first().copied().flatten());
        // A rule can tie two columns to one thing, which would not hold of all pairs of a summary.
        if self.query.is_on_demand[pred] && (mode == Mode::May || !repeats_a_summary(pattern)) {
            rows.extend(self.apply_rules(pred, pattern, mode, enough)?);
        }
        Some(rows)
    }

    /// The rows that fit a pattern, of those that a relation's rules give.
    fn apply_rules(
        &self,
        pred: Pred,
        pattern: &[Option<Individual>],
        mode: Mode,
        enough: Enough,
    ) -> Option<Vec<Row>> {
        let program = &self.query.program;
        let mut rows = FxHashSet::<Row>::default();
        for &rule in &program.relations[pred].rules {
            let Rule { head, variables, .. } = &program.rules[rule];
            let mut values: Values = smallvec::smallvec![None; variables.len()];
            let mut asked = head.args.iter().zip(pattern);
            if !asked.all(|(&term, asked)| {
                asked.is_none_or(|one| self.unify(term, one, &mut values, mode))
            }) {
                continue;
            }
            let has_stopped = self.join(rule, values, mode, &mut |values| {
                rows.insert(head.args.iter().filter_map(|&term| value(term, values)).collect());
                enough == Enough::One
            })?;
            if has_stopped {
                break;
            }
        }
        Some(Vec::from_iter(rows))
    }

    /// Shows each way to satisfy a rule's body to `is_enough`, and returns whether that stopped it.
    fn join(
        &self,
        rule: usize,
        start: Values,
        mode: Mode,
        is_enough: &mut dyn FnMut(&Values) -> bool,
    ) -> Option<bool> {
        let body = &self.query.program.rules[rule].body;
        let is_bound = start.iter().map(Option::is_some).collect();
        let order = self.query.joins().order(rule, is_bound);
        // Each entry has values that satisfy so many literals.
        let mut open = vec![(0, start)];
        while let Some((satisfied, values)) = open.pop() {
            match order.positions.get(satisfied).map(|&position| &body[position]) {
                None if is_enough(&values) => return Some(true),
                None => {}
                Some(Literal::Holds(atom)) => {
                    let matches = self.matches(atom, &values, mode)?;
                    open.extend(matches.into_iter().rev().map(|values| (satisfied + 1, values)));
                }
                Some(Literal::Lacks(atom)) => {
                    let matches = self.matches(atom, &values, mode.under_negation())?;
                    open.extend(matches.is_empty().then_some((satisfied + 1, values)));
                }
                Some(Literal::Calculate(calculation)) => {
                    let mut values = values;
                    if self.calculate(calculation, &mut values, mode) {
                        open.push((satisfied + 1, values));
                    }
                }
                Some(&Literal::Compare(left, comparison, right)) => {
                    let mut values = values;
                    if self.compare(left, comparison, right, &mut values, mode) {
                        open.push((satisfied + 1, values));
                    }
                }
            }
        }
        Some(false)
    }

    /// The values, extended by each row that fits an atom.
    fn matches(&self, atom: &Atom, values: &Values, mode: Mode) -> Option<Vec<Values>> {
        let pattern: Values = atom.args.iter().map(|&term| value(term, values)).collect();
        let binds = |term: &Term| matches!(*term, Term::Variable(own) if values[own].is_none());
        let enough = if atom.args.iter().any(binds) { Enough::All } else { Enough::One };
        let rows = self.rows(atom.pred, &pattern, mode, enough)?;
        self.steps.set(self.steps.get().checked_sub(rows.len() + 1)?);
        let extended = |row: &Row| {
            let mut values = values.clone();
            let mut pairs = atom.args.iter().zip(row);
            pairs
                .all(|(&term, &individual)| self.unify(term, individual, &mut values, mode))
                .then_some(values)
        };
        let most = if enough == Enough::One { 1 } else { rows.len() };
        Some(rows.iter().filter_map(extended).take(most).collect())
    }

    fn compare(
        &self,
        left: Term,
        comparison: Comparison,
        right: Term,
        values: &mut Values,
        mode: Mode,
    ) -> bool {
        match (value(left, values), comparison, value(right, values)) {
            (Some(known), Comparison::Same, _) => self.unify(right, known, values, mode),
            (_, Comparison::Same, Some(known)) => self.unify(left, known, values, mode),
            (Some(left), _, Some(right)) => {
                self.query.constants.borrow().holds(left, comparison, right, mode)
            }
            _ => false,
        }
    }

    fn calculate(&self, calculation: &Calculation, values: &mut Values, mode: Mode) -> bool {
        let mut constants = self.query.constants.borrow_mut();
        let mut result = |side: &Expression<Term>| {
            constants.result(&side.map(&mut |&term| value(term, values)), mode)
        };
        if let Some((variable, side)) = calculation.assignment(|it| values[it].is_some()) {
            values[variable] = result(side);
            return values[variable].is_some();
        }
        let sides = result(&calculation.left).zip(result(&calculation.right));
        sides
            .is_some_and(|(left, right)| constants.holds(left, calculation.comparison, right, mode))
    }

    /// Binds a term to an individual. If it has one already, returns whether they must or may be the same.
    fn unify(&self, term: Term, individual: Individual, values: &mut Values, mode: Mode) -> bool {
        let own = match term {
            Term::Variable(variable) => *values[variable].get_or_insert(individual),
            Term::Constant(symbol) => Individual::Constant(symbol),
            Term::Any => return true,
        };
        own == individual
            || ((own.is_vague() || individual.is_vague())
                && self.query.constants.borrow().holds(own, Comparison::Same, individual, mode))
    }
}

fn repeats_a_summary(pattern: &[Option<Individual>]) -> bool {
    pattern.iter().enumerate().any(|(column, cell)| {
        cell.is_some_and(Individual::is_summary) && pattern[..column].contains(cell)
    })
}

fn value(term: Term, values: &Values) -> Option<Individual> {
    match term {
        Term::Variable(variable) => values[variable],
        Term::Constant(symbol) => Some(Individual::Constant(symbol)),
        Term::Any => None,
    }
}
