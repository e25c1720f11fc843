//! The one rule by which a drill is scored and passed, in play and on paper.

use super::performance::fraction;
use super::rounding::rounded;
use crate::base::source::Error;

/// A sort of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Slip {
    /// The trainee did something that must not be done.
    Harmful,
    /// They went on past a critical step, even if they made it up afterwards.
    Missed,
    /// They stopped with a critical step still to do. It costs its points, and has no factor.
    Undone,
    /// The time limit of a critical step or task ran out.
    LateCritical,
    /// Any other time limit ran out.
    Late,
    /// They went on past steps, none of them critical.
    Early,
    /// They did something that has no place in the exercise, or tried what cannot be done.
    Needless,
}

impl Slip {
    /// The gravest first.
    pub const ALL: &[Slip] = &[
        Slip::Harmful,
        Slip::Missed,
        Slip::Undone,
        Slip::LateCritical,
        Slip::Late,
        Slip::Early,
        Slip::Needless,
    ];

    /// What each such mistake multiplies the score by.
    pub fn factor(self) -> f64 {
        match self {
            Slip::Harmful => 0.6,
            Slip::Missed => 0.7,
            Slip::Undone => 1.0,
            Slip::LateCritical => 0.8,
            Slip::Late | Slip::Early => 0.9,
            Slip::Needless => 0.95,
        }
    }
}

/// Why a drill is not passed.
#[derive(Clone, Copy, PartialEq)]
pub enum Failing {
    Harm,
    CriticalStep,
    TooFewPoints,
}

/// The points that a trainee earned in a drill, and a tally of their mistakes.
///
/// ```
/// use drillsmith::trainee::{Scorecard, Slip};
///
/// let card = Scorecard::new(17.0 / 19.0)?.with(Slip::Missed, 1);
/// assert_eq!((card.score(), card.passed()), (0.6263, false));
/// # Ok::<(), drillsmith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scorecard {
    share: f64,
    /// The product of the scores of the options that were chosen.
    options: f64,
    /// In the order of [`Slip::ALL`].
    tallies: [usize; Slip::ALL.len()],
}

impl Scorecard {
    /// With this share of the [points](Self::points), from 0 to 1, and no mistake.
    pub fn new(share: f64) -> Result<Scorecard, Error> {
        Ok(Scorecard {
            share: fraction("a score", share)?,
            options: 1.0,
            tallies: Default::default(),
        })
    }

    /// Where there are no points to earn, the share is 0.
    pub(crate) fn out_of(earned: usize, possible: usize) -> Scorecard {
        let share = if possible == 0 { 0.0 } else { earned as f64 / possible as f64 };
        Scorecard { share, options: 1.0, tallies: Default::default() }
    }

    /// What so many steps are worth, of which so many are critical. A critical step counts twice.
    pub fn points(steps: usize, critical: usize) -> usize {
        steps + critical
    }

    /// The fewest points that pass.
    pub(crate) fn pass_mark(possible: usize) -> usize {
        possible.div_ceil(2)
    }

    /// With so many more mistakes of one sort.
    #[must_use]
    pub fn with(mut self, slip: Slip, count: usize) -> Scorecard {
        self.tallies[slip as usize] = self.tally(slip).saturating_add(count);
        self
    }

    /// With its score multiplied by that of an option that was chosen, from 0 to 1. That has no bearing on passing.
    #[must_use]
    pub fn after_option(self, score: f64) -> Scorecard {
        let factor = if score.is_nan() { 1.0 } else { score.clamp(0.0, 1.0) };
        Scorecard { options: self.options * factor, ..self }
    }

    /// How many mistakes of a sort it has.
    pub fn tally(&self, slip: Slip) -> usize {
        self.tallies[slip as usize]
    }

    /// The share of the points, times the factor of each mistake, to four decimals.
    pub fn score(&self) -> f64 {
        // After this many of one sort, nothing is left at four decimals.
        const ENOUGH: usize = 1000;
        let mut score = self.share * self.options;
        for &slip in Slip::ALL {
            for _ in 0..self.tally(slip).min(ENOUGH) {
                score *= slip.factor();
            }
        }
        rounded(score)
    }

    /// False after a harmful action, after a critical step that was missed or left undone, and with under
    /// half the points.
    pub fn passed(&self) -> bool {
        self.failing().is_none()
    }

    /// The gravest reason, if there is any.
    pub(crate) fn failing(&self) -> Option<Failing> {
        if self.tally(Slip::Harmful) > 0 {
            Some(Failing::Harm)
        } else if self.tally(Slip::Missed) > 0 || self.tally(Slip::Undone) > 0 {
            Some(Failing::CriticalStep)
        } else if self.share < 0.5 {
            Some(Failing::TooFewPoints)
        } else {
            None
        }
    }
}
