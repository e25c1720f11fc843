//! A domain's tasks, services or kinds as a graph.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::base::source::{Code, Error, name};
use crate::model::domain::script::Subject;
use crate::model::domain::{Callee, Id, KindSort, MethodId, Model, Name, Owner, TaskSort};
use crate::model::text::Language;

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
    label: String,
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
    // Tasks are listed first, so one wins over a method of the same name.
    let Some(start) = drawing.nodes.iter().find(|node| node.name.answers_to(only)) else {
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
    drawing.edges.retain(|Edge { from, to, label }| match label.as_str() {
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

    fn add_edge(&mut self, from: String, to: String, label: &str) {
        self.edges.insert(Edge { from, to, label: label.to_owned() });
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
        _ = match label.as_str() {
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
        _ = match label.as_str() {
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
        add_calls(model, id, None, &Route::default(), &mut steps);
        for (callee, label) in steps {
            drawing.add_edge(node_id('m', id), step(callee), &label);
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

/// How a method comes to a step, which the edge between them says.
#[derive(Clone, Default)]
struct Route {
    /// The options that must be chosen, the outermost first.
    options: Vec<String>,
    /// Such as `repeats`.
    manner: Option<String>,
    players: Option<String>,
}

impl Route {
    fn label(&self) -> String {
        let options = self.options.iter().map(|option| format!("option {option}"));
        Vec::from_iter(options.chain(self.manner.clone()).chain(self.players.clone())).join(", ")
    }
}

/// Adds what a method's calls lead to, with the labels of the edges. An implied task is not drawn, so it gives
/// way to its own steps. `implied` is the one that has this method.
fn add_calls(
    model: &Model,
    method: MethodId,
    implied: Option<Callee>,
    route: &Route,
    steps: &mut Vec<(Callee, String)>,
) {
    let calls = &model.methods[method].calls;
    let contingencies = &model.numbers.of(Owner::Method(method)).contingencies;
    let has_own = implied.is_none() || model.team.options.contains_key(&method);
    for (position, call) in calls.iter().chain(contingencies.iter().filter(|_| has_own)).enumerate()
    {
        let mut route = route.clone();
        let notes =
            (position < calls.len()).then(|| model.script.notes(Subject::Call(method, position)));
        if let Some(notes) = notes.flatten() {
            let names =
                Vec::from_iter(notes.by.iter().map(|&it| model.team.players[it].text.as_str()));
            if !names.is_empty() {
                route.players = Some(format!("by {}", names.join(" or ")));
            }
            if let Some(inject) = &notes.inject {
                let sort = if route.manner.is_some() { "may inject" } else { "inject" };
                route.manner = Some(format!("{sort} at {}", plain_time(model, inject.at)));
            }
        }
        match call.callee {
            callee if Some(callee) == implied => {}
            Callee::Task(task) if !model.is_declared(task) => {
                let task = &model.tasks[task];
                for &below in &task.methods {
                    let mut route = route.clone();
                    match task.sort {
                        TaskSort::Decision => {
                            route.options.push(model.methods[below].name.to_string())
                        }
                        TaskSort::Loop => route.manner = Some("repeats".to_owned()),
                        _ => route.manner = Some("may bring".to_owned()),
                    }
                    add_calls(model, below, Some(call.callee), &route, steps);
                }
            }
            Callee::Action(action) if model.option_chosen_by(Owner::Action(action)).is_some() => {}
            callee => {
                if matches!(callee, Callee::Action(action) if model.actions[action].by.is_agent()) {
                    route.players = None;
                }
                steps.push((callee, route.label()));
            }
        }
    }
}

/// A domain may reword its units, so all that a graph's syntax could read is left out.
fn plain_time(model: &Model, seconds: f64) -> String {
    Language::own(model)
        .time(seconds)
        .replace(|c: char| !c.is_alphanumeric() && !" .,".contains(c), "")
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
