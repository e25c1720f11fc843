//! `drillsmith lsp`.

use std::io;

use crate::cli::Stop;
use crate::lsp::{Ending, serve};

/// Serve an editor: findings as you type, completion, hovers and renaming.
#[derive(clap::Args)]
pub struct Args {
    /// Changes nothing: the server always uses standard input and output. Some editors pass it
    #[arg(long)]
    stdio: bool,
}

pub fn run() -> Result<(), Stop> {
    match serve(io::stdin(), io::stdout().lock()) {
        Ok(Ending::Orderly) => Ok(()),
        Ok(Ending::Abrupt) => {
            Err(Stop::No("the editor sent exit with no shutdown before it".into()))
        }
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Stop::ClosedPipe),
        Err(error) => Err(Stop::BadInput(format!("error[unwritable]: cannot serve: {error}"))),
    }
}
