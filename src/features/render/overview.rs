//! A domain's declarations, as a list.

use serde::Serialize;

use crate::base::source::Location;
use crate::model::domain::script::Subject;
use crate::model::domain::{Model, Name, Owner};

/// One declaration of a domain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// The key that it stands under, such as `objects`.
    pub section: &'static str,
    /// Its name.
    pub name: String,
    /// Its `about`, or else its label; for a level, its number.
    pub about: Option<String>,
    /// Where it is declared; `None` for a level.
    #[serde(skip)]
    pub location: Option<Location>,
}

pub fn entries(model: &Model) -> Vec<Entry> {
    let entry = |section, name: &Name, subject| {
        let notes = model.script.notes(subject);
        let about = notes
            .and_then(|notes| notes.about.as_deref().or_else(|| notes.label.as_ref()?.as_plain()));
        Entry {
            section,
            name: name.to_string(),
            about: about.map(str::to_owned),
            location: Some(model.sources.locate(name.span)),
        }
    };
    let mut entries = Vec::new();
    for &id in &model.templates {
        entries.push(entry("templates", &model.methods[id].name, Subject::Method(id)));
    }
    for (id, task) in model.tasks.iter().filter(|&(id, _)| model.is_declared(id)) {
        entries.push(entry("tasks", &task.name, Subject::Task(id)));
    }
    for (id, name) in model.team.objectives.iter() {
        entries.push(entry("objectives", name, Subject::Objective(id)));
    }
    for (id, name) in model.team.players.iter() {
        entries.push(entry("players", name, Subject::Player(id)));
    }
    for (id, setting) in model.settings.iter() {
        entries.push(entry("settings", &setting.name, Subject::Setting(id)));
    }
    for (name, level) in &model.levels {
        entries.push(Entry {
            section: "levels",
            name: name.to_string(),
            about: Some(level.to_string()),
            location: None,
        });
    }
    for (id, action) in model.actions.iter().filter(|&(id, _)| model.is_written(Owner::Action(id)))
    {
        entries.push(entry("actions", &action.name, Subject::Action(id)));
    }
    for (id, kind) in model.kinds.iter() {
        entries.push(entry(kind.sort.section(), &kind.name, Subject::Kind(id)));
    }
    for (id, cond) in model.conditions.iter() {
        entries.push(entry(cond.sort.section(), &cond.name, Subject::Condition(id)));
    }
    entries
        .sort_by_key(|entry| Entry::SECTIONS.iter().position(|&section| section == entry.section));
    entries
}

impl Entry {
    /// The sections, in the order in which they are listed.
    pub const SECTIONS: &[&str] = &[
        "templates",
        "tasks",
        "objectives",
        "players",
        "settings",
        "levels",
        "actions",
        "objects",
        "types",
        "values",
        "services",
        "states",
        "relations",
    ];
}
