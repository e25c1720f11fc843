//! Writes a lowered world as PDDL or HDDL. Such a world has one type, and no axioms, costs or
//! conditional effects.

use crate::planners::planning::model::{
    Effect, Formula, Method, Model, ObjectDeclaration, Printer, Signature, Term,
};

const REQUIREMENTS: &str = concat!(
    ":typing :equality :negative-preconditions :disjunctive-preconditions\n",
    "    :existential-preconditions :universal-preconditions",
);

/// A comment for the head of a file. It is empty if nothing is left out.
pub fn comment(left_out: &[&str]) -> String {
    if left_out.is_empty() {
        return String::new();
    }
    let items = String::from_iter(left_out.iter().map(|omission| format!("; - {omission}\n")));
    format!(
        "; This export leaves out the following, so a plan for it may be wrong in the drill.\n{items}"
    )
}

pub fn domain(model: &Model) -> String {
    let hierarchy =
        if model.initial_network().is_some() { " :hierarchy :method-preconditions" } else { "" };
    let mut text = format!("(define (domain {})\n", model.domain);
    text += &format!("  (:requirements {REQUIREMENTS}{hierarchy})\n");
    text += "  (:types entity - object)\n";
    text += &objects(":constants", &model.objects[..model.constant_count]);
    let predicates = model
        .predicates
        .iter()
        .map(|head| format!("({} {})", head.name, params(model, head)).replace(" )", ")"));
    text += &section(":predicates", predicates);
    for task in &model.tasks {
        text += &format!("  (:task {} :parameters ({}))\n", task.name, params(model, task));
    }
    for method in &model.methods {
        let Some((task, args)) = &method.task else { continue };
        let head = &method.head;
        let printer = printer(model, head);
        let task = printer.atom(&model.tasks[*task].name, args);
        text += &format!("\n  (:method {}\n    :parameters ({})", head.name, params(model, head));
        text += &format!("\n    :task {task}");
        text += &precondition(&printer, &method.precondition);
        text += &network(model, method);
        text += ")\n";
    }
    for action in &model.actions {
        let head = &action.head;
        let printer = printer(model, head);
        let literal = |effect: &Effect| Formula::Atom(effect.positive, effect.atom.clone());
        let effects = action.effects.iter().map(|effect| printer.formula(&literal(effect)));
        text += &format!("\n  (:action {}\n    :parameters ({})", head.name, params(model, head));
        text += &precondition(&printer, &action.precondition);
        text += &field(":effect", effects);
        text += ")\n";
    }
    text + ")\n"
}

pub fn problem(model: &Model) -> String {
    let mut text = format!("(define (problem {})\n  (:domain {})\n", model.problem, model.domain);
    text += &objects(":objects", &model.objects[model.constant_count..]);
    if let Some(root) = model.initial_network() {
        let network = network(model, &model.methods[root]);
        text += &format!("  (:htn\n    :parameters (){network})\n");
    }
    let init = section(
        ":init",
        model
            .init
            .iter()
            .map(|fact| model.print_atom(&model.predicates[fact.predicate].name, &fact.args)),
    );
    text += if init.is_empty() { "  (:init)\n" } else { &init };
    if model.initial_network().is_none() {
        let printer = Printer { model, variables: &[], values: &[] };
        let goals = model.goal.conjuncts().iter().map(|goal| printer.formula(goal));
        text += &format!("  (:goal {})\n", conjunction(goals));
    }
    text + ")\n"
}

fn printer<'s>(model: &'s Model, head: &'s Signature) -> Printer<'s> {
    Printer { model, variables: &head.variables, values: &[] }
}

fn params(model: &Model, head: &Signature) -> String {
    printer(model, head).typed_list(0..head.arity)
}

fn objects(word: &str, objects: &[ObjectDeclaration]) -> String {
    section(word, objects.iter().map(|object| format!("{} - entity", object.name)))
}

/// A section with one item a line, or nothing if there are no items.
fn section(word: &str, items: impl Iterator<Item = String>) -> String {
    let items = String::from_iter(items.map(|item| format!("\n    {item}")));
    if items.is_empty() { items } else { format!("  ({word}{items})\n") }
}

fn conjunction(parts: impl Iterator<Item = String>) -> String {
    let mut text = "(and".to_owned();
    for part in parts {
        text += "\n      ";
        text += &part;
    }
    text + ")"
}

fn field(key: &str, parts: impl Iterator<Item = String>) -> String {
    format!("\n    {key} {}", conjunction(parts))
}

fn precondition(printer: &Printer<'_>, formula: &Formula) -> String {
    field(":precondition", formula.conjuncts().iter().map(|part| printer.formula(part)))
}

fn network(model: &Model, method: &Method) -> String {
    let print_atom = |symbol, args: &[Term]| {
        printer(model, &method.head).atom(&model.signature(symbol).name, args)
    };
    let subtasks = method.subtasks.iter().enumerate().map(|(position, subtask)| {
        format!("(t{position} {})", print_atom(subtask.symbol, &subtask.args))
    });
    if method.is_totally_ordered() {
        return field(":ordered-subtasks", subtasks);
    }
    let pairs = method.subtasks.iter().enumerate().flat_map(|(second, subtask)| {
        subtask.after.iter().map(move |first| format!("(< t{first} t{second})"))
    });
    let mut text = field(":subtasks", subtasks);
    if method.subtasks.iter().any(|subtask| !subtask.after.is_empty()) {
        text += &field(":ordering", pairs);
    }
    text
}
