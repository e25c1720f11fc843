//! `drillsmith export`.

use std::path::PathBuf;

use drillsmith::Domain;
use drillsmith::planning::Dialect;

use crate::output::{Output, print};
use crate::{Stop, input, tell};

/// Write a scenario's world as an HDDL or PDDL problem, with its plan.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  drillsmith export first-aid drill.json --format hddl --output-dir world"
)]
pub struct Args {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    /// One scenario as `generate --format json` writes it, or - for standard input
    scenario: PathBuf,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// The folder for the domain, the problem and the plan; it is made if need be
    #[arg(long, value_name = "DIR")]
    output_dir: PathBuf,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Hddl,
    Pddl,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let domain = Domain::load(&args.domain)?;
    let (place, scenario) = input::one_scenario(&args.scenario)?;
    if scenario.domain_hash().is_some_and(|hash| hash != domain.hash()) {
        tell(&format!("warning: {place}: {}", input::CHANGED));
    }
    let (dialect, ending) = match args.format {
        Format::Hddl => (Dialect::Hddl, "hddl"),
        Format::Pddl => (Dialect::Pddl, "pddl"),
    };
    let export =
        domain.export(&scenario, dialect).map_err(|flaw| Stop::No(format!("{place}: {flaw}")))?;
    std::fs::create_dir_all(&args.output_dir).map_err(|error| {
        Stop::BadInput(format!(
            "error[unwritable]: cannot make {}: {error}",
            args.output_dir.display()
        ))
    })?;
    let files = [
        (format!("domain.{ending}"), export.domain),
        (format!("problem.{ending}"), export.problem),
        ("problem.plan".to_owned(), export.plan.to_string()),
    ];
    let mut written = String::new();
    for (path, text) in files.map(|(name, text)| (args.output_dir.join(name), text)) {
        let mut output = Output::open(Some(&path))?;
        output.write(&text)?;
        output.finish()?;
        written += &format!("{}\n", path.display());
    }
    print(&written)
}
