//! A scenario as files for other planners and validators.

use serde::{Deserialize, Serialize};

use crate::api::serial::dialect_name;
use crate::api::{Domain, Notice, Scenario, Topic};
use crate::planners::planning::Dialect;
use crate::planners::scenario::Flaw;

/// How to export a scenario.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExportOptions {
    /// HDDL by default.
    pub dialect: Dialect,
}

impl Default for ExportOptions {
    fn default() -> ExportOptions {
        ExportOptions { dialect: Dialect::Hddl }
    }
}

/// What [`export`] writes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Exported {
    /// The domain, the problem and the plan.
    pub files: Vec<ExportedFile>,
    /// What the files leave out of the scenario, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<Notice>,
}

/// One file of an export.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ExportedFile {
    /// Such as `domain.hddl`.
    pub name: String,
    /// Its content.
    pub text: String,
}

/// Writes a valid scenario's world as a planning domain and problem, with the scenario as its plan.
pub fn export(
    domain: &Domain,
    scenario: &Scenario,
    options: &ExportOptions,
) -> Result<Exported, Flaw> {
    let export = domain.export(scenario, options.dialect)?;
    let ending = dialect_name(options.dialect);
    let files = vec![
        ExportedFile { name: format!("domain.{ending}"), text: export.domain },
        ExportedFile { name: format!("problem.{ending}"), text: export.problem },
        ExportedFile { name: "problem.plan".to_owned(), text: export.plan.to_string() },
    ];
    let items = String::from_iter(export.left_out.iter().map(|it| format!("\n  - {it}")));
    let message = format!(
        "this export leaves out the following, so a plan for it may be wrong in the drill{items}"
    );
    let warning = (!items.is_empty()).then(|| Notice::warning(Topic::LeftOut, message));
    Ok(Exported { files, warning })
}
