//! A rule with its names resolved to relations, variables and symbols.

use compact_str::CompactString;

use super::expression::Expression;
use super::syntax::Comparison;
use super::{Symbol, Symbols};
use crate::base::source::Span;

/// A relation, by its position in the program.
pub type Pred = usize;

#[derive(Clone, Debug)]
pub struct Rule {
    pub head: Atom,
    pub body: Vec<Literal>,
    /// The names of the variables. Each `_` outside a negation is a variable of its own, called
    /// `_`.
    pub variables: Vec<CompactString>,
}

#[derive(Clone, Debug)]
pub struct Atom {
    pub pred: Pred,
    pub args: Vec<Term>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Literal {
    /// A positive atom.
    Holds(Atom),
    /// A negated atom.
    Lacks(Atom),
    Compare(Term, Comparison, Term),
    Calculate(Box<Calculation>),
}

/// A comparison with arithmetic on at least one side.
#[derive(Clone, Debug)]
pub struct Calculation {
    pub left: Expression<Term>,
    pub comparison: Comparison,
    pub right: Expression<Term>,
}

impl Calculation {
    /// If it is an `=` that gives an unbound variable a result, that variable and the other side.
    pub fn assignment(
        &self,
        is_bound: impl Fn(usize) -> bool,
    ) -> Option<(usize, &Expression<Term>)> {
        let is_known = |term: &Term| !matches!(*term, Term::Variable(it) if !is_bound(it));
        for (target, value) in [(&self.left, &self.right), (&self.right, &self.left)] {
            if let Expression::Term(Term::Variable(variable)) = *target
                && self.comparison == Comparison::Same
                && !is_bound(variable)
                && value.terms().into_iter().all(is_known)
            {
                return Some((variable, value));
            }
        }
        None
    }

    /// Whether it holds. It does not if a side has no result.
    pub fn holds(&self, value: impl Fn(Term) -> Option<Symbol>, symbols: &Symbols) -> bool {
        let number = |&term: &Term| symbols.number(value(term)?);
        // Each side as a number if it is one, and as a symbol if it has one.
        let side = |side: &Expression<Term>| match side {
            Expression::Term(term) => Some((number(term), Some(value(*term)?))),
            Expression::Apply(..) => {
                side.evaluate(&number).map(|result| (Some(result), symbols.find_result(result)))
            }
        };
        let (Some(left), Some(right)) = (side(&self.left), side(&self.right)) else { return false };
        match self.comparison {
            Comparison::Same => left == right,
            Comparison::Different => left != right,
            Comparison::Order(order, or_equal) => {
                let found = left.0.zip(right.0).and_then(|(left, right)| left.partial_cmp(&right));
                found.is_some_and(|found| found == order || (or_equal && found.is_eq()))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// A position in [`Rule::variables`].
    Variable(usize),
    Constant(Symbol),
    /// A `_` in a negated atom, which matches anything.
    Any,
}

/// The arguments of an atom or the values of a rule's variables. `None` is one that is unbound.
pub type Pattern = Vec<Option<Symbol>>;

/// An `=` that gives an unbound variable the value of a bound term.
pub(super) struct Assignment {
    pub variable: usize,
    pub value: Term,
}

impl Atom {
    /// Its arguments, under these values of the rule's variables.
    pub fn pattern(&self, values: &[Option<Symbol>]) -> Pattern {
        self.args.iter().map(|term| term.value(values)).collect()
    }
}

impl Literal {
    pub fn atom(&self) -> Option<&Atom> {
        match self {
            Literal::Holds(atom) | Literal::Lacks(atom) => Some(atom),
            Literal::Compare(..) | Literal::Calculate(_) => None,
        }
    }

    pub fn terms(&self) -> Vec<Term> {
        match self {
            Literal::Holds(atom) | Literal::Lacks(atom) => atom.args.clone(),
            Literal::Compare(left, _, right) => vec![*left, *right],
            Literal::Calculate(calculation) => calculation
                .left
                .terms()
                .into_iter()
                .chain(calculation.right.terms())
                .copied()
                .collect(),
        }
    }

    /// Marks each of its variables as bound.
    pub(super) fn bind_variables(&self, bound: &mut [bool]) {
        for term in self.terms() {
            if let Term::Variable(variable) = term {
                bound[variable] = true;
            }
        }
    }

    /// The variable that it gives a value, if it is an `=` that can.
    pub fn assigned(&self, bound: &[bool]) -> Option<usize> {
        match self {
            Literal::Calculate(calculation) => Some(calculation.assignment(|it| bound[it])?.0),
            _ => Some(self.assignment(bound)?.variable),
        }
    }

    /// The assignment that it makes, if it is an `=` with exactly one side bound.
    pub(super) fn assignment(&self, bound: &[bool]) -> Option<Assignment> {
        let Literal::Compare(left, Comparison::Same, right) = *self else { return None };
        for (target, value) in [(left, right), (right, left)] {
            if let Term::Variable(variable) = target
                && !bound[variable]
                && value.is_bound(bound)
            {
                return Some(Assignment { variable, value });
            }
        }
        None
    }
}

impl Term {
    /// Its value, under these values of the rule's variables.
    pub fn value(self, values: &[Option<Symbol>]) -> Option<Symbol> {
        match self {
            Term::Variable(variable) => values[variable],
            Term::Constant(symbol) => Some(symbol),
            Term::Any => None,
        }
    }

    /// Whether it needs no more binding. `bound` says which of the rule's variables have a value.
    pub(super) fn is_bound(self, bound: &[bool]) -> bool {
        match self {
            Term::Variable(variable) => bound[variable],
            Term::Constant(_) | Term::Any => true,
        }
    }
}

impl Comparison {
    pub fn holds(self, left: Symbol, right: Symbol, symbols: &Symbols) -> bool {
        match self {
            Comparison::Same => left == right,
            Comparison::Different => left != right,
            Comparison::Order(order, or_equal) => symbols
                .order(left, right)
                .is_some_and(|found| found == order || (or_equal && found.is_eq())),
        }
    }
}
