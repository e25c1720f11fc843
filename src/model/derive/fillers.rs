//! Which objects a body's own needs let into one of its roles.

use super::Semantics;
use crate::model::domain::{KindId, Owner, Term, Test};

/// Whether an object passes the role's `is`, and can have the services that the role needs. It
/// over-approximates: states, relations and callers are left out.
pub fn may_fill(semantics: Semantics<'_>, owner: Owner, role: usize, object: KindId) -> bool {
    let Semantics { model, ontology } = semantics;
    let body = model.body(owner);
    let own = [Term::Role(role)];
    let mut constraints = body.constraints.iter().filter(|constraint| constraint.args == own);
    let needs = body.needs.iter().filter(|need| need.positive && need.args == own);
    let mut services = needs.map(|need| need.cond).filter(|&cond| model.is_service(cond));
    let has_its_kind = constraints.all(|constraint| match constraint.test {
        Test::Is(kind) => semantics.is(object, kind) == constraint.positive,
        Test::Differ | Test::Relation(_) => true,
    });
    has_its_kind
        && services.all(|service| {
            let mut offered = ontology.offers(object).iter().map(|&it| model.offers[it].service);
            offered.any(|own| semantics.meets(own, service))
                || ontology.setters(model, service).next().is_some()
        })
}
