//! `unused-player`, `unused-objective`, `absent-player`, `never-happens` and `no-best-option`.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::base::source::{Code, Report, Span};
use crate::model::domain::script::Subject;
use crate::model::domain::team::{Member, PlayerId};
use crate::model::domain::{ActionId, Callee, Model, Owner};
use crate::model::text::english;

/// A template's cast, and all that may happen in it. That is an over-approximation.
struct Exercise<'m> {
    cast: &'m [Member],
    bodies: FxHashSet<Owner>,
}

pub fn check(model: &Model, report: &mut Report) {
    best_options(model, report);
    if model.templates.is_empty() {
        return;
    }
    let anywhere = bodies_of_any_exercise(model);
    let exercises = Vec::from_iter(model.templates.iter().map(|&template| Exercise {
        cast: model.team.cast_of(template),
        bodies: reached(model, [&anywhere[..], &[Owner::Method(template)]].concat()),
    }));
    players(model, &exercises, report);
    objectives(model, &exercises, report);
    joinings(model, &exercises, report);
    items(model, &exercises, report);
}

/// What the scene, the director or a player may bring into any template.
fn bodies_of_any_exercise(model: &Model) -> Vec<Owner> {
    let mut bodies = Vec::from_iter(model.offers.ids().map(Owner::Offer));
    bodies.extend(model.actions.iter().filter(|(_, it)| it.free).map(|(id, _)| Owner::Action(id)));
    let anytime = model.numbers.behaviours.values().flat_map(|behaviour| &behaviour.anytime);
    let calls = model.script.calls().chain(model.direction.calls()).chain(anytime);
    bodies.extend(calls.flat_map(|call| bodies_of(model, call.callee)));
    bodies
}

fn bodies_of(model: &Model, step: Callee) -> Vec<Owner> {
    match step {
        Callee::Action(action) => vec![Owner::Action(action)],
        Callee::Task(task) => {
            model.tasks[task].methods.iter().map(|&it| Owner::Method(it)).collect()
        }
    }
}

/// These bodies, and all that their steps and triggers lead to.
fn reached(model: &Model, mut open: Vec<Owner>) -> FxHashSet<Owner> {
    let mut found = FxHashSet::default();
    while let Some(owner) = open.pop() {
        if found.insert(owner) {
            let calls = model.calls(owner).iter().chain(&model.numbers.of(owner).contingencies);
            open.extend(calls.flat_map(|call| bodies_of(model, call.callee)));
        }
    }
    found
}

fn best_options(model: &Model, report: &mut Report) {
    for (id, task) in model.tasks.iter().filter(|&(id, _)| model.is_decision(id)) {
        let best = model.team.options[&model.best_option(id)].score;
        if best < 1.0 {
            let message =
                format!("no option of this decision scores 1, so no team can score over {best}");
            report
                .error(Code::NO_BEST_OPTION, task.name.span, message)
                .help("leave out the `score` of the best option, and rate the others against it");
        }
    }
}

fn players(model: &Model, exercises: &[Exercise<'_>], report: &mut Report) {
    for (player, name) in model.team.players.iter() {
        if !exercises.iter().any(|exercise| exercise.has(player)) {
            report
                .error(Code::UNUSED_PLAYER, name.span, format!("{name} plays in no template"))
                .help("a template's own `players` are its whole cast, so list them there");
        }
    }
}

fn objectives(model: &Model, exercises: &[Exercise<'_>], report: &mut Report) {
    let may_happen = |body: &Owner| exercises.iter().any(|it| it.bodies.contains(body));
    for (objective, name) in model.team.objectives.iter() {
        if !model.trainers(objective).any(|step| bodies_of(model, step).iter().any(may_happen)) {
            let message = format!("nothing that a template reaches trains {name}");
            report
                .error(Code::UNUSED_OBJECTIVE, name.span, message)
                .help("name it under `trains`, on a task, a decision or a player's action");
        }
    }
}

fn joinings(model: &Model, exercises: &[Exercise<'_>], report: &mut Report) {
    let mut awaited: BTreeMap<(PlayerId, ActionId), (Span, bool)> = BTreeMap::new();
    for exercise in exercises {
        for member in exercise.cast {
            let Some(action) = member.joins_after else { continue };
            let (_, joins) = awaited.entry((member.player, action)).or_insert((member.span, false));
            *joins |= exercise.bodies.contains(&Owner::Action(action));
        }
    }
    for ((player, action), (span, _)) in awaited.into_iter().filter(|(_, (_, joins))| !joins) {
        let player = &model.team.players[player];
        let action = &model.actions[action].name;
        let message =
            format!("{player} never joins, because {action} happens in none of their templates");
        report.error(Code::NEVER_HAPPENS, span, message).help("make it a step or an inject there");
    }
}

/// Looks at the `by`, `to` and `from` of each item that some template reaches.
fn items(model: &Model, exercises: &[Exercise<'_>], report: &mut Report) {
    for (subject, notes) in model.script.original.iter() {
        let Subject::Call(method, position) = subject else { continue };
        let Some(call) = model.methods[method].calls.get(position) else { continue };
        let reaching = exercises.iter().filter(|it| it.bodies.contains(&Owner::Method(method)));
        let reaching = Vec::from_iter(reaching);
        if reaching.is_empty() {
            continue;
        }
        let to = notes.inject.as_ref().map_or(&[][..], |inject| &inject.to);
        for (key, named) in [("by", &notes.by[..]), ("to", to)] {
            let plays = |&player: &PlayerId| reaching.iter().any(|it| it.has(player));
            if !named.is_empty() && !named.iter().any(plays) {
                let names = named.iter().map(|&it| model.team.players[it].text.as_str());
                let names = english::listing(&Vec::from_iter(names));
                let message =
                    format!("no template that reaches this `{key}` has {names} in its cast");
                report
                    .error(Code::ABSENT_PLAYER, call.span, message)
                    .help("name someone else, or add them to that template's `players`");
            }
        }
        if let Some(action) = notes.from
            && !reaching.iter().any(|it| it.bodies.contains(&Owner::Action(action)))
        {
            let action = &model.actions[action].name;
            let message = format!(
                "this time limit never starts, because {action} happens in no template with it"
            );
            report
                .error(Code::NEVER_HAPPENS, call.span, message)
                .help("make it a step or an inject there");
        }
    }
}

impl Exercise<'_> {
    fn has(&self, player: PlayerId) -> bool {
        self.cast.iter().any(|member| member.player == player)
    }
}
