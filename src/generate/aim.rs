//! A request resolved against a domain, and the difficulty that it wants of each thing.

use super::request::{Given, Request};
use crate::domain::{Callee, Fit, KindId, Method, MethodId, Model, Owner, SettingId};
use crate::scenario::{DEFAULT_TOLERANCE, Limits, Lore};
use crate::source::{Error, Report};
use crate::text::Language;

/// How many agents a message names.
const AGENTS_LISTED: usize = 30;

#[derive(Clone)]
pub struct Aim {
    pub targets: Vec<(Callee, f64)>,
    pub skills: Vec<(Callee, f64)>,
    pub level: f64,
    /// Those that the seed may pick from.
    pub templates: Vec<MethodId>,
    /// Likewise; `None` in a domain without settings.
    pub settings: Vec<Option<SettingId>>,
    pub with: Vec<KindId>,
    /// A method or offer that must be used. The checker asks this, and no request can.
    pub body: Option<Owner>,
    pub without: Vec<KindId>,
    pub focus: bool,
    pub tolerance: f64,
    pub limits: Limits,
    pub variant: u64,
    /// The code of the language to word it in.
    pub language: Option<String>,
    /// Empty, or the levels along the template's steps.
    pub curve: Vec<f64>,
    /// An object that is an agent.
    pub colleague: Option<KindId>,
}

/// The difficulty that is wanted of a node.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub level: f64,
    /// It is at or under a target.
    pub is_targeted: bool,
}

impl Aim {
    pub fn of(model: &Model, request: &Request) -> Result<Aim, Error> {
        let mut names = Names { model, report: Report::default() };
        let skills =
            names.steps("skill", request.skills.iter().map(|(name, level)| (name, Some(level))));
        let mut skills: Vec<_> =
            skills.into_iter().filter_map(|(step, level)| Some((step, level?))).collect();
        for (task, level) in &request.background {
            let known = model.callee(task).filter(|&step| level_of(&skills, step).is_none());
            // Two decimals are all that the search can tell apart.
            skills
                .extend(known.map(|step| (step, (level.clamp(0.0, 1.0) * 100.0).round() / 100.0)));
        }
        skills.sort_by_key(|skill| skill.0);
        let curve = Vec::from_iter(request.curve.iter().filter_map(|level| names.level(level)));
        let targets =
            names.steps("task", request.targets.iter().map(|(name, level)| (name, level.as_ref())));
        let stated = request.level.as_ref().and_then(|level| names.level(level));
        let level = stated.unwrap_or_else(|| {
            default_level(model, targets.iter().filter_map(|target| target.1), &curve)
        });
        let defaults = Limits::default();
        let mut aim = Aim {
            curve,
            colleague: request.colleague.as_ref().and_then(|kind| names.colleague(kind)),
            targets: targets
                .iter()
                .map(|&(step, own)| (step, own.or(level_of(&skills, step)).unwrap_or(level)))
                .collect(),
            skills,
            level,
            templates: names.templates(request.template.as_ref()),
            settings: names.settings(request.setting.as_ref()),
            with: names.kinds("object", &request.with, |kind| model.is_object(kind)),
            body: None,
            without: names.kinds("kind", &request.without, |_| true),
            focus: request.focus.unwrap_or(false),
            tolerance: names.tolerance(request.tolerance),
            limits: Limits {
                nodes: request.nodes.unwrap_or(defaults.nodes),
                nesting: request.nesting.unwrap_or(defaults.nesting),
                added: request.added.unwrap_or(defaults.added),
            },
            variant: request.variant.unwrap_or(0),
            language: request.language.as_ref().and_then(|given| {
                Some(
                    Language::require(model, &given.text, given.span, &mut names.report)?
                        .code
                        .to_owned(),
                )
            }),
        };
        if !request.background.is_empty() {
            aim.lead_to_targets(model, request);
        }
        if let Some(colleague) = aim.colleague {
            aim.settings.retain(|&setting| Lore { model }.fit(colleague, setting) != Fit::Never);
            if aim.settings.is_empty() {
                let message = format!(
                    "{} is never in that setting, so cannot be the colleague",
                    model.kinds[colleague].name
                );
                names.report.error(
                    "wrong-value",
                    request.colleague.as_ref().and_then(|kind| kind.span),
                    message,
                );
            }
        }
        names.report.finish(&request.sources).map(|()| aim)
    }

