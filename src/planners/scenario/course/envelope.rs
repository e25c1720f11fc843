//! The expected course for many draws at once: bounds within which each of them stays.
//!
//! A demand that fails within those bounds fails for every one of the draws. That is how the solver
//! rules out a whole range without trying it. Where the bounds cannot be kept, this gives no verdict.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::aim::Reading;
use super::reader::Reader;
use super::scene::Situation;
use super::schedule::{Breach, Demand, Plan, Schedule};
use super::space::DrawSpace;
use crate::model::domain::numbers::{Amount, Interval, Keys, Mode, Possible, round_to};
use crate::model::domain::{Callee, Owner};
use crate::planners::scenario::ground::{Arg, GroundNode};

/// The bounds are widened by this before they are read, for what rounding may have lost.
const SLACK: f64 = 2e-6;

struct Envelope<'e> {
    schedule: &'e Schedule<'e>,
    space: &'e DrawSpace,
    situation: Situation,
    now: f64,
    cells: Vec<Bounded>,
    /// The changes that are spread over time, each with the seconds that it has left.
    ramps: Vec<(Push, f64)>,
}

#[derive(Clone)]
struct Bounded {
    object: usize,
    key: CompactString,
    values: Possible,
}

/// Something that moves a cell each second.
#[derive(Clone, Copy)]
struct Push {
    cell: usize,
    /// It has zero among its rates if it is not sure to run.
    rates: Interval,
    limit: Option<f64>,
}

/// Why the bounds end.
enum End {
    Breached(Breach),
    Lost,
}

impl Schedule<'_> {
    /// A demand that no draw of the space meets on the expected course, if the bounds show one.
    pub(super) fn sure_breach(&self, space: &DrawSpace) -> Option<Breach> {
        match Envelope::new(self, space).run(&mut |_, _| {}) {
            Err(End::Breached(breach)) => Some(breach),
            Err(End::Lost) | Ok(()) => None,
        }
    }

    /// The bounds of some attributes at the end of each step, as far as they can be kept.
    pub(super) fn bounds_after_steps(
        &self,
        space: &DrawSpace,
        keys: &Keys,
    ) -> BTreeMap<usize, Reading> {
        let mut after = BTreeMap::new();
        let _ = Envelope::new(self, space).run(&mut |step, envelope| {
            after.insert(step, envelope.read(&envelope.cells, |reader| reader.reading(keys)));
        });
        after
    }
}

impl<'e> Envelope<'e> {
    fn new(schedule: &'e Schedule<'e>, space: &'e DrawSpace) -> Self {
        let cell = |(object, key): &(usize, CompactString)| Bounded {
            object: *object,
            key: key.clone(),
            values: space.start(*object, key),
        };
        let cells = space.cells.keys().map(cell).collect();
        let situation = schedule.opening.clone();
        Envelope { schedule, space, situation, now: 0.0, cells, ramps: Vec::new() }
    }

    /// `on_end` is told of each step that has ended.
    fn run(&mut self, on_end: &mut dyn FnMut(usize, &Self)) -> Result<(), End> {
        let schedule = self.schedule;
        let Plan { semantics, resolved, .. } = schedule.plan;
        if !schedule.timetable.injects.is_empty() {
            return Err(End::Lost);
        }
        for (point, checks) in schedule.checks.iter().enumerate() {
            self.look_at_triggers(point, &self.cells, &self.cells)?;
            for &check in checks {
                if self.read(&self.cells, |reader| schedule.judge(check, reader)) == Some(false) {
                    return Err(End::Breached(check.breach(resolved)));
                }
            }
            let Some(&node) = schedule.timetable.steps.get(point) else { break };
            let step = &resolved.nodes[node];
            self.pass(point, semantics.model.numbers.of(step.owner).takes)?;
            self.act(step)?;
            on_end(node, self);
        }
        Ok(())
    }

