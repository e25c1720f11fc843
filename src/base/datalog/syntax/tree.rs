//! The syntax tree of a clause. Names are still text, and each token has its place.

use std::cmp::Ordering;

use compact_str::CompactString;

use crate::base::datalog::expression::Expression;
use crate::base::datalog::numeral::Numeral;
use crate::base::source::Span;

/// A rule, or a fact if its body is empty.
#[derive(Clone, Debug)]
pub struct Clause {
    pub head: Atom,
    pub body: Vec<Literal>,
}

#[derive(Clone, Debug)]
pub struct Atom {
    pub name: Token,
    pub args: Vec<Token>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Literal {
    Atom {
        positive: bool,
        atom: Atom,
    },
    Compare(Token, Comparison, Token),
    /// A comparison with arithmetic on at least one side.
    Calculate(Expression<Token>, Comparison, Expression<Token>),
}

impl Literal {
    pub fn atom(&self) -> Option<&Atom> {
        match self {
            Literal::Atom { atom, .. } => Some(atom),
            Literal::Compare(..) | Literal::Calculate(..) => None,
        }
    }

    pub fn terms(&self) -> Vec<&Token> {
        match self {
            Literal::Atom { atom, .. } => atom.args.iter().collect(),
            Literal::Compare(left, _, right) => vec![left, right],
            Literal::Calculate(left, _, right) => [left.terms(), right.terms()].concat(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Same,
    Different,
    /// Holds of two numbers that are in this order. If the flag is set, it also holds of equal
    /// numbers.
    Order(Ordering, bool),
}

/// Each comparison with its sign.
pub const COMPARISONS: &[(&str, Comparison)] = &[
    ("!=", Comparison::Different),
    ("<=", Comparison::Order(Ordering::Less, true)),
    (">=", Comparison::Order(Ordering::Greater, true)),
    ("<", Comparison::Order(Ordering::Less, false)),
    (">", Comparison::Order(Ordering::Greater, false)),
    ("=", Comparison::Same),
];

impl Comparison {
    pub fn sign(self) -> &'static str {
        let found = COMPARISONS.iter().find(|&&(_, comparison)| comparison == self);
        found.map_or("", |&(sign, _)| sign)
    }
}

#[derive(Clone, Debug)]
pub struct Token {
    pub sort: Sort,
    /// For quoted text, this is what stands between the quotes.
    pub text: CompactString,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// A name or a number.
    Name,
    Variable,
    /// `_`
    Any,
    Quoted,
    /// Punctuation, or any other character that starts no token.
    Sign,
    /// The end of the input.
    End,
}

impl Token {
    /// Whether it is a constant that is not a number, and so should have been declared.
    pub fn is_name(&self) -> bool {
        self.sort == Sort::Name && Numeral::parse(&self.text).is_none()
    }

    pub(super) fn is_sign(&self, sign: &str) -> bool {
        self.sort == Sort::Sign && self.text == sign
    }
}
