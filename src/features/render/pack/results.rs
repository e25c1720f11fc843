//! The page with the results to read out, and the doses worked out.

use super::document::{Block, Cell, Span, plain};
use crate::features::render::drill::{Course, Drill};
use crate::model::domain::phrases::Phrase;

pub fn blocks<'r>(drill: &Drill<'r>, course: &Course<'r>) -> Vec<Block> {
    let mut slips = Vec::new();
    for slip in drill.result_slips(course) {
        let title = slip.label;
        if let [(when, text)] = &slip.results[..]
            && when == drill.phrase(Phrase::AtStart)
        {
            slips.push((title, plain(text)));
            continue;
        }
        let line = |(when, text)| vec![Span::Aside(format!("{when}:")), Span::Plain(text)];
        slips.push((title, Cell::from_iter(slip.results.into_iter().map(line))));
    }
    let mut sums: Vec<(String, Cell)> = Vec::new();
    for sum in drill.sums(course) {
        let line = vec![Span::Plain(sum.working), Span::Strong(sum.result)];
        match sums.last_mut() {
            Some((step, cell)) if *step == sum.step => cell.push(line),
            _ => sums.push((sum.step, vec![line])),
        }
    }
    let mut blocks = Vec::new();
    if !slips.is_empty() {
        blocks.push(Block::Note(drill.phrase(Phrase::ResultsNote).to_owned()));
        blocks.push(Block::Slips(slips));
    }
    if !sums.is_empty() {
        blocks.push(Block::Heading(drill.phrase(Phrase::Workings).to_owned()));
        blocks.push(Block::Fields(sums));
    }
    blocks
}
