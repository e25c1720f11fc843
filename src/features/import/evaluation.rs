//! An evaluation sheet: its rows as they are handed out, and its marks as they come back.

use super::headings::{self, HeaderScore, loose_key};
use super::mistake::{Mistake, Place, shown};
use super::sheet::Cell;
use super::{Report, SheetFile, cell, number};
use crate::base::source::{Code, name};
use crate::features::trainee::review::Rating;
use crate::features::trainee::review::account::Account;
use crate::features::trainee::review::form::{Form, Item, OBJECTIVE, Sort, WHOLE};
use crate::features::trainee::review::marks::{Mark, Marked};
use crate::model::domain::team::Team;
use crate::model::domain::{Era, seconds};
use crate::model::text::english;

const HEADINGS: [&str; 11] = [
    "id",
    "objective",
    "player",
    "only",
    "label",
    "limit",
    "done",
    "time",
    "option chosen",
    "notes",
    "rating",
];
/// The positions among the headings of the columns that are read.
const ID: usize = 0;
const PLAYER: usize = 2;
const LABEL: usize = 4;
const DONE: usize = 6;
const TIME: usize = 7;
const OPTION: usize = 8;
const NOTES: usize = 9;
const RATING: usize = 10;
/// How often one mistake can be counted.
const MOST_TIMES: usize = 1000;
/// Stands before the fingerprint in the label of the last row.
const SCENARIO: &str = "scenario ";

/// The filled cells of a row, by their headings.
type Row<'s> = [Option<&'s Cell>; HEADINGS.len()];

/// The header, and a row for each item with the evaluator's columns empty.
pub fn blank(form: &Form<'_>) -> Vec<Vec<String>> {
    let mut rows = vec![HEADINGS.map(str::to_owned).to_vec()];
    for (position, item) in form.items.iter().enumerate() {
        let limits = form.limits.iter().filter(|limit| limit.items.last() == Some(&position));
        let limits = limits.map(|limit| {
            let from = limit.from.map(|action| format!(" of: {}", form.action_label(action)));
            format!("within {}{}", english::duration(limit.within), from.unwrap_or_default())
        });
        let critical = item.is_critical.then(|| "critical".to_owned());
        let mut row = vec![
            item.id.clone(),
            item.credit.objectives.join(" "),
            item.credit.player.clone().unwrap_or_default(),
            item.fork.map(|fork| form.forks[fork].when.clone()).unwrap_or_default(),
            prompt(form, position),
            Vec::from_iter(critical.into_iter().chain(limits)).join("; "),
        ];
        row.resize(HEADINGS.len(), String::new());
        rows.push(row);
    }
    rows
}

fn prompt(form: &Form<'_>, item: usize) -> String {
    let Item { sort, label, .. } = &form.items[item];
    match sort {
        Sort::Step(_) => label.clone(),
        Sort::Event(..) => format!("News: {label}"),
        Sort::Decision(_) => {
            let options = form.options_of(item).map(|fork| &form.forks[fork]).map(|fork| {
                let label = fork.answer().map_or("", |answer| &answer.label);
                format!("{} ({label})", fork.task.method)
            });
            format!("Decide: {label} Options: {}", Vec::from_iter(options).join("; "))
        }
        Sort::Harmful(_) => format!("Must not: {label} (under done, how often it was)"),
        Sort::Needless => "Anything needless (under done, how often)".to_owned(),
        Sort::Objective => format!("Objective: {label} (your own rating and notes, if any)"),
        Sort::Whole => format!(
            "The whole exercise (under time, when it ended; times count from the start, as in \
             2 h 30 min); {SCENARIO}{}",
            form.record.fingerprint
        ),
    }
}

/// What the marks on a sheet amount to. Mistakes go to the report. `team` knows the former names of players
/// and objectives.
pub fn read(
    file: &SheetFile,
    title: Option<&str>,
    form: &Form<'_>,
    team: &Team,
    report: &mut Report,
) -> Account {
    read_marks(file, title, form, team, report).unwrap_or_else(|mistake| {
        report.error(mistake);
        Account::default()
    })
}

