//! Searches the draws of a finished plan for one that is wanted.
//!
//! The solver halves the space of draws. The query is evaluated on the bounds of each half, and a half
//! that it rules out is dropped whole. If all are, the plan's conflict has the decisions that give the
//! attributes their values, and the few others that it takes to rule each of those halves out.

use std::ops::Range;
use std::sync::Arc;

use super::abstraction::PlanReadings;
use super::attributes::may_be_given_late;
use super::pruning::{Pruner, fewest};
use crate::model::derive::Semantics;
use crate::model::domain::numbers::Keys;
use crate::model::domain::script::Subject;
use crate::planners::generate::plan::{ConflictSet, Listing};
use crate::planners::generate::search::{Conflict, Limit, Search, SearchProblem};
use crate::planners::scenario::course::{
    ANY_LEVEL, Aim, Draw, Plan, Readings, Schedule, Solver, Unsolved,
};

/// Judges the plan with a draw exactly. It is given none if the plan has no course.
pub type Judge<'j> = &'j mut dyn FnMut(Option<Arc<Draw>>) -> bool;

pub struct DrawSearch<'d> {
    pub pruner: &'d Pruner<'d>,
    pub problem: SearchProblem<'d>,
    pub search: &'d Search<'d>,
    pub seed: u64,
    pub budget: u64,
    /// Whether what there is to draw depends on the level.
    pub depends_on_level: bool,
}

impl DrawSearch<'_> {
    /// Ends once `judge` accepts a draw, or else gives the conflict of the plan.
    pub fn run(&self, judge: Judge<'_>) -> Result<(), Conflict> {
        let Err(conflict) = self.at_level(self.problem.request.level, judge) else { return Ok(()) };
        if !self.depends_on_level || conflict.limit.is_some() {
            return Err(conflict);
        }
        // A claim is about every level, so only a failure with the forms of all of them proves anything.
        match self.at_level(ANY_LEVEL, &mut |_| true) {
            Ok(()) => Err(Conflict { limit: Some(Limit::Numbers), ..conflict }),
            Err(conflict) => Err(conflict),
        }
    }

    fn at_level(&self, level: f64, judge: Judge<'_>) -> Result<(), Conflict> {
        let DrawSearch { pruner, problem, search, .. } = *self;
        let model = pruner.bounds.model;
        let listing = Listing::of(model, &search.plan, &[]);
        let node_of = |number: usize| listing.listed[number].0;
        let mut difficulties = listing.difficulties();
        if level == ANY_LEVEL {
            difficulties.fill(ANY_LEVEL);
        }
        let plan = Plan {
            semantics: Semantics { model, ontology: pruner.bounds.ontology },
            resolved: &listing.resolved(problem.reachability.fits.setting),
            before: &|first, second| search.plan.order.before(node_of(first), node_of(second)),
            difficulties: &difficulties,
            level,
            beside: &listing.beside(),
            demands: &problem.request.demands,
        };
        let schedule = Schedule::of(plan);
        let mut judge =
            |draw: &Draw| judge(schedule.has_course(draw).then(|| Arc::new(draw.clone())));
        let mut aim = QueryAim {
            pruner,
            search,
            listing: &listing,
            steps: &schedule.steps,
            judge: &mut judge,
            ruled_out: Vec::new(),
            has_refused: false,
        };
        let (solved, nodes) = search.with_other_courses(&listing, &schedule, |others, nodes| {
            let mut solver =
                Solver::new(&schedule, others, self.seed, self.budget).aiming(&mut aim);
            let solved = solver.solve();
            pruner.spend(solver.spent);
            (solved, nodes.to_vec())
        });
        let everything =
            Conflict { blame: ConflictSet::up_to(search.level()), ..Conflict::default() };
        let in_doubt = Conflict { limit: Some(Limit::Numbers), ..everything.clone() };
        match solved {
            Ok(_) => Ok(()),
            Err(Unsolved::GaveUp | Unsolved::Unsuited(_)) => Err(in_doubt),
            Err(_) if may_be_given_late(model, aim.keys()) => Err(in_doubt),
            Err(_) if aim.has_refused => Err(everything),
            Err(Unsolved::Impossible(failures)) => {
                Err(aim.widen(search.conflict_of(&failures, &nodes)))
            }
        }
    }
}

/// The query, as the solver asks it.
struct QueryAim<'a> {
    pruner: &'a Pruner<'a>,
    search: &'a Search<'a>,
    listing: &'a Listing<'a>,
    steps: &'a Range<usize>,
    judge: &'a mut dyn FnMut(&Draw) -> bool,
    /// The readings of the parts of the space that it has ruled out.
    ruled_out: Vec<Readings>,
    /// Whether it took the exact judgement to refuse some draw.
    has_refused: bool,
}

impl QueryAim<'_> {
    fn is_ruled_out(&self, readings: &Readings, is_given: &[bool]) -> bool {
        let known = PlanReadings { readings, numbers: &self.listing.numbers, steps: self.steps };
        self.pruner.is_ruled_out(self.search, is_given, self.search.decided_edges, Some(known))
    }

    /// Adds to the conflict of the demands what the query's part in it rests on.
    fn widen(&self, mut conflict: Conflict) -> Conflict {
        if self.ruled_out.is_empty() {
            return conflict;
        }
        let numbers = &self.pruner.bounds.model.numbers;
        let mut keys = numbers.with_inputs(self.keys().iter().cloned());
        // Whether the formula of an offer is in force depends on the effects of steps.
        let mut offers =
            numbers.behaviours.iter().filter(|(it, _)| matches!(it, Subject::Offer(_)));
        let is_on_course = self.is_on_course()
            || offers.any(|(_, offer)| offer.computed.keys().any(|key| keys.contains(key)));
        if is_on_course {
            keys = numbers.with_causes(keys.into_iter().chain(numbers.causes_of_facts()));
        }
        self.search.blame_values(&keys, is_on_course, &mut conflict.blame);
        conflict.blame = fewest(self.search.level(), &conflict.blame, |is_given| {
            self.ruled_out.iter().all(|readings| self.is_ruled_out(readings, is_given))
        });
        conflict
    }
}

impl Aim for QueryAim<'_> {
    fn keys(&self) -> &Keys {
        &self.pruner.query.attributes.keys
    }

    fn is_on_course(&self) -> bool {
        self.pruner.query.attributes.is_on_course
    }

    fn rules_out(&mut self, readings: Readings, is_final: bool) -> bool {
        let is_ruled_out = self.is_ruled_out(&readings, &vec![true; self.search.level() + 1]);
        if is_ruled_out && is_final {
            self.ruled_out.push(readings);
        }
        is_ruled_out
    }

    fn accepts(&mut self, draw: &Draw) -> bool {
        let is_accepted = (self.judge)(draw);
        self.has_refused |= !is_accepted;
        is_accepted
    }
}
