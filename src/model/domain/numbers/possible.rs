//! The values that an attribute or a formula may have, and arithmetic on them.
//!
//! One value is the case in which only one is possible. So the same code works a formula out for a
//! drill, and for all the drills that a range allows.

use compact_str::{CompactString, ToCompactString};
use smallvec::{SmallVec, smallvec};

use crate::base::datalog::without_noise;
// Formulas and rules round alike.
pub use crate::base::datalog::{MAX_DECIMALS, round_to};
use crate::base::source::name;

/// What an attribute holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Word(CompactString),
}

impl Value {
    /// `true` and `false` are words. Null, a list and a map are no value.
    pub fn from_json(json: &serde_json::Value) -> Option<Value> {
        match json {
            serde_json::Value::Number(number) => number.as_f64().map(Value::Number),
            serde_json::Value::String(text) => Some(Value::Word(text.into())),
            serde_json::Value::Bool(flag) => Some(Value::Word(flag.to_compact_string())),
            _ => None,
        }
    }

    /// A whole number is an integer, unless the attribute is written with decimals.
    pub fn to_json(&self, decimals: u32) -> serde_json::Value {
        match *self {
            Value::Number(number) if decimals == 0 && is_whole(number) => (number as i64).into(),
            Value::Number(number) => number.into(),
            Value::Word(ref word) => word.as_str().into(),
        }
    }
}

fn is_whole(number: f64) -> bool {
    number.fract() == 0.0 && number.abs() < 1e15
}

/// The numbers from `low` to `high`. Either end may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub const ALL: Interval = Interval { low: f64::NEG_INFINITY, high: f64::INFINITY };

    pub fn point(number: f64) -> Interval {
        Interval { low: number, high: number }
    }

    /// The ends may come in either order.
    pub fn between(one: f64, other: f64) -> Interval {
        Interval { low: one.min(other), high: one.max(other) }
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn contains(self, number: f64) -> bool {
        self.low <= number && number <= self.high
    }

    pub fn covers(self, other: Interval) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn overlaps(self, other: Interval) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    /// The smallest interval that covers both.
    pub fn hull(self, other: Interval) -> Interval {
        Interval { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// Applies a function that never falls.
    pub fn map(self, function: impl Fn(f64) -> f64) -> Interval {
        Interval { low: function(self.low), high: function(self.high) }
    }

    pub fn within(self, bounds: Interval) -> Interval {
        self.map(|number| number.max(bounds.low).min(bounds.high))
    }

    pub fn negated(self) -> Interval {
        Interval { low: -self.high + 0.0, high: -self.low + 0.0 }
    }

    pub fn plus(self, other: Interval) -> Interval {
        self.at_corners(other, |left, right| left + right)
    }

    pub fn times(self, other: Interval) -> Interval {
        let product = |left: f64, right: f64| match left == 0.0 || right == 0.0 {
            true => 0.0,
            false => left * right,
        };
        self.at_corners(other, product)
    }

    pub fn divided_by(self, other: Interval) -> Interval {
        if other.contains(0.0) {
            return Interval::ALL;
        }
        self.at_corners(other, |left, right| left / right)
    }

    pub fn magnitude(self) -> Interval {
        let ends = Interval::between(self.low.abs(), self.high.abs());
        if self.contains(0.0) { Interval { low: 0.0, ..ends } } else { ends }
    }

    /// The results of an operation whose extremes lie where its operands have theirs. They are
    /// rounded to nine decimals, so that 0.1 + 0.2 is 0.3.
    fn at_corners(self, other: Interval, operation: impl Fn(f64, f64) -> f64) -> Interval {
        let mut low = f64::INFINITY;
        let mut high = f64::NEG_INFINITY;
        for left in [self.low, self.high] {
            for right in [other.low, other.high] {
                // Two infinities may give no number, which `min` and `max` pass over.
                let result = operation(left, right);
                low = low.min(result);
                high = high.max(result);
            }
        }
        if low > high { Interval::ALL } else { Interval { low, high }.map(without_noise) }
    }
}

/// The values that something may have. The default has none, and is where a union starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Possible {
    pub numbers: Option<Interval>,
    pub words: SmallVec<[CompactString; 1]>,
    /// Whether it may have no value, as when an object lacks the attribute.
    pub may_lack: bool,
}

impl Possible {
    pub fn lacking() -> Possible {
        Possible { may_lack: true, ..Possible::default() }
    }

    pub fn among(numbers: Interval) -> Possible {
        Possible { numbers: Some(numbers), ..Possible::default() }
    }

    pub fn exactly(value: &Value) -> Possible {
        match value {
            Value::Number(number) => Possible::among(Interval::point(*number)),
            Value::Word(word) => Possible { words: smallvec![word.clone()], ..Possible::default() },
        }
    }

    /// Its value, if only one is possible.
    pub fn value(&self) -> Option<Value> {
        match (self.numbers, &self.words[..], self.may_lack) {
            (Some(numbers), [], false) if numbers.is_point() && numbers.low.is_finite() => {
                Some(Value::Number(numbers.low))
            }
            (None, [word], false) => Some(Value::Word(word.clone())),
            _ => None,
        }
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.iter().any(|own| name::same(own, word))
    }

    /// Whether it may be a word, or nothing.
    pub fn may_be_no_number(&self) -> bool {
        self.may_lack || !self.words.is_empty()
    }

    /// Makes all values of another possible too.
    pub fn include(&mut self, other: &Possible) {
        self.numbers = match (self.numbers, other.numbers) {
            (Some(own), Some(theirs)) => Some(own.hull(theirs)),
            (own, theirs) => own.or(theirs),
        };
        for word in &other.words {
            if !self.has_word(word) {
                self.words.push(word.clone());
            }
        }
        self.may_lack |= other.may_lack;
    }

    /// The same, with a function applied to its numbers.
    pub fn map(self, function: impl FnOnce(Interval) -> Interval) -> Possible {
        Possible { numbers: self.numbers.map(function), ..self }
    }
}