    fn read<T>(&self, cells: &[Bounded], read: impl FnOnce(&Reader<'_>) -> T) -> T {
        let semantics = self.schedule.plan.semantics;
        let numbers = &semantics.model.numbers;
        let plain = |object: usize, key: &str| {
            let Some(cell) = self.cell(object, key) else { return Possible::lacking() };
            let slack = if numbers.is_changing(key) { SLACK } else { 0.0 };
            let widened = cells[cell]
                .values
                .clone()
                .map(|it| Interval { low: it.low - slack, high: it.high + slack });
            widened.map(|it| it.map(|number| round_to(number, numbers.decimals(key))))
        };
        read(&Reader {
            semantics,
            scene: &self.schedule.scene,
            situation: &self.situation,
            plain: &plain,
        })
    }

    fn cell(&self, object: usize, key: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell.object == object && cell.key == key)
    }

    /// Looks at the triggers over a stretch of time, in which the cells stay within `throughout` and
    /// end within `at_end`.
    fn look_at_triggers(
        &self,
        point: usize,
        throughout: &[Bounded],
        at_end: &[Bounded],
    ) -> Result<(), End> {
        let Plan { semantics, .. } = self.schedule.plan;
        let numbers = &semantics.model.numbers;
        let mut breach = None;
        for holder in
            self.situation.offers(&self.schedule.scene).chain(self.schedule.under_way(point))
        {
            for (position, trigger) in numbers.of(holder.owner).triggers.iter().enumerate() {
                let holds = |cells| self.read(cells, |reader| reader.guards(&trigger.when, holder));
                if trigger.then.is_some() {
                    // A draw for which it fires is lost anyway, so the bounds hold of all the others.
                    if holds(at_end) == Some(true) {
                        let node = self.schedule.timetable.steps.get(point).copied();
                        breach = Some(Breach {
                            demand: Demand::Undisturbed(holder.owner, position),
                            node,
                        });
                    }
                } else if holds(throughout) != Some(false)
                    && trigger
                        .action
                        .as_ref()
                        .is_some_and(|call| self.has_consequences(call.callee))
                {
                    return Err(End::Lost);
                }
            }
        }
        breach.map_or(Ok(()), |breach| Err(End::Breached(breach)))
    }

    fn has_consequences(&self, callee: Callee) -> bool {
        let model = self.schedule.plan.semantics.model;
        let Callee::Action(action) = callee else { return true };
        !model.actions[action].effects.is_empty()
            || !model.numbers.of(Owner::Action(action)).changes.is_empty()
    }

    fn pass(&mut self, point: usize, takes: f64) -> Result<(), End> {
        let end = ((self.now + takes) * 1e4).round() / 1e4;
        let seconds = end.floor() - self.now.floor();
        self.now = end;
        if seconds < 1.0 {
            return Ok(());
        }
        // First any trend may run. Within the bounds that this gives, some are sure to, and some not to.
        let (widest, _) = self.moved(&self.pushes(seconds, None));
        let (throughout, at_end) = self.moved(&self.pushes(seconds, Some(&widest)));
        self.look_at_triggers(point, &throughout, &at_end)?;
        self.cells = at_end;
        self.ramps.retain_mut(|(_, left)| {
            *left -= seconds;
            *left > 0.0
        });
        Ok(())
    }

    /// The trends and ramps that may run, each with how many seconds it does so.
    fn pushes(&self, seconds: f64, within: Option<&[Bounded]>) -> Vec<(Push, f64)> {
        let numbers = &self.schedule.plan.semantics.model.numbers;
        let mut pushes =
            Vec::from_iter(self.ramps.iter().map(|&(push, left)| (push, left.min(seconds))));
        for offer in self.situation.offers(&self.schedule.scene) {
            let Arg::Object(object) = offer.roles[0] else { continue };
            for trend in &numbers.of(offer.owner).trends {
                let Some(cell) = self.cell(object, &trend.key) else { continue };
                let rate = trend.by / trend.per;
                let rates = match within
                    .and_then(|cells| self.read(cells, |it| it.guards(&trend.only_while, offer)))
                {
                    Some(false) => continue,
                    Some(true) => Interval::point(rate),
                    None => Interval::between(rate, 0.0),
                };
                pushes.push((Push { cell, rates, limit: trend.limit }, seconds));
            }
        }
        pushes
    }

