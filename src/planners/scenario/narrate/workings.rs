//! Works out the computed attributes that steps quote, such as doses.

use super::quantities::Quantities;
use super::timeline::Timeline;
use crate::base::source::name;
use crate::model::derive::Semantics;
use crate::model::domain::numbers::{AttributeOf, Band, Form, Formula, Value};
use crate::model::domain::{Callee, Owner};
use crate::planners::scenario::course::Simulation;
use crate::planners::scenario::course::record::Working;
use crate::planners::scenario::ground::Arg;
use crate::planners::scenario::{Record, Step, Text};

pub struct Calculator<'c> {
    pub semantics: Semantics<'c>,
    pub quantities: Quantities<'c>,
    /// The id of each object.
    pub ids: &'c [Text],
}

impl Calculator<'_> {
    /// Each computed attribute that the words of a step quote, as it stands at that step. A step of a
    /// branch quotes the outset.
    pub fn workings(&self, record: &Record, timeline: &Timeline) -> Vec<Working> {
        let own = record.steps.iter().zip(&timeline.at_steps);
        let own = own.filter_map(|(step, simulation)| Some((step, simulation.as_ref()?)));
        let in_branches = record.branches.iter().flat_map(|branch| &branch.steps);
        let mut workings: Vec<Working> = Vec::new();
        for (step, simulation) in own.chain(in_branches.map(|step| (step, &timeline.outset))) {
            for working in self.of_step(step, simulation) {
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

    fn of_step(&self, step: &Step, simulation: &Simulation) -> Vec<Working> {
        let model = self.semantics.model;
        let Some(Callee::Action(action)) = model.callee(&step.action) else { return Vec::new() };
        let Some(notes) = model.script.notes(Owner::Action(action).into()) else {
            return Vec::new();
        };
        let filler = |role: usize| {
            let id = step.roles.get(model.actions[action].body.roles[role].as_deref()?)?;
            self.ids.iter().position(|object| object == id)
        };
        let quoted = notes.attrs_used().into_iter();
        quoted
            .filter_map(|(role, key)| self.working(simulation, filler(role)?, key, &step.id))
            .collect()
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
        // Of a table, only the band that applies is of interest.
        let mut formula = &formula;
        let mut given = Vec::new();
        while let Form::Bands(subject, bands) = &formula.form
            && let Form::Attribute(read) = &subject.form
            && let Arg::Object(holder) = roles[read.role]
            && let Some(found) = simulation.value(self.semantics, holder, &read.key)
            && let Some(result) = look_up(bands, &found)
        {
            given.push(format!("{}: {}", quantities.label(&read.key), value(read)));
            formula = result;
        }
        Some(Working {
            given,
            of: self.ids[object].to_string(),
            name: quantities.name(key).to_owned(),
            step: step.clone(),
            formula: formula.spell(&|read| quantities.label(&read.key)).replace(" * ", " × "),
            worked: formula.spell(&value).replace(" * ", " × "),
            result: quantities.with_unit(key, &result),
        })
    }
}

/// What a table gives for a value.
fn look_up<'f>(bands: &'f [(Band, Formula)], value: &Value) -> Option<&'f Formula> {
    let has_it = |(band, _): &&(Band, Formula)| match (band, value) {
        (Band::Range(range), Value::Number(number)) => (range.low..=range.high).contains(number),
        (Band::Word(own), Value::Word(word)) => name::same(own, word),
        _ => false,
    };
    let otherwise = || bands.iter().find(|(band, _)| matches!(band, Band::Else));
    bands.iter().find(has_it).or_else(otherwise).map(|(_, result)| result)
}
