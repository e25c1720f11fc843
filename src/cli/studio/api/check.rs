//! Findings, coverage and queries.

use serde::Deserialize;
use serde_json::json;

use super::{Answer, Studio};
use crate::studio::refusal::{Refusal, diagnostics, reason};

/// How many rows of a query are sent.
const ROWS: usize = 500;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    template: String,
    task: Option<String>,
    setting: Option<String>,
    level: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    query: String,
    #[serde(default)]
    why: bool,
}

impl Studio {
    pub(super) fn check(&self) -> Answer {
        let loaded = self.current();
        let checked = loaded.checked()?;
        Ok(
            json!({"count": checked.diagnostics.len(), "diagnostics": diagnostics(&checked.diagnostics), "coverage": checked.coverage}),
        )
    }

    pub(super) fn diagnose(&self, Place { template, task, setting, level }: &Place) -> Answer {
        let loaded = self.current();
        let cell = loaded.checked()?.coverage.iter().find(|cell| {
            (&cell.template, &cell.task, &cell.setting, &cell.level)
                == (template, task, setting, level)
        });
        let cell = cell.ok_or_else(|| Refusal::wrong("the coverage table has no such cell"))?;
        let found = loaded.domain()?.diagnose(cell)?;
        Ok(
            json!({"status": cell.status, "summary": found.summary, "reason": found.reason.as_ref().map(reason), "changes": found.changes, "service": found.service}),
        )
    }

    pub(super) fn query(&self, Question { query, why }: &Question) -> Answer {
        let loaded = self.current();
        if *why {
            let why = loaded.domain()?.why(query)?;
            return Ok(
                json!({"holds": why.holds, "reason": reason(&why.reason), "changes": why.changes}),
            );
        }
        let answers = loaded.domain()?.query(query)?;
        Ok(
            json!({"variables": answers.variables, "count": answers.rows.len(), "rows": answers.rows[..answers.rows.len().min(ROWS)]}),
        )
    }
}
