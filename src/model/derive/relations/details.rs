//! The rows of the relations about attributes, data, numbers and time.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::base::datalog::{MAX_DECIMALS, Symbol, Symbols, Table as Rows, round_to};
use crate::base::source::name;
use crate::model::derive::Ontology;
use crate::model::domain::data::leaves;
use crate::model::domain::numbers::{Amount, Guard, Mode, Possible};
use crate::model::domain::script::{Attr, Subject};
use crate::model::domain::vocabulary::Builtin;
use crate::model::domain::{ActionId, Callee, KindId, MethodId, Model, Name, OfferId, Owner};

/// The constant that a rule would write for a value. A text that is one word is a name.
pub fn constant(value: &Value, symbols: &mut Symbols) -> Symbol {
    match value {
        Value::String(text) if name::is_name(text) => symbols.name(text),
        Value::String(text) => symbols.quoted(text),
        // JSON may write a float with an exponent, and a rule cannot.
        Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
            Some(float) => symbols.result(float + 0.0),
            None => symbols.name(&number.to_string()),
        },
        Value::Bool(flag) => symbols.name(&flag.to_string()),
        other => symbols.quoted(&other.to_string()),
    }
}

pub fn fill(
    model: &Model,
    ontology: &Ontology,
    builtin: Builtin,
    rows: &mut Rows,
    symbols: &mut Symbols,
) {
    let mut filler = Filler { model, ontology, builtin, rows, symbols };
    for kind in model.kinds.ids() {
        filler.kind(kind);
        for &offer in ontology.offers(kind) {
            filler.offer(kind, offer);
        }
        if filler.rows.is_overfull() {
            return;
        }
    }
    for action in model.actions.ids() {
        filler.action(action);
    }
    for method in model.methods.ids().filter(|&it| model.is_written(Owner::Method(it))) {
        filler.method(method);
    }
    match builtin {
        Builtin::Data => filler.other_data(),
        Builtin::ComputedFrom => filler.inputs(),
        _ => {}
    }
}

/// Adds the rows of one relation.
struct Filler<'f> {
    model: &'f Model,
    ontology: &'f Ontology,
    builtin: Builtin,
    rows: &'f mut Rows,
    symbols: &'f mut Symbols,
}

