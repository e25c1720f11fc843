//! Shares the minutes of a session out among the parts of a flow.

use std::ops::Range;

use super::{Flow, Sort};

const MOST_ROUNDS: usize = 5;
/// How much talk each sort of entry takes, next to the others.
const STEP: usize = 2;
const INJECT: usize = 1;
const DECISION: usize = 6;
/// The least talk that is worth a round of its own.
const LEAST_ROUND: usize = 12;

/// A part of the play, with its minutes in the room.
pub struct Round {
    pub entries: Range<usize>,
    /// Counted from the start of the session.
    pub minutes: Range<usize>,
}

impl Flow<'_> {
    /// Rounds of about equal length that fill these minutes. One starts with an inject or after a decision.
    pub fn rounds(&self, minutes: Range<usize>) -> Vec<Round> {
        let end = self.main_part().end;
        let outer = Vec::from_iter(self.inside(None).filter(|&position| position < end));
        let total = outer.iter().map(|&position| self.talk(position)).sum::<usize>().max(1);
        let wanted = (total / LEAST_ROUND).clamp(1, MOST_ROUNDS);
        // Where each round starts: its first entry, and its first minute.
        let mut starts = vec![(0, minutes.start)];
        let mut talked = 0;
        let mut last_start = 0;
        for pair in outer.windows(2) {
            talked += self.talk(pair[0]);
            let is_break = matches!(
                (self.entries[pair[0]].sort, self.entries[pair[1]].sort),
                (Sort::Decision, _) | (Sort::Step, Sort::Inject)
            );
            let share = total / wanted;
            if is_break
                && starts.len() < wanted
                && (talked - last_start) * 4 >= share * 3
                && (total - talked) * 2 >= share
            {
                starts.push((pair[1], minutes.start + minutes.len() * talked / total));
                last_start = talked;
            }
        }
        starts.push((end, minutes.end));
        let round = |pair: &[(usize, usize)]| Round {
            entries: pair[0].0..pair[1].0,
            minutes: pair[0].1..pair[1].1,
        };
        starts.windows(2).map(round).collect()
    }

    /// A decision takes as long as its longest option.
    fn talk(&self, position: usize) -> usize {
        let inside = self.inside(Some(position)).map(|inner| self.talk(inner));
        match self.entries[position].sort {
            Sort::Step => STEP,
            Sort::Inject => INJECT,
            Sort::Decision => DECISION + inside.max().unwrap_or_default(),
            Sort::Option | Sort::Branch => inside.sum(),
        }
    }
}
