//! A comparison, written out for people and for other programs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::report::{Basis, DomainDiff, Entry, Fate, Rename, Retraining, Sort, TurnedCell};
use super::words::{counted, some_of};
use crate::base::source::Location;
use crate::features::check::Status;
use crate::model::text::english::listing;

/// How many declarations the line on wording names.
const REWORDED: usize = 3;

impl DomainDiff {
    /// The renames, a paragraph for each entry, then the coverage cells, the trainees and a summary.
    pub fn text(&self) -> String {
        let mut paragraphs = Vec::new();
        if !self.renamed.is_empty() {
            paragraphs.push(self.renamed.iter().map(rename).collect());
        }
        paragraphs.extend(self.entries.iter().map(entry));
        if !self.coverage.is_empty() {
            paragraphs.push(coverage(&self.coverage));
        }
        paragraphs.extend(self.retraining.as_ref().map(retraining));
        paragraphs.push(self.summary());
        let mut text = String::new();
        for lines in paragraphs {
            if !text.is_empty() {
                text.push('\n');
            }
            for line in lines {
                // The names of files and trainees are users' text, and must not steer a terminal.
                text += &line.replace(char::is_control, " ");
                text.push('\n');
            }
        }
        text
    }

    /// One JSON object, with `changes_meaning` beside the fields. It ends with a line break.
    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct Json<'d> {
            changes_meaning: bool,
            #[serde(flatten)]
            diff: &'d DomainDiff,
        }
        let json = Json { changes_meaning: self.changes_meaning(), diff: self };
        serde_json::to_string_pretty(&json).expect("a diff is plain data") + "\n"
    }

    fn summary(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.wording.is_empty() {
            let named = &self.wording[..self.wording.len().min(REWORDED)];
            lines.push(format!("Reworded: {}.", some_of(named, self.wording.len())));
        }
        if !self.changes_meaning() {
            lines.push("No change in meaning.".to_owned());
            return lines;
        }
        let mut counts = BTreeMap::new();
        for entry in &self.entries {
            let group = match entry.sort {
                Sort::Procedure | Sort::Incident => (entry.sort, entry.fate),
                _ => (Sort::Action, Fate::Changed),
            };
            *counts.entry(group).or_insert(0) += 1;
        }
        let mut parts = Vec::new();
        for ((sort, fate), count) in counts {
            let noun = match sort {
                Sort::Procedure => "procedure",
                Sort::Incident => "incident",
                _ if parts.is_empty() => "declaration",
                _ => "other declaration",
            };
            parts.push(format!("{} {}", counted(count, noun), word(fate)));
        }
        parts.push(format!("{} turned", counted(self.coverage.len(), "coverage cell")));
        lines.push(format!("{}.", parts.join(", ")));
        lines
    }
}

fn word(fate: Fate) -> &'static str {
    match fate {
        Fate::Gained => "gained",
        Fate::Lost => "lost",
        Fate::Changed => "changed",
    }
}

fn rename(Rename { name, was, at }: &Rename) -> String {
    format!("renamed: {name}, was {was} ({}:{})", at.file, at.line)
}

fn entry(entry: &Entry) -> Vec<String> {
    let place = |at: &Location| format!(" ({}:{})", at.file, at.line);
    let mut lines = vec![format!("{}: {}{}", word(entry.fate), entry.name, place(&entry.at))];
    for change in &entry.changes {
        let at = change.new.as_ref().or(change.old.as_ref()).filter(|&at| *at != entry.at);
        lines.push(format!("  {}{}", change.message, at.map(place).unwrap_or_default()));
    }
    if !entry.used_by.is_empty() {
        lines.push(format!("  used by: {}", some_of(&entry.used_by, entry.used_by.len())));
    }
    if !entry.topics.is_empty() {
        lines.push(format!("  topics: {}", entry.topics.join(", ")));
    }
    lines
}

/// A line for the cells of each row and level that turned alike.
fn coverage(cells: &[TurnedCell]) -> Vec<String> {
    let status = |status: Option<Status>| status.map_or("absent".to_owned(), |it| it.to_string());
    let mut groups: BTreeMap<(String, String), Vec<&str>> = BTreeMap::new();
    for cell in cells {
        let row = match &cell.task {
            Some(task) => format!("{task} in template {}, {}", cell.template, cell.level),
            None => format!("template {}, {}", cell.template, cell.level),
        };
        let turn = format!("{} -> {}", status(cell.old), status(cell.new));
        groups.entry((row, turn)).or_default().extend(cell.setting.as_deref());
    }
    let mut lines = vec!["coverage:".to_owned()];
    for ((row, turn), settings) in groups {
        let word = if settings.is_empty() { "" } else { " in " };
        lines.push(format!("  {row}: {turn}{word}{}", listing(&settings)));
    }
    lines
}

fn retraining(retraining: &Retraining) -> Vec<String> {
    let mut lines = vec![format!(
        "trainees whose results rest on a changed procedure: {}",
        retraining.trainees.len()
    )];
    for trainee in &retraining.trainees {
        lines.push(format!("  {}", trainee.name));
        for outdated in &trainee.procedures {
            let basis = match outdated.basis {
                Basis::Scenario => "by scenario",
                Basis::Task => "by task only",
            };
            let results = counted(outdated.results, "result");
            let day = outdated.last.split('T').next().unwrap_or_default();
            let redone = if outdated.redone { "; redone in the new version" } else { "" };
            lines.push(format!("    {}, {basis}: {results}, last on {day}{redone}", outdated.name));
        }
    }
    let mut totals = format!(
        "  Went by the scenarios of {}, and by the tasks of {} without one.",
        counted(retraining.by_scenario, "result"),
        retraining.by_task
    );
    if retraining.of_other_domains > 0 {
        totals += &format!(" Left out {} of other domains.", retraining.of_other_domains);
    }
    lines.push(totals);
    lines
}
