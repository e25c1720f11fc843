//! A sheet of results: one row for each task of a result, or for each drill of a booklet.

use std::collections::{HashMap, HashSet};

use drillsmith::Scenario;
use drillsmith::store::Changes;
use drillsmith::trainee::{DEFAULT_RATE, Part, Performance, Trainee};

use super::number::Marks;
use super::report::{Problem, Report, shown};
use super::sheet::{Cell, Place};
use super::{SheetFile, cell, columns, name};
use crate::booklet::Booklet;
use crate::marks::{named_level, ratio, share};
use crate::{Stop, input, tell};

/// The first four are needed.
pub const COLUMNS: [&str; 9] =
    ["name", "task", "difficulty", "score", "weight", "rate", "time", "result", "scenario"];

/// In place of those, with a booklet. Each stands where its like does, and `drill` for `task`.
const BOOKLET_COLUMNS: [&str; 9] = ["name", "drill", "", "score", "", "rate", "time", "", ""];

pub struct Results<'b> {
    report: Report,
    rows: Vec<Row<'b>>,
}

struct Row<'b> {
    /// Those of its name, task and time; or of its first cell, for one that it lacks.
    places: [Place; 3],
    parts: Vec<Part>,
    drill: Option<&'b Scenario>,
    shared: Shared,
}

/// What all rows of one result have in common.
#[derive(PartialEq)]
struct Shared {
    name: String,
    score: f64,
    rate: f64,
    time: Option<String>,
    result: Option<String>,
    scenario: Option<String>,
}

impl<'b> Results<'b> {
    pub fn read(args: &SheetFile, booklet: Option<&'b Booklet>) -> Self {
        let mut results =
            Results { report: Report::new(input::name(&args.file)), rows: Vec::new() };
        if let Err(problem) = results.read_rows(args, booklet) {
            results.report.error(problem);
        }
        results
    }

    fn read_rows(&mut self, args: &SheetFile, booklet: Option<&'b Booklet>) -> Result<(), Problem> {
        let (names, needed): (_, &[usize]) =
            if booklet.is_some() { (BOOKLET_COLUMNS, &[0, 3]) } else { (COLUMNS, &[0, 1, 2, 3]) };
        let sheet = super::read(args, &mut self.report)?;
        let header = columns::find(&sheet)
            .ok_or_else(|| Problem::new("missing-key", "this sheet is empty"))?;
        let mut columns = [None; COLUMNS.len()];
        for cell in header.iter().filter(|cell| {
            let is_it = |ignored: &String| {
                name::key(ignored) == name::key(&cell.text)
                    || ignored.parse() == Ok(cell.place.column)
            };
            !args.ignore.iter().any(is_it)
        }) {
            let unknown = || {
                Problem::new(
                    "unknown-key",
                    format!(
                        "no column {}{}",
                        shown(&cell.text),
                        name::suggest(
                            &cell.text,
                            names.into_iter().filter(|name| !name.is_empty())
                        )
                    ),
                )
                .help(if name::key(&cell.text) == "drill" {
                    "give the drills with --scenario FILE"
                } else {
                    "leave it out with --ignore"
                })
            };
            let known = names
                .iter()
                .position(|&known| known == name::key(&cell.text))
                .ok_or_else(|| unknown().at(cell.place))?;
            if columns[known].replace(cell.place.column).is_some() {
                return Err(Problem::new(
                    "repeated",
                    format!("the column {} stands twice", names[known]),
                )
                .at(cell.place));
            }
        }
        if let Some(&missing) = needed.iter().find(|&&column| columns[column].is_none()) {
            let problem = Problem::new(
                "missing-key",
                format!("the sheet needs a column \"{}\"", names[missing]),
            );
            let problem = if missing == 1 {
                problem.help("or give the drills with --scenario FILE")
            } else {
                problem
            };
            return Err(problem.at(header[0].place));
        }
        let marks = Marks::of(sheet.cells().iter());
        for cells in sheet.rows().filter(|cells| cells[0].place.row > header[0].place.row) {
            let stray = cells
                .iter()
                .find(|cell| header.iter().all(|head| head.place.column != cell.place.column));
            let stray = stray.map(|cell| {
                Problem::new("unknown-key", "this cell is under no heading").at(cell.place)
            });
            let cells =
                columns.map(|column| cells.iter().find(|cell| Some(cell.place.column) == column));
            // On a class list, a name with no score is someone who was not there.
            if let (Some(_), None, [Some(name), _, _, None, ..]) = (booklet, &stray, cells) {
                self.report.note(&format!("{} has no score, and is left out", shown(&name.text)));
                continue;
            }
            match stray.map_or_else(|| row(cells, needed, booklet, marks), Err) {
                Ok(row) => self.rows.extend(row),
                Err(problem) => self.report.error(problem),
            }
        }
        Ok(())
    }