    /// A trainee has no skill at a wrapper, yet its needs settle what the task below it gets to work on.
    /// So the wrappers that lead to a target take its level, unless the request gives them one.
    fn lead_to_targets(&mut self, model: &Model, request: &Request) {
        let is_given =
            |step| request.skills.iter().any(|(name, _)| model.callee(&name.text) == Some(step));
        let (mut found, mut next) = (self.targets.clone(), 0);
        while let Some(&(below, level)) = found.get(next) {
            let methods = model.methods.rows().iter();
            let callers =
                methods.filter(|method| method.calls.iter().any(|call| call.callee == below));
            for task in callers.filter_map(|method| method.task) {
                let step = Callee::Task(task);
                if model.is_wrapper(task) && level_of(&found, step).is_none() && !is_given(step) {
                    found.push((step, level));
                }
            }
            next += 1;
        }
        let wrappers = &found[self.targets.len()..];
        self.skills.retain(|&(step, _)| level_of(wrappers, step).is_none());
        self.skills.extend(wrappers);
        self.skills.sort_by_key(|skill| skill.0);
    }

    pub fn at_root(&self) -> Wanted {
        Wanted { level: self.level, is_targeted: false }
    }

    /// What is wanted of a method's call at a position.
    pub fn wanted(&self, method: &Method, position: usize, parent: Wanted) -> Wanted {
        let step = method.calls[position].callee;
        match level_of(&self.targets, step) {
            Some(level) => Wanted { level, is_targeted: true },
            None if parent.is_targeted => parent,
            None if method.task.is_none() && !self.curve.is_empty() => {
                Wanted { level: self.along_curve(position, method.calls.len()), ..parent }
            }
            None => {
                Wanted { level: level_of(&self.skills, step).unwrap_or(parent.level), ..parent }
            }
        }
    }

    /// The first of `count` steps lies at the curve's start and the last at its end; a lone one midway.
    fn along_curve(&self, position: usize, count: usize) -> f64 {
        let along = if count == 1 { 0.5 } else { position as f64 / (count - 1) as f64 }
            * (self.curve.len() - 1) as f64;
        let (before, after) =
            (self.curve[along.floor() as usize], self.curve[along.ceil() as usize]);
        rounded(before + (after - before) * along.fract())
    }

    /// What is wanted of a method as a whole, and of the offers that serve it.
    pub fn asked_by(&self, model: &Model, method: MethodId, wanted: Wanted) -> f64 {
        let method = &model.methods[method];
        let loads = method
            .calls
            .iter()
            .enumerate()
            .filter_map(|(position, call)| Some((position, call.load?)));
        let shares =
            loads.map(|(position, load)| load.weight * self.wanted(method, position, wanted).level);
        shares.reduce(|a, b| a + b).unwrap_or(wanted.level)
    }

    /// The difficulty of a method: that of its weighted steps, or the nearest point of its range.
    pub fn difficulty(model: &Model, method: MethodId, wanted: Wanted) -> f64 {
        let method = &model.methods[method];
        let shares = method.weighted().map(|(_, load)| load.weight * load.difficulty);
        shares.reduce(|a, b| a + b).unwrap_or(method.range.nearest(wanted.level))
    }

    pub fn mismatch(&self, model: &Model, method: MethodId, wanted: Wanted) -> f64 {
        (Aim::difficulty(model, method, wanted) - self.asked_by(model, method, wanted)).abs()
    }
}

fn level_of(levels: &[(Callee, f64)], step: Callee) -> Option<f64> {
    levels.iter().find(|(named, _)| *named == step).map(|&(_, level)| level)
}

/// The mean of the levels given with targets, else that of the curve, else the lowest level.
pub fn default_level(model: &Model, given: impl Iterator<Item = f64>, curve: &[f64]) -> f64 {
    let mean = |levels: &[f64]| {
        (!levels.is_empty()).then(|| rounded(levels.iter().sum::<f64>() / levels.len() as f64))
    };
    let lowest = || model.levels.iter().map(|level| level.1).fold(1.0, f64::min);
    mean(&Vec::from_iter(given)).or_else(|| mean(curve)).unwrap_or_else(lowest)
}

/// Without the noise of sums, so that 0.1 and 0.2 have a mean of 0.15.
pub fn rounded(number: f64) -> f64 {
    (number * 1e9).round() / 1e9
}

