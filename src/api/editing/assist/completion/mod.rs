//! All that may be typed at a cursor.

mod item;
mod keys;
mod members;
mod names;
mod paths;
mod skeletons;

use std::ops::Range;

use serde::Serialize;

pub use self::item::{Completion, CompletionSort};
use super::view::View;
use crate::api::editing::buffer::Region;
use crate::api::editing::syntax::{Cursor, Expected, Language, Slot};
use crate::base::source::name;

/// A longer list is cut, and the editor asks again when more has been typed.
const MOST_ITEMS: usize = 1000;

/// What may be typed at one place.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Completions {
    /// What an item replaces: the part of the word that is before the cursor.
    pub region: Region,
    /// The likeliest first. Each has the letters that have been typed, in their order.
    pub items: Vec<Completion>,
    /// Whether there are too many to list.
    pub is_cut: bool,
}

pub fn complete(view: &View<'_>, offset: usize) -> Option<Completions> {
    let text = &view.buffer.text;
    let cursor = Cursor::typing(text, view.language, offset)?;
    let typed = typed_part(&cursor, text, offset);
    // A value needs a space after its key's colon, and an item one after its dash.
    if text[..typed.start].ends_with(':') || text[typed.clone()].starts_with('-') {
        return None;
    }
    let mut items = candidates(view, &cursor);
    let letters = name::key(&text[typed.clone()]);
    items.retain(|item| has_in_order(&name::key(&item.label), &letters));
    let mut seen = rustc_hash::FxHashSet::default();
    items.retain(|item| seen.insert((item.label.clone(), item.detail.clone())));
    let is_cut = items.len() > MOST_ITEMS;
    if is_cut {
        items.sort_by_cached_key(|item| !name::key(&item.label).starts_with(&*letters));
        items.truncate(MOST_ITEMS);
    }
    let line = &text[view.buffer.line_around(offset)];
    let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
    for item in &mut items {
        item.text = item.text.replace('\n', &format!("\n{indent}"));
    }
    Some(Completions { region: view.buffer.region(typed), items, is_cut })
}

fn typed_part(cursor: &Cursor, text: &str, offset: usize) -> Range<usize> {
    if cursor.expected != Expected::Includes {
        return cursor.word.start..offset;
    }
    let start = cursor.tree.nodes[cursor.node].range.start;
    text[start..offset].rfind('/').map_or(start, |slash| start + slash + 1)..offset
}

fn candidates(view: &View<'_>, cursor: &Cursor) -> Vec<Completion> {
    let is_at_start = cursor.before().is_empty();
    let is_blank = cursor.tree.nodes.len() == 2 && view.language == Language::Domain;
    let mut items = Vec::new();
    if is_blank {
        items.extend(skeletons::for_empty_file());
    }
    // Within braces, and beside other keys, only a key can stand.
    let must_be_key = cursor.is_key() || (cursor.may_be_key() && keys::has_key_beside(cursor));
    let has_own_keys = !cursor.site().keys().is_empty();
    if !(must_be_key && has_own_keys) {
        items.extend(values(view, cursor));
    }
    if is_at_start {
        items.extend(keys::keys(cursor));
    }
    items
}

fn values(view: &View<'_>, cursor: &Cursor) -> Vec<Completion> {
    let choices = cursor.site().choices().into_iter().map(Completion::word);
    match cursor.expected {
        Expected::Nothing => choices.collect(),
        Expected::Includes => paths::includes(view, cursor),
        Expected::TranslationPath => paths::translations(view, cursor),
        Expected::Declaration(sort) if cursor.before().is_empty() => {
            skeletons::for_declaration(view, cursor, sort)
        }
        Expected::Declaration(_) => Vec::new(),
        Expected::Member(group) if cursor.slot() == Slot::Head => {
            members::members(view, group, cursor.may_be_key() && !cursor.is_key())
        }
        _ => names::names(view, cursor),
    }
}

fn has_in_order(label: &str, letters: &str) -> bool {
    let mut rest = label.chars();
    letters.chars().all(|letter| rest.any(|own| own == letter))
}
