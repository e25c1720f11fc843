//! Follows what happens in a drill through its task network.
//!
//! Any method, order and object that the domain allows is right, so what has been done may be read in
//! several ways. Each reading is a [`Course`], and the first that can still be completed leads.

mod choices;
mod course;
mod duty;
mod original;
mod search;
mod world;

use std::sync::Arc;

pub use duty::Duty;
pub use original::Original;
pub use search::Deed;
pub use world::{Facts, Roles, World};

use self::choices::Rulebook;
use self::course::{Course, State};
use self::search::{Outcome, Plan};
use crate::domain::{Callee, Owner};
use crate::scenario::reading::{Arg, Atom, Reading};

/// How many readings are kept.
const COURSES: usize = 64;

pub struct Follower {
    rules: Rulebook,
    /// The leading one first. Never empty.
    courses: Vec<Course>,
    /// What held at each moment. Every deed and every change begins a new one.
    moments: Vec<Facts>,
    /// The steps that agents have still to add, as nodes of the original.
    extras: Vec<usize>,
    /// How the leading course goes on. If it cannot, how it last could.
    plan: Plan,
    pub outlook: Outlook,
    done: Vec<Reading>,
    /// What was done too soon, and may be done again.
    early: Vec<Reading>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outlook {
    Open,
    Lost,
    /// The search gave up.
    Unclear,
}

/// What one of the trainee's actions amounts to.
pub enum Judgement {
    Right,
    /// It had been passed over, or it undoes what went wrong.
    MadeUp,
    /// It belongs later, and passes these over.
    Early(Vec<Duty>),
    Harmful(Ban),
    Needless,
}

/// An action to avoid, with the method that says so and the position in its `avoid`.
pub struct Ban {
    pub action: Reading,
    pub method: Reading,
    pub position: usize,
}

impl Ban {
    pub fn covers(&self, action: &Reading) -> bool {
        let mut roles = self.action.roles.iter().zip(&action.roles);
        self.action.owner == action.owner
            && roles.all(|(&banned, &given)| banned == Arg::Any || banned == given)
    }
}

impl Follower {
    pub fn new(world: Arc<World>, original: Original, opening: Vec<Atom>) -> Follower {
        let (course, extras, moments) =
            (Course::of(&world, &original), original.extras.clone(), vec![World::facts(opening)]);
        let plan = Plan {
            course: course.clone(),
            moments: moments.clone(),
            extras: extras.clone(),
            deeds: Vec::new(),
        };
        let (rules, courses) = (Rulebook::new(world, original), vec![course]);
        let mut follower = Follower {
            rules,
            courses,
            moments,
            extras,
            plan,
            outlook: Outlook::Open,
            done: Vec::new(),
            early: Vec::new(),
        };
        follower.replan();
        follower
    }

    pub fn now(&self) -> usize {
        self.moments.len() - 1
    }

    pub fn facts(&self) -> &Facts {
        &self.moments[self.now()]
    }

    /// What is still to happen, in order.
    pub fn deeds(&self) -> &[Deed] {
        if self.outlook == Outlook::Open { &self.plan.deeds } else { &[] }
    }

    /// All tasks and steps of the plan, done or not, each after those below it.
    pub fn duties(&self) -> Vec<Duty> {
        let (world, course) = (&self.rules.world, &self.plan.course);
        Duty::all(world, course, self.plan.moments.len() - 1 - self.plan.deeds.len())
    }

    /// What the methods in the plan say to avoid.
    pub fn bans(&self) -> Vec<Ban> {
        let (world, mut bans) = (&self.rules.world, Vec::new());
        for Duty { reading: method, .. } in self.duties() {
            let avoided = world
                .model
                .script
                .notes(method.owner.into())
                .into_iter()
                .flat_map(|notes| &notes.avoid);
            for (position, avoid) in avoided.enumerate() {
                let Callee::Action(action) = avoid.call.callee else { continue };
                let action = world.reading(
                    Owner::Action(action),
                    avoid.call.args.iter().map(|&term| method.arg(term)),
                );
                bans.push(Ban { action, method: method.clone(), position });
            }
        }
        bans
    }

    /// Whether an action would be the next step in some reading.
    pub fn expects(&self, action: &Reading) -> bool {
        !self.continuations(action).is_empty()
    }

    /// Takes in an action of the trainee's whose needs hold.
    pub fn act(&mut self, action: &Reading) -> Judgement {
        let after = self.rules.world.after(self.facts(), &self.rules.world.lore().effects(action));
        let judgement = self.place(action, &after).unwrap_or_else(|| {
            let (judgement, is_planned) = (
                self.off_course(action, &after),
                self.deeds().first().is_some_and(|deed| deed.reading == *action),
            );
            self.change(after, !is_planned && !matches!(judgement, Judgement::MadeUp));
            judgement
        });
        self.done.push(action.clone());
        judgement
    }

    /// Lets the next deed happen, if it is not the trainee's.
    pub fn proceed(&mut self) -> Option<Deed> {
        let deed = self.deeds().first().filter(|deed| deed.is_automatic)?.clone();
        let after = self.plan.moments[self.now() + 1].clone();
        if deed.node.is_some() {
            self.courses = self.continuations(&deed.reading);
        }
        self.extras.retain(|&extra| Some(extra) != deed.twin);
        self.change(after, false);
        Some(deed)
    }

    /// Takes in effects that come from outside the network.
    pub fn disturb(&mut self, effects: &[Atom]) {
        let after = self.rules.world.after(self.facts(), effects);
        if after != *self.facts() {
            self.change(after, true);
        }
    }

