//! What some files answered while they were read, so that they can be read again without them.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::interface::{FileKind, Files, not_found};

/// Every answer but the bytes of the files, which their reader keeps.
#[derive(Debug, Default)]
pub struct Transcript {
    kinds: BTreeMap<PathBuf, FileKind>,
    lists: BTreeMap<PathBuf, Vec<OsString>>,
    canonical: BTreeMap<PathBuf, PathBuf>,
    /// The files that were read, as messages name them.
    read: BTreeSet<String>,
    is_confined: bool,
}

impl Transcript {
    /// Lets `read` use the files, and notes what they answer.
    pub fn of<T>(files: &dyn Files, read: impl FnOnce(&dyn Files) -> T) -> (T, Transcript) {
        let transcript = Transcript { is_confined: files.is_confined(), ..Transcript::default() };
        let recorder = Recorder { files, transcript: Mutex::new(transcript) };
        let result = read(&recorder);
        (result, recorder.transcript.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// The names of the files that were read.
    pub fn names(&self) -> &BTreeSet<String> {
        &self.read
    }

    /// Files that give the same answers, and hold these texts, each after its name.
    pub fn replay<'t>(&'t self, texts: &'t [(&'t str, &'t str)]) -> impl Files + 't {
        Replay { transcript: self, texts }
    }
}

struct Recorder<'f> {
    files: &'f dyn Files,
    transcript: Mutex<Transcript>,
}

impl Recorder<'_> {
    fn transcript(&self) -> MutexGuard<'_, Transcript> {
        self.transcript.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Recorder<'_> {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        let kind = self.files.kind(path)?;
        self.transcript().kinds.insert(path.to_owned(), kind);
        Some(kind)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let names = self.files.list(folder)?;
        self.transcript().lists.insert(folder.to_owned(), names.clone());
        Ok(names)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.transcript().read.insert(path.display().to_string());
        self.files.read(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        let canonical = self.files.canonical(path)?;
        self.transcript().canonical.insert(path.to_owned(), canonical.clone());
        Ok(canonical)
    }

    fn is_confined(&self) -> bool {
        self.files.is_confined()
    }
}

struct Replay<'t> {
    transcript: &'t Transcript,
    texts: &'t [(&'t str, &'t str)],
}

impl Files for Replay<'_> {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.transcript.kinds.get(path).copied()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.transcript.lists.get(folder).cloned().ok_or_else(not_found)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let wanted = path.display().to_string();
        let (_, text) =
            self.texts.iter().find(|(name, _)| *name == wanted).ok_or_else(not_found)?;
        Ok(text.as_bytes().to_vec())
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.transcript.canonical.get(path).cloned().ok_or_else(not_found)
    }

    fn is_confined(&self) -> bool {
        self.transcript.is_confined
    }
}
