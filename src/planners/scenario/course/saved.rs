//! The simulation of a scenario that is in its saved form.

use std::sync::Arc;

use super::draw::Draw;
use super::record::{Course, DrawnAmount};
use super::schedule::{Plan, Schedule};
use super::simulation::Simulation;
use super::space::DrawSpace;
use crate::base::source::name;
use crate::model::derive::Semantics;
use crate::model::domain::numbers::{Keys, Value};
use crate::model::domain::{ActionId, Callee, Model};
use crate::planners::scenario::ground::ResolvedScenario;
use crate::planners::scenario::{Precedence, Record, Text};

impl Draw {
    /// A course that has only what was drawn. Wording the scenario adds the rest. `ids` has the id of each
    /// object.
    pub fn unworded(&self, model: &Model, ids: &[Text]) -> Course {
        let mut course = Course { amounts: self.saved_amounts(model), ..Course::default() };
        for (object, id) in ids.iter().enumerate() {
            let values =
                self.start_of(object).into_iter().map(|(key, value)| (key, value.to_json(0)));
            course.start.0.push((id.clone(), values.collect()));
        }
        course
    }

    pub fn saved_amounts(&self, model: &Model) -> Vec<DrawnAmount> {
        let save = |(action, change, value): &(ActionId, usize, Value)| DrawnAmount {
            action: model.actions[*action].name.text.clone(),
            change: *change,
            value: value.to_json(0),
        };
        self.amounts.iter().map(save).collect()
    }

    /// The numbers that a scenario has saved, if it has a course.
    pub fn saved(model: &Model, record: &Record) -> Option<Draw> {
        let course = record.course.as_ref()?;
        let mut draw =
            Draw { seed: record.request.seed, level: record.request.level, ..Draw::default() };
        for (object, saved) in record.objects.iter().enumerate() {
            for (name, json) in course.start.get(&saved.id).into_iter().flat_map(|values| &values.0)
            {
                let key = name::key(name);
                if !model.numbers.attributes.get(&key).is_some_and(|it| it.is_computed) {
                    draw.start.extend(Value::from_json(json).map(|value| (object, key, value)));
                }
            }
        }
        for amount in &course.amounts {
            if let (Some(Callee::Action(action)), Some(value)) =
                (model.callee(&amount.action), Value::from_json(&amount.value))
            {
                draw.amounts.push((action, amount.change, value));
            }
        }
        Some(draw)
    }
}

/// Hands over the plan of a saved scenario, unless its order is none.
pub fn with_plan<T>(
    semantics: Semantics<'_>,
    record: &Record,
    resolved: &ResolvedScenario,
    take: impl FnOnce(Plan<'_>) -> T,
) -> Option<T> {
    let order = Precedence::of(record).ok()?;
    Some(take(Plan {
        semantics,
        resolved,
        before: &|first, second| order.before(first, second),
        difficulties: &record.difficulties(),
        level: record.request.level,
        beside: &[],
        demands: &[],
    }))
}

impl Simulation {
    /// The numbers of a saved scenario at the outset. If the domain has gained attributes since, they are
    /// as the scenario's `attrs` have them, or else as its seed draws them.
    pub fn at_outset(
        semantics: Semantics<'_>,
        record: &Record,
        resolved: &ResolvedScenario,
    ) -> Option<Simulation> {
        with_plan(semantics, record, resolved, |plan| {
            let schedule = Schedule::without_demands(plan);
            let space = DrawSpace::of(&schedule, &Keys::new()).unwrap_or_default();
            let drawn = space.sample(record.request.seed, plan.level);
            let mut draw = Draw::saved(semantics.model, record)
                .unwrap_or(Draw { start: Vec::new(), ..drawn.clone() });
            for (object, key, value) in drawn.start {
                if draw.start.iter().all(|(holder, own, _)| (*holder, own) != (object, &key)) {
                    let value = in_attrs(record, object, &key).unwrap_or(value);
                    draw.start.push((object, key, value));
                }
            }
            schedule.start(Arc::new(draw))
        })
    }
}

/// The number that the saved `attrs` of an object, or of its offers, give an attribute. A word there may
/// be a translation.
fn in_attrs(record: &Record, object: usize, key: &str) -> Option<Value> {
    let object = &record.objects[object];
    let offers = record.offers.iter().rev().filter(|offer| offer.object == object.id);
    let mut attrs =
        offers.map(|offer| &offer.details).chain([&object.details]).flat_map(|it| &it.attrs.0);
    let (_, json) = attrs.find(|(name, _)| name::same(name, key))?;
    json.as_f64().map(Value::Number)
}
