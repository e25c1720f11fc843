//! What the searches of one drill share: its instance, its reference plan, and what has disturbed it.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3Default;

use super::bounds::Bounds;
use super::hypothesis::{Hypothesis, Node, NodeStatus, Timing};
use super::instance::{Facts, Instance};
use super::readings::Readings;
use super::reference::ReferencePlan;
use super::trajectory::Trajectory;
use crate::model::domain::{Callee, MethodId, Model, Owner, Table, TaskId};
use crate::planners::scenario::ground::{Arg, Atom, GroundNode};

#[derive(Clone)]
pub struct SearchSpace {
    pub instance: Arc<Instance>,
    pub reference: ReferencePlan,
    /// For each task, whether it can decompose into no steps at all.
    pub is_nullable: Table<TaskId, bool>,
    /// The literals that were true until something outside the network changed them.
    pub disturbances: Vec<Atom>,
    /// The moment of the last such change, or 0. No method's needs are looked for before it.
    pub last_disturbed: usize,
    /// The numbers, if any method or step depends on them.
    pub readings: Option<Readings>,
}

impl SearchSpace {
    pub fn new(
        instance: Arc<Instance>,
        reference: ReferencePlan,
        readings: Option<Readings>,
    ) -> SearchSpace {
        let is_nullable = nullable_tasks(&instance.model);
        SearchSpace {
            instance,
            reference,
            is_nullable,
            disturbances: Vec::new(),
            last_disturbed: 0,
            readings,
        }
    }

    /// Notes what a change from outside the network has made false.
    pub fn record_disturbance(&mut self, before: &Facts, after: &Facts, moment: usize) {
        let ended = before.iter().filter(|fact| !after.contains(fact)).cloned();
        let begun = after
            .iter()
            .filter(|fact| !before.contains(fact))
            .map(|fact| Atom { positive: false, ..fact.clone() });
        for disturbance in ended.chain(begun) {
            self.disturbances
                .retain(|older| (older.cond, &older.args) != (disturbance.cond, &disturbance.args));
            self.disturbances.push(disturbance);
        }
        self.last_disturbed = moment;
    }

    /// Whether a change undoes a disturbance.
    pub fn is_repair(&self, before: &Facts, after: &Facts) -> bool {
        self.disturbances.iter().any(|disturbance| {
            !self.instance.holds(before, disturbance) && self.instance.holds(after, disturbance)
        })
    }

    /// The tasks and actions that a completion must include. After a disturbance there are none.
    pub fn targets(&self) -> &[Callee] {
        if self.last_disturbed == 0 { &self.reference.targets } else { &[] }
    }

    /// For each target, whether a hypothesis has it.
    pub fn targets_met(&self, hypothesis: &Hypothesis, timings: &[Timing]) -> Vec<bool> {
        let has = |&target: &Callee| {
            timings.iter().any(|timing| hypothesis.nodes[timing.node].callee == Some(target))
        };
        self.targets().iter().map(has).collect()
    }

    /// Two hypotheses with one key have the same things left to do, and the same ways to do them.
    ///
    /// It matters since when a task has been due only up to the moment `now`. A search that goes beyond
    /// that tries each method at the moment when its needs hold.
    pub fn key(&self, hypothesis: &Hypothesis, timings: &[Timing], now: usize) -> u64 {
        let mut hasher = Xxh3Default::new();
        for &Timing { node, since, .. } in timings {
            let open = &hypothesis.nodes[node];
            if matches!(open.status, NodeStatus::Open | NodeStatus::Skipped) {
                (open.id, open.status == NodeStatus::Open).hash(&mut hasher);
                for arg in hypothesis.args(node) {
                    arg.hash(&mut hasher);
                }
                if !matches!(open.callee, Some(Callee::Action(_))) {
                    since.map(|since| since.max(self.last_disturbed).min(now)).hash(&mut hasher);
                }
            }
        }
        self.targets_met(hypothesis, timings).hash(&mut hasher);
        hasher.finish()
    }

    /// The groundings of a node. If the bounds leave some out, that of the reference plan is still
    /// among them.
    pub fn groundings(
        &self,
        given: &GroundNode,
        counterpart: Option<usize>,
        facts: &[Atom],
        bounds: &Bounds,
    ) -> Vec<GroundNode> {
        let mut groundings = self.instance.groundings(given, facts, bounds.max_groundings);
        if groundings.is_truncated {
            bounds.mark_reached();
            let as_generated =
                counterpart.and_then(|counterpart| self.reference.nodes[counterpart].merged(given));
            let way =
                as_generated.and_then(|reading| self.instance.first_grounding(&reading, facts));
            if let Some(way) = way.filter(|way| !groundings.readings.contains(way)) {
                groundings.readings.insert(0, way);
            }
        }
        groundings.readings.retain(|reading| self.meets_fixed_comparisons(reading));
        groundings.readings
    }

