//! Parses clauses as an author writes them: `head(X) :- a(X, Y), not b(Y), X != Y.`

mod arithmetic;
mod cursor;
mod expressions;
mod lexer;
mod parser;
mod tree;

use cursor::Parser;
pub use tree::{Atom, Clause, Comparison, Literal, Sort, Token};

use crate::base::source::{Report, Span};

/// Parses the clauses of a file. One that cannot be parsed is reported and left out.
pub fn clauses(text: &str, file: Span, report: &mut Report) -> Vec<Clause> {
    let mut parser = Parser::new(text, file, &[]);
    let mut clauses = Vec::new();
    while !parser.is_at_end() {
        match parser.clause() {
            Ok(clause) => {
                if arithmetic::check(&clause.head.args, &clause.body, report) {
                    clauses.push(clause);
                }
            }
            Err(error) => {
                parser.report(error, report);
                parser.skip_clause();
            }
        }
    }
    clauses
}

/// Parses the body of a rule on its own, with or without a full stop.
pub fn query(text: &str, file: Span, report: &mut Report) -> Option<Vec<Literal>> {
    conditions(&[(text, file)], report)
}

/// Parses a body that comes in pieces, such as the items of a YAML list. They are read as if commas
/// stood between them.
pub fn conditions(pieces: &[(&str, Span)], report: &mut Report) -> Option<Vec<Literal>> {
    let (&(text, span), later) = pieces.split_first()?;
    let mut parser = Parser::new(text, span, later);
    match parser.query() {
        Ok(body) => arithmetic::check(&[], &body, report).then_some(body),
        Err(error) => {
            parser.report(error, report);
            None
        }
    }
}
