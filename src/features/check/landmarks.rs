//! `closed-landmark`: a landmark that can never be trained.

use crate::base::source::{Code, Report};
use crate::features::trainee::{DEFAULT_SKILL, ranges};
use crate::model::derive::{Item, KnowledgeBase};
use crate::model::domain::Model;
use crate::model::domain::organisation::Landmark;

pub fn check(knowledge: &KnowledgeBase, report: &mut Report) {
    let model = &*knowledge.model;
    let landmarks = &model.organisation.landmarks;
    if landmarks.is_empty() {
        return;
    }
    let in_play = knowledge.derived.in_play(model);
    let contingent = model.contingent_steps();
    for landmark in landmarks {
        let prerequisites = landmark.after.iter().map(|&(step, _)| step);
        for step in std::iter::once(landmark.step).chain(prerequisites) {
            let cause = if contingent.contains(&step) {
                "only a trigger or a missed step leads to"
            } else if !in_play.contains(&Item::from(step)) {
                "no template reaches"
            } else {
                continue;
            };
            let own = model.callee_name(landmark.step);
            let missing = model.callee_name(step);
            let message =
                format!("the landmark {own} can never be trained, since {cause} {missing}");
            report.error(Code::CLOSED_LANDMARK, landmark.span, message);
        }
        unreachable_skills(model, landmark, report);
    }
}

/// Reports a prerequisite that asks for too much skill. A skill approaches the difficulty of the
/// hardest drill, but never reaches it.
fn unreachable_skills(model: &Model, landmark: &Landmark, report: &mut Report) {
    for &(step, skill) in &landmark.after {
        let loads = model.methods.rows().iter().flat_map(|method| method.weighted());
        let stated = loads.filter(|(call, _)| call.callee == step).map(|(_, load)| load.difficulty);
        let hardest =
            ranges(model, step).iter().map(|range| range.high).chain(stated).fold(0.0, f64::max);
        if skill >= hardest && skill > DEFAULT_SKILL {
            let own = model.callee_name(landmark.step);
            let earlier = model.callee_name(step);
            let message = format!(
                "the landmark {own} never opens, since drills do not bring the skill at {earlier} to {skill}"
            );
            report.error(Code::CLOSED_LANDMARK, landmark.span, message).help(format!(
                "a skill stays below the score times the difficulty, which is at most {hardest} here; ask for less"
            ));
        }
    }
}
