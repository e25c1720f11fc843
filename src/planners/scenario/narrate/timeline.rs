//! Runs the expected and the neglected course of a saved scenario, and keeps what there is to tell.

use std::sync::Arc;

use super::quantities::Snapshot;
use crate::model::derive::Semantics;
use crate::model::domain::Owner;
use crate::planners::scenario::Record;
use crate::planners::scenario::course::{Draw, Fired, Happening, Schedule, Simulation, with_plan};
use crate::planners::scenario::ground::ResolvedScenario;

/// How long a neglected course is shown if no trigger fires in it, in seconds.
const QUIET_NEGLECT: f64 = 1800.0;
/// A trigger that would fire later than this is not waited for, unless the drill itself takes longer.
const LONGEST_NEGLECT: f64 = 24.0 * 3600.0;
/// How many seconds a neglected course may take one by one.
const MOST_WORK: u64 = 20_000;
/// It is shown at so many times at most, besides its triggers.
const SAMPLES: f64 = 12.0;
/// The round times between those, in seconds. Longer ones are multiples of the last.
const INTERVALS: [f64; 12] =
    [1.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0];

pub struct Timeline {
    pub draw: Arc<Draw>,
    pub outset: Simulation,
    pub start: Snapshot,
    /// For each of the drill's steps, the numbers that its words quote: those before a step of the
    /// trainee's, and those after an agent's. A step of the story has none.
    pub at_steps: Vec<Option<Simulation>>,
    pub expected: Vec<Mark>,
    pub neglected: Vec<Mark>,
}

/// The numbers at one time, and what has just happened.
pub struct Mark {
    pub simulation: Simulation,
    /// The position of the step that has ended.
    pub step: Option<usize>,
    pub fired: Option<Fired>,
}

impl Timeline {
    /// It is `None` for a scenario that has no course.
    pub fn of(
        semantics: Semantics<'_>,
        record: &Record,
        resolved: &ResolvedScenario,
    ) -> Option<Timeline> {
        let draw = Arc::new(Draw::saved(semantics.model, record)?);
        with_plan(semantics, record, resolved, |plan| {
            let schedule = Schedule::of(plan);
            let outset = schedule.start(Arc::clone(&draw));
            let mut at_steps = vec![None; record.steps.len()];
            let mut expected = Vec::new();
            let position = |node: usize| node - resolved.first_step();
            // Only a valid scenario is worded, so its course meets every demand.
            let _ = schedule.run(Arc::clone(&draw), &mut |happening, simulation| {
                let simulation = simulation.clone();
                match happening {
                    Happening::Begins(node) => at_steps[position(node)] = Some(simulation),
                    Happening::Ended(node) => {
                        if matches!(resolved.nodes[node].owner, Owner::Action(it) if !semantics.model.actions[it].by.is_trainee()) {
                            at_steps[position(node)] = Some(simulation.clone());
                        }
                        expected.push(Mark { simulation, step: Some(position(node)), fired: None });
                    }
                    Happening::Triggered(fired) => expected.push(Mark { simulation, step: None, fired: Some(fired.clone()) }),
                }
            });
            let duration = expected.last().map_or(0.0, |mark| mark.simulation.now());
            let neglected = neglect(semantics, &schedule.neglected(Arc::clone(&draw)), duration);
            Timeline {
                start: outset.values(semantics),
                draw,
                outset,
                at_steps,
                expected,
                neglected,
            }
        })
    }
}

/// The course if nothing is done: up to the first trigger that brings a task, or else until the last
/// trigger has fired and the expected course would be over.
fn neglect(semantics: Semantics<'_>, outset: &Simulation, expected: f64) -> Vec<Mark> {
    let events = run(semantics, outset, [LONGEST_NEGLECT.max(expected)]);
    let horizon = match events.iter().rfind(|mark| mark.fired.is_some()) {
        Some(last) if brings_task(semantics, last) => last.simulation.now(),
        Some(last) => last.simulation.now().max(expected),
        None => expected.max(QUIET_NEGLECT),
    };
    let hours = (horizon / SAMPLES / 3600.0).ceil() * 3600.0;
    let interval = INTERVALS.into_iter().find(|it| it * SAMPLES >= horizon).unwrap_or(hours);
    let times = (1..).map(|count| f64::from(count) * interval).take_while(|&time| time < horizon);
    run(semantics, outset, times.chain([horizon]))
}

/// Marks each trigger and each of some times, up to the first trigger that brings a task.
fn run(
    semantics: Semantics<'_>,
    outset: &Simulation,
    times: impl IntoIterator<Item = f64>,
) -> Vec<Mark> {
    let mut simulation = outset.clone();
    let mut marks: Vec<Mark> = Vec::new();
    for time in times {
        while let Some(fired) = simulation.advance_until(semantics, time, MOST_WORK) {
            if let Some(action) = fired.action(semantics.model) {
                simulation.act(semantics, &action);
            }
            marks.push(Mark { simulation: simulation.clone(), step: None, fired: Some(fired) });
            if brings_task(semantics, &marks[marks.len() - 1]) {
                return marks;
            }
        }
        if marks.last().is_none_or(|last| last.simulation.now() < simulation.now()) {
            marks.push(Mark { simulation: simulation.clone(), step: None, fired: None });
        }
    }
    marks
}

fn brings_task(semantics: Semantics<'_>, mark: &Mark) -> bool {
    mark.fired.as_ref().is_some_and(|fired| fired.trigger(semantics.model).then.is_some())
}
