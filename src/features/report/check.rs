//! The result of a check, and its JSON.

use serde::Serialize;
use serde_json::json;

use crate::base::source::Diagnostic;
use crate::features::check::{Cell, Fairness};
use crate::planners::generate::Reason;

/// What a check found, and its verdict.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// By file and line, with the severities that the domain sets.
    pub diagnostics: Vec<Diagnostic>,
    /// What can be trained, by template, task, setting and level.
    pub coverage: Vec<Cell>,
    /// Whether each template is fair, in a domain for teams.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fairness: Vec<Fairness>,
    /// What would mend the cells that are not `ok`, if that was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixes: Option<Fixes>,
    /// Whether no finding is severe enough to fail the check.
    pub passes: bool,
    /// The file that stands for the whole domain.
    pub main_file: String,
}

/// What would mend the cells that are not `ok`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fixes {
    /// The worst first.
    pub cells: Vec<CellFix>,
    /// How many more such cells there are, which were not looked into.
    pub left_out: usize,
}

/// Why one cell is not `ok`, and what mends it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CellFix {
    /// The cell itself.
    #[serde(flatten)]
    pub cell: Cell,
    /// In a sentence or a few.
    pub summary: String,
    /// If there is no scenario, the chain of causes.
    pub reason: Option<Reason>,
    /// Changes that have been tried, and together make the cell `ok`. Empty if none were found.
    pub changes: Vec<String>,
}

impl CheckReport {
    /// One line of JSON, with the diagnostics, the coverage, and any verdicts on fairness and fixes.
    pub fn json(&self) -> String {
        let mut report = json!({"diagnostics": self.diagnostics, "coverage": self.coverage});
        if !self.fairness.is_empty() {
            report["fairness"] = json!(self.fairness);
        }
        if let Some(fixes) = &self.fixes {
            report["fixes"] = json!(fixes);
        }
        format!("{report}\n")
    }
}
