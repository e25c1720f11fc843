//! Draws numbers that meet all of a plan's demands, or shows that there are none.
//!
//! It branches and prunes. The space of draws is halved, one unknown at a time, and a half in which some
//! demand surely fails is dropped whole. A range is cut first where a band or a comparison has its
//! threshold, so a score made of bands is settled after a few cuts. The seed picks which half comes
//! first. A failure names the unknowns that it rests on, and halves of any other are then not tried.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::draw::Draw;
use super::reader::Reader;
use super::schedule::{Breach, Demand, Fixed, Schedule};
use super::space::DrawSpace;
use super::unknowns::Thresholds;
use crate::model::domain::numbers::{Band, Comparison, Form, Formula, Interval, Keys};

/// What running a course costs, where judging the outset costs 1.
const COST_OF_A_COURSE: u64 = 20;
/// How many cuts may lie on one path. It keeps the stack small.
const MAX_DEPTH: usize = 400;
/// Less than the last decimal of any number.
const HAIR: f64 = 1e-7;

/// Why no draw was found.
pub enum Unsolved {
    /// No draw meets all of these demands.
    Impossible(Vec<Failure>),
    /// The seed's own draw does not meet this demand, and the caller would rather change the plan.
    Unsuited(Breach),
    /// The budget is spent.
    GaveUp,
}

/// A demand that has ruled out some draws.
pub struct Failure {
    pub breach: Breach,
    /// Whether it is judged on the expected course, and not at the outset.
    pub is_on_course: bool,
    /// For a comparison at the outset, the numbers that its left side can have.
    pub reach: Option<Interval>,
}

/// Why a part of the space has no draw.
enum Stop {
    /// With these unknowns as they are, it has none.
    Blamed(FixedBitSet),
    Unsuited(Breach),
    GaveUp,
}

pub struct Solver<'s> {
    schedule: &'s Schedule<'s>,
    seed: u64,
    budget: u64,
    /// How much of the budget is spent.
    pub spent: u64,
    space: DrawSpace,
    thresholds: Thresholds,
    failures: Vec<Failure>,
    /// Whether the caller would rather change the plan than the numbers, to meet a demand. It is asked
    /// once, of the first draw.
    would_replan: Option<&'s dyn Fn(Breach) -> bool>,
}

