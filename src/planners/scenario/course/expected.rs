//! The expected course: the simulation for a trainee who does each step at once, in the listed sequence.

use std::sync::Arc;

use super::draw::Draw;
use super::reader::Reader;
use super::schedule::{Breach, Check, Demand, Plan, Schedule};
use super::simulation::{Fired, Simulation};
use crate::planners::scenario::ground::GroundNode;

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
        let mut simulation = self.start(draw);
        // The latest trigger that has had effects, which the plan's links know nothing of.
        let mut upset = None;
        for (point, checks) in self.checks.iter().enumerate() {
            simulation.set_methods(model, self.under_way(point));
            self.pass(0.0, &mut simulation, &mut upset, observe)?;
            for &check in checks {
                if simulation.read(semantics, |reader| self.judge(check, reader)) != Some(true) {
                    return Err(check.breach(resolved));
                }
            }
            let node = self.steps.start + point;
            let Some(step) = resolved.nodes.get(node) else { break };
            let mut needs = model.body(step.owner).needs.iter();
            if let Some(demand) = upset
                && !needs.all(|need| simulation.situation.holds(semantics, &step.ground(need)))
            {
                return Err(Breach { demand, node: Some(node) });
            }
            observe(Happening::Begins(node), &simulation);
            let takes = model.numbers.of(step.owner).takes;
            let outcome = self.pass(takes, &mut simulation, &mut upset, observe);
            outcome.map_err(|breach| Breach { node: Some(node), ..breach })?;
            simulation.act(semantics, step);
            observe(Happening::Ended(node), &simulation);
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
            .filter(move |&task| self.spans[task].contains(&point))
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

    /// Lets seconds pass, and carries out the triggers that fire. One that brings a task is a breach,
    /// since the listed steps would no longer be all there is to do.
    fn pass(
        &self,
        seconds: f64,
        simulation: &mut Simulation,
        upset: &mut Option<Demand>,
        observe: Observer<'_>,
    ) -> Result<(), Breach> {
        let semantics = self.plan.semantics;
        let end = ((simulation.now() + seconds) * 1e4).round() / 1e4;
        while let Some(fired) = simulation.advance(semantics, end) {
            let demand = Demand::Undisturbed(fired.holder.owner, fired.position);
            if fired.trigger(semantics.model).then.is_some() {
                return Err(Breach { demand, node: None });
            }
            if let Some(action) = fired.action(semantics.model) {
                simulation.act(semantics, &action);
                if !semantics.effects(&action).is_empty() {
                    *upset = Some(demand);
                }
            }
            observe(Happening::Triggered(&fired), simulation);
        }
        Ok(())
    }
}
