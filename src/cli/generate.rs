//! `drillsmith generate`.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use drillsmith::{Domain, Format, Request, RequestFile, Scenario, Seeds};

use crate::output::Output;
use crate::{Stop, parsed, tell};

/// Write a scenario, or a batch of them.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  drillsmith generate --task treat_burn --level beginner --setting home"
)]
pub struct Args {
    /// A YAML file, a folder of them, or the name of a built-in domain [default: first-aid]
    domain: Option<PathBuf>,
    /// Read these same options from a YAML file; flags overrule it
    #[arg(long, value_name = "FILE")]
    request: Option<PathBuf>,
    #[command(flatten)]
    wishes: Wishes,

    /// The seed; the same seed gives the same scenario [default: a random one]
    #[arg(long, value_name = "N", help_heading = "How many")]
    seed: Option<u64>,
    /// One scenario for each seed from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parsed::<Seeds>, conflicts_with_all = ["seed", "count"], help_heading = "How many")]
    seeds: Option<Seeds>,
    /// N scenarios that all differ
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), help_heading = "How many")]
    count: Option<u64>,

    /// text, json, yaml or lists [default: text]
    #[arg(long, value_parser = parsed::<Format>, help_heading = "Output")]
    format: Option<Format>,
    /// Say for each choice what it beat, and why; on standard error unless the format is text
    #[arg(long, help_heading = "Output")]
    explain: bool,
    /// Write to this file, which appears whole or not at all
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "What to train")]
struct Wishes {
    /// A task or action that must be in the scenario; may be repeated
    #[arg(long, value_name = "NAME[=LEVEL]")]
    task: Vec<String>,
    /// A level's name, such as beginner or advanced, or a number from 0 to 1
    #[arg(long, allow_negative_numbers = true)]
    level: Option<String>,
    /// Where it takes place [default: the seed picks]
    #[arg(long, value_name = "NAME")]
    setting: Option<String>,
    /// The exercise to fit the tasks into [default: the seed picks]
    #[arg(long, value_name = "NAME")]
    template: Option<String>,
    /// How good the trainee is at a task or action; may be repeated
    #[arg(long, value_name = "NAME=LEVEL", value_parser = skill)]
    skill: Vec<(String, String)>,
    /// Demand that an object be used; may be repeated
    #[arg(long, value_name = "OBJECT")]
    with: Vec<String>,
    /// Ban a kind and all below it; may be repeated
    #[arg(long, value_name = "KIND")]
    without: Vec<String>,
    /// Let the other tasks bring in as little as they can
    #[arg(long)]
    focus: bool,

    /// Distances in difficulty tie when this close [default: 0.1]
    #[arg(long, value_name = "X", allow_negative_numbers = true, help_heading = "The search")]
    tolerance: Option<f64>,
    /// Give up after this many choices [default: 1000000]
    #[arg(long, value_name = "N", help_heading = "The search")]
    max_nodes: Option<u64>,
    /// How often a task may stand below itself [default: 16]
    #[arg(long, value_name = "N", help_heading = "The search")]
    max_nesting: Option<u32>,
    /// How many steps may be added to agents' plans [default: 32]
    #[arg(long, value_name = "N", help_heading = "The search")]
    max_added: Option<u32>,
    /// The Nth in the seed's list of all valid scenarios; it reproduces one that --count found
    #[arg(long, value_name = "N", help_heading = "The search")]
    variant: Option<u64>,
}

fn skill(text: &str) -> Result<(String, String), &'static str> {
    let (name, level) =
        text.split_once('=').ok_or("a skill needs a level, as in cool_burn=advanced")?;
    Ok((name.to_owned(), level.to_owned()))
}

