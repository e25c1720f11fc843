//! Finds a domain's files, follows its includes, and parses each file once.

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::builtin::{self, BuiltinFiles};
use super::include::{Include, Tree, read_include};
use super::parts::{Part, PartId, Parts};
use super::request_shape::is_request;
use crate::base::datalog::syntax::{self, Clause};
use crate::base::source::decode::{Unmarked, decode};
use crate::base::source::files::{self, FileKind, Memory, within_limit};
use crate::base::source::{self, Code, Insertions, Node, Report, Sources, limits, name};

/// The name of a domain that states none, and whose files lie in no folder that has one.
const UNNAMED: &str = "domain";

/// Where a domain comes from.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A file or folder among some files, or else the name of a built-in domain.
    Path { files: &'a dyn files::Files, path: &'a Path },
    /// A built-in domain, whatever files there are.
    Builtin(&'a str),
    /// Pairs of a path and a text, all of which are read, as those of a folder are.
    Memory(&'a [(&'a str, &'a str)]),
    /// One text that lies in no folder, and so can include only built-in domains.
    Text { name: &'a str, text: &'a str },
}

/// All of a domain's files, parsed.
#[derive(Default)]
pub struct Files {
    pub sources: Sources,
    /// The root of each YAML document. A file may hold several.
    pub documents: Vec<Node>,
    pub clauses: Vec<Clause>,
    pub parts: Parts,
    /// What is worth knowing of how the parts were put together.
    pub notes: Report,
    /// The domain's name if it states none.
    pub stem: String,
    /// The words of the files that could not be parsed. A name among them may well be declared there.
    pub unread: FxHashSet<CompactString>,
}

impl Files {
    /// The files of some of the parts. Their spans stay what they are.
    pub fn only(&self, keeps: impl Fn(PartId) -> bool) -> Files {
        let documents = self.documents.iter().filter(|it| keeps(self.parts.at(it.span)));
        let clauses = self.clauses.iter().filter(|it| keeps(self.parts.at(it.head.span)));
        Files {
            sources: self.sources.clone(),
            documents: documents.cloned().collect(),
            clauses: clauses.cloned().collect(),
            parts: self.parts.clone(),
            ..Files::default()
        }
    }
}

/// Parses the files of a domain and all that they include.
pub fn load(input: Input<'_>, insertions: &Insertions, report: &mut Report) -> Files {
    let memory: Memory = match input {
        Input::Memory(texts) => texts.iter().copied().collect(),
        _ => Memory::new(),
    };
    let mut loader = Loader {
        user_files: match input {
            Input::Path { files, .. } => files,
            _ => &memory,
        },
        prefers_builtin: matches!(input, Input::Memory(_)),
        parsed: Files { sources: Sources::with(insertions.clone()), ..Files::default() },
        report,
        visited: FxHashSet::default(),
        part_at: FxHashMap::default(),
        queue: VecDeque::new(),
    };
    match input {
        Input::Path { files, path } => {
            loader.parsed.stem = default_name(files, path);
            loader.follow(&Include::root(path));
        }
        Input::Builtin(name) => loader.follow(&Include::root(Path::new(name))),
        Input::Memory(texts) => loader.parse_texts(texts),
        Input::Text { name, text } => loader.parse_texts(&[(name, text)]),
    }
    // Breadth first, so that each file has the depth of its shortest chain of includes.
    while let Some(include) = loader.queue.pop_front() {
        loader.follow(&include);
    }
    loader.parsed
}

/// Whether a file has the extension of those that are read from a domain's folder.
pub fn is_domain_file(path: &Path) -> bool {
    has_extension(path, &["yaml", "yml", "dl"])
}

struct Loader<'a> {
    user_files: &'a dyn files::Files,
    /// Whether a name means the built-in domain even if the user has a file or folder of that name.
    prefers_builtin: bool,
    parsed: Files,
    report: &'a mut Report,
    /// The canonical path of each file and folder that has been read.
    visited: FxHashSet<(Tree, PathBuf)>,
    /// The part that each included path is.
    part_at: FxHashMap<(Tree, PathBuf), PartId>,
    queue: VecDeque<Include>,
}

