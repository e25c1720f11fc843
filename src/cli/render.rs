//! `drillsmith render`, and `drillsmith phrases`.

use std::path::PathBuf;

use crate::batch::{self, Progress};
use crate::format::Formatted;
use crate::output::{Destination, Output};
use crate::pages::{Batch, Pages, Printer, ScenarioFormat};
use crate::wishes::Wording;
use crate::{Stop, input, tell};

/// Write saved scenarios in another format or language.
#[derive(clap::Args)]
pub struct Args {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    /// Scenarios as `generate --format json` writes them
    file: PathBuf,
    #[command(flatten)]
    drill: input::Drill,
    #[command(flatten)]
    out: Formatted<ScenarioFormat>,
    #[command(flatten)]
    wording: Wording,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let (domain, path) = (input::domain(&args.domain)?, args.out.to.path());
    let scenarios = args.drill.or_all(&args.file)?;
    let printer = Printer {
        domain: &domain,
        format: args.out.format()?.into(),
        explained: None,
        saves: false,
    };
    batch::catch_interrupts();
    let mut batch =
        Batch::new(&printer, Output::open(path)?, None, Progress::new(1, path.is_none()));
    let mut warned = false;
    for read in scenarios {
        let (place, mut scenario) = read?;
        let verdict = domain.verify(&scenario);
        // The pack would carry the wrong domain's warnings.
        if let Some(own) = scenario.domain().filter(|&own| own != domain.name() && verdict.is_err())
        {
            let message =
                format!("{place}: this scenario is from the domain {own}, not {}", domain.name());
            return Err(Stop::BadInput(format!("error[wrong-value]: {message}")));
        }
        if scenario.domain_hash().is_some_and(|hash| hash != domain.hash())
            && !std::mem::replace(&mut warned, true)
        {
            tell(&format!("warning: {place}: {}", input::CHANGED));
        }
        match (verdict, &args.wording.language) {
            (Ok(()), Some(language)) => scenario = domain.reword(&scenario, language)?,
            (Ok(()), None) => {}
            (Err(flaw), Some(_)) => {
                return Err(Stop::No(format!("{place}: cannot be worded afresh, since {flaw}")));
            }
            (Err(flaw), None) => {
                tell(&format!("warning: {place}: written as it was saved, but {flaw}"))
            }
        }
        let mut pages = Pages::for_saved();
        printer.print(scenario, &mut pages)?;
        batch.write(pages)?;
    }
    batch.finish()
}

/// Print the headings and standard questions of a pack, as YAML to translate.
#[derive(clap::Args)]
pub struct PhrasesArgs {
    #[command(flatten)]
    to: Destination,
}

pub fn phrases(args: &PhrasesArgs) -> Result<(), Stop> {
    let line =
        |(path, text): (String, &str)| format!("{path}: {}\n", serde_json::Value::from(text));
    args.to.write(&drillsmith::internal::phrases().map(line).collect::<String>())
}
