//! `unused-trigger` and `impossible-comparison`: conditions that can never hold.
//!
//! The survey and the fixpoints over-approximate, so neither finding is ever a false alarm.

use crate::base::source::{Code, Report, Span};
use crate::model::derive::{Explainer, Item, KnowledgeBase};
use crate::model::domain::numbers::{
    AttributeOf, Comparison, Form, Guard, Interval, Possible, Relation, Survey, Trigger,
};
use crate::model::domain::{Callee, Literal, Model, Owner, TaskSort, Term};

/// Why some conditions cannot all hold.
struct Obstacle {
    span: Span,
    /// It reads on from "because".
    cause: String,
}

pub fn check(knowledge: &KnowledgeBase, survey: &Survey<'_>, report: &mut Report) {
    let model = &*knowledge.model;
    for owner in model.owners() {
        let behaviour = model.numbers.of(owner);
        let mut refuse = |what: &str, comparisons: Vec<&Comparison>| {
            if let Some(Obstacle { span, cause }) = clash(model, owner, &comparisons, survey) {
                let message = format!("{what}, because {cause}");
                report.error(Code::IMPOSSIBLE_COMPARISON, span, message);
            }
        };
        if !behaviour.comparisons.is_empty() {
            let what = format!("{} can never be used", model.spell_owner(owner));
            refuse(&what, behaviour.comparisons.iter().collect());
        }
        for change in &behaviour.changes {
            refuse("this change never happens", comparisons(&change.only_if));
        }
        for trend in &behaviour.trends {
            refuse("this trend never runs", comparisons(&trend.only_while));
        }
        for trigger in &behaviour.triggers {
            if let Some(Obstacle { span, cause }) = why_never(knowledge, owner, trigger, survey) {
                let message = format!("this trigger can never fire, because {cause}");
                report.error(Code::UNUSED_TRIGGER, span, message);
            }
        }
    }
    unplannable_branches(knowledge, report);
}

fn comparisons(guards: &[Guard]) -> Vec<&Comparison> {
    guards.iter().filter_map(Guard::comparison).collect()
}

fn why_never(
    knowledge: &KnowledgeBase,
    owner: Owner,
    trigger: &Trigger,
    survey: &Survey<'_>,
) -> Option<Obstacle> {
    let model = &*knowledge.model;
    if matches!(owner, Owner::Method(_)) && model.calls(owner).is_empty() {
        let cause = format!("{} has no steps, so it is never under way", model.spell_owner(owner));
        return Some(Obstacle { span: trigger.span, cause });
    }
    for literal in trigger.when.iter().filter_map(Guard::literal) {
        if let Some(cause) = why_false(knowledge, owner, literal) {
            return Some(Obstacle { span: literal.span, cause });
        }
    }
    clash(model, owner, &comparisons(&trigger.when), survey)
}

/// Why a service or state is never as a trigger of this body asks.
fn why_false(knowledge: &KnowledgeBase, owner: Owner, literal: &Literal) -> Option<String> {
    let model = &*knowledge.model;
    let ontology = &knowledge.derived.ontology;
    let name = &model.conditions[literal.cond].name;
    if literal.positive {
        let mut directed = model.direction.effects().filter(|effect| effect.positive);
        let can_hold =
            knowledge.reachability(None, true).is_possible(Item::Condition(literal.cond))
                || directed.any(|effect| ontology.meets(effect.cond, literal.cond));
        return (!can_hold).then(|| format!("nothing can bring {name} about"));
    }
    let Owner::Offer(offer) = owner else { return None };
    let is_own = ontology.meets(model.offers[offer].service, literal.cond)
        && literal.args == [Term::Role(0)];
    is_own.then(|| format!("it is looked at only while {name} holds"))
}

/// A comparison that no value meets, or two of one attribute that no value meets together.
fn clash(
    model: &Model,
    owner: Owner,
    comparisons: &[&Comparison],
    survey: &Survey<'_>,
) -> Option<Obstacle> {
    let spell = |comparison| model.spell_comparison(owner, comparison);
    // Nobody writes more by hand, and the work grows with the square.
    for (position, &second) in comparisons.iter().enumerate().take(1000) {
        if second.evaluate(&|read| survey.extent(&read.key)) == Some(false) {
            let range = spell_range(survey.extent_of(&second.left));
            let cause = format!("{} never holds{range}", spell(second));
            return Some(Obstacle { span: second.span, cause });
        }
        for &first in &comparisons[..position] {
            let Some((attribute, values)) = narrowed(first, survey) else { continue };
            let lookup = |read: &AttributeOf| match read == attribute {
                true => values.clone(),
                false => survey.extent(&read.key),
            };
            if second.evaluate(&lookup) == Some(false) {
                let cause = format!("{} and {} never hold together", spell(first), spell(second));
                return Some(Obstacle { span: second.span, cause });
            }
        }
    }
    None
}

/// The attribute on the left of a comparison, and the values that it can have when that holds.
fn narrowed<'c>(
    comparison: &'c Comparison,
    survey: &Survey<'_>,
) -> Option<(&'c AttributeOf, Possible)> {
    let Form::Attribute(attribute) = &comparison.left.form else { return None };
    let right = survey.extent_of(&comparison.right);
    let bounds = match (comparison.relation, right.numbers) {
        (Relation::Equal, _) => return Some((attribute, right)),
        (Relation::Unequal, _) | (_, None) => return None,
        (Relation::Less, Some(it)) => Interval { high: it.high.next_down(), ..Interval::ALL },
        (Relation::AtMost, Some(it)) => Interval { high: it.high, ..Interval::ALL },
        (Relation::AtLeast, Some(it)) => Interval { low: it.low, ..Interval::ALL },
        (Relation::Greater, Some(it)) => Interval { low: it.low.next_up(), ..Interval::ALL },
    };
    Some((attribute, Possible::among(survey.extent(&attribute.key).numbers?.within(bounds))))
}

/// What the left side of a comparison can be, as the end of a sentence.
fn spell_range(values: Possible) -> String {
    let Some(Interval { low, high }) = values.numbers else { return String::new() };
    match (low.is_finite(), high.is_finite()) {
        _ if low == high => format!(": the left side is always {low}"),
        (true, true) => format!(": the left side lies from {low} to {high}"),
        (true, false) => format!(": the left side is at least {low}"),
        (false, true) => format!(": the left side is at most {high}"),
        (false, false) => String::new(),
    }
}

/// Reports each trigger and missed step that asks for what no scene can have.
fn unplannable_branches(knowledge: &KnowledgeBase, report: &mut Report) {
    let model = &*knowledge.model;
    let anywhere = knowledge.reachability(None, true);
    for (id, task) in model.tasks.iter().filter(|(_, task)| task.sort == TaskSort::Contingency) {
        if anywhere.is_possible(Item::Task(id)) {
            continue;
        }
        let mut explainer = Explainer::new(anywhere);
        explainer.explain(Item::Task(id), 0);
        let causes =
            Vec::from_iter(explainer.finish().into_iter().skip(1).take(4).map(|it| it.text));
        let message = format!("no scene can be ready for {}", model.spell_step(Callee::Task(id)));
        report.error(Code::UNUSED_TRIGGER, task.name.span, message).help(causes.join("; "));
    }
}
