//! The rows of each built-in relation.

use super::{Relations, needed};
use crate::base::datalog::{Symbols, Table as Rows};
use crate::model::derive::{Item, Reachability};
use crate::model::domain::vocabulary::{Builtin, FITS};
use crate::model::domain::{Callee, CondId, ConditionSort, KindSort, Name, Owner};

impl Relations<'_> {
    /// Fills a relation whose first column is a kind.
    pub(super) fn about_kinds(&self, builtin: Builtin, rows: &mut Rows, symbols: &mut Symbols) {
        let model = self.model;
        let ontology = &self.derived.ontology;
        let kinds = self.kinds(symbols);
        let conds = model.conditions.map(|cond| symbols.declared(&cond.name.text));
        let actions = model.actions.map(|action| symbols.declared(&action.name.text));
        let settings = model.settings.map(|setting| symbols.declared(&setting.name.text));
        let fit_names = FITS.map(|fit| symbols.declared(fit));
        if builtin == Builtin::Fit {
            for setting in model.settings.ids() {
                let fits = self.derived.fits(model, Some(setting));
                for (id, kind) in model.kinds.iter() {
                    if !kind.sort.is_plain() {
                        rows.push([kinds[id], settings[setting], fit_names[fits.fit(id) as usize]]);
                    }
                }
                if rows.is_overfull() {
                    break;
                }
            }
            return;
        }
        for (id, kind) in model.kinds.iter() {
            let own = kinds[id];
            match builtin {
                _ if rows.is_overfull() => break,
                Builtin::Object if kind.sort == KindSort::Object => rows.push([own]),
                Builtin::Type if kind.sort == KindSort::Type => rows.push([own]),
                Builtin::Agent if ontology.is_agent(id) => rows.push([own]),
                Builtin::Is => {
                    for &above in ontology.above(id) {
                        rows.push([own, kinds[above]]);
                    }
                }
                Builtin::Offers => {
                    for &offer in ontology.offers(id) {
                        for &service in ontology.services_above(model.offers[offer].service) {
                            rows.push([own, conds[service]]);
                        }
                    }
                }
                Builtin::Can => {
                    for (action, _) in ontology.abilities(id) {
                        rows.push([own, actions[action]]);
                    }
                }
                Builtin::StatesIs => {
                    for &parent in &kind.parents {
                        rows.push([own, kinds[parent]]);
                    }
                }
                Builtin::StatesCan => {
                    for &(action, _) in &kind.can {
                        rows.push([own, actions[action]]);
                    }
                }
                Builtin::StartsWith => {
                    for state in ontology.init(model, id) {
                        rows.push([own, conds[state.cond]]);
                    }
                }
                Builtin::StatesFit => {
                    for said in &kind.fits {
                        rows.push([own, settings[said.setting], fit_names[said.fit as usize]]);
                    }
                }
                _ => {}
            }
        }
    }

    /// Fills any other built-in relation.
    pub(super) fn about_the_rest(&self, builtin: Builtin, rows: &mut Rows, symbols: &mut Symbols) {
        let model = self.model;
        let ontology = &self.derived.ontology;
        let mut add = |names: &[&Name]| {
            if !rows.is_overfull() {
                rows.push(names.iter().map(|name| symbols.declared(&name.text)));
            }
        };
        let cond = |cond: CondId| &model.conditions[cond].name;
        let method_name = |method| model.name_in_rules(Owner::Method(method));
        let tasks = model.tasks.ids().filter(|&task| model.is_declared(task));
        let methods = model.methods.iter().filter(|&(id, _)| model.is_written(Owner::Method(id)));
        let of_sort =
            |sort| model.conditions.ids().filter(move |&id| model.conditions[id].sort == sort);
        match builtin {
            Builtin::Setting => {
                for setting in model.settings.rows() {
                    add(&[&setting.name]);
                }
            }
            Builtin::Service => {
                for id in of_sort(ConditionSort::Service) {
                    add(&[cond(id)]);
                }
            }
            Builtin::State => {
                for id in of_sort(ConditionSort::State) {
                    add(&[cond(id)]);
                }
            }
            Builtin::Task => {
                for task in tasks {
                    add(&[&model.tasks[task].name]);
                }
            }
            Builtin::Template => {
                for &template in &model.templates {
                    add(&[method_name(template)]);
                }
            }
            Builtin::Action | Builtin::AgentAction => {
                for (id, action) in model.actions.iter() {
                    let is_wanted = builtin == Builtin::Action || action.by.is_agent();
                    if is_wanted && model.is_written(Owner::Action(id)) {
                        add(&[&action.name]);
                    }
                }
            }
            Builtin::ServiceIs => {
                for id in of_sort(ConditionSort::Service) {
                    for &above in ontology.services_above(id) {
                        add(&[cond(id), cond(above)]);
                    }
                }
            }
            Builtin::StatesExcludes => {
                for (id, stated) in model.conditions.iter() {
                    for &other in &stated.excludes {
                        add(&[cond(id), cond(other)]);
                    }
                }
            }
            Builtin::Method => {
                for (id, method) in methods {
                    if let Some(task) = method.task {
                        add(&[&model.tasks[task].name, method_name(id)]);
                    }
                }
            }
            Builtin::Calls => {
                for (id, _) in methods {
                    for call in model.written_calls(Owner::Method(id)) {
                        add(&[method_name(id), model.callee_name(call.callee)]);
                    }
                }
            }
            Builtin::Reaches => {
                let has_implied = model.tasks.ids().any(|task| !model.is_declared(task));
                for task in tasks {
                    let steps = match has_implied {
                        true => Vec::from_iter(model.steps_reached(task)),
                        false => ontology.reached(task).to_vec(),
                    };
                    for step in steps {
                        add(&[model.callee_name(Callee::Task(task)), model.callee_name(step)]);
                    }
                }
            }
            Builtin::Needs | Builtin::Forbids => {
                for owner in model.owners().filter(|&owner| model.is_written(owner)) {
                    for (id, _) in needed(model, owner, builtin == Builtin::Needs) {
                        add(&[model.name_in_rules(owner), cond(id)]);
                    }
                }
            }
            Builtin::Sets | Builtin::Clears => {
                for action in model.actions.rows() {
                    for effect in &action.effects {
                        if effect.positive == (builtin == Builtin::Sets) {
                            add(&[&action.name, cond(effect.cond)]);
                        }
                    }
                }
            }
            Builtin::DirectorCalls => {
                for call in model.direction.calls() {
                    add(&[model.callee_name(call.callee)]);
                }
            }
            Builtin::DirectorSets => {
                for effect in model.direction.effects() {
                    if effect.positive {
                        add(&[cond(effect.cond)]);
                    }
                }
            }
            Builtin::DirectorReads => {
                for id in model.direction.reads(model.conditions.len()) {
                    add(&[cond(id)]);
                }
            }
            Builtin::Establishable => {
                for (id, setting) in model.settings.iter() {
                    let fits = self.derived.fits(model, Some(id));
                    let possible = Reachability::possible_in(model, self.derived, fits);
                    for service in of_sort(ConditionSort::Service) {
                        if possible.contains_key(&Item::Condition(service)) {
                            add(&[cond(service), &setting.name]);
                        }
                    }
                }
            }
            _ => {}
        }
    }
}
