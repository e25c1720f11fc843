//! Words a scenario's course, and says of each of its branches when it is taken.

use std::collections::BTreeSet;

use super::Referents;
use super::quantities::{Quantities, Snapshot};
use super::timeline::{Mark, Timeline};
use crate::base::source::name;
use crate::model::derive::Semantics;
use crate::model::domain::numbers::{AttributeOf, Value};
use crate::model::domain::phrases::Phrase;
use crate::model::domain::script::Subject;
use crate::model::domain::{Call, Callee, Model, Owner};
use crate::model::text::{Language, english};
use crate::planners::scenario::course::record::{
    Course, Event, Examination, Measure, Moment, Values, Working,
};
use crate::planners::scenario::course::{Fired, Simulation};
use crate::planners::scenario::ground::{Arg, GroundNode, ResolvedScenario};
use crate::planners::scenario::{Pairs, Record, Text};

pub struct CourseNarrator<'n> {
    pub semantics: Semantics<'n>,
    pub quantities: Quantities<'n>,
    pub record: &'n Record,
    pub resolved: &'n ResolvedScenario,
    pub referents: Referents,
    /// The id of each object.
    pub ids: &'n [Text],
}

impl CourseNarrator<'_> {
    pub fn course(mut self, timeline: &Timeline) -> Course {
        let model = self.semantics.model;
        let mut neglected = self.moments(&timeline.start, &timeline.neglected);
        if neglected.iter().all(|moment| moment.event.is_none() && moment.values.is_empty()) {
            neglected.clear();
        }
        Course {
            attributes: self.measures(timeline),
            start: self.differences(&Snapshot::new(), &timeline.start),
            amounts: timeline.draw.saved_amounts(model),
            expected: self.moments(&timeline.start, &timeline.expected),
            neglected,
            on_request: self.examinations(timeline),
            workings: self.workings(timeline),
        }
    }

    /// How to show each attribute that has a value at some time.
    fn measures(&self, timeline: &Timeline) -> Pairs<Measure> {
        let model = self.semantics.model;
        let last = [&timeline.expected, &timeline.neglected].map(|marks| marks.last());
        let later =
            last.into_iter().flatten().flat_map(|mark| mark.simulation.values(self.semantics));
        let keys =
            BTreeSet::from_iter(timeline.start.iter().cloned().chain(later).map(|(_, key, _)| key));
        let measure = |key: &Text| {
            let attribute = model.numbers.attributes.get(key);
            let measure = Measure {
                label: self.quantities.label(key),
                unit: attribute.and_then(|it| Some(it.unit.as_ref()?.to_string())),
                decimals: self.quantities.decimals(key),
                vital: model.script.vitals.iter().any(|vital| name::same(&vital.text, key)),
                hidden: attribute.is_some_and(|it| it.is_hidden),
            };
            (self.quantities.name(key).into(), measure)
        };
        keys.iter().map(measure).collect()
    }

    /// The values that are new or have changed. One that is gone is null.
    fn differences(&self, before: &Snapshot, after: &Snapshot) -> Values {
        let mut values = Values::default();
        for (object, id) in self.ids.iter().enumerate() {
            let mut own = Pairs::default();
            for entry @ (_, key, value) in after.iter().filter(|it| it.0 == object) {
                if !before.contains(entry) {
                    own.0
                        .push((self.quantities.name(key).into(), self.quantities.json(key, value)));
                }
            }
            for (_, key, _) in before.iter().filter(|it| it.0 == object) {
                if after.iter().all(|(holder, other, _)| (*holder, other) != (object, key)) {
                    own.0.push((self.quantities.name(key).into(), serde_json::Value::Null));
                }
            }
            if !own.is_empty() {
                values.0.push((id.clone(), own));
            }
        }
        values
    }

    fn moments(&mut self, start: &Snapshot, marks: &[Mark]) -> Vec<Moment> {
        let mut before = start.clone();
        let mut moments = Vec::new();
        for Mark { simulation, step, fired } in marks {
            let after = simulation.values(self.semantics);
            self.quantities.quote(&after, &mut self.referents);
            let ground = step.map(|step| &self.resolved.nodes[self.resolved.first_step() + step]);
            let shows = |step| {
                self.quantities.findings(
                    self.semantics,
                    simulation,
                    step,
                    &self.referents,
                    self.ids,
                )
            };
            moments.push(Moment {
                time: simulation.now(),
                step: step.map(|step| self.record.steps[step].id.clone()),
                findings: ground.map(shows).unwrap_or_default(),
                event: fired.as_ref().map(|fired| self.event(fired)),
                values: self.differences(&before, &after),
            });
            before = after;
        }
        moments
    }

    fn event(&mut self, fired: &Fired) -> Event {
        let model = self.semantics.model;
        let trigger = fired.trigger(model);
        let contingency = &model.numbers.of(fired.holder.owner).contingencies[trigger.contingency];
        Event {
            trigger: model.callee_name(contingency.callee).text.clone(),
            when: self.quantities.condition(&trigger.when),
            tell: fired.action(model).map(|action| self.tell(&action)),
            then: trigger.then.as_ref().map(|call| self.label(call, &fired.args(call))),
        }
    }

    fn tell(&mut self, action: &GroundNode) -> String {
        let language = self.quantities.language;
        let referents = &mut self.referents;
        self.quantities.speak(|voice| {
            action.roles.iter().for_each(|&arg| referents.learn(arg, voice));
            match language.text(action.owner.into(), |notes| &notes.tell) {
                Some(tell) => voice.sentence(tell, &|role| referents.get(*action.roles.get(role)?)),
                None => language.capitalised(&referents.label(action, voice)) + ".",
            }
        })
    }

    fn label(&self, call: &Call, args: &[Arg]) -> String {
        let language = self.quantities.language;
        match language.text(subject_of(call.callee), |notes| &notes.label) {
            Some(label) => self
                .quantities
                .speak(|voice| voice.phrase(label, &|role| self.referents.get(*args.get(role)?))),
            None => english::words(&language.model.callee_name(call.callee).text),
        }
    }

    /// What each of the trainee's actions would show at the outset.
    fn examinations(&mut self, timeline: &Timeline) -> Vec<Examination> {
        let model = self.semantics.model;
        self.quantities.quote(&timeline.start, &mut self.referents);
        let mut examinations = Vec::new();
        for (id, action) in model.actions.iter().filter(|(_, action)| action.by.is_trainee()) {
            let owner = Owner::Action(id);
            let reveals = &model.numbers.of(owner).reveals;
            for object in 0..self.ids.len() {
                let has_finding =
                    timeline.outset.source_of_finding(self.semantics, object, id).is_some();
                if action.body.roles.is_empty() || !has_finding && reveals.is_empty() {
                    continue;
                }
                let planned = self
                    .resolved
                    .nodes
                    .iter()
                    .find(|it| it.owner == owner && it.roles.contains(&Arg::Object(object)));
                let mut alone = GroundNode {
                    owner,
                    roles: action.body.roles.iter().map(|_| Arg::Any).collect(),
                };
                alone.roles[reveals.first().map_or(0, |(revealed, _)| revealed.role)] =
                    Arg::Object(object);
                let step = planned.unwrap_or(&alone);
                let mut findings = self.quantities.findings(
                    self.semantics,
                    &timeline.outset,
                    step,
                    &self.referents,
                    self.ids,
                );
                findings.retain(|finding| finding.of == self.ids[object]);
                if !findings.is_empty() {
                    let label = self.quantities.speak(|voice| self.referents.label(step, voice));
                    examinations.push(Examination {
                        action: action.name.text.clone(),
                        label,
                        findings,
                    });
                }
            }
        }
        examinations
    }

    /// Each computed attribute that the words of a step quote, as it stands at that step.
    fn workings(&self, timeline: &Timeline) -> Vec<Working> {
        let mut workings: Vec<Working> = Vec::new();
        let steps = &self.resolved.nodes[self.resolved.first_step()..];
        for ((step, saved), simulation) in
            steps.iter().zip(&self.record.steps).zip(&timeline.at_steps)
        {
            let Some(simulation) = simulation else { continue };
            let notes = self.semantics.model.script.notes(step.owner.into());
            for (role, key) in notes.map(|notes| notes.attrs_used()).unwrap_or_default() {
                let Arg::Object(object) = step.roles[role] else { continue };
                let Some(working) = self.working(simulation, object, key, &saved.id) else {
                    continue;
                };
                let is_same = |it: &Working| {
                    (&it.of, &it.name, &it.worked) == (&working.of, &working.name, &working.worked)
                };
                if !workings.iter().any(is_same) {
                    workings.push(working);
                }
            }
        }
        workings
    }

    fn working(
        &self,
        simulation: &Simulation,
        object: usize,
        key: &str,
        step: &Text,
    ) -> Option<Working> {
        let quantities = self.quantities;
        let (formula, roles) = simulation.formula(self.semantics, object, key)?;
        let result = simulation.value(self.semantics, object, key)?;
        if matches!(result, Value::Word(_)) {
            return None;
        }
        let value = |read: &AttributeOf| {
            let Arg::Object(holder) = roles[read.role] else { return quantities.label(&read.key) };
            let value = simulation.value(self.semantics, holder, &read.key);
            value.map_or_else(
                || quantities.label(&read.key),
                |value| quantities.with_unit(&read.key, &value),
            )
        };
        Some(Working {
            of: self.ids[object].to_string(),
            name: quantities.name(key).to_owned(),
            step: step.clone(),
            formula: formula.spell(&|read| quantities.label(&read.key)).replace(" * ", " × "),
            worked: formula.spell(&value).replace(" * ", " × "),
            result: quantities.with_unit(key, &result),
        })
    }
}

