//! An account from an evaluator's marks. Skipped steps and time limits are judged as play judges them.

use super::Rating;
use super::account::{
    Account, Chosen, Credit, Deadline, Event, EventSort, Expected, Fault, Outcome, Remark,
};
use super::form::{Form, Item, Limit, Sort};
use crate::features::trainee::Slip;
use crate::model::text::english;
use crate::planners::scenario::{Precedence, Step, Task};

/// What an evaluator has written for one item.
#[derive(Clone, Default)]
pub struct Mark {
    /// How often it was done. It is `None` if the sheet does not say.
    pub count: Option<usize>,
    pub is_late: bool,
    pub time: Option<f64>,
    pub player: Option<String>,
    /// Of a decision, the fork that was chosen.
    pub option: Option<usize>,
    pub notes: Option<String>,
    pub rating: Option<Rating>,
}

impl Mark {
    pub fn is_done(&self) -> bool {
        self.count.is_some_and(|count| count > 0)
    }
}

/// When something happened.
#[derive(Clone, Copy)]
enum When {
    At(f64),
    /// It did, at a time that was not noted.
    Untimed,
    Never,
}

/// A form with a mark for each item.
pub struct Marked<'f> {
    form: &'f Form<'f>,
    marks: &'f [Mark],
    order: Precedence<'f>,
    /// Whether each fork is on the path. A decision that was not made counts with its listed option.
    is_taken: Vec<bool>,
    /// For each item that was skipped, the first that was done ahead of it.
    skipped_by: Vec<Option<usize>>,
}

