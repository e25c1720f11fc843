//! Texts and attributes as an author writes them, before a seed and a level pick among their forms.

use std::collections::BTreeMap;

use compact_str::CompactString;

use crate::base::source::name;

/// A text that may mention roles, and may have several forms.
#[derive(Clone, Debug)]
pub enum Text {
    Sentence(Vec<Piece>),
    /// Alternatives, of which the seed picks one. It is never empty.
    Wordings(Vec<Text>),
    /// A form for each of some levels, sorted by rising level. It is never empty.
    ByLevel(Vec<(f64, Text)>),
}

impl Text {
    /// The words, if this is one sentence with no role in it.
    pub fn as_plain(&self) -> Option<&str> {
        let Text::Sentence(pieces) = self else { return None };
        if let [Piece::Words(words)] = &pieces[..] { Some(words) } else { None }
    }

    /// The role and the attribute of each `${Role.attr}`, in all of its forms.
    pub fn attrs_used(&self) -> Vec<(usize, &str)> {
        let mut open = vec![self];
        let mut used = Vec::new();
        while let Some(text) = open.pop() {
            match text {
                Text::Wordings(wordings) => open.extend(wordings),
                Text::ByLevel(variants) => open.extend(variants.iter().map(|(_, variant)| variant)),
                Text::Sentence(pieces) => {
                    for piece in pieces {
                        if let Piece::Role { role, attr: Some(attr) } = piece {
                            used.push((*role, attr.as_str()));
                        }
                    }
                }
            }
        }
        used
    }

    /// The literal text between its roles, in all of its forms.
    pub fn fixed_words(&self) -> Vec<&str> {
        match self {
            Text::Wordings(wordings) => wordings.iter().flat_map(Text::fixed_words).collect(),
            Text::ByLevel(texts) => texts.iter().flat_map(|(_, text)| text.fixed_words()).collect(),
            Text::Sentence(pieces) => {
                Vec::from_iter(pieces.iter().filter_map(|piece| match piece {
                    Piece::Words(words) => Some(words.as_str()),
                    Piece::Role { .. } => None,
                }))
            }
        }
    }
}

/// A part of a sentence.
#[derive(Clone, Debug)]
pub enum Piece {
    Words(String),
    /// `$Role` or `${Role.attr}`. `attr` is the [`name::key`] of the attribute's name.
    Role {
        role: usize,
        attr: Option<CompactString>,
    },
}

/// An attribute of an object, offer or action, such as a person's age.
#[derive(Clone, Debug)]
pub enum Attr {
    Fixed(serde_json::Value),
    /// Alternatives, of which the seed picks one. It is never empty.
    Choice(Vec<Attr>),
    /// A number that the seed picks. `36.5..38` has `low` 365, `high` 380 and 1 decimal.
    Between {
        low: i64,
        high: i64,
        decimals: u32,
    },
    /// A form for each of some levels, sorted by rising level. It is never empty.
    ByLevel(Vec<(f64, Attr)>),
    /// Attributes that are picked as a group, such as a name and its pronouns.
    Together(BTreeMap<CompactString, Attr>),
}

impl Attr {
    /// One of the numbers of a range, such as 36.5 for 365 units with 1 decimal.
    pub fn number(units: i64, decimals: u32) -> serde_json::Value {
        match decimals {
            0 => units.into(),
            _ => (units as f64 / f64::from(10u32.pow(decimals))).into(),
        }
    }
}

/// The [`name::key`] of every attribute that these declarations may give, including those in
/// groups.
pub fn attr_names(attrs: &BTreeMap<CompactString, Attr>) -> impl Iterator<Item = CompactString> {
    let mut names = Vec::from_iter(attrs.keys());
    let mut open = Vec::from_iter(attrs.values());
    while let Some(attr) = open.pop() {
        match attr {
            Attr::Choice(options) => open.extend(options),
            Attr::ByLevel(variants) => open.extend(variants.iter().map(|(_, variant)| variant)),
            Attr::Together(group) => {
                names.extend(group.keys());
                open.extend(group.values());
            }
            Attr::Fixed(_) | Attr::Between { .. } => {}
        }
    }
    names.into_iter().map(|attr| name::key(attr))
}
