//! `uncaught-temptation`: a thing that is brought to tempt the trainee, and whose use no `avoid` would catch.

use rustc_hash::FxHashSet;

use crate::base::source::{Code, Report};
use crate::model::derive::KnowledgeBase;
use crate::model::domain::script::{Avoid, Means, Subject};
use crate::model::domain::{Body, Callee, CondId, KindId, Literal, MethodId, Model, Owner, Term};
use crate::model::text::english;

/// How many things a finding names.
const MOST_NAMED: usize = 6;

pub fn check(knowledge: &KnowledgeBase, report: &mut Report) {
    let model = &*knowledge.model;
    let with_avoids: Vec<MethodId> =
        model.methods.ids().filter(|&method| !avoided(model, method).is_empty()).collect();
    let temptations = Temptations { knowledge, useful: useful_services(model), with_avoids };
    for &method in &temptations.with_avoids {
        let body = &model.methods[method].body;
        for brought in &body.needs[body.needs.len() - body.brought..] {
            let things = temptations.uncaught(method, brought);
            if things.is_empty() {
                continue;
            }
            let names = things.iter().take(MOST_NAMED).map(|&thing| &model.kinds[thing].name.text);
            let names = english::listing(&names.collect::<Vec<_>>());
            let service = &model.conditions[brought.cond].name;
            let message = format!(
                "no step uses what this brings, and no `avoid` catches a trainee who does: {names}"
            );
            report.error(Code::UNCAUGHT_TEMPTATION, brought.span, message).help(format!(
                "give the action to avoid `done_with: {service}`, or pass the thing to it as a role"
            ));
        }
    }
}

fn avoided(model: &Model, method: MethodId) -> &[Avoid] {
    model.script.notes(Subject::Method(method)).map_or(&[], |notes| &notes.avoid)
}

/// The services that a step, a story or a method needs. What is brought for those may be a spare.
fn useful_services(model: &Model) -> FxHashSet<CondId> {
    let calls = model.owners().flat_map(|owner| model.calls(owner)).chain(model.direction.calls());
    let anytime = model.numbers.behaviours.values().flat_map(|behaviour| &behaviour.anytime);
    let called: FxHashSet<Callee> = calls.chain(anytime).map(|call| call.callee).collect();
    let mut useful = FxHashSet::default();
    for owner in model.owners() {
        let body = model.body(owner);
        let asked = &body.needs[..body.needs.len() - body.brought];
        if let Owner::Action(action) = owner
            && model.actions[action].by.is_trainee()
            && !called.contains(&Callee::Action(action))
        {
            continue;
        }
        useful.extend(asked.iter().map(|need| need.cond));
    }
    useful
}

struct Temptations<'w> {
    knowledge: &'w KnowledgeBase,
    useful: FxHashSet<CondId>,
    /// The methods that have an `avoid`.
    with_avoids: Vec<MethodId>,
}

impl Temptations<'_> {
    /// The things that a method may bring for this need only to tempt, and whose use nothing would catch.
    fn uncaught(&self, method: MethodId, brought: &Literal) -> Vec<KindId> {
        let model = &*self.knowledge.model;
        let ontology = &self.knowledge.derived.ontology;
        let is_spare = match brought.args[..] {
            [Term::Role(role)] => model.is_spare(Owner::Method(method), role),
            _ => true,
        };
        let is_useful = self
            .useful
            .iter()
            .any(|&need| ontology.meets(brought.cond, need) || ontology.meets(need, brought.cond));
        if !brought.positive || !model.is_service(brought.cond) || !is_spare || is_useful {
            return Vec::new();
        }
        let offers = ontology.offers_for(brought.cond).iter();
        let mut things: Vec<KindId> =
            offers.flat_map(|&offer| ontology.holders(offer)).copied().collect();
        things.retain(|&thing| model.is_object(thing) && !ontology.is_agent(thing));
        things.sort_unstable();
        things.dedup();
        let related: Vec<MethodId> = self
            .with_avoids
            .iter()
            .copied()
            .filter(|&other| self.are_related(method, other))
            .collect();
        things.retain(|&thing| {
            let catches = |&other: &MethodId| {
                avoided(model, other).iter().any(|avoid| self.catches(other, avoid, thing))
            };
            !related.iter().any(catches)
        });
        things
    }

    /// Whether one method is the other, or stands above or below it.
    fn are_related(&self, one: MethodId, other: MethodId) -> bool {
        let model = &*self.knowledge.model;
        let calls = |caller: MethodId, callee: MethodId| {
            let Some(task) = model.methods[callee].task else { return false };
            model.methods[caller].calls.iter().any(|call| match call.callee {
                Callee::Task(own) => {
                    own == task || self.knowledge.derived.ontology.reaches(own, Callee::Task(task))
                }
                Callee::Action(_) => false,
            })
        };
        one == other || calls(one, other) || calls(other, one)
    }

    /// Whether an `avoid` of a method would catch a trainee who uses the thing.
    fn catches(&self, method: MethodId, avoid: &Avoid, thing: KindId) -> bool {
        let model = &*self.knowledge.model;
        let Callee::Action(action) = avoid.call.callee else { return false };
        let notes = model.script.notes(Subject::Action(action));
        let is_means = |means: &Means| match *means {
            Means::Kind(kind) => self.knowledge.derived.ontology.is(thing, kind),
            Means::Service(service) => self.offers(thing, service),
        };
        let is_passed = |term: &Term| match *term {
            Term::Role(role) => self.takes(&model.methods[method].body, role, thing),
            _ => false,
        };
        let body = &model.actions[action].body;
        let is_open = |role: &usize| !matches!(avoid.call.args.get(*role), Some(Term::Role(_)));
        notes.is_some_and(|notes| notes.done_with.iter().any(is_means))
            || avoid.call.args.iter().any(is_passed)
            || (0..body.roles.len()).filter(is_open).any(|role| self.takes(body, role, thing))
    }

    /// Whether a role with a name needs a service that the thing offers.
    fn takes(&self, body: &Body, role: usize, thing: KindId) -> bool {
        let is_met = |need: &Literal| {
            need.positive && need.args == [Term::Role(role)] && self.offers(thing, need.cond)
        };
        body.roles[role].is_some() && body.needs.iter().any(is_met)
    }

    fn offers(&self, thing: KindId, service: CondId) -> bool {
        let ontology = &self.knowledge.derived.ontology;
        let mut offers =
            ontology.offers(thing).iter().map(|&offer| &self.knowledge.model.offers[offer]);
        offers.any(|offer| ontology.meets(offer.service, service))
    }
}
