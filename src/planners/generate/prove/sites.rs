//! The places in which a step may be called below a task, and how long all of a task may take.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bounds::Bounds;
use crate::base::datalog::round_to;
use crate::model::domain::script::Subject;
use crate::model::domain::team::{Inject, PlayerId};
use crate::model::domain::{ActionId, Callee, MethodId, Owner, TaskId};

/// Times are added up to so many decimals.
pub const TIME_DECIMALS: u32 = 4;

/// One way in which an action may come to be below a task.
pub struct Site {
    pub action: ActionId,
    /// Those of the cast whom the nearest `by` below the task names. It is empty if none names any.
    pub by: Vec<PlayerId>,
    pub inject: Option<Inject>,
}

impl Bounds<'_> {
    /// Those of some players who are in a template's cast.
    pub fn in_cast(&self, template: MethodId, players: &[PlayerId]) -> Vec<PlayerId> {
        let cast = self.model.team.cast_of(template).iter().map(|member| member.player);
        cast.filter(|player| players.contains(player)).collect()
    }

    /// All the sites below a task, in a drill of this template.
    pub fn sites(&self, template: MethodId, task: TaskId) -> Rc<[Site]> {
        self.sites.get((template, task), || {
            let mut sites = Vec::new();
            let mut seen = FxHashSet::default();
            let mut open = vec![(task, Vec::new())];
            while let Some((task, above)) = open.pop() {
                if !seen.insert((task, above.clone())) {
                    continue;
                }
                for method in self.methods(task) {
                    for (position, call) in self.model.methods[method].calls.iter().enumerate() {
                        let notes = self.model.script.notes(Subject::Call(method, position));
                        let own = notes.map(|notes| self.in_cast(template, &notes.by));
                        let by = own.filter(|by| !by.is_empty()).unwrap_or_else(|| above.clone());
                        match call.callee {
                            Callee::Task(below) => open.push((below, by)),
                            Callee::Action(action) => {
                                let inject = notes.and_then(|notes| notes.inject.clone());
                                sites.push(Site { action, by, inject });
                            }
                        }
                    }
                }
            }
            sites.into()
        })
    }

    /// How many seconds a step takes.
    pub fn takes(&self, action: ActionId) -> f64 {
        round_to(self.model.numbers.of(Owner::Action(action)).takes, TIME_DECIMALS)
    }

    /// The most that a step can hold later ones up: by the time that it takes, or as an inject that they
    /// wait for.
    pub fn delay(&self, action: ActionId, inject: Option<&Inject>) -> f64 {
        let Some(inject) = inject else { return self.takes(action) };
        let team = &self.model.team;
        let declared = &self.model.actions[action];
        let mut members = team.cast.iter().chain(team.casts.values().flatten());
        let may_be_awaited = !declared.effects.is_empty()
            || !declared.body.needs.is_empty()
            || members.any(|member| member.joins_after == Some(action));
        if may_be_awaited { round_to(inject.at, TIME_DECIMALS) } else { 0.0 }
    }

    /// The most that all of a task can hold later steps up. It is infinite if the task can recur.
    pub fn longest(&self, task: TaskId) -> f64 {
        *self.longest.get(task, || {
            let mut known: FxHashMap<TaskId, f64> = FxHashMap::default();
            // Each task comes up twice: before the tasks that it calls, and after them.
            let mut open = vec![(task, false)];
            while let Some((task, is_ready)) = open.pop() {
                if is_ready {
                    let each = self.methods(task).map(|method| self.sum_of_delays(method, &known));
                    let longest = each.fold(0.0, f64::max);
                    known.insert(task, longest);
                } else if let Entry::Vacant(entry) = known.entry(task) {
                    entry.insert(f64::INFINITY);
                    open.push((task, true));
                    for call in self.methods(task).flat_map(|it| &self.model.methods[it].calls) {
                        if let Callee::Task(below) = call.callee {
                            open.push((below, false));
                        }
                    }
                }
            }
            Rc::new(known[&task])
        })
    }

    fn sum_of_delays(&self, method: MethodId, of_tasks: &FxHashMap<TaskId, f64>) -> f64 {
        let mut sum = 0.0;
        for (position, call) in self.model.methods[method].calls.iter().enumerate() {
            let notes = self.model.script.notes(Subject::Call(method, position));
            sum += match call.callee {
                Callee::Task(task) => of_tasks[&task],
                Callee::Action(it) => self.delay(it, notes.and_then(|notes| notes.inject.as_ref())),
            };
        }
        sum
    }
}
