//! Describes all that a domain declares as statements in names.
//!
//! Structs are taken apart without `..`, so a new key of the language does not compile until it is
//! described here. What changes no drill is left out: the domain's name, its checks, and the text of
//! its rules, which count through the facts that they derive.

mod bodies;
mod course;
mod director;
mod notes;
mod numbers;
mod places;
mod steps;
mod team;
mod things;

pub use notes::REASON;
pub use steps::{ROUND, UNTIL};

use super::declaration::Declaration;
use crate::model::domain::Model;

pub fn domain(model: &Model) -> Vec<Declaration> {
    // Loops, decisions and triggers are described where they are written.
    let owners = model.owners().filter(|&owner| model.is_written(owner));
    let tasks = model.tasks.ids().filter(|&task| model.is_declared(task));
    let mut all = Vec::from_iter(owners.map(|owner| bodies::body(model, owner)));
    all.extend(tasks.map(|task| bodies::task(model, task)));
    all.extend(things::conditions(model));
    all.extend(model.kinds.ids().map(|kind| things::kind(model, kind)));
    all.extend(model.settings.ids().map(|setting| things::setting(model, setting)));
    all.extend(course::course(model));
    all.extend(team::team(model));
    all.extend(director::director(model));
    all
}
