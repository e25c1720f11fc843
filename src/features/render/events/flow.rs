//! The rows of an exercise with decisions or injects, on all its paths.

use super::{Row, RowType, background, briefs, first_comers, leader, teams};
use crate::features::render::drill::{Drill, Flow, Sort};
use crate::model::domain::phrases::Phrase;

pub fn rows(drill: &Drill<'_>) -> Vec<Row> {
    let flow = drill.flow();
    let at_start = |event: String| Row {
        trigger: drill.phrase(Phrase::Start).to_owned(),
        event,
        time: Some(0.0),
        ..Row::default()
    };
    let mut rows = background(drill);
    rows.extend(drill.facts().into_iter().map(|fact| Row { to: leader(drill), ..at_start(fact) }));
    rows.extend(drill.brief().map(|brief| Row {
        from: leader(drill),
        to: first_comers(drill),
        sort: RowType::Brief,
        subject: drill.phrase(Phrase::Situation).to_owned(),
        ..at_start(brief)
    }));
    rows.extend(briefs(drill));
    for position in 0..flow.entries.len() {
        rows.extend(row_of(drill, &flow, position));
        for miss in &flow.entries[position].misses {
            rows.push(Row {
                trigger: format!("{}: {}", drill.phrase(Phrase::Missed), flow.name(position)),
                event: miss.tell.clone(),
                from: miss.by.as_ref().map_or_else(|| leader(drill), |agent| drill.name(agent)),
                to: teams(drill.everyone()),
                expected: flow.entries[position].label.clone(),
                objective: flow.objectives(position).join("; "),
                sort: RowType::Contingency,
                ..Row::default()
            });
        }
    }
    rows.retain(|row| !row.event.is_empty());
    rows
}

fn row_of(drill: &Drill<'_>, flow: &Flow<'_>, position: usize) -> Option<Row> {
    let entry = &flow.entries[position];
    let conditions = Vec::from_iter(flow.only_in(position).into_iter().chain(flow.cues(position)));
    let is_certain = conditions.is_empty();
    let mut trigger = [vec![flow.clock(position)], conditions, flow.limits_of(position)].concat();
    trigger.retain(|part| !part.is_empty());
    let is_in_branch = !flow.main_part().contains(&position);
    let row = Row {
        trigger: drill.language.capitalised(&trigger.join("; ")),
        from: flow.who(position),
        objective: flow.objectives(position).join("; "),
        is_critical: entry.is_critical,
        time: (!is_in_branch).then(|| entry.time().unwrap_or_default()),
        name: flow.title(position),
        subject: entry.label.clone(),
        ..Row::default()
    };
    match entry.sort {
        Sort::Step => Some(Row {
            event: drill.language.capitalised(&entry.label),
            expected: entry.text.clone(),
            step: entry.number.clone(),
            sort: RowType::Step,
            ..row
        }),
        Sort::Inject => Some(Row {
            event: entry.text.clone(),
            to: teams(drill.addressees(entry.step)),
            expected: flow.expected(position).join("; "),
            sort: if is_certain { RowType::Inject } else { RowType::Contingency },
            channel: drill.channel(entry.step),
            // An action's name may tell more than its card does, and players see the subject.
            subject: entry.step.details.label.clone().unwrap_or_else(|| flow.title(position)),
            ..row
        }),
        Sort::Decision => {
            let options = || flow.inside(Some(position));
            let offered = options().map(|it| &flow.entries[it]);
            let offered = Vec::from_iter(offered.map(|it| format!("{}: {}", it.number, it.label)));
            let deciders = entry.step.player.iter().chain(&entry.step.or_by);
            let deciders = Vec::from_iter(deciders.map(|id| drill.player_name(id)));
            Some(Row {
                event: format!("{} {}", entry.label, offered.join("; ")),
                from: leader(drill),
                to: teams(if deciders.is_empty() { drill.everyone() } else { deciders }),
                expected: Vec::from_iter(options().map(|it| flow.heading(it))).join("; "),
                sort: RowType::Decision,
                ..row
            })
        }
        Sort::Option | Sort::Branch => None,
    }
}
