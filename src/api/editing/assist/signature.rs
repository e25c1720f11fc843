//! The parameters of the call or atom that is being typed.

use serde::Serialize;

use super::describe::summary;
use super::relations::{self, BuiltIn};
use super::view::View;
use crate::api::editing::SymbolSort;
use crate::api::editing::syntax::{Cursor, Expected, Slot, open_call};

/// How a call or an atom is written.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Signature {
    /// What is called.
    pub name: String,
    /// Its parameters.
    pub params: Vec<String>,
    /// The position of the one at the cursor.
    pub active: usize,
    /// What it means, in Markdown.
    pub documentation: Option<String>,
}

pub fn signature(view: &View<'_>, offset: usize) -> Option<Signature> {
    let cursor = Cursor::typing(&view.buffer.text, view.language, offset)?;
    if matches!(cursor.slot(), Slot::Prose | Slot::Mention) {
        return None;
    }
    let (head, active) = open_call(cursor.before())?;
    if let Some(known) = view.find(head, cursor.expected.heads()) {
        let mut params = known.params.clone();
        if known.sort == SymbolSort::Service {
            params = vec!["Role".to_owned()];
        }
        let documentation = view.domain.and_then(|it| summary(known, it.semantics().model));
        return Some(Signature { name: known.name.clone(), params, active, documentation });
    }
    let built_in = built_in(cursor.expected, head)?;
    Some(Signature {
        name: built_in.name.to_owned(),
        params: built_in.params().into_iter().map(str::to_owned).collect(),
        active,
        documentation: Some(built_in.meaning.to_owned()),
    })
}

/// The built-in relation or function that a name means where this is expected.
pub fn built_in(expected: Expected, name: &str) -> Option<BuiltIn> {
    let relation = match expected {
        Expected::Query(dialect) => relations::find(dialect, name),
        Expected::Needs => relations::in_needs().find(|it| it.name == name),
        Expected::Guards | Expected::Formula => None,
        _ => return None,
    };
    relation.or_else(|| relations::functions().find(|it| it.name == name))
}
