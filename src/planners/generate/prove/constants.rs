//! The constants of a query, and those of which only bounds are known: how they compare, and arithmetic
//! on them.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::individual::{Individual, Mode};
use crate::base::datalog::syntax::Comparison;
use crate::base::datalog::{Expression, MAX_DECIMALS, Operation, Symbol, Symbols, round_to};
use crate::model::derive::constant;
use crate::model::domain::numbers::{Interval, Possible};

/// Equal bounds share an individual, so that recursive rules end. So many are looked at for one.
const RECENT_BOUNDS: usize = 256;

/// The constants that something may be.
#[derive(Clone, Default, PartialEq)]
pub struct Bounded {
    numbers: Option<Interval>,
    /// Those that are no numbers.
    names: SmallVec<[Symbol; 2]>,
}

pub struct Constants {
    pub symbols: Symbols,
    /// The bounds of the vague individuals of the present evaluation.
    bounds: Vec<Bounded>,
}

impl Constants {
    pub fn new(symbols: Symbols) -> Constants {
        Constants { symbols, bounds: Vec::new() }
    }

    /// Starts a new evaluation.
    pub fn forget_bounds(&mut self) {
        self.bounds.clear();
    }

    /// What must stand for a value, if there is sure to be one; or all that may stand for it.
    pub fn individuals(&mut self, possible: &Possible, mode: Mode) -> Vec<Individual> {
        let words =
            possible.words.iter().map(|word| constant(&word.as_str().into(), &mut self.symbols));
        let words = Vec::from_iter(words);
        let mut bounded = Bounded { numbers: possible.numbers, ..Bounded::default() };
        if mode == Mode::May {
            let words = words.into_iter().map(Individual::Constant);
            return words.chain(self.individual(bounded, mode)).collect();
        }
        if possible.may_lack {
            return Vec::new();
        }
        for word in words {
            // A word may be written with digits alone, and is then a number to rules.
            match self.symbols.number(word).map(Interval::point) {
                Some(point) => {
                    bounded.numbers = Some(bounded.numbers.map_or(point, |it| it.hull(point)))
                }
                None => bounded.names.push(word),
            }
        }
        Vec::from_iter(self.individual(bounded, mode))
    }

    /// Each unknown is new, since nothing says that it is the same as any other.
    fn individual(&mut self, bounded: Bounded, mode: Mode) -> Option<Individual> {
        match (bounded.numbers, &bounded.names[..]) {
            (None, []) => return None,
            (None, &[name]) => return Some(Individual::Constant(name)),
            (Some(it), []) if it.is_point() && it.low.is_finite() => {
                return Some(Individual::Constant(self.symbols.result(it.low + 0.0)));
            }
            _ => {}
        }
        let recent = self.bounds.iter().enumerate().rev().take(RECENT_BOUNDS);
        let known = recent.filter(|_| mode == Mode::May).find(|(_, known)| **known == bounded);
        let position = known.map(|(position, _)| position).unwrap_or_else(|| {
            self.bounds.push(bounded);
            self.bounds.len() - 1
        }) as u32;
        Some(if mode == Mode::May {
            Individual::AnyOf(position)
        } else {
            Individual::Unknown(position)
        })
    }

    /// It is `None` for a node or an object.
    fn bounded(&self, individual: Individual) -> Option<Bounded> {
        Some(match individual {
            Individual::Unknown(it) | Individual::AnyOf(it) => self.bounds[it as usize].clone(),
            Individual::Constant(symbol) => match self.symbols.number(symbol) {
                Some(number) => {
                    Bounded { numbers: Some(Interval::point(number)), ..Bounded::default() }
                }
                None => Bounded { numbers: None, names: smallvec::smallvec![symbol] },
            },
            _ => return None,
        })
    }

