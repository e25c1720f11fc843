//! One total order of a plan's nodes that reads well.

use super::{NodeId, Origin, PartialPlan};
use crate::model::domain::{Id, Model, Owner};

/// A step of a depth-first walk back through the order.
enum Visit {
    /// Schedule all that must precede this node.
    Enter(NodeId),
    /// All that must precede this node is listed, so list it.
    Leave(NodeId),
}

/// The nodes with their bodies. They follow the task tree as it is written, and each comes directly after
/// whatever else must precede it. That tells each story in one piece. The branches that start at these
/// nodes come last, and must be given in the order in which they were made.
pub fn sequence(model: &Model, plan: &PartialPlan, branches: &[NodeId]) -> Vec<(NodeId, Owner)> {
    let predecessors = Neighbours::earlier(plan);
    let mut sequence = Vec::with_capacity(plan.nodes.len());
    let mut seen = plan.nodes.map(|_| false);
    let mut tree = Vec::with_capacity(plan.nodes.len());
    tree.extend(branches.iter().rev());
    tree.push(PartialPlan::root());
    let mut visits = Vec::with_capacity(2 * plan.nodes.len());
    while let Some(next) = tree.pop() {
        tree.extend(plan.children(model, next).rev());
        visits.push(Visit::Enter(next));
        while let Some(visit) = visits.pop() {
            match visit {
                Visit::Leave(node) => {
                    if let Some(owner) = plan.nodes[node].owner {
                        sequence.push((node, owner));
                    }
                }
                Visit::Enter(node) if seen[node] => {}
                Visit::Enter(node) => {
                    seen[node] = true;
                    visits.push(Visit::Leave(node));
                    // A story's own steps are pushed first, so they come last, directly before their offer.
                    for wants_story in [true, false] {
                        for &step in predecessors.of(node).iter().rev() {
                            if !seen[step] && is_child(plan, step, node) == wants_story {
                                visits.push(Visit::Enter(step));
                            }
                        }
                    }
                }
            }
        }
    }
    if !plan.rivals.is_empty() {
        // What follows a decision has drawn in the steps of all its options.
        let branch = |&(node, _): &(NodeId, Owner)| plan.nodes[node].branch;
        sequence.retain(|listed| branch(listed).is_none_or(|root| branches.contains(&root)));
        sequence.sort_by_key(branch);
    }
    sequence
}

fn is_child(plan: &PartialPlan, step: NodeId, parent: NodeId) -> bool {
    matches!(plan.nodes[step].origin, Origin::Call { caller, .. } if caller == parent)
}

/// For each node, those that an edge of the order joins to it on one side, the oldest edge first.
pub struct Neighbours {
    /// Where each node's neighbours start, and after the last node where they end.
    starts: Vec<usize>,
    nodes: Vec<NodeId>,
}

impl Neighbours {
    pub fn earlier(plan: &PartialPlan) -> Neighbours {
        Neighbours::new(plan, |first, second| (second, first))
    }

    pub fn later(plan: &PartialPlan) -> Neighbours {
        Neighbours::new(plan, |first, second| (first, second))
    }

    /// Sorts the edges by counting. `orient` turns the ends of an edge into a node and its neighbour.
    #[inline]
    fn new(plan: &PartialPlan, orient: impl Fn(NodeId, NodeId) -> (NodeId, NodeId)) -> Neighbours {
        let pairs = plan.order.edges().iter().map(|edge| orient(edge.first, edge.second));
        let mut starts = vec![0; plan.nodes.len() + 1];
        for (node, _) in pairs.clone() {
            starts[node.index()] += 1;
        }
        // For now, each start is the end of its node's neighbours.
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut nodes = vec![PartialPlan::init(); total];
        for (node, neighbour) in pairs.rev() {
            starts[node.index()] -= 1;
            nodes[starts[node.index()]] = neighbour;
        }
        Neighbours { starts, nodes }
    }

    #[inline]
    pub fn of(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[self.starts[node.index()]..self.starts[node.index() + 1]]
    }
}
