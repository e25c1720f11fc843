//! Between the editor's URIs and the library's paths.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use drillsmith::api::editing::{Editor, Position, Region};
use lsp_types::{Location, Range, Uri};

use super::uri;

/// An open file, as the editor knows it. It may have come to the file through a link.
pub struct OpenFile {
    pub uri: Uri,
    pub version: i32,
}

/// The open files, by canonical path.
#[derive(Default)]
pub struct Places {
    pub open: BTreeMap<PathBuf, OpenFile>,
}

impl Places {
    /// The canonical path of an open file.
    pub fn path(&self, uri: &Uri) -> Option<PathBuf> {
        let (path, _) = self.open.iter().find(|(_, open)| open.uri == *uri)?;
        Some(path.clone())
    }

    pub fn version(&self, file: &Path) -> Option<i32> {
        Some(self.open.get(file)?.version)
    }

    pub fn uri(&self, file: &Path) -> Option<Uri> {
        match self.open.get(file) {
            Some(open) => Some(open.uri.clone()),
            None => uri::of_path(file),
        }
    }

    /// An editor can only open what is on disk, so a built-in file is copied out first.
    pub fn location(&self, editor: &Editor<'_>, region: &Region) -> Option<Location> {
        if let Some(text) = editor.builtin_text(&region.file) {
            copy_out(&region.file, text).ok()?;
        }
        Some(Location { uri: self.uri(&region.file)?, range: range(region) })
    }
}

/// Where the copies of built-in files go.
pub fn builtin_folder() -> PathBuf {
    let cache = dirs::cache_dir().unwrap_or_else(std::env::temp_dir);
    cache.join("drillsmith").join(concat!("built-in-", env!("CARGO_PKG_VERSION")))
}

/// The copy is read-only, since editing it would change nothing.
fn copy_out(path: &Path, text: &str) -> std::io::Result<()> {
    if fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()) {
        return Ok(());
    }
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let copy = tempfile::NamedTempFile::new_in(folder)?;
    fs::write(&copy, text)?;
    let copy = copy.persist(path)?;
    let mut permissions = copy.metadata()?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions)
}

pub fn range(region: &Region) -> Range {
    let position = |it: Position| lsp_types::Position::new(it.line, it.character);
    Range::new(position(region.start), position(region.end))
}

pub fn position(position: lsp_types::Position) -> Position {
    Position { line: position.line, character: position.character }
}
