//! What the trainee has done, well and badly.

use super::{Mistake, Verdict};
use crate::scenario::reading::Reading;

#[derive(Default)]
pub struct Conduct {
    /// Every action that was carried out, with whether it was right.
    pub acts: Vec<(Reading, bool)>,
    pub mistakes: Vec<Mistake>,
    /// For each mistake, what it multiplies the score by.
    factors: Vec<f64>,
    pub hints: usize,
    /// The time of the last action that was tried.
    pub last_active: f64,
}

impl Conduct {
    pub fn blame(&mut self, mistake: Mistake, is_critical: bool) {
        self.factors.push(match mistake.verdict {
            Verdict::Harmful => 0.6,
            Verdict::Missed => 0.7,
            Verdict::Late if is_critical => 0.8,
            Verdict::Late | Verdict::Early => 0.9,
            Verdict::Needless | Verdict::Refused => 0.95,
            Verdict::Right | Verdict::MadeUp => 1.0,
        });
        self.mistakes.push(mistake);
    }

    /// What the mistakes from this one on leave of a score of 1.
    pub fn merit(&self, first: usize) -> f64 {
        self.factors[first..].iter().product()
    }
}
