//! The facilitator's guide: how to run an exercise, who plays, what is true, and the time limits.

use std::ops::Range;

use super::document::{Block, Cell, Row, Span, Width, labelled, lines, plain, tick};
use super::pages;
use crate::features::render::drill::{Drill, Flow, Round, Sort, stopped};
use crate::model::domain::phrases::Phrase;

/// The parts of a session at a table, in minutes from its start.
const WELCOME: Range<usize> = 0..10;
pub const PLAY: Range<usize> = 10..70;
const DEBRIEF: Range<usize> = 70..85;
const CLOSE: Range<usize> = 85..90;

pub fn blocks(drill: &Drill<'_>, flow: &Flow<'_>) -> Vec<Block> {
    let heading = |phrase| Block::Heading(drill.phrase(phrase).to_owned());
    let mut blocks = Vec::from_iter(pages::level_note(drill).map(Block::Note));
    blocks.extend([heading(Phrase::HowToRun), Block::Numbered(1, instructions(drill, flow))]);
    if drill.is_tabletop() {
        blocks.extend([heading(Phrase::Agenda), agenda(drill, flow)]);
    }
    if drill.has_team() {
        blocks.extend([heading(Phrase::WhoPlays), players(drill, flow)]);
    }
    let objectives = drill.record.objectives.iter().map(|objective| {
        let mut item = plain(drill.language.capitalised(&objective.label));
        item.extend(objective.about.clone().map(|about| vec![Span::Aside(about)]));
        item
    });
    if !drill.record.objectives.is_empty() {
        blocks.extend([heading(Phrase::Assessed), Block::Numbered(1, objectives.collect())]);
    }
    let story = [
        (Phrase::ReadAloud, lines(drill.brief())),
        (Phrase::KeepSecret, lines(drill.story())),
        (Phrase::IfAsked, lines(drill.facts())),
    ];
    if story.iter().any(|(_, cell)| !cell.is_empty()) {
        blocks.extend([heading(Phrase::Story), pages::fields(drill, story)]);
    }
    if !flow.limits.is_empty() {
        blocks.extend([heading(Phrase::TimeLimits), limits(drill, flow)]);
    }
    blocks.extend(mistakes(drill, flow));
    blocks
}

fn instructions(drill: &Drill<'_>, flow: &Flow<'_>) -> Vec<Cell> {
    let has = |sort| flow.all(sort).next().is_some();
    let all = [
        (Phrase::RunPrepare, drill.has_flow()),
        (Phrase::RunBriefs, drill.has_team()),
        (Phrase::RunFlow, drill.has_flow()),
        (Phrase::RunClock, drill.has_flow() && flow.entries.iter().any(|it| it.time().is_some())),
        (Phrase::RunInjects, drill.has_flow() && has(Sort::Inject)),
        (Phrase::RunDecisions, has(Sort::Decision)),
        (Phrase::RunStuck, drill.is_tabletop()),
        (Phrase::RunEvaluate, true),
    ];
    all.into_iter().filter(|&(_, applies)| applies).map(|(it, _)| plain(drill.phrase(it))).collect()
}

pub fn columns(drill: &Drill<'_>, columns: &[(Option<Phrase>, Width)]) -> Vec<(String, Width)> {
    let heading = |phrase: Option<Phrase>| phrase.map_or("", |it| drill.phrase(it)).to_owned();
    columns.iter().map(|&(phrase, width)| (heading(phrase), width)).collect()
}

/// Such as `Round 2`.
pub fn round_name(drill: &Drill<'_>, number: usize) -> String {
    let name = drill.language.fill(Phrase::Round, &[("number", &number.to_string())]);
    drill.language.capitalised(&name)
}

fn agenda(drill: &Drill<'_>, flow: &Flow<'_>) -> Block {
    let row = |minutes: &Range<usize>, what: Cell| {
        let span = plain(format!("{}–{}", minutes.start, minutes.end));
        let length =
            drill.language.fill(Phrase::Minutes, &[("number", &minutes.len().to_string())]);
        Row::Plain(vec![span, plain(length), what])
    };
    let fixed = |minutes, phrase| row(&minutes, plain(drill.phrase(phrase)));
    let mut rows = vec![fixed(WELCOME, Phrase::AgendaWelcome)];
    for (number, round) in (1..).zip(flow.rounds(PLAY)) {
        let what = labelled(&round_name(drill, number), &summary(drill, flow, &round));
        rows.push(row(&round.minutes, vec![what]));
    }
    rows.extend([fixed(DEBRIEF, Phrase::AgendaDebrief), fixed(CLOSE, Phrase::AgendaClose)]);
    let headings = [
        (Some(Phrase::Minute), Width::Tight),
        (Some(Phrase::Length), Width::Tight),
        (Some(Phrase::Item), Width::Rest),
    ];
    Block::Table(columns(drill, &headings), rows)
}

