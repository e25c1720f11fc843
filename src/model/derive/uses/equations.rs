//! How each answer follows from the others.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::{Family, Fillers, Instance, Question, Uses};
use crate::model::derive::Reachability;
use crate::model::derive::achievers::woken_by;
use crate::model::domain::{
    ActionId, Call, Callee, CondId, KindId, Literal, Method, Owner, TaskSort, Term, Test,
};

/// A demanded object that can fill a role.
struct Binding {
    role: usize,
    object: usize,
}

impl Uses {
    /// Works out one answer from what is known of the others so far.
    pub(super) fn derive(&mut self, reachability: &Reachability, question: Question) -> Family {
        match question {
            Question::Task(task, passed) => {
                let methods = reachability.model().tasks[task].methods.iter();
                self.one_of(reachability, methods.map(|&method| Owner::Method(method)), &passed)
            }
            Question::Body(owner, mut fillers) => {
                let own_roles = fillers.len()..reachability.model().body(owner).roles.len();
                fillers.resize(own_roles.end, None);
                self.body(owner, &fillers, own_roles)
            }
            Question::Role(owner, role, fillers) => self.role(owner, role, &fillers),
            Question::Parts(owner, fillers) => self.parts(reachability, owner, &fillers),
            Question::Service(service, holder) => self.service(reachability, service, holder),
            Question::State(state, args) => self.state(reachability, state, &args),
            Question::End(cond) => self.end(reachability, cond),
            Question::Holds(cond, args) => self.holds(reachability, cond, &args),
            Question::Reaches(step, role, instance) => {
                self.reaches(reachability, step, role, instance)
            }
        }
    }

    /// What any one of these bodies may use, when it is passed these fillers.
    fn one_of(
        &mut self,
        reachability: &Reachability,
        owners: impl Iterator<Item = Owner>,
        passed: &Fillers,
    ) -> Family {
        let mut family = Family::IMPOSSIBLE;
        for owner in owners.filter(|&owner| reachability.is_viable(owner)) {
            family = family.or(self.read(Question::Body(owner, passed.clone())));
        }
        family
    }

    /// What a body may use, with demanded objects tried in its own roles.
    ///
    /// Two roles are tried together, since a relation may tie them. Any further ones are tried apart,
    /// or the cases would multiply.
    fn body(
        &mut self,
        owner: Owner,
        fillers: &Fillers,
        own_roles: impl Iterator<Item = usize>,
    ) -> Family {
        let mut family = self.read(Question::Parts(owner, fillers.clone()));
        if !family.is_possible() {
            return family;
        }
        let mut bindings = Vec::new();
        for role in own_roles {
            if self.callers.is_borrowed(owner, role) {
                continue;
            }
            for object in 0..self.objects.len() {
                let filled = self.filled(fillers, role, object);
                let parts = self.read(Question::Parts(owner, filled));
                if parts.is_possible() {
                    family = family.or(parts.and(Family::within(1 << object)));
                    bindings.push(Binding { role, object });
                }
            }
        }
        let mut later_roles = Family::NONE_USED;
        for of_role in bindings.chunk_by(|a, b| a.role == b.role).rev() {
            let mut taken = Family::NONE_USED;
            for &Binding { role, object } in of_role {
                taken = taken.or(Family::within(1 << object));
                let filled = self.filled(fillers, role, object);
                for earlier in &bindings {
                    if earlier.role >= role || earlier.object == object {
                        continue;
                    }
                    let both = self.filled(&filled, earlier.role, earlier.object);
                    let parts = self.read(Question::Parts(owner, both));
                    let pair = Family::within(1 << object | 1 << earlier.object);
                    family = family.or(parts.and(pair).and(later_roles));
                }
            }
            later_roles = later_roles.and(taken);
        }
        family
    }

