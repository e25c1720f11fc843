//! `drillsmith diff`.

use std::path::PathBuf;

use drillsmith::api::domains;
use drillsmith::store::Store;

use crate::cli::format::{Formatted, TextOrJson};
use crate::cli::{Stop, input, still_judging};

/// Say what an edit to a domain means; exit 1 if it changes more than names, wording and layout.
#[derive(clap::Args)]
pub struct Args {
    /// The domain before the edit: a YAML file, a folder of them, or the name of a built-in domain
    old: PathBuf,
    /// The domain after the edit
    new: PathBuf,
    /// Also list the trainees in this file whose results rest on a changed procedure; it is only read
    #[arg(long, value_name = "FILE")]
    store: Option<PathBuf>,
    #[command(flatten)]
    out: Formatted<TextOrJson>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let format = args.out.format()?;
    let old = input::domain(&args.old)?;
    let new = input::domain(&args.new)?;
    let diff = match &args.store {
        Some(path) => {
            input::protect(path);
            domains::diff_with_trainees(&old, &new, &Store::open_read_only(path)?)?
        }
        None => domains::diff(&old, &new),
    };
    let text = match format {
        TextOrJson::Text => diff.text(),
        TextOrJson::Json => diff.json(),
    };
    still_judging(args.out.to.write(&text))?;
    if diff.changes_meaning() { Err(Stop::No(String::new())) } else { Ok(()) }
}
