//! The rows of the relations about the players, options, injects and times of one path of a drill.

use super::drill::Drill;
use super::path::DrillPath;
use crate::base::datalog::{Symbol, Symbols, Table as Rows};
use crate::model::derive::constant;
use crate::model::domain::Owner;
use crate::model::domain::vocabulary::Builtin;
use crate::planners::scenario::team::Paths;

impl Drill<'_> {
    pub(super) fn fill_team(
        &self,
        builtin: Builtin,
        path: &DrillPath,
        rows: &mut Rows,
        symbols: &mut Symbols,
    ) {
        let model = self.semantics.model;
        match builtin {
            Builtin::Plays => {
                for player in self.record.team() {
                    rows.push([symbols.declared(&player.role)]);
                }
            }
            Builtin::Chosen => {
                for option in &path.choices {
                    rows.push([symbols.declared(option)]);
                }
            }
            Builtin::Chooses => {
                for (node, ground_node) in self.nodes_and_choices(path) {
                    let Some(option) = model.option_chosen_by(ground_node.owner) else { continue };
                    let written = model.name_in_rules(model.written_in(Owner::Method(option)));
                    rows.push([
                        symbols.id(self.order.ids[node]),
                        symbols.declared(&written.text),
                        symbols.declared(&model.methods[option].name.text),
                    ]);
                }
            }
            Builtin::Time => self.times(path, rows, symbols),
            _ => {
                for (node, _) in self.nodes_and_choices(path) {
                    for value in self.values_of(builtin, node, symbols) {
                        rows.push([symbols.id(self.order.ids[node]), value]);
                    }
                }
            }
        }
    }

    /// A scenario saves a step's time on one path only, so each path has its timetable worked out.
    fn times(&self, path: &DrillPath, rows: &mut Rows, symbols: &mut Symbols) {
        let before = |first, second| self.order.before(first, second);
        let decisions = Paths::of(self.semantics.model, &self.resolved);
        for timetable in decisions.timetables(std::slice::from_ref(&path.path), &before) {
            for (node, _) in self.nodes_and_choices(path) {
                if let Some(time) = timetable.time_of(node) {
                    rows.push([symbols.id(self.order.ids[node]), symbols.result(time)]);
                }
            }
        }
    }

    /// What a relation of two columns has beside a node.
    fn values_of(&self, builtin: Builtin, node: usize, symbols: &mut Symbols) -> Vec<Symbol> {
        let Drill { semantics, record, resolved, .. } = self;
        let model = semantics.model;
        let step = node.checked_sub(resolved.first_step()).map(|it| &record.steps[it]);
        match (builtin, step, resolved.inject(model, node)) {
            (Builtin::Player | Builtin::MayDo, Some(step), _) => {
                let others = if builtin == Builtin::MayDo { &step.or_by[..] } else { &[] };
                let doers = record
                    .team()
                    .filter(|it| step.player.as_ref() == Some(&it.id) || others.contains(&it.id));
                doers.map(|player| symbols.declared(&player.role)).collect()
            }
            (Builtin::Inject, _, Some(inject)) => vec![symbols.result(inject.at)],
            (Builtin::Told, _, Some(inject)) => {
                let players = record.team().filter_map(|player| model.team.player(&player.role));
                let told = players.filter(|it| inject.to.is_empty() || inject.to.contains(it));
                told.map(|player| symbols.declared(&model.team.players[player].text)).collect()
            }
            (Builtin::Channel, _, Some(inject)) => {
                inject.channel.iter().map(|it| constant(&it.as_str().into(), symbols)).collect()
            }
            (Builtin::Trains, ..) if step.is_none_or(|step| step.by.is_trainee()) => {
                let callee = |node: usize| model.callee_of(resolved.nodes[node].owner);
                let steps = resolved.ancestry(node).filter_map(callee);
                let objectives = steps.flat_map(|step| model.team.trained_by(step));
                objectives.map(|&it| symbols.declared(&model.team.objectives[it].text)).collect()
            }
            _ => Vec::new(),
        }
    }
}
