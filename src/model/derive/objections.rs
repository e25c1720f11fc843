//! What speaks against one object in a role, such as a fact or a service that it lacks.
//!
//! These explain what a search has proved. They are no proof themselves, and may find nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cause, Reachability, Semantics, may_fill};
use crate::model::domain::{
    Call, Callee, CondId, Constraint, KindId, Literal, OfferId, Owner, Term, Test, spell_atom,
};

/// Through how many roles an object is followed, from call to call.
const MOST_ROLES: usize = 200;

/// Finds what keeps objects out of the roles of the bodies that matter.
pub struct Objections<'k> {
    semantics: Semantics<'k>,
    /// The bodies that matter.
    owners: Vec<Owner>,
    /// For each task and action, the calls of it in those bodies.
    callers: FxHashMap<Callee, Vec<(Owner, &'k Call)>>,
}

/// An object that is to fill a role.
struct Applicant {
    object: KindId,
    /// The offer that it is there to make, if any.
    offer: Option<OfferId>,
    /// The roles to which it has been followed.
    visited: FxHashSet<(Owner, usize)>,
}

impl<'k> Objections<'k> {
    /// Considers the bodies that can work, and of which `matters` holds.
    pub fn new(reachability: &'k Reachability, matters: impl Fn(Owner) -> bool) -> Self {
        let model = reachability.model();
        let is_kept = |&owner: &Owner| reachability.is_viable(owner) && matters(owner);
        let owners = Vec::from_iter(model.owners().filter(is_kept));
        let mut callers: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for &owner in &owners {
            for call in model.calls(owner) {
                callers.entry(call.callee).or_default().push((owner, call));
            }
        }
        let semantics = Semantics { model, ontology: &reachability.derived.ontology };
        Objections { semantics, owners, callers }
    }

    /// For each need that an object's offer would meet, the body that has it and what speaks against that.
    pub fn to_offer(&self, offer: OfferId, object: KindId) -> Vec<(Owner, Option<Cause>)> {
        let model = self.semantics.model;
        let applicant = || Applicant { object, offer: Some(offer), visited: FxHashSet::default() };
        let own = self.follow(Owner::Offer(offer), 0, &mut applicant());
        let mut found = Vec::new();
        for &owner in &self.owners {
            for need in &model.body(owner).needs {
                if need.positive
                    && self.semantics.meets(model.offers[offer].service, need.cond)
                    && let [Term::Role(role)] = need.args[..]
                {
                    let cause = own.clone().or_else(|| self.follow(owner, role, &mut applicant()));
                    found.push((owner, cause));
                }
            }
        }
        found
    }

    /// What speaks against an object in a role.
    pub fn to_role(&self, owner: Owner, role: usize, object: KindId) -> Option<Cause> {
        let mut applicant = Applicant { object, offer: None, visited: FxHashSet::default() };
        self.follow(owner, role, &mut applicant)
    }

    /// Looks at the body itself, at the steps that it passes the role to, and at its callers.
    fn follow(&self, owner: Owner, role: usize, applicant: &mut Applicant) -> Option<Cause> {
        if applicant.visited.len() >= MOST_ROLES || !applicant.visited.insert((owner, role)) {
            return None;
        }
        self.in_body(owner, role, applicant)
            .or_else(|| self.in_steps(owner, role, applicant))
            .or_else(|| self.in_callers(owner, role, applicant))
    }

    /// One step is enough to refuse an object, but a task does so only if all its methods do.
    fn in_steps(&self, owner: Owner, role: usize, applicant: &mut Applicant) -> Option<Cause> {
        let model = self.semantics.model;
        for call in model.calls(owner) {
            let Some(param) = call.args.iter().position(|&arg| arg == Term::Role(role)) else {
                continue;
            };
            let ways = match call.callee {
                Callee::Action(action) => vec![(Owner::Action(action), param)],
                Callee::Task(task) => {
                    let methods = model.tasks[task].methods.iter();
                    methods.map(|&method| (Owner::Method(method), param)).collect()
                }
            };
            if let Some(cause) = self.in_all(&ways, applicant) {
                return Some(cause);
            }
        }
        None
    }

    fn in_callers(&self, owner: Owner, role: usize, applicant: &mut Applicant) -> Option<Cause> {
        let model = self.semantics.model;
        let is_free = matches!(owner, Owner::Action(action) if model.actions[action].free);
        if is_free || role >= model.params(owner) {
            return None;
        }
        let mut ways = Vec::new();
        for &(caller, call) in self.callers.get(&model.callee_of(owner)?)? {
            let &Term::Role(passed) = call.args.get(role)? else { return None };
            if !ways.contains(&(caller, passed)) {
                ways.push((caller, passed));
            }
        }
        self.in_all(&ways, applicant)
    }

    /// The objection of the first of these roles, if each has one.
    fn in_all(&self, ways: &[(Owner, usize)], applicant: &mut Applicant) -> Option<Cause> {
        let mut first = None;
        for &(owner, role) in ways {
            let cause = self.follow(owner, role, applicant)?;
            first.get_or_insert(cause);
        }
        first
    }

