//! The decisions that settle a plan's steps, their order and the links between them.
//!
//! Those are all that casting and the clock read. The scene bears on them only where it is *entangled*
//! with the drill: where an offer or an agent's story needs or changes what a step of the drill changes,
//! breaks what such a step needs, takes time, or is waited for.

use rustc_hash::FxHashSet;

use crate::model::derive::{Derived, Ontology};
use crate::model::domain::{ActionId, Callee, CondId, Literal, Model, Owner, Table};
use crate::planners::generate::plan::ConflictSet;
use crate::planners::generate::projection::Relevance;
use crate::planners::generate::search::Search;

/// A condition, and whether it is to hold.
type Signed = (CondId, bool);

pub struct Bearing<'k> {
    ontology: &'k Ontology,
    /// Whether a step of some method may start or end each condition.
    is_changed: Table<CondId, bool>,
    /// The tasks and needs through which a method or an entangled body may come into a plan.
    relevance: Relevance,
}

impl<'k> Bearing<'k> {
    pub fn of(model: &Model, derived: &'k Derived) -> Bearing<'k> {
        let ontology = &derived.ontology;
        let signed = |literal: &Literal| (literal.cond, literal.positive);
        let steps = actions_of(model, model.methods.ids().map(Owner::Method));
        let in_stories = actions_of(model, model.offers.ids().map(Owner::Offer));
        let effects = steps.iter().flat_map(|&step| &model.actions[step].effects);
        let effects = FxHashSet::from_iter(effects.map(signed));
        let bodies = steps.iter().copied().map(Owner::Action);
        let bodies = bodies.chain(model.methods.ids().map(Owner::Method));
        let needs = FxHashSet::from_iter(bodies.flat_map(|it| &model.body(it).needs).map(signed));
        let changes = |cond: CondId| {
            let opposes = |effect| [true, false].map(|it| breaks(ontology, effect, (cond, it)));
            effects.iter().any(|&effect| opposes(effect).contains(&true))
        };
        let is_changed: Table<CondId, bool> = model.conditions.ids().map(changes).collect();

        let casts = model.team.casts.values().flatten().chain(&model.team.cast);
        let mut awaited = FxHashSet::from_iter(casts.filter_map(|member| member.joins_after));
        awaited.extend(model.script.original.iter().filter_map(|(_, notes)| notes.from));
        let needs_a_change = |owner| model.body(owner).needs.iter().any(|it| is_changed[it.cond]);
        let is_entangled = |effect: &Literal| {
            is_changed[effect.cond] || needs.iter().any(|&it| breaks(ontology, signed(effect), it))
        };
        let relevance = Relevance::of(model, derived, &|owner| match owner {
            Owner::Method(method) => !model.methods[method].calls.is_empty(),
            Owner::Offer(offer) => {
                let service = model.offers[offer].service;
                let ends = |&(cond, positive): &Signed| {
                    positive && model.is_service(cond) && ontology.ends(service, true, cond)
                };
                needs_a_change(owner) || effects.iter().any(ends)
            }
            Owner::Action(id) => {
                let action = &model.actions[id];
                (action.free || in_stories.contains(&id))
                    && (awaited.contains(&id)
                        || model.numbers.of(owner).takes > 0.0
                        || needs_a_change(owner)
                        || action.effects.iter().any(is_entangled))
            }
        });
        Bearing { ontology, is_changed, relevance }
    }

    /// Every plan that agrees with these decisions of a finished search gets the same judgement.
    pub fn blame(&self, search: &Search<'_>) -> ConflictSet {
        let plan = &search.plan;
        let Some(mut blame) = self.relevance.blame(plan) else {
            return ConflictSet::up_to(search.level());
        };
        search.blame_structure(&self.is_changed, &mut blame);
        // With other objects in its roles, an effect that is harmless here might have to be ordered.
        for need in plan.needs.rows().iter().filter(|need| self.is_changed[need.cond]) {
            for effect in plan.effects.rows().iter().filter(|effect| effect.node != need.node) {
                let is_opposed = breaks(
                    self.ontology,
                    (effect.cond, effect.positive),
                    (need.cond, need.positive),
                );
                if is_opposed && !plan.order.before(need.node, effect.node) {
                    plan.blame_args(&need.args, &mut blame);
                    plan.blame_args(&effect.args, &mut blame);
                }
            }
        }
        blame
    }
}

/// The actions that some bodies call.
fn actions_of(model: &Model, callers: impl Iterator<Item = Owner>) -> FxHashSet<ActionId> {
    let mut actions = FxHashSet::default();
    for call in callers.flat_map(|owner| model.calls(owner)) {
        if let Callee::Action(action) = call.callee {
            actions.insert(action);
        }
    }
    actions
}

/// Whether an effect may break a need, whatever their arguments are.
fn breaks(ontology: &Ontology, (effect, starts): Signed, (need, must_hold): Signed) -> bool {
    let meets = effect == need || ontology.meets(effect, need);
    if must_hold {
        ontology.ends(effect, starts, need) || (!starts && (meets || ontology.meets(need, effect)))
    } else {
        starts && meets
    }
}
