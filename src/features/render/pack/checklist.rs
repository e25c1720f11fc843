//! The page on which the instructor ticks off what the trainee does.

use std::ops::Range;

use super::document::{Block, Cell, Row, Span, Width, lines, plain, tick};
use super::scoring;
use crate::features::render::drill::{Choice, Course, Drill, Move, stopped};
use crate::features::trainee::Scorecard;
use crate::model::domain::phrases::Phrase;

pub fn blocks(drill: &Drill<'_>, course: &Course<'_>, choices: &[Vec<Choice>]) -> Vec<Block> {
    let say = |phrase| drill.phrase(phrase).to_owned();
    let steps = course.trainee_moves().count();
    let critical_steps = course.trainee_moves().filter(|made| made.is_critical).count();
    let points = Scorecard::points(steps, critical_steps);
    let mut blocks =
        vec![totals(drill, steps, critical_steps, points), table(drill, course, choices)];
    // The first of a delegated move's limits only says who does it.
    let has_time_limit =
        |made: &Move<'_>| made.limits.len() > usize::from(made.step.delegate.is_some());
    if course.moves.iter().any(has_time_limit) {
        let tasks = drill.record.tasks.iter().map(|task| &task.details);
        let mut details = tasks.chain(drill.record.steps.iter().map(|step| &step.details));
        let names_a_start = details.any(|details| details.from.is_some());
        blocks.push(Block::Note(say(if names_a_start {
            Phrase::ClockFrom
        } else {
            Phrase::Clock
        })));
    }
    if drill.record.tasks.iter().any(|task| task.details.option.is_some()) {
        blocks.push(Block::Note(say(Phrase::OnePath)));
    }
    blocks.extend(mistakes(drill));
    if points > 0 {
        blocks.push(scoring::block(drill, points));
    }
    blocks
}

/// The steps to tick off. `choices` has an entry for each step of the record, or none at all.
pub fn table(drill: &Drill<'_>, course: &Course<'_>, choices: &[Vec<Choice>]) -> Block {
    let say = |phrase| drill.phrase(phrase).to_owned();
    let columns = vec![
        (String::new(), Width::Tight),
        (say(Phrase::Step), Width::Tight),
        (say(if drill.has_team() { Phrase::TeamShould } else { Phrase::ShouldDo }), Width::Rest),
        (say(Phrase::Notes), Width::Side),
    ];
    Block::Table(columns, Checklist { drill, course, choices }.rows())
}

/// The table at the top, whose one row the instructor fills in.
fn totals(drill: &Drill<'_>, steps: usize, critical_steps: usize, points: usize) -> Block {
    let out_of =
        |phrase, count: usize| drill.language.fill(phrase, &[("count", &count.to_string())]);
    let mut headings = vec![drill.phrase(Phrase::Trainee).to_owned()];
    if steps > 0 {
        headings.push(out_of(Phrase::StepsDone, steps));
    }
    if critical_steps > 0 {
        headings.push(out_of(Phrase::CriticalDone, critical_steps));
    }
    headings.push(out_of(Phrase::Points, points));
    headings.push(drill.phrase(Phrase::TimeTaken).to_owned());
    let mut row = vec![Cell::new(); headings.len()];
    row[0] = lines(drill.record.trainee.clone());
    let columns = headings.into_iter().map(|heading| (heading, Width::Rest)).collect();
    Block::Table(columns, vec![Row::Plain(row)])
}

/// The table of what the trainee must not do, if there is any such thing.
pub fn mistakes(drill: &Drill<'_>) -> Option<Block> {
    let mut rows = Vec::new();
    for (label, why) in drill.mistakes() {
        let mistake = stopped(&drill.language.capitalised(label));
        rows.push(Row::Plain(vec![tick(), plain(mistake), lines(why.map(str::to_owned))]));
    }
    if rows.is_empty() {
        return None;
    }
    let columns = vec![
        (String::new(), Width::Tight),
        (drill.phrase(Phrase::MustNot).to_owned(), Width::Rest),
        (drill.phrase(Phrase::Why).to_owned(), Width::Rest),
    ];
    Some(Block::Table(columns, rows))
}

struct Checklist<'c> {
    drill: &'c Drill<'c>,
    course: &'c Course<'c>,
    choices: &'c [Vec<Choice>],
}

