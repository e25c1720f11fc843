//! Reads a saved scenario's names into the ids of its domain.
//!
//! The verifier asks whether the saved plan is right. This only asks who and what is in the scene, and
//! which declaration each node is.

use rustc_hash::FxHashMap;

use super::ground::{Arg, GroundNode, ResolvedScenario};
use super::record::DIFFICULTY_SLACK;
use super::{Offer, Pairs, Record, Step, Task, Text};
use crate::base::source::name;
use crate::model::derive::Semantics;
use crate::model::domain::{Call, Callee, KindId, KindSort, Model, OfferId, Owner};

/// Gives a scenario that the verifier accepts in the terms of its domain.
pub fn resolve(semantics: Semantics<'_>, record: &Record) -> ResolvedScenario {
    ScenarioResolver::new(semantics, record, Match::Exact)
        .and_then(ScenarioResolver::resolve)
        .expect("the domain has the objects and the template of a valid scenario")
}

/// Whether a scenario was made with another version of this domain.
pub fn is_outdated(model: &Model, record: &Record) -> bool {
    record.domain == model.name
        && !record.domain_hash.is_empty()
        && record.domain_hash != model.hash
}

/// Gives an outdated scenario in the terms of today's domain, so that today's procedure can be played
/// in its scene. Fails with what of that scene the domain lacks.
///
/// A role that is new is left open. A node that the domain no longer declares keeps its number, and reads
/// as the template does: it has no effects, and answers no call. `callers` are as they were saved.
pub fn resolve_outdated(
    semantics: Semantics<'_>,
    record: &Record,
) -> Result<ResolvedScenario, String> {
    ScenarioResolver::new(semantics, record, Match::Nearest)?.resolve()
}

/// How to choose where a kind has several offers of one service.
#[derive(Clone, Copy)]
enum Match {
    /// The one that agrees with the saved offer in every respect.
    Exact,
    /// The one whose story is as long, since all else may have changed.
    Nearest,
}

struct ScenarioResolver<'s> {
    semantics: Semantics<'s>,
    record: &'s Record,
    matching: Match,
    /// The kind of each object, as listed.
    kinds: Vec<KindId>,
    /// The number of each object, by its id.
    objects: FxHashMap<&'s str, usize>,
    /// The number of each node, by its id.
    nodes: FxHashMap<&'s str, usize>,
}

impl<'s> ScenarioResolver<'s> {
    fn new(semantics: Semantics<'s>, record: &'s Record, matching: Match) -> Result<Self, String> {
        let model = semantics.model;
        let mut kinds = Vec::new();
        let mut objects = FxHashMap::default();
        for object in &record.objects {
            let kind = model.kind(&object.object).filter(|&kind| model.is_object(kind));
            let kind =
                kind.ok_or_else(|| format!("it no longer has the object {}", object.object))?;
            if objects.insert(object.id.as_str(), kinds.len()).is_some() {
                return Err(format!("the id {} is used twice", object.id));
            }
            kinds.push(kind);
        }
        let offers = record.offers.iter().map(|offer| offer.id.as_str());
        let tasks = record.tasks.iter().map(|task| task.id.as_str());
        let steps = record.steps.iter().map(|step| step.id.as_str());
        let nodes = offers.chain(tasks).chain(steps).zip(0..).collect();
        Ok(ScenarioResolver { semantics, record, matching, kinds, objects, nodes })
    }

    fn resolve(self) -> Result<ResolvedScenario, String> {
        let model = self.semantics.model;
        let record = self.record;
        let root = record.tasks.first().ok_or("the scenario has no root task")?;
        let template = model.method(&model.templates, &root.method);
        let template =
            template.ok_or_else(|| format!("it no longer has the template {}", root.method))?;
        let template = self.ground_node(Owner::Method(template), None, &root.roles);

        let offers = record.offers.iter().map(|offer| self.offer(offer));
        let tasks = record.tasks.iter().map(|task| self.task(task));
        let steps = record.steps.iter().map(|step| self.step(step));
        let nodes: Vec<GroundNode> = offers
            .chain(tasks)
            .chain(steps)
            .map(|ground_node| ground_node.unwrap_or_else(|| template.clone()))
            .collect();

        let callers = record.callers(&|id| self.nodes.get(id).copied());
        let setting = record.request.setting.as_deref().and_then(|setting| model.setting(setting));
        Ok(ResolvedScenario { setting, kinds: self.kinds, nodes, callers })
    }

