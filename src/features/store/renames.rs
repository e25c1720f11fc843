//! The table `renames`: what a store remembers of the renamed tasks of the domains that it has met.
//!
//! No result is ever rewritten, and the table only bears on how results are read. It is made when it first
//! has something to hold, and a release that does not know it passes it over. So it needs no new version.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Connection;

use super::fault::Fault;
use crate::base::source::name;
use crate::features::trainee::Renames;
use crate::model::domain::Model;

/// All that the store remembers.
pub fn read(connection: &Connection) -> Result<Renames, Fault> {
    read_if(connection, |_, _| true)
}

/// Those that `is_wanted` accepts, given the name of the domain that stated it, and today's name of the task.
fn read_if(
    connection: &Connection,
    is_wanted: impl Fn(&str, &str) -> bool,
) -> Result<Renames, Fault> {
    let mut renames = Renames::default();
    let query = "SELECT 1 FROM sqlite_schema WHERE name = 'renames'";
    if !connection.prepare_cached(query)?.exists([])? {
        return Ok(renames);
    }
    let mut query = connection.prepare_cached("SELECT former, today, domain FROM renames")?;
    for row in query.query_map([], |row| <(String, String, String)>::try_from(row))? {
        let (former, today, domain) = row?;
        if !name::is_name(&today) {
            return Err(Fault::Damaged(format!("{today:?} is no name of a task")));
        }
        if is_wanted(&domain, &today) {
            renames.add(&former, &today);
        }
    }
    Ok(renames)
}

/// How the store's results read for a domain. It remembers what that domain has renamed, if it may write.
pub fn follow(connection: &Connection, model: &Model) -> Result<Renames, Fault> {
    // Another domain may have a task of its own under any of the names, which was never renamed.
    let all = read(connection)?;
    let is_declared = |name: &str| model.declared_step(name).is_some();
    let touched = all.pairs().filter(|&(former, today)| is_declared(former) || is_declared(today));
    let touched = BTreeSet::from_iter(touched.map(|(_, today)| today));
    let remembered = read_if(connection, |domain, today| {
        name::same(domain, &model.name) || !touched.contains(today)
    })?;
    let stated = Renames::of(model);
    let renamed = BTreeSet::from_iter(stated.pairs().map(|(_, today)| today));
    let renames = as_called_in(model, &remembered, stated.clone());
    let is_news =
        |&(former, today): &(&str, &str)| renamed.contains(today) && all.today(former) != today;
    let news = Vec::from_iter(renames.pairs().filter(is_news));
    if !news.is_empty() {
        match write(connection, &model.name, &news) {
            Ok(()) | Err(Fault::ReadOnly) => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(renames)
}

/// Adds the remembered names to those that a domain states. All names of one task lead to what that domain
/// calls it, even if that is an older name. A name that the domain has is never taken for another.
fn as_called_in(model: &Model, remembered: &Renames, mut renames: Renames) -> Renames {
    let mut tasks: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (former, latest) in remembered.pairs() {
        tasks.entry(latest).or_insert_with(|| vec![latest]).push(former);
    }
    for (latest, names) in tasks {
        let step = names.iter().find_map(|name| model.declared_step(name));
        let today = step.map_or(latest, |step| &model.callee_name(step).text);
        for name in names.into_iter().filter(|name| model.declared_step(name).is_none()) {
            renames.add(name, today);
        }
    }
    renames
}

fn write(connection: &Connection, domain: &str, news: &[(&str, &str)]) -> Result<(), Fault> {
    let behaviour = rusqlite::TransactionBehavior::Immediate;
    let transaction = rusqlite::Transaction::new_unchecked(connection, behaviour)?;
    transaction.execute_batch(
        "CREATE TABLE IF NOT EXISTS renames (
            former TEXT PRIMARY KEY, today TEXT NOT NULL, domain TEXT NOT NULL
        ) STRICT",
    )?;
    for &(former, today) in news {
        transaction.execute(
            "INSERT OR REPLACE INTO renames VALUES (?1, ?2, ?3)",
            [former, today, domain],
        )?;
        // A task may get back a name that it once had.
        transaction.execute("DELETE FROM renames WHERE former = ?1", [&*name::key(today)])?;
    }
    Ok(transaction.commit()?)
}
