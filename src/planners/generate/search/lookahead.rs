//! Whether an awaited effect or a demanded object may still come into the plan. If it cannot, this finds
//! the decisions that could have brought it.

use super::options::{Rank, Tier};
use super::watch::Watch;
use super::{Blocker, Conflict, Search};
use crate::model::derive::{Achievers, Item};
use crate::model::domain::{KindId, Owner};
use crate::planners::generate::plan::{
    Arg, ConflictSet, DecisionLevel, NeedId, NodeId, OpenCondition, PartialPlan, Progress,
};

/// A task, need or role of the plan through which something could come, or could have come.
enum Prospect {
    /// It is still to be decided. The number says how far it is from what is looked for.
    Open(u32),
    /// This decision has settled it.
    Closed(DecisionLevel),
    /// The steps of the second node, a task, come after the first node, which needs them.
    TooLate(NodeId, NodeId),
    /// The object could have filled this role, but something else does.
    Taken(Arg),
}

impl<'p> Search<'p> {
    /// Whether a later decision may still bring an effect that serves an open condition.
    pub(super) fn may_come(&self, condition: OpenCondition) -> bool {
        let achievers = self
            .problem
            .reachability
            .derived
            .leads_to_effect(self.model, self.awaited_effect(condition));
        !achievers.is_empty()
            && self.is_open(achievers, Some(condition), self.prospects(achievers, Some(condition)))
    }

    /// The decisions because of which no such effect can come.
    pub(super) fn blame_absence(&self, condition: OpenCondition) -> ConflictSet {
        let achievers = self
            .problem
            .reachability
            .derived
            .leads_to_effect(self.model, self.awaited_effect(condition));
        self.blame_all(achievers, self.prospects(achievers, Some(condition)))
    }

    /// Fails as soon as something that is demanded can no longer come.
    pub(super) fn check_demands(&self) -> Result<(), Conflict> {
        for (demand, achievers) in self.missing() {
            let object = if let Item::Object(object) = demand { Some(object) } else { None };
            let prospects = || {
                self.prospects(achievers, None)
                    .chain(object.into_iter().flat_map(|object| self.roles_for(object)))
                    .chain(std::iter::once(achievers).flat_map(|it| self.branch_prospects(it)))
            };
            if !self.is_open(achievers, None, prospects()) {
                let conflict = object.map(Blocker::Unused).map(Conflict::from).unwrap_or_default();
                return Err(Conflict { blame: self.blame_all(achievers, prospects()), ..conflict });
            }
        }
        Ok(())
    }

    /// The demanded objects and bodies that are not in the plan yet.
    pub(super) fn missing(&self) -> impl Iterator<Item = (Item, &'p Achievers)> {
        self.problem.demands.iter().map(|(demand, achievers)| (*demand, achievers)).filter(
            |&(demand, _)| match demand {
                Item::Body(owner) => {
                    self.plan.nodes.rows().iter().all(|node| node.owner != Some(owner))
                }
                _ => self
                    .plan
                    .instances
                    .rows()
                    .iter()
                    .all(|instance| Item::Object(instance.kind) != demand),
            },
        )
    }

    pub(super) fn is_missing(&self, item: Item) -> bool {
        self.missing().any(|(missing, _)| missing == item)
    }

