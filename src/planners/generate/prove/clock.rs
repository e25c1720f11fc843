//! The relation `time` in an abstraction: the earliest and the latest that a step may begin.

use smallvec::smallvec;

use super::individual::Individual::{self, Below, Node};
use super::individual::{Mode, Row};
use super::relations::Lookup;
use super::sites::TIME_DECIMALS;
use crate::base::datalog::round_to;
use crate::model::domain::Owner;
use crate::model::domain::numbers::{Interval, Possible};
use crate::planners::generate::plan::{NodeId, PartialPlan};

impl Lookup<'_> {
    pub(super) fn time(&self, rows: &mut Vec<Row>) {
        for (step, owner) in self.bodies_or_choices(0, |it| matches!(it, Owner::Action(_))) {
            let (low, high) = match step {
                Node(node) if self.is_in_the_exercise(node) => self.time_of(node),
                // A step outside the task tree may come before the clock starts.
                _ if self.mode == Mode::Must => continue,
                Below(..) => {
                    let injects = self.injects_of(step, owner).into_iter().flatten();
                    (0.0, self.latest(step) + injects.map(|it| it.at).fold(0.0, f64::max))
                }
                _ => (0.0, self.latest(step)),
            };
            let [low, high] = [low, high].map(|end| match end.is_finite() {
                true => round_to(end, TIME_DECIMALS),
                false => end,
            });
            let possible = Possible::among(Interval::between(low, high));
            let times = self.query.constants.borrow_mut().individuals(&possible, self.mode);
            rows.extend(times.into_iter().map(|time| smallvec![step, time]));
        }
    }

    fn is_in_the_exercise(&self, node: NodeId) -> bool {
        self.drills.callers(node).last() == Some(PartialPlan::root())
    }

    /// The bounds for a step that is certain, and is below the root.
    fn time_of(&self, step: NodeId) -> (f64, f64) {
        let drills = self.drills;
        let (Some(inject), Some((task, _))) = (drills.inject(step), drills.call(step)) else {
            let low = self.earliest(step);
            return (low, self.latest(Node(step)).max(low));
        };
        // Its time runs from when its task is due, or from the step that chooses its option.
        let is_option = drills.plan.nodes[task].option == Some(task);
        let start = if is_option { drills.plan.child(task, 0) } else { task };
        let low = if is_option { self.earliest(start) } else { 0.0 };
        let high = if task == PartialPlan::root() { 0.0 } else { self.latest(Node(start)) };
        (low + inject.at, high.max(low) + inject.at)
    }

    /// A step begins once those before it have been done, and the injects before it have come.
    fn earliest(&self, step: NodeId) -> f64 {
        let drills = self.drills;
        let mut work = 0.0;
        let mut wait: f64 = 0.0;
        for &(node, owner) in &drills.nodes {
            let Owner::Action(action) = owner else { continue };
            if self.is_in_the_exercise(node) && drills.must_precede(Node(node), Node(step)) {
                match drills.inject(node) {
                    Some(inject) => wait = wait.max(inject.at),
                    None => work += self.bounds().takes(action),
                }
            }
        }
        wait.max(work)
    }

    /// The sum of the delays of all that may come before a node.
    fn latest(&self, own: Individual) -> f64 {
        let drills = self.drills;
        let bounds = self.bounds();
        let may_be_added = |&action: &_| {
            bounds.model.actions[action].free
                && bounds.takes(action) > 0.0
                && drills.may_do_again(action)
        };
        if bounds.outside.iter().any(may_be_added) {
            return f64::INFINITY;
        }
        let may_be_earlier = |node| Node(node) != own && !drills.must_precede(own, Node(node));
        let mut sum = 0.0;
        for &(node, owner) in &drills.nodes {
            if let Owner::Action(action) = owner
                && may_be_earlier(node)
            {
                sum += bounds.delay(action, drills.inject(node));
            }
        }
        for &(_, task) in drills.open_tasks.iter().filter(|&&(node, _)| may_be_earlier(node)) {
            sum += bounds.longest(task);
        }
        sum
    }
}
