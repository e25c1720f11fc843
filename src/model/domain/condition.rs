//! The predicates of a domain: services, states and relations.

use super::{CondId, KindId, Name};
use crate::base::source::Span;

/// A predicate that needs and effects can name.
#[derive(Clone, Debug)]
pub struct Condition {
    pub name: Name,
    pub sort: ConditionSort,
    pub arity: usize,
    /// The more general services that this service also counts as.
    pub parents: Vec<CondId>,
    /// The services that this service is declared to exclude.
    pub excludes: Vec<CondId>,
    /// The rows for which a relation holds, sorted. `None` matches anything.
    pub facts: Vec<Vec<Option<KindId>>>,
    /// The rows that the YAML states, each with its place. `facts` also has those that rules
    /// derive.
    pub stated: Vec<(Vec<Option<KindId>>, Span)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConditionSort {
    /// Something that an object offers, such as `water`. Its one argument is that object.
    Service,
    /// A fluent: a fact that actions set and clear.
    State,
    /// A static fact, which is stated under `facts` or derived by rules.
    Relation,
}

impl ConditionSort {
    /// The top-level key under which conditions of this sort are declared.
    pub fn section(self) -> &'static str {
        match self {
            ConditionSort::Service => "services",
            ConditionSort::State => "states",
            ConditionSort::Relation => "relations",
        }
    }
}
