//! The facts for `rules/possible.rs`: what each part of a domain requires, and what it yields.

use super::rules::possible::Program;
use super::{Item, Ontology};
use crate::base::source::Span;
use crate::model::domain::{Model, Owner, Term, Test};

/// The AND/OR graph of a domain. A body needs all that it requires, and any one way yields an item.
pub struct Graph {
    pub program: Program<Item>,
}

impl Graph {
    pub fn of(model: &Model, ontology: &Ontology) -> Graph {
        let body = |owner| (Item::Body(owner), required(model, owner).map(|(item, _)| item));
        Graph { program: Program::new(&yields(model, ontology), model.owners().map(body)) }
    }
}

/// What a body cannot do without, and where it says so.
pub fn required(model: &Model, owner: Owner) -> impl Iterator<Item = (Item, Span)> {
    let first = match owner {
        Owner::Offer(offer) => Some((Item::Holder(offer), model.offers[offer].span)),
        Owner::Action(id) => {
            model.actions[id].by.agent().map(|_| (Item::Actor(id), model.actions[id].name.span))
        }
        Owner::Method(_) => None,
    };
    let body = model.body(owner);
    let needs = body
        .needs
        .iter()
        .filter(|need| need.positive)
        .map(|need| (Item::Condition(need.cond), need.span));
    let constraints =
        body.constraints.iter().filter(|constraint| constraint.positive).filter_map(|constraint| {
            let item = match (constraint.test, &constraint.args[..]) {
                (Test::Relation(relation), _) => Item::Condition(relation),
                (Test::Is(kind), [Term::Role(_)]) => Item::Kind(kind),
                _ => return None,
            };
            Some((item, constraint.span))
        });
    // The scene must be ready for every option of a decision, whichever is taken.
    let options = model.decision_of(owner).into_iter().flat_map(|task| &model.tasks[task].methods);
    let rivals = options.filter(move |&&option| Owner::Method(option) != owner);
    let calls = model.calls(owner).iter().chain(rivals.flat_map(|&it| &model.methods[it].calls));
    let calls = calls.map(|call| (call.callee.into(), call.span));
    first.into_iter().chain(needs).chain(constraints).chain(calls)
}

/// The pairs of items of which the first is one way to have the second.
fn yields(model: &Model, ontology: &Ontology) -> Vec<(Item, Item)> {
    let mut yields = Vec::new();
    for (id, kind) in model.kinds.iter() {
        yields.push((Item::Object(id), Item::Kind(id)));
        yields.extend(kind.parents.iter().map(|&parent| (Item::Kind(id), Item::Kind(parent))));
        yields.extend(kind.init.iter().map(|state| (Item::Kind(id), Item::Condition(state.cond))));
    }
    for (id, cond) in model.conditions.iter() {
        yields.extend(
            cond.parents.iter().map(|&parent| (Item::Condition(id), Item::Condition(parent))),
        );
    }
    for (id, offer) in model.offers.iter() {
        yields.extend(
            ontology.holders(id).iter().map(|&object| (Item::Object(object), Item::Holder(id))),
        );
        yields.push((Item::Body(Owner::Offer(id)), Item::Condition(offer.service)));
    }
    for (id, action) in model.actions.iter() {
        yields.extend(
            ontology.actors(id).iter().map(|&object| (Item::Object(object), Item::Actor(id))),
        );
        let set = action.effects.iter().filter(|effect| effect.positive);
        yields.extend(
            set.map(|effect| (Item::Body(Owner::Action(id)), Item::Condition(effect.cond))),
        );
    }
    for (id, method) in model.methods.iter() {
        if let Some(task) = method.task {
            yields.push((Item::Body(Owner::Method(id)), Item::Task(task)));
        }
    }
    yields
}
