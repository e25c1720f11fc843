//! Why a built-in relation or a stated fact holds, traced to the lines of the domain.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::explanation::Explanation;
use super::path::{self, Edge};
use crate::base::source::{Span, name};
use crate::model::derive::{Item, Reachability, needed, required};
use crate::model::domain::rules::Origin;
use crate::model::domain::vocabulary::{BUILTINS, Builtin, FITS};
use crate::model::domain::{
    Callee, CondId, Fit, KindId, Model, Name, Owner, SettingId, spell_atom,
};

/// Explains a fact whose arguments are `names`. Returns `None` if there is nothing to say.
pub fn explain(
    explanation: &mut Explanation<'_>,
    origin: Origin,
    names: &[&str],
    depth: usize,
) -> Option<()> {
    let model = &*explanation.knowledge.model;
    let ontology = &explanation.knowledge.derived.ontology;
    let builtin = match origin {
        Origin::Builtin(builtin) => builtin,
        Origin::Relation(relation) => return stated_fact(explanation, relation, names, depth),
        Origin::Other => return None,
    };
    let kind = |at: usize| model.kind(names[at]);
    let cond = |at: usize| model.condition(names[at]);
    match builtin {
        Builtin::Is if kind(0) != kind(1) => kind_is(explanation, kind(0)?, kind(1)?, depth),
        Builtin::ServiceIs if cond(0) != cond(1) => {
            service_is(explanation, cond(0)?, cond(1)?, depth)
        }
        Builtin::Offers => {
            let offers = ontology.offers(kind(0)?).iter().map(|&offer| &model.offers[offer]);
            let offer = offers
                .filter(|offer| cond(1).is_some_and(|need| ontology.meets(offer.service, need)))
                .min_by_key(|offer| Some(offer.kind) != kind(0))?;
            kind_is(explanation, kind(0)?, offer.kind, depth);
            let holder = &model.kinds[offer.kind].name;
            let service = &model.conditions[offer.service].name;
            explanation.say(depth, format!("{holder} offers {service}"), offer.span);
            service_is(explanation, offer.service, cond(1)?, depth);
        }
        Builtin::Can => {
            let (_, origin) = ontology
                .abilities(kind(0)?)
                .find(|&(action, _)| Some(Callee::Action(action)) == model.callee(names[1]))?;
            kind_is(explanation, kind(0)?, origin, depth);
            let agent = &model.kinds[origin].name;
            explanation.say(depth, format!("{agent} can {}", names[1]), agent.span);
        }
        Builtin::Fit => fit(explanation, kind(0)?, model.setting(names[1])?, depth),
        Builtin::Reaches => {
            reaches(explanation, model.callee(names[0])?, model.callee(names[1])?, depth)
        }
        Builtin::Establishable => {
            establishable(explanation, cond(0)?, model.setting(names[1])?, depth)
        }
        Builtin::Calls | Builtin::Needs | Builtin::Forbids | Builtin::Sets | Builtin::Clears => {
            let key = name::key(names[0]);
            let mut owners =
                model.owners().filter(|&owner| name::key(&model.name_in_rules(owner).text) == key);
            let (owner, span) = owners
                .find_map(|owner| Some((owner, mention(model, builtin, owner, names[1])?)))?;
            explanation.say(depth, format!("{} says so", model.spell_owner(owner)), span);
        }
        _ => {
            let at = if builtin == Builtin::Method { 1 } else { 0 };
            let (_, _, columns) = BUILTINS[builtin as usize];
            let declared = model.declaration(names[at], Some(columns[at]))?;
            explanation.say(depth, format!("{declared} is declared so"), declared.span);
        }
    }
    Some(())
}

