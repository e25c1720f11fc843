//! Where in a course a declaration is met: the bodies that name it, and the topics above it.

use std::collections::BTreeSet;

use crate::model::derive::Semantics;
use crate::model::domain::script::Subject;
use crate::model::domain::{Callee, Model, Owner};

/// The methods and offers that name an action. Other subjects have none.
pub fn users(model: &Model, subject: Subject) -> Vec<Owner> {
    let Subject::Action(action) = subject else { return Vec::new() };
    let names_it = |&owner: &Owner| named_by(model, owner).any(|it| it == Callee::Action(action));
    model.owners().filter(|&owner| model.is_written(owner)).filter(names_it).collect()
}

/// All that a body has as a step, or under `avoid`, `if_missed`, `anytime` or `triggers`. What
/// stands in its loops and options counts too.
pub fn named_by(model: &Model, owner: Owner) -> impl Iterator<Item = Callee> {
    let avoided = model.script.notes(owner.into()).into_iter().flat_map(|notes| &notes.avoid);
    let mut calls = Vec::from_iter(avoided.map(|avoid| &avoid.call));
    calls.extend(model.written_calls(owner));
    calls.extend(model.responses(owner));
    calls.extend(&model.numbers.of(owner).anytime);
    let mut open =
        Vec::from_iter(if let Owner::Method(method) = owner { Some(method) } else { None });
    while let Some(method) = open.pop() {
        for (position, call) in model.own_calls(Owner::Method(method)).iter().enumerate() {
            let notes = model.script.notes(Subject::Call(method, position));
            calls.extend(notes.and_then(|notes| notes.if_missed.as_ref()));
            open.extend(model.round_of(call.callee));
            for &option in model.options_of(call.callee) {
                let notes = model.script.notes(Subject::Method(option));
                calls.extend(notes.into_iter().flat_map(|notes| &notes.avoid).map(|it| &it.call));
                open.push(option);
            }
        }
    }
    calls.into_iter().map(|call| call.callee)
}

/// The names of the topics that are, or can call, a method's task, a task, or an action and the
/// tasks of its `users`.
pub fn above(semantics: Semantics<'_>, subject: Subject, users: &[Owner]) -> Vec<String> {
    let Semantics { model, ontology } = semantics;
    let task_of = |&owner: &Owner| match owner {
        Owner::Method(method) => model.methods[method].task.map(Callee::Task),
        Owner::Action(_) | Owner::Offer(_) => None,
    };
    let mut steps = Vec::from_iter(users.iter().filter_map(task_of));
    steps.extend(match subject {
        Subject::Method(method) => task_of(&Owner::Method(method)),
        Subject::Task(task) => Some(Callee::Task(task)),
        Subject::Action(action) => Some(Callee::Action(action)),
        _ => None,
    });
    if steps.is_empty() {
        return Vec::new();
    }
    let leads_to = |topic: Callee, step: Callee| {
        topic == step || matches!(topic, Callee::Task(task) if ontology.reaches(task, step))
    };
    let above = topics(model).into_iter().filter(|&it| steps.iter().any(|&to| leads_to(it, to)));
    above.map(|topic| model.callee_name(topic).to_string()).collect()
}

/// What the landmarks name, or else every task that does more than group others.
fn topics(model: &Model) -> BTreeSet<Callee> {
    if model.organisation.landmarks.is_empty() {
        return model
            .tasks
            .ids()
            .filter(|&task| !model.is_wrapper(task))
            .map(Callee::Task)
            .collect();
    }
    model.organisation.topics().collect()
}
