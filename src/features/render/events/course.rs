//! The rows of a drill that has one path and no injects, in the order of its checklist.

use super::{Row, RowType, background, briefs, first_comers, leader, teams};
use crate::features::render::drill::{Course, Drill, Move, SideTrack};
use crate::model::domain::phrases::Phrase;

pub fn rows(drill: &Drill<'_>) -> Vec<Row> {
    let course = drill.course();
    let mut rows = scene(drill, &course);
    for position in 0..course.moves.len() {
        rows.extend(rows_of(drill, &course, position));
    }
    for track in drill.side_tracks() {
        rows.extend(drill.within(track.branch, |branch| rows_of_branch(branch, &track)));
    }
    rows
}

/// The story, the brief, and what there is to notice.
fn scene(drill: &Drill<'_>, course: &Course<'_>) -> Vec<Row> {
    let record = drill.record;
    let say = |phrase| drill.phrase(phrase).to_owned();
    let mut rows = background(drill);
    let brief = drill.brief().unwrap_or_else(|| say(Phrase::NoBrief));
    let opening = Vec::from_iter(course.moves.iter().filter(|made| made.after.is_empty()));
    let row = inject(drill, say(Phrase::Start), brief, leader(drill), &opening);
    rows.push(Row { to: first_comers(drill), time: Some(0.0), sort: RowType::Brief, ..row });
    rows.extend(briefs(drill));
    for offer in &record.offers {
        let is_on_agent = drill.object(&offer.object).is_some_and(|object| object.agent);
        if offer.details.tell.is_none() && !is_on_agent {
            continue;
        }
        let uses_offer = |made: &&Move<'_>| {
            record.links.iter().any(|link| link.from == offer.id && link.to == made.step.id)
        };
        let answers = Vec::from_iter(course.moves.iter().filter(uses_offer));
        let from = drill.name(&offer.object);
        let row = inject(drill, say(Phrase::Start), drill.sign(offer), from, &answers);
        let row = Row { time: Some(0.0), sort: RowType::Inject, ..row };
        // The bare name of an agent's service may be just what the trainees are to find out.
        let is_secret = offer.details.tell.is_none();
        rows.push(if is_secret {
            Row { to: leader(drill), sort: RowType::Background, ..row }
        } else {
            row
        });
    }
    rows.retain(|row| !row.event.is_empty());
    rows
}

/// A move's own row, and those of what follows if it is missed.
fn rows_of(drill: &Drill<'_>, course: &Course<'_>, position: usize) -> Vec<Row> {
    let made = &course.moves[position];
    let mut trigger = drill.moment(course, position);
    for limit in made.limits.iter().chain(&drill.pace_of(made)) {
        trigger += ", ";
        trigger += limit;
    }
    for repetition in course.loops_at(position) {
        trigger += &format!(". {}", repetition.line(drill));
    }
    let mut rows = Vec::new();
    if let Some(number) = made.number {
        rows.push(trainee_row(drill, made, trigger));
        if !made.shows.is_empty() {
            let at_step = drill.language.fill(Phrase::AtStep, &[("step", &number.to_string())]);
            let from = leader(drill);
            let row =
                inject(drill, drill.language.capitalised(&at_step), made.shows.clone(), from, &[]);
            rows.push(Row { objective: made.objective.clone(), ..row });
        }
    } else {
        let next =
            Vec::from_iter(course.moves.iter().filter(|later| later.after.contains(&position)));
        let from = drill.name(made.step.by.name());
        let row = inject(drill, trigger, made.sentence.clone(), from, &next);
        rows.push(Row { objective: made.objective.clone(), time: made.step.details.time, ..row });
    }
    for contingency in course.contingencies_at(position) {
        let from = match &contingency.missed.by {
            Some(agent) => drill.name(agent),
            None => leader(drill),
        };
        let trigger = drill.language.capitalised(&contingency.trigger);
        rows.push(inject(drill, trigger, contingency.missed.tell.clone(), from, &[made]));
    }
    rows
}

/// The rows of a branch, which `branch` tells as a drill of its own. Its steps have no number on the
/// drill's checklist.
fn rows_of_branch(branch: &Drill<'_>, track: &SideTrack<'_>) -> Vec<Row> {
    let language = branch.language;
    let course = branch.course();
    let name = track.name.as_deref().map(|name| language.capitalised(name));
    let at_start = language.capitalised(branch.phrase(Phrase::AtStart));
    let mut rows = Vec::new();
    for position in 0..course.moves.len() {
        for row in rows_of(branch, &course, position) {
            let mut trigger = match row.trigger.strip_prefix(&at_start) {
                Some(rest) => format!("{}{rest}", track.when),
                None => row.trigger.clone(),
            };
            if let Some(name) = &name {
                trigger = format!("{name} · {trigger}");
            }
            rows.push(Row { trigger, step: String::new(), time: None, ..row });
        }
    }
    rows
}

fn trainee_row(drill: &Drill<'_>, made: &Move<'_>, trigger: String) -> Row {
    let from = match &made.step.delegate {
        Some(colleague) => drill.name(colleague),
        None => drill.doer(made.step).unwrap_or_else(|| drill.phrase(Phrase::Trainee).to_owned()),
    };
    let objects = || made.step.roles.values().filter_map(|filler| drill.object(filler));
    let concerned = objects().find(|object| object.agent).or(objects().next());
    Row {
        trigger,
        event: drill.language.capitalised(&made.label),
        from,
        to: concerned.map(|object| drill.name(&object.id)).unwrap_or_default(),
        expected: made.sentence.clone(),
        objective: objective(drill, made),
        step: made.number.map(|number| number.to_string()).unwrap_or_default(),
        is_critical: made.is_critical,
        time: made.step.details.time,
        sort: RowType::Step,
        subject: made.label.clone(),
        ..Row::default()
    }
}

/// The objectives that a step trains, or else the task that it belongs to.
fn objective(drill: &Drill<'_>, made: &Move<'_>) -> String {
    let trained = drill
        .record
        .objectives
        .iter()
        .filter(|it| made.step.details.trains.contains(&it.objective));
    let labels = Vec::from_iter(trained.map(|objective| objective.label.as_str()));
    if labels.is_empty() { made.objective.clone() } else { labels.join("; ") }
}

/// Something that is put to the trainee, who should answer with some steps.
fn inject(
    drill: &Drill<'_>,
    trigger: String,
    event: String,
    from: String,
    answers: &[&Move<'_>],
) -> Row {
    let steps = answers.iter().filter_map(|made| {
        Some(format!("{} {}: {}", drill.phrase(Phrase::Step), made.number?, made.label))
    });
    Row {
        trigger,
        event,
        from,
        to: teams(drill.everyone()),
        sort: RowType::Contingency,
        expected: Vec::from_iter(steps).join("; "),
        objective: answers.first().map(|made| objective(drill, made)).unwrap_or_default(),
        ..Row::default()
    }
}
