//! `attrs`: attributes whose values the seed picks, or that follow the level.

use std::collections::BTreeMap;

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use super::Resolver;
use super::notes::LABEL_FORMS;
use crate::base::source::{Code, Fields, Node, Value, name};
use crate::model::domain::numbers::MAX_DECIMALS;
use crate::model::domain::outline::Naming;
use crate::model::domain::wording::{Attr, attr_names};

impl Resolver<'_, '_> {
    pub(super) fn attrs(&mut self, fields: &Fields<'_>) -> BTreeMap<CompactString, Attr> {
        let mut attrs = BTreeMap::new();
        for declared in self.section(fields, "attrs", "attribute", Naming::Open) {
            self.note_attribute(declared.name.text, declared.name.span);
            let nodes = || declared.fields.layers().iter().map(|layer| layer.node);
            let attr = if nodes().count() > 1 && nodes().all(Node::is_list) {
                self.choice(nodes().flat_map(Node::items))
            } else if let Some(node) = declared.fields.last(declared.name.text, self.report) {
                // An `extend` may replace the value, and leave the unit to what it extends.
                for earlier in nodes().filter(|other| other.is_map() && !std::ptr::eq(*other, node))
                {
                    self.value_of(declared.name, earlier);
                }
                self.value_of(declared.name, node).and_then(|value| self.attr(value))
            } else {
                self.report.error(
                    Code::WRONG_VALUE,
                    declared.name.span,
                    "this attribute has no value",
                );
                None
            };
            // One with a mistake is still declared, so that its uses are not reported too.
            let attr = attr.unwrap_or(Attr::Fixed(serde_json::Value::Null));
            attrs.insert(declared.name.text.into(), attr);
        }
        attrs
    }

    pub(super) fn attr(&mut self, node: &Node) -> Option<Attr> {
        match &node.value {
            Value::Scalar { text, quoted } => {
                self.warn_of_role(node, text);
                match text.split_once("..").and_then(|(low, high)| between(low, high)) {
                    Some(Attr::Between { low, high, .. }) if low > high && !quoted => {
                        node.mismatch("a range from low to high", self.report)
                    }
                    Some(range) if !quoted => Some(range),
                    _ => Some(Attr::Fixed(node.to_json())),
                }
            }
            Value::List { items, .. } if !items.is_empty() => self.choice(items.iter()),
            Value::Map { .. } => self.by_level(node, Self::attr).map(Attr::ByLevel),
            _ => node
                .mismatch("a value, a list to pick from, or a range such as 20..60", self.report),
        }
    }

    fn warn_of_role(&mut self, node: &Node, text: &str) {
        let is_role = |rest: &str| rest.strip_prefix('{').is_some_and(name::is_role);
        if text.split('$').skip(1).any(is_role) {
            let message = "a role in an attribute is printed as it stands";
            self.model
                .warnings
                .error(Code::ROLE_IN_ATTRIBUTE, node.span, message)
                .help("name the role in the sentence that quotes the attribute");
        }
    }

    /// Reads a list of options. An option that is a map gives several attributes at once.
    fn choice<'n>(&mut self, items: impl Iterator<Item = &'n Node>) -> Option<Attr> {
        let mut options = Vec::new();
        for item in items {
            if item.is_map() {
                let mut group = BTreeMap::new();
                for entry in item.entries() {
                    if let Some(attr) = self.attr(&entry.value) {
                        group.insert(entry.key().text.into(), attr);
                    }
                }
                options.push(Attr::Together(group));
            } else {
                options.extend(self.attr(item));
            }
        }
        (!options.is_empty()).then_some(Attr::Choice(options))
    }

    /// Reports each `${Role.attr}` and vital sign that names an attribute which nothing has.
    pub(super) fn check_attrs_used(&mut self) {
        let mut known: FxHashSet<CompactString> =
            LABEL_FORMS.iter().chain(&["name"]).map(|&form| form.into()).collect();
        let script = &self.model.script;
        let languages = script.translations.values().chain([&script.original]);
        for notes in languages.flat_map(|language| language.notes()) {
            if !notes.attrs.is_empty() {
                known.extend(attr_names(&notes.attrs));
            }
        }
        known.extend(self.model.numbers.attributes.keys().cloned());
        for (attr, span) in &self.attrs_used {
            if !known.contains(attr) && !self.files.unread.contains(attr) {
                let known = known.iter().map(CompactString::as_str);
                self.report.unknown("attribute", attr, *span, known);
            }
        }
    }
}

/// Reads a range of numbers. It has as many decimals as the more precise of its ends.
pub(super) fn between(low: &str, high: &str) -> Option<Attr> {
    let low = low.trim();
    let high = high.trim();
    let decimals_of = |end: &str| end.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let decimals = decimals_of(low).max(decimals_of(high)).min(MAX_DECIMALS as usize) as u32;
    let units = |end: &str| {
        let number = end.parse::<f64>().ok().filter(|number| number.abs() < 1e9)?;
        Some((number * f64::from(10u32.pow(decimals))).round() as i64)
    };
    Some(Attr::Between { low: units(low)?, high: units(high)?, decimals })
}
