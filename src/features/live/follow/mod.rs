//! Follows what happens in a drill through its task network. This is plan recognition.
//!
//! Any method, order and object that the domain allows is right, so the actions so far may be
//! explained in several ways. Each explanation is a [`Hypothesis`]. The first that can still be
//! completed is the *leading* one, and its [`Completion`] is the plan that hints and agents follow.
//!
//! Time is counted in *moments*: every step, and every change from outside, begins a new one.

mod bounds;
mod completion;
mod condition;
mod current_plan;
mod hypothesis;
mod instance;
mod join;
mod judgement;
mod next_steps;
mod obligation;
mod prohibition;
mod readings;
mod reference;
mod refinements;
mod route;
mod search;
mod space;
mod team;
mod trajectory;

use std::sync::Arc;

pub use bounds::Undecided;
pub use completion::PlannedStep;
pub use condition::Condition;
pub use current_plan::StepTally;
pub use instance::Instance;
pub use judgement::{Judgement, Violation};
pub use obligation::Obligation;
pub use reference::ReferencePlan;

use self::bounds::Bounds;
use self::completion::Completion;
use self::current_plan::CurrentPlan;
use self::hypothesis::{Hypothesis, NodeStatus};
use self::instance::Facts;
use self::readings::Readings;
use self::route::Leg;
use self::search::{Outcome, Scope};
use self::space::SearchSpace;
use self::trajectory::Trajectory;
use super::action_set::ActionSet;
use super::solvability::Solvability;
use crate::model::domain::Callee;
use crate::planners::scenario::course::Simulation;
use crate::planners::scenario::ground::{Arg, Atom, GroundNode};

/// Keeps the hypotheses that explain a drill so far, and a plan for the rest of it.
#[derive(Clone)]
pub struct Follower {
    space: SearchSpace,
    /// The leading one first. Never empty.
    hypotheses: Vec<Hypothesis>,
    /// The facts that held at each moment.
    trajectory: Trajectory,
    /// The facts at the first moment.
    opening: Facts,
    /// The reference plan's events that have not happened yet.
    pending_events: Vec<usize>,
    /// The completion of the leading hypothesis, or the last one found if there is none now.
    plan: CurrentPlan,
    pub solvability: Solvability,
    /// Every action that the trainee has done.
    done: ActionSet,
    /// What was done too soon, and may be done again.
    early_actions: Vec<GroundNode>,
    /// Whether the trainee has done any step of the exercise.
    has_begun: bool,
    /// The last moment at which it looked for a completion without steps. Once a moment is enough.
    looked_for_end_at: Option<usize>,
    /// False once a limit has left out some hypothesis. From then on, nothing is known to be wrong.
    has_all_hypotheses: bool,
    /// The sizes of all states that the searches for a plan have visited.
    work: u64,
    /// The seat whose move is being judged, if it is known.
    actor: Option<usize>,
}

impl Follower {
    pub fn new(
        instance: Arc<Instance>,
        reference: ReferencePlan,
        opening: Vec<Atom>,
        simulation: Option<&Simulation>,
    ) -> Follower {
        let numbers = &instance.model.numbers;
        let has_comparisons = numbers.behaviours.values().any(|it| !it.comparisons.is_empty());
        let readings = simulation.filter(|_| has_comparisons || !numbers.loops.is_empty());
        let readings = readings.cloned().map(Readings::new);
        let hypothesis = Hypothesis::of(&instance, &reference);
        let pending_events = reference.events.clone();
        let opening = Instance::facts(opening);
        let trajectory = Trajectory::new(Arc::clone(&opening));
        let completion = Completion::start(&hypothesis, &trajectory, &pending_events);
        let plan = CurrentPlan::new(&instance, completion, Vec::new());
        let space = SearchSpace::new(instance, reference, readings);
        let hypotheses = vec![hypothesis];
        let mut follower = Follower {
            space,
            hypotheses,
            trajectory,
            pending_events,
            opening,
            plan,
            solvability: Solvability::Solvable,
            done: ActionSet::default(),
            early_actions: Vec::new(),
            has_begun: false,
            looked_for_end_at: None,
            has_all_hypotheses: true,
            work: 0,
            actor: None,
        };
        follower.replan();
        follower
    }

