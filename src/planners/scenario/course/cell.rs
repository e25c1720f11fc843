//! One plain attribute of one object, as a simulation holds it.
//!
//! A number is a whole count of tiny units. So sixty steps of a second add up to exactly one step of a
//! minute, however a game cuts its time into frames.

use compact_str::CompactString;

use crate::model::domain::numbers::{Interval, Numbers, Possible, Value, round_to};

/// A number in units of 10⁻¹².
pub type Exact = i128;

/// No attribute goes beyond this, either way.
const LARGEST: f64 = 1e12;

#[derive(Clone)]
pub struct Cell {
    pub object: usize,
    pub key: CompactString,
    pub content: Content,
    decimals: u32,
    /// Its lowest and its highest number.
    pub bounds: [Exact; 2],
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Number(Exact),
    Word(CompactString),
}

/// A number of up to six decimals.
pub fn exact(number: f64) -> Exact {
    (number.clamp(-LARGEST, LARGEST) * 1e6).round() as Exact * 1_000_000
}

/// What a trend adds in one second.
pub fn rate(by: f64, per: f64) -> Exact {
    ((by / per).clamp(-LARGEST, LARGEST) * 1e12).round() as Exact
}

impl Cell {
    pub fn new(numbers: &Numbers, object: usize, key: &str, value: &Value) -> Cell {
        let bounds = numbers.bounds(key);
        Cell {
            object,
            key: key.into(),
            content: Content::of(value),
            decimals: numbers.decimals(key),
            bounds: [exact(bounds.low), exact(bounds.high)],
        }
    }

    pub fn number(&self) -> Option<Exact> {
        if let Content::Number(number) = self.content { Some(number) } else { None }
    }

    /// Changes its number, if it holds one, and keeps that within its bounds.
    pub fn update(&mut self, change: impl FnOnce(Exact) -> Exact) {
        if let Content::Number(number) = &mut self.content {
            *number = change(*number).clamp(self.bounds[0], self.bounds[1]);
        }
    }

    /// Its value as it is read: with the decimals that it was written with.
    pub fn read(&self) -> Possible {
        match &self.content {
            Content::Number(number) => self.read_between(*number, *number),
            Content::Word(word) => Possible::exactly(&Value::Word(word.clone())),
        }
    }

    /// The values that it is read as while it moves from one number to another.
    pub fn read_between(&self, one: Exact, other: Exact) -> Possible {
        let read = |number: Exact| {
            let millionths = (number + 500_000).div_euclid(1_000_000);
            round_to(millionths as f64 / 1e6, self.decimals)
        };
        Possible::among(Interval::between(read(one), read(other)))
    }
}

impl Content {
    pub fn of(value: &Value) -> Content {
        match value {
            Value::Number(number) => Content::Number(exact(*number)),
            Value::Word(word) => Content::Word(word.clone()),
        }
    }
}
