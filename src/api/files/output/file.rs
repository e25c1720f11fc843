//! A file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempPath;

use super::contents::{Contents, Sort};
use super::error::WriteError;
use super::guard::Guard;
use super::lock::Lock;
use crate::base::source::files::{StoreReservation, place};

const BUFFER_BYTES: usize = 1 << 16;

/// A file that appears whole or not at all.
///
/// It is written under a hidden name, and takes its place when it is [finished](Self::finish). If it is
/// dropped before that, the old file stays as it was. A device or a pipe is written directly.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// `None` for a device or a pipe.
    pending: Option<PendingRename>,
    /// `None` for a file that is being edited.
    admission: Option<Admission>,
}

/// The file that is being written, and the place that it takes when it is whole.
#[derive(Debug)]
struct PendingRename {
    temporary: TempPath,
    target: PathBuf,
}

/// What the guard was asked. It is asked again if the old file changes while the new one is written.
#[derive(Debug)]
struct Admission {
    guard: Guard,
    contents: Contents,
    old_version: Option<Version>,
}

/// What tells that a file has changed, without opening it.
#[derive(Debug, PartialEq)]
struct Version {
    length: u64,
    modified: SystemTime,
}

impl OutputFile {
    /// Starts a file that will hold these contents, if the guard admits it.
    pub fn create(
        guard: &Guard,
        path: &Path,
        contents: Contents,
    ) -> Result<OutputFile, WriteError> {
        let old_version = Version::of(path);
        guard.admit(path, &contents)?;
        OutputFile::start(path, Some(Admission { guard: guard.clone(), contents, old_version }))
    }

    /// Starts the new version of a file that is being edited, which may be anything but a store.
    /// Hold the file's [`Lock`] from before reading it until this is finished.
    pub fn replacing(path: &Path) -> Result<OutputFile, WriteError> {
        if Contents::at(path)?.sort == Sort::Store {
            return Err(WriteError::EditsStore(path.to_owned()));
        }
        OutputFile::start(path, None)
    }

    /// Writes files, each a name and a text, to a folder that is made if need be, and returns their
    /// paths. If the guard refuses one of them, none is written.
    pub fn write_folder(
        guard: &Guard,
        folder: &Path,
        files: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Vec<PathBuf>, WriteError> {
        let files = Vec::from_iter(files.into_iter().map(|(name, text)| (folder.join(name), text)));
        if StoreReservation::covers(folder) {
            guard.admit(folder, &Contents::default())?;
        }
        for (path, text) in &files {
            guard.admit(path, &Contents::of_text(text))?;
        }
        fs::create_dir_all(folder).map_err(WriteError::at(folder))?;
        let mut written = Vec::new();
        for (path, text) in files {
            OutputFile::create(guard, &path, Contents::of_text(&text))?.put(&text)?;
            written.push(path);
        }
        Ok(written)
    }

    /// The hidden file that is being written. A program that exits without dropping this, as on an
    /// interrupt, should remove it.
    pub fn temporary_path(&self) -> Option<&Path> {
        self.pending.as_ref().map(|pending| &*pending.temporary)
    }

    /// Adds text.
    pub fn write(&mut self, text: &str) -> Result<(), WriteError> {
        self.write_bytes(text.as_bytes())
    }

    /// Adds bytes, for a format that is not text.
    pub fn write_bytes(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        self.writer.write_all(bytes).map_err(WriteError::at(&self.path))
    }

    /// Writes out what is buffered, so that a full disk shows before the file takes its place.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        self.writer.flush().map_err(WriteError::at(&self.path))
    }

    /// Adds the last text, and finishes.
    pub fn put(mut self, text: &str) -> Result<(), WriteError> {
        self.write(text)?;
        self.finish()
    }

    /// Puts the file in its place.
    pub fn finish(self) -> Result<(), WriteError> {
        let OutputFile { path, mut writer, pending, admission } = self;
        writer.flush().map_err(WriteError::at(&path))?;
        drop(writer);
        let Some(PendingRename { temporary, target }) = pending else { return Ok(()) };
        // A failure to lock is passed over, since the file is no less whole where there are no locks.
        let _lock = admission.as_ref().map(|_| Lock::on(&target));
        if let Some(Admission { guard, contents, old_version }) = &admission
            && Version::of(&path) != *old_version
        {
            guard.admit(&path, contents)?;
        }
        temporary.persist(target).map_err(|refused| WriteError::Io(path, refused.error))
    }

    fn start(path: &Path, admission: Option<Admission>) -> Result<OutputFile, WriteError> {
        let (file, pending) = open(path).map_err(WriteError::at(path))?;
        let writer = BufWriter::with_capacity(BUFFER_BYTES, file);
        Ok(OutputFile { path: path.to_owned(), writer, pending, admission })
    }
}

impl Version {
    fn of(path: &Path) -> Option<Version> {
        let file = fs::metadata(path).ok()?;
        Some(Version { length: file.len(), modified: file.modified().ok()? })
    }
}

/// Opens a hidden file beside the path, with the permissions of the file that it will replace.
fn open(path: &Path) -> io::Result<(File, Option<PendingRename>)> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        // A file that may not be written must not be replaced either.
        let file = File::options().write(true).open(path)?;
        // A device or a pipe cannot be replaced.
        if !old.is_file() {
            return Ok((file, None));
        }
    }
    let target = place::real_path(path);
    let folder = target.parent().unwrap_or(&target);
    let hidden = tempfile::Builder::new()
        .prefix(".drillsmith-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        hidden.as_file().set_permissions(old.permissions())?;
    }
    let (file, temporary) = hidden.into_parts();
    Ok((file, Some(PendingRename { temporary, target })))
}
