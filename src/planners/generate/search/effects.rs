//! How effects bear on each other and on open conditions: which serve, and which end which.

use super::Search;
use crate::model::derive::AwaitedEffect;
use crate::planners::generate::plan::{
    ConflictSet, EffectId, Match, NeedId, NodeId, OpenCondition, Progress,
};

impl Search<'_> {
    /// The sort of effect that would serve an open condition.
    #[inline]
    pub(super) fn awaited_effect(&self, condition: OpenCondition) -> AwaitedEffect {
        match condition.hazard {
            Some(fact) => AwaitedEffect::End(self.plan.effects[fact].cond),
            None => AwaitedEffect::Start(self.plan.needs[condition.need].cond),
        }
    }

    /// Whether an effect is of the right sort for an open condition, whatever its arguments and
    /// order.
    #[inline]
    pub(super) fn may_serve(&self, id: EffectId, condition: OpenCondition) -> bool {
        let effect = &self.plan.effects[id];
        let consumer = self.plan.needs[condition.need].node;
        effect.node != consumer
            && self.is_at_hand(id, condition)
            && self.awaited_effect(condition).is_achieved_by(
                self.ontology,
                effect.cond,
                effect.positive,
            )
    }

    /// Whether an effect can happen on a path on which a condition is open.
    #[inline]
    pub(super) fn is_at_hand(&self, effect: EffectId, condition: OpenCondition) -> bool {
        let plan = &self.plan;
        let source = plan.effects[effect].node;
        plan.can_bear_on(source, condition.need)
            && condition.hazard.is_none_or(|fact| !plan.excludes(source, plan.effects[fact].node))
    }

    /// Whether an effect that [may serve](Self::may_serve) is already ordered as it must be, and
    /// nothing is known to spoil it.
    pub(super) fn serves_as_it_stands(&self, id: EffectId, condition: OpenCondition) -> bool {
        let effect = &self.plan.effects[id];
        let need = &self.plan.needs[condition.need];
        match condition.hazard {
            Some(fact) => self.ends_before(id, fact, need.node),
            None => {
                self.plan.order.before(effect.node, need.node)
                    && self.plan.compare(&effect.args, &need.args) != Match::No
                    && !self.is_ended_before(id, need.node)
            }
        }
    }

    /// Whether an effect is of the sort that ends a fact, whatever its arguments and order.
    #[inline]
    pub(super) fn may_end(&self, ender: EffectId, fact: EffectId) -> bool {
        let ender = &self.plan.effects[ender];
        self.ontology.ends(ender.cond, ender.positive, self.plan.effects[fact].cond)
    }

    /// The effects by which a node may start a fact again. A node's negative effects apply before
    /// its positive ones, so a fact that it both ends and starts still holds.
    pub(super) fn restorers(&self, node: NodeId, fact: EffectId) -> impl Iterator<Item = EffectId> {
        let cond = self.plan.effects[fact].cond;
        let effects = self.plan.effects.iter();
        effects.filter_map(move |(id, effect)| {
            (effect.node == node && effect.positive && effect.cond == cond).then_some(id)
        })
    }

    /// Whether an effect that [may end](Self::may_end) a fact does so.
    pub(super) fn undoes(&self, ender: EffectId, fact: EffectId) -> Match {
        let effects = &self.plan.effects;
        let likeness =
            |effect: EffectId| self.plan.compare(&effects[effect].args, &effects[fact].args);
        match likeness(ender) {
            Match::Yes => match self.restorers(effects[ender].node, fact).map(likeness).max() {
                Some(Match::Yes) => Match::No,
                Some(Match::Maybe) => Match::Maybe,
                Some(Match::No) | None => Match::Yes,
            },
            otherwise => otherwise,
        }
    }

    /// Whether a fact is sure to be ended between its start and a node.
    pub(super) fn is_ended_before(&self, fact: EffectId, node: NodeId) -> bool {
        let cond = self.plan.effects[fact].cond;
        self.plan.effects.iter().any(|(ender, effect)| {
            self.ontology.ends(effect.cond, effect.positive, cond)
                && self.ends_before(ender, fact, node)
        })
    }

    /// Whether this effect is sure to end a fact between its start and a node.
    fn ends_before(&self, ender: EffectId, fact: EffectId, node: NodeId) -> bool {
        let order = &self.plan.order;
        let between = self.plan.effects[ender].node;
        order.before(self.plan.effects[fact].node, between)
            && order.before(between, node)
            && self.undoes(ender, fact) == Match::Yes
    }

    /// Blames the decisions that make an effect a threat to a need's link, and returns the link's
    /// producer.
    pub(super) fn blame_threat(
        &self,
        need: NeedId,
        ender: EffectId,
        blame: &mut ConflictSet,
    ) -> Option<EffectId> {
        let Progress::Linked { producer, level, .. } = self.plan.needs[need].progress else {
            return None;
        };
        blame.insert(level);
        blame.insert(self.plan.effects[ender].level);
        for effect in
            self.restorers(self.plan.effects[ender].node, producer).chain([ender, producer])
        {
            self.plan.blame_args(&self.plan.effects[effect].args, blame);
        }
        Some(producer)
    }
}
