//! `similar-role`: a role that stands once, and seems to stand for another.
//!
//! The reader cannot refuse it, since a need or call may well bring in a role that nothing else names.

use crate::base::source::{Code, Report, Span, name};
use crate::model::domain::numbers::Guard;
use crate::model::domain::{Callee, Model, Owner, Term};

pub fn check(model: &Model, report: &mut Report) {
    for owner in model.owners() {
        if (2..100).contains(&model.body(owner).roles.len()) {
            check_body(model, owner, report);
        }
    }
}

fn check_body(model: &Model, owner: Owner, report: &mut Report) {
    let roles = &model.body(owner).roles;
    let singletons = singletons(model, owner);
    for (role, &span) in singletons.iter().enumerate() {
        let Some(span) = span else { continue };
        let Some(own) = roles[role].as_deref() else { continue };
        // Of two alike roles that both stand once, the later is taken for the typo.
        let misspelt = (0..roles.len())
            .filter(|&other| other < role || singletons[other].is_none())
            .filter_map(|other| roles[other].as_deref())
            .find(|other| is_typo(own, other));
        // The role is passed to a parameter whose name also stands once here, so nothing joins the two.
        let unjoined = (0..roles.len())
            .filter(|&other| other != role && singletons[other].is_some())
            .filter_map(|other| roles[other].as_deref())
            .find(|&other| parameter(model, owner, role) == Some(other));
        if let Some(meant) = misspelt.or(unjoined) {
            let message = format!(
                "the role {own} stands only here, so anything may fill it; did you mean {meant}?"
            );
            report
                .error(Code::SIMILAR_ROLE, span, message)
                .help("if it is another role, give it a name that is less alike, or write _");
        }
    }
}

/// For each role, its place if it stands only once. Parameters and the actor do not count, since they
/// are filled from outside.
fn singletons(model: &Model, owner: Owner) -> Vec<Option<Span>> {
    let params = match owner {
        Owner::Action(action) => model.actions[action].params,
        Owner::Method(method) => {
            model.methods[method].task.map_or(0, |task| model.tasks[task].params)
        }
        Owner::Offer(_) => 1,
    };
    let actor =
        if let Owner::Action(action) = owner { model.actions[action].by.agent() } else { None };
    let mut singletons = Vec::new();
    for (role, places) in places(model, owner).iter().enumerate() {
        singletons.push(match places[..] {
            [span] if role >= params && Some(role) != actor => Some(span),
            _ => None,
        });
    }
    singletons
}

/// Where each role stands.
fn places(model: &Model, owner: Owner) -> Vec<Vec<Span>> {
    let body = model.body(owner);
    let effects =
        if let Owner::Action(action) = owner { &model.actions[action].effects[..] } else { &[] };
    let behaviour = model.numbers.of(owner);
    let guards = behaviour.guards().filter_map(Guard::literal);
    let beside = behaviour.anytime.iter().chain(&behaviour.contingencies);
    let atoms = (body
        .needs
        .iter()
        .chain(effects)
        .chain(guards)
        .map(|literal| (&literal.args, literal.span)))
    .chain(body.constraints.iter().map(|constraint| (&constraint.args, constraint.span)))
    .chain(model.calls(owner).iter().chain(beside).map(|call| (&call.args, call.span)));
    let mut places = vec![Vec::new(); body.roles.len()];
    for (args, span) in atoms {
        for term in args {
            if let Term::Role(role) = *term {
                places[role].push(span);
            }
        }
    }
    for (attribute, span) in behaviour.mentions() {
        places[attribute.role].push(span);
    }
    places
}

/// The name of the parameter to which a role is first passed.
fn parameter(model: &Model, owner: Owner, role: usize) -> Option<&str> {
    model.calls(owner).iter().find_map(|call| {
        let position = call.args.iter().position(|&term| term == Term::Role(role))?;
        let callee = match call.callee {
            Callee::Action(action) => Owner::Action(action),
            Callee::Task(task) => Owner::Method(*model.tasks[task].methods.first()?),
        };
        model.body(callee).roles.get(position)?.as_deref()
    })
}

/// Whether two names are one edit apart, without being numbered or lettered as `Patient2` and
/// `PatientB` are.
fn is_typo(own: &str, other: &str) -> bool {
    let is_counted =
        |role: &str| role.ends_with(|last: char| last.is_ascii_digit() || last.is_uppercase());
    let own_key = name::key(own);
    let other_key = name::key(other);
    let is_swap = strsim::levenshtein(&own_key, &other_key) == 2;
    // Short words such as Cup and Cap are often one letter apart.
    let is_long = own.chars().count().max(other.chars().count()) >= 5;
    !is_counted(own)
        && !is_counted(other)
        && strsim::osa_distance(&own_key, &other_key) == 1
        && (is_swap || is_long || own.len() != other.len())
}
