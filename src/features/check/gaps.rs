//! `impossible-cell`: a task that cannot be trained where a template calls it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::causes::causes_on_one_line;
use super::coverage::{Cell, Status, look_at};
use crate::base::source::{Code, Report};
use crate::model::derive::KnowledgeBase;
use crate::model::domain::{Callee, MethodId, Model};
use crate::model::text::english;

/// For how many findings a cell is searched again, to give its reason.
const EXPLAINED: usize = 20;

/// What a finding is about: a task or a whole template, and the words for where it is impossible.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Gap<'c> {
    Template(&'c str, String),
    Task(&'c str, String),
}

/// The templates in `hopeless` give no scenario at all, and have their own finding.
pub fn check(
    knowledge: &Arc<KnowledgeBase>,
    cells: &[Cell],
    hopeless: &[MethodId],
    report: &mut Report,
) {
    let model = &*knowledge.model;
    // Each gap has one cell of each template that it is in.
    let mut gaps: BTreeMap<Gap<'_>, Vec<&Cell>> = BTreeMap::new();
    for of_template in cells.chunk_by(|a, b| a.template == b.template) {
        if model.method(hopeless, &of_template[0].template).is_none() {
            for (gap, cell) in gaps_of(model, of_template) {
                gaps.entry(gap).or_default().push(cell);
            }
        }
    }
    for (number, (gap, cells)) in gaps.iter().enumerate() {
        let (span, message) = match gap {
            Gap::Template(name, place) => {
                let template = model.method(&model.templates, name);
                let span = template.map(|template| model.methods[template].name.span);
                (span, format!("template {name} can train nothing{place}"))
            }
            Gap::Task(name, place) => {
                let span = model.callee(name).map(|task| model.callee_name(task).span);
                let names = Vec::from_iter(cells.iter().map(|cell| cell.template.as_str()));
                let templates = if names.len() == 1 { "template" } else { "templates" };
                let names = english::listing(&names);
                (span, format!("{name} cannot be trained{place} with {templates} {names}"))
            }
        };
        let finding = report.error(Code::IMPOSSIBLE_CELL, span, message);
        if number < EXPLAINED
            && let Some(Err(refusal)) = look_at(knowledge, cells[0]).map(|look| look.sample)
        {
            finding.help(causes_on_one_line(&refusal));
        }
    }
    only_directed(knowledge, cells, report);
}

/// The gaps of one template, each with one of its cells.
fn gaps_of<'c>(model: &Model, cells: &'c [Cell]) -> Vec<(Gap<'c>, &'c Cell)> {
    let called = Vec::from_iter(cells.iter().filter(|cell| cell.is_called));
    let (impossible, others): (Vec<&Cell>, Vec<&Cell>) =
        called.into_iter().partition(|cell| cell.status == Status::Impossible);
    if impossible.is_empty() {
        return Vec::new();
    }
    let working = BTreeSet::from_iter(others.iter().map(|cell| (&cell.setting, &cell.level)));
    let (of_tasks, of_whole): (Vec<&Cell>, Vec<&Cell>) =
        impossible.into_iter().partition(|cell| working.contains(&(&cell.setting, &cell.level)));
    let mut gaps = Vec::new();
    if let Some(&first) = of_whole.first() {
        gaps.push((Gap::Template(&first.template, place(model, &of_whole)), first));
    }
    for of_task in of_tasks.chunk_by(|a, b| a.task == b.task) {
        if let Some(task) = &of_task[0].task {
            gaps.push((Gap::Task(task, place(model, of_task)), of_task[0]));
        }
    }
    gaps
}

/// Such as ` in home and office at advanced`. A setting names its levels unless it has them all.
fn place(model: &Model, cells: &[&Cell]) -> String {
    let mut by_setting: BTreeMap<Option<&str>, BTreeSet<&str>> = BTreeMap::new();
    for cell in cells {
        by_setting.entry(cell.setting.as_deref()).or_default().insert(&cell.level);
    }
    let mut places = Vec::new();
    for (setting, levels) in by_setting {
        let mut words = Vec::from_iter(setting.map(str::to_owned));
        if levels.len() < model.levels.len() {
            words.push(format!("at {}", Vec::from_iter(levels).join(" or ")));
        }
        places.push(words.join(" "));
    }
    let places = english::listing(&places);
    if places.is_empty() {
        places
    } else if model.settings.len() == 0 {
        format!(" {places}")
    } else {
        format!(" in {places}")
    }
}

/// A task that only the director gives is not `unreachable-task`, yet all its cells are impossible.
fn only_directed(knowledge: &KnowledgeBase, cells: &[Cell], report: &mut Report) {
    let model = &*knowledge.model;
    let mut directed = BTreeSet::new();
    for call in model.direction.calls() {
        if let Callee::Task(task) = call.callee {
            directed.insert(call.callee);
            directed.extend(knowledge.derived.ontology.reached(task));
        }
    }
    for task in directed {
        let name = model.callee_name(task);
        let mut own = cells.iter().filter(|it| it.task.as_deref() == Some(&name.text)).peekable();
        if own.peek().is_some() && own.all(|cell| !cell.is_called) {
            report
                .error(Code::IMPOSSIBLE_CELL, name.span, format!("{name} cannot be asked for"))
                .help("only the director gives it, and no step of a template leads to it");
        }
    }
}
