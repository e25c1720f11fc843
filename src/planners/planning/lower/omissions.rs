//! What a scenario and its domain say that a closed world cannot hold.

use super::applicable::Applicable;
use crate::model::domain::numbers::Behaviour;
use crate::model::domain::{Model, Owner};
use crate::planners::scenario::Record;
use crate::planners::scenario::ground::ResolvedScenario;

/// Each is a word or two, a colon, and what that means for the export.
pub fn omissions(
    model: &Model,
    record: &Record,
    resolved: &ResolvedScenario,
    applicable: &Applicable,
) -> Vec<&'static str> {
    let actions = applicable.actions.iter().copied().map(Owner::Action);
    let methods = applicable.methods.iter().copied().map(Owner::Method);
    let owners = actions.chain(methods).chain(resolved.nodes.iter().map(|node| node.owner));
    let behaviours = Vec::from_iter(owners.map(|owner| model.numbers.of(owner)));
    let any = |has: fn(&Behaviour) -> bool| behaviours.iter().any(|behaviour| has(behaviour));
    let course = record.course.as_ref();
    let mut loops = model.numbers.loops.values();
    let mut calls = (0..resolved.nodes.len()).filter_map(|node| resolved.call_site(node));
    let has_limit =
        calls.any(|call| model.script.notes(call).is_some_and(|it| it.within.is_some()));
    let all = [
        (
            course.is_some_and(|course| !course.attributes.is_empty()),
            "numbers: attributes, with their formulas, changes and trends",
        ),
        (
            any(|it| it.takes > 0.0) || (model.team.has_clock && has_limit),
            "time: no action takes any, and no step has a limit",
        ),
        (
            any(|it| !it.comparisons.is_empty()),
            "comparisons: an action or a method that needs one applies without it",
        ),
        (
            loops.any(|it| !it.until.is_empty() && applicable.methods.contains(&it.again)),
            "until: a loop has the scenario's rounds, or if it is not in it, any from min to max",
        ),
        (any(|it| !it.triggers.is_empty()), "triggers: none fires, so none has effects"),
        (
            record.branches.iter().any(|branch| !branch.is_option()),
            "branches: no task becomes due after a trigger or a missed step",
        ),
        (
            course.is_some_and(|course| !course.on_request.is_empty()),
            "findings: all is known from the start, and no action shows anything",
        ),
        (record.team().next().is_some(), "players: anyone may do any step, from the start"),
        (
            record.branches.iter().any(|branch| branch.is_option()),
            "decisions: each option is a method with no score, and the plan takes the listed path",
        ),
        (
            record.steps.iter().any(|step| step.details.inject.is_some()),
            "injects: each is a step of its method, with no time, and everyone learns of it",
        ),
        (!record.objectives.is_empty(), "objectives: nothing is assessed"),
        (any(|it| !it.anytime.is_empty()), "anytime: a method has only its own steps"),
    ];
    all.into_iter().filter(|&(applies, _)| applies).map(|(_, omission)| omission).collect()
}
