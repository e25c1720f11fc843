//! One explanation of the actions so far: the task network, decomposed only as far as they require.

mod skipping;
mod timing;

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;
use xxhash_rust::xxh3::Xxh3Default;

pub use self::timing::Timing;
use super::instance::{Instance, Roles};
use super::reference::ReferencePlan;
use crate::model::domain::script::{Notes, Subject};
use crate::model::domain::team::seats_for;
use crate::model::domain::{Callee, MethodId, Model, Owner, Term};
use crate::planners::scenario::ground::{Arg, GroundNode};

#[derive(Clone, Default)]
pub struct Hypothesis {
    /// Each node comes after its caller. A node that no root leads to is unused.
    pub nodes: Vec<Node>,
    /// The template, and the tasks that the director or a trigger has added beside it.
    pub roots: Vec<Root>,
    variables: Vec<Variable>,
    /// False if no step has ever been skipped, which saves looking for one.
    has_skipped: bool,
}

#[derive(Clone, Copy)]
pub struct Root {
    node: usize,
    /// The moment from which it is due.
    due: usize,
    /// Whether it comes before all that was left to do at that moment.
    is_urgent: bool,
}

/// A role of a method, shared by the calls that it is passed to.
#[derive(Clone, Copy)]
struct Variable {
    /// `Any` while it is unbound.
    value: Arg,
    /// The node that bound it, or else the one that introduced it.
    bound_by: usize,
}

#[derive(Clone)]
pub struct Node {
    /// It follows from the node's place, so it is the same in every hypothesis and plan.
    pub id: u64,
    /// `None` for the template.
    pub callee: Option<Callee>,
    /// The node above, and the position among its calls.
    pub caller: Option<(usize, usize)>,
    /// Its node in the reference plan.
    pub counterpart: Option<usize>,
    /// Its place in the reference plan: its counterpart, or else the nearest one above.
    pub rank: usize,
    /// Whether a colleague or an absent player does it.
    pub is_delegated: bool,
    pub is_inject: bool,
    /// For a step of a player's, the seat that it is given to.
    pub seat: Option<usize>,
    pub status: NodeStatus,
    /// For a step, the moment at which it was closed. For a task, that at which its method's needs held.
    ended: Option<usize>,
    /// The variable of each argument.
    args: SmallVec<[usize; 4]>,
    /// The roles of a step, as it was done or planned.
    roles: Roles,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NodeStatus {
    Open,
    /// A later step was done first. This one is still expected.
    Skipped,
    /// It was skipped, and is no longer expected.
    Waived,
    /// Its effects have come about without it.
    Redundant,
    /// It was done at this moment.
    Done(usize),
    /// The task is decomposed. Its children, and the variables that its method adds, are consecutive.
    Expanded {
        method: MethodId,
        first_child: usize,
        first_variable: usize,
    },
}

impl Hypothesis {
    /// The hypothesis before any action: the template alone. Its people and values are those of the
    /// reference plan, and its things are left open.
    pub fn of(instance: &Instance, reference: &ReferencePlan) -> Hypothesis {
        let mut hypothesis = Hypothesis::default();
        let people = reference.nodes[reference.root].roles.iter().map(|&arg| {
            if matches!(arg, Arg::Named(_)) || instance.is_agent(arg) { arg } else { Arg::Any }
        });
        hypothesis.add_root(None, &Vec::from_iter(people), Some(reference.root), 0);
        hypothesis
    }

    pub fn add_root(
        &mut self,
        callee: Option<Callee>,
        args: &[Arg],
        counterpart: Option<usize>,
        due: usize,
    ) {
        let id = self.roots.len() as u64;
        let node = self.nodes.len();
        let args = args.iter().map(|&arg| self.add_variable(arg, node)).collect();
        self.roots.push(Root { node, due, is_urgent: false });
        self.nodes.push(Node {
            id,
            callee,
            caller: None,
            counterpart,
            rank: counterpart.unwrap_or(0),
            is_delegated: false,
            is_inject: false,
            seat: None,
            status: NodeStatus::Open,
            ended: None,
            args,
            roles: Roles::new(),
        });
    }

    pub fn add_urgent_root(&mut self, callee: Callee, args: &[Arg], due: usize) {
        self.add_root(Some(callee), args, None, due);
        if let Some(root) = self.roots.last_mut() {
            root.is_urgent = true;
        }
    }

