//! `drillsmith trainee`.

mod calibrate;
mod export;
mod names;
pub mod report;
mod show;

use std::collections::HashSet;
use std::path::PathBuf;

use drillsmith::internal::name::key;
use drillsmith::store::{Enrolled, Store};
use drillsmith::trainee::{DEFAULT_RATE, Part, Performance, Trainee};

use self::names::Spelling;
use crate::booklet::Booklet;
use crate::format::{Formatted, TextOrJson};
use crate::import::{Results, SheetFile};
use crate::marks::{fraction, part, score, skill};
use crate::output::print;
use crate::{Stop, input, tell};

#[derive(clap::Args)]
pub struct StoreFile {
    /// The file of trainees [default: drillsmith/trainees.db in your data folder]
    #[arg(long, value_name = "FILE", env = "DRILLSMITH_STORE", global = true)]
    store: Option<PathBuf>,
}

impl StoreFile {
    pub fn path(&self) -> Result<PathBuf, Stop> {
        if self.store.as_deref().is_some_and(input::is_dash) {
            let why = "a store is a database file, and cannot come on standard input";
            return Err(Stop::BadInput(format!("error[wrong-value]: {why}")));
        }
        let default = || Some(dirs::data_dir()?.join("drillsmith").join("trainees.db"));
        self.store.clone().or_else(default).ok_or_else(|| {
            Stop::BadInput(
                "error[missing-key]: there is no data folder, so give --store".to_owned(),
            )
        })
    }

    /// It makes no file.
    pub fn open(&self) -> Result<Store, Stop> {
        let path = self.path()?;
        if !path.exists() {
            tell(&format!(
                "note: there is no store at {}; `drillsmith trainee add NAME` makes one, and --store names another",
                path.display()
            ));
        }
        input::protect(&path);
        Ok(Store::open_existing(path)?)
    }

    /// Those who are named, or else everyone.
    fn class(&self, names: &[String]) -> Result<Vec<Enrolled>, Stop> {
        let store = self.open()?;
        Ok(if names.is_empty() {
            store.class()?
        } else {
            names.iter().map(|name| store.trainee(name)).collect::<Result<_, _>>()?
        })
    }
}

/// Keep trainees, their results and their skills.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    store: StoreFile,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add trainees: all of them, or none if one is refused.
    Add {
        /// Any names that the store does not have yet; put quotes round one that has spaces
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
        /// A skill that they start with: beginner, advanced, or from 0 to 1; may be repeated
        #[arg(long, value_name = "NAME=LEVEL", value_parser = skill)]
        skill: Vec<(String, f64)>,
        #[command(flatten)]
        spelling: Spelling,
    },
    /// Record a result, and show how it moves the skills.
    Record(RecordArgs),
    /// Show a trainee's skills.
    Show {
        /// A trainee in the store
        name: String,
        #[command(flatten)]
        out: Formatted<TextOrJson>,
    },
    /// List the trainees.
    List {
        #[command(flatten)]
        out: Formatted<TextOrJson>,
    },
    /// Take back the last result of each trainee: of all of them, or of none if one has none.
    Undo {
        /// Trainees in the store
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Erase a trainee and all their results, for good.
    Remove {
        /// A trainee in the store
        name: String,
    },
    /// Record all the results in a CSV or XLSX sheet, or none if one is wrong.
    Import {
        #[command(flatten)]
        sheet: SheetFile,
        /// The drills that were done, as JSON; the sheet then needs only name and score, and perhaps drill
        #[arg(long, value_name = "FILE")]
        scenario: Option<PathBuf>,
        /// Add the trainees that the store does not have
        #[arg(long)]
        add: bool,
        #[command(flatten)]
        spelling: Spelling,
    },
    Export(export::Args),
    Report(report::Args),
    Calibrate(calibrate::Args),
}

#[derive(clap::Args)]
struct RecordArgs {
    /// A trainee in the store
    name: String,
    /// From 0 for a failure to 1 for no fault; or as 80%, or as the checklist's 17/19
    #[arg(long, value_name = "R", value_parser = score, allow_negative_numbers = true)]
    score: f64,
    /// The drill as JSON, or the class's drills; it gives the tasks with their difficulties and weights
    #[arg(long, value_name = "FILE", required_unless_present = "task", conflicts_with = "task")]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    drill: input::Drill,
    /// A task of the drill, with its difficulty; may be repeated. The weight is 1 if it is left out
    #[arg(long, value_name = "NAME=LEVEL[:WEIGHT]", value_parser = part, conflicts_with = "drill")]
    task: Vec<Part>,
    /// How far the result moves the skills, from 0 to 1
    #[arg(long, value_name = "A", default_value_t = DEFAULT_RATE, value_parser = fraction, allow_negative_numbers = true)]
    rate: f64,
    #[command(flatten)]
    spelling: Spelling,
}

