//! Trainees and their results, in one SQLite file.
//!
//! Results are only ever appended, and skills are worked out from them when they are read. So any
//! number of processes can record at once, and none can overwrite another's.

mod schema;

use std::path::Path;

use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Transaction, TransactionBehavior, params,
};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::facade::Scenario;
use crate::source::{Error, name};
use crate::trainee::{Performance, Trainee};

/// The results of one trainee that have not been taken back.
const STANDING: &str = "FROM log WHERE trainee = ?1 AND undoes IS NULL AND id NOT IN (SELECT undoes FROM log WHERE undoes IS NOT NULL)";
const LONGEST_NAME: usize = 200;

/// A file of trainees.
#[derive(Debug)]
pub struct Store {
    connection: Connection,
    file: String,
}

/// A trainee in a store.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Enrolled {
    /// As it was added.
    pub name: String,
    /// The skills and results.
    pub trainee: Trainee,
    /// For each result, its number in the store and its time, in UTC as ISO 8601 writes it.
    pub stamps: Vec<(i64, String)>,
}

/// Changes to a store that are kept all together or not at all. See [`Store::change`].
#[derive(Debug)]
pub struct Changes<'s> {
    transaction: Transaction<'s>,
    file: &'s str,
}

enum Failure {
    Foreign,
    /// The store's version, and ours.
    Newer(i64, usize),
    Damaged(String),
    Refused(Error),
}

impl Store {
    /// Opens a store, and makes it and its folder if need be. A file that is no store, or is from a later
    /// version, is refused and left as it is.
    pub fn open(path: impl AsRef<Path>) -> Result<Store, Error> {
        let (path, file) = (path.as_ref(), path.as_ref().display().to_string());
        let open = || {
            std::fs::create_dir_all(path.parent().unwrap_or(path))?;
            schema::open(path)
        };
        Ok(Store { connection: told(&file, open)?, file })
    }

    /// As [`open`](Self::open), but where there is no file it gives an empty store that is never saved.
    pub fn open_existing(path: impl AsRef<Path>) -> Result<Store, Error> {
        let file = path.as_ref().display().to_string();
        if path.as_ref().exists() {
            Store::open(path)
        } else {
            Ok(Store { connection: told(&file, schema::in_memory)?, file })
        }
    }

    /// Random digits that tell this store from all others.
    pub fn id(&self) -> Result<String, Error> {
        told(&self.file, || {
            Ok(self.connection.query_row("SELECT id FROM store", [], |row| row.get(0))?)
        })
    }

    /// One trainee. Letter case does not count.
    pub fn trainee(&self, name: &str) -> Result<Enrolled, Error> {
        told(&self.file, || {
            let snapshot = self.connection.unchecked_transaction()?;
            enrolled(&snapshot, find(&snapshot, name)?)
        })
    }

