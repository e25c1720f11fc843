//! A recursive-descent parser for clauses.

use super::cursor::{Parsed, Parser, SyntaxError};
use super::expressions::ComparisonParser;
use super::tree::{Atom, Clause, Literal, Sort, Token};
use crate::base::source::limits;

impl Parser<'_> {
    pub fn clause(&mut self) -> Parsed<Clause> {
        let name = self.take(&[Sort::Name], "the name of a relation")?;
        let head = self.atom(name)?;
        let body = if self.eat(":-") { self.body()? } else { Vec::new() };
        let expected =
            if body.is_empty() { "\":-\" or a full stop" } else { "a comma or a full stop" };
        self.expect(".", expected)?;
        Ok(Clause { head, body })
    }

    /// A body that takes up the whole input, with or without a full stop.
    pub fn query(&mut self) -> Parsed<Vec<Literal>> {
        let body = self.body()?;
        self.eat(".");
        if self.is_at_end() { Ok(body) } else { Err(SyntaxError::Expected("a comma")) }
    }

    /// Moves past the next full stop, where parsing can go on after an error.
    pub fn skip_clause(&mut self) {
        while !self.is_at_end() && !self.eat(".") {
            self.advance();
        }
    }

    fn body(&mut self) -> Parsed<Vec<Literal>> {
        let mut body = vec![self.literal()?];
        while self.eat(",") {
            if body.len() == limits::RULE_LENGTH {
                return Err(SyntaxError::TooLong);
            }
            body.push(self.literal()?);
        }
        Ok(body)
    }

    fn literal(&mut self) -> Parsed<Literal> {
        if ComparisonParser::is_next(self) {
            return ComparisonParser::new(self).comparison();
        }
        let first = self.term("an atom or a comparison")?;
        // The name of a relation may start with a capital, and is then lexed as a variable.
        let is_name = |token: &Token| matches!(token.sort, Sort::Name | Sort::Variable);
        if first.sort == Sort::Name && first.text == "not" && is_name(&self.next) {
            let name = self.advance();
            Ok(Literal::Atom { positive: false, atom: self.atom(name)? })
        } else if first.sort == Sort::Name || (is_name(&first) && self.next.is_sign("(")) {
            Ok(Literal::Atom { positive: true, atom: self.atom(first)? })
        } else {
            Err(SyntaxError::Expected("a comparison such as != or <"))
        }
    }

    fn atom(&mut self, name: Token) -> Parsed<Atom> {
        let mut args = Vec::new();
        if self.eat("(") && !self.eat(")") {
            args.push(self.term("an argument")?);
            while !self.eat(")") {
                self.expect(",", "a comma or \")\"")?;
                args.push(self.term("an argument")?);
            }
        }
        Ok(Atom { span: name.span.to(self.previous), name, args })
    }
}
