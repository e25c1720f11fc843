//! Statistics over a batch of scenarios.

use std::fmt;
use std::sync::Arc;

use super::Scenario;
use crate::base::source::Error;
use crate::features::variety::{Budgets, CHOICES, Tally, Variety};
use crate::model::derive::KnowledgeBase;
use crate::planners::generate::{Request, ResolvedRequest, Sampler};

/// Gathers statistics over scenarios, one at a time. [`Domain::survey`](crate::Domain::survey) starts one.
///
/// ```
/// # use drillsmith::{Domain, Request};
/// let domain = Domain::builtin("first-aid")?;
/// let generator = domain.generator(&Request::new())?;
/// let mut survey = domain.survey()?;
/// for seed in 1..=50 {
///     survey.add(&generator.generate(seed)?);
/// }
/// assert!(survey.report().grains["incident"].distinct > 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Survey {
    knowledge: Arc<KnowledgeBase>,
    tally: Tally,
}

impl Survey {
    pub(super) fn new(knowledge: &Arc<KnowledgeBase>) -> Survey {
        Survey { knowledge: Arc::clone(knowledge), tally: Tally::new(Arc::clone(knowledge)) }
    }

    /// Counts one scenario.
    pub fn add(&mut self, scenario: &Scenario) {
        let scenario = scenario.in_names_of(&self.knowledge.model);
        let is_surprising = scenario.surprising_objects().next().is_some();
        self.tally.add(&scenario.outline(), is_surprising);
    }

    /// Once the batch is in, finds what no batch can show: the difficulty that the request delivers
    /// at each level from 0 to 1, how many procedures and incidents it has, and how many valid
    /// scenarios, if that is at most `budget`.
    pub fn explore(&mut self, request: &Request, budget: u64) -> Result<(), Error> {
        let request = ResolvedRequest::of(self.knowledge.semantics(), request)?;
        let budgets = Budgets { scenarios: budget, choices: CHOICES };
        self.tally.explore(&Sampler::new(&self.knowledge, request), budgets, false);
        Ok(())
    }

    /// The same for a batch that this very sampler has made.
    pub(super) fn explore_own(&mut self, sampler: &Sampler, budgets: Budgets) {
        self.tally.explore(sampler, budgets, true);
    }

    /// The statistics so far.
    pub fn report(&self) -> Variety {
        self.tally.report()
    }
}

impl fmt::Debug for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").finish_non_exhaustive()
    }
}
