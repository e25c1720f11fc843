//! How one item should stand to another, and the text form of that.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Relation;
use super::errors::{unknown, wrong};
use super::world::is_false;
use crate::base::source::{Error, name};

/// How an item should stand. It displays as, and is parsed from, `facing=tv_1` or `distance=tv_1:1..3`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Relationship {
    /// What sort it is.
    #[serde(rename = "type")]
    pub sort: Relation,
    /// An id, or `wall` or `floor`.
    pub to: String,
    /// For a distance, the least and the greatest gap between their edges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gap: Option<[f64; 2]>,
    /// Whether the story rests on this distance. It then weighs more, and overrules clearance.
    #[serde(default, skip_serializing_if = "is_false")]
    pub firm: bool,
}

impl Relationship {
    pub(super) fn new(sort: Relation, to: &str, gap: Option<[f64; 2]>) -> Relationship {
        Relationship { sort, to: to.to_owned(), gap, firm: false }
    }
}

impl FromStr for Relationship {
    type Err = Error;

    fn from_str(text: &str) -> Result<Relationship, Error> {
        let malformed = || {
            wrong(format!(
                "expected a relationship such as facing=tv_1 or distance=tv_1:1..3, but found {text:?}"
            ))
        };
        let (sort, rest) = text.split_once('=').ok_or_else(malformed)?;
        let found =
            Relation::ALL.into_iter().find(|relation| relation.name() == name::key(sort.trim()));
        let sort = found
            .ok_or_else(|| unknown("relationship", sort, Relation::ALL.map(Relation::name)))?;
        if sort != Relation::Distance {
            return Ok(Relationship::new(sort, rest.trim(), None));
        }
        let (to, gap) = rest.rsplit_once(':').ok_or_else(malformed)?;
        let (least, most) = gap.split_once("..").unwrap_or((gap, gap));
        match [least, most].map(|metres| metres.trim().parse::<f64>()) {
            [Ok(least), Ok(most)] if least <= most => {
                Ok(Relationship::new(sort, to.trim(), Some([least, most])))
            }
            _ => Err(malformed()),
        }
    }
}

impl fmt::Display for Relationship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.sort, self.to)?;
        if let Some([least, most]) = self.gap {
            write!(f, ":{least}..{most}")?;
        }
        Ok(())
    }
}
