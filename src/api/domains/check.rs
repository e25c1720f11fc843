//! What is wrong with a domain, and what each sort of finding means.

use serde::{Deserialize, Serialize};

use crate::api::Domain;
use crate::base::source::{Code, Diagnostic, Error, Severity, Source};
use crate::features::check::Cell;
use crate::features::report::CheckReport;
use crate::planners::planning::Problem;

/// How strictly to check.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CheckOptions {
    /// Whether a warning fails the check, as an error does.
    pub deny_warnings: bool,
}

/// Finds what is wrong with a domain, and what it can train.
pub fn check(domain: &Domain, options: &CheckOptions) -> CheckReport {
    let checked = domain.check();
    let main_file = domain.files().next().unwrap_or(domain.name());
    let report = report(checked.diagnostics, checked.coverage, main_file, options);
    CheckReport { fairness: checked.fairness, ..report }
}

/// The report for a domain that could not be loaded, whose findings are the mistakes in `error`.
/// `name` is its file or folder.
pub fn check_unloadable(
    error: &Error,
    name: &str,
    is_folder: bool,
    options: &CheckOptions,
) -> CheckReport {
    let first_place = error.diagnostics().iter().find_map(|found| found.location.as_ref());
    let main_file = match first_place {
        Some(place) if is_folder => &place.file,
        _ => name,
    };
    report(error.diagnostics().to_vec(), Vec::new(), main_file, options)
}

/// Finds what is wrong or doubtful in a PDDL or HDDL domain, and in a problem if one is given. It
/// fails only if a file cannot be opened.
pub fn check_pddl(
    domain: Source,
    problem: Option<Source>,
    options: &CheckOptions,
) -> Result<CheckReport, Error> {
    let (main_file, bytes) = domain.read()?;
    let diagnostics = Problem::check(Source::memory(&main_file, bytes), problem)?;
    Ok(report(diagnostics, Vec::new(), &main_file, options))
}

fn report(
    diagnostics: Vec<Diagnostic>,
    coverage: Vec<Cell>,
    main_file: &str,
    options: &CheckOptions,
) -> CheckReport {
    let failing = if options.deny_warnings { Severity::Warning } else { Severity::Error };
    let passes = diagnostics.iter().all(|found| found.severity < failing);
    CheckReport {
        diagnostics,
        coverage,
        fairness: Vec::new(),
        fixes: None,
        passes,
        main_file: main_file.to_owned(),
    }
}

/// What the code of this name means, in Markdown, and how severe it is.
pub fn explain(name: &str) -> Result<String, Error> {
    let code = Code::find(name)?;
    let exception = if code.is_fatal {
        String::new()
    } else {
        format!(", unless the domain says `checks: {{{}: error, warning, note or off}}`", code.name)
    };
    Ok(format!("{}\nIts severity is {}{exception}.\n", code.explanation, code.severity))
}

/// A line for each code, with its severity and what it means.
pub fn list_codes() -> String {
    let line = |code: &Code| {
        format!("{:20} {:8} {}\n", code.name, code.severity.to_string(), code.summary())
    };
    Code::all().iter().map(line).collect()
}
