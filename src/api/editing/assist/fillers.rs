//! What may fill a role, and which attributes that has. Only what the body itself says of the role counts.

use std::collections::BTreeSet;

use compact_str::CompactString;

use crate::api::editing::syntax::RoleUse;
use crate::base::source::name;
use crate::model::derive::Semantics;
use crate::model::domain::script::Subject;
use crate::model::domain::{CondId, KindId, Model, attr_names};

/// The kinds that have each service, and are of each kind, that is asked of the role. `None` if nothing
/// is asked of it.
pub fn fillers(semantics: Semantics<'_>, uses: &[RoleUse], role: &str) -> Option<BTreeSet<KindId>> {
    let model = semantics.model;
    let mut fillers: Option<BTreeSet<KindId>> = None;
    for used in uses {
        let is_asked = matches!(used.key, "needs" | "brings" | "offers") && !used.is_negated;
        if !is_asked || !name::same(&used.role, role) {
            continue;
        }
        let fitting = if used.head == "is" {
            let Some(kind) = used.arguments.get(1).and_then(|it| model.kind(it)) else { continue };
            BTreeSet::from_iter(semantics.ontology.below(kind).iter().copied())
        } else {
            let service = model.condition(&used.head).filter(|&it| model.is_service(it));
            // An action may start a service that nothing offers, and then any object may have it.
            let Some(holders) = service.map(|it| holders(semantics, it)) else { continue };
            if holders.is_empty() {
                continue;
            }
            holders
        };
        fillers = Some(fillers.map_or(fitting.clone(), |earlier| &earlier & &fitting));
    }
    fillers
}

/// The objects that offer a service, or one below it.
pub fn holders(semantics: Semantics<'_>, service: CondId) -> BTreeSet<KindId> {
    let offers = semantics.ontology.offers_for(service).iter();
    offers.flat_map(|&offer| semantics.ontology.holders(offer)).copied().collect()
}

/// The keys of the attributes that a kind or one of its offers has, own and inherited.
pub fn attributes_of(semantics: Semantics<'_>, kind: KindId) -> BTreeSet<CompactString> {
    let kinds = semantics.ontology.above(kind).iter().map(|&above| Subject::Kind(above));
    let offers = semantics.ontology.offers(kind).iter().map(|&offer| Subject::Offer(offer));
    kinds.chain(offers).flat_map(|subject| stated_attributes(semantics.model, subject)).collect()
}

/// The keys of those that one declaration itself gives or computes.
pub fn stated_attributes(model: &Model, subject: Subject) -> Vec<CompactString> {
    let mut keys = Vec::new();
    if let Some(notes) = model.script.notes(subject) {
        keys.extend(attr_names(&notes.attrs));
    }
    keys.extend(model.numbers.of(subject).computed.keys().cloned());
    keys
}
