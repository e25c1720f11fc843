//! Sentences from `tell`, `label` and `attrs`.

mod attrs;
pub mod english;

use compact_str::CompactString;
use serde_json::Value;

pub use attrs::{Attrs, Picker};

use crate::dice::Dice;
use crate::domain::script::{Notes, Piece, Text};
use crate::source::name;

/// The ways to speak of an object or value.
#[derive(Clone, Debug, Default)]
pub struct Referent {
    /// `tap`
    pub text: String,
    /// `a tap`
    pub a: String,
    /// `the tap`
    pub the: String,
    pub attrs: Attrs,
}

impl Referent {
    pub fn thing(text: String) -> Referent {
        Referent {
            a: english::indefinite(&text),
            the: ["the ", &text].concat(),
            text,
            attrs: Attrs::new(),
        }
    }

    /// Something that takes no article.
    pub fn plain(text: String) -> Referent {
        Referent { a: text.clone(), the: text.clone(), text, attrs: Attrs::new() }
    }

    /// An object as its label words it. An agent that has a `name` is called by it.
    pub fn object(
        declared: &str,
        notes: Option<&Notes>,
        attrs: Attrs,
        is_agent: bool,
        voice: &mut Voice<'_>,
    ) -> Referent {
        let mut referent = Referent { attrs, ..Referent::thing(english::words(declared)) };
        let [text, a, the] = [notes.map(|n| &n.label), notes.map(|n| &n.a), notes.map(|n| &n.the)]
            .map(|text| Some(voice.phrase(text?.as_ref()?, &|_| Some(&referent))));
        if let Some(text) = text {
            referent = Referent { attrs: referent.attrs, ..Referent::thing(text) };
        }
        if let Some(name) = referent.attr("name").filter(|_| is_agent) {
            (referent.a, referent.the) = (name.clone(), name);
        }
        for (form, stated) in [(&mut referent.a, a), (&mut referent.the, the)] {
            if let Some(stated) = stated {
                *form = english::with_article(&stated, &referent.text);
            }
        }
        referent
    }

    fn attr(&self, key: &str) -> Option<String> {
        let (_, value) =
            self.attrs.iter().find(|(attr, _)| attr == key || name::key(attr) == key)?;
        Some(if let Value::String(text) = value { text.clone() } else { value.to_string() })
    }

    fn detail(&self, key: &CompactString) -> String {
        self.attr(key).unwrap_or_else(|| match key.as_str() {
            "text" => self.text.clone(),
            "a" => self.a.clone(),
            "the" | "name" => self.the.clone(),
            _ => format!("[{key} of {}]", self.the),
        })
    }
}

/// Who fills each role of a text.
pub type Cast<'c> = &'c dyn Fn(usize) -> Option<&'c Referent>;

/// Picks among a text's levels and wordings.
pub struct Voice<'d> {
    pub level: f64,
    pub dice: &'d mut Dice,
}

impl Voice<'_> {
    /// A text as whole sentences: a role that starts one gets a capital.
    pub fn sentence(&mut self, text: &Text, cast: Cast<'_>) -> String {
        self.fill(text, cast, true)
    }

    /// A text as part of a sentence.
    pub fn phrase(&mut self, text: &Text, cast: Cast<'_>) -> String {
        self.fill(text, cast, false)
    }

    fn fill(&mut self, mut text: &Text, cast: Cast<'_>, capitals: bool) -> String {
        let pieces = loop {
            text = match text {
                Text::Sentence(pieces) => break pieces,
                Text::Wordings(wordings) => self.dice.pick(wordings),
                Text::ByLevel(variants) => nearest(variants, self.level),
            };
        };
        let mut said = String::with_capacity(128);
        for piece in pieces {
            match piece {
                Piece::Words(words) => said.push_str(words),
                Piece::Role { role, attr } => {
                    let detail;
                    let mention = match (cast(*role), attr) {
                        (None, _) => "something",
                        (Some(referent), Some(attr)) => {
                            detail = referent.detail(attr);
                            &detail
                        }
                        (Some(referent), None) if english::ends_with_article(&said) => {
                            &referent.text
                        }
                        (Some(referent), None) => &referent.the,
                    };
                    english::append(&mut said, mention, capitals);
                }
            }
        }
        said
    }
}

/// The variant of the nearest level; of two equally near, the lower.
fn nearest<T>(variants: &[(f64, T)], level: f64) -> &T {
    let is_nearer = |a: f64, b: f64| (a - level).abs() < (b - level).abs() - 1e-9;
    &variants
        .iter()
        .fold(&variants[0], |best, next| if is_nearer(next.0, best.0) { next } else { best })
        .1
}
