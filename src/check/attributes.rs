//! `missing-attribute`: a sentence asks for a detail that the object in its role lacks.
//!
//! It goes by the scenarios that the other checks have seen, so it is never a false alarm.

use std::collections::BTreeSet;

use crate::derive::Worlds;
use crate::domain::script::{Notes, Subject};
use crate::domain::{KindId, Owner};
use crate::generate::Sample;
use crate::source::Report;

/// What every object can be asked for.
const ALWAYS: &[&str] = &["text", "a", "the", "name"];

pub fn check(worlds: &Worlds, samples: &[Sample], report: &mut Report) {
    let (model, ontology) = (&*worlds.model, &worlds.derived.ontology);
    let mut reported = BTreeSet::new();
    for Sample { nodes, .. } in samples {
        let has = |kind: KindId, attr: &str| {
            let offers = nodes
                .iter()
                .filter(|(owner, fillers)| matches!(owner, Owner::Offer(_)) && fillers[0] == kind);
            let subjects = ontology
                .above(kind)
                .iter()
                .map(|&above| Subject::Kind(above))
                .chain(offers.map(|(owner, _)| Subject::from(*owner)));
            ALWAYS.contains(&attr)
                || subjects
                    .filter_map(|subject| model.script.notes(subject))
                    .any(|notes| notes.has_attr(attr))
        };
        for (owner, fillers) in nodes {
            for (role, attr) in
                model.script.notes(Subject::from(*owner)).into_iter().flat_map(Notes::attrs_used)
            {
                if let Some(&kind) = fillers
                    .get(role)
                    .filter(|&&kind| !has(kind, attr) && reported.insert((kind, attr)))
                {
                    let name = &model.kinds[kind].name;
                    report
                        .error("missing-attribute", name.span, format!("{name} has no attribute \"{attr}\", so a sentence about it has a gap"))
                        .related(model.owner_span(*owner), format!("{} asks for it", model.spell_owner(*owner)))
                        .help(format!("add `attrs: {{{attr}: ...}}` to it, or to a type above it"));
                }
            }
        }
    }
}
