//! Strengths, areas to improve and ratings: of the team, of each objective and of each player.

use serde::Serialize;

use super::account::{Account, Counts, Credit, OtherOption, Outcome, Remark};
use crate::features::trainee::Slip;
use crate::model::text::english;
use crate::planners::scenario::Record;

/// How an exercise went: all that its after-action report says.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// What the exercise is called.
    pub title: String,
    /// What the players were told beforehand.
    pub brief: Option<String>,
    /// The name of its domain.
    pub domain: String,
    /// The seed of its scenario.
    pub seed: u64,
    /// The fingerprint of its scenario.
    pub fingerprint: String,
    /// The exercise as a whole.
    pub team: Assessment,
    /// One for each objective under which there was something to do.
    pub objectives: Vec<Assessment>,
    /// One for each player who had something to do.
    pub players: Vec<Assessment>,
    /// Each player's id and label.
    #[serde(skip)]
    pub(crate) cast: Vec<(String, String)>,
    /// The labels of the objectives under which there was nothing to do.
    pub unassessed: Vec<String>,
    #[serde(flatten)]
    pub(crate) account: Account,
}

/// How one part of an exercise went.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Assessment {
    /// The player's id or the objective's name. It is empty for the team.
    pub id: String,
    /// What people call it.
    pub label: String,
    /// From 0 to 1, by the [rule](crate::trainee::Scorecard) of every drill.
    pub score: f64,
    /// Whether it is passed, by the same rule.
    pub passed: bool,
    /// By [`Rating::RULE`], unless the evaluator gave one.
    pub rating: Rating,
    /// Whether the rating is the evaluator's own.
    pub is_rated_by_evaluator: bool,
    /// How many of its steps were done.
    pub done: usize,
    /// How many steps it had.
    pub steps: usize,
    /// What went well.
    pub strengths: Vec<String>,
    /// What did not.
    pub improvements: Vec<Improvement>,
    /// What else the evaluator wrote.
    pub notes: Vec<String>,
}

/// An area to improve.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Improvement {
    /// What happened.
    pub finding: String,
    /// A corrective action to start the discussion from.
    pub action: &'static str,
    /// The names of the objectives that it falls under.
    pub objectives: Vec<String>,
}

/// The four ratings of an exercise evaluation guide. It serialises as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Rating {
    /// Performed without challenges.
    P,
    /// Performed with some challenges.
    S,
    /// Performed with major challenges.
    M,
    /// Unable to be performed.
    U,
}

impl Rating {
    /// How a rating follows from what happened.
    pub const RULE: &str = "U if none of its steps was done, or a critical one never was. Otherwise M if the \
        part is not passed or a deadline was missed, S if there is any other area to improve, and P if \
        there is none. A part is not passed after a harmful action, after going on past a critical \
        step, or with under half its points. An evaluator's own rating of an objective stands.";

    /// Such as `performed with some challenges`.
    pub fn meaning(self) -> &'static str {
        match self {
            Rating::P => "performed without challenges",
            Rating::S => "performed with some challenges",
            Rating::M => "performed with major challenges",
            Rating::U => "unable to be performed",
        }
    }
}

impl Review {
    pub(crate) fn of(record: &Record, mut account: Account) -> Review {
        let whole = record.whole();
        for chosen in &mut account.decisions {
            let mut seen = vec![chosen.option.as_str()];
            for task in whole.tasks.iter().filter(|it| it.task.as_deref() == Some(&chosen.task)) {
                if let Some(answer) = &task.details.option
                    && !seen.contains(&task.method.as_str())
                {
                    seen.push(&task.method);
                    let (label, why) = (answer.label.clone(), answer.why.clone());
                    chosen.others.push(OtherOption { label, score: answer.score, why });
                }
            }
        }
        let mut objectives = Vec::new();
        let mut unassessed = Vec::new();
        for objective in &record.objectives {
            let name = objective.objective.to_string();
            let counts = |credit: &Credit| credit.objectives.contains(&name);
            let own = |remark: &Remark| counts(&remark.credit);
            let assessment = account.assess(&name, &objective.label, &counts, &own);
            match assessment.has_content() {
                true => objectives.push(assessment),
                false => unassessed.push(objective.label.clone()),
            }
        }
        let cast = Vec::from_iter(record.team().map(|it| (it.id.to_string(), it.label.clone())));
        let players = cast.iter().map(|(id, label)| {
            account.assess(id, label, &|credit| credit.player.as_ref() == Some(id), &|_| false)
        });
        let is_general = |remark: &Remark| remark.credit.objectives.is_empty();
        let template = &record.request.template;
        Review {
            title: record.tasks.first().map(|it| it.details.called(template)).unwrap_or_default(),
            brief: record.brief.clone(),
            domain: record.domain.to_string(),
            seed: record.request.seed,
            fingerprint: record.fingerprint.to_string(),
            team: account.assess("", "the exercise as a whole", &|_| true, &is_general),
            objectives,
            players: players.filter(Assessment::has_content).collect(),
            cast,
            unassessed,
            account,
        }
    }
}

impl Assessment {
    fn has_content(&self) -> bool {
        self.steps > 0 || !self.improvements.is_empty() || self.is_rated_by_evaluator
    }
}

