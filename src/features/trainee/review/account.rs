//! What happened in an exercise, and the score of any part of it.

use serde::Serialize;

use super::Rating;
use crate::features::trainee::{Scorecard, Slip};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Account {
    /// In the order in which things happened.
    pub timeline: Vec<Event>,
    pub decisions: Vec<Chosen>,
    pub deadlines: Vec<Deadline>,
    /// The players' steps on the path that was taken.
    #[serde(skip)]
    pub steps: Vec<Expected>,
    #[serde(skip)]
    pub faults: Vec<Fault>,
    pub remarks: Vec<Remark>,
    /// The seconds that the exercise lasted on its own clock, if that is known.
    pub length: Option<f64>,
}

/// Whom something counts for, and under which objectives.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Credit {
    pub player: Option<String>,
    pub objectives: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Event {
    pub time: Option<f64>,
    pub sort: EventSort,
    /// The ids of who acted, or of those whom news was for.
    pub players: Vec<String>,
    pub what: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum EventSort {
    News,
    Step,
    Decision,
    Mistake,
}

#[derive(Clone, Debug)]
pub struct Expected {
    pub label: String,
    pub is_critical: bool,
    pub is_done: bool,
    /// Whether it is the making of a decision.
    pub is_choice: bool,
    pub credit: Credit,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub slip: Slip,
    pub tell: String,
    pub credit: Credit,
}

/// A decision that was made.
#[derive(Clone, Debug, Serialize)]
pub struct Chosen {
    /// The name of the decision's implied task, which is not for people.
    #[serde(skip)]
    pub task: String,
    pub question: String,
    pub option: String,
    pub label: String,
    pub score: f64,
    pub why: Option<String>,
    pub time: Option<f64>,
    /// The options that were not chosen. A review fills these in.
    pub others: Vec<OtherOption>,
    #[serde(flatten)]
    pub credit: Credit,
}

#[derive(Clone, Debug, Serialize)]
pub struct OtherOption {
    pub label: String,
    pub score: f64,
    pub why: Option<String>,
}

/// A time limit that was running.
#[derive(Clone, Debug, Serialize)]
pub struct Deadline {
    pub label: String,
    /// Its length in seconds.
    pub within: f64,
    /// When it ran out, or would have.
    pub due: Option<f64>,
    pub done: Option<f64>,
    pub outcome: Outcome,
    #[serde(flatten)]
    pub credit: Credit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Met,
    Missed,
    /// It was not done, and its time had not run out.
    Open,
    /// It was done, and the sheet lacks a time by which to judge it.
    #[cfg_attr(not(feature = "import"), expect(dead_code, reason = "only a sheet can lack a time"))]
    Untimed,
}

/// What an evaluator wrote on one row.
#[derive(Clone, Debug, Serialize)]
pub struct Remark {
    pub about: String,
    pub notes: Option<String>,
    pub rating: Option<Rating>,
    /// Whether it is about a whole objective, or the whole exercise.
    #[serde(skip)]
    pub is_overall: bool,
    #[serde(flatten)]
    pub credit: Credit,
}

/// Says whether something counts in a part of the exercise.
pub type Counts<'c> = &'c dyn Fn(&Credit) -> bool;

impl Account {
    pub fn scorecard(&self, counts: Counts<'_>) -> Scorecard {
        let steps = self.steps.iter().filter(|step| counts(&step.credit));
        let points = |step: &Expected| Scorecard::points(1, usize::from(step.is_critical));
        let earned = steps.clone().filter(|step| step.is_done).map(points).sum();
        let undone = steps.clone().filter(|step| step.is_critical && !step.is_done).count();
        let mut card = match steps.map(points).sum() {
            // A part whose steps were all an absent player's loses only by its mistakes.
            0 if !self.steps.is_empty() => Scorecard::out_of(1, 1),
            possible => Scorecard::out_of(earned, possible).with(Slip::Undone, undone),
        };
        for fault in self.faults.iter().filter(|fault| counts(&fault.credit)) {
            card = card.with(fault.slip, 1);
        }
        for chosen in self.decisions.iter().filter(|chosen| counts(&chosen.credit)) {
            card = card.after_option(chosen.score);
        }
        card
    }
}

impl Chosen {
    /// The option that scores most, if it scores more than this one.
    pub fn better(&self) -> Option<&OtherOption> {
        let better = self.others.iter().filter(|other| other.score > self.score);
        better.max_by(|first, second| first.score.total_cmp(&second.score))
    }

    pub fn sentence(&self) -> String {
        format!("{} Chose “{}”.", self.question, self.label)
    }
}
