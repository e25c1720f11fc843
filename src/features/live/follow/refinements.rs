//! The successors of a node of the search, in the order in which to try them.

use fixedbitset::FixedBitSet;

use super::bounds::Bounds;
use super::completion::{Completion, PlannedStep, Refinement};
use super::hypothesis::{Node, NodeStatus, Timing};
use super::instance::Facts;
use super::space::SearchSpace;
use crate::model::domain::{Callee, Literal, Owner};
use crate::planners::scenario::ground::{Atom, GroundNode};

/// Orders refinements by these fields in turn. Lower comes first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// It drops a step, or uses a method whose needs may not hold.
    is_last_resort: bool,
    /// False for an automatic step whose turn has come, since agents act as soon as they may.
    can_wait: bool,
    /// It departs from the reference plan, though nothing has disturbed that.
    departs_needlessly: bool,
    /// The reference plan has something before it that is still open.
    is_premature: bool,
    is_step: bool,
    position: usize,
    departs: bool,
}

impl SearchSpace {
    /// The ways in which a completion can go on, the most natural first.
    pub fn refinements(
        &self,
        completion: &Completion,
        timings: &[Timing],
        bounds: &Bounds,
    ) -> Vec<Refinement> {
        let nodes = &completion.hypothesis.nodes;
        let facts = completion.facts();
        let open = timings.iter().filter(|timing| nodes[timing.node].status == NodeStatus::Open);
        let mut waiting: FixedBitSet =
            open.clone().filter_map(|timing| nodes[timing.node].counterpart).collect();
        waiting.extend(completion.pending_events.iter().copied());
        let is_premature = |counterpart: usize| self.reference.is_any_before(&waiting, counterpart);

        let mut ranked = Vec::new();
        let first_skipped =
            timings.iter().find(|timing| nodes[timing.node].status == NodeStatus::Skipped);
        let due = open.filter(|timing| timing.due.is_some() && !nodes[timing.node].is_inject);
        for timing in first_skipped.into_iter().chain(due) {
            let is_premature = nodes[timing.node].counterpart.is_some_and(is_premature);
            self.refine_node(completion, timing, is_premature, bounds, &mut ranked);
        }
        for &event in &completion.pending_events {
            let reading = &self.reference.nodes[event];
            if self.instance.first_grounding(reading, facts).is_none() {
                continue;
            }
            let is_premature = is_premature(event);
            let rank = Rank {
                can_wait: is_premature,
                is_premature,
                is_step: true,
                position: 1 + event,
                ..Rank::default()
            };
            let step = PlannedStep {
                reading: reading.clone(),
                node: None,
                counterpart: Some(event),
                is_automatic: true,
                is_inject: false,
            };
            ranked.push((rank, Refinement::Perform(step)));
        }
        if self.instance.model.team.has_clock {
            for (node, reading) in self.next_injects(completion, timings) {
                let counterpart = nodes[node].counterpart;
                // The plan waits for it where the reference plan does, and else only if it must.
                let awaited = counterpart.and_then(|it| self.reference.rank_of_next(it));
                let rank = Rank {
                    can_wait: true,
                    is_premature: counterpart.is_none_or(is_premature),
                    is_step: true,
                    position: awaited.map_or(usize::MAX, |rank| 1 + rank),
                    ..Rank::default()
                };
                let step = PlannedStep {
                    reading,
                    node: Some(node),
                    counterpart,
                    is_automatic: true,
                    is_inject: true,
                };
                ranked.push((rank, Refinement::Perform(step)));
            }
        }
        ranked.sort_by(|(first, _), (second, _)| first.cmp(second));

        let repairs = self.repairs(facts, bounds).into_iter().map(Refinement::Perform);
        ranked.into_iter().map(|(_, refinement)| refinement).chain(repairs).collect()
    }

