//! A role player's attributes, such as vital signs, as they change in the course of a drill.

use serde_json::Value;

use super::{Course, Drill};
use crate::base::source::name;
use crate::model::domain::phrases::Phrase;
use crate::model::domain::script::{Notes, Subject};
use crate::model::text::{english, spell};
use crate::planners::scenario::course::record::Measure;
use crate::planners::scenario::narrate::with_unit;
use crate::planners::scenario::{Object, Pairs};

/// A role player's attributes at the start, and after each change.
pub struct Readings {
    pub moments: Vec<String>,
    /// Each attribute's label, and its value at each moment.
    pub rows: Vec<(String, Vec<String>)>,
}

/// The attributes at one moment.
struct Snapshot<'r> {
    moment: String,
    /// A later layer overrides an earlier one.
    layers: Vec<&'r Pairs<Value>>,
}

impl Snapshot<'_> {
    fn value(&self, key: &str) -> Option<&Value> {
        let mut attrs = self.layers.iter().rev().flat_map(|layer| &layer.0);
        let (_, value) = attrs.find(|(attr, _)| name::key(attr) == name::key(key))?;
        Some(value)
    }
}

impl<'r> Drill<'r> {
    pub fn readings(&self, player: &'r Object, course: &Course<'r>) -> Readings {
        let snapshots = self.snapshots(player, course);
        let attrs =
            snapshots.iter().flat_map(|snapshot| &snapshot.layers).flat_map(|layer| &layer.0);
        let monitored = self.monitor(player).map(|it| it.series).unwrap_or_default();
        let mut rows = Vec::new();
        for (key, label) in self.shown_attrs(attrs.map(|(attr, value)| (attr.as_str(), value))) {
            // The table of states has these, as the course moves them.
            if monitored.iter().any(|series| name::same(series.name, key)) {
                continue;
            }
            let measure = self.measure(key);
            let mut values = Vec::new();
            for snapshot in &snapshots {
                let spelt = snapshot.value(key).map(|value| match measure {
                    Some(measure) if value.is_number() => {
                        with_unit(self.figure(measure, value), measure.unit.as_deref())
                    }
                    _ => spell(value, self.language.grammar),
                });
                values.push(spelt.unwrap_or_default());
            }
            if values.iter().any(|value| !value.is_empty()) {
                rows.push((self.language.capitalised(&label), values));
            }
        }
        let moments = snapshots.into_iter().map(|snapshot| snapshot.moment).collect();
        Readings { moments, rows }
    }

    /// How to show an attribute that the course keeps track of.
    pub fn measure(&self, attr: &str) -> Option<&'r Measure> {
        let mut measures = self.record.course.as_ref()?.attributes.0.iter();
        measures.find(|(known, _)| name::same(known, attr)).map(|(_, measure)| measure)
    }

    fn snapshots(&self, player: &'r Object, course: &Course<'r>) -> Vec<Snapshot<'r>> {
        let mut layers = vec![&player.details.attrs];
        for step in self.story_steps() {
            if step.by.name() == player.id {
                layers.push(&step.details.attrs);
            }
        }
        layers.extend(self.offers(player).map(|offer| &offer.details.attrs));
        let moment = self.phrase(Phrase::AtStart).to_owned();
        let mut snapshots = vec![Snapshot { moment, layers: layers.clone() }];
        for (position, made) in course.moves.iter().enumerate() {
            // What a miss changes is a side branch, so later moments do not build on it.
            for contingency in course.contingencies_at(position) {
                let missed = contingency.missed;
                if missed.by.as_ref() == Some(&player.id) && !missed.attrs.is_empty() {
                    let step = made.number.unwrap_or_default().to_string();
                    let moment = self.language.fill(Phrase::StepMissed, &[("step", &step)]);
                    let mut layers = layers.clone();
                    layers.push(&missed.attrs);
                    snapshots.push(Snapshot { moment, layers });
                }
            }
            if made.step.by.name() == player.id && !made.step.details.attrs.is_empty() {
                layers.push(&made.step.details.attrs);
                let moment = self.moment(course, position);
                snapshots.push(Snapshot { moment, layers: layers.clone() });
            }
        }
        snapshots
    }

    /// The names and labels of the domain's `vitals`; or else of the attributes that are not there
    /// just to be put in sentences.
    fn shown_attrs(
        &self,
        attrs: impl Iterator<Item = (&'r str, &'r Value)>,
    ) -> Vec<(&'r str, String)> {
        let script = &self.language.model.script;
        let labelled = |position, name| {
            self.language
                .label(Subject::Vital(position))
                .map_or_else(|| english::words(name), str::to_owned)
        };
        if !script.vitals.is_empty() {
            return script
                .vitals
                .iter()
                .enumerate()
                .map(|(position, vital)| (vital.text.as_str(), labelled(position, &vital.text)))
                .collect();
        }
        let books = script.translations.values().chain([&script.original]);
        let quoted =
            Vec::from_iter(books.flat_map(|book| book.notes()).flat_map(Notes::attrs_used));
        let is_wording =
            |attr: &str| attr == "name" || quoted.iter().any(|(_, key)| *key == name::key(attr));
        let mut shown = Vec::from_iter(
            attrs
                .filter(|(attr, value)| value.is_number() || !is_wording(attr))
                .map(|(attr, _)| attr),
        );
        shown.sort_unstable();
        shown.dedup();
        shown.into_iter().map(|attr| (attr, english::words(attr))).collect()
    }
}
