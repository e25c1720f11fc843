//! A declaration in the form in which it is compared: as statements in names.

use std::fmt::Display;

use compact_str::CompactString;

use super::report::{Aspect, Sort};
use crate::base::source::{Span, name};
use crate::model::domain::script::Subject;
use crate::model::domain::{Model, Term};

pub struct Declaration {
    pub sort: Sort,
    pub subject: Subject,
    /// What finds it in the other version. Only the ways of one offer share a key.
    pub key: CompactString,
    /// Such as `action cool_burn`.
    pub title: String,
    pub span: Span,
    /// The [`name::key`] of each role that has a name.
    pub roles: Vec<Option<CompactString>>,
    /// How many of the first roles are parameters.
    pub params: usize,
    pub statements: Vec<Statement>,
    pub steps: Vec<Step>,
    /// Pairs of steps, of which the first comes directly before the second and is written before it.
    /// They are sorted.
    pub order: Vec<(usize, usize)>,
}

/// A step of a method or a story.
pub struct Step {
    pub call: Statement,
    /// What its `do` item says.
    pub statements: Vec<Statement>,
}

/// One thing that a declaration says. Two statements say the same if they have the same pattern, and
/// their roles correspond.
pub struct Statement {
    pub aspect: Aspect,
    /// What it says, with its roles left out.
    pub pattern: String,
    /// The roles that were left out, in order.
    pub roles: Vec<usize>,
    /// Whether the order of its roles does not count, as in `A != B`.
    pub is_symmetric: bool,
    /// What it gives a value to, such as `time limit`, if there can be only one such value.
    pub property: Option<String>,
    /// The value, which is empty if it is too long to show. Without a property, it is words that read
    /// on from "now", such as `needs water(Tap)`.
    pub text: String,
    pub span: Span,
}

impl Declaration {
    /// A declaration that says nothing yet.
    pub fn new(sort: Sort, subject: Subject, title: String, span: Span) -> Declaration {
        Declaration {
            sort,
            subject,
            key: name::key(&title),
            title,
            span,
            roles: Vec::new(),
            params: 0,
            statements: Vec::new(),
            steps: Vec::new(),
            order: Vec::new(),
        }
    }

    pub fn set_roles(&mut self, roles: &[Option<CompactString>], params: usize) {
        self.roles = roles.iter().map(|role| role.as_deref().map(name::key)).collect();
        self.params = params;
    }

    pub fn add(&mut self, statement: Statement) {
        self.statements.push(statement);
    }

    /// Adds a statement without roles, which stands where the declaration does.
    pub fn say(&mut self, aspect: Aspect, text: String) {
        self.add(Statement::new(aspect, text, self.span));
    }

    /// Gives a property a value that is made of names and numbers.
    pub fn set(&mut self, aspect: Aspect, property: &str, value: impl Display) {
        self.add(Statement::new(aspect, value.to_string(), self.span).of(property));
    }
}

impl Statement {
    /// A statement of names and numbers, in which spelling does not count.
    pub fn new(aspect: Aspect, text: String, span: Span) -> Statement {
        Statement { text: text.clone(), ..Statement::exact(aspect, name::key(&text).into(), span) }
    }

    /// A statement in which every character counts, and which is not shown.
    pub fn exact(aspect: Aspect, pattern: String, span: Span) -> Statement {
        Statement {
            aspect,
            pattern,
            roles: Vec::new(),
            is_symmetric: false,
            property: None,
            text: String::new(),
            span,
        }
    }

    /// A statement about some terms. `head` is all that it says besides them.
    pub fn about(
        model: &Model,
        aspect: Aspect,
        head: &str,
        terms: &[Term],
        span: Span,
    ) -> Statement {
        let mut statement = Statement::exact(aspect, name::key(head).into(), span);
        for term in terms {
            statement.pattern.push(' ');
            match *term {
                Term::Role(role) => {
                    statement.pattern.push('$');
                    statement.roles.push(role);
                }
                Term::Constant(kind) => {
                    statement.pattern += &name::key(&model.kinds[kind].name.text);
                }
                Term::Any => statement.pattern.push('_'),
            }
        }
        statement
    }

    /// A statement that is shown, and in which every character counts.
    pub fn words(aspect: Aspect, words: &str, span: Span) -> Statement {
        Statement::exact(aspect, String::new(), span).and_words(words)
    }

    /// The same, followed by some words.
    pub fn and_words(mut self, words: &str) -> Statement {
        self.pattern += words;
        self.text += words;
        self
    }

    /// The same, followed by what another says.
    pub fn and(mut self, other: Statement) -> Statement {
        self.pattern += &other.pattern;
        self.text += &other.text;
        self.roles.extend(other.roles);
        self
    }

    pub fn shown_as(self, text: String) -> Statement {
        Statement { text, ..self }
    }

    /// Makes it the value of a property.
    pub fn of(self, property: &str) -> Statement {
        Statement {
            pattern: format!("{}: {}", name::key(property), self.pattern),
            property: Some(property.to_owned()),
            ..self
        }
    }
}
