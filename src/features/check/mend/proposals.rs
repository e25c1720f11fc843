//! The changes that might remove what is in a cell's way. They are guesses, to be tried.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::change::{Change, Editor};
use super::fillers::likely_fillers;
use crate::base::source::quote;
use crate::features::check::coverage::{Look, Status};
use crate::model::derive::{Item, KnowledgeBase, Ontology, Reachability, required};
use crate::model::domain::{
    ActionId, Callee, CondId, Constraint, Fit, KindId, Literal, Model, Owner, Term, Test,
    spell_atom,
};
use crate::planners::generate::{Blocker, DeadEnd, ResolvedRequest, Sample, stated_range};
use crate::planners::scenario::is_within;

/// How many changes of each [`Reach`] are proposed at once.
const PER_REACH: usize = 10;
/// How many objects are tried for one role.
const FILLERS: usize = 3;

/// How far a change goes. Those that go least far are tried first.
#[derive(Clone, Copy)]
enum Reach {
    /// It lets in what the domain has already.
    Admits,
    /// It says something new of what the domain has.
    Amends,
    /// It adds an object.
    Adds,
}

struct Proposer<'p> {
    model: &'p Model,
    ontology: &'p Ontology,
    reachability: &'p Reachability,
    request: &'p ResolvedRequest,
    editor: &'p Editor<'p>,
    /// By [`Reach`].
    changes: [Vec<Change>; 3],
    /// The impossible items that have been looked into.
    visited: FxHashSet<Item>,
}

/// The changes to try, in order, and a measure of how much is in the way.
pub fn propose(
    knowledge: &KnowledgeBase,
    editor: &Editor<'_>,
    look: &Look,
) -> (Vec<Change>, usize) {
    let admits_surprising = look.status == Status::Impossible;
    let mut proposer = Proposer {
        model: &knowledge.model,
        ontology: &knowledge.derived.ontology,
        reachability: knowledge.reachability(look.request.settings[0], admits_surprising),
        request: &look.request,
        editor,
        changes: Default::default(),
        visited: FxHashSet::default(),
    };
    let distance = match &look.sample {
        Ok(sample) if sample.is_surprising => proposer.surprising(sample),
        Ok(sample) => proposer.off_level(sample),
        Err(_) => proposer.impossible(&look.dead_ends),
    };
    // What was found last lies at the root of the rest, and a new object should supply just that.
    proposer.changes[Reach::Adds as usize].reverse();
    let changes = proposer.changes.into_iter().flat_map(|it| it.into_iter().take(PER_REACH));
    (changes.collect(), distance)
}

