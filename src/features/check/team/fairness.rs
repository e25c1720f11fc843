//! Proves each template fair, or finds a request that gives a drill in which it is not.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::messages;
use crate::base::source::{Code, Report};
use crate::features::check::coverage::open_request;
use crate::model::derive::KnowledgeBase;
use crate::model::domain::MethodId;
use crate::planners::generate::fairness::{self, Case, Drill, FairnessSearch, Survey, Unfairness};
use crate::planners::generate::{ResolvedRequest, ScenarioPlanner};

/// The choices that the proof for one template may try.
const BUDGET: u64 = 2_000_000;
/// The same where numbers end a loop. The proof does not draw them, so it seldom ends there.
const BUDGET_WITH_UNTIL: u64 = 20_000;
/// How many seeds and variants are looked at in each setting and level, for a case that is known.
const SEEDS: u64 = 30;
const VARIANTS: u64 = 200;
/// How many seeds are looked at there only because the proof has not ended.
const SEEDS_IN_DOUBT: u64 = 5;

/// Whether the drills of one template are fair to a team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fairness {
    /// The template's name.
    pub template: String,
    /// The answer.
    pub status: FairnessStatus,
}

/// What is known of a template's [`Fairness`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FairnessStatus {
    /// On every path of every drill, each player has a step, each inject reaches those whose steps depend
    /// on it, and each deadline can be met.
    Proved,
    /// Some drill is not fair, and a diagnostic says which.
    Unfair,
    /// A limit was reached before either was shown.
    Undecided,
}

/// A template that has no drill even without the clock gets no verdict.
pub fn check(knowledge: &Arc<KnowledgeBase>, report: &mut Report) -> Vec<Fairness> {
    let model = &*knowledge.model;
    let Some(open) = open_request(knowledge) else { return Vec::new() };
    let has_until = model.numbers.loops.values().any(|it| !it.until.is_empty());
    let budget = if has_until { BUDGET_WITH_UNTIL } else { BUDGET };
    let planner = ScenarioPlanner::new(knowledge, open.clone());
    let search = FairnessSearch::new(knowledge);
    let mut verdicts = Vec::new();
    for &template in &model.templates {
        let survey = search.survey(&planner, template, budget);
        if !survey.has_drill && !survey.is_in_doubt && survey.cases.is_empty() {
            continue;
        }
        let shown = shown_cases(knowledge, &open, template, &survey);
        let mut is_in_doubt = survey.is_in_doubt;
        let mut is_unfair = !shown.is_empty();
        for (&unfairness, (case, flags)) in &shown {
            messages::report(model, template, unfairness, case, Some(flags), report);
        }
        for (&unfairness, case) in survey.cases.iter().filter(|(it, _)| !shown.contains_key(it)) {
            // No numbers have been drawn for that plan, and there may be none.
            if is_in_a_drill(unfairness) && model.numbers.has_course {
                is_in_doubt = true;
            } else {
                messages::report(model, template, unfairness, case, None, report);
                is_unfair = true;
            }
        }
        let name = &model.methods[template].name;
        let status = if is_unfair {
            FairnessStatus::Unfair
        } else if is_in_doubt {
            let message = format!("it is not decided whether template {name} is fair");
            report.error(Code::UNDECIDED_FAIRNESS, name.span, message).help(
                "no unfair drill was found, but the proof reached a limit or depends on numbers",
            );
            FairnessStatus::Undecided
        } else {
            FairnessStatus::Proved
        };
        verdicts.push(Fairness { template: name.to_string(), status });
    }
    verdicts
}

/// Whether `generate` can give a drill that has it. It gives none that misses the clock.
fn is_in_a_drill(unfairness: Unfairness) -> bool {
    matches!(unfairness, Unfairness::Idle(_) | Unfairness::Unheard(_))
}

/// The cases that `generate` shows, each with the flags that make it do so.
fn shown_cases(
    knowledge: &Arc<KnowledgeBase>,
    open: &ResolvedRequest,
    template: MethodId,
    survey: &Survey,
) -> BTreeMap<Unfairness, (Case, String)> {
    let model = &*knowledge.model;
    let mut shown = BTreeMap::new();
    let lacks_some = |shown: &BTreeMap<Unfairness, (Case, String)>| {
        survey.cases.keys().any(|&it| is_in_a_drill(it) && !shown.contains_key(&it))
    };
    let mut levels = Vec::from_iter(&model.levels);
    levels.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    for &setting in &open.settings {
        for (position, &(level_name, level)) in levels.iter().enumerate() {
            let (seeds, variants) = match lacks_some(&shown) {
                // The variants are the same at every level.
                true => (SEEDS, if position + 1 == levels.len() { VARIANTS } else { 0 }),
                false if survey.is_in_doubt => (SEEDS_IN_DOUBT, 0),
                false => return shown,
            };
            let request = ResolvedRequest {
                templates: vec![template],
                settings: vec![setting],
                level: *level,
                keeps_level: true,
                ..open.clone()
            };
            let flags = |Drill { seed, variant }| {
                let mut flags = format!("--template {}", model.methods[template].name);
                flags.extend(setting.map(|it| format!(" --setting {}", model.settings[it].name)));
                flags += &format!(" --level {level_name} --seed {seed}");
                flags.extend((variant > 0).then(|| format!(" --variant {variant}")));
                flags
            };
            let planner = ScenarioPlanner::new(knowledge, request);
            fairness::sample(&planner, seeds, variants, |drill, cases| {
                for (unfairness, case) in cases {
                    shown.entry(unfairness).or_insert_with(|| (case, flags(drill)));
                }
                lacks_some(&shown) || (survey.is_in_doubt && drill.seed < SEEDS_IN_DOUBT)
            });
        }
    }
    shown
}
