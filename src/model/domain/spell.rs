//! Writes parts of the model back in the author's own names, for messages.

use super::numbers::Comparison;
use super::{Callee, Constraint, Literal, Model, Name, Owner, TaskSort, Term, Test};
use crate::base::source::Span;

impl Model {
    /// Such as `cool_burn`, `method cut_power of secure` or `template standard`.
    pub fn spell_owner(&self, owner: Owner) -> String {
        match owner {
            Owner::Action(action) => self.actions[action].name.to_string(),
            Owner::Method(method) => {
                let method = &self.methods[method];
                match method.task {
                    Some(task) if !self.is_declared(task) => self.spell_step(Callee::Task(task)),
                    Some(task) => format!("method {} of {}", method.name, self.tasks[task].name),
                    None => format!("template {}", method.name),
                }
            }
            Owner::Offer(offer) => {
                let offer = &self.offers[offer];
                let kind = &self.kinds[offer.kind];
                let service = &self.conditions[offer.service];
                format!("{}'s offer of {}", kind.name, service.name)
            }
        }
    }

    /// The name of a task or action. An implied task is described, as in `a loop of template case`.
    pub fn spell_step(&self, step: Callee) -> String {
        let task = match step {
            Callee::Task(task) if !self.is_declared(task) => task,
            _ => return self.callee_name(step).to_string(),
        };
        let caller = self.caller_of(task);
        let is_of_trigger = caller.is_some_and(|caller| {
            let behaviour = self.numbers.of(caller);
            let mut triggers = behaviour.triggers.iter();
            triggers.any(|trigger| behaviour.contingencies[trigger.contingency].callee == step)
        });
        let what = match self.tasks[task].sort {
            TaskSort::Kit => return "the look-alikes' kit".to_owned(),
            TaskSort::Loop => "a loop",
            TaskSort::Decision => "a decision",
            _ if is_of_trigger => "a trigger",
            _ => "an `if_missed`",
        };
        match caller {
            Some(caller) => format!("{what} of {}", self.spell_owner(self.written_in(caller))),
            None => what.to_owned(),
        }
    }

    /// The name of an action or method, or of the kind that makes an offer.
    pub fn owner_name(&self, owner: Owner) -> &Name {
        match owner {
            Owner::Action(action) => &self.actions[action].name,
            Owner::Method(method) => &self.methods[method].name,
            Owner::Offer(offer) => &self.kinds[self.offers[offer].kind].name,
        }
    }

    pub fn owner_span(&self, owner: Owner) -> Span {
        match owner {
            Owner::Offer(offer) => self.offers[offer].span,
            Owner::Action(_) | Owner::Method(_) => self.owner_name(owner).span,
        }
    }

    /// Such as `not locked(Door)`. A service that any object may provide has no argument.
    pub fn spell_literal(&self, owner: Owner, literal: &Literal) -> String {
        let mut args = self.spell_terms(owner, &literal.args);
        if self.is_service(literal.cond) && args == ["_"] {
            args.clear();
        }
        spell_atom(literal.positive, &self.conditions[literal.cond].name.text, &args)
    }

    /// Such as `A != B` or `is(Who, cook)`.
    pub fn spell_constraint(&self, owner: Owner, constraint: &Constraint) -> String {
        let mut args = self.spell_terms(owner, &constraint.args);
        let name = match constraint.test {
            Test::Differ => return args.join(" != "),
            Test::Relation(relation) => &self.conditions[relation].name.text,
            Test::Is(kind) => {
                args.push(&self.kinds[kind].name.text);
                "is"
            }
        };
        spell_atom(constraint.positive, name, &args)
    }

    /// Such as `P.age >= 16`.
    pub fn spell_comparison(&self, owner: Owner, comparison: &Comparison) -> String {
        comparison.spell(&|read| {
            let role = self.body(owner).roles[read.role].as_deref().unwrap_or("_");
            let attribute = self.numbers.attributes.get(&read.key);
            format!("{role}.{}", attribute.map_or(&read.key, |attribute| &attribute.name))
        })
    }

    pub fn spell_terms(&self, owner: Owner, terms: &[Term]) -> Vec<&str> {
        let spell = |term: &Term| match *term {
            Term::Role(role) => self.body(owner).roles[role].as_deref().unwrap_or("_"),
            Term::Constant(kind) => &self.kinds[kind].name.text,
            Term::Any => "_",
        };
        terms.iter().map(spell).collect()
    }
}

/// Such as `not burnt(cook_1, hand)`.
pub fn spell_atom(positive: bool, name: &str, args: &[&str]) -> String {
    let mut atom = String::with_capacity(48);
    if !positive {
        atom.push_str("not ");
    }
    atom.push_str(name);
    for (position, arg) in args.iter().enumerate() {
        atom.push_str(if position == 0 { "(" } else { ", " });
        atom.push_str(arg);
    }
    if !args.is_empty() {
        atom.push(')');
    }
    atom
}
