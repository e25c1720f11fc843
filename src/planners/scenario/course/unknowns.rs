//! What there is to draw for a plan: the attributes of its objects, and the amounts of its changes.

use std::collections::BTreeMap;

use compact_str::CompactString;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::base::source::name;
use crate::model::domain::numbers::{Interval, Possible, Value};
use crate::model::domain::script::Attr;
use crate::model::text::nearest;

/// The most alternatives that one declaration may have, with its groups multiplied out.
const MAX_ALTERNATIVES: usize = 100_000;

/// In place of a level, this makes the forms for all levels possible.
pub const ANY_LEVEL: f64 = -1.0;

/// One declaration under `attrs`, or one amount, with what is still possible of it.
#[derive(Clone)]
pub struct Unknown {
    /// Never empty.
    alternatives: Vec<Alternative>,
    /// It follows from the declaration, so that its draw does not depend on what else is in the plan.
    salt: u64,
}

/// One option of a list. An option that is a group gives several attributes.
#[derive(Clone)]
struct Alternative {
    weight: f64,
    values: Vec<(CompactString, Given)>,
}

#[derive(Clone)]
enum Given {
    /// It is `None` for null, which leaves the attribute without a value.
    One(Option<Value>),
    /// In units of its last decimal.
    Range { low: i64, high: i64, decimals: u32 },
}

/// The numbers at which something starts or stops holding, by the key of the attribute.
pub type Thresholds = BTreeMap<CompactString, Vec<f64>>;

/// A declaration has more alternatives than can be listed.
pub struct TooMany;

impl Unknown {
    /// What a declaration may give of the wanted attributes, or `None` if it gives none of them.
    pub fn of(
        name: &str,
        attr: &Attr,
        level: f64,
        is_wanted: &dyn Fn(&str) -> bool,
        salt: u64,
    ) -> Result<Option<Unknown>, TooMany> {
        let alternatives = expand(name, attr, level, is_wanted)?;
        let gives_any = alternatives.iter().any(|alternative| !alternative.values.is_empty());
        Ok(gives_any
            .then(|| Unknown { alternatives, salt: xxh3_64_with_seed(name.as_bytes(), salt) }))
    }

    /// The attributes that it may give, some perhaps more than once.
    pub fn keys(&self) -> impl Iterator<Item = &CompactString> {
        self.alternatives.iter().flat_map(|it| &it.values).map(|(key, _)| key)
    }

    /// Adds what it may give an attribute, and returns whether it surely gives it.
    pub fn add_possible(&self, key: &str, possible: &mut Possible) -> bool {
        let mut is_sure = true;
        for alternative in &self.alternatives {
            match alternative.values.iter().find(|(own, _)| own == key) {
                Some((_, Given::One(Some(value)))) => possible.include(&Possible::exactly(value)),
                Some((_, Given::One(None))) => possible.may_lack = true,
                Some(&(_, Given::Range { low, high, decimals })) => {
                    let ends = Interval::between(number(low, decimals), number(high, decimals));
                    possible.include(&Possible::among(ends));
                }
                None => is_sure = false,
            }
        }
        is_sure
    }

    /// One of the things that it may give, as the seed picks.
    pub fn sample(&self, seed: u64) -> Vec<(CompactString, Option<Value>)> {
        let total: f64 = self.alternatives.iter().map(|it| it.weight).sum();
        let mut left = self.fraction(seed, b"") * total;
        let picked = self.alternatives.iter().find(|alternative| {
            left -= alternative.weight;
            left < 0.0
        });
        let value = |(key, given): &(CompactString, Given)| match *given {
            Given::One(ref value) => (key.clone(), value.clone()),
            Given::Range { low, high, decimals } => {
                let units =
                    low + (self.fraction(seed, key.as_bytes()) * (high - low + 1) as f64) as i64;
                (key.clone(), Some(Value::Number(number(units.min(high), decimals))))
            }
        };
        picked.unwrap_or(&self.alternatives[0]).values.iter().map(value).collect()
    }

    /// How much a split would tell, if it can be split at all. The higher, the sooner it is split: first a
    /// list, then a range with a threshold in it, and then the widest range.
    pub fn urgency(&self, is_read: &dyn Fn(&str) -> bool, thresholds: &Thresholds) -> Option<i64> {
        if self.alternatives.len() > 1 {
            return Some(i64::MAX);
        }
        self.best_cut(is_read, thresholds).map(|(urgency, ..)| urgency)
    }

