//! The parser's place in its input, with one token of lookahead, and the errors at that place.

use compact_str::CompactString;

use super::arithmetic::NO_ARITHMETIC;
use super::lexer::{self, Lexeme};
use super::tree::{Sort, Token};
use crate::base::source::typography::plain;
use crate::base::source::{Code, Report, Span, limits};

pub enum SyntaxError {
    /// What should have stood at the next token.
    Expected(&'static str),
    /// A rule has more conditions than the limit.
    TooLong,
    /// A comparison has more operands than the limit.
    TooManyOperands,
}

pub type Parsed<T> = Result<T, SyntaxError>;

#[derive(Clone)]
pub struct Parser<'t> {
    text: &'t str,
    /// The place of `text`.
    span: Span,
    /// The pieces of input that follow `text`.
    later: &'t [(&'t str, Span)],
    /// The offset in `text` at which `next` ends.
    offset: usize,
    pub next: Token,
    /// The place of the token before `next`.
    pub previous: Span,
}

impl<'t> Parser<'t> {
    pub fn new(text: &'t str, span: Span, later: &'t [(&'t str, Span)]) -> Self {
        let start = span.part(0, 0);
        let next = Token { sort: Sort::End, text: CompactString::default(), span: start };
        let mut parser = Parser { text, span, later, offset: 0, next, previous: start };
        parser.advance();
        parser
    }

    pub fn is_at_end(&self) -> bool {
        self.next.sort == Sort::End
    }

    pub fn term(&mut self, expected: &'static str) -> Parsed<Token> {
        self.take(&[Sort::Name, Sort::Variable, Sort::Any, Sort::Quoted], expected)
    }

    pub fn take(&mut self, sorts: &[Sort], expected: &'static str) -> Parsed<Token> {
        if sorts.contains(&self.next.sort) {
            Ok(self.advance())
        } else {
            Err(SyntaxError::Expected(expected))
        }
    }

    pub fn expect(&mut self, sign: &str, expected: &'static str) -> Parsed<()> {
        if self.eat(sign) { Ok(()) } else { Err(SyntaxError::Expected(expected)) }
    }

    /// Moves past the next token if it is this sign, and says whether it was.
    pub fn eat(&mut self, sign: &str) -> bool {
        let is_next = self.next.is_sign(sign);
        if is_next {
            self.advance();
        }
        is_next
    }

    /// Whether `//` or `/*` comes next, which start a comment in other languages.
    pub fn is_at_foreign_comment(&self) -> bool {
        self.next.is_sign("/") && self.text[self.offset..].starts_with(['/', '*'])
    }

    /// Reports an error at the next token.
    pub fn report(&self, error: SyntaxError, report: &mut Report) {
        let SyntaxError::Expected(expected) = error else {
            let most = limits::RULE_LENGTH;
            let message = match error {
                SyntaxError::TooLong => format!("a rule may have at most {most} conditions"),
                _ => format!("a comparison may have at most {most} terms and brackets"),
            };
            report.error(Code::LIMIT, self.next.span, message);
            return;
        };
        let (found, span) = if self.is_at_end() {
            ("the end".to_owned(), self.previous)
        } else {
            (format!("{:?}", self.next.text), self.next.span)
        };
        let problem =
            report.error(Code::SYNTAX, span, format!("expected {expected}, but found {found}"));
        if let Some(help) = self.help() {
            problem.help(help);
        } else if matches!(self.next.sort, Sort::Name | Sort::End)
            && expected.ends_with("full stop")
        {
            problem.related(self.previous, "a comma or full stop may be missing after this");
        }
    }

    /// Advice for an unexpected token that looks like a habit from another language or a word
    /// processor.
    fn help(&self) -> Option<String> {
        let text = self.next.text.as_str();
        let help = match (self.next.sort, text) {
            (Sort::Sign, "^") => "there is no power; multiply, as in `A = K * K`",
            (Sort::Sign, "+" | "*" | "/") if !self.is_at_foreign_comment() => NO_ARITHMETIC,
            (Sort::Name, _) if text.starts_with('-') => NO_ARITHMETIC,
            (Sort::Sign, "#" | "/") => "a comment starts with %",
            (Sort::Sign, "`") => "this is a Markdown code fence; remove it",
            (Sort::Sign, "\"") => "this quote is not closed on its line",
            (Sort::Sign, "'" | "“" | "”" | "‘" | "’") => {
                "text goes between plain double quotes"
            }
            (Sort::Sign, ";" | "|") => "for \"or\", write a second rule with the same head",
            (Sort::Sign, "!" | "\\" | "~") => {
                "negation is written `not p(X)`, and inequality `X != Y`"
            }
            (Sort::Sign, _) if !text.is_ascii() => {
                let plain: String = text.chars().map(plain).collect();
                return plain.is_ascii().then(|| format!("type a plain {plain} in its place"));
            }
            _ => return None,
        };
        Some(help.to_owned())
    }

    /// Moves on by one token, and returns the one that it passed.
    pub fn advance(&mut self) -> Token {
        let rest = lexer::skip_layout(&self.text[self.offset..]);
        let start = self.text.len() - rest.len();
        let Lexeme { sort, text, length } = lexer::first_token(rest);
        self.offset = start + length;
        let mut next = Token { sort, text, span: self.span.part(start, self.offset) };
        // The end of one piece reads as a comma before the next piece.
        if sort == Sort::End
            && let Some((&(text, span), later)) = self.later.split_first()
        {
            self.text = text;
            self.span = span;
            self.later = later;
            self.offset = 0;
            next = Token { sort: Sort::Sign, text: ",".into(), span: self.next.span };
        }
        self.previous = self.next.span;
        std::mem::replace(&mut self.next, next)
    }
}
