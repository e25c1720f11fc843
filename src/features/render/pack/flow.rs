//! The part of the facilitator's guide that is followed during play: every step, inject and option.

use std::ops::Range;

use super::document::{Block, Cell, Row, Span, Width, plain};
use super::guide::{PLAY, columns, round_name};
use crate::features::render::drill::{Drill, Flow, Sort};
use crate::model::domain::phrases::Phrase;

pub fn blocks(drill: &Drill<'_>, flow: &Flow<'_>) -> Vec<Block> {
    let main = flow.main_part();
    let mut blocks = Vec::new();
    if drill.is_tabletop() {
        for (number, round) in (1..).zip(flow.rounds(PLAY)) {
            let [first, last] = [round.minutes.start, round.minutes.end].map(|it| it.to_string());
            let minutes =
                drill.language.fill(Phrase::RoundMinutes, &[("first", &first), ("last", &last)]);
            blocks.push(Block::Heading(format!("{} · {minutes}", round_name(drill, number))));
            blocks.push(table(drill, flow, round.entries));
        }
    } else if !main.is_empty() {
        blocks.push(table(drill, flow, main.clone()));
    }
    if main.end < flow.entries.len() {
        blocks.push(Block::Heading(drill.phrase(Phrase::Triggers).to_owned()));
        blocks.push(table(drill, flow, main.end..flow.entries.len()));
    }
    blocks.extend(drill.about().map(|about| Block::Note(about.to_owned())));
    blocks
}

fn table(drill: &Drill<'_>, flow: &Flow<'_>, positions: Range<usize>) -> Block {
    let mut rows = Vec::new();
    for position in positions {
        let entry = &flow.entries[position];
        let row = if entry.parent.is_some() { Row::Free } else { Row::Plain };
        match entry.sort {
            Sort::Branch => rows.push(Row::Band(flow.heading(position))),
            Sort::Option => {
                rows.push(Row::Loop(flow.heading(position)));
                rows.extend((!entry.text.is_empty()).then(|| Row::Bracket(entry.text.clone())));
            }
            Sort::Decision => {
                rows.push(Row::Band(flow.heading(position)));
                let options = flow.inside(Some(position)).map(|it| &*flow.entries[it].number);
                let options = drill.language.listing(Phrase::Or, &Vec::from_iter(options));
                let ask = drill.language.fill(Phrase::PutDecision, &[("options", &options)]);
                let mut ask = plain(ask);
                ask.extend(flow.only_in(position).map(|only| vec![Span::Aside(only)]));
                rows.push(row(cells(drill, flow, position, ask)));
            }
            Sort::Step => rows.push(row(cells(drill, flow, position, plain(&entry.text)))),
            Sort::Inject => {
                let mut what = vec![vec![Span::Aside(entry.text.clone())]];
                what.push(vec![Span::Strong(format!("→ {}", drill.delivery(entry.step)))]);
                rows.push(row(cells(drill, flow, position, what)));
            }
        }
        rows.extend(flow.option_ending_at(position).map(|it| Row::Closing(flow.way_on(it))));
    }
    let headings = [
        (Some(Phrase::ClockTime), Width::Tight),
        (None, Width::Tight),
        (Some(Phrase::Who), Width::Rest),
        (Some(Phrase::Item), Width::Rest),
        (Some(Phrase::Notes), Width::Side),
    ];
    Block::Table(columns(drill, &headings), rows)
}

fn cells(drill: &Drill<'_>, flow: &Flow<'_>, position: usize, mut what: Cell) -> Vec<Cell> {
    what.extend(
        flow.joinings(position).into_iter().map(|it| vec![Span::Strong(format!("→ {it}"))]),
    );
    let name = match flow.entries[position].sort {
        Sort::Step => Span::Plain(flow.title(position)),
        _ => Span::Strong(flow.title(position)),
    };
    let mut notes = warnings(drill, flow, position);
    notes.extend(flow.cues(position).into_iter().map(|cue| vec![Span::Strong(cue)]));
    let others = flow.notes(position);
    if !others.is_empty() {
        notes.extend(plain(others.join("; ")));
    }
    vec![plain(flow.clock(position)), vec![vec![name]], plain(flow.who(position)), what, notes]
}

/// Whether a step or decision is critical, and its limits.
pub fn warnings(drill: &Drill<'_>, flow: &Flow<'_>, position: usize) -> Cell {
    let mut line = Vec::new();
    if flow.entries[position].is_critical {
        line.push(Span::Flag(drill.phrase(Phrase::Critical).to_owned()));
    }
    let limits = flow.limits_of(position);
    if !limits.is_empty() {
        line.push(Span::Strong(limits.join("; ")));
    }
    if line.is_empty() { Cell::new() } else { vec![line] }
}