impl Filler<'_> {
    /// Adds a row of some declared names, and then some values.
    fn add(&mut self, names: &[&Name], values: &[Value]) {
        let mut row = Vec::from_iter(names.iter().map(|name| self.symbols.declared(&name.text)));
        row.extend(values.iter().map(|value| constant(value, self.symbols)));
        self.rows.push(row);
    }

    fn kind(&mut self, kind: KindId) {
        let model = self.model;
        let own = &model.kinds[kind].name;
        let lineage = self.ontology.lineage(model, kind).iter().copied().map(Subject::Kind);
        let notes = lineage.clone().filter_map(|subject| model.script.notes(subject));
        match self.builtin {
            Builtin::Attrs | Builtin::AttrRange => {
                // The nearest declaration of a name counts.
                let mut seen = BTreeSet::new();
                let declared = notes.flat_map(|notes| &notes.attrs);
                for (name, attr) in declared.filter(|(name, _)| seen.insert(name::key(name))) {
                    self.attr(&[own], name, attr);
                }
            }
            Builtin::Data => self.data(own, lineage),
            Builtin::Computed => {
                let offers = self.ontology.offers(kind).iter().copied().map(Subject::Offer);
                for key in lineage.chain(offers).flat_map(|it| model.numbers.of(it).computed.keys())
                {
                    self.add(&[own], &[key.as_str().into()]);
                }
            }
            Builtin::Finding => {
                for &action in notes.flat_map(|notes| notes.findings.keys()) {
                    self.add(&[own, &model.actions[action].name], &[]);
                }
            }
            Builtin::Odds => {
                if let Some(odds) = lineage.clone().find_map(|it| model.numbers.of(it).odds) {
                    self.add(&[own], &[odds.into()]);
                }
            }
            _ => {}
        }
    }

    /// An offer that a kind has or inherits.
    fn offer(&mut self, kind: KindId, offer: OfferId) {
        let model = self.model;
        let own = [&model.kinds[kind].name, &model.conditions[model.offers[offer].service].name];
        let notes = model.script.notes(Subject::Offer(offer));
        let behaviour = model.numbers.of(Subject::Offer(offer));
        match self.builtin {
            Builtin::OfferAttrs => {
                for (name, attr) in notes.iter().flat_map(|notes| &notes.attrs) {
                    self.attr(&own, name, attr);
                }
            }
            Builtin::OfferFinding => {
                for &action in notes.iter().flat_map(|notes| notes.findings.keys()) {
                    self.add(&[own[0], own[1], &model.actions[action].name], &[]);
                }
            }
            Builtin::Trend => {
                for trend in &behaviour.trends {
                    let per_minute = round_to(trend.by * 60.0 / trend.per, MAX_DECIMALS);
                    self.add(&own, &[trend.key.as_str().into(), per_minute.into()]);
                }
            }
            Builtin::OfferOdds => {
                if let Some(odds) = behaviour.odds {
                    self.add(&own, &[odds.into()]);
                }
            }
            _ => self.triggers(own[0], Owner::Offer(offer)),
        }
    }

    fn action(&mut self, action: ActionId) {
        let own = &self.model.actions[action].name;
        let behaviour = self.model.numbers.of(Owner::Action(action));
        match self.builtin {
            Builtin::Data => self.data(own, [Subject::Action(action)]),
            Builtin::Takes if behaviour.takes > 0.0 => self.add(&[own], &[behaviour.takes.into()]),
            Builtin::Reveals => {
                for (revealed, _) in &behaviour.reveals {
                    self.add(&[own], &[revealed.key.as_str().into()]);
                }
            }
            _ => {}
        }
        for change in &behaviour.changes {
            let key = change.target.key.as_str();
            match (self.builtin, change.mode, &change.amount) {
                (Builtin::Changes, ..) => self.add(&[own], &[key.into()]),
                (Builtin::ChangesBy, Mode::By, amount) | (Builtin::ChangesTo, Mode::To, amount) => {
                    match amount {
                        Amount::Drawn(attr) => self.attr(&[own], key, attr),
                        Amount::Formula(formula) => {
                            if let Some(value) = formula.evaluate(&|_| Possible::lacking()).value()
                            {
                                self.add(&[own], &[key.into(), value.to_json(0)]);
                            }
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn method(&mut self, method: MethodId) {
        let model = self.model;
        let own = model.name_in_rules(Owner::Method(method));
        let behaviour = model.numbers.of(method);
        match self.builtin {
            Builtin::Data => self.data(own, [Subject::Method(method)]),
            Builtin::Anytime => {
                for call in &behaviour.anytime {
                    self.add(&[own, model.callee_name(call.callee)], &[]);
                }
            }
            Builtin::Repeats => {
                let loops = model.with_loops(method).into_iter().skip(1);
                for call in loops.flat_map(|again| model.written_calls(Owner::Method(again))) {
                    self.add(&[own, model.callee_name(call.callee)], &[]);
                }
            }
            Builtin::Odds => {
                if let Some(odds) = behaviour.odds {
                    self.add(&[own], &[odds.into()]);
                }
            }
            _ => self.triggers(own, Owner::Method(method)),
        }
    }

    fn triggers(&mut self, own: &Name, owner: Owner) {
        let model = self.model;
        match self.builtin {
            Builtin::TriggerReads => {
                let guards = model.numbers.of(owner).triggers.iter().flat_map(|it| &it.when);
                for (read, _) in guards.filter_map(Guard::comparison).flat_map(|it| it.attributes())
                {
                    self.add(&[own], &[read.key.as_str().into()]);
                }
            }
            Builtin::TriggerDo | Builtin::TriggerThen => {
                for call in model.responses(owner) {
                    let is_agents = matches!(call.callee, Callee::Action(it) if model.actions[it].by.is_agent());
                    if is_agents == (self.builtin == Builtin::TriggerDo) {
                        self.add(&[own, model.callee_name(call.callee)], &[]);
                    }
                }
            }
            _ => {}
        }
    }

    /// Adds each value that a declaration states, or for `attr_range` each range of numbers.
    fn attr(&mut self, names: &[&Name], name: &str, attr: &Attr) {
        let ends = match attr {
            Attr::Fixed(Value::Null) => return,
            Attr::Fixed(value) => [value.clone(), value.clone()],
            &Attr::Between { low, high, decimals } => {
                [low, high].map(|end| Attr::number(end, decimals))
            }
            Attr::Choice(options) => {
                return options.iter().for_each(|it| self.attr(names, name, it));
            }
            Attr::ByLevel(variants) => {
                return variants.iter().for_each(|(_, it)| self.attr(names, name, it));
            }
            Attr::Together(group) => {
                return group.iter().for_each(|(name, it)| self.attr(names, name, it));
            }
        };
        let [low, high] = ends;
        if self.builtin != Builtin::AttrRange {
            self.add(names, &[name.into(), low]);
            self.add(names, &[name.into(), high]);
        } else if low.is_number() {
            self.add(names, &[name.into(), low, high]);
        }
    }

    /// Adds the nearest `data`. If that is a map, it inherits the keys that it lacks from farther maps.
    fn data(&mut self, own: &Name, nearest_first: impl IntoIterator<Item = Subject>) {
        let script = &self.model.script;
        let mut all = nearest_first.into_iter().filter_map(|it| script.notes(it)?.data.as_ref());
        let Some(mut data) = all.next().cloned() else { return };
        if let Some(map) = data.as_object_mut() {
            for (key, value) in all.filter_map(Value::as_object).flatten() {
                map.entry(key).or_insert_with(|| value.clone());
            }
        }
        for (path, value) in leaves(&data) {
            self.add(&[own], &[path.into(), value.clone()]);
        }
    }

    fn other_data(&mut self) {
        let model = self.model;
        for (id, task) in model.tasks.iter().filter(|&(id, _)| model.is_declared(id)) {
            self.data(&task.name, [Subject::Task(id)]);
        }
        for (id, setting) in model.settings.iter() {
            self.data(&setting.name, [Subject::Setting(id)]);
        }
        for (id, condition) in model.conditions.iter() {
            self.data(&condition.name, [Subject::Condition(id)]);
        }
    }

    fn inputs(&mut self) {
        for (key, attribute) in &self.model.numbers.attributes {
            for input in &attribute.inputs {
                self.add(&[], &[key.as_str().into(), input.as_str().into()]);
            }
        }
    }
}
