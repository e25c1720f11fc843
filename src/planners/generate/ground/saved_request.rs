//! The request as a scenario keeps it.

use super::GroundPlan;
use crate::model::domain::{Callee, KindId};
use crate::planners::scenario::{JsonWriter, Limits, Pairs, SavedRequest, Text};

/// The request by name again, with the template and setting that were picked.
pub fn saved_request(plan: &GroundPlan) -> SavedRequest {
    let model = plan.model();
    let request = plan.request();
    let language = plan.language();
    let levels = |levels: &[(Callee, f64)]| {
        levels.iter().map(|&(step, level)| (model.callee_name(step).text.clone(), level)).collect()
    };
    let kinds =
        |kinds: &[KindId]| kinds.iter().map(|&kind| model.kinds[kind].name.text.clone()).collect();
    let mut targets: Pairs<f64> = levels(&request.targets);
    for &(objective, level) in &request.objectives {
        targets.0.push((model.team.objectives[objective].text.clone(), level));
    }
    SavedRequest {
        template: model.methods[plan.template].name.text.clone(),
        setting: plan.setting().map(Into::into),
        targets,
        level: request.level,
        skills: levels(&request.skills),
        with: kinds(&request.with),
        without: kinds(&request.without),
        without_task: request
            .without_tasks
            .iter()
            .map(|&step| model.callee_name(step).text.clone())
            .collect(),
        without_prop: request.without_props.clone(),
        demands: request.demands.iter().map(|demand| demand.text.clone()).collect(),
        focus: request.focus,
        tolerance: request.tolerance,
        limits: request.limits,
        seed: plan.seed,
        variant: plan.variant,
        language: (!language.is_own()).then(|| language.code.into()),
        curve: request.curve.clone(),
        colleague: request.colleague.map(|kind| model.kinds[kind].name.text.clone()),
    }
}

/// Writes the saved request as JSON. One that has any of the keys that are usually left out goes
/// through serde.
pub fn write_request(plan: &GroundPlan, json: &mut JsonWriter<'_>) {
    let saved = saved_request(plan);
    let SavedRequest {
        template,
        setting: Some(setting),
        targets,
        level,
        skills,
        with,
        without,
        without_task,
        without_prop,
        demands,
        focus: false,
        tolerance,
        limits,
        seed,
        variant: 0,
        language: None,
        curve,
        colleague: None,
    } = &saved
    else {
        json.any(&saved);
        return;
    };
    let has_bans = !without_task.is_empty() || !without_prop.is_empty();
    if has_bans || !demands.is_empty() || !curve.is_empty() || *limits != Limits::default() {
        json.any(&saved);
        return;
    }
    let levels = |json: &mut JsonWriter<'_>, levels: &Pairs<f64>| {
        for (position, (name, level)) in levels.0.iter().enumerate() {
            json.item(position).text(name).raw(":").number(*level);
        }
    };
    let names = |json: &mut JsonWriter<'_>, names: &[Text]| {
        for (position, name) in names.iter().enumerate() {
            json.item(position).text(name);
        }
    };
    json.raw(r#"{"template":""#).raw(template).raw(r#"","setting":""#).raw(setting);
    levels(json.raw(r#"","targets":{"#), targets);
    levels(json.raw(r#"},"level":"#).number(*level).raw(r#","skills":{"#), skills);
    names(json.raw(r#"},"with":["#), with);
    names(json.raw(r#"],"without":["#), without);
    json.raw(r#"],"focus":false,"tolerance":"#).number(*tolerance);
    json.raw(r#","seed":"#).whole(*seed).raw("}");
}
