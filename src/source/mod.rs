//! Files as users save them: decoding, positions, YAML, names and diagnostics.
//!
//! Nothing here knows what a domain is.

mod decode;
mod diagnostic;
mod fields;
pub mod limits;
pub mod name;
mod syntax;
mod tree;
mod yaml;

use std::sync::OnceLock;

pub use decode::{decode, read_file};
pub use diagnostic::{Diagnostic, Error, Location, Report};
pub use fields::{Fields, Layer};
pub use tree::{Entry, Node, Value, Word};
pub use yaml::parse;

/// A range of bytes in one of the [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    file: u32,
    start: u32,
    end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        if self.file == last.file { Span { end: last.end.max(self.end), ..self } } else { self }
    }

    /// The bytes `start..end`, counted from the start of this span.
    pub fn part(self, start: usize, end: usize) -> Span {
        Span { file: self.file, start: self.start + start as u32, end: self.start + end as u32 }
    }
}

/// The decoded text of every file that was read.
#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<File>,
}

#[derive(Debug)]
struct File {
    name: String,
    text: String,
    line_starts: OnceLock<Vec<usize>>,
}

impl Sources {
    /// Keeps a file, and returns the span of all of it.
    pub fn add(&mut self, name: String, text: String) -> Span {
        let span = Span { file: self.files.len() as u32, start: 0, end: text.len() as u32 };
        self.files.push(File { name, text, line_starts: OnceLock::new() });
        span
    }

    pub fn text(&self, span: Span) -> &str {
        let file = &self.files[span.file as usize];
        file.text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }

    pub fn locate(&self, span: Span) -> Location {
        let file = &self.files[span.file as usize];
        let starts = file.line_starts.get_or_init(|| {
            std::iter::once(0).chain(file.text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let line = starts.partition_point(|&start| start <= span.start as usize);
        let before = file.text.get(starts[line - 1]..span.start as usize).unwrap_or_default();
        Location { file: file.name.clone(), line, column: before.chars().count() + 1 }
    }
}
