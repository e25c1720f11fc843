//! Steps that the trainee skips by doing a later one first, and what becomes of them.

use super::{Hypothesis, NodeStatus, Timing, Variable};
use crate::features::live::follow::instance::Instance;
use crate::planners::scenario::ground::{Arg, GroundNode};

impl Hypothesis {
    /// Does a step now, and marks as skipped the earlier steps that are not done yet.
    ///
    /// `self` is a completion of the hypothesis `live`. Of all that it adds to `live`, only what
    /// leads up to the step is kept.
    pub fn skip_to(
        &self,
        instance: &Instance,
        live: &Hypothesis,
        step: usize,
        action: &GroundNode,
        moment: usize,
    ) -> Option<Hypothesis> {
        self.skipping_before(instance, live, step, moment).perform(step, action, moment)
    }

    /// The same, but the step or task itself is left open.
    pub fn skipping_before(
        &self,
        instance: &Instance,
        live: &Hypothesis,
        step: usize,
        moment: usize,
    ) -> Hypothesis {
        let mut hypothesis = self.clone();
        let leading = self.leading_to(instance, live, step);
        for (number, node) in hypothesis.nodes.iter_mut().enumerate() {
            if let Some(known) = live.nodes.get(number)
                && (known.status != NodeStatus::Open || !leading[number])
            {
                node.clone_from(known);
            } else if !leading[number] {
                *node = node.reopened();
            } else if matches!(node.status, NodeStatus::Done(_)) {
                hypothesis.has_skipped = true;
                node.status = NodeStatus::Skipped;
                node.ended = Some(moment);
            } else {
                node.ended = node.ended.map(|ended| ended.min(moment));
            }
        }
        // Only the decompositions that were kept keep their bindings.
        for (number, variable) in hypothesis.variables.iter_mut().enumerate() {
            if matches!(hypothesis.nodes[variable.bound_by].status, NodeStatus::Expanded { .. }) {
                continue;
            }
            match live.variables.get(number) {
                Some(known) => *variable = *known,
                None => *variable = Variable { value: Arg::Any, bound_by: 0 },
            }
        }
        hypothesis.drop_unused(instance, live);
        hypothesis
    }

    /// Drops the unused nodes and variables at the end, which would else pile up with every step.
    fn drop_unused(&mut self, instance: &Instance, live: &Hypothesis) {
        let mut nodes = live.nodes.len();
        let mut variables = live.variables.len();
        for node in &self.nodes {
            if let NodeStatus::Expanded { method, first_child, first_variable } = node.status {
                let method = &instance.model.methods[method];
                nodes = nodes.max(first_child + method.calls.len());
                variables = variables.max(first_variable + method.body.roles.len());
            }
        }
        self.nodes.truncate(nodes);
        for &variable in self.nodes.iter().flat_map(|node| &node.args) {
            variables = variables.max(variable + 1);
        }
        self.variables.truncate(variables);
    }

    /// Does the first skipped step that this action fits, if there is one.
    pub fn made_up(
        &self,
        instance: &Instance,
        action: &GroundNode,
        moment: usize,
        may_do: impl Fn(usize) -> bool,
    ) -> Option<Hypothesis> {
        if !self.has_skipped {
            return None;
        }
        let mut skipped = self.timings(instance).into_iter().filter(|timing| {
            matches!(self.nodes[timing.node].status, NodeStatus::Skipped | NodeStatus::Waived)
                && may_do(timing.node)
        });
        skipped.find_map(|timing| self.clone().perform(timing.node, action, moment))
    }

    /// Stops expecting the skipped steps, because the trainee has carried on. Critical steps are
    /// still expected, and so are the automatic steps that follow one.
    pub fn waive(&mut self, instance: &Instance) {
        if !self.has_skipped {
            return;
        }
        let mut follows_critical = false;
        for Timing { node, .. } in self.timings(instance) {
            if self.nodes[node].status != NodeStatus::Skipped {
                continue;
            }
            let is_expected = if self.is_automatic(&instance.model, node) {
                follows_critical
            } else {
                self.is_critical(&instance.model, node)
            };
            if is_expected {
                follows_critical = true;
            } else {
                self.nodes[node].status = NodeStatus::Waived;
            }
        }
    }

    /// Whether a step, or the last step of a task, was skipped at this moment.
    pub fn was_skipped_at(&self, instance: &Instance, node: usize, moment: usize) -> bool {
        let mut has_skipped = false;
        for timing in self.timings(instance) {
            if self.nodes[timing.node].is_inject
                || !self.ancestry(timing.node).any(|above| above == node)
            {
                continue;
            }
            let status = self.nodes[timing.node].status;
            if timing.ended.is_none() || status == NodeStatus::Done(moment) {
                return false;
            }
            has_skipped |= status == NodeStatus::Skipped && timing.ended == Some(moment);
        }
        has_skipped
    }

    /// For each node, whether it is above a step or must end before it. An inject cannot be skipped, and
    /// nor can a decision: those stay open.
    fn leading_to(&self, instance: &Instance, live: &Hypothesis, step: usize) -> Vec<bool> {
        let model = &instance.model;
        let mut leading = vec![false; self.nodes.len()];
        let mut stack = Vec::new();
        for (caller, position) in self.ancestry(step).filter_map(|node| self.nodes[node].caller) {
            let NodeStatus::Expanded { method, first_child, .. } = self.nodes[caller].status else {
                continue;
            };
            let mut is_earlier = vec![false; position + 1];
            for call in (0..=position).rev() {
                if call != position && !is_earlier[call] {
                    continue;
                }
                for &first in &instance.predecessors[method][call] {
                    is_earlier[first] = true;
                }
            }
            let earlier = (0..position).filter(|&call| is_earlier[call]);
            stack.extend(earlier.map(|call| first_child + call));
            leading[caller] = true;
        }
        let own_root = self.ancestry(step).last();
        let more_urgent = self
            .roots_by_urgency()
            .take_while(|root| root.is_urgent && Some(root.node) != own_root);
        stack.extend(more_urgent.map(|root| root.node));
        while let Some(node) = stack.pop() {
            let is_open = live.nodes.get(node).is_none_or(|it| it.status == NodeStatus::Open);
            if self.nodes[node].is_inject || (is_open && self.choosing(model, node).is_some()) {
                continue;
            }
            leading[node] = true;
            if let NodeStatus::Expanded { method, first_child, .. } = self.nodes[node].status {
                stack.extend(first_child..first_child + model.methods[method].calls.len());
            }
        }
        leading
    }
}
