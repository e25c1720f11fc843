//! The evaluation guide: what is expected under each objective, with room for a rating as HSEEP has it.

use super::document::{Block, Cell, Row, Span, Width, plain, tick};
use super::flow::warnings;
use super::guide::{columns, mistakes};
use super::injects::options;
use crate::features::render::drill::{Drill, Flow, Sort};
use crate::model::domain::phrases::Phrase;

const RATINGS: [(&str, Phrase); 4] =
    [("P", Phrase::RatedP), ("S", Phrase::RatedS), ("M", Phrase::RatedM), ("U", Phrase::RatedU)];

pub fn blocks(drill: &Drill<'_>, flow: &Flow<'_>) -> Vec<Block> {
    let say = |phrase| drill.phrase(phrase).to_owned();
    let is_assessed = |&it: &usize| {
        let entry = &flow.entries[it];
        matches!(entry.sort, Sort::Step | Sort::Decision) && entry.step.delegate.is_none()
    };
    let assessed = Vec::from_iter((0..flow.entries.len()).filter(is_assessed));
    let trains = |position: usize| &flow.entries[position].step.details.trains;
    let mut blocks = vec![
        Block::Note(say(Phrase::EvaluationNote)),
        Block::Fields(vec![
            (say(Phrase::Evaluator), Cell::new()),
            (say(Phrase::Date), Cell::new()),
        ]),
    ];
    blocks.extend(mistakes(drill, flow));
    for (number, objective) in (1..).zip(&drill.record.objectives) {
        let label = drill.language.capitalised(&objective.label);
        let heading = format!("{} {number}: {label}", drill.phrase(Phrase::Objective));
        let own = assessed.iter().copied().filter(|&it| trains(it).contains(&objective.objective));
        blocks.push(section(drill, flow, heading, objective.about.clone(), own.collect()));
    }
    let others = Vec::from_iter(assessed.iter().copied().filter(|&it| trains(it).is_empty()));
    if !others.is_empty() {
        let is_all = drill.record.objectives.is_empty();
        let heading = say(if is_all { Phrase::Expected } else { Phrase::OtherSteps });
        blocks.push(section(drill, flow, heading, None, others));
    }
    blocks
}

fn section(
    drill: &Drill<'_>,
    flow: &Flow<'_>,
    heading: String,
    about: Option<String>,
    mut positions: Vec<usize>,
) -> Block {
    // Each player's steps stand together, and the players in the order in which they come to act.
    let player = |position: usize| &flow.entries[position].step.player;
    let listed = positions.clone();
    positions.sort_by_key(|&it| listed.iter().position(|&other| player(other) == player(it)));
    let headings = [
        (None, Width::Tight),
        (None, Width::Tight),
        (Some(Phrase::Who), Width::Rest),
        (Some(Phrase::Expected), Width::Rest),
        (Some(Phrase::Notes), Width::Side),
        (Some(Phrase::DoneAt), Width::Tight),
    ];
    let rows = positions.into_iter().map(|position| row(drill, flow, position));
    let rating = |(letter, meaning): (&str, Phrase)| {
        [Span::Tick, Span::Strong(letter.to_owned()), Span::Plain(drill.phrase(meaning).to_owned())]
    };
    let ratings = RATINGS.map(rating).chunks(2).map(<[_]>::concat).collect();
    let mut fields = vec![(drill.phrase(Phrase::RatingGiven).to_owned(), ratings)];
    for phrase in [Phrase::WentWell, Phrase::ToImprove, Phrase::ToCorrect] {
        fields.push((drill.phrase(phrase).to_owned(), Cell::new()));
    }
    let mut blocks = vec![Block::Heading(heading)];
    blocks.extend(about.map(Block::Note));
    blocks.extend([Block::Table(columns(drill, &headings), rows.collect()), Block::Fields(fields)]);
    Block::Together(blocks)
}

fn row(drill: &Drill<'_>, flow: &Flow<'_>, position: usize) -> Row {
    let entry = &flow.entries[position];
    let mut what = plain(drill.language.capitalised(&entry.label));
    if entry.sort == Sort::Decision {
        what.extend(options(drill, flow, position));
    }
    let mut notes = warnings(drill, flow, position);
    notes.extend(flow.only_in(position).map(|only| vec![Span::Aside(only)]));
    let name = plain(flow.title(position));
    Row::Plain(vec![tick(), name, plain(flow.who(position)), what, notes, Cell::new()])
}
