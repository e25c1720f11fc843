//! The rows of the relations about players, decisions, injects and objectives.
//!
//! Loops and decisions have no names, so all that is in them counts as part of the method that has them.

use super::constant;
use crate::base::datalog::{Symbol, Symbols, Table as Rows};
use crate::model::domain::script::Subject;
use crate::model::domain::team::{Inject, PlayerId};
use crate::model::domain::vocabulary::Builtin;
use crate::model::domain::{Callee, MethodId, Model, Name, Owner};

pub fn fill(model: &Model, builtin: Builtin, rows: &mut Rows, symbols: &mut Symbols) {
    if model.team.is_empty() {
        return;
    }
    let mut filler = Filler { model, builtin, rows, symbols };
    match builtin {
        Builtin::Cast | Builtin::JoinsAfter => filler.casts(),
        Builtin::Objective | Builtin::Assesses => filler.objectives(),
        _ => {
            for method in model.methods.ids().filter(|&it| model.is_written(Owner::Method(it))) {
                filler.body(model.name_in_rules(Owner::Method(method)), method, &[]);
            }
        }
    }
}

/// Adds the rows of one relation.
struct Filler<'f> {
    model: &'f Model,
    builtin: Builtin,
    rows: &'f mut Rows,
    symbols: &'f mut Symbols,
}

impl<'f> Filler<'f> {
    /// Adds a row of some declared names and perhaps a value, if this is the relation that is wanted.
    fn add(&mut self, relation: Builtin, names: &[&Name], value: Option<Symbol>) {
        if relation == self.builtin && !self.rows.is_overfull() {
            let names = names.iter().map(|name| self.symbols.declared(&name.text));
            self.rows.push(Vec::from_iter(names.chain(value)));
        }
    }

    fn add_number(&mut self, relation: Builtin, names: &[&Name], number: f64) {
        let number = self.symbols.result(number);
        self.add(relation, names, Some(number));
    }

    /// Adds a row for each of some players.
    fn add_players(&mut self, relation: Builtin, own: &Name, about: &Name, players: &[PlayerId]) {
        let model = self.model;
        for &player in players {
            self.add(relation, &[own, about, &model.team.players[player]], None);
        }
    }

    fn casts(&mut self) {
        let model = self.model;
        for &template in &model.templates {
            let own = model.name_in_rules(Owner::Method(template));
            for member in model.team.cast_of(template) {
                let player = &model.team.players[member.player];
                self.add_number(Builtin::Cast, &[own, player], member.count.into());
                if let Some(action) = member.joins_after {
                    self.add(
                        Builtin::JoinsAfter,
                        &[own, player, &model.actions[action].name],
                        None,
                    );
                }
            }
        }
    }

    fn objectives(&mut self) {
        let model = self.model;
        for objective in model.team.objectives.rows() {
            self.add(Builtin::Objective, &[objective], None);
        }
        for (&step, objectives) in &model.team.trains {
            // What a decision trains counts for the task or template that has it.
            let name = match model.options_of(step).first() {
                Some(&option) => {
                    let written = model.written_in(Owner::Method(option));
                    let callee = model.callee_of(written);
                    callee.map_or(model.name_in_rules(written), |it| model.callee_name(it))
                }
                None => model.callee_name(step),
            };
            for &objective in objectives {
                self.add(Builtin::Assesses, &[name, &model.team.objectives[objective]], None);
            }
        }
    }

    /// The method `own`, or a round or an option within it. `above` is the nearest `by` around that.
    fn body(&mut self, own: &Name, method: MethodId, above: &'f [PlayerId]) {
        let model = self.model;
        for (position, call) in model.own_calls(Owner::Method(method)).iter().enumerate() {
            let notes = model.script.notes(Subject::Call(method, position));
            let by = notes.map(|it| &it.by[..]).filter(|by| !by.is_empty()).unwrap_or(above);
            let is_agents =
                matches!(call.callee, Callee::Action(it) if model.actions[it].by.is_agent());
            if let Some(inject) = notes.and_then(|notes| notes.inject.as_ref()) {
                self.inject(own, call.callee, inject);
            } else if let Some(round) = model.round_of(call.callee) {
                self.body(own, round, by);
            } else if model.is_declared_step(call.callee) && !is_agents {
                self.add_players(Builtin::StepBy, own, model.callee_name(call.callee), by);
            }
            for &option in model.options_of(call.callee) {
                self.option(own, option, by);
            }
        }
        for trigger in &model.numbers.of(method).triggers {
            if let (Some(inject), Some(call)) = (&trigger.inject, &trigger.action) {
                self.inject(own, call.callee, inject);
            }
        }
    }

    fn option(&mut self, own: &Name, option: MethodId, by: &'f [PlayerId]) {
        let model = self.model;
        let name = &model.methods[option].name;
        self.add_number(Builtin::Option, &[own, name], model.team.options[&option].score);
        self.add_players(Builtin::OptionBy, own, name, by);
        for call in model.written_calls(Owner::Method(option)) {
            self.add(Builtin::OptionCalls, &[own, name, model.callee_name(call.callee)], None);
        }
        self.body(own, option, by);
    }

    fn inject(&mut self, own: &Name, action: Callee, inject: &Inject) {
        let model = self.model;
        let action = model.callee_name(action);
        self.add_number(Builtin::Injects, &[own, action], inject.at);
        let everyone = Vec::from_iter(model.team.players.ids());
        let told = if inject.to.is_empty() { &everyone } else { &inject.to };
        self.add_players(Builtin::InjectTo, own, action, told);
        if let Some(channel) = &inject.channel {
            let channel = constant(&channel.as_str().into(), self.symbols);
            self.add(Builtin::InjectChannel, &[own, action], Some(channel));
        }
    }
}
