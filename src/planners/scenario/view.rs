//! What a program may read of a scenario without parsing its JSON.

use serde_json::Value;

use super::course::record::{Course, Finding, Moment};
use super::team::record::{Objective, Player};
use super::{Branch, Object, Step};
use crate::model::actor::Actor;

/// A thing or an agent in a [`Scenario`](crate::Scenario).
#[derive(Clone, Copy, Debug)]
pub struct ObjectView<'s>(pub(crate) &'s Object);

impl<'s> ObjectView<'s> {
    /// Such as `tap_1`. Steps, moves, cues and the items of a world refer to it by this.
    pub fn id(self) -> &'s str {
        &self.0.id
    }

    /// The domain's name for it, such as `tap`.
    pub fn kind(self) -> &'s str {
        &self.0.object
    }

    /// What people call it, in the scenario's language.
    pub fn label(self) -> String {
        self.0.details.called(&self.0.object)
    }

    /// Whether it can act.
    pub fn is_agent(self) -> bool {
        self.0.agent
    }

    /// One of its `attrs`, such as `name` or `age`.
    pub fn attr(self, name: &str) -> Option<&'s Value> {
        self.0.details.attrs.get(name)
    }

    /// The `data` that the domain passes on for it, such as the path of a model.
    pub fn data(self) -> Option<&'s Value> {
        self.0.details.data.as_ref()
    }
}

/// An action in a [`Scenario`](crate::Scenario), by the trainee or by an agent.
#[derive(Clone, Copy, Debug)]
pub struct StepView<'s>(pub(crate) &'s Step);

impl<'s> StepView<'s> {
    /// Such as `s3`, as in the scenario's JSON and its [chart](crate::Domain::chart).
    pub fn id(self) -> &'s str {
        &self.0.id
    }

    /// The domain's name for the action.
    pub fn action(self) -> &'s str {
        &self.0.action
    }

    /// The id of the agent or colleague who does it; `None` for the trainee.
    pub fn by(self) -> Option<&'s str> {
        match self.0.performer() {
            Actor::Trainee => None,
            Actor::Agent(id) => Some(id),
        }
    }

    /// The [id](PlayerView::id) of the player whose step it is, if the drill has players.
    pub fn player(self) -> Option<&'s str> {
        self.0.player.as_deref()
    }

    /// The [names](ObjectiveView::name) of the objectives that it is assessed under.
    pub fn objectives(self) -> impl Iterator<Item = &'s str> {
        self.0.details.trains.iter().map(|name| name.as_str())
    }

    /// Each role, with the id or value that fills it.
    pub fn roles(self) -> impl Iterator<Item = (&'s str, &'s str)> {
        self.0.roles.0.iter().map(|(role, filler)| (role.as_str(), filler.as_str()))
    }

    /// Its sentence, if the domain has one.
    pub fn tell(self) -> Option<&'s str> {
        self.0.details.tell.as_deref()
    }

    /// Whether the domain marks it `critical`.
    pub fn is_critical(self) -> bool {
        self.0.details.critical
    }

    /// Its time limit in seconds.
    pub fn within(self) -> Option<f64> {
        self.0.details.within
    }

    /// How many seconds it takes.
    pub fn takes(self) -> f64 {
        self.0.details.takes.unwrap_or(0.0)
    }

    /// The `data` that the domain passes on for it, such as the name of an animation.
    pub fn data(self) -> Option<&'s Value> {
        self.0.details.data.as_ref()
    }
}

/// One person's part in a [`Scenario`](crate::Scenario).
#[derive(Clone, Copy, Debug)]
pub struct PlayerView<'s>(pub(crate) &'s Player);

impl<'s> PlayerView<'s> {
    /// Such as `nurse_2`. Steps, moves and cues refer to them by this.
    pub fn id(self) -> &'s str {
        &self.0.id
    }

    /// The domain's name for the player, such as `nurse`.
    pub fn role(self) -> &'s str {
        &self.0.role
    }

    /// What people call them, in the scenario's language.
    pub fn label(self) -> &'s str {
        &self.0.label
    }

    /// What they alone are told beforehand.
    pub fn brief(self) -> Option<&'s str> {
        self.0.brief.as_deref()
    }

    /// The action before which they cannot act.
    pub fn joins_after(self) -> Option<&'s str> {
        self.0.joins_after.as_deref()
    }

    /// The `data` that the domain passes on for them.
    pub fn data(self) -> Option<&'s Value> {
        self.0.data.as_ref()
    }
}

