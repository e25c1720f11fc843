//! A copy of all that a wait can change, so that one which is refused halfway can be undone.

use rustc_hash::FxHashSet;

use super::Drill;
use super::episodes::Episodes;
use crate::features::live::Debrief;
use crate::features::live::director::Director;
use crate::features::live::state::SavedState;

pub struct Checkpoint {
    state: SavedState,
    director: Option<(Director, Episodes)>,
    overdue: FxHashSet<u64>,
    triggered: FxHashSet<u64>,
    say: Vec<String>,
    result: Option<Debrief>,
    was_lost: bool,
}

impl Drill {
    pub(super) fn checkpoint(&self) -> Checkpoint {
        // Every field is named, so that a new one cannot be forgotten.
        let Drill {
            record: _,
            repertoire: _,
            corrections: _,
            is_strict: _,
            has_own_clock: _,
            seed: _,
            hinted: _,
            acting: _,
            state,
            director,
            overdue,
            triggered,
            say,
            result,
            was_lost,
        } = self;
        Checkpoint {
            state: state.save(),
            director: director.clone(),
            overdue: overdue.clone(),
            triggered: triggered.clone(),
            say: say.clone(),
            result: result.clone(),
            was_lost: *was_lost,
        }
    }

    pub(super) fn roll_back(&mut self, checkpoint: Checkpoint) {
        let Checkpoint { state, director, overdue, triggered, say, result, was_lost } = checkpoint;
        self.state.restore(state);
        self.director = director;
        self.overdue = overdue;
        self.triggered = triggered;
        self.say = say;
        self.result = result;
        self.was_lost = was_lost;
    }
}
