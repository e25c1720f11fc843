//! What an edit to a domain means.
//!
//! Each version is described as declarations that make statements in the domain's own names, so that
//! neither ids nor layout count. The two versions of each declaration are then compared. A drill is
//! made of declarations and nothing else, so no edit to one can be missed, and no drill is generated
//! to find it. What follows from the edits comes from the fixpoints and the coverage table.

mod cells;
mod compare;
mod declaration;
mod describe;
mod order;
mod pairing;
mod possible;
mod renames;
mod report;
#[cfg(feature = "store")]
mod retraining;
mod roles;
mod text;
mod topics;
mod versions;
mod words;

use std::sync::Arc;

pub use report::{
    Aspect, Basis, Change, DomainDiff, Entry, Fate, Outdated, Rename, Retraining, Sort,
    TraineeToRetrain, TurnedCell,
};
#[cfg(feature = "store")]
pub use retraining::retraining;

use self::declaration::Declaration;
use self::possible::Possibilities;
use self::versions::Versions;
use crate::model::derive::KnowledgeBase;

/// Compares two versions of a domain.
pub fn between(old: &Arc<KnowledgeBase>, new: &Arc<KnowledgeBase>) -> DomainDiff {
    let mut diff = DomainDiff::default();
    if old.model.hash == new.model.hash {
        return diff;
    }
    let (old, renamed) = renames::undone(old, &new.model);
    let old = &old;
    diff.renamed = renamed;
    let possibilities = Possibilities::new(old, new);
    for versions in versions::of(&old.model, &new.model) {
        let entry = match versions {
            Versions::Gained(declared) => {
                let mut entry = entry(new, &declared, Fate::Gained);
                let at = Some(entry.at.clone());
                entry.changes.extend(steps(&declared).map(|steps| Change { new: at, ..steps }));
                entry.changes.extend(possibilities.of_gained(declared.subject));
                entry
            }
            Versions::Lost(declared) => {
                let mut entry = entry(old, &declared, Fate::Lost);
                let at = Some(entry.at.clone());
                entry.changes.extend(steps(&declared).map(|steps| Change { old: at, ..steps }));
                entry
            }
            Versions::Kept { before, after, mut changes } => {
                let (fate, consequences) = possibilities.changes(before.subject, after.subject);
                changes.extend(consequences);
                if changes.iter().all(|change| change.aspect == Aspect::Wording) {
                    if !changes.is_empty() {
                        diff.wording.push(after.title);
                    }
                    continue;
                }
                let mut entry = entry(new, &after, fate);
                entry.sort = entry.sort.min(before.sort);
                entry.changes = changes;
                entry
            }
        };
        diff.entries.push(entry);
    }
    diff.entries.sort_by_key(|entry| (entry.sort, entry.fate));
    // The table comes from searches, whose limits a mere change of layout could move.
    if diff.changes_meaning() {
        diff.coverage = cells::turned(old, new);
    }
    diff
}

/// An entry that has no changes yet.
fn entry(knowledge: &KnowledgeBase, declared: &Declaration, fate: Fate) -> Entry {
    let model = &*knowledge.model;
    let users = topics::users(model, declared.subject);
    Entry {
        sort: declared.sort,
        name: declared.title.clone(),
        fate,
        at: model.sources.locate(declared.span),
        topics: topics::above(knowledge.semantics(), declared.subject, &users),
        used_by: users.into_iter().map(|user| model.spell_owner(user)).collect(),
        changes: Vec::new(),
    }
}

/// The steps of a declaration that only one version has.
fn steps(declared: &Declaration) -> Option<Change> {
    if declared.steps.is_empty() {
        return None;
    }
    let calls = Vec::from_iter(declared.steps.iter().map(|step| step.call.text.as_str()));
    let noun = if declared.sort == Sort::Incident { "story" } else { "steps" };
    Some(Change::new(Aspect::Step, format!("{noun}: {}", calls.join(", "))))
}
