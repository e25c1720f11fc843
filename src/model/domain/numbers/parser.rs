//! Reads formulas and comparisons.
//!
//! ```text
//! comparison = ["not"] sum ("<" | "<=" | "=" | "!=" | ">=" | ">") sum
//! sum        = product {("+" | "-") product}
//! product    = operand {("*" | "/") operand}
//! operand    = number [unit] | [Role "."] attribute | function "(" sum {"," sum} ")"
//!            | "-" operand | "(" sum ")" | quoted words
//! ```

use super::formula::{AttributeOf, Comparison, Form, Formula, Operation, Relation};
use super::lexer::{FUNCTIONS, Sort, Token, tokenise};
use super::possible::MAX_DECIMALS;
use crate::base::source::{Code, Report, Span, Word, name};

/// The most tokens in one formula. It bounds how deep they nest.
const MAX_TOKENS: usize = 300;
/// No number that is written is larger.
const LARGEST: f64 = 1e12;

/// Gives the position of a role, or reports that there is none of that name.
type Roles<'r> = &'r mut dyn FnMut(Word<'_>, &mut Report) -> Option<usize>;

/// Reads one formula or comparison, and reports its first mistake.
pub struct Parser<'p> {
    tokens: Vec<Token<'p>>,
    next: usize,
    /// The place of the whole text.
    span: Span,
    roles: Roles<'p>,
    /// Whether an attribute with no role is that of `Self`, which is the first role.
    has_self: bool,
    report: &'p mut Report,
}

