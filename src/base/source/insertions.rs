//! Text that is put into files as they are read, such as the prefix of a name.
//!
//! Readers see a file with its insertions. Positions and excerpts are those of the file as it was written.

use std::collections::BTreeMap;
use std::ops::Range;

use compact_str::CompactString;

/// What to insert into some files, which are known by the order in which they are read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insertions {
    /// By file, and then by the offset in the written text.
    files: BTreeMap<usize, BTreeMap<usize, CompactString>>,
}

/// A file as it was written, where that is not what readers see.
#[derive(Debug)]
pub(super) struct Written {
    pub text: String,
    /// For each insertion: its bytes in what readers see, and its offset in the written text.
    inserted: Vec<(Range<usize>, usize)>,
}

impl Insertions {
    /// Puts a text before any that is already inserted at that place.
    pub fn add(&mut self, file: usize, offset: usize, text: &str) {
        self.files.entry(file).or_default().entry(offset).or_default().insert_str(0, text);
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn touches(&self, file: usize) -> bool {
        self.files.contains_key(&file)
    }

    /// A file's text with its insertions, if it has any.
    pub(super) fn apply(&self, file: usize, written: &str) -> Option<(String, Written)> {
        let mut text = String::new();
        let mut inserted = Vec::new();
        let mut copied = 0;
        for (&offset, insertion) in self.files.get(&file)? {
            text += written.get(copied..offset)?;
            inserted.push((text.len()..text.len() + insertion.len(), offset));
            text += insertion;
            copied = offset;
        }
        text += &written[copied..];
        Some((text, Written { text: written.to_owned(), inserted }))
    }
}

impl Written {
    /// The offset in the written text of one in what readers see.
    pub fn offset(&self, seen: usize) -> usize {
        let before = self.inserted.partition_point(|(bytes, _)| bytes.start <= seen);
        match self.inserted[..before].last() {
            Some((bytes, offset)) => offset + seen.saturating_sub(bytes.end),
            None => seen,
        }
    }
}