    fn role(&mut self, owner: Owner, role: usize, fillers: &Fillers) -> Family {
        let mut family = Family::NONE_USED;
        for object in 0..self.objects.len() {
            let filled = self.filled(fillers, role, object);
            if self.read(Question::Parts(owner, filled)).is_possible() {
                family = family.or(Family::within(1 << object));
            }
        }
        family
    }

    fn parts(&mut self, reachability: &Reachability, owner: Owner, fillers: &Fillers) -> Family {
        let model = reachability.model();
        if !reachability.is_viable(owner) || !self.allows(reachability, owner, fillers) {
            return Family::IMPOSSIBLE;
        }
        let mut family = Family::NONE_USED;
        for need in &model.body(owner).needs {
            family = family.and(self.need(reachability, need, fillers));
            if !family.is_possible() {
                return family;
            }
        }
        for call in model.calls(owner) {
            family = family.and(self.call(call, fillers));
            if !family.is_possible() {
                return family;
            }
        }
        // Kit may be left out, and an offer may stay dormant. So a branch rules nothing out here.
        for call in &model.numbers.of(owner).contingencies {
            family = family.and(self.call(call, fillers).or(Family::NONE_USED));
        }
        for call in woken_by(model, owner) {
            let Callee::Task(task) = call.callee else { continue };
            let branch = self.read(Question::Task(task, smallvec![None; call.args.len()]));
            family = family.and(branch.or(Family::NONE_USED));
        }
        family
    }

    fn call(&mut self, call: &Call, fillers: &Fillers) -> Family {
        let passed = call.args.iter().map(|&term| filler(term, fillers)).collect();
        self.read(match call.callee {
            Callee::Action(action) => Question::Body(Owner::Action(action), passed),
            Callee::Task(task) => Question::Task(task, passed),
        })
    }

    /// Whether the fillers that are known can act, and break no constraint.
    fn allows(&self, reachability: &Reachability, owner: Owner, fillers: &Fillers) -> bool {
        let model = reachability.model();
        let ontology = &reachability.derived.ontology;
        let kind_of = |term: &Term| match *term {
            Term::Constant(kind) => Some(kind),
            _ => filler(*term, fillers).map(|instance| self.kind(instance)),
        };
        if let Owner::Action(action) = owner
            && let Some(actor) = model.actions[action].by.agent().and_then(|by| fillers[by])
            && ontology.believability(model, self.kind(actor), action).is_none()
        {
            return false;
        }
        model.body(owner).constraints.iter().all(|constraint| {
            let kinds: SmallVec<[Option<KindId>; 4]> =
                constraint.args.iter().map(kind_of).collect();
            match constraint.test {
                Test::Differ => true,
                Test::Is(above) => {
                    kinds[0].is_none_or(|kind| ontology.is(kind, above) == constraint.positive)
                }
                Test::Relation(_) if !constraint.positive && kinds.contains(&None) => true,
                Test::Relation(relation) => {
                    ontology.relates(model, relation, &kinds) == constraint.positive
                }
            }
        })
    }

    fn need(&mut self, reachability: &Reachability, need: &Literal, fillers: &Fillers) -> Family {
        if !need.positive {
            return self.read(Question::End(need.cond));
        }
        if reachability.model().is_service(need.cond) {
            return self.read(Question::Service(need.cond, filler(need.args[0], fillers)));
        }
        let args: Fillers = need.args.iter().map(|&term| filler(term, fillers)).collect();
        if args.iter().any(Option::is_some) && !self.can_hold(need.cond, &args).is_possible() {
            return Family::IMPOSSIBLE;
        }
        self.read(Question::State(need.cond, args))
    }