    /// The achievers of a demanded body that is missing, if no open task or need is nearer to it
    /// than this need is.
    pub(super) fn nearest_demand(&self, need: NeedId) -> Option<&'p Achievers> {
        let bodies = self.missing().filter(|(demand, _)| matches!(demand, Item::Body(_)));
        bodies.map(|(_, achievers)| achievers).find(|achievers| {
            achievers.distance(Item::Condition(self.plan.needs[need].cond)).is_some_and(|own| {
                !self
                    .prospects(achievers, None)
                    .any(|prospect| matches!(prospect, Prospect::Open(other) if other < own))
            })
        })
    }

    /// Raises the rank of an option that places a missing object, or leads towards a missing body.
    pub(super) fn promoted(
        &self,
        rank: Rank,
        demand: Option<&Achievers>,
        places: Option<KindId>,
        body: Owner,
    ) -> Rank {
        let is_direct = places.is_some_and(|object| self.is_missing(Item::Object(object)))
            || self.is_missing(Item::Body(body));
        let distance = demand
            .and_then(|achievers| achievers.distance(Item::Body(body)))
            .filter(|&distance| distance > 0);
        let distance = if is_direct { Some(0) } else { distance };
        match distance {
            Some(distance) => Rank { tier: Tier::Demanded, major: distance, ..rank },
            None => rank,
        }
    }

    /// The tasks and needs that lead to one of the achievers. The condition that is looking for
    /// them is left out.
    fn prospects(
        &self,
        achievers: &Achievers,
        condition: Option<OpenCondition>,
    ) -> impl Iterator<Item = Prospect> {
        let plan = &self.plan;
        let own = condition.map(|condition| condition.need);
        let tasks = plan.nodes.iter().filter_map(move |(id, node)| {
            let task = node.task?;
            let consumer = own.map(|need| plan.needs[need].node);
            let distance = achievers.distance(Item::Task(task));
            if distance.is_none() {
                if !achievers.in_steps_of(task) {
                    return None;
                }
                if let Some(consumer) = consumer
                    && plan.order.before(consumer, id)
                {
                    return Some(Prospect::TooLate(consumer, id));
                }
            }
            if node.owner.is_some() {
                Some(Prospect::Closed(node.expansion.level))
            } else {
                Some(Prospect::Open(distance.unwrap_or(0)))
            }
        });
        let needs = plan.needs.iter().filter(move |&(id, need)| need.positive && Some(id) != own);
        tasks.chain(needs.filter_map(move |(_, need)| {
            let distance = achievers.distance(Item::Condition(need.cond))?;
            Some(match need.progress {
                Progress::Open | Progress::Watched => Prospect::Open(distance),
                Progress::Waiting(answered) | Progress::Linked { answered, .. } => {
                    Prospect::Closed(answered)
                }
            })
        }))
    }

    /// The branches that lead to one of the achievers. One that has been started is a task like any
    /// other, but with other arguments it might have been planned again.
    fn branch_prospects(&self, achievers: &Achievers) -> Vec<Prospect> {
        let mut prospects = Vec::new();
        for branch in self.possible_branches() {
            match achievers.distance(Item::Task(branch.task)) {
                Some(distance) if branch.is_open => prospects.push(Prospect::Open(distance)),
                Some(_) => prospects.extend(branch.args.into_iter().map(Prospect::Taken)),
                None if achievers.untraced && branch.is_open => prospects.push(Prospect::Open(0)),
                None => {}
            }
        }
        prospects
    }

    /// The roles that an object could fill without offering anything.
    fn roles_for(&self, object: KindId) -> impl Iterator<Item = Prospect> {
        let plan: &PartialPlan = &self.plan;
        let roles = &self.problem.reachability.derived.roles;
        let unsettled = plan
            .variables
            .iter()
            .filter(|(_, variable)| !roles.is_settled(variable.owner, variable.role));
        let actors = plan.nodes.iter().filter_map(move |(id, node)| {
            let Owner::Action(action) = node.owner? else { return None };
            self.ontology.believability(self.model, object, action)?;
            Some(plan.role(id, self.model.actions[action].by.agent()?))
        });
        let prospect =
            |role| if plan.is_ground(&[role]) { Prospect::Taken(role) } else { Prospect::Open(0) };
        unsettled.map(|(variable, _)| Arg::Variable(variable)).chain(actors).map(prospect)
    }

    /// Whether any prospect is open. Where the achievers could not all be traced, any growth of the
    /// plan counts as one.
    fn is_open(
        &self,
        achievers: &Achievers,
        condition: Option<OpenCondition>,
        mut prospects: impl Iterator<Item = Prospect>,
    ) -> bool {
        let is_other_hazard = |watch| matches!(watch, Watch::OpenCondition { condition: other, waited: None } if Some(other) != condition);
        let may_grow = || {
            !self.agenda.is_empty()
                || self.plan.variables.rows().iter().any(|variable| variable.bound.is_none())
                || self.watches.open().any(|(_, watch, _)| is_other_hazard(watch))
        };
        prospects.any(|prospect| matches!(prospect, Prospect::Open(_)))
            || (achievers.untraced && may_grow())
    }

    /// The decisions that closed the prospects.
    fn blame_all(
        &self,
        achievers: &Achievers,
        prospects: impl Iterator<Item = Prospect>,
    ) -> ConflictSet {
        if achievers.untraced {
            return ConflictSet::up_to(self.level());
        }
        let mut blame = ConflictSet::default();
        for prospect in prospects {
            match prospect {
                Prospect::Open(_) => {}
                Prospect::Closed(level) => blame.insert(level),
                Prospect::TooLate(consumer, task) => {
                    self.plan.order.blame(consumer, task, &mut blame)
                }
                Prospect::Taken(role) => self.plan.blame_args(&[role], &mut blame),
            }
        }
        blame
    }
}
