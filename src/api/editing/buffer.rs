//! A file's text as an editor holds it, and the places in it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::base::source::Location;

/// A place between two characters, counted as editors count it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    /// The line, from 0.
    pub line: u32,
    /// The column in UTF-16 code units, from 0.
    pub character: u32,
}

/// A stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Region {
    /// The file's canonical path.
    pub file: PathBuf,
    /// Where it starts.
    pub start: Position,
    /// The place just past it.
    pub end: Position,
}

/// A change to a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Replacement {
    /// What is taken out. It is empty if the text is only inserted.
    pub region: Region,
    /// What comes in its place, with the file's own line ends.
    pub text: String,
}

/// One version of a file. An *offset* is a number of bytes into its [`text`](Self::text).
#[derive(Debug)]
pub struct Buffer {
    pub path: PathBuf,
    /// Every line end is a `\n`, which changes no line or column. Accents are as they were typed.
    pub text: String,
    has_crlf: bool,
    line_starts: OnceLock<Vec<usize>>,
}

impl Buffer {
    pub fn new(path: &Path, text: &str) -> Buffer {
        let has_crlf = text.contains("\r\n");
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Buffer { path: path.to_owned(), text, has_crlf, line_starts: OnceLock::new() }
    }

    /// A position past the end of its line, or of the file, means that end.
    pub fn offset(&self, position: Position) -> usize {
        let line = self.line(position.line as usize);
        let mut units = 0;
        for (offset, character) in self.text[line.clone()].char_indices() {
            units += character.len_utf16();
            if units > position.character as usize {
                return line.start + offset;
            }
        }
        line.end
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_of(offset);
        let before = &self.text[self.line(line).start..offset];
        Position { line: line as u32, character: before.encode_utf16().count() as u32 }
    }

    pub fn region(&self, range: Range<usize>) -> Region {
        let start = self.position(range.start);
        Region { file: self.path.clone(), start, end: self.position(range.end) }
    }

    pub fn replace(&self, range: Range<usize>, text: &str) -> Replacement {
        let text = if self.has_crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
        Replacement { region: self.region(range), text }
    }

    /// The offset of a place that the reader reports. It counts characters with their accents composed.
    pub fn offset_of(&self, location: &Location) -> usize {
        let line = self.line(location.line.saturating_sub(1));
        let text = &self.text[line.clone()];
        let wanted = location.column.saturating_sub(1);
        let mut boundaries = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
        if text.is_ascii() || is_nfc(text) {
            return line.start + boundaries.nth(wanted).unwrap_or(text.len());
        }
        let boundaries = Vec::from_iter(boundaries);
        let fitting = boundaries.partition_point(|&end| text[..end].nfc().count() <= wanted);
        line.start + boundaries[fitting.saturating_sub(1)]
    }

    /// An offset as the reader would report it, in the file of this name.
    pub fn location(&self, file: &str, offset: usize) -> Location {
        let line = self.line_of(offset);
        let start = self.line(line).start;
        Location::new(file, line + 1, self.text[start..offset].nfc().count() + 1)
    }

    /// The line on which an offset lies, without its line end.
    pub fn line_around(&self, offset: usize) -> Range<usize> {
        self.line(self.line_of(offset))
    }

    fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset) - 1
    }

    fn line(&self, number: usize) -> Range<usize> {
        let starts = self.line_starts();
        let start = starts.get(number).copied().unwrap_or(self.text.len());
        start..starts.get(number + 1).map_or(self.text.len(), |next| next - 1)
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let later = self.text.match_indices('\n').map(|(offset, _)| offset + 1);
            std::iter::once(0).chain(later).collect()
        })
    }
}