    /// The current moment.
    pub fn now(&self) -> usize {
        self.trajectory.now()
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn facts(&self) -> &Facts {
        self.trajectory.facts()
    }

    /// What is still to happen, in order.
    pub fn planned_steps(&self) -> &[PlannedStep] {
        if self.solvability == Solvability::Solvable { self.plan.steps() } else { &[] }
    }

    /// All tasks and steps of the plan, done or not. Each comes after those below it.
    pub fn obligations(&self) -> &[Obligation] {
        self.plan.obligations()
    }

    /// How many of the plan's steps are the trainee's, and how many of those are done.
    pub fn tally(&self) -> StepTally {
        self.plan.tally()
    }

    /// Takes the plan's next step and returns it, unless it is the trainee's.
    pub fn take_automatic_step(&mut self) -> Option<PlannedStep> {
        let planned = self.planned_steps().first().filter(|planned| planned.is_automatic)?.clone();
        let after = self.after(&planned.reading);
        let has_leg = self.leg_of(&planned.reading).is_some();
        if self.is_next_step_forced() {
            self.take_forced_step(after);
            return Some(planned);
        }
        if planned.node.is_some() {
            self.hypotheses = self.continuations(&planned.reading, &Bounds::wide());
        }
        self.pending_events.retain(|&event| Some(event) != planned.counterpart);
        if has_leg {
            self.advance(after);
        } else {
            self.change(after, false);
        }
        Some(planned)
    }

    /// Takes in effects that come from outside the network.
    pub fn disturb(&mut self, effects: &[Atom]) {
        let after = self.space.instance.after(self.facts(), effects);
        if after != *self.facts() {
            self.change(after, true);
        }
    }

    /// Adds a task or action beside the template, and returns its id. If the exercise could then
    /// not be completed, it changes nothing and returns `None`.
    pub fn assign(&mut self, callee: Callee, args: &[Arg]) -> Option<u64> {
        let mut hypotheses = self.hypotheses.clone();
        let now = self.now() + 1;
        let id = hypotheses[0].roots.len() as u64;
        for hypothesis in &mut hypotheses {
            hypothesis.add_root(Some(callee), args, None, now);
        }
        let facts = self.facts().clone();
        if self.adopt(hypotheses, &facts) { Some(id) } else { None }
    }

    /// Adds a task or action that is due before all else, whether or not it can be done.
    pub fn interrupt(&mut self, callee: Callee, args: &[Arg]) {
        let now = self.now() + 1;
        for hypothesis in &mut self.hypotheses {
            hypothesis.add_urgent_root(callee, args, now);
        }
        self.change(self.facts().clone(), false);
    }

    /// Takes in the numbers as they are now, and plans again if they have changed.
    pub fn take_numbers(&mut self, simulation: &Simulation) {
        let now = self.now();
        if let Some(readings) = self.space.readings.as_mut().filter(|it| !it.has(now, simulation)) {
            readings.take(now, simulation.clone());
            self.looked_for_end_at = None;
            self.replan();
        }
    }

    /// Whether nothing more needs to be done under some hypothesis, whose completion then becomes
    /// the plan. A drill that was generated with steps is not completed by doing none.
    pub fn conclude(&mut self) -> bool {
        if self.solvability == Solvability::Solvable && self.plan.steps().is_empty() {
            return true;
        }
        if self.solvability == Solvability::Unsolvable || !self.has_begun {
            return false;
        }
        if self.is_next_step_forced() || self.looked_for_end_at == Some(self.now()) {
            return false;
        }
        self.looked_for_end_at = Some(self.now());
        if self.hypotheses.iter().all(|hypothesis| search::needs_a_step(&self.space, hypothesis)) {
            return false;
        }
        let outcome = search::complete(
            &self.space,
            &self.hypotheses,
            &self.trajectory,
            &self.pending_events,
            Scope::WithoutSteps,
            &mut self.work,
        );
        let Outcome::Found { completion, .. } = outcome else {
            return false;
        };
        self.follow(completion, Vec::new());
        true
    }

    fn follow(&mut self, completion: Completion, legs: Vec<Leg>) {
        self.plan = CurrentPlan::new(&self.space.instance, completion, legs);
        self.solvability = Solvability::Solvable;
    }

    /// The leg of an action, if it is the plan's next step and the rest of the plan stands after it.
    fn leg_of(&self, action: &GroundNode) -> Option<&Leg> {
        self.planned_as(action)?;
        self.plan.next_leg()
    }

    /// The plan's next step, if it is this action and the player whose move it is may do it.
    fn planned_as(&self, action: &GroundNode) -> Option<&PlannedStep> {
        let planned = self.planned_steps().first().filter(|planned| planned.reading == *action)?;
        planned.node.is_none_or(|node| self.may_do(self.plan.completed(), node)).then_some(planned)
    }

    /// Whether the plan's next step has only one explanation, and the exercise cannot end before it.
    fn is_next_step_forced(&self) -> bool {
        self.solvability == Solvability::Solvable
            && self.hypotheses.len() == 1
            && self.plan.next_leg().is_some_and(|leg| leg.is_forced)
    }

    /// Takes a forced step. The only hypothesis is changed in place, so its size does not matter.
    fn take_forced_step(&mut self, after: Facts) {
        let leg = self.plan.next_leg().expect("a forced step has a leg");
        let hypothesis = std::mem::take(&mut self.hypotheses[0]);
        self.hypotheses[0] = leg.follow(&self.space, hypothesis, self.now() + 1);
        self.advance(after);
    }

    /// Begins the moment after the plan's next step, and keeps the rest of the plan.
    fn advance(&mut self, after: Facts) {
        self.trajectory = self.trajectory.then(after);
        self.plan.advance(self.now());
    }

    fn count_step(&mut self, action: &GroundNode) {
        self.has_begun = true;
        if self.solvability != Solvability::Solvable {
            self.plan.count_unplanned(action);
        }
    }

    /// Begins a moment with these hypotheses and facts, and returns whether it did. It refuses if
    /// that would make the exercise unsolvable when it is not so yet.
    fn adopt(&mut self, hypotheses: Vec<Hypothesis>, after: &Facts) -> bool {
        if hypotheses.is_empty() {
            return false;
        }
        let trajectory = self.trajectory.then(after.clone());
        let outcome = search::complete(
            &self.space,
            &hypotheses,
            &trajectory,
            &self.pending_events,
            Scope::WithSteps,
            &mut self.work,
        );
        if matches!(outcome, Outcome::Impossible) && self.solvability != Solvability::Unsolvable {
            return false;
        }
        self.trajectory = trajectory;
        self.hypotheses = hypotheses;
        self.lead(outcome);
        true
    }

    /// Begins a moment with these facts. A disturbance is a change that the plan did not foresee.
    fn change(&mut self, after: Facts, is_disturbance: bool) {
        if is_disturbance && after != *self.facts() {
            self.space.record_disturbance(
                self.trajectory.facts(),
                &after,
                self.trajectory.now() + 1,
            );
        }
        self.trajectory = self.trajectory.then(after);
        self.replan();
    }

    fn replan(&mut self) {
        let outcome = search::complete(
            &self.space,
            &self.hypotheses,
            &self.trajectory,
            &self.pending_events,
            Scope::WithSteps,
            &mut self.work,
        );
        self.lead(outcome);
    }

    /// Makes a search's completion the plan, and its hypothesis the leading one.
    fn lead(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Found { hypothesis, completion, legs } => {
                // The world may change again, so the hypotheses that failed are kept.
                self.hypotheses[..=hypothesis].rotate_right(1);
                self.follow(completion, legs);
            }
            Outcome::Impossible if self.has_all_hypotheses => {
                self.solvability = Solvability::Unsolvable
            }
            Outcome::Impossible | Outcome::GaveUp => self.solvability = Solvability::Unknown,
        }
    }

    /// Whether the next step is one that was skipped, or stands outside the task network.
    pub fn is_catching_up(&self) -> bool {
        let is_skipped = |node: usize| {
            self.hypotheses[0]
                .nodes
                .get(node)
                .is_some_and(|node| node.status == NodeStatus::Skipped)
        };
        self.planned_steps().first().is_some_and(|planned| planned.node.is_none_or(is_skipped))
    }
}
