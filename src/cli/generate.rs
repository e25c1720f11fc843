//! `drillsmith generate`.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use drillsmith::api::drills::{Batch, Criterion, GenerateOptions};
use drillsmith::{Format, Seeds};

use crate::cli::batch::{self, Progress, Threads};
use crate::cli::format::{Formatted, by_ending};
use crate::cli::output::Saving;
use crate::cli::pages::{Outputs, Paging, ScenarioFormat};
use crate::cli::request::{RequestArgs, Wording};
use crate::cli::{Stop, input, parsed};

/// Write a scenario, or a batch of them.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    call: RequestArgs,

    /// The seed; the same seed gives the same scenario [default: a random one]
    #[arg(long, value_name = "N", help_heading = "How many")]
    seed: Option<u64>,
    /// One scenario for each seed from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parsed::<Seeds>, conflicts_with_all = ["seed", "count"], help_heading = "How many")]
    seeds: Option<Seeds>,
    /// N scenarios that all differ
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), help_heading = "How many")]
    count: Option<u64>,
    /// With --count, pick scenarios that lie far apart
    #[arg(long, help_heading = "How many")]
    diverse: bool,
    /// A small set of scenarios that together show all of these that are feasible
    #[arg(long, value_name = "WHAT", conflicts_with_all = ["seeds", "count", "diverse", "seen"], help_heading = "How many")]
    cover: Option<Cover>,
    /// Skip the scenarios in this JSON-lines file; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "How many")]
    seen: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "How many")]
    threads: Threads,

    #[command(flatten)]
    out: Formatted<ScenarioFormat>,
    #[command(flatten)]
    paging: Paging,
    #[command(flatten)]
    saving: Saving,
    #[command(flatten)]
    wording: Wording,
    /// Say for each choice what it beat, and why; on standard error unless the format is text. With
    /// --cover, give every reason for what is left out
    #[arg(long, help_heading = "Output")]
    explain: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Cover {
    Methods,
    Pairs,
}

impl From<Cover> for Criterion {
    fn from(cover: Cover) -> Criterion {
        match cover {
            Cover::Methods => Criterion::Methods,
            Cover::Pairs => Criterion::Pairs,
        }
    }
}

pub fn run(args: Args) -> Result<(), Stop> {
    let (domain, mut file) = args.call.load()?;
    if args.cover.is_some() {
        // The flag overrules what a request file says of how many.
        file.seeds = None;
        file.count = None;
        file.diverse = false;
        file.seen.clear();
    }
    let file_seeds = file.seeds.filter(|_| args.seed.is_none() && args.count.is_none());
    let options = GenerateOptions {
        request: args.wording.of(file.request),
        seed: args.seed.or(file.seed).unwrap_or_else(random_seed),
        seeds: args.seeds.or(file_seeds),
        count: args.count.or(file.count),
        diverse: args.diverse || file.diverse,
        cover: args.cover.map(Criterion::from),
        seen: None,
        explain: args.explain || file.explain,
        threads: args.threads.count(),
    };
    let mut batch = Batch::new(&domain, &options)?;
    let seen_files = if args.seen.is_empty() { file.seen } else { args.seen };
    if !seen_files.is_empty() {
        batch.skip(fingerprints(&seen_files)?);
    }

    batch::catch_interrupts();
    let path = args.out.to.path().or(file.output.as_deref());
    let format = match args.out.format.map(Format::from).or(file.format) {
        Some(format) => format,
        None => by_ending::<ScenarioFormat>(path)?.into(),
    };
    let mut rendering = args.paging.options(format, &args.saving)?;
    rendering.threads = options.threads;
    let trainee = args.call.trainee.as_deref();
    let has_several = batch.size() > 1 || options.cover.is_some();
    let mut outputs =
        Outputs::open(&args.out.to, path, format, &args.saving, trainee, has_several)?;
    let progress = Progress::new(batch.size(), path.is_none());
    batch.write(&rendering, |event| outputs.handle(event, &progress))?;
    outputs.finish()
}

fn fingerprints(files: &[PathBuf]) -> Result<BTreeSet<String>, Stop> {
    let mut fingerprints = BTreeSet::new();
    input::each_scenario(files, |scenario| {
        fingerprints.insert(scenario.fingerprint().to_owned());
        Ok(())
    })?;
    Ok(fingerprints)
}

/// Short enough to read out and type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
