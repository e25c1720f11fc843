//! Procedures and incidents: what they are made of, and how many the valid scenarios have.

use std::num::Wrapping;

use rustc_hash::FxHashSet;

use super::report::Valid;
use crate::model::derive::KnowledgeBase;
use crate::model::domain::{MethodId, Model, Owner};
use crate::planners::generate::{ScenarioPlanner, project};
use crate::planners::scenario::{Outline, hash_names};

/// The procedure and the incident of a scenario. Each is a sum of the hashes of its names, so their
/// order does not count.
#[derive(Clone, Copy)]
pub struct Keys {
    pub procedure: u64,
    pub incident: u64,
}

/// Tells the parts of a scenario apart.
pub struct Grains {
    /// The hashes of the services that are no part of an incident, since no offer of them has a story
    /// and no agent has one.
    tools: FxHashSet<u64>,
}

/// What a count of the procedures finds.
pub struct Procedures {
    pub count: Valid,
    /// The methods that they have between them.
    pub methods: FxHashSet<MethodId>,
}

impl Grains {
    pub fn of(knowledge: &KnowledgeBase) -> Grains {
        let model = &knowledge.model;
        let ontology = &knowledge.derived.ontology;
        let key = |offer| key_of(model, Owner::Offer(offer));
        let mut tools = FxHashSet::from_iter(model.offers.ids().map(key));
        for (id, offer) in model.offers.iter() {
            let is_an_agents = ontology.holders(id).iter().any(|&kind| ontology.is_agent(kind));
            if is_an_agents || !offer.story.is_empty() {
                tools.remove(&key(id));
            }
        }
        Grains { tools }
    }

    pub fn keys(&self, outline: &Outline<'_>) -> Keys {
        let mut procedure = Wrapping(0);
        let mut incident = Wrapping(0);
        for task in &outline.tasks {
            procedure += hash_names([task.task.unwrap_or_default(), task.method]);
        }
        for step in &outline.steps {
            let grain = if step.is_trainees { &mut procedure } else { &mut incident };
            *grain += hash_names([step.action]);
        }
        for service in &outline.services {
            let key = service_key(service);
            if !self.tools.contains(&key) {
                incident += key;
            }
        }
        Keys { procedure: procedure.0, incident: incident.0 }
    }

    /// Counts the procedures of all valid scenarios within a `budget` of choices. `known` has those of
    /// some valid scenarios, which raise a count that is cut short.
    pub fn procedures(
        &self,
        model: &Model,
        planner: &ScenarioPlanner,
        budget: u64,
        known: FxHashSet<u64>,
    ) -> Procedures {
        let counted = |owner| match owner {
            Owner::Method(_) => true,
            Owner::Action(action) => {
                model.actions[action].by.is_trainee() && model.is_written(owner)
            }
            Owner::Offer(_) => false,
        };
        let mut methods = FxHashSet::default();
        let count = count(model, planner, counted, budget, known, |bodies| {
            for &body in bodies {
                if let Owner::Method(method) = body {
                    methods.insert(method);
                }
            }
        });
        Procedures { count, methods }
    }

    /// The same for incidents.
    pub fn incidents(
        &self,
        model: &Model,
        planner: &ScenarioPlanner,
        budget: u64,
        known: FxHashSet<u64>,
    ) -> Valid {
        let is_tool = model.offers.map(|offer| {
            self.tools.contains(&service_key(&model.conditions[offer.service].name.text))
        });
        let counted = |owner| match owner {
            Owner::Method(_) => false,
            Owner::Action(action) => !model.actions[action].by.is_trainee(),
            Owner::Offer(offer) => !is_tool[offer],
        };
        count(model, planner, counted, budget, known, |_| {})
    }
}

/// Adds to the `known` keys those of all valid scenarios. `on_new` gets the bodies of each new one.
fn count(
    model: &Model,
    planner: &ScenarioPlanner,
    counted: impl Fn(Owner) -> bool,
    budget: u64,
    known: FxHashSet<u64>,
    mut on_new: impl FnMut(&[Owner]),
) -> Valid {
    let mut found = FxHashSet::default();
    let exact = project(planner, counted, budget, |bodies| {
        let key: Wrapping<u64> = bodies.iter().map(|&body| Wrapping(key_of(model, body))).sum();
        if found.insert(key.0) {
            on_new(bodies);
        }
    });
    found.extend(known);
    Valid { count: found.len() as u64, exact }
}

/// What a body adds to a key. It is what [`Grains::keys`] adds for its name.
fn key_of(model: &Model, body: Owner) -> u64 {
    match body {
        Owner::Action(action) => hash_names([model.actions[action].name.text.as_str()]),
        Owner::Offer(offer) => {
            service_key(&model.conditions[model.offers[offer].service].name.text)
        }
        Owner::Method(method) => {
            let method = &model.methods[method];
            let task = method.task.map_or("", |task| &model.tasks[task].name.text);
            hash_names([task, &method.name.text])
        }
    }
}

/// It differs from that of an action with the same name.
fn service_key(service: &str) -> u64 {
    hash_names([service]).wrapping_mul(3)
}
