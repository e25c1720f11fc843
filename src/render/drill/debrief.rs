//! Questions for afterwards. They go from reactions through analysis to what is taken away, as the
//! PEARLS model of debriefing does (Eppich and Cheng 2015).

use super::{Choice, Course, Drill, stopped};
use crate::domain::phrases::Phrase;

/// How many questions are drawn from each of: consequences, events, choices and mistakes.
const OF_A_SORT: usize = 2;

pub struct Question {
    pub text: String,
    /// What the instructor may hope to hear.
    pub answer: Option<String>,
}

/// The phases, each with its heading.
pub fn debrief(
    drill: &Drill<'_>,
    course: &Course<'_>,
    choices: &[Vec<Choice>],
) -> [(Phrase, Vec<Question>); 3] {
    let language = drill.language;
    let ask = |phrase, slots: &[(&str, &str)], answer: Option<String>| Question {
        text: language.fill(phrase, slots),
        answer: answer.map(|answer| stopped(&language.capitalised(&answer))),
    };
    let mut opening =
        vec![ask(Phrase::AskFeeling, &[], None), ask(Phrase::AskAccount, &[], drill.story())];
    let actors = Vec::from_iter(drill.actors().iter().map(|actor| drill.the(&actor.object.id)));
    if !actors.is_empty() {
        opening.push(ask(
            Phrase::AskActor,
            &[("who", &language.listing(Phrase::And, &actors))],
            None,
        ));
    }

    let mut analysis = written(drill);
    let mut critical = Vec::from_iter(
        course.moves.iter().filter(|made| made.is_critical).map(|made| made.label.as_str()),
    );
    critical.dedup();
    if !critical.is_empty() {
        analysis.push(ask(Phrase::AskCritical, &[], Some(critical.join("; "))));
    }
    let consequences = course.contingencies.iter().map(|contingency| {
        ask(
            Phrase::AskMissed,
            &[("label", &contingency.label)],
            Some(contingency.missed.tell.clone()),
        )
    });
    // An event matters if a later step depends on it, or it changes someone's state.
    let matters = |made: &&super::Move<'_>| {
        made.number.is_none()
            && (!made.step.details.attrs.is_empty()
                || drill.record.links.iter().any(|link| link.from == made.step.id))
    };
    let events = course
        .moves
        .iter()
        .filter(matters)
        .map(|made| ask(Phrase::AskEvent, &[("event", &made.sentence)], None));
    let choices = course.trainee_moves().flat_map(|made| &choices[made.position]).map(|choice| {
        ask(Phrase::AskChoice, &[("chosen", &choice.chosen)], Some(choice.others.clone()))
    });
    // The last are those of the innermost tasks, which are the most particular.
    let mistakes = drill.mistakes();
    let mistakes = mistakes
        .iter()
        .rev()
        .map(|&(label, why)| ask(Phrase::AskMistake, &[("label", label)], why.map(str::to_owned)));
    let drawn = consequences
        .take(OF_A_SORT)
        .chain(events.take(OF_A_SORT))
        .chain(choices.take(OF_A_SORT))
        .chain(mistakes.take(OF_A_SORT));
    for question in drawn {
        add(&mut analysis, question);
    }
    if analysis.is_empty() {
        analysis.extend(
            course
                .trainee_moves()
                .take(OF_A_SORT)
                .map(|made| ask(Phrase::AskStep, &[("label", &made.label)], None)),
        );
    }
    [
        (Phrase::Opening, opening),
        (Phrase::Analysis, analysis),
        (Phrase::Closing, vec![ask(Phrase::AskKeep, &[], None)]),
    ]
}

/// The domain's own questions about what is in this scenario.
fn written(drill: &Drill<'_>) -> Vec<Question> {
    let record = drill.record;
    let details = (record.tasks.iter().map(|task| &task.details))
        .chain(record.offers.iter().map(|offer| &offer.details))
        .chain(record.steps.iter().map(|step| &step.details));
    let mut questions = Vec::new();
    for text in details.flat_map(|details| &details.debrief) {
        add(&mut questions, Question { text: text.clone(), answer: None });
    }
    questions
}

fn add(questions: &mut Vec<Question>, question: Question) {
    if questions.iter().all(|known| known.text != question.text) {
        questions.push(question);
    }
}
