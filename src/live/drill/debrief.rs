//! The score, and what is said before and after.

use super::Drill;
use crate::domain::Callee;
use crate::domain::phrases::Phrase;
use crate::domain::script::Subject;
use crate::live::follow::Duty;
use crate::live::{Debrief, rounded};
use crate::scenario::reading::Arg;

/// How many steps a critical one counts for.
const CRITICAL: f64 = 2.0;

impl Drill {
    pub fn brief(&self) -> Vec<String> {
        let (narrator, world) = (&self.stage.narrator, &self.stage.world);
        let language = narrator.language();
        let noticed =
            (0..).map(Arg::Object).zip(&self.record.objects).filter_map(|(thing, object)| {
                let own = self.record.offers.iter().filter(|offer| offer.object == object.id);
                let told =
                    Vec::from_iter(own.filter_map(|offer| offer.details.tell.as_deref())).join(" ");
                let is_named = told.to_lowercase().contains(&narrator.the(thing).to_lowercase());
                (!told.is_empty()).then(|| {
                    if is_named {
                        told
                    } else {
                        format!("{}. {told}", language.capitalised(narrator.a(thing)))
                    }
                })
            });
        let mut things = Vec::from_iter(
            world
                .entities
                .iter()
                .filter(|entity| matches!(entity, Arg::Object(_)))
                .map(|&thing| narrator.a(thing)),
        );
        things.sort_unstable();
        let listed = (!things.is_empty()).then(|| {
            narrator.speaker.state(
                Phrase::InScene,
                &[("things", &narrator.language().listing(Phrase::And, &things))],
            )
        });
        self.record.brief.iter().cloned().chain(listed).chain(noticed).collect()
    }

    /// The share of the steps that are done, less what the mistakes cost.
    pub(super) fn score(&self) -> f64 {
        let steps = Vec::from_iter(
            self.stage.follower.duties().into_iter().filter(|duty| duty.is_trainees),
        );
        let weight = |duty: &Duty| if duty.is_critical { CRITICAL } else { 1.0 };
        let (done, all): (f64, f64) = (
            steps.iter().filter(|duty| duty.is_done).map(weight).sum(),
            steps.iter().map(weight).sum(),
        );
        rounded(if steps.is_empty() { 1.0 } else { done / all } * self.stage.conduct.merit(0))
    }

    pub fn debrief(&self) -> Debrief {
        if let Some(result) = &self.result {
            return result.clone();
        }
        let (narrator, conduct, duties) =
            (&self.stage.narrator, &self.stage.conduct, self.stage.follower.duties());
        let steps = duties.iter().filter(|duty| duty.is_trainees);
        let undone = steps.clone().filter(|duty| !duty.is_done).map(|duty| {
            narrator
                .speaker
                .state(Phrase::LeftUndone, &[("label", &narrator.in_full(&duty.reading))])
        });
        let (undone, count, score, mut questions) =
            (Vec::from_iter(undone), steps.count(), self.score(), Vec::new());
        for Duty { callee, reading, .. } in &duties {
            let task = if let Some(Callee::Task(task)) = *callee {
                Some(Subject::Task(task))
            } else {
                None
            };
            let texts = task
                .into_iter()
                .chain([reading.owner.into()])
                .flat_map(|subject| narrator.language().texts(subject, |notes| &notes.debrief));
            for question in texts.map(|text| narrator.sentence(text, &reading.roles)) {
                questions.extend((!questions.contains(&question)).then_some(question));
            }
        }
        let summary = narrator.speaker.summary(score, count - undone.len(), count, conduct.hints);
        Debrief {
            score,
            hints: conduct.hints,
            summary,
            mistakes: conduct.mistakes.clone(),
            undone,
            questions,
        }
    }
}
