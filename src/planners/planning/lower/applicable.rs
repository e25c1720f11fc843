//! What holds when the trainee starts, and which of the domain's actions and methods could apply
//! from there. That goes by services and states alone, and ignores which objects have them.

use std::collections::BTreeSet;

use crate::model::derive::Semantics;
use crate::model::domain::{ActionId, Body, Callee, CondId, MethodId, Model, Owner};
use crate::planners::scenario::ground::{Atom, ResolvedScenario};
use crate::planners::scenario::{Precedence, opening};

pub struct Applicable {
    /// What holds at the start.
    pub facts: Vec<Atom>,
    /// The services and states that could hold of something at some time.
    pub reachable: BTreeSet<CondId>,
    pub actions: Vec<ActionId>,
    /// The methods that the template can be decomposed by, after the template itself.
    pub methods: Vec<MethodId>,
}

impl Applicable {
    pub fn of(
        semantics: Semantics<'_>,
        resolved: &ResolvedScenario,
        order: &Precedence<'_>,
        root: usize,
    ) -> Applicable {
        let facts = opening(semantics, resolved, order, root);
        let mut applicable = Applicable {
            reachable: facts.iter().map(|fact| fact.cond).collect(),
            facts,
            actions: Vec::new(),
            methods: Vec::new(),
        };
        applicable.find_actions(semantics, resolved);
        if let Owner::Method(template) = resolved.nodes[root].owner {
            applicable.find_methods(semantics, template);
        }
        applicable
    }

    /// Whether each positive need is met by some service or state that is reachable so far.
    fn could_hold(&self, semantics: Semantics<'_>, body: &Body) -> bool {
        body.needs
            .iter()
            .filter(|need| need.positive)
            .all(|need| self.reachable.iter().any(|&cond| semantics.meets(cond, need.cond)))
    }

    fn find_actions(&mut self, semantics: Semantics<'_>, resolved: &ResolvedScenario) {
        let actions = &semantics.model.actions;
        let has_actor = |&action: &ActionId| {
            actions[action].by.is_trainee()
                || resolved.kinds.iter().any(|&kind| semantics.can(kind, action))
        };
        let mut left = Vec::from_iter(actions.ids().filter(has_actor));
        while let Some(next) =
            left.iter().position(|&action| self.could_hold(semantics, &actions[action].body))
        {
            let action = left.remove(next);
            let added = actions[action].effects.iter().filter(|effect| effect.positive);
            self.reachable.extend(added.map(|effect| effect.cond));
            self.actions.push(action);
        }
        self.actions.sort_unstable();
    }

    fn find_methods(&mut self, semantics: Semantics<'_>, template: MethodId) {
        let model = semantics.model;
        let could_start =
            |&method: &MethodId| self.could_hold(semantics, &model.methods[method].body);
        let mut left: Vec<MethodId> = model.methods.ids().filter(could_start).collect();
        // From the bottom up: a method is viable if all its subtasks are achievable.
        let mut achievable: BTreeSet<Callee> =
            self.actions.iter().copied().map(Callee::Action).collect();
        let mut viable = BTreeSet::new();
        while let Some(next) = left
            .iter()
            .position(|&method| subtasks(model, method).all(|callee| achievable.contains(&callee)))
        {
            let method = left.swap_remove(next);
            if let Some(task) = model.methods[method].task {
                achievable.insert(Callee::Task(task));
            }
            viable.insert(method);
        }
        // From the top down: each task is taken out of the set as it is met, so that its methods
        // are listed once.
        self.methods = vec![template];
        let mut next = 0;
        while let Some(&method) = self.methods.get(next) {
            for call in &model.methods[method].calls {
                if let Callee::Task(task) = call.callee
                    && achievable.remove(&call.callee)
                {
                    let methods = model.tasks[task].methods.iter();
                    self.methods.extend(methods.filter(|method| viable.contains(method)));
                }
            }
            next += 1;
        }
    }
}

/// What must be achievable for a method to be viable. A loop that must have a round cannot end
/// without the steps of one.
fn subtasks(model: &Model, method: MethodId) -> impl Iterator<Item = Callee> {
    let task = model.methods[method].task;
    let repeated = task.and_then(|task| model.numbers.loops.get(&task));
    let needs_round =
        repeated.filter(|it| it.enough == method && (it.min > 0 || it.until.is_empty()));
    let round = needs_round.into_iter().flat_map(|it| &model.methods[it.again].calls);
    let round = round.filter(move |call| Some(call.callee) != task.map(Callee::Task));
    model.methods[method].calls.iter().chain(round).map(|call| call.callee)
}