/// Where a body has the call, need or effect with this name.
fn mention(model: &Model, builtin: Builtin, owner: Owner, name: &str) -> Option<Span> {
    let is_meant = |cond| Some(cond) == model.condition(name);
    match (builtin, owner) {
        (Builtin::Calls, Owner::Method(method)) => model
            .written_calls(Owner::Method(method))
            .into_iter()
            .find(|call| Some(call.callee) == model.callee(name))
            .map(|call| call.span),
        (Builtin::Needs | Builtin::Forbids, _) => needed(model, owner, builtin == Builtin::Needs)
            .find(|&(cond, _)| is_meant(cond))
            .map(|(_, span)| span),
        (_, Owner::Action(action)) => {
            let mut effects = model.actions[action].effects.iter();
            effects
                .find(|effect| {
                    effect.positive == (builtin == Builtin::Sets) && is_meant(effect.cond)
                })
                .map(|effect| effect.span)
        }
        _ => None,
    }
}

/// Tells the chain of `is` that leads from a kind to one above it.
fn kind_is(explanation: &mut Explanation<'_>, kind: KindId, above: KindId, depth: usize) {
    let kinds = &explanation.knowledge.model.kinds;
    for Edge { from, to, .. } in path::upwards(kind, above, |kind| &kinds[kind].parents) {
        say_is(explanation, &kinds[from].name, &kinds[to].name, depth);
    }
}

fn service_is(explanation: &mut Explanation<'_>, service: CondId, above: CondId, depth: usize) {
    let services = &explanation.knowledge.model.conditions;
    for Edge { from, to, .. } in path::upwards(service, above, |service| &services[service].parents)
    {
        say_is(explanation, &services[from].name, &services[to].name, depth);
    }
}

fn setting_is(
    explanation: &mut Explanation<'_>,
    setting: SettingId,
    above: SettingId,
    depth: usize,
) {
    let settings = &explanation.knowledge.model.settings;
    for Edge { from, to, .. } in path::upwards(setting, above, |setting| &settings[setting].parents)
    {
        say_is(explanation, &settings[from].name, &settings[to].name, depth);
    }
}

fn say_is(explanation: &mut Explanation<'_>, child: &Name, parent: &Name, depth: usize) {
    explanation.say(depth, format!("{child} is {parent}"), child.span);
}

/// Tells the chain of calls that leads from a task to a step below it.
fn reaches(explanation: &mut Explanation<'_>, from: Callee, to: Callee, depth: usize) {
    let model = &*explanation.knowledge.model;
    let calls = |step| {
        let methods =
            if let Callee::Task(task) = step { &model.tasks[task].methods[..] } else { &[] };
        methods.iter().flat_map(|&method| {
            let calls = model
                .written_calls(Owner::Method(method))
                .into_iter()
                .chain(model.responses(Owner::Method(method)));
            calls.map(move |call| (call.callee, (method, call.span)))
        })
    };
    for Edge { label: (method, span), to: step, .. } in path::shortest(from, to, calls) {
        let caller = model.spell_owner(Owner::Method(method));
        explanation.say(depth, format!("{caller} calls {}", model.callee_name(step)), span);
    }
}

/// Tells which declaration decides how well a kind fits a setting.
pub fn fit(explanation: &mut Explanation<'_>, kind: KindId, setting: SettingId, depth: usize) {
    let model = &*explanation.knowledge.model;
    let fits = &explanation.knowledge.reachability(Some(setting), true).fits;
    let Some((origin, placement)) = fits.claim(model, kind) else {
        let name = &model.kinds[kind].name;
        let place = &model.settings[setting].name;
        let text = format!("{name} is neutral: neither it nor a kind above it speaks of {place}");
        explanation.say(depth, text, name.span);
        return;
    };
    kind_is(explanation, kind, origin, depth);
    let name = &model.kinds[origin].name;
    let fit = FITS[placement.fit as usize];
    let place = &model.settings[placement.setting].name;
    explanation.say(depth, format!("{name} is {fit} in {place}"), placement.span);
    setting_is(explanation, setting, placement.setting, depth);
}

