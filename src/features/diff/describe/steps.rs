//! The steps of a method or a story. A loop or a decision is one step, and what it holds is among its
//! statements.

use super::notes::{self, call_statement};
use super::numbers::Speller;
use super::team;
use crate::base::source::name;
use crate::features::diff::declaration::{Statement, Step};
use crate::features::diff::report::Aspect;
use crate::model::domain::numbers::Loop;
use crate::model::domain::script::Subject;
use crate::model::domain::{Call, Callee, Load, MethodId, Model, Owner, TaskId, Term};

/// The property under which a loop's steps are stated.
pub const ROUND: &str = "round";
/// The property under which a loop's conditions are stated.
pub const UNTIL: &str = "`until`";

/// How far a weight may lie from an equal share and still be one, for rounding.
const SLACK: f64 = 1e-9;

/// The steps of a method, each with what its item says.
pub fn of_method(model: &Model, id: MethodId) -> Vec<Step> {
    let owner = Owner::Method(id);
    let equal_share = 1.0 / model.methods[id].weighted().count() as f64;
    let mut steps = Vec::new();
    for (position, call) in model.own_calls(owner).iter().enumerate() {
        let mut step = step(model, owner, call);
        step.statements.extend(notes::of(
            model,
            Subject::Call(id, position),
            Some(owner),
            call.span,
        ));
        if let Some(notes) = model.script.notes(Subject::Call(id, position)) {
            step.statements.extend(team::of_item(model, notes, call.span));
        }
        if model.methods[id].is_inject(position) {
            step.call.pattern.insert_str(0, "(inject) ");
            step.call.text.insert_str(0, "inject ");
        }
        if let Some(Load { difficulty, weight }) = call.load {
            let number = |it: f64| Statement::new(Aspect::Difficulty, it.to_string(), call.span);
            step.statements.push(number(difficulty).of("difficulty"));
            // Equal shares follow from the number of steps, so they would only repeat that change.
            if (weight - equal_share).abs() > SLACK {
                step.statements.push(number((weight * 1e9).round() / 1e9).of("weight"));
            }
        }
        steps.push(step);
    }
    steps
}

pub fn step(model: &Model, owner: Owner, call: &Call) -> Step {
    if let Callee::Task(task) = call.callee
        && let Some(repeat) = model.numbers.loops.get(&task)
    {
        return of_loop(model, call, repeat);
    }
    if let Callee::Task(task) = call.callee
        && model.is_decision(task)
    {
        return of_decision(model, call, task);
    }
    Step { call: call_statement(model, Some(owner), Aspect::Step, call), statements: Vec::new() }
}

/// All loops make the same call, so that an edited one is paired with what it was.
fn of_loop(model: &Model, call: &Call, repeat: &Loop) -> Step {
    let Loop { again, enough: _, until, min, max, span } = repeat;
    let Inner { names, list, of_steps } = Inner::of(model, *again, Aspect::Loop, call);
    let own = Statement::exact(Aspect::Step, "(repeat)".to_owned(), call.span);
    let own = own.shown_as(format!("repeat [{names}]"));
    let mut statements = vec![list.of(ROUND)];
    if !until.is_empty() {
        let speller = Speller { model, owner: Some(Owner::Method(*again)) };
        let start = Statement::words(Aspect::Loop, "", *span);
        statements.push(speller.guards(start, "", until).of(UNTIL));
    }
    let count = |rounds: u32| Statement::new(Aspect::Loop, rounds.to_string(), call.span);
    statements.extend((*min != 1).then(|| count(*min).of("`min`")));
    statements.extend(max.map(|max| count(max).of("`max`")));
    statements.extend(of_steps);
    Step { call: own, statements: in_outer_roles(call, statements) }
}

