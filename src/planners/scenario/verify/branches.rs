//! Rule 9: each contingency has its branch, and the kit is that of look-alikes.
//!
//! The rules before it have judged the branches as parts of one plan. A branch meets only itself and the
//! scene: nothing in the drill supports it or threatens it, and it does neither to the drill.

use super::flaw::{Rule, Verdict, flaw, require};
use super::nodes::Node;
use super::{Arg, GroundNode, Verifier};
use crate::model::domain::{Call, Callee, Owner, TaskSort};

impl Verifier<'_> {
    /// Whether two nodes can both happen.
    pub(super) fn can_meet(&self, one: usize, other: usize) -> bool {
        let is_scene = |node: usize| self.order.before(node, self.root());
        self.contingencies[one] == self.contingencies[other] || is_scene(one) || is_scene(other)
    }

    /// Counts each option with the drill, or with the branch that has its decision.
    pub(super) fn find_contingencies(&mut self, rivals: &[Vec<usize>]) {
        for (decision, options) in rivals.iter().enumerate() {
            let around = self.contingencies[decision];
            for &option in options {
                let nodes = self.contingencies.iter_mut().zip(&self.branches);
                nodes
                    .filter(|(_, it)| **it == self.branches[option])
                    .for_each(|(it, _)| *it = around);
            }
        }
    }

    /// The first task of each branch.
    pub(super) fn branch_roots(&self) -> Vec<usize> {
        let tasks = self.root() + 1..self.root() + self.record.tasks.len();
        tasks.filter(|&task| self.branches[task] != self.branches[task - 1]).collect()
    }

    /// The offers that are there as kit.
    pub(super) fn kit(&self) -> Vec<usize> {
        self.record.kit.iter().filter_map(|id| self.order.number(id)).collect()
    }

    pub(super) fn contingencies(&self, nodes: &[Node<'_>]) -> Verdict {
        let mut roots = self.branch_roots();
        roots.retain(|&root| self.record.tasks[root - self.root()].instead_of.is_none());
        if self.model.numbers.is_empty() && roots.is_empty() && self.record.kit.is_empty() {
            return Ok(());
        }
        let mut holders =
            Vec::from_iter(nodes.iter().map(|node| (node.id, node.ground_node().clone())));
        for offer in self.offers_and_dormant_ones(nodes).split_off(self.root()) {
            let service = self.ontology.effects(&offer);
            let starts =
                |node: &&Node<'_>| self.ontology.effects(node.ground_node()).contains(&service[0]);
            holders.extend(nodes.iter().find(starts).map(|starter| (starter.id, offer.clone())));
        }
        let mut is_needed = vec![false; roots.len()];
        let mut tools = Vec::new();
        for (id, holder) in &holders {
            for call in &self.model.numbers.of(holder.owner).contingencies {
                let Callee::Task(task) = call.callee else { continue };
                let declared = &self.model.tasks[task];
                if declared.sort == TaskSort::Kit {
                    tools.push(self.model.body(Owner::Method(declared.methods[0])).needs[0].cond);
                } else if !is_open(call, holder) {
                    let answers = |&root: &usize| {
                        self.answers(call, holder, &nodes[root], Rule::Branches).is_ok()
                    };
                    let branch = roots.iter().position(answers);
                    is_needed[branch.ok_or_else(|| {
                        flaw(Rule::Branches, id, format!("no branch is for {}", declared.name))
                    })?] = true;
                }
            }
        }
        for (&root, is_needed) in roots.iter().zip(is_needed) {
            require(is_needed, Rule::Branches, nodes[root].id, || {
                "nothing leads to its branch".into()
            })?;
            self.must_precede(self.root(), root, Rule::Branches)?;
        }
        for id in &self.record.kit {
            let offer = self.record.offers.iter().find(|offer| offer.id == *id);
            let service = offer.and_then(|offer| self.model.condition(&offer.service));
            let is_tool = service.is_some_and(|service| {
                tools.iter().any(|&tool| self.ontology.meets(service, tool))
            });
            require(is_tool, Rule::Branches, id, || {
                "`kit` names it, but it is no offer that a look-alike needs".into()
            })?;
        }
        Ok(())
    }
}

/// Whether a call has an argument that nothing fills, as one of a dormant offer may.
fn is_open(call: &Call, holder: &GroundNode) -> bool {
    call.args.iter().any(|&term| holder.arg(term) == Arg::Any)
}
