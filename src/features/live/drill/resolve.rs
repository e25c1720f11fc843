//! Resolves the names in a scenario and in its moves against the domain.

use std::collections::BTreeMap;

use crate::base::datalog::syntax::{self, Literal, Sort};
use crate::base::source::{Code, Error, Report, Sources, name};
use crate::features::live::follow::Instance;
use crate::model::derive::Semantics;
use crate::model::domain::{Callee, ConditionSort, Owner};
use crate::model::text::english;
use crate::planners::scenario::ground::{Arg, Atom, GroundNode, ResolvedScenario};
use crate::planners::scenario::{self, Branch, Flaw, Precedence, Record};

/// A scenario in its domain's terms. One that an earlier version of the domain made need not be valid
/// today, and then comes with its flaw.
pub fn scenario(
    semantics: Semantics<'_>,
    record: &Record,
) -> Result<(ResolvedScenario, Option<Flaw>), Error> {
    let model = semantics.model;
    let flaw = match scenario::resolve_valid(semantics, record) {
        Ok(resolved) => return Ok((resolved, None)),
        Err(flaw) => flaw,
    };
    let name = &model.name;
    let message = match Precedence::of(record) {
        Ok(_) if scenario::is_outdated(model, record) => {
            match scenario::resolve_outdated(semantics, record) {
                Ok(resolved) => return Ok((resolved, Some(flaw))),
                Err(why) => format!("{name} has changed since this was generated: {why}"),
            }
        }
        _ if record.domain.is_empty() || record.domain == model.name => {
            format!("this is no valid scenario of {name}: {flaw}")
        }
        _ => format!("this is no valid scenario of {name}: it was made for {}", record.domain),
    };
    Err(Error::new(Code::WRONG_VALUE, None, message))
}

/// A scenario that has options, with its branches among its own nodes, and the same in its domain's terms.
pub fn with_options(
    semantics: Semantics<'_>,
    record: &Record,
    is_valid: bool,
) -> Result<Option<(Record, ResolvedScenario)>, Error> {
    if !record.branches.iter().any(Branch::is_option) {
        return Ok(None);
    }
    let whole = record.whole();
    let resolved = match is_valid {
        true => Ok(scenario::resolve(semantics, &whole)),
        false if Precedence::of(&whole).is_ok() => scenario::resolve_outdated(semantics, &whole),
        false => Err("the order of its branches is none".to_owned()),
    };
    let invalid = |why| format!("this is no valid scenario of {}: {why}", semantics.model.name);
    let resolved = resolved.map_err(|why| Error::new(Code::WRONG_VALUE, None, invalid(why)))?;
    Ok(Some((whole, resolved)))
}

/// One of the trainee's actions, with the roles that are given.
pub fn action(
    instance: &Instance,
    text: &str,
    with: &BTreeMap<String, String>,
) -> Result<GroundNode, String> {
    let model = &instance.model;
    let action = match model.declared_step(text) {
        Some(Callee::Action(action)) if model.actions[action].by.is_trainee() => action,
        Some(Callee::Action(_)) => {
            return Err(format!(
                "\"{text}\" is an agent's action, which happens of itself; \"set\" changes the world"
            ));
        }
        Some(Callee::Task(_)) => {
            return Err(format!("\"{text}\" is a task, and \"do\" takes one of its actions"));
        }
        None if model
            .team
            .options
            .keys()
            .any(|&it| name::same(&model.methods[it].name.text, text)) =>
        {
            return Err(format!("\"{text}\" is an option, which \"choose\" takes"));
        }
        None => {
            let known = model.actions.iter().filter(|&(id, _)| model.is_written(Owner::Action(id)));
            let known =
                known.filter(|(_, it)| it.by.is_trainee()).map(|(_, it)| it.name.text.as_str());
            return Err(format!("no action \"{text}\"{}", name::suggest(text, known)));
        }
    };
    let mut reading = instance.reading(Owner::Action(action), []);
    let roles = &model.actions[action].body.roles;
    for (role, id) in with {
        let position = roles.iter().position(|known| {
            known.as_deref().is_some_and(|known| name::key(known) == name::key(role))
        });
        let Some(position) = position else {
            let known: Vec<_> = roles.iter().flatten().collect();
            if known.is_empty() {
                return Err(format!("{text} has no roles"));
            }
            return Err(format!(
                "{text} has no role \"{role}\"; it has {}",
                english::listing(&known[..])
            ));
        };
        reading.roles[position] = instance.entity(id)?;
    }
    Ok(reading)
}

/// Services and states to start and end. In a negation, `_` means any.
pub fn effects(instance: &Instance, texts: &[String]) -> Result<Vec<Atom>, String> {
    let mut effects = Vec::new();
    for text in texts {
        let span = Sources::default().add(String::new(), text.clone());
        let wrong = || format!("expected an atom such as \"not lit(stove_1)\", but found {text:?}");
        for literal in syntax::query(text, span, &mut Report::default()).ok_or_else(wrong)? {
            let Literal::Atom { positive, atom } = literal else { return Err(wrong()) };
            effects.push(effect(instance, positive, &atom)?);
        }
    }
    Ok(effects)
}

fn effect(instance: &Instance, positive: bool, atom: &syntax::Atom) -> Result<Atom, String> {
    let model = &instance.model;
    let text = &atom.name.text;
    let cond = model.condition(text).ok_or_else(|| {
        let known =
            model.conditions.rows().iter().filter(|cond| cond.sort != ConditionSort::Relation);
        format!(
            "no service or state \"{text}\"{}",
            name::suggest(text, known.map(|cond| cond.name.text.as_str()))
        )
    })?;
    let declared = &model.conditions[cond];
    if declared.sort == ConditionSort::Relation {
        return Err(format!("\"{text}\" is a relation, which never changes"));
    }
    let arg = |token: &syntax::Token| {
        if token.sort == Sort::Any && !positive {
            Ok(Arg::Any)
        } else {
            instance.entity(&token.text)
        }
    };
    let mut args = atom.args.iter().map(arg).collect::<Result<Vec<_>, _>>()?;
    if args.is_empty() && !positive && model.is_service(cond) {
        args.push(Arg::Any);
    }
    match args[..] {
        _ if args.len() != declared.arity => Err(format!(
            "the number of arguments of {text} is {}, not {}",
            declared.arity,
            args.len()
        )),
        [Arg::Named(_)] if model.is_service(cond) => {
            Err(format!("{text} is a service, which an object offers and a value does not"))
        }
        _ => Ok(Atom { cond, positive, args }),
    }
}
