//! A domain's declarations, as a list or a graph.

use std::collections::BTreeSet;
use std::fmt::Write;

use serde::Serialize;

use crate::domain::script::Subject;
use crate::domain::{Callee, Id, KindSort, Model, Name};
use crate::source::Location;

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

/// What a graph shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Graph {
    /// Templates, tasks and methods, with the steps that they call.
    Tasks,
    /// Services: which is which, which exclude each other, and what their offers need.
    Services,
    /// Types and objects, each under its parents.
    Kinds,
}

/// The language that a graph is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphFormat {
    /// For Graphviz.
    Dot,
    /// A Mermaid flowchart.
    Mermaid,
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
    let levels = model.levels.iter().map(|(name, level)| Entry {
        section: "levels",
        name: name.to_string(),
        about: Some(level.to_string()),
        location: None,
    });
    let mut entries: Vec<Entry> = (model
        .templates
        .iter()
        .map(|&id| entry("templates", &model.methods[id].name, Subject::Method(id))))
    .chain(model.tasks.iter().map(|(id, task)| entry("tasks", &task.name, Subject::Task(id))))
    .chain(
        model
            .settings
            .iter()
            .map(|(id, setting)| entry("settings", &setting.name, Subject::Setting(id))),
    )
    .chain(levels)
    .chain(
        model
            .actions
            .iter()
            .map(|(id, action)| entry("actions", &action.name, Subject::Action(id))),
    )
    .chain(
        model
            .kinds
            .iter()
            .map(|(id, kind)| entry(kind.sort.section(), &kind.name, Subject::Kind(id))),
    )
    .chain(
        model
            .conditions
            .iter()
            .map(|(id, cond)| entry(cond.sort.section(), &cond.name, Subject::Condition(id))),
    )
    .collect();
    entries
        .sort_by_key(|entry| Entry::SECTIONS.iter().position(|&section| section == entry.section));
    entries
}

impl Entry {
    /// The sections, in the order in which they are listed.
    pub const SECTIONS: &[&str] = &[
        "templates",
        "tasks",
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

#[derive(Clone, Copy)]
enum Shape {
    Box,
    Round,
    Bold,
}

/// Ids are made up, so that no name can be a keyword.
#[derive(Default)]
struct Drawing<'m> {
    nodes: Vec<(String, &'m Name, Shape)>,
    edges: BTreeSet<(String, String, &'static str)>,
}

pub fn graph(model: &Model, graph: Graph, format: GraphFormat) -> String {
    let drawing = match graph {
        Graph::Tasks => tasks(model),
        Graph::Services => services(model),
        Graph::Kinds => kinds(model),
    };
    // A name has no quote, bracket or line break in it, so it needs no escaping.
    let mut text = String::from(if format == GraphFormat::Dot {
        "digraph {\n  rankdir=LR;\n"
    } else {
        "flowchart LR\n"
    });
    for (id, name, shape) in &drawing.nodes {
        _ = match (format, shape) {
            (GraphFormat::Dot, Shape::Box) => {
                writeln!(text, "  {id} [label=\"{name}\", shape=box];")
            }
            (GraphFormat::Dot, Shape::Round) => {
                writeln!(text, "  {id} [label=\"{name}\", shape=ellipse];")
            }
            (GraphFormat::Dot, Shape::Bold) => {
                writeln!(text, "  {id} [label=\"{name}\", shape=box, peripheries=2];")
            }
            (GraphFormat::Mermaid, Shape::Box) => writeln!(text, "  {id}[\"{name}\"]"),
            (GraphFormat::Mermaid, Shape::Round) => writeln!(text, "  {id}([\"{name}\"])"),
            (GraphFormat::Mermaid, Shape::Bold) => writeln!(text, "  {id}[[\"{name}\"]]"),
        };
    }
    for (from, to, label) in &drawing.edges {
        _ = match (format, *label) {
            (GraphFormat::Dot, "") => writeln!(text, "  {from} -> {to};"),
            (GraphFormat::Dot, _) => {
                writeln!(text, "  {from} -> {to} [label=\"{label}\", style=dashed];")
            }
            (GraphFormat::Mermaid, "") => writeln!(text, "  {from} --> {to}"),
            (GraphFormat::Mermaid, _) => writeln!(text, "  {from} -. {label} .-> {to}"),
        };
    }
    text + if format == GraphFormat::Dot { "}\n" } else { "" }
}

fn node(letter: char, id: impl Id) -> String {
    format!("{letter}{}", id.index())
}

fn tasks(model: &Model) -> Drawing<'_> {
    let step = |callee| match callee {
        Callee::Task(task) => node('t', task),
        Callee::Action(action) => node('a', action),
    };
    let (mut drawing, mut called) = (Drawing::default(), BTreeSet::new());
    drawing
        .nodes
        .extend(model.tasks.iter().map(|(id, task)| (node('t', id), &task.name, Shape::Bold)));
    for (id, method) in model.methods.iter() {
        drawing.nodes.push((node('m', id), &method.name, Shape::Round));
        drawing.edges.extend(method.task.map(|task| (node('t', task), node('m', id), "by")));
        drawing
            .edges
            .extend(method.calls.iter().map(|call| (node('m', id), step(call.callee), "")));
        called.extend(
            method
                .calls
                .iter()
                .map(|call| call.callee)
                .filter(|callee| matches!(callee, Callee::Action(_))),
        );
    }
    drawing.nodes.extend(
        called.into_iter().map(|action| (step(action), model.callee_name(action), Shape::Box)),
    );
    drawing
}

fn services(model: &Model) -> Drawing<'_> {
    let mut drawing = Drawing::default();
    for (id, service) in model.conditions.iter().filter(|&(id, _)| model.is_service(id)) {
        drawing.nodes.push((node('s', id), &service.name, Shape::Round));
        drawing
            .edges
            .extend(service.parents.iter().map(|&parent| (node('s', id), node('s', parent), "")));
        drawing.edges.extend(
            service.excludes.iter().map(|&other| (node('s', id), node('s', other), "excludes")),
        );
    }
    for offer in model.offers.rows() {
        let story = offer.story.iter().filter_map(|call| {
            if let Callee::Action(action) = call.callee {
                Some(&model.actions[action].body)
            } else {
                None
            }
        });
        let needs = story
            .chain([&offer.body])
            .flat_map(|body| &body.needs)
            .filter(|need| need.positive && model.is_service(need.cond));
        drawing
            .edges
            .extend(needs.map(|need| (node('s', offer.service), node('s', need.cond), "needs")));
    }
    drawing
}

fn kinds(model: &Model) -> Drawing<'_> {
    let mut drawing = Drawing::default();
    for (id, kind) in model.kinds.iter().filter(|(_, kind)| !kind.sort.is_plain()) {
        drawing.nodes.push((
            node('k', id),
            &kind.name,
            if kind.sort == KindSort::Object { Shape::Box } else { Shape::Round },
        ));
        drawing
            .edges
            .extend(kind.parents.iter().map(|&parent| (node('k', parent), node('k', id), "")));
    }
    drawing
}
