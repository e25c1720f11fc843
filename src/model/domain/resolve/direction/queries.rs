//! The director's rules and queries, which become one Datalog program.
//!
//! A query, such as a beat's `needs` or a step's `when`, becomes a rule for a relation of its own.
//! That relation has a column for each role that the query mentions.

use std::ops::Range;

use compact_str::CompactString;

use crate::base::datalog::Pred;
use crate::base::datalog::syntax::{self, Atom, Clause, Literal, Sort, Token};
use crate::base::source::{Code, Node, Span, Word, name};
use crate::model::domain::direction::{Query, SENSES, Sense};
use crate::model::domain::hash::canonical_clause;
use crate::model::domain::resolve::Resolver;
use crate::model::domain::resolve::scope::{Roles, find_role};

/// Whether anything fills the first roles of a query before it is asked.
#[derive(Clone, Copy, PartialEq)]
pub enum Caller {
    /// Nothing does, as for a scene or an adjustment. The query must bind every role.
    None,
    /// The beat that has the goal passes its arguments.
    Beat,
}

/// A column of a query's relation: a role, and the variable that stands for it.
struct RoleColumn {
    role: usize,
    variable: Token,
}

impl<'a> Resolver<'a, '_> {
    /// Starts the director's program, and adds its `rules`.
    pub(super) fn director_rules(&mut self, nodes: &[&Node], beat_names: &[&str]) {
        let program = &mut self.model.direction.program;
        for (_, name, slots) in SENSES {
            program.declare(name, slots.len(), None);
        }
        for condition in self.model.conditions.rows() {
            program.declare(&condition.name.text, condition.arity, Some(condition.name.span));
        }
        let first_own = program.relations.len();
        let mut clauses = Vec::new();
        for (text, span) in self.source_texts(nodes) {
            clauses.extend(syntax::clauses(text, span, self.report));
        }
        let heads =
            Vec::from_iter(clauses.iter().map(|clause| self.declare_head(&clause.head, first_own)));
        for (clause, pred) in clauses.iter().zip(heads) {
            self.note_statement(Some(&clause.head), &clause.body, true);
            self.check_constants(&clause.body, beat_names);
            self.model.direction.program.add(pred, clause, self.report);
        }
        self.model.direction.clauses = clauses.iter().map(canonical_clause).collect();
        self.model.direction.clauses.sort_unstable();
    }

    /// The relation that a rule derives, which is declared if it is new. It may hide a sense, but
    /// may not be one of the domain's conditions, which come before `first_own`.
    fn declare_head(&mut self, head: &Atom, first_own: Pred) -> Pred {
        let Token { text, span, .. } = &head.name;
        let program = &mut self.model.direction.program;
        let Some(pred) = program.find(text).filter(|&pred| pred >= SENSES.len()) else {
            return program.declare(text, head.args.len(), Some(*span));
        };
        if pred < first_own {
            let message = format!(
                "\"{text}\" is the domain's, and the director's rules derive only relations of their own"
            );
            self.report
                .error(Code::WRONG_SORT, *span, message)
                .help("a beat's `effects` change a service or state");
        }
        pred
    }

    /// Compiles a query about roles that are already filled. Its other variables are local to it.
    pub(super) fn query(
        &mut self,
        nodes: &[&Node],
        roles: &Roles,
        beat_names: &[&str],
        span: Span,
    ) -> Query {
        let body = self.query_body(nodes, beat_names);
        let mut columns = Vec::new();
        for token in variables(&body) {
            if let Some(role) = find_role(roles, &token.text) {
                columns.push(RoleColumn { role, variable: token.clone() });
            } else if variables(&body).filter(|other| other.text == token.text).count() == 1 {
                let message = format!(
                    "{} is no role here and stands only once, so it matches anything",
                    token.text
                );
                let warning = self.model.warnings.error(Code::LONE_VARIABLE, token.span, message);
                warning.help("if that is meant, write `_`");
            }
        }
        columns.sort_by_key(|column| column.role);
        columns.dedup_by_key(|column| column.role);
        let guards = guards(&columns, &body);
        self.compile(columns, body, guards, span)
    }

    /// Compiles a query whose answers fill roles. Each of its variables that is not yet among
    /// `roles` is added to them.
    pub(super) fn binding_query(
        &mut self,
        nodes: &[&Node],
        roles: &mut Vec<Option<CompactString>>,
        caller: Caller,
        beat_names: &[&str],
        span: Span,
    ) -> Query {
        let body = self.query_body(nodes, beat_names);
        let passed_in = if caller == Caller::Beat { roles.len() } else { 0 };
        for token in variables(&body) {
            if find_role(roles, &token.text).is_none() {
                roles.push(Some(token.text.clone()));
            }
        }
        let mut columns = Vec::new();
        for (role, name) in roles.iter().enumerate() {
            if let Some(token) =
                variables(&body).find(|token| find_role(roles, &token.text) == Some(role))
            {
                columns.push(RoleColumn { role, variable: token.clone() });
            } else if caller == Caller::None
                && let Some(name) = name
            {
                // Nothing can fill this role. As a column, it is reported as an unsafe variable.
                let variable = Token { sort: Sort::Variable, text: name.clone(), span };
                columns.push(RoleColumn { role, variable });
            }
        }
        let filled = columns.partition_point(|column| column.role < passed_in);
        let guards = guards(&columns[..filled], &body);
        self.compile(columns, body, guards, span)
    }

    /// Adds a query to the program. Its columns are sorted by role, and no role has two.
    fn compile(
        &mut self,
        columns: Vec<RoleColumn>,
        mut body: Vec<Literal>,
        guards: Vec<Literal>,
        span: Span,
    ) -> Query {
        let length = body.len();
        body.extend(guards);
        let (roles, args): (Vec<_>, Vec<_>) =
            columns.into_iter().map(|column| (column.role, column.variable)).unzip();
        let pred = self.model.direction.program.declare_unnamed("a condition", args.len(), None);
        let clause = Clause { head: atom("", args, span), body };
        self.model.direction.program.add(pred, &clause, self.report);
        Query { pred, roles, length, text: canonical_clause(&clause) }
    }

    fn query_body(&mut self, nodes: &[&Node], beat_names: &[&str]) -> Vec<Literal> {
        let pieces = self.source_texts(nodes);
        let body = syntax::conditions(&pieces, self.report).unwrap_or_default();
        self.note_statement(None, &body, true);
        self.check_constants(&body, beat_names);
        body
    }

    /// The text of each scalar as the file has it, so that positions within it are right.
    pub(in crate::model::domain::resolve) fn source_texts(
        &mut self,
        nodes: &[&Node],
    ) -> Vec<(&'a str, Span)> {
        let mut texts = Vec::new();
        for node in nodes {
            if let Some(Word { text, span }) = node.word("conditions or a rule", self.report) {
                let written = self.files.sources.text(span);
                let range = content_range(written, text);
                texts.push((&written[range.clone()], span.part(range.start, range.end)));
            }
        }
        texts
    }
}

