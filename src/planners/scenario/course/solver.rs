//! Draws numbers that meet all of a plan's demands, or shows that there are none.
//!
//! It branches and prunes. The space of draws is halved, one unknown at a time, and a half in which some
//! demand surely fails is dropped whole. A range is cut first where a band or a comparison has its
//! threshold, so a score made of bands is settled after a few cuts. The seed picks which half comes
//! first. A failure names the unknowns that it rests on, and halves of any other are then not tried.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::aim::{Aim, Readings};
use super::draw::Draw;
use super::expected::Happening;
use super::reader::Reader;
use super::schedule::{Breach, Demand, Fixed, Schedule};
use super::simulation::Simulation;
use super::space::DrawSpace;
use super::unknowns::Thresholds;
use crate::model::domain::numbers::{Band, Comparison, Form, Formula, Interval, Keys};

/// What running a course costs, where judging the outset costs 1.
const COST_OF_A_COURSE: u64 = 20;
/// What it costs to ask an aim about some readings, and to have it refuse a draw.
const COST_OF_AN_AIM: u64 = 5;
const COST_OF_A_REFUSAL: u64 = 50;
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

/// Why the seed's draw from a part of the space will not do.
enum Obstacle {
    /// A demand may not be met. The flag says whether it is judged on the expected course.
    Demand(Breach, bool),
    /// The aim rules out these readings of it, or without them has not accepted it.
    Aim(Option<Readings>),
}

pub struct Solver<'s> {
    schedule: &'s Schedule<'s>,
    /// Those of the other paths. In a breach, their nodes are numbered on from those of the listed one.
    others: &'s [Schedule<'s>],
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
    aim: Option<&'s mut dyn Aim>,
}

