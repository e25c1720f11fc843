//! The word at one place of a file, and what may stand there.

use std::ops::Range;

use super::expected::Expected;
use super::scanner::scan;
use super::schema::{Language, Site};
use super::tree::{NodeId, NodeSort, Tree};
use super::words::{last_word, open_call, word_around};

pub struct Cursor {
    pub tree: Tree,
    /// The key or scalar that it is in.
    pub node: NodeId,
    /// Each node above that one, from the document down, with the site within it.
    pub above: Vec<(NodeId, Site)>,
    /// The name that it is in or beside, in the file's own text. It may be empty.
    pub word: Range<usize>,
    pub expected: Expected,
}

/// The part that a word has within its scalar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot<'t> {
    /// A name by itself, or the start of an atom.
    Head,
    /// An argument of this atom or function, counted from 0.
    Argument(&'t str, usize),
    /// It follows this role and a point.
    Attribute(&'t str),
    /// A side of a comparison or of a sum.
    Operand,
    /// It follows the `$` of a sentence.
    Mention,
    /// The plain words of a sentence.
    Prose,
}

impl Cursor {
    /// At a key or scalar that is written. There is none in a comment, or between scalars.
    pub fn at(text: &str, language: Language, offset: usize) -> Option<Cursor> {
        Cursor::in_tree(scan(text, language), language, offset, word_around(text, offset))
    }

    /// As if one more letter had been typed, so that an empty place has a scalar too.
    pub fn typing(text: &str, language: Language, offset: usize) -> Option<Cursor> {
        let typed = format!("{}_{}", &text[..offset], &text[offset..]);
        let tree = scan(&typed, language);
        // The comments of rules are blanked out.
        if !tree.text[offset..].starts_with('_') {
            return None;
        }
        Cursor::in_tree(tree, language, offset, word_around(text, offset))
    }

    fn in_tree(
        tree: Tree,
        language: Language,
        offset: usize,
        word: Range<usize>,
    ) -> Option<Cursor> {
        let node = tree.node_at(offset)?;
        let mut site = Site::top(language);
        let mut above = Vec::new();
        for ancestor in tree.path_to(tree.nodes[node].parent?) {
            site = site.enter(&tree, ancestor);
            above.push((ancestor, site.clone()));
        }
        Some(Cursor { expected: Expected::at(&site), tree, node, above, word })
    }

    /// The site that its key or scalar stands in.
    pub fn site(&self) -> &Site {
        &self.above[self.above.len() - 1].1
    }

    /// Whether it is in a key that has its colon.
    pub fn is_key(&self) -> bool {
        self.tree.is(self.node, NodeSort::Key)
    }

    /// Whether a key could be written here.
    pub fn may_be_key(&self) -> bool {
        self.is_key() || self.tree.nodes[self.node].may_be_key
    }

    /// Whether it follows the dash of a list.
    pub fn is_item(&self) -> bool {
        self.tree.nodes[self.node].parent.is_some_and(|it| self.tree.is(it, NodeSort::Item))
    }

    /// The text of its key or scalar before the word.
    pub fn before(&self) -> &str {
        let start = self.tree.nodes[self.node].range.start;
        self.tree.text.get(start..self.word.start).unwrap_or_default()
    }

    pub fn slot(&self) -> Slot<'_> {
        let before = self.before();
        let is_query = matches!(self.expected, Expected::Query(_));
        let is_in_quotes = is_query && before.matches('"').count() % 2 == 1;
        if self.expected == Expected::Sentence || is_in_quotes {
            return slot_in_sentence(before);
        }
        if let Some(role) = before.strip_suffix('.').filter(|_| !is_query) {
            return Slot::Attribute(last_word(role));
        }
        let before = before.trim_end();
        let follows_sign = before.ends_with(['<', '>', '=', '+', '-', '*', '/']);
        if follows_sign && !before.ends_with(":-") {
            return Slot::Operand;
        }
        match open_call(before) {
            Some(("" | "min" | "max" | "abs" | "round", _)) => Slot::Operand,
            Some((head, position)) => Slot::Argument(head, position),
            None => Slot::Head,
        }
    }
}

fn slot_in_sentence(before: &str) -> Slot<'_> {
    if let Some(start) = before.strip_suffix('.') {
        let role = last_word(start);
        let is_mention = start[..start.len() - role.len()].ends_with("${");
        return if is_mention { Slot::Attribute(role) } else { Slot::Prose };
    }
    let before = before.strip_suffix('{').unwrap_or(before);
    // Two dollars in a row are a dollar sign.
    let dollars = before.len() - before.trim_end_matches('$').len();
    if dollars % 2 == 1 { Slot::Mention } else { Slot::Prose }
}
