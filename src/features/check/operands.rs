//! `missing-attribute`, for an attribute that is computed from, compared, changed or revealed.

use std::collections::BTreeSet;

use compact_str::CompactString;

use super::dormant::woken_offer;
use crate::base::source::{Code, Report, Span};
use crate::model::derive::may_fill;
use crate::model::derive::{KnowledgeBase, Semantics};
use crate::model::domain::numbers::{AttributeOf, Comparison, Guard, Mode};
use crate::model::domain::script::Subject;
use crate::model::domain::{Callee, KindId, Model, Owner, Term, Test};
use crate::planners::generate::Sample;

/// A body, with the kind that fills each of its first roles where that is known.
type Node = (Owner, Vec<Option<KindId>>);

/// An attribute that an object lacks, and a place that mentions it.
type Lack = (KindId, CompactString, Span);

pub fn check(knowledge: &KnowledgeBase, samples: &[Sample], report: &mut Report) {
    let semantics = knowledge.semantics();
    let model = semantics.model;
    if !model.numbers.has_course {
        return;
    }
    let mut lacks = BTreeSet::new();
    for sample in samples {
        in_scenario(semantics, &nodes(semantics, sample), &mut lacks);
    }
    for owner in model.owners() {
        kept_out(semantics, owner, samples, &mut lacks);
    }
    let mut reported = BTreeSet::new();
    for (kind, key, span) in &lacks {
        if reported.insert((kind, key)) {
            let name = &model.kinds[*kind].name;
            let attr = model.numbers.attributes.get(key).map_or(key, |attribute| &attribute.name);
            let message = format!("{name} can stand here, but has no attribute \"{attr}\"");
            report
                .error(Code::MISSING_ATTRIBUTE, *span, message)
                .related(name.span, "it is declared here")
                .help(format!("give it {attr}, or keep it out of this role with a need"));
        }
    }
}

/// The nodes of a scenario, the actions that it allows at any time, and the offers that those wake.
fn nodes(semantics: Semantics<'_>, sample: &Sample) -> Vec<Node> {
    let model = semantics.model;
    let mut nodes = Vec::new();
    for (owner, fillers) in &sample.nodes {
        nodes.push((*owner, fillers.iter().copied().map(Some).collect()));
        for call in &model.numbers.of(*owner).anytime {
            let Callee::Action(action) = call.callee else { continue };
            let filler = |term: &Term| match *term {
                Term::Role(role) => fillers.get(role).copied(),
                Term::Constant(_) | Term::Any => None,
            };
            nodes.push((Owner::Action(action), call.args.iter().map(filler).collect()));
        }
    }
    let woken = Vec::from_iter(nodes.iter().flat_map(|node| woken_by(semantics, node)));
    nodes.extend(woken);
    nodes
}

fn woken_by(semantics: Semantics<'_>, (owner, fillers): &Node) -> Vec<Node> {
    let Owner::Action(action) = *owner else { return Vec::new() };
    let mut woken = Vec::new();
    for effect in semantics.model.actions[action].effects.iter().filter(|it| it.positive) {
        if let [Term::Role(role)] = effect.args[..]
            && let Some(&Some(holder)) = fillers.get(role)
            && let Some(offer) = woken_offer(semantics, holder, effect.cond)
        {
            woken.push((Owner::Offer(offer), vec![Some(holder)]));
        }
    }
    woken
}

/// Finds what the objects of one scenario lack, so it is never a false alarm.
fn in_scenario(semantics: Semantics<'_>, nodes: &[Node], lacks: &mut BTreeSet<Lack>) {
    let model = semantics.model;
    let mut ask = |object: KindId, key: &CompactString, span: Span| {
        let is_given = |node: &Node| gives(model, node, object, key);
        if !inherits(semantics, object, key) && !nodes.iter().any(is_given) {
            lacks.insert((object, key.clone(), span));
        }
    };
    for (owner, fillers) in nodes {
        for (AttributeOf { role, key }, span) in mentions(model, *owner) {
            if let Some(&Some(object)) = fillers.get(role) {
                ask(object, &key, span);
            }
        }
    }
    let objects = BTreeSet::from_iter(nodes.iter().flat_map(|(_, fillers)| fillers).flatten());
    for &object in objects {
        // The formula of the nearest kind counts.
        let mut computed = BTreeSet::new();
        for &kind in semantics.ontology.lineage(model, object) {
            for (key, formula) in &model.numbers.of(Subject::Kind(kind)).computed {
                if computed.insert(key) {
                    formula.attributes().for_each(|(input, span)| ask(object, &input.key, span));
                }
            }
        }
    }
}

/// All that a body mentions, and the `until` of the loop whose round it is.
fn mentions(model: &Model, owner: Owner) -> Vec<(AttributeOf, Span)> {
    let mut mentions = model.numbers.of(owner).mentions();
    if let Some(repeat) = model.implied_task_of(owner).and_then(|it| model.numbers.loops.get(&it)) {
        let comparisons = repeat.until.iter().filter_map(Guard::comparison);
        let read = comparisons.flat_map(Comparison::attributes);
        mentions.extend(read.map(|(attribute, span)| (attribute.clone(), span)));
    }
    mentions
}

