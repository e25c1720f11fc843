//! Chooses the order in which the literals of a rule are joined, and the indexes that this needs.
//!
//! The choice is greedy. In a recursive rule, the atom that reads the last round's new rows comes
//! first. A test comes as soon as its variables are bound. Otherwise the next atom is the one that
//! is expected to match the fewest rows.

use rustc_hash::FxHashMap;

use super::rule::Assignment;
use super::syntax::Comparison;
use super::{Atom, Calculation, Expression, Literal, Pred, Rule, Term};

/// The extra cost of an atom with no bound column. It is more than any other atom can cost.
const CROSS_PRODUCT_COST: usize = 1 << 16;

/// The steps that evaluate one rule, as nested loops from the outermost inwards.
pub struct JoinPlan {
    pub rule: usize,
    pub steps: Vec<Step>,
}

pub enum Step {
    /// Goes on with each row that matches a positive atom.
    Scan(Scan),
    /// Goes on if no row matches a negated atom.
    Absent(Lookup),
    /// Goes on if a comparison holds.
    Compare(Term, Comparison, Term),
    Assign(Assignment),
    /// Goes on if a comparison with arithmetic holds.
    Test(Box<Calculation>),
    /// Goes on if some arithmetic has a result, and gives that to a variable.
    Calculate(usize, Expression<Term>),
}

pub struct Scan {
    pub lookup: Lookup,
    /// Whether it reads only the rows that the last round added.
    pub only_recent: bool,
    /// The columns after the prefix.
    pub free_columns: Vec<FreeColumn>,
    /// Whether one match is enough, because nothing later reads the variables that it binds.
    pub stops_at_first: bool,
}

/// A column whose value is not known before the scan.
pub struct FreeColumn {
    pub variable: usize,
    /// False if an earlier column of the same atom has bound the variable, as in `p(X, X)`.
    pub binds: bool,
}

/// Finds the rows of an index that start with the values of some terms.
pub struct Lookup {
    /// A position in [`Planner::into_indexes`].
    pub index: usize,
    pub prefix: Vec<Term>,
}

/// Names an index: the rows of a relation, sorted with their columns in this order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct IndexKey {
    pub pred: Pred,
    pub columns: Vec<usize>,
}

pub struct Planner<'p> {
    /// The number of rows in a relation, or an estimate of it.
    size: &'p dyn Fn(Pred) -> usize,
    indexes: Vec<IndexKey>,
    positions: FxHashMap<IndexKey, usize>,
}

impl<'p> Planner<'p> {
    pub fn new(size: &'p dyn Fn(Pred) -> usize) -> Self {
        Planner { size, indexes: Vec::new(), positions: FxHashMap::default() }
    }

    /// Plans the rule that has this `number` in its program. `recent` is the position in its body
    /// of the atom that reads only the last round's new rows.
    pub fn plan(&mut self, number: usize, rule: &Rule, mut recent: Option<usize>) -> JoinPlan {
        let mut bound = vec![false; rule.variables.len()];
        let mut steps = Vec::new();
        let mut remaining: Vec<&Literal> = rule.body.iter().collect();
        while let Some(position) = recent.or_else(|| self.cheapest(&remaining, &bound)) {
            let only_recent = recent.take().is_some();
            let literal = remaining.remove(position);
            let is_read_later = |term: &Term| {
                rule.head.args.contains(term)
                    || remaining.iter().any(|later| later.terms().contains(term))
            };
            steps.push(match *literal {
                Literal::Compare(left, comparison, right) => match literal.assignment(&bound) {
                    Some(assignment) => Step::Assign(assignment),
                    None => Step::Compare(left, comparison, right),
                },
                Literal::Calculate(ref calculation) => match calculation.assignment(|it| bound[it])
                {
                    Some((variable, value)) => Step::Calculate(variable, value.clone()),
                    None => Step::Test(calculation.clone()),
                },
                Literal::Lacks(ref atom) => {
                    let (lookup, _) = self.lookup(atom, &bound);
                    Step::Absent(lookup)
                }
                Literal::Holds(ref atom) => {
                    let (lookup, free_terms) = self.lookup(atom, &bound);
                    let stops_at_first = !free_terms.iter().any(is_read_later);
                    let free_columns = bind_columns(&free_terms, &mut bound);
                    Step::Scan(Scan { lookup, only_recent, free_columns, stops_at_first })
                }
            });
            literal.bind_variables(&mut bound);
        }
        JoinPlan { rule: number, steps }
    }

    /// The position of an index, which is added if it is new.
    pub fn index(&mut self, key: IndexKey) -> usize {
        *self.positions.entry(key).or_insert_with_key(|key| {
            self.indexes.push(key.clone());
            self.indexes.len() - 1
        })
    }

    /// The indexes that the plans use.
    pub fn into_indexes(self) -> Vec<IndexKey> {
        self.indexes
    }

    /// The position of the literal to evaluate next. Of two that cost the same, it is the first.
    fn cheapest(&self, remaining: &[&Literal], bound: &[bool]) -> Option<usize> {
        let costs = remaining.iter().map(|literal| self.cost(literal, bound));
        let candidates = costs.enumerate().filter_map(|(position, cost)| Some((cost?, position)));
        candidates.min().map(|(_, position)| position)
    }

    /// It is `None` for a test that cannot be made yet.
    fn cost(&self, literal: &Literal, bound: &[bool]) -> Option<usize> {
        let unbound = literal.terms().into_iter().filter(|term| !term.is_bound(bound)).count();
        if unbound == 0 || literal.assigned(bound).is_some() {
            return Some(0);
        }
        let Literal::Holds(atom) = literal else { return None };
        let size = (self.size)(atom.pred);
        // With k of n columns unbound, about size^(k/n) rows match. The cost is the logarithm of
        // that.
        let cost = 1 + 64 * (1 + size).ilog2() as usize * unbound / atom.args.len();
        let is_cross_product = unbound == atom.args.len() && size > 1;
        Some(if is_cross_product { cost + CROSS_PRODUCT_COST } else { cost })
    }

    /// A lookup by an atom's bound columns, and the terms in its other columns.
    fn lookup(&mut self, atom: &Atom, bound: &[bool]) -> (Lookup, Vec<Term>) {
        let is_known =
            |&column: &usize| atom.args[column] != Term::Any && atom.args[column].is_bound(bound);
        let (known, free): (Vec<usize>, Vec<usize>) = (0..atom.args.len()).partition(is_known);
        let terms = |columns: &[usize]| columns.iter().map(|&column| atom.args[column]).collect();
        let index = self.index(IndexKey { pred: atom.pred, columns: [&known[..], &free].concat() });
        (Lookup { index, prefix: terms(&known) }, terms(&free))
    }
}

fn bind_columns(free_terms: &[Term], bound: &mut [bool]) -> Vec<FreeColumn> {
    let mut columns = Vec::new();
    for &term in free_terms {
        if let Term::Variable(variable) = term {
            columns.push(FreeColumn { variable, binds: !bound[variable] });
            bound[variable] = true;
        }
    }
    columns
}
