//! The proof of what holds, or the nearest failed proof of what does not.

use std::fmt;

use rustc_hash::FxHashSet;

use super::evaluation::Evaluation;
use super::explanation::Explanation;
use super::{because, why_not};
use crate::base::datalog::{
    Atom, Attempt, Database, Literal, Outcome, Pattern, Pred, Repairer, Rule, Symbol, Term,
};
use crate::base::source::Error;
use crate::model::derive::KnowledgeBase;
use crate::model::domain::rules::Origin;
use crate::planners::generate::Reason;

/// Why an atom holds, or why it does not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Why {
    /// Whether it holds.
    pub holds: bool,
    /// Its proof; or the proof that comes nearest, with what that lacks.
    pub reason: Reason,
    /// If it does not hold, the fewest changes that were found to mend it. All are needed.
    pub changes: Vec<String>,
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", if self.holds { "yes" } else { "no" }, self.reason)?;
        if !self.changes.is_empty() {
            f.write_str("\nto make it hold")?;
        }
        for change in &self.changes {
            write!(f, "\n  {change}")?;
        }
        Ok(())
    }
}

pub fn why(knowledge: &KnowledgeBase, text: &str) -> Result<Why, Error> {
    let evaluation = Evaluation::with_proofs(knowledge, text)?;
    let database = &evaluation.database;
    let rule = evaluation.rule();
    let mut writer = ProofWriter {
        explanation: Explanation::new(knowledge),
        database,
        proved: FxHashSet::default(),
    };
    let answer = evaluation.sorted_rows().first().copied();
    if let Some(row) = answer
        && let Some((_, values)) = database.proof(evaluation.pred, row)
    {
        let values = Vec::from_iter(values.iter().copied().map(Some));
        writer.conditions(rule, &values, None, 0);
    } else {
        let unbound = vec![None; rule.head.args.len()];
        if let Some(attempt) = Repairer::new(database).nearest(evaluation.pred, unbound) {
            writer.conditions(rule, &attempt.values, Some(&attempt), 0);
        }
    }
    let Explanation { causes, changes, .. } = writer.explanation;
    Ok(Why { holds: answer.is_some(), reason: Reason::of(&knowledge.model, &causes), changes })
}

/// Walks a proof, or a failed attempt at one, and explains each of its steps.
struct ProofWriter<'w> {
    explanation: Explanation<'w>,
    database: &'w Database,
    /// The facts that have been proved already, and need no second proof.
    proved: FxHashSet<(Pred, Vec<Symbol>)>,
}

