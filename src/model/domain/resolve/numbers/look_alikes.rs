//! Look-alikes: the methods of one task, among which only findings decide.
//!
//! The trainee must find out which of them applies. So the scene has the kit of them all, and
//! gives nothing away.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::source::name;
use crate::model::domain::resolve::Resolver;
use crate::model::domain::script::Subject;
use crate::model::domain::{
    Body, Call, Callee, CondId, Literal, Model, OfferId, Owner, TaskId, TaskSort, Term,
};

impl Resolver<'_, '_> {
    pub(super) fn find_look_alikes(&mut self) {
        let model = &self.model;
        let hidden = services_of(model, |offer| model.shows_in_findings(offer));
        if hidden.is_empty() {
            return;
        }
        let tools = services_of(model, |offer| is_ready(model, offer));
        let look_alikes =
            Vec::from_iter(model.tasks.ids().filter(|&task| has_look_alikes(model, task, &hidden)));
        let mut tasks_for_kit: BTreeMap<CondId, TaskId> = BTreeMap::new();
        for &task in &look_alikes {
            for need in kit(&self.model, task, &tools) {
                let span = need.span;
                let kit =
                    *tasks_for_kit.entry(need.cond).or_insert_with(|| self.task_for_kit(need));
                for method in self.model.tasks[task].methods.clone() {
                    let call =
                        Call { callee: Callee::Task(kit), args: Vec::new(), load: None, span };
                    let behaviours = &mut self.model.numbers.behaviours;
                    behaviours.entry(Subject::Method(method)).or_default().contingencies.push(call);
                }
            }
        }
        self.model.numbers.look_alikes = look_alikes;
    }

    /// A task that has no steps, and only needs something to offer a service.
    fn task_for_kit(&mut self, need: Literal) -> TaskId {
        let name = format!("kit.{}", name::key(&self.model.conditions[need.cond].name.text));
        let task = self.implied_task(&name, TaskSort::Kit, 0, need.span);
        let body = Body { roles: vec![None], needs: vec![need], ..Body::default() };
        self.implied_method(task, "bring", body, Vec::new(), Vec::new());
        task
    }
}

/// The services of some offers, and all above those.
fn services_of(model: &Model, is_wanted: impl Fn(OfferId) -> bool) -> BTreeSet<CondId> {
    let offers = model.offers.ids().filter(|&offer| is_wanted(offer));
    let mut open = Vec::from_iter(offers.map(|offer| model.offers[offer].service));
    let mut found = BTreeSet::new();
    while let Some(service) = open.pop() {
        if found.insert(service) {
            open.extend(&model.conditions[service].parents);
        }
    }
    found
}

/// Whether a thing can make an offer with no more ado.
fn is_ready(model: &Model, offer: OfferId) -> bool {
    let declared = &model.offers[offer];
    let is_plain = declared.story.is_empty() && declared.body.needs.is_empty();
    is_plain && !model.kinds[declared.kind].agent && !model.shows_in_findings(offer)
}

/// Whether two methods of a task need different hidden services.
fn has_look_alikes(model: &Model, task: TaskId, hidden: &BTreeSet<CondId>) -> bool {
    let mut asked = BTreeSet::new();
    for &method in &model.tasks[task].methods {
        let needs =
            model.methods[method].body.needs.iter().filter(|need| hidden.contains(&need.cond));
        let needs = BTreeSet::from_iter(needs.map(|need| (need.cond, need.positive)));
        if !needs.is_empty() {
            asked.insert(needs);
        }
    }
    asked.len() > 1
}

/// A need for each tool that some way of doing a task takes.
fn kit(model: &Model, task: TaskId, tools: &BTreeSet<CondId>) -> Vec<Literal> {
    let own_methods = &model.tasks[task].methods;
    let mut owners = Vec::from_iter(own_methods.iter().copied().map(Owner::Method));
    for step in model.steps_below(own_methods.iter().copied()) {
        match step {
            Callee::Action(action) if model.actions[action].by.is_trainee() => {
                owners.push(Owner::Action(action))
            }
            Callee::Action(_) => {}
            Callee::Task(task) => {
                owners.extend(model.tasks[task].methods.iter().copied().map(Owner::Method))
            }
        }
    }
    let mut kit = BTreeMap::new();
    for owner in owners {
        for need in model.body(owner).needs.iter().filter(|need| need.positive) {
            let is_picked =
                matches!(need.args[..], [Term::Role(role)] if role >= model.params(owner));
            if is_picked && tools.contains(&need.cond) {
                kit.entry(need.cond).or_insert(Literal { args: vec![Term::Role(0)], ..*need });
            }
        }
    }
    kit.into_values().collect()
}
