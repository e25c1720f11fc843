//! The Markdown of hovers and completions, in which an author's words stay plain text.

use std::fmt::Display;

use compact_str::CompactString;

use crate::api::editing::syntax::Site;
use crate::model::domain::script::{Piece, Text};

/// How many names one line lists.
const MOST_LISTED: usize = 12;

/// Paragraphs, and lines of facts.
#[derive(Default)]
pub struct Page {
    text: String,
}

impl Page {
    /// Starts with what something is and how it is written, such as an action and `rinse(Who)`.
    pub fn about(noun: &str, signature: &str) -> Page {
        Page { text: format!("{noun} {}", code(signature)) }
    }

    pub fn paragraph(&mut self, markdown: &str) {
        if !self.text.is_empty() {
            self.text.push_str("\n\n");
        }
        self.text.push_str(markdown);
    }

    pub fn fact(&mut self, markdown: &str) {
        let is_in_list = self.text.lines().last().is_some_and(|line| line.starts_with("- "));
        self.text.push_str(if is_in_list { "\n- " } else { "\n\n- " });
        self.text.push_str(markdown);
    }

    /// A line of names or atoms, each once. There is none if the list is empty.
    pub fn list(&mut self, label: &str, items: impl IntoIterator<Item = impl Display>) {
        let mut seen = rustc_hash::FxHashSet::default();
        let mut items = Vec::from_iter(items.into_iter().map(|item| code(&item.to_string())));
        items.retain(|item| seen.insert(item.clone()));
        if items.is_empty() {
            return;
        }
        let more = items.len().saturating_sub(MOST_LISTED);
        items.truncate(MOST_LISTED);
        let rest = if more > 0 { format!(" and {more} more") } else { String::new() };
        self.fact(&format!("{label}: {}{rest}", items.join(", ")));
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// What a key holds, and the keys that may stand within it.
pub fn of_key(within: &Site) -> String {
    let mut page = Page::default();
    for description in within.descriptions().take(2) {
        page.paragraph(description);
    }
    let mut label = "Its keys";
    let mut keys = within.keys();
    if keys.is_empty() {
        label = "The keys of each";
        keys = within.under("").keys();
    }
    if !keys.is_empty() {
        page.paragraph(&format!(
            "{label}: {}",
            Vec::from_iter(keys.into_iter().map(code)).join(", ")
        ));
    }
    page.finish()
}

pub fn code(text: &str) -> String {
    format!("`{}`", text.replace(['`', '\n'], " "))
}

/// Lines of YAML, in a fence that nothing in them can close.
pub fn block(text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}yaml\n{text}\n{fence}")
}

/// An author's words on one line, with no sign left that could start a link, an image, a tag or emphasis.
pub fn plain(text: &str) -> String {
    let mut escaped = String::new();
    for character in Vec::from_iter(text.split_whitespace()).join(" ").chars() {
        if matches!(character, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '&' | '#' | '~' | '|') {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// The first wording of a text, as its author wrote it.
pub fn wording(text: &Text, roles: &[Option<CompactString>]) -> String {
    let pieces = match text {
        Text::Wordings(wordings) => return wording(&wordings[0], roles),
        Text::ByLevel(levels) => return wording(&levels[0].1, roles),
        Text::Sentence(pieces) => pieces,
    };
    let name = |role: usize| roles.get(role).and_then(Option::as_deref).unwrap_or("_");
    let spell = |piece: &Piece| match piece {
        Piece::Words(words) => words.clone(),
        Piece::Role { role, attr: None } => format!("${}", name(*role)),
        Piece::Role { role, attr: Some(attr) } => format!("${{{}.{attr}}}", name(*role)),
    };
    pieces.iter().map(spell).collect()
}
