//! `drillsmith export`.

use std::path::PathBuf;

use drillsmith::api::drills::{self, ExportOptions};
use drillsmith::planning::Dialect;

use crate::cli::output::{Overwrite, write_folder};
use crate::cli::{Stop, input, tell};

/// Write a scenario's world as an HDDL or PDDL problem, with its plan.
#[derive(clap::Args)]
pub struct Args {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    /// One scenario as `generate --format json` writes it
    scenario: PathBuf,
    #[command(flatten)]
    drill: input::Drill,
    /// How to write it
    #[arg(long, value_enum, default_value_t, ignore_case = true, help_heading = "Output")]
    format: Format,
    /// The folder for the domain, the problem and the plan; it is made if need be
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    output_dir: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Hddl,
    Pddl,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let domain = input::domain(&args.domain)?;
    let (place, scenario) = args.drill.of(&args.scenario)?;
    if let Some(warning) = drills::changed_domain(&domain, &place, &scenario) {
        tell(&warning.to_string());
    }
    let dialect = match args.format {
        Format::Hddl => Dialect::Hddl,
        Format::Pddl => Dialect::Pddl,
    };
    let exported = drills::export(&domain, &scenario, &ExportOptions { dialect })
        .map_err(|flaw| Stop::No(format!("{place}: {flaw}")))?;
    if let Some(warning) = &exported.warning {
        tell(&warning.to_string());
    }
    let files = exported.files.into_iter().map(|file| (file.name, file.text));
    write_folder(&args.output_dir, files, args.overwrite)
}
