//! The steps of a method or a story. A loop is one step, whose round is among its statements.

use super::notes::{self, call_statement};
use super::numbers::Speller;
use crate::features::diff::declaration::{Statement, Step};
use crate::features::diff::report::Aspect;
use crate::model::domain::numbers::Loop;
use crate::model::domain::script::Subject;
use crate::model::domain::{Call, Callee, Load, MethodId, Model, Owner, Term};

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
    Step { call: call_statement(model, Some(owner), Aspect::Step, call), statements: Vec::new() }
}

/// All loops make the same call, so that an edited one is paired with what it was.
fn of_loop(model: &Model, call: &Call, repeat: &Loop) -> Step {
    let Loop { again, enough: _, until, min, max, span } = repeat;
    let steps = of_method(model, *again);
    let names = Vec::from_iter(steps.iter().map(|step| step.call.text.as_str())).join(", ");
    let own = Statement::exact(Aspect::Step, "(repeat)".to_owned(), call.span);
    let own = own.shown_as(format!("repeat [{names}]"));

    let mut order = model.methods[*again].order.clone();
    order.retain(|&(_, later)| later < steps.len());
    order.sort_unstable();
    let is_chain = order.iter().copied().eq((1..steps.len()).map(|later| (later - 1, later)));
    let mut round = Statement::exact(Aspect::Loop, format!("{order:?}"), call.span);
    let mut of_steps = Vec::new();
    let mut patterns = Vec::new();
    for Step { call, statements } in steps {
        let namesakes = patterns.iter().filter(|&earlier| *earlier == call.pattern).count();
        of_steps.extend(statements.into_iter().map(|it| within(&call, namesakes, it)));
        patterns.push(call.pattern.clone());
        round = round.and_words(";").and(call);
    }
    let freedom = if is_chain { "" } else { " with some in any order" };
    let mut statements = vec![round.shown_as(format!("[{names}]{freedom}")).of(ROUND)];
    if !until.is_empty() {
        let speller = Speller { model, owner: Some(Owner::Method(*again)) };
        let start = Statement::words(Aspect::Loop, "", *span);
        statements.push(speller.guards(start, "", until).of(UNTIL));
    }
    let count = |rounds: u32| Statement::new(Aspect::Loop, rounds.to_string(), call.span);
    statements.extend((*min != 1).then(|| count(*min).of("`min`")));
    statements.extend(max.map(|max| count(max).of("`max`")));
    statements.extend(of_steps);
    // The roles of a round are numbered by themselves, and its call passes each of them.
    for role in statements.iter_mut().flat_map(|statement| &mut statement.roles) {
        if let Some(&Term::Role(outer)) = call.args.get(*role) {
            *role = outer;
        }
    }
    Step { call: own, statements }
}

/// Turns what is said of a step in a round into a statement about the loop. `namesakes` is how many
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
