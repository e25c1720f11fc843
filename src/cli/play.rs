//! `drillsmith play`.

use std::path::PathBuf;
use std::time::Instant;

use drillsmith::api::play::{self, SessionOptions};
use drillsmith::live::{Choice, Move, Reply};

use crate::cli::output::Overwrite;
use crate::cli::request::{RequestArgs, Wording};
use crate::cli::session::{SavedSession, next_line};
use crate::cli::{Stop, generate, input, tell};

const KEYS: &str = "Type a number; or h for a hint, w to wait (or w 2 min), l to look, q to stop.";
/// How many seconds `w` waits.
const WAIT: f64 = 10.0;

/// Play a drill in the terminal.
#[derive(clap::Args)]
#[command(mut_arg("trainee", |arg| arg.help("Start from this trainee's skills, and record the result")))]
#[command(mut_arg("drill", |arg| arg.requires("scenario")))]
pub struct Args {
    #[command(flatten)]
    call: RequestArgs,
    /// Play this saved scenario, and generate none
    #[arg(long, value_name = "FILE", conflicts_with_all = ["task", "level", "setting", "template", "request"], help_heading = "Playing")]
    scenario: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Playing")]
    drill: input::Drill,
    /// The same seed gives the same drill [default: a random one]
    #[arg(long, value_name = "N", help_heading = "Playing")]
    seed: Option<u64>,
    /// Let the clock run while you think; otherwise only waits and actions take time
    #[arg(long, help_heading = "Playing")]
    timed: bool,
    /// Let an action take no time of its own, as when you act it out with --timed
    #[arg(long, help_heading = "Playing")]
    own_clock: bool,
    /// Write the moves to this file, for `replay`; an earlier log is kept under a numbered name
    #[arg(long, value_name = "FILE", help_heading = "Playing")]
    log: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    wording: Wording,
}

struct Terminal {
    saved: SavedSession,
    /// With `--timed`, when time was last counted.
    clock: Option<Instant>,
    /// The menu that was printed last.
    shown: Vec<Choice>,
    is_over: bool,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    input::keep_stdin_for_moves();
    let (domain, file) = args.call.load()?;
    let scenario = match (&args.scenario, &args.wording.language) {
        (Some(path), None) => args.drill.of(path)?.1,
        (Some(path), Some(language)) => domain.reword(&args.drill.of(path)?.1, language)?,
        (None, _) => {
            let seed = args.seed.or(file.seed).unwrap_or_else(generate::random_seed);
            domain.generator(&args.wording.of(file.request))?.generate(seed)?
        }
    };
    let level_note = domain.level_note(&scenario);
    if let Some(note) = &level_note {
        tell(&format!("note: {}", note.summary));
    }
    let trainee = args.call.trainee.clone();
    let options = SessionOptions {
        strict: true,
        own_clock: args.own_clock,
        trainee,
        ..SessionOptions::default()
    };
    let mut saved = SavedSession::drill(&domain, &scenario, &options, &args.call.store)?;
    saved.start_log(args.log.as_deref(), args.overwrite)?;
    let clock = args.timed.then(Instant::now);
    let mut terminal = Terminal { saved, clock, shown: Vec::new(), is_over: false };
    let played = terminal.play(&format!("{}, seed {}\n\n", domain.name(), scenario.seed()));
    // The cause names a part of the drill, so it would have given an answer away.
    if let Some(note) = level_note.filter(|note| !note.cause.is_empty()) {
        tell(&format!("note: {note}"));
    }
    terminal.saved.leave(played)
}

impl Terminal {
    fn play(&mut self, heading: &str) -> Result<(), Stop> {
        self.saved.print(heading)?;
        self.look()?;
        while !self.is_over {
            let reply = self.make(Move::Menu)?;
            if self.is_over {
                break;
            }
            let menu = reply.menu.unwrap_or_default();
            if menu != self.shown {
                self.saved.print(&format!("\n{}{KEYS}\n", play::menu_text(&menu)))?;
                self.shown.clone_from(&menu);
            }
            self.saved.print(&format!("\n{}> ", play::clock_text(reply.time)))?;
            let Some(line) = next_line()? else { return self.saved.print("\n") };
            let request = self.read_move(&line.to_lowercase(), &menu)?;
            self.count_time()?;
            if let Some(request) = request.filter(|_| !self.is_over) {
                self.make(request)?;
            }
        }
        Ok(())
    }

    fn look(&mut self) -> Result<(), Stop> {
        self.shown.clear();
        self.saved.print(&play::brief_text(self.saved.session.playthrough()))
    }

    /// The move that a line asks for. A line that asks for none is answered here.
    fn read_move(&mut self, line: &str, menu: &[Choice]) -> Result<Option<Move>, Stop> {
        if let Some(choice) = picked(line, menu) {
            return self.ask_roles(choice);
        }
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["h" | "hint" | "?"] => return Ok(Some(Move::Hint)),
            ["w" | "wait"] => return Ok(Some(Move::Wait(WAIT))),
            ["w" | "wait", ref time @ ..]
                if let Some(seconds) = play::typed_seconds(&time.join(" ")) =>
            {
                return Ok(Some(Move::Wait(seconds)));
            }
            ["q" | "quit"] => return Ok(Some(Move::End)),
            ["l" | "look"] => self.look()?,
            [] => self.shown.clear(),
            _ => self.saved.print(&format!("{KEYS}\n"))?,
        }
        Ok(None)
    }

    /// Asks for each role that has a choice. It gives `None` if the player goes back.
    fn ask_roles(&self, choice: &Choice) -> Result<Option<Move>, Stop> {
        let mut with = Vec::new();
        for role in &choice.roles {
            let filler = if let [only] = &role.options[..] {
                Some(only)
            } else {
                let options = play::options_text(role);
                self.saved.print(&format!("{options}{} (or Enter to go back)? ", role.role))?;
                picked(&next_line()?.unwrap_or_default(), &role.options)
            };
            let Some(filler) = filler else { return Ok(None) };
            with.push((role.role.as_str(), filler.id.as_str()));
        }
        Ok(Some(Move::act(&choice.action, with)))
    }

    /// With `--timed`, lets the time that the player took pass in the drill, up to an hour.
    fn count_time(&mut self) -> Result<(), Stop> {
        let Some(since) = self.clock else { return Ok(()) };
        self.clock = Some(Instant::now());
        let tenths = (since.elapsed().as_secs_f64().min(3600.0) * 10.0).round();
        self.make(Move::Wait(tenths / 10.0)).map(drop)
    }

    /// Makes a move and prints what comes of it.
    fn make(&mut self, request: Move) -> Result<Reply, Stop> {
        let is_action = matches!(request, Move::Do { .. });
        let reply = self.saved.answer(|session| session.play(request))?;
        self.saved.print(&play::reply_text(&reply, is_action))?;
        if reply.debrief.is_some() {
            self.is_over = true;
        } else if reply.lost {
            self.make(Move::End)?;
        }
        Ok(reply)
    }
}

/// The item that a line names by its number.
fn picked<'t, T>(line: &str, items: &'t [T]) -> Option<&'t T> {
    let number: usize = line.trim_end_matches('.').parse().ok()?;
    items.get(number.checked_sub(1)?)
}