impl<'f> Marked<'f> {
    pub fn new(form: &'f Form<'f>, marks: &'f [Mark]) -> Marked<'f> {
        let mut is_taken: Vec<bool> = Vec::new();
        for (position, fork) in form.forks.iter().enumerate() {
            let is_in_it =
                |(item, mark): (&Item<'_>, &Mark)| item.fork == Some(position) && mark.is_done();
            let is_picked = match fork.decision.map(|decision| marks[decision].option) {
                Some(Some(chosen)) => chosen == position,
                Some(None) => fork.task.instead_of.is_none(),
                None => form.items.iter().zip(marks).any(is_in_it),
            };
            is_taken.push(is_picked && fork.around.is_none_or(|around| is_taken[around]));
        }
        let order =
            Precedence::of(form.record).ok().expect("a scenario that was read has an order");
        Marked { form, marks, order, is_taken, skipped_by: vec![None; marks.len()] }
    }

    /// The fork that keeps an item from having been done: an option around it that was not chosen.
    pub fn unchosen_around(&self, item: usize) -> Option<usize> {
        let forks = &self.form.forks;
        let mut around = std::iter::successors(self.form.items[item].fork, |&it| forks[it].around);
        around.find(|&it| forks[it].decision.is_some_and(|d| self.marks[d].option != Some(it)))
    }

    pub fn account(mut self) -> Account {
        let mut account = Account { length: self.end(), ..Account::default() };
        for item in self.in_sequence() {
            self.tell(item, &mut account);
            if self.form.items[item].is_expected() && self.marks[item].is_done() {
                self.note_skipping(item, &mut account);
            }
        }
        for item in self.expected() {
            let Item { label, is_critical, sort, .. } = &self.form.items[item];
            account.steps.push(Expected {
                label: label.clone(),
                is_critical: *is_critical,
                is_done: self.marks[item].is_done(),
                is_choice: matches!(sort, Sort::Decision(_)),
                credit: self.credit(item),
            });
        }
        for limit in self.form.limits.iter().filter(|limit| self.is_on_path(limit.fork)) {
            self.judge(limit, &mut account);
        }
        for (item, mark) in self.marks.iter().enumerate() {
            if mark.notes.is_some() || mark.rating.is_some() {
                account.remarks.push(Remark {
                    about: self.form.items[item].label.clone(),
                    notes: mark.notes.clone(),
                    rating: mark.rating,
                    is_overall: matches!(self.form.items[item].sort, Sort::Objective | Sort::Whole),
                    credit: self.credit(item),
                });
            }
        }
        account
    }

    fn is_on_path(&self, fork: Option<usize>) -> bool {
        fork.is_none_or(|fork| self.is_taken[fork])
    }

    fn on_path(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.marks.len()).filter(|&item| self.is_on_path(self.form.items[item].fork))
    }

    fn expected(&self) -> impl Iterator<Item = usize> + Clone {
        self.on_path().filter(|&item| self.form.items[item].is_expected())
    }

    fn precedes(&self, item: usize, node: &str) -> bool {
        let id = &self.form.items[item].id;
        id != node && self.order.precedes(id, node)
    }

    /// A step counts for whoever did it, and one that was left undone for whoever was given it.
    fn credit(&self, item: usize) -> Credit {
        let given = self.form.items[item].credit.clone();
        let doer = self.marks[item].player.clone().filter(|_| self.marks[item].is_done());
        Credit { player: doer.or(given.player), ..given }
    }

    /// The latest time on the sheet.
    fn end(&self) -> Option<f64> {
        self.marks.iter().filter_map(|mark| mark.time).reduce(f64::max)
    }

    /// The items on the path by their times. One with no time stays after the step above it.
    fn in_sequence(&self) -> Vec<usize> {
        let mut last = 0.0;
        let mut timed = Vec::new();
        for item in self.on_path() {
            let time = self.when(item).time();
            if self.form.items[item].is_expected() {
                last = time.unwrap_or(last);
            }
            // News comes before what is done about it at the same time.
            let is_inject = matches!(self.form.items[item].sort, Sort::Event(step, _) if step.details.inject.is_some());
            timed.push((time.unwrap_or(last), !is_inject, item));
        }
        timed.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        timed.into_iter().map(|(.., item)| item).collect()
    }

    /// An agent's step with no time of its own is taken to have come as planned.
    fn when(&self, item: usize) -> When {
        let mark = &self.marks[item];
        match (mark.time, self.form.items[item].sort) {
            (Some(time), _) => When::At(time),
            (None, Sort::Event(step, task)) if mark.count != Some(0) => {
                match self.as_planned(step, task) {
                    When::Never if mark.is_done() => When::Untimed,
                    planned => planned,
                }
            }
            (None, _) if mark.is_done() => When::Untimed,
            (None, _) => When::Never,
        }
    }

    fn as_planned(&self, step: &Step, task: &Task) -> When {
        let Some(inject) = &step.details.inject else { return self.due(&step.id) };
        let fork = self.form.forks.iter().find(|fork| fork.task.id == task.id);
        match fork.map(|fork| fork.decision) {
            Some(Some(decision)) => self.when(decision).plus(inject.at),
            Some(None) => step.details.time.map_or(When::Untimed, When::At),
            None => self.due(&task.id).plus(inject.at),
        }
    }

    /// When an item is over, or was skipped.
    fn over(&self, item: usize) -> When {
        match (self.form.items[item].sort, self.skipped_by[item]) {
            (_, Some(later)) => self.when(later),
            (Sort::Step(step), None) => self.when(item).plus(step.details.takes.unwrap_or(0.0)),
            (_, None) => self.when(item),
        }
    }

    /// When the last of the players' steps before a node is over.
    fn due(&self, node: &str) -> When {
        let earlier = Vec::from_iter(self.expected().filter(|&item| self.precedes(item, node)));
        let is_last = |&&item: &&usize| {
            earlier.iter().all(|&other| !self.precedes(item, &self.form.items[other].id))
        };
        earlier.iter().filter(is_last).map(|&item| self.over(item)).fold(When::At(0.0), When::later)
    }

    fn tell(&self, item: usize, account: &mut Account) {
        let Item { sort, label, .. } = &self.form.items[item];
        let mark = &self.marks[item];
        let credit = self.credit(item);
        let time = self.when(item).time();
        let mut players = Vec::from_iter(credit.player.clone());
        let (sort, what) = match *sort {
            Sort::Event(step, _) => {
                let has_come = time.zip(account.length).is_some_and(|(time, end)| time <= end);
                if !mark.is_done() && !has_come {
                    return;
                }
                let told = step.details.inject.iter().flat_map(|it| it.to.iter().flatten());
                players = told.map(ToString::to_string).collect();
                (EventSort::News, label.clone())
            }
            _ if !mark.is_done() => return,
            Sort::Objective | Sort::Whole => return,
            Sort::Step(_) => (EventSort::Step, label.clone()),
            Sort::Decision(listed) => {
                let Some(fork) = mark.option.map(|fork| &self.form.forks[fork]) else { return };
                let Some(answer) = fork.answer() else { return };
                let chosen = Chosen {
                    task: listed.task.as_deref().unwrap_or_default().to_owned(),
                    question: label.clone(),
                    option: fork.task.method.to_string(),
                    label: answer.label.clone(),
                    score: answer.score,
                    why: answer.why.clone(),
                    time,
                    others: Vec::new(),
                    credit,
                };
                let what = chosen.sentence();
                account.decisions.push(chosen);
                (EventSort::Decision, what)
            }
            Sort::Harmful(_) | Sort::Needless => {
                let (slip, tell) = match *sort {
                    Sort::Harmful(None) => (Slip::Harmful, format!("Harmful: {label}.")),
                    Sort::Harmful(Some(why)) => (Slip::Harmful, format!("Harmful: {label}. {why}")),
                    _ => (Slip::Needless, "Something needless was done.".to_owned()),
                };
                let fault = Fault { slip, tell: tell.clone(), credit };
                account.faults.extend(std::iter::repeat_n(fault, mark.count.unwrap_or(0)));
                (EventSort::Mistake, tell)
            }
        };
        account.timeline.push(Event { time, sort, players, what });
    }

    /// One step is one mistake, however much it skips.
    fn note_skipping(&mut self, item: usize, account: &mut Account) {
        let items = &self.form.items;
        let time = self.marks[item].time;
        let is_skipped = |&earlier: &usize| {
            let mark = &self.marks[earlier];
            let is_later = mark.time.zip(time).is_some_and(|(its, time)| its > time);
            self.skipped_by[earlier].is_none()
                && (!mark.is_done() || is_later)
                && self.precedes(earlier, &items[item].id)
        };
        let skipped = Vec::from_iter(self.expected().filter(is_skipped));
        let mut credit = self.credit(item);
        let (slip, tell) = match skipped.iter().map(|&it| &items[it]).find(|it| it.is_critical) {
            _ if skipped.is_empty() => return,
            Some(critical) => {
                credit.objectives.clone_from(&critical.credit.objectives);
                (Slip::Missed, format!("Went on past a critical step: {}.", critical.label))
            }
            None => (Slip::Early, format!("Done ahead of earlier steps: {}.", items[item].label)),
        };
        for earlier in skipped {
            self.skipped_by[earlier] = Some(item);
        }
        add_fault(account, time, Fault { slip, tell, credit });
    }

    fn start_of(&self, limit: &Limit<'_>) -> When {
        let Some(action) = limit.from else { return self.due(limit.node) };
        let is_it = |item: &Item<'_>| matches!(item.sort, Sort::Step(step) | Sort::Event(step, _) if step.action == action);
        if !self.form.items.iter().any(is_it) {
            let is_in_story = self.form.record.steps.iter().any(|step| step.action == action);
            return if is_in_story { When::At(0.0) } else { When::Never };
        }
        let ends = self.on_path().filter(|&item| is_it(&self.form.items[item])).map(|item| {
            let takes = match self.form.items[item].sort {
                Sort::Step(step) => step.details.takes,
                _ => None,
            };
            self.when(item).plus(takes.unwrap_or(0.0))
        });
        ends.fold(When::Never, When::earlier)
    }

    fn judge(&self, limit: &Limit<'_>, account: &mut Account) {
        let items = &self.form.items;
        let own = limit.items.iter().copied().filter(|&item| self.is_on_path(items[item].fork));
        // A step that is marked late is late for the innermost of its limits, which is listed first.
        let is_innermost = |item: usize| {
            let mut limits = self.form.limits.iter().filter(|it| self.is_on_path(it.fork));
            limits.find(|it| it.items.contains(&item)).is_some_and(|it| it.node == limit.node)
        };
        let is_marked_late = own.clone().any(|item| self.marks[item].is_late && is_innermost(item));
        let start = self.start_of(limit);
        let is_tentative = own.clone().all(|item| self.unchosen_around(item).is_some());
        if !is_marked_late && (matches!(start, When::Never) || is_tentative) {
            return;
        }
        let due = start.plus(limit.within).time();
        let done = own.clone().map(|item| self.when(item)).fold(When::At(0.0), When::later);
        // A skipped step is no longer expected, unless it is critical.
        let left = own.map(|item| match self.skipped_by[item] {
            Some(later) if !items[item].is_critical => self.when(later).time(),
            _ if self.marks[item].is_done() => self.marks[item].time,
            _ => account.length,
        });
        let is_late = due.is_some_and(|due| left.flatten().any(|time| time > due));
        let outcome = match done {
            _ if is_late || is_marked_late => Outcome::Missed,
            When::At(_) if due.is_some() => Outcome::Met,
            When::Never => Outcome::Open,
            When::At(_) | When::Untimed => Outcome::Untimed,
        };
        let Limit { label, within, credit, .. } = limit;
        if outcome == Outcome::Missed {
            let slip = if limit.is_critical { Slip::LateCritical } else { Slip::Late };
            let tell = format!("Not done within {}: {label}.", english::duration(*within));
            add_fault(account, due, Fault { slip, tell, credit: credit.clone() });
        }
        let (label, credit) = (label.clone(), credit.clone());
        let done = done.time();
        account.deadlines.push(Deadline { label, within: *within, due, done, outcome, credit });
    }
}

/// Also puts it in the timeline, before the first thing that is known to be later.
fn add_fault(account: &mut Account, time: Option<f64>, fault: Fault) {
    let is_later = |event: &Event| event.time.zip(time).is_some_and(|(its, time)| its > time);
    let position = account.timeline.iter().position(is_later).unwrap_or(account.timeline.len());
    let players = Vec::from_iter(fault.credit.player.clone());
    let event = Event { time, sort: EventSort::Mistake, players, what: fault.tell.clone() };
    account.timeline.insert(position, event);
    account.faults.push(fault);
}

impl When {
    fn time(self) -> Option<f64> {
        if let When::At(time) = self { Some(time) } else { None }
    }

    fn plus(self, seconds: f64) -> When {
        self.time().map_or(self, |time| When::At(time + seconds))
    }

    /// When both have happened.
    fn later(self, other: When) -> When {
        match (self, other) {
            (When::Never, _) | (_, When::Never) => When::Never,
            (When::At(first), When::At(second)) => When::At(first.max(second)),
            _ => When::Untimed,
        }
    }

    /// When either has.
    fn earlier(self, other: When) -> When {
        match (self, other) {
            (When::Never, other) | (other, When::Never) => other,
            (When::At(first), When::At(second)) => When::At(first.min(second)),
            _ => When::Untimed,
        }
    }
}