    /// The roles that stand in an added step's effect are filled by the need that it serves.
    fn state(&mut self, reachability: &Reachability, state: CondId, args: &Fillers) -> Family {
        let mut family = Family::NONE_USED;
        for (action, effect) in free_effects(reachability, state, true) {
            let owner = Owner::Action(action);
            let roles = reachability.model().body(owner).roles.len();
            let mut fillers: Fillers = smallvec![None; roles];
            for (&term, &arg) in effect.args.iter().zip(args) {
                if let Term::Role(role) = term {
                    fillers[role] = arg;
                }
            }
            let own_roles = (0..roles).filter(|&role| !effect.args.contains(&Term::Role(role)));
            family = family.or(self.body(owner, &fillers, own_roles));
        }
        family
    }

    fn service(
        &mut self,
        reachability: &Reachability,
        service: CondId,
        holder: Option<Instance>,
    ) -> Family {
        let model = reachability.model();
        let ontology = &reachability.derived.ontology;
        let Some(instance) = holder else {
            // The body that has this need is viable, so something can meet it.
            let offers = ontology.offers_for(service).iter().map(|&offer| Owner::Offer(offer));
            return self.one_of(reachability, offers, &smallvec![None]).or(Family::NONE_USED);
        };
        let (object, made) = self.instances[instance.0 as usize].clone();
        let meets = |offer| ontology.meets(model.offers[offer].service, service);
        let without_a_new_offer = if made.iter().any(|&offer| meets(offer)) {
            Family::NONE_USED
        } else {
            self.can_hold(service, &[holder])
        };
        let offers = ontology.offers(object).iter().copied().filter(|&offer| {
            meets(offer) && !made.iter().any(|&other| ontology.offers_clash(model, offer, other))
        });
        self.one_of(reachability, offers.map(Owner::Offer), &smallvec![holder])
            .or(without_a_new_offer)
    }

    /// Any number of facts may have to be ended for one need, each by a step or offer of its own.
    fn end(&mut self, reachability: &Reachability, cond: CondId) -> Family {
        let enders = if reachability.model().is_service(cond) {
            let offers =
                reachability.derived.enders().filter(|ender| matches!(ender, Owner::Offer(_)));
            self.one_of(reachability, offers, &smallvec![None])
        } else {
            let steps =
                free_effects(reachability, cond, false).map(|(action, _)| Owner::Action(action));
            self.one_of(reachability, steps, &Fillers::new())
        };
        Family::within(enders.objects())
    }

    fn can_hold(&mut self, cond: CondId, args: &[Option<Instance>]) -> Family {
        let without_offers =
            |arg: &Option<Instance>| arg.map(|known| self.instance(self.kind(known), &[]));
        let args = args.iter().map(without_offers).collect();
        self.read(Question::Holds(cond, args))
    }

    fn holds(&mut self, reachability: &Reachability, cond: CondId, args: &Fillers) -> Family {
        let model = reachability.model();
        let ontology = &reachability.derived.ontology;
        let starts_so = |(position, arg): (usize, &Option<Instance>)| {
            let is_own =
                |state: &Literal| state.cond == cond && state.args[position] == Term::Role(0);
            arg.is_some_and(|known| ontology.init(model, self.kind(known)).any(is_own))
        };
        let may_hold = args.iter().enumerate().any(starts_so)
            || ontology.effects_on(cond).iter().any(|&(action, position)| {
                self.may_set(reachability, action, &model.actions[action].effects[position], args)
            });
        if may_hold { Family::NONE_USED } else { Family::IMPOSSIBLE }
    }

    /// Whether an action can be done with these objects as the arguments of one of its effects.
    fn may_set(
        &mut self,
        reachability: &Reachability,
        action: ActionId,
        effect: &Literal,
        args: &Fillers,
    ) -> bool {
        if !effect.positive {
            return false;
        }
        let owner = Owner::Action(action);
        let mut fillers: Fillers = smallvec![None; reachability.model().body(owner).roles.len()];
        for (&term, &arg) in effect.args.iter().zip(args) {
            let Some(instance) = arg else { continue };
            let Term::Role(role) = term else { return false };
            if fillers[role].is_some_and(|other| other != instance)
                || !self
                    .read(Question::Reaches(Callee::Action(action), role, instance))
                    .is_possible()
            {
                return false;
            }
            fillers[role] = arg;
        }
        self.read(Question::Parts(owner, fillers)).is_possible()
    }

