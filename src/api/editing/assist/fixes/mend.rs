//! A fix whose places are still offsets.

use std::ops::Range;

/// A range of a text, and what comes in its place.
pub type Change = (Range<usize>, String);

pub struct Mend {
    pub title: String,
    pub changes: Vec<Change>,
}

/// The first text that a message has in double quotes. In one about a name, that is the name.
pub fn quoted(message: &str) -> Option<&str> {
    message.split('"').nth(1)
}