    /// The roots in the order in which they come: the urgent ones, the latest first, and then the others.
    fn roots_by_urgency(&self) -> impl Iterator<Item = &Root> {
        let urgent = self.roots.iter().rev().filter(|root| root.is_urgent);
        urgent.chain(self.roots.iter().filter(|root| !root.is_urgent))
    }

    pub fn args(&self, node: usize) -> impl Iterator<Item = Arg> {
        self.nodes[node].args.iter().map(|&variable| self.variables[variable].value)
    }

    /// A step or a decomposed task, with the roles that are known.
    pub fn reading(&self, instance: &Instance, node: usize) -> Option<GroundNode> {
        let Node { callee, status, roles, .. } = &self.nodes[node];
        match (*callee, *status) {
            (_, NodeStatus::Expanded { method, .. }) => {
                let roles = (0..instance.model.methods[method].body.roles.len())
                    .map(|role| self.variables[self.variable_of(node, role)].value);
                Some(GroundNode { owner: Owner::Method(method), roles: roles.collect() })
            }
            (Some(Callee::Action(action)), _) if roles.is_empty() => {
                Some(instance.reading(Owner::Action(action), self.args(node)))
            }
            (Some(Callee::Action(action)), _) => {
                Some(GroundNode { owner: Owner::Action(action), roles: roles.clone() })
            }
            _ => None,
        }
    }

    /// A node and those above it.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].caller.map(|(caller, _)| caller))
    }

    /// How many tasks like a node's own stand above it, among those that were decomposed since the hypothesis
    /// had `size` nodes. The trainee may repeat a task as often as the domain allows; only a search that
    /// does so by itself must stop somewhere.
    pub fn nesting(&self, node: usize, size: usize) -> usize {
        let is_new = |above: &Node| matches!(above.status, NodeStatus::Expanded { first_child, .. } if first_child >= size);
        let above = self.ancestry(node).skip(1).map(|above| &self.nodes[above]);
        above
            .take_while(|above| is_new(above))
            .filter(|above| above.callee == self.nodes[node].callee)
            .count()
    }

