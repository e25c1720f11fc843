//! Holds each path of a plan to the clock.
//!
//! A step that comes too late may only be listed behind another that could as well wait. So that is a flaw,
//! which an order between the two may resolve.

use super::Search;
use super::flaw::PlanFlaw;
use super::options::{Choice, Rank, Tier};
use crate::model::domain::Owner;
use crate::planners::generate::plan::{ConflictSet, NodeId, PartialPlan};
use crate::planners::scenario::course::Demand;
use crate::planners::scenario::ground::ResolvedScenario;
use crate::planners::scenario::team::{Fault, Paths, Timetable};

/// What goes wrong by the clock.
struct Delay {
    demand: Demand,
    /// The pairs of steps of which the first might be put before the second to mend it.
    remedies: Vec<(NodeId, NodeId)>,
}

impl Search<'_> {
    pub(super) fn delay(&self) -> Option<PlanFlaw> {
        let is_timed = self.model.team.has_clock || self.model.numbers.has_course;
        (is_timed && self.keeps_clock)
            .then(|| self.first_delay())?
            .map(|delay| PlanFlaw::Delay(delay.demand))
    }

    pub(super) fn list_remedies(&mut self, blame: &mut ConflictSet) {
        let remedies = self.first_delay().map(|delay| delay.remedies).unwrap_or_default();
        for (rank, (first, second)) in (0..).zip(remedies) {
            self.options.add(Rank::of(Tier::AtHand, rank, 0), Choice::Order(first, second));
        }
        // A decision that has ordered nothing in the drill could only have made it wait longer.
        let order = &self.plan.order;
        for edge in
            order.edges().iter().filter(|it| order.at_or_before(PartialPlan::root(), it.first))
        {
            blame.insert(edge.level);
        }
        self.blame_steps(false, blame);
    }

    fn first_delay(&self) -> Option<Delay> {
        let plan = &self.plan;
        let listing = self.list_options_too();
        let node = |number: usize| listing.listed[number].0;
        let resolved = listing.resolved(None);
        // An added step will be put before the outset, if it can be.
        let will_be_first =
            |step| plan.added.contains(&step) && plan.order.allows(step, PartialPlan::root());
        let before = |first, second| {
            listing.before(first, second) || (second == listing.root && will_be_first(node(first)))
        };
        let decisions = Paths::of(self.model, &resolved);
        let paths = decisions.all()?;
        decisions.timetables(&paths, &before).find_map(|timetable| {
            let fault = timetable.fault(self.model, &resolved, &before)?;
            let mut remedies = self.remedies(&resolved, &timetable, fault);
            remedies.retain(|&(first, second)| first != second && !before(first, second));
            Some(Delay {
                demand: Demand::of_fault(&resolved, fault)?,
                remedies: remedies
                    .into_iter()
                    .map(|(first, second)| (node(first), node(second)))
                    .collect(),
            })
        })
    }

    /// Each step that uses up some of the time might come after the one that is held up, or else before
    /// that time starts.
    fn remedies(
        &self,
        resolved: &ResolvedScenario,
        timetable: &Timetable,
        fault: Fault,
    ) -> Vec<(usize, usize)> {
        let Timetable { steps, points, spans, .. } = timetable;
        let (held_up, timed) = match fault {
            Fault::Late { node, .. } => (spans[node].end - 1, node),
            Fault::TooSoon { inject, after } => {
                match steps.iter().position(|&step| step == after) {
                    Some(point) => (point, inject),
                    None => return Vec::new(),
                }
            }
        };
        let from = resolved.call_site(timed).and_then(|call| self.model.script.notes(call)?.from);
        let starter = match from {
            Some(action) => {
                steps.iter().position(|&it| resolved.nodes[it].owner == Owner::Action(action))
            }
            None => spans[timed].start.checked_sub(1),
        };
        let slow = (0..held_up).rev().filter(|&point| points[point + 1] > points[point]);
        let later = slow.clone().map(|point| (steps[held_up], steps[point]));
        let sooner =
            slow.filter_map(|point| Some((steps[point], steps[starter.filter(|&it| it < point)?])));
        later.chain(sooner).collect()
    }
}