/// The error is a mistake that ends the reading.
fn read_marks(
    file: &SheetFile,
    title: Option<&str>,
    form: &Form<'_>,
    team: &Team,
    report: &mut Report,
) -> Result<Account, Mistake> {
    let sheet = file.cells(title, header_score, report)?;
    let header = headings::find(&sheet, header_score).filter(|row| header_score(row).has_name);
    let Some(header) = header else {
        let message = "this is no evaluation sheet: no row has the headings id and done";
        let help = "`drillsmith review DOMAIN SCENARIO --blank` writes one to fill in";
        return Err(Mistake::new(Code::MISSING_KEY, message).help(help));
    };
    headings::note_rows_above(&sheet, header, report);
    let columns = columns(header, report);
    let mut marks = vec![Mark::default(); form.items.len()];
    let mut places: Vec<Option<Place>> = vec![None; form.items.len()];
    for cells in headings::rows_below(&sheet, header) {
        let row = columns.map(|column| cells.iter().find(|it| Some(it.place.column) == column));
        let item = match item_of(form, team, &row) {
            Ok(Some(item)) => item,
            Ok(None) => continue,
            Err(mistake) => {
                report.error(mistake);
                continue;
            }
        };
        let place = row[DONE].or(row[OPTION]).or(row[TIME]).unwrap_or(&cells[0]).place;
        if let Some(first) = places[item].replace(place) {
            let message = format!("{} is also in row {}", form.items[item].id, first.row);
            report.error(Mistake::new(Code::REPEATED, message).at(place));
        }
        check_scenario(form, item, &row)?;
        marks[item] = mark(form, team, item, &row, report);
    }
    if report.has_errors() {
        return Ok(Account::default());
    }
    if marks.iter().all(|mark| mark.count.is_none()) {
        let help = "write yes or no under done, and each decision's answer under option chosen";
        return Err(Mistake::new(Code::MISSING_KEY, "nothing on this sheet is marked").help(help));
    }
    let marked = Marked::new(form, &marks);
    let mut missing = Vec::new();
    for (position, item) in form.items.iter().enumerate() {
        match (places[position], marked.unchosen_around(position)) {
            (Some(place), Some(fork)) if marks[position].is_done() => {
                let message = format!("{} counts only {}", item.id, form.forks[fork].when);
                let help = "write that under option chosen, or count this on the row needless";
                report.error(Mistake::new(Code::WRONG_VALUE, message).at(place).help(help));
            }
            (None, None) if item.is_expected() => missing.push(item.id.as_str()),
            _ => {}
        }
    }
    if !missing.is_empty() {
        report.note(&format!("what has no row is not done: {}", english::listing(&missing)));
    }
    Ok(marked.account())
}

fn heading(cell: &Cell) -> Option<usize> {
    // A heading may have gained a remark, as in `done? (y/n)`.
    let key = loose_key(cell.text.split(['(', '?', ':', '*']).next()?);
    let key = match key.as_str() {
        "option" | "chosen" | "choice" => "optionchosen",
        "note" | "comment" | "comments" => "notes",
        key => key,
    };
    HEADINGS.iter().position(|known| loose_key(known) == key)
}

fn header_score(row: &[Cell]) -> HeaderScore {
    let known = Vec::from_iter(row.iter().filter_map(heading));
    let has_name = known.contains(&ID) && known.contains(&DONE);
    HeaderScore { has_name, known: known.len(), width: 0 }
}

/// The number of the column under each heading.
fn columns(header: &[Cell], report: &mut Report) -> [Option<u32>; HEADINGS.len()] {
    let mut columns = [None; HEADINGS.len()];
    for cell in header {
        let Some(known) = heading(cell) else {
            report.note(&format!("the column {} is not read", shown(&cell.text)));
            continue;
        };
        if columns[known].replace(cell.place.column).is_some() {
            let message = format!("two columns are headed {}", HEADINGS[known]);
            report.error(Mistake::new(Code::REPEATED, message).at(cell.place));
        }
    }
    columns
}

