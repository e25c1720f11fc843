//! What a domain can train: each template and task, in each setting, at each level.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::model::derive::{Item, KnowledgeBase};
use crate::model::domain::{Callee, MethodId, Model, Owner, SettingId, Table, TaskId};
use crate::planners::generate::{
    DeadEnd, NoScenario, Request, ResolvedRequest, Sample, ScenarioPlanner, stated_range,
};
use crate::planners::scenario::is_within;

/// The choices that one search of the checker's may try.
const NODES: u64 = 50_000;
/// How many cells are searched. The rest are unknown.
const CELLS: usize = 20_000;
/// Up to this many tasks below a template, each is searched for on its own, which gives the other
/// checks more scenarios to look at. With more tasks, one scenario settles the status of every task
/// in it, where that is sound.
const FEW_TASKS: usize = 64;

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
    /// Whether any step of the template leads to the task. If none does, the cell is impossible, and
    /// that is no fault. JSON has this only where it is false.
    #[serde(rename = "called", skip_serializing_if = "Clone::clone")]
    pub is_called: bool,
}

impl Cell {
    /// The request for its scenarios, within the checker's limits.
    pub(crate) fn request(&self) -> Request {
        let mut request = Request::new().template(&self.template).level(&self.level);
        if let Some(task) = &self.task {
            request = request.task(task);
        }
        if let Some(setting) = &self.setting {
            request = request.setting(setting);
        }
        request.max_nodes(NODES)
    }
}

/// All that the search of one cell shows.
pub struct Look {
    pub request: ResolvedRequest,
    pub status: Status,
    pub sample: Result<Sample, NoScenario>,
    pub dead_ends: Vec<DeadEnd>,
}

/// Searches one cell. `None` if the domain lacks one of its names.
pub fn look_at(knowledge: &Arc<KnowledgeBase>, cell: &Cell) -> Option<Look> {
    let request = ResolvedRequest::of(knowledge.semantics(), &cell.request()).ok()?;
    let planner = ScenarioPlanner::new(knowledge, request.clone());
    let sample = planner.sample(1);
    let status = status_of(&planner, &sample);
    Some(Look { request, status, sample, dead_ends: planner.dead_ends() })
}

fn status_of(planner: &ScenarioPlanner, sample: &Result<Sample, NoScenario>) -> Status {
    match sample {
        Err(NoScenario::Impossible(_)) => Status::Impossible,
        Err(NoScenario::GaveUp(_)) => Status::Unknown,
        Ok(sample) if sample.is_surprising && planner.is_in_doubt() => Status::Unknown,
        Ok(sample) if sample.is_surprising => Status::Surprising,
        Ok(_) if planner.is_on_level() => Status::Ok,
        Ok(_) => Status::OffLevel,
    }
}

/// What a search or a derivation found for a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// Every seed gives a scenario near the level, with no surprising object.
    Ok,
    /// Every scenario takes a surprising object.
    Surprising,
    /// There are scenarios, but the generator does not deliver a difficulty within 0.1 of the level.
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

/// A request for any scenario, within the checker's limits. `None` if the domain has no templates.
pub fn open_request(knowledge: &KnowledgeBase) -> Option<ResolvedRequest> {
    let request =
        ResolvedRequest::of(knowledge.semantics(), &Request::new().max_nodes(NODES)).ok()?;
    Some(ResolvedRequest { keeps_level: false, ..request })
}

/// The declared tasks, but for those that only a trigger or a missed step leads to.
pub fn possible_targets(model: &Model) -> Vec<TaskId> {
    let contingent = model.contingent_steps();
    let tasks = model.tasks.ids().filter(|&task| model.is_declared(task));
    tasks.filter(|&task| !contingent.contains(&Callee::Task(task))).collect()
}

/// The cells, and the scenarios that were seen on the way.
pub fn survey(knowledge: &Arc<KnowledgeBase>) -> (Vec<Cell>, Vec<Sample>) {
    survey_with(knowledge, FEW_TASKS)
}

