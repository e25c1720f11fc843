//! The name of something that a domain declares.

use std::fmt;

use compact_str::CompactString;

use crate::base::source::{Span, Word, name};

/// A name as its declaration spells it, with the place of that declaration.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: CompactString,
    pub span: Span,
    /// The names that it had before, the oldest first.
    pub was: Box<[CompactString]>,
}

impl Name {
    /// A name that has never changed.
    pub fn new(text: impl Into<CompactString>, span: Span) -> Name {
        Name { text: text.into(), span, was: Box::default() }
    }

    /// The name under which it was first stored.
    #[inline]
    pub fn first(&self) -> &str {
        self.was.first().unwrap_or(&self.text)
    }

    /// Whether this is its name, or once was.
    #[inline]
    pub fn answers_to(&self, text: &str) -> bool {
        name::same(&self.text, text) || self.was.iter().any(|former| name::same(former, text))
    }
}

impl From<Word<'_>> for Name {
    fn from(word: Word<'_>) -> Name {
        Name::new(word.text, word.span)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
