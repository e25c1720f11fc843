//! The entries of a flow in words, the same in every format.

use super::{Flow, Limit, Sort};
use crate::features::render::drill::stopped;
use crate::model::domain::numbers::Guard;
use crate::model::domain::phrases::Phrase;
use crate::model::domain::{Callee, CondId};

impl Flow<'_> {
    /// Such as `step 3` or `option 1B`.
    pub fn name(&self, position: usize) -> String {
        let entry = &self.entries[position];
        let (phrase, slot) = match entry.sort {
            Sort::Step => (Phrase::StepNumber, "number"),
            Sort::Inject => (Phrase::InjectNumber, "number"),
            Sort::Decision => (Phrase::DecisionNumber, "number"),
            Sort::Option => (Phrase::OptionNumber, "number"),
            Sort::Branch => (Phrase::Branch, "letter"),
        };
        self.drill.language.fill(phrase, &[(slot, &entry.number)])
    }

    /// The same, to start a line with.
    pub fn title(&self, position: usize) -> String {
        self.drill.language.capitalised(&self.name(position))
    }

    /// Such as `Decision 1: Do you pay?`. An option has its score too.
    pub fn heading(&self, position: usize) -> String {
        let language = self.drill.language;
        let entry = &self.entries[position];
        let heading = format!("{}: {}", self.title(position), language.capitalised(&entry.label));
        let Some(answer) = entry.answer() else { return heading };
        let score = language.grammar.number(answer.score);
        format!("{heading} · {}", language.fill(Phrase::ScoreFactor, &[("score", &score)]))
    }

    fn names(&self, conjunction: Phrase, positions: impl Iterator<Item = usize>) -> String {
        self.drill.language.listing(conjunction, &Vec::from_iter(positions.map(|it| self.name(it))))
    }

    /// Who does it: a player, or for an inject its agent.
    pub fn who(&self, position: usize) -> String {
        let step = self.entries[position].step;
        match step.performer() {
            performer if !performer.is_trainee() => self.drill.name(performer.as_str()),
            _ => self.drill.doer(step).unwrap_or_else(|| self.drill.phrase(Phrase::Trainee).into()),
        }
    }

    /// Its time on the clock. It is empty if nothing times it.
    pub fn clock(&self, position: usize) -> String {
        self.entries[position].time().map(|time| self.drill.clock(time)).unwrap_or_default()
    }

    /// Such as `only in option 1B (Pay)`, for an entry that is not on every path.
    pub fn only_in(&self, position: usize) -> Option<String> {
        let outer = self.around(position).find(|&it| self.entries[it].sort != Sort::Decision)?;
        let slots = [("name", &*self.name(outer)), ("label", &*self.entries[outer].label)];
        Some(self.drill.language.fill(Phrase::OnlyInOption, &slots))
    }

    /// What an inject waits for, beside its time and its option.
    pub fn cues(&self, position: usize) -> Vec<String> {
        let language = self.drill.language;
        let entry = &self.entries[position];
        let mut cues = Vec::new();
        match &entry.step.details.inject {
            Some(inject) => {
                let option = entry.parent.and_then(|it| self.entries[it].task);
                if option.is_some_and(|task| task.children.contains(&entry.step.id)) {
                    let time = language.time(inject.at);
                    cues.push(language.fill(Phrase::AfterChoice, &[("time", &time)]));
                }
            }
            None if entry.sort == Sort::Inject && !entry.after.is_empty() => {
                let what = self.names(Phrase::And, entry.after.iter().copied());
                cues.push(language.fill(Phrase::AfterEntries, &[("what", &what)]));
            }
            None => {}
        }
        cues.extend(self.condition(position));
        cues
    }

    /// Such as `only when not isolated, which step 4 changes`.
    fn condition(&self, position: usize) -> Option<String> {
        let language = self.drill.language;
        let entry = &self.entries[position];
        let when = entry.branch.filter(|_| entry.sort == Sort::Inject)?.when.as_deref()?;
        let condition = language.fill(Phrase::OnlyWhen, &[("when", when)]);
        let read = self.conditions_read(position);
        let changes_it = |&other: &usize| {
            let Some(Callee::Action(action)) =
                language.model.callee(&self.entries[other].step.action)
            else {
                return false;
            };
            language.model.actions[action].effects.iter().any(|effect| read.contains(&effect.cond))
        };
        let steps = self.names(Phrase::Or, self.all(Sort::Step).filter(changes_it));
        if steps.is_empty() {
            return Some(condition);
        }
        Some(language.fill(Phrase::ChangedBy, &[("condition", &condition), ("steps", &steps)]))
    }

    /// The states and services that an inject's `when` is about, if the domain still has it.
    fn conditions_read(&self, position: usize) -> Vec<CondId> {
        let model = self.drill.language.model;
        let root = self.entries[position].branch.and_then(|branch| branch.tasks.first());
        let callee = root.and_then(|root| root.task.as_deref());
        let mut read = Vec::new();
        for owner in model.owners() {
            let behaviour = model.numbers.of(owner);
            for trigger in behaviour.triggers.iter().filter(|it| it.inject.is_some()) {
                let call = &behaviour.contingencies[trigger.contingency];
                if Some(model.callee_name(call.callee).text.as_str()) == callee {
                    read.extend(trigger.when.iter().filter_map(|guard| match guard {
                        Guard::Holds(literal) => Some(literal.cond),
                        Guard::Compare(_) => None,
                    }));
                }
            }
        }
        read
    }

    /// Such as `within 72 h of inject 4`.
    pub fn limit(&self, limit: &Limit) -> String {
        let language = self.drill.language;
        let time = language.time(limit.within);
        let within = match &limit.task {
            Some(task) => language.fill(Phrase::TaskWithin, &[("time", &time), ("task", task)]),
            None => language.fill(Phrase::Within, &[("time", &time)]),
        };
        match self.starter(limit) {
            Some(what) => language.fill(Phrase::LimitFrom, &[("limit", &within), ("what", &what)]),
            None => within,
        }
    }

    /// What starts a limit, unless that is its step being due.
    pub fn starter(&self, limit: &Limit) -> Option<String> {
        let label = limit.from.as_ref()?;
        // Only a drill with a flow has a page on which its injects are numbered.
        if limit.starters.is_empty() || !self.drill.has_flow() {
            return Some(format!("“{label}”"));
        }
        Some(self.names(Phrase::Or, limit.starters.iter().copied()))
    }

    /// The limits that a step or decision completes.
    pub fn limits_of(&self, position: usize) -> Vec<String> {
        self.limits.iter().filter(|it| it.due == position).map(|it| self.limit(it)).collect()
    }

    /// All else that a facilitator must know of a step, a decision or an inject.
    pub fn notes(&self, position: usize) -> Vec<String> {
        let language = self.drill.language;
        let entry = &self.entries[position];
        let mut notes = entry.remarks.clone();
        let injects =
            self.all(Sort::Inject).filter(|&it| self.entries[it].answers.contains(&position));
        let what = self.names(Phrase::And, injects);
        if !what.is_empty() {
            notes.push(language.fill(Phrase::AnswersInject, &[("what", &what)]));
        }
        if let Some(earlier) = entry.overtakes {
            notes.push(language.fill(Phrase::MayComeBefore, &[("what", &self.name(earlier))]));
        }
        let missed = language.phrase(Phrase::Missed);
        notes.extend(entry.misses.iter().map(|miss| format!("{missed}: {}", miss.tell)));
        notes
    }

    /// A line for each player whom a step or an inject brings in.
    pub fn joinings(&self, position: usize) -> Vec<String> {
        let action = &self.entries[position].step.action;
        let joiners = self.drill.record.team().filter(|it| it.joins_after.as_ref() == Some(action));
        let names = joiners.map(|player| self.drill.player_name(&player.id));
        names.map(|who| self.drill.language.fill(Phrase::BringsIn, &[("who", &who)])).collect()
    }

    /// Each step that answers an inject, such as `Step 4: notify (Counsel)`.
    pub fn expected(&self, inject: usize) -> Vec<String> {
        let answer = |&it: &usize| {
            let entry = &self.entries[it];
            let who = entry
                .step
                .player
                .as_ref()
                .map_or_else(|| self.who(it), |id| self.drill.player_name(id));
            format!("{}: {} ({})", self.title(it), entry.label, who)
        };
        self.entries[inject].answers.iter().map(answer).collect()
    }

    /// The labels of the objectives of an entry. An inject has those of the steps that answer it.
    pub fn objectives(&self, position: usize) -> Vec<&str> {
        let entries = || std::iter::once(&position).chain(&self.entries[position].answers);
        let objectives = self.drill.record.objectives.iter().filter(|objective| {
            entries().any(|&it| self.entries[it].step.details.trains.contains(&objective.objective))
        });
        objectives.map(|objective| objective.label.as_str()).collect()
    }

    /// Where to go on after an option.
    pub fn way_on(&self, option: usize) -> String {
        let language = self.drill.language;
        let decision = self.entries[option].parent.unwrap_or(option);
        let is_in_branch = self.around(option).any(|it| self.entries[it].sort == Sort::Branch);
        let name = self.name(option);
        stopped(&match self.rejoins(decision) {
            Some(next) => {
                language.fill(Phrase::GoOnWith, &[("name", &name), ("what", &self.name(next))])
            }
            None if is_in_branch => language.fill(Phrase::GoBack, &[("name", &name)]),
            None => language.fill(Phrase::EndsPlay, &[("name", &name)]),
        })
    }
}
