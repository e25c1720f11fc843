//! `drillsmith import`. A file becomes a sheet of cells, its rows become objects, and those YAML.

mod cell;
mod columns;
mod delimited;
mod encoding;
mod number;
mod objects;
mod package;
mod report;
mod results;
mod sheet;
mod workbook;
pub mod yaml;
// The reader's own rules for names, which the library does not export.
#[allow(dead_code)]
#[path = "../../source/name.rs"]
pub mod name;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use results::{COLUMNS, Results};

use self::columns::Header;
use self::report::{Problem, Report};
use self::sheet::{MOST_BYTES, Sheet};
use crate::Stop;
use crate::output::Output;

/// Turn the rows of a CSV, TSV or XLSX sheet into the objects of a domain.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  drillsmith import equipment.xlsx --output camp/equipment.yaml")]
pub struct Args {
    /// A sheet with a `name` column, and others such as `is`, `offers` and `expected_in`
    file: PathBuf,
    /// The sheet of a workbook [default: the only one with a `name` column]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Leave out the column with this header or number; may be repeated
    #[arg(long, value_name = "COLUMN")]
    ignore: Vec<String>,
    /// Write to this file, which appears whole or not at all
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let mut report = Report::new(args.file.display().to_string());
    let yaml = convert(args, &mut report).unwrap_or_else(|problem| {
        report.error(problem);
        String::new()
    });
    report.finish()?;
    let mut output = Output::open(args.output.as_deref())?;
    output.write(&yaml)?;
    output.finish()
}

/// The error is a problem that ends the reading. All others go to the report.
fn convert(args: &Args, report: &mut Report) -> Result<String, Problem> {
    if let Some(Ok(output)) = args.output.as_deref().map(Path::canonicalize)
        && args.file.canonicalize().is_ok_and(|file| file == output)
    {
        return Err(Problem::new("unwritable", "the output would replace this sheet"));
    }
    let sheet = read(args, report)?;
    let header = Header::read(&sheet, &args.ignore, report)?;
    yaml::write(&objects::collect(&sheet, &header, report)?)
}

/// The content decides how a file is read, since exports often have the wrong extension.
fn read(args: &Args, report: &mut Report) -> Result<Sheet, Problem> {
    let mut bytes = Vec::new();
    File::open(&args.file)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::new("unreadable", format!("cannot read it: {error}")))?;
    if bytes.len() > MOST_BYTES {
        return Err(Problem::too_big("the file is"));
    }
    match bytes[..] {
        [b'P', b'K', 3, 4, ..] => workbook::read(&bytes, args.sheet.as_deref(), report),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            Err(Problem::new("unreadable", "this is an old .xls workbook, or one with a password")
                .help("save it as .xlsx or CSV, with no password"))
        }
        _ if args.sheet.is_some() => {
            Err(Problem::new("wrong-value", "--sheet is for workbooks, and this is not one"))
        }
        _ => delimited::read(&encoding::decode(&bytes, report)?),
    }
}
