//! The unit and the bounds that an attribute states, and the decimals with which it is written.

use std::collections::BTreeMap;

use compact_str::CompactString;

use crate::base::source::{Code, Fields, Node, Span, Word, name};
use crate::model::domain::numbers::MAX_DECIMALS;
use crate::model::domain::resolve::Resolver;

const LONG_FORM: &[&str] = &["value", "unit", "min", "max"];

/// What has been read so far of each attribute, by its key.
#[derive(Default)]
pub struct Measures {
    pub(super) stated: BTreeMap<CompactString, Measure>,
    /// The decimals of numbers that end in a zero, which their values do not show.
    pub(super) decimals: BTreeMap<CompactString, u32>,
    pub(super) has_mistakes: bool,
}

/// Each statement has its place.
pub(super) struct Measure {
    pub name: CompactString,
    pub span: Span,
    pub unit: Option<(CompactString, Span)>,
    pub min: Option<(f64, Span)>,
    pub max: Option<(f64, Span)>,
}

impl Measures {
    pub(super) fn any(&self) -> bool {
        !self.stated.is_empty()
    }

    /// Notes how an attribute is spelt, and gives what is stated of it.
    pub(super) fn spell(&mut self, name: Word<'_>) -> &mut Measure {
        let new = || Measure {
            name: name.text.into(),
            span: name.span,
            unit: None,
            min: None,
            max: None,
        };
        self.stated.entry(name::key(name.text)).or_insert_with(new)
    }

    fn note_decimals(&mut self, name: &str, node: &Node) {
        if node.is_list() {
            node.items().iter().for_each(|item| self.note_decimals(name, item));
        } else if let Some(text) = node.text().filter(|text| text.ends_with('0'))
            && let Some((_, fraction)) = text.split_once('.')
            && text.parse::<f64>().is_ok()
        {
            let known = self.decimals.entry(name::key(name)).or_default();
            *known = (fraction.len() as u32).clamp(*known, MAX_DECIMALS);
        }
    }
}

impl Resolver<'_, '_> {
    /// What gives an attribute its value. If it is written with a unit or bounds, they are noted.
    pub(in crate::model::domain::resolve) fn value_of<'n>(
        &mut self,
        name: Word<'_>,
        node: &'n Node,
    ) -> Option<&'n Node> {
        let is_level =
            |key: &str| self.model.levels.iter().any(|(level, _)| name::same(level, key));
        let is_long =
            node.is_map() && LONG_FORM.iter().any(|key| node.get(key).is_some() && !is_level(key));
        let mut value = node;
        if is_long {
            Fields::of(node).allow("an attribute", &[LONG_FORM], self.report);
            self.measure(name, node);
            value = self.required(node, "value", "an attribute")?;
        }
        self.measures.note_decimals(name.text, value);
        Some(value)
    }

    /// Notes the `unit`, `min` and `max` of a map. They hold wherever the attribute's name is used.
    pub(super) fn measure(&mut self, name: Word<'_>, node: &Node) {
        let unit = node.get("unit").and_then(|node| node.word("a unit, such as mmHg", self.report));
        let unit = unit.map(|word| (CompactString::from(word.text.trim()), word.span));
        let [min, max] = ["min", "max"].map(|key| {
            let node = node.get(key)?;
            Some((self.number(node)?, node.span))
        });
        let known = self.measures.spell(name);
        let clashes = [
            agree(&mut known.unit, unit).map(|clash| (Code::MIXED_UNITS, "unit", clash)),
            agree(&mut known.min, min).map(|clash| (Code::BAD_RANGE, "min", clash)),
            agree(&mut known.max, max).map(|clash| (Code::BAD_RANGE, "max", clash)),
        ];
        for (code, key, [first, again]) in clashes.into_iter().flatten() {
            let message = format!("{} has another {key} elsewhere", name.text);
            self.report
                .error(code, again, message)
                .related(first, "the other one")
                .help("a unit and bounds hold wherever the attribute's name is used");
        }
    }
}

/// Keeps the first statement, and gives the places of two that disagree.
fn agree<T: PartialEq>(known: &mut Option<(T, Span)>, new: Option<(T, Span)>) -> Option<[Span; 2]> {
    let (value, span) = new?;
    match known {
        Some((first, first_span)) => (*first != value).then_some([*first_span, span]),
        None => {
            *known = Some((value, span));
            None
        }
    }
}
