//! Settles a test with `play`, by making its moves in the drill of each of its seeds.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::counterexample;
use super::outcome::{Judgement, TestResult};
use super::path::{DrillPath, with_options};
use crate::base::source::{Code, Error, name};
use crate::features::live::{Move, Options, Playthrough, Verdict};
use crate::model::derive::{KnowledgeBase, Semantics};
use crate::model::domain::claims::{Play, PlayedMove};
use crate::planners::generate::{NoScenario, ResolvedRequest, ScenarioPlanner};
use crate::planners::scenario::Record;

/// Scores are shown as whole percentages, so one that is this near to what is stated will do.
const SCORE_SLACK: f64 = 0.005;

/// Plays no more than `most_seeds` of the seeds.
pub fn judge(
    knowledge: &Arc<KnowledgeBase>,
    request: ResolvedRequest,
    play: &Play,
    most_seeds: usize,
) -> Result<Judgement, Error> {
    let planner = ScenarioPlanner::new(knowledge, request);
    for &seed in play.seeds.iter().take(most_seeds) {
        let scenario = match planner.generate(seed) {
            Ok(scenario) => scenario,
            Err(NoScenario::Impossible(_)) => {
                let message = "there is no drill to play".to_owned();
                return Ok(Judgement::of(TestResult::Vacuous, message));
            }
            Err(NoScenario::GaveUp(_)) => {
                let message = format!("a limit cut short the search for the drill of seed {seed}");
                return Ok(Judgement::of(TestResult::Unproved, message));
            }
        };
        if let Some(Departure { message, marked }) = departure(knowledge, scenario.record(), play)?
        {
            let shown = counterexample::of(knowledge.semantics(), scenario, &marked, |paths| {
                nearest_path(paths, play)
            })?;
            return Ok(Judgement::refuted(format!("with seed {seed}, {message}"), Some(shown)));
        }
    }
    if play.seeds.len() > most_seeds {
        let message = format!("only {most_seeds} of its seeds were played");
        return Ok(Judgement::of(TestResult::Unproved, message));
    }
    Ok(Judgement::PROVED)
}

/// The position of the first path that takes most of the options that the moves choose.
fn nearest_path(paths: &[DrillPath], play: &Play) -> usize {
    let chosen =
        Vec::from_iter(play.moves.iter().filter_map(|made| made.request["choose"].as_str()));
    let missed = |&position: &usize| {
        let choices = &paths[position].choices;
        chosen.iter().filter(|option| !choices.iter().any(|it| name::same(it, option))).count()
    };
    (0..paths.len()).min_by_key(missed).unwrap_or(0)
}

/// The first thing in a playthrough that is not as a test states.
struct Departure {
    message: String,
    /// The ids of the drill's steps that have the action of the move.
    marked: BTreeSet<String>,
}

fn departure(
    knowledge: &Arc<KnowledgeBase>,
    record: &Record,
    play: &Play,
) -> Result<Option<Departure>, Error> {
    let sources = &knowledge.model.sources;
    let unmarked = |message| Ok(Some(Departure { message, marked: BTreeSet::new() }));
    let mut named = play.players.iter().chain(play.scores.iter().map(|(player, ..)| player));
    if let Some(stranger) = named.find(|player| seats(record, player).next().is_none()) {
        return unmarked(format!("the drill has no player {stranger}"));
    }
    let options = Options::new().players(&play.players);
    let mut playthrough = Playthrough::drill(knowledge, record, &options)?;
    let whole = with_options(record);
    for (number, stated) in (1..).zip(&play.moves) {
        let at = || sources.locate(stated.span);
        let mut request = Move::try_from(stated.request.clone())
            .map_err(|why| Error::new(Code::WRONG_VALUE, Some(at()), why))?;
        let mut marked = BTreeSet::new();
        let mut spelt = request.to_string();
        if let Move::Do { action, with, .. } = &mut request {
            for filler in with.values_mut() {
                *filler = id_of(knowledge.semantics(), record, filler).to_owned();
            }
            let steps = whole.steps.iter().filter(|step| name::same(&step.action, action));
            marked.extend(steps.map(|step| step.id.to_string()));
            spelt.clone_from(action);
        }
        if let Move::Choose { option, .. } = &request {
            spelt = format!("choose {option}");
        }
        if let Some(player) = request.player() {
            spelt += &format!(" as {player}");
        }
        if let Some(wrong) = wrong_reply(&mut playthrough, request, stated) {
            let message = format!("move {number}, {spelt}, {wrong} ({})", at());
            return Ok(Some(Departure { message, marked }));
        }
    }
    let debrief = playthrough.debrief();
    if let Some((wanted, span)) = &play.score
        && let Some(wrong) = wrong_score(debrief.score, wanted)
    {
        return unmarked(format!("the score {wrong} ({})", sources.locate(*span)));
    }
    for (player, wanted, span) in &play.scores {
        for id in seats(record, player) {
            let standing = debrief.players.iter().find(|standing| standing.id == id);
            let wrong = match standing {
                Some(standing) => wrong_score(standing.score, wanted),
                None => Some("is not kept, since the engine plays them".to_owned()),
            };
            if let Some(wrong) = wrong {
                return unmarked(format!("the score of {id} {wrong} ({})", sources.locate(*span)));
            }
        }
    }
    Ok(None)
}

