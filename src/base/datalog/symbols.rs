//! Interns constants, so that a row is a list of integers.

use std::cmp::Ordering;

use compact_str::{CompactString, format_compact};
use rustc_hash::FxHashMap;

use super::numeral::Numeral;
use crate::base::source::name;

/// An interned constant: a name, a number or quoted text.
pub type Symbol = u32;

#[derive(Clone, Debug, Default)]
pub struct Symbols {
    by_key: FxHashMap<CompactString, Symbol>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    text: CompactString,
    /// For a number, the nearest `f64`. `text` has its exact value.
    number: Option<f64>,
    is_declared: bool,
    is_quoted: bool,
}

impl Symbols {
    /// Interns a name or a number. `2.0` is the same as `2`, but `007` is a constant of its own
    /// that compares as 7.
    pub fn name(&mut self, text: &str) -> Symbol {
        let Some(numeral) = Numeral::parse(text) else {
            return self.intern(name::key(text), text, None, false);
        };
        let text = if text.contains('.') { format_compact!("{numeral}") } else { text.into() };
        self.intern(text.clone(), &text, text.parse().ok(), false)
    }

    /// Interns the result of a calculation.
    pub fn result(&mut self, number: f64) -> Symbol {
        self.name(&format_compact!("{number}"))
    }

    /// The symbol of such a result, if it has one already.
    pub fn find_result(&self, number: f64) -> Option<Symbol> {
        self.by_key.get(&format_compact!("{number}")).copied()
    }

    /// Interns a name as its declaration spells it. The first such spelling is the one that is
    /// shown.
    pub fn declared(&mut self, text: &str) -> Symbol {
        let symbol = self.name(text);
        let entry = &mut self.entries[symbol as usize];
        if !entry.is_declared {
            entry.is_declared = true;
            entry.text = text.into();
        }
        symbol
    }

    /// Interns quoted text, which is never the same as a name.
    pub fn quoted(&mut self, text: &str) -> Symbol {
        self.intern(format_compact!("\"{text}"), text, None, true)
    }

    /// Interns an id. No rule can write one, so it is never the same as a name or as quoted text.
    pub fn id(&mut self, text: &str) -> Symbol {
        self.intern(format_compact!("#{text}"), text, None, false)
    }

    fn intern(
        &mut self,
        key: CompactString,
        text: &str,
        number: Option<f64>,
        is_quoted: bool,
    ) -> Symbol {
        *self.by_key.entry(key).or_insert_with(|| {
            self.entries.push(Entry { text: text.into(), number, is_declared: false, is_quoted });
            self.entries.len() as Symbol - 1
        })
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.entries[symbol as usize].text
    }

    /// The constant as a rule would have it, with any quotes.
    pub fn spell(&self, symbol: Symbol) -> String {
        let Entry { text, is_quoted, .. } = &self.entries[symbol as usize];
        if *is_quoted { format!("{text:?}") } else { text.to_string() }
    }

    /// The nearest `f64`, if it is a number.
    pub fn number(&self, symbol: Symbol) -> Option<f64> {
        self.entries[symbol as usize].number
    }

    /// The exact order of two numbers. `None` if either is not a number.
    pub fn order(&self, left: Symbol, right: Symbol) -> Option<Ordering> {
        // Rounding can make two numbers equal, but never reverses them.
        match self.number(left)?.partial_cmp(&self.number(right)?)? {
            Ordering::Equal if left != right => {
                let left = Numeral::parse(self.text(left))?;
                let right = Numeral::parse(self.text(right))?;
                Some(left.cmp(&right))
            }
            order => Some(order),
        }
    }

    pub fn is_quoted(&self, symbol: Symbol) -> bool {
        self.entries[symbol as usize].is_quoted
    }
}
