//! The result of a check as text for a terminal.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::check::CheckReport;
use super::fixes_text;
use crate::base::source::{Diagnostic, Severity, Spelling};
use crate::features::check::{Cell, Fairness, FairnessStatus, Status};
use crate::features::render::table::table;

/// How many messages of one code are shown in full, and how many more on a line each.
const IN_FULL: usize = 4;
const IN_BRIEF: usize = 12;
/// How many further places of one and the same message are named.
const REPEATS: usize = 5;
/// How many settings stand side by side.
const COLUMNS: usize = 6;

/// How a [`CheckReport`] is written as text.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextStyle {
    /// Whether to use a terminal's colours.
    pub has_colour: bool,
    /// How to name the option that lists the findings which the text only counts.
    pub spelling: Spelling,
}

impl CheckReport {
    /// The findings with their source lines, the coverage tables, and a line of totals.
    pub fn text(&self, style: TextStyle) -> String {
        let mut text = findings(&self.diagnostics, style);
        for of_template in self.coverage.chunk_by(|a, b| a.template == b.template) {
            text += &coverage(of_template);
        }
        text.extend(self.fairness.iter().map(fairness));
        for line in self.fixes.iter().flat_map(fixes_text::lines) {
            text += &printable(&line);
            text.push('\n');
        }
        text + &totals(&self.diagnostics, &self.coverage)
    }
}

fn fairness(fairness: &Fairness) -> String {
    let verdict = match fairness.status {
        FairnessStatus::Proved => "proved fair, on every path of every drill",
        FairnessStatus::Unfair => "not fair",
        FairnessStatus::Undecided => "fairness not decided",
    };
    format!("template {}: {verdict}\n", fairness.template)
}

/// The diagnostics of one code that have the same message. There is at least one.
type SameMessage<'d> = Vec<&'d Diagnostic>;

/// The most severe come first, and then the codes in the order in which they first occur.
fn findings(all: &[Diagnostic], style: TextStyle) -> String {
    let mut by_code: BTreeMap<_, Vec<SameMessage<'_>>> = BTreeMap::new();
    for found in all {
        let first_of_code = all.iter().position(|other| other.code == found.code);
        let messages = by_code.entry((Reverse(found.severity), first_of_code)).or_default();
        match messages.iter_mut().find(|same| same[0].message == found.message) {
            Some(same) => same.push(found),
            None => messages.push(vec![found]),
        }
    }
    let mut text = String::new();
    for messages in by_code.values() {
        let (first, rest) = messages.split_at(messages.len().min(IN_FULL));
        for same in first {
            text += &in_full(same, style.has_colour);
        }
        if !rest.is_empty() {
            text += &in_brief(rest, style.spelling);
        }
    }
    text
}

fn in_full(same: &SameMessage<'_>, has_colour: bool) -> String {
    let found = same[0];
    let level = match found.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let title = level.primary_title(printable(&found.message)).id(found.code.name);
    let mut group = Group::with_title(title);
    if let Some(at) = &found.location {
        let path = printable(&at.file);
        group = match &found.excerpt {
            Some((line, part)) => {
                let snippet = Snippet::source(line).path(path).line_start(at.line);
                group.element(snippet.annotation(AnnotationKind::Primary.span(part.clone())))
            }
            None => group.element(Origin::path(path).line(at.line).char_column(at.column)),
        };
    }
    for (at, part) in &found.related {
        group = group.element(Level::NOTE.message(printable(&format!("{at}: {part}"))));
    }
    if same.len() > 1 {
        group = group.element(Level::NOTE.message(printable(&also_at(&same[1..]))));
    }
    if let Some(help) = &found.help {
        group = group.element(Level::HELP.message(printable(help)));
    }
    let renderer = if has_colour { Renderer::styled() } else { Renderer::plain() };
    format!("{}\n\n", renderer.render(&[group]))
}

fn also_at(repeats: &[&Diagnostic]) -> String {
    let places = repeats.iter().take(REPEATS).filter_map(|repeat| repeat.location.as_ref());
    let places = Vec::from_iter(places.map(ToString::to_string)).join(", ");
    match repeats.len().saturating_sub(REPEATS) {
        0 => format!("also at {places}"),
        more => format!("also at {places} and {more} more"),
    }
}

