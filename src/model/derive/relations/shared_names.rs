//! Lets a name that several methods share stand for each of them, where a rule writes it.
//!
//! The rows of the built-in relations hold full names, such as `key--standard`, so that variables
//! keep methods apart. A rule that says `standard` would match none of those, and is rewritten here.

use rustc_hash::FxHashMap;

use super::flow::{Flow, Place};
use crate::base::datalog::syntax::Comparison;
use crate::base::datalog::{Atom, Literal, Pred, Program, Rule, Symbol, Term};
use crate::base::source::Span;
use crate::model::domain::Model;
use crate::model::domain::vocabulary::{BUILTINS, Column};

pub fn expand(model: &Model, program: &mut Program) {
    if model.rules.namesakes.is_empty() {
        return;
    }
    let flow = Flow::of(program);
    let rules = program.rules.len();
    let mut expander = Expander { model, program, flow, meanings: FxHashMap::default() };
    for rule in 0..rules {
        expander.rewrite(rule);
    }
}

/// Rewrites the rules of one program.
struct Expander<'e> {
    model: &'e Model,
    program: &'e mut Program,
    flow: Flow,
    /// The relation that lists what a name stands for, by the name and whether it is itself among that.
    meanings: FxHashMap<(Symbol, bool), Pred>,
}

impl Expander<'_> {
    fn rewrite(&mut self, number: usize) {
        let mut rule = self.program.rules[number].clone();
        let span = rule.head.span;
        for literal in &mut rule.body {
            match literal {
                Literal::Holds(atom) | Literal::Lacks(atom) => self.redirect(atom),
                Literal::Calculate(_) => {}
                &mut Literal::Compare(left, comparison, right) => {
                    if let Some(test) = self.comparison(number, left, comparison, right, span) {
                        *literal = test;
                    }
                }
            }
        }
        let conditions = self.replace_names(&mut rule.head, &mut rule.variables);
        rule.body.extend(conditions);
        self.program.rules[number] = rule;
    }

    /// `M = standard` asks whether `M` is one of the methods of that name, and `!=` whether it is none.
    fn comparison(
        &mut self,
        rule: usize,
        left: Term,
        comparison: Comparison,
        right: Term,
        span: Span,
    ) -> Option<Literal> {
        let ((Term::Variable(variable), constant) | (constant, Term::Variable(variable))) =
            (left, right)
        else {
            return None;
        };
        let columns = self.flow.columns(Place::Variable(rule, variable)).to_vec();
        let pred = self.meaning(constant, &columns)?;
        let atom = Atom { pred, args: vec![Term::Variable(variable)], span };
        match comparison {
            Comparison::Same => Some(Literal::Holds(atom)),
            Comparison::Different => Some(Literal::Lacks(atom)),
            Comparison::Order(..) => None,
        }
    }

    /// Points a condition with a shared name at a new relation, which has the rows of every method of
    /// that name. A negation then means that none of them has the row.
    fn redirect(&mut self, atom: &mut Atom) {
        let mut variables = Vec::new();
        let mut head = atom.clone();
        for term in head.args.iter_mut().filter(|term| !matches!(term, Term::Constant(_))) {
            *term = Term::Variable(variables.len());
            variables.push("_".into());
        }
        let mut inner = head.clone();
        let mut body = self.replace_names(&mut inner, &mut variables);
        let Some(Literal::Holds(named)) = body.pop() else { return };
        variables.pop();
        let name = self.program.relations[atom.pred].name.clone();
        atom.pred = self.program.declare_unnamed(&name, atom.args.len(), None);
        head.pred = atom.pred;
        // With a rule for each method, `why` can say what one of them lacks, and where it stands.
        for fact in self.program.relations[named.pred].rules.clone() {
            let method = &self.program.rules[fact].head;
            let mut inner = inner.clone();
            for term in inner.args.iter_mut().filter(|term| **term == named.args[0]) {
                *term = method.args[0];
            }
            let head = Atom { span: method.span, ..head.clone() };
            let body = [body.clone(), vec![Literal::Holds(inner)]].concat();
            self.program.push(Rule { head, body, variables: variables.clone() });
        }
    }

    /// Puts a new variable in the place of each shared name, and gives the conditions that bind those.
    fn replace_names(
        &mut self,
        atom: &mut Atom,
        variables: &mut Vec<compact_str::CompactString>,
    ) -> Vec<Literal> {
        let mut conditions = Vec::new();
        for (column, term) in atom.args.iter_mut().enumerate() {
            let columns = match BUILTINS.get(atom.pred) {
                Some((_, _, columns)) => vec![columns[column]],
                None => self.flow.columns(Place::Column(atom.pred, column)).to_vec(),
            };
            if let Some(pred) = self.meaning(*term, &columns) {
                *term = Term::Variable(variables.len());
                variables.push("_".into());
                conditions.push(Literal::Holds(Atom { pred, args: vec![*term], span: atom.span }));
            }
        }
        conditions
    }

    /// The relation that lists all that a term stands for, if it is a shared name in a place for methods.
    fn meaning(&mut self, term: Term, columns: &[Column]) -> Option<Pred> {
        let Term::Constant(symbol) = term else { return None };
        let symbols = &self.program.symbols;
        let name = symbols.text(symbol).to_owned();
        let is_declared_in = |column| self.model.declaration(&name, Some(column)).is_some();
        // In `needs`, the name of an action or a kind means that, and not a method which is named after it.
        let takes_methods = columns.contains(&Column::Method)
            || (columns.contains(&Column::Needer)
                && !is_declared_in(Column::Step)
                && !is_declared_in(Column::Kind));
        if !takes_methods || symbols.is_quoted(symbol) {
            return None;
        }
        let keeps_itself = columns.iter().any(|&column| {
            ![Column::Method, Column::Needer].contains(&column) && is_declared_in(column)
        });
        if let Some(&known) = self.meanings.get(&(symbol, keeps_itself)) {
            return Some(known);
        }
        let methods = self.model.rules.namesakes.sharing(&name);
        let span = methods.first()?.span;
        let pred = self.program.declare_unnamed(&format!("named_{name}"), 1, None);
        let mut members = Vec::from_iter(
            methods.iter().map(|method| (self.program.symbols.declared(&method.text), method.span)),
        );
        if keeps_itself {
            members.push((symbol, span));
        }
        for (member, span) in members {
            let head = Atom { pred, args: vec![Term::Constant(member)], span };
            self.program.push(Rule { head, body: Vec::new(), variables: Vec::new() });
        }
        self.meanings.insert((symbol, keeps_itself), pred);
        Some(pred)
    }
}
