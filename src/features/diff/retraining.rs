//! Whose results rest on a procedure that an edit has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::renames;
use super::report::{Aspect, Basis, Change, Outdated, Retraining, TraineeToRetrain};
use super::topics::named_by;
use super::versions::{self, Versions};
use crate::base::source::{Error, name};
use crate::features::store::{Store, StoredResult};
use crate::model::derive::{KnowledgeBase, Semantics};
use crate::model::domain::script::Subject;
use crate::model::domain::{Callee, CondId, KindId, MethodId, Model, Owner, Term, Test};
use crate::planners::scenario::{Pairs, Record, Task, Text};

/// Goes through all results that count.
pub fn retraining(
    old: &Arc<KnowledgeBase>,
    new: Semantics<'_>,
    store: &Store,
) -> Result<Retraining, Error> {
    let (old, _) = renames::undone(old, new.model);
    let edit = Edit::new(old.semantics(), new);
    let mut retraining = Retraining::default();
    store.visit_results(|name, results| {
        let procedures = edit.outdated(results, &mut retraining);
        if !procedures.is_empty() {
            retraining.trainees.push(TraineeToRetrain { name, procedures });
        }
    })?;
    Ok(retraining)
}

/// An edit, as it bears on what trainees have learnt. Its ids are those of the old version.
struct Edit<'m> {
    old: Semantics<'m>,
    new: Semantics<'m>,
    /// The methods and the trainee's actions that are gone or done otherwise, and the methods that
    /// name such an action.
    changed: FxHashSet<Owner>,
    /// The relations that have lost a fact.
    narrowed: FxHashSet<CondId>,
}

impl<'m> Edit<'m> {
    fn new(old: Semantics<'m>, new: Semantics<'m>) -> Edit<'m> {
        let model = old.model;
        let mut changed = FxHashSet::default();
        let mut narrowed = FxHashSet::default();
        let is_lost_fact = |change: &Change| change.aspect == Aspect::Fact && change.new.is_none();
        for versions in versions::of(model, new.model) {
            let subject = match versions {
                Versions::Lost(before) => before.subject,
                Versions::Kept { before, changes, .. }
                    if changes.iter().any(|change| is_learnt(change) || is_lost_fact(change)) =>
                {
                    before.subject
                }
                _ => continue,
            };
            match subject {
                Subject::Method(method) => changed.insert(Owner::Method(method)),
                Subject::Action(action) if model.actions[action].by.is_trainee() => {
                    changed.insert(Owner::Action(action))
                }
                Subject::Condition(relation) => narrowed.insert(relation),
                _ => continue,
            };
        }
        for (id, action) in model.actions.iter() {
            if let Some(Callee::Action(now)) = new.model.callee(&action.name.text)
                && new.model.actions[now].by.is_trainee() != action.by.is_trainee()
            {
                changed.insert(Owner::Action(id));
            }
        }
        for method in model.methods.ids().map(Owner::Method) {
            if actions_of(model, method).any(|action| changed.contains(&action)) {
                changed.insert(method);
            }
        }
        Edit { old, new, changed, narrowed }
    }

    /// What is outdated among one trainee's results. It counts them in `totals`.
    fn outdated(&self, results: &[StoredResult], totals: &mut Retraining) -> Vec<Outdated> {
        let model = self.old.model;
        let mut times: BTreeMap<(Basis, String), Vec<&str>> = BTreeMap::new();
        let mut redone = BTreeSet::new();
        for result in results {
            let mut rests_on = BTreeSet::new();
            let record = result.scenario.as_ref().map(|it| it.record().in_names_of(model));
            match record.as_deref() {
                Some(record) if !self.is_of_this_domain(record) => totals.of_other_domains += 1,
                Some(record) => {
                    totals.by_scenario += 1;
                    let is_current = record.domain_hash == self.new.model.hash;
                    for task in record.tasks.iter().filter(|task| task.delegate.is_none()) {
                        let Some(method) = method_of(model, task) else { continue };
                        let name = model.spell_owner(model.written_in(Owner::Method(method)));
                        if !is_current && self.has_changed_in(record, task, method) {
                            rests_on.insert((Basis::Scenario, name));
                        } else if is_current && result.performance.passed() != Some(false) {
                            redone.insert(name);
                        }
                    }
                }
                None => {
                    let parts = result.performance.parts().iter();
                    let steps = Vec::from_iter(parts.filter_map(|part| model.callee(&part.task)));
                    match steps.is_empty() {
                        true => totals.of_other_domains += 1,
                        false => totals.by_task += 1,
                    }
                    for step in steps.into_iter().filter(|&step| self.may_have_changed(step)) {
                        rests_on.insert((Basis::Task, model.callee_name(step).to_string()));
                    }
                }
            }
            for procedure in rests_on {
                times.entry(procedure).or_default().push(&result.time);
            }
        }
        let outdated = |((basis, name), times): ((Basis, String), Vec<&str>)| Outdated {
            redone: redone.contains(&name),
            name,
            basis,
            results: times.len(),
            last: times.into_iter().max().unwrap_or_default().to_owned(),
        };
        times.into_iter().map(outdated).collect()
    }

    /// A domain that states no name is called after its file, so a copy of it has another.
    fn is_of_this_domain(&self, record: &Record) -> bool {
        [self.old.model, self.new.model].into_iter().any(|model| {
            name::same(&record.domain, &model.name)
                || record.tasks.iter().all(|task| method_of(model, task).is_some())
        })
    }

    /// Whether a method has changed, or a relation that it or one of its steps rested on in this
    /// drill has, as when an extinguisher no longer suits the fire.
    fn has_changed_in(&self, record: &Record, task: &Task, method: MethodId) -> bool {
        let method = Owner::Method(method);
        if self.changed.contains(&method) || self.has_lost_ground(record, method, &task.roles) {
            return true;
        }
        let steps = record.steps.iter().filter(|step| task.children.contains(&step.id));
        steps.filter(|step| step.performer().is_trainee()).any(|step| {
            let Some(Callee::Action(action)) = self.old.model.callee(&step.action) else {
                return false;
            };
            self.has_lost_ground(record, Owner::Action(action), &step.roles)
        })
    }

    /// Whether a relation that a body asks about has another answer for what fills its roles.
    fn has_lost_ground(&self, record: &Record, owner: Owner, roles: &Pairs<Text>) -> bool {
        let model = self.old.model;
        let body = model.body(owner);
        let kind_name = |term: &Term| match *term {
            Term::Role(role) => {
                let filler = roles.get(body.roles[role].as_deref()?)?;
                let object = record.objects.iter().find(|object| object.id == *filler);
                Some(object.map_or(filler, |object| &object.object).as_str())
            }
            Term::Constant(kind) => Some(model.kinds[kind].name.text.as_str()),
            Term::Any => None,
        };
        body.constraints.iter().any(|constraint| {
            let Test::Relation(relation) = constraint.test else { return false };
            let relation = &model.conditions[relation].name.text;
            let args = Vec::from_iter(constraint.args.iter().map(kind_name));
            let answers = holds(self.old, relation, &args).zip(holds(self.new, relation, &args));
            answers.is_some_and(|(before, after)| before != after)
        })
    }

    /// Whether some way to do a task or action has changed.
    fn may_have_changed(&self, step: Callee) -> bool {
        let model = self.old.model;
        let below =
            if let Callee::Task(task) = step { self.old.ontology.reached(task) } else { &[] };
        let has_changed = |owner: Owner| {
            let is_narrowed =
                |test| matches!(test, Test::Relation(it) if self.narrowed.contains(&it));
            self.changed.contains(&owner)
                || model.body(owner).constraints.iter().any(|need| is_narrowed(need.test))
        };
        below.iter().chain([&step]).any(|&step| match step {
            Callee::Action(action) => has_changed(Owner::Action(action)),
            Callee::Task(task) => {
                model.tasks[task].methods.iter().any(|&method| has_changed(Owner::Method(method)))
            }
        })
    }
}

