//! The expected course: the simulation for a trainee who does each step at once, in the listed sequence.

use std::sync::Arc;

use super::draw::Draw;
use super::reader::Reader;
use super::schedule::{Breach, Check, Demand, Plan, Schedule};
use super::simulation::{Fired, Simulation};
use crate::planners::scenario::ground::GroundNode;
use crate::planners::scenario::team::Timed;

/// What an observer of a course is told of.
pub enum Happening<'h> {
    /// The step with this node begins.
    Begins(usize),
    /// It has ended, and its changes have come.
    Ended(usize),
    /// A trigger has been carried out.
    Triggered(&'h Fired),
}

type Observer<'o> = &'o mut dyn FnMut(Happening<'_>, &Simulation);

impl Schedule<'_> {
    /// Runs the expected course, up to the first demand that it does not meet.
    pub fn run(&self, draw: Arc<Draw>, observe: Observer<'_>) -> Result<(), Breach> {
        let Plan { semantics, resolved, .. } = self.plan;
        let model = semantics.model;
        let injects = &self.timetable.injects[..];
        let mut run = Run { plan: self.plan, simulation: self.start(draw), injects, upset: None };
        for (point, checks) in self.checks.iter().enumerate() {
            run.simulation.set_methods(model, self.under_way(point));
            let start = self.timetable.starts.get(point).unwrap_or(&self.timetable.points[point]);
            run.until(*start, point, observe)?;
            for &check in checks {
                if run.simulation.read(semantics, |reader| self.judge(check, reader)) != Some(true)
                {
                    return Err(check.breach(resolved));
                }
            }
            let Some(&node) = self.timetable.steps.get(point) else { break };
            let step = &resolved.nodes[node];
            let mut needs = model.body(step.owner).needs.iter();
            if let Some(demand) = run.upset
                && !needs.all(|need| run.simulation.situation.holds(semantics, &step.ground(need)))
            {
                return Err(Breach { demand, node: Some(node) });
            }
            observe(Happening::Begins(node), &run.simulation);
            let outcome = run.until(self.timetable.points[point + 1], point, observe);
            outcome.map_err(|breach| Breach { node: Some(node), ..breach })?;
            run.simulation.act(semantics, step);
            observe(Happening::Ended(node), &run.simulation);
        }
        Ok(())
    }

    /// The simulation for a trainee who does nothing, at its outset.
    pub fn neglected(&self, draw: Arc<Draw>) -> Simulation {
        let mut simulation = self.start(draw);
        simulation.set_methods(self.plan.semantics.model, self.under_way(0));
        simulation
    }

    pub(super) fn under_way(&self, point: usize) -> impl Iterator<Item = &GroundNode> {
        let resolved = self.plan.resolved;
        let tasks = resolved.root()..resolved.first_step();
        tasks
            .filter(move |&task| self.timetable.spans[task].contains(&point))
            .map(|task| &resolved.nodes[task])
    }

    pub(super) fn judge(&self, check: Check, reader: &Reader<'_>) -> Option<bool> {
        let nodes = &self.plan.resolved.nodes;
        match check {
            Check::Need { node, position } => {
                let comparisons =
                    &self.plan.semantics.model.numbers.of(nodes[node].owner).comparisons;
                reader.comparison(&comparisons[position], &nodes[node].roles)
            }
            Check::Round { node, rounds, .. } => reader.is_right_round(&nodes[node], rounds),
        }
    }
}

/// An expected course that is under way.
struct Run<'r> {
    plan: Plan<'r>,
    simulation: Simulation,
    /// Those that are still to come.
    injects: &'r [Timed],
    /// The latest trigger that has had effects, which the plan's links know nothing of.
    upset: Option<Demand>,
}

impl Run<'_> {
    /// Lets time pass at a point, with the injects that come in it.
    fn until(&mut self, end: f64, point: usize, observe: Observer<'_>) -> Result<(), Breach> {
        let Plan { semantics, resolved, .. } = self.plan;
        while let [inject, later @ ..] = self.injects
            && inject.time <= end
            && inject.point <= point
        {
            self.injects = later;
            self.pass(inject.time, observe)?;
            let node = &resolved.nodes[inject.node];
            let Some(position) = inject.trigger else {
                self.simulation.act(semantics, node);
                observe(Happening::Ended(inject.node), &self.simulation);
                continue;
            };
            if let Some(fired) = self.simulation.look_at(semantics, node, position) {
                self.carry_out(&fired, observe)?;
            }
        }
        self.pass(end, observe)
    }

    /// Lets time pass, and carries out the triggers that fire.
    fn pass(&mut self, end: f64, observe: Observer<'_>) -> Result<(), Breach> {
        while let Some(fired) = self.simulation.advance(self.plan.semantics, end) {
            self.carry_out(&fired, observe)?;
        }
        Ok(())
    }

    /// A trigger that brings a task is a breach, since the listed steps would no longer be all there is
    /// to do.
    fn carry_out(&mut self, fired: &Fired, observe: Observer<'_>) -> Result<(), Breach> {
        let semantics = self.plan.semantics;
        let demand = Demand::Undisturbed(fired.holder.owner, fired.position);
        if fired.trigger(semantics.model).then.is_some() {
            return Err(Breach { demand, node: None });
        }
        if let Some(action) = fired.action(semantics.model) {
            self.simulation.act(semantics, &action);
            if !semantics.effects(&action).is_empty() {
                self.upset = Some(demand);
            }
        }
        observe(Happening::Triggered(fired), &self.simulation);
        Ok(())
    }
}