    /// Among declarations that match equally well, the saved `way` decides, and then the nearest kind.
    fn offer(&self, saved: &Offer) -> Option<GroundNode> {
        let model = self.semantics.model;
        let object = *self.objects.get(saved.object.as_str())?;
        let read = |id| self.ground_node(Owner::Offer(id), Some(Arg::Object(object)), &saved.roles);
        let declared =
            self.semantics.offers_of(self.kinds[object], model.condition(&saved.service)?);
        let best = declared.min_by_key(|&id| {
            let matches = match self.matching {
                Match::Exact => self.agrees(saved, id, &read(id)),
                Match::Nearest => model.offers[id].story.len() == saved.story.len(),
            };
            (!matches, model.saved_way(id) != saved.way)
        })?;
        Some(read(best))
    }

    /// Whether a saved offer has a declaration's roles, difficulty and story, and its object makes no
    /// offer that the declaration excludes. `ground_node` is the offer as that declaration reads it.
    fn agrees(&self, saved: &Offer, id: OfferId, ground_node: &GroundNode) -> bool {
        let model = self.semantics.model;
        let declared = &model.offers[id];
        let named = declared.body.roles[1..].iter().flatten().count();
        let filled = ground_node.roles[1..].iter().filter(|&&arg| arg != Arg::Any).count();
        let has_roles = filled == named && saved.roles.0.len() == named;

        let mut story = declared.story.iter().zip(&saved.story);
        let has_story = declared.story.len() == saved.story.len()
            && story.all(|(call, node)| self.answers(node, call, ground_node));

        let is_excluded =
            |service| declared.excludes.iter().any(|&barred| self.semantics.meets(service, barred));
        let others = self.record.offers.iter();
        let others = others.filter(|other| other.object == saved.object && other.id != saved.id);
        let clashes = others.filter_map(|other| model.condition(&other.service)).any(is_excluded);

        let is_in_range = declared.range.distance(saved.difficulty) <= DIFFICULTY_SLACK;
        has_roles && has_story && is_in_range && !clashes
    }

    /// Whether the node with this id is what a call asks for, with the arguments that `caller` passes.
    fn answers(&self, id: &str, call: &Call, caller: &GroundNode) -> bool {
        let Some(node) = self.task_or_step(id) else { return false };
        let callee = match node.owner {
            Owner::Action(action) => Some(Callee::Action(action)),
            Owner::Method(method) => self.semantics.model.methods[method].task.map(Callee::Task),
            Owner::Offer(_) => None,
        };
        let mut args = call.args.iter().map(|&term| caller.arg(term)).zip(node.roles);
        callee == Some(call.callee) && args.all(|(passed, got)| passed == Arg::Any || passed == got)
    }

    fn task_or_step(&self, id: &str) -> Option<GroundNode> {
        let Record { offers, tasks, steps, .. } = self.record;
        let position = self.nodes.get(id)?.checked_sub(offers.len())?;
        match tasks.get(position) {
            Some(task) => self.task(task),
            None => self.step(&steps[position - tasks.len()]),
        }
    }

    fn task(&self, task: &Task) -> Option<GroundNode> {
        let model = self.semantics.model;
        let Callee::Task(id) = model.callee(task.task.as_deref()?)? else { return None };
        let method = model.method(&model.tasks[id].methods, &task.method)?;
        Some(self.ground_node(Owner::Method(method), None, &task.roles))
    }

    fn step(&self, step: &Step) -> Option<GroundNode> {
        let Callee::Action(action) = self.semantics.model.callee(&step.action)? else {
            return None;
        };
        Some(self.ground_node(Owner::Action(action), None, &step.roles))
    }

    /// `own` is the object that makes an offer, which is its first role.
    fn ground_node(&self, owner: Owner, own: Option<Arg>, saved: &Pairs<Text>) -> GroundNode {
        let filler = |role: &str| {
            let spelt_otherwise = || {
                let key = name::key(role);
                saved.0.iter().find(|(saved, _)| name::key(saved) == key).map(|(_, id)| id)
            };
            self.arg(saved.get(role).or_else(spelt_otherwise)?)
        };
        let declared = &self.semantics.model.body(owner).roles[usize::from(own.is_some())..];
        let others = declared.iter().map(|role| role.as_deref().and_then(filler));
        let roles = own.into_iter().chain(others.map(|arg| arg.unwrap_or(Arg::Any)));
        GroundNode { owner, roles: roles.collect() }
    }

    /// An object's id, or a value.
    fn arg(&self, text: &str) -> Option<Arg> {
        if let Some(&object) = self.objects.get(text) {
            return Some(Arg::Object(object));
        }
        let model = self.semantics.model;
        let kind = model.kind(text)?;
        (model.kinds[kind].sort == KindSort::Value).then_some(Arg::Named(kind))
    }
}
