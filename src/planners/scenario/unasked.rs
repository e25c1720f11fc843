//! What the things in a scene offer though the scenario has not asked them to.
//!
//! A jug that was brought to be covered still holds water, so it will do for cooling. But a server that
//! could have either of two faults has only the one that the scenario gives it. A domain does not say
//! which services are faults, so this tells them from tools by how they are used.

use super::ground::{Arg, ResolvedScenario};
use crate::model::derive::Semantics;
use crate::model::domain::script::Notes;
use crate::model::domain::{Callee, CondId, MethodId, OfferId, Owner, TaskId, Term};

/// A service that a method asks of one of its roles, itself or through one of its own steps.
#[derive(Clone, Copy)]
struct Demand {
    method: MethodId,
    role: usize,
    service: CondId,
}

/// Finds the offers that the objects of one scenario have without having made them.
pub struct Unasked<'r> {
    semantics: Semantics<'r>,
    resolved: &'r ResolvedScenario,
    /// The services that something needs the absence of.
    forbidden: Vec<CondId>,
    /// The services by which the trainee picks a tool: an action needs them of a role that is not passed in.
    tools: Vec<CondId>,
}

impl<'r> Unasked<'r> {
    pub fn new(semantics: Semantics<'r>, resolved: &'r ResolvedScenario) -> Self {
        let model = semantics.model;
        let needs = model.owners().flat_map(|owner| &model.body(owner).needs);
        let mut forbidden: Vec<CondId> =
            needs.filter(|need| !need.positive).map(|need| need.cond).collect();
        let mut tools = Vec::new();
        for action in model.actions.rows().iter().filter(|action| action.by.is_trainee()) {
            for need in action.body.needs.iter().filter(|need| need.positive) {
                if matches!(need.args[..], [Term::Role(role)] if role >= action.params) {
                    tools.push(need.cond);
                }
            }
        }
        for services in [&mut forbidden, &mut tools] {
            services.sort_unstable();
            services.dedup();
        }
        Unasked { semantics, resolved, forbidden, tools }
    }

    /// The offers that an object has not made, and that the trainee may count on all the same.
    pub fn offers(&self, object: usize) -> impl Iterator<Item = OfferId> {
        let ready = self.semantics.ready_offers(self.resolved, object);
        ready.filter(move |&offer| !self.is_fault(object, offer))
    }

    /// Whether an offer is a fault, which an object has only if the scenario says so.
    fn is_fault(&self, object: usize, offer: OfferId) -> bool {
        let model = self.semantics.model;
        let above = self.semantics.ontology.services_above(model.offers[offer].service);
        let is_among =
            |services: &[CondId]| above.iter().any(|cond| services.binary_search(cond).is_ok());
        if is_among(&self.forbidden) {
            return true;
        }
        if is_among(&self.tools) {
            // The scenario already tells what can be noticed of this thing, so it has no other signs.
            return self.has_signs(offer)
                && self.resolved.made_offers(object).any(|made| self.has_signs(made));
        }
        self.has_signs(offer) || model.tasks.ids().any(|task| self.decides(task, object, above))
    }

    /// Whether an offer has signs for the trainee to notice.
    fn has_signs(&self, offer: OfferId) -> bool {
        let notes = self.semantics.model.script.notes(Owner::Offer(offer).into());
        let shows = |notes: &Notes| {
            notes.tell.is_some() || notes.moulage.is_some() || !notes.findings.is_empty()
        };
        let behaviour = self.semantics.model.numbers.of(Owner::Offer(offer));
        notes.is_some_and(shows) || !behaviour.trends.is_empty() || !behaviour.triggers.is_empty()
    }

    /// Whether having one of these services, and not another, decides among the methods of a task: for
    /// whatever the task is about, or for this object in this scenario.
    fn decides(&self, task: TaskId, object: usize, services: &[CondId]) -> bool {
        let task = &self.semantics.model.tasks[task];
        let demands: Vec<Demand> =
            task.methods.iter().flat_map(|&method| self.demands(method)).collect();
        let is_met = |demand: &&Demand| services.contains(&demand.service);
        let is_asked_of_it = |other: &Demand| {
            self.resolved.nodes.iter().any(|node| {
                node.owner == Owner::Method(other.method)
                    && node.roles[other.role] == Arg::Object(object)
            })
        };
        for met in demands.iter().filter(is_met) {
            for other in &demands {
                let asks_the_same = |own: &Demand| own.method == other.method && is_met(&own);
                let is_rival = other.method != met.method && !demands.iter().any(asks_the_same);
                let is_same_param = other.role == met.role && met.role < task.params;
                if is_rival && (is_same_param || is_asked_of_it(other)) {
                    return true;
                }
            }
        }
        false
    }

    fn demands(&self, method: MethodId) -> Vec<Demand> {
        let model = self.semantics.model;
        let declared = &model.methods[method];
        let mut demands = Vec::new();
        let mut add = |service: CondId, term: Option<&Term>| {
            if let Some(&Term::Role(role)) = term
                && model.is_service(service)
            {
                demands.push(Demand { method, role, service });
            }
        };
        let asked = declared.body.needs.len() - declared.body.brought;
        for need in declared.body.needs[..asked].iter().filter(|need| need.positive) {
            add(need.cond, need.args.first());
        }
        for call in &declared.calls {
            let Callee::Action(action) = call.callee else { continue };
            for need in model.actions[action].body.needs.iter().filter(|need| need.positive) {
                if let [Term::Role(param)] = need.args[..] {
                    add(need.cond, call.args.get(param));
                }
            }
        }
        demands
    }
}
