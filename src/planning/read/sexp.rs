//! Words and lists in brackets, with their places.

use std::fmt;

use super::nesting::Nesting;
use crate::source::{Report, Span, limits};

#[derive(Clone, Debug)]
pub enum Sexp<'t> {
    Word(&'t str, Span),
    List(Vec<Sexp<'t>>, Span),
}

impl<'t> Sexp<'t> {
    /// That of a list is its opening bracket, and its first word if it starts with one.
    pub fn span(&self) -> Span {
        match self {
            Sexp::Word(_, span) => *span,
            Sexp::List(items, open) => match items.first() {
                Some(Sexp::Word(_, first)) => open.to(*first),
                _ => *open,
            },
        }
    }

    pub fn word(&self) -> Option<&'t str> {
        if let Sexp::Word(text, _) = self { Some(text) } else { None }
    }

    pub fn items(&self) -> Option<&[Sexp<'t>]> {
        if let Sexp::List(items, _) = self { Some(items) } else { None }
    }

    pub fn is(&self, word: &str) -> bool {
        self.word().is_some_and(|text| text.eq_ignore_ascii_case(word))
    }

    /// The word that a list starts with, and the rest.
    pub fn split(&self) -> Option<(&'t str, &[Sexp<'t>])> {
        let (first, rest) = self.items()?.split_first()?;
        Some((first.word()?, rest))
    }

    /// The rest of a list that starts with this word.
    pub fn after(&self, word: &str) -> Option<&[Sexp<'t>]> {
        self.split().filter(|(first, _)| first.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
    }

    /// What `(and a (and b))`, `(a)` or `()` holds.
    pub fn conjuncts(&self) -> Vec<&Sexp<'t>> {
        match (self.after("and"), self.items()) {
            (Some(parts), _) => parts.iter().flat_map(Sexp::conjuncts).collect(),
            (None, Some([])) => Vec::new(),
            (None, _) => vec![self],
        }
    }

    /// Reports that this is not what was expected.
    pub fn mismatch<T>(&self, expected: &str, report: &mut Report) -> Option<T> {
        let found = match (self.word(), self.split()) {
            (Some(word), _) => format!("\"{word}\""),
            (_, Some((word, _))) => format!("({word} ...)"),
            _ => "this list".to_owned(),
        };
        report.error("syntax", self.span(), format!("expected {expected}, but found {found}"));
        None
    }
}

impl fmt::Display for Sexp<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sexp::Word(word, _) => f.write_str(word),
            Sexp::List(items, _) => {
                write!(f, "({})", Vec::from_iter(items.iter().map(Sexp::to_string)).join(" "))
            }
        }
    }
}

/// `file` is the span of `text`.
pub fn parse<'t>(
    text: &'t str,
    file: Span,
    report: &mut Report,
    warnings: &mut Report,
) -> Option<Vec<Sexp<'t>>> {
    // Each open list's bracket, and where its items start.
    let (mut items, mut open) = (Vec::new(), Vec::<(Span, usize)>::new());
    let (mut at, mut count, mut nesting) = (0, 0, Nesting::default());
    while let Some(first) = text[at..].chars().next() {
        let (rest, here) = (&text[at..], file.part(at, at + 1));
        let length = match first {
            ';' => rest.find('\n').unwrap_or(rest.len()),
            '(' => {
                open.push((here, items.len()));
                1
            }
            ')' => {
                let Some((bracket, start)) = open.pop() else {
                    nesting.surplus(here, report);
                    return None;
                };
                nesting.close(here, open.len());
                let list = items.split_off(start);
                items.push(Sexp::List(list, bracket));
                1
            }
            ',' => {
                warnings
                    .error("syntax", here, "PDDL has no commas, so this is read as a space")
                    .help("remove it: other planners may take it as part of a name");
                1
            }
            _ if is_blank(first) => first.len_utf8(),
            _ => {
                let ends = |c: char| is_blank(c) || matches!(c, '(' | ')' | ';' | '?' | ',');
                let length = rest[first.len_utf8()..]
                    .find(ends)
                    .map_or(rest.len(), |end| end + first.len_utf8());
                let (word, span) = (&rest[..length], file.part(at, at + length));
                let is_head = open.last().is_some_and(|&(_, start)| start == items.len());
                nesting.word(word, span, is_head, &open);
                items.push(Sexp::Word(word, span));
                length
            }
        };
        count += usize::from(!is_blank(first) && first != ')');
        if count > limits::ITEMS || open.len() > limits::BRACKETS {
            let message = format!(
                "this is over the limit of {} words and lists, nested {} deep",
                limits::ITEMS,
                limits::BRACKETS
            );
            report.error("limit", here, message);
            return None;
        }
        at += length;
    }
    nesting.finish(&open, report).then_some(items)
}

/// DOS editors end a file with a control character.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}
