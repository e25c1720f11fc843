//! When each step and inject of one path comes, if the steps are done one after another without delay.
//!
//! A step waits only for the injects that must precede it. No draw of the numbers changes any of this.

use std::ops::Range;

use super::Before;
use crate::model::domain::{ActionId, Model, Owner};
use crate::planners::scenario::ground::ResolvedScenario;

/// Times that differ by less are the same.
const SLACK: f64 = 1e-6;

/// A *point* is the time between two steps. It is numbered by how many steps have been done.
#[derive(Default)]
pub struct Timetable {
    /// The steps that come after the outset, in sequence. Injects are not among them.
    pub steps: Vec<usize>,
    /// When each of those begins.
    pub starts: Vec<f64>,
    /// When each point begins, which is when the step before it ends.
    pub points: Vec<f64>,
    /// For each node, the points from its becoming due to its end.
    pub spans: Vec<Range<usize>>,
    /// For each node, the point before its first step, or else that at which it is due.
    pub beginnings: Vec<usize>,
    /// By rising time.
    pub injects: Vec<Timed>,
}

/// An inject on a path.
#[derive(Clone, Copy)]
pub struct Timed {
    pub time: f64,
    /// The point from which its time is counted.
    pub point: usize,
    /// Its step. If it has a `when`, this is the task that has it.
    pub node: usize,
    /// If it has a `when`, its position among the triggers of that task's method.
    pub trigger: Option<usize>,
}

/// Why a path cannot be done by the clock.
#[derive(Clone, Copy)]
pub enum Fault {
    /// This task or step is reached after so many seconds, which is over its time limit.
    Late { node: usize, seconds: f64 },
    /// This inject must come after another node, and its time comes first.
    TooSoon { inject: usize, after: usize },
}

impl Timetable {
    /// `sequence` has the steps after the outset with the injects, and `is_on` tells the nodes of the path.
    pub fn of(
        model: &Model,
        resolved: &ResolvedScenario,
        before: Before<'_>,
        sequence: &[usize],
        is_on: &dyn Fn(usize) -> bool,
    ) -> Timetable {
        let steps = sequence.iter().copied().filter(|&it| resolved.inject(model, it).is_none());
        let mut timetable = Timetable { steps: steps.collect(), ..Timetable::default() };
        let tasks = timetable.place_nodes(model, resolved, is_on);
        if model.team.has_clock {
            timetable.list_injects(model, resolved, sequence, &tasks);
        }
        timetable.set_times(model, resolved, before);
        timetable
    }

    /// Works out when each node of the task tree is due and ends, by the order of its methods alone, as
    /// play does. Returns the nodes of that tree.
    fn place_nodes(
        &mut self,
        model: &Model,
        resolved: &ResolvedScenario,
        is_on: &dyn Fn(usize) -> bool,
    ) -> Vec<usize> {
        let count = resolved.nodes.len();
        let mut children = vec![Vec::new(); count];
        for (node, caller) in resolved.callers.iter().enumerate() {
            if let Some((caller, position)) = caller.filter(|_| is_on(node)) {
                children[caller].push((position, node));
            }
        }
        children.iter_mut().for_each(|own| own.sort_unstable());
        let mut spans = vec![0..0; count];
        let mut first_steps = vec![usize::MAX; count];
        for (point, &step) in self.steps.iter().enumerate() {
            first_steps[step] = point;
            spans[step] = point..point + 1;
        }
        // A call comes after those that its method orders before it, so one walk finds every time.
        let mut tree = Vec::new();
        let mut path = vec![(resolved.root(), 0)];
        while let Some((node, next)) = path.pop() {
            let Some(&(position, child)) = children[node].get(next) else {
                if let Some(&(caller, _)) = path.last() {
                    spans[caller].end = spans[caller].end.max(spans[node].end);
                    first_steps[caller] = first_steps[caller].min(first_steps[node]);
                }
                tree.push(node);
                continue;
            };
            let mut due = spans[node].start;
            if let Owner::Method(method) = resolved.nodes[node].owner {
                let order = model.methods[method].order.iter();
                for &(earlier, _) in order.filter(|&&(_, later)| later == position) {
                    due = due.max(children[node].get(earlier).map_or(0, |&(_, it)| spans[it].end));
                }
            }
            spans[child] = due..spans[child].end.max(due);
            path.extend([(node, next + 1), (child, 0)]);
        }
        let beginning = |(first, span): (usize, &Range<usize>)| match first {
            usize::MAX => span.start,
            first => first,
        };
        self.beginnings = first_steps.into_iter().zip(&spans).map(beginning).collect();
        self.spans = spans;
        tree
    }

