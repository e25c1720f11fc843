//! Works a formula out, for one value of each attribute.

use super::clockwork::Clockwork;
use crate::base::source::name;
use crate::model::domain::numbers::{
    Band, Comparison, Form, Formula, Guard, Operation, Relation, Value,
};
use crate::planners::scenario::ground::{Arg, GroundNode};

/// Rounds to so many decimals. What lies beyond the ninth decimal is noise, and goes first.
pub fn rounded(number: f64, decimals: u32) -> f64 {
    let scale = f64::from(10u32.pow(decimals));
    if number.abs() < 1e15 { denoised(number * scale).round() / scale } else { number }
}

fn denoised(number: f64) -> f64 {
    if number.abs() < 1e6 { (number * 1e9).round() / 1e9 } else { number }
}

impl Clockwork<'_> {
    pub fn value(&self, formula: &Formula, roles: &[Arg]) -> Option<Value> {
        match &formula.form {
            Form::Number(number, _) => Some(Value::Number(*number)),
            Form::Word(word) => Some(Value::Word(word.clone())),
            Form::Attribute(read) => match roles[read.role] {
                Arg::Object(object) => self.attribute(object, &read.key),
                Arg::Named(_) | Arg::Any => None,
            },
            Form::Apply(operation, operands) => {
                let mut numbers = Vec::new();
                for operand in operands {
                    let Value::Number(number) = self.value(operand, roles)? else { return None };
                    numbers.push(number);
                }
                apply(*operation, &numbers).map(Value::Number)
            }
            Form::Bands(subject, bands) => {
                let subject = self.value(subject, roles)?;
                let (_, result) = bands.iter().find(|(band, _)| match (band, &subject) {
                    (Band::Range(range), Value::Number(number)) => {
                        (range.low..=range.high).contains(number)
                    }
                    (Band::Word(own), Value::Word(word)) => name::same(own, word),
                    (band, _) => matches!(band, Band::Else),
                })?;
                self.value(result, roles)
            }
        }
    }

    pub fn compares(&self, comparison: &Comparison, roles: &[Arg]) -> bool {
        let [Some(left), Some(right)] =
            [&comparison.left, &comparison.right].map(|it| self.value(it, roles))
        else {
            return false;
        };
        match (comparison.relation, left, right) {
            (Relation::Less, Value::Number(left), Value::Number(right)) => left < right,
            (Relation::AtMost, Value::Number(left), Value::Number(right)) => left <= right,
            (Relation::AtLeast, Value::Number(left), Value::Number(right)) => left >= right,
            (Relation::Greater, Value::Number(left), Value::Number(right)) => left > right,
            (Relation::Equal, left, right) => are_equal(&left, &right),
            (Relation::Unequal, left, right) => !are_equal(&left, &right),
            _ => false,
        }
    }

    pub fn guards(&self, guards: &[Guard], node: &GroundNode) -> bool {
        guards.iter().all(|guard| match guard {
            Guard::Compare(comparison) => self.compares(comparison, &node.roles),
            Guard::Holds(literal) => self.holds(&node.ground(literal)),
        })
    }
}

pub fn are_equal(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Word(left), Value::Word(right)) => name::same(left, right),
        _ => left == right,
    }
}

fn apply(operation: Operation, numbers: &[f64]) -> Option<f64> {
    let first = numbers[0];
    let result = match operation {
        Operation::Add => denoised(first + numbers[1]),
        Operation::Subtract => denoised(first - numbers[1]),
        Operation::Multiply => denoised(first * numbers[1]),
        Operation::Divide => denoised(first / numbers[1]),
        Operation::Negate => -first,
        Operation::Min => numbers.iter().copied().fold(first, f64::min),
        Operation::Max => numbers.iter().copied().fold(first, f64::max),
        Operation::Abs => first.abs(),
        Operation::Round(decimals) => rounded(first, decimals),
    };
    result.is_finite().then_some(result)
}
