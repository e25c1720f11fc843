//! A domain's tasks, services or kinds as a graph.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::base::source::{Code, Error, name};
use crate::model::domain::{Call, Callee, Id, KindSort, Model, Name, Owner, TaskSort};

const EXCLUDES: &str = "excludes";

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

#[derive(Clone, Copy)]
enum Shape {
    Box,
    Round,
    Bold,
}

struct Node<'m> {
    /// It is made up, so that no name can be taken for a keyword.
    id: String,
    name: &'m Name,
    shape: Shape,
}

/// Edges are written in the order of these fields.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: String,
    to: String,
    label: &'static str,
}

#[derive(Default)]
struct Drawing<'m> {
    nodes: Vec<Node<'m>>,
    edges: BTreeSet<Edge>,
}

pub fn whole(model: &Model, graph: Graph, format: GraphFormat) -> String {
    written(&Drawing::of(model, graph), format)
}

/// The part of a graph that is about one name.
pub fn part(model: &Model, graph: Graph, only: &str, format: GraphFormat) -> Result<String, Error> {
    let mut drawing = Drawing::of(model, graph);
    let wanted = name::key(only);
    // Tasks are listed first, so one wins over a method of the same name.
    let Some(start) = drawing.nodes.iter().find(|node| name::key(&node.name.text) == wanted) else {
        let what = match graph {
            Graph::Tasks => "task, template or method",
            Graph::Services => "service",
            Graph::Kinds => "type or object",
        };
        let nearest = name::suggest(only, drawing.nodes.iter().map(|node| node.name.text.as_str()));
        return Err(Error::new(Code::UNKNOWN_NAME, None, format!("no {what} \"{only}\"{nearest}")));
    };
    let start = BTreeSet::from([start.id.clone()]);
    let edges = || drawing.edges.iter();
    let onwards = edges().filter(|edge| edge.label != EXCLUDES).map(|edge| (&edge.from, &edge.to));
    // An edge with no label joins a service or kind to its parent.
    let back = edges().filter(|edge| edge.label.is_empty()).map(|edge| (&edge.to, &edge.from));
    let mut kept = match graph {
        Graph::Tasks => reached(start, onwards),
        Graph::Services => reached(reached(start, back), onwards),
        Graph::Kinds => &reached(start.clone(), back) | &reached(start, onwards),
    };
    drawing.edges.retain(|Edge { from, to, label }| match *label {
        EXCLUDES => kept.contains(from) || kept.contains(to),
        _ => kept.contains(from) && kept.contains(to),
    });
    kept.extend(drawing.edges.iter().flat_map(|edge| [edge.from.clone(), edge.to.clone()]));
    drawing.nodes.retain(|node| kept.contains(&node.id));
    Ok(written(&drawing, format))
}

/// Some nodes, and all that these edges lead to from them.
fn reached<'e>(
    mut nodes: BTreeSet<String>,
    edges: impl Iterator<Item = (&'e String, &'e String)>,
) -> BTreeSet<String> {
    let mut targets: BTreeMap<&String, Vec<&String>> = BTreeMap::new();
    for (from, to) in edges {
        targets.entry(from).or_default().push(to);
    }
    let mut open = Vec::from_iter(nodes.iter().cloned());
    while let Some(node) = open.pop() {
        for &target in targets.get(&node).into_iter().flatten() {
            if nodes.insert(target.clone()) {
                open.push(target.clone());
            }
        }
    }
    nodes
}

impl<'m> Drawing<'m> {
    fn of(model: &'m Model, graph: Graph) -> Self {
        match graph {
            Graph::Tasks => tasks(model),
            Graph::Services => services(model),
            Graph::Kinds => kinds(model),
        }
    }

    fn add_node(&mut self, id: String, name: &'m Name, shape: Shape) {
        self.nodes.push(Node { id, name, shape });
    }

    fn add_edge(&mut self, from: String, to: String, label: &'static str) {
        self.edges.insert(Edge { from, to, label });
    }
}

/// A name has no quote, bracket or line break in it, so nothing needs escaping.
fn written(drawing: &Drawing<'_>, format: GraphFormat) -> String {
    match format {
        GraphFormat::Dot => dot(drawing),
        GraphFormat::Mermaid => mermaid(drawing),
    }
}

fn dot(drawing: &Drawing<'_>) -> String {
    let mut text = String::from("digraph {\n  rankdir=LR;\n");
    for Node { id, name, shape } in &drawing.nodes {
        let shape = match shape {
            Shape::Box => "box",
            Shape::Round => "ellipse",
            Shape::Bold => "box, peripheries=2",
        };
        _ = writeln!(text, "  {id} [label=\"{name}\", shape={shape}];");
    }
    for Edge { from, to, label } in &drawing.edges {
        _ = match *label {
            "" => writeln!(text, "  {from} -> {to};"),
            _ => writeln!(text, "  {from} -> {to} [label=\"{label}\", style=dashed];"),
        };
    }
    text + "}\n"
}

