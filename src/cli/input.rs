//! Saved scenarios, from files or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use drillsmith::Scenario;

use crate::Stop;

pub const CHANGED: &str =
    "the domain has changed since this was generated (its domain_hash differs)";

/// A file with its name for messages; `-` is standard input.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>), Stop> {
    if path == Path::new("-") {
        return Ok(("<stdin>".to_owned(), Box::new(io::stdin())));
    }
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| {
        Stop::BadInput(format!("error[unreadable]: cannot read {name}: {error}"))
    })?;
    Ok((name, Box::new(file)))
}

/// The one scenario in a file, with its place for messages.
pub fn one_scenario(path: &Path) -> Result<(String, Scenario), Stop> {
    let (name, reader) = open(path)?;
    let mut scenarios = Scenario::read_lines(&name, reader);
    let (line, scenario) = scenarios
        .next()
        .ok_or_else(|| Stop::BadInput(format!("error[unreadable]: {name} holds no scenario")))??;
    if scenarios.next().is_some() {
        return Err(Stop::BadInput(format!(
            "error[wrong-value]: {name} holds more than one scenario, and this takes one"
        )));
    }
    Ok((format!("{name}:{line}"), scenario))
}

/// Stops at the first line that is no scenario, since leaving it out would change the result.
pub fn each_scenario(
    paths: &[PathBuf],
    mut visit: impl FnMut(Scenario) -> Result<(), Stop>,
) -> Result<(), Stop> {
    for path in paths {
        let (name, reader) = open(path)?;
        Scenario::read_lines(&name, reader).try_for_each(|read| visit(read?.1))?;
    }
    Ok(())
}
