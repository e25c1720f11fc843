//! What there is to say of the word under the pointer.

use serde::Serialize;

use super::describe::describe;
use super::fillers::fillers;
use super::markdown::{self, Page, plain};
use super::signature::built_in;
use super::translation_paths::text_paths;
use super::view::{Known, View};
use crate::api::editing::buffer::Region;
use crate::api::editing::syntax::{Cursor, Expected, Group, Slot, role_uses};
use crate::base::source::{Code, name};
use crate::model::domain::spell_atom;

/// An explanation of one word.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hover {
    /// The word.
    pub region: Region,
    /// The explanation. An author's own words in it are escaped.
    pub markdown: String,
}

/// `indexed` is what the index of names has at this place, which is nothing while the file is broken.
pub fn hover(view: &View<'_>, offset: usize, indexed: Option<&Known>) -> Option<Hover> {
    let cursor = Cursor::at(&view.buffer.text, view.language, offset)?;
    let word = &view.buffer.text[cursor.word.clone()];
    if word.is_empty() {
        return None;
    }
    let name = || Some(describe(indexed.or_else(|| view.named_at(&cursor))?, view.domain));
    let markdown = of_key(&cursor)
        .or_else(|| of_role(view, &cursor, word))
        .or_else(name)
        .or_else(|| of_built_in(&cursor, word))
        .or_else(|| of_translated_text(view, &cursor))?;
    Some(Hover { region: view.buffer.region(cursor.word), markdown })
}

fn of_key(cursor: &Cursor) -> Option<String> {
    let key = cursor.tree.text_of(cursor.node);
    if !cursor.is_key() || !cursor.site().keys().contains(&key) {
        return None;
    }
    let mut page = Page::about("key", key);
    page.paragraph(&markdown::of_key(&cursor.site().under(key)));
    Some(page.finish())
}

fn of_role(view: &View<'_>, cursor: &Cursor, word: &str) -> Option<String> {
    let is_query = matches!(cursor.expected, Expected::Query(_));
    let can_be_role = match cursor.expected {
        Expected::Sentence => cursor.slot() == Slot::Mention,
        Expected::Formula | Expected::RoleAttribute { .. } | Expected::Anchors(_) => true,
        expected => expected.has_roles(),
    };
    let mut uses = role_uses(cursor, false);
    uses.retain(|used| name::same(&used.role, word));
    if !can_be_role || !name::is_role(word) || uses.is_empty() {
        return None;
    }
    let mut page = Page::about(if is_query { "variable" } else { "role" }, word);
    if word == "Self" {
        page.paragraph("The object itself.");
    }
    if uses.iter().any(|used| used.key == "params") {
        page.fact("A parameter, which the caller fills");
    }
    if uses.iter().any(|used| used.key == "by") {
        page.fact("The agent who acts");
    }
    let atoms = uses.iter().filter(|used| !used.head.is_empty() && used.key != "offers");
    let atoms = atoms.map(|used| {
        let arguments = Vec::from_iter(used.arguments.iter().map(String::as_str));
        spell_atom(!used.is_negated, &used.head, &arguments)
    });
    page.list("Stands in", atoms);
    if let Some(semantics) = view.domain.map(|domain| domain.semantics())
        && let Some(fillers) = fillers(semantics, &uses, word)
    {
        let model = semantics.model;
        let objects = fillers.into_iter().filter(|&kind| model.is_object(kind));
        page.list("Objects that offer what it needs", objects.map(|it| &model.kinds[it].name));
    }
    Some(page.finish())
}

fn of_built_in(cursor: &Cursor, word: &str) -> Option<String> {
    if cursor.expected == Expected::Member(Group::Check) {
        return crate::api::domains::explain(Code::find(word).ok()?.name).ok();
    }
    if !cursor.tree.text[cursor.word.end..].starts_with('(') {
        return None;
    }
    let built_in = built_in(cursor.expected, word)?;
    let mut page = Page::about("built-in", built_in.signature);
    page.paragraph(built_in.meaning);
    Some(page.finish())
}

/// The original of a translation, from its path or from the translation itself.
fn of_translated_text(view: &View<'_>, cursor: &Cursor) -> Option<String> {
    if cursor.site().key != "translations" {
        return None;
    }
    let keys = cursor.tree.keys_to(cursor.node);
    let path = keys.iter().skip_while(|&&key| key != "translations").nth(2)?;
    let paths = text_paths(view.domain?.semantics().model);
    let original = paths.into_iter().find(|it| name::same(&it.path, path))?.original?;
    let mut page = Page::about("translation of", path);
    page.paragraph(&plain(&original));
    Some(page.finish())
}
