//! All the drills that agree with some of a plan's decisions, as one structure.
//!
//! What those decisions have put into the plan is *certain*. All else is forgotten, and whatever the
//! open tasks, needs and roles might bring is *possible*.
//!
//! It stands for the paths of those drills that take some options. A `decide` item of which no option is
//! taken counts as a task whose method is not given.

use std::ops::Range;

use super::bounds::Bounds;
use crate::model::derive::Item;
use crate::model::domain::{
    ActionId, Call, Callee, CondId, Id, KindId, OfferId, Owner, Table, TaskId, Term, Test,
};
use crate::planners::generate::plan::{
    Arg, DecisionLevel, InstanceId, NodeId, Origin, PartialPlan, Progress,
};
use crate::planners::scenario::course::Readings;

pub struct Abstraction<'a> {
    pub bounds: &'a Bounds<'a>,
    pub plan: &'a PartialPlan,
    /// For each decision level, whether that decision is given.
    is_given: &'a [bool],
    /// How many edges of the plan's order were made by decisions.
    pub decided_edges: usize,
    /// The tasks and steps that are certain, with their bodies, as far as those are given.
    pub nodes: Vec<(NodeId, Owner)>,
    /// The tasks that are certain, but whose method is not given.
    pub open_tasks: Vec<(NodeId, TaskId)>,
    /// Those of them that are `decide` items whose options are certain, though none is taken.
    pub undecided: Vec<(NodeId, TaskId)>,
    /// The tasks and steps that are certain to be in those options.
    pub optional: Vec<(NodeId, Owner)>,
    /// The offers that are certain, each with its node.
    offers: Vec<(NodeId, OfferId)>,
    /// For each object of the plan, whether it is certain.
    pub is_certain: Table<InstanceId, bool>,
    /// The open tasks, and the needs that no given decision has answered.
    prospects: Vec<Item>,
    /// The tasks and steps of branches and of options that are certain. They need be on no path that is
    /// meant, but bring things in.
    beside: Vec<(NodeId, Owner)>,
    /// What the attributes of the certain objects are, if only some draws are meant.
    pub readings: Option<PlanReadings<'a>>,
}

/// The options that the paths of an abstraction take.
#[derive(Clone, Copy)]
pub enum Chosen<'c> {
    /// That of each decision's own node.
    Listed,
    These(&'c [NodeId]),
}

/// On which of an abstraction's paths a node is.
#[derive(Clone, Copy, PartialEq)]
enum OnPaths {
    All,
    Some,
    None,
}

impl Chosen<'_> {
    /// Where an option is, if its decision is on all paths.
    fn paths_with(self, plan: &PartialPlan, option: NodeId) -> OnPaths {
        match self {
            Chosen::Listed if plan.decision_of(option) == option => OnPaths::All,
            Chosen::Listed => OnPaths::None,
            Chosen::These(taken) if taken.contains(&option) => OnPaths::All,
            Chosen::These(taken) if plan.rivals_of(option).any(|it| taken.contains(&it)) => {
                OnPaths::None
            }
            Chosen::These(_) => OnPaths::Some,
        }
    }
}

/// Readings of a finished plan, with what it takes to find a node in them.
#[derive(Clone, Copy)]
pub struct PlanReadings<'r> {
    pub readings: &'r Readings,
    /// The number of each node in the plan's listing.
    pub numbers: &'r Table<NodeId, usize>,
    /// The numbers of the steps that come after the outset.
    pub steps: &'r Range<usize>,
}