/// A row with no marks need not be an item's: it may be a heading or a footer.
fn item_of(form: &Form<'_>, team: &Team, row: &Row<'_>) -> Result<Option<usize>, Mistake> {
    let id = row[ID].map(|id| id_today(team, &id.text));
    let is_it = |item: &Item<'_>| id.as_ref().is_some_and(|id| name::same(&item.id, id));
    if let Some(item) = form.items.iter().position(is_it) {
        return Ok(Some(item));
    }
    let Some(marked) = row[DONE..].iter().flatten().next() else { return Ok(None) };
    let help = format!("put a remark of your own under notes, such as in the row {WHOLE}");
    Err(match row[ID] {
        Some(id) => {
            let message = format!("the scenario has nothing with the id {}", shown(&id.text));
            Mistake::new(Code::UNKNOWN_NAME, message).at(id.place).help(&help)
        }
        None => Mistake::new(Code::MISSING_KEY, "this row has no id").at(marked.place).help(&help),
    })
}

/// An objective's row is named after it, so a sheet from before a rename has another id there.
fn id_today(team: &Team, id: &str) -> String {
    match id.strip_prefix(OBJECTIVE).and_then(|name| team.objective(name)) {
        Some(objective) => format!("{OBJECTIVE}{}", team.objectives[objective]),
        None => id.to_owned(),
    }
}

/// Scenarios share their ids, so only the fingerprint shows that a sheet is of another.
fn check_scenario(form: &Form<'_>, item: usize, row: &Row<'_>) -> Result<(), Mistake> {
    if let (Sort::Whole, Some(label)) = (form.items[item].sort, row[LABEL])
        && let Some((_, stated)) = label.text.to_lowercase().rsplit_once(SCENARIO)
        && stated.trim() != form.record.fingerprint.as_str()
    {
        let own = &form.record.fingerprint;
        let message = format!("this sheet is for the scenario {}, and not {own}", shown(stated));
        return Err(Mistake::new(Code::WRONG_VALUE, message).at(label.place));
    }
    Ok(())
}

fn mark(form: &Form<'_>, team: &Team, item: usize, row: &Row<'_>, report: &mut Report) -> Mark {
    let mut mark = Mark { notes: row[NOTES].map(|it| it.text.to_string()), ..Mark::default() };
    // Whether it was done comes last, since it must agree with the rest.
    for column in [PLAYER, TIME, OPTION, RATING, DONE] {
        let Some(cell) = row[column].filter(|cell| !says_nothing(&cell.text)) else { continue };
        let text = number::narrow(&cell.text);
        let read = cell::check(cell, column == TIME).and_then(|()| match column {
            PLAYER => player(form, team, &text).map(|it| mark.player = Some(it)),
            TIME => time(&text).map(|it| mark.time = Some(it)),
            OPTION => option(form, item, &cell.text).map(|it| mark.option = Some(it)),
            RATING => rating(&text).map(|it| mark.rating = Some(it)),
            _ => done(form, item, &text, row, &mut mark),
        });
        if let Err(mistake) = read {
            report.error(mistake.at(cell.place));
        }
    }
    if mark.time.is_some() || mark.option.is_some() {
        mark.count.get_or_insert(1);
    }
    mark
}

fn says_nothing(text: &str) -> bool {
    matches!(text.to_lowercase().as_str(), "-" | "–" | "—" | "n/a" | "na" | "null")
}

fn done(
    form: &Form<'_>,
    item: usize,
    text: &str,
    row: &Row<'_>,
    mark: &mut Mark,
) -> Result<(), Mistake> {
    let wrong = |message: &str| Err(Mistake::new(Code::WRONG_VALUE, message));
    let sort = form.items[item].sort;
    mark.is_late = text.eq_ignore_ascii_case("late");
    let flag =
        if mark.is_late || text.eq_ignore_ascii_case("done") { Ok(true) } else { cell::flag(text) };
    let count = match (flag, sort) {
        (Ok(is_done), _) => usize::from(is_done),
        (Err(_), Sort::Harmful(_) | Sort::Needless) => {
            cell::count(text, number::DecimalMarks::default())?.min(MOST_TIMES)
        }
        (Err(_), _) => return Err(Mistake::expected("yes, no or late", text)),
    };
    mark.count = Some(count);
    let has_option = row[OPTION].is_some_and(|cell| !says_nothing(&cell.text));
    if mark.is_late && !form.limits.iter().any(|limit| limit.items.contains(&item)) {
        wrong("this has no time limit, so it cannot be late; write yes, and say more under notes")
    } else if count == 0 && (mark.time.is_some() || has_option) && !matches!(sort, Sort::Whole) {
        wrong("this is marked as not done, but it has a time or an option")
    } else if count > 0 && matches!(sort, Sort::Decision(_)) && !has_option {
        wrong("this decision is marked as made, so it needs its answer under option chosen")
    } else {
        Ok(())
    }
}

