//! A scenario's objects, and what can be done with them in a given state.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::derive::Derived;
use crate::domain::{
    Body, CondId, Constraint, KindId, KindSort, Literal, Model, Owner, Table, Term, Test,
    spell_atom,
};
use crate::scenario::reading::{Arg, Atom, Reading};
use crate::scenario::{Lore, Record, Text};
use crate::source::name;

/// The services and states that hold, sorted.
pub type Facts = Arc<[Atom]>;
/// By role; `Any` where one is open.
pub type Roles = SmallVec<[Arg; 4]>;

/// Of more ways than this to fill roles, the rest are not considered.
const FILLINGS: usize = 10_000;

pub struct World {
    pub model: Arc<Model>,
    pub derived: Arc<Derived>,
    /// The kind of each object.
    pub kinds: Vec<KindId>,
    /// The objects, and then the values.
    pub entities: Vec<Arg>,
    ids: Vec<Text>,
    /// Each condition with those above it.
    above: Table<CondId, Vec<CondId>>,
}

/// Why roles cannot be filled.
pub enum Unmet<'m> {
    Need(&'m Literal),
    Constraint(&'m Constraint),
    Actor,
}

impl World {
    pub fn new(
        model: Arc<Model>,
        derived: Arc<Derived>,
        record: &Record,
        kinds: Vec<KindId>,
    ) -> World {
        let values = model.kinds.iter().filter(|(_, kind)| kind.sort == KindSort::Value);
        World {
            entities: (0..kinds.len())
                .map(Arg::Object)
                .chain(values.map(|(value, _)| Arg::Named(value)))
                .collect(),
            above: model
                .conditions
                .ids()
                .map(|cond| Lore { model: &model }.conditions_above(cond).collect())
                .collect(),
            ids: record.objects.iter().map(|object| object.id.clone()).collect(),
            model,
            derived,
            kinds,
        }
    }

    pub fn lore(&self) -> Lore<'_> {
        Lore { model: &self.model }
    }

    pub fn facts(mut atoms: Vec<Atom>) -> Facts {
        atoms.sort_unstable();
        atoms.dedup();
        atoms.into()
    }

    /// An object's id, or a value's name.
    pub fn name(&self, arg: Arg) -> &str {
        match arg {
            Arg::Object(object) => &self.ids[object],
            Arg::Named(value) => &self.model.kinds[value].name.text,
            Arg::Any => "_",
        }
    }

    /// The only object of a kind may also go by the kind's name.
    pub fn entity(&self, text: &str) -> Result<Arg, String> {
        let (key, kind, all) =
            (name::key(text), self.model.kind(text), self.entities.iter().copied());
        let alike = Vec::from_iter(all.clone().filter(|arg| arg.kind(&self.kinds) == kind));
        let found = all
            .clone()
            .find(|&arg| name::key(self.name(arg)) == key)
            .or(alike.first().copied().filter(|_| alike.len() == 1));
        found.ok_or_else(|| {
            format!(
                "no object or value \"{text}\"{}",
                name::suggest(text, all.map(|arg| self.name(arg)))
            )
        })
    }

    pub fn is_agent(&self, arg: Arg) -> bool {
        matches!(arg, Arg::Object(object) if self.lore().is_agent(self.kinds[object]))
    }

    /// The facts of a condition, and of those below it.
    pub fn cases<'f>(&'f self, facts: &'f [Atom], cond: CondId) -> impl Iterator<Item = &'f Atom> {
        facts.iter().filter(move |fact| self.above[fact.cond].contains(&cond))
    }

    pub fn holds(&self, facts: &[Atom], atom: &Atom) -> bool {
        let is_case = |fact: &Atom| {
            fact.args
                .iter()
                .zip(&atom.args)
                .all(|(given, wanted)| *wanted == Arg::Any || given == wanted)
        };
        self.cases(facts, atom.cond).any(is_case) == atom.positive
    }

    pub fn after(&self, facts: &Facts, effects: &[Atom]) -> Facts {
        if effects.is_empty() {
            return Arc::clone(facts);
        }
        let kept = facts
            .iter()
            .filter(|fact| !effects.iter().any(|effect| self.lore().undoes(effect, fact)));
        World::facts(kept.chain(effects.iter().filter(|effect| effect.positive)).cloned().collect())
    }

    /// An action or method whose first roles are given, and the rest open.
    pub fn reading(&self, owner: Owner, args: impl IntoIterator<Item = Arg>) -> Reading {
        Reading {
            owner,
            roles: args
                .into_iter()
                .chain(std::iter::repeat(Arg::Any))
                .take(self.model.body(owner).roles.len())
                .collect(),
        }
    }

    /// Every way to fill open roles so that the needs hold. Of a method, those that no need speaks of stay
    /// open, for its steps to fill.
    pub fn fillings(&self, given: &Reading, facts: &[Atom]) -> Result<Vec<Reading>, Unmet<'_>> {
        let (body, mut rows) = (self.model.body(given.owner), vec![given.clone()]);
        for need in body.needs.iter().filter(|need| need.positive) {
            let matches = rows.iter().flat_map(|row| {
                self.cases(facts, need.cond).filter_map(move |fact| matched(body, row, need, fact))
            });
            rows = matches.take(FILLINGS).collect();
            rows.sort_by(|a, b| a.roles.cmp(&b.roles));
            rows.dedup();
            rows.first().ok_or(Unmet::Need(need))?;
        }
        let tested = || {
            body.needs
                .iter()
                .flat_map(|need| &need.args)
                .chain(body.constraints.iter().flat_map(|constraint| &constraint.args))
        };
        let is_wanted = |role: usize| {
            matches!(given.owner, Owner::Action(_))
                || tested().any(|&term| term == Term::Role(role))
        };
        self.sift(&mut rows, facts)?;
        for role in
            (0..body.roles.len()).filter(|&role| body.roles[role].is_some() && is_wanted(role))
        {
            if rows[0].roles[role] == Arg::Any {
                let filled = |row: &Reading, entity| {
                    let mut row = row.clone();
                    row.roles[role] = entity;
                    row
                };
                let candidates = || {
                    self.entities
                        .iter()
                        .copied()
                        .filter(|&entity| self.may_fill(given.owner, role, entity))
                };
                rows = rows
                    .iter()
                    .flat_map(|row| candidates().map(move |entity| filled(row, entity)))
                    .take(FILLINGS)
                    .collect();
                rows.first().ok_or(Unmet::Actor)?;
                self.sift(&mut rows, facts)?;
            }
        }
        rows.retain(|row| self.lore().may_act(row, &self.kinds));
        if rows.is_empty() { Err(Unmet::Actor) } else { Ok(rows) }
    }

    /// A value can only be passed in, or be asked for with `is`.
    fn may_fill(&self, owner: Owner, role: usize, entity: Arg) -> bool {
        let is_passed =
            !matches!(owner, Owner::Action(action) if role >= self.model.actions[action].params);
        let sorts = |constraint: &Constraint| {
            matches!(constraint.test, Test::Is(_))
                && constraint.positive
                && constraint.args == [Term::Role(role)]
        };
        matches!(entity, Arg::Object(_))
            || is_passed
            || self.model.body(owner).constraints.iter().any(sorts)
    }

    /// Applies the negations and constraints whose roles are all filled. Those are the same in each row.
    fn sift(&self, rows: &mut Vec<Reading>, facts: &[Atom]) -> Result<(), Unmet<'_>> {
        let (body, first) = (self.model.body(rows[0].owner), rows[0].clone());
        let is_ready = |args: &[Term]| {
            args.iter().all(|&term| term == Term::Any || first.arg(term) != Arg::Any)
        };
        for need in body.needs.iter().filter(|need| !need.positive && is_ready(&need.args)) {
            rows.retain(|row| self.holds(facts, &row.ground(need)));
            rows.first().ok_or(Unmet::Need(need))?;
        }
        for constraint in body.constraints.iter().filter(|constraint| is_ready(&constraint.args)) {
            rows.retain(|row| self.lore().constraint_holds(constraint, row, &self.kinds));
            rows.first().ok_or(Unmet::Constraint(constraint))?;
        }
        Ok(())
    }

    /// Such as `water(ice_1)`, with the roles that are still open by name.
    pub fn spell(&self, given: &Reading, unmet: &Unmet<'_>) -> String {
        let args = |terms: &[Term]| {
            let stated = terms.iter().zip(self.model.spell_terms(given.owner, terms));
            Vec::from_iter(stated.map(|(&term, role)| {
                if given.arg(term) == Arg::Any { role } else { self.name(given.arg(term)) }
            }))
        };
        let atom = |positive, cond: CondId, terms: &[Term]| {
            spell_atom(positive, &self.model.conditions[cond].name.text, &args(terms))
        };
        match unmet {
            Unmet::Need(need) => atom(need.positive, need.cond, &need.args),
            Unmet::Constraint(Constraint { test, positive, args: terms, .. }) => match *test {
                Test::Differ => args(terms).join(" != "),
                Test::Relation(relation) => atom(*positive, relation, terms),
                Test::Is(kind) => spell_atom(
                    *positive,
                    "is",
                    &[args(terms)[0], &self.model.kinds[kind].name.text],
                ),
            },
            Unmet::Actor => "someone or something that the scene does not have".to_owned(),
        }
    }
}

/// A row with the roles of a need filled from a fact, if that fits. A role with no name stays open.
fn matched(body: &Body, row: &Reading, need: &Literal, fact: &Atom) -> Option<Reading> {
    let mut row = row.clone();
    for (&term, &arg) in need.args.iter().zip(&fact.args) {
        match (term, row.arg(term)) {
            (Term::Role(role), Arg::Any) if body.roles[role].is_some() => row.roles[role] = arg,
            (_, known) if known != Arg::Any && known != arg => return None,
            _ => {}
        }
    }
    Some(row)
}
