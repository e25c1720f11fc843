//! The page with a checklist for each branch that asks something of the trainee.

use super::checklist;
use super::document::Block;
use crate::features::render::drill::Drill;
use crate::model::domain::phrases::Phrase;

pub fn blocks(drill: &Drill<'_>) -> Vec<Block> {
    let mut blocks = Vec::new();
    for track in drill.side_tracks() {
        let Some(name) = &track.name else { continue };
        let name = drill.language.capitalised(name);
        blocks.push(Block::Heading(format!("{name} · {}", track.when)));
        drill.within(track.branch, |branch| {
            blocks.push(checklist::table(branch, &branch.course(), &[]));
            blocks.extend(checklist::mistakes(branch));
        });
    }
    if !blocks.is_empty() {
        blocks.insert(0, Block::Note(drill.phrase(Phrase::BranchesNote).to_owned()));
    }
    blocks
}