impl ProofWriter<'_> {
    /// Explains the conditions of a rule. Without an attempt, all of them are met.
    fn conditions(
        &mut self,
        rule: &Rule,
        values: &Pattern,
        attempt: Option<&Attempt>,
        depth: usize,
    ) {
        for (position, literal) in rule.body.iter().enumerate() {
            if self.explanation.is_full() {
                return;
            }
            let outcome = attempt.map_or(&Outcome::Met, |attempt| &attempt.outcomes[position]);
            self.condition(rule, literal, values, outcome, depth);
        }
    }

    fn condition(
        &mut self,
        rule: &Rule,
        literal: &Literal,
        values: &Pattern,
        outcome: &Outcome,
        depth: usize,
    ) {
        match (literal, outcome) {
            (Literal::Holds(atom), Outcome::Met) => {
                let row = atom.pattern(values).into_iter().flatten().collect();
                self.prove(atom.pred, row, depth);
            }
            (Literal::Holds(atom), Outcome::Underived(nearest)) => {
                let nearest_rule = &self.database.program.rules[nearest.rule];
                let spelt = self.spell_atom(rule, atom, values);
                let text = format!("{spelt} does not hold; this rule comes nearest");
                self.explanation.say(depth, text, nearest_rule.head.span);
                self.conditions(nearest_rule, &nearest.values, Some(nearest), depth + 1);
            }
            (Literal::Holds(atom), _) => self.missing_fact(rule, atom, values, depth),
            (Literal::Lacks(atom), Outcome::Blocked(row)) => {
                let spelt = self.spell_atom(rule, atom, values);
                self.explanation.say(depth, format!("not {spelt} fails"), None);
                self.prove(atom.pred, row.clone(), depth + 1);
                let fact = self.spell_fact(atom.pred, row);
                let change = format!("take away what makes {fact} hold; no addition will do");
                self.explanation.suggest(&change, None);
            }
            (Literal::Lacks(atom), _) => {
                let spelt = self.spell_atom(rule, atom, values);
                let text = format!("not {spelt}: nothing states or derives it");
                self.explanation.say(depth, text, None);
            }
            (Literal::Compare(..) | Literal::Calculate(_), _) => {
                let verdict = if matches!(outcome, Outcome::False) {
                    let change = "change a fact or the rule, so that the comparison holds";
                    self.explanation.suggest(change, None);
                    " is false"
                } else if literal.terms().iter().any(|term| term.value(values).is_none()) {
                    " would have to hold"
                } else {
                    ""
                };
                let spell = |&term: &Term| self.spell_term(rule, term, values);
                let (left, comparison, right) = match literal {
                    Literal::Compare(left, comparison, right) => {
                        (spell(left), *comparison, spell(right))
                    }
                    Literal::Calculate(it) => {
                        (it.left.spell(&spell), it.comparison, it.right.spell(&spell))
                    }
                    Literal::Holds(_) | Literal::Lacks(_) => return,
                };
                let text = format!("{left} {} {right}{verdict}", comparison.sign());
                self.explanation.say(depth, text, None);
            }
        }
    }

    /// Explains a fact that holds: by the rule that derived it, or else by the domain's declarations.
    fn prove(&mut self, pred: Pred, row: Vec<Symbol>, depth: usize) {
        let database = self.database;
        let fact = self.spell_fact(pred, &row);
        if !self.proved.insert((pred, row.clone())) {
            self.explanation.say(depth, format!("{fact}, as above"), None);
            return;
        }
        if let Some((rule, values)) = database.proof(pred, &row) {
            let rule = &database.program.rules[rule];
            let how = if rule.body.is_empty() { "is stated" } else { "follows by a rule" };
            self.explanation.say(depth, format!("{fact} {how}"), rule.head.span);
            let values = Vec::from_iter(values.iter().copied().map(Some));
            self.conditions(rule, &values, None, depth + 1);
            return;
        }
        let names: Vec<&str> =
            row.iter().map(|&symbol| database.program.symbols.text(symbol)).collect();
        self.explanation.say(depth, fact, None);
        let origin = self.explanation.knowledge.model.rules.origin(pred);
        because::explain(&mut self.explanation, origin, &names, depth + 1);
    }

    /// Explains an atom that no fact matches, and suggests what to add.
    fn missing_fact(&mut self, rule: &Rule, atom: &Atom, values: &Pattern, depth: usize) {
        let spelt = self.spell_atom(rule, atom, values);
        self.explanation.say(depth, format!("{spelt} does not hold"), None);
        let pattern = atom.pattern(values);
        let symbols = &self.database.program.symbols;
        let names: Option<Vec<&str>> =
            pattern.iter().map(|symbol| symbol.map(|symbol| symbols.text(symbol))).collect();
        let origin = self.explanation.knowledge.model.rules.origin(atom.pred);
        if let Origin::Builtin(builtin) = origin
            && let Some(names) = names
            && why_not::explain(&mut self.explanation, builtin, &names, depth + 1).is_some()
        {
            return;
        }
        let change = if let Origin::Builtin(_) = origin {
            format!("declare something for which {spelt} holds")
        } else if pattern.contains(&None) {
            format!("add the fact {spelt}, with a value for each variable")
        } else {
            format!("add the fact {spelt}")
        };
        self.explanation.suggest(&change, None);
    }

    fn spell_term(&self, rule: &Rule, term: Term, values: &Pattern) -> String {
        match (term.value(values), term) {
            (Some(symbol), _) => self.database.program.symbols.spell(symbol),
            (None, Term::Variable(variable)) => rule.variables[variable].to_string(),
            (None, _) => "_".to_owned(),
        }
    }

    fn spell_atom(&self, rule: &Rule, atom: &Atom, values: &Pattern) -> String {
        self.database
            .program
            .spell(atom.pred, atom.args.iter().map(|&term| self.spell_term(rule, term, values)))
    }

    fn spell_fact(&self, pred: Pred, row: &[Symbol]) -> String {
        let program = &self.database.program;
        program.spell(pred, row.iter().map(|&symbol| program.symbols.spell(symbol)))
    }
}
