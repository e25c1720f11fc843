//! Matches a scenario's nodes with what the domain declares.

use super::flaw::{Rule, Verdict, flaw, require};
use super::{Arg, GroundNode, Verifier, unknown};
use crate::base::source::name;
use crate::model::domain::{Call, Callee, Owner};
use crate::planners::scenario::{Offer, Pairs, Step, Task, Text};

/// A node as its declaration reads it.
pub struct Node<'s> {
    pub id: &'s str,
    /// An offer may match several declarations of its service; the first is taken to be meant.
    pub readings: Vec<GroundNode>,
}

impl Node<'_> {
    pub fn ground_node(&self) -> &GroundNode {
        &self.readings[0]
    }
}

impl<'s> Verifier<'s> {
    /// The nodes, numbered as the order numbers them.
    pub(super) fn nodes(&self) -> Verdict<Vec<Node<'s>>> {
        let mut nodes = Vec::with_capacity(self.order.ids.len());
        for offer in &self.record.offers {
            nodes.push(self.offer(offer)?);
        }
        for (position, task) in self.record.tasks.iter().enumerate() {
            nodes.push(self.task(task, position == 0)?);
        }
        for step in &self.record.steps {
            nodes.push(self.step(step)?);
        }
        Ok(nodes)
    }

    fn offer(&self, offer: &'s Offer) -> Verdict<Node<'s>> {
        let id = offer.id.as_str();
        let object = self.ids.get(offer.object.as_str());
        let &object = object.ok_or_else(|| {
            flaw(Rule::Offers, id, format!("{} is no object of the scenario", offer.object))
        })?;
        let stated = self
            .model
            .condition(&offer.service)
            .map(|service| self.ontology.offers(self.objects[object], service));
        let mut problem =
            flaw(Rule::Offers, id, format!("{} does not offer {}", offer.object, offer.service));
        let mut readings = Vec::new();
        for stated in stated.unwrap_or_default() {
            match self.read(Owner::Offer(stated), Some(Arg::Object(object)), &offer.roles) {
                Ok(ground_node) => readings.push(ground_node),
                Err(message) => problem.message = message,
            }
        }
        // The declaration that the saved `way` names comes first.
        readings.sort_by_key(|ground_node| match ground_node.owner {
            Owner::Offer(stated) => self.model.saved_way(stated) != offer.way,
            Owner::Action(_) | Owner::Method(_) => true,
        });
        if readings.is_empty() { Err(problem) } else { Ok(Node { id, readings }) }
    }

    fn task(&self, task: &'s Task, is_root: bool) -> Verdict<Node<'s>> {
        let model = self.model;
        let id = task.id.as_str();
        let methods = match (task.task.as_deref(), is_root) {
            (None, true) => &model.templates,
            (Some(text), false) => match model.callee(text) {
                Some(Callee::Task(task)) => &model.tasks[task].methods,
                _ => {
                    return Err(flaw(
                        Rule::Decomposition,
                        id,
                        unknown("task", text, model.tasks.rows().iter().map(|task| &task.name)),
                    ));
                }
            },
            _ => {
                return Err(flaw(
                    Rule::Decomposition,
                    id,
                    "the first task node, and no other, is the root and has no `task`",
                ));
            }
        };
        let known = methods.iter().map(|&method| &model.methods[method].name);
        let what = if is_root { "template" } else { "such method as" };
        let method = model
            .method(methods, &task.method)
            .ok_or_else(|| flaw(Rule::Decomposition, id, unknown(what, &task.method, known)))?;
        let ground_node = self
            .read(Owner::Method(method), None, &task.roles)
            .map_err(|message| flaw(Rule::Decomposition, id, message))?;
        Ok(Node { id, readings: vec![ground_node] })
    }

    fn step(&self, step: &'s Step) -> Verdict<Node<'s>> {
        let id = step.id.as_str();
        let Some(Callee::Action(action)) = self.model.callee(&step.action) else {
            return Err(flaw(
                Rule::Decomposition,
                id,
                unknown("action", &step.action, self.model.actions.rows().iter().map(|a| &a.name)),
            ));
        };
        let ground_node = self
            .read(Owner::Action(action), None, &step.roles)
            .map_err(|message| flaw(Rule::Decomposition, id, message))?;
        Ok(Node { id, readings: vec![ground_node] })
    }

    /// Fills a declaration's roles. `own` is the object that makes an offer, which is its first role.
    fn read(
        &self,
        owner: Owner,
        own: Option<Arg>,
        given: &Pairs<Text>,
    ) -> Result<GroundNode, String> {
        let declared = &self.model.body(owner).roles[usize::from(own.is_some())..];
        let mut roles = smallvec::SmallVec::from_iter(own);
        for role in declared {
            let Some(role) = role else {
                roles.push(Arg::Any);
                continue;
            };
            let filler = given.get(role).or_else(|| {
                Some(&given.0.iter().find(|(r, _)| name::key(r) == name::key(role))?.1)
            });
            let filler = filler.ok_or_else(|| format!("the role {role} is not filled"))?;
            roles.push(self.arg(filler).ok_or_else(|| {
                format!("the role {role} holds {filler}, which is no object or value")
            })?);
        }
        if declared.iter().flatten().count() != given.0.len() {
            return Err(format!(
                "it has a role that {} does not have",
                self.model.spell_owner(owner)
            ));
        }
        Ok(GroundNode { owner, roles })
    }

    /// Checks that a node is what a call asks for, with the arguments that it passes.
    pub(super) fn answers(
        &self,
        call: &Call,
        caller: &GroundNode,
        node: &Node<'_>,
        rule: Rule,
    ) -> Verdict {
        let callee = self.callee(node.ground_node().owner);
        require(callee == Some(call.callee), rule, node.id, || {
            format!("it should be {}", self.model.callee_name(call.callee))
        })?;
        for (&term, &got) in call.args.iter().zip(&node.ground_node().roles) {
            let passed = caller.arg(term);
            require(passed == Arg::Any || passed == got, rule, node.id, || {
                format!("it is passed {}, but has {}", self.spell_arg(passed), self.spell_arg(got))
            })?;
        }
        Ok(())
    }

    pub(super) fn callee(&self, owner: Owner) -> Option<Callee> {
        match owner {
            Owner::Action(action) => Some(Callee::Action(action)),
            Owner::Method(method) => self.model.methods[method].task.map(Callee::Task),
            Owner::Offer(_) => None,
        }
    }
}
