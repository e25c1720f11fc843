//! What can be in one scenario with what. It reads only the declarations, so it over-approximates:
//! what it leaves out is proved to be absent.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::derive::Derived;
use crate::model::domain::{Callee, CondId, Literal, MethodId, Model, Owner, TaskId};

/// Which bodies each body may bring into a plan.
pub struct Company<'k> {
    model: &'k Model,
    derived: &'k Derived,
    /// For each condition that is needed (`true`) or needed not to hold, what may be brought in for it.
    suppliers: FxHashMap<(CondId, bool), Vec<Owner>>,
}

impl<'k> Company<'k> {
    pub fn of(model: &'k Model, derived: &'k Derived) -> Company<'k> {
        let mut suppliers = FxHashMap::default();
        for need in model.owners().flat_map(|owner| &model.body(owner).needs) {
            suppliers.entry((need.cond, need.positive)).or_insert_with(|| {
                if need.positive {
                    starters(model, derived, need.cond)
                } else {
                    enders(model, derived, need.cond)
                }
            });
        }
        Company { model, derived, suppliers }
    }

    /// The offers and free actions that may be brought in for a need of the domain.
    pub fn suppliers(&self, need: &Literal) -> &[Owner] {
        &self.suppliers[&(need.cond, need.positive)]
    }

    /// For each condition that is needed (`true`) or needed not to hold, the services that may come
    /// into a plan for it.
    pub fn services_by_need(&self) -> FxHashMap<(CondId, bool), Vec<CondId>> {
        let by_need = self.suppliers.iter();
        by_need.map(|(&need, suppliers)| (need, self.services(suppliers.clone(), true))).collect()
    }

    /// The contingencies that a body may bring: its own, and those of the offers that its effects may wake.
    pub fn contingencies(&self, owner: Owner) -> Vec<TaskId> {
        let model = self.model;
        let mut tasks = Vec::from_iter(model.contingencies_of(owner));
        if let Owner::Action(action) = owner
            && !model.numbers.behaviours.is_empty()
        {
            let started = model.actions[action]
                .effects
                .iter()
                .filter(|it| it.positive && model.is_service(it.cond));
            for &offer in started.flat_map(|effect| self.derived.ontology.offers_for(effect.cond)) {
                tasks.extend(model.contingencies_of(Owner::Offer(offer)));
            }
        }
        tasks
    }

    /// The services that may come into a scene for a branch, or as kit.
    pub fn contingent_services(&self) -> Vec<CondId> {
        let tasks = self.model.owners().flat_map(|owner| self.model.contingencies_of(owner));
        self.services(tasks.flat_map(|task| self.bodies_of(Callee::Task(task))).collect(), true)
    }

    /// The services that may come for the needs of a method and of its own actions.
    pub fn services_of(&self, method: MethodId) -> Vec<CondId> {
        let needs = self.model.methods[method].body.needs.iter();
        let mut seeds = Vec::from_iter(needs.flat_map(|need| self.suppliers(need)).copied());
        for call in self.model.written_calls(Owner::Method(method)) {
            if let Callee::Action(action) = call.callee {
                seeds.push(Owner::Action(action));
            }
        }
        self.services(seeds, false)
    }

    /// The services of the offers that these bodies are or may bring, sorted.
    fn services(&self, seeds: Vec<Owner>, with_branches: bool) -> Vec<CondId> {
        let mut services = Vec::new();
        for body in self.brought(seeds, with_branches) {
            if let Owner::Offer(offer) = body {
                services.push(self.model.offers[offer].service);
            }
        }
        services.sort_unstable();
        services.dedup();
        services
    }

    /// The bodies that may be in a scenario of a template that has all these targets.
    pub fn of_targets(
        &self,
        template: MethodId,
        targets: impl Iterator<Item = Callee>,
    ) -> FxHashSet<Owner> {
        let mut bodies = self.brought(vec![Owner::Method(template)], false);
        for target in targets {
            let beside = self.beside(template, &bodies, target, self.bodies_of(target));
            bodies.retain(|body| beside.contains(body));
        }
        bodies
    }

    /// Of the bodies that a template may have, those that may be in one scenario with a method.
    pub fn of_method(
        &self,
        template: MethodId,
        bodies: &FxHashSet<Owner>,
        method: MethodId,
    ) -> FxHashSet<Owner> {
        let own = Owner::Method(method);
        if !bodies.contains(&own) {
            return FxHashSet::default();
        }
        let Some(task) = self.model.methods[method].task else { return bodies.clone() };
        &self.beside(template, bodies, Callee::Task(task), vec![own]) & bodies
    }

    /// All that may be in a scenario in which a step has one of the bodies `own`. Each method above
    /// that step brings its needs and its other steps, but no rival of the method below it. An option
    /// brings the other options too.
    fn beside(
        &self,
        template: MethodId,
        bodies: &FxHashSet<Owner>,
        step: Callee,
        own: Vec<Owner>,
    ) -> FxHashSet<Owner> {
        let leads = |callee: Callee| {
            callee == step
                || matches!(callee, Callee::Task(task) if self.derived.ontology.reaches(task, step))
        };
        if !self.model.methods[template].calls.iter().any(|call| leads(call.callee)) {
            return FxHashSet::default();
        }
        let mut above = Vec::new();
        let mut seeds = own;
        for (id, method) in self.model.methods.iter() {
            let ways = method.calls.iter().filter(|call| leads(call.callee)).count();
            if ways == 0 || !bodies.contains(&Owner::Method(id)) {
                continue;
            }
            above.push(Owner::Method(id));
            let options = method.task.map_or(&[][..], |it| self.model.options_of(Callee::Task(it)));
            seeds.extend(options.iter().filter(|&&it| it != id).copied().map(Owner::Method));
            seeds.extend(method.body.needs.iter().flat_map(|need| self.suppliers(need)));
            for call in method.calls.iter().filter(|call| ways > 1 || !leads(call.callee)) {
                seeds.extend(self.bodies_of(call.callee));
            }
        }
        let mut beside = self.brought(seeds, false);
        beside.extend(above);
        beside
    }

    /// These bodies, and all that they may bring.
    fn brought(&self, mut open: Vec<Owner>, with_branches: bool) -> FxHashSet<Owner> {
        let mut brought = FxHashSet::default();
        while let Some(owner) = open.pop() {
            if !brought.insert(owner) {
                continue;
            }
            open.extend(self.model.body(owner).needs.iter().flat_map(|need| self.suppliers(need)));
            for call in self.model.calls(owner) {
                open.extend(self.bodies_of(call.callee));
            }
            if with_branches {
                open.extend(
                    self.contingencies(owner)
                        .into_iter()
                        .flat_map(|it| self.bodies_of(Callee::Task(it))),
                );
            }
        }
        brought
    }

    fn bodies_of(&self, callee: Callee) -> Vec<Owner> {
        match callee {
            Callee::Action(action) => vec![Owner::Action(action)],
            Callee::Task(task) => {
                self.model.tasks[task].methods.iter().copied().map(Owner::Method).collect()
            }
        }
    }
}

