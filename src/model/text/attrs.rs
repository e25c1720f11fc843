//! Picks the values of the attributes of objects, offers and actions.

use std::collections::BTreeMap;

use compact_str::CompactString;
use serde_json::Value;
use smallvec::SmallVec;

use super::Language;
use super::levels::nearest;
use crate::base::random::{Rng, Stream};
use crate::base::source::name;
use crate::model::domain::numbers::Value as Drawn;
use crate::model::domain::script::{Attr, Subject};

/// The names of some attributes, each with the value that was picked.
pub type Attrs = Vec<(CompactString, Value)>;
type Declarations = BTreeMap<CompactString, Attr>;

static NONE_DECLARED: Declarations = BTreeMap::new();

/// Picks the attributes of one scenario.
///
/// Every pick is made in the domain's own language, and a translation follows it item for item. So
/// a seed gives the same people and numbers in every language.
pub struct Picker<'m> {
    language: Language<'m>,
    seed: u64,
    rng: Rng,
    level: f64,
    /// The options that have been picked, so that two people get the same name only when the list
    /// runs out.
    used: Vec<&'m Attr>,
    /// The values that the present pick is to give, by key, wherever it can.
    pins: Vec<(CompactString, Drawn)>,
}

impl<'m> Picker<'m> {
    pub fn new(language: Language<'m>, seed: u64) -> Self {
        Picker {
            language,
            seed,
            rng: Rng::new(seed, Stream::Details),
            level: 0.0,
            used: Vec::new(),
            pins: Vec::new(),
        }
    }

    /// As [`pick`](Self::pick), but it agrees with values that have been drawn already.
    pub fn pick_as(
        &mut self,
        subjects: &[Subject],
        level: f64,
        pins: Vec<(CompactString, Drawn)>,
    ) -> Attrs {
        self.pins = pins;
        let attrs = self.pick(subjects, level);
        self.pins.clear();
        attrs
    }

    /// Whether a declaration can give each pinned attribute that it gives at all its pinned value.
    fn agrees(&self, name: &str, attr: &Attr) -> bool {
        match (attr, self.pin(name)) {
            (Attr::Choice(options), _) => options.iter().any(|option| self.agrees(name, option)),
            (Attr::ByLevel(variants), _) => self.agrees(name, nearest(variants, self.level)),
            (Attr::Together(group), _) => group.iter().all(|(name, attr)| self.agrees(name, attr)),
            (_, None) => true,
            (Attr::Fixed(value), pin) => Drawn::from_json(value).as_ref() == pin,
            (&Attr::Between { low, high, decimals }, _) => {
                self.pinned_units(name, low, high, decimals).is_some()
            }
        }
    }

    fn pin(&self, name: &str) -> Option<&Drawn> {
        self.pins.iter().find(|(key, _)| name::same(key, name)).map(|(_, value)| value)
    }

    /// The pinned number of an attribute in units of its last decimal, if it lies in a range.
    fn pinned_units(&self, name: &str, low: i64, high: i64, decimals: u32) -> Option<i64> {
        let Drawn::Number(number) = self.pin(name)? else { return None };
        let units = (number * f64::from(10u32.pow(decimals))).round() as i64;
        (low..=high).contains(&units).then_some(units)
    }

    /// Picks the attributes of some subjects, such as a kind and its ancestors. Where several
    /// declare the same attribute, the first of them counts.
    pub fn pick(&mut self, subjects: &[Subject], level: f64) -> Attrs {
        let mut attrs = Attrs::new();
        // The declarations of each subject that has any, in the original and in the translation.
        let mut declared = SmallVec::<[(&Declarations, &Declarations); 4]>::new();
        for &subject in subjects {
            let notes = self.language.notes(subject);
            let original = notes.original.map_or(&NONE_DECLARED, |notes| &notes.attrs);
            let translated = notes.translated.map_or(&NONE_DECLARED, |notes| &notes.attrs);
            if !original.is_empty() || !translated.is_empty() {
                declared.push((original, translated));
            }
        }
        if declared.is_empty() {
            return attrs;
        }
        self.level = level;
        for (position, &(original, _)) in declared.iter().enumerate() {
            for (key, attr) in original {
                if declared[..position].iter().any(|(earlier, _)| earlier.contains_key(key)) {
                    continue;
                }
                let mut nearer = declared[..=position].iter();
                let translation = nearer.find_map(|(_, translated)| find_attr(translated, key));
                self.pick_one(key, attr, translation, &mut attrs);
            }
        }
        // A translation may have attributes that the original lacks.
        for &(_, translated) in declared.iter().rev() {
            for (key, attr) in translated {
                if declared.iter().all(|(original, _)| find_attr(original, key).is_none()) {
                    self.pick_translated(key, attr, &mut attrs);
                }
            }
        }
        attrs
    }

