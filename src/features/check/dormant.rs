//! The offers that come into force though no need calls for them, because an effect starts their service.

use rustc_hash::FxHashSet;

use crate::model::derive::{Item, KnowledgeBase, Semantics};
use crate::model::domain::script::Subject;
use crate::model::domain::{Callee, CondId, KindId, OfferId, Owner};
use crate::planners::scenario::course::Scene;

/// The offers with numbers or findings whose service something starts: a step that is `in_play`,
/// the action that follows a missed step, or the director.
pub fn woken_offers(knowledge: &KnowledgeBase, in_play: &FxHashSet<Item>) -> FxHashSet<OfferId> {
    let model = &*knowledge.model;
    let mut woken = FxHashSet::default();
    if !model.numbers.has_course {
        return woken;
    }
    let unplanned = model.script.calls().chain(model.direction.calls());
    let anytime = model.numbers.behaviours.values().flat_map(|behaviour| &behaviour.anytime);
    let unplanned = FxHashSet::from_iter(unplanned.chain(anytime).map(|call| call.callee));
    let may_be_done =
        |step: Callee| in_play.contains(&Item::from(step)) || unplanned.contains(&step);
    let actions = model.actions.iter().filter(|&(id, _)| may_be_done(Callee::Action(id)));
    let effects = actions.flat_map(|(_, action)| &action.effects).chain(model.direction.effects());
    let started = FxHashSet::from_iter(effects.filter(|it| it.positive).map(|effect| effect.cond));
    for object in model.kinds.ids().filter(|&kind| model.is_object(kind)) {
        let offers = Scene::dormant_offers(knowledge.semantics(), object, &[]);
        woken.extend(offers.into_iter().filter(|&offer| {
            let notes = model.script.notes(Subject::Offer(offer));
            let has_effect = model.numbers.of(Owner::Offer(offer)).bears_on_the_course()
                || notes.is_some_and(|notes| !notes.findings.is_empty());
            has_effect && started.contains(&model.offers[offer].service)
        }));
    }
    woken
}

/// The offer that comes into force when an object that has not offered a service gets it.
pub fn woken_offer(semantics: Semantics<'_>, object: KindId, service: CondId) -> Option<OfferId> {
    let mut offers = Scene::dormant_offers(semantics, object, &[]).into_iter();
    offers.find(|&offer| semantics.model.offers[offer].service == service)
}
