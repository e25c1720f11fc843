//! Two searches over courses: for a way to finish, and for the ways to read one action.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3Default;

use super::Facts;
use super::choices::{Choice, Rulebook};
use super::course::{Course, State, Timing};
use crate::domain::{Callee, Owner};
use crate::scenario::reading::Reading;

/// How many choices one search may try, beyond those of the original.
const EFFORT: usize = 30_000;

/// A course that has been carried on in thought.
#[derive(Clone)]
pub struct Plan {
    pub course: Course,
    pub moments: Vec<Facts>,
    pub extras: Vec<usize>,
    /// One for each moment that is still to come.
    pub deeds: Vec<Deed>,
}

#[derive(Clone)]
pub struct Deed {
    pub reading: Reading,
    /// `None` for what stands outside the network.
    pub node: Option<usize>,
    pub twin: Option<usize>,
    /// Whether an agent or a colleague does it.
    pub is_automatic: bool,
}

pub enum Outcome {
    /// With the position of its start.
    Found(usize, Plan),
    Impossible,
    GaveUp,
}

/// Depth first, from each start in turn. Unless it `may_act`, it only decomposes and closes.
pub fn complete(rules: &Rulebook, starts: impl Iterator<Item = Plan>, may_act: bool) -> Outcome {
    let (mut seen, mut effort) = (FxHashSet::default(), EFFORT + rules.original.nodes.len());
    for (start, plan) in starts.enumerate() {
        let (mut stack, mut next) = (Vec::<(Plan, std::vec::IntoIter<Choice>)>::new(), Some(plan));
        loop {
            if let Some(plan) = next.take() {
                let timings = plan.course.timings(&rules.world);
                let nodes = || timings.iter().map(|timing| &plan.course.nodes[timing.node]);
                let targets = Vec::from_iter(
                    rules
                        .targets()
                        .iter()
                        .map(|&target| nodes().any(|node| node.callee == Some(target))),
                );
                if nodes().all(|node| !matches!(node.state, State::Open | State::Passed))
                    && !targets.contains(&false)
                {
                    return Outcome::Found(start, plan);
                }
                let mut hasher = Xxh3Default::new();
                (plan.course.key(&rules.world), plan.facts(), &plan.extras, targets)
                    .hash(&mut hasher);
                if seen.insert(hasher.finish()) {
                    let mut choices = rules.choices(&plan, &timings);
                    choices.retain(|choice| may_act || is_silent(rules, &plan.course, choice));
                    stack.push((plan, choices.into_iter()));
                }
            }
            let Some((plan, choices)) = stack.last_mut() else { break };
            match choices.next() {
                Some(_) if effort == 0 => return Outcome::GaveUp,
                Some(choice) => (next, effort) = (plan.clone().after(rules, choice), effort - 1),
                None => _ = stack.pop(),
            }
        }
    }
    Outcome::Impossible
}

fn is_silent(rules: &Rulebook, course: &Course, choice: &Choice) -> bool {
    match choice {
        Choice::Expand(node, ..) => {
            rules.targets().is_empty()
                || !matches!(course.nodes[*node].callee, Some(Callee::Task(task)) if !rules.may_vanish[task])
        }
        Choice::Perform(_) => false,
        Choice::Close(..) => true,
    }
}

/// The courses in which an action is the next step. Tasks are decomposed only on the way to it.
pub fn explain(
    rules: &Rulebook,
    course: &Course,
    moments: &[Facts],
    action: &Reading,
) -> Vec<Course> {
    let Owner::Action(wanted) = action.owner else { return Vec::new() };
    let (world, mut seen, mut found) = (&rules.world, FxHashSet::default(), Vec::new());
    // Each with the task that was decomposed last, within which to go on.
    let mut open = vec![(course.clone(), None)];
    while let Some((course, focus)) = open.pop().filter(|_| seen.len() < EFFORT) {
        let timings = course.timings(world);
        let focus = focus.filter(|&focus| {
            timings.iter().any(|timing| timing.node == focus && timing.ended.is_none())
        });
        if !seen.insert((course.key(world), focus)) {
            continue;
        }
        let first_new = open.len();
        for Timing { node, due, .. } in timings {
            let is_in_focus =
                focus.is_none_or(|focus| course.lineage(node).any(|above| above == focus));
            let Some(due) = due.filter(|_| course.nodes[node].state == State::Open && is_in_focus)
            else {
                continue;
            };
            match course.nodes[node].callee {
                Some(Callee::Action(own)) => found.extend(
                    (own == wanted)
                        .then(|| course.clone().perform(node, action, moments.len()))
                        .flatten(),
                ),
                Some(Callee::Task(task))
                    if !rules.may_vanish[task]
                        && !world.reaches(Callee::Task(task), Callee::Action(wanted)) => {}
                _ => {
                    let expanded = |(method, moment)| {
                        Some((
                            course.clone().expand(world, &rules.original, node, &method, moment)?,
                            Some(node),
                        ))
                    };
                    open.extend(
                        rules.methods(&course, node, due, moments).into_iter().filter_map(expanded),
                    );
                }
            }
        }
        open[first_new..].reverse();
    }
    found
}

impl Plan {
    pub fn facts(&self) -> &Facts {
        &self.moments[self.moments.len() - 1]
    }

    fn after(mut self, rules: &Rulebook, choice: Choice) -> Option<Plan> {
        let (world, now) = (&rules.world, self.moments.len() - 1);
        match choice {
            Choice::Expand(node, method, moment) => {
                self.course = self.course.expand(world, &rules.original, node, &method, moment)?
            }
            Choice::Close(node, state) => self.course = self.course.close(node, state, now),
            Choice::Perform(deed) => {
                self.moments.push(world.after(self.facts(), &world.lore().effects(&deed.reading)));
                self.extras.retain(|&extra| Some(extra) != deed.twin);
                if let Some(node) = deed.node {
                    self.course = self.course.perform(node, &deed.reading, now + 1)?;
                }
                self.deeds.push(deed);
            }
        }
        Some(self)
    }
}
