//! Paths, a part at a time: those of files to include, and those of texts to translate.

use std::path::Path;

use super::item::{Completion, CompletionSort};
use crate::api::editing::assist::markdown::plain;
use crate::api::editing::assist::translation_paths::text_paths;
use crate::api::editing::assist::view::View;
use crate::api::editing::syntax::Cursor;
use crate::base::source::files::{FileKind, Files};
use crate::base::source::name;
use crate::model::domain::builtin::BuiltinFiles;
use crate::model::domain::is_domain_file;

pub fn includes(view: &View<'_>, cursor: &Cursor) -> Vec<Completion> {
    let typed_folder = cursor.before().rfind('/').map_or("", |slash| &cursor.before()[..=slash]);
    let mut items = Vec::new();
    if typed_folder.is_empty() {
        for name in sorted_names(&BuiltinFiles, Path::new("")) {
            items.push(Completion::new(&name, CompletionSort::File).detail("built-in"));
        }
    }
    let folder = view.buffer.path.with_file_name("").join(typed_folder);
    for name in sorted_names(view.files, &folder) {
        let path = folder.join(&name);
        let is_folder = view.files.kind(&path) == Some(FileKind::Folder);
        if !name.starts_with('.')
            && path != view.buffer.path
            && (is_folder || is_domain_file(&path))
        {
            let item = Completion::new(&name, CompletionSort::File);
            items.push(item.detail(if is_folder { "folder" } else { "file" }));
        }
    }
    items
}

fn sorted_names(files: &dyn Files, folder: &Path) -> Vec<String> {
    let names = files.list(folder).unwrap_or_default().into_iter();
    let mut names = Vec::from_iter(names.filter_map(|name| name.into_string().ok()));
    names.sort();
    names
}

/// The next part of each path that starts as the typed one does. Those that this file has are left out.
pub fn translations(view: &View<'_>, cursor: &Cursor) -> Vec<Completion> {
    let Some(domain) = view.domain else { return Vec::new() };
    let tree = &cursor.tree;
    let siblings = tree.nodes[cursor.node].parent.map(|it| tree.members(it)).unwrap_or_default();
    let present = siblings.into_iter().map(|key| name::key(tree.text_of(key)));
    let present = rustc_hash::FxHashSet::from_iter(present);
    let typed = name::key(cursor.before());
    let mut items = Vec::new();
    for text in text_paths(domain.semantics().model) {
        let key = name::key(&text.path);
        if !key.starts_with(&*typed) || present.contains(&key) {
            continue;
        }
        let mut parts = text.path.split('.').skip(typed.matches('.').count());
        let Some(part) = parts.next() else { continue };
        let item = Completion::new(part, CompletionSort::Key);
        let is_last = parts.next().is_none();
        let ending = if cursor.is_key() {
            ""
        } else if is_last {
            ": "
        } else {
            "."
        };
        let original = text.original.filter(|_| is_last).map(|original| plain(&original));
        items.push(item.followed_by(ending).documented(original));
    }
    items
}
