//! The agenda, which settles the order in which flaws are resolved.

use smallvec::SmallVec;

use super::flaw::PlanFlaw;
use super::{Conflict, Search};
use crate::model::domain::{ActionId, Id, Owner};
use crate::planners::generate::plan::{Arg, NeedId, NodeId, OpenCondition, Origin, Progress};

/// Work that is scheduled. Taking it up may give a flaw, further items, or nothing.
#[derive(Clone, Copy, Debug)]
pub enum AgendaItem {
    Decide(PlanFlaw),
    /// Everything that a node needs, and everything below it.
    Work(NodeId),
    /// Who does the action of this node.
    Actor(NodeId, ActionId),
    Need(NeedId),
}

/// A stack that is a linked list and keeps what was popped, so that undoing only moves its top.
#[derive(Default)]
pub struct Agenda {
    /// Each item, with the position of the one below it.
    items: Vec<(AgendaItem, Option<usize>)>,
    top: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Checkpoint {
    len: usize,
    top: Option<usize>,
}

impl Agenda {
    pub fn clear(&mut self) {
        self.items.clear();
        self.top = None;
    }

    #[inline]
    pub fn push(&mut self, item: AgendaItem) {
        self.items.push((item, self.top));
        self.top = Some(self.items.len() - 1);
    }

    #[inline]
    fn pop(&mut self) -> Option<AgendaItem> {
        let (item, below) = self.items[self.top?];
        self.top = below;
        Some(item)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.top.is_none()
    }

    #[inline]
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { len: self.items.len(), top: self.top }
    }

    #[inline]
    pub fn undo(&mut self, Checkpoint { len, top }: Checkpoint) {
        self.items.truncate(len);
        self.top = top;
    }
}

impl Search<'_> {
    /// The next flaw: one that cannot wait, else the next on the agenda, else one that was left to the
    /// end. `None` if the plan is complete.
    pub(super) fn next_flaw(&mut self) -> Result<Option<PlanFlaw>, Conflict> {
        if !self.problem.demands.is_empty() {
            self.check_uses()?;
            self.check_demands()?;
        }
        if let Some(flaw) = self.urgent_flaw()? {
            return Ok(Some(flaw));
        }
        if let Some(node) = self.early_task() {
            return Ok(Some(PlanFlaw::Method(node)));
        }
        while let Some(item) = self.agenda.pop() {
            if let Some(flaw) = self.take_up(item)? {
                return Ok(Some(flaw));
            }
        }
        self.check_demands()?;
        if let Some(flaw) = self.ripe_condition() {
            return Ok(Some(flaw));
        }
        let unbound = self.plan.variables.iter().find(|(_, variable)| variable.bound.is_none());
        if let Some((variable, _)) = unbound {
            return Ok(Some(PlanFlaw::Variable(variable)));
        }
        Ok(self
            .any_flaw()
            .or_else(|| self.step_before_joining())
            .or_else(|| self.delay())
            .or_else(|| self.unplanned_contingency()))
    }

    /// A task that is to get its method before any need is looked at, and has none yet.
    #[inline]
    fn early_task(&self) -> Option<NodeId> {
        let is_early = self.is_early?;
        if self.plan.target_nodes.len() < self.problem.request.targets.len() {
            return None;
        }
        let mut open = self.plan.nodes.iter().filter(|(_, node)| node.owner.is_none());
        open.find(|(_, node)| node.task.is_some_and(|task| is_early[task])).map(|(id, _)| id)
    }

    /// Starts on an item, and returns the flaw to resolve for it, if there is one.
    fn take_up(&mut self, item: AgendaItem) -> Result<Option<PlanFlaw>, Conflict> {
        Ok(match item {
            AgendaItem::Decide(flaw) => Some(flaw),
            AgendaItem::Work(node) => self.work_on(node),
            AgendaItem::Actor(node, action) => {
                let actor =
                    self.model.actions[action].by.agent().map(|by| self.plan.role(node, by));
                match actor.map(|actor| self.plan.resolve(actor)) {
                    Some(Arg::Variable(variable)) => Some(PlanFlaw::Actor(variable, node, action)),
                    _ => None,
                }
            }
            AgendaItem::Need(need) if self.plan.needs[need].positive => {
                Some(PlanFlaw::OpenCondition {
                    condition: OpenCondition { need, hazard: None },
                    waited: None,
                })
            }
            AgendaItem::Need(need) => {
                self.plan.advance(need, Progress::Watched);
                if self.watch_hazards_to(need) { self.urgent_flaw()? } else { None }
            }
        })
    }

    /// Schedules a node's actor, then its needs, then its steps. A task gets its method first.
    fn work_on(&mut self, node: NodeId) -> Option<PlanFlaw> {
        let Some(owner) = self.plan.nodes[node].owner else {
            self.agenda.push(AgendaItem::Work(node));
            return Some(PlanFlaw::Method(node));
        };
        if self.plan.nodes[node].option == Some(node) && self.plan.decision_of(node) == node {
            for rival in Vec::from_iter(self.plan.rivals_of(node).rev()) {
                self.agenda.push(AgendaItem::Work(rival));
            }
        }
        if !self.model.calls(owner).is_empty() {
            for &child in self.children_in_work_order(node).iter().rev() {
                self.agenda.push(AgendaItem::Work(child));
            }
        }
        let first = self.plan.nodes[node].expansion.first_need.index();
        for position in (0..self.model.body(owner).needs.len()).rev() {
            self.agenda.push(AgendaItem::Need(NeedId::new(first + position)));
        }
        if let Owner::Action(action) = owner {
            self.agenda.push(AgendaItem::Actor(node, action));
        }
        None
    }

    /// First come the steps that lead to targets. Then come the steps before those, backwards, so
    /// that what a target needs settles what they prepare. The later steps come last.
    fn children_in_work_order(&self, node: NodeId) -> SmallVec<[NodeId; 8]> {
        let plan = &self.plan;
        let is_child = |&step: &NodeId| matches!(plan.nodes[step].origin, Origin::Call { caller, .. } if caller == node);
        let mut ordered = SmallVec::<[NodeId; 8]>::new();
        for leader in
            plan.target_nodes.iter().filter_map(|&target| plan.ancestry(target).find(is_child))
        {
            if !ordered.contains(&leader) {
                ordered.push(leader);
            }
        }
        let leaders = ordered.len();
        let first_leader = ordered.first().copied();
        let is_early = |child: NodeId| first_leader.is_some_and(|leader| child < leader);
        let early = plan.children(self.model, node).rev().filter(|&child| is_early(child));
        let late = plan.children(self.model, node).filter(|&child| !is_early(child));
        for child in early.chain(late) {
            if !ordered[..leaders].contains(&child) {
                ordered.push(child);
            }
        }
        ordered
    }
}
