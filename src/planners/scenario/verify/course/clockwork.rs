//! The numbers of a drill, moved on second by second.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::arithmetic::rounded;
use crate::model::domain::numbers::{Amount, Mode, Trigger, Value};
use crate::model::domain::script::{Attr, Subject};
use crate::model::domain::{ActionId, Call, Callee, KindId, Owner};
use crate::planners::scenario::ground::{Arg, Atom, GroundNode};
use crate::planners::scenario::verify::naive_ontology::NaiveOntology;

/// A number is held in millionths of a millionth, so that sums are exact.
const MILLION: i128 = 1_000_000;
const LARGEST: f64 = 1e12;

#[derive(Clone, PartialEq)]
pub enum Held {
    Number(i128),
    Word(CompactString),
}

pub struct Clockwork<'m> {
    pub ontology: NaiveOntology<'m>,
    /// For each object, its kind and those above it, the nearest first.
    pub lineages: Vec<Vec<KindId>>,
    /// Every offer that an object has made, and then one for each other service that it could have.
    pub offers: Vec<GroundNode>,
    /// Those whose service holds, the earliest first.
    pub in_force: Vec<GroundNode>,
    pub facts: Vec<Atom>,
    /// For each object, its plain attributes.
    pub held: Vec<BTreeMap<CompactString, Held>>,
    pub amounts: Vec<(ActionId, usize, Value)>,
    /// The changes under way: the object, the attribute, what a second adds, and the seconds left.
    pub ramps: Vec<(usize, CompactString, i128, u32)>,
    /// The methods that are under way.
    pub methods: Vec<GroundNode>,
    pub fired: Vec<(GroundNode, usize)>,
    /// Whether a trigger has had effects.
    pub has_been_upset: bool,
    /// Whether a step has taken any time.
    pub has_taken_time: bool,
    pub now: f64,
}

pub fn held(value: &Value) -> Held {
    match value {
        Value::Number(number) => Held::Number(units(*number)),
        Value::Word(word) => Held::Word(word.clone()),
    }
}

fn units(number: f64) -> i128 {
    (number.clamp(-LARGEST, LARGEST) * 1e6).round() as i128 * MILLION
}

impl<'m> Clockwork<'m> {
    pub fn attribute(&self, object: usize, key: &str) -> Option<Value> {
        let numbers = &self.ontology.model.numbers;
        match self.held[object].get(key) {
            Some(Held::Word(word)) => return Some(Value::Word(word.clone())),
            Some(Held::Number(units)) => {
                let number = (units + MILLION / 2).div_euclid(MILLION) as f64 / 1e6;
                return Some(Value::Number(rounded(number, numbers.decimals(key))));
            }
            None => {}
        }
        let own = [Arg::Object(object)];
        let offers = self.in_force.iter().rev().filter(|offer| offer.roles[0] == own[0]);
        let offers = offers.map(|offer| (Subject::from(offer.owner), &offer.roles[..]));
        let mut sources =
            offers.chain(self.lineages[object].iter().map(|&kind| (Subject::Kind(kind), &own[..])));
        let (formula, roles) = sources
            .find_map(|(subject, roles)| Some((numbers.of(subject).computed.get(key)?, roles)))?;
        let bounds = numbers.bounds(key);
        Some(match self.value(formula, roles)? {
            Value::Number(number) => {
                Value::Number(rounded(number.clamp(bounds.low, bounds.high), 6))
            }
            word => word,
        })
    }

    /// Each object and attribute that has a value.
    pub fn values(&self) -> Vec<(usize, CompactString)> {
        let attributes = &self.ontology.model.numbers.attributes;
        let mut found = Vec::new();
        for (object, held) in self.held.iter().enumerate() {
            let computed = attributes
                .iter()
                .filter(|(key, it)| it.is_computed && self.attribute(object, key).is_some());
            found.extend(
                held.keys().chain(computed.map(|(key, _)| key)).map(|key| (object, key.clone())),
            );
        }
        found
    }

    pub fn holds(&self, atom: &Atom) -> bool {
        self.facts.iter().any(|fact| self.ontology.is_case(fact, atom)) == atom.positive
    }

    /// Takes in the effects of a node.
    pub fn take_effects(&mut self, node: &GroundNode) {
        let effects = self.ontology.effects(node);
        self.facts.retain(|fact| !effects.iter().any(|effect| self.ontology.undoes(effect, fact)));
        self.facts.extend(effects.into_iter().filter(|effect| effect.positive));
    }

    /// Brings the offers in force up to date with the facts.
    pub fn note_services(&mut self) {
        let lasts = |offer: &GroundNode| {
            self.ontology.effects(offer).iter().all(|it| self.facts.contains(it))
        };
        self.in_force.retain(lasts);
        for offer in self.offers.iter().filter(|offer| lasts(offer)) {
            if !self.in_force.contains(offer) {
                self.in_force.push(offer.clone());
            }
        }
    }

    /// Does the agent's action of a trigger.
    pub fn carry_out(&mut self, call: &Call, holder: &GroundNode) -> Result<(), String> {
        let Callee::Action(action) = call.callee else { return Ok(()) };
        let declared = &self.ontology.model.actions[action];
        let role =
            |position: usize| call.args.get(position).map_or(Arg::Any, |&term| holder.arg(term));
        self.has_been_upset |= !declared.effects.is_empty();
        self.act(&GroundNode {
            owner: Owner::Action(action),
            roles: (0..declared.body.roles.len()).map(role).collect(),
        })
    }

