//! Naive evaluation: every rule is applied to every fact, layer by layer, until nothing changes.

use std::collections::BTreeSet;

use super::programs::{LAYERS, layer_of};
use crate::base::datalog::{Atom, Literal, Pattern, Pred, Program, Rule, Symbol, Symbols, Term};

pub type Facts = BTreeSet<(Pred, Vec<Symbol>)>;

pub fn derive(program: &Program) -> Facts {
    let mut facts = Facts::new();
    for layer in 0..LAYERS {
        loop {
            let before = facts.len();
            for rule in program.rules.iter().filter(|rule| layer_of(rule.head.pred) == layer) {
                for values in solutions(rule, &facts, &program.symbols) {
                    let row = rule.head.pattern(&values).into_iter().flatten().collect();
                    facts.insert((rule.head.pred, row));
                }
            }
            if facts.len() == before {
                break;
            }
        }
    }
    facts
}

/// All the values of a rule's variables under which its body holds.
fn solutions(rule: &Rule, facts: &Facts, symbols: &Symbols) -> BTreeSet<Pattern> {
    let (positive, tests): (Vec<_>, Vec<_>) =
        rule.body.iter().partition(|literal| matches!(literal, Literal::Holds(_)));
    let mut solutions = BTreeSet::from([vec![None; rule.variables.len()]]);
    for literal in positive.into_iter().chain(tests) {
        solutions =
            solutions.iter().flat_map(|values| satisfy(literal, values, facts, symbols)).collect();
    }
    solutions
}

/// Each way to extend some values so that a literal holds.
pub fn satisfy(
    literal: &Literal,
    values: &Pattern,
    facts: &Facts,
    symbols: &Symbols,
) -> Vec<Pattern> {
    let mut values = values.clone();
    let holds = match literal {
        Literal::Holds(atom) => return matches(atom, &values, facts),
        Literal::Lacks(atom) => matches(atom, &values, facts).is_empty(),
        Literal::Calculate(_) => unreachable!("the generator writes no arithmetic"),
        Literal::Compare(left, comparison, right) => {
            let right = right.value(&values).unwrap();
            // The generator writes an assignment with its new variable on the left.
            let left = match *left {
                Term::Variable(variable) => *values[variable].get_or_insert(right),
                constant => constant.value(&values).unwrap(),
            };
            compare(left, comparison.sign(), right, symbols)
        }
    };
    if holds { vec![values] } else { Vec::new() }
}

/// Each way to extend some values so that an atom is one of the facts.
fn matches(atom: &Atom, values: &Pattern, facts: &Facts) -> Vec<Pattern> {
    let mut found = Vec::new();
    for (_, row) in facts.iter().filter(|(pred, _)| *pred == atom.pred) {
        let mut values = values.clone();
        let agrees = atom.args.iter().zip(row).all(|(&term, &symbol)| match term {
            Term::Variable(variable) => *values[variable].get_or_insert(symbol) == symbol,
            Term::Constant(constant) => constant == symbol,
            Term::Any => true,
        });
        if agrees {
            found.push(values);
        }
    }
    found
}

fn compare(left: Symbol, sign: &str, right: Symbol, symbols: &Symbols) -> bool {
    let number = |symbol| symbols.text(symbol).parse::<f64>().ok();
    let numbers = number(left).zip(number(right));
    match sign {
        "=" => left == right,
        "!=" => left != right,
        "<" => numbers.is_some_and(|(left, right)| left < right),
        "<=" => numbers.is_some_and(|(left, right)| left <= right),
        ">" => numbers.is_some_and(|(left, right)| left > right),
        _ => numbers.is_some_and(|(left, right)| left >= right),
    }
}
