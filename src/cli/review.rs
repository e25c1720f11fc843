//! `drillsmith review`.

use std::path::PathBuf;

use drillsmith::Spelling;
use drillsmith::api::play;
use drillsmith::api::sheets::SheetFile;
use drillsmith::live::Log;

use crate::cli::format::{Formatted, by_ending};
use crate::cli::import::{refuse, tell_all};
use crate::cli::output::{Sort, contents_at};
use crate::cli::{Stop, input};

/// Write the after-action report of an exercise, from its log or its evaluation sheet.
#[derive(clap::Args)]
pub struct Args {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    /// A log of `play` or `run`; or a scenario as `generate --format json` writes it
    file: PathBuf,
    /// That scenario's evaluation sheet, filled in: CSV, TSV or XLSX
    marks: Option<PathBuf>,
    #[command(flatten)]
    drill: input::Drill,
    /// Write the scenario's evaluation sheet as CSV, to fill in
    #[arg(long, conflicts_with_all = ["marks", "format"])]
    blank: bool,
    /// The sheet of a workbook [default: the only one with the columns id and done]
    #[arg(long, value_name = "NAME", requires = "marks")]
    sheet: Option<String>,
    #[command(flatten)]
    out: Formatted<ReportFormat>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ReportFormat {
    #[default]
    Markdown,
    Html,
    Json,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum SheetFormat {
    #[default]
    Csv,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let domain = input::domain(&args.domain)?;
    if args.blank {
        by_ending::<SheetFormat>(args.out.to.path())?;
        let sheet = play::evaluation_sheet(&domain, &args.drill.of(&args.file)?.1)?;
        // It holds no records, so it does not replace a sheet that may have been filled in.
        return args.out.to.open()?.put(&sheet);
    }
    let reviewed = match &args.marks {
        Some(path) => {
            let (_, scenario) = args.drill.of(&args.file)?;
            let file = SheetFile::read(&input::name(path), input::reader(path));
            play::review_sheet(&domain, &scenario, &file, args.sheet.as_deref(), Spelling::FLAGS)
                .map_err(refuse)?
        }
        None if args.drill.is_given()
            || contents_at(&args.file).is_ok_and(|it| it.sort == Sort::Scenarios) =>
        {
            let why = "a scenario needs its filled-in evaluation sheet after it\n  \
                help: --blank writes one to fill in; a log of `play --log` needs none";
            return Err(Stop::BadInput(format!("error[missing-key]: {why}")));
        }
        None => play::review_log(&domain, &Log::load(input::source(&args.file)?)?)?,
    };
    tell_all(&reviewed.notices);
    args.out.write(|format| match format {
        ReportFormat::Markdown => reviewed.review.to_markdown(),
        ReportFormat::Html => reviewed.review.to_html(),
        ReportFormat::Json => format!("{:#}\n", serde_json::json!(reviewed.review)),
    })
}