/// Looks up a request's names, and reports all that are wrong.
struct Names<'m> {
    model: &'m Model,
    report: Report,
}

impl Names<'_> {
    fn level(&mut self, level: &Given) -> Option<f64> {
        self.model.difficulty(&level.text, level.span, &mut self.report)
    }

    fn steps<'r>(
        &mut self,
        what: &str,
        given: impl Iterator<Item = (&'r Given, Option<&'r Given>)>,
    ) -> Vec<(Callee, Option<f64>)> {
        let mut steps = Vec::new();
        for (name, level) in given {
            let (model, amount) =
                (self.model, if what == "skill" { "a skill" } else { "a difficulty" });
            let level = level
                .and_then(|level| model.amount(amount, &level.text, level.span, &mut self.report));
            match model.callee(&name.text) {
                Some(step) if steps.contains(&(step, level)) => {}
                Some(step) if steps.iter().any(|&(other, _)| other == step) => {
                    self.report.error(
                        "repeated",
                        name.span,
                        format!("the {what} \"{}\" is given at two levels", name.text),
                    );
                }
                Some(step) => steps.push((step, level)),
                None => {
                    let known = model
                        .names
                        .steps
                        .values()
                        .map(|&step| model.callee_name(step).text.as_str());
                    let problem =
                        self.report.unknown("task or action", &name.text, name.span, known);
                    if model.method(&model.templates, &name.text).is_some() {
                        problem.help("it is a template, so ask for it with --template");
                    }
                }
            }
        }
        steps
    }

    fn templates(&mut self, given: Option<&Given>) -> Vec<MethodId> {
        let model = self.model;
        if model.templates.is_empty() {
            self.report
                .error("no-template", None, format!("the domain {} has no templates", model.name))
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

    /// Left out, it is any setting: one that others are below is a place like any other.
    fn settings(&mut self, given: Option<&Given>) -> Vec<Option<SettingId>> {
        let settings = &self.model.settings;
        let Some(given) = given else {
            return if settings.len() == 0 {
                vec![None]
            } else {
                settings.ids().map(Some).collect()
            };
        };
        let found = self.model.setting(&given.text);
        if found.is_none() {
            let known = settings.rows().iter().map(|setting| setting.name.text.as_str());
            self.report.unknown("setting", &given.text, given.span, known);
        }
        vec![found]
    }

    fn kinds(
        &mut self,
        what: &str,
        given: &[Given],
        suits: impl Fn(KindId) -> bool,
    ) -> Vec<KindId> {
        let (model, mut kinds) = (self.model, Vec::new());
        for Given { text, span } in given {
            match model.kind(text) {
                Some(kind) if suits(kind) => kinds.push(kind),
                Some(_) => {
                    _ = self.report.error(
                        "wrong-sort",
                        *span,
                        format!("\"{text}\" is no object, and only objects are placed"),
                    )
                }
                None => {
                    let known = model.kinds.iter().filter(|&(kind, _)| suits(kind));
                    self.report.unknown(
                        what,
                        text,
                        *span,
                        known.map(|(_, kind)| kind.name.text.as_str()),
                    );
                }
            }
        }
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }

    /// An agent, or the first object below a type of agents.
    fn colleague(&mut self, given: &Given) -> Option<KindId> {
        let (model, lore) = (self.model, Lore { model: self.model });
        let agents = Vec::from_iter(
            model.kinds.ids().filter(|&kind| model.is_object(kind) && lore.is_agent(kind)),
        );
        let name = |kind: &KindId| model.kinds[*kind].name.text.as_str();
        let problem = match model.kind(&given.text) {
            Some(kind) => {
                let below = agents.iter().filter(|&&agent| lore.is(agent, kind));
                if let Some(&agent) = below.min_by_key(|&&agent| agent != kind) {
                    return Some(agent);
                }
                let message =
                    format!("a colleague must be an agent, and \"{}\" is none", given.text);
                self.report.error("wrong-sort", given.span, message)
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

    fn tolerance(&mut self, given: Option<f64>) -> f64 {
        let tolerance = given.unwrap_or(DEFAULT_TOLERANCE);
        if !(0.0..=1.0).contains(&tolerance) {
            self.report.error(
                "bad-range",
                None,
                format!("the tolerance is a number from 0 to 1, not {tolerance}"),
            );
        }
        tolerance.abs()
    }
}
