//! Takes a ground plan out of the partial plan with which a search has ended.

use std::sync::{Arc, OnceLock};

use super::causal::Extraction;
use super::ids::node_id;
use super::{Context, GroundPlan, Place};
use crate::model::domain::Owner;
use crate::planners::generate::difficulty::Rating;
use crate::planners::generate::plan::{Listing, NodeId, PartialPlan, Progress};
use crate::planners::generate::search::SearchProblem;

impl GroundPlan {
    pub fn of(
        context: &Arc<Context>,
        problem: SearchProblem<'_>,
        plan: &PartialPlan,
        seed: u64,
        variant: u64,
    ) -> GroundPlan {
        let model = problem.reachability.model();
        let branches = Listing::branches(model, plan);
        let kit =
            Vec::from_iter(plan.contingencies.iter().copied().filter(|it| !branches.contains(it)));
        let listing = Listing::of(model, plan, &branches);
        let extraction =
            Extraction { listing: &listing, ontology: &problem.reachability.derived.ontology };

        let rating = Rating::of(problem, plan);
        let id_of = |node| node_id(listing.numbers[node], listing.root, listing.first_step);
        let mut ground = GroundPlan {
            context: Arc::clone(context),
            template: problem.template,
            seed,
            variant,
            difficulty: rating.delivered(),
            off_level: rating.off_level(variant, id_of),
            resolved: listing.resolved(problem.reachability.fits.setting),
            root: listing.root,
            first_step: listing.first_step,
            difficulties: listing.difficulties(),
            places: Vec::with_capacity(listing.listed.len()),
            children: Vec::with_capacity(listing.listed.len()),
            init: extraction.init(),
            order: extraction.order(),
            links: extraction.links(),
            goals: extraction.goals(),
            branch_sizes: branches.iter().map(|&root| branch_size(&listing, root)).collect(),
            kit: offers_for(&listing, &kit),
            draw: plan.draw.clone(),
            fingerprint: OnceLock::new(),
        };
        for &(node, _) in &listing.listed {
            let (stated, weight) = listing.load(node);
            let first_child = ground.children.len();
            ground.children.extend(plan.children(model, node).map(|child| listing.numbers[child]));
            let children = first_child..ground.children.len();
            ground.places.push(Place { weight, is_rated: stated.is_some(), children });
        }
        ground
    }
}

/// How many tasks and steps there are in the branch that starts at a node.
fn branch_size(listing: &Listing<'_>, root: NodeId) -> [usize; 2] {
    let count = |nodes: &[(NodeId, Owner)]| {
        nodes.iter().filter(|(node, _)| listing.plan.nodes[*node].branch == Some(root)).count()
    };
    let (tasks, steps) = listing.listed.split_at(listing.first_step);
    [count(tasks), count(steps)]
}

/// The numbers of the offers that bring some kit.
fn offers_for(listing: &Listing<'_>, kit: &[NodeId]) -> Vec<usize> {
    let plan = listing.plan;
    let mut offers = Vec::new();
    for &node in kit {
        if let Progress::Linked { producer, .. } =
            plan.needs[plan.nodes[node].expansion.first_need].progress
        {
            offers.push(listing.numbers[plan.effects[producer].node]);
        }
    }
    offers.retain(|&number| number < listing.root);
    offers.sort_unstable();
    offers.dedup();
    offers
}
