//! Fixpoints over a domain, and the explanation of what is not in them.
//!
//! The rules are in `rules/`; the modules here feed them facts and index what comes out. Every
//! output is sorted before it is kept, since a hash set's order differs by platform.

mod explain;
mod graph;
mod index;
mod leads;
mod ontology;
mod roles;
mod world;

#[path = "../../rules/mod.rs"]
mod rules;

pub use explain::{Cause, Explainer};
pub use graph::Item;
pub use leads::{Leads, Wish};
pub use ontology::Ontology;
pub use world::{Group, Scene, World};

use crate::domain::Model;

/// All that holds of a domain in every setting.
pub struct Derived {
    pub ontology: Ontology,
    pub roles: roles::Roles,
    graph: graph::Graph,
    leads: leads::LeadGraph,
}

impl Derived {
    pub fn of(model: &Model) -> Derived {
        let ontology = Ontology::of(model);
        Derived {
            roles: roles::Roles::of(model, &ontology),
            graph: graph::Graph::of(model, &ontology),
            leads: leads::LeadGraph::of(model, &ontology),
            ontology,
        }
    }
}