fn mermaid(drawing: &Drawing<'_>) -> String {
    let mut text = String::from("flowchart LR\n");
    for Node { id, name, shape } in &drawing.nodes {
        _ = match shape {
            Shape::Box => writeln!(text, "  {id}[\"{name}\"]"),
            Shape::Round => writeln!(text, "  {id}([\"{name}\"])"),
            Shape::Bold => writeln!(text, "  {id}[[\"{name}\"]]"),
        };
    }
    for Edge { from, to, label } in &drawing.edges {
        _ = match *label {
            "" => writeln!(text, "  {from} --> {to}"),
            _ => writeln!(text, "  {from} -. {label} .-> {to}"),
        };
    }
    text
}

fn node_id(letter: char, id: impl Id) -> String {
    format!("{letter}{}", id.index())
}

fn tasks(model: &Model) -> Drawing<'_> {
    let step = |callee| match callee {
        Callee::Task(task) => node_id('t', task),
        Callee::Action(action) => node_id('a', action),
    };
    let mut drawing = Drawing::default();
    for (id, task) in model.tasks.iter().filter(|&(id, _)| model.is_declared(id)) {
        drawing.add_node(node_id('t', id), &task.name, Shape::Bold);
    }
    let mut called = BTreeSet::new();
    for (id, method) in model.methods.iter() {
        if method.task.is_some_and(|task| !model.is_declared(task)) {
            continue;
        }
        drawing.add_node(node_id('m', id), &method.name, Shape::Round);
        if let Some(task) = method.task {
            drawing.add_edge(node_id('t', task), node_id('m', id), "by");
        }
        let mut steps = Vec::new();
        for call in method.calls.iter().chain(&model.numbers.of(Owner::Method(id)).contingencies) {
            add_steps(model, call, "", &mut steps);
        }
        for (callee, label) in steps {
            drawing.add_edge(node_id('m', id), step(callee), label);
            if let Callee::Action(action) = callee {
                called.insert(action);
            }
        }
    }
    for action in called {
        drawing.add_node(node_id('a', action), &model.actions[action].name, Shape::Box);
    }
    drawing
}

/// Adds what a call leads to, with the label of the edge. An implied task is not drawn, so it gives way to
/// its own steps.
fn add_steps(
    model: &Model,
    call: &Call,
    label: &'static str,
    steps: &mut Vec<(Callee, &'static str)>,
) {
    let task = match call.callee {
        Callee::Task(task) if !model.is_declared(task) => &model.tasks[task],
        choosing if !model.is_declared_step(choosing) => return,
        declared => return steps.push((declared, label)),
    };
    let label = match task.sort {
        TaskSort::Loop => "repeats",
        TaskSort::Decision => "if chosen",
        _ => "may bring",
    };
    let calls = task.methods.iter().flat_map(|&method| &model.methods[method].calls);
    for below in calls.filter(|below| below.callee != call.callee) {
        add_steps(model, below, label, steps);
    }
}

fn services(model: &Model) -> Drawing<'_> {
    let mut drawing = Drawing::default();
    for (id, service) in model.conditions.iter().filter(|&(id, _)| model.is_service(id)) {
        drawing.add_node(node_id('s', id), &service.name, Shape::Round);
        for &parent in &service.parents {
            drawing.add_edge(node_id('s', id), node_id('s', parent), "");
        }
        for &other in &service.excludes {
            drawing.add_edge(node_id('s', id), node_id('s', other), EXCLUDES);
        }
    }
    for offer in model.offers.rows() {
        let mut needs = Vec::from_iter(&offer.body.needs);
        for call in &offer.story {
            if let Callee::Action(action) = call.callee {
                needs.extend(&model.actions[action].body.needs);
            }
        }
        for need in needs {
            if need.positive && model.is_service(need.cond) {
                drawing.add_edge(node_id('s', offer.service), node_id('s', need.cond), "needs");
            }
        }
    }
    drawing
}

fn kinds(model: &Model) -> Drawing<'_> {
    let mut drawing = Drawing::default();
    for (id, kind) in model.kinds.iter().filter(|(_, kind)| !kind.sort.is_plain()) {
        let shape = if kind.sort == KindSort::Object { Shape::Box } else { Shape::Round };
        drawing.add_node(node_id('k', id), &kind.name, shape);
        for &parent in &kind.parents {
            drawing.add_edge(node_id('k', parent), node_id('k', id), "");
        }
    }
    drawing
}
