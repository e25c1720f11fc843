//! The brief of one player. It is made of the briefs and the players' labels alone, so it has no secret to tell.

use super::document::{Block, Cell, plain};
use crate::features::render::drill::Drill;
use crate::model::domain::phrases::Phrase;
use crate::planners::scenario::team::record::Player;

pub fn blocks(drill: &Drill<'_>, player: &Player) -> Vec<Block> {
    let language = drill.language;
    let say = |phrase| drill.phrase(phrase).to_owned();
    let mut blocks = Vec::new();
    if let Some(action) = &player.joins_after {
        let label = drill.action_label(action);
        blocks.push(Block::Heading(language.fill(Phrase::HandOverAfter, &[("label", &label)])));
    }
    if let Some(brief) = &player.brief {
        blocks.extend([Block::Heading(say(Phrase::YourPart)), Block::Lead(brief.clone())]);
    }
    let mut heading = say(Phrase::Situation);
    heading.extend(drill.place().map(|place| format!(": {place}")));
    let no_brief = if drill.is_tabletop() { Phrase::NoTableBrief } else { Phrase::NoBrief };
    let situation = drill.brief().unwrap_or_else(|| say(no_brief));
    blocks.extend([Block::Heading(heading), Block::Lead(situation)]);
    // That someone can be called in is for the players to think of.
    let others = drill.record.team().filter(|it| it.id != player.id && it.joins_after.is_none());
    let others = Vec::from_iter(others.map(|other| plain(drill.player_name(&other.id))));
    if !others.is_empty() {
        blocks.extend([Block::Heading(say(Phrase::WithYou)), Block::List(others)]);
    }
    let rules: &[Phrase] = if drill.is_tabletop() {
        &[Phrase::RuleTalk, Phrase::RuleShare, Phrase::RuleClock, Phrase::RuleStop]
    } else {
        &[Phrase::RuleAct, Phrase::RuleSafe, Phrase::RuleStop]
    };
    blocks.extend([
        Block::Heading(say(Phrase::GroundRules)),
        Block::List(rules.iter().map(|&rule| plain(say(rule))).collect()),
        Block::Fields(vec![(say(Phrase::YourName), Cell::new()), (say(Phrase::Date), Cell::new())]),
    ]);
    blocks
}
