//! One reading of a domain, with the texts that were read. Its places are looked up in those texts alone,
//! so a later edit cannot shift one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::api::editing::assist::Known;
use crate::api::editing::buffer::{Buffer, Region};
use crate::api::editing::{Place, Reading, Symbol, read};
use crate::base::source::decode::{Unmarked, decode};
use crate::base::source::files::{FileKind, Files};
use crate::base::source::{Code, Diagnostic};

pub struct Snapshot {
    pub reading: Reading,
    /// By the name that diagnostics give each file.
    pub buffers: BTreeMap<String, Arc<Buffer>>,
    accesses: Vec<Access>,
}

/// A question that the reader asked of the files, with its answer.
enum Access {
    Kind(PathBuf, Option<FileKind>),
    List(PathBuf, Option<Vec<OsString>>),
    Read(PathBuf, Option<Vec<u8>>),
}

impl Snapshot {
    /// The files of built-in domains get paths in `builtin_folder`.
    pub fn take(files: &dyn Files, root: &Path, builtin_folder: &Path) -> Snapshot {
        let recorder = Recorder { files, accesses: RefCell::default() };
        let reading = read(&recorder, root);
        let accesses = recorder.accesses.into_inner();
        let mut buffers = BTreeMap::new();
        for access in &accesses {
            if let Access::Read(path, Some(bytes)) = access {
                let canonical = files.canonical(path).unwrap_or_else(|_| path.clone());
                let buffer = Buffer::new(&canonical, &text_of(bytes));
                buffers.insert(path.display().to_string(), Arc::new(buffer));
            }
        }
        for file in reading.index.files() {
            if let Some(text) = reading.index.builtin_text(file) {
                let buffer = Buffer::new(&builtin_folder.join(file), text);
                buffers.insert(file.to_string(), Arc::new(buffer));
            }
        }
        Snapshot { reading, buffers, accesses }
    }

    /// Whether reading the domain again would give the same.
    pub fn is_current(&self, files: &dyn Files) -> bool {
        self.accesses.iter().all(|access| match access {
            Access::Kind(path, kind) => files.kind(path) == *kind,
            Access::List(path, names) => sorted_list(files, path).ok() == *names,
            Access::Read(path, bytes) => files.read(path).ok() == *bytes,
        })
    }

    /// The name and the text of the file that has this canonical path.
    pub fn file(&self, path: &Path) -> Option<(&str, &Arc<Buffer>)> {
        let (name, buffer) = self.buffers.iter().find(|(_, buffer)| buffer.path == path)?;
        Some((name, buffer))
    }

    pub fn is_builtin(&self, file: &str) -> bool {
        self.reading.index.builtin_text(file).is_some()
    }

    /// The file in which to show what has no place of its own.
    pub fn main_file(&self) -> Option<&Arc<Buffer>> {
        let own = self.buffers.iter().filter(|(name, _)| !self.is_builtin(name));
        let rank = |buffer: &&Arc<Buffer>| {
            let is_main = buffer.path.file_stem().is_some_and(|stem| stem == "domain");
            (!is_main, buffer.path.components().count())
        };
        own.map(|(_, buffer)| buffer).min_by_key(rank)
    }

    /// The files that could not be parsed, and so are not in the index.
    pub fn broken_files(&self) -> impl Iterator<Item = &Arc<Buffer>> {
        let is_broken = |name: &str| {
            let is_here = |it: &Diagnostic| it.location.as_ref().is_some_and(|at| at.file == name);
            self.reading.diagnostics.iter().any(|it| hides_names(it) && is_here(it))
        };
        self.buffers.iter().filter(move |(name, _)| is_broken(name)).map(|(_, buffer)| buffer)
    }

    /// Whether every file was found and parsed, so that the index has every name.
    pub fn is_whole(&self) -> bool {
        !self.reading.diagnostics.iter().any(hides_names)
    }

    /// The name at an offset of a file, or just before it.
    pub fn symbol_at(&self, path: &Path, offset: usize) -> Option<(&Symbol, &Place)> {
        let (name, buffer) = self.file(path)?;
        self.reading.index.at(&buffer.location(name, buffer.text.floor_char_boundary(offset)))
    }

    /// What the names that a file declares or uses have before them in the domain, such as `ward_`.
    pub fn prefix_in(&self, path: &Path) -> Option<&str> {
        let (file, _) = self.file(path)?;
        self.reading.index.symbols().iter().find_map(|symbol| {
            let place = symbol.mentions.iter().find(|place| place.start.file == file)?;
            let written = place.end.column.checked_sub(place.start.column)?;
            let (start, _) = symbol.name.char_indices().nth_back(written.checked_sub(1)?)?;
            Some(&symbol.name[..start]).filter(|prefix| prefix.ends_with('_'))
        })
    }

    pub fn range(&self, place: &Place) -> Option<(&Arc<Buffer>, Range<usize>)> {
        let buffer = self.buffers.get(&place.start.file)?;
        Some((buffer, buffer.offset_of(&place.start)..buffer.offset_of(&place.end)))
    }

    pub fn region(&self, place: &Place) -> Option<Region> {
        let (buffer, range) = self.range(place)?;
        Some(buffer.region(range))
    }

    pub fn known(&self, symbol: &Symbol) -> Known {
        let declaration = symbol.declaration.as_ref().and_then(|place| self.range(place));
        Known {
            name: symbol.name.clone(),
            sort: symbol.sort,
            owner: symbol.owner.clone(),
            params: symbol.params.clone(),
            is_builtin: symbol.is_builtin,
            declaration: declaration.map(|(buffer, range)| (Arc::clone(buffer), range)),
        }
    }
}

fn hides_names(diagnostic: &Diagnostic) -> bool {
    [Code::SYNTAX, Code::ENCODING, Code::UNREADABLE].contains(&diagnostic.code)
}

/// A file's text, as far as it can be decoded. Editors do not count a byte-order mark, and it has none.
pub fn text_of(bytes: &[u8]) -> String {
    decode(bytes, Unmarked::Unicode).map_or_else(|error| error.readable, |decoded| decoded.text)
}

fn sorted_list(files: &dyn Files, folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names = files.list(folder)?;
    // An editor's swap files come and go, and the reader skips them.
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort();
    Ok(names)
}

struct Recorder<'f> {
    files: &'f dyn Files,
    accesses: RefCell<Vec<Access>>,
}

impl Files for Recorder<'_> {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        let kind = self.files.kind(path);
        self.accesses.borrow_mut().push(Access::Kind(path.to_owned(), kind));
        kind
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let names = sorted_list(self.files, folder);
        let access = Access::List(folder.to_owned(), names.as_ref().ok().cloned());
        self.accesses.borrow_mut().push(access);
        names
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.files.read(path);
        let access = Access::Read(path.to_owned(), bytes.as_ref().ok().cloned());
        self.accesses.borrow_mut().push(access);
        bytes
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.files.canonical(path)
    }

    fn is_confined(&self) -> bool {
        self.files.is_confined()
    }
}
