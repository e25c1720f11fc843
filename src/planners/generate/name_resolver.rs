//! Looks up the names of a request in a domain.

use std::collections::BTreeSet;

use super::props;
use super::request::{Given, RequestKey};
use crate::base::source::{Code, Report, Spelling};
use crate::model::derive::{Ban, Item, Semantics};
use crate::model::domain::team::ObjectiveId;
use crate::model::domain::{Callee, KindId, MethodId, Owner, SettingId, TaskSort};
use crate::model::text::Language;
use crate::planners::scenario::DEFAULT_TOLERANCE;
use crate::planners::scenario::course::Where;

/// How many agents a message names.
const AGENTS_LISTED: usize = 30;

/// Looks up a request's names, and reports all that are wrong.
pub struct NameResolver<'m> {
    pub semantics: Semantics<'m>,
    pub spelling: Spelling,
    pub report: Report,
}

impl NameResolver<'_> {
    pub fn level(&mut self, level: &Given) -> Option<f64> {
        self.semantics.model.difficulty(&level.text, level.span, &mut self.report)
    }

    /// Tasks or actions, each with its level if it has one. `what` is what a message calls them.
    pub fn steps<'r>(
        &mut self,
        what: &str,
        given: impl Iterator<Item = (&'r Given, Option<&'r Given>)>,
    ) -> Vec<(Callee, Option<f64>)> {
        let model = self.semantics.model;
        let amount = if what == "skill" { "a skill" } else { "a difficulty" };
        let mut steps = Vec::new();
        for (name, level) in given {
            let level = level
                .and_then(|level| model.amount(amount, &level.text, level.span, &mut self.report));
            match model.declared_step(&name.text) {
                Some(step) if steps.contains(&(step, level)) => {}
                Some(step) if steps.iter().any(|&(other, _)| other == step) => {
                    let message = format!("the {what} \"{}\" is given at two levels", name.text);
                    self.report.error(Code::REPEATED, name.span, message);
                }
                Some(step) => steps.push((step, level)),
                None => self.report_unknown_step(name),
            }
        }
        steps
    }

    /// The objectives among some targets, each with its level if it has one.
    pub fn objectives(
        &mut self,
        given: &[(&Given, Option<&Given>)],
    ) -> Vec<(ObjectiveId, Option<f64>)> {
        let model = self.semantics.model;
        let mut objectives = Vec::new();
        for &(name, level) in given {
            let Some(objective) = model.team.objective(&name.text) else { continue };
            let level = level.and_then(|level| self.level(level));
            match objectives.iter().find(|&&(other, _)| other == objective) {
                None => objectives.push((objective, level)),
                Some(&(_, first)) if first == level => {}
                Some(_) => {
                    let message = format!("the objective \"{}\" is given at two levels", name.text);
                    self.report.error(Code::REPEATED, name.span, message);
                }
            }
        }
        objectives
    }

    /// The comparisons of `where`. Only the templates that have all their roles are kept.
    pub fn demands(&mut self, given: &[Given], templates: &mut Vec<MethodId>) -> Vec<Where> {
        let model = self.semantics.model;
        let key = self.spelling.key(RequestKey::Where);
        let mut demands = Vec::new();
        for Given { text, span } in given {
            let read = Where::read(model, text).unwrap_or_else(|error| {
                for mistake in error.diagnostics() {
                    let finding = self.report.error(
                        mistake.code,
                        *span,
                        format!("in {key} {text:?}: {}", mistake.message),
                    );
                    if let Some(help) = &mistake.help {
                        finding.help(help.clone());
                    }
                }
                Vec::new()
            });
            for demand in read {
                let has_roles = |&template: &MethodId| demand.roles_in(model, template).is_some();
                if templates.is_empty() || templates.iter().any(has_roles) {
                    templates.retain(has_roles);
                    demands.push(demand);
                    continue;
                }
                let roles =
                    templates.iter().flat_map(|&it| model.methods[it].body.roles.iter().flatten());
                let known =
                    Vec::from_iter(BTreeSet::from_iter(roles.map(|role| role.as_str()))).join(", ");
                let message = format!(
                    "in {key} {text:?}: no template here has the role {}",
                    demand.roles.join(" with ")
                );
                let help = if known.is_empty() {
                    "they have no roles".to_owned()
                } else {
                    format!("their roles are {known}")
                };
                self.report.error(Code::UNKNOWN_NAME, *span, message).help(help);
            }
        }
        demands
    }

    /// Reports a name that is no task or action, with a hint if it is a template or a method.
    fn report_unknown_step(&mut self, name: &Given) {
        let model = self.semantics.model;
        if model.team.objective(&name.text).is_some() {
            let message = format!("{} is an objective, and not a task or action", name.text);
            let help = format!("only {} takes an objective", self.spelling.key(RequestKey::Task));
            self.report.error(Code::WRONG_SORT, name.span, message).help(help);
            return;
        }
        let known = model.step_names().chain(model.team.objectives.rows());
        let known = known.map(|name| name.text.as_str());
        let problem = self.report.unknown("task or action", &name.text, name.span, known);
        let mut tasks = model.tasks.rows().iter().filter(|task| task.sort == TaskSort::Declared);
        if model.method(&model.templates, &name.text).is_some() {
            let key = self.spelling.key(RequestKey::Template);
            problem.help(format!("it is a template, so ask for it with {key}"));
        } else if let Some(task) =
            tasks.find(|task| model.method(&task.methods, &name.text).is_some())
        {
            problem.help(format!(
                "it is a method of the task {}, and the level picks among those",
                task.name
            ));
        }
    }

    /// The code of one of the domain's languages.
    pub fn language(&mut self, given: &Given) -> Option<String> {
        let language =
            Language::require(self.semantics.model, &given.text, given.span, &mut self.report)?;
        Some(language.code.to_owned())
    }

    /// The template that is named, or all of them if none is.
    pub fn templates(&mut self, given: Option<&Given>) -> Vec<MethodId> {
        let model = self.semantics.model;
        if model.templates.is_empty() {
            self.report
                .error(Code::NO_TEMPLATE, None, format!("the domain {} has no templates", model.name))
                .help("a template is a whole exercise; add one, such as `templates: {standard: {steps: [...]}}`");
        }
        let Some(given) = given else { return model.templates.clone() };
        let found = model.method(&model.templates, &given.text);
        if found.is_none() {
            let known =
                model.templates.iter().map(|&template| model.methods[template].name.text.as_str());
            self.report.unknown("template", &given.text, given.span, known);
        }
        found.into_iter().collect()
    }

    /// The setting that is named, or all of them if none is. That includes settings that have
    /// others below them.
    pub fn settings(&mut self, given: Option<&Given>) -> Vec<Option<SettingId>> {
        let settings = &self.semantics.model.settings;
        let Some(given) = given else {
            return if settings.len() == 0 {
                vec![None]
            } else {
                settings.ids().map(Some).collect()
            };
        };
        let found = self.semantics.model.setting(&given.text);
        if found.is_none() {
            let known = settings.rows().iter().map(|setting| setting.name.text.as_str());
            self.report.unknown("setting", &given.text, given.span, known);
        }
        vec![found]
    }

    /// The kinds that are named, sorted. One that `suits` refuses is reported as no object.
    pub fn kinds(
        &mut self,
        what: &str,
        given: &[Given],
        suits: impl Fn(KindId) -> bool,
    ) -> Vec<KindId> {
        let model = self.semantics.model;
        let mut kinds = Vec::new();
        for Given { text, span } in given {
            match model.kind(text) {
                Some(kind) if suits(kind) => kinds.push(kind),
                Some(_) => {
                    let message = format!("\"{text}\" is no object, and only objects are placed");
                    self.report.error(Code::WRONG_SORT, *span, message);
                }
                None => {
                    let known = model.kinds.iter().filter(|&(kind, _)| suits(kind));
                    let known = known.map(|(_, kind)| kind.name.text.as_str());
                    let problem = self.report.unknown(what, text, *span, known);
                    let is_prop = || {
                        props::all(self.semantics)
                            .iter()
                            .any(|(_, prop)| props::mentions(prop, text))
                    };
                    if what == "kind" && model.callee(text).is_some() {
                        let key = self.spelling.key(RequestKey::WithoutTask);
                        problem.help(format!("it is a task or action, so ban it with {key}"));
                    } else if what == "kind" && is_prop() {
                        let key = self.spelling.key(RequestKey::WithoutProp);
                        problem.help(format!("it is on a props list, so ban it with {key}"));
                    }
                }
            }
        }
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }

    /// All that the banned kinds, steps and props leave out, each with the words of the request
    /// that ask for it.
    pub fn bans(&mut self, kinds: &[KindId], steps: &[Callee], banned_props: &[Given]) -> Vec<Ban> {
        let model = self.semantics.model;
        let mut bans = Vec::new();
        let spelling = self.spelling;
        let mut ban = |item, key: RequestKey, name: &str| {
            bans.push(Ban { item, flag: spelling.key_with_value(key, name) });
        };
        for &kind in kinds {
            ban(Item::Kind(kind), RequestKey::Without, &model.kinds[kind].name.text);
        }
        for &step in steps {
            let bodies = match step {
                Callee::Action(action) => vec![Owner::Action(action)],
                Callee::Task(task) => {
                    model.tasks[task].methods.iter().map(|&id| Owner::Method(id)).collect()
                }
            };
            let name = &model.callee_name(step).text;
            for body in bodies {
                ban(Item::Body(body), RequestKey::WithoutTask, name);
            }
        }
        let props = if banned_props.is_empty() { Vec::new() } else { props::all(self.semantics) };
        for Given { text, span } in banned_props {
            let matching =
                Vec::from_iter(props.iter().filter(|(_, prop)| props::mentions(prop, text)));
            if matching.is_empty() {
                let words =
                    props.iter().flat_map(|(_, prop)| prop.split(' ').chain([prop.as_str()]));
                let problem =
                    self.report.unknown("prop", text, *span, words.filter(|word| word.len() > 2));
                if model.kind(text).is_some() {
                    let key = self.spelling.key(RequestKey::Without);
                    problem.help(format!("it is a kind, so ban it with {key}"));
                }
            }
            for &(item, _) in matching {
                ban(item, RequestKey::WithoutProp, text);
            }
        }
        bans
    }

    /// The agent that is named, or the first agent below the type that is named.
    pub fn colleague(&mut self, given: &Given) -> Option<KindId> {
        let semantics = self.semantics;
        let model = semantics.model;
        let agents = Vec::from_iter(
            model.kinds.ids().filter(|&kind| model.is_object(kind) && semantics.is_agent(kind)),
        );
        let name = |kind: &KindId| model.kinds[*kind].name.text.as_str();
        let problem = match model.kind(&given.text) {
            Some(kind) => {
                let below = agents.iter().filter(|&&agent| semantics.is(agent, kind));
                if let Some(&agent) = below.min_by_key(|&&agent| agent != kind) {
                    return Some(agent);
                }
                let message =
                    format!("a colleague must be an agent, and \"{}\" is none", given.text);
                self.report.error(Code::WRONG_SORT, given.span, message)
            }
            None => self.report.unknown(
                "kind of agent",
                &given.text,
                given.span,
                agents.iter().map(name),
            ),
        };
        let listed = Vec::from_iter(agents.iter().take(AGENTS_LISTED).map(name)).join(", ");
        problem.help(match agents.len().saturating_sub(AGENTS_LISTED) {
            _ if agents.is_empty() => {
                "the domain has no agents; give an object `agent: true`".to_owned()
            }
            0 => format!("the agents are: {listed}"),
            more => format!("the agents are: {listed}, and {more} more"),
        });
        None
    }

    /// The tolerance, which must be from 0 to 1.
    pub fn tolerance(&mut self, given: Option<f64>) -> f64 {
        let tolerance = given.unwrap_or(DEFAULT_TOLERANCE);
        if !(0.0..=1.0).contains(&tolerance) {
            self.report.error(
                Code::BAD_RANGE,
                None,
                format!("the tolerance is a number from 0 to 1, not {tolerance}"),
            );
        }
        tolerance.abs()
    }
}
