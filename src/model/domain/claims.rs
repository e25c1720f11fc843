//! A domain's `tests`: what it claims of its drills.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::vocabulary::Builtin;
use super::{Callee, Name};
use crate::base::datalog::syntax::{Atom, Clause, Literal, Sort, Token};
use crate::base::datalog::{Pred, Program};
use crate::base::source::{Node, Report, Span};

/// One named claim.
#[derive(Clone, Debug)]
pub struct DomainTest {
    pub name: Name,
    pub about: Option<String>,
    /// The request under `for`. Requests are read by a higher layer, so it is kept as written.
    pub scope: Option<Node>,
    pub claim: Claim,
    /// Whether it runs only when it is asked for by name.
    pub is_skipped: bool,
    /// Whether a built-in domain states its claim.
    pub is_builtin: bool,
}

#[derive(Clone, Debug)]
pub enum Claim {
    Never(Query),
    Always(Query),
    Sometimes(Query),
    /// Wherever two of these occur, the first precedes the second.
    Order(Vec<Callee>),
    Play(Play),
}

/// The body of a rule, which either has an answer in a drill or has none.
#[derive(Clone, Debug)]
pub struct Query {
    pub body: Vec<Literal>,
    pub span: Span,
    /// Whether a built-in domain states it. Such a query keeps its meaning in a domain that includes
    /// it and hides a relation of a drill.
    pub is_builtin: bool,
}

/// Moves to make in the drills of some seeds, and what must come of them.
#[derive(Clone, Debug)]
pub struct Play {
    pub seeds: Vec<u64>,
    /// The players who are present, by name or by id. It is empty if all are.
    pub players: Vec<String>,
    pub moves: Vec<PlayedMove>,
    /// The score at the end, and where that is stated.
    pub score: Option<(RangeInclusive<f64>, Span)>,
    /// The same for some players, by name or by id.
    pub scores: Vec<(String, RangeInclusive<f64>, Span)>,
}

#[derive(Clone, Debug)]
pub struct PlayedMove {
    /// As a game would send it.
    pub request: Value,
    /// One of [`VERDICT_NAMES`].
    pub verdict: Option<&'static str>,
    pub span: Span,
}

/// The verdicts of live play.
pub const VERDICT_NAMES: [&str; 8] =
    ["right", "made_up", "harmful", "missed", "late", "early", "needless", "refused"];

impl Query {
    /// A copy of a domain's program, in which the relations have the names by which a query knows them.
    pub fn program(of_domain: &Program, is_builtin: bool) -> Program {
        let mut program = of_domain.clone();
        if is_builtin {
            for builtin in Builtin::of_drill() {
                program.reveal(builtin as Pred);
            }
        }
        program
    }

    /// Adds a relation of no columns that holds if the query has an answer, and returns it.
    pub fn add_to(&self, program: &mut Program, report: &mut Report) -> Pred {
        let name = Token { sort: Sort::Name, text: "claim".into(), span: self.span };
        let pred = program.declare_unnamed(&name.text, 0, None);
        let head = Atom { name, args: Vec::new(), span: self.span };
        program.add(pred, &Clause { head, body: self.body.clone() }, report);
        pred
    }
}
