//! `drillsmith trainee calibrate`.

use std::path::PathBuf;

use drillsmith::Domain;
use drillsmith::trainee::{Calibration, Edit, calibrate};
use serde_json::json;

use super::show::table;
use super::{Format, StoreFile};
use crate::Stop;
use crate::output::print;

/// Re-estimate how hard each task is, from all results, and propose edits to a domain.
#[derive(clap::Args)]
pub struct Args {
    /// The domain to propose edits to; no file is changed [default: first-aid]
    domain: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(store: &StoreFile, args: &Args) -> Result<(), Stop> {
    let domain =
        args.domain.as_ref().map_or_else(|| Domain::builtin(Domain::DEFAULT), Domain::load)?;
    let tasks = calibrate(store.open()?.class()?.iter().map(|enrolled| &enrolled.trainee));
    let edits = Vec::from_iter(tasks.iter().flat_map(|task| domain.edits(task)));
    print(&match args.format {
        Format::Json => format!("{}\n", json!({"tasks": tasks, "edits": edits})),
        Format::Text if tasks.is_empty() => "The store has no results yet.\n".to_owned(),
        Format::Text => text(&tasks, &edits, domain.name()),
    })
}

fn text(tasks: &[Calibration], edits: &[Edit], domain: &str) -> String {
    let row = |task: &Calibration| {
        let [score, stated, equation] =
            [task.score, task.stated, task.equation_4].map(|number| format!("{number:.2}"));
        let proposal = task.proposed_shift.map_or("keep".to_owned(), |shift| {
            format!("{} by {:.2}", if shift > 0.0 { "raise" } else { "lower" }, shift.abs())
        });
        vec![
            task.task.clone(),
            task.results.to_string(),
            score,
            stated,
            format!("{:.2} ± {:.2}", task.fitted, task.error),
            proposal,
            equation,
        ]
    };
    let head = ["task", "results", "mean score", "stated", "fitted", "proposal", "equation 4"]
        .map(String::from)
        .into();
    let spell = |[low, high]: [f64; 2]| {
        if low == high { low.to_string() } else { format!("[{low}, {high}]") }
    };
    let changes = table(edits.iter().map(|edit| {
        vec![
            format!("  {}", edit.place),
            edit.what.clone(),
            format!("{} -> {}", spell(edit.from), spell(edit.to)),
        ]
    }));
    let edits = match (edits.is_empty(), tasks.iter().any(|task| task.proposed_shift.is_some())) {
        (false, _) => format!("Edits to `difficulty` in {domain}:\n{changes}"),
        (true, true) => {
            format!("{domain} states no difficulty for those tasks; name the domain that does.\n")
        }
        (true, false) => "The results give no clear reason to change a difficulty.\n".to_owned(),
    };
    let caveat = "Proposals follow the fit. Equation 4 (Westra and others) would rate a task that everyone fails as the easiest.";
    format!("{}\n{caveat}\n{edits}", table([head].into_iter().chain(tasks.iter().map(row))))
}
