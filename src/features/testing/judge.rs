//! Settles one test.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::outcome::{Judgement, TestOutcome, TestResult};
use super::path::with_options;
use super::question::{Question, Witness};
use super::{counterexample, play, scope};
use crate::base::source::{Code, Error, Span};
use crate::model::derive::KnowledgeBase;
use crate::model::domain::Callee;
use crate::model::domain::claims::{Claim, DomainTest, Query};
use crate::planners::generate::prove::{Finding, Wanted};
use crate::planners::generate::{ResolvedRequest, Scenario};
use crate::planners::scenario::Precedence;

/// How many seeds a glance plays.
const GLANCE_SEEDS: usize = 3;

const NO_DRILL: &str = "there is no drill for it to hold of";

/// How hard to try.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Each limit that is given replaces the test's own.
    Full { nodes: Option<u64>, nesting: Option<u32>, added: Option<u32> },
    /// Settles only what is quick to settle, and takes the first counterexample that it finds.
    Glance { nodes: u64 },
}

/// Runs a test. A limit that is reached leaves it unproved.
pub fn judge(
    knowledge: &Arc<KnowledgeBase>,
    test: &DomainTest,
    effort: Effort,
) -> Result<TestOutcome, Error> {
    let mut request = scope::request(knowledge.semantics(), test)?;
    let limits = &mut request.limits;
    match effort {
        Effort::Full { nodes, nesting, added } => {
            limits.nodes = nodes.unwrap_or(limits.nodes);
            limits.nesting = nesting.unwrap_or(limits.nesting);
            limits.added = added.unwrap_or(limits.added);
        }
        // Under another limit, a seed might give another drill.
        Effort::Glance { .. } if matches!(test.claim, Claim::Play(_)) => {}
        Effort::Glance { nodes } => limits.nodes = limits.nodes.min(nodes),
    }
    let is_thorough = matches!(effort, Effort::Full { .. });
    let judge = Judge { knowledge, request, span: test.name.span, is_thorough };
    let Judgement { result, message, choices, counterexample } = match judge.claim(&test.claim) {
        Ok(judgement) => judgement,
        Err(error) => match error.diagnostics() {
            [only] if only.code == Code::LIMIT => {
                Judgement::of(TestResult::Unproved, only.message.clone())
            }
            _ => return Err(error),
        },
    };
    Ok(TestOutcome {
        name: test.name.to_string(),
        result,
        about: test.about.clone(),
        at: knowledge.model.sources.locate(test.name.span),
        message,
        choices,
        command: None,
        counterexample,
    })
}

struct Judge<'j> {
    knowledge: &'j Arc<KnowledgeBase>,
    request: ResolvedRequest,
    span: Span,
    is_thorough: bool,
}