fn survey_with(knowledge: &Arc<KnowledgeBase>, few_tasks: usize) -> (Vec<Cell>, Vec<Sample>) {
    let model = &*knowledge.model;
    let Some(open) = open_request(knowledge) else { return (Vec::new(), Vec::new()) };
    let mut levels = Vec::from_iter(&model.levels);
    levels.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    let mut surveyor = Surveyor { knowledge, samples: Vec::new(), searched: 0 };
    let mut cells = Vec::new();
    let rows = possible_targets(model);
    for &template in &model.templates {
        let tasks = surveyor.tasks_below(template);
        let mut columns = Vec::new();
        for setting in knowledge.settings() {
            for &(name, level) in &levels {
                let request = ResolvedRequest {
                    templates: vec![template],
                    settings: vec![setting],
                    level: *level,
                    keeps_level: true,
                    ..open.clone()
                };
                columns.push(Column {
                    setting,
                    level: name,
                    request,
                    known: model.tasks.map(|_| None),
                });
            }
        }
        if tasks.len() > few_tasks {
            for column in &mut columns {
                surveyor.fill_column(&tasks, column);
            }
        }
        let is_below: FxHashSet<TaskId> = tasks.iter().copied().collect();
        // A template that calls no task gets one row for itself as a whole.
        let whole_row = tasks.is_empty().then_some(None);
        for task in rows.iter().copied().map(Some).chain(whole_row) {
            let is_called = task.is_none_or(|task| is_below.contains(&task));
            for column in &columns {
                let status = match task {
                    Some(_) if !is_called => Status::Impossible,
                    Some(task) => match column.known[task] {
                        Some(status) => status,
                        None => surveyor.cell(&column.request, Some(task)).status,
                    },
                    None => surveyor.cell(&column.request, None).status,
                };
                cells.push(Cell {
                    template: model.methods[template].name.text.as_str().to_owned(),
                    task: task.map(|task| model.tasks[task].name.text.as_str().to_owned()),
                    setting: column.setting.map(|id| model.settings[id].name.to_string()),
                    level: column.level.to_owned(),
                    status,
                    is_called,
                });
            }
        }
    }
    (cells, surveyor.samples)
}

/// The cells of one template, setting and level.
struct Column<'m> {
    setting: Option<SettingId>,
    level: &'m str,
    /// The request for these cells, still without a target.
    request: ResolvedRequest,
    /// The statuses that are settled already, by task.
    known: Table<TaskId, Option<Status>>,
}

struct Verdict {
    status: Status,
    /// The tasks of the scenario that it rests on.
    tasks: Vec<TaskId>,
}

/// Runs the searches for the cells, and keeps the scenarios that they find.
struct Surveyor<'w> {
    knowledge: &'w Arc<KnowledgeBase>,
    samples: Vec<Sample>,
    /// How much of [`CELLS`] is used.
    searched: usize,
}

