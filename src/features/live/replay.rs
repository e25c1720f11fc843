//! What a log's moves were answered with, and where today's domain answers otherwise.

use super::saved_plan::SavedPlan;
use super::{Finding, Log, Move, Playthrough, Reply, Verdict};
use crate::base::source::Error;
use crate::model::domain::Model;

/// A log, gone through again.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// For each move, the reply that the log kept; or today's, if it kept none.
    pub replies: Vec<Reply>,
    /// A sentence for each thing that is otherwise today.
    pub differences: Vec<String>,
}

impl Log {
    /// Goes through its moves. `today` is its playthrough started again, as by
    /// [`Domain::play_again`](crate::Domain::play_again). If that failed, a log that kept its replies still
    /// gives them, and any other gives the error.
    pub fn replay(&self, today: Result<Playthrough, Error>) -> Result<Replay, Error> {
        let mut playthrough = match today {
            Ok(playthrough) => playthrough,
            Err(error) => {
                let Some(replies) = self.kept_replies() else { return Err(error) };
                let why = error.diagnostics().first().map_or("", |first| &first.message);
                let differences = vec![format!("it can no longer be played: {why}")];
                return Ok(Replay { replies, differences });
            }
        };
        let mut replay = Replay::default();
        let mut saved_plan = None;
        if !playthrough.has_world_of(self) {
            replay.differences.push("the domain has changed since this was played".to_owned());
            replay.differences.extend_from_slice(playthrough.corrections());
            saved_plan = self.head.scenario.as_ref().and_then(SavedPlan::of);
        }
        let mut last_today = None;
        for (position, made) in self.moves().iter().enumerate() {
            let today = playthrough.play(made.clone());
            let kept = self.reply(position);
            let then = match (kept, made, &mut saved_plan) {
                (Some(kept), ..) => {
                    Some(verdict_in_words(kept)).filter(|then| *then != verdict_in_words(&today))
                }
                (None, Move::Do { action, with, .. }, Some(plan)) => {
                    plan.follow(action, with).contradiction(today.verdict)
                }
                (None, ..) => None,
            };
            if let Some(then) = then {
                let what = move_in_words(position, made);
                let now = verdict_in_words(&today);
                replay.differences.push(format!("{what}, was {then}; today it is {now}"));
            }
            if let Some(kept) =
                kept.filter(|kept| !shows_the_same(playthrough.model(), kept, &today))
            {
                replay.differences.push(format!(
                    "{}, showed {}; today it shows {}",
                    move_in_words(position, made),
                    findings_in_words(kept),
                    findings_in_words(&today)
                ));
            }
            replay.replies.push(kept.unwrap_or(&today).clone());
            last_today = Some(today);
        }
        if let (Some(then), Some(today)) = (replay.replies.last(), last_today)
            && ending_in_words(then) != ending_in_words(&today)
        {
            let sentence = format!(
                "it ended {}; today it ends {}",
                ending_in_words(then),
                ending_in_words(&today)
            );
            replay.differences.push(sentence);
        }
        Ok(replay)
    }
}

/// Such as `move 4, open_airway`.
fn move_in_words(position: usize, made: &Move) -> String {
    let what = match made {
        Move::Do { action, .. } => action.replace(char::is_control, " "),
        _ => made.to_string(),
    };
    format!("move {}, {what}", position + 1)
}

/// Whether two replies have the same findings. A measurement may be labelled otherwise, and an action
/// may have been renamed.
fn shows_the_same(model: Option<&Model>, then: &Reply, today: &Reply) -> bool {
    let step = |finding: &Finding| model?.callee(&finding.name);
    let is_same = |(then, today): (&Finding, &Finding)| {
        let is_same_number = then.value.is_number() && then.value.as_f64() == today.value.as_f64();
        then.of == today.of
            && (then.name == today.name || step(then).is_some_and(|it| step(today) == Some(it)))
            && (then.value == today.value || is_same_number)
    };
    then.findings.len() == today.findings.len()
        && then.findings.iter().zip(&today.findings).all(is_same)
}

fn findings_in_words(reply: &Reply) -> String {
    if reply.findings.is_empty() {
        return "nothing".to_owned();
    }
    let tells = Vec::from_iter(reply.findings.iter().map(|finding| finding.tell.as_str()));
    format!("\"{}\"", tells.join(" ").replace(char::is_control, " "))
}

fn verdict_in_words(reply: &Reply) -> &'static str {
    match reply.verdict {
        Some(Verdict::Right) => "right",
        Some(Verdict::MadeUp) => "made up after its turn",
        Some(Verdict::Harmful) => "harmful",
        Some(Verdict::Missed) => "missed",
        Some(Verdict::Late) => "late",
        Some(Verdict::Early) => "too early",
        Some(Verdict::Needless) => "needless",
        Some(Verdict::Refused) => "refused",
        None if reply.ok => "carried out",
        None => "not carried out",
    }
}

fn ending_in_words(reply: &Reply) -> String {
    let state = match (reply.done, reply.lost) {
        (true, _) => "complete",
        (false, true) => "lost",
        (false, false) => "incomplete",
    };
    let passed = match &reply.debrief {
        Some(debrief) if debrief.passed => " and passed",
        Some(_) => " and not passed",
        None => "",
    };
    format!("{state}{passed}, with the score {}", reply.score)
}
