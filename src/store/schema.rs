//! Opens a store's file, and brings its tables up to date.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::Failure;

/// "DRIL", which marks an SQLite file as a store.
const APPLICATION: i32 = 0x4452_494C;
const MAGIC: &[u8] = b"SQLite format 3\0";
/// How long to wait for other processes that are writing.
const PATIENCE: Duration = Duration::from_secs(120);

/// The version of a store is how many of these it has been through. Add to the end; change none.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE store (id TEXT NOT NULL) STRICT;
    INSERT INTO store VALUES (lower(hex(randomblob(16))));
    CREATE TABLE trainees (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        skills TEXT NOT NULL
    ) STRICT;
    -- A row is a result, or else takes back the result in `undoes`.
    CREATE TABLE log (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
        time TEXT NOT NULL,
        undoes INTEGER UNIQUE,
        score REAL CHECK (score BETWEEN 0 AND 1),
        rate REAL,
        parts TEXT,
        fingerprint TEXT,
        scenario TEXT
    ) STRICT;
    CREATE INDEX log_by_trainee ON log (trainee, id);
    CREATE TRIGGER log_is_append_only BEFORE UPDATE ON log
        BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
"];

/// A file that is not a store of ours, or is too new, is never written to.
pub fn open(path: &Path) -> Result<Connection, Failure> {
    check_start(path)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
        | OpenFlags::SQLITE_OPEN_CREATE
        | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // An absolute path cannot be taken for `:memory:` or a URI.
    prepared(Connection::open_with_flags(std::path::absolute(path)?, flags)?, MIGRATIONS)
}

pub fn in_memory() -> Result<Connection, Failure> {
    prepared(Connection::open_in_memory()?, MIGRATIONS)
}

/// SQLite would take a file of one byte for an empty database. A journal beside the file means that
/// SQLite itself was cut short, and will mend it.
fn check_start(path: &Path) -> Result<(), Failure> {
    let (mut start, mut journal) = (Vec::new(), path.as_os_str().to_owned());
    journal.push("-journal");
    if let Ok(file) = std::fs::File::open(path) {
        file.take(MAGIC.len() as u64).read_to_end(&mut start)?;
    }
    if start.is_empty() || start == MAGIC || Path::new(&journal).exists() {
        Ok(())
    } else {
        Err(Failure::Foreign)
    }
}

fn prepared(mut connection: Connection, migrations: &[&str]) -> Result<Connection, Failure> {
    connection.busy_timeout(PATIENCE)?;
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
    if version(&connection, migrations)? < migrations.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another process may have been first.
        migrations[version(&transaction, migrations)?..]
            .iter()
            .try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
        transaction.commit()?;
    }
    Ok(connection)
}

fn version(connection: &Connection, migrations: &[&str]) -> Result<usize, Failure> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
    match connection.query_row(query, [], |row| <(i32, i64, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION, version, _) if version > migrations.len() as i64 => {
            Err(Failure::Newer(version, migrations.len()))
        }
        (APPLICATION, version @ 1.., _) => Ok(version as usize),
        _ => Err(Failure::Foreign),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_keeps_the_rows_and_a_failed_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("store");
        open(&path)
            .ok()
            .unwrap()
            .execute("INSERT INTO trainees VALUES (1, 'Ada', 'ada', '[]')", [])
            .unwrap();
        let migrated = |added: &[&str]| {
            prepared(Connection::open(&path).unwrap(), &[MIGRATIONS, added].concat())
        };
        let column = "ALTER TABLE trainees ADD class TEXT DEFAULT 'a'";
        assert!(migrated(&[column, "no such thing"]).is_err() && open(&path).is_ok());
        let row: String = migrated(&[column])
            .ok()
            .unwrap()
            .query_row("SELECT name || class FROM trainees", [], |row| row.get(0))
            .unwrap();
        assert!(row == "Adaa" && matches!(open(&path), Err(Failure::Newer(..))));
    }
}