impl Surveyor<'_> {
    /// The declared tasks that some decomposition of a template calls, the deepest first.
    fn tasks_below(&self, template: MethodId) -> Vec<TaskId> {
        let ontology = &self.knowledge.derived.ontology;
        let as_task = |callee| if let Callee::Task(task) = callee { Some(task) } else { None };
        let calls = &self.knowledge.model.methods[template].calls;
        let mut found = FxHashSet::default();
        for task in calls.iter().filter_map(|call| as_task(call.callee)) {
            if found.insert(task) {
                found.extend(ontology.reached(task).iter().copied().filter_map(as_task));
            }
        }
        let mut tasks = Vec::from_iter(found);
        tasks.retain(|&task| self.knowledge.model.is_declared(task));
        tasks.sort_by_cached_key(|&task| (ontology.reached(task).len(), task));
        tasks
    }

    /// Fills a column with few searches. A target only narrows down the template's scenarios, so what
    /// holds of all of those holds for each task that is in one of them.
    fn fill_column(&mut self, tasks: &[TaskId], column: &mut Column<'_>) {
        let whole = self.cell(&column.request, None);
        let certain = self.certain_status(column);
        let model = &*self.knowledge.model;
        let is_rated = |task: TaskId| {
            let mut methods = model.tasks[task].methods.iter();
            methods.all(|&method| stated_range(model, Owner::Method(method)).is_some())
        };
        let share = |verdict: &Verdict, known: &mut Table<TaskId, Option<Status>>| {
            for &task in &verdict.tasks {
                let holds_for_task = match verdict.status {
                    Status::Surprising => whole.status == Status::Surprising,
                    Status::Ok => certain == Some(Status::Ok),
                    // A scenario in which nothing states a difficulty suits any level.
                    Status::OffLevel => certain == Some(Status::OffLevel) && is_rated(task),
                    Status::Impossible | Status::Unknown => false,
                };
                if holds_for_task {
                    known[task] = Some(verdict.status);
                }
            }
        };
        share(&whole, &mut column.known);
        let reachability = self.knowledge.reachability(column.setting, true);
        for &task in tasks {
            if whole.status == Status::Impossible || !reachability.is_possible(Item::Task(task)) {
                column.known[task] = Some(Status::Impossible);
            } else if column.known[task].is_none() {
                let verdict = self.cell(&column.request, Some(task));
                column.known[task] = Some(verdict.status);
                share(&verdict, &mut column.known);
            }
        }
    }

    /// `Ok` if every method and offer is near a column's level, and `OffLevel` if all are off to one side.
    /// Otherwise it depends on what the search picks, which a target changes.
    fn certain_status(&self, column: &Column<'_>) -> Option<Status> {
        let model = &*self.knowledge.model;
        let reachability = self.knowledge.reachability(column.setting, false);
        let ResolvedRequest { level, tolerance, .. } = column.request;
        let viable = model.owners().filter(|&owner| reachability.is_viable(owner));
        let ranges = viable.filter_map(|owner| stated_range(model, owner));
        let gaps = Vec::from_iter(ranges.map(|range| range.nearest(level) - level));
        let are_all_off =
            |side: f64| gaps.iter().all(|&gap| gap * side > 0.0 && !is_within(gap, tolerance));
        if gaps.iter().all(|&gap| is_within(gap, tolerance)) {
            Some(Status::Ok)
        } else if are_all_off(1.0) || are_all_off(-1.0) {
            Some(Status::OffLevel)
        } else {
            None
        }
    }

    fn cell(&mut self, request: &ResolvedRequest, task: Option<TaskId>) -> Verdict {
        if self.searched >= CELLS {
            return Verdict { status: Status::Unknown, tasks: Vec::new() };
        }
        let targets = Vec::from_iter(task.map(|task| (Callee::Task(task), request.level)));
        let request = ResolvedRequest { targets, ..request.clone() };
        let verdict = self.search(&ScenarioPlanner::new(self.knowledge, request));
        if verdict.status != Status::Impossible {
            self.searched += 1;
        }
        verdict
    }

    fn search(&mut self, planner: &ScenarioPlanner) -> Verdict {
        let sample = planner.sample(1);
        let status = status_of(planner, &sample);
        let Ok(sample) = sample else { return Verdict { status, tasks: Vec::new() } };
        let tasks = sample.tasks(&self.knowledge.model).collect();
        self.samples.push(sample);
        Verdict { status, tasks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::derive::Derived;
    use crate::model::domain::{self, Input};
    use crate::planners::generate::tests::random::Sketch;

    #[test]
    fn judging_cells_together_changes_no_verdict() {
        let mut statuses = FxHashSet::default();
        for number in 0..150 {
            let texts = Sketch::new(number, 3).files(0, 0);
            let files = Vec::from_iter(texts.iter().map(|text| ("random.yaml", text.as_str())));
            let model = domain::read(Input::Memory(&files)).unwrap();
            let derived = Derived::of(&model).unwrap();
            let knowledge = Arc::new(KnowledgeBase::new(Arc::new(model), Arc::new(derived)));
            let together = survey_with(&knowledge, 0).0;
            for (alone, together) in survey_with(&knowledge, usize::MAX).0.iter().zip(&together) {
                if alone.status != Status::Unknown {
                    assert_eq!(alone, together, "domain {number}");
                    statuses.insert(alone.status.to_string());
                }
            }
        }
        assert_eq!(statuses.len(), 4, "only {statuses:?} came up");
    }
}
