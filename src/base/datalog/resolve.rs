//! Turns a parsed clause into a rule of a program, and checks that the rule is safe.

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::program::Relation;
use super::syntax::{self, Sort, Token};
use super::{Atom, Calculation, Literal, Pred, Program, Rule, Term};
use crate::base::source::{Code, Report, name};

impl Program {
    /// Adds a clause as a rule for `pred`, and returns its position. A clause with a mistake is
    /// reported and left out.
    pub fn add(
        &mut self,
        pred: Pred,
        clause: &syntax::Clause,
        report: &mut Report,
    ) -> Option<usize> {
        let mut resolver = ClauseResolver {
            program: self,
            report,
            variables: Vec::new(),
            by_key: FxHashMap::default(),
        };
        // Every part is resolved before any is given up on, so that all mistakes are reported.
        let head = resolver.atom(pred, &clause.head, Wildcard::FreshVariable);
        let body = Vec::from_iter(clause.body.iter().map(|literal| resolver.literal(literal)));
        let head = head?;
        let body = body.into_iter().collect::<Option<Vec<_>>>()?;
        if !resolver.check_safety(&body) {
            return None;
        }
        let variables = resolver.variables.into_iter().map(|token| token.text).collect();
        Some(self.push(Rule { head, body, variables }))
    }
}

/// What a `_` stands for.
#[derive(Clone, Copy, PartialEq)]
enum Wildcard {
    FreshVariable,
    /// In a negated atom it binds nothing.
    Any,
}

struct ClauseResolver<'s> {
    program: &'s mut Program,
    report: &'s mut Report,
    /// The first occurrence of each variable.
    variables: Vec<Token>,
    /// The position of each named variable, by the [`name::key`] of its name.
    by_key: FxHashMap<CompactString, usize>,
}

impl ClauseResolver<'_> {
    fn literal(&mut self, literal: &syntax::Literal) -> Option<Literal> {
        match literal {
            syntax::Literal::Compare(left, comparison, right) => {
                let left = self.term(left, Wildcard::FreshVariable);
                let right = self.term(right, Wildcard::FreshVariable);
                Some(Literal::Compare(left, *comparison, right))
            }
            syntax::Literal::Calculate(left, comparison, right) => {
                let mut term = |token: &Token| self.term(token, Wildcard::FreshVariable);
                let left = left.map(&mut term);
                let right = right.map(&mut term);
                Some(Literal::Calculate(Box::new(Calculation {
                    left,
                    comparison: *comparison,
                    right,
                })))
            }
            syntax::Literal::Atom { positive, atom } => {
                let Token { text, span, .. } = &atom.name;
                let Some(pred) = self.program.find(text) else {
                    self.report.unknown("relation", text, *span, self.program.names());
                    return None;
                };
                if *positive {
                    self.atom(pred, atom, Wildcard::FreshVariable).map(Literal::Holds)
                } else {
                    self.atom(pred, atom, Wildcard::Any).map(Literal::Lacks)
                }
            }
        }
    }

    fn atom(&mut self, pred: Pred, atom: &syntax::Atom, wildcard: Wildcard) -> Option<Atom> {
        let args: Vec<Term> = atom.args.iter().map(|token| self.term(token, wildcard)).collect();
        let Relation { arity, span, .. } = self.program.relations[pred];
        if args.len() != arity {
            self.report.wrong_arity(&atom.name.text, arity, args.len(), atom.span, span);
            return None;
        }
        Some(Atom { pred, args, span: atom.span })
    }

    fn term(&mut self, token: &Token, wildcard: Wildcard) -> Term {
        let fresh = self.variables.len();
        let variable = match token.sort {
            Sort::Variable => *self.by_key.entry(name::key(&token.text)).or_insert(fresh),
            Sort::Any if wildcard == Wildcard::FreshVariable => fresh,
            Sort::Any => return Term::Any,
            Sort::Quoted => return Term::Constant(self.program.symbols.quoted(&token.text)),
            _ => return Term::Constant(self.program.symbols.name(&token.text)),
        };
        if variable == fresh {
            self.variables.push(token.clone());
        }
        Term::Variable(variable)
    }

    /// A rule is safe if each variable gets its value from a positive atom, or by `=` from a term
    /// that has one. Reports each variable that does not, and returns true if there is none.
    fn check_safety(&mut self, body: &[Literal]) -> bool {
        let mut bound = vec![false; self.variables.len()];
        for literal in body.iter().filter(|literal| matches!(literal, Literal::Holds(_))) {
            literal.bind_variables(&mut bound);
        }
        while let Some(variable) = body.iter().find_map(|literal| literal.assigned(&bound)) {
            bound[variable] = true;
        }
        let variables = self.variables.iter().zip(&bound);
        let bound_names = variables
            .clone()
            .filter(|&(token, &is_bound)| is_bound && token.sort != Sort::Any)
            .map(|(token, _)| token.text.as_str());
        for (token, _) in variables.filter(|&(_, &is_bound)| !is_bound) {
            let nearest = match token.sort {
                Sort::Any => String::new(),
                _ => name::suggest(&token.text, bound_names.clone()),
            };
            let message = format!("nothing gives {} a value{nearest}", token.text);
            self.report.error(Code::UNSAFE_RULE, token.span, message).help(
                "each variable must stand in a positive atom of the body; in a negation, `_` means any",
            );
        }
        !bound.contains(&false)
    }
}
