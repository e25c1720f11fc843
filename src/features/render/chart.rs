//! The partial order of a scenario's steps, as nodes and edges.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::drill::{Drill, Flow, Sort};
use crate::model::domain::phrases::Phrase;
use crate::planners::scenario::Step;

/// A scenario's story, its start and its steps, with what follows a miss.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Chart {
    /// Each stands after all that lead to it.
    pub nodes: Vec<ChartNode>,
    /// The positions of two nodes, of which the first comes directly before the second.
    pub edges: Vec<(usize, usize)>,
}

/// One box of a [`Chart`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChartNode {
    /// Letters and digits. It is made up, as a saved id could be any text.
    pub id: String,
    /// The text in the box.
    pub label: String,
    /// What it is.
    pub sort: NodeSort,
}

/// The sorts of [`ChartNode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NodeSort {
    /// An agent's step.
    Event,
    /// Where the trainee comes in.
    Start,
    /// A step of the trainee's.
    Step,
    /// One that must not be missed.
    Critical,
    /// What follows if the step before it is missed; after the start, how a branch begins.
    Missed,
    /// A question that the players must answer.
    Decision,
    /// One answer to the decision before it.
    Option,
}

impl Chart {
    pub(super) fn of(drill: &Drill<'_>) -> Chart {
        let course = drill.course();
        let story = Vec::from_iter(drill.story_steps());
        let mut chart = Chart::default();
        let start = story.len();
        let event_label = |step: &Step| {
            format!("{}: {}", drill.name(step.by.name()), step.details.called(&step.action))
        };

        for (position, step) in story.iter().enumerate() {
            chart.add(format!("s{}", position + 1), event_label(step), NodeSort::Event);
            for earlier in drill.latest_before(step, story[..position].iter().copied().enumerate())
            {
                chart.edges.push((earlier, position));
            }
        }
        // The story's last steps lead to the start.
        let followed = FxHashSet::from_iter(chart.edges.iter().map(|&(earlier, _)| earlier));
        for position in 0..start {
            if !followed.contains(&position) {
                chart.edges.push((position, start));
            }
        }
        chart.edges.sort_unstable();
        chart.add("start".to_owned(), drill.phrase(Phrase::Start).to_owned(), NodeSort::Start);

        if drill.has_flow() {
            chart.add_flow(drill, &drill.flow(), start);
            return chart;
        }
        let first_move = start + 1;
        for (position, made) in (first_move..).zip(&course.moves) {
            let id = format!("s{position}");
            if let Some(number) = made.number {
                let mut label = format!("{number}: {}", drill.language.capitalised(&made.label));
                let mut notes = drill.notes_on(made);
                let loops = course.loops_at(position - first_move);
                notes.extend(loops.map(|repetition| repetition.rule.clone()));
                let notes = notes.join("; ");
                if !notes.is_empty() {
                    label += &format!(" ({notes})");
                }
                let sort = if made.is_critical { NodeSort::Critical } else { NodeSort::Step };
                chart.add(id, label, sort);
            } else {
                chart.add(id, event_label(made.step), NodeSort::Event);
            }
            for earlier in &made.after {
                chart.edges.push((first_move + earlier, position));
            }
            if made.after.is_empty() {
                chart.edges.push((start, position));
            }
        }

        for (number, contingency) in (1..).zip(&course.contingencies) {
            let position = chart.nodes.len();
            let label = format!("{}: {}", drill.phrase(Phrase::Missed), contingency.missed.tell);
            chart.add(format!("m{number}"), label, NodeSort::Missed);
            chart.edges.push((first_move + contingency.due, position));
        }
        for (number, track) in (1..).zip(drill.side_tracks()) {
            chart.edges.push((start, chart.nodes.len()));
            let label = format!("{}: {}", track.when, track.summary);
            chart.add(format!("b{number}"), label, NodeSort::Missed);
        }
        chart
    }

    /// Adds every path after the node `start`.
    fn add_flow(&mut self, drill: &Drill<'_>, flow: &Flow<'_>, start: usize) {
        let first = start + 1;
        for (position, entry) in flow.entries.iter().enumerate() {
            let capitalised = drill.language.capitalised(&entry.label);
            let (mut label, sort) = match entry.sort {
                Sort::Step if entry.is_critical => {
                    (format!("{}: {capitalised}", entry.number), NodeSort::Critical)
                }
                Sort::Step => (format!("{}: {capitalised}", entry.number), NodeSort::Step),
                Sort::Inject => {
                    let label = format!(
                        "{}, {}: {}",
                        flow.title(position),
                        flow.who(position),
                        entry.label
                    );
                    (label, NodeSort::Event)
                }
                Sort::Decision => (flow.heading(position), NodeSort::Decision),
                Sort::Option => (flow.heading(position), NodeSort::Option),
                Sort::Branch => (flow.heading(position), NodeSort::Missed),
            };
            let mut notes = Vec::new();
            if entry.sort == Sort::Inject && entry.step.details.inject.is_some() {
                notes.extend([flow.clock(position), drill.delivery(entry.step)]);
                notes.extend(flow.cues(position));
            } else if matches!(entry.sort, Sort::Step | Sort::Decision) {
                notes.extend(drill.doer(entry.step));
                notes.extend(flow.limits_of(position));
            }
            if !notes.is_empty() {
                label += &format!(" ({})", notes.join("; "));
            }
            self.add(format!("s{}", first + position), label, sort);
            // The order puts an option after its rivals' tasks, and a condition's inject after no step.
            let mut after = entry.after.clone();
            if entry.sort == Sort::Option || entry.branch.is_some() || after.is_empty() {
                after = Vec::from_iter(entry.parent);
            }
            if after.is_empty() {
                self.edges.push((start, first + position));
            }
            self.edges.extend(after.into_iter().map(|earlier| (first + earlier, first + position)));
        }
        let misses = flow.entries.iter().enumerate();
        let misses =
            misses.flat_map(|(due, entry)| entry.misses.iter().map(move |miss| (due, miss)));
        for (number, (due, miss)) in (1..).zip(misses) {
            self.edges.push((first + due, self.nodes.len()));
            let label = format!("{}: {}", drill.phrase(Phrase::Missed), miss.tell);
            self.add(format!("m{number}"), label, NodeSort::Missed);
        }
    }

    fn add(&mut self, id: String, label: String, sort: NodeSort) {
        self.nodes.push(ChartNode { id, label, sort });
    }
}
