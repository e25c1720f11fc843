//! The page with the results to read out, and the doses worked out.

use super::document::{Block, Cell, Span, plain};
use crate::features::render::drill::{Course, Drill};
use crate::model::domain::phrases::Phrase;

pub fn blocks<'r>(drill: &Drill<'r>, course: &Course<'r>) -> Vec<Block> {
    let mut slips = Vec::new();
    for slip in drill.result_slips(course) {
        let line = |(when, text)| vec![Span::Aside(format!("{when}:")), Span::Plain(text)];
        slips.push((slip.label, Cell::from_iter(slip.results.into_iter().map(line))));
    }
    let mut sums = Vec::new();
    for sum in drill.sums(course) {
        let mut cell = plain(sum.working);
        cell[0].push(Span::Strong(sum.result));
        sums.push((sum.step, cell));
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