impl Checklist<'_> {
    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut heading = Vec::new();
        for run in self.course.runs() {
            let objectives = self.course.objectives(run.clone());
            let is_preamble =
                rows.is_empty() && objectives == [self.drill.phrase(Phrase::OtherSteps)];
            if objectives != heading && !objectives.is_empty() && !is_preamble {
                rows.push(Row::Band(objectives.join(" · ")));
                heading = objectives;
            }
            let bracket = self.bracket(run.clone());
            let row = if bracket.is_some() { Row::Free } else { Row::Plain };
            rows.extend(bracket.map(Row::Bracket));
            for position in run.clone() {
                let loops = self.course.loops_at(position);
                rows.extend(loops.map(|repetition| Row::Loop(repetition.line(self.drill))));
                rows.push(row(self.cells(run.start, position)));
            }
        }
        rows
    }

    /// What to say of a run in which the trainee has a choice of order.
    fn bracket(&self, run: Range<usize>) -> Option<String> {
        let steps =
            Vec::from_iter(self.course.moves[run].iter().filter(|made| made.number.is_some()));
        let is_ordered =
            |pair: &[&Move<'_>]| matches!(pair, [first, second] if self.precedes(first, second));
        if steps.windows(2).all(is_ordered) {
            return None;
        }
        let has_order = (1..steps.len())
            .any(|later| steps[..later].iter().any(|earlier| self.precedes(earlier, steps[later])));
        let first = steps.first()?.number?.to_string();
        let last = steps.last()?.number?.to_string();
        let phrase = match (has_order, steps.len()) {
            (true, _) => Phrase::AnyOrderBut,
            (false, 2) => Phrase::EitherOrder,
            (false, _) => Phrase::AnyOrder,
        };
        Some(self.drill.language.fill(phrase, &[("first", &first), ("last", &last)]))
    }

    fn precedes(&self, first: &Move<'_>, second: &Move<'_>) -> bool {
        self.drill.precedes(&first.step.id, &second.step.id)
    }

    /// The row of the move at `position`, in a run that starts at `first`.
    fn cells(&self, first: usize, position: usize) -> Vec<Cell> {
        let drill = self.drill;
        let language = self.drill.language;
        let made = &self.course.moves[position];
        let mut warnings = Vec::new();
        if made.is_critical {
            warnings.push(Span::Flag(drill.phrase(Phrase::Critical).to_owned()));
        }
        if !made.limits.is_empty() {
            warnings.push(Span::Strong(made.limits.join("; ")));
        }
        let pace = drill.pace_of(made);
        if !pace.is_empty() {
            warnings.push(Span::Plain(pace.join("; ")));
        }
        let mut notes = Cell::new();
        if !warnings.is_empty() {
            notes.push(warnings);
        }
        if let Some(order) = drill.waits_for(self.course, first, position) {
            notes.push(vec![Span::Plain(order)]);
        }
        let Some(number) = made.number else {
            let event =
                vec![Span::Aside(format!("{}: {}", drill.phrase(Phrase::Event), made.sentence))];
            return vec![Cell::new(), Cell::new(), vec![event], notes];
        };
        for Choice { chosen, others } in self.choices.get(made.position).into_iter().flatten() {
            let note = language.fill(Phrase::AlsoDo, &[("chosen", chosen), ("others", others)]);
            notes.push(vec![Span::Plain(stopped(&language.capitalised(&note)))]);
        }
        for contingency in self.course.contingencies_at(position) {
            let note = format!("{}: {}", drill.phrase(Phrase::Missed), contingency.missed.tell);
            notes.push(vec![Span::Aside(note)]);
        }
        let (tick, mut sentence) = match made.step.delegate {
            Some(_) => (Cell::new(), vec![vec![Span::Aside(made.sentence.clone())]]),
            None => (tick(), plain(&made.sentence)),
        };
        if let Some(who) = drill.doer(made.step).filter(|_| made.step.delegate.is_none()) {
            sentence[0].insert(0, Span::Strong(format!("{who}:")));
        }
        if !made.shows.is_empty() {
            sentence.push(vec![Span::Aside(format!(
                "{}: {}",
                drill.phrase(Phrase::Shows),
                made.shows
            ))]);
        }
        vec![tick, plain(number.to_string()), sentence, notes]
    }
}
