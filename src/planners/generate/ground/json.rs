//! Writes a ground plan as JSON, without making its record. Tests hold the two equal, byte for byte.

use super::ids::Ids;
use super::saved_request::write_request;
use super::{Fact, GroundPlan};
use crate::model::domain::vocabulary::FITS;
use crate::model::domain::{ActionId, MethodId, Model, OfferId, Owner};
use crate::planners::scenario::narrate::{Plot, Wording, data};
use crate::planners::scenario::{FORMAT, JsonWriter};

/// About how many bytes a scenario takes for each node.
const BYTES_PER_NODE: usize = 400;

struct PlanWriter<'w> {
    model: &'w Model,
    plan: &'w GroundPlan,
    ids: &'w Ids<'w>,
    wording: &'w Wording,
    json: JsonWriter<'w>,
}

impl GroundPlan {
    /// Appends one line of JSON, with no line break.
    pub fn write_json(&self, json: &mut String) {
        if self.request().colleague.is_some() {
            // What a colleague takes over is settled on the record.
            return json.push_str(&self.record().to_json());
        }
        let ids = &Ids::of(self);
        let plot = Plot {
            draw: None,
            timeline: None,
            resolved: &self.resolved,
            seed: self.seed,
            level: self.request().level,
            difficulties: &self.difficulties,
            ids: &ids.objects,
            colleagues: &[],
        };
        let wording = &Wording::of(plot, self.semantics(), self.language());
        json.reserve(BYTES_PER_NODE * self.resolved.nodes.len());
        let json = JsonWriter::new(json);
        let mut writer = PlanWriter { model: self.model(), plan: self, ids, wording, json };
        writer.head();
        writer.objects();
        writer.nodes();
        writer.causal_structure();
    }
}

