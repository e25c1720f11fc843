//! `drillsmith run` and `drillsmith replay`.

use std::path::PathBuf;

use drillsmith::api::play::{self, SessionOptions};
use drillsmith::live::Log;

use crate::cli::input::is_pddl;
use crate::cli::output::{Overwrite, print};
use crate::cli::session::{SavedSession, next_line, party};
use crate::cli::trainee::StoreFile;
use crate::cli::{Stop, input, tell};

/// Run a scenario for a game: one JSON request a line in, one reply a line out.
#[derive(clap::Args)]
#[command(
    after_help = "Requests:\n  {\"do\": \"cool_burn\", \"with\": {\"Water\": \"tap_1\"}}   {\"do\": \"(move a b)\"}   {\"wait\": 5}\n  {\"set\": \"not lit(stove_1)\"}   {\"see\": {...}}   {\"hint\": true}   {\"menu\": true}   {\"end\": true}\n  {\"choose\": \"refuse\", \"as\": \"lead\"}"
)]
pub struct Args {
    /// A YAML file, a folder of them, the name of a built-in domain, or a PDDL domain
    domain: PathBuf,
    /// One scenario as `generate --format json` writes it, or a PDDL problem
    scenario: PathBuf,
    #[command(flatten)]
    drill: input::Drill,
    /// Start from this trainee's skills, and record the result
    #[arg(long, value_name = "NAME")]
    trainee: Option<String>,
    /// Record a player's result for this trainee; may be repeated
    #[arg(long, value_name = "PLAYER=NAME")]
    record: Vec<String>,
    /// A player who is present; the engine plays the others; may be repeated [default: all]
    #[arg(long = "as", value_name = "PLAYER")]
    present: Vec<String>,
    #[command(flatten)]
    store: StoreFile,
    /// Lower the score for an action whose needs do not hold
    #[arg(long)]
    strict: bool,
    /// The game keeps the clock: only a wait passes time, and an action takes none
    #[arg(long)]
    own_clock: bool,
    /// Fixes the wording and the director's choices [default: the scenario's]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the moves to this file, for `replay`; an earlier log is kept under a numbered name
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    log: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    input::keep_stdin_for_moves();
    let party = party(&args.present, &args.record)?;
    let options = SessionOptions {
        strict: args.strict,
        own_clock: args.own_clock,
        seed: args.seed,
        trainee: args.trainee.clone(),
        ..SessionOptions::default()
    };
    let wrong = |why: &str| Err(Stop::BadInput(format!("error[wrong-value]: {why}")));
    let mut saved = if !is_pddl(&args.domain) {
        let domain = input::domain(&args.domain)?;
        let (_, scenario) = args.drill.of(&args.scenario)?;
        SavedSession::drill(&domain, &scenario, &options, &party, &args.store)?
    } else if party.has_parts() {
        return wrong("a PDDL world has no players, so it takes no --as or --record");
    } else if args.trainee.is_some() {
        return wrong("a PDDL world has no tasks to record a result for, so it takes no --trainee");
    } else if args.drill.is_given() {
        return wrong("a PDDL problem is one world, so it takes no --drill");
    } else {
        SavedSession::new(play::coach(&input::problem(&args.domain, &args.scenario)?, &options)?)
    };
    saved.start_log(args.log.as_deref(), args.overwrite)?;
    let played = answer_all(&mut saved);
    saved.leave(played)
}

fn answer_all(saved: &mut SavedSession) -> Result<(), Stop> {
    while let Some(line) = next_line()? {
        let reply = saved.answer(|session| session.answer(&line))?;
        saved.print(&format!("{reply}\n"))?;
    }
    Ok(())
}

/// Print each reply of a log, and say where today's domain judges otherwise.
#[derive(clap::Args)]
#[command(override_usage = "drillsmith replay [OPTIONS] <DOMAIN> [PROBLEM] <LOG>")]
pub struct ReplayArgs {
    /// The domain in which it was played
    domain: PathBuf,
    /// The PDDL problem if there was one, and then the log
    #[arg(value_name = "FILE", num_args = 1..=2, required = true)]
    files: Vec<PathBuf>,
    /// Record the result for this trainee; to do so twice counts once
    #[arg(long, value_name = "NAME")]
    trainee: Option<String>,
    /// Record a player's result for this trainee; may be repeated
    #[arg(long, value_name = "PLAYER=NAME")]
    record: Vec<String>,
    #[command(flatten)]
    store: StoreFile,
}

pub fn replay(
    ReplayArgs { domain, files, trainee, record, store }: &ReplayArgs,
) -> Result<(), Stop> {
    let log = Log::load(input::source(&files[files.len() - 1])?)?;
    if trainee.is_some() || !record.is_empty() {
        if is_pddl(domain) {
            let why = "a PDDL world has no tasks to record a result for, so it takes no --trainee";
            return Err(Stop::BadInput(format!("error[wrong-value]: {why}")));
        }
        let party = party(&[], record)?;
        let domain = input::domain(domain)?;
        let note = play::record_log(&domain, &mut store.open()?, &log, trainee.as_deref(), &party)?;
        note.inspect(|note| tell(&note.to_string()));
    }
    // The outer error is that of reading the domain, and the inner one that of the replay.
    let checked = match &files[..] {
        [problem, _] => {
            input::problem(domain, problem).map(|problem| play::replay_coaching(&problem, &log))
        }
        _ if is_pddl(domain) => {
            let why = "a PDDL domain needs its problem before the log";
            return Err(Stop::BadInput(format!("error[missing-key]: {why}")));
        }
        _ => input::domain(domain).map(|domain| play::replay(&domain, &log)),
    };
    let replayed = match checked {
        Ok(replayed) => replayed?,
        Err(Stop::BadInput(why)) => {
            play::replay_unchecked(&log, &why).ok_or(Stop::BadInput(why))?
        }
        Err(stop) => return Err(stop),
    };
    for warning in &replayed.warnings {
        tell(&format!("warning: {warning}"));
    }
    replayed.replies.iter().try_for_each(|reply| print(&format!("{reply}\n")))
}
