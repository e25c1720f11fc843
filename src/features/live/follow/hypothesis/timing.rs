//! When each node of a hypothesis became due, and when it ended.

use smallvec::SmallVec;

use super::{Hypothesis, NodeStatus, Root};
use crate::features::live::follow::instance::Instance;

/// The moments of one node. Each is `None` if it has not come yet.
#[derive(Clone, Copy)]
pub struct Timing {
    pub node: usize,
    /// When all that is ordered before it had ended.
    pub due: Option<usize>,
    /// The first moment at which its method's needs may have held: not before those of the methods above.
    pub since: Option<usize>,
    /// When it and all below it had ended.
    pub ended: Option<usize>,
}

/// A node on the path from a root to the node that is being timed.
#[derive(Clone, Copy)]
struct Visit {
    node: usize,
    due: Option<usize>,
    /// When the needs of the method above held.
    checked_above: usize,
    /// Where the ends of its children start on the stack of ends.
    first_end: usize,
}

impl Hypothesis {
    /// The timing of every node, in post-order: after those below it, and after those that its
    /// method orders before it. A network may be of any depth, so this does not recurse.
    pub fn timings(&self, instance: &Instance) -> Vec<Timing> {
        let methods = &instance.model.methods;
        let mut timings = Vec::with_capacity(self.nodes.len());
        let mut path = SmallVec::<[Visit; 16]>::new();
        // For each node on the path, when each of its children that are timed already ended.
        let mut ends = SmallVec::<[Option<usize>; 32]>::new();
        // When each urgent root that is timed already became due, and when it ended.
        let mut interruptions = SmallVec::<[(usize, Option<usize>); 2]>::new();
        for &Root { node, due, is_urgent } in self.roots_by_urgency() {
            path.push(Visit { node, due: Some(due), checked_above: due, first_end: ends.len() });
            while let Some(&visit) = path.last() {
                let node = &self.nodes[visit.node];
                let child_ends = &ends[visit.first_end..];
                let position = child_ends.len();
                if let NodeStatus::Expanded { method, first_child, .. } = node.status
                    && position < methods[method].calls.len()
                {
                    let mut due = visit.due;
                    for &earlier in &instance.predecessors[method][position] {
                        due = later(due, child_ends[earlier]);
                    }
                    path.push(Visit {
                        node: first_child + position,
                        due,
                        checked_above: node.ended.unwrap_or(visit.checked_above),
                        first_end: ends.len(),
                    });
                } else {
                    // A task does not wait for its injects.
                    let steps = match node.status {
                        NodeStatus::Expanded { method, .. } => methods[method].steps().len(),
                        _ => 0,
                    };
                    let ended = child_ends[..steps].iter().copied().fold(node.ended, later);
                    let mut due = visit.due;
                    for &(began, resumed) in &interruptions {
                        let has_begun = matches!(node.status, NodeStatus::Expanded { .. });
                        if !has_begun && node.ended.is_none_or(|ended| ended >= began) {
                            due = later(due, resumed);
                        }
                    }
                    let since = later(due, Some(visit.checked_above));
                    timings.push(Timing { node: visit.node, due, since, ended });
                    ends.truncate(visit.first_end);
                    ends.push(ended);
                    path.pop();
                }
            }
            if is_urgent {
                interruptions.push((due, ends.pop().flatten()));
            }
        }
        timings
    }
}

/// The later of two moments, if both have come.
fn later(first: Option<usize>, second: Option<usize>) -> Option<usize> {
    Some(first?.max(second?))
}
