//! One thing that may be typed.

use serde::Serialize;

use crate::api::editing::SymbolSort;

/// One thing that may be typed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Completion {
    /// What a list shows, and matches with what is typed.
    pub label: String,
    /// What it is.
    pub sort: CompletionSort,
    /// A few words to show beside the label.
    pub detail: Option<String>,
    /// In Markdown.
    pub documentation: Option<String>,
    /// What to insert, as plain text.
    pub text: String,
    /// The same with places to fill in, in the snippet syntax that editors share. The editor indents it.
    pub snippet: Option<String>,
}

/// What a [`Completion`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CompletionSort {
    /// A key of the language.
    Key,
    /// A name in the domain.
    Name(SymbolSort),
    /// A built-in relation or function.
    BuiltIn,
    /// A fixed word, such as `true`.
    Word,
    /// A file, a folder or a built-in domain.
    File,
    /// Several lines to fill in.
    Skeleton,
}

impl Completion {
    pub(super) fn new(label: &str, sort: CompletionSort) -> Completion {
        let text = label.to_owned();
        Completion {
            label: text.clone(),
            sort,
            detail: None,
            documentation: None,
            text,
            snippet: None,
        }
    }

    pub(super) fn word(word: &str) -> Completion {
        Completion::new(word, CompletionSort::Word)
    }

    pub(super) fn detail(self, detail: impl Into<String>) -> Completion {
        Completion { detail: Some(detail.into()), ..self }
    }

    pub(super) fn documented(self, markdown: Option<String>) -> Completion {
        Completion { documentation: markdown.filter(|text| !text.is_empty()), ..self }
    }

    pub(super) fn followed_by(mut self, text: &str) -> Completion {
        self.text.push_str(text);
        self
    }

    /// Its placeholders are `${1:text}` and `$0`, and `\$` is a dollar sign.
    pub(super) fn snippet(self, snippet: String) -> Completion {
        Completion { text: without_placeholders(&snippet), snippet: Some(snippet), ..self }
    }
}

fn without_placeholders(snippet: &str) -> String {
    let mut text = String::new();
    let mut rest = snippet;
    while let Some((before, after)) = rest.split_once('$') {
        rest = after;
        if let Some(before) = before.strip_suffix('\\') {
            text.extend([before, "$"]);
        } else if let Some(after) = after.strip_prefix('0') {
            text.push_str(before);
            rest = after;
        } else if let Some((placeholder, after)) = after.split_once('}') {
            text.extend([before, placeholder.split_once(':').map_or("", |(_, text)| text)]);
            rest = after;
        }
    }
    text + rest
}
