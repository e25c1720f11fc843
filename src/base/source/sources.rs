//! The text of the files that were read, in which spans are looked up.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::insertions::{Insertions, Written};
use super::{Location, Span};

/// A line of this many bytes is too long to show in a diagnostic.
const LONG_LINE: usize = 1000;

/// The decoded text of every file that was read.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub(super) files: Vec<Arc<SourceFile>>,
    /// How much of [`limits::ITEMS`](super::limits::ITEMS) is used.
    pub(super) items: usize,
    insertions: Insertions,
}

#[derive(Debug)]
pub(super) struct SourceFile {
    name: String,
    pub(super) text: Cow<'static, str>,
    /// `None` unless something was inserted into the text.
    written: Option<Written>,
    /// The offset of each written line, found when a place in this file is first reported.
    line_starts: OnceLock<Vec<usize>>,
}

impl SourceFile {
    fn written_text(&self) -> &str {
        self.written.as_ref().map_or(&self.text, |written| &written.text)
    }
}

impl Sources {
    /// Starts with no file. The files that are added get these insertions.
    pub fn with(insertions: Insertions) -> Sources {
        Sources { insertions, ..Sources::default() }
    }

    pub fn has_insertions(&self) -> bool {
        !self.insertions.is_empty()
    }

    /// Whether something will be inserted into the next file.
    pub fn changes_next_file(&self) -> bool {
        self.insertions.touches(self.files.len())
    }

    /// Keeps a file, and returns the span of all of it.
    pub fn add(&mut self, name: String, text: impl Into<Cow<'static, str>>) -> Span {
        let mut text = text.into();
        let mut written = None;
        if let Some((seen, original)) = self.insertions.apply(self.files.len(), &text) {
            text = seen.into();
            written = Some(original);
        }
        let span = Span { file: self.files.len() as u32, start: 0, end: text.len() as u32 };
        self.files.push(Arc::new(SourceFile { name, text, written, line_starts: OnceLock::new() }));
        span
    }

    /// How many files have been read.
    pub fn len(&self) -> usize {
        self.files.len()
    }

    /// The names of the files, in the order in which they were read.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.name.as_str())
    }

    /// The start of the first file.
    pub fn start(&self) -> Option<Span> {
        self.files.first().map(|_| Span::default())
    }

    /// The text that a span covers.
    #[inline]
    pub fn text(&self, span: Span) -> &str {
        self.file(span).text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }

    /// A file's text, without what was inserted into it.
    pub fn written_file(&self, file: usize) -> &str {
        self.files[file].written_text()
    }

    /// The bytes of [that text](Self::written_file) which a span covers.
    pub fn written_range(&self, span: Span) -> Range<usize> {
        let offset = |seen: u32| match &self.file(span).written {
            Some(written) => written.offset(seen as usize),
            None => seen as usize,
        };
        offset(span.start)..offset(span.end)
    }

    /// The text that a span covers, without what was inserted into it.
    pub fn written(&self, span: Span) -> &str {
        self.written_file(span.file()).get(self.written_range(span)).unwrap_or_default()
    }

    /// What follows a span on its line, up to 200 bytes.
    pub fn rest_of_line(&self, span: Span) -> &str {
        let rest = self.file(span).text.get(span.end as usize..).unwrap_or_default();
        if rest.starts_with('\n') {
            return "";
        }
        rest[..rest.floor_char_boundary(200)].lines().next().unwrap_or_default()
    }

    /// The line on which a span starts, unless it is too long to show, and the span's part of it.
    pub fn excerpt(&self, span: Span) -> Option<(String, Range<usize>)> {
        let text = self.file(span).written_text();
        let Range { start, end } = self.written_range(span);
        let before = distance_to_line_break(text.get(..start)?.bytes().rev());
        let after = distance_to_line_break(text[start..].bytes());
        let line = text.get(start - before..start + after)?;
        if line.len() >= LONG_LINE {
            return None;
        }
        let length = end.saturating_sub(start);
        Some((line.to_owned(), before..line.floor_char_boundary(before + length)))
    }

    /// The file, line and column at which a span starts.
    pub fn locate(&self, span: Span) -> Location {
        self.locate_written(span.file(), self.written_range(span).start)
    }

    /// The line and column of an offset in a file as it was written.
    pub fn locate_written(&self, file: usize, offset: usize) -> Location {
        let file = &self.files[file];
        let text = file.written_text();
        let line_starts = file.line_starts.get_or_init(|| line_starts(text));
        let line = line_starts.partition_point(|&start| start <= offset);
        let before = text.get(line_starts[line - 1]..offset).unwrap_or_default();
        Location { file: file.name.clone(), line, column: before.chars().count() + 1 }
    }

    #[inline]
    fn file(&self, span: Span) -> &SourceFile {
        &self.files[span.file as usize]
    }
}

/// It looks no further than a long line, so that many mistakes in one huge line stay cheap.
fn distance_to_line_break(bytes: impl Iterator<Item = u8>) -> usize {
    bytes.take(LONG_LINE).take_while(|&byte| byte != b'\n').count()
}

fn line_starts(text: &str) -> Vec<usize> {
    let later = text.match_indices('\n').map(|(at, _)| at + 1);
    std::iter::once(0).chain(later).collect()
}
