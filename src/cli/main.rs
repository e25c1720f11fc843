//! The `drillsmith` command. Only this prints or exits.

mod generate;
mod output;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use drillsmith::NoScenario;

/// Writes training scenarios from a YAML domain.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 done; 1 the answer is no; 2 the input or the call is wrong; 3 gave up at a limit."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Generate(Box<generate::Args>),
    Verify(verify::Args),
}

/// Why a command ends with a status other than 0.
enum Stop {
    No(String),
    BadInput(String),
    GaveUp(String),
    /// Whoever was reading has all that they want.
    ClosedPipe,
}

impl From<drillsmith::Error> for Stop {
    fn from(error: drillsmith::Error) -> Stop {
        Stop::BadInput(error.to_string())
    }
}

impl From<NoScenario> for Stop {
    fn from(refusal: NoScenario) -> Stop {
        match refusal {
            NoScenario::Impossible(_) => Stop::No(refusal.to_string()),
            NoScenario::GaveUp(_) => Stop::GaveUp(refusal.to_string()),
        }
    }
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Generate(args) => generate::run(*args),
        Command::Verify(args) => verify::run(&args),
    };
    let (status, message) = match result {
        Ok(()) | Err(Stop::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Stop::No(message)) => (1, message),
        Err(Stop::BadInput(message)) => (2, message),
        Err(Stop::GaveUp(message)) => (3, message),
    };
    tell(&message);
    ExitCode::from(status)
}

/// Writes to standard error. If that is closed, there is nobody left to tell.
fn tell(message: &str) {
    let message = message.replace(|c: char| c.is_control() && c != '\n', " ");
    _ = writeln!(io::stderr(), "{message}");
}

/// An error's own words, for clap to show under the flag that it came from.
fn parsed<T: std::str::FromStr<Err = drillsmith::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: drillsmith::Error| error.diagnostics()[0].message.clone())
}
