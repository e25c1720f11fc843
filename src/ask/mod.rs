//! Questions about a domain in its own Datalog: `query` for the answers, and `why` for the reasons.

mod because;
mod why;
mod why_not;

use serde_json::Value;

pub use why::{Why, why};

use crate::datalog::syntax::{self, Clause, Literal, Sort};
use crate::datalog::{Database, Pred};
use crate::derive::{Relations, Worlds};
use crate::source::{Error, Report, name};

/// The answers to a query.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answers {
    /// The query's variables, in the order in which they first stand.
    pub variables: Vec<String>,
    /// For each answer, the value of each variable: a number or a string. Sorted, with no repeats. A
    /// query without variables has one empty row if it holds.
    pub rows: Vec<Vec<Value>>,
}

/// A query, as the one rule of a relation that has been derived.
struct Asked {
    database: Database,
    pred: Pred,
    rule: usize,
}

fn ask(worlds: &Worlds, text: &str, keeps_proofs: bool) -> Result<Asked, Error> {
    let (model, mut sources, mut report) =
        (&*worlds.model, worlds.model.sources.clone(), Report::default());
    let file = sources.add("query".to_owned(), text.to_owned());
    let mut program = model.rules.program.clone();
    let added = syntax::query(text, file, &mut report)
        .filter(|body| model.check_body(body, &mut report))
        .and_then(|body| {
            let mut known = rustc_hash::FxHashSet::default();
            let variables = body.iter().flat_map(Literal::terms).filter(|token| {
                token.sort == Sort::Variable && known.insert(name::key(&token.text))
            });
            let head = syntax::Atom {
                name: syntax::Token { sort: Sort::Name, text: "query".into(), span: file },
                args: variables.cloned().collect(),
                span: file,
            };
            let pred = program.declare_unnamed("query", head.args.len(), None);
            Some((pred, program.add(pred, &Clause { head, body }, &mut report)?))
        });
    report.finish(&sources)?;
    let (pred, rule) =
        added.ok_or_else(|| Error::new("syntax", None, "this is no query".to_owned()))?;
    let mut database = Database::new(program);
    database.proofs = keeps_proofs.then(Default::default);
    Relations::own(model, &worlds.derived).derive(&mut database, &[pred], Some(&sources))?;
    Ok(Asked { database, pred, rule })
}

impl Asked {
    /// Numbers by their value, and before names.
    fn sorted_rows(&self) -> Vec<&[crate::datalog::Symbol]> {
        let symbols = &self.database.program.symbols;
        let mut sorted = Vec::from_iter(0..symbols.len() as u32);
        let number = |symbol| symbols.number(symbol).unwrap_or(f64::INFINITY);
        sorted.sort_by(|&a, &b| {
            number(a).total_cmp(&number(b)).then_with(|| symbols.text(a).cmp(symbols.text(b)))
        });
        let mut rank = vec![0; sorted.len()];
        sorted.iter().enumerate().for_each(|(position, &symbol)| rank[symbol as usize] = position);
        let mut rows = Vec::from_iter(self.database.rows(self.pred));
        rows.sort_by(|a, b| {
            a.iter()
                .map(|&symbol| rank[symbol as usize])
                .cmp(b.iter().map(|&symbol| rank[symbol as usize]))
        });
        rows
    }
}

pub fn query(worlds: &Worlds, text: &str) -> Result<Answers, Error> {
    let asked = ask(worlds, text, false)?;
    let (program, rows) = (&asked.database.program, asked.sorted_rows());
    let (rule, symbols) = (&program.rules[asked.rule], &program.symbols);
    if rows.len() * (1 + rule.head.args.len()) > crate::source::limits::DERIVED_ROWS {
        return Err(Error::new(
            "limit",
            None,
            format!("the query has {} answers, which is too many to list", rows.len()),
        ));
    }
    let value = |&symbol: &u32| {
        let number = symbols
            .number(symbol)
            .filter(|_| worlds.model.declaration(symbols.text(symbol), None).is_none());
        number
            .and_then(|_| symbols.text(symbol).parse().ok())
            .map_or_else(|| symbols.text(symbol).into(), Value::Number)
    };
    let variables =
        rule.variables[..rule.head.args.len()].iter().map(ToString::to_string).collect();
    Ok(Answers {
        variables,
        rows: rows.into_iter().map(|row| row.iter().map(value).collect()).collect(),
    })
}

/// How many answers a query has.
pub fn count(worlds: &Worlds, text: &str) -> Result<usize, Error> {
    ask(worlds, text, false).map(|asked| asked.database.rows(asked.pred).count())
}