/// Something that a [`Scenario`](crate::Scenario) assesses.
#[derive(Clone, Copy, Debug)]
pub struct ObjectiveView<'s>(pub(crate) &'s Objective);

impl<'s> ObjectiveView<'s> {
    /// The domain's name for it.
    pub fn name(self) -> &'s str {
        &self.0.objective
    }

    /// What people call it, in the scenario's language.
    pub fn label(self) -> &'s str {
        &self.0.label
    }

    /// The `data` that the domain passes on for it.
    pub fn data(self) -> Option<&'s Value> {
        self.0.data.as_ref()
    }
}

/// What is to be done if a trigger fires, or a step is missed.
#[derive(Clone, Copy, Debug)]
pub struct BranchView<'s>(pub(crate) &'s Branch);

impl<'s> BranchView<'s> {
    /// When it is taken, in words.
    pub fn when(self) -> Option<&'s str> {
        self.0.when.as_deref()
    }

    /// What an agent then does, and after that the trainee, in one valid sequence.
    pub fn steps(self) -> impl Iterator<Item = StepView<'s>> {
        self.0.steps.iter().map(StepView)
    }
}

/// How the numbers of a [`Scenario`](crate::Scenario) run over time. An object is given by its id, and an
/// attribute by its name in the domain.
#[derive(Clone, Copy, Debug)]
pub struct CourseView<'s>(pub(crate) &'s Course);

impl<'s> CourseView<'s> {
    /// The names of the domain's `vitals` that something in the scene has.
    pub fn vitals(self) -> impl Iterator<Item = &'s str> {
        let vitals = self.0.attributes.0.iter().filter(|(_, measure)| measure.vital);
        vitals.map(|(name, _)| name.as_str())
    }

    /// What people call an attribute, in the scenario's language.
    pub fn label(self, attr: &str) -> Option<&'s str> {
        Some(&self.0.attributes.get(attr)?.label)
    }

    /// The unit of an attribute.
    pub fn unit(self, attr: &str) -> Option<&'s str> {
        self.0.attributes.get(attr)?.unit.as_deref()
    }

    /// An attribute at the outset, plain or computed.
    pub fn start(self, object: &str, attr: &str) -> Option<&'s Value> {
        self.0.at_outset(object, attr)
    }

    /// The end of each step and each trigger, for a trainee who does every step at once.
    pub fn expected(self) -> impl Iterator<Item = MomentView<'s>> {
        self.along(&self.0.expected)
    }

    /// Some round times and each trigger, for a trainee who does nothing. There are none if nothing happens.
    pub fn neglected(self) -> impl Iterator<Item = MomentView<'s>> {
        self.along(&self.0.neglected)
    }

    /// What each action would show at the outset, with the action's name.
    pub fn on_request(self) -> impl Iterator<Item = (&'s str, &'s [Finding])> {
        self.0.on_request.iter().map(|it| (it.action.as_str(), it.findings.as_slice()))
    }

    fn along(self, moments: &'s [Moment]) -> impl Iterator<Item = MomentView<'s>> {
        moments.iter().enumerate().map(move |(position, moment)| MomentView {
            course: self.0,
            moment,
            so_far: &moments[..=position],
        })
    }
}

/// One time in a [course](CourseView).
#[derive(Clone, Copy, Debug)]
pub struct MomentView<'s> {
    course: &'s Course,
    moment: &'s Moment,
    /// The moments up to and with this one. Each holds only what has changed.
    so_far: &'s [Moment],
}

impl<'s> MomentView<'s> {
    /// The seconds since the start.
    pub fn time(self) -> f64 {
        self.moment.time
    }

    /// The [id](StepView::id) of the step that ends now.
    pub fn step(self) -> Option<&'s str> {
        self.moment.step.as_deref()
    }

    /// The condition of the trigger that fires now, in words.
    pub fn trigger(self) -> Option<&'s str> {
        Some(&self.moment.event.as_ref()?.when)
    }

    /// What an agent does because of that trigger.
    pub fn tell(self) -> Option<&'s str> {
        self.moment.event.as_ref()?.tell.as_deref()
    }

    /// An attribute as it is now, whether or not it has just changed.
    pub fn value(self, object: &str, attr: &str) -> Option<&'s Value> {
        let latest = self.so_far.iter().rev().find_map(|moment| moment.changed(object, attr));
        latest.or_else(|| self.course.at_outset(object, attr)).filter(|value| !value.is_null())
    }

    /// What the step shows.
    pub fn findings(self) -> &'s [Finding] {
        &self.moment.findings
    }
}
