//! The kinds of thing in a domain, the services that they offer, and the settings that they suit.

use serde::{Deserialize, Serialize};

use super::{ActionId, Body, Call, CondId, KindId, Literal, Name, OfferId, Range, SettingId};
use crate::base::source::Span;

/// A type, an object, a set of values or a value. It holds only what it states itself, and nothing
/// that it inherits.
#[derive(Clone, Debug)]
pub struct Kind {
    pub name: Name,
    pub sort: KindSort,
    /// The kinds that it inherits from. The one parent of a value is its set.
    pub parents: Vec<KindId>,
    pub agent: bool,
    /// The actions that it can do, each with how believable that is, from 0 to 1.
    pub can: Vec<(ActionId, f64)>,
    pub offers: Vec<OfferId>,
    /// The states that hold of it at the outset. Their only role is `Self`.
    pub init: Vec<Literal>,
    pub fits: Vec<Placement>,
    /// How many of it one scenario may have.
    pub max: Option<u32>,
    pub max_span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KindSort {
    Type,
    Object,
    Set,
    Value,
}

impl KindSort {
    /// The top-level key under which kinds of this sort are declared.
    pub fn section(self) -> &'static str {
        match self {
            KindSort::Type => "types",
            KindSort::Object => "objects",
            KindSort::Set | KindSort::Value => "values",
        }
    }

    /// Whether it is a value or a set of values, and so nothing that can stand in a scene.
    pub fn is_plain(self) -> bool {
        matches!(self, KindSort::Set | KindSort::Value)
    }
}

/// One way in which a kind provides a service. Its first role is `Self`, the object that offers.
#[derive(Clone, Debug)]
pub struct Offer {
    pub kind: KindId,
    pub service: CondId,
    pub range: Range,
    pub body: Body,
    /// The agents' actions that must have happened before the exercise for the offer to hold.
    pub story: Vec<Call>,
    pub excludes: Vec<CondId>,
    pub span: Span,
}

/// A sort of place in which a scenario can be set.
#[derive(Clone, Debug)]
pub struct Setting {
    pub name: Name,
    pub parents: Vec<SettingId>,
}

/// How well a kind says that it suits a setting.
#[derive(Clone, Debug)]
pub struct Placement {
    pub setting: SettingId,
    pub fit: Fit,
    pub span: Span,
}

/// How well a kind suits a setting, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fit {
    Expected,
    Neutral,
    Surprising,
    Never,
}