/// Where a round starts and ends, and its decisions.
fn summary(drill: &Drill<'_>, flow: &Flow<'_>, round: &Round) -> String {
    let outer = Vec::from_iter(flow.inside(None).filter(|it| round.entries.contains(it)));
    let Some((&first, &last)) = outer.first().zip(outer.last()) else { return String::new() };
    let place = |position| match flow.clock(position) {
        clock if clock.is_empty() => flow.name(position),
        clock => format!("{} ({clock})", flow.name(position)),
    };
    let slots = [("first", &*place(first)), ("last", &*place(last))];
    let mut sentences = vec![drill.language.fill(Phrase::FromUpTo, &slots)];
    let decisions = outer.iter().filter(|&&it| flow.entries[it].sort == Sort::Decision);
    sentences.extend(decisions.map(|&decision| flow.heading(decision)));
    sentences.join(" ")
}

fn players(drill: &Drill<'_>, flow: &Flow<'_>) -> Block {
    let mut rows = Vec::new();
    for player in drill.record.team() {
        let mut who = vec![vec![Span::Strong(drill.player_name(&player.id))]];
        who.extend(drill.joining(player).map(|joins| vec![Span::Aside(joins)]));
        let own = flow.all(Sort::Step).map(|step| &flow.entries[step]);
        let own = own.filter(|entry| entry.step.player.as_ref() == Some(&player.id));
        let steps = Vec::from_iter(own.map(|entry| entry.number.as_str())).join(", ");
        rows.push(Row::Plain(vec![who, lines(player.brief.clone()), plain(steps)]));
    }
    let headings = [
        (Some(Phrase::Who), Width::Side),
        (Some(Phrase::Brief), Width::Rest),
        (Some(Phrase::OwnSteps), Width::Side),
    ];
    Block::Table(columns(drill, &headings), rows)
}

/// All limits in one table, since they run side by side.
fn limits(drill: &Drill<'_>, flow: &Flow<'_>) -> Block {
    let language = drill.language;
    let mut rows = Vec::new();
    for limit in &flow.limits {
        let label = limit.task.as_ref().unwrap_or(&flow.entries[limit.due].label);
        let mut what = vec![labelled(&flow.title(limit.due), label)];
        if limit.is_critical {
            what[0].push(Span::Flag(drill.phrase(Phrase::Critical).to_owned()));
        }
        what.extend(flow.only_in(limit.due).map(|only| vec![Span::Aside(only)]));
        let mut start = match flow.starter(limit) {
            Some(starter) => language.capitalised(&starter),
            None => drill.phrase(Phrase::WhenDue).to_owned(),
        };
        if let Some(time) = limit.start {
            start += &format!(" ({})", drill.clock(time));
        }
        let end = lines(limit.start.map(|start| drill.clock(start + limit.within)));
        let within = plain(language.time(limit.within));
        rows.push(Row::Plain(vec![what, plain(flow.who(limit.due)), within, plain(start), end]));
    }
    let headings = [
        (Some(Phrase::Item), Width::Rest),
        (Some(Phrase::Who), Width::Rest),
        (Some(Phrase::TimeLimit), Width::Tight),
        (Some(Phrase::StartsWith), Width::Rest),
        (Some(Phrase::RunsOut), Width::Tight),
    ];
    Block::Table(columns(drill, &headings), rows)
}

/// What must not be done on any path, with the option that bans it if only that does.
pub fn mistakes(drill: &Drill<'_>, flow: &Flow<'_>) -> Option<Block> {
    let mut rows = Vec::new();
    let mut seen = Vec::new();
    for task in drill.all_tasks() {
        let is_it = |&it: &usize| flow.entries[it].task.is_some_and(|own| own.id == task.id);
        let option = flow.all(Sort::Option).find(is_it);
        for avoid in &task.details.avoid {
            let key = (&avoid.label, &avoid.why, option);
            if seen.contains(&key) {
                continue;
            }
            seen.push(key);
            let mut what = plain(stopped(&drill.language.capitalised(&avoid.label)));
            what[0].extend(option.map(|option| Span::Aside(format!("({})", flow.name(option)))));
            rows.push(Row::Plain(vec![tick(), what, lines(avoid.why.clone())]));
        }
    }
    let headings = [
        (None, Width::Tight),
        (Some(Phrase::NobodyMust), Width::Rest),
        (Some(Phrase::Why), Width::Rest),
    ];
    (!rows.is_empty()).then(|| Block::Table(columns(drill, &headings), rows))
}