/// All decisions make the same call too.
fn of_decision(model: &Model, call: &Call, task: TaskId) -> Step {
    let options = &model.tasks[task].methods;
    let names = Vec::from_iter(options.iter().map(|&it| model.methods[it].name.text.as_str()));
    let own = Statement::exact(Aspect::Step, "(decide)".to_owned(), call.span);
    let own = own.shown_as(format!("decide [{}]", names.join(", ")));
    let mut statements = notes::of(model, Subject::Task(task), None, call.span);
    statements.extend(team::trains(model, Callee::Task(task), call.span));
    for &option in options {
        let owner = Owner::Method(option);
        let name = &model.methods[option].name;
        let Inner { list, of_steps, .. } = Inner::of(model, option, Aspect::Step, call);
        let score = model.team.options[&option].score.to_string();
        let mut own =
            vec![list.of("steps"), Statement::new(Aspect::Score, score, name.span).of("score")];
        own.push(Statement::exact(Aspect::Wording, name.to_string(), name.span));
        own.extend(of_steps);
        own.extend(notes::of(model, Subject::Method(option), Some(owner), name.span));
        let speller = Speller { model, owner: Some(owner) };
        own.extend(model.numbers.of(owner).triggers.iter().map(|it| speller.trigger_or_inject(it)));
        for mut statement in own {
            statement.pattern = format!("{}: {}", name::key(&name.text), statement.pattern);
            match &mut statement.property {
                Some(property) if property == notes::REASON => {}
                Some(property) => *property += &format!(" in option {name}"),
                None => statement.text += &format!(" in option {name}"),
            }
            statements.push(statement);
        }
        statements.push(Statement::new(Aspect::Step, format!("has the option {name}"), name.span));
    }
    Step { call: own, statements: in_outer_roles(call, statements) }
}

/// The steps of a round or of an option.
struct Inner {
    names: String,
    /// Which steps they are, and in what order.
    list: Statement,
    /// What their items say.
    of_steps: Vec<Statement>,
}

impl Inner {
    fn of(model: &Model, method: MethodId, aspect: Aspect, call: &Call) -> Inner {
        let mut steps = of_method(model, method);
        let count = steps.len().min(model.methods[method].steps().len());
        let mut order = model.methods[method].order.clone();
        order.retain(|&(_, later)| later < count);
        order.sort_unstable();
        let is_chain = order.iter().copied().eq((1..count).map(|later| (later - 1, later)));
        // Nobody has written the step that chooses an option.
        if model.team.options.contains_key(&method) {
            steps.remove(0);
        }
        let names = Vec::from_iter(steps.iter().map(|step| step.call.text.as_str())).join(", ");
        let mut list = Statement::exact(aspect, format!("{order:?}"), call.span);
        let mut of_steps = Vec::new();
        let mut patterns = Vec::new();
        for Step { call, statements } in steps {
            let namesakes = patterns.iter().filter(|&earlier| *earlier == call.pattern).count();
            of_steps.extend(statements.into_iter().map(|it| within(&call, namesakes, it)));
            patterns.push(call.pattern.clone());
            list = list.and_words(";").and(call);
        }
        let freedom = if is_chain { "" } else { " with some in any order" };
        Inner { list: list.shown_as(format!("[{names}]{freedom}")), names, of_steps }
    }
}

/// The roles of a round or an option are numbered by themselves, and its call passes each of them.
fn in_outer_roles(call: &Call, mut statements: Vec<Statement>) -> Vec<Statement> {
    for role in statements.iter_mut().flat_map(|statement| &mut statement.roles) {
        if let Some(&Term::Role(outer)) = call.args.get(*role) {
            *role = outer;
        }
    }
    statements
}

/// Turns what is said of an inner step into a statement about the outer one. `namesakes` is how many
/// earlier steps there make the same call.
fn within(call: &Statement, namesakes: usize, mut statement: Statement) -> Statement {
    statement.pattern = format!("{} {namesakes}: {}", call.pattern, statement.pattern);
    statement.roles.extend(&call.roles);
    match &mut statement.property {
        Some(property) => *property += &format!(" of {}", call.text),
        None => statement.text += &format!(" at {}", call.text),
    }
    statement
}
