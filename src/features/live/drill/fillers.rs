//! What in a scene could ever fill each role of an action or method.
//!
//! It goes by what each kind may offer, and not by what holds now, so it tells nothing of the answer.
//! Needs narrow a role from below, through the steps that it is passed to. Callers then fill it from above.

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::features::live::follow::Instance;
use crate::model::domain::script::Subject;
use crate::model::domain::{Call, Callee, CondId, Model, Owner, Term, Test};
use crate::planners::scenario::ground::Arg;

/// A set of positions in [`Instance::entities`].
pub type Entities = FixedBitSet;

/// Some entities for each role of each action, method and offer.
#[derive(Clone, PartialEq)]
pub struct Fillers(FxHashMap<Owner, Vec<Entities>>);

impl Fillers {
    pub fn of(instance: &Instance) -> Fillers {
        let mut admitted = Fillers::by_role(instance, |owner, role| {
            select(instance, |entity| meets_constraints(instance, owner, role, entity))
        });
        // What an effect can be about depends on what fills its role, so the two narrow each other.
        let mut passed = admitted.clone();
        loop {
            let before = admitted.clone();
            admitted.narrow_by_needs(instance, &passed);
            admitted.narrow_by_steps(instance);
            let next = admitted.passed_down(instance);
            if admitted == before && next == passed {
                return passed;
            }
            passed = next;
        }
    }

    pub fn get(&self, owner: Owner, role: usize) -> &Entities {
        &self.0[&owner][role]
    }

    fn get_mut(&mut self, owner: Owner, role: usize) -> &mut Entities {
        &mut self.0.get_mut(&owner).expect("every owner has a row")[role]
    }

    fn by_role(instance: &Instance, fill: impl Fn(Owner, usize) -> Entities) -> Fillers {
        let model = &instance.model;
        let row = |owner| (0..model.body(owner).roles.len()).map(|it| fill(owner, it)).collect();
        Fillers(model.owners().map(|owner| (owner, row(owner))).collect())
    }

    /// What a term of this owner may stand for, or `None` if it is `_`.
    fn of_term(&self, instance: &Instance, owner: Owner, term: Term) -> Option<Entities> {
        match term {
            Term::Role(role) => Some(self.get(owner, role).clone()),
            Term::Constant(value) => Some(select(instance, |entity| entity == Arg::Named(value))),
            Term::Any => None,
        }
    }

    /// Keeps in each role what its positive needs could ever hold of.
    fn narrow_by_needs(&mut self, instance: &Instance, passed: &Fillers) {
        let model = &instance.model;
        let mut known = FxHashMap::default();
        for owner in model.owners() {
            for need in model.body(owner).needs.iter().filter(|need| need.positive) {
                for (position, &term) in need.args.iter().enumerate() {
                    let Term::Role(role) = term else { continue };
                    let holders = known.entry((need.cond, position)).or_insert_with(|| {
                        let mut holders = select(instance, |_| false);
                        for cond in alike(instance, need.cond) {
                            holders.union_with(&passed.holders(instance, cond, position));
                        }
                        holders
                    });
                    self.get_mut(owner, role).intersect_with(holders);
                }
            }
        }
    }

    /// What may stand at one position of a service or state: by an offer, from the start, or by an effect.
    fn holders(&self, instance: &Instance, cond: CondId, position: usize) -> Entities {
        let semantics = instance.semantics();
        let model = semantics.model;
        let offers_it = |entity| {
            let Arg::Object(object) = entity else { return false };
            let mut offers = semantics.offers(instance.kinds[object]);
            offers.any(|offer| semantics.meets(model.offers[offer].service, cond))
        };
        let initial = semantics.initial_states(&instance.kinds).filter(|it| it.cond == cond);
        let initial = Vec::from_iter(initial.map(|state| state.args[position]));
        let mut holders = select(instance, |it| offers_it(it) || initial.contains(&it));
        for (id, action) in model.actions.iter() {
            for effect in &action.effects {
                if effect.positive
                    && semantics.meets(effect.cond, cond)
                    && let Some(&term) = effect.args.get(position)
                    && let Some(started) = self.of_term(instance, Owner::Action(id), term)
                {
                    holders.union_with(&started);
                }
            }
        }
        holders
    }

    /// Keeps in each role what the steps that it is passed to admit.
    fn narrow_by_steps(&mut self, instance: &Instance) {
        let model = &instance.model;
        for owner in model.owners() {
            for call in model.calls(owner) {
                for (param, &term) in call.args.iter().enumerate() {
                    let Term::Role(role) = term else { continue };
                    let mut admitted = select(instance, |_| false);
                    for below in owners_of(model, call.callee) {
                        admitted.union_with(self.get(below, param));
                    }
                    self.get_mut(owner, role).intersect_with(&admitted);
                }
            }
        }
    }