    /// How many of a hypothesis's tasks and steps are done otherwise than in the reference plan.
    pub fn departures(&self, hypothesis: &Hypothesis) -> usize {
        let departs = |timing: &&Timing| {
            let reading = hypothesis.reading(&self.instance, timing.node);
            reading.is_some_and(|reading| {
                self.departs(&reading, hypothesis.nodes[timing.node].counterpart)
            })
        };
        hypothesis.timings(&self.instance).iter().filter(departs).count()
    }

    /// Whether a step or method differs from its counterpart.
    pub fn departs(&self, reading: &GroundNode, counterpart: Option<usize>) -> bool {
        let Some(counterpart) = counterpart else { return false };
        let generated =
            &self.reference.nodes[self.reference.with_method(counterpart, reading.owner)];
        let differs = |(&own, &theirs): (&Arg, &Arg)| own != theirs && own != Arg::Any;
        generated.owner != reading.owner || reading.roles.iter().zip(&generated.roles).any(differs)
    }

    /// The generated method of a task, if a disturbance or the numbers may have undone its needs. Its
    /// steps may still be of use.
    pub fn last_resort(&self, task: &Node) -> Option<&GroundNode> {
        let generated = &self.reference.nodes[task.counterpart?];
        let model = &self.instance.model;
        let is_loop = matches!(task.callee, Some(Callee::Task(task)) if !model.is_declared(task));
        let may_be_undone = self.last_disturbed > 0 || !self.suits_the_numbers(generated);
        (may_be_undone && !is_loop).then_some(generated)
    }

    /// The ground methods of a task whose needs have held since it was due, each with the first
    /// moment at which they did. Those whose needs hold now come first, then those that do not
    /// recurse, then those with the most needs. The hypothesis had `start_size` nodes when the
    /// search began.
    pub fn methods(
        &self,
        hypothesis: &Hypothesis,
        node: usize,
        due: usize,
        trajectory: &Trajectory,
        start_size: usize,
        bounds: &Bounds,
    ) -> Vec<(GroundNode, usize)> {
        let model = &self.instance.model;
        let callee = hypothesis.nodes[node].callee;
        let owners = match callee {
            Some(Callee::Task(task))
                if !model.is_declared(task)
                    || hypothesis.nesting(node, start_size) <= self.reference.nesting =>
            {
                let mut methods = model.tasks[task].methods.clone();
                if model.is_decision(task) {
                    let score = |option: &MethodId| model.team.options[option].score;
                    methods.sort_by(|first, second| score(second).total_cmp(&score(first)));
                }
                Vec::from_iter(methods.into_iter().map(Owner::Method))
            }
            Some(_) => {
                bounds.mark_recursion_cut();
                Vec::new()
            }
            None => vec![self.reference.nodes[self.reference.root].owner],
        };
        let changes = trajectory.changes_since(due.max(self.last_disturbed));
        let mut found = Vec::new();
        for owner in owners {
            let given = self.instance.reading(owner, hypothesis.args(node));
            let mut seen = FxHashSet::default();
            let recurses = model.decision_of(owner).is_none()
                && model.calls(owner).iter().any(|call| {
                    Some(call.callee) == callee
                        || callee.is_some_and(|own| self.instance.reaches(call.callee, own))
                });
            let needs = Reverse(model.body(owner).needs.len());
            for &(moment, facts) in &changes {
                for method in
                    self.groundings(&given, hypothesis.nodes[node].counterpart, facts, bounds)
                {
                    if seen.insert(method.roles.clone())
                        && self.allows_method(hypothesis, node, &method, due, trajectory)
                    {
                        let is_past = *facts != *trajectory.facts()
                            && self.instance.first_grounding(&method, trajectory.facts()).is_none();
                        let rank = (is_past || !self.suits_the_numbers(&method), recurses, needs);
                        found.push((rank, method, moment));
                    }
                }
            }
        }
        found.sort_by_key(|&(rank, ..)| rank);
        found.into_iter().map(|(_, method, moment)| (method, moment)).collect()
    }
}

/// For each task, whether it can decompose into no steps at all.
fn nullable_tasks(model: &Model) -> Table<TaskId, bool> {
    let mut is_nullable = model.tasks.map(|_| false);
    loop {
        let calls_only_nullable = |&method: &MethodId| {
            let mut calls = model.methods[method].steps().iter();
            calls.all(|call| matches!(call.callee, Callee::Task(task) if is_nullable[task]))
        };
        let next = model.tasks.ids().find(|&task| {
            !is_nullable[task] && model.tasks[task].methods.iter().any(calls_only_nullable)
        });
        match next {
            Some(task) => is_nullable[task] = true,
            None => return is_nullable,
        }
    }
}
