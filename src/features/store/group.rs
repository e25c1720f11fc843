//! The rows of a sheet that share a signature, beside the stored results that have it too.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::history::{History, Row};
use super::signature::{Incoming, Signature};
use crate::features::trainee::Renames;

/// The entries that have one signature, and the results that have it.
pub struct Group<'h> {
    pub is_weak: bool,
    pub entries: Vec<Member>,
    /// In the order in which they count.
    pub results: Vec<&'h Row>,
}

/// An entry in a group.
#[derive(Clone, Copy)]
pub struct Member {
    /// Its position among the entries of the sheet.
    pub position: usize,
    pub score: f64,
}

/// Groups the entries that state no id, in the order of the sheet.
pub fn groups<'h>(
    incoming: &[Incoming<'_>],
    histories: &'h BTreeMap<i64, History>,
    renames: &Renames,
) -> Vec<Group<'h>> {
    let mut groups = Vec::new();
    let mut by_signature = HashMap::new();
    for (position, &incoming) in incoming.iter().enumerate() {
        if incoming.stated_id().is_some() {
            continue;
        }
        let signature = Signature::of(incoming);
        let is_weak = signature.is_weak_in_a_sheet();
        let group = *by_signature.entry(signature).or_insert_with(|| {
            groups.push(Group { is_weak, entries: Vec::new(), results: Vec::new() });
            groups.len() - 1
        });
        groups[group].entries.push(Member { position, score: incoming.score() });
    }
    for (&trainee, history) in histories {
        for row in history.standing() {
            for signature in Signature::all_of(trainee, row, renames) {
                if let Some(&group) = by_signature.get(&signature) {
                    groups[group].results.push(row);
                }
            }
        }
    }
    groups
}

impl<'h> Group<'h> {
    /// Whether a sheet gave a further result for a drill that had one.
    pub fn is_resit_in(&self, sheet: &str) -> bool {
        let first = self.results.iter().position(|row| row.sheet_id() == Some(sheet));
        !self.is_weak && first.is_some_and(|position| position > 0)
    }

    /// The results that its entries may be: those from the earlier sheet, or else the latest. With
    /// `only_from_sheet` they are never the latest. `taken` are the numbers of the rows that are paired.
    pub fn candidates(
        &self,
        sheet: Option<&str>,
        only_from_sheet: bool,
        taken: &HashSet<i64>,
    ) -> Vec<&'h Row> {
        let free = self.results.iter().copied().filter(|row| !taken.contains(&row.number));
        let is_from_sheet = |row: &&Row| sheet.is_some() && row.sheet_id() == sheet;
        let from_sheet: Vec<&Row> = free.clone().filter(is_from_sheet).collect();
        if self.is_weak || only_from_sheet || !from_sheet.is_empty() {
            return from_sheet;
        }
        let mut latest: Vec<&Row> = free.rev().take(self.entries.len()).collect();
        latest.reverse();
        latest
    }
}