impl Judge<'_> {
    fn claim(&self, claim: &Claim) -> Result<Judgement, Error> {
        match claim {
            Claim::Never(query) => self.never(query),
            Claim::Always(query) => self.always(query),
            Claim::Sometimes(query) => self.sometimes(query),
            Claim::Order(steps) => self.order(steps),
            Claim::Play(moves) => {
                let most_seeds = if self.is_thorough { usize::MAX } else { GLANCE_SEEDS };
                play::judge(self.knowledge, self.request.clone(), moves, most_seeds)
            }
        }
    }

    fn never(&self, query: &Query) -> Result<Judgement, Error> {
        let question = Question::query(&self.knowledge.model, query)?;
        match self.counterexample(&question, Wanted::Answer)? {
            Finding::Found(scenario) => {
                let witness = question.witness(self.knowledge, &scenario, Wanted::Answer)?;
                let mut message = "a drill has an answer".to_owned();
                for (position, (variable, value)) in witness.bindings.iter().enumerate() {
                    let separator = if position == 0 { ":" } else { "," };
                    message += &format!("{separator} {variable} = {value}");
                }
                self.refuted(message, scenario, &witness)
            }
            Finding::NoneExists => self.proved_if_some(&self.any_drill(), NO_DRILL),
            Finding::GaveUp { choices } => Ok(gave_up(choices, "found no counterexample")),
        }
    }

    fn always(&self, query: &Query) -> Result<Judgement, Error> {
        let question = Question::query(&self.knowledge.model, query)?;
        match self.counterexample(&question, Wanted::NoAnswer)? {
            Finding::Found(scenario) => {
                let witness = question.witness(self.knowledge, &scenario, Wanted::NoAnswer)?;
                self.refuted("a drill has no answer".to_owned(), scenario, &witness)
            }
            Finding::NoneExists => self.proved_if_some(&self.any_drill(), NO_DRILL),
            Finding::GaveUp { choices } => Ok(gave_up(choices, "found no counterexample")),
        }
    }

    fn sometimes(&self, query: &Query) -> Result<Judgement, Error> {
        let question = Question::query(&self.knowledge.model, query)?;
        match self.example(&question)? {
            Finding::Found(_) => return Ok(Judgement::PROVED),
            Finding::GaveUp { choices } => return Ok(gave_up(choices, "found no answer")),
            Finding::NoneExists => {}
        }
        // Every drill lacks an answer, so any will serve to show one that does.
        let message = "no drill has an answer".to_owned();
        match self.counterexample(&self.any_drill(), Wanted::Answer)? {
            Finding::Found(scenario) => {
                let shown = counterexample::of(
                    self.knowledge.semantics(),
                    scenario,
                    &BTreeSet::new(),
                    |_| 0,
                )?;
                Ok(Judgement::refuted(message, Some(shown)))
            }
            Finding::NoneExists => Ok(Judgement::of(TestResult::Vacuous, NO_DRILL.to_owned())),
            Finding::GaveUp { .. } => Ok(Judgement::refuted(message, None)),
        }
    }

    fn order(&self, steps: &[Callee]) -> Result<Judgement, Error> {
        let model = &self.knowledge.model;
        let question = Question::out_of_order(model, steps, self.span);
        match self.counterexample(&question, Wanted::Answer)? {
            Finding::Found(scenario) => {
                let witness = question.witness(self.knowledge, &scenario, Wanted::Answer)?;
                let message = match &witness.bindings[..] {
                    [(_, first), (_, second)] => disorder(&scenario, first, second),
                    _ => "two steps are out of order".to_owned(),
                };
                self.refuted(message, scenario, &witness)
            }
            Finding::NoneExists => {
                let two_occur = Question::two_occur(model, steps, self.span);
                self.proved_if_some(&two_occur, "no drill has two of these steps")
            }
            Finding::GaveUp { choices } => Ok(gave_up(choices, "found no counterexample")),
        }
    }

    /// For a claim that no drill breaks. It is vacuous unless `subject` holds in some drill.
    fn proved_if_some(&self, subject: &Question, why_vacuous: &str) -> Result<Judgement, Error> {
        Ok(match self.example(subject)? {
            Finding::Found(_) => Judgement::PROVED,
            Finding::NoneExists => Judgement::of(TestResult::Vacuous, why_vacuous.to_owned()),
            Finding::GaveUp { choices } => {
                gave_up(choices, "no drill breaks it, but found none that it is about")
            }
        })
    }

    fn any_drill(&self) -> Question {
        Question::any_drill(&self.knowledge.model, self.span)
    }

    fn example(&self, question: &Question) -> Result<Finding, Error> {
        question.find(self.knowledge, &self.request, Wanted::Answer, false)
    }

    fn counterexample(&self, question: &Question, wanted: Wanted) -> Result<Finding, Error> {
        question.find(self.knowledge, &self.request, wanted, self.is_thorough)
    }

    fn refuted(
        &self,
        mut message: String,
        scenario: Scenario,
        witness: &Witness,
    ) -> Result<Judgement, Error> {
        let shown = counterexample::of(self.knowledge.semantics(), scenario, &witness.ids, |_| {
            witness.path
        })?;
        if !shown.path.is_empty() {
            message += &format!(", if the choice is {}", shown.path.join(", then "));
        }
        Ok(Judgement::refuted(message, Some(shown)))
    }
}

fn gave_up(choices: u64, so_far: &str) -> Judgement {
    let message = format!("{so_far}; a limit cut the search short after {choices} choices");
    Judgement { choices: Some(choices), ..Judgement::of(TestResult::Unproved, message) }
}

/// Says how the node `first` fails to precede `second`.
fn disorder(scenario: &Scenario, first: &str, second: &str) -> String {
    let record = &*with_options(scenario.record());
    let spell = |id: &str| {
        let step = record.steps.iter().find(|step| step.id == id).map(|step| step.action.as_str());
        let task = || record.tasks.iter().find(|task| task.id == id)?.task.as_deref();
        format!("{} ({id})", step.or_else(task).unwrap_or_default())
    };
    let order = Precedence::of(record);
    let is_reversed = order.is_ok_and(|order| order.precedes(second, first));
    let verb = if is_reversed { "comes" } else { "may come" };
    format!("{} {verb} before {}", spell(second), spell(first))
}
