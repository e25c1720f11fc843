//! The open files and their domains, kept up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::findings::Finding;
use super::membership::{
    guessed_root, has_domain_key, language_in, language_of, marked_folder, named_domain,
};
use super::project::{FinishedCheck, PendingCheck, Project};
use super::snapshot::Snapshot;
use crate::api::Domain;
use crate::api::editing::assist::{self, Completions, Fix, Hover, Signature, View};
use crate::api::editing::buffer::{Buffer, Position};
use crate::api::editing::syntax::Language;
use crate::api::request_file::RequestFile;
use crate::base::source::files::{Drafts, Files};
use crate::base::source::{Error, Source};
use crate::model::domain::is_domain_file;

/// How an [`Editor`] finds domains, and where it says that built-in ones are.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EditorOptions {
    /// Files and folders that are domains, whatever they look like.
    pub domains: Vec<PathBuf>,
    /// The files of built-in domains get paths in this folder. [`Editor::builtin_text`] has their content.
    pub builtin_folder: PathBuf,
}

/// The files that a text editor has open, with the domains that they belong to.
///
/// Tell it of each edit, and call [`refresh`](Self::refresh) before you ask it anything. It writes no
/// file, and leaves the slow work to its caller's threads.
///
/// ```
/// use drillsmith::api::editing::{Editor, EditorOptions, Position};
/// use drillsmith::api::files::Memory;
///
/// let files = Memory::new();
/// let mut editor = Editor::new(&files, EditorOptions::default());
/// let file = editor.edit("shop.yaml".as_ref(), "services: wiping\nobjects:\n  mop: {offers: w").unwrap();
/// editor.refresh();
///
/// let completions = editor.complete(&file, Position { line: 2, character: 17 }).unwrap();
/// assert_eq!(completions.items[0].label, "wiping");
/// ```
pub struct Editor<'f> {
    pub(super) files: Drafts<&'f dyn Files>,
    options: EditorOptions,
    /// By canonical path.
    documents: BTreeMap<PathBuf, Document>,
    /// By the file or folder that is read.
    pub(super) projects: BTreeMap<PathBuf, Project>,
    revisions: u64,
}

pub(super) struct Document {
    pub buffer: Arc<Buffer>,
    /// `None` for another program's file.
    pub home: Option<Home>,
    /// Whether its home is to be looked for again.
    is_unsettled: bool,
}

pub(super) struct Home {
    pub root: PathBuf,
    pub language: Language,
}

