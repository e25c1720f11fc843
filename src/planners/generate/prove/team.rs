//! The relations about players, options, injects and objectives in an abstraction.
//!
//! A summary's steps may be called in several places. What holds in one of those may hold, and what
//! holds in all must.

use smallvec::smallvec;

use super::individual::Individual::{self, Below, Constant, Node, Outside};
use super::individual::{Mode, Row};
use super::relations::Lookup;
use super::sites::Site;
use crate::base::datalog::Symbol;
use crate::model::derive::constant;
use crate::model::domain::team::{Inject, Member, PlayerId};
use crate::model::domain::vocabulary::Builtin;
use crate::model::domain::{Callee, MethodId, Owner};
use crate::planners::generate::plan::{NodeId, PartialPlan};

impl Lookup<'_> {
    fn template(&self) -> Option<MethodId> {
        match self.drills.plan.nodes[PartialPlan::root()].owner? {
            Owner::Method(template) => Some(template),
            Owner::Action(_) | Owner::Offer(_) => None,
        }
    }

    fn cast(&self) -> &[Member] {
        self.template().map_or(&[], |template| self.bounds().model.team.cast_of(template))
    }

    /// Adds a row for each value that a node must or may have, given its values in each place.
    fn add_over_places(&self, node: Individual, places: &[Vec<Symbol>], rows: &mut Vec<Row>) {
        let mut values = places.concat();
        values.sort_unstable();
        values.dedup();
        if self.mode == Mode::Must {
            values.retain(|value| places.iter().all(|place| place.contains(value)));
        }
        rows.extend(values.into_iter().map(|value| smallvec![node, Constant(value)]));
    }

    /// Reads each site of a body below a task.
    fn at_sites<T>(&self, task: NodeId, owner: Owner, read: impl Fn(&Site) -> T) -> Vec<T> {
        let (Some(template), Some(task)) = (self.template(), self.drills.plan.nodes[task].task)
        else {
            return Vec::new();
        };
        let sites = self.bounds().sites(template, task);
        sites.iter().filter(|site| Owner::Action(site.action) == owner).map(read).collect()
    }

    /// The players who must or may take part. One who joins late does if the action for that is anywhere.
    fn taking_part(&self) -> Vec<PlayerId> {
        let drills = self.drills;
        let is_sure = |action| {
            let mut open = drills.open_tasks.iter();
            drills.bodies().any(|(_, owner)| owner == Owner::Action(action))
                || open.any(|&(_, task)| self.bounds().unavoidable(task).any(|it| it == action))
        };
        let takes_part =
            |member: &&Member| self.mode == Mode::May || member.joins_after.is_none_or(is_sure);
        self.cast().iter().filter(takes_part).map(|member| member.player).collect()
    }

    pub(super) fn plays(&self, rows: &mut Vec<Row>) {
        let players = self.taking_part().into_iter();
        rows.extend(players.map(|player| smallvec![Constant(self.names().players[player])]));
    }

    /// The players whom the nearest `by` at or above a node names, or else the whole cast.
    fn named_at(&self, node: Option<NodeId>) -> Vec<PlayerId> {
        let Some(template) = self.template() else { return Vec::new() };
        let callers = node.into_iter().flat_map(|node| self.drills.callers(node));
        let stated = callers.filter_map(|node| self.drills.call_notes(node));
        let mut named = stated.map(|notes| self.bounds().in_cast(template, &notes.by));
        let nearest = named.find(|players| !players.is_empty());
        nearest.unwrap_or_else(|| self.cast().iter().map(|member| member.player).collect())
    }

    /// The rows of `player` or of `may_do`.
    pub(super) fn players(&self, relation: Builtin, rows: &mut Vec<Row>) {
        let model = self.bounds().model;
        let is_for_a_player =
            |owner| matches!(owner, Owner::Action(it) if model.actions[it].by.is_trainee());
        // Among several, the step may go to any, and one who joins late may not be there yet.
        let is_sure = |player: PlayerId| {
            let is_there =
                |member: &Member| member.player == player && member.joins_after.is_none();
            relation == Builtin::MayDo && self.cast().iter().any(is_there)
        };
        let doers = |named: &[PlayerId]| {
            let holds =
                |&&it: &&PlayerId| self.mode == Mode::May || named.len() == 1 || is_sure(it);
            Vec::from_iter(named.iter().filter(holds).map(|&it| self.names().players[it]))
        };
        for (step, owner) in self.bodies_or_choices(0, is_for_a_player) {
            let places = match step {
                Node(node) => vec![doers(&self.named_at(Some(node)))],
                Below(task, _) => {
                    let above = self.named_at(Some(task));
                    self.at_sites(task, owner, |site| {
                        doers(if site.by.is_empty() { &above } else { &site.by })
                    })
                }
                _ => vec![doers(&self.named_at(None))],
            };
            self.add_over_places(step, &places, rows);
        }
    }

    pub(super) fn chosen(&self, rows: &mut Vec<Row>) {
        let mut steps = Vec::new();
        Lookup { pattern: &[None, None, self.pattern[0]], ..*self }.chooses(&mut steps);
        rows.extend(steps.into_iter().map(|row| smallvec![row[2]]));
    }

    pub(super) fn chooses(&self, rows: &mut Vec<Row>) {
        let choices = &self.names().choices;
        let is_wanted = |owner| choices.get(&owner).is_some_and(|&[_, it]| self.admits(2, it));
        for (step, owner) in self.bodies_or_choices(0, is_wanted) {
            let [method, option] = choices[&owner];
            rows.push(smallvec![step, Constant(method), Constant(option)]);
        }
    }

    /// For each place in which a step may be called, the inject that it is there, if any.
    pub(super) fn injects_of(&self, step: Individual, owner: Owner) -> Vec<Option<Inject>> {
        match step {
            Node(node) => vec![self.drills.inject(node).cloned()],
            Below(task, _) => self.at_sites(task, owner, |site| site.inject.clone()),
            _ => Vec::new(),
        }
    }

    /// The rows of `inject`, `told` or `channel`.
    pub(super) fn injects(&self, relation: Builtin, rows: &mut Vec<Row>) {
        let players = self.taking_part();
        let values = |inject: Inject| -> Vec<Symbol> {
            let symbols = &mut self.query.constants.borrow_mut().symbols;
            match relation {
                Builtin::Inject => vec![symbols.result(inject.at)],
                Builtin::Told => {
                    let told =
                        players.iter().filter(|it| inject.to.is_empty() || inject.to.contains(it));
                    told.map(|&player| self.names().players[player]).collect()
                }
                _ => {
                    inject.channel.iter().map(|it| constant(&it.as_str().into(), symbols)).collect()
                }
            }
        };
        for (step, owner) in self.bodies_or_choices(0, |it| self.bounds().injected.contains(&it)) {
            let injects = self.injects_of(step, owner).into_iter();
            let places = Vec::from_iter(injects.map(|it| it.map(values).unwrap_or_default()));
            self.add_over_places(step, &places, rows);
        }
    }

    pub(super) fn trains(&self, rows: &mut Vec<Row>) {
        let model = self.bounds().model;
        let nodes = &self.drills.plan.nodes;
        let callee = |node: NodeId| {
            nodes[node].task.map(Callee::Task).or_else(|| model.callee_of(nodes[node].owner?))
        };
        for node in self.nodes(0) {
            // Its own task or action comes first, and then those that are or may be above it.
            let mut steps = Vec::new();
            match node {
                Node(node) => steps.extend(self.drills.callers(node).filter_map(callee)),
                Outside(action) => steps.push(Callee::Action(action)),
                Below(task, owner) => {
                    steps.extend(model.callee_of(owner));
                    steps.extend(self.drills.callers(task).filter_map(callee));
                    if let Some(task) = nodes[task].task.filter(|_| self.mode == Mode::May) {
                        let below = self.bounds().below(task);
                        let methods = below.iter().filter(|it| matches!(it, Owner::Method(_)));
                        steps.extend(methods.filter_map(|&it| model.callee_of(it)));
                    }
                }
                _ => {}
            }
            if matches!(steps.first(), Some(&Callee::Action(it)) if model.actions[it].by.is_agent())
            {
                continue;
            }
            let objectives = steps.into_iter().flat_map(|step| model.team.trained_by(step));
            let names = objectives.map(|&objective| self.names().objectives[objective]).collect();
            self.add_over_places(node, &[names], rows);
        }
    }
}