pub fn run(Args { store, command }: &Args) -> Result<(), Stop> {
    match command {
        Command::Add { names, skill, spelling } => {
            let start = Trainee::new(skill.iter().map(|(task, level)| (task.as_str(), *level)))?;
            let warnings = spelling.check(store, start.skills().map(|(task, _)| task))?;
            Store::open(store.path()?)?
                .change(|changes| names.iter().try_for_each(|name| changes.add(name, &start)))?;
            warnings.tell("remove the trainee and add them again");
            print(&String::from_iter(names.iter().map(|name| format!("added {}\n", name.trim()))))
        }
        Command::Record(args) => record(store, args),
        Command::Show { name, out } => {
            let enrolled = store.open()?.trainee(name)?;
            out.write(|format| show::trainee(&enrolled, format))
        }
        Command::List { out } => {
            let class = store.open()?.class()?;
            out.write(|format| show::class(&class, format))
        }
        Command::Undo { names } => print(&store.open()?.change(|changes| {
            let undo = |name: &String| {
                let undone = show::last_result(&changes.trainee(name)?)
                    .ok_or_else(|| Stop::No(format!("{name} has no result to take back")))?;
                changes.undo(name)?;
                let left = show::trainee(&changes.trainee(name)?, TextOrJson::Text);
                Ok(format!("{name}: took back {undone}\n{left}"))
            };
            let mut seen = HashSet::new();
            names
                .iter()
                .filter(|name| seen.insert(key(name.trim())))
                .map(undo)
                .collect::<Result<String, Stop>>()
        })?),
        Command::Remove { name } => {
            store.open()?.change(|changes| changes.remove(name))?;
            print(&format!("removed {}\n", name.trim()))
        }
        Command::Import { sheet, scenario, add, spelling } => {
            let booklet = scenario.as_deref().map(Booklet::load).transpose()?;
            let results = Results::read(sheet, booklet.as_ref());
            let warnings = spelling.check(store, results.tasks())?;
            let mut store = if *add { Store::open(store.path()?)? } else { store.open()? };
            let (results, added) = store.change(|changes| results.record(changes, *add))?;
            warnings.tell("`drillsmith trainee undo NAME...` takes back the last result of each");
            print(&format!("results recorded: {results}; trainees added: {added}\n"))
        }
        Command::Export(args) => export::run(store, args),
        Command::Report(args) => report::run(store, args),
        Command::Calibrate(args) => calibrate::run(store, args),
    }
}

fn record(store: &StoreFile, args: &RecordArgs) -> Result<(), Stop> {
    let booklet = args.scenario.as_deref().map(Booklet::load).transpose()?;
    let scenario =
        booklet.as_ref().map(|booklet| booklet.drill(&args.name, args.drill.number(), "--drill N"));
    let scenario =
        scenario.transpose().map_err(|why| Stop::BadInput(format!("error[wrong-value]: {why}")))?;
    let performance = match scenario {
        Some(scenario) => scenario.performance(args.score),
        None => Performance::new(args.score, args.task.clone()),
    };
    let performance = performance?.at_rate(args.rate)?;
    // A scenario's tasks were not typed, but it may be from another domain than the one that is named.
    let doubtful = if args.spelling.is_strict() { performance.parts() } else { &args.task };
    let warnings = args.spelling.check(store, doubtful.iter().map(|part| part.task.as_str()))?;
    let mut store = store.open()?;
    store.change(|changes| changes.record(&args.name, &performance, scenario, None))?;
    warnings.tell("`drillsmith trainee undo NAME` takes the result back");
    let enrolled = store.trainee(&args.name)?;
    let mut alike =
        enrolled.trainee.results().iter().filter(|past| past.performance == performance);
    let recorded = alike.next_back();
    if scenario.is_some() && alike.next().is_some() {
        tell(
            "warning: this score for this drill was recorded before; `drillsmith trainee undo NAME` takes it back",
        );
    }
    print(&recorded.map(show::changes).unwrap_or_default())
}