fn in_brief(messages: &[SameMessage<'_>], spelling: Spelling) -> String {
    let mut text = String::new();
    for same in messages.iter().take(IN_BRIEF) {
        text += &printable(same[0].to_string().lines().next().unwrap_or_default());
        text.push('\n');
    }
    if let Some(unshown) = messages.get(IN_BRIEF) {
        let json = spelling.key_with_value("format", "json");
        let count = messages.len() - IN_BRIEF;
        text += &format!("... and {count} more of {}; {json} lists them\n", unshown[0].code);
    }
    text + "\n"
}

/// A message may quote anything from a file, and a terminal would obey its control characters.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The cells of one task: for each setting, one for each level.
type TaskCells<'c> = Vec<&'c [Cell]>;

/// The tables of one template.
fn coverage(cells: &[Cell]) -> String {
    let mut possible: Vec<TaskCells<'_>> = Vec::new();
    let mut impossible = Vec::new();
    let mut uncalled = Vec::new();
    for of_task in cells.chunk_by(|a, b| a.task == b.task) {
        if !of_task[0].is_called {
            uncalled.extend(of_task[0].task.as_deref());
        } else if of_task.iter().all(|cell| cell.status == Status::Impossible) {
            impossible.push(of_task[0].task.as_deref().unwrap_or("the template"));
        } else {
            possible.push(of_task.chunk_by(|a, b| a.setting == b.setting).collect());
        }
    }
    let mut text = format!("Coverage of template {}\n", cells[0].template);
    let settings = possible.first().map_or(0, Vec::len);
    for first in (0..settings).step_by(COLUMNS) {
        text += &coverage_table(&possible, first..settings.min(first + COLUMNS));
    }
    if !impossible.is_empty() {
        text += &format!("  impossible in every setting: {}\n", impossible.join(", "));
    }
    if !uncalled.is_empty() {
        text += &format!("  not among its steps: {}\n", uncalled.join(", "));
    }
    text + "\n"
}

/// A row for each task and level, and a column for each of these settings.
fn coverage_table(tasks: &[TaskCells<'_>], settings: Range<usize>) -> String {
    let mut headings = vec!["task".to_owned(), "level".to_owned()];
    for of_setting in &tasks[0][settings.clone()] {
        headings.push(of_setting[0].setting.as_deref().unwrap_or("anywhere").to_owned());
    }
    let mut rows = vec![headings];
    for task in tasks {
        for (level, cell) in task[0].iter().enumerate() {
            let name = if level == 0 { cell.task.as_deref().unwrap_or("(as a whole)") } else { "" };
            let mut row = vec![name.to_owned(), cell.level.clone()];
            for of_setting in task.iter().skip(settings.start).take(settings.len()) {
                row.push(of_setting[level].status.to_string());
            }
            rows.push(row);
        }
    }
    table(rows, "  ")
}

fn totals(all: &[Diagnostic], cells: &[Cell]) -> String {
    let counts = [Severity::Error, Severity::Warning, Severity::Note].map(|severity| {
        match all.iter().filter(|found| found.severity == severity).count() {
            1 => format!("1 {severity}"),
            count => format!("{count} {severity}s"),
        }
    });
    let worst = all.iter().max_by_key(|found| found.severity);
    let hint = worst.map(|found| format!("; `drillsmith explain {}` says more", found.code));
    format!("{}{}\n", counts.join(", "), hint.unwrap_or_else(|| caveat(cells)))
}

/// What keeps a check with no findings from meaning that all is well. A domain can turn any finding off.
fn caveat(cells: &[Cell]) -> String {
    let mut counts = Vec::new();
    for status in [Status::Impossible, Status::Unknown] {
        match cells.iter().filter(|cell| cell.is_called && cell.status == status).count() {
            0 => {}
            1 => counts.push(format!("1 cell is {status}")),
            count => counts.push(format!("{count} cells are {status}")),
        }
    }
    if counts.is_empty() { String::new() } else { format!(", but {}", counts.join(" and ")) }
}