impl Wishes {
    fn request(&self) -> Request {
        let mut request =
            self.task.iter().fold(Request::new(), |request, task| match task.split_once('=') {
                Some((name, level)) => request.task_at(name, level),
                None => request.task(task),
            });
        request =
            self.skill.iter().fold(request, |request, (name, level)| request.skill(name, level));
        request = self.with.iter().map(String::as_str).fold(request, Request::with);
        request = self.without.iter().map(String::as_str).fold(request, Request::without);
        request = self.level.iter().fold(request, Request::level);
        request = self.setting.as_deref().into_iter().fold(request, Request::setting);
        request = self.template.as_deref().into_iter().fold(request, Request::template);
        request = self.focus.then_some(true).into_iter().fold(request, Request::focus);
        request = self.tolerance.into_iter().fold(request, Request::tolerance);
        request = self.max_nodes.into_iter().fold(request, Request::max_nodes);
        request = self.max_nesting.into_iter().fold(request, Request::max_nesting);
        request = self.max_added.into_iter().fold(request, Request::max_added);
        self.variant.into_iter().fold(request, Request::variant)
    }
}

pub fn run(args: Args) -> Result<(), Stop> {
    let file = args.request.map(RequestFile::load).transpose()?.unwrap_or_default();
    let domain = args
        .domain
        .or(file.domain)
        .map_or_else(|| Domain::builtin(Domain::DEFAULT), Domain::load)?;
    let request = file.request.overridden_by(args.wishes.request());
    let generator = domain.generator(&request)?;
    let output = Output::open(args.output.or(file.output).as_deref())?;
    let format = args.format.or(file.format).unwrap_or_default();
    let mut batch = Batch {
        explained: (args.explain || file.explain).then_some(&request),
        domain: &domain,
        format,
        output,
        written: 0,
        noted: BTreeSet::new(),
    };

    let seeds = args.seeds.or(file.seeds.filter(|_| args.seed.is_none() && args.count.is_none()));
    // Short enough to read out and type again.
    let seed =
        args.seed.or(file.seed).unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    match (seeds, args.count.or(file.count)) {
        (Some(Seeds(mut seeds)), _) => {
            seeds.try_for_each(|seed| batch.write(&generator.generate(seed)?))?
        }
        (None, None) => batch.write(&generator.generate(seed)?)?,
        (None, Some(count)) => {
            let mut distinct = generator.distinct(seed)?;
            (0..count).zip(&mut distinct).try_for_each(|(_, scenario)| batch.write(&scenario))?;
            if batch.written < count {
                let why = if distinct.is_complete() {
                    "that is all there are"
                } else {
                    "the search stopped at a limit, so there may be more"
                };
                tell(&format!(
                    "note: found {} of the {count} different scenarios asked for; {why}",
                    batch.written
                ));
            }
        }
    }
    batch.output.finish()
}

struct Batch<'d> {
    domain: &'d Domain,
    /// The request, if choices are to be explained.
    explained: Option<&'d Request>,
    format: Format,
    output: Output,
    written: u64,
    /// The templates and settings whose surprising objects have been noted.
    noted: BTreeSet<String>,
}

impl Batch<'_> {
    fn write(&mut self, scenario: &Scenario) -> Result<(), Stop> {
        if let Some(object) = scenario.surprising_objects().next() {
            let stage = format!(
                "template {} in {}",
                scenario.template(),
                scenario.setting().unwrap_or_default()
            );
            if !self.noted.contains(&stage) {
                tell(&format!(
                    "note: found nothing for {stage} without surprising objects, so they are admitted, such as {object}"
                ));
                self.noted.insert(stage);
            }
        }
        if self.written > 0 {
            self.output.write(self.format.separator())?;
        }
        self.written += 1;
        self.output.write(&self.domain.render(scenario, self.format))?;
        let Some(request) = self.explained else { return Ok(()) };
        let request = scenario.setting().into_iter().fold(request.clone(), Request::setting);
        let request = request.template(scenario.template()).variant(scenario.variant());
        let account = self.domain.generator(&request)?.explain(scenario.seed())?;
        match self.format {
            Format::Text => self.output.write(&format!("\n{account}"))?,
            _ => tell(account.trim_end()),
        }
        Ok(())
    }
}
