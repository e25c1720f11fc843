//! Edits that mend a finding, where that takes no judgement.

mod declare;
mod insertion;
mod mend;
mod respell;

use std::ops::Range;

use serde::Serialize;

use self::insertion::{Entry, insert_in_section};
use self::mend::Mend;
use super::view::View;
use crate::api::editing::buffer::Replacement;
use crate::api::editing::syntax::{Cursor, Language, scan};
use crate::base::source::{Code, Diagnostic};

/// One way to mend a finding.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// What it does, such as `Write "water"`.
    pub title: String,
    /// Its changes, which are all in the finding's own file.
    pub replacements: Vec<Replacement>,
    /// Whether it is most likely what the author meant.
    pub is_preferred: bool,
}

/// The fixes for a diagnostic that is about this range of the view's file, the likeliest first.
pub fn fixes(view: &View<'_>, diagnostic: &Diagnostic, range: Range<usize>) -> Vec<Fix> {
    let mut edits = Vec::new();
    let cursor = Cursor::at(&view.buffer.text, view.language, range.start);
    // The place of a quoted text may be that of its opening quote.
    let within = view.buffer.text.ceil_char_boundary(range.start + 1);
    if let Some(cursor) = cursor.or_else(|| Cursor::at(&view.buffer.text, view.language, within)) {
        edits.extend(respell::respell(view, diagnostic, &cursor, range));
    }
    let preferred = edits.len().min(1);
    if view.language == Language::Domain {
        edits.extend(declare::declare(view, diagnostic, within));
        edits.extend(turn_off(view, diagnostic.code));
    }
    let fix = |(position, edit): (usize, Mend)| {
        let changes = edit.changes.into_iter();
        Fix {
            title: edit.title,
            replacements: changes.map(|(range, text)| view.buffer.replace(range, &text)).collect(),
            is_preferred: position < preferred,
        }
    };
    edits.into_iter().enumerate().map(fix).collect()
}

fn turn_off(view: &View<'_>, code: Code) -> Option<Mend> {
    if code.is_fatal {
        return None;
    }
    let tree = scan(&view.buffer.text, view.language);
    let changes = insert_in_section(&tree, "checks", &Entry { name: code.name, value: "off" })?;
    Some(Mend { title: format!("Turn {code} off in this domain"), changes })
}