impl<'p> Parser<'p> {
    /// YAML splits a formula in a `[...]` list at its commas, so its text may come in several parts.
    /// Each comes with the text that its file has there.
    pub fn new(
        parts: &[(Word<'p>, &str)],
        roles: Roles<'p>,
        has_self: bool,
        report: &'p mut Report,
    ) -> Parser<'p> {
        let mut tokens = Vec::new();
        for (position, &(part, written)) in parts.iter().enumerate() {
            if position > 0 {
                tokens.push(Token { sort: Sort::Sign, word: Word { text: ",", ..part } });
            }
            tokenise(part, written, &mut tokens);
        }
        let span = parts.iter().map(|(part, _)| part.span).reduce(Span::to).unwrap_or_default();
        Parser { tokens, next: 0, span, roles, has_self, report }
    }

    pub fn formula(mut self) -> Option<Formula> {
        self.check_length()?;
        let formula = self.sum()?;
        self.end(formula)
    }

    pub fn comparison(mut self) -> Option<Comparison> {
        self.check_length()?;
        let is_negated = self.peek().is_some_and(|token| name::same(token.word.text, "not"));
        self.next += usize::from(is_negated);
        let left = self.sum()?;
        let stated = self.relation()?;
        let right = match self.tokens[self.next..] {
            [Token { sort: Sort::Name, word }] if stated.is_equality() => {
                self.next += 1;
                Formula { form: Form::Word(word.text.into()), span: word.span }
            }
            _ => self.sum()?,
        };
        let relation = if is_negated { stated.opposite() } else { stated };
        let span = left.span.to(right.span);
        self.end(Comparison { left, relation, right, span })
    }

    fn check_length(&mut self) -> Option<()> {
        if self.tokens.len() <= MAX_TOKENS {
            return Some(());
        }
        let message = format!("a formula may have at most {MAX_TOKENS} words and signs");
        self.report.error(Code::LIMIT, self.span, message).help("compute a part of it by itself");
        None
    }

    fn end<T>(mut self, parsed: T) -> Option<T> {
        if self.peek().is_none() { Some(parsed) } else { self.expected("the end of the formula") }
    }

    fn relation(&mut self) -> Option<Relation> {
        let relation = match self.peek().map(|token| token.word.text) {
            Some("<") => Relation::Less,
            Some("<=" | "≤") => Relation::AtMost,
            Some("=" | "==") => Relation::Equal,
            Some("!=" | "≠") => Relation::Unequal,
            Some(">=" | "≥") => Relation::AtLeast,
            Some(">") => Relation::Greater,
            _ => return self.expected("one of < <= = != >= >"),
        };
        self.next += 1;
        Some(relation)
    }

    fn sum(&mut self) -> Option<Formula> {
        let mut sum = self.product()?;
        loop {
            let operation = if self.eat("+") {
                Operation::Add
            } else if self.eat("-") || self.eat("−") || self.eat("–") {
                Operation::Subtract
            } else {
                return Some(sum);
            };
            sum = joined(operation, sum, self.product()?);
        }
    }

    fn product(&mut self) -> Option<Formula> {
        let mut product = self.operand()?;
        loop {
            let operation = if self.eat("*") || self.eat("×") {
                Operation::Multiply
            } else if self.eat("/") {
                Operation::Divide
            } else {
                return Some(product);
            };
            product = joined(operation, product, self.operand()?);
        }
    }

    fn operand(&mut self) -> Option<Formula> {
        const OPERAND: &str = "a number or an attribute";
        let Some(Token { sort, word }) = self.peek() else { return self.expected(OPERAND) };
        if sort == Sort::Sign && !matches!(word.text, "-" | "−" | "–" | "+" | "(") {
            return self.expected(OPERAND);
        }
        self.next += 1;
        let form = match (sort, word.text) {
            (Sort::Number, _) => self.number(word)?,
            (Sort::Quoted, _) => Form::Word(word.text.into()),
            (Sort::Sign, "+") => return self.operand(),
            (Sort::Sign, "(") => {
                let inside = self.sum()?;
                return self.close().map(|()| inside);
            }
            (Sort::Sign, _) => match self.operand()? {
                Formula { form: Form::Number(number, unit), .. } => {
                    Form::Number(0.0 - number, unit)
                }
                operand => Form::Apply(Operation::Negate, vec![operand]),
            },
            (Sort::Name | Sort::Unit, _) if self.eat("(") => self.call(word)?,
            (Sort::Name | Sort::Unit, _) => Form::Attribute(self.attribute(word)?),
        };
        Some(Formula { form, span: word.span.to(self.tokens[self.next - 1].word.span) })
    }

    fn number(&mut self, digits: Word<'_>) -> Option<Form> {
        let Some(number) = digits.text.parse().ok().filter(|number| *number <= LARGEST) else {
            self.report.error(Code::LIMIT, digits.span, format!("no number may be over {LARGEST}"));
            return None;
        };
        let unit = self.peek().filter(|token| token.sort == Sort::Unit);
        self.next += usize::from(unit.is_some());
        Some(Form::Number(number, unit.map(|token| token.word.text.into())))
    }

    fn attribute(&mut self, first: Word<'_>) -> Option<AttributeOf> {
        if !self.eat(".") {
            if self.has_self {
                return Some(AttributeOf { role: 0, key: name::key(first.text) });
            }
            let message = format!("this does not say whose {} it is", first.text);
            let help = format!("write the role too, as in P.{}", first.text);
            self.report.error(Code::BAD_FORMULA, first.span, message).help(help);
            return None;
        }
        let Some(Token { sort: Sort::Name, word }) = self.peek() else {
            return self.expected("the name of an attribute");
        };
        self.next += 1;
        Some(AttributeOf { role: (self.roles)(first, self.report)?, key: name::key(word.text) })
    }

    /// Reads the operands of a function, after its opening bracket.
    fn call(&mut self, function: Word<'_>) -> Option<Form> {
        let mut operands = vec![self.sum()?];
        while self.eat(",") {
            operands.push(self.sum()?);
        }
        self.close()?;
        let operation = match (name::key(function.text).as_str(), &operands[1..]) {
            ("min", [_, ..]) => Ok(Operation::Min),
            ("max", [_, ..]) => Ok(Operation::Max),
            ("min" | "max", []) => Err("two numbers or more".to_owned()),
            ("abs", []) => Ok(Operation::Abs),
            ("abs", _) => Err("one number".to_owned()),
            ("round", []) => Ok(Operation::Round(0)),
            ("round", &[Formula { form: Form::Number(decimals, None), .. }])
                if (0..=MAX_DECIMALS).any(|allowed| f64::from(allowed) == decimals) =>
            {
                operands.pop();
                Ok(Operation::Round(decimals as u32))
            }
            ("round", _) => Err(format!("a number, and perhaps its decimals: 0 to {MAX_DECIMALS}")),
            _ => {
                let known = FUNCTIONS.iter().copied();
                let finding = self.report.unknown("function", function.text, function.span, known);
                finding.help("the functions are min, max, abs and round");
                return None;
            }
        };
        match operation {
            Ok(operation) => Some(Form::Apply(operation, operands)),
            Err(wanted) => {
                let message = format!("{} takes {wanted}", function.text);
                self.report.error(Code::BAD_FORMULA, function.span, message);
                None
            }
        }
    }

    fn close(&mut self) -> Option<()> {
        if self.eat(")") { Some(()) } else { self.expected("\")\"") }
    }

    fn peek(&self) -> Option<Token<'p>> {
        self.tokens.get(self.next).copied()
    }

    /// Moves past the next token if it is this sign, and says whether it was.
    fn eat(&mut self, sign: &str) -> bool {
        let is_next =
            self.peek().is_some_and(|next| next.sort == Sort::Sign && next.word.text == sign);
        self.next += usize::from(is_next);
        is_next
    }

    fn expected<T>(&mut self, wanted: &str) -> Option<T> {
        match self.peek() {
            Some(Token { word, .. }) => {
                let message = format!("expected {wanted}, but found {:?}", word.text);
                let finding = self.report.error(Code::BAD_FORMULA, word.span, message);
                if word.text == "," {
                    finding.help("write decimals with a point, as in 37.5");
                }
            }
            None => {
                let message = format!("this formula ends where {wanted} should follow");
                let help = "inside {...}, put quotes round a formula that has a comma";
                self.report.error(Code::BAD_FORMULA, self.span, message).help(help);
            }
        }
        None
    }
}

fn joined(operation: Operation, left: Formula, right: Formula) -> Formula {
    let span = left.span.to(right.span);
    Formula { form: Form::Apply(operation, vec![left, right]), span }
}
