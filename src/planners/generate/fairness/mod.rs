//! Judges whether every drill of a template is fair to its players, without listing the drills.
//!
//! After each plan, the search blames only the decisions that the verdict can depend on, and so jumps back
//! over most choices of objects. A search that ends is a proof. If it has met a delay, a second one ignores
//! the clock, and so finds the decompositions that the first has lost to it.
//!
//! | File | Its job |
//! |---|---|
//! | `judge` | What is unfair in one plan |
//! | `bearing` | The decisions on which that depends |

mod bearing;
mod judge;

use std::collections::{BTreeMap, BTreeSet};

pub use judge::{Case, Unfairness};

use self::bearing::Bearing;
use self::judge::Judgement;
use super::ScenarioPlanner;
use super::search::{Drawing, Outcome, Search, SearchProblem};
use crate::model::derive::KnowledgeBase;
use crate::model::domain::MethodId;

/// It only orders the plans.
const SEED: u64 = 0;
/// How many choices it counts as to judge one path of a plan.
const COST_OF_PATH: u64 = 5;

/// What a search has found out about the drills of a template.
#[derive(Default)]
pub struct Survey {
    /// One drill for each thing that is unfair.
    pub cases: BTreeMap<Unfairness, Case>,
    /// Whether some drill keeps to the clock.
    pub has_drill: bool,
    /// Whether a limit, or numbers that it has not drawn, may have hidden a case.
    pub is_in_doubt: bool,
}

pub struct FairnessSearch<'k> {
    bearing: Bearing<'k>,
}

impl<'k> FairnessSearch<'k> {
    pub fn new(knowledge: &'k KnowledgeBase) -> FairnessSearch<'k> {
        FairnessSearch { bearing: Bearing::of(&knowledge.model, &knowledge.derived) }
    }

    /// Looks at a template in each setting of the planner's request, with surprising objects admitted. It
    /// tries about `budget` choices at most.
    pub fn survey(&self, planner: &ScenarioPlanner, template: MethodId, budget: u64) -> Survey {
        let settings = &planner.request().settings;
        let share = budget / settings.len().max(1) as u64;
        let mut all = Survey::default();
        for &setting in settings {
            let explore = |problem: SearchProblem<'_>| self.explore(problem, share);
            let survey = planner.with_problem(template, setting, true, explore).unwrap_or_default();
            all.has_drill |= survey.has_drill;
            all.is_in_doubt |= survey.is_in_doubt;
            for (unfairness, case) in survey.cases {
                all.cases.entry(unfairness).or_insert(case);
            }
        }
        all
    }

    fn explore(&self, problem: SearchProblem<'_>, budget: u64) -> Survey {
        let start =
            || Search::new(problem, problem.request.limits, SEED, false).drawing(Drawing::Deferred);
        let mut survey = Survey::default();
        let mut left = budget;
        let mut in_time = BTreeSet::new();
        let mut search = start();
        survey.is_in_doubt = !self.judge_all(&mut search, problem, &mut left, |mut judgement| {
            in_time.insert(std::mem::take(&mut judgement.decomposition));
            survey.has_drill = true;
            survey.add(judgement);
        });
        // Only a search that has ended shows that no order of some steps is in time.
        if survey.is_in_doubt || !search.has_met_delay {
            return survey;
        }
        let mut search = start().ignoring_the_clock();
        let is_complete = self.judge_all(&mut search, problem, &mut left, |judgement| {
            if judgement.is_on_time
                || judgement.has_spare_rounds
                || in_time.contains(&judgement.decomposition)
            {
                return;
            }
            if judgement.has_comparisons {
                survey.is_in_doubt = true;
            } else {
                survey.add(judgement);
            }
        });
        survey.is_in_doubt |= !is_complete;
        survey
    }

    /// Gives `take` every judgement that a plan of a search can get, and says whether no limit has kept one
    /// out. What it spends is taken off `left`.
    fn judge_all(
        &self,
        search: &mut Search<'_>,
        problem: SearchProblem<'_>,
        left: &mut u64,
        mut take: impl FnMut(Judgement),
    ) -> bool {
        while *left > 0 {
            let tried = search.choices_tried;
            let outcome = search.run(*left);
            *left = left.saturating_sub(search.choices_tried - tried);
            match outcome {
                Outcome::Found => {}
                Outcome::Exhausted(conflict) => return conflict.limit.is_none(),
                Outcome::Paused => return false,
            }
            let judgement = Judgement::of(problem, &search.plan);
            *left = left.saturating_sub(COST_OF_PATH * (1 + judgement.paths as u64));
            take(judgement);
            let blame = self.bearing.blame(search);
            search.reject_blaming(blame);
        }
        false
    }
}

impl Survey {
    fn add(&mut self, judgement: Judgement) {
        for (unfairness, case) in judgement.cases {
            self.cases.entry(unfairness).or_insert(case);
        }
    }
}

/// A drill that the planner's request gives.
#[derive(Clone, Copy)]
pub struct Drill {
    pub seed: u64,
    /// It is 0 for the seed's own scenario.
    pub variant: u64,
}

/// Judges what the first seeds give, and then the first variants, for as long as `take` returns true.
pub fn sample(
    planner: &ScenarioPlanner,
    seeds: u64,
    variants: u64,
    mut take: impl FnMut(Drill, BTreeMap<Unfairness, Case>) -> bool,
) {
    planner.visit_plans(seeds, variants, &mut |seed, variant, problem, plan| {
        take(Drill { seed, variant }, Judgement::of(problem, plan).cases)
    });
}