impl<'a> Abstraction<'a> {
    pub fn new(
        bounds: &'a Bounds<'a>,
        plan: &'a PartialPlan,
        is_given: &'a [bool],
        decided_edges: usize,
        chosen: Chosen<'_>,
    ) -> Self {
        let mut abstraction = Abstraction {
            bounds,
            plan,
            is_given,
            decided_edges,
            nodes: Vec::with_capacity(plan.nodes.len()),
            open_tasks: Vec::new(),
            undecided: Vec::new(),
            optional: Vec::new(),
            offers: Vec::new(),
            is_certain: plan.instances.map(|_| false),
            prospects: Vec::new(),
            beside: Vec::new(),
            readings: None,
        };
        // A node comes after its caller.
        let mut has_body = plan.nodes.map(|_| false);
        let mut on_paths = plan.nodes.map(|_| OnPaths::All);
        for (id, node) in plan.nodes.iter() {
            on_paths[id] = match plan.nodes[plan.decision_of(id)].origin {
                Origin::Call { caller, .. } => on_paths[caller],
                Origin::Contingency => OnPaths::None,
                Origin::Top | Origin::Serves(_) | Origin::Rival(_) => OnPaths::All,
            };
            let is_there = match node.origin {
                Origin::Top => id == PartialPlan::root(),
                Origin::Call { caller, .. } => has_body[caller],
                Origin::Rival(decision) => has_body[decision],
                Origin::Serves(_) | Origin::Contingency => is_given[node.level],
            };
            match (node.owner, node.task) {
                _ if !is_there => {}
                (Some(owner), _) if is_given[node.expansion.level] => {
                    has_body[id] = true;
                    if node.option == Some(id) && on_paths[id] == OnPaths::All {
                        on_paths[id] = chosen.paths_with(plan, id);
                        if on_paths[id] == OnPaths::Some && plan.decision_of(id) == id {
                            abstraction.undecided.extend(node.task.map(|task| (id, task)));
                        }
                    }
                    abstraction.add(id, owner, on_paths[id]);
                }
                (_, Some(task)) => {
                    if on_paths[id] == OnPaths::All {
                        abstraction.open_tasks.push((id, task));
                    }
                    abstraction.prospects.push(Item::Task(task));
                }
                _ => {}
            }
        }
        abstraction.open_tasks.extend(&abstraction.undecided);
        abstraction.add_contingencies();
        abstraction
    }

    /// Adds as prospects the contingencies that may yet get a branch.
    fn add_contingencies(&mut self) {
        let Bounds { model, holders, .. } = self.bounds;
        if holders.is_empty() {
            return;
        }
        let mut unplanned = Vec::new();
        for (node, owner) in self.bodies() {
            let calls = model.numbers.of(owner).contingencies.iter();
            unplanned.extend(
                calls
                    .filter(|call| !self.has_branch(node, call))
                    .map(|call| Item::from(call.callee)),
            );
        }
        // A branch can bring a body that has contingencies of its own.
        let mut waiting = Vec::from_iter(holders);
        loop {
            unplanned.sort_unstable();
            unplanned.dedup();
            self.prospects.append(&mut unplanned);
            waiting.retain(|holder| {
                let may_wake = |&action: &ActionId| {
                    let step = Owner::Action(action);
                    self.bodies().any(|(_, owner)| owner == step) || self.may_come(Item::Body(step))
                };
                let may_come =
                    self.may_come(Item::Body(holder.owner)) || holder.wakers.iter().any(may_wake);
                if may_come {
                    unplanned.extend(model.contingencies_of(holder.owner).map(Item::Task));
                }
                !may_come
            });
            if unplanned.is_empty() {
                return;
            }
        }
    }

    /// Whether a contingency of a certain node is sure to have no branch but one that is certain.
    fn has_branch(&self, source: NodeId, call: &Call) -> bool {
        let plan = self.plan;
        let Callee::Task(task) = call.callee else { return true };
        let is_its_branch = |&root: &NodeId| {
            let node = &plan.nodes[root];
            let is_same = |(&own, &term): (&Arg, &Term)| {
                self.filler(own).is_some()
                    && self.filler(own) == self.filler(plan.arg(source, term))
            };
            node.task == Some(task)
                && self.is_given[node.level]
                && plan.slots[node.args..].iter().zip(&call.args).all(is_same)
        };
        self.bounds.methods(task).next().is_none() || plan.contingencies.iter().any(is_its_branch)
    }

    /// All nodes that are certain, with their bodies: the offers and those of branches too.
    pub fn bodies(&self) -> impl Iterator<Item = (NodeId, Owner)> {
        let offers = self.offers.iter().map(|&(node, offer)| (node, Owner::Offer(offer)));
        self.nodes.iter().chain(&self.beside).copied().chain(offers)
    }

    fn add(&mut self, node: NodeId, owner: Owner, on_paths: OnPaths) {
        let plan = self.plan;
        let body = self.bounds.model.body(owner);
        match owner {
            Owner::Offer(offer) => self.offers.push((node, offer)),
            _ if on_paths == OnPaths::All => self.nodes.push((node, owner)),
            Owner::Action(_) | Owner::Method(_) => self.beside.push((node, owner)),
        }
        if on_paths == OnPaths::Some {
            self.optional.push((node, owner));
        }
        for role in 0..body.roles.len() {
            if let Some(Arg::Instance(object)) = self.filler(plan.role(node, role)) {
                self.is_certain[object] = true;
            }
        }
        let first = plan.nodes[node].expansion.first_need.index();
        for need in
            plan.needs.rows()[first..][..body.needs.len()].iter().filter(|need| need.positive)
        {
            let is_answered = match need.progress {
                Progress::Open | Progress::Watched => false,
                Progress::Waiting(answered) | Progress::Linked { answered, .. } => {
                    self.is_given[answered]
                }
            };
            if !is_answered {
                self.prospects.push(Item::Condition(need.cond));
            }
        }
    }