    /// Whether a comparison must or may hold. Two things of one summary may differ, but need not.
    pub fn holds(
        &self,
        left: Individual,
        comparison: Comparison,
        right: Individual,
        mode: Mode,
    ) -> bool {
        if let (Individual::Constant(left), Individual::Constant(right)) = (left, right) {
            return comparison.holds(left, right, &self.symbols);
        }
        let both = self.bounded(left).zip(self.bounded(right));
        let may_be_same =
            left == right || both.as_ref().is_some_and(|(left, right)| left.overlaps(right));
        match (comparison, mode) {
            (Comparison::Same, Mode::Must) => left == right,
            (Comparison::Same, Mode::May) => may_be_same,
            (Comparison::Different, Mode::Must) => !may_be_same,
            (Comparison::Different, Mode::May) => left != right || left.is_summary(),
            (Comparison::Order(order, or_equal), _) => {
                both.is_some_and(|(left, right)| match order {
                    Ordering::Greater => right.is_less(&left, or_equal, mode),
                    _ => left.is_less(&right, or_equal, mode),
                })
            }
        }
    }

    /// The result of some arithmetic, if it must or may have one.
    pub fn result(
        &mut self,
        expression: &Expression<Option<Individual>>,
        mode: Mode,
    ) -> Option<Individual> {
        if let Expression::Term(term) = expression {
            return *term;
        }
        if !expression.terms().into_iter().flatten().any(|term| term.is_vague()) {
            let number = |term: &Option<Individual>| match *term {
                Some(Individual::Constant(symbol)) => self.symbols.number(symbol),
                _ => None,
            };
            let result = expression.evaluate(&number)?;
            return Some(Individual::Constant(self.symbols.result(result)));
        }
        let numbers = self.interval(expression, mode)?.map(|it| round_to(it, MAX_DECIMALS));
        self.individual(Bounded { numbers: Some(numbers), ..Bounded::default() }, mode)
    }

    fn interval(
        &self,
        expression: &Expression<Option<Individual>>,
        mode: Mode,
    ) -> Option<Interval> {
        let (operation, operands) = match expression {
            Expression::Term(term) => {
                let bounded = self.bounded((*term)?)?;
                return bounded.numbers.filter(|_| mode == Mode::May || bounded.names.is_empty());
            }
            Expression::Apply(operation, operands) => (*operation, operands),
        };
        let mut result = self.interval(&operands[0], mode)?;
        for operand in &operands[1..] {
            let next = self.interval(operand, mode)?;
            result = match operation {
                Operation::Add => result.plus(next),
                Operation::Subtract => result.plus(next.negated()),
                Operation::Multiply => result.times(next),
                Operation::Divide => result.divided_by(next),
                Operation::Min => {
                    Interval { low: result.low.min(next.low), high: result.high.min(next.high) }
                }
                _ => Interval { low: result.low.max(next.low), high: result.high.max(next.high) },
            };
        }
        let result = match operation {
            Operation::Negate => result.negated(),
            Operation::Abs => result.magnitude(),
            Operation::Round(decimals) => result.map(|it| round_to(it, decimals)),
            _ => result,
        };
        // Without bounds, it may divide by zero.
        (mode == Mode::May || (result.low.is_finite() && result.high.is_finite())).then_some(result)
    }
}

impl Bounded {
    fn overlaps(&self, other: &Bounded) -> bool {
        self.numbers.zip(other.numbers).is_some_and(|(own, theirs)| own.overlaps(theirs))
            || self.names.iter().any(|name| other.names.contains(name))
    }

    fn is_less(&self, other: &Bounded, or_equal: bool, mode: Mode) -> bool {
        let Some((own, theirs)) = self.numbers.zip(other.numbers) else { return false };
        let (own, theirs) = match mode {
            Mode::May => (own.low, theirs.high),
            Mode::Must if self.names.is_empty() && other.names.is_empty() => (own.high, theirs.low),
            Mode::Must => return false,
        };
        own < theirs || (or_equal && own == theirs)
    }
}
