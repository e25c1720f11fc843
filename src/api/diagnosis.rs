//! Why a cell of the coverage table is as it is, and what mends it.

use std::sync::Arc;

use super::{Domain, Scenario};
use crate::base::source::{Code, Error, Spelling};
use crate::features::check::{self, Cell, Editable, Mending, Status};
use crate::model::derive::KnowledgeBase;
use crate::planners::generate::{NoScenario, Reason};

/// Why a [`Cell`] of the coverage table is as it is, and the least that was found to mend it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Diagnosis {
    /// In a sentence or a few.
    pub summary: String,
    /// If there is no scenario, the chain of causes.
    pub reason: Option<Reason>,
    /// Changes to the domain, all of which are needed. They have been tried, and make the cell `ok`.
    /// It is empty if no such changes were found.
    pub changes: Vec<String>,
    /// A service such that a new object which offers it, and is expected in the setting, also makes the
    /// cell `ok`.
    pub service: Option<String>,
}

impl Domain {
    /// Looks into one cell of what [`check`](Self::check) found. Changes are tried on copies in memory,
    /// so no file is read or written.
    pub fn diagnose(&self, cell: &Cell) -> Result<Diagnosis, Error> {
        self.diagnose_spelled(cell, Spelling::KEYS)
    }

    /// As [`diagnose`](Self::diagnose), but its reason names a request's options in this spelling.
    pub fn diagnose_spelled(&self, cell: &Cell, spelling: Spelling) -> Result<Diagnosis, Error> {
        let outcome = self.generator(&cell.request().spelled(spelling))?.generate(1);
        let Some(look) = check::look_at(self.knowledge(), cell) else {
            return Err(Error::new(Code::WRONG_VALUE, None, "there is no such cell".to_owned()));
        };
        let mut diagnosis = match outcome {
            Ok(scenario) => {
                let summary = self.summary(cell, look.status, &scenario);
                Diagnosis { summary, ..Diagnosis::default() }
            }
            Err(NoScenario::Impossible(reason)) => refused("No scenario exists.", reason),
            Err(NoScenario::GaveUp(reason)) => {
                refused("The search gave up, so there may be a scenario.", reason)
            }
        };
        if matches!(look.status, Status::Ok | Status::Unknown) {
            return Ok(diagnosis);
        }
        let mending = check::mend(self.knowledge(), self, cell, &look);
        if mending.changes.is_empty() {
            diagnosis.summary += " ";
            diagnosis.summary += no_fix(&mending);
        }
        Ok(Diagnosis { changes: mending.changes, service: mending.service, ..diagnosis })
    }

    fn summary(&self, cell: &Cell, status: Status, scenario: &Scenario) -> String {
        match status {
            Status::Surprising => {
                let names = Vec::from_iter(scenario.surprising_objects()).join(", ");
                format!(
                    "Every scenario takes something that is out of place here, such as {names}."
                )
            }
            Status::OffLevel => {
                let level = &cell.level;
                let difficulty = scenario.difficulty().unwrap_or_default();
                let cause = self.level_note(scenario).map(|note| note.cause).unwrap_or_default();
                let text = format!(
                    "There are scenarios, but they are not near {level}; one has a difficulty of {difficulty:.2}. {cause}"
                );
                text.trim_end().to_owned()
            }
            Status::Unknown => {
                "There are scenarios, but the search gave up on finding the best.".to_owned()
            }
            Status::Ok | Status::Impossible => "This can be trained here.".to_owned(),
        }
    }
}

impl Editable for Domain {
    fn is_own(&self, file: &str) -> bool {
        self.provenance().is_own(file)
    }

    fn with(&self, files: Vec<(String, String)>, documents: &[&str]) -> Option<Arc<KnowledgeBase>> {
        let changed = self.provenance().again(files, documents, |input| Domain::read(input, None));
        Some(Arc::clone(changed.ok()?.knowledge()))
    }
}

fn refused(summary: &str, reason: Reason) -> Diagnosis {
    Diagnosis { summary: summary.to_owned(), reason: Some(reason), ..Diagnosis::default() }
}

fn no_fix(mending: &Mending) -> &'static str {
    if mending.is_cut_short {
        "The search for a fix stopped at a limit, so there may still be a small one."
    } else if mending.trials == 0 {
        "No small change suggests itself."
    } else {
        "None of the small changes that were tried mends it."
    }
}
