//! The answers to a query.

use std::cmp::Ordering;

use serde_json::{Number, Value};

use super::evaluation::Evaluation;
use crate::base::datalog::Symbol;
use crate::base::source::{Code, Error, limits};
use crate::features::testing::{Drill, DrillEvaluator, with_options};
use crate::model::derive::KnowledgeBase;
use crate::planners::generate::Scenario;

/// The answers to a query.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answers {
    /// The query's variables, in the order in which they first stand.
    pub variables: Vec<String>,
    /// For each answer, the value of each variable: a number or a string. A number with more digits than
    /// an `f64` keeps is a string. Sorted, with no repeats. A query without variables has one empty row
    /// if it holds.
    pub rows: Vec<Vec<Value>>,
}

pub fn query(knowledge: &KnowledgeBase, text: &str) -> Result<Answers, Error> {
    let evaluation = Evaluation::of(knowledge, text)?;
    Ok(Answers { variables: variables(&evaluation), rows: rows(knowledge, &evaluation, 0)? })
}

/// The answers in each of some valid scenarios, on any of its paths. The first column, `drill`, numbers those from 1.
pub fn query_drills(
    knowledge: &KnowledgeBase,
    text: &str,
    scenarios: impl Iterator<Item = Result<Scenario, Error>>,
) -> Result<Answers, Error> {
    let (mut evaluation, sources) = Evaluation::underived(&knowledge.model, text)?;
    let pred = evaluation.pred;
    let mut evaluator = DrillEvaluator::new(knowledge, &mut evaluation.database, pred, &sources)?;
    let mut answers = Answers { variables: variables(&evaluation), rows: Vec::new() };
    answers.variables.insert(0, "drill".to_owned());
    for (number, scenario) in (1u64..).zip(scenarios) {
        let scenario = scenario?;
        let record = with_options(scenario.record());
        let drill = Drill::of(knowledge.semantics(), &record)?;
        let mut found = Vec::new();
        for (position, path) in evaluator.paths(&drill).iter().enumerate() {
            evaluator.evaluate(&mut evaluation.database, &drill, path)?;
            if evaluation.database.rows(pred).next().is_none() {
                continue;
            }
            evaluation.name_symbols(&knowledge.model);
            found.extend(rows(knowledge, &evaluation, answers.rows.len() + found.len())?);
            if position > 0 {
                found.sort_by(|a, b| compare(a, b));
                found.dedup();
            }
        }
        for mut row in found {
            row.insert(0, number.into());
            answers.rows.push(row);
        }
    }
    Ok(answers)
}

/// Numbers are sorted by their value, and before names.
fn compare(one: &[Value], other: &[Value]) -> Ordering {
    let number = |value: &Value| value.as_f64().unwrap_or(f64::INFINITY);
    let mut orders = one.iter().zip(other).map(|(one, other)| {
        number(one).total_cmp(&number(other)).then_with(|| one.as_str().cmp(&other.as_str()))
    });
    orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
}

fn variables(evaluation: &Evaluation) -> Vec<String> {
    let rule = evaluation.rule();
    rule.variables[..rule.head.args.len()].iter().map(ToString::to_string).collect()
}

/// The answers as values. `earlier` is how many answers are to be listed before them.
fn rows(
    knowledge: &KnowledgeBase,
    evaluation: &Evaluation,
    earlier: usize,
) -> Result<Vec<Vec<Value>>, Error> {
    let rows = evaluation.sorted_rows();
    let symbols = &evaluation.database.program.symbols;
    let count = earlier + rows.len();
    if count * (1 + evaluation.rule().head.args.len()) > limits::DERIVED_ROWS {
        let message = format!("the query has {count} answers, which is too many to list");
        return Err(Error::new(Code::LIMIT, None, message));
    }
    let value = |&symbol: &Symbol| {
        let symbol = evaluation.shown(symbol);
        let text = symbols.text(symbol);
        let is_number =
            symbols.number(symbol).is_some() && knowledge.model.declaration(text, None).is_none();
        if is_number && let Some(number) = exact_number(text) {
            return Value::Number(number);
        }
        text.into()
    };
    Ok(rows.into_iter().map(|row| row.iter().map(value).collect()).collect())
}

/// How many answers a query has.
pub fn count(knowledge: &KnowledgeBase, text: &str) -> Result<usize, Error> {
    let evaluation = Evaluation::of(knowledge, text)?;
    let is_renamed = |&symbol: &Symbol| evaluation.shown(symbol) != symbol;
    // Only methods of one name can make two rows look alike, and finding those takes a sort.
    if evaluation.database.rows(evaluation.pred).flatten().any(is_renamed) {
        return Ok(evaluation.sorted_rows().len());
    }
    Ok(evaluation.database.rows(evaluation.pred).count())
}

/// A number as a JSON number, or `None` if a reader that keeps it in an `f64` would change it.
fn exact_number(text: &str) -> Option<Number> {
    const LARGEST_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64 - 1.0;
    let nearest: f64 = text.parse().ok()?;
    if nearest.abs() > LARGEST_EXACT || nearest.to_string() != text {
        return None;
    }
    text.parse().ok()
}