    /// Ends an action. Fails if the course does not say how much one of its changes is.
    pub fn act(&mut self, step: &GroundNode) -> Result<(), String> {
        let model = self.ontology.model;
        let Owner::Action(action) = step.owner else { return Ok(()) };
        let mut made = Vec::new();
        for (position, change) in model.numbers.of(step.owner).changes.iter().enumerate() {
            let Arg::Object(object) = step.roles[change.target.role] else { continue };
            let amount = match &change.amount {
                _ if !self.guards(&change.only_if, step) => None,
                Amount::Formula(formula) => self.value(formula, &step.roles),
                Amount::Drawn(attr) => {
                    match self.amounts.iter().find(|it| (it.0, it.1) == (action, position)) {
                        Some((.., value)) => Some(value.clone()),
                        None if may_be_null(attr) => None,
                        None => {
                            return Err(format!(
                                "the course has no amount for {} of {}",
                                change.target.key, model.actions[action].name
                            ));
                        }
                    }
                }
            };
            made.extend(amount.map(|amount| (object, change, held(&amount))));
        }
        for (object, change, amount) in made {
            let key = &change.target.key;
            if change.mode == Mode::To {
                self.ramps.retain(|ramp| (ramp.0, &ramp.1) != (object, key));
            }
            match (self.held[object].get(key), amount) {
                (Some(&Held::Number(present)), Held::Number(amount)) => {
                    let mut by = if change.mode == Mode::To { amount - present } else { amount };
                    if change.over > 0 {
                        self.ramps.push((
                            object,
                            key.clone(),
                            by / i128::from(change.over),
                            change.over,
                        ));
                        by %= i128::from(change.over);
                    }
                    self.add(object, key, by, None);
                }
                (_, amount) if change.mode == Mode::To => {
                    self.held[object].insert(key.clone(), amount);
                    self.add(object, key, 0, None);
                }
                _ => {}
            }
        }
        self.take_effects(step);
        self.note_services();
        Ok(())
    }

    /// Adds to a number, but not past a limit or its bounds.
    fn add(&mut self, object: usize, key: &str, by: i128, limit: Option<f64>) {
        let bounds = self.ontology.model.numbers.bounds(key);
        let Some(Held::Number(number)) = self.held[object].get_mut(key) else { return };
        let room = limit.map(|limit| units(limit) - *number);
        *number += match room {
            Some(room) if by < 0 => by.max(room.min(0)),
            Some(room) => by.min(room.max(0)),
            None => by,
        };
        *number = (*number).clamp(units(bounds.low), units(bounds.high));
    }

    /// Lets time pass until a trigger fires, and gives that with the offer or method that has it.
    pub fn run_until(&mut self, end: f64) -> Option<(GroundNode, &'m Trigger)> {
        loop {
            if let Some(fired) = self.fire() {
                return Some(fired);
            }
            if self.now.floor() >= end.floor() || !self.tick() {
                self.now = end;
                return None;
            }
            self.now = self.now.floor() + 1.0;
        }
    }

    fn fire(&mut self) -> Option<(GroundNode, &'m Trigger)> {
        let numbers = &self.ontology.model.numbers;
        for holder in self.in_force.iter().chain(&self.methods) {
            for (position, trigger) in numbers.of(holder.owner).triggers.iter().enumerate() {
                let has_fired = self
                    .fired
                    .iter()
                    .any(|(other, own)| *own == position && other.merged(holder).is_some());
                if !has_fired && trigger.inject.is_none() && self.guards(&trigger.when, holder) {
                    self.fired.push((holder.clone(), position));
                    return Some((holder.clone(), trigger));
                }
            }
        }
        None
    }

    /// Takes the step of one second. Returns false if nothing has moved, and so nothing will.
    fn tick(&mut self) -> bool {
        let numbers = &self.ontology.model.numbers;
        let mut running = Vec::new();
        for offer in &self.in_force {
            let Arg::Object(object) = offer.roles[0] else { continue };
            let trends = numbers.of(offer.owner).trends.iter();
            running.extend(
                trends.filter(|it| self.guards(&it.only_while, offer)).map(|it| (object, it)),
            );
        }
        let present = |held: &[BTreeMap<CompactString, Held>]| {
            Vec::from_iter(running.iter().map(|(object, it)| held[*object].get(&it.key).cloned()))
        };
        let before = present(&self.held);
        for &(object, trend) in &running {
            let by = ((trend.by / trend.per).clamp(-LARGEST, LARGEST) * 1e12).round() as i128;
            self.add(object, &trend.key, by, trend.limit);
        }
        let ramps = std::mem::take(&mut self.ramps);
        let has_ramps = !ramps.is_empty();
        for (object, key, by, seconds) in ramps {
            self.add(object, &key, by, None);
            if seconds > 1 {
                self.ramps.push((object, key, by, seconds - 1));
            }
        }
        has_ramps || before != present(&self.held)
    }
}

/// Whether a declaration can leave an amount without a value.
fn may_be_null(attr: &Attr) -> bool {
    match attr {
        Attr::Fixed(json) => Value::from_json(json).is_none(),
        Attr::Between { .. } => false,
        Attr::Choice(options) => options.iter().any(may_be_null),
        Attr::ByLevel(variants) => variants.iter().any(|(_, variant)| may_be_null(variant)),
        Attr::Together(_) => true,
    }
}