    fn reaches(
        &mut self,
        reachability: &Reachability,
        step: Callee,
        role: usize,
        instance: Instance,
    ) -> Family {
        let model = reachability.model();
        let needs_no_caller = match step {
            Callee::Action(action) => model.actions[action].free,
            Callee::Task(task) => model.tasks[task].sort == TaskSort::Contingency,
        };
        if needs_no_caller {
            return Family::NONE_USED;
        }
        let callers = Arc::clone(&self.callers);
        for &(caller, call) in callers.of_step(step) {
            let passes = reachability.is_viable(caller)
                && match model.calls(caller)[call].args.get(role) {
                    Some(Term::Constant(_)) => false,
                    Some(&Term::Role(own)) => {
                        self.gets_to(reachability, caller, call, own, instance)
                    }
                    Some(Term::Any) | None => true,
                };
            if passes {
                return Family::NONE_USED;
            }
        }
        Family::IMPOSSIBLE
    }

    /// Whether a body gets as far as one of its calls, with an object in one of its roles. Only what
    /// comes before the call is asked about: what comes after may rest on its effects.
    fn gets_to(
        &mut self,
        reachability: &Reachability,
        owner: Owner,
        call: usize,
        role: usize,
        instance: Instance,
    ) -> bool {
        let model = reachability.model();
        let fillers = only(reachability, owner, role, instance);
        if !self.allows(reachability, owner, &fillers) {
            return false;
        }
        let method = match owner {
            Owner::Method(method) => &model.methods[method],
            Owner::Offer(offer) if role == 0 => {
                return reachability.derived.ontology.offers(self.kind(instance)).contains(&offer);
            }
            Owner::Offer(_) | Owner::Action(_) => return true,
        };
        if let Some(task) = method.task
            && role < model.tasks[task].params
            && !self.read(Question::Reaches(Callee::Task(task), role, instance)).is_possible()
        {
            return false;
        }
        method.body.needs.iter().all(|need| self.need(reachability, need, &fillers).is_possible())
            && calls_before(method, call).all(|call| self.call(call, &fillers).is_possible())
    }

    fn kind(&self, instance: Instance) -> KindId {
        self.instances[instance.0 as usize].0
    }
}

fn filler(term: Term, fillers: &Fillers) -> Option<Instance> {
    match term {
        Term::Role(role) => fillers[role],
        Term::Constant(_) | Term::Any => None,
    }
}

/// The calls of a method that its order puts before one of them.
fn calls_before(method: &Method, call: usize) -> impl Iterator<Item = &Call> {
    let mut is_before = vec![false; method.calls.len()];
    let mut open = vec![call];
    while let Some(next) = open.pop() {
        for &(earlier, later) in &method.order {
            if later == next && !is_before[earlier] {
                is_before[earlier] = true;
                open.push(earlier);
            }
        }
    }
    method.calls.iter().zip(is_before).filter(|(_, is_before)| *is_before).map(|(call, _)| call)
}

/// The fillers of a body of which only one is known.
fn only(reachability: &Reachability, owner: Owner, role: usize, instance: Instance) -> Fillers {
    let mut fillers: Fillers = smallvec![None; reachability.model().body(owner).roles.len()];
    fillers[role] = Some(instance);
    fillers
}

/// The actions that may be added to set a state, or to clear it, each with that effect.
fn free_effects(
    reachability: &Reachability,
    state: CondId,
    positive: bool,
) -> impl Iterator<Item = (ActionId, &Literal)> {
    let effects = reachability.derived.ontology.effects_on(state).iter();
    effects.filter_map(move |&(id, position)| {
        let action = &reachability.model().actions[id];
        let effect = &action.effects[position];
        (action.free && effect.positive == positive).then_some((id, effect))
    })
}
