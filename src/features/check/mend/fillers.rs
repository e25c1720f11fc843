//! Guesses what an author means to fill a role, from all else that is asked of it.

use std::cmp::Reverse;

use crate::model::derive::Reachability;
use crate::model::domain::{Callee, KindId, Model, Owner, Term, Test};

/// Through how many roles a filler is followed, from call to call.
const MOST_ROLES: usize = 30;

/// The objects and values that meet anything that is asked of a role, those that meet most first.
pub fn likely_fillers(reachability: &Reachability, owner: Owner, role: usize) -> Vec<KindId> {
    let model = reachability.model();
    let ontology = &reachability.derived.ontology;
    let mut scores = model.kinds.map(|_| 0usize);
    for (owner, role) in linked_roles(model, owner, role) {
        let body = model.body(owner);
        let own = [Term::Role(role)];
        let mut suited = Vec::new();
        for need in body.needs.iter().filter(|need| need.positive && need.args == own) {
            let offers = ontology.offers_for(need.cond).iter();
            suited.extend(offers.flat_map(|&offer| ontology.holders(offer)));
        }
        for constraint in body.constraints.iter().filter(|it| it.positive && it.args == own) {
            if let Test::Is(kind) = constraint.test {
                suited.extend(ontology.below(kind));
            }
        }
        match owner {
            Owner::Offer(offer) if role == 0 => suited.extend(ontology.holders(offer)),
            Owner::Action(action) if model.actions[action].by.agent() == Some(role) => {
                suited.extend(ontology.actors(action));
            }
            _ => {}
        }
        for &kind in suited {
            scores[kind] += 1;
        }
    }
    let is_likely = |&kind: &KindId| scores[kind] > 0 && reachability.admits(kind);
    let mut fillers = Vec::from_iter(model.kinds.ids().filter(is_likely));
    fillers.sort_by_key(|&kind| Reverse(scores[kind]));
    fillers
}

/// A role, and those that calls pass its filler to or from.
fn linked_roles(model: &Model, owner: Owner, role: usize) -> Vec<(Owner, usize)> {
    let mut linked = vec![(owner, role)];
    let mut next = 0;
    while next < linked.len().min(MOST_ROLES) {
        let (owner, role) = linked[next];
        next += 1;
        for other in
            passed_to(model, owner, role).into_iter().chain(passed_from(model, owner, role))
        {
            if !linked.contains(&other) && linked.len() < MOST_ROLES {
                linked.push(other);
            }
        }
    }
    linked
}

fn passed_to(model: &Model, owner: Owner, role: usize) -> Vec<(Owner, usize)> {
    let mut roles = Vec::new();
    for call in model.calls(owner) {
        let Some(param) = call.args.iter().position(|&arg| arg == Term::Role(role)) else {
            continue;
        };
        match call.callee {
            Callee::Action(action) => roles.push((Owner::Action(action), param)),
            Callee::Task(task) => {
                let methods = model.tasks[task].methods.iter();
                roles.extend(methods.map(|&method| (Owner::Method(method), param)));
            }
        }
    }
    roles
}

fn passed_from(model: &Model, owner: Owner, role: usize) -> Vec<(Owner, usize)> {
    let callee = model.callee_of(owner);
    let mut roles = Vec::new();
    for caller in model.owners() {
        for call in model.calls(caller).iter().filter(|call| Some(call.callee) == callee) {
            if let Some(&Term::Role(passed)) = call.args.get(role) {
                roles.push((caller, passed));
            }
        }
    }
    roles
}
