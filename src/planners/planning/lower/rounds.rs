//! Loops, unrolled. A closed world has no numbers that could end a loop, so each round is a task of its
//! own, and only some of those tasks may end it.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::domain::numbers::Loop;
use crate::model::domain::{Model, Owner, TaskId};
use crate::planners::scenario::ground::ResolvedScenario;

/// The rounds that the loops of a scenario have.
#[derive(Default)]
pub struct Rounds {
    /// For each node that is a task of a loop, how many rounds come before it.
    before: BTreeMap<usize, u32>,
    /// For each loop, after how many rounds it ends. It may occur several times.
    ends: BTreeMap<TaskId, BTreeSet<u32>>,
}

/// After how many rounds a loop may end.
pub struct Unrolled {
    pub ends: BTreeSet<u32>,
    /// Whether it may also go on past the last of those, for any number of rounds.
    pub is_open: bool,
}

impl Rounds {
    pub fn of(model: &Model, resolved: &ResolvedScenario) -> Rounds {
        let mut rounds = Rounds::default();
        for (node, ground_node) in resolved.nodes.iter().enumerate() {
            let Owner::Method(method) = ground_node.owner else { continue };
            let Some(task) = model.methods[method].task else { continue };
            let Some(declared) = model.numbers.loops.get(&task) else { continue };
            let caller = |&node: &usize| Some(resolved.callers[node]?.0);
            let is_round =
                |&node: &usize| resolved.nodes[node].owner == Owner::Method(declared.again);
            let before = std::iter::successors(caller(&node), caller).take_while(is_round).count();
            rounds.before.insert(node, before as u32);
            if method == declared.enough {
                rounds.ends.entry(task).or_default().insert(before as u32);
            }
        }
        rounds
    }

    /// It is 0 for a node that is no task of a loop.
    pub fn before(&self, node: usize) -> u32 {
        self.before.get(&node).copied().unwrap_or(0)
    }

    /// A loop has the rounds that it has in the scenario. One that is not in it has any number that its
    /// `min` and `max` allow.
    pub fn unrolled(&self, task: TaskId, declared: &Loop) -> Unrolled {
        let (ends, is_open) = match (self.ends.get(&task), declared.max) {
            (Some(ends), _) => (ends.clone(), false),
            (None, Some(max)) if declared.until.is_empty() => ([max].into(), false),
            (None, Some(max)) => ((declared.min..=max).collect(), false),
            (None, None) => ([declared.min].into(), true),
        };
        Unrolled { ends, is_open }
    }
}
