//! Splits the text of a formula into tokens.

use crate::base::source::{Span, Word, name};

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Number,
    /// What follows a number, such as `mg/kg`.
    Unit,
    Name,
    /// Words in quotes, without the quotes.
    Quoted,
    Sign,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub sort: Sort,
    pub word: Word<'a>,
}

pub const FUNCTIONS: &[&str] = &["min", "max", "abs", "round"];

/// Adds the tokens of a text. `written` is the text as its file has it: quotes and folded lines shift
/// the tokens, so each is looked up there to find its place.
pub fn tokenise<'a>(source: Word<'a>, written: &str, tokens: &mut Vec<Token<'a>>) {
    let mut rest = source.text.trim_start();
    let mut cursor = 0;
    let mut follows_number = false;
    while !rest.is_empty() {
        let (sort, length) = next_token(rest, follows_number);
        let whole = &rest[..length];
        let span = place(whole, source.span, written, &mut cursor);
        let text = if sort == Sort::Quoted { &whole[1..length - 1] } else { whole };
        tokens.push(Token { sort, word: Word { text, span } });
        follows_number = sort == Sort::Number;
        rest = rest[length..].trim_start();
    }
}

fn place(token: &str, whole: Span, written: &str, cursor: &mut usize) -> Span {
    let Some(offset) = written[*cursor..].find(token) else { return whole };
    let start = *cursor + offset;
    *cursor = start + token.len();
    whole.part(start, *cursor)
}

/// The sort and the length of the token with which a text starts.
fn next_token(text: &str, follows_number: bool) -> (Sort, usize) {
    let first = text.chars().next().unwrap_or_default();
    if first.is_ascii_digit() {
        return (Sort::Number, number_length(text));
    }
    if follows_number && (first.is_alphabetic() || matches!(first, '%' | '°')) {
        let ends = |next: char| next.is_whitespace() || ",()*+<>=!≤≥×".contains(next);
        return (Sort::Unit, text.find(ends).unwrap_or(text.len()));
    }
    if first != '-' && name::is_name_char(first) {
        return (Sort::Name, name::length_at_start(text));
    }
    if matches!(first, '"' | '\'')
        && let Some(inside) = text[1..].find(first)
    {
        return (Sort::Quoted, inside + 2);
    }
    let is_double = ["<=", ">=", "==", "!="].iter().any(|sign| text.starts_with(sign));
    (Sort::Sign, if is_double { 2 } else { first.len_utf8() })
}

fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    match text[whole..].strip_prefix('.').map(digits) {
        Some(fraction) if fraction > 0 => whole + 1 + fraction,
        _ => whole,
    }
}

/// Whether a text that may be either is a formula, and not words such as `at least hourly`.
pub fn is_formula(text: &str) -> bool {
    let name = &text[..name::length_at_start(text)];
    let rest = &text[name.len()..];
    let is_attribute = name::is_role(name)
        && rest.strip_prefix('.').is_some_and(|after| after.starts_with(char::is_alphabetic));
    let is_call = FUNCTIONS.contains(&name) && rest.starts_with('(');
    let has_operator =
        ["+ ", "- ", "/ ", "*"].iter().any(|sign| rest.trim_start().starts_with(sign));
    text.starts_with(|first: char| first.is_ascii_digit() || "+-(\"'".contains(first))
        || is_attribute
        || is_call
        || has_operator
}