    /// Of what each parameter admits, the part that some caller passes to it.
    fn passed_down(&self, instance: &Instance) -> Fillers {
        let model = &instance.model;
        let mut calls = Vec::new();
        for owner in model.owners() {
            for call in all_calls(model, owner) {
                calls.extend(owners_of(model, call.callee).map(|below| (owner, call, below)));
            }
        }
        let from_others = calls.iter().filter(|(owner, _, below)| owner != below);
        let called = FxHashSet::from_iter(from_others.map(|&(_, _, below)| below));
        let mut passed = Fillers::by_role(instance, |owner, role| {
            if role < model.params(owner) && called.contains(&owner) {
                select(instance, |_| false)
            } else {
                self.picked(instance, owner, role)
            }
        });
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &(owner, call, below) in &calls {
                for param in 0..model.params(below) {
                    let term = call.args.get(param).copied().unwrap_or(Term::Any);
                    let given = passed.of_term(instance, owner, term);
                    let mut given = given.unwrap_or_else(|| self.picked(instance, below, param));
                    given.intersect_with(self.get(below, param));
                    has_grown |= !given.is_subset(passed.get(below, param));
                    passed.get_mut(below, param).union_with(&given);
                }
            }
        }
        passed
    }

    /// What may fill a role that no caller fills. If its needs leave open whether it takes objects or
    /// values, it takes the values that can reach it, or objects if none can.
    fn picked(&self, instance: &Instance, owner: Owner, role: usize) -> Entities {
        let semantics = instance.semantics();
        let mut admitted = self.get(owner, role).clone();
        let objects = instance.kinds.len();
        if admitted.contains_any_in_range(..objects) && admitted.contains_any_in_range(objects..) {
            let sets = instance.derived.roles.may_hold(owner, role);
            admitted.intersect_with(&select(instance, |entity| match entity {
                Arg::Named(value) => sets.iter().any(|&set| semantics.is(value, set)),
                _ => sets.iter().all(|&set| semantics.model.is_object(set)),
            }));
        }
        admitted
    }
}

/// The entities that pass a test.
pub fn select(instance: &Instance, passes: impl Fn(Arg) -> bool) -> Entities {
    let mut set = Entities::with_capacity(instance.entities.len());
    set.extend((0..instance.entities.len()).filter(|&it| passes(instance.entities[it])));
    set
}

/// An action itself, or the methods of a task.
pub fn owners_of(model: &Model, callee: Callee) -> impl Iterator<Item = Owner> {
    let (action, methods) = match callee {
        Callee::Action(action) => (Some(Owner::Action(action)), &[][..]),
        Callee::Task(task) => (None, &model.tasks[task].methods[..]),
    };
    action.into_iter().chain(methods.iter().copied().map(Owner::Method))
}

/// Its steps, and what it says to avoid, allows at any time, or has happen if something goes wrong.
pub fn all_calls(model: &Model, owner: Owner) -> Vec<&Call> {
    let behaviour = model.numbers.of(owner);
    let mut calls = Vec::from_iter(model.calls(owner));
    calls.extend(behaviour.anytime.iter().chain(&behaviour.contingencies));
    if let Owner::Method(method) = owner {
        let avoided = model.script.notes(owner.into()).into_iter().flat_map(|notes| &notes.avoid);
        calls.extend(avoided.map(|avoid| &avoid.call));
        for position in 0..model.calls(owner).len() {
            let notes = model.script.notes(Subject::Call(method, position));
            calls.extend(notes.and_then(|notes| notes.if_missed.as_ref()));
        }
    }
    calls
}

/// A condition, and the services that look-alikes ask of the same parameter. Whoever may have one of them
/// seems able to have them all.
fn alike(instance: &Instance, cond: CondId) -> Vec<CondId> {
    let model = &instance.model;
    let mut found = vec![cond];
    for &task in &model.numbers.look_alikes {
        for param in 0..model.tasks[task].params {
            let needs = owners_of(model, Callee::Task(task)).flat_map(|it| &model.body(it).needs);
            let asked = needs.filter(|it| it.positive && it.args == [Term::Role(param)]);
            let asked = Vec::from_iter(asked.map(|need| need.cond));
            if asked.iter().any(|&above| instance.semantics().meets(cond, above)) {
                found.extend(asked);
            }
        }
    }
    found
}

/// Whether an entity passes the tests of a role that no step can change.
fn meets_constraints(instance: &Instance, owner: Owner, role: usize, entity: Arg) -> bool {
    let semantics = instance.semantics();
    let model = semantics.model;
    let kind = entity.kind(&instance.kinds);
    let is_own = match owner {
        Owner::Offer(offer) if role == 0 => {
            kind.is_some_and(|kind| semantics.offers(kind).any(|own| own == offer))
        }
        Owner::Action(action) if model.actions[action].by.agent() == Some(role) => {
            // What an agent can do might tell which of the look-alikes it can have.
            let is_veiled = !model.numbers.look_alikes.is_empty() && instance.is_agent(entity);
            is_veiled || kind.is_some_and(|kind| semantics.can(kind, action))
        }
        _ => true,
    };
    let is_other = |term: &Term| *term != Term::Role(role) && !matches!(term, Term::Constant(_));
    let holds = |constraint| {
        let reading = instance.reading(owner, []).with(role, entity);
        semantics.constraint_holds(constraint, &reading, &instance.kinds)
    };
    // With another role open, only a relation that must hold says anything of this one.
    let mut telling = model.body(owner).constraints.iter().filter(|it| {
        let is_relation = it.positive && matches!(it.test, Test::Relation(_));
        it.args.contains(&Term::Role(role)) && (is_relation || !it.args.iter().any(is_other))
    });
    is_own && telling.all(holds)
}
