//! Units as products of symbols, so that `mg/kg` times `kg` is `mg`. No unit is converted to another.

use std::collections::BTreeMap;
use std::fmt;

use compact_str::CompactString;

/// The power of each symbol.
#[derive(Clone, Default, PartialEq)]
pub struct Unit(BTreeMap<CompactString, i32>);

impl Unit {
    /// Reads a unit such as `mmHg`, `/min` or `mg/kg/h`.
    pub fn of(text: &str) -> Unit {
        let mut unit = Unit::default();
        for (position, symbol) in text.split('/').map(str::trim).enumerate() {
            if !symbol.is_empty() {
                unit.raise(symbol, if position == 0 { 1 } else { -1 });
            }
        }
        unit
    }

    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(CompactString::as_str)
    }

    /// Its product with another unit to the power of 1 or -1.
    pub fn times(mut self, other: &Unit, power: i32) -> Unit {
        for (symbol, own) in &other.0 {
            self.raise(symbol, own * power);
        }
        self
    }

    fn raise(&mut self, symbol: &str, by: i32) {
        *self.0.entry(symbol.into()).or_default() += by;
        self.0.retain(|_, power| *power != 0);
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("no unit");
        }
        let mut above = Vec::new();
        let mut below = String::new();
        for (symbol, &power) in &self.0 {
            above.extend((0..power).map(|_| symbol.as_str()));
            below.extend((power..0).map(|_| format!("/{symbol}")));
        }
        write!(f, "{}{below}", above.join("·"))
    }
}
