//! Questions that a drill answers with yes or no, as Datalog programs.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::drill::Drill;
use super::evaluator::DrillEvaluator;
use super::path::with_options;
use crate::base::datalog::{Atom, Database, Literal, Pred, Program, Rule, Symbol, Term};
use crate::base::source::{Error, Report, Span};
use crate::model::derive::KnowledgeBase;
use crate::model::domain::claims::Query;
use crate::model::domain::vocabulary::{BUILTINS, Builtin, Column};
use crate::model::domain::{Callee, Model};
use crate::planners::generate::prove::{self, Finding, Goal, Wanted};
use crate::planners::generate::{ResolvedRequest, Scenario};

/// A domain's program, with a relation of no columns that holds in some drills.
pub struct Question {
    program: Program,
    pred: Pred,
}

/// How a question came to hold in a drill, or where it does not.
#[derive(Default)]
pub struct Witness {
    /// The position of the path among those of the drill.
    pub path: usize,
    /// The named variables of the question's own rule, each with its value.
    pub bindings: Vec<(String, String)>,
    /// The ids of the nodes and objects that the proof rests on.
    pub ids: BTreeSet<String>,
}

impl Question {
    /// Has a query an answer?
    pub fn query(model: &Model, query: &Query) -> Result<Question, Error> {
        let mut program = Query::program(&model.rules.program, query.is_builtin);
        let mut report = Report::default();
        let pred = query.add_to(&mut program, &mut report);
        report.finish(&model.sources)?;
        Ok(Question { program, pred })
    }

    /// Holds of every drill, since each uses a template.
    pub fn any_drill(model: &Model, span: Span) -> Question {
        let mut question = Question::unanswered(model);
        let uses = atom(Builtin::Uses, [Term::Variable(0), Term::Variable(1)], span);
        question.add_rule(vec![Literal::Holds(uses)], span);
        question
    }

    /// Do two of these steps occur?
    pub fn two_occur(model: &Model, steps: &[Callee], span: Span) -> Question {
        Question::of_pairs(model, steps, None, span)
    }

    /// Do two of these steps occur, of which the first need not precede the second?
    pub fn out_of_order(model: &Model, steps: &[Callee], span: Span) -> Question {
        let before = atom(Builtin::Before, [Term::Variable(0), Term::Variable(1)], span);
        Question::of_pairs(model, steps, Some(&Literal::Lacks(before)), span)
    }

    /// A rule for each pair, since the prover does best where a rule names its steps.
    fn of_pairs(model: &Model, steps: &[Callee], more: Option<&Literal>, span: Span) -> Question {
        let mut question = Question::unanswered(model);
        let symbols = &mut question.program.symbols;
        let names = steps.iter().map(|&step| symbols.declared(&model.callee_name(step).text));
        let names = Vec::from_iter(names);
        let does = |variable, step| {
            Literal::Holds(atom(
                Builtin::Does,
                [Term::Variable(variable), Term::Constant(step)],
                span,
            ))
        };
        for (position, &first) in names.iter().enumerate() {
            for &second in &names[position + 1..] {
                let mut body = vec![does(0, first), does(1, second)];
                body.extend(more.cloned());
                question.add_rule(body, span);
            }
        }
        question
    }

    fn unanswered(model: &Model) -> Question {
        let mut program = model.rules.program.clone();
        let pred = program.declare_unnamed("claim", 0, None);
        Question { program, pred }
    }

    /// Adds a rule of two variables.
    fn add_rule(&mut self, body: Vec<Literal>, span: Span) {
        let head = Atom { pred: self.pred, args: Vec::new(), span };
        self.program.push(Rule { head, body, variables: vec!["A".into(), "B".into()] });
    }

    /// Looks among all the drills of a request for one in which it holds, or for one in which it does not.
    pub fn find(
        &self,
        knowledge: &Arc<KnowledgeBase>,
        request: &ResolvedRequest,
        wanted: Wanted,
        wants_smallest: bool,
    ) -> Result<Finding, Error> {
        let mut database = Database::new(self.program.clone());
        let sources = &knowledge.model.sources;
        let evaluator = DrillEvaluator::new(knowledge, &mut database, self.pred, sources)?;
        let state = RefCell::new((evaluator, database));
        let is_met = |scenario: &Scenario| {
            let (evaluator, database) = &mut *state.borrow_mut();
            Ok(self.first_path(knowledge, evaluator, database, scenario, wanted)?.is_some())
        };
        let goal = Goal {
            program: &self.program,
            pred: self.pred,
            wanted,
            is_met: &is_met,
            wants_smallest,
        };
        prove::find(knowledge, request, &goal)
    }

    /// The position of the first path of a drill that is as wanted. Its rows are left in the database.
    fn first_path(
        &self,
        knowledge: &KnowledgeBase,
        evaluator: &mut DrillEvaluator<'_>,
        database: &mut Database,
        scenario: &Scenario,
        wanted: Wanted,
    ) -> Result<Option<usize>, Error> {
        let record = with_options(scenario.record());
        let drill = Drill::of(knowledge.semantics(), &record)?;
        for (position, path) in evaluator.paths(&drill).iter().enumerate() {
            evaluator.evaluate(database, &drill, path)?;
            if database.rows(self.pred).next().is_some() == (wanted == Wanted::Answer) {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    /// The first path of a drill that is as wanted, and how the question holds there if it does.
    pub fn witness(
        &self,
        knowledge: &KnowledgeBase,
        scenario: &Scenario,
        wanted: Wanted,
    ) -> Result<Witness, Error> {
        let mut database = Database::new(self.program.clone());
        let sources = &knowledge.model.sources;
        let mut evaluator = DrillEvaluator::new(knowledge, &mut database, self.pred, sources)?;
        let path = self.first_path(knowledge, &mut evaluator, &mut database, scenario, wanted)?;
        let mut witness = Witness { path: path.unwrap_or(0), ..Witness::default() };
        let record = with_options(scenario.record());
        let drill = Drill::of(knowledge.semantics(), &record)?;
        database.proofs = Some(Default::default());
        evaluator.evaluate(&mut database, &drill, &drill.paths[witness.path])?;

        let program = &database.program;
        if let Some((rule, values)) = database.proof(self.pred, &[]) {
            let bindings = program.rules[rule].variables.iter().zip(values);
            for (variable, &value) in bindings.filter(|(variable, _)| *variable != "_") {
                witness.bindings.push((variable.to_string(), program.symbols.spell(value)));
            }
        }
        let mut seen = FxHashSet::default();
        let mut open: Vec<(Pred, Vec<Symbol>)> = vec![(self.pred, Vec::new())];
        while let Some((pred, row)) = open.pop() {
            if let Some((_, _, columns)) = BUILTINS.get(pred) {
                for (column, &value) in columns.iter().zip(&row) {
                    if matches!(column, Column::Node | Column::Object) {
                        witness.ids.insert(program.symbols.text(value).to_owned());
                    }
                }
            } else if let Some((rule, values)) = database.proof(pred, &row)
                && seen.insert((pred, row))
            {
                let values = Vec::from_iter(values.iter().copied().map(Some));
                for literal in &program.rules[rule].body {
                    if let Literal::Holds(atom) = literal {
                        open.push((
                            atom.pred,
                            atom.pattern(&values).into_iter().flatten().collect(),
                        ));
                    }
                }
            }
        }
        Ok(witness)
    }
}

fn atom(builtin: Builtin, args: [Term; 2], span: Span) -> Atom {
    Atom { pred: builtin as Pred, args: args.to_vec(), span }
}
