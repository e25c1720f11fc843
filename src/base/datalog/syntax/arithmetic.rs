//! Reports terms that are meant as arithmetic or as numbers, but would quietly be read as names.

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use super::tree::{Comparison, Literal, Sort, Token};
use crate::base::datalog::expression::{Expression, Operation};
use crate::base::datalog::numeral::Numeral;
use crate::base::source::{Code, Report, name};

pub const NO_ARITHMETIC: &str =
    "an argument takes no arithmetic; give the result a variable, as in `size(X, N), N = K - 1`";

/// Reports each such term of one rule, and returns true if there was none.
pub fn check(head: &[Token], body: &[Literal], report: &mut Report) -> bool {
    let before = report.len();
    report_subtractions(head, body, report);
    if report.len() == before {
        report_false_numbers(body, report);
        report_wrong_operands(body, report);
    }
    report.len() == before
}

fn report_subtractions(head: &[Token], body: &[Literal], report: &mut Report) {
    let terms = Vec::from_iter(head.iter().chain(body.iter().flat_map(Literal::terms)));
    let is_hyphenated = |term: &Token| term.sort != Sort::Quoted && term.text.contains('-');
    if !terms.iter().any(|term| is_hyphenated(term)) {
        return;
    }
    let variables = terms.iter().filter(|term| term.sort == Sort::Variable);
    let variables = variables.map(|variable| name::key(&variable.text)).collect();
    for term in terms {
        if is_hyphenated(term) && is_subtraction(&term.text, &variables) {
            let message =
                format!("{} looks like a subtraction, but would be read as one name", term.text);
            let one_name = term.text.replace('-', "_");
            let help = format!(
                "a minus between names takes spaces, and an argument takes no arithmetic: write `N = K - 1`; \
                 if one name is meant, write {one_name}"
            );
            report.error(Code::SYNTAX, term.span, message).help(help);
        }
    }
}

/// An order comparison holds only of numbers, so with any other constant it would never hold.
fn report_false_numbers(body: &[Literal], report: &mut Report) {
    for literal in body {
        let Literal::Compare(left, comparison @ Comparison::Order(..), right) = literal else {
            continue;
        };
        for term in [left, right].into_iter().filter(|term| is_false_number(term)) {
            let sign = comparison.sign();
            let message =
                format!("{} is not a number, and {sign} holds only of numbers", term.text);
            report
                .error(Code::WRONG_VALUE, term.span, message)
                .help("a number is digits, with a minus sign and a decimal point if need be");
        }
    }
}

/// Reports what would leave a calculation without a result for every row.
fn report_wrong_operands(body: &[Literal], report: &mut Report) {
    let mut open = Vec::new();
    for literal in body {
        if let Literal::Calculate(left, _, right) = literal {
            open.extend([right, left]);
        }
    }
    let number = |token: &Token| match token.sort {
        Sort::Name if !token.is_name() => token.text.parse().ok(),
        _ => None,
    };
    while let Some(expression) = open.pop() {
        match expression {
            Expression::Term(term) if term.is_name() || term.sort == Sort::Quoted => {
                let message = format!("{} is not a number, and arithmetic needs one", term.text);
                let help = "a variable starts with a capital, and a number has no unit here";
                report.error(Code::WRONG_VALUE, term.span, message).help(help);
            }
            Expression::Term(_) => {}
            Expression::Apply(operation, operands) => {
                if *operation == Operation::Divide && operands[1].evaluate(&number) == Some(0.0) {
                    let span = operands[1].terms()[0].span;
                    report.error(Code::DIVISION_BY_ZERO, span, "this divides by zero");
                }
                open.extend(operands.iter().rev());
            }
        }
    }
}

/// Whether a name is made of the rule's own variables and of numbers, as `K-1`, `10-K` and `-K`
/// are.
fn is_subtraction(text: &str, variables: &FxHashSet<CompactString>) -> bool {
    let is_variable = |part: &str| name::is_role(part) && variables.contains(&name::key(part));
    let is_operand =
        |part: &str| part.is_empty() || is_variable(part) || Numeral::parse(part).is_some();
    let are_operands = |parts: &[&str]| {
        parts.iter().all(|part| is_operand(part)) && parts.iter().any(|part| is_variable(part))
    };
    // A variable may have a hyphen of its own, as in `Top-Speed-1`.
    let mut halves = [text.split_once('-'), text.rsplit_once('-')].into_iter().flatten();
    are_operands(&Vec::from_iter(text.split('-')))
        || halves.any(|(left, right)| are_operands(&[left, right]))
}

/// Whether a term starts like a number but is not one, such as `1e3`, `5kg`, `3-1` or `"5"`.
fn is_false_number(term: &Token) -> bool {
    let starts_as_number = term.text.trim_start_matches('-').starts_with(char::is_numeric);
    starts_as_number && (term.is_name() || term.sort == Sort::Quoted)
}