    /// Adds the ways to do one step, or to decompose one task.
    fn refine_node(
        &self,
        completion: &Completion,
        timing: &Timing,
        is_premature: bool,
        bounds: &Bounds,
        ranked: &mut Vec<(Rank, Refinement)>,
    ) {
        let Completion { hypothesis, trajectory, start_size, .. } = completion;
        let node = timing.node;
        let counterpart = hypothesis.nodes[node].counterpart;
        let is_automatic = hypothesis.is_automatic(&self.instance.model, node);
        // There is one clock, so an absent player's step keeps to its turn if it takes time, or may start an
        // inject's clock too soon.
        let holds_up_others = match hypothesis.nodes[node] {
            Node { seat: Some(_), callee: Some(Callee::Action(action)), .. } => {
                self.reference.has_race
                    || self.instance.model.numbers.of(Owner::Action(action)).takes > 0.0
            }
            _ => false,
        };
        let is_skipped = hypothesis.nodes[node].status == NodeStatus::Skipped;
        let rank = |reading: Option<&GroundNode>, is_step: bool| {
            let departs = reading.is_some_and(|reading| self.departs(reading, counterpart));
            Rank {
                is_last_resort: reading.is_none(),
                can_wait: !is_automatic || is_premature || holds_up_others,
                departs_needlessly: departs && self.last_disturbed == 0,
                is_premature,
                // A skipped step is made up first, so that no later task does it a second time.
                is_step: is_step && !is_skipped,
                position: if is_skipped { 0 } else { 1 + hypothesis.nodes[node].rank },
                departs,
            }
        };

        if let Some(Callee::Action(action)) = hypothesis.nodes[node].callee {
            let given = self.instance.reading(Owner::Action(action), hypothesis.args(node));
            let mut groundings = self.groundings(&given, counterpart, completion.facts(), bounds);
            groundings.retain(|step| self.allows_step(step, trajectory));
            if groundings.is_empty()
                && let Some(status) = self.closing_status(completion, node, &given)
            {
                ranked.push((rank(None, true), Refinement::Close { node, status }));
            }
            for reading in groundings {
                let step = PlannedStep {
                    reading,
                    node: Some(node),
                    counterpart,
                    is_automatic,
                    is_inject: false,
                };
                ranked.push((rank(Some(&step.reading), true), Refinement::Perform(step)));
            }
            return;
        }

        let since = timing.since.unwrap_or(0);
        for (method, moment) in
            self.methods(hypothesis, node, since, trajectory, *start_size, bounds)
        {
            ranked.push((rank(Some(&method), false), Refinement::Expand { node, method, moment }));
        }
        if let Some(method) = self.last_resort(&hypothesis.nodes[node]) {
            let method = method.clone();
            let moment = trajectory.now();
            ranked.push((rank(None, false), Refinement::Expand { node, method, moment }));
        }
    }

    /// What becomes of a step that cannot be done, or `None` if it is still required.
    fn closing_status(
        &self,
        completion: &Completion,
        node: usize,
        step: &GroundNode,
    ) -> Option<NodeStatus> {
        if completion.hypothesis.nodes[node].status == NodeStatus::Skipped {
            return Some(NodeStatus::Waived);
        }
        let semantics = self.instance.semantics();
        let effects = semantics.effects(step);
        let came_from_outside = |effect: &Atom| {
            self.disturbances
                .iter()
                .any(|lost| semantics.is_case(lost, effect) && lost.positive != effect.positive)
        };
        let is_redundant = effects.iter().any(came_from_outside)
            && effects.iter().all(|effect| self.instance.holds(completion.facts(), effect));
        is_redundant.then_some(NodeStatus::Redundant)
    }

    /// The steps that undo a disturbance: the trainee's harmless actions, and agents' free ones.
    fn repairs(&self, facts: &Facts, bounds: &Bounds) -> Vec<PlannedStep> {
        let instance = &self.instance;
        let semantics = instance.semantics();
        let mut repairs = Vec::new();
        let broken: Vec<&Atom> =
            self.disturbances.iter().filter(|lost| !instance.holds(facts, lost)).collect();
        if broken.is_empty() {
            return repairs;
        }
        let may_repair = |effect: &Literal| {
            broken.iter().any(|lost| {
                if effect.positive == lost.positive {
                    semantics.meets(lost.cond, effect.cond)
                } else {
                    effect.positive && semantics.excludes(effect.cond, lost.cond)
                }
            })
        };
        for (id, action) in instance.model.actions.iter() {
            if !action.effects.iter().any(may_repair) {
                continue;
            }
            let is_harmless =
                || instance.model.script.calls().all(|call| call.callee != Callee::Action(id));
            let is_allowed = action.free || (action.by.is_trainee() && is_harmless());
            if !is_allowed {
                continue;
            }
            let open = instance.reading(Owner::Action(id), []);
            for reading in self.groundings(&open, None, facts, bounds) {
                let after = instance.after(facts, &semantics.effects(&reading));
                if self.is_repair(facts, &after) {
                    repairs.push(PlannedStep {
                        reading,
                        node: None,
                        counterpart: None,
                        is_automatic: action.free,
                        is_inject: false,
                    });
                }
            }
        }
        repairs
    }
}
