//! `drillsmith trainee export`, `report` and `calibrate`.

use std::path::PathBuf;

use drillsmith::api::trainees::{self, ExportFormat, ExportOptions, HomePage, Selection};

use super::StoreFile;
use super::naming::Naming;
use crate::cli::format::{Formatted, TextOrJson};
use crate::cli::{Stop, input, parsed, tell};

/// Write out trainees and results, for a spreadsheet, a program or a learning record store.
#[derive(clap::Args)]
pub struct ExportArgs {
    /// Whose [default: everyone's]
    names: Vec<String>,
    /// For xAPI: the address of the system in which the names are accounts
    #[arg(long, value_name = "URL", default_value_t, value_parser = parsed::<HomePage>)]
    home_page: HomePage,
    #[command(flatten)]
    naming: Naming,
    #[command(flatten)]
    out: Formatted<Export>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Export {
    #[default]
    Csv,
    Json,
    Xapi,
}

pub fn export(store: &StoreFile, args: &ExportArgs) -> Result<(), Stop> {
    let store = args.naming.open(store)?;
    let class = trainees::class(&store, &Selection { names: args.names.clone() })?;
    args.out.write(|format| {
        let format = match format {
            Export::Csv => ExportFormat::Csv,
            Export::Json => ExportFormat::Json,
            Export::Xapi => ExportFormat::Xapi,
        };
        trainees::export(&class, &ExportOptions { format, home_page: args.home_page.clone() }).text
    })
}

/// Write an HTML report of progress, with plots.
#[derive(clap::Args)]
pub struct ReportArgs {
    /// Whose [default: the whole class's]
    names: Vec<String>,
    #[command(flatten)]
    naming: Naming,
    #[command(flatten)]
    out: Formatted<Report>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Report {
    #[default]
    Html,
}

pub fn report(store: &StoreFile, args: &ReportArgs) -> Result<(), Stop> {
    let store = args.naming.open(store)?;
    let report = trainees::report(&store, &Selection { names: args.names.clone() })?;
    args.out.write(|Report::Html| report.html)
}

/// Re-estimate how hard each task is, from all results, and propose edits to a domain.
#[derive(clap::Args)]
pub struct CalibrateArgs {
    /// The domain to propose edits to; no file is changed [default: first-aid]
    domain: Option<PathBuf>,
    #[command(flatten)]
    out: Formatted<TextOrJson>,
}

pub fn calibrate(store: &StoreFile, args: &CalibrateArgs) -> Result<(), Stop> {
    let domain = input::domain_or_default(args.domain.as_deref())?;
    let calibrated = trainees::calibrate(&domain, &store.open()?)?;
    if let Some(doubt) = calibrated.doubt() {
        tell(&format!("warning: {doubt}"));
    }
    args.out.write(|format| match format {
        TextOrJson::Text => calibrated.to_string(),
        TextOrJson::Json => format!("{}\n", serde_json::json!(calibrated)),
    })
}
