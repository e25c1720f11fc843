//! One domain that is being edited: its latest reading, and what earlier ones can still tell.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::findings::Finding;
use super::membership::language_of;
use super::snapshot::Snapshot;
use crate::api::Domain;
use crate::api::editing::SymbolSort;
use crate::api::editing::assist::Known;
use crate::api::editing::buffer::Region;
use crate::api::editing::syntax::declarations;
use crate::base::source::{Diagnostic, name};

pub struct Project {
    pub snapshot: Rc<Snapshot>,
    /// The latest version that could be read.
    pub last_domain: Option<Domain>,
    /// What the reader reports; or, if that is nothing, what `check` has found.
    pub findings: Vec<Finding>,
    /// The latest reading in which every file could be parsed.
    last_whole: Option<Rc<Snapshot>>,
    /// Tells this reading from all others, of any project.
    revision: u64,
    is_check_due: bool,
    names: OnceCell<Vec<Known>>,
}

/// The slow checks of one version of a domain. It can be sent to another thread.
#[derive(Debug)]
pub struct PendingCheck {
    root: PathBuf,
    revision: u64,
    domain: Domain,
}

/// What a [`PendingCheck`] found, for [`Editor::accept`](crate::api::editing::Editor::accept).
#[derive(Debug)]
pub struct FinishedCheck {
    revision: u64,
    diagnostics: Vec<Diagnostic>,
}

impl PendingCheck {
    /// The domain's file or folder. A later check of the same one makes this one needless.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Does what [`Domain::check`] does.
    pub fn run(self) -> FinishedCheck {
        FinishedCheck { revision: self.revision, diagnostics: self.domain.check().diagnostics }
    }
}

impl Project {
    /// `earlier` is the same domain before an edit.
    pub fn new(snapshot: Snapshot, revision: u64, earlier: Option<Project>) -> Project {
        let snapshot = Rc::new(snapshot);
        let diagnostics = snapshot.reading.diagnostics.iter();
        // An empty file may yet become some other program's.
        let is_blank = snapshot.buffers.values().all(|buffer| buffer.text.trim().is_empty());
        let mut project = Project {
            findings: diagnostics.filter_map(|it| Finding::of(&snapshot, it)).collect(),
            last_domain: snapshot.reading.domain.clone(),
            last_whole: snapshot.is_whole().then(|| Rc::clone(&snapshot)),
            is_check_due: snapshot.reading.domain.is_some() && !is_blank,
            names: OnceCell::new(),
            revision,
            snapshot,
        };
        if let Some(earlier) = earlier {
            project.carry_over(earlier);
        }
        project
    }

    /// Findings in files that have not changed stay until the next check is done, so that they do not flicker.
    fn carry_over(&mut self, earlier: Project) {
        if self.is_check_due && earlier.snapshot.reading.domain.is_some() {
            let is_unchanged = |region: &Region| {
                let before = earlier.snapshot.file(&region.file).map(|(_, it)| &it.text);
                before == self.snapshot.file(&region.file).map(|(_, it)| &it.text)
            };
            let kept = earlier.findings.into_iter().filter(|it| it.regions().all(is_unchanged));
            self.findings = kept.collect();
        }
        self.last_domain = self.last_domain.take().or(earlier.last_domain);
        self.last_whole = self.last_whole.take().or(earlier.last_whole);
    }

    /// The readings that its names come from.
    pub fn snapshots(&self) -> impl Iterator<Item = &Snapshot> {
        std::iter::once(&*self.snapshot).chain(self.last_whole.as_deref())
    }

    /// Each version is checked once.
    pub fn take_check(&mut self, root: &Path) -> Option<PendingCheck> {
        if !std::mem::take(&mut self.is_check_due) {
            return None;
        }
        let domain = self.snapshot.reading.domain.clone()?;
        Some(PendingCheck { root: root.to_owned(), revision: self.revision, domain })
    }

    /// Takes the findings if they are about this very version.
    pub fn accept(&mut self, check: &FinishedCheck) {
        if check.revision == self.revision {
            let found = check.diagnostics.iter().filter_map(|it| Finding::of(&self.snapshot, it));
            self.findings = found.collect();
        }
    }

    /// Every declared name. While a file is broken, those that can be made out in it are added, and
    /// then those that the domain had before: the broken file may be the one that includes them.
    pub fn names(&self) -> &[Known] {
        self.names.get_or_init(|| {
            let mut names = indexed_names(&self.snapshot);
            if self.snapshot.is_whole() {
                return names;
            }
            names.extend(names_in_broken_files(&self.snapshot));
            names.extend(self.last_whole.iter().flat_map(|snapshot| indexed_names(snapshot)));
            let mut seen = FxHashSet::default();
            names.retain(|it| seen.insert((name::key(&it.name), it.sort, it.owner.clone())));
            names
        })
    }
}

fn indexed_names(snapshot: &Snapshot) -> Vec<Known> {
    let mut names = Vec::new();
    for symbol in snapshot.reading.index.symbols() {
        let is_local = matches!(symbol.sort, SymbolSort::Role | SymbolSort::Variable);
        if !is_local && symbol.declaration.is_some() {
            names.push(snapshot.known(symbol));
        }
    }
    // Every domain has these, and need not declare them.
    for level in ["beginner", "advanced"] {
        if !names.iter().any(|it| it.sort == SymbolSort::Level && name::same(&it.name, level)) {
            names.push(Known::new(level, SymbolSort::Level));
        }
    }
    names
}

fn names_in_broken_files(snapshot: &Snapshot) -> Vec<Known> {
    let mut names = Vec::new();
    for buffer in snapshot.broken_files() {
        let mut task = None;
        for found in declarations(&buffer.text, language_of(&buffer.path)) {
            if found.sort == SymbolSort::Task {
                task = Some(found.name.clone());
            }
            names.push(Known {
                owner: task.clone().filter(|_| found.sort == SymbolSort::Method),
                params: found.params,
                declaration: Some((buffer.clone(), found.range)),
                ..Known::new(&found.name, found.sort)
            });
        }
    }
    names
}