/// A comparison among the needs fails of an object that lacks its attribute, so no scenario shows
/// that. This finds the objects that the other needs let in, and that can never have the attribute.
fn kept_out(
    semantics: Semantics<'_>,
    owner: Owner,
    samples: &[Sample],
    lacks: &mut BTreeSet<Lack>,
) {
    let model = semantics.model;
    let comparisons = model.numbers.of(owner).comparisons.iter();
    for (AttributeOf { role, key }, span) in comparisons.flat_map(Comparison::attributes) {
        for object in candidates(semantics, owner, *role, samples) {
            if may_fill(semantics, owner, *role, object) && !can_ever_have(semantics, object, key) {
                lacks.insert((object, key.clone(), span));
            }
        }
    }
}

/// The objects that are known to be considered for a role.
fn candidates(
    semantics: Semantics<'_>,
    owner: Owner,
    role: usize,
    samples: &[Sample],
) -> BTreeSet<KindId> {
    let Semantics { model, ontology } = semantics;
    let task_of = |owner: Owner| match owner {
        Owner::Method(method) => model.methods[method].task,
        Owner::Action(_) | Owner::Offer(_) => None,
    };
    if let (Owner::Offer(offer), 0) = (owner, role) {
        return ontology.holders(offer).iter().copied().collect();
    }
    if role < model.params(owner) {
        let nodes = samples.iter().flat_map(|sample| &sample.nodes);
        let of_its_task =
            nodes.filter(|(other, _)| task_of(owner).is_some_and(|it| task_of(*other) == Some(it)));
        return of_its_task.filter_map(|(_, fillers)| fillers.get(role).copied()).collect();
    }
    let body = model.body(owner);
    let own = Term::Role(role);
    let needs = body.needs.iter().filter(|need| need.positive && need.args.contains(&own));
    let is_offered = needs.map(|need| {
        model.is_service(need.cond) && ontology.setters(model, need.cond).next().is_none()
    });
    let constraints = body.constraints.iter().filter(|it| it.args.contains(&own));
    let is_kind = constraints
        .filter(|constraint| constraint.test != Test::Differ)
        .map(|constraint| constraint.positive && matches!(constraint.test, Test::Is(_)));
    // With any other need or with none, there is no telling which objects are meant.
    let are_plain = Vec::from_iter(is_offered.chain(is_kind));
    if are_plain.is_empty() || are_plain.contains(&false) {
        return BTreeSet::new();
    }
    model.kinds.ids().filter(|&kind| model.is_object(kind)).collect()
}

fn states(model: &Model, subject: Subject, key: &str) -> bool {
    model.numbers.of(subject).computed.contains_key(key)
        || model.script.notes(subject).is_some_and(|notes| notes.has_attr(key))
}

fn inherits(semantics: Semantics<'_>, object: KindId, key: &str) -> bool {
    let mut above = semantics.ontology.above(object).iter();
    above.any(|&kind| states(semantics.model, Subject::Kind(kind), key))
}

/// Whether a node gives an object an attribute: as its offer, its action, or by a change `to` a value.
fn gives(model: &Model, (owner, fillers): &Node, object: KindId, key: &str) -> bool {
    let is_in = |role: usize| fillers.get(role) == Some(&Some(object));
    let described = match *owner {
        Owner::Offer(_) => Some(0),
        Owner::Action(action) => model.actions[action].by.agent(),
        Owner::Method(_) => None,
    };
    let mut changes = model.numbers.of(*owner).changes.iter();
    (described.is_some_and(is_in) && states(model, Subject::from(*owner), key))
        || changes.any(|it| it.mode == Mode::To && it.target.key == key && is_in(it.target.role))
}

fn can_ever_have(semantics: Semantics<'_>, object: KindId, key: &str) -> bool {
    let Semantics { model, ontology } = semantics;
    let offers = ontology.offers(object).iter().map(|&offer| Subject::Offer(offer));
    let actions = ontology.abilities(object).map(|(action, _)| Subject::Action(action));
    let changes = model.numbers.behaviours.values().flat_map(|behaviour| &behaviour.changes);
    inherits(semantics, object, key)
        || offers.chain(actions).any(|subject| states(model, subject, key))
        || changes.filter(|change| change.mode == Mode::To).any(|change| change.target.key == key)
}

/// Whether an object has an attribute in a scenario by a formula or a change, if not by `attrs`.
pub fn is_worked_out(semantics: Semantics<'_>, sample: &Sample, object: KindId, key: &str) -> bool {
    let model = semantics.model;
    model.numbers.attributes.contains_key(key)
        && (inherits(semantics, object, key)
            || nodes(semantics, sample).iter().any(|node| gives(model, node, object, key)))
}