    /// Picks a value of `attr`, and adds it to `attrs` unless they have that key already.
    fn pick_one(
        &mut self,
        key: &CompactString,
        attr: &'m Attr,
        translation: Option<&'m Attr>,
        attrs: &mut Attrs,
    ) {
        if attrs.iter().any(|(known, _)| known == key) {
            return;
        }
        let translation = match translation {
            Some(Attr::ByLevel(variants)) => Some(nearest(variants, self.level)),
            _ => translation,
        };
        let value = match attr {
            Attr::Fixed(value) => value.clone(),
            &Attr::Between { low, high, decimals } => self.pick_number(key, low, high, decimals),
            Attr::ByLevel(variants) => {
                return self.pick_one(key, nearest(variants, self.level), translation, attrs);
            }
            Attr::Choice(options) => {
                let position = self.choose(key, options);
                let translation = match translation {
                    Some(Attr::Choice(translations)) => translations.get(position),
                    _ => translation,
                };
                return self.pick_one(key, &options[position], translation, attrs);
            }
            Attr::Together(group) => return self.pick_group(group, translation, attrs),
        };
        attrs.push((key.clone(), value));
        // A range in a translation is ignored, so that the number is the same in every language.
        if let Some(translation) = translation
            && !matches!(translation, Attr::Between { .. })
        {
            self.pick_translated(key, translation, attrs);
        }
    }

    fn pick_group(
        &mut self,
        group: &'m Declarations,
        translation: Option<&'m Attr>,
        attrs: &mut Attrs,
    ) {
        let translated_group = match translation {
            Some(Attr::Together(translated_group)) => Some(translated_group),
            _ => None,
        };
        for (key, attr) in group {
            let translation = translated_group.and_then(|declared| find_attr(declared, key));
            self.pick_one(key, attr, translation, attrs);
        }
        for (key, attr) in translated_group.into_iter().flatten() {
            if find_attr(group, key).is_none() {
                self.pick_translated(key, attr, attrs);
            }
        }
    }

    fn pick_number(&mut self, key: &str, low: i64, high: i64, decimals: u32) -> Value {
        let units = low + self.rng.below(high.abs_diff(low) + 1) as i64;
        Attr::number(self.pinned_units(key, low, high, decimals).unwrap_or(units), decimals)
    }

    /// The position of a random option. One that has not been used is preferred.
    fn choose(&mut self, key: &str, options: &'m [Attr]) -> usize {
        if !self.pins.is_empty() {
            let mut agreeing =
                Vec::from_iter((0..options.len()).filter(|&it| self.agrees(key, &options[it])));
            if (1..options.len()).contains(&agreeing.len()) {
                let is_unused =
                    |&it: &usize| self.used.iter().all(|&used| !std::ptr::eq(used, &options[it]));
                if agreeing.iter().any(is_unused) {
                    agreeing.retain(is_unused);
                }
                let position = *self.rng.pick(&agreeing);
                self.used.push(&options[position]);
                return position;
            }
        }
        // The used options of one list lie within its memory.
        let is_here = |used: &&&Attr| options.as_ptr_range().contains(&std::ptr::from_ref(**used));
        let used: SmallVec<[&Attr; 8]> = self.used.iter().filter(is_here).copied().collect();
        let is_unused =
            |&position: &usize| !used.iter().any(|&used| std::ptr::eq(used, &options[position]));
        let mut unused = (0..options.len()).filter(is_unused);
        let position = match unused.clone().count() {
            count if count == 0 || count == options.len() => {
                self.rng.below(options.len() as u64) as usize
            }
            count => unused.nth(self.rng.below(count as u64) as usize).unwrap_or_default(),
        };
        self.used.push(&options[position]);
        position
    }

    /// Picks a value of a translated attribute, which replaces any of that name in `attrs`. It uses
    /// a generator of its own, so that a translation does not shift the later picks.
    fn pick_translated(&self, key: &CompactString, attr: &'m Attr, attrs: &mut Attrs) {
        let mut picker = Picker { level: self.level, ..Picker::new(self.language, self.seed) };
        let mut picked = Attrs::new();
        picker.pick_one(key, attr, None, &mut picked);
        for (key, value) in picked {
            match attrs.iter_mut().find(|(known, _)| name::key(known) == name::key(&key)) {
                Some((_, old)) => *old = value,
                None => attrs.push((key, value)),
            }
        }
    }
}

/// Finds an attribute by its exact name, or else by any spelling of that name.
fn find_attr<'m>(declared: &'m Declarations, key: &str) -> Option<&'m Attr> {
    if declared.is_empty() {
        return None;
    }
    if let Some(attr) = declared.get(key) {
        return Some(attr);
    }
    let (_, attr) = declared.iter().find(|(known, _)| name::key(known) == name::key(key))?;
    Some(attr)
}