impl<'a> Loader<'a> {
    fn files(&self, tree: Tree) -> &'a dyn files::Files {
        match tree {
            Tree::User => self.user_files,
            Tree::Builtin => &BuiltinFiles,
        }
    }

    /// Reads what an include names.
    fn follow(&mut self, include: &Include) {
        if include.depth > limits::INCLUDE_DEPTH {
            let message = format!("includes nest more than {} deep", limits::INCLUDE_DEPTH);
            self.report.error(Code::LIMIT, include.span, message);
            return;
        }
        let Some((tree, path)) = self.locate(include) else {
            self.report_missing(include);
            return;
        };
        if !self.start_part(tree, &path, include) {
            return;
        }
        if !self.visit(tree, &path, include) {
            let message = format!("the folder {} has no .yaml or .yml file", path.display());
            self.report.error(Code::UNREADABLE, include.span, message);
        }
    }

    /// Makes what is included the part that files are added to. Returns false if it has been read.
    fn start_part(&mut self, tree: Tree, path: &Path, include: &Include) -> bool {
        let path = self.files(tree).canonical(path).unwrap_or_else(|_| path.to_owned());
        let parts = &mut self.parsed.parts;
        let included = include.span.map(|span| (parts.at(span), span));
        let new = parts.all.len();
        let id = *self.part_at.entry((tree, path.clone())).or_insert(new);
        if let Some((includer, _)) = included {
            parts.all[includer].includes.push(id);
        }
        if id != new {
            if parts.all[id].prefix != include.prefix {
                let message =
                    "a part is read once, so it must have the same prefix wherever it is included";
                let finding = self.report.error(Code::REPEATED, include.span, message);
                if let Some((_, first)) = parts.all[id].included {
                    finding.related(first, "it is first included here");
                }
            }
            return false;
        }
        parts.add(Part {
            path,
            is_builtin: tree == Tree::Builtin,
            depth: include.depth,
            included,
            includes: Vec::new(),
            prefix: include.prefix.clone(),
            is_named: false,
        });
        true
    }

    /// Notes that the file which has just been added to the sources is of the newest part.
    fn note_file(&mut self, canonical: PathBuf) {
        let Files { sources, parts, .. } = &mut self.parsed;
        parts.files.resize(sources.len(), (canonical, parts.all.len() - 1));
    }

    /// Finds what an include names, among the user's files or the built-in domains.
    fn locate(&self, include: &Include) -> Option<(Tree, PathBuf)> {
        let name = include.name.to_string_lossy();
        let in_builtin_tree = |folder: &str| (Tree::Builtin, PathBuf::from(folder));
        let sibling = builtin::sibling(&name).map(in_builtin_tree);
        // The folder of a built-in domain in a checkout includes its sibling, which is out of bounds.
        if include.tree == Tree::Builtin || (self.user_files.is_confined() && sibling.is_some()) {
            return sibling;
        }
        let builtin = builtin::find(&name).map(in_builtin_tree);
        let path = include.path();
        let own = self.user_files.kind(&path).map(|_| (Tree::User, path));
        if self.prefers_builtin { builtin.or(own) } else { own.or(builtin) }
    }

    fn report_missing(&mut self, include: &Include) {
        let mut known = Vec::new();
        if include.tree == Tree::User && !self.user_files.is_confined() {
            known = neighbours(self.user_files, &include.path());
        }
        known.extend(builtin::names().map(str::to_owned));
        let leaf = include.name.file_name().unwrap_or_default().to_string_lossy();
        let nearest = name::suggest(&leaf, known.iter().map(String::as_str));
        let name = include.name.display();
        let message = format!("no file, folder or built-in domain \"{name}\"{nearest}");
        self.report.error(Code::UNREADABLE, include.span, message);
    }

    /// Reads a file, or the domain files in a folder. It returns false for a folder that has none.
    fn visit(&mut self, tree: Tree, path: &Path, include: &Include) -> bool {
        self.try_visit(tree, path, include).unwrap_or_else(|error| {
            let message = format!("cannot read {}: {error}", path.display());
            self.report.error(Code::UNREADABLE, include.span, message);
            true
        })
    }

    fn try_visit(&mut self, tree: Tree, path: &Path, include: &Include) -> io::Result<bool> {
        let files = self.files(tree);
        let canonical = files.canonical(path)?;
        if !self.visited.insert((tree, canonical.clone())) {
            return Ok(true);
        }
        if is_folder(files, path) {
            let mut entries = domain_entries(files, path)?;
            if tree == Tree::Builtin {
                // A built-in domain lists its own files before the translations in its subfolder.
                entries.sort_by_cached_key(|entry| is_folder(files, entry));
            }
            let mut has_file = false;
            for entry in entries {
                has_file |= self.visit(tree, &entry, include);
            }
            return Ok(has_file);
        }
        if tree == Tree::Builtin
            && !self.parsed.sources.changes_next_file()
            && let Some(recording) = builtin::recording(path)
        {
            let name = tree.name_of(path);
            let roots = source::replay(&mut self.parsed.sources, name, recording, self.report);
            self.note_file(canonical);
            match roots {
                Some(roots) => self.add_documents(roots, tree, path, include.depth),
                None => self.note_unread(recording.text.as_bytes()),
            }
            return Ok(true);
        }
        let bytes = within_limit(files.read(path)?)?;
        self.parse(tree, path, canonical, &bytes, include.depth);
        Ok(true)
    }

    /// Parses every text, whatever it is called, and even if two have one name.
    fn parse_texts(&mut self, texts: &[(&str, &str)]) {
        self.parsed.stem = UNNAMED.to_owned();
        self.start_part(Tree::User, Path::new(""), &Include::root(Path::new("")));
        for (name, text) in texts {
            let path = Path::new(name);
            self.visited.insert((Tree::User, files::normalise(path)));
            self.parse(Tree::User, path, files::normalise(path), text.as_bytes(), 0);
        }
    }

    fn parse(&mut self, tree: Tree, path: &Path, canonical: PathBuf, bytes: &[u8], depth: u32) {
        let name = tree.name_of(path);
        if has_extension(path, &["dl"]) {
            if !self.parse_rules(name, bytes) {
                self.note_unread(bytes);
            }
            self.note_file(canonical);
            return;
        }
        let roots = source::parse(&mut self.parsed.sources, name, bytes, self.report);
        self.note_file(canonical);
        match roots {
            Some(roots) => self.add_documents(roots, tree, path, depth),
            None => self.note_unread(bytes),
        }
    }

    /// Keeps the documents of the file at `path`, and queues what they include.
    fn add_documents(&mut self, roots: Vec<Node>, tree: Tree, path: &Path, depth: u32) {
        let folder = path.parent().unwrap_or(Path::new(""));
        let Parts { all, files } = &self.parsed.parts;
        // A request file may lie in a domain's folder. One that is named outright is a mistake.
        let is_in_folder = files.last().is_some_and(|(file, part)| *file != all[*part].path);
        for root in roots {
            if is_in_folder && is_request(&root) {
                continue;
            }
            if let Some(part) = self.parsed.parts.all.last_mut() {
                part.is_named |= root.get("name").is_some();
            }
            self.queue_includes(&root, tree, folder, depth + 1);
            self.parsed.documents.push(root);
        }
    }

    /// Returns whether the rules could be parsed.
    fn parse_rules(&mut self, name: String, bytes: &[u8]) -> bool {
        let Files { sources, clauses, .. } = &mut self.parsed;
        let Some(file) = sources.read(name, bytes, self.report) else { return false };
        // A word in a rule takes more room than one in YAML.
        let items = 2 * source::items_in(sources.text(file));
        if !sources.charge(items, file.part(0, 0), self.report) {
            return false;
        }
        let mistakes_before = self.report.len();
        clauses.extend(syntax::clauses(sources.text(file), file, self.report));
        self.report.len() == mistakes_before
    }

    fn queue_includes(&mut self, root: &Node, tree: Tree, folder: &Path, depth: u32) {
        for item in root.get("include").map(Node::items).unwrap_or_default() {
            if let Some((word, prefix)) = read_include(item, self.report) {
                self.queue.push_back(Include {
                    name: word.text.into(),
                    tree,
                    folder: folder.to_owned(),
                    span: Some(word.span),
                    depth,
                    prefix,
                });
            }
        }
    }

    /// Keeps the words of a file that could not be parsed, so that the names which it may declare are
    /// not reported as unknown wherever they are used.
    fn note_unread(&mut self, bytes: &[u8]) {
        let text = match decode(bytes, Unmarked::Unicode) {
            Ok(decoded) => decoded.text,
            Err(error) => error.readable,
        };
        let words = text.split(|character| !name::is_name_char(character));
        self.parsed.unread.extend(words.take(limits::NAMES).map(name::key));
    }
}

