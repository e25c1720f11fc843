//! Flaws and choices in the domain's own names.

use super::Search;
use super::flaw::PlanFlaw;
use super::options::{Choice, Filler};
use crate::model::domain::{Callee, KindId, MethodId, Owner};
use crate::planners::generate::plan::{DeclaredNeed, NodeId, OpenCondition};

impl Search<'_> {
    /// A step of a path, or the start of a branch, is no decision to the user, so it has no words.
    pub(super) fn spell_flaw(&self, flaw: PlanFlaw) -> Option<String> {
        let model = self.model;
        Some(match flaw {
            PlanFlaw::PathStep { .. } | PlanFlaw::Contingency(_) => return None,
            PlanFlaw::Target(target) => {
                format!("path to {}", model.callee_name(self.problem.target(target)))
            }
            PlanFlaw::Method(node) => format!(
                "method for {}, wanted at {:.2}",
                self.spell_node(node),
                self.plan.nodes[node].wanted.difficulty
            ),
            PlanFlaw::Join(node) => {
                format!("a player who has joined for {}", self.spell_node(node))
            }
            PlanFlaw::Delay(_) => "an order that keeps to the clock".to_owned(),
            PlanFlaw::Actor(_, node, _) => format!("agent for {}", self.spell_node(node)),
            PlanFlaw::Variable(variable) => {
                let variable = self.plan.variables[variable];
                format!(
                    "{} of {}",
                    model.body(variable.owner).roles[variable.role].as_deref().unwrap_or("_"),
                    model.spell_owner(variable.owner)
                )
            }
            PlanFlaw::OpenCondition { condition, .. } => self.spell_condition(condition),
            PlanFlaw::Threat { need, ender } => {
                format!(
                    "{}, which {} threatens",
                    self.spell_condition(OpenCondition { need, hazard: None }),
                    self.spell_node(self.plan.effects[ender].node)
                )
            }
        })
    }

    fn spell_condition(&self, condition: OpenCondition) -> String {
        let DeclaredNeed { owner, position } = self.plan.needs[condition.need].declared;
        let need = self.model.spell_literal(owner, &self.model.body(owner).needs[position]);
        let hazard = condition.hazard.map(|fact| {
            format!(", against {}", self.model.conditions[self.plan.effects[fact].cond].name)
        });
        format!("{need} for {}{}", self.model.spell_owner(owner), hazard.unwrap_or_default())
    }

    fn spell_node(&self, node: NodeId) -> String {
        let made = &self.plan.nodes[node];
        match (made.task, made.owner) {
            (Some(task), _) => self.model.spell_step(Callee::Task(task)),
            (None, Some(Owner::Offer(offer))) => {
                let holder = self
                    .plan
                    .kind_of(self.plan.role(node, 0))
                    .unwrap_or(self.model.offers[offer].kind);
                format!(
                    "{}'s {}",
                    self.model.kinds[holder].name,
                    self.model.conditions[self.model.offers[offer].service].name
                )
            }
            (None, owner) => {
                owner.map_or("the initial state".to_owned(), |owner| self.model.spell_owner(owner))
            }
        }
    }

    pub(super) fn filler_kind(&self, filler: Filler) -> KindId {
        match filler {
            Filler::Present(instance) => self.plan.instances[instance].kind,
            Filler::New(kind) => kind,
        }
    }

    /// `path` is the text for the choice of a path, which the choice itself does not hold.
    pub(super) fn spell_choice(&self, choice: Choice, path: &str) -> String {
        let model = self.model;
        let filler = |filler| {
            let name = &model.kinds[self.filler_kind(filler)].name;
            if matches!(filler, Filler::New(kind) if model.is_object(kind)) {
                format!("a new {name}")
            } else {
                name.to_string()
            }
        };
        match choice {
            Choice::Path => path.to_owned(),
            Choice::Method(method) => model.methods[method].name.to_string(),
            Choice::Link(effect) => {
                format!("{}, already there", self.spell_node(self.plan.effects[effect].node))
            }
            Choice::Offer(holder, id) => {
                let offer = &model.offers[id];
                let through = offer
                    .story
                    .last()
                    .map(|call| format!(" through {}", model.callee_name(call.callee)));
                format!(
                    "{} offering {}{}",
                    filler(holder),
                    model.conditions[offer.service].name,
                    through.unwrap_or_default()
                )
            }
            Choice::Start(object, _) => format!("{}, which starts so", filler(Filler::New(object))),
            Choice::Add(action, _) => format!("adding {}", model.actions[action].name),
            Choice::Fill(one) => filler(one),
            Choice::Order(first, second) => {
                format!("{} before {}", self.spell_node(first), self.spell_node(second))
            }
            Choice::Branch => "a branch".to_owned(),
            Choice::Wait => "waiting for a later step".to_owned(),
        }
    }

    pub(super) fn spell_path(&self, methods: &[MethodId]) -> String {
        methods
            .iter()
            .map(|&method| self.model.methods[method].name.text.as_str())
            .collect::<Vec<_>>()
            .join(" > ")
    }
}