    pub fn tasks(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| &row.parts).map(|part| part.task.as_str())
    }

    /// Records them all, or fails with every mistake. Gives the numbers of results and of new trainees.
    pub fn record(mut self, changes: &Changes<'_>, adds: bool) -> Result<(usize, usize), Stop> {
        let (mut results, mut added, mut repeats, mut before) = (0, 0, 0, HashMap::new());
        let is_same = |a: &Row<'_>, b: &Row<'_>| {
            a.shared.result.is_some()
                && (&a.shared.name, &a.shared.result) == (&b.shared.name, &b.shared.result)
        };
        let mut done = HashSet::new();
        for rows in self.rows.chunk_by(is_same) {
            let Row { places: [place, _, time], shared, drill, .. } = &rows[0];
            if let Some(other) = rows.iter().find(|other| other.shared != *shared) {
                self.report.error(
                    Problem::new(
                        "repeated",
                        "the rows of one result must agree in score, rate, time and scenario",
                    )
                    .at(other.places[0]),
                );
            }
            if drill.is_some()
                && !done.insert((name::key(&shared.name), &shared.scenario, &shared.time))
            {
                self.report.note(&format!(
                    "row {} is a second result of {} for one drill",
                    place.row,
                    shown(&shared.name)
                ));
            }
            let mut record = || {
                if adds && !changes.has(&shared.name) {
                    changes.add(&shared.name, &Trainee::default())?;
                    added += 1;
                }
                let parts = rows.iter().flat_map(|row| row.parts.clone()).collect();
                let performance = Performance::new(shared.score, parts)?.at_rate(shared.rate)?;
                let performance = shared
                    .scenario
                    .as_deref()
                    .into_iter()
                    .fold(performance, Performance::in_scenario);
                let earlier = before
                    .entry(name::key(&shared.name))
                    .or_insert_with(|| changes.trainee(&shared.name).ok());
                let mut earlier = earlier.iter().flat_map(|enrolled| enrolled.trainee.results());
                repeats += usize::from(earlier.any(|past| past.performance == performance));
                changes.record(&shared.name, &performance, *drill, shared.time.as_deref())
            };
            match record() {
                Ok(()) => results += 1,
                Err(error) if error.diagnostics()[0].code == "unknown-name" => self
                    .report
                    .error(problem(&error).help("--add adds those who are new").at(*place)),
                Err(error) => {
                    let place = match error.diagnostics()[0].code {
                        "wrong-value" => time,
                        "repeated" => &rows[rows.len() - 1].places[1],
                        _ => place,
                    };
                    self.report.error(problem(&error).at(*place));
                }
            }
        }
        self.report.finish()?;
        if repeats > 0 && repeats == results {
            tell("warning: the store had all of these results before, and now has them twice");
        }
        Ok((results, added))
    }
}

fn problem(error: &drillsmith::Error) -> Problem {
    Problem::new(error.diagnostics()[0].code, &error.diagnostics()[0].message)
}

/// `None` for a row that has only ignored cells.
fn row<'b>(
    cells: [Option<&Cell>; COLUMNS.len()],
    needed: &[usize],
    booklet: Option<&'b Booklet>,
    marks: Marks,
) -> Result<Option<Row<'b>>, Problem> {
    let Some(place) = cells.iter().flatten().map(|cell| cell.place).min() else { return Ok(None) };
    if let Some(&missing) = needed.iter().find(|&&column| cells[column].is_none()) {
        return Err(
            Problem::new("missing-key", format!("this row has no {}", COLUMNS[missing])).at(place)
        );
    }
    let number = |column: usize, default: f64| {
        let Some(cell) = cells[column] else { return Ok(default) };
        let read =
            |digits: &str| marks.read(digits.trim()).map_err(|problem| problem.at(cell.place));
        let number = match share(&cell.text) {
            Some((part, whole)) => {
                read(part)?.zip(read(whole)?).map(|(part, whole)| ratio(part, whole))
            }
            None => read(&cell.text)?.or(named_level(&cell.text).filter(|_| column == 2)),
        };
        number.filter(|number| (0.0..=1.0).contains(number)).ok_or_else(|| {
            Problem::expected(&format!("a {} from 0 to 1", COLUMNS[column]), &cell.text)
                .at(cell.place)
        })
    };
    // `export` puts an apostrophe before what a spreadsheet would run.
    let unguarded = |text: &str| {
        text.strip_prefix('\'')
            .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
            .unwrap_or(text)
            .to_owned()
    };
    let text = |column: usize| cells[column].map(|cell| unguarded(&cell.text));
    let places = [0, 1, 6].map(|column| cells[column].map_or(place, |cell| cell.place));
    let (name, refused) = (text(0).unwrap_or_default(), |error| problem(&error).at(places[1]));
    let drill = booklet.map(|booklet| {
        let number = text(1).map(|text| {
            cell::whole(&text, marks)?
                .parse()
                .map_err(|_| Problem::expected("a drill's number", &text))
        });
        booklet
            .drill(&name, number.transpose()?, "a column \"drill\"")
            .map_err(|why| Problem::new("wrong-value", why))
    });
    let drill = drill.transpose().map_err(|problem| problem.at(places[1]))?;
    let parts = match drill {
        Some(drill) => drill.performance(0.0).map_err(refused)?.parts().to_vec(),
        None => vec![
            Part::new(&text(1).unwrap_or_default(), number(2, 0.0)?, number(4, 1.0)?)
                .map_err(refused)?,
        ],
    };
    let shared = Shared {
        name,
        score: number(3, 0.0)?,
        rate: number(5, DEFAULT_RATE)?,
        time: text(6),
        result: text(7),
        scenario: drill.map(|drill| drill.fingerprint().to_owned()).or(text(8)),
    };
    Ok(Some(Row { places, parts, drill, shared }))
}