/// A domain that states no name has that of its file or folder.
fn default_name(files: &dyn files::Files, path: &Path) -> String {
    let canonical = files.kind(path).and_then(|_| files.canonical(path).ok());
    match canonical.as_deref().unwrap_or(path).file_stem() {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => UNNAMED.to_owned(),
    }
}

/// A folder's domain files and folders, sorted. Hidden ones are left out, since editors and git make those.
fn domain_entries(files: &dyn files::Files, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for name in files.list(folder)? {
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        let path = folder.join(name);
        if !is_hidden && (is_domain_file(&path) || is_folder(files, &path)) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// The names of the domain files and folders beside a missing one, which may have been meant.
fn neighbours(files: &dyn files::Files, missing: &Path) -> Vec<String> {
    let folder = match missing.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    };
    let paths = domain_entries(files, folder).unwrap_or_default();
    let names = paths.iter().filter_map(|path| path.file_name());
    names.map(|name| name.to_string_lossy().into_owned()).collect()
}

fn is_folder(files: &dyn files::Files, path: &Path) -> bool {
    files.kind(path) == Some(FileKind::Folder)
}

fn has_extension(path: &Path, wanted: &[&str]) -> bool {
    path.extension().is_some_and(|found| wanted.iter().any(|end| found.eq_ignore_ascii_case(end)))
}
