//! Parses comparisons, and the arithmetic on their sides.

use super::cursor::{Parsed, Parser, SyntaxError};
use super::tree::{COMPARISONS, Literal, Sort, Token};
use crate::base::datalog::expression::{Expression, MAX_DECIMALS, Operation};
use crate::base::source::{limits, name};

const FUNCTIONS: [(&str, Operation); 4] = [
    ("min", Operation::Min),
    ("max", Operation::Max),
    ("abs", Operation::Abs),
    ("round", Operation::Round(0)),
];

type Side = Parsed<Expression<Token>>;

/// Reads one comparison.
pub struct ComparisonParser<'p, 't> {
    parser: &'p mut Parser<'t>,
    /// How many operands it has read. The limit on that keeps the tree shallow.
    operands: usize,
}

impl<'p, 't> ComparisonParser<'p, 't> {
    pub fn new(parser: &'p mut Parser<'t>) -> Self {
        ComparisonParser { parser, operands: 0 }
    }

    /// Whether a comparison comes next, and not an atom. A relation may be called `max`, so only what
    /// follows the brackets tells.
    pub fn is_next(parser: &Parser<'_>) -> bool {
        let mut ahead = parser.clone();
        let first = ahead.advance();
        if first.is_sign("(") || (first.sort == Sort::Name && first.text == "-") {
            return true;
        }
        if function(&first).is_some() && ahead.eat("(") {
            let mut depth = 1;
            while depth > 0 && !ahead.is_at_end() && !ahead.next.is_sign(".") {
                let token = ahead.advance();
                depth += i32::from(token.is_sign("(")) - i32::from(token.is_sign(")"));
            }
        }
        let mut signs = COMPARISONS.iter().map(|&(sign, _)| sign).chain(["+", "*", "/"]);
        first.sort != Sort::Sign
            && (signs.any(|sign| ahead.next.is_sign(sign)) || has_minus(&ahead.next))
            && !(first.sort == Sort::Name && first.text == "not")
            && !ahead.is_at_foreign_comment()
    }

    pub fn comparison(mut self) -> Parsed<Literal> {
        let left = self.sum()?;
        let Some(&(_, comparison)) = COMPARISONS.iter().find(|(sign, _)| self.parser.eat(sign))
        else {
            return Err(SyntaxError::Expected("a comparison such as != or <"));
        };
        Ok(match (left, self.sum()?) {
            (Expression::Term(left), Expression::Term(right)) => {
                Literal::Compare(left, comparison, right)
            }
            (left, right) => Literal::Calculate(left, comparison, right),
        })
    }

    fn sum(&mut self) -> Side {
        let mut sum = self.product()?;
        loop {
            let operation = if self.parser.eat("+") {
                Operation::Add
            } else if self.eat_minus() {
                Operation::Subtract
            } else if has_minus(&self.parser.next) {
                // In `K -1` the minus is a part of the next token.
                Operation::Add
            } else {
                return Ok(sum);
            };
            sum = Expression::Apply(operation, vec![sum, self.product()?]);
        }
    }

    fn product(&mut self) -> Side {
        let mut product = self.operand()?;
        loop {
            let operation = if self.parser.eat("*") {
                Operation::Multiply
            } else if !self.parser.is_at_foreign_comment() && self.parser.eat("/") {
                Operation::Divide
            } else {
                return Ok(product);
            };
            product = Expression::Apply(operation, vec![product, self.operand()?]);
        }
    }

    fn operand(&mut self) -> Side {
        self.operands += 1;
        if self.operands > limits::RULE_LENGTH {
            return Err(SyntaxError::TooManyOperands);
        }
        if self.eat_minus() {
            return Ok(Expression::Apply(Operation::Negate, vec![self.operand()?]));
        }
        if self.parser.eat("(") {
            let inner = self.sum()?;
            self.parser.expect(")", "\")\"")?;
            return Ok(inner);
        }
        let mut token = self.parser.term("something to compare with")?;
        // A name may hold hyphens, so `-K` and `-abs` are one token each.
        let is_negated =
            has_minus(&token) && (name::is_role(&token.text[1..]) || self.parser.next.is_sign("("));
        if is_negated {
            token.text = token.text[1..].into();
            token.sort = if name::is_role(&token.text) { Sort::Variable } else { Sort::Name };
        }
        let operand = match function(&token) {
            Some(operation) if self.parser.eat("(") => self.call(operation)?,
            _ => Expression::Term(token),
        };
        Ok(if is_negated { Expression::Apply(Operation::Negate, vec![operand]) } else { operand })
    }

    /// The arguments of a function, after its opening bracket.
    fn call(&mut self, mut operation: Operation) -> Side {
        let mut operands = vec![self.sum()?];
        match operation {
            Operation::Min | Operation::Max => {
                self.parser.expect(",", "a comma and a second number")?;
                operands.push(self.sum()?);
                while self.parser.eat(",") {
                    operands.push(self.sum()?);
                }
            }
            Operation::Round(_) if self.parser.eat(",") => {
                let decimals = self.parser.next.text.parse().ok().filter(|&it| it <= MAX_DECIMALS);
                let expected = SyntaxError::Expected("a number of decimals from 0 to 6");
                operation = Operation::Round(decimals.ok_or(expected)?);
                self.parser.advance();
            }
            _ => {}
        }
        self.parser.expect(")", "\")\"")?;
        Ok(Expression::Apply(operation, operands))
    }

    fn eat_minus(&mut self) -> bool {
        let is_next = has_minus(&self.parser.next) && self.parser.next.text == "-";
        if is_next {
            self.parser.advance();
        }
        is_next
    }
}

fn has_minus(token: &Token) -> bool {
    token.sort == Sort::Name && token.text.starts_with('-')
}

fn function(token: &Token) -> Option<Operation> {
    let text = token.text.strip_prefix('-').unwrap_or(&token.text);
    let found = FUNCTIONS.iter().find(|(name, _)| token.sort == Sort::Name && *name == text);
    found.map(|&(_, operation)| operation)
}