fn player(form: &Form<'_>, team: &Team, text: &str) -> Result<String, Mistake> {
    let key = loose_key(team.renamed_seat(text, Era::Today).as_deref().unwrap_or(text));
    let by_id = form.record.team().find(|player| loose_key(&player.id) == key);
    let found = by_id.or_else(|| form.record.team().find(|it| loose_key(&it.label) == key));
    let ids = Vec::from_iter(form.record.team().map(|player| player.id.as_str()));
    found.map(|player| player.id.to_string()).ok_or_else(|| match ids[..] {
        [] => Mistake::expected("no player, since this drill is played alone", text),
        _ => Mistake::expected(&format!("one of the players {}", english::listing(&ids)), text),
    })
}

fn option(form: &Form<'_>, item: usize, text: &str) -> Result<usize, Mistake> {
    let key = loose_key(text);
    let name = |fork: usize| form.forks[fork].task.method.as_str();
    let has_label = |&fork: &usize| {
        let label = form.forks[fork].answer().map_or("", |answer| &answer.label);
        loose_key(label) == key || loose_key(&format!("{} ({label})", name(fork))) == key
    };
    let named = form.options_of(item).find(|&fork| loose_key(name(fork)) == key);
    let names = Vec::from_iter(form.options_of(item).map(name));
    named.or_else(|| form.options_of(item).find(has_label)).ok_or_else(|| match names[..] {
        [] => Mistake::expected("no option, since this row is no decision", text),
        _ => Mistake::expected(&format!("one of the options {}", english::listing(&names)), text),
    })
}

fn rating(text: &str) -> Result<Rating, Mistake> {
    let is_it = |rating: &Rating| {
        [&format!("{rating:?}"), rating.meaning()].iter().any(|it| it.eq_ignore_ascii_case(text))
    };
    let found = [Rating::P, Rating::S, Rating::M, Rating::U].into_iter().find(is_it);
    found.ok_or_else(|| Mistake::expected("one of the ratings P, S, M and U", text))
}

/// Reads `2 h 30 min`, or `2:30` as a spreadsheet does: hours, minutes and perhaps seconds.
fn time(text: &str) -> Result<f64, Mistake> {
    let bare = text.trim_start_matches(['T', 't', '\'', '+', ' ']);
    if number::small(bare).is_some_and(|number| number != 0.0) {
        let message = format!("{} may be minutes or hours", shown(text));
        return Err(
            Mistake::new(Code::AMBIGUOUS, message).help(&format!("write {bare} min or {bare} h"))
        );
    }
    let parts: Option<Vec<u32>> = bare.split(':').map(|part| part.parse().ok()).collect();
    let clock = |hours, minutes, seconds| {
        f64::from(hours) * 3600.0 + f64::from(minutes) * 60.0 + f64::from(seconds)
    };
    // In `1,500 min` the comma may set thousands apart.
    let may_group =
        bare.split(',').skip(1).any(|it| it.bytes().take_while(u8::is_ascii_digit).count() == 3);
    let found = match parts.as_deref() {
        Some(&[hours, minutes @ 0..60]) => Some(clock(hours, minutes, 0)),
        Some(&[hours, minutes @ 0..60, seconds @ 0..60]) => Some(clock(hours, minutes, seconds)),
        _ if may_group || bare.is_empty() => None,
        _ => seconds(&bare.replace(',', ".")).filter(|seconds| *seconds <= 1e9),
    };
    found.ok_or_else(|| {
        Mistake::expected("the time since the start, such as 2 h 30 min or 2:30", text)
    })
}
