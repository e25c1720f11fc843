//! Which nodes of a plan can happen together, given the options that they are in.
//!
//! All options of a decision are in the plan at once, each as a task node. A link or an end that comes from
//! within an option holds only if that is chosen, so the need is met again for each other option. This is
//! conditional nonlinear planning, as Peot and Smith gave it in 1992.

use smallvec::SmallVec;

use super::{NeedId, NodeId, Origin, PartialPlan};

pub type Nodes = SmallVec<[NodeId; 4]>;

impl PartialPlan {
    /// The options that a node is in, or is, the nearest first.
    pub fn options_around(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        std::iter::successors(self.nodes[node].option, |&option| {
            match self.nodes[self.decision_of(option)].origin {
                Origin::Call { caller, .. } => self.nodes[caller].option,
                _ => None,
            }
        })
    }

    /// The node that stands in the task tree for an option's decision. It is itself one of the options.
    #[inline]
    pub fn decision_of(&self, option: NodeId) -> NodeId {
        if let Origin::Rival(decision) = self.nodes[option].origin { decision } else { option }
    }

    /// The other options of an option's decision.
    pub fn rivals_of(&self, option: NodeId) -> impl DoubleEndedIterator<Item = NodeId> {
        let decision = self.decision_of(option);
        let rivals =
            self.rivals.iter().copied().filter(move |&it| self.decision_of(it) == decision);
        std::iter::once(decision).chain(rivals).filter(move |&it| it != option)
    }

    /// Whether two nodes are in different options of one decision.
    #[inline]
    pub fn excludes(&self, one: NodeId, other: NodeId) -> bool {
        !self.rivals.is_empty()
            && self.options_around(one).any(|this| {
                let mut others = self.options_around(other);
                others.any(|that| this != that && self.decision_of(this) == self.decision_of(that))
            })
    }

    /// The options for which a need is met again. It has none if it is as its node declares it.
    pub fn given(&self, need: NeedId) -> impl Iterator<Item = NodeId> + Clone {
        let again = std::iter::successors(self.needs[need].again, |&(it, _)| self.needs[it].again);
        again.map(|(_, option)| option)
    }

    /// Whether a node can happen where a need has to be met.
    #[inline]
    pub fn can_bear_on(&self, node: NodeId, need: NeedId) -> bool {
        self.can_meet(node, self.needs[need].node)
            && self.given(need).all(|option| !self.excludes(node, option))
    }

    /// The options that a node is in, and that need not be taken when all of some other nodes happen.
    pub fn unsure_options(&self, node: NodeId, happening: &[NodeId]) -> Nodes {
        let is_sure = |option: NodeId| {
            happening.iter().any(|&other| self.options_around(other).any(|it| it == option))
        };
        self.options_around(node).filter(|&option| !is_sure(option)).collect()
    }
}
