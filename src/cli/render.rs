//! `drillsmith render`, and `drillsmith phrases`.

use std::path::PathBuf;

use drillsmith::{Domain, Format, Scenario};

use crate::batch::{self, Progress};
use crate::output::{Output, print};
use crate::pages::{self, Batch, Pages, Printer};
use crate::{Stop, input, parsed, tell};

/// Write saved scenarios in another format or language.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  drillsmith render first-aid saved.jsonl --language nl --output pack.html"
)]
pub struct Args {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    /// Scenarios as `generate --format json` writes them, or - for standard input
    file: PathBuf,
    #[arg(long, value_parser = parsed::<Format>, help = pages::FORMAT_HELP)]
    format: Option<Format>,
    /// Word them afresh in this language, such as nl [default: as they were saved]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Write to this file, which appears whole or not at all
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let (domain, path) = (Domain::load(&args.domain)?, args.output.as_deref());
    let (name, reader) = input::open(&args.file)?;
    let printer =
        Printer { domain: &domain, format: pages::format(args.format, path)?, explained: None };
    batch::catch_interrupts();
    let mut batch = Batch::new(&printer, Output::open(path)?, Progress::new(1, path.is_none()));
    let mut warned = false;
    for read in Scenario::read_lines(&name, reader) {
        let (line, mut scenario) = read?;
        let verdict = domain.verify(&scenario);
        // The pack would carry the wrong domain's warnings.
        if let Some(own) = scenario.domain().filter(|&own| own != domain.name() && verdict.is_err())
        {
            let message = format!(
                "{name}:{line}: this scenario is from the domain {own}, not {}",
                domain.name()
            );
            return Err(Stop::BadInput(format!("error[wrong-value]: {message}")));
        }
        if scenario.domain_hash().is_some_and(|hash| hash != domain.hash())
            && !std::mem::replace(&mut warned, true)
        {
            tell(&format!("warning: {name}:{line}: {}", input::CHANGED));
        }
        match (verdict, &args.language) {
            (Ok(()), Some(language)) => scenario = domain.reword(&scenario, language)?,
            (Ok(()), None) => {}
            (Err(flaw), Some(_)) => {
                return Err(Stop::No(format!(
                    "{name}:{line}: cannot be worded afresh, since {flaw}"
                )));
            }
            (Err(flaw), None) => {
                tell(&format!("warning: {name}:{line}: written as it was saved, but {flaw}"))
            }
        }
        let mut pages = Pages::for_saved();
        printer.print(scenario, &mut pages)?;
        batch.write(pages)?;
    }
    if batch.written == 0 {
        return Err(Stop::BadInput(format!("error[unreadable]: {name} holds no scenario")));
    }
    batch.finish()
}

/// Print the headings and standard questions of a pack, as YAML to translate.
#[derive(clap::Args)]
pub struct PhrasesArgs {}

pub fn phrases(_: &PhrasesArgs) -> Result<(), Stop> {
    let line =
        |(path, text): (String, &str)| format!("{path}: {}\n", serde_json::Value::from(text));
    print(&drillsmith::internal::phrases().map(line).collect::<String>())
}
