//! What follows if a trigger fires, or a step is missed.

use rustc_hash::FxHashSet;

use super::flow::is_side_track;
use super::{Drill, paragraph};
use crate::model::domain::phrases::Phrase;
use crate::planners::scenario::course::record::Event;
use crate::planners::scenario::{Branch, Record, Text};

/// A branch in words.
pub struct SideTrack<'r> {
    pub branch: &'r Branch,
    /// Such as `branch A`. It has none if it asks nothing of the trainee.
    pub name: Option<String>,
    /// Such as `When pressure < 60`.
    pub when: String,
    /// What an agent does to start it, and which task then becomes due.
    pub summary: String,
}

impl<'r> Drill<'r> {
    /// The branches of triggers and misses. Options and injects are in the [flow](Drill::flow).
    pub fn side_tracks(&self) -> Vec<SideTrack<'r>> {
        let language = self.language;
        let mut tracks = Vec::new();
        let mut named = 0;
        for branch in self.record.branches.iter().filter(|branch| is_side_track(branch)) {
            let Some(root) = branch.tasks.first() else { continue };
            let step = |id: &Text| branch.steps.iter().find(|step| step.id == id);
            let opening = root.children.first().and_then(step).filter(|it| !it.by.is_trainee());
            let mut sentences = Vec::from_iter(opening.map(|step| self.sentence(step)));
            let mut name = None;
            if branch.steps.iter().any(|step| step.by.is_trainee()) {
                let called = language.fill(Phrase::Branch, &[("letter", &letter(named))]);
                named += 1;
                let due = root.children.last();
                let task = branch.tasks.iter().find(|task| Some(&task.id) == due);
                let label = match task.and_then(|task| Some((task.task.as_ref()?, task))) {
                    Some((name, task)) => Some(self.label_or(name, &task.details)),
                    None => due.and_then(step).map(|step| step.details.called(&step.action)),
                };
                let slots = [("task", label.as_deref().unwrap_or_default()), ("branch", &called)];
                sentences.push(language.fill(Phrase::Then, &slots));
                name = Some(called);
            }
            sentences.retain(|sentence| !sentence.is_empty());
            let when = branch.when.as_deref().unwrap_or(self.phrase(Phrase::Event));
            let summary = paragraph(sentences).unwrap_or_default();
            tracks.push(SideTrack { branch, name, when: language.capitalised(when), summary });
        }
        tracks
    }

    /// What happens when a trigger fires in a course, with the branch that it leads to.
    pub fn outcome(&self, event: &Event, tracks: &[SideTrack<'_>]) -> String {
        let mut sentences = Vec::from_iter(event.tell.clone());
        let is_its_own = |track: &&SideTrack<'_>| {
            track
                .branch
                .tasks
                .first()
                .is_some_and(|root| root.task.as_ref() == Some(&event.trigger))
        };
        let branch = tracks.iter().find(is_its_own).and_then(|track| track.name.as_deref());
        if let Some((task, branch)) = event.then.as_deref().zip(branch) {
            sentences.push(self.language.fill(Phrase::Then, &[("task", task), ("branch", branch)]));
        }
        sentences.join(" ")
    }

    /// Hands over a branch as a drill of its own, in the same scene.
    pub fn within<T>(&self, branch: &Branch, read: impl FnOnce(&Drill<'_>) -> T) -> T {
        let tasks = branch.tasks.iter().map(|task| &task.id);
        let ids = FxHashSet::from_iter(tasks.chain(branch.steps.iter().map(|step| &step.id)));
        let record = Record {
            request: self.record.request.clone(),
            objects: self.record.objects.clone(),
            colleagues: self.record.colleagues.clone(),
            players: self.record.players.clone(),
            tasks: branch.tasks.clone(),
            steps: branch.steps.clone(),
            order: branch.order.iter().filter(|(first, _)| ids.contains(first)).cloned().collect(),
            ..Record::default()
        };
        read(&Drill { is_branch: true, ..Drill::of(self.semantics, None, &record) })
    }
}

/// `A` for 0. After `Z` come `A2`, `B2` and so on.
pub(super) fn letter(position: usize) -> String {
    let letter = char::from(b'A' + (position % 26) as u8);
    match position / 26 {
        0 => letter.to_string(),
        lap => format!("{letter}{}", lap + 1),
    }
}