impl PlanWriter<'_> {
    fn head(&mut self) {
        let PlanWriter { model, plan, wording, json, .. } = self;
        json.raw(r#"{"format":"#).whole(FORMAT);
        json.raw(r#","domain":"#).text(&model.name);
        json.raw(r#","domain_hash":"#).text(&model.hash);
        json.raw(r#","fingerprint":"#).text(plan.fingerprint());
        write_request(plan, json.raw(r#","request":"#));
        json.raw(r#","difficulty":"#);
        match plan.difficulty {
            Some(difficulty) => json.number(difficulty),
            None => json.raw("null"),
        };
        if let Some(off_level) = &plan.off_level {
            json.raw(r#","off_level":"#).any(off_level);
        }
        json.optional(r#","brief":"#, &wording.brief);
        let data = data::of_setting(model, &plan.resolved);
        if wording.setting.is_some() || data.is_some() {
            json.raw(r#","setting":{"#).optional(r#""label":"#, &wording.setting);
            if let Some(data) = &data {
                json.item(usize::from(wording.setting.is_some())).raw(r#""data":"#).value(data);
            }
            json.raw("}");
        }
        if let Some(data) = data::of_domain(model) {
            json.raw(r#","data":"#).value(&data);
        }
    }

    fn objects(&mut self) {
        let PlanWriter { model, plan, ids, wording, json } = self;
        let semantics = plan.semantics();
        json.raw(r#","objects":["#);
        for (number, &kind) in plan.resolved.kinds.iter().enumerate() {
            json.item(number).raw(r#"{"id":""#).raw(&ids.objects[number]);
            json.raw(r#"","object":""#).raw(&model.kinds[kind].name.text);
            json.raw(r#"","agent":"#).raw(if semantics.is_agent(kind) { "true" } else { "false" });
            json.raw(r#","fit":""#).raw(FITS[plan.fit(kind) as usize]).raw("\"");
            json.close_with(&wording.objects[number], data::of_object(semantics, kind).as_deref());
        }
        json.raw(r#"],"init":["#);
        for (position, state) in ids.init().iter().enumerate() {
            json.item(position).raw("\"").raw(state).raw("\"");
        }
    }

    fn nodes(&mut self) {
        let plan = self.plan;
        let sections = [
            (r#"],"offers":["#, 0..plan.root),
            (r#"],"tasks":["#, plan.root..plan.first_step),
            (r#"],"steps":["#, plan.first_step..plan.resolved.nodes.len()),
        ];
        for (key, nodes) in sections {
            self.json.raw(key);
            for (position, node) in nodes.enumerate() {
                self.json.item(position).raw(r#"{"id":""#).raw(&self.ids.nodes[node]);
                match plan.resolved.nodes[node].owner {
                    Owner::Offer(offer) => self.offer(node, offer),
                    Owner::Method(method) => self.task(node, method),
                    Owner::Action(action) => self.step(node, action),
                }
                let data = data::of_node(self.model, &plan.resolved, node);
                self.json.close_with(&self.wording.nodes[node], data.as_deref());
            }
        }
    }

    fn offer(&mut self, node: usize, offer: OfferId) {
        let PlanWriter { model, plan, ids, json, .. } = self;
        let declared = &model.offers[offer];
        json.raw(r#"","object":""#).raw(ids.arg(plan.resolved.nodes[node].roles[0]));
        json.raw(r#"","service":""#).raw(&model.conditions[declared.service].name.text).raw("\"");
        if let Some(way) = model.saved_way(offer) {
            json.raw(r#","way":"#).whole(way);
        }
        json.raw(r#","difficulty":"#).number(plan.difficulties[node]);
        json.raw(r#","range":["#).number(declared.range.low).raw(",").number(declared.range.high);
        json.raw(r#"],"roles":{"#);
        self.roles(node);
        self.json.raw(r#"},"story":["#);
        self.children(node);
        self.json.raw("]");
    }

    fn task(&mut self, node: usize, method: MethodId) {
        let declared = &self.model.methods[method];
        match declared.task {
            Some(task) => {
                self.json.raw(r#"","task":""#).raw(&self.model.tasks[task].name.text).raw("\"")
            }
            None => self.json.raw(r#"","task":null"#),
        };
        self.json.raw(r#","method":""#).raw(&declared.name.text).raw(r#"","roles":{"#);
        self.roles(node);
        self.json.raw(r#"},"children":["#);
        self.children(node);
        self.json.raw(r#"],"difficulty":"#).number(self.plan.difficulties[node]);
        self.json.raw(r#","weight":"#).number(self.plan.places[node].weight);
        if self.plan.is_wrapper(node, method) {
            self.json.raw(r#","wrapper":true"#);
        }
    }

    fn step(&mut self, node: usize, action: ActionId) {
        self.json.raw(r#"","action":""#).raw(&self.model.actions[action].name.text);
        self.json.raw(r#"","by":""#).raw(self.ids.actor(node).as_str()).raw(r#"","roles":{"#);
        self.roles(node);
        self.json.raw(r#"},"difficulty":"#).number(self.plan.difficulties[node]);
        self.json.raw(r#","weight":"#).number(self.plan.places[node].weight);
    }

    fn roles(&mut self, node: usize) {
        for (position, (role, filler)) in self.ids.roles(node).enumerate() {
            self.json.item(position).raw("\"").raw(role).raw(r#"":""#).raw(filler).raw("\"");
        }
    }

    fn children(&mut self, node: usize) {
        for (position, &child) in self.plan.children(node).iter().enumerate() {
            self.json.item(position).raw("\"").raw(&self.ids.nodes[child]).raw("\"");
        }
    }

    fn causal_structure(&mut self) {
        let PlanWriter { plan, ids, .. } = *self;
        self.json.raw(r#"],"order":["#);
        for (position, &(first, second)) in plan.order.iter().enumerate() {
            self.json.item(position).raw(r#"[""#).raw(&ids.nodes[first]);
            self.json.raw(r#"",""#).raw(&ids.nodes[second]).raw(r#""]"#);
        }
        self.json.raw(r#"],"links":["#);
        for (position, link) in plan.links.iter().enumerate() {
            self.json.item(position).raw(r#"{"from":""#).raw(ids.source(link.from));
            self.json.raw(r#"","to":""#).raw(&ids.nodes[link.to]).raw(r#"","condition":""#);
            self.fact(&link.fact);
            self.json.raw(r#""}"#);
        }
        self.json.raw(r#"],"goals":["#);
        for (position, goal) in plan.goals.iter().enumerate() {
            self.json.item(position).raw(r#"{"agent":""#).raw(ids.actor(goal.step).as_str());
            self.json.raw(r#"","goal":""#);
            self.fact(&goal.fact);
            self.json.raw(r#"","step":""#).raw(&ids.nodes[goal.step]).raw(r#""}"#);
        }
        self.json.raw("]}");
    }

    fn fact(&mut self, fact: &Fact) {
        let PlanWriter { model, ids, json, .. } = self;
        if !fact.positive {
            json.raw("not ");
        }
        json.raw(&model.conditions[fact.cond].name.text);
        let Some((&first, rest)) = fact.args.split_first() else { return };
        json.raw("(").raw(ids.arg(first));
        for &arg in rest {
            json.raw(", ").raw(ids.arg(arg));
        }
        json.raw(")");
    }
}
