//! The cards that are cut out and handed over, and the facilitator's list of when.

use super::document::{Block, Cell, Row, Span, Width, labelled, lines, plain, tick};
use super::guide::columns;
use crate::features::render::drill::{Drill, Flow, Sort, addressed};
use crate::model::domain::phrases::Phrase;

/// Conditions and expected actions are here and not on the cards, which the players see.
pub fn list(drill: &Drill<'_>, flow: &Flow<'_>) -> Vec<Block> {
    let mut rows = Vec::new();
    for position in flow.all(Sort::Inject) {
        let entry = &flow.entries[position];
        let mut cues = Vec::from_iter(flow.only_in(position));
        cues.extend(flow.cues(position));
        if cues.is_empty() {
            cues.push(drill.phrase(Phrase::Always).to_owned());
        }
        rows.push(Row::Plain(vec![
            tick(),
            plain(&entry.number),
            plain(flow.clock(position)),
            plain(drill.audience(entry.step)),
            plain(drill.language.capitalised(&cues.join("; "))),
            lines(flow.expected(position)),
        ]));
    }
    if rows.is_empty() {
        return Vec::new();
    }
    let headings = [
        (None, Width::Tight),
        (Some(Phrase::EntryNumber), Width::Tight),
        (Some(Phrase::ClockTime), Width::Tight),
        (Some(Phrase::To), Width::Rest),
        (Some(Phrase::HandOver), Width::Rest),
        (Some(Phrase::Expected), Width::Rest),
    ];
    let note = Block::Note(drill.phrase(Phrase::InjectListNote).to_owned());
    vec![note, Block::Table(columns(drill, &headings), rows)]
}

pub fn cards(drill: &Drill<'_>, flow: &Flow<'_>) -> Vec<Block> {
    let mut cards = Vec::new();
    for position in flow.all(Sort::Inject) {
        let entry = &flow.entries[position];
        if addressed(entry.step).is_some_and(<[_]>::is_empty) {
            continue;
        }
        let mut title = flow.title(position);
        if entry.time().is_some() {
            title += &format!(" · {}", flow.clock(position));
        }
        let fields = [
            (Phrase::From, flow.who(position)),
            (Phrase::To, drill.audience(entry.step)),
            (Phrase::Channel, drill.channel(entry.step)),
        ];
        let filled = fields.into_iter().filter(|(_, text)| !text.is_empty());
        let mut card =
            Cell::from_iter(filled.map(|(name, text)| labelled(drill.phrase(name), &text)));
        card.extend(plain(&entry.text));
        cards.push((title, card));
    }
    slips(cards)
}

/// Each has the question and the options, and nothing of what they are worth or lead to.
pub fn decision_cards(drill: &Drill<'_>, flow: &Flow<'_>) -> Vec<Block> {
    let card = |decision: usize| {
        let mut card = vec![labelled(drill.phrase(Phrase::DecidedBy), &flow.who(decision))];
        card.extend(options(drill, flow, decision));
        card.push(vec![Span::Strong(drill.phrase(Phrase::YourReasons).to_owned())]);
        (flow.heading(decision), card)
    };
    slips(flow.all(Sort::Decision).map(card).collect())
}

/// A line to tick for each option of a decision.
pub fn options(drill: &Drill<'_>, flow: &Flow<'_>, decision: usize) -> Cell {
    let line = |option: usize| {
        let entry = &flow.entries[option];
        let label = drill.language.capitalised(&entry.label);
        vec![Span::Tick, Span::Strong(entry.number.clone()), Span::Plain(label)]
    };
    flow.inside(Some(decision)).map(line).collect()
}

fn slips(cards: Vec<(String, Cell)>) -> Vec<Block> {
    if cards.is_empty() { Vec::new() } else { vec![Block::Slips(cards)] }
}
