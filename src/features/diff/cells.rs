//! The cells of the coverage table that an edit has turned.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::report::TurnedCell;
use crate::base::source::name;
use crate::features::check::{self, Cell, Status};
use crate::model::derive::KnowledgeBase;

/// By template, task, setting and level. A cell that a table lacks counts as impossible there.
pub fn turned(old: &Arc<KnowledgeBase>, new: &Arc<KnowledgeBase>) -> Vec<TurnedCell> {
    let mut cells = BTreeMap::new();
    for (knowledge, is_new) in [(new, true), (old, false)] {
        for Cell { template, task, setting, level, status, .. } in check::cells(knowledge) {
            let names = [Some(&template), task.as_ref(), setting.as_ref(), Some(&level)];
            let key = names.map(|name| name.map(|name| name::key(name)));
            let blank = TurnedCell { template, task, setting, level, old: None, new: None };
            let cell = cells.entry(key).or_insert(blank);
            let side = if is_new { &mut cell.new } else { &mut cell.old };
            *side = Some(status);
        }
    }
    let status = |status: Option<Status>| status.unwrap_or(Status::Impossible);
    cells.into_values().filter(|cell| status(cell.old) != status(cell.new)).collect()
}