    /// All trainees, by name, whatever its accents.
    pub fn class(&self) -> Result<Vec<Enrolled>, Error> {
        told(&self.file, || {
            let snapshot = self.connection.unchecked_transaction()?;
            let ids: Vec<i64> = snapshot
                .prepare("SELECT id FROM trainees ORDER BY key")?
                .query_map([], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            let mut class: Vec<Enrolled> =
                ids.into_iter().map(|id| enrolled(&snapshot, id)).collect::<Result<_, _>>()?;
            class.sort_by_cached_key(|enrolled| alphabetical(&enrolled.name));
            Ok(class)
        })
    }

    /// The last scenario that was recorded for a trainee.
    pub fn last_scenario(&self, name: &str) -> Result<Option<Scenario>, Error> {
        told(&self.file, || {
            let query =
                format!("SELECT scenario {STANDING} AND scenario IS NOT NULL ORDER BY id DESC");
            let json: Option<String> = self
                .connection
                .query_row(&query, [find(&self.connection, name)?], |row| row.get(0))
                .optional()?;
            Ok(json.as_deref().map(Scenario::from_json).transpose()?)
        })
    }

    /// Keeps all that `make` changes, or nothing if it fails. It waits for other writers.
    pub fn change<T, E: From<Error>>(
        &mut self,
        make: impl FnOnce(&Changes<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let Store { connection, file } = self;
        let changes = Changes {
            transaction: told(file, || {
                Ok(Transaction::new(connection, TransactionBehavior::Immediate)?)
            })?,
            file,
        };
        let made = make(&changes)?;
        told(file, || Ok(changes.transaction.commit()?))?;
        Ok(made)
    }
}

impl Changes<'_> {
    /// Whether there is a trainee of this name.
    pub fn has(&self, name: &str) -> bool {
        find(&self.transaction, name).is_ok()
    }

    /// Adds a trainee with the skills that `start` has. A name is any one line of text.
    pub fn add(&self, name: &str, start: &Trainee) -> Result<(), Error> {
        let name = name.trim();
        if name.is_empty() || name.contains(char::is_control) || name.chars().count() > LONGEST_NAME
        {
            return Err(Error::new(
                "bad-name",
                None,
                format!("a trainee's name is one line of 1 to {LONGEST_NAME} characters"),
            ));
        }
        if self.has(name) {
            return Err(Error::new(
                "repeated",
                None,
                format!("there is already a trainee \"{name}\""),
            ));
        }
        told(self.file, || {
            let skills = serde_json::to_string(&Vec::from_iter(start.skills()))?;
            self.transaction.execute(
                "INSERT INTO trainees (name, key, skills) VALUES (?1, ?2, ?3)",
                params![name, key(name), skills],
            )?;
            Ok(())
        })
    }

    /// A trainee as they are with the changes so far.
    pub fn trainee(&self, name: &str) -> Result<Enrolled, Error> {
        told(self.file, || enrolled(&self.transaction, find(&self.transaction, name)?))
    }

    /// Appends a result. `time` is a date or a time as ISO 8601 writes it, and by default now. Skills
    /// follow the order of recording, whatever the times.
    pub fn record(
        &self,
        name: &str,
        performance: &Performance,
        scenario: Option<&Scenario>,
        time: Option<&str>,
    ) -> Result<(), Error> {
        told(self.file, || {
            let (trainee, time, parts) = (
                find(&self.transaction, name)?,
                self.time(time)?,
                serde_json::to_string(performance.parts())?,
            );
            let insert = "INSERT INTO log (trainee, time, score, rate, parts, fingerprint, scenario) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)";
            let row = params![
                trainee,
                time,
                performance.score(),
                performance.rate(),
                parts,
                performance.scenario(),
                // A name in another trainee's row would outlast `remove`.
                scenario.map(|scenario| scenario.clone().for_trainee(None).to_json())
            ];
            self.transaction.prepare_cached(insert)?.execute(row)?;
            Ok(())
        })
    }

    /// Takes back a trainee's last result, by appending a row that says so. Says whether there was one.
    pub fn undo(&self, name: &str) -> Result<bool, Error> {
        let insert = format!(
            "INSERT INTO log (trainee, time, undoes) SELECT ?1, ?2, id {STANDING} ORDER BY id DESC LIMIT 1"
        );
        told(self.file, || {
            Ok(self
                .transaction
                .execute(&insert, params![find(&self.transaction, name)?, self.time(None)?])?
                > 0)
        })
    }

    /// Erases a trainee and all their results from the file, for good.
    pub fn remove(&self, name: &str) -> Result<(), Error> {
        told(self.file, || {
            Ok(self
                .transaction
                .execute("DELETE FROM trainees WHERE id = ?1", [find(&self.transaction, name)?])
                .map(drop)?)
        })
    }

    fn time(&self, stated: Option<&str>) -> Result<String, Failure> {
        // SQLite would read a bare number as a Julian day.
        let is_date = stated.is_none_or(|text| text.as_bytes().get(4) == Some(&b'-'));
        let time: Option<String> = self.transaction.query_row(
            "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', ?1)",
            [stated.unwrap_or("now")],
            |row| row.get(0),
        )?;
        let wrong = || {
            Error::new(
                "wrong-value",
                None,
                format!(
                    "{:?} is no time such as 2026-03-14 or 2026-03-14T19:30:00Z",
                    stated.unwrap_or_default()
                ),
            )
        };
        Ok(time.filter(|_| is_date).ok_or_else(wrong)?)
    }
}

fn key(name: &str) -> String {
    caseless::default_case_fold_str(&Vec::from_iter(name.split_whitespace()).join(" "))
        .nfc()
        .collect()
}

/// A name without its accents and strokes, so that Éva comes among the E's.
fn alphabetical(name: &str) -> String {
    const STROKED: [(char, &str); 7] =
        [('æ', "ae"), ('ð', "d"), ('đ', "d"), ('ı', "i"), ('ł', "l"), ('ø', "o"), ('œ', "oe")];
    let bare = String::from_iter(key(name).nfkd().filter(|&letter| !is_combining_mark(letter)));
    STROKED.iter().fold(bare, |bare, (letter, plain)| bare.replace(*letter, plain))
}

fn find(connection: &Connection, name: &str) -> Result<i64, Failure> {
    if let Some(id) = connection
        .prepare_cached("SELECT id FROM trainees WHERE key = ?1")?
        .query_row([key(name)], |row| row.get(0))
        .optional()?
    {
        return Ok(id);
    }
    let known: Vec<String> = connection
        .prepare("SELECT name FROM trainees")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    Err(Error::new(
        "unknown-name",
        None,
        format!("no trainee \"{name}\"{}", name::suggest(name, known.iter().map(String::as_str))),
    )
    .into())
}

fn enrolled(connection: &Connection, id: i64) -> Result<Enrolled, Failure> {
    let (name, skills): (String, String) =
        connection.query_row("SELECT name, skills FROM trainees WHERE id = ?1", [id], |row| {
            row.try_into()
        })?;
    let skills: Vec<(String, f64)> = serde_json::from_str(&skills)?;
    let mut enrolled = Enrolled {
        name,
        trainee: Trainee::new(skills.iter().map(|(task, level)| (task.as_str(), *level)))?,
        stamps: Vec::new(),
    };
    let mut query = connection.prepare_cached(&format!(
        "SELECT id, time, score, rate, parts, fingerprint {STANDING} ORDER BY id"
    ))?;
    for row in query
        .query_map([id], |row| <(i64, String, f64, f64, String, Option<String>)>::try_from(row))?
    {
        let (number, time, score, rate, parts, fingerprint) = row?;
        let performance = Performance::new(score, serde_json::from_str(&parts)?)?.at_rate(rate)?;
        enrolled
            .trainee
            .record(fingerprint.as_deref().into_iter().fold(performance, Performance::in_scenario));
        enrolled.stamps.push((number, time));
    }
    Ok(enrolled)
}

/// Words a failure for the user.
fn told<T>(file: &str, work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Error> {
    work().map_err(|failure| {
        let message = match failure {
            Failure::Refused(error) => return error,
            Failure::Foreign => format!("{file} is no store of trainees, so it is left as it is"),
            Failure::Newer(theirs, ours) => format!("{file} is a store of version {theirs}, from a newer drillsmith; this one reads up to version {ours}"),
            Failure::Damaged(why) => format!("cannot use the store {file}: {why}"),
        };
        Error::new("unreadable", None, message)
    })
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Failure {
        if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) {
            Failure::Foreign
        } else {
            Failure::Damaged(error.to_string())
        }
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Failure {
        Failure::Damaged(error.to_string())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Failure {
        Failure::Damaged(error.to_string())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Refused(error)
    }
}
