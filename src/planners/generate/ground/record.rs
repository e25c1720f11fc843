//! A ground plan in the saved form of a scenario.

use super::GroundPlan;
use super::ids::Ids;
use super::saved_request::saved_request;
use crate::model::domain::Owner;
use crate::planners::generate::colleague;
use crate::planners::scenario::{self, Details, FORMAT, Record};

impl GroundPlan {
    /// Its scenario, with all wording.
    pub fn record(&self) -> Record {
        let model = self.model();
        let ids = Ids::of(self);
        let mut record = Record {
            format: FORMAT,
            domain: model.name.clone(),
            domain_hash: model.hash.clone(),
            fingerprint: self.fingerprint().into(),
            request: saved_request(self),
            difficulty: self.difficulty,
            off_level: self.off_level.clone(),
            init: Some(ids.init()),
            ..Record::default()
        };
        for (&kind, id) in self.resolved.kinds.iter().zip(&ids.objects) {
            record.objects.push(scenario::Object {
                id: id.clone(),
                object: model.kinds[kind].name.text.clone(),
                agent: self.semantics().is_agent(kind),
                fit: self.fit(kind),
                details: Details::default(),
            });
        }
        for node in 0..self.resolved.nodes.len() {
            self.add_node(node, &ids, &mut record);
        }
        for &(first, second) in &self.order {
            record.order.push((ids.nodes[first].clone(), ids.nodes[second].clone()));
        }
        for link in &self.links {
            record.links.push(scenario::Link {
                from: ids.source(link.from).into(),
                to: ids.nodes[link.to].clone(),
                condition: ids.fact(&link.fact),
                only_in: link.only_in.iter().map(|&option| ids.nodes[option].clone()).collect(),
            });
        }
        for goal in &self.goals {
            record.goals.push(scenario::Goal {
                agent: ids.actor(goal.step).as_str().into(),
                goal: ids.fact(&goal.fact),
                step: ids.nodes[goal.step].clone(),
            });
        }
        record.kit = self.kit.iter().map(|&offer| ids.nodes[offer].clone()).collect();
        record.course = self.draw.as_ref().map(|draw| draw.unworded(model, &ids.objects));
        record.split_off_branches(&self.branch_sizes);
        let mut drill = None;
        if !self.branch_sizes.is_empty() {
            record.fingerprint = record.fingerprint_in(model);
            drill = Some(scenario::resolve(self.semantics(), &record));
        }
        if let Some(kind) = self.request().colleague {
            colleague::delegate(model, self.request(), kind, self.fit(kind), &mut record);
        }
        if !model.team.cast_of(self.template).is_empty() || !record.colleagues.is_empty() {
            record.edit_whole(|whole| scenario::team::cast(model, &self.resolved, whole));
        }
        let resolved = drill.as_ref().unwrap_or(&self.resolved);
        scenario::narrate(&mut record, resolved, self.semantics(), self.language());
        record
    }

    /// The task whose place a node takes, if it is another option of a decision.
    fn instead_of(&self, node: usize) -> Option<usize> {
        let (caller, position) = self.resolved.callers[node]?;
        Some(self.children(caller)[position]).filter(|&own| own != node)
    }

    /// Adds a node to the scenario's offers, tasks or steps.
    fn add_node(&self, node: usize, ids: &Ids<'_>, record: &mut Record) {
        let model = self.model();
        let ground_node = &self.resolved.nodes[node];
        let id = ids.nodes[node].clone();
        let roles = ids.roles(node).map(|(role, filler)| (role.clone(), filler.into())).collect();
        let children = self.children(node).iter().map(|&child| ids.nodes[child].clone()).collect();
        let difficulty = self.difficulties[node];
        let weight = self.places[node].weight;
        let details = Details::default();
        match ground_node.owner {
            Owner::Offer(offer) => {
                let declared = &model.offers[offer];
                record.offers.push(scenario::Offer {
                    id,
                    object: ids.arg(ground_node.roles[0]).into(),
                    service: model.conditions[declared.service].name.text.clone(),
                    way: model.saved_way(offer),
                    difficulty,
                    range: Some((declared.range.low, declared.range.high)),
                    roles,
                    story: children,
                    details,
                });
            }
            Owner::Method(method) => record.tasks.push(scenario::Task {
                id,
                task: model.methods[method].task.map(|task| model.tasks[task].name.text.clone()),
                method: model.methods[method].name.text.clone(),
                roles,
                children,
                difficulty,
                weight,
                wrapper: self.is_wrapper(node, method),
                instead_of: self.instead_of(node).map(|task| ids.nodes[task].clone()),
                delegate: None,
                details,
            }),
            Owner::Action(action) => record.steps.push(scenario::Step {
                id,
                action: model.actions[action].name.text.clone(),
                by: ids.actor(node).map(Into::into),
                player: None,
                or_by: Vec::new(),
                roles,
                difficulty,
                weight,
                delegate: None,
                details,
            }),
        }
    }
}
