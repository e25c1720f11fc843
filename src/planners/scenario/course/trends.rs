//! Moves a simulation's time on.
//!
//! Trends, and changes that are spread over time, take a step at each whole second. After a step, the
//! simulation jumps to the next second at which anything can be different: a limit is reached, a change
//! ends, or a condition may start or stop holding. So a quiet day costs what a quiet minute does.

use super::cell::{Exact, exact, rate};
use super::reader::Reader;
use super::simulation::{Fired, Simulation};
use crate::model::derive::Semantics;
use crate::model::domain::numbers::{Possible, Trend};
use crate::planners::scenario::ground::{Arg, GroundNode};

/// How many seconds ahead a step's comparisons are looked for, and how many of those one by one.
const LOOKAHEAD: f64 = 24.0 * 3600.0;
const LOOKAHEAD_WORK: u64 = 5000;

/// Whether some condition holds, or `None` if that differs among the values that are read.
type Watched<'w> = &'w dyn Fn(&Reader<'_>) -> Option<bool>;

/// A trend of an offer in force.
struct Mover<'m> {
    trend: &'m Trend,
    offer: GroundNode,
    cell: usize,
    rate: Exact,
}

impl Simulation {
    /// Lets time pass until a trigger fires, or else until `end`. The caller carries out the trigger that
    /// is returned, and then asks again.
    pub fn advance(&mut self, semantics: Semantics<'_>, end: f64) -> Option<Fired> {
        self.advance_until(semantics, end, u64::MAX)
    }

    /// As [`advance`](Self::advance), but it stops short once its [work](Self::work) reaches a limit.
    pub fn advance_until(
        &mut self,
        semantics: Semantics<'_>,
        end: f64,
        most_work: u64,
    ) -> Option<Fired> {
        self.advance_watching(semantics, end, most_work, &|_| Some(false))
    }

    /// When a trigger will next fire if nothing is done. It looks a day ahead.
    pub fn time_of_next_trigger(&self, semantics: Semantics<'_>) -> Option<f64> {
        let mut later = self.clone();
        later.advance_until(semantics, self.now + LOOKAHEAD, self.work + LOOKAHEAD_WORK)?;
        Some(later.now)
    }