impl Account {
    /// `is_own` says which of the overall remarks is about this very part.
    fn assess(
        &self,
        id: &str,
        label: &str,
        counts: Counts<'_>,
        is_own: &dyn Fn(&Remark) -> bool,
    ) -> Assessment {
        let card = self.scorecard(counts);
        let steps = self.steps.iter().filter(|step| counts(&step.credit));
        let done = steps.clone().filter(|step| step.is_done).count();
        let improvements = self.improvements(counts);
        let is_late = card.tally(Slip::Late) + card.tally(Slip::LateCritical) > 0;
        let by_rule =
            if (done == 0 && steps.clone().next().is_some()) || card.tally(Slip::Undone) > 0 {
                Rating::U
            } else if !card.passed() || is_late {
                Rating::M
            } else if !improvements.is_empty() {
                Rating::S
            } else {
                Rating::P
            };
        let overall = self.remarks.iter().find(|remark| remark.is_overall && is_own(remark));
        let stated = overall.and_then(|remark| remark.rating);
        let unrated = self.on_steps(counts).filter(|remark| remark.rating.is_none());
        let notes = overall.and_then(|remark| remark.notes.clone()).into_iter();
        Assessment {
            id: id.to_owned(),
            label: label.to_owned(),
            score: card.score(),
            passed: card.passed(),
            rating: stated.unwrap_or(by_rule),
            is_rated_by_evaluator: stated.is_some(),
            done,
            steps: steps.count(),
            strengths: self.strengths(counts),
            improvements,
            notes: notes.chain(unrated.map(Remark::sentence)).collect(),
        }
    }

    fn on_steps<'a>(&'a self, counts: Counts<'a>) -> impl Iterator<Item = &'a Remark> {
        self.remarks.iter().filter(move |remark| !remark.is_overall && counts(&remark.credit))
    }

    fn strengths(&self, counts: Counts<'_>) -> Vec<String> {
        let mut strengths = Vec::new();
        for deadline in self.deadlines.iter().filter(|it| counts(&it.credit)) {
            if deadline.outcome == Outcome::Met {
                let limit = english::duration(deadline.within);
                strengths.push(format!("Met the limit of {limit}: {}.", deadline.label));
            }
        }
        for chosen in self.decisions.iter().filter(|it| counts(&it.credit)) {
            if chosen.better().is_none() {
                strengths.push(chosen.sentence());
            }
        }
        let done = self.steps.iter().filter(|it| counts(&it.credit) && it.is_done && !it.is_choice);
        let done = Vec::from_iter(done.map(|step| step.label.as_str()));
        if !done.is_empty() {
            strengths.push(format!("Done: {}.", done.join("; ")));
        }
        let praised = self.on_steps(counts).filter(|remark| remark.rating == Some(Rating::P));
        strengths.extend(praised.filter(|remark| remark.notes.is_some()).map(Remark::sentence));
        strengths
    }

    fn improvements(&self, counts: Counts<'_>) -> Vec<Improvement> {
        let mut found = Vec::new();
        let mut add = |credit: &Credit, finding: String, action| {
            let improvement =
                Improvement { finding, action, objectives: credit.objectives.clone() };
            if counts(credit) && !found.contains(&improvement) {
                found.push(improvement);
            }
        };
        for fault in &self.faults {
            add(&fault.credit, fault.tell.clone(), corrective_action(fault.slip));
        }
        for chosen in &self.decisions {
            if let Some(better) = chosen.better() {
                let why = chosen.why.as_ref().map(|why| format!(" {why}")).unwrap_or_default();
                let finding = format!("{}{why} “{}” scores more.", chosen.sentence(), better.label);
                add(&chosen.credit, finding, "Agree beforehand how this is decided, and by whom.");
            }
        }
        for step in self.steps.iter().filter(|step| !step.is_done) {
            let critical = if step.is_critical { ", though critical" } else { "" };
            let finding = format!("Not done{critical}: {}", step.label);
            add(&step.credit, with_stop(finding), corrective_action(Slip::Undone));
        }
        for remark in self.on_steps(&|_| true) {
            if remark.rating.is_some_and(|rating| rating != Rating::P) {
                add(&remark.credit, remark.sentence(), "Find what made it hard, and practise it.");
            }
        }
        found
    }
}

impl Remark {
    fn sentence(&self) -> String {
        let rating = self.rating.map(|it| format!(" (rated {it:?})")).unwrap_or_default();
        let notes = self.notes.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
        with_stop(format!("On “{}”{rating}{notes}", self.about))
    }
}

fn with_stop(text: String) -> String {
    if text.ends_with(['.', '?', '!']) { text } else { text + "." }
}

fn corrective_action(slip: Slip) -> &'static str {
    match slip {
        Slip::Harmful => "Warn against it in the procedure, and say why.",
        Slip::Missed | Slip::Early => "Put the order of these steps on a checklist.",
        Slip::Undone => "See that the procedure has this step and says whose it is.",
        Slip::Late | Slip::LateCritical => "Have someone watch this clock from when it starts.",
        Slip::Needless => "Make clear when this is called for, and by whom.",
    }
}
