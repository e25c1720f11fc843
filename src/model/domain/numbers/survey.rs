//! What each attribute of a domain can ever be: on any object, in any drill and at any time.

use std::cell::RefCell;
use std::collections::BTreeMap;

use compact_str::CompactString;

use super::behaviour::{Amount, Change, Mode, Trend};
use super::formula::{Form, Formula, Operation};
use super::possible::{Interval, MAX_DECIMALS, Possible, Value};
use super::table::Numbers;
use crate::base::source::name;
use crate::model::domain::script::Script;
use crate::model::domain::wording::Attr;

/// How long a chain of attributes is followed. Beyond it, any number is taken to be possible.
const MAX_DEPTH: usize = 40;

/// It over-approximates, so what it rules out cannot happen.
pub struct Survey<'m> {
    pub(super) numbers: &'m Numbers,
    pub(super) declared: BTreeMap<CompactString, Declared<'m>>,
    /// The extents that are known or being worked out.
    extents: RefCell<BTreeMap<CompactString, Possible>>,
    depth: RefCell<usize>,
}

/// All that gives one attribute a value.
#[derive(Default)]
pub(super) struct Declared<'m> {
    pub name: CompactString,
    /// What `attrs` give it.
    pub values: Possible,
    pub decimals: u32,
    pub formulas: Vec<&'m Formula>,
    changes: Vec<&'m Change>,
    trends: Vec<&'m Trend>,
}

impl<'m> Survey<'m> {
    pub fn of(script: &'m Script, numbers: &'m Numbers) -> Survey<'m> {
        let mut declared = BTreeMap::new();
        for notes in script.original.notes() {
            for (name, attr) in &notes.attrs {
                declare(name, attr, &mut declared);
            }
        }
        for behaviour in numbers.behaviours.values() {
            for (key, formula) in &behaviour.computed {
                entry(key, &mut declared).formulas.push(formula);
            }
        }
        for behaviour in numbers.behaviours.values() {
            for change in &behaviour.changes {
                declared.entry(change.target.key.clone()).and_modify(|it| it.changes.push(change));
            }
            for trend in &behaviour.trends {
                declared.entry(trend.key.clone()).and_modify(|it| it.trends.push(trend));
            }
        }
        Survey { numbers, declared, extents: RefCell::default(), depth: RefCell::default() }
    }

    /// The name of an attribute that something declares or computes.
    pub fn name(&self, key: &str) -> Option<&str> {
        self.declared.get(key).map(|declared| declared.name.as_str())
    }

    /// What `attrs` give an attribute, and the most decimals with which they do.
    pub fn given(&self, key: &str) -> Option<(&Possible, u32)> {
        let declared = self.declared.get(key)?;
        (declared.values != Possible::default()).then_some((&declared.values, declared.decimals))
    }

    /// The values that an attribute can ever have.
    pub fn extent(&self, key: &str) -> Possible {
        if let Some(known) = self.extents.borrow().get(key) {
            return known.clone();
        }
        let Some(declared) = self.declared.get(key) else { return Possible::lacking() };
        let bounds = self.numbers.bounds(key);
        // This stands in for it where it depends on itself.
        let anything = Possible { numbers: Some(bounds), ..declared.values.clone() };
        if *self.depth.borrow() >= MAX_DEPTH {
            return anything;
        }
        self.extents.borrow_mut().insert(key.into(), anything);
        *self.depth.borrow_mut() += 1;
        let extent = self.work_out(declared).map(|numbers| numbers.within(bounds));
        *self.depth.borrow_mut() -= 1;
        self.extents.borrow_mut().insert(key.into(), extent.clone());
        extent
    }

    /// The values that a formula can ever have.
    pub fn extent_of(&self, formula: &Formula) -> Possible {
        formula.evaluate(&|attribute| self.extent(&attribute.key))
    }

    pub fn extent_of_amount(&self, amount: &Amount) -> Possible {
        match amount {
            Amount::Formula(formula) => self.extent_of(formula),
            Amount::Drawn(attr) => {
                let mut declared = BTreeMap::new();
                declare("amount", attr, &mut declared);
                declared.remove("amount").unwrap_or_default().values
            }
        }
    }

    fn work_out(&self, declared: &Declared<'_>) -> Possible {
        let mut extent = declared.values.clone();
        let mut reach = |number: f64| extent.include(&Possible::among(Interval::point(number)));
        for trend in &declared.trends {
            reach(trend.limit.unwrap_or(f64::INFINITY.copysign(trend.by)));
        }
        for change in &declared.changes {
            let amount = self.extent_of_amount(&change.amount);
            match (change.mode, amount.numbers) {
                (Mode::By, Some(by)) => {
                    let low = if by.low < 0.0 { f64::NEG_INFINITY } else { f64::INFINITY };
                    let high = if by.high > 0.0 { f64::INFINITY } else { f64::NEG_INFINITY };
                    extent = extent.map(|numbers| numbers.hull(Interval { low, high }));
                }
                (Mode::By, None) => {}
                // A change that is spread over time adds up with the others.
                (Mode::To, _) if change.over > 0 && !declared.trends.is_empty() => {
                    extent.include(&Possible::among(Interval::ALL));
                }
                (Mode::To, _) => extent.include(&amount),
            }
        }
        for formula in &declared.formulas {
            extent.include(&self.extent_of(formula));
        }
        Possible { may_lack: false, ..extent }
    }

    /// The most decimals that a formula's result can have. No attribute may be computed from itself.
    pub fn decimals_of(&self, formula: &Formula) -> u32 {
        let each = |parts: &[&Formula]| Vec::from_iter(parts.iter().map(|it| self.decimals_of(it)));
        let most = |parts: &[&Formula]| each(parts).into_iter().max().unwrap_or(0);
        let decimals = match &formula.form {
            Form::Number(number, _) => decimals_of(*number),
            Form::Word(_) => 0,
            Form::Attribute(attribute) => self.declared.get(&attribute.key).map_or(0, |declared| {
                let stated = self.numbers.attributes.get(&attribute.key);
                let stated = stated.map_or(0, |attribute| attribute.decimals);
                declared.decimals.max(stated).max(most(&declared.formulas))
            }),
            Form::Apply(Operation::Round(decimals), _) => *decimals,
            Form::Apply(Operation::Multiply, _) => each(&formula.parts()).into_iter().sum(),
            Form::Apply(Operation::Divide, _) => MAX_DECIMALS,
            Form::Apply(..) => most(&formula.parts()),
            Form::Bands(..) => most(&formula.parts()[1..]),
        };
        decimals.min(MAX_DECIMALS)
    }
}