/// Tells which stated fact covers these kinds, and how each kind falls under it.
fn stated_fact(
    explanation: &mut Explanation<'_>,
    relation: CondId,
    names: &[&str],
    depth: usize,
) -> Option<()> {
    let model = &*explanation.knowledge.model;
    let ontology = &explanation.knowledge.derived.ontology;
    let kinds: Vec<KindId> = names.iter().map(|name| model.kind(name)).collect::<Option<_>>()?;
    let covers = |fact: &[Option<KindId>]| {
        kinds
            .iter()
            .zip(fact)
            .all(|(&kind, stated)| stated.is_none_or(|above| ontology.is(kind, above)))
    };
    let (fact, span) = model.conditions[relation].stated.iter().find(|(fact, _)| covers(fact))?;
    let args: Vec<&str> =
        fact.iter().map(|kind| kind.map_or("_", |kind| &model.kinds[kind].name.text)).collect();
    let spelt = spell_atom(true, &model.conditions[relation].name.text, &args);
    explanation.say(depth, format!("{spelt} is a fact"), *span);
    for (&kind, stated) in kinds.iter().zip(fact) {
        kind_is(explanation, kind, stated.unwrap_or(kind), depth);
    }
    Some(())
}

/// What can be reached in a setting, as the relation `establishable` means it.
pub fn reachability(explanation: &Explanation<'_>, setting: SettingId) -> Reachability {
    let model = &explanation.knowledge.model;
    let derived = &explanation.knowledge.derived;
    let fits = Arc::clone(derived.fits(model, Some(setting)));
    Reachability::new(model, derived, fits, Fit::Surprising, &[]).trusting_rules()
}

/// The offers and actions that can make a condition hold.
pub fn achievers(reachability: &Reachability, cond: CondId) -> impl Iterator<Item = Owner> {
    let ontology = &reachability.derived.ontology;
    let offers = ontology.offers_for(cond).iter().map(|&offer| Owner::Offer(offer));
    offers.chain(ontology.setters(reachability.model(), cond).map(Owner::Action))
}

/// Tells how a service can be established. For each need it follows the achiever that was derived
/// first, since that one cannot depend on the need in turn.
fn establishable(
    explanation: &mut Explanation<'_>,
    service: CondId,
    setting: SettingId,
    depth: usize,
) {
    let model = &*explanation.knowledge.model;
    let ontology = &explanation.knowledge.derived.ontology;
    let reachability = reachability(explanation, setting);
    let best_fitting = |kinds: &[KindId]| {
        let admitted = kinds.iter().copied().filter(|&kind| reachability.admits(kind));
        admitted.min_by_key(|&kind| reachability.fits.fit(kind))
    };
    let with_fit = |kind: KindId| {
        let fit = FITS[reachability.fits.fit(kind) as usize];
        format!("{}, which is {fit} here,", model.kinds[kind].name)
    };
    let mut open = vec![(Item::Condition(service), depth)];
    let mut told = FxHashSet::default();
    while !explanation.is_full()
        && let Some((item, depth)) = open.pop()
    {
        if !told.insert(item) {
            continue;
        }
        let owner = match item {
            Item::Body(owner) => owner,
            Item::Actor(action) => {
                if let Some(agent) = best_fitting(ontology.actors(action)) {
                    let text = format!("{} can do it", with_fit(agent));
                    explanation.say(depth, text, model.kinds[agent].name.span);
                }
                continue;
            }
            Item::Condition(cond) => {
                if let Some(object) = best_fitting(ontology.starting_with(cond)) {
                    let text =
                        format!("{} starts with {}", with_fit(object), model.conditions[cond].name);
                    explanation.say(depth, text, model.kinds[object].name.span);
                    continue;
                }
                let earliest = achievers(&reachability, cond)
                    .filter_map(|owner| Some((reachability.round(Item::Body(owner))?, owner)))
                    .min();
                let Some((_, owner)) = earliest else { continue };
                owner
            }
            _ => continue,
        };
        let text = match (owner, item) {
            (Owner::Offer(offer), _) => {
                let holder =
                    best_fitting(ontology.holders(offer)).map(with_fit).unwrap_or_default();
                format!("{holder} offers {}", model.conditions[model.offers[offer].service].name)
            }
            (_, Item::Condition(cond)) => {
                format!("{} sets {}", model.spell_owner(owner), model.conditions[cond].name)
            }
            _ => format!("its story has {}", model.spell_owner(owner)),
        };
        explanation.say(depth, text, model.owner_span(owner));
        let needs = Vec::from_iter(required(model, owner));
        for (need, _) in needs.into_iter().rev() {
            open.push((need, depth + 1));
        }
    }
}