impl<'s> Solver<'s> {
    pub fn new(schedule: &'s Schedule<'s>, seed: u64, budget: u64) -> Solver<'s> {
        let (space, thresholds, failures) = Default::default();
        Solver { schedule, seed, budget, spent: 0, space, thresholds, failures, would_replan: None }
    }

    pub fn replanning(self, would_replan: &'s dyn Fn(Breach) -> bool) -> Solver<'s> {
        Solver { would_replan: Some(would_replan), ..self }
    }

    pub fn solve(&mut self) -> Result<Draw, Unsolved> {
        let schedule = self.schedule;
        let read = schedule.plan.demands.iter().flat_map(|demand| demand.comparison.attributes());
        let asked = Keys::from_iter(read.map(|(attribute, _)| attribute.key.clone()));
        self.space = DrawSpace::of(schedule, &asked).map_err(|_| Unsolved::GaveUp)?;
        match self.search(0) {
            Ok(draw) => Ok(draw),
            Err(Stop::Unsuited(breach)) => Err(Unsolved::Unsuited(breach)),
            Err(Stop::GaveUp) => Err(Unsolved::GaveUp),
            Err(Stop::Blamed(_)) => {
                let mut failures = std::mem::take(&mut self.failures);
                for failure in failures.iter_mut().filter(|failure| !failure.is_on_course) {
                    let fixed = schedule.fixed.iter().find(|fixed| fixed.breach == failure.breach);
                    failure.reach = fixed.and_then(|it| {
                        self.read(|reader| reader.formula(&it.comparison.left, &it.roles)).numbers
                    });
                }
                Err(Unsolved::Impossible(failures))
            }
        }
    }

    /// Searches what is left of the space, and leaves it as it was.
    fn search(&mut self, depth: usize) -> Result<Draw, Stop> {
        self.spent += 1;
        if self.spent > self.budget || depth > MAX_DEPTH {
            return Err(Stop::GaveUp);
        }
        let (breach, is_on_course) = match self.judge_outset()? {
            Some(undecided) => (undecided, false),
            None => match self.judge_course()? {
                Ok(draw) => return Ok(draw),
                Err(breach) => (breach, true),
            },
        };
        let (keys, unknowns) = self.grounds(breach.demand, is_on_course);
        if self.thresholds.is_empty() {
            self.note_thresholds();
        }
        // An amount has no key.
        let is_read = |key: &str| key.is_empty() || keys.contains(key);
        let urgency =
            |it: usize| Some((self.space.unknowns[it].urgency(&is_read, &self.thresholds)?, it));
        let Some((_, unknown)) = unknowns.ones().filter_map(urgency).max() else {
            return Err(self.fail(breach, is_on_course));
        };
        let whole = self.space.unknowns[unknown].clone();
        let mut blame = FixedBitSet::new();
        let mut outcome = None;
        for half in whole.split(&is_read, &self.thresholds, self.seed) {
            self.space.unknowns[unknown] = half;
            match self.search(depth + 1) {
                Err(Stop::Blamed(own)) if own.contains(unknown) => blame.union_with(&own),
                other => {
                    outcome = Some(other);
                    break;
                }
            }
        }
        self.space.unknowns[unknown] = whole;
        outcome.unwrap_or(Err(Stop::Blamed(blame)))
    }

    /// Fails if a demand at the outset fails for every draw, and else gives one that does for some.
    fn judge_outset(&mut self) -> Result<Option<Breach>, Stop> {
        let mut undecided = None;
        for Fixed { breach, comparison, roles } in &self.schedule.fixed {
            match self.read(|reader| reader.comparison(comparison, roles)) {
                Some(true) => {}
                Some(false) => return Err(self.fail(*breach, false)),
                None => undecided = undecided.or(Some(*breach)),
            }
        }
        Ok(undecided)
    }

    /// Tries the seed's draw. Fails if the course fails for every draw.
    fn judge_course(&mut self) -> Result<Result<Draw, Breach>, Stop> {
        let schedule = self.schedule;
        self.spent += COST_OF_A_COURSE;
        let draw = Arc::new(self.space.sample(self.seed, schedule.plan.level));
        let outcome = schedule.run(Arc::clone(&draw), &mut |_, _| {});
        if let Some(would_replan) = self.would_replan.take()
            && let Err(breach) = outcome
            && would_replan(breach)
        {
            return Err(Stop::Unsuited(breach));
        }
        if let Some(breach) = outcome
            .err()
            .and_then(|_| schedule.sure_breach(&self.space))
            .or_else(|| schedule.late())
        {
            return Err(self.fail(breach, true));
        }
        Ok(outcome.map(|()| Arc::unwrap_or_clone(draw)))
    }

    fn fail(&mut self, breach: Breach, is_on_course: bool) -> Stop {
        if self.failures.iter().all(|failure| failure.breach != breach) {
            self.failures.push(Failure { breach, is_on_course, reach: None });
        }
        let (_, unknowns) = self.grounds(breach.demand, is_on_course);
        Stop::Blamed(unknowns)
    }

    /// The attributes on which a demand depends, and their unknowns.
    fn grounds(&self, demand: Demand, is_on_course: bool) -> (Keys, FixedBitSet) {
        let plan = self.schedule.plan;
        let keys = demand.grounds(plan.semantics.model, plan.demands, is_on_course);
        let unknowns = self.space.unknowns_of(&keys, is_on_course);
        (keys, unknowns)
    }

    fn read<T>(&self, read: impl FnOnce(&Reader<'_>) -> T) -> T {
        let Schedule { plan, scene, opening, .. } = self.schedule;
        let plain = |object: usize, key: &str| self.space.start(object, key);
        read(&Reader { semantics: plan.semantics, scene, situation: opening, plain: &plain })
    }

    /// Notes where the bands of the domain, and the comparisons at the outset, change their answers.
    fn note_thresholds(&mut self) {
        let numbers = &self.schedule.plan.semantics.model.numbers;
        // The entry without a key marks that they have been noted.
        self.thresholds.entry("".into()).or_default();
        let mut note = |formula: &Formula, range: Interval| {
            if let Form::Attribute(read) = &formula.form {
                let ends = [range.low, range.high + HAIR].into_iter().filter(|end| end.is_finite());
                self.thresholds.entry(read.key.clone()).or_default().extend(ends);
            }
        };
        let formulas =
            numbers.behaviours.values().flat_map(|behaviour| behaviour.computed.values());
        for part in formulas.flat_map(|formula| formula.all_parts()) {
            let Form::Bands(subject, bands) = &part.form else { continue };
            for (band, _) in bands {
                if let Band::Range(range) = band {
                    note(subject, *range);
                }
            }
        }
        for Fixed { comparison: Comparison { left, right, .. }, .. } in &self.schedule.fixed {
            if let Form::Number(number, _) = right.form {
                note(left, Interval::point(number));
            }
        }
    }
}
