//! One open file, with what is known of its domain.

use std::ops::Range;
use std::sync::Arc;

use super::relations;
use crate::api::Domain;
use crate::api::editing::SymbolSort::{self, *};
use crate::api::editing::buffer::Buffer;
use crate::api::editing::syntax::{Cursor, Expected, Language, Slot};
use crate::base::source::files::Files;
use crate::base::source::name;

/// How much of a declaration is quoted.
const SOURCE_LINES: usize = 15;
/// What a constant in an atom may be.
const CONSTANTS: &[SymbolSort] = &[Value, Object, Type, ValueSet];
const ALL_DECLARED: &[SymbolSort] = &[
    Value, Object, Type, ValueSet, Service, State, Action, Task, Setting, Method, Template, Player,
];

/// A name that a domain declares.
#[derive(Clone, Debug)]
pub struct Known {
    pub name: String,
    pub sort: SymbolSort,
    /// The task of a method.
    pub owner: Option<String>,
    pub params: Vec<String>,
    pub is_builtin: bool,
    /// The version of a file that declares it, and where.
    pub declaration: Option<(Arc<Buffer>, Range<usize>)>,
}

impl Known {
    /// One of the author's own, with no parameters and no place.
    pub fn new(name: &str, sort: SymbolSort) -> Known {
        let name = name.to_owned();
        Known { name, sort, owner: None, params: Vec::new(), is_builtin: false, declaration: None }
    }

    /// The first lines of its declaration, without their indentation.
    pub fn source(&self) -> Option<String> {
        let (buffer, range) = self.declaration.as_ref()?;
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let mut lines = buffer.text[buffer.line_around(range.start).start..].lines();
        let first = lines.next()?;
        let within = lines.take_while(|line| indent(line) > indent(first));
        let lines = std::iter::once(first).chain(within).take(SOURCE_LINES);
        Some(Vec::from_iter(lines.map(|line| &line[indent(first)..])).join("\n"))
    }

    /// Such as `rinse(Who)`.
    pub fn signature(&self) -> String {
        if self.params.is_empty() {
            return self.name.clone();
        }
        format!("{}({})", self.name, self.params.join(", "))
    }
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub buffer: &'a Buffer,
    pub language: Language,
    pub names: &'a [Known],
    /// If the file is in a part with a prefix, that prefix with its `_`. The file's own text leaves it out.
    pub prefix: &'a str,
    /// The latest version of the domain that could be read. Its positions may be out of date.
    pub domain: Option<&'a Domain>,
    pub files: &'a dyn Files,
}

impl<'a> View<'a> {
    /// The name of one of these sorts, of which the earlier are tried first.
    pub fn find(&self, text: &str, sorts: &[SymbolSort]) -> Option<&'a Known> {
        let of_sort = |&sort: &SymbolSort| {
            self.names.iter().find(|it| it.sort == sort && name::same(self.spelling(it), text))
        };
        sorts.iter().find_map(of_sort)
    }

    /// A name as this file writes it.
    pub fn spelling<'k>(&self, known: &'k Known) -> &'k str {
        let written = known.declaration.as_ref().map(|(buffer, range)| &buffer.text[range.clone()]);
        let short = known.name.strip_prefix(self.prefix);
        short.filter(|short| written.is_some_and(|it| name::same(it, short))).unwrap_or(&known.name)
    }

    /// What the word at a cursor names, going by what may stand there.
    pub fn named_at(&self, cursor: &Cursor) -> Option<&'a Known> {
        self.find(&self.buffer.text[cursor.word.clone()], &self.sorts_at(cursor))
    }

    /// The sorts of declared name that may stand at a cursor.
    pub fn sorts_at(&self, cursor: &Cursor) -> Vec<SymbolSort> {
        let sorts: &[SymbolSort] = match (cursor.expected, cursor.slot()) {
            (Expected::Declaration(sort), Slot::Head) => return vec![sort],
            // A text may be a map from levels to texts.
            (Expected::Sentence, Slot::Prose)
                if cursor.may_be_key() && cursor.before().is_empty() =>
            {
                &[Level]
            }
            (Expected::Declaration(_), _) | (_, Slot::Prose | Slot::Mention) => &[],
            (Expected::TranslationPath, _) | (Expected::Query(_), Slot::Operand) => ALL_DECLARED,
            (Expected::Names(sorts) | Expected::Keys(sorts) | Expected::Words(_, sorts), _) => {
                sorts
            }
            (Expected::Anchors(_), _) => &[Type, Object, Service],
            (_, Slot::Attribute(_)) => &[Attribute],
            (Expected::Formula, _) => &[Attribute, Value],
            (Expected::Query(dialect), Slot::Argument(head, position)) => {
                match relations::find(dialect, head) {
                    Some(relation) if self.find(head, &[Relation]).is_none() => {
                        relation.column(position).sorts
                    }
                    _ => ALL_DECLARED,
                }
            }
            (Expected::Needs, Slot::Argument("is", 1)) => &[Type, Object, ValueSet],
            (Expected::Needs | Expected::Atoms([Relation]), Slot::Argument(head, _))
                if self.find(head, &[Relation]).is_some() =>
            {
                CONSTANTS
            }
            (expected, Slot::Head) => expected.heads(),
            (Expected::Roles, _) => &[],
            (expected, Slot::Argument(head, _)) if expected.has_roles() => {
                if head == "is" || self.find(head, &[Service]).is_some() { &[] } else { &[Value] }
            }
            (expected, _) if expected.has_roles() => &[Value],
            _ => &[],
        };
        sorts.to_vec()
    }
}
