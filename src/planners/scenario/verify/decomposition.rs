//! Rules 1 and 2: the decomposition and its order.

use super::Verifier;
use super::flaw::{Rule, Verdict, flaw, require};
use super::nodes::Node;
use crate::base::source::name;
use crate::model::domain::Owner;

impl Verifier<'_> {
    pub(super) fn root(&self) -> usize {
        self.record.offers.len()
    }

    /// Judges the decomposition, and returns for each node whether it is in it.
    pub(super) fn tree(&self, nodes: &[Node<'_>], rivals: &[Vec<usize>]) -> Verdict<Vec<bool>> {
        let record = self.record;
        let root = self.root();
        let top = record
            .tasks
            .first()
            .ok_or_else(|| flaw(Rule::Decomposition, "the scenario", "it has no root task"))?;
        let asked = &record.request.template;
        require(name::key(&top.method) == name::key(asked), Rule::Decomposition, &top.id, || {
            format!("the request is for the template {asked}")
        })?;

        let mut in_tree = vec![false; nodes.len()];
        let mut children = vec![Vec::new(); nodes.len()];
        let mut open = self.branch_roots();
        open.push(root);
        open.iter().for_each(|&top| in_tree[top] = true);
        while let Some(parent) = open.pop() {
            let ground_node = nodes[parent].ground_node();
            let id = nodes[parent].id;
            let Some(task) = record.tasks.get(parent - root) else { continue };
            let calls = self.model.calls(ground_node.owner);
            require(calls.len() == task.children.len(), Rule::Decomposition, id, || {
                format!("its method has {} steps", calls.len())
            })?;
            for (call, child) in calls.iter().zip(&task.children) {
                let number = self.order.number(child).ok_or_else(|| {
                    flaw(Rule::Decomposition, id, format!("its child {child} is no node"))
                })?;
                self.answers(call, ground_node, &nodes[number], Rule::Decomposition)?;
                require(!in_tree[number], Rule::Decomposition, child, || {
                    "it stands in the tree twice".into()
                })?;
                require(
                    self.branches[number] == self.branches[parent],
                    Rule::Decomposition,
                    child,
                    || format!("it is not listed with {id}, which calls it"),
                )?;
                in_tree[number] = true;
                children[parent].push(number);
                open.push(number);
            }
        }
        if let Some(stray) = (root..root + record.tasks.len()).find(|&task| !in_tree[task]) {
            return Err(flaw(Rule::Decomposition, nodes[stray].id, "it is not below the root"));
        }
        if let Some(stray) =
            (root..nodes.len()).find(|&node| !in_tree[node] && self.branches[node].is_some())
        {
            return Err(flaw(
                Rule::Decomposition,
                nodes[stray].id,
                "it is not below the root of its branch",
            ));
        }
        for (target, _) in &record.request.targets.0 {
            if let Some(objective) = self.model.team.objective(target) {
                let trains = |node: usize| {
                    let step = self.callee(nodes[node].ground_node().owner);
                    in_tree[node]
                        && self.contingencies[node].is_none()
                        && self.model.trainers(objective).any(|trainer| Some(trainer) == step)
                };
                require((0..nodes.len()).any(trains), Rule::Decomposition, &top.id, || {
                    format!("nothing below it trains the target {target}")
                })?;
                continue;
            }
            let callee = self.model.callee(target);
            let is_target = |node: usize| {
                in_tree[node]
                    && self.branches[node].is_none()
                    && callee.is_some()
                    && self.callee(nodes[node].ground_node().owner) == callee
            };
            require((0..nodes.len()).any(is_target), Rule::Decomposition, &top.id, || {
                format!("the target {target} is not below it")
            })?;
        }
        // Another option stands in the order wherever its decision's own task does.
        children.iter_mut().zip(rivals).for_each(|(own, rivals)| own.extend(rivals));
        self.task_order(nodes, &children)?;
        Ok(in_tree)
    }

    fn task_order(&self, nodes: &[Node<'_>], children: &[Vec<usize>]) -> Verdict {
        for (parent, node) in nodes.iter().enumerate() {
            let Owner::Method(method) = node.ground_node().owner else { continue };
            let own = &children[parent];
            for &child in own {
                self.must_precede(parent, child, Rule::TaskOrder)?;
            }
            for &(first, second) in &self.model.methods[method].order {
                let mut below = vec![own[first]];
                while let Some(earlier) = below.pop() {
                    self.must_precede(earlier, own[second], Rule::TaskOrder)?;
                    let is_awaited =
                        |&(position, _): &(usize, &usize)| match nodes[earlier].ground_node().owner
                        {
                            Owner::Method(method) => {
                                let method = &self.model.methods[method];
                                !(method.steps().len()..method.calls.len()).contains(&position)
                            }
                            _ => true,
                        };
                    below.extend(
                        children[earlier].iter().enumerate().filter(is_awaited).map(|it| it.1),
                    );
                }
            }
        }
        let steps = self.root() + self.record.tasks.len()..nodes.len();
        for step in steps.clone() {
            let listed =
                (step + 1..steps.end).take_while(|&it| self.branches[it] == self.branches[step]);
            let overtaken = listed.into_iter().find(|&later| self.order.before(later, step));
            if let Some(late) = overtaken {
                let message =
                    format!("`steps` lists it before {}, which precedes it", nodes[late].id);
                return Err(flaw(Rule::TaskOrder, nodes[step].id, message));
            }
        }
        Ok(())
    }

    pub(super) fn must_precede(&self, first: usize, second: usize, rule: Rule) -> Verdict {
        let ids = &self.order.ids;
        require(self.order.before(first, second), rule, ids[first], || {
            format!("it must precede {}", ids[second])
        })
    }
}
