//! Proofs that a template has no scenario, which need the fixpoints and no search.

use super::failure::SearchFailure;
use super::request::RequestKey;
use super::resolved_request::ResolvedRequest;
use super::search::SearchProblem;
use crate::model::derive::{Cause, Derived, Explainer, Item};
use crate::model::domain::{Callee, MethodId, Model, Owner, TaskSort};

/// How many methods are explained, of those that lead to a target and cannot work.
const DEAD_METHODS: usize = 3;

/// Fails unless some decomposition of the template calls each target.
pub fn check_reach(
    model: &Model,
    derived: &Derived,
    request: &ResolvedRequest,
    template: MethodId,
) -> Result<(), SearchFailure> {
    for &(target, _) in &request.targets {
        if !leads_to(model, derived, template, target) {
            let name = &model.methods[template].name;
            let text = format!("no step of template {name} leads to {}", model.spell_step(target));
            let mut causes = vec![Cause { depth: 0, text, span: Some(name.span) }];
            causes.extend(why_no_step(model, derived, target));
            return Err(SearchFailure { is_irrelevant: true, ..SearchFailure::proved(causes) });
        }
    }
    for &(objective, _) in &request.objectives {
        if !model.trainers(objective).any(|step| leads_to(model, derived, template, step)) {
            let name = &model.methods[template].name;
            let objective = &model.team.objectives[objective];
            let text =
                format!("no step of template {name} leads to anything that trains {objective}");
            let causes = vec![Cause { depth: 0, text, span: Some(name.span) }];
            return Err(SearchFailure { is_irrelevant: true, ..SearchFailure::proved(causes) });
        }
    }
    Ok(())
}

/// Says so if a target is only allowed at any time, or only follows when something goes wrong.
fn why_no_step(model: &Model, derived: &Derived, target: Callee) -> Option<Cause> {
    if model.numbers.behaviours.is_empty()
        || model.templates.iter().any(|&template| leads_to(model, derived, template, target))
    {
        return None;
    }
    let name = model.callee_name(target);
    for (id, task) in model.tasks.iter().filter(|(_, task)| task.sort == TaskSort::Contingency) {
        if derived.ontology.reaches(id, target) {
            let source = model.spell_step(Callee::Task(id));
            let text = format!(
                "{name} only follows from {source}, and a target must be among the drill's own steps"
            );
            return Some(Cause { depth: 1, text, span: Some(task.name.span) });
        }
    }
    let mut allowed = model.numbers.behaviours.values().flat_map(|behaviour| &behaviour.anytime);
    let call = allowed.find(|call| call.callee == target)?;
    let text = format!("`anytime` allows {name}, but does not make it a step");
    Some(Cause { depth: 1, text, span: Some(call.span) })
}

/// Fails if a demanded object, a target or the template itself is not possible in the setting.
pub fn check_possible(problem: SearchProblem<'_>) -> Result<(), SearchFailure> {
    let SearchProblem { reachability, request, template, path_graphs, .. } = problem;
    let targets = request.targets.iter().map(|&(target, _)| target);
    let mut needed = targets.clone().map(Item::from).chain([Item::Body(Owner::Method(template))]);
    let mut explainer = Explainer::new(reachability);
    if let Some(&object) = request.with.iter().find(|&&object| !reachability.admits(object)) {
        let key = request.spelling.key(RequestKey::With);
        let name = &reachability.model().kinds[object].name;
        explainer.say(0, format!("{key} demands {name}"), None);
        explainer.object(object, 0);
    } else if let Some(item) = needed.find(|&item| !reachability.is_possible(item)) {
        explainer.explain(item, 0);
    } else if let Some((target, _)) = targets.zip(path_graphs).find(|(_, graph)| !graph.has_path())
    {
        explain_no_path(problem, target, &mut explainer);
    } else {
        return Ok(());
    }
    Err(SearchFailure::proved(explainer.finish()))
}

/// Says why the methods between the template and a target cannot work.
fn explain_no_path(problem: SearchProblem<'_>, target: Callee, explainer: &mut Explainer<'_>) {
    let reachability = problem.reachability;
    let model = reachability.model();
    let derived = &reachability.derived;
    let name = model.callee_name(target);
    explainer.say(0, format!("no method that leads to {name} can work"), name.span);
    let is_on_the_way = |&method: &MethodId| {
        let Some(task) = model.methods[method].task else { return false };
        leads_to(model, derived, problem.template, Callee::Task(task))
            && leads_to(model, derived, method, target)
    };
    let on_the_way = model.methods.ids().filter(is_on_the_way).map(Owner::Method);
    for method in on_the_way.filter(|&method| !reachability.is_viable(method)).take(DEAD_METHODS) {
        explainer.explain(Item::Body(method), 1);
    }
}

/// Whether a method calls a task or action, itself or through its tasks.
fn leads_to(model: &Model, derived: &Derived, method: MethodId, target: Callee) -> bool {
    model.methods[method].calls.iter().any(|call| {
        call.callee == target
            || matches!(call.callee, Callee::Task(task) if derived.ontology.reaches(task, target))
    })
}