    pub fn is_given(&self, level: DecisionLevel) -> bool {
        self.is_given[level]
    }

    /// The object or value that the given decisions bind an argument to.
    pub fn filler(&self, mut arg: Arg) -> Option<Arg> {
        loop {
            match arg {
                Arg::Instance(_) | Arg::Value(_) => return Some(arg),
                Arg::Any => return None,
                Arg::Variable(variable) => {
                    let (next, level) = self.plan.variables[variable].bound?;
                    if !self.is_given[level] {
                        return None;
                    }
                    arg = next;
                }
            }
        }
    }

    /// The objects that are certain, with their kinds.
    pub fn objects(&self) -> impl Iterator<Item = (InstanceId, KindId)> {
        let certain = self.plan.instances.iter().filter(|&(id, _)| self.is_certain[id]);
        certain.map(|(id, instance)| (id, instance.kind))
    }

    /// The offers that an object is sure to make.
    pub fn offers_of(&self, object: InstanceId) -> impl Iterator<Item = OfferId> {
        let is_own = move |&&(node, _): &&(NodeId, OfferId)| {
            self.plan.role(node, 0) == Arg::Instance(object)
        };
        self.offers.iter().filter(is_own).map(|&(_, offer)| offer)
    }

    /// Whether a certain task or step needs an object to have a service, or one below it.
    pub fn is_needed_of(&self, object: InstanceId, service: CondId) -> bool {
        let Bounds { model, ontology, .. } = self.bounds;
        self.nodes.iter().any(|&(node, owner)| {
            model.body(owner).needs.iter().any(|need| {
                let [Term::Role(role)] = need.args[..] else { return false };
                need.positive
                    && self.filler(self.plan.role(node, role)) == Some(Arg::Instance(object))
                    && ontology.meets(need.cond, service)
            })
        })
    }

    /// Whether the relations that a certain node needs may hold, with this kind in one of its roles.
    pub fn may_be_related(&self, node: NodeId, owner: Owner, role: usize, kind: KindId) -> bool {
        let Bounds { model, ontology, .. } = self.bounds;
        let kind_of = |&term: &Term| match term {
            Term::Role(own) if own == role => Some(kind),
            Term::Role(other) => self.plan.kind_of(self.filler(self.plan.role(node, other))?),
            Term::Constant(_) | Term::Any => None,
        };
        model.body(owner).constraints.iter().all(|constraint| match constraint.test {
            Test::Relation(relation) if constraint.positive => {
                let kinds = Vec::from_iter(constraint.args.iter().map(kind_of));
                ontology.relates(model, relation, &kinds)
            }
            _ => true,
        })
    }

    /// Whether a body or an object may come into the plan through a prospect.
    fn may_come(&self, item: Item) -> bool {
        let achievers = self.bounds.achievers(item);
        achievers.untraced
            || self.prospects.iter().any(|&prospect| achievers.distance(prospect).is_some())
    }

    /// Whether an offer may yet be made: by this object, or else by one that is not certain.
    pub fn may_offer(&self, object: Option<InstanceId>, offer: OfferId) -> bool {
        let Bounds { model, ontology, reachability, .. } = self.bounds;
        let mut made = object.into_iter().flat_map(|object| self.offers_of(object));
        reachability.is_viable(Owner::Offer(offer))
            && !made.any(|other| ontology.offers_clash(model, offer, other))
            && self.may_come(Item::Body(Owner::Offer(offer)))
    }

    /// Whether there may be more steps with an action than those that are certain.
    pub fn may_do_again(&self, action: ActionId) -> bool {
        let body = Owner::Action(action);
        self.bounds.reachability.is_viable(body) && self.may_come(Item::Body(body))
    }

    /// Whether the scene has room for more objects of a kind than those that are certain.
    pub fn has_room_for(&self, kind: KindId) -> bool {
        let (most, _) = self.bounds.ontology.max(kind);
        self.objects().filter(|&(_, own)| own == kind).count() < most as usize
    }

    /// Whether there may be more objects of a kind than those that are certain.
    pub fn may_place(&self, kind: KindId) -> bool {
        let has_open_role = |(node, owner): (NodeId, Owner)| {
            (0..self.bounds.model.body(owner).roles.len()).any(|role| {
                self.filler(self.plan.role(node, role)).is_none()
                    && self.bounds.fillers(owner, role).binary_search(&kind).is_ok()
            })
        };
        self.has_room_for(kind)
            && (self.may_come(Item::Object(kind)) || self.bodies().any(has_open_role))
    }
}
