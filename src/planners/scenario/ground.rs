//! A scenario in its domain's terms: which declaration each node is, and who fills its roles.

use smallvec::SmallVec;

use crate::model::domain::script::Subject;
use crate::model::domain::team::Inject;
use crate::model::domain::{CondId, KindId, Literal, Model, OfferId, Owner, SettingId, Term};

/// A saved scenario whose names have been resolved into the ids of its domain.
///
/// Nodes are numbered as a record lists them: offers, then tasks, then steps.
pub struct ResolvedScenario {
    pub setting: Option<SettingId>,
    /// The kind of each object.
    pub kinds: Vec<KindId>,
    pub nodes: Vec<GroundNode>,
    /// For each node, the task or offer that calls it, and the position of that call.
    pub callers: Vec<Option<(usize, usize)>>,
}

/// An action, method or offer with its roles filled.
#[derive(Clone, PartialEq, Eq)]
pub struct GroundNode {
    pub owner: Owner,
    /// What fills each role. A role with no name has `Any`.
    pub roles: SmallVec<[Arg; 4]>,
}

/// What stands as an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Arg {
    /// An object, by its position in the record.
    Object(usize),
    /// A value or, in a constraint, a kind.
    Named(KindId),
    Any,
}

/// A condition with its arguments, or the negation of one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Atom {
    pub cond: CondId,
    pub positive: bool,
    pub args: Vec<Arg>,
}

impl ResolvedScenario {
    /// The number of the root task, which is also how many offers there are.
    pub fn root(&self) -> usize {
        self.nodes.partition_point(|node| matches!(node.owner, Owner::Offer(_)))
    }

    /// The number of the first step. All nodes from there on are steps.
    pub fn first_step(&self) -> usize {
        self.nodes.partition_point(|node| !matches!(node.owner, Owner::Action(_)))
    }

    /// The `do` item that calls a node.
    #[inline]
    pub fn call_site(&self, node: usize) -> Option<Subject> {
        let (caller, position) = self.callers[node]?;
        let Owner::Method(method) = self.nodes[caller].owner else { return None };
        Some(Subject::Call(method, position))
    }

    /// A node, then the one that calls it, and so on.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        let above = |&node: &usize| Some(self.callers[node]?.0);
        // An outdated scenario is read though it is not valid, so its calls may run in a circle.
        std::iter::successors(Some(node), above).take(self.nodes.len())
    }

    /// The first node that answers a call.
    pub fn child(&self, caller: usize, position: usize) -> Option<usize> {
        self.callers.iter().position(|&call| call == Some((caller, position)))
    }

    /// When a step comes and whom it reaches, if it is an inject.
    #[inline]
    pub fn inject<'m>(&self, model: &'m Model, node: usize) -> Option<&'m Inject> {
        let call = self.call_site(node).filter(|_| model.team.has_clock)?;
        model.script.notes(call)?.inject.as_ref()
    }

    /// The offers that an object has made.
    pub fn made_offers(&self, object: usize) -> impl Iterator<Item = OfferId> {
        self.nodes.iter().filter_map(move |node| match node.owner {
            Owner::Offer(offer) if node.roles[0] == Arg::Object(object) => Some(offer),
            _ => None,
        })
    }
}

impl Arg {
    /// `kinds` are those of the scenario's objects.
    #[inline]
    pub fn kind(self, kinds: &[KindId]) -> Option<KindId> {
        match self {
            Arg::Object(object) => Some(kinds[object]),
            Arg::Named(kind) => Some(kind),
            Arg::Any => None,
        }
    }
}

impl GroundNode {
    #[inline]
    pub fn arg(&self, term: Term) -> Arg {
        match term {
            Term::Role(role) => self.roles[role],
            Term::Constant(kind) => Arg::Named(kind),
            Term::Any => Arg::Any,
        }
    }

    /// The object that its attributes describe: an offer's own, or an action's actor.
    #[inline]
    pub fn subject(&self, model: &Model) -> Option<usize> {
        let role = match self.owner {
            Owner::Offer(_) => 0,
            Owner::Action(action) => model.actions[action].by.agent()?,
            Owner::Method(_) => return None,
        };
        if let Arg::Object(object) = self.roles[role] { Some(object) } else { None }
    }

    /// A copy with another filler in one role.
    pub fn with(&self, role: usize, filler: Arg) -> GroundNode {
        let mut changed = self.clone();
        changed.roles[role] = filler;
        changed
    }

    /// A copy with the roles that either has filled. It is `None` if the two are not of one action or
    /// method, or if they disagree.
    pub fn merged(&self, other: &GroundNode) -> Option<GroundNode> {
        if self.owner != other.owner {
            return None;
        }
        let mut roles = SmallVec::new();
        for (&own, &theirs) in self.roles.iter().zip(&other.roles) {
            match (own, theirs) {
                (Arg::Any, filler) | (filler, Arg::Any) => roles.push(filler),
                _ if own == theirs => roles.push(own),
                _ => return None,
            }
        }
        Some(GroundNode { owner: self.owner, roles })
    }

    /// A literal of this declaration, with the fillers in place of its roles.
    pub fn ground(&self, literal: &Literal) -> Atom {
        Atom {
            cond: literal.cond,
            positive: literal.positive,
            args: literal.args.iter().map(|&term| self.arg(term)).collect(),
        }
    }
}