/// Where the `value` of a scalar lies in what is `written`. If YAML has folded or unescaped it,
/// this is all but the quotes or the signs that start a block.
fn content_range(written: &str, value: &str) -> Range<usize> {
    if let Some(start) = written.find(value) {
        return start..start + value.len();
    }
    let unopened = written.trim_start_matches(['|', '>', '-', '+', '"', '\'']);
    let start = written.len() - unopened.len();
    start..start + unopened.trim_end_matches(['"', '\'']).len()
}

/// Makes a query safe where a filled role stands only in negations and comparisons. For each such
/// role, this gives an atom of [`Sense::Given`] that binds it.
fn guards(filled: &[RoleColumn], body: &[Literal]) -> Vec<Literal> {
    let is_bound = |variable: &Token| {
        let positive =
            body.iter().filter(|literal| matches!(literal, Literal::Atom { positive: true, .. }));
        positive.flat_map(Literal::terms).any(|term| {
            term.sort == Sort::Variable && name::key(&term.text) == name::key(&variable.text)
        })
    };
    let (_, given, _) = SENSES[Sense::Given as usize];
    let mut guards = Vec::new();
    for RoleColumn { variable, .. } in filled {
        if !is_bound(variable) {
            let atom = atom(given, vec![variable.clone()], variable.span);
            guards.push(Literal::Atom { positive: true, atom });
        }
    }
    guards
}

fn variables(body: &[Literal]) -> impl Iterator<Item = &Token> {
    body.iter().flat_map(Literal::terms).filter(|token| token.sort == Sort::Variable)
}

fn atom(name: &str, args: Vec<Token>, span: Span) -> Atom {
    Atom { name: Token { sort: Sort::Name, text: name.into(), span }, args, span }
}
