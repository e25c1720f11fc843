//! What the numbers say of which methods and steps are right.
//!
//! A method's comparisons, and a loop's `until`, are judged both on the numbers as they were when the task
//! became due and on the numbers now. Either will do, since the trainee may have gone by either. Of a
//! task that lies ahead the numbers are not known yet, so there the plan is only a forecast.

use std::sync::Arc;

use super::hypothesis::Hypothesis;
use super::space::SearchSpace;
use super::trajectory::Trajectory;
use crate::model::domain::numbers::Comparison;
use crate::model::domain::{Callee, Owner};
use crate::planners::scenario::course::Simulation;
use crate::planners::scenario::ground::{Arg, GroundNode};

#[derive(Clone)]
pub struct Readings {
    /// The numbers at the start of some moments, in order. The last is the present moment.
    earlier: Vec<(usize, Arc<Simulation>)>,
    present: Arc<Simulation>,
}

impl Readings {
    pub fn new(simulation: Simulation) -> Readings {
        let present = Arc::new(simulation);
        Readings { earlier: vec![(0, Arc::clone(&present))], present }
    }

    /// Whether it has these numbers already, for this moment.
    pub fn has(&self, moment: usize, simulation: &Simulation) -> bool {
        self.moment() == moment && self.present.reads_as(simulation)
    }

    pub fn take(&mut self, moment: usize, simulation: Simulation) {
        self.present = Arc::new(simulation);
        if moment > self.moment() {
            self.earlier.push((moment, Arc::clone(&self.present)));
        }
    }

    fn moment(&self) -> usize {
        self.earlier.last().map_or(0, |&(moment, _)| moment)
    }

    /// The first numbers that were taken from a moment on.
    fn since(&self, moment: usize) -> &Simulation {
        let position = self.earlier.partition_point(|&(taken, _)| taken < moment);
        self.earlier.get(position).map_or(&self.present, |(_, simulation)| simulation)
    }
}

impl SearchSpace {
    /// Whether a node's comparisons hold of what never changes, as far as its roles are filled.
    pub fn meets_fixed_comparisons(&self, node: &GroundNode) -> bool {
        let Some(readings) = &self.readings else { return true };
        let numbers = &self.instance.model.numbers;
        let is_fixed =
            |it: &&Comparison| it.attributes().all(|(read, _)| !numbers.is_changing(&read.key));
        self.comparisons(node)
            .filter(is_fixed)
            .all(|it| readings.present.holds(self.instance.semantics(), it, &node.roles))
    }

    /// Whether a step can come at the end of a trajectory: its comparisons hold now, or will if the
    /// trainee waits.
    pub fn allows_step(&self, step: &GroundNode, trajectory: &Trajectory) -> bool {
        let Some(readings) = self.readings.as_ref().filter(|it| trajectory.now() <= it.moment())
        else {
            return true;
        };
        readings.present.time_until_possible(self.instance.semantics(), step).is_some()
    }

    /// Whether the numbers allow a method for a task that has been due since some moment.
    pub fn allows_method(
        &self,
        hypothesis: &Hypothesis,
        node: usize,
        method: &GroundNode,
        due: usize,
        trajectory: &Trajectory,
    ) -> bool {
        let Some(readings) = &self.readings else { return true };
        let semantics = self.instance.semantics();
        let lies_ahead = trajectory.now() > readings.moment();
        let mut known = [readings.since(due), &readings.present].into_iter();
        let task = &hypothesis.nodes[node];
        let repeat = match task.callee {
            Some(Callee::Task(task)) => semantics.model.numbers.loops.get(&task),
            _ => None,
        };
        let Some(repeat) = repeat else {
            return lies_ahead
                || known.any(|numbers| {
                    self.comparisons(method).all(|it| numbers.holds(semantics, it, &method.roles))
                });
        };
        let above = hypothesis.ancestry(node).skip(1);
        let rounds =
            above.take_while(|&above| hypothesis.nodes[above].callee == task.callee).count() as u32;
        if !lies_ahead {
            return known.any(|numbers| numbers.is_right_round(semantics, method, rounds));
        }
        let again = Owner::Method(repeat.again);
        match repeat.goes_on(rounds, || None) {
            Some(goes_on) => goes_on == (method.owner == again),
            None => {
                method.owner != again
                    || task.counterpart.is_some_and(|it| self.reference.nodes[it].owner == again)
            }
        }
    }

    /// Whether a method's comparisons hold at present.
    pub fn suits_the_numbers(&self, method: &GroundNode) -> bool {
        let holds = |readings: &Readings| {
            self.comparisons(method)
                .all(|it| readings.present.holds(self.instance.semantics(), it, &method.roles))
        };
        self.readings.as_ref().is_none_or(holds)
    }

    /// The comparisons of a node whose roles are filled.
    fn comparisons<'s>(&'s self, node: &'s GroundNode) -> impl Iterator<Item = &'s Comparison> {
        let is_filled =
            |it: &&Comparison| it.attributes().all(|(read, _)| node.roles[read.role] != Arg::Any);
        self.instance.model.numbers.of(node.owner).comparisons.iter().filter(is_filled)
    }
}
