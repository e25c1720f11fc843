//! Arithmetic in rules, such as `min(5 * Weight, 300)`.

use std::cmp::Ordering;

/// The most decimals that a result has.
pub const MAX_DECIMALS: u32 = 6;

/// Arithmetic over terms of some type: tokens as they are parsed, and then a rule's own terms.
#[derive(Clone, Debug)]
pub enum Expression<T> {
    Term(T),
    Apply(Operation, Vec<Expression<T>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Min,
    Max,
    Abs,
    /// To so many decimals.
    Round(u32),
}

impl<T> Expression<T> {
    /// Its terms, from left to right.
    pub fn terms(&self) -> Vec<&T> {
        match self {
            Expression::Term(term) => vec![term],
            Expression::Apply(_, operands) => operands.iter().flat_map(Expression::terms).collect(),
        }
    }

    pub fn map<U>(&self, convert: &mut impl FnMut(&T) -> U) -> Expression<U> {
        match self {
            Expression::Term(term) => Expression::Term(convert(term)),
            Expression::Apply(operation, operands) => {
                Expression::Apply(*operation, operands.iter().map(|it| it.map(convert)).collect())
            }
        }
    }

    /// Its result. It has none if a term is no number, or if it divides by zero.
    pub fn evaluate(&self, number: &impl Fn(&T) -> Option<f64>) -> Option<f64> {
        Some(round_to(self.unrounded(number)?, MAX_DECIMALS))
    }

    fn unrounded(&self, number: &impl Fn(&T) -> Option<f64>) -> Option<f64> {
        let (operation, operands) = match self {
            Expression::Term(term) => return number(term).filter(|it| it.is_finite()),
            Expression::Apply(operation, operands) => (*operation, operands),
        };
        let mut result = operands[0].unrounded(number)?;
        for operand in &operands[1..] {
            let next = operand.unrounded(number)?;
            result = match operation {
                Operation::Add => without_noise(result + next),
                Operation::Subtract => without_noise(result - next),
                Operation::Multiply => without_noise(result * next),
                Operation::Divide => without_noise(result / next),
                Operation::Min => result.min(next),
                _ => result.max(next),
            };
        }
        let result = match operation {
            Operation::Negate => -result,
            Operation::Abs => result.abs(),
            Operation::Round(decimals) => round_to(result, decimals),
            _ => result,
        };
        result.is_finite().then_some(result)
    }

    /// Writes it as an author would, with each term as `spell` gives it.
    pub fn spell(&self, spell: &impl Fn(&T) -> String) -> String {
        let (operation, operands) = match self {
            Expression::Term(term) => return spell(term),
            Expression::Apply(operation, operands) => (*operation, operands),
        };
        let operand = |position: usize, precedence: u8| {
            let text = operands[position].spell(spell);
            match operands[position].precedence().cmp(&precedence) {
                Ordering::Less => format!("({text})"),
                _ => text,
            }
        };
        let all = || Vec::from_iter(operands.iter().map(|it| it.spell(spell))).join(", ");
        match operation {
            Operation::Add => format!("{} + {}", operand(0, 0), operand(1, 1)),
            Operation::Subtract => format!("{} - {}", operand(0, 0), operand(1, 1)),
            Operation::Multiply => format!("{} * {}", operand(0, 1), operand(1, 2)),
            Operation::Divide => format!("{} / {}", operand(0, 1), operand(1, 2)),
            Operation::Negate => format!("-({})", all()),
            Operation::Min => format!("min({})", all()),
            Operation::Max => format!("max({})", all()),
            Operation::Abs => format!("abs({})", all()),
            Operation::Round(0) => format!("round({})", all()),
            Operation::Round(decimals) => format!("round({}, {decimals})", all()),
        }
    }

    /// How tightly it binds. The higher, the less it needs brackets.
    fn precedence(&self) -> u8 {
        match self {
            Expression::Apply(Operation::Add | Operation::Subtract, _) => 0,
            Expression::Apply(Operation::Multiply | Operation::Divide, _) => 1,
            _ => 2,
        }
    }
}

/// Rounds to nine decimals, so that 0.1 + 0.2 is 0.3.
pub fn without_noise(number: f64) -> f64 {
    if number.abs() < 1e6 { (number * 1e9).round() / 1e9 + 0.0 } else { number }
}

/// Rounds to so many decimals. A half goes away from zero.
pub fn round_to(number: f64, decimals: u32) -> f64 {
    if number.abs() >= 1e15 {
        return number;
    }
    let scale = f64::from(10u32.pow(decimals.min(MAX_DECIMALS)));
    without_noise(number * scale).round() / scale + 0.0
}
