//! `drillsmith render`, and `drillsmith phrases`.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::batch::{self, Progress};
use crate::format::Formatted;
use crate::output::{Destination, Output, Saving};
use crate::pages::{Batch, Pages, Paging, Printer, ScenarioFormat};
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
    /// Put the scenario in another file in place of drill N; may be repeated
    #[arg(long, value_name = "N=FILE", value_parser = swap, conflicts_with = "drill")]
    swap: Vec<(NonZeroUsize, PathBuf)>,
    #[command(flatten)]
    out: Formatted<ScenarioFormat>,
    #[command(flatten)]
    paging: Paging,
    #[command(flatten)]
    saving: Saving,
    #[command(flatten)]
    wording: Wording,
}

fn swap(text: &str) -> Result<(NonZeroUsize, PathBuf), &'static str> {
    let swap =
        text.split_once('=').and_then(|(n, file)| Some((n.trim().parse().ok()?, file.into())));
    swap.ok_or("expected a drill's number and a file, as in 3=spare.json")
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let (domain, path) = (input::domain(&args.domain)?, args.out.to.path());
    let (scenarios, mut spares) = (args.drill.or_all(&args.file)?, BTreeMap::new());
    for (number, file) in &args.swap {
        if spares.insert(number.get(), input::only_scenario(file)?).is_some() {
            return Err(Stop::BadInput(format!(
                "error[repeated]: drill {number} is swapped twice"
            )));
        }
    }
    let (format, saved) = (args.out.format()?.into(), args.saving.open(path)?);
    let printer = Printer {
        domain: &domain,
        format,
        pages: args.paging.of(format)?,
        explained: None,
        saves: saved.is_some(),
    };
    batch::catch_interrupts();
    let mut batch =
        Batch::new(&printer, Output::open(path)?, saved, Progress::new(1, path.is_none()));
    let mut warned = false;
    for (number, read) in (1..).zip(scenarios) {
        let (mut place, mut scenario) = read?;
        if let Some((own_place, spare)) = spares.remove(&number) {
            if let Some((old, new)) =
                scenario.trainee().zip(spare.trainee()).filter(|(old, new)| old != new)
            {
                tell(&format!("warning: drill {number} was for {old:?}, and is now for {new:?}"));
            }
            let trainee = spare.trainee().or(scenario.trainee()).map(str::to_owned);
            (place, scenario) = (own_place, spare.for_trainee(trainee.as_deref()));
        }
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
    match spares.keys().next() {
        Some(&number) => Err(input::no_drill(&args.file, number, batch.written as usize)),
        None => batch.finish(),
    }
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
