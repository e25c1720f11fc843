//! The causal structure of a scenario: its initial state, its order, its links and its agents' goals.

use smallvec::SmallVec;

use super::{AgentGoal, CausalLink, Fact};
use crate::model::derive::Ontology;
use crate::model::domain::{CondId, Id, Owner};
use crate::planners::generate::plan::{
    Arg, Effect, Listing, Match, Need, Neighbours, NodeId, Origin, PartialPlan, Progress, UNLISTED,
};

/// Reads the causal structure off a finished plan.
pub struct Extraction<'p> {
    pub listing: &'p Listing<'p>,
    pub ontology: &'p Ontology,
}

impl<'p> Extraction<'p> {
    fn fact(&self, positive: bool, cond: CondId, args: &[Arg]) -> Fact {
        let mut fact = Fact { cond, positive, args: SmallVec::new() };
        for &arg in args {
            fact.args.push(self.listing.arg(arg));
        }
        fact
    }

    /// The states that hold at the start.
    pub fn init(&self) -> Vec<Fact> {
        let states = self
            .listing
            .plan
            .effects
            .rows()
            .iter()
            .filter(|effect| effect.node == PartialPlan::init());
        states.map(|state| self.fact(true, state.cond, &state.args)).collect()
    }

    /// The transitive reduction of the order: the edges that no others imply, sorted by the sequence.
    pub fn order(&self) -> Vec<(usize, usize)> {
        let order = &self.listing.plan.order;
        let mut positions = self.listing.plan.nodes.map(|_| 0);
        for (position, &(node, _)) in self.listing.sequence.iter().enumerate() {
            positions[node] = position;
        }
        let successors = Neighbours::later(self.listing.plan);
        let mut direct = Vec::with_capacity(order.edges().len());
        let mut next = SmallVec::<[usize; 16]>::new();
        for &(node, _) in &self.listing.sequence {
            let later = successors.of(node);
            next.clear();
            for &second in later {
                let is_listed = self.listing.numbers[second] != UNLISTED;
                if is_listed && !later.iter().any(|&other| order.before(other, second)) {
                    next.push(positions[second]);
                }
            }
            next.sort_unstable();
            for &position in &next {
                let (second, _) = self.listing.sequence[position];
                direct.push((self.listing.numbers[node], self.listing.numbers[second]));
            }
        }
        direct
    }

    /// A link from the producer of each positive need, and from each ender of a hazard to a
    /// negative one.
    pub fn links(&self) -> Vec<CausalLink> {
        let mut links: Vec<CausalLink> = Vec::with_capacity(self.listing.plan.needs.len());
        for &(node, owner) in &self.listing.sequence {
            let first = self.listing.plan.nodes[node].expansion.first_need.index();
            let own = links.len();
            let mut add = |from: NodeId, fact| {
                let from = (from != PartialPlan::init()).then(|| self.listing.numbers[from]);
                let link = CausalLink { from, to: self.listing.numbers[node], fact };
                if !links[own..].contains(&link) {
                    links.push(link);
                }
            };
            for need in &self.listing.plan.needs.rows()[first..]
                [..self.listing.model.body(owner).needs.len()]
            {
                match need.progress {
                    Progress::Linked { producer, .. } => add(
                        self.listing.plan.effects[producer].node,
                        self.fact(true, need.cond, &need.args),
                    ),
                    _ => {
                        for (ender, fact) in self.enders(need) {
                            add(ender, self.fact(false, need.cond, &fact.args));
                        }
                    }
                }
            }
        }
        links
    }

    /// Each node that ends, in time, a fact that would break a negative need.
    fn enders(&self, need: &'p Need) -> impl Iterator<Item = (NodeId, &'p Effect)> {
        let plan = self.listing.plan;
        let ontology = self.ontology;
        let effects = self.listing.plan.effects.rows();
        let is_about =
            move |effect: &Effect, args: &[Arg]| plan.compare(&effect.args, args) == Match::Yes;
        let breaks = move |fact: &&Effect| {
            fact.positive && ontology.meets(fact.cond, need.cond) && is_about(fact, &need.args)
        };
        effects.iter().filter(breaks).flat_map(move |fact| {
            let restores = move |node| {
                effects.iter().any(|effect| {
                    effect.node == node
                        && effect.positive
                        && effect.cond == fact.cond
                        && is_about(effect, &fact.args)
                })
            };
            let ends = move |ender: &&Effect| {
                ontology.ends(ender.cond, ender.positive, fact.cond)
                    && is_about(ender, &fact.args)
                    && plan.order.before(fact.node, ender.node)
                    && plan.order.before(ender.node, need.node)
                    && !restores(ender.node)
            };
            effects.iter().filter(ends).map(move |ender| (ender.node, fact))
        })
    }

    /// What agents act for: the service that a story brings about, or the condition that a step was
    /// added for.
    pub fn goals(&self) -> Vec<AgentGoal> {
        let plan = self.listing.plan;
        let goal = |&(node, owner): &(NodeId, Owner)| {
            let (step, fact) = match (owner, plan.nodes[node].origin) {
                (Owner::Offer(offer), _) => {
                    let last = plan.children(self.listing.model, node).next_back()?;
                    (
                        last,
                        self.fact(
                            true,
                            self.listing.model.offers[offer].service,
                            &[plan.role(node, 0)],
                        ),
                    )
                }
                (Owner::Action(_), Origin::Serves(condition)) => {
                    let need = &plan.needs[condition.need];
                    let args = condition.hazard.map_or(&need.args, |fact| &plan.effects[fact].args);
                    (node, self.fact(need.positive, need.cond, args))
                }
                _ => return None,
            };
            Some(AgentGoal { step: self.listing.numbers[step], fact })
        };
        self.listing.sequence.iter().filter_map(goal).collect()
    }
}