    /// Its two halves, in an order that the seed picks by their weights. It must have an urgency.
    pub fn split(
        &self,
        is_read: &dyn Fn(&str) -> bool,
        thresholds: &Thresholds,
        seed: u64,
    ) -> [Unknown; 2] {
        let mut halves = [self.clone(), self.clone()];
        if self.alternatives.len() > 1 {
            halves[1].alternatives = halves[0].alternatives.split_off(self.alternatives.len() / 2);
        } else if let Some((_, position, first_above)) = self.best_cut(is_read, thresholds) {
            for (half, is_upper) in halves.iter_mut().zip([false, true]) {
                let Alternative { weight, values } = &mut half.alternatives[0];
                let Given::Range { low, high, .. } = &mut values[position].1 else { continue };
                if is_upper {
                    *low = first_above
                } else {
                    *high = first_above - 1
                }
                *weight = (*high - *low + 1) as f64;
            }
        }
        for (half, side) in halves.iter_mut().zip([b"<", b">"]) {
            half.salt = xxh3_64_with_seed(side, self.salt);
        }
        let [lower, upper] =
            [0, 1].map(|it| halves[it].alternatives.iter().map(|it| it.weight).sum::<f64>());
        if self.fraction(seed, b"|") * (lower + upper) >= lower {
            halves.swap(0, 1);
        }
        halves
    }

    /// The urgency of the best cut of its one alternative, the range to cut, and the first unit above the cut.
    fn best_cut(
        &self,
        is_read: &dyn Fn(&str) -> bool,
        thresholds: &Thresholds,
    ) -> Option<(i64, usize, i64)> {
        let cut = |(position, (key, given)): (usize, &(CompactString, Given))| {
            let &Given::Range { low, high, decimals } = given else { return None };
            if low == high || !is_read(key) {
                return None;
            }
            let middle = low + (high - low + 1) / 2;
            let scale = f64::from(10u32.pow(decimals));
            let marks = thresholds
                .get(key)
                .into_iter()
                .flatten()
                .map(|it| (it * scale - 1e-9).ceil() as i64);
            let inside = marks.filter(|mark| (low + 1..=high).contains(mark));
            Some(match inside.min_by_key(|mark| mark.abs_diff(middle)) {
                Some(mark) => (i64::MAX - 1, position, mark),
                None => (high - low, position, middle),
            })
        };
        self.alternatives[0].values.iter().enumerate().filter_map(cut).max()
    }

    /// A number from 0 up to 1.
    fn fraction(&self, seed: u64, purpose: &[u8]) -> f64 {
        let seeded = xxh3_64_with_seed(&seed.to_le_bytes(), self.salt);
        (xxh3_64_with_seed(purpose, seeded) >> 11) as f64 / (1u64 << 53) as f64
    }
}

fn number(units: i64, decimals: u32) -> f64 {
    units as f64 / f64::from(10u32.pow(decimals))
}

fn expand(
    name: &str,
    attr: &Attr,
    level: f64,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Result<Vec<Alternative>, TooMany> {
    let alone = |given: Given| {
        let key = name::key(name);
        let values = if is_wanted(&key) { vec![(key, given)] } else { Vec::new() };
        vec![Alternative { weight: 1.0, values }]
    };
    let mut alternatives = Vec::new();
    match attr {
        Attr::Fixed(json) => return Ok(alone(Given::One(Value::from_json(json)))),
        &Attr::Between { low, high, decimals } => {
            return Ok(alone(Given::Range { low, high, decimals }));
        }
        Attr::ByLevel(variants) if level == ANY_LEVEL => {
            for (_, variant) in variants {
                alternatives.extend(expand(name, variant, level, is_wanted)?);
            }
        }
        Attr::ByLevel(variants) => return expand(name, nearest(variants, level), level, is_wanted),
        Attr::Choice(options) => {
            for option in options {
                for mut alternative in expand(name, option, level, is_wanted)? {
                    alternative.weight /= options.len() as f64;
                    alternatives.push(alternative);
                }
            }
        }
        Attr::Together(group) => {
            alternatives.push(Alternative { weight: 1.0, values: Vec::new() });
            for (name, member) in group {
                alternatives = combine(&alternatives, &expand(name, member, level, is_wanted)?)?;
            }
        }
    }
    if alternatives.iter().all(|alternative| alternative.values.is_empty()) {
        alternatives = vec![Alternative { weight: 1.0, values: Vec::new() }];
    }
    Ok(alternatives)
}

/// Each alternative of one list, together with each of another.
fn combine(these: &[Alternative], those: &[Alternative]) -> Result<Vec<Alternative>, TooMany> {
    if these.len() * those.len() > MAX_ALTERNATIVES {
        return Err(TooMany);
    }
    let mut combined = Vec::new();
    for this in these {
        for that in those {
            let values = this.values.iter().chain(&that.values).cloned().collect();
            combined.push(Alternative { weight: this.weight * that.weight, values });
        }
    }
    Ok(combined)
}