/// When the branch of a contingency is taken: on a trigger's condition, or when a step is missed.
pub fn occasion(quantities: Quantities<'_>, task: Callee) -> Option<String> {
    let language = quantities.language;
    let model = language.model;
    let (&subject, behaviour, position) =
        model.numbers.behaviours.iter().find_map(|(subject, behaviour)| {
            Some((
                subject,
                behaviour,
                behaviour.contingencies.iter().position(|call| call.callee == task)?,
            ))
        })?;
    if let Some(trigger) = behaviour.triggers.iter().find(|trigger| trigger.contingency == position)
    {
        return Some(
            language.fill(Phrase::When, &[("condition", &quantities.condition(&trigger.when))]),
        );
    }
    let missed = missed_step(model, subject, position - behaviour.triggers.len())?;
    Some(language.fill(Phrase::MissedTask, &[("label", &plain_label(language, missed))]))
}

/// The step of a method that has its `then` at this position among them.
fn missed_step(model: &Model, subject: Subject, position: usize) -> Option<Callee> {
    let Subject::Method(method) = subject else { return None };
    let has_then = |&(call, _): &(usize, &Call)| {
        model.script.notes(Subject::Call(method, call)).is_some_and(|it| it.then.is_some())
    };
    let (_, call) =
        model.methods[method].calls.iter().enumerate().filter(has_then).nth(position)?;
    Some(call.callee)
}

fn plain_label(language: Language<'_>, callee: Callee) -> String {
    let label = language.label(subject_of(callee));
    label.map_or_else(|| english::words(&language.model.callee_name(callee).text), str::to_owned)
}

fn subject_of(callee: Callee) -> Subject {
    match callee {
        Callee::Action(action) => Subject::Action(action),
        Callee::Task(task) => Subject::Task(task),
    }
}