/// The ids of the people in a drill whom a player's name or id stands for.
fn seats<'r>(record: &'r Record, player: &'r str) -> impl Iterator<Item = &'r str> {
    let meant =
        record.team().filter(move |it| name::same(&it.id, player) || name::same(&it.role, player));
    meant.map(|it| it.id.as_str())
}

/// How a score differs from what is stated, if it does.
fn wrong_score(score: f64, wanted: &RangeInclusive<f64>) -> Option<String> {
    let (low, high) = wanted.clone().into_inner();
    if (low - SCORE_SLACK..=high + SCORE_SLACK).contains(&score) {
        return None;
    }
    let wanted = if low == high { low.to_string() } else { format!("from {low} to {high}") };
    Some(format!("is {score}, not {wanted}"))
}

/// Makes a move, and says how its reply differs from what is stated, if it does.
fn wrong_reply(
    playthrough: &mut Playthrough,
    request: Move,
    stated: &PlayedMove,
) -> Option<String> {
    // Only an action gets a verdict in its reply. Any other move has those of the mistakes that it brings.
    let counts_mistakes =
        stated.verdict.is_some() && !matches!(request, Move::Do { .. } | Move::Choose { .. });
    let earlier_mistakes = counts_mistakes.then(|| playthrough.debrief().mistakes.len());
    let reply = playthrough.play(request);
    let mut verdicts = Vec::from_iter(reply.verdict.map(verdict_name));
    if let Some(earlier) = earlier_mistakes {
        let mistakes = playthrough.debrief().mistakes.into_iter().skip(earlier);
        verdicts.extend(mistakes.map(|mistake| verdict_name(mistake.verdict)));
    }
    match (stated.verdict, reply.error) {
        (Some(wanted), _) if verdicts.contains(&wanted) => None,
        (_, Some(error)) => Some(format!("is not carried out: {error}")),
        (None, None) => None,
        (Some(wanted), None) if verdicts.is_empty() => {
            Some(format!("gets no verdict, not {wanted}"))
        }
        (Some(wanted), None) => Some(format!("is {}, not {wanted}", verdicts.join(" and "))),
    }
}

/// A filler as a move needs it. The name of a kind stands for the drill's first object of that kind.
fn id_of<'r>(semantics: Semantics<'_>, record: &'r Record, filler: &'r str) -> &'r str {
    let model = semantics.model;
    if record.objects.iter().any(|object| object.id == filler) {
        return filler;
    }
    let Some(wanted) = model.kind(filler) else { return filler };
    let is_wanted = |kind: &str| model.kind(kind).is_some_and(|kind| semantics.is(kind, wanted));
    let object = record.objects.iter().find(|object| is_wanted(&object.object));
    object.map_or(filler, |object| &object.id)
}

fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "right",
        Verdict::MadeUp => "made_up",
        Verdict::Harmful => "harmful",
        Verdict::Missed => "missed",
        Verdict::Late => "late",
        Verdict::Early => "early",
        Verdict::Needless => "needless",
        Verdict::Refused => "refused",
    }
}