    /// The notes of the `do` item that calls a node.
    pub fn call_notes<'m>(&self, model: &'m Model, node: usize) -> Option<&'m Notes> {
        let (caller, position) = self.nodes[node].caller?;
        let NodeStatus::Expanded { method, .. } = self.nodes[caller].status else { return None };
        model.script.notes(Subject::Call(method, position))
    }

    pub fn is_critical(&self, model: &Model, node: usize) -> bool {
        self.ancestry(node)
            .any(|node| self.call_notes(model, node).is_some_and(|notes| notes.critical))
    }

    /// Whether it is a step that an agent, a colleague or an absent player does.
    pub fn is_automatic(&self, model: &Model, node: usize) -> bool {
        let Node { callee, is_delegated, .. } = self.nodes[node];
        matches!(callee, Some(Callee::Action(action)) if is_delegated || !model.actions[action].by.is_trainee())
    }

    /// Decomposes a task by a method whose needs held at some moment. Returns `None` if the
    /// method's roles disagree with the task's arguments.
    pub fn expand(
        mut self,
        instance: &Instance,
        reference: &ReferencePlan,
        node: usize,
        method: &GroundNode,
        moment: usize,
    ) -> Option<Hypothesis> {
        let Owner::Method(id) = method.owner else { return None };
        let above = self.nodes[node].clone();
        self.nodes[node].status = NodeStatus::Expanded {
            method: id,
            first_child: self.nodes.len(),
            first_variable: self.variables.len(),
        };
        self.nodes[node].ended = Some(moment);
        for _ in above.args.len()..method.roles.len() {
            self.add_variable(Arg::Any, node);
        }
        if !self.unify(node, &method.roles) {
            return None;
        }
        let counterpart = above.counterpart.map(|it| reference.with_method(it, method.owner));
        self.nodes[node].counterpart = counterpart;
        let own_counterpart = counterpart.filter(|&it| reference.nodes[it].owner == method.owner);
        for (position, call) in instance.model.methods[id].calls.iter().enumerate() {
            let counterpart =
                own_counterpart.and_then(|counterpart| reference.child(counterpart, position));
            let mut hasher = Xxh3Default::new();
            (above.id, id, position).hash(&mut hasher);
            let variable = |&term: &Term| {
                if let Term::Role(role) = term {
                    self.variable_of(node, role)
                } else {
                    self.add_variable(method.arg(term), node)
                }
            };
            let child = Node {
                args: call.args.iter().map(variable).collect(),
                id: hasher.finish(),
                callee: Some(call.callee),
                caller: Some((node, position)),
                rank: counterpart.map_or(above.rank, |counterpart| reference.ranks[counterpart]),
                is_inject: instance.model.methods[id].is_inject(position),
                is_delegated: above.is_delegated
                    || counterpart
                        .is_some_and(|counterpart| reference.delegated.contains(counterpart)),
                counterpart,
                ..above.reopened()
            };
            self.nodes.push(child);
            if !instance.seating.is_empty() {
                self.cast(instance, reference, self.nodes.len() - 1);
            }
        }
        Some(self)
    }

    /// Gives a player's step to its seat in the reference plan, or else to the first who may do it. One who is
    /// there comes before one who is not, and one who is there from the start before one who joins.
    fn cast(&mut self, instance: &Instance, reference: &ReferencePlan, step: usize) {
        if !matches!(self.nodes[step].callee, Some(Callee::Action(_)))
            || self.is_automatic(&instance.model, step)
        {
            return;
        }
        let seating = &instance.seating;
        let allowed = self.seats_for(instance, step);
        let rank = |&seat: &usize| {
            (!seating.is_present[seat], seating.seats[seat].member.joins_after.is_some())
        };
        let node = &mut self.nodes[step];
        let generated =
            node.counterpart.and_then(|it| reference.seats[it]).filter(|it| allowed.contains(it));
        node.seat = generated.or_else(|| allowed.into_iter().min_by_key(rank));
        node.is_delegated = node.seat.is_some_and(|seat| !seating.is_present[seat]);
    }

    /// The seats that `by` allows a task or step to.
    pub fn seats_for(&self, instance: &Instance, node: usize) -> Vec<usize> {
        let notes = self.ancestry(node).filter_map(|node| self.call_notes(&instance.model, node));
        seats_for(&instance.seating.seats, notes.map(|notes| &notes.by[..]))
    }

    /// If a node is an option, the step that chooses it.
    pub fn choosing(&self, model: &Model, node: usize) -> Option<usize> {
        let NodeStatus::Expanded { method, first_child, .. } = self.nodes[node].status else {
            return None;
        };
        model.decision_of(Owner::Method(method)).map(|_| first_child)
    }

    /// Does a step. Returns `None` if the step is another action, or has other arguments.
    pub fn perform(
        mut self,
        node: usize,
        action: &GroundNode,
        moment: usize,
    ) -> Option<Hypothesis> {
        let step = &self.nodes[node];
        let Some(Callee::Action(id)) = step.callee else { return None };
        let arity = step.args.len();
        if action.owner != Owner::Action(id) || !self.unify(node, &action.roles[..arity]) {
            return None;
        }
        self.nodes[node].roles.clone_from(&action.roles);
        Some(self.close(node, NodeStatus::Done(moment), moment))
    }

    /// Ends a node. One that has ended before, by being skipped, keeps that earlier moment.
    pub fn close(mut self, node: usize, status: NodeStatus, moment: usize) -> Hypothesis {
        self.nodes[node].status = status;
        self.nodes[node].ended.get_or_insert(moment);
        self
    }

    fn add_variable(&mut self, value: Arg, node: usize) -> usize {
        self.variables.push(Variable { value, bound_by: node });
        self.variables.len() - 1
    }

    fn variable_of(&self, node: usize, role: usize) -> usize {
        let Node { args, status, .. } = &self.nodes[node];
        match *status {
            NodeStatus::Expanded { first_variable, .. } if role >= args.len() => {
                first_variable + role - args.len()
            }
            _ => args[role],
        }
    }

    /// Binds a node's roles to these values. Returns false if one is bound to something else.
    fn unify(&mut self, node: usize, values: &[Arg]) -> bool {
        for (role, &value) in values.iter().enumerate() {
            if value == Arg::Any {
                continue;
            }
            let position = self.variable_of(node, role);
            let variable = &mut self.variables[position];
            if variable.value == Arg::Any {
                *variable = Variable { value, bound_by: node };
            } else if variable.value != value {
                return false;
            }
        }
        true
    }
}

impl Node {
    fn reopened(&self) -> Node {
        Node { status: NodeStatus::Open, ended: None, roles: Roles::new(), ..self.clone() }
    }
}
