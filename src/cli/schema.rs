//! `drillsmith schema`.

use std::path::PathBuf;

use crate::Stop;
use crate::output::Output;

/// Write the JSON Schema with which an editor completes and checks a file.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  drillsmith schema --output domain.schema.json\n\n\
    Then start each YAML file with:\n  # yaml-language-server: $schema=domain.schema.json")]
pub struct Args {
    /// The sort of file
    #[arg(value_enum, default_value_t = Subject::Domain)]
    of: Subject,
    /// Write to this file, which appears whole or not at all
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    Domain,
    Request,
    Scenario,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let mut output = Output::open(args.output.as_deref())?;
    output.write(match args.of {
        Subject::Domain => include_str!("../../docs/schema/domain.json"),
        Subject::Request => include_str!("../../docs/schema/request.json"),
        Subject::Scenario => include_str!("../../docs/schema/scenario.json"),
    })?;
    output.finish()
}
