//! `drillsmith rename`.

use std::path::PathBuf;

use drillsmith::api::editing::{self, RenameOptions, Target};
use drillsmith::api::files::Disk;

use crate::cli::Stop;
use crate::cli::output::print;

/// Rename something in all of a domain's files, so that saved drills and results still hold.
#[derive(clap::Args)]
pub struct Args {
    /// A YAML file, or a folder of them
    domain: PathBuf,
    /// Its name; if several things have that, after its section, as in services.fire
    old: String,
    /// Its new name
    new: String,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let options = RenameOptions { old: Target::Name(args.old.clone()), new: args.new.clone() };
    if args.dry_run {
        let renaming = editing::rename(&Disk::new(), &args.domain, &options)?;
        return print(&format!("{renaming}Nothing was changed.\n"));
    }
    print(&editing::rename_on_disk(&args.domain, &options)?.to_string())
}
