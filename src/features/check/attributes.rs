//! `missing-attribute`: a sentence asks for a detail that the object in its role lacks.
//!
//! It goes by the scenarios that the other checks have seen, so it is never a false alarm.

use std::collections::BTreeSet;

use super::operands::is_worked_out;
use crate::base::source::{Code, Report};
use crate::model::derive::KnowledgeBase;
use crate::model::domain::script::{Notes, Subject};
use crate::model::domain::{KindId, Model, Owner};
use crate::model::text::Language;
use crate::planners::generate::Sample;

/// What every object can be asked for.
const ALWAYS: &[&str] = &["text", "a", "the", "name"];

pub fn check(knowledge: &KnowledgeBase, samples: &[Sample], report: &mut Report) {
    let model = &*knowledge.model;
    let mut reported = BTreeSet::new();
    for language in Language::all(model) {
        for sample in samples {
            for (owner, fillers) in &sample.nodes {
                let subject = Subject::from(*owner);
                let notes = if language.is_own() {
                    language.original(subject)
                } else {
                    language.translated(subject)
                };
                let Some(notes) = notes else { continue };
                for (role, attr) in notes.attrs_used() {
                    if let Some(&kind) = fillers.get(role)
                        && !has_attribute(knowledge, language, sample, kind, attr)
                        && reported.insert((kind, attr))
                    {
                        report_missing(model, *owner, kind, attr, report);
                    }
                }
            }
        }
    }
}

/// Whether any sentence or formula asks for an attribute that an object may lack.
pub fn are_asked_for(model: &Model) -> bool {
    let mut subjects = model.owners().map(Subject::from);
    !model.numbers.attributes.is_empty()
        || subjects.any(|subject| {
            let notes = Language::all(model).map(|language| language.notes(subject));
            let notes = notes.flat_map(|notes| [notes.original, notes.translated]).flatten();
            notes.flat_map(Notes::attrs_used).any(|(_, attr)| !ALWAYS.contains(&attr))
        })
}

/// Whether an object has an attribute in a scenario. It can get one from a kind above it, from an
/// offer that it makes, or from an action that it does.
fn has_attribute(
    knowledge: &KnowledgeBase,
    language: Language<'_>,
    sample: &Sample,
    kind: KindId,
    attr: &str,
) -> bool {
    let model = &*knowledge.model;
    let gives_it = |subject: Subject| {
        let notes = [language.original(subject), language.translated(subject)];
        notes.into_iter().flatten().any(|notes| notes.has_attr(attr))
    };
    let describes_it = |owner: Owner, fillers: &[KindId]| match owner {
        Owner::Offer(_) => fillers[0] == kind,
        Owner::Action(action) => {
            model.actions[action].by.agent().is_some_and(|by| fillers.get(by) == Some(&kind))
        }
        Owner::Method(_) => false,
    };
    ALWAYS.contains(&attr)
        || knowledge
            .derived
            .ontology
            .above(kind)
            .iter()
            .any(|&above| gives_it(Subject::Kind(above)))
        || sample.nodes.iter().any(|(owner, fillers)| {
            describes_it(*owner, fillers) && gives_it(Subject::from(*owner))
        })
        || is_worked_out(knowledge.semantics(), sample, kind, attr)
}

fn report_missing(model: &Model, asker: Owner, kind: KindId, attr: &str, report: &mut Report) {
    let name = &model.kinds[kind].name;
    let message = format!("{name} has no attribute \"{attr}\", so a sentence about it has a gap");
    report
        .error(Code::MISSING_ATTRIBUTE, name.span, message)
        .related(model.owner_span(asker), format!("{} asks for it", model.spell_owner(asker)))
        .help(format!("add `attrs: {{{attr}: ...}}` to it, or to a type above it"));
}
