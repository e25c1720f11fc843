//! `drillsmith check` and `drillsmith explain`.

use std::path::PathBuf;

use drillsmith::Spelling;
use drillsmith::api::domains::{self, CheckOptions, CheckReport, TextStyle};

use crate::cli::format::Formatted;
use crate::cli::output::print;
use crate::cli::{Stop, input, still_judging};

/// Find what is wrong with a domain, and show what it can train.
#[derive(clap::Args)]
pub struct Args {
    /// A YAML file, a folder of them, the name of a built-in domain, or a PDDL or HDDL domain
    domain: PathBuf,
    /// A problem of that PDDL or HDDL domain
    problem: Option<PathBuf>,
    /// Exit 1 on warnings too
    #[arg(long, value_name = "warnings", value_parser = ["warnings"], hide_possible_values = true)]
    deny: Option<String>,
    /// Say why cells are not ok, and look for changes that mend them
    #[arg(long)]
    fixes: bool,
    #[command(flatten)]
    out: Formatted<Format>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Sarif,
}

/// Say what a diagnostic's code means, with an example before and after.
#[derive(clap::Args)]
pub struct ExplainArgs {
    /// Such as unused-offer [default: list them all]
    code: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let format = args.out.format()?;
    let report = check(args)?;
    let style = TextStyle { has_colour: args.out.to.has_colour(), spelling: Spelling::FLAGS };
    let text = match format {
        Format::Text => report.text(style),
        Format::Json => report.json(),
        Format::Sarif => report.sarif(drillsmith::api::files::real_path),
    };
    still_judging(args.out.to.write(&text))?;
    if report.passes { Ok(()) } else { Err(Stop::No(String::new())) }
}

fn check(args: &Args) -> Result<CheckReport, Stop> {
    let options = CheckOptions { deny_warnings: args.deny.is_some() };
    let path = args.domain.as_path();
    if args.problem.is_some() || input::is_pddl(path) {
        let problem = args.problem.as_deref().map(input::source).transpose()?;
        return Ok(domains::check_pddl(input::source(path)?, problem, &options)?);
    }
    match input::loaded(path)? {
        Ok(domain) => {
            let mut report = domains::check(&domain, &options);
            if args.fixes {
                domains::add_fixes(&domain, &mut report, Spelling::FLAGS)?;
            }
            Ok(report)
        }
        // No domain at all is a wrong call, and not a finding.
        Err(error) if !path.exists() && !input::is_dash(path) => Err(error.into()),
        Err(error) => {
            Ok(domains::check_unloadable(&error, &input::name(path), path.is_dir(), &options))
        }
    }
}

pub fn explain(args: &ExplainArgs) -> Result<(), Stop> {
    match &args.code {
        Some(code) => print(&domains::explain(code)?),
        None => print(&domains::list_codes()),
    }
}