fn entry<'d, 'm>(
    name: &str,
    declared: &'d mut BTreeMap<CompactString, Declared<'m>>,
) -> &'d mut Declared<'m> {
    let new = || Declared { name: name.into(), ..Declared::default() };
    declared.entry(name::key(name)).or_insert_with(new)
}

fn declare(name: &str, attr: &Attr, declared: &mut BTreeMap<CompactString, Declared<'_>>) {
    let (values, decimals) = match attr {
        Attr::Choice(options) => {
            return options.iter().for_each(|option| declare(name, option, declared));
        }
        Attr::ByLevel(variants) => {
            return variants.iter().for_each(|(_, variant)| declare(name, variant, declared));
        }
        Attr::Together(group) => {
            return group.iter().for_each(|(name, attr)| declare(name, attr, declared));
        }
        &Attr::Between { low, high, decimals } => {
            let scale = f64::from(10u32.pow(decimals));
            (Possible::among(Interval::between(low as f64 / scale, high as f64 / scale)), decimals)
        }
        Attr::Fixed(json) => {
            let values = Value::from_json(json).as_ref().map(Possible::exactly).unwrap_or_default();
            let fraction = json.as_f64().filter(|_| json.is_f64());
            (values, fraction.map_or(0, |number| decimals_of(number).max(1)))
        }
    };
    let declared = entry(name, declared);
    declared.values.include(&values);
    declared.decimals = declared.decimals.max(decimals);
}

fn decimals_of(number: f64) -> u32 {
    let text = number.to_string();
    let decimals = text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    (decimals as u32).min(MAX_DECIMALS)
}
