//! Turns a lowered world with tasks into one with just a goal, for PDDL.

use std::collections::BTreeMap;

use super::Lowered;
use crate::planners::planning::model::{
    Atom, Effect, Formula, Model, Predicate, Signature, TaskSymbol, Term, name_key,
};
use crate::planners::planning::plan::Plan;

impl Lowered {
    /// The same world with no tasks. Its goal is that each step of the plan has been done.
    pub fn without_tasks(self) -> Lowered {
        let Lowered { mut model, plan, mut left_out, has_rounds } = self;
        if has_rounds {
            left_out.push("rounds: the plan has them all, but one is enough for the goal");
        }
        let mut goal = Vec::new();
        let mut markers = BTreeMap::new();
        for step in &plan.steps {
            let TaskSymbol::Action(action) = model.names.task_symbols[&name_key(&step.name)] else {
                continue;
            };
            let predicate =
                *markers.entry(action).or_insert_with(|| add_marker(&mut model, action));
            let args =
                step.args.iter().map(|arg| Term::Object(model.names.objects[&name_key(arg)]));
            goal.push(Formula::Atom(true, Atom { predicate, args: args.collect() }));
        }
        model.names.task_symbols.retain(|_, symbol| matches!(symbol, TaskSymbol::Action(_)));
        model.goal = Formula::And(goal);
        model.tasks.clear();
        model.methods.clear();
        Lowered { model, plan: Plan { steps: plan.steps, ..Plan::default() }, left_out, has_rounds }
    }
}

/// Adds a predicate that an action makes true of its arguments, to record that it has been done.
fn add_marker(model: &mut Model, action: usize) -> Predicate {
    let head = &model.actions[action].head;
    let arity = head.arity;
    let name = format!("did--{}", head.name).into();
    let variables = head.params().to_vec();
    let predicate = model.add_predicate(Signature { name, arity, variables });
    let atom = Atom { predicate, args: (0..arity).map(Term::Variable).collect() };
    model.actions[action].effects.push(Effect::unconditional(true, atom));
    predicate
}
