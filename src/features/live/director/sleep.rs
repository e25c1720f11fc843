//! How long a director that has nothing to do may sleep.
//!
//! While the trainee only waits, nothing changes but the two clocks, `time` and `idle`. A condition
//! can tell one reading of a clock from the next only if a number that it is joined or compared with
//! lies at or between them. So the director sleeps until a clock reaches such a number.

use super::Director;
use crate::base::datalog::{Column, Incremental, Symbol};
use crate::features::live::clock;
use crate::features::live::state::DrillState;
use crate::model::domain::Term;
use crate::model::domain::direction::{Direction, Layer, Sense};

const TIME: Column = (Sense::Time as usize, 0);
const IDLE: Column = (Sense::Idle as usize, 0);

/// What the conditions ask of the clocks. A clock that none of them reads is `None`.
#[derive(Clone)]
pub struct Clocks {
    time: Option<Thresholds>,
    idle: Option<Thresholds>,
    /// Whether the one may be compared with the other.
    are_compared: bool,
}

/// Where to find the numbers at which a clock matters.
#[derive(Clone)]
struct Thresholds {
    constants: Vec<Symbol>,
    /// The given columns that it meets, and the columns in which each new reading sets something off.
    columns: Vec<Column>,
    /// Whether it meets arithmetic, so that any reading may matter.
    meets_arithmetic: bool,
}

/// What ends a sleep: a reading of either clock, or the end of a step or a tolerance.
#[derive(Clone, Copy)]
pub struct Alarm {
    time: f64,
    idle: f64,
    deadline: f64,
}

impl Clocks {
    pub fn of(direction: &Direction) -> Clocks {
        Clocks {
            time: Thresholds::of(direction, Sense::Time),
            idle: Thresholds::of(direction, Sense::Idle),
            are_compared: direction.program.flow(TIME).columns.contains(&IDLE),
        }
    }
}

impl Thresholds {
    fn of(direction: &Direction, clock: Sense) -> Option<Thresholds> {
        if !direction.senses(clock) {
            return None;
        }
        let program = &direction.program;
        let flow = program.flow((clock as usize, 0));
        let triggers = triggers(direction);
        let mut columns = flow.columns;
        columns.retain(|column| {
            let is_given = program.relations[column.0].rules.is_empty();
            (is_given && ![TIME, IDLE].contains(column)) || triggers.contains(column)
        });
        Some(Thresholds {
            constants: flow.constants,
            columns,
            meets_arithmetic: flow.meets_arithmetic,
        })
    }

    /// The first reading after this one at which a condition may have other answers. A condition
    /// can also be asked about the symbols that fill roles, which are `fillers`.
    fn next(&self, reading: f64, database: &Incremental, fillers: &[Symbol]) -> f64 {
        let mut symbols = [&self.constants, fillers].concat();
        for &(pred, position) in &self.columns {
            symbols.extend(database.rows(pred).map(|row| row[position]));
        }
        let numbers =
            symbols.iter().filter_map(|&symbol| database.program().symbols.number(symbol));
        let nearest = numbers.filter(|&number| number >= reading).fold(f64::INFINITY, f64::min);
        nearest.ceil().max(reading + 1.0)
    }
}

/// The columns in which a new value makes the director act: any of an adjustment's, and those that
/// are arguments of a scene's goal.
fn triggers(direction: &Direction) -> Vec<Column> {
    let mut columns = Vec::new();
    for adjustment in &direction.adjustments {
        let query = &adjustment.when;
        columns.extend((0..query.roles.len()).map(|position| (query.pred, position)));
    }
    for scene in direction.beats.iter().filter(|beat| beat.layer == Layer::Scene) {
        for (position, &role) in scene.needs.roles.iter().enumerate() {
            if scene.goal.args.contains(&Term::Role(role)) {
                columns.push((scene.needs.pred, position));
            }
        }
    }
    columns
}

impl Director {
    /// Makes it look again, because something other than the time has changed.
    pub fn wake(&mut self) {
        self.alarm = None;
    }

    /// Whether a look would find nothing to do.
    pub fn is_asleep(&self, state: &DrillState) -> bool {
        let now = state.now();
        self.alarm.is_some_and(|alarm| {
            now < alarm.deadline && now < alarm.time && state.history.idle_at(now) < alarm.idle
        })
    }

    /// The next whole second at which it must look, if only time passes. It may be infinite.
    pub fn next_look(&self, state: &DrillState) -> f64 {
        let next_second = state.now().floor() + 1.0;
        let Some(alarm) = self.alarm else { return next_second };
        let when_idle = clock::add_seconds(state.history.last_active, alarm.idle).ceil();
        alarm.time.min(when_idle).max(next_second)
    }

    /// Notes that it has slept through all looks up to and including one at this time.
    pub fn sleep_through(&mut self, time: f64, state: &DrillState) {
        // `idle` never shows more than `time`, so it brings no number of its own if both are read.
        if self.clocks.time.is_some() {
            self.view.skip_look(time.floor());
        } else if self.clocks.idle.is_some() {
            self.view.skip_look(state.history.idle_at(time));
        }
    }

    /// The alarm after a look that found nothing to do, or `None` if it cannot prove that the next
    /// look would find nothing either.
    pub(super) fn next_alarm(&mut self, state: &DrillState) -> Option<Alarm> {
        let now = state.now();
        let last_active = state.history.last_active;
        // Less than a second apart, the clocks agree for a part of each second and differ for the rest.
        let is_flickering = self.clocks.are_compared && last_active > 0.0 && last_active < 1.0;
        // Arithmetic can tell apart any two pairs of readings, and `idle` ticks within the second.
        let mut clocks = self.clocks.time.iter().chain(&self.clocks.idle);
        if self.fuel == 0 || is_flickering || clocks.any(|clock| clock.meets_arithmetic) {
            return None;
        }
        let mut fillers = self.view.entity_symbols().to_vec();
        for (_, binding) in &self.memory.running {
            fillers.extend(binding.iter().flatten());
        }
        let deadline = self.deadline(now).unwrap_or(f64::INFINITY);
        let database = self.view.database(state, &self.memory);
        if !database.is_complete() {
            return None;
        }
        let next = |thresholds: &Option<Thresholds>, reading: f64| match thresholds {
            Some(thresholds) => thresholds.next(reading, database, &fillers),
            None => f64::INFINITY,
        };
        Some(Alarm {
            time: next(&self.clocks.time, now.floor()),
            idle: next(&self.clocks.idle, state.history.idle_at(now)),
            deadline,
        })
    }
}
