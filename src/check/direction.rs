//! The director's beats that can never fire.

use crate::domain::Model;
use crate::domain::direction::Layer;
use crate::source::Report;

pub fn check(model: &Model, report: &mut Report) {
    let beats = &model.direction.beats;
    let called =
        model.direction.below((0..beats.len()).filter(|&beat| beats[beat].layer == Layer::Scene));
    for (beat, _) in beats.iter().zip(called).filter(|(_, is_called)| !is_called) {
        let message = format!(
            "the {} {} never fires, since no scene leads to its goal",
            beat.layer.word(),
            beat.name
        );
        report.error("unused-beat", beat.name.span, message).help(format!(
            "add the step `goal: {}` to a scene, or to what one calls on",
            beat.goal.name
        ));
    }
}