impl<'s> Solver<'s> {
    pub fn new(
        schedule: &'s Schedule<'s>,
        others: &'s [Schedule<'s>],
        seed: u64,
        budget: u64,
    ) -> Solver<'s> {
        let (space, thresholds, failures) = Default::default();
        Solver {
            schedule,
            others,
            seed,
            budget,
            spent: 0,
            space,
            thresholds,
            failures,
            would_replan: None,
            aim: None,
        }
    }

    pub fn replanning(self, would_replan: &'s dyn Fn(Breach) -> bool) -> Solver<'s> {
        Solver { would_replan: Some(would_replan), ..self }
    }

    pub fn aiming(self, aim: &'s mut dyn Aim) -> Solver<'s> {
        Solver { aim: Some(aim), ..self }
    }

    pub fn solve(&mut self) -> Result<Draw, Unsolved> {
        let schedule = self.schedule;
        let read = schedule.plan.demands.iter().flat_map(|demand| demand.comparison.attributes());
        let mut asked = Keys::from_iter(read.map(|(attribute, _)| attribute.key.clone()));
        asked.extend(self.aim.iter().flat_map(|aim| aim.keys()).cloned());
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
        let undecided = self.judge_outset()?;
        self.judge_aim()?;
        let obstacle = match undecided {
            Some(breach) => Obstacle::Demand(breach, false),
            None => match self.try_a_draw()? {
                Ok(draw) => return Ok(draw),
                Err(obstacle) => obstacle,
            },
        };
        let (keys, unknowns) = match obstacle {
            Obstacle::Demand(breach, is_on_course) => self.grounds(breach.demand, is_on_course),
            Obstacle::Aim(_) => self.grounds_of_aim(),
        };
        if self.thresholds.is_empty() {
            self.note_thresholds();
        }
        // An amount has no key.
        let is_read = |key: &str| key.is_empty() || keys.contains(key);
        let urgency =
            |it: usize| Some((self.space.unknowns[it].urgency(&is_read, &self.thresholds)?, it));
        let Some((_, unknown)) = unknowns.ones().filter_map(urgency).max() else {
            return Err(match obstacle {
                Obstacle::Demand(breach, is_on_course) => self.fail(breach, is_on_course),
                // The draws that are left all read as the one that was tried.
                Obstacle::Aim(readings) => {
                    if let Some((aim, readings)) = self.aim.as_mut().zip(readings) {
                        aim.rules_out(readings, true);
                    }
                    Stop::Blamed(unknowns)
                }
            });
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

    /// Fails if the aim rules out every draw.
    fn judge_aim(&mut self) -> Result<(), Stop> {
        let Some(aim) = self.aim.as_deref().filter(|aim| !aim.keys().is_empty()) else {
            return Ok(());
        };
        let start = self.read(|reader| reader.reading(aim.keys()));
        let mut readings = Readings { start, ..Readings::default() };
        if aim.is_on_course() {
            readings.after = self.schedule.bounds_after_steps(&self.space, aim.keys());
            self.spent += COST_OF_A_COURSE;
        }
        self.spent += COST_OF_AN_AIM;
        if self.aim.as_mut().is_some_and(|aim| aim.rules_out(readings, true)) {
            return Err(Stop::Blamed(self.grounds_of_aim().1));
        }
        Ok(())
    }

    /// Tries the seed's draw on the aim and on the course.
    fn try_a_draw(&mut self) -> Result<Result<Draw, Obstacle>, Stop> {
        // A draw that the aim rules out at the outset is not worth a course.
        let is_on_course = self.aim.as_ref().is_some_and(|aim| aim.is_on_course());
        if !is_on_course && let Some(readings) = self.unwanted_readings() {
            return Ok(Err(Obstacle::Aim(Some(readings))));
        }
        let draw = match self.judge_course()? {
            Ok(draw) => draw,
            Err(breach) => return Ok(Err(Obstacle::Demand(breach, true))),
        };
        if is_on_course && let Some(readings) = self.unwanted_readings() {
            return Ok(Err(Obstacle::Aim(Some(readings))));
        }
        if self.aim.as_mut().is_some_and(|aim| !aim.accepts(&draw)) {
            self.spent += COST_OF_A_REFUSAL;
            return Ok(Err(Obstacle::Aim(None)));
        }
        Ok(Ok(draw))
    }

    /// The readings of the seed's draw, if the aim rules them out.
    fn unwanted_readings(&mut self) -> Option<Readings> {
        let schedule = self.schedule;
        let semantics = schedule.plan.semantics;
        let aim = self.aim.as_mut().filter(|aim| !aim.keys().is_empty())?;
        let draw = Arc::new(self.space.sample(self.seed, schedule.plan.level));
        let read =
            |simulation: &Simulation| simulation.read(semantics, |it| it.reading(aim.keys()));
        let mut readings =
            Readings { start: read(&schedule.start(Arc::clone(&draw))), ..Readings::default() };
        if aim.is_on_course() {
            // The caller has seen that this course meets every demand.
            let _ = schedule.run(draw, &mut |happening, simulation| {
                if let Happening::Ended(step) = happening {
                    readings.after.insert(step, read(simulation));
                }
            });
        }
        self.spent += COST_OF_AN_AIM;
        aim.rules_out(readings.clone(), false).then_some(readings)
    }

    /// The attributes on which the aim depends, and their unknowns.
    fn grounds_of_aim(&self) -> (Keys, FixedBitSet) {
        let numbers = &self.schedule.plan.semantics.model.numbers;
        let read = self.aim.iter().flat_map(|aim| aim.keys()).cloned();
        let is_on_course = self.aim.as_ref().is_some_and(|aim| aim.is_on_course());
        let keys = match is_on_course {
            true => numbers.with_causes(read.chain(numbers.causes_of_facts())),
            false => numbers.with_inputs(read),
        };
        let unknowns = self.space.unknowns_of(&keys, is_on_course);
        (keys, unknowns)
    }

    /// Tries the seed's draw. Fails if the course fails for every draw.
    fn judge_course(&mut self) -> Result<Result<Draw, Breach>, Stop> {
        let schedule = self.schedule;
        self.spent += COST_OF_A_COURSE;
        let draw = Arc::new(self.space.sample(self.seed, schedule.plan.level));
        let others = self.others.iter().map(|other| (other, schedule.plan.resolved.nodes.len()));
        let mut outcome = Ok(());
        for (path, first) in std::iter::once((schedule, 0)).chain(others) {
            let placed =
                |breach: Breach| Breach { node: breach.node.map(|node| first + node), ..breach };
            let minded = |breach: Option<Breach>| breach.filter(|&it| path.minds(it)).map(placed);
            let Some(breach) = minded(path.run(Arc::clone(&draw), &mut |_, _| {}).err()) else {
                continue;
            };
            if self.would_replan.take().is_some_and(|would_replan| would_replan(breach)) {
                return Err(Stop::Unsuited(breach));
            }
            if let Some(breach) = minded(path.sure_breach(&self.space)) {
                return Err(self.fail(breach, true));
            }
            outcome = Err(breach);
            break;
        }
        self.would_replan = None;
        if let Some(breach) = schedule.late() {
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