    /// Adds a task or action beside the template, and gives its id; unless that would lose the exercise.
    pub fn assign(&mut self, callee: Callee, args: &[Arg]) -> Option<u64> {
        let (mut courses, now) = (self.courses.clone(), self.now() + 1);
        let id = courses[0].roots.len() as u64;
        courses.iter_mut().for_each(|course| course.add_root(Some(callee), args, None, now));
        self.adopt(courses, &self.facts().clone()).then_some(id)
    }

    /// Whether some reading needs nothing more to be done. If so, it becomes the plan.
    pub fn conclude(&mut self) -> bool {
        let Outcome::Found(_, plan) =
            search::complete(&self.rules, self.starts(&self.courses), false)
        else {
            return false;
        };
        (self.plan, self.outlook) = (plan, Outlook::Open);
        true
    }

    fn starts<'s>(&'s self, courses: &'s [Course]) -> impl Iterator<Item = Plan> {
        courses.iter().map(|course| Plan {
            course: course.clone(),
            moments: self.moments.clone(),
            extras: self.extras.clone(),
            deeds: Vec::new(),
        })
    }

    /// Finds an action a place in the network, from which the rest can still be done.
    fn place(&mut self, action: &Reading, after: &Facts) -> Option<Judgement> {
        let (world, moment) = (Arc::clone(&self.rules.world), self.now() + 1);
        let made_up = Vec::from_iter(
            self.courses.iter().filter_map(|course| course.made_up(&world, action, moment)),
        );
        if self.adopt(made_up, after) {
            return Some(Judgement::MadeUp);
        }
        let mut courses = self.continuations(action);
        courses.iter_mut().for_each(|course| course.waive(&world));
        if self.adopt(courses, after) {
            return Some(Judgement::Right);
        }
        let later = self.deeds().iter().filter(|deed| {
            !deed.is_automatic && deed.reading.owner == action.owner && !self.done.contains(action)
        });
        let leap = later
            .filter_map(|deed| {
                self.plan.course.leap(&world, &self.courses[0], deed.node?, action, moment)
            })
            .next()?;
        let is_passed =
            |duty: &Duty| duty.ended.is_none() && leap.is_behind(&world, duty.node, moment);
        let passed = Vec::from_iter(self.duties().into_iter().filter(is_passed));
        self.adopt(vec![leap], after).then(|| {
            self.early.push(action.clone());
            Judgement::Early(passed)
        })
    }

    fn off_course(&mut self, action: &Reading, after: &Facts) -> Judgement {
        if let Some(ban) = self.bans().into_iter().find(|ban| ban.covers(action)) {
            Judgement::Harmful(ban)
        } else if self.deeds().first().is_some_and(|deed| deed.reading == *action)
            || self.rules.is_mended(&self.moments[self.now()], after)
        {
            Judgement::MadeUp
        } else if let Some(position) = self.early.iter().position(|early| early == action) {
            self.early.swap_remove(position);
            Judgement::Right
        } else {
            Judgement::Needless
        }
    }

    /// The readings in which an action is the next step, with the plan's own first.
    fn continuations(&self, action: &Reading) -> Vec<Course> {
        let (world, moment) = (&self.rules.world, self.now() + 1);
        let planned = self.deeds().first().filter(|deed| deed.reading == *action);
        let planned = planned.and_then(|deed| {
            self.plan.course.leap(world, &self.courses[0], deed.node?, action, moment)
        });
        let found = self
            .courses
            .iter()
            .flat_map(|course| search::explain(&self.rules, course, &self.moments, action));
        let mut seen = rustc_hash::FxHashSet::default();
        planned
            .into_iter()
            .chain(found)
            .filter(|course| seen.insert(course.key(world)))
            .take(COURSES)
            .collect()
    }

    /// Moves on to these readings, unless that would lose an exercise that is not lost yet.
    fn adopt(&mut self, courses: Vec<Course>, after: &Facts) -> bool {
        if courses.is_empty() {
            return false;
        }
        self.moments.push(after.clone());
        let outcome = search::complete(&self.rules, self.starts(&courses), true);
        if matches!(outcome, Outcome::Impossible) && self.outlook != Outlook::Lost {
            self.moments.pop();
            return false;
        }
        self.courses = courses;
        self.lead(outcome);
        true
    }

    fn change(&mut self, after: Facts, is_upset: bool) {
        if is_upset && after != *self.facts() {
            self.rules.upset(&self.moments[self.moments.len() - 1], &after, self.moments.len());
        }
        self.moments.push(after);
        self.replan();
    }

    fn replan(&mut self) {
        self.lead(search::complete(&self.rules, self.starts(&self.courses), true));
    }

    fn lead(&mut self, outcome: Outcome) {
        self.outlook = match outcome {
            Outcome::Found(course, plan) => {
                // The world may change again, so those that failed are kept.
                self.courses[..=course].rotate_right(1);
                self.plan = plan;
                Outlook::Open
            }
            Outcome::Impossible => Outlook::Lost,
            Outcome::GaveUp => Outlook::Unclear,
        };
    }

    /// Whether the next deed is one that was passed over, or mends something.
    pub fn is_looking_back(&self) -> bool {
        let is_passed = |node: usize| {
            self.courses[0].nodes.get(node).is_some_and(|node| node.state == State::Passed)
        };
        self.deeds().first().is_some_and(|deed| deed.node.is_none_or(is_passed))
    }
}
