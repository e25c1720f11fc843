//! The five lists in which Ferdinandus (2012, table 5.1) shows a scenario.

use super::spell_level;
use crate::model::domain::Model;
use crate::planners::scenario::{Record, Step};

pub fn render(model: &Model, record: &Record) -> String {
    let asked = &record.request;
    let place =
        asked.setting.as_ref().map(|setting| format!(" in the {setting}")).unwrap_or_default();
    let heading = |name: &str, level: f64| {
        format!("Task to train: {name}{place} at level: {}", spell_level(model, level))
    };
    let mut lines: Vec<String> =
        asked.targets.0.iter().map(|(name, level)| heading(name, *level)).collect();
    if lines.is_empty() {
        lines.push(heading(&asked.template, asked.level));
    }
    lines.extend(record.level_note(model).map(|note| note.to_string()));
    lines.push("Planning:".to_owned());
    for step in record.steps.iter().filter(|step| step.by.is_trainee()) {
        // Only the choosing of an option has a point in its name, which no author gave it.
        let is_choice = step.action.contains('.');
        let name =
            if is_choice { step.details.called(&step.action) } else { step.action.to_string() };
        lines.push(format!("{name}{},", using(model, record, step)));
    }
    lines.push("Story:".to_owned());
    for step in record.steps.iter().filter(|step| !step.by.is_trainee()) {
        lines.push(story_line(model, record, step));
    }
    for (title, is_agent) in [("Static Objects:", false), ("Dynamic Objects:", true)] {
        lines.push(title.to_owned());
        for object in record.objects.iter().filter(|object| object.agent == is_agent) {
            lines.push(short_name(record, &object.id).to_owned());
        }
    }
    lines.push("Services:".to_owned());
    for offer in &record.offers {
        let object = short_name(record, &offer.object);
        let level = spell_level(model, offer.difficulty);
        lines.push(format!("{object} offers {} at level: {level}", offer.service));
    }
    lines.join("\n") + "\n"
}

/// Such as `victim performs touch to obtain burn using stove for heat,`.
fn story_line(model: &Model, record: &Record, step: &Step) -> String {
    let purpose = if let Some(goal) = record.goals.iter().find(|goal| goal.step == step.id) {
        let (condition, _) = split_atom(&goal.goal);
        format!(" to obtain {condition}")
    } else if let Some(offer) = record.offers.iter().find(|offer| offer.story.contains(&step.id)) {
        format!(" to obtain {}", offer.service)
    } else {
        String::new()
    };
    let agent = short_name(record, step.by.name());
    format!("{agent} performs {}{purpose}{},", step.action, using(model, record, step))
}

/// Such as ` using victim for burn, tap for water`.
fn using(model: &Model, record: &Record, step: &Step) -> String {
    let mut uses = Vec::new();
    for link in record.links.iter().filter(|link| link.to == step.id) {
        let (name, object) = split_atom(&link.condition);
        if model.condition(name).is_some_and(|cond| model.is_service(cond)) {
            uses.push(format!("{} for {name}", short_name(record, object)));
        }
    }
    if uses.is_empty() { String::new() } else { format!(" using {}", uses.join(", ")) }
}

/// The name of an atom, and what stands between its brackets.
fn split_atom(atom: &str) -> (&str, &str) {
    atom.trim_end_matches(')').split_once('(').unwrap_or((atom, ""))
}

/// An object's name, or its id if there are several of its kind.
fn short_name<'r>(record: &'r Record, id: &'r str) -> &'r str {
    let kind =
        record.objects.iter().find(|object| object.id == id).map(|object| object.object.as_str());
    kind.filter(|&kind| record.objects.iter().filter(|other| other.object == kind).count() == 1)
        .unwrap_or(id)
}
