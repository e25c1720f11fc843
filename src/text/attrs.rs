//! Picks the details of objects and offers.

use std::collections::BTreeMap;

use compact_str::CompactString;
use serde_json::Value;

use super::{Voice, nearest};
use crate::domain::script::Attr;

pub type Attrs = Vec<(CompactString, Value)>;

/// Remembers one scenario's picks, so that two people get the same name only when the list runs out.
#[derive(Default)]
pub struct Picker<'m> {
    taken: Vec<&'m Attr>,
}

impl<'m> Picker<'m> {
    /// Adds the `declared` details that `attrs` does not have yet.
    pub fn pick(
        &mut self,
        declared: &'m BTreeMap<CompactString, Attr>,
        attrs: &mut Attrs,
        voice: &mut Voice<'_>,
    ) {
        for (name, attr) in declared {
            if !attrs.iter().any(|(known, _)| known == name) {
                self.pick_one(name, attr, attrs, voice);
            }
        }
    }

    fn pick_one(
        &mut self,
        name: &CompactString,
        attr: &'m Attr,
        attrs: &mut Attrs,
        voice: &mut Voice<'_>,
    ) {
        match attr {
            Attr::Fixed(value) => attrs.push((name.clone(), value.clone())),
            Attr::Between { low, high, decimals } => {
                let units = low + voice.dice.below(high.abs_diff(*low) + 1) as i64;
                let value = if *decimals == 0 {
                    units.into()
                } else {
                    (units as f64 / f64::from(10u32.pow(*decimals))).into()
                };
                attrs.push((name.clone(), value));
            }
            Attr::ByLevel(variants) => {
                self.pick_one(name, nearest(variants, voice.level), attrs, voice)
            }
            Attr::Together(details) => self.pick(details, attrs, voice),
            Attr::Choice(options) => {
                let is_fresh =
                    |option: &&Attr| !self.taken.iter().any(|taken| std::ptr::eq(*taken, *option));
                let mut fresh: Vec<&Attr> = options.iter().filter(is_fresh).collect();
                let option =
                    voice.dice.take(&mut fresh).unwrap_or_else(|| voice.dice.pick(options));
                self.taken.push(option);
                self.pick_one(name, option, attrs, voice);
            }
        }
    }
}