    fn in_body(&self, owner: Owner, role: usize, applicant: &Applicant) -> Option<Cause> {
        let Semantics { model, ontology } = self.semantics;
        let body = model.body(owner);
        let object = &model.kinds[applicant.object].name;
        let cause = |needed: String, lack: String, span| {
            let text = format!("{} needs {needed}, but {object} {lack}", model.spell_owner(owner));
            Some(Cause { depth: 0, text, span: Some(span) })
        };
        for constraint in body.constraints.iter().filter(|it| it.args.contains(&Term::Role(role))) {
            if let Some(lack) = self.breaks(owner, constraint, role, applicant.object) {
                return cause(model.spell_constraint(owner, constraint), lack, constraint.span);
            }
        }
        for need in body.needs.iter().filter(|it| it.positive && it.args == [Term::Role(role)]) {
            if let Some(lack) = self.fails(need, applicant) {
                return cause(model.spell_literal(owner, need), lack, need.span);
            }
        }
        if let Owner::Action(action) = owner
            && model.actions[action].by.agent() == Some(role)
            && ontology.believability(model, applicant.object, action).is_none()
        {
            let needed = "an agent who can do it".to_owned();
            return cause(needed, "cannot".to_owned(), model.owner_span(owner));
        }
        None
    }

    /// How an object fails a need that no step can meet.
    fn fails(&self, need: &Literal, applicant: &Applicant) -> Option<String> {
        let Semantics { model, ontology } = self.semantics;
        if ontology.setters(model, need.cond).next().is_some() {
            return None;
        }
        if !model.is_service(need.cond) {
            let starts = ontology.starting_with(need.cond);
            let names_self = |&kind: &KindId| {
                let mut states = ontology.init(model, kind).filter(|it| it.cond == need.cond);
                states.all(|state| state.args == [Term::Role(0)])
            };
            let lacks = !starts.contains(&applicant.object) && starts.iter().all(names_self);
            return lacks.then(|| "lacks that in its `init`, and no action sets it".to_owned());
        }
        let mut offers = ontology.offers(applicant.object).to_vec();
        offers.retain(|&offer| ontology.meets(model.offers[offer].service, need.cond));
        if offers.is_empty() {
            return Some(format!("does not offer {}", model.conditions[need.cond].name));
        }
        let made = applicant.offer?;
        let clashes = |&other: &OfferId| other != made && ontology.offers_clash(model, made, other);
        let service = &model.conditions[model.offers[made].service].name;
        offers.iter().all(clashes).then(|| format!("cannot offer that together with {service}"))
    }

    /// How an object in a role breaks a constraint, whatever fills the other roles.
    fn breaks(
        &self,
        owner: Owner,
        constraint: &Constraint,
        role: usize,
        object: KindId,
    ) -> Option<String> {
        let Semantics { model, ontology } = self.semantics;
        let known = |&term: &Term| match term {
            Term::Role(other) if other == role => Some(object),
            Term::Constant(kind) => Some(kind),
            Term::Role(_) | Term::Any => None,
        };
        let row = Vec::from_iter(constraint.args.iter().map(known));
        match constraint.test {
            Test::Is(kind) if ontology.is(object, kind) != constraint.positive => {
                let is = if constraint.positive { "is not" } else { "is" };
                Some(format!("{is} of the kind {}", model.kinds[kind].name))
            }
            Test::Relation(relation) if constraint.positive => {
                let row = self.missing_fact(owner, relation, &constraint.args, row)?;
                Some(format!("lacks a fact such as {}", self.spell_fact(relation, &row)))
            }
            Test::Relation(relation) => {
                let is_other = |term: &Term| matches!(term, Term::Role(other) if *other != role);
                let holds = !constraint.args.iter().any(is_other)
                    && ontology.relates(model, relation, &row);
                holds.then(|| format!("has the fact {}", self.spell_fact(relation, &row)))
            }
            Test::Is(_) | Test::Differ => None,
        }
    }

    /// A fact that would do, if no fact agrees with `row` and with what may fill the other roles.
    fn missing_fact(
        &self,
        owner: Owner,
        relation: CondId,
        args: &[Term],
        row: Vec<Option<KindId>>,
    ) -> Option<Vec<Option<KindId>>> {
        let Semantics { model, ontology } = self.semantics;
        let mut is_missing = !ontology.relates(model, relation, &row);
        let mut example = row.clone();
        for (position, &term) in args.iter().enumerate() {
            let (Term::Role(other), None) = (term, row[position]) else { continue };
            let holds_with = |mut row: Vec<Option<KindId>>, filler| {
                row[position] = Some(filler);
                ontology.relates(model, relation, &row)
            };
            let fillers = self.objects_for(owner, other);
            if !fillers.is_empty() && !fillers.iter().any(|&it| holds_with(row.clone(), it)) {
                is_missing = true;
            }
            // One that has such a fact with something else makes the likeliest example.
            let usual = fillers.iter().find(|&&it| holds_with(vec![None; row.len()], it));
            example[position] = usual.or(fillers.first()).copied();
        }
        is_missing.then_some(example)
    }

    /// The objects that may fill a role, if a need for a service says anything about that.
    fn objects_for(&self, owner: Owner, role: usize) -> Vec<KindId> {
        let model = self.semantics.model;
        let is_about_role = |need: &Literal| {
            need.positive && model.is_service(need.cond) && need.args == [Term::Role(role)]
        };
        if !model.body(owner).needs.iter().any(is_about_role) {
            return Vec::new();
        }
        let objects = model.kinds.ids().filter(|&kind| model.is_object(kind));
        objects.filter(|&object| may_fill(self.semantics, owner, role, object)).collect()
    }

    fn spell_fact(&self, relation: CondId, row: &[Option<KindId>]) -> String {
        let model = self.semantics.model;
        let name =
            |kind: &Option<KindId>| kind.map_or("_", |it| model.kinds[it].name.text.as_str());
        let names = Vec::from_iter(row.iter().map(name));
        spell_atom(true, &model.conditions[relation].name.text, &names)
    }
}
