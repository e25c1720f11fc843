//! Why a built-in relation does not hold of some names, and the one line that would mend it.

use rustc_hash::FxHashSet;

use super::because;
use super::explanation::Explanation;
use crate::base::source::name;
use crate::model::derive::{Explainer, Item, Reachability, required};
use crate::model::domain::vocabulary::{BUILTINS, Builtin, FITS};
use crate::model::domain::{Callee, CondId, ConditionSort, Fit, KindId, Name, Owner};
use crate::model::text::english;

/// How many of the things that a subject does have are named.
const MOST_NAMED: usize = 8;

/// Explains an atom whose arguments are `names`. Returns `None` if there is nothing particular to say.
pub fn explain(
    explanation: &mut Explanation<'_>,
    builtin: Builtin,
    names: &[&str],
    depth: usize,
) -> Option<()> {
    let model = &*explanation.knowledge.model;
    let ontology = &explanation.knowledge.derived.ontology;
    let kind = model.kind(names[0]);
    let last = names[names.len() - 1];
    let (_, _, columns) = BUILTINS[builtin as usize];
    let subject = model.declaration(names[0], Some(columns[0]))?;
    // Tells what the subject does have under a key, and suggests adding the last argument there.
    let mut add_to = |key: &str, verb: &str, has: Vec<&Name>| {
        let has: Vec<&str> = has
            .into_iter()
            .map(|name| name.text.as_str())
            .filter(|&other| other != subject.text || key != "is")
            .take(MOST_NAMED)
            .collect();
        let what = if has.is_empty() {
            "nothing".to_owned()
        } else {
            format!("only {}", english::listing(&has))
        };
        explanation.say(depth, format!("{subject} {verb} {what}"), subject.span);
        explanation.suggest(&format!("add {last} to the `{key}` of {subject}"), subject.span);
    };
    match builtin {
        Builtin::Is => {
            let above = ontology.above(kind?).iter().map(|&above| &model.kinds[above].name);
            add_to("is", "is below", above.collect());
        }
        Builtin::ServiceIs => {
            let above = ontology.services_above(model.condition(names[0])?);
            add_to(
                "is",
                "is below",
                above.iter().map(|&above| &model.conditions[above].name).collect(),
            );
        }
        Builtin::Offers => {
            let services = ontology.offers(kind?).iter().map(|&offer| model.offers[offer].service);
            add_to(
                "offers",
                "offers",
                services.map(|service| &model.conditions[service].name).collect(),
            );
        }
        Builtin::Can => {
            let actions = ontology.abilities(kind?).map(|(action, _)| &model.actions[action].name);
            add_to("can", "can do", actions.collect());
        }
        Builtin::Reaches => {
            let Callee::Task(task) = model.callee(names[0])? else { return None };
            let steps = model.steps_reached(task).into_iter().map(|step| model.callee_name(step));
            add_to("steps", "reaches", steps.collect());
        }
        Builtin::Calls | Builtin::Needs | Builtin::Sets | Builtin::Clears => {
            let key = match builtin {
                Builtin::Calls => "steps",
                Builtin::Needs => "needs",
                _ => "effects",
            };
            let sign = if builtin == Builtin::Clears { "not " } else { "" };
            explanation
                .suggest(&format!("add {sign}{last} to the `{key}` of {subject}"), subject.span);
        }
        Builtin::Fit => {
            let setting = model.setting(names[1])?;
            because::fit(explanation, kind?, setting, depth);
            suggest_fit(
                explanation,
                explanation.knowledge.reachability(Some(setting), true),
                kind?,
                &name::key(last),
            );
        }
        Builtin::Establishable => {
            let service = model.condition(names[0])?;
            let reachability = because::reachability(explanation, model.setting(names[1])?);
            let mut explainer = Explainer::new(&reachability);
            explainer.explain(Item::Condition(service), depth);
            for cause in explainer.finish() {
                explanation.say(cause.depth, cause.text, cause.span);
            }
            suggest_achiever(explanation, &reachability, service);
        }
        _ => return None,
    }
    Some(())
}

/// Suggests how to give a kind the wanted fit. What a kind declares itself outranks what it inherits,
/// so adding one line is enough, unless it already declares a fit for this setting.
fn suggest_fit(
    explanation: &mut Explanation<'_>,
    reachability: &Reachability,
    kind: KindId,
    wanted: &str,
) {
    let model = reachability.model();
    let Some(setting) = reachability.fits.setting else { return };
    if let Some((origin, placement)) = reachability.fits.claim(model, kind)
        && (wanted == "neutral" || (origin == kind && placement.setting == setting))
    {
        let key = FITS[placement.fit as usize];
        let place = &model.settings[placement.setting].name;
        let name = &model.kinds[origin].name;
        explanation
            .suggest(&format!("take {place} out of the `{key}_in` of {name}"), placement.span);
    }
    if wanted != "neutral" {
        let name = &model.kinds[kind].name;
        let place = &model.settings[setting].name;
        explanation.suggest(&format!("add {place} to the `{wanted}_in` of {name}"), name.span);
    }
}

/// Suggests one change that makes a condition establishable. It follows the achievers that lack just
/// one thing, as far down as they go. Where every achiever lacks more, a new offer is the smaller change.
fn suggest_achiever(
    explanation: &mut Explanation<'_>,
    reachability: &Reachability,
    mut cond: CondId,
) {
    let model = reachability.model();
    let ontology = &reachability.derived.ontology;
    let mut passed = FxHashSet::default();
    let obstacle = loop {
        passed.insert(Item::Condition(cond));
        let obstacle = because::achievers(reachability, cond)
            .filter_map(|achiever| sole_obstacle(reachability, achiever))
            .filter(|item| !passed.contains(item))
            .min();
        match obstacle {
            Some(Item::Condition(need)) => cond = need,
            other => break other,
        }
    };
    let candidates = match obstacle {
        Some(Item::Holder(offer)) => ontology.holders(offer),
        Some(Item::Actor(action)) if ontology.actors(action).is_empty() => {
            let name = &model.actions[action].name;
            explanation.suggest(&format!("add {name} to the `can` of an agent"), None);
            return;
        }
        Some(Item::Actor(action)) => ontology.actors(action),
        _ => &[],
    };
    let barred = candidates.iter().find(|&&object| reachability.fits.fit(object) == Fit::Never);
    let name = &model.conditions[cond].name;
    if let Some(&object) = barred {
        let claim = reachability.fits.claim(model, object);
        let bars_itself = claim.is_some_and(|(origin, _)| origin == object);
        suggest_fit(
            explanation,
            reachability,
            object,
            if bars_itself { "neutral" } else { "expected" },
        );
    } else if model.conditions[cond].sort == ConditionSort::Relation {
        explanation.suggest(&format!("add a fact for {name}"), name.span);
    } else {
        let key = if model.is_service(cond) { "`offers`" } else { "`init`" };
        let change = format!("add {name} to the {key} of an object that may be in this setting");
        explanation.suggest(&change, None);
    }
}

/// The one impossible thing that a body or the steps of its story require, if there is exactly one.
fn sole_obstacle(reachability: &Reachability, owner: Owner) -> Option<Item> {
    let model = reachability.model();
    let mut obstacles = Vec::new();
    for (item, _) in required(model, owner) {
        match item {
            Item::Body(step) => obstacles.extend(required(model, step).map(|(need, _)| need)),
            _ => obstacles.push(item),
        }
    }
    obstacles.retain(|&item| !reachability.is_possible(item));
    if let [only] = obstacles[..] { Some(only) } else { None }
}