impl<'f> Editor<'f> {
    /// Starts with no file open. `files` are the saved ones.
    pub fn new(files: &'f dyn Files, mut options: EditorOptions) -> Editor<'f> {
        for path in options.domains.iter_mut().chain([&mut options.builtin_folder]) {
            *path = files.canonical(path).unwrap_or_else(|_| path.clone());
        }
        let files = Drafts::over(files);
        Editor {
            files,
            options,
            documents: BTreeMap::new(),
            projects: BTreeMap::new(),
            revisions: 0,
        }
    }

    /// Opens a file, or gives it a new text. Returns its canonical path, by which all other calls know
    /// it; or `None` if no domain could have a file of that name.
    pub fn edit(&mut self, path: &Path, text: &str) -> Option<PathBuf> {
        if !is_domain_file(path) {
            return None;
        }
        let path = self.files.canonical(path).ok()?;
        self.files.insert(&path, text).ok()?;
        let buffer = Arc::new(Buffer::new(&path, text));
        let home = self.documents.remove(&path).and_then(|document| document.home);
        // A file stays in its domain while its keys are half typed, unless it is alone and has none of ours.
        let is_unsettled =
            home.as_ref().is_none_or(|home| match language_in(&path, &buffer.text) {
                _ if home.language == Language::Request => true,
                None => home.root == path && !has_domain_key(&buffer.text),
                Some(language) => language == Language::Request,
            });
        self.documents.insert(path.clone(), Document { buffer, home, is_unsettled });
        Some(path)
    }

    /// Forgets a file's unsaved text. A domain that has no open file left is forgotten too.
    pub fn close(&mut self, file: &Path) {
        self.files.remove(file);
        self.documents.remove(file);
    }

    /// Has the domain of each open file looked for again, after files were saved, made or removed.
    pub fn notice_saved_files(&mut self) {
        for document in self.documents.values_mut() {
            document.is_unsettled = true;
        }
    }

    /// Reads each domain again whose files have changed, in the editor or outside it.
    pub fn refresh(&mut self) {
        for path in Vec::from_iter(self.documents.keys().cloned()) {
            if self.documents[&path].is_unsettled {
                let home = self.find_home(&self.documents[&path]);
                self.documents.entry(path).and_modify(|document| {
                    document.home = home;
                    document.is_unsettled = false;
                });
            }
        }
        let mut earlier = std::mem::take(&mut self.projects);
        for Home { root, .. } in self.documents.values().filter_map(|it| it.home.as_ref()) {
            if self.projects.contains_key(root) {
                continue;
            }
            let project = match earlier.remove(root) {
                Some(project) if project.snapshot.is_current(&self.files) => project,
                outdated => {
                    self.revisions += 1;
                    let snapshot = Snapshot::take(&self.files, root, &self.options.builtin_folder);
                    Project::new(snapshot, self.revisions, outdated)
                }
            };
            self.projects.insert(root.clone(), project);
        }
    }

    fn find_home(&self, document: &Document) -> Option<Home> {
        let Buffer { path, text, .. } = &*document.buffer;
        let mut stated = self.options.domains.iter().filter(|root| path.starts_with(root));
        let certain = stated.next_back().cloned().or_else(|| marked_folder(&self.files, path));
        let written_in = language_in(path, text);
        if written_in == Some(Language::Request) {
            let root = named_domain(&self.files, path, text).or(certain);
            let root = root.unwrap_or_else(|| self.domain_beside(path));
            return Some(Home { root, language: Language::Request });
        }
        let language = language_of(path);
        let includes_it = |(root, project): &(&PathBuf, &Project)| {
            !path.starts_with(root) && project.snapshot.file(path).is_some()
        };
        let including = self.projects.iter().find(includes_it).map(|(root, _)| root.clone());
        if self.is_builtin(path) {
            return including.map(|root| Home { root, language });
        }
        if let Some(root) = certain.or(including) {
            return Some(Home { root, language });
        }
        let root = guessed_root(&self.files, path);
        // Rules are no domain by themselves.
        let is_ours = written_in.is_some() && (language != Language::Rules || root != *path);
        is_ours.then_some(Home { root, language })
    }

    /// The domain of a request file that names none.
    fn domain_beside(&self, path: &Path) -> PathBuf {
        let root = guessed_root(&self.files, path);
        if root == path { Domain::DEFAULT.into() } else { root }
    }

    /// The slow checks of each domain that has changed since this was last called. A domain that only a
    /// request file names is not checked.
    pub fn take_checks(&mut self) -> Vec<PendingCheck> {
        let roots = self.edited_roots();
        let edited = self.projects.iter_mut().filter(|(root, _)| roots.contains(root));
        edited.filter_map(|(root, project)| project.take_check(root)).collect()
    }

    /// Takes in the findings of a check. They are dropped if the domain has changed since.
    pub fn accept(&mut self, check: &FinishedCheck) {
        for project in self.projects.values_mut() {
            project.accept(check);
        }
    }

    /// All that is wrong, by file. That includes the files of an open file's domain that are not open.
    pub fn findings(&self) -> BTreeMap<PathBuf, Vec<Finding>> {
        let mut findings: BTreeMap<PathBuf, Vec<Finding>> = BTreeMap::new();
        let roots = self.edited_roots();
        let projects = self.projects.iter().filter(|(root, _)| roots.contains(root));
        let of_domains = projects.flat_map(|(_, project)| project.findings.iter().cloned());
        let of_requests = self.documents.values().flat_map(|it| self.request_findings(it));
        let mut seen = BTreeSet::new();
        for finding in of_domains.chain(of_requests) {
            // Two domains may include one file.
            if seen.insert((finding.region.clone(), finding.diagnostic.message.clone())) {
                findings.entry(finding.region.file.clone()).or_default().push(finding);
            }
        }
        findings
    }

    fn edited_roots(&self) -> Vec<PathBuf> {
        let homes = self.documents.values().filter_map(|document| document.home.as_ref());
        homes.filter(|it| it.language != Language::Request).map(|it| it.root.clone()).collect()
    }

    fn request_findings(&self, document: &Document) -> Vec<Finding> {
        let Some(Home { root, language: Language::Request }) = &document.home else {
            return Vec::new();
        };
        let check = || {
            let file = request_in(&document.buffer)?;
            let Some(snapshot) = self.projects.get(root).map(|it| &it.snapshot) else {
                return Ok(());
            };
            match &snapshot.reading.domain {
                Some(domain) => domain.generator(&file.request).map(drop),
                // With no file to show them in, these say that there is no such domain.
                None if snapshot.buffers.is_empty() => {
                    Error::from_diagnostics(snapshot.reading.diagnostics.clone())
                        .map_or(Ok(()), Err)
                }
                None => Ok(()),
            }
        };
        let Err::<(), Error>(error) = check() else { return Vec::new() };
        error.diagnostics().iter().map(|it| Finding::in_file(&document.buffer, it)).collect()
    }

    /// What may be typed at a place: keys, names, roles, attributes, paths and skeletons.
    pub fn complete(&self, file: &Path, position: Position) -> Option<Completions> {
        let (view, _) = self.view(file)?;
        assist::complete(&view, view.buffer.offset(position))
    }

    /// What the word at a place means.
    pub fn hover(&self, file: &Path, position: Position) -> Option<Hover> {
        let (view, project) = self.view(file)?;
        let offset = view.buffer.offset(position);
        let indexed =
            project.snapshot.symbol_at(file, offset).map(|(it, _)| project.snapshot.known(it));
        assist::hover(&view, offset, indexed.as_ref())
    }

    /// The parameters of the call or atom whose brackets a place is in.
    pub fn signature(&self, file: &Path, position: Position) -> Option<Signature> {
        let (view, _) = self.view(file)?;
        assist::signature(&view, view.buffer.offset(position))
    }

    /// Each finding on the lines from `start` to `end` that has fixes, with those.
    pub fn fixes(&self, file: &Path, start: Position, end: Position) -> Vec<(Finding, Vec<Fix>)> {
        let Some((view, _)) = self.view(file) else { return Vec::new() };
        let mut fixable = Vec::new();
        for finding in self.findings().remove(file).unwrap_or_default() {
            let region = &finding.region;
            if region.end.line < start.line || end.line < region.start.line {
                continue;
            }
            let range = view.buffer.offset(region.start)..view.buffer.offset(region.end);
            let fixes = assist::fixes(&view, &finding.diagnostic, range);
            if !fixes.is_empty() {
                fixable.push((finding, fixes));
            }
        }
        fixable
    }

    /// The content of a built-in file to which some answer has led.
    pub fn builtin_text(&self, file: &Path) -> Option<&str> {
        let mut snapshots = self.projects.values().flat_map(Project::snapshots);
        snapshots.find_map(|snapshot| {
            let (name, buffer) = snapshot.file(file)?;
            snapshot.is_builtin(name).then_some(buffer.text.as_str())
        })
    }

    fn is_builtin(&self, file: &Path) -> bool {
        let folder = &self.options.builtin_folder;
        folder.file_name().is_some() && file.starts_with(folder)
    }

    pub(super) fn home(&self, file: &Path) -> Option<&Home> {
        self.documents.get(file)?.home.as_ref()
    }

    pub(super) fn view(&self, file: &Path) -> Option<(View<'_>, &Project)> {
        let home = self.home(file)?;
        let project = self.projects.get(&home.root)?;
        let view = View {
            buffer: &self.documents.get(file)?.buffer,
            language: home.language,
            names: project.names(),
            prefix: project.snapshots().find_map(|it| it.prefix_in(file)).unwrap_or_default(),
            domain: project.last_domain.as_ref(),
            files: &self.files,
        };
        Some((view, project))
    }
}

pub(super) fn request_in(buffer: &Buffer) -> Result<RequestFile, Error> {
    RequestFile::load(Source::memory(&buffer.path.display().to_string(), buffer.text.as_str()))
}
