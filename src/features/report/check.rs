//! The result of a check, and its JSON.

use serde::Serialize;
use serde_json::json;

use crate::base::source::Diagnostic;
use crate::features::check::{Cell, Fairness};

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
    /// Whether no finding is severe enough to fail the check.
    pub passes: bool,
    /// The file that stands for the whole domain.
    pub main_file: String,
}

impl CheckReport {
    /// One line of JSON, with the diagnostics, the coverage and any verdicts on fairness.
    pub fn json(&self) -> String {
        let mut report = json!({"diagnostics": self.diagnostics, "coverage": self.coverage});
        if !self.fairness.is_empty() {
            report["fairness"] = json!(self.fairness);
        }
        format!("{report}\n")
    }
}
