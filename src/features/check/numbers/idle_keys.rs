//! `ignored-key`, for the keys of numbers, time and findings that do nothing where they stand.

use rustc_hash::FxHashSet;

use crate::base::source::{Code, Report, Span};
use crate::model::derive::Semantics;
use crate::model::derive::may_fill;
use crate::model::domain::numbers::{Amount, Form, Mode};
use crate::model::domain::script::Subject;
use crate::model::domain::{Call, Callee, Model, Owner, TaskSort};

pub fn check(semantics: Semantics<'_>, report: &mut Report) {
    off_the_clock(semantics.model, report);
    moving_nothing(semantics.model, report);
    never_under_way(semantics.model, report);
    fixed_rounds(semantics.model, report);
    unseen_findings(semantics, report);
}

fn callees<'m>(calls: impl Iterator<Item = &'m Call>) -> FxHashSet<Callee> {
    calls.map(|call| call.callee).collect()
}

/// A story comes before the clock starts, and what a trigger or a missed step sets off takes no time.
fn off_the_clock(model: &Model, report: &mut Report) {
    let of_methods = |are_branches: bool| {
        let methods = model.methods.rows().iter().filter(move |method| {
            let sort = method.task.map(|task| model.tasks[task].sort);
            (sort == Some(TaskSort::Contingency)) == are_branches
        });
        methods.flat_map(|method| &method.calls)
    };
    let steps = callees(of_methods(false).chain(model.direction.calls()));
    let events = callees(of_methods(true).chain(model.script.calls()));
    let stories = callees(model.offers.rows().iter().flat_map(|offer| &offer.story));
    for (id, action) in model.actions.iter() {
        let step = Callee::Action(id);
        if action.by.is_trainee() || action.free || steps.contains(&step) {
            continue;
        }
        let name = &action.name;
        let behaviour = model.numbers.of(Owner::Action(id));
        if events.contains(&step) {
            if behaviour.takes > 0.0 {
                let message = format!(
                    "`takes` does nothing here: {name} only follows a trigger or a missed step, and so takes no time"
                );
                let help = "to spread what it changes over a time, give the change an `over`";
                report.error(Code::IGNORED_KEY, name.span, message).help(help);
            }
        } else if stories.contains(&step) {
            let takes = (behaviour.takes > 0.0).then_some(("takes", name.span));
            let changes = behaviour.changes.first().map(|change| ("changes", change.span));
            for (key, span) in takes.into_iter().chain(changes) {
                let message = format!(
                    "`{key}` does nothing here: {name} is only in stories, which come before the clock starts"
                );
                let help =
                    "say how the story leaves things with `attrs`, on the action or the offer";
                report.error(Code::IGNORED_KEY, span, message).help(help);
            }
        }
    }
}

fn moving_nothing(model: &Model, report: &mut Report) {
    let mut say = |what: &str, span: Span| {
        report.error(Code::IGNORED_KEY, span, format!("this {what} does nothing: its `by` is 0"));
    };
    for behaviour in model.numbers.behaviours.values() {
        for trend in behaviour.trends.iter().filter(|trend| trend.by == 0.0) {
            say("trend", trend.span);
        }
        for change in behaviour.changes.iter().filter(|change| change.mode == Mode::By) {
            if let Amount::Formula(formula) = &change.amount
                && matches!(formula.form, Form::Number(0.0, _))
            {
                say("change", change.span);
            }
        }
    }
}

fn never_under_way(model: &Model, report: &mut Report) {
    for (id, _) in model.methods.iter().filter(|(_, method)| method.calls.is_empty()) {
        if let Some(call) = model.numbers.of(id).anytime.first() {
            let name = model.spell_owner(Owner::Method(id));
            let message = format!(
                "`anytime` does nothing here: {name} has no steps, so it is never under way"
            );
            report.error(Code::IGNORED_KEY, call.span, message).help("put it on the template");
        }
    }
}

fn fixed_rounds(model: &Model, report: &mut Report) {
    for repeat in model.numbers.loops.values() {
        if !repeat.until.is_empty() && repeat.max == Some(repeat.min) {
            let message =
                format!("`until` does nothing here: `min` and `max` are both {}", repeat.min);
            let help = "raise `max`; or, to look before the first round, write `min: 0`";
            report.error(Code::IGNORED_KEY, repeat.span, message).help(help);
        }
    }
}

/// An action shows the findings of the objects in its roles, and of no others.
fn unseen_findings(semantics: Semantics<'_>, report: &mut Report) {
    let Semantics { model, ontology } = semantics;
    for (subject, notes) in model.script.original.iter() {
        let (holders, span, whose) = match subject {
            Subject::Kind(kind) => {
                (ontology.below(kind), model.kinds[kind].name.span, &model.kinds[kind].name)
            }
            Subject::Offer(offer) => {
                let owner = Owner::Offer(offer);
                (ontology.holders(offer), model.owner_span(owner), model.owner_name(owner))
            }
            _ => continue,
        };
        for &action in notes.findings.keys() {
            let owner = Owner::Action(action);
            let mut objects = holders.iter().filter(|&&kind| model.is_object(kind)).peekable();
            let roles = 0..model.body(owner).roles.len();
            // A type without objects has a finding of its own.
            if objects.peek().is_none()
                || objects.any(|&it| roles.clone().any(|role| may_fill(semantics, owner, role, it)))
            {
                continue;
            }
            let name = &model.actions[action].name;
            let message = format!(
                "the finding for {name} is never shown: no role of that action can hold {whose}"
            );
            report
                .error(Code::IGNORED_KEY, span, message)
                .related(name.span, "the action is declared here")
                .help("give the action a role for what is examined, as in `params: [P]`");
        }
    }
}
