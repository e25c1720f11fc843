//! The plan that was generated. It is the one to suggest, for as long as the trainee keeps to it.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::instance::Instance;
use crate::model::domain::{Callee, Model, Owner};
use crate::planners::scenario::ground::{GroundNode, ResolvedScenario};
use crate::planners::scenario::team::Paths;
use crate::planners::scenario::{Limits, Precedence, Record};

/// Nodes are numbered as the record lists them. The node here that corresponds to a node of a
/// hypothesis is called its *counterpart*.
#[derive(Clone)]
pub struct ReferencePlan {
    pub nodes: Vec<GroundNode>,
    pub root: usize,
    /// By node, the child that answers each call. A method that has changed may have calls with none.
    children: Vec<Vec<Option<usize>>>,
    /// The steps that agents take during the exercise, outside the task network.
    pub events: Vec<usize>,
    /// The nodes that a colleague takes over.
    pub delegated: FixedBitSet,
    /// The seat that each step is given to.
    pub seats: Vec<Option<usize>>,
    /// Where each node stands in the sequence. The steps of all options of a decision stand together.
    pub ranks: Vec<usize>,
    /// Whether some step has to be done before an inject comes, and may be while its clock runs.
    pub has_race: bool,
    /// For each option, all options of its decision.
    rivals: Vec<Vec<usize>>,
    /// The tasks and actions that the request asked for. One that only some options have is left out.
    pub targets: Vec<Callee>,
    /// How often a task may stand below itself.
    pub nesting: usize,
    /// For each node, the nodes that must come before it.
    earlier: Vec<FixedBitSet>,
}

impl ReferencePlan {
    pub fn of(
        instance: &Instance,
        record: &Record,
        resolved: &ResolvedScenario,
        order: &Precedence<'_>,
    ) -> ReferencePlan {
        let model = &*instance.model;
        let root = record.offers.len();
        let count = resolved.nodes.len();
        let mut children = vec![Vec::new(); root];
        for (node, task) in (root..).zip(&record.tasks) {
            let saved = task.children.iter().filter_map(|child| order.number(child));
            children.push(match_children(model, &resolved.nodes, node, saved.collect()));
        }
        let task_delegates = record.tasks.iter().map(|task| &task.delegate);
        let step_delegates = record.steps.iter().map(|step| &step.delegate);
        let delegates = (root..).zip(task_delegates.chain(step_delegates));
        let delegated = delegates.filter(|(_, delegate)| delegate.is_some()).map(|(node, _)| node);
        let is_event = |&step: &usize| {
            resolved.callers[step].is_none()
                && !order.before(step, root)
                && matches!(resolved.nodes[step].owner, Owner::Action(_))
        };
        let nodes_before =
            |node| (root..count).filter(|&other| order.before(other, node)).collect();
        let request = &record.request;
        let decisions = Paths::of(model, resolved);
        let mut sequence = Vec::from_iter(0..count);
        if !model.team.options.is_empty() {
            sequence[children.len()..].sort_by_cached_key(|&step| decisions.place(step));
        }
        let mut ranks = vec![0; count];
        sequence.into_iter().enumerate().for_each(|(rank, node)| ranks[node] = rank);
        let players =
            record.steps.iter().map(|step| instance.seating.position(step.player.as_ref()?));
        let is_raced = |inject: usize| {
            let caller = resolved.inject(model, inject).and(resolved.callers[inject]);
            caller.is_some_and(|(task, _)| {
                let steps = (children.len()..count)
                    .filter(|&it| model.option_chosen_by(resolved.nodes[it].owner).is_none());
                steps
                    .into_iter()
                    .any(|step| order.before(step, inject) && !order.before(step, task))
            })
        };
        let is_optional = |&target: &Callee| {
            let mut own =
                (0..count).filter(|&it| model.callee_of(resolved.nodes[it].owner) == Some(target));
            own.clone().next().is_some() && own.all(|node| decisions.option_of(node).is_some())
        };
        ReferencePlan {
            nodes: resolved.nodes.clone(),
            events: (children.len()..count).filter(is_event).collect(),
            delegated: delegated.collect(),
            targets: request
                .targets
                .0
                .iter()
                .filter_map(|(name, _)| model.callee(name))
                .filter(|it| !is_optional(it))
                .collect(),
            seats: std::iter::repeat_n(None, children.len()).chain(players).collect(),
            ranks,
            has_race: (children.len()..count).any(is_raced),
            rivals: (0..children.len()).map(|task| decisions.rivals(task).to_vec()).collect(),
            nesting: request.limits.nesting.max(Limits::default().nesting) as usize,
            earlier: (0..count).map(nodes_before).collect(),
            root,
            children,
        }
    }

    /// The child that a node's method calls at this position.
    pub fn child(&self, counterpart: usize, position: usize) -> Option<usize> {
        *self.children[counterpart].get(position)?
    }

    /// The node that stands for a task with some method: its counterpart, or the option beside that.
    pub fn with_method(&self, counterpart: usize, method: Owner) -> usize {
        let mut options = self.rivals.get(counterpart).into_iter().flatten().copied();
        options.find(|&option| self.nodes[option].owner == method).unwrap_or(counterpart)
    }

    /// The rank of the first step that must come after a node.
    pub fn rank_of_next(&self, node: usize) -> Option<usize> {
        let later = (self.children.len()..self.nodes.len())
            .filter(|&step| self.earlier[step].contains(node));
        later.map(|step| self.ranks[step]).min()
    }

    /// Whether one of these nodes must come before another.
    pub fn is_any_before(&self, nodes: &FixedBitSet, other: usize) -> bool {
        !self.earlier[other].is_disjoint(nodes)
    }
}

/// Gives each call of a node's method the first of its saved children that is what the call asks for.
fn match_children(
    model: &Model,
    nodes: &[GroundNode],
    node: usize,
    mut saved: VecDeque<usize>,
) -> Vec<Option<usize>> {
    let callee = |child: usize| model.callee_of(nodes[child].owner);
    let mut children = Vec::new();
    for call in model.calls(nodes[node].owner) {
        let position = saved.iter().position(|&child| callee(child) == Some(call.callee));
        children.push(position.and_then(|position| saved.remove(position)));
    }
    children
}