impl Proposer<'_> {
    fn add(&mut self, reach: Reach, change: impl Into<Option<Change>>) {
        let changes = &mut self.changes[reach as usize];
        if let Some(change) = change.into()
            && changes.iter().all(|other| other.words != change.words)
        {
            changes.push(change);
        }
    }

    /// Returns how many items the fixpoints rule out, of those that the cell rests on.
    fn impossible(&mut self, dead_ends: &[DeadEnd]) -> usize {
        let model = self.model;
        let template = self.request.templates[0];
        let below = model.steps_below([template]);
        let mut methods = Vec::new();
        for &step in &below {
            if let Callee::Task(task) = step {
                methods.extend(&model.tasks[task].methods);
            }
        }
        self.unblock(Item::Body(Owner::Method(template)));
        if let Some(&(target @ Callee::Task(task), _)) = self.request.targets.first() {
            if !below.contains(&target) {
                self.add(Reach::Admits, self.editor.add_step(template, task));
                return usize::MAX;
            }
            self.unblock(Item::Task(task));
            for &method in &methods {
                if model.methods[method].calls.iter().any(|call| self.leads(call.callee, target)) {
                    self.unblock(Item::Body(Owner::Method(method)));
                }
            }
        }
        if dead_ends.is_empty() {
            return self.visited.len();
        }
        for dead_end in dead_ends {
            self.dead_end(dead_end);
        }
        // The search never tried the methods that the fixpoints had ruled out.
        for method in methods {
            self.unblock(Item::Body(Owner::Method(method)));
        }
        0
    }

    fn leads(&self, step: Callee, target: Callee) -> bool {
        step == target || matches!(step, Callee::Task(task) if self.ontology.reaches(task, target))
    }

    /// Returns how many surprising objects the scenario has.
    fn surprising(&mut self, sample: &Sample) -> usize {
        let mut objects = FxHashSet::default();
        for (owner, fillers) in &sample.nodes {
            for (role, &object) in fillers.iter().enumerate() {
                if self.reachability.fits.fit(object) != Fit::Surprising {
                    continue;
                }
                objects.insert(object);
                self.admit(object);
                if let (&Owner::Offer(offer), 0) = (owner, role) {
                    self.add(
                        Reach::Adds,
                        self.editor.add_offerer(self.model.offers[offer].service),
                    );
                }
            }
        }
        objects.len()
    }

    /// Returns how far the parts of the scenario are from the level together, in hundredths.
    fn off_level(&mut self, sample: &Sample) -> usize {
        let model = self.model;
        let ResolvedRequest { level, tolerance, .. } = *self.request;
        let gap = |owner| stated_range(model, owner).map_or(0.0, |range| range.distance(level));
        let mut owners = Vec::from_iter(sample.nodes.iter().map(|&(owner, _)| owner));
        owners.retain(|&owner| gap(owner) > 0.0);
        owners.sort_by(|&a, &b| gap(b).total_cmp(&gap(a)));
        for &owner in &owners {
            for rival in self.rivals(owner) {
                if is_within(gap(rival), tolerance) {
                    self.unblock(Item::Body(rival));
                    self.prefer(rival);
                }
            }
            self.add(Reach::Amends, self.editor.widen(owner, level));
            if let Owner::Offer(offer) = owner {
                self.add(
                    Reach::Adds,
                    self.editor.add_offerer_at_level(model.offers[offer].service),
                );
            }
        }
        (100.0 * owners.into_iter().map(gap).sum::<f64>()).round() as usize
    }

    /// The methods or offers that could stand in the place of one.
    fn rivals(&self, owner: Owner) -> Vec<Owner> {
        let model = self.model;
        match owner {
            Owner::Method(method) => {
                let task = model.methods[method].task;
                let methods = task.iter().flat_map(|&task| &model.tasks[task].methods);
                methods.copied().map(Owner::Method).collect()
            }
            Owner::Offer(offer) => {
                let above = self.ontology.services_above(model.offers[offer].service).iter();
                let offers = above.flat_map(|&service| self.ontology.offers_for(service));
                offers.copied().map(Owner::Offer).collect()
            }
            Owner::Action(_) => Vec::new(),
        }
    }

    /// An offer loses to those of objects that are expected in the setting.
    fn prefer(&mut self, rival: Owner) {
        let Owner::Offer(offer) = rival else { return };
        for &object in self.ontology.holders(offer).iter().take(FILLERS) {
            if self.reachability.fits.fit(object) == Fit::Neutral {
                self.expect(object);
            }
        }
    }

    fn expect(&mut self, object: KindId) {
        if let Some(setting) = &self.editor.cell.setting {
            self.add(Reach::Admits, self.editor.add_to(object, "expected_in", setting));
        }
    }

    /// Lets an object into the setting.
    fn admit(&mut self, object: KindId) {
        let fits = &self.reachability.fits;
        if self.ontology.max(object).0 == 0 {
            self.allow_more(object);
        }
        let Some((origin, placement)) = fits.claim(self.model, object) else { return };
        if placement.fit < Fit::Surprising {
            return;
        }
        // What an object says of the setting itself outranks all else, and a tie takes the worse fit.
        if origin == object && Some(placement.setting) == fits.setting {
            self.add(Reach::Admits, self.editor.take_out(object, placement));
        } else {
            self.expect(object);
        }
    }

    fn allow_more(&mut self, object: KindId) {
        let (most, _) = self.ontology.max(object);
        self.add(Reach::Admits, self.editor.set_max(object, most.saturating_add(1)));
    }

    /// Follows all that keeps an item from being possible, if it is not.
    fn unblock(&mut self, item: Item) {
        let mut open = VecDeque::from([item]);
        while let Some(item) = open.pop_front() {
            if !self.reachability.is_possible(item) && self.visited.insert(item) {
                open.extend(self.look_into(item));
            }
        }
    }

    /// Proposes what would supply an impossible item, and returns the items that it rests on.
    fn look_into(&mut self, item: Item) -> Vec<Item> {
        let model = self.model;
        let ontology = self.ontology;
        let objects = |kinds: &[KindId]| {
            let objects = kinds.iter().copied().filter(|&kind| model.is_object(kind));
            Vec::from_iter(objects.map(Item::Object))
        };
        match item {
            Item::Object(object) => {
                self.admit(object);
                Vec::new()
            }
            Item::Kind(kind) => {
                if !model.kinds[kind].sort.is_plain() {
                    let name = &model.kinds[kind].name;
                    let keys = format!("is: {}", quote::name(&name.text));
                    self.add(Reach::Adds, self.editor.add_object(name, &keys));
                }
                objects(ontology.below(kind))
            }
            Item::Holder(offer) => objects(ontology.holders(offer)),
            Item::Actor(action) => {
                self.find_actor(action);
                objects(ontology.actors(action))
            }
            Item::Condition(cond) => self.achievers(cond),
            Item::Task(task) => {
                let methods = model.tasks[task].methods.iter();
                methods.map(|&method| Item::Body(Owner::Method(method))).collect()
            }
            Item::Body(owner) => {
                self.supply_body(owner);
                required(model, owner).map(|(item, _)| item).collect()
            }
        }
    }

    /// All that might give a service or set a state.
    fn achievers(&self, cond: CondId) -> Vec<Item> {
        let offers = self.ontology.offers_for(cond).iter().copied().map(Owner::Offer);
        let setters = self.ontology.setters(self.model, cond).map(Owner::Action);
        let starters = self.ontology.starting_with(cond).iter().copied().map(Item::Object);
        offers.chain(setters).map(Item::Body).chain(starters).collect()
    }

    /// Proposes to supply what a body needs, and cannot have at all.
    fn supply_body(&mut self, owner: Owner) {
        let body = self.model.body(owner);
        for need in body.needs.iter().filter(|need| need.positive) {
            if !self.reachability.is_possible(Item::Condition(need.cond)) {
                self.supply(owner, need);
            }
        }
        for constraint in &body.constraints {
            if let Test::Relation(relation) = constraint.test
                && constraint.positive
                && !self.reachability.is_possible(Item::Condition(relation))
            {
                self.satisfy(owner, constraint, &[]);
            }
        }
    }

    /// Proposes an offer or an initial state that meets a need.
    fn supply(&mut self, owner: Owner, need: &Literal) {
        let model = self.model;
        let name = &model.conditions[need.cond].name;
        let mut fillers = Vec::new();
        let mut args = Vec::new();
        for &term in &need.args {
            match term {
                Term::Constant(value) => args.push(model.kinds[value].name.text.as_str()),
                Term::Role(role) if !args.contains(&"Self") => {
                    fillers = likely_fillers(self.reachability, owner, role);
                    args.push("Self");
                }
                // `init` speaks only of one object, and of values.
                Term::Role(_) | Term::Any => return,
            }
        }
        fillers.retain(|&kind| model.is_object(kind));
        if model.is_service(need.cond) {
            let offers = self.ontology.offers_for(need.cond);
            let has_it = |object: &KindId| {
                self.ontology.offers(*object).iter().any(|offer| offers.contains(offer))
            };
            fillers.retain(|object| !has_it(object));
            for &object in fillers.iter().take(FILLERS) {
                self.add(Reach::Amends, self.editor.add_to(object, "offers", &name.text));
            }
            self.add(Reach::Adds, self.editor.add_offerer(need.cond));
            return;
        }
        self.call_setters(owner, need);
        // Nothing else says what may be in this state, so it is what an action would put in it.
        if fillers.is_empty() {
            fillers = self.set_on(need.cond);
        }
        // A state of nothing in particular may start with any object.
        if !args.contains(&"Self") {
            fillers = self.objects();
        }
        let state = spell_atom(true, &name.text, &args);
        fillers.retain(|object| !self.ontology.starting_with(need.cond).contains(object));
        for &object in fillers.iter().take(FILLERS) {
            self.add(Reach::Amends, self.editor.add_to(object, "init", &state));
        }
    }

    /// The objects on which some action may set a state.
    fn set_on(&self, state: CondId) -> Vec<KindId> {
        let mut objects = Vec::new();
        for &(action, position) in self.ontology.effects_on(state) {
            let effect = &self.model.actions[action].effects[position];
            if let Some(&Term::Role(role)) =
                effect.args.iter().find(|it| matches!(it, Term::Role(_)))
            {
                objects.extend(likely_fillers(self.reachability, Owner::Action(action), role));
            }
        }
        objects.retain(|&kind| self.model.is_object(kind));
        objects
    }

    /// Proposes that the trainee sets a state, just before the action that needs it.
    fn call_setters(&mut self, owner: Owner, need: &Literal) {
        let model = self.model;
        let Owner::Action(needer) = owner else { return };
        let setters = self.ontology.setters(model, need.cond);
        for setter in setters.filter(|&it| it != needer && model.actions[it].by.is_trainee()) {
            for (id, method) in model.methods.iter() {
                let calls =
                    |action| method.calls.iter().any(|call| call.callee == Callee::Action(action));
                if calls(needer) && !calls(setter) {
                    self.add(Reach::Admits, self.editor.add_step_before(id, setter, needer));
                }
            }
        }
    }

    /// The objects that may be placed.
    fn objects(&self) -> Vec<KindId> {
        let objects = self.model.kinds.ids().filter(|&kind| self.model.is_object(kind));
        objects.filter(|&object| self.reachability.admits(object)).collect()
    }

    fn find_actor(&mut self, action: ActionId) {
        let declared = &self.model.actions[action];
        let Some(role) = declared.by.agent() else { return };
        let mut agents = likely_fillers(self.reachability, Owner::Action(action), role);
        agents.extend(self.objects());
        agents.retain(|&kind| self.ontology.is_agent(kind));
        for &agent in agents.iter().take(FILLERS) {
            self.add(Reach::Amends, self.editor.add_to(agent, "can", &declared.name.text));
        }
        let keys = format!("agent: true, can: {}", quote::name(&declared.name.text));
        self.add(Reach::Adds, self.editor.add_object(&declared.name, &keys));
    }

    /// Proposes to make a constraint hold of these fillers, or of likely ones where they are not known.
    fn satisfy(&mut self, owner: Owner, constraint: &Constraint, fillers: &[Option<KindId>]) {
        let model = self.model;
        let mut row = Vec::new();
        for (position, &term) in constraint.args.iter().enumerate() {
            let known = fillers.get(position).copied().flatten();
            row.push(match term {
                Term::Constant(kind) => Some(kind),
                Term::Role(role) => known
                    .or_else(|| likely_fillers(self.reachability, owner, role).first().copied()),
                Term::Any => None,
            });
        }
        match (constraint.test, &row[..]) {
            (Test::Relation(relation), _) if constraint.positive => {
                self.add(Reach::Amends, self.editor.add_fact(relation, &row));
            }
            (Test::Relation(relation), _) => {
                let covers = |(stated, filler): (&Option<KindId>, &Option<KindId>)| {
                    filler.zip(*stated).is_none_or(|(filler, kind)| self.ontology.is(filler, kind))
                };
                let mut facts = model.conditions[relation].stated.iter();
                if let Some((fact, _)) = facts.find(|(fact, _)| fact.iter().zip(&row).all(covers)) {
                    self.add(Reach::Amends, self.editor.take_out_fact(relation, fact));
                }
            }
            (Test::Is(kind), &[Some(object)]) if constraint.positive && model.is_object(object) => {
                let name = &model.kinds[kind].name.text;
                self.add(Reach::Amends, self.editor.add_to(object, "is", name));
            }
            (Test::Differ, &[Some(object), _]) if model.is_object(object) => {
                self.allow_more(object)
            }
            _ => {}
        }
        // Another object might do as it is, if the setting let it in.
        for need in &model.body(owner).needs {
            if need.positive && need.args.iter().any(|term| constraint.args.contains(term)) {
                self.widen_supply(owner, need);
            }
        }
    }

    /// Proposes more ways to meet a need than the search had.
    fn widen_supply(&mut self, owner: Owner, need: &Literal) {
        for achiever in self.achievers(need.cond) {
            self.unblock(achiever);
        }
        for &offer in self.ontology.offers_for(need.cond) {
            for &object in self.ontology.holders(offer) {
                self.unblock(Item::Object(object));
            }
        }
        self.supply(owner, need);
    }

    fn dead_end(&mut self, dead_end: &DeadEnd) {
        let model = self.model;
        match dead_end.blocker {
            Blocker::Max(object) | Blocker::Excluded { object, .. } => self.allow_more(object),
            Blocker::Broken { owner, constraint, fillers } => {
                self.satisfy(owner, &model.body(owner).constraints[constraint], &fillers);
            }
            Blocker::CannotAct { action, filler } if self.ontology.is_agent(filler) => {
                let name = &model.actions[action].name.text;
                self.add(Reach::Amends, self.editor.add_to(filler, "can", name));
            }
            Blocker::CannotAct { action, .. } => self.find_actor(action),
            _ => {}
        }
        let Some(declared) = dead_end.need else { return };
        let need = &model.body(declared.owner).needs[declared.position];
        for &(action, position) in self.ontology.effects_on(need.cond) {
            let setter = &model.actions[action];
            if setter.effects[position].positive == need.positive && setter.by.is_agent() {
                self.unblock(Item::Body(Owner::Action(action)));
                if !setter.free {
                    self.add(Reach::Admits, self.editor.set_free(action));
                }
            }
        }
        if need.positive {
            self.widen_supply(declared.owner, need);
        }
    }
}
