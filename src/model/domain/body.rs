//! The roles (variables) of an action, method or offer, and the preconditions on them.

use compact_str::CompactString;

use super::{ActionId, CondId, KindId, MethodId, OfferId};
use crate::base::source::Span;

/// The roles of an action, method or offer, and what must hold of them.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// The name of each role. A `_` that the planner must fill is a role with no name.
    pub roles: Vec<Option<CompactString>>,
    /// The services and states under `needs`, as written, followed by those under `brings`.
    pub needs: Vec<Literal>,
    /// How many of the last needs come from `brings`.
    pub brought: usize,
    pub constraints: Vec<Constraint>,
}

/// The action, method or offer that a [`Body`] belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Action(ActionId),
    Method(MethodId),
    Offer(OfferId),
}

/// A service or state with its arguments, perhaps negated. It is a need, an effect or an initial
/// state.
#[derive(Clone, Debug)]
pub struct Literal {
    pub cond: CondId,
    pub positive: bool,
    pub args: Vec<Term>,
    pub span: Span,
}

/// A static precondition: one whose truth no step can change.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub test: Test,
    pub positive: bool,
    pub args: Vec<Term>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// `A != B`
    Differ,
    /// `is(Role, kind)`
    Is(KindId),
    Relation(CondId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    /// A position in [`Body::roles`].
    Role(usize),
    /// A value. In a constraint it may also be a type or object.
    Constant(KindId),
    /// A `_` that matches anything.
    Any,
}
