//! A sheet of results: one row for each task of a result.

use drillsmith::store::Changes;
use drillsmith::trainee::{DEFAULT_RATE, Part, Performance, Trainee};

use super::number::Marks;
use super::report::{Problem, Report, shown};
use super::sheet::{Cell, Place};
use super::{SheetFile, columns, name};
use crate::{Stop, input};

/// The first four are needed.
pub const COLUMNS: [&str; 9] =
    ["name", "task", "difficulty", "score", "weight", "rate", "time", "result", "scenario"];

pub struct Results {
    report: Report,
    rows: Vec<Row>,
}

struct Row {
    /// Those of its name, task and time; or of its first cell, for one that it lacks.
    places: [Place; 3],
    part: Part,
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

impl Results {
    pub fn read(args: &SheetFile) -> Results {
        let mut results =
            Results { report: Report::new(input::name(&args.file)), rows: Vec::new() };
        if let Err(problem) = results.read_rows(args) {
            results.report.error(problem);
        }
        results
    }

    fn read_rows(&mut self, args: &SheetFile) -> Result<(), Problem> {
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
                        name::suggest(&cell.text, COLUMNS)
                    ),
                )
                .help("leave it out with --ignore")
            };
            let known = COLUMNS
                .iter()
                .position(|&known| known == name::key(&cell.text))
                .ok_or_else(|| unknown().at(cell.place))?;
            if columns[known].replace(cell.place.column).is_some() {
                return Err(Problem::new(
                    "repeated",
                    format!("the column {} stands twice", COLUMNS[known]),
                )
                .at(cell.place));
            }
        }
        if let Some(missing) = columns[..4].iter().position(Option::is_none) {
            return Err(Problem::new(
                "missing-key",
                format!("the sheet needs a column \"{}\"", COLUMNS[missing]),
            )
            .at(header[0].place));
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
            match stray.map_or_else(|| row(cells, marks), Err) {
                Ok(row) => self.rows.extend(row),
                Err(problem) => self.report.error(problem),
            }
        }
        Ok(())
    }

    pub fn tasks(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.part.task.as_str())
    }

    /// Records them all, or fails with every mistake. Gives the numbers of results and of new trainees.
    pub fn record(mut self, changes: &Changes<'_>, adds: bool) -> Result<(usize, usize), Stop> {
        let (mut results, mut added) = (0, 0);
        let is_same = |a: &Row, b: &Row| {
            a.shared.result.is_some()
                && (&a.shared.name, &a.shared.result) == (&b.shared.name, &b.shared.result)
        };
        for rows in self.rows.chunk_by(is_same) {
            let Row { places: [place, _, time], shared, .. } = &rows[0];
            if let Some(other) = rows.iter().find(|other| other.shared != *shared) {
                self.report.error(
                    Problem::new(
                        "repeated",
                        "the rows of one result must agree in score, rate, time and scenario",
                    )
                    .at(other.places[0]),
                );
            }
            let mut record = || {
                if adds && !changes.has(&shared.name) {
                    changes.add(&shared.name, &Trainee::default())?;
                    added += 1;
                }
                let performance = Performance::new(
                    shared.score,
                    rows.iter().map(|row| row.part.clone()).collect(),
                )?
                .at_rate(shared.rate)?;
                changes.record(
                    &shared.name,
                    &shared
                        .scenario
                        .as_deref()
                        .into_iter()
                        .fold(performance, Performance::in_scenario),
                    None,
                    shared.time.as_deref(),
                )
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
        self.report.finish().map(|()| (results, added))
    }
}

fn problem(error: &drillsmith::Error) -> Problem {
    Problem::new(error.diagnostics()[0].code, &error.diagnostics()[0].message)
}

/// `None` for a row that has only ignored cells.
fn row(cells: [Option<&Cell>; COLUMNS.len()], marks: Marks) -> Result<Option<Row>, Problem> {
    let Some(place) = cells.iter().flatten().map(|cell| cell.place).min() else { return Ok(None) };
    if let Some(missing) = cells[..4].iter().position(Option::is_none) {
        return Err(
            Problem::new("missing-key", format!("this row has no {}", COLUMNS[missing])).at(place)
        );
    }
    let number = |column: usize, default: f64| {
        let Some(cell) = cells[column] else { return Ok(default) };
        let number = marks.read(&cell.text).map_err(|problem| problem.at(cell.place))?;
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
    let part = Part::new(&text(1).unwrap_or_default(), number(2, 0.0)?, number(4, 1.0)?)
        .map_err(|error| problem(&error).at(places[1]))?;
    let shared = Shared {
        name: text(0).unwrap_or_default(),
        score: number(3, 0.0)?,
        rate: number(5, DEFAULT_RATE)?,
        time: text(6),
        result: text(7),
        scenario: text(8),
    };
    Ok(Some(Row { places, part, shared }))
}
