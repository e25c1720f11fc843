//! Finds changes to a domain that mend one cell of the coverage table.
//!
//! What blocks the cell suggests some changes. Each is applied to the domain's text, and the cell is
//! searched again. Where that only uncovers the next obstacle, more changes are added to it, the most
//! promising set first. Only a set after which the cell is `ok` is ever offered.

mod change;
mod fillers;
mod proposals;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::change::{Change, Edit, Editor};
use super::coverage::{Cell, Look, Status, look_at};
use crate::model::derive::KnowledgeBase;

/// How many changed domains are read and searched for one cell. A large domain gets fewer.
const TRIALS: std::ops::RangeInclusive<usize> = 10..=300;
const TRIALS_TIMES_SIZE: usize = 500_000;
/// How many of those searches may give up, which is what takes longest.
const UNDECIDED_TRIALS: usize = 6;
/// How many changes one fix may have.
const MOST_CHANGES: usize = 8;

/// A domain that can be read again with changes.
pub trait Editable {
    /// Whether the author can change a file. They can only extend a built-in one.
    fn is_own(&self, file: &str) -> bool;

    /// The domain with these names and texts as its files, and with more YAML documents. `None` if that
    /// has a mistake.
    fn with(&self, files: Vec<(String, String)>, documents: &[&str]) -> Option<Arc<KnowledgeBase>>;
}

/// What the search for a fix found.
#[derive(Default)]
pub struct Mending {
    /// Changes in words, which together make the cell `ok`. Empty if none were found.
    pub changes: Vec<String>,
    /// A service such that one new object that offers it, and is expected there, makes the cell `ok`.
    pub service: Option<String>,
    /// How many changed domains were searched.
    pub trials: usize,
    /// Whether a limit left some changes untried or undecided.
    pub is_cut_short: bool,
}

/// A set of changes that has been tried, and has not mended the cell.
struct Attempt {
    changes: Vec<Change>,
    status: Status,
    /// How much is still in the way, among attempts of one status.
    distance: usize,
    /// How many of its changes left the same obstacles as before.
    idle: usize,
    /// What might be changed next.
    proposals: Vec<Change>,
}

impl Attempt {
    /// The least is taken further first.
    fn rank(&self) -> (usize, usize, usize, usize) {
        let stage = match self.status {
            Status::Ok | Status::OffLevel => 0,
            Status::Surprising => 1,
            Status::Impossible | Status::Unknown => 2,
        };
        (stage, self.distance, self.idle, self.changes.len())
    }
}

struct Mender<'m> {
    original: &'m KnowledgeBase,
    editable: &'m dyn Editable,
    cell: &'m Cell,
    trials: usize,
    undecided: usize,
    is_cut_short: bool,
}

/// Looks for a fix of a cell that `look` has shown to be impossible, surprising or off level.
pub fn mend(
    knowledge: &Arc<KnowledgeBase>,
    editable: &dyn Editable,
    cell: &Cell,
    look: &Look,
) -> Mending {
    let mut mender = Mender {
        original: knowledge,
        editable,
        cell,
        trials: 0,
        undecided: 0,
        is_cut_short: false,
    };
    let start = mender.attempt(Vec::new(), knowledge, look);
    let mut new_objects = start.proposals.clone();
    new_objects.retain(|change| change.service.is_some());
    let Some(changes) = mender.search(start) else {
        let Mender { trials, is_cut_short, .. } = mender;
        return Mending { trials, is_cut_short, ..Mending::default() };
    };
    let changes = mender.without_needless(changes);
    let new_object = new_objects.into_iter().find(|it| mender.is_fix(std::slice::from_ref(it)));
    Mending {
        changes: changes.into_iter().map(|change| change.words).collect(),
        service: new_object.and_then(|change| change.service),
        trials: mender.trials,
        is_cut_short: false,
    }
}

impl Mender<'_> {
    fn search(&mut self, start: Attempt) -> Option<Vec<Change>> {
        let model = &*self.original.model;
        let size = 1 + model.kinds.len() + model.owners().count();
        let most_trials = (TRIALS_TIMES_SIZE / size).clamp(*TRIALS.start(), *TRIALS.end());
        let mut tried = BTreeSet::new();
        let mut open = vec![start];
        while let Some(best) = (0..open.len()).min_by_key(|&position| open[position].rank()) {
            let parent = open.remove(best);
            for proposal in &parent.proposals {
                let mut changes = parent.changes.clone();
                changes.retain(|change| change.subject != proposal.subject);
                changes.push(proposal.clone());
                if !tried.insert(BTreeSet::from_iter(changes.iter().map(|it| it.words.clone()))) {
                    continue;
                }
                if self.trials >= most_trials || self.undecided >= UNDECIDED_TRIALS {
                    self.is_cut_short = true;
                    return None;
                }
                let Some((changed, look)) = self.apply(&changes) else { continue };
                if look.status == Status::Ok {
                    return Some(changes);
                }
                if look.status == Status::Unknown || changes.len() == MOST_CHANGES {
                    self.is_cut_short = true;
                    continue;
                }
                let mut attempt = self.attempt(changes, &changed, &look);
                let is_old = |new: &Change| {
                    parent.proposals.iter().any(|old| old.subject == new.subject)
                        || new.is_about_new_object
                };
                attempt.idle = parent.idle + usize::from(attempt.proposals.iter().all(is_old));
                open.push(attempt);
            }
        }
        None
    }

    /// Leaves out each change without which the rest still mend the cell.
    fn without_needless(&mut self, mut changes: Vec<Change>) -> Vec<Change> {
        let mut position = 0;
        while position < changes.len() && changes.len() > 1 {
            let mut fewer = changes.clone();
            fewer.remove(position);
            if self.is_fix(&fewer) {
                changes = fewer;
                position = 0;
            } else {
                position += 1;
            }
        }
        changes
    }

    fn is_fix(&mut self, changes: &[Change]) -> bool {
        self.apply(changes).is_some_and(|(_, look)| look.status == Status::Ok)
    }

    /// Reads the domain with these changes, and searches the cell in it.
    fn apply(&mut self, changes: &[Change]) -> Option<(Arc<KnowledgeBase>, Look)> {
        let mut patches = Vec::new();
        let mut documents = Vec::new();
        for change in changes {
            match &change.edit {
                Edit::Patch(patch) => patches.push(patch),
                Edit::Document(document) => documents.push(document.as_str()),
            }
        }
        self.trials += 1;
        let changed =
            self.editable.with(self.original.model.sources.patched(&patches), &documents)?;
        let look = look_at(&changed, self.cell)?;
        self.undecided += usize::from(look.status == Status::Unknown);
        Some((changed, look))
    }

    fn attempt(&self, changes: Vec<Change>, changed: &KnowledgeBase, look: &Look) -> Attempt {
        let editor = Editor {
            original: &self.original.model,
            changed: &changed.model,
            editable: self.editable,
            cell: self.cell,
        };
        let (proposals, distance) = proposals::propose(changed, &editor, look);
        Attempt { changes, status: look.status, distance, idle: 0, proposals }
    }
}