    /// The bounds of the cells while they are pushed, and at the end.
    fn moved(&self, pushes: &[(Push, f64)]) -> (Vec<Bounded>, Vec<Bounded>) {
        let numbers = &self.schedule.plan.semantics.model.numbers;
        let mut throughout = self.cells.clone();
        let mut at_end = self.cells.clone();
        for (cell, bounded) in self.cells.iter().enumerate() {
            let own = Vec::from_iter(pushes.iter().filter(|(push, _)| push.cell == cell));
            let Some(start) = bounded.values.numbers.filter(|_| !own.is_empty()) else { continue };
            let shift = |(push, seconds): &&(Push, f64)| push.rates.map(|rate| rate * seconds);
            let mut reach = start;
            let mut sum = start;
            for shift in own.iter().map(shift) {
                reach = Interval {
                    low: reach.low + shift.low.min(0.0),
                    high: reach.high + shift.high.max(0.0),
                };
                sum = Interval { low: sum.low + shift.low, high: sum.high + shift.high };
            }
            let bounds = numbers.bounds(&bounded.key);
            let meets_limit =
                own.iter().filter_map(|(push, _)| push.limit.map(|it| (push.rates, it))).any(
                    |(rates, limit)| {
                        if rates.low < 0.0 { reach.low < limit } else { reach.high > limit }
                    },
                );
            let end = match own[..] {
                [(Push { rates, limit: Some(limit), .. }, _)] => {
                    let stop = |from: f64, to: f64| {
                        if rates.low < 0.0 {
                            to.max(*limit).min(from)
                        } else {
                            to.min(*limit).max(from)
                        }
                    };
                    Interval { low: stop(start.low, sum.low), high: stop(start.high, sum.high) }
                }
                [_] => sum,
                _ if !meets_limit && bounds.covers(reach) => sum,
                _ => reach,
            };
            let reach = if own.len() == 1 { start.hull(end) } else { reach };
            throughout[cell].values.numbers = Some(reach.within(bounds));
            at_end[cell].values.numbers = Some(end.within(bounds));
        }
        (throughout, at_end)
    }

    fn act(&mut self, step: &GroundNode) -> Result<(), End> {
        let semantics = self.schedule.plan.semantics;
        let Owner::Action(action) = step.owner else { return Ok(()) };
        let before = self.cells.clone();
        for (position, change) in semantics.model.numbers.of(step.owner).changes.iter().enumerate()
        {
            let Arg::Object(object) = step.roles[change.target.role] else { continue };
            let applies = self.read(&before, |reader| reader.guards(&change.only_if, step));
            if applies == Some(false) {
                continue;
            }
            let amount = match &change.amount {
                Amount::Formula(formula) => {
                    self.read(&before, |reader| reader.formula(formula, &step.roles))
                }
                Amount::Drawn(_) => self.space.amount(action, position),
            };
            let cell = self.cell(object, &change.target.key).ok_or(End::Lost)?;
            let is_sure = applies.is_some() && !amount.may_lack;
            let has_ramps = self.ramps.iter().any(|(push, _)| push.cell == cell);
            let present = self.cells[cell].values.clone();
            if change.mode == Mode::To && change.over == 0 && (is_sure || !has_ramps) {
                self.ramps.retain(|(push, _)| push.cell != cell);
                let mut changed = Possible { may_lack: false, ..amount };
                if !is_sure {
                    changed.include(&present);
                }
                self.cells[cell].values = changed;
            } else {
                let is_plain = !present.may_be_no_number() && amount.words.is_empty();
                let (Some(present), Some(amount), true) =
                    (present.numbers, amount.numbers, is_plain)
                else {
                    return Err(End::Lost);
                };
                let by = match change.mode {
                    Mode::By => amount,
                    Mode::To if has_ramps => return Err(End::Lost),
                    Mode::To => amount.plus(present.negated()),
                };
                let by = if is_sure { by } else { by.hull(Interval::point(0.0)) };
                let over = f64::from(change.over);
                if change.over == 0 {
                    self.cells[cell].values.numbers = Some(present.plus(by));
                } else {
                    self.ramps
                        .push((Push { cell, rates: by.map(|it| it / over), limit: None }, over));
                }
            }
            let bounds = semantics.model.numbers.bounds(&change.target.key);
            self.cells[cell].values.numbers =
                self.cells[cell].values.numbers.map(|it| it.within(bounds));
        }
        self.situation.apply(semantics, &self.schedule.scene, &semantics.effects(step));
        Ok(())
    }
}
