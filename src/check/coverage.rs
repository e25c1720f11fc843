//! What a domain can train: each template and task, in each setting, at each level.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::derive::Worlds;
use crate::domain::{Callee, MethodId, Model};
use crate::generate::{Aim, NoScenario, Planner, Request, Sample};
use crate::scenario::DEFAULT_TOLERANCE;

/// The choices that one search of the checker's may try.
const NODES: u64 = 50_000;
/// How many seeds, and then how many other plans, are tried for a scenario near a cell's level.
const SEEDS: u64 = 24;
const PLANS: u64 = 5_000;
/// How many cells are searched. The rest are unknown.
const CELLS: usize = 20_000;

/// Whether a task can be trained in one template and setting, at one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// The template's name.
    pub template: String,
    /// The task's name; `None` for a template that calls no task, as a whole.
    pub task: Option<String>,
    /// The setting's name; `None` in a domain without settings.
    pub setting: Option<String>,
    /// The level's name.
    pub level: String,
    /// The answer.
    pub status: Status,
}

/// What a search or a derivation found for a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// There is a scenario near the level, with no surprising object.
    Ok,
    /// Every scenario takes a surprising object.
    Surprising,
    /// There are scenarios, but none has a delivered difficulty within 0.1 of the level.
    OffLevel,
    /// There is no scenario.
    Impossible,
    /// The search gave up.
    Unknown,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Status::Ok => "ok",
            Status::Surprising => "surprising",
            Status::OffLevel => "off-level",
            Status::Impossible => "impossible",
            Status::Unknown => "unknown",
        })
    }
}

/// An aim for any scenario, within the checker's limits. `None` if the domain has no templates.
pub fn open_aim(model: &Model) -> Option<Aim> {
    Aim::of(model, &Request::new().max_nodes(NODES)).ok()
}

/// The cells, and the scenarios that were seen on the way.
pub fn survey(worlds: &Arc<Worlds>) -> (Vec<Cell>, Vec<Sample>) {
    let (model, mut cells, mut samples, mut searched) = (&*worlds.model, Vec::new(), Vec::new(), 0);
    let Some(open) = open_aim(model) else { return (cells, samples) };
    let mut levels = Vec::from_iter(&model.levels);
    levels.sort_by(|a, b| a.1.total_cmp(&b.1));
    let rows = |&template: &MethodId| {
        let calls_no_task = model.methods[template]
            .calls
            .iter()
            .all(|call| matches!(call.callee, Callee::Action(_)));
        let tasks =
            model.tasks.ids().map(Callee::Task).map(Some).chain(calls_no_task.then_some(None));
        tasks.map(move |task| (template, task))
    };
    for (template, task) in model.templates.iter().flat_map(rows) {
        for (setting, &(ref name, level)) in
            worlds.settings().flat_map(|setting| levels.iter().map(move |&level| (setting, level)))
        {
            let targets = task.map(|task| (task, level)).into_iter().collect();
            let aim = Aim {
                templates: vec![template],
                settings: vec![setting],
                targets,
                level,
                ..open.clone()
            };
            let status = if searched < CELLS {
                judge(&Planner::new(worlds, aim), &mut samples)
            } else {
                Status::Unknown
            };
            searched += usize::from(status != Status::Impossible);
            cells.push(Cell {
                template: model.methods[template].name.to_string(),
                task: task.map(|task| model.callee_name(task).to_string()),
                setting: setting.map(|setting| model.settings[setting].name.to_string()),
                level: name.to_string(),
                status,
            });
        }
    }
    (cells, samples)
}

fn judge(planner: &Planner, samples: &mut Vec<Sample>) -> Status {
    // A scenario in which nothing states a difficulty suits any level.
    let is_near = |difficulty: Option<f64>| {
        difficulty.is_none_or(|difficulty| {
            (difficulty - planner.aim.level).abs() <= DEFAULT_TOLERANCE + 1e-9
        })
    };
    for seed in 1..=SEEDS {
        let sample = match planner.sample(seed) {
            Ok(sample) => sample,
            Err(NoScenario::Impossible(_)) => return Status::Impossible,
            Err(NoScenario::GaveUp(_)) => return Status::Unknown,
        };
        let (is_surprising, difficulty) = (sample.is_surprising, sample.difficulty);
        samples.extend((seed == 1).then_some(sample));
        match is_surprising {
            true if planner.is_in_doubt() => return Status::Unknown,
            true => return Status::Surprising,
            false if is_near(difficulty) => return Status::Ok,
            false => {}
        }
    }
    planner
        .any_delivers(is_near, PLANS)
        .map_or(Status::Unknown, |found| if found { Status::Ok } else { Status::OffLevel })
}