/// Whether a change is to what a trainee must do or avoid.
fn is_learnt(change: &Change) -> bool {
    use Aspect::{Avoid, Critical, Effect, IfMissed, Loop, Need, Order, Step, TimeLimit, Trigger};
    matches!(
        change.aspect,
        Step | Order | Need | Effect | Critical | TimeLimit | Avoid | IfMissed | Loop | Trigger
    )
}

fn actions_of(model: &Model, owner: Owner) -> impl Iterator<Item = Owner> {
    named_by(model, owner).filter_map(|callee| match callee {
        Callee::Action(action) => Some(Owner::Action(action)),
        Callee::Task(_) => None,
    })
}

/// The method or template that a scenario's task names.
fn method_of(model: &Model, task: &Task) -> Option<MethodId> {
    let methods = match &task.task {
        Some(name) => match model.callee(name)? {
            Callee::Task(task) => &model.tasks[task].methods,
            Callee::Action(_) => return None,
        },
        None => &model.templates,
    };
    model.method(methods, &task.method)
}

/// Whether a relation holds of kinds, of which `None` is any. It is `None` if a name is unknown.
fn holds(semantics: Semantics<'_>, relation: &str, args: &[Option<&str>]) -> Option<bool> {
    let model = semantics.model;
    let relation = model.condition(relation)?;
    if model.conditions[relation].arity != args.len() {
        return None;
    }
    let mut kinds: Vec<Option<KindId>> = Vec::new();
    for arg in args {
        kinds.push(match arg {
            Some(name) => Some(model.kind(name)?),
            None => None,
        });
    }
    Some(semantics.ontology.relates(model, relation, &kinds))
}
