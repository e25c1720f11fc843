//! Lays a counterexample out, with the places in the domain that it came from.

use std::collections::BTreeSet;

use super::drill::Drill;
use super::outcome::{Counterexample, DrillLine, DrillPart};
use super::path::{DrillPath, with_options};
use crate::base::source::Error;
use crate::model::actor::Actor;
use crate::model::derive::Semantics;
use crate::planners::generate::Scenario;
use crate::planners::scenario::{Pairs, Text};

/// `marked` has the ids of the nodes and objects that break the claim. `pick` gives the position of the
/// path to show.
pub fn of(
    semantics: Semantics<'_>,
    scenario: Scenario,
    marked: &BTreeSet<String>,
    pick: impl FnOnce(&[DrillPath]) -> usize,
) -> Result<Counterexample, Error> {
    let record = with_options(scenario.record());
    let drill = Drill::of(semantics, &record)?;
    let path = &drill.paths[pick(&drill.paths)];
    let mut outline =
        Vec::from_iter((0..drill.record.objects.len()).map(|at| object_line(&drill, at)));
    let exercise = decomposition(&drill, path);
    let in_exercise = BTreeSet::from_iter(exercise.iter().map(|&(node, _)| node));
    let steps = drill.resolved.first_step()..drill.resolved.nodes.len();
    for node in steps.filter(|&node| path.has(node) && !in_exercise.contains(&node)) {
        outline.push(node_line(&drill, node, DrillPart::Story, 0));
    }
    for (node, depth) in exercise {
        outline.push(node_line(&drill, node, DrillPart::Exercise, depth));
    }
    for line in &mut outline {
        line.marked = marked.contains(&line.id);
    }
    let path = path.choices.clone();
    Ok(Counterexample { outline, path, scenario })
}

/// The root and all below it on a path, as the calls are written, each with its depth.
fn decomposition(drill: &Drill<'_>, path: &DrillPath) -> Vec<(usize, usize)> {
    let root = drill.resolved.root();
    let mut nodes = Vec::new();
    let mut open = vec![(root, 0)];
    while let Some((node, depth)) = open.pop() {
        // The steps of a loop stand where the loop does, and those of an option where its decision does.
        let is_shown = drill.semantics.model.is_seen(drill.resolved.nodes[node].owner);
        if is_shown {
            nodes.push((node, depth));
        }
        if let Some(task) = drill.record.tasks.get(node - root) {
            let children = task.children.iter().filter_map(|id| drill.order.number(id));
            let callers = &drill.resolved.callers;
            let rival = |own: usize| {
                (0..callers.len()).find(|&it| path.has(it) && callers[it] == callers[own])
            };
            let children =
                children.filter_map(|own| if path.has(own) { Some(own) } else { rival(own) });
            open.extend(children.rev().map(|child| (child, depth + usize::from(is_shown))));
        }
    }
    nodes
}

fn object_line(drill: &Drill<'_>, position: usize) -> DrillLine {
    let model = drill.semantics.model;
    let object = &drill.record.objects[position];
    let offers = drill.record.offers.iter().filter(|offer| offer.object == object.id);
    let text = match Vec::from_iter(offers.map(|offer| offer.service.as_str())).join(", ") {
        services if services.is_empty() => object.object.to_string(),
        services => format!("{} offers {services}", object.object),
    };
    DrillLine {
        part: DrillPart::Objects,
        id: object.id.to_string(),
        depth: 0,
        text,
        marked: false,
        called_at: None,
        declared_at: model.sources.locate(model.kinds[drill.resolved.kinds[position]].name.span),
    }
}

fn node_line(drill: &Drill<'_>, node: usize, part: DrillPart, depth: usize) -> DrillLine {
    let Drill { semantics, record, resolved, order, .. } = drill;
    let model = semantics.model;
    let text = if let Some(position) = node.checked_sub(resolved.first_step()) {
        let step = &record.steps[position];
        let done = match model.option_chosen_by(resolved.nodes[node].owner) {
            Some(option) => format!("choose {}", model.methods[option].name),
            None => call(&step.action, &step.roles),
        };
        match (&step.by, &step.player) {
            (Actor::Trainee, None) => done,
            (Actor::Trainee, Some(player)) => format!("{done} as {player}"),
            (Actor::Agent(agent), _) => format!("{done} by {agent}"),
        }
    } else {
        let task = &record.tasks[node - resolved.root()];
        match &task.task {
            Some(name) => format!("{name} using {}", call(&task.method, &task.roles)),
            None => call(&task.method, &task.roles),
        }
    };
    let called_at = resolved.callers[node]
        .and_then(|(caller, position)| model.calls(resolved.nodes[caller].owner).get(position));
    DrillLine {
        part,
        id: order.ids[node].to_owned(),
        depth,
        text,
        marked: false,
        called_at: called_at.map(|call| model.sources.locate(call.span)),
        declared_at: model.sources.locate(model.owner_name(resolved.nodes[node].owner).span),
    }
}

/// Such as `dress(Who: cook_1, Cover: film_1)`.
fn call(name: &str, roles: &Pairs<Text>) -> String {
    let roles = Vec::from_iter(roles.0.iter().map(|(role, filler)| format!("{role}: {filler}")));
    if roles.is_empty() { name.to_owned() } else { format!("{name}({})", roles.join(", ")) }
}