    /// For now, the time of each is counted from its point.
    fn list_injects(
        &mut self,
        model: &Model,
        resolved: &ResolvedScenario,
        sequence: &[usize],
        tree: &[usize],
    ) {
        for &node in sequence {
            if let Some(inject) = resolved.inject(model, node) {
                let point = self.spans[node].start;
                self.injects.push(Timed { time: inject.at, point, node, trigger: None });
            }
        }
        for &node in tree {
            let owner = resolved.nodes[node].owner;
            // The first step of an option is to choose it.
            let point = match model.decision_of(owner) {
                Some(_) => self.beginnings[node] + 1,
                None => self.spans[node].start,
            };
            for (position, trigger) in model.numbers.of(owner).triggers.iter().enumerate() {
                if let Some(inject) = &trigger.inject {
                    let trigger = Some(position);
                    self.injects.push(Timed { time: inject.at, point, node, trigger });
                }
            }
        }
    }

    fn set_times(&mut self, model: &Model, resolved: &ResolvedScenario, before: Before<'_>) {
        let sum = |time: f64, seconds: f64| ((time + seconds) * 1e4).round() / 1e4;
        self.points.push(0.0);
        for (point, &step) in self.steps.iter().enumerate() {
            let is_awaited =
                |it: &&Timed| it.trigger.is_none() && it.point <= point && before(it.node, step);
            let awaited = self.injects.iter().filter(is_awaited);
            let start = awaited
                .map(|it| sum(self.points[it.point], it.time))
                .fold(self.points[point], f64::max);
            self.starts.push(start);
            self.points.push(sum(start, model.numbers.of(resolved.nodes[step].owner).takes));
        }
        for inject in &mut self.injects {
            inject.time = sum(self.points[inject.point], inject.time);
        }
        self.injects.sort_by(|a, b| a.time.total_cmp(&b.time).then(a.point.cmp(&b.point)));
    }

    /// When a step begins, or an inject comes.
    pub fn time_of(&self, node: usize) -> Option<f64> {
        let inject = self.injects.iter().find(|it| it.node == node && it.trigger.is_none());
        let step = || Some(self.starts[self.steps.iter().position(|&step| step == node)?]);
        inject.map(|it| it.time).or_else(step)
    }

    /// When an action is first over. What an inject with a `when` does is not counted on.
    fn first_time_of(&self, resolved: &ResolvedScenario, action: ActionId) -> Option<f64> {
        let is_it = |node: usize| resolved.nodes[node].owner == Owner::Action(action);
        let steps = self.steps.iter().zip(&self.points[1..]).filter(|&(&step, _)| is_it(step));
        let injects = self.injects.iter().filter(|it| is_it(it.node)).map(|it| it.time);
        let is_in_story = |step: usize| {
            !self.steps.contains(&step)
                && resolved.callers[step].is_none_or(|(caller, _)| caller < resolved.root())
        };
        let story = (0..resolved.nodes.len()).filter(|&it| is_it(it) && is_in_story(it));
        steps.map(|(_, &end)| end).chain(injects).chain(story.map(|_| 0.0)).reduce(f64::min)
    }

    /// When the time limit of a task or step starts, and how long it is.
    pub fn limit(
        &self,
        model: &Model,
        resolved: &ResolvedScenario,
        node: usize,
    ) -> Option<(f64, f64)> {
        let notes = model.script.notes(resolved.call_site(node)?)?;
        let within = notes.within.filter(|_| !self.spans[node].is_empty())?;
        let start = match notes.from {
            Some(action) => self.first_time_of(resolved, action)?,
            None => self.points[self.spans[node].start],
        };
        Some((start, within))
    }

    /// The first thing that goes wrong by the clock.
    pub fn fault(
        &self,
        model: &Model,
        resolved: &ResolvedScenario,
        before: Before<'_>,
    ) -> Option<Fault> {
        self.too_soon(before).or_else(|| self.late(model, resolved))
    }

    fn too_soon(&self, before: Before<'_>) -> Option<Fault> {
        let sure = || self.injects.iter().filter(|it| it.trigger.is_none());
        sure().find_map(|inject| {
            let steps = self.steps.iter().zip(&self.points[1..]).skip(inject.point);
            let steps = steps.filter(|&(_, &end)| end >= inject.time).map(|(&step, _)| step);
            let injects = sure().filter(|it| it.time > inject.time).map(|it| it.node);
            let after = steps.chain(injects).find(|&node| before(node, inject.node))?;
            Some(Fault::TooSoon { inject: inject.node, after })
        })
    }

    fn late(&self, model: &Model, resolved: &ResolvedScenario) -> Option<Fault> {
        let overrun = |node: usize| {
            let (start, within) = self.limit(model, resolved, node)?;
            let seconds = self.starts[self.spans[node].end - 1] - start;
            (seconds > within + SLACK).then_some((node, seconds))
        };
        let late = (0..self.spans.len()).filter_map(overrun);
        let (node, seconds) = late.min_by_key(|&(node, _)| self.spans[node].end)?;
        Some(Fault::Late { node, seconds })
    }
}

impl Fault {
    /// The task, step or inject that it is about.
    pub fn node(self) -> usize {
        match self {
            Fault::Late { node, .. } | Fault::TooSoon { inject: node, .. } => node,
        }
    }
}
