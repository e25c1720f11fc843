//! Diagnostics, with their places as an editor counts them.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::snapshot::Snapshot;
use crate::api::editing::buffer::{Buffer, Region};
use crate::base::source::{Diagnostic, Location};

/// A diagnostic, and where to show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The text that it is about. One that has no place in the author's own files is at the start of the main file.
    pub region: Region,
    /// What is wrong.
    pub diagnostic: Diagnostic,
    /// Other places that take part, each with a few words on its part.
    pub related: Vec<(Region, String)>,
}

impl Finding {
    pub(super) fn of(snapshot: &Snapshot, diagnostic: &Diagnostic) -> Option<Finding> {
        let region = |start: &Location, end: Option<&Location>| {
            let buffer = snapshot.buffers.get(&start.file)?;
            Some(buffer.region(range_in(buffer, start, end)))
        };
        let mut related = Vec::new();
        for (position, (start, part)) in diagnostic.related.iter().enumerate() {
            let end = diagnostic.related_ends.get(position);
            related.extend(region(start, end).map(|region| (region, part.clone())));
        }
        let start = diagnostic.location.as_ref();
        let mut own = start.and_then(|start| region(start, diagnostic.end.as_ref()));
        if start.is_some_and(|start| snapshot.is_builtin(&start.file)) {
            related.extend(own.take().map(|it| (it, "it is in this built-in file".to_owned())));
        }
        let region = own.or_else(|| snapshot.main_file().map(first_line))?;
        Some(Finding { region, diagnostic: diagnostic.clone(), related })
    }

    /// For a file that stands alone, as a request does.
    pub(super) fn in_file(buffer: &Arc<Buffer>, diagnostic: &Diagnostic) -> Finding {
        let is_here = |start: &&Location| buffer.path.display().to_string() == start.file;
        let region = match diagnostic.location.as_ref().filter(is_here) {
            Some(start) => buffer.region(range_in(buffer, start, diagnostic.end.as_ref())),
            None => first_line(buffer),
        };
        Finding { region, diagnostic: diagnostic.clone(), related: Vec::new() }
    }

    /// Its own place, and the related ones.
    pub(super) fn regions(&self) -> impl Iterator<Item = &Region> {
        self.related.iter().map(|(region, _)| region).chain([&self.region])
    }
}

/// It is at least one character, where the line has one, so that there is something to underline.
fn range_in(buffer: &Buffer, start: &Location, end: Option<&Location>) -> Range<usize> {
    let start = buffer.offset_of(start);
    let end = end.map_or(start, |end| buffer.offset_of(end));
    if end > start {
        return start..end;
    }
    start..buffer.text.ceil_char_boundary(start + 1).min(buffer.line_around(start).end)
}

fn first_line(buffer: &Arc<Buffer>) -> Region {
    buffer.region(buffer.line_around(0))
}
