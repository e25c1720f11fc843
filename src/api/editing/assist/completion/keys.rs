//! The keys that the schema allows at a cursor.

use super::item::{Completion, CompletionSort};
use crate::api::editing::assist::markdown;
use crate::api::editing::syntax::{Cursor, Expected, NodeId, NodeSort};

/// The keys that most declarations need, in the order in which they are usually written.
const USUAL: &[&str] = &[
    "name",
    "include",
    "settings",
    "services",
    "states",
    "types",
    "objects",
    "actions",
    "tasks",
    "templates",
    "service",
    "do",
    "is",
    "offers",
    "params",
    "methods",
    "brief",
    "needs",
    "effects",
    "steps",
    "tell",
    "difficulty",
    "expected_in",
    "agent",
    "can",
    "by",
    "story",
    "label",
];

/// Those that are not there yet. After another key's colon they come in braces, as YAML demands.
pub fn keys(cursor: &Cursor) -> Vec<Completion> {
    let site = cursor.site();
    let needs_braces = !cursor.may_be_key();
    let is_text = cursor.expected == Expected::Sentence;
    if cursor.tree.nodes[cursor.node].is_quoted || (needs_braces && is_text) {
        return Vec::new();
    }
    let present = Vec::from_iter(keys_beside(cursor).map(|key| cursor.tree.text_of(key)));
    let mut keys = site.keys();
    keys.retain(|key| !present.contains(key));
    keys.sort_by_key(|key| USUAL.iter().position(|usual| usual == key).unwrap_or(USUAL.len()));
    let item = |key: &str| {
        let within = site.under(key);
        let item = Completion::new(key, CompletionSort::Key);
        let item = item.documented(Some(markdown::of_key(&within)));
        let item = item.detail(first_sentence(within.description().unwrap_or_default()));
        if cursor.is_key() {
            item
        } else if needs_braces {
            item.snippet(format!("{{{key}: $0}}"))
        } else if holds_blocks(key, Expected::at(&within)) && !cursor.tree.is_in_flow(cursor.node) {
            item.snippet(format!("{key}:\n  $0"))
        } else {
            item.followed_by(": ")
        }
    };
    keys.into_iter().map(item).collect()
}

/// Whether the cursor is within braces, or in a block that has other keys.
pub fn has_key_beside(cursor: &Cursor) -> bool {
    let parent = cursor.tree.nodes[cursor.node].parent;
    parent.is_some_and(|it| cursor.tree.is(it, NodeSort::Braces)) || keys_beside(cursor).count() > 0
}

fn keys_beside(cursor: &Cursor) -> impl Iterator<Item = NodeId> {
    let tree = &cursor.tree;
    let siblings = tree.nodes[cursor.node].parent.map_or(&[][..], |it| &tree.nodes[it].children);
    siblings.iter().copied().filter(|&it| it != cursor.node && tree.is(it, NodeSort::Key))
}

/// Whether a key's value is usually a block of named entries, and so starts on the next line.
fn holds_blocks(key: &str, within: Expected) -> bool {
    matches!(within, Expected::Declaration(_))
        || matches!(key, "extend" | "translations" | "director")
}

fn first_sentence(description: &str) -> String {
    let sentence = description.split(". ").next().unwrap_or_default();
    sentence.trim_end_matches('.').replace('`', "")
}