/// The offers of a service, or the free actions that start a state.
fn starters(model: &Model, derived: &Derived, cond: CondId) -> Vec<Owner> {
    if model.is_service(cond) {
        return derived.ontology.offers_for(cond).iter().copied().map(Owner::Offer).collect();
    }
    free_actions(model, derived, cond, true)
}

/// The offers that may end a service that a step has started, or the free actions that end a state.
fn enders(model: &Model, derived: &Derived, cond: CondId) -> Vec<Owner> {
    if !model.is_service(cond) {
        return free_actions(model, derived, cond, false);
    }
    let ontology = &derived.ontology;
    let agents_actions = model.actions.rows().iter().filter(|action| action.by.is_agent());
    let effects = agents_actions.flat_map(|action| &action.effects);
    let hazards = Vec::from_iter(effects.filter(|it| it.positive && ontology.meets(it.cond, cond)));
    let ends_one = |&ender: &Owner| {
        let Owner::Offer(offer) = ender else { return false };
        hazards.iter().any(|fact| ontology.ends(model.offers[offer].service, true, fact.cond))
    };
    derived.enders().filter(ends_one).collect()
}

fn free_actions(model: &Model, derived: &Derived, state: CondId, positive: bool) -> Vec<Owner> {
    let mut actions = Vec::new();
    for &(id, position) in derived.ontology.effects_on(state) {
        let action = &model.actions[id];
        if action.free && action.effects[position].positive == positive {
            actions.push(Owner::Action(id));
        }
    }
    actions
}