    /// The first time from now on at which a step's comparisons hold if nothing is done, or at which a
    /// trigger fires before that. It looks a day ahead.
    pub fn time_until_possible(&self, semantics: Semantics<'_>, step: &GroundNode) -> Option<f64> {
        let comparisons = &semantics.model.numbers.of(step.owner).comparisons;
        let hold = |reader: &Reader<'_>| {
            let each =
                Vec::from_iter(comparisons.iter().map(|it| reader.comparison(it, &step.roles)));
            if each.contains(&Some(false)) {
                Some(false)
            } else {
                each.into_iter().try_fold(true, |_, holds| holds)
            }
        };
        if self.read(semantics, hold) == Some(true) {
            return Some(self.now);
        }
        let mut later = self.clone();
        let fired = later.advance_watching(
            semantics,
            self.now + LOOKAHEAD,
            self.work + LOOKAHEAD_WORK,
            &hold,
        );
        (fired.is_some() || later.read(semantics, hold) == Some(true)).then_some(later.now)
    }

    /// It also stops at the first second at which the watched condition holds.
    fn advance_watching(
        &mut self,
        semantics: Semantics<'_>,
        end: f64,
        most_work: u64,
        watched: Watched<'_>,
    ) -> Option<Fired> {
        let mut movers = None;
        loop {
            if let Some(fired) = self.fire(semantics) {
                return Some(fired);
            }
            if self.read(semantics, watched) == Some(true) {
                return None;
            }
            let seconds = end.floor() - self.now.floor();
            if seconds < 1.0 {
                self.now = self.now.max(end);
                return None;
            }
            if self.work >= most_work {
                return None;
            }
            let movers = movers.get_or_insert_with(|| self.movers(semantics));
            let ramps = self.ramps.len();
            let steps = self.step(semantics, movers);
            let mut jump = 0;
            if self.ramps.len() == ramps {
                let is_steady = |count| self.is_steady(semantics, movers, &steps, count, watched);
                let ramp_ends = self.ramps.iter().map(|ramp| u64::from(ramp.seconds_left) - 1);
                jump = longest(ramp_ends.fold(seconds as u64 - 1, u64::min), is_steady);
            }
            for (cell, step) in self.cells.iter_mut().zip(steps) {
                cell.update(|number| number + step * Exact::from(jump));
            }
            for ramp in &mut self.ramps {
                ramp.seconds_left -= jump as u32;
            }
            self.now = self.now.floor() + 1.0 + jump as f64;
            self.work += 1;
        }
    }

    fn movers<'m>(&self, semantics: Semantics<'m>) -> Vec<Mover<'m>> {
        let mut movers = Vec::new();
        for offer in self.situation.offers(&self.scene) {
            let Arg::Object(object) = offer.roles[0] else { continue };
            for trend in &semantics.model.numbers.of(offer.owner).trends {
                if let Some(cell) = self.cell(object, &trend.key) {
                    movers.push(Mover {
                        trend,
                        offer: offer.clone(),
                        cell,
                        rate: rate(trend.by, trend.per),
                    });
                }
            }
        }
        movers
    }

    /// Takes the step of one second, and gives how far each cell has moved.
    fn step(&mut self, semantics: Semantics<'_>, movers: &[Mover<'_>]) -> Vec<Exact> {
        let before = Vec::from_iter(self.cells.iter().map(|cell| cell.number().unwrap_or(0)));
        let running = self.read(semantics, |reader| {
            let runs = |mover: &&Mover<'_>| {
                reader.guards(&mover.trend.only_while, &mover.offer) == Some(true)
            };
            Vec::from_iter(movers.iter().filter(runs))
        });
        for &Mover { trend, cell, rate, .. } in running {
            self.cells[cell].update(|number| match trend.limit.map(exact) {
                Some(limit) if rate < 0 => (number + rate).max(limit).min(number),
                Some(limit) => (number + rate).min(limit).max(number),
                None => number + rate,
            });
        }
        for ramp in &mut self.ramps {
            self.cells[ramp.cell].update(|number| number + ramp.rate);
            ramp.seconds_left -= 1;
        }
        self.ramps.retain(|ramp| ramp.seconds_left > 0);
        let after = self.cells.iter().map(|cell| cell.number().unwrap_or(0));
        after.zip(before).map(|(after, before)| after - before).collect()
    }

    /// Whether each of the next `count` seconds is sure to take the same steps as the last one did, and
    /// to set off no trigger.
    fn is_steady(
        &self,
        semantics: Semantics<'_>,
        movers: &[Mover<'_>],
        steps: &[Exact],
        count: u64,
        watched: Watched<'_>,
    ) -> bool {
        let stretch = |cell: usize| {
            let number = self.cells[cell].number()?;
            Some([number - steps[cell], number + steps[cell] * Exact::from(count)])
        };
        for (cell, _) in steps.iter().enumerate().filter(|(_, step)| **step != 0) {
            let Some([first, last]) = stretch(cell) else { continue };
            let own = movers.iter().filter(|mover| mover.cell == cell);
            let ramps = self.ramps.iter().filter(|ramp| ramp.cell == cell).map(|ramp| ramp.rate);
            let sway: Exact =
                own.clone().map(|mover| mover.rate).chain(ramps).map(Exact::abs).sum();
            let reach = first.min(last) - sway..=first.max(last) + sway;
            let limits = own.filter_map(|mover| mover.trend.limit.map(exact));
            if limits.chain(self.cells[cell].bounds).any(|limit| reach.contains(&limit)) {
                return false;
            }
        }
        let plain = |object: usize, key: &str| match self.cell(object, key) {
            Some(cell) => match stretch(cell) {
                Some([first, last]) => self.cells[cell].read_between(first, last),
                None => self.cells[cell].read(),
            },
            None => Possible::lacking(),
        };
        let reader =
            Reader { semantics, scene: &self.scene, situation: &self.situation, plain: &plain };
        watched(&reader) == Some(false)
            && movers
                .iter()
                .all(|mover| reader.guards(&mover.trend.only_while, &mover.offer).is_some())
            && self
                .armed(semantics.model)
                .all(|(holder, _, it)| reader.guards(&it.when, holder) == Some(false))
    }
}

/// The largest count up to `most` that passes a test, which all smaller counts then pass too.
fn longest(most: u64, passes: impl Fn(u64) -> bool) -> u64 {
    if most == 0 || passes(most) {
        return most;
    }
    if !passes(1) {
        return 0;
    }
    let mut good = 1;
    let mut bad = most;
    while bad - good > 1 {
        let middle = good + (bad - good) / 2;
        if passes(middle) { good = middle } else { bad = middle }
    }
    good
}
