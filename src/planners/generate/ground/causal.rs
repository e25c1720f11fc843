//! The causal structure of a scenario: its initial state, its order, its links and its agents' goals.

use smallvec::SmallVec;

use super::{AgentGoal, CausalLink, Fact};
use crate::model::derive::Ontology;
use crate::model::domain::{CondId, Id, Owner};
use crate::planners::generate::plan::{
    Arg, Effect, Listing, Match, Need, NeedId, Neighbours, NodeId, Origin, PartialPlan, Progress,
    UNLISTED,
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
        if !self.listing.plan.rivals.is_empty() {
            let is_in_branch =
                |node: usize| self.listing.plan.nodes[self.listing.listed[node].0].branch.is_some();
            direct.retain(|&(first, second)| is_in_branch(first) || is_in_branch(second));
            direct.splice(..0, self.order_of_drill());
        }
        direct
    }

    /// The same for the drill alone. It has an edge wherever only another option lies between two nodes.
    fn order_of_drill(&self) -> Vec<(usize, usize)> {
        let Listing { plan, sequence, numbers, .. } = self.listing;
        let nodes = sequence.iter().map(|&(node, _)| node);
        let nodes = Vec::from_iter(nodes.filter(|&node| plan.nodes[node].branch.is_none()));
        let mut direct = Vec::new();
        for (position, &first) in nodes.iter().enumerate() {
            let mut next: Vec<NodeId> = Vec::new();
            for &second in &nodes[position + 1..] {
                if plan.order.before(first, second)
                    && next.iter().all(|&it| !plan.order.before(it, second))
                {
                    next.push(second);
                }
            }
            direct.extend(next.into_iter().map(|second| (numbers[first], numbers[second])));
        }
        direct
    }

    /// A link from the producer of each positive need, and from each ender of a hazard to a
    /// negative one.
    pub fn links(&self) -> Vec<CausalLink> {
        let Listing { model, plan, sequence, numbers, .. } = self.listing;
        let mut links: Vec<CausalLink> = Vec::with_capacity(plan.needs.len());
        let repeated = plan.needs.iter().filter(|(_, need)| need.positive && need.again.is_some());
        let repeated = Vec::from_iter(repeated.map(|(id, _)| id));
        for &(node, owner) in sequence {
            let first = plan.nodes[node].expansion.first_need.index();
            let own = links.len();
            let mut add = |from: NodeId, fact, only_in: &mut dyn Iterator<Item = NodeId>| {
                let from = (from != PartialPlan::init()).then(|| numbers[from]);
                let only_in = only_in.map(|option| numbers[option]).collect();
                let link = CausalLink { from, to: numbers[node], fact, only_in };
                if !links[own..].contains(&link) {
                    links.push(link);
                }
            };
            let declared = (first..first + model.body(owner).needs.len()).map(NeedId::new);
            let again = repeated.iter().copied().filter(|&need| plan.needs[need].node == node);
            for id in declared.chain(again) {
                let need = &plan.needs[id];
                if let Progress::Linked { producer, .. } = need.progress {
                    let from = plan.effects[producer].node;
                    let mut given =
                        plan.given(id).filter(|&it| !plan.unsure_options(it, &[from]).is_empty());
                    add(from, self.fact(true, need.cond, &need.args), &mut given);
                    continue;
                }
                for (ender, fact) in self.enders(need) {
                    let mut given =
                        plan.unsure_options(fact.node, &[ender, node]).into_iter().take(1);
                    add(ender, self.fact(false, need.cond, &fact.args), &mut given);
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
                    && !plan.excludes(ender.node, fact.node)
                    && !plan.excludes(ender.node, need.node)
                    && !plan.excludes(fact.node, need.node)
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
