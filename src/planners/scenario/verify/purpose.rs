//! Rules 5 and 6: who does each step and why, and that nothing is idle.

use std::collections::{BTreeMap, BTreeSet};

use super::causality::Link;
use super::flaw::{Rule, Verdict, flaw, require};
use super::nodes::Node;
use super::{Arg, Atom, Verifier};
use crate::model::domain::Owner;

impl Verifier<'_> {
    /// Judges who does each step, and returns the steps that were added.
    pub(super) fn agency(&self, nodes: &[Node<'_>], in_tree: &[bool]) -> Verdict<Vec<usize>> {
        for step in &self.record.steps {
            let is_colleague = |id| {
                step.by.is_trainee()
                    && self.record.colleagues.iter().any(|colleague| colleague.id == id)
            };
            require(
                step.delegate.as_ref().is_none_or(is_colleague),
                Rule::WhoActs,
                &step.id,
                || {
                    "only a step of the trainee's can have a `delegate`, who must be in `colleagues`"
                    .into()
                },
            )?;
        }
        let mut added = Vec::new();
        for (number, step) in (nodes.len() - self.record.steps.len()..).zip(&self.record.steps) {
            let ground_node = nodes[number].ground_node();
            let id = step.id.as_str();
            let Owner::Action(action) = ground_node.owner else { continue };
            let Some(by) = self.model.actions[action].by.agent() else {
                require(step.by.is_trainee(), Rule::WhoActs, id, || {
                    format!("{} is the trainee's to do", step.action)
                })?;
                require(in_tree[number], Rule::WhoActs, id, || {
                    "it is the trainee's, but not in the decomposition".into()
                })?;
                continue;
            };
            let actor = ground_node.roles[by];
            require(self.arg(step.by.name()) == Some(actor), Rule::WhoActs, id, || {
                format!("its roles say that {} does it", self.spell_arg(actor))
            })?;
            let able = matches!(actor, Arg::Object(object) if self.ontology.can(self.objects[object], action));
            require(able, Rule::WhoActs, id, || {
                format!("{} is no agent who can {}", step.by.name(), step.action)
            })?;
            if !in_tree[number]
                && !self.record.offers.iter().any(|offer| offer.story.contains(&step.id))
            {
                require(self.model.actions[action].free, Rule::WhoActs, id, || {
                    format!("it is added, but {} is not free", step.action)
                })?;
                added.push(number);
            }
        }
        Ok(added)
    }

    /// Checks that each offer, added step and object is used, and that agents have their goals.
    pub(super) fn purpose(&self, nodes: &[Node<'_>], added: &[usize], links: &[Link]) -> Verdict {
        let started_by = |node: usize| {
            links.iter().filter(move |link| link.from == Some(node)).map(|link| &link.condition)
        };
        let kit = self.kit();
        for node in (0..self.root()).chain(added.iter().copied()).filter(|node| !kit.contains(node))
        {
            require(started_by(node).next().is_some(), Rule::NothingIdle, nodes[node].id, || {
                "it starts no link".into()
            })?;
        }
        let is_called_for = self.called_for(nodes, added, links);
        for node in (0..self.root()).chain(added.iter().copied()) {
            require(is_called_for[node], Rule::NothingIdle, nodes[node].id, || {
                "nothing calls for it but a hazard that it brings itself".into()
            })?;
        }
        let linked = links
            .iter()
            .filter(|link| link.condition.positive)
            .flat_map(|link| &link.condition.args);
        let used: Vec<&Arg> =
            nodes.iter().flat_map(|node| &node.ground_node().roles).chain(linked).collect();
        for (number, object) in self.record.objects.iter().enumerate() {
            require(used.contains(&&Arg::Object(number)), Rule::NothingIdle, &object.id, || {
                "it fills no role and makes no offer".into()
            })?;
        }

        let mut allowed_goals: BTreeMap<&str, Vec<Atom>> = BTreeMap::new();
        for &node in added {
            let id = nodes[node].id;
            let root = self.root();
            let states: Vec<Atom> = started_by(node)
                .filter(|atom| !self.model.is_service(atom.cond))
                .cloned()
                .collect();
            require(!states.is_empty(), Rule::WhoActs, id, || {
                "it is added for a service, and not for a state".into()
            })?;
            let placed = self.order.before(node, root) || self.order.before(root, node);
            require(placed, Rule::WhoActs, id, || {
                "it must precede the root task, since nothing puts it later".into()
            })?;
            allowed_goals.insert(id, states);
        }
        for (offer, node) in self.record.offers.iter().zip(nodes) {
            if let (Some(last), Some(cond)) =
                (offer.story.last(), self.model.condition(&offer.service))
            {
                allowed_goals.insert(
                    last,
                    vec![Atom { cond, positive: true, args: vec![node.ground_node().roles[0]] }],
                );
            }
        }
        self.goals(allowed_goals)
    }

    /// For each node, whether the task tree calls for it, at first hand or through other nodes.
    fn called_for(&self, nodes: &[Node<'_>], added: &[usize], links: &[Link]) -> Vec<bool> {
        let story = |node: usize| {
            let ids = self.record.offers.get(node).into_iter().flat_map(|offer| &offer.story);
            ids.filter_map(|id| self.order.number(id))
        };
        let mut is_called_for = vec![true; nodes.len()];
        let kit = self.kit();
        for node in (0..self.root()).chain(added.iter().copied()).filter(|node| !kit.contains(node))
        {
            story(node).chain([node]).for_each(|node| is_called_for[node] = false);
        }
        loop {
            let called_for = (0..nodes.len()).filter(|&node| is_called_for[node]);
            let roles = called_for.flat_map(|node| &nodes[node].ground_node().roles);
            let met = links.iter().filter(|link| link.condition.positive && is_called_for[link.to]);
            let objects =
                BTreeSet::from_iter(roles.chain(met.flat_map(|link| &link.condition.args)));
            let is_there = |(start, fact): &(Option<usize>, Atom)| match *start {
                Some(start) => is_called_for[start],
                None => objects.iter().any(|&&arg| self.starts_with(arg, fact)),
            };
            let serves = |link: &&Link| {
                is_called_for[link.to]
                    && link.from.is_some_and(|from| !is_called_for[from])
                    && (link.condition.positive || link.hazards.iter().any(is_there))
            };
            let more = Vec::from_iter(links.iter().filter(serves).filter_map(|link| link.from));
            if more.is_empty() {
                return is_called_for;
            }
            for node in more {
                story(node).chain([node]).for_each(|node| is_called_for[node] = true);
            }
        }
    }

    fn starts_with(&self, arg: Arg, state: &Atom) -> bool {
        let Arg::Object(object) = arg else { return false };
        self.ontology.initial_states_of(object, self.objects[object]).any(|own| own == *state)
    }

    /// `allowed_goals` has, for each step that must have a goal, what that goal may be.
    fn goals(&self, mut allowed_goals: BTreeMap<&str, Vec<Atom>>) -> Verdict {
        for goal in &self.record.goals {
            let id = goal.step.as_str();
            let allowed = allowed_goals
                .remove(id)
                .ok_or_else(|| flaw(Rule::WhoActs, id, "it has a goal too many"))?;
            let is_own =
                self.record.steps.iter().any(|step| step.id == id && step.by.name() == goal.agent);
            require(is_own, Rule::WhoActs, id, || {
                format!("its goal is given to {}, who does not do it", goal.agent)
            })?;
            let fits = self.atom(&goal.goal).is_some_and(|atom| allowed.contains(&atom));
            require(fits, Rule::WhoActs, id, || {
                format!("its goal should be {}", self.spell(&allowed[0]))
            })?;
        }
        match allowed_goals.into_keys().next() {
            Some(id) => Err(flaw(Rule::WhoActs, id, "its agent has no goal for it")),
            None => Ok(()),
        }
    }
}
