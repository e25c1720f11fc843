//! The partial order of a scenario's steps as a Mermaid flowchart.

use std::fmt::Write;

use super::drill::{Drill, label};
use crate::domain::phrases::Phrase;

/// Several drills are subgraphs of one chart, since a file holds only one.
pub fn render(drills: &[Drill<'_>]) -> String {
    let mut text = String::from("flowchart TD\n");
    match drills {
        [drill] => chart(drill, "", &mut text),
        _ => (1..).zip(drills).for_each(|(number, drill): (usize, _)| {
            let name = drill.language.fill(Phrase::DrillNumber, &[("number", &number.to_string())]);
            _ = writeln!(text, "  subgraph d{number}[\"{}\"]\n  direction TB", escaped(&name));
            chart(drill, &format!("d{number}_"), &mut text);
            text += "  end\n";
        }),
    }
    text + "  classDef critical stroke-width:3px\n"
}

/// Nodes are numbered by position, as a saved id could be any text.
fn chart(drill: &Drill<'_>, prefix: &str, text: &mut String) {
    let (language, course, story) =
        (drill.language, drill.course(), Vec::from_iter(drill.story_steps()));
    let deed = |step: &crate::scenario::Step| {
        escaped(&format!("{}: {}", drill.name(&step.by), label(&step.details, &step.action)))
    };
    let mut edges = Vec::new();
    for (position, step) in story.iter().enumerate() {
        _ = writeln!(text, "  {prefix}s{}([\"{}\"])", position + 1, deed(step));
        let later = || {
            (position + 1..story.len()).filter(|&later| drill.precedes(&step.id, &story[later].id))
        };
        let direct = later().filter(|&next| {
            !later().any(|between| drill.precedes(&story[between].id, &story[next].id))
        });
        edges.extend(
            direct.map(|next| (format!("s{}", position + 1), "-->", format!("s{}", next + 1))),
        );
        edges.extend(
            later()
                .next()
                .is_none()
                .then(|| (format!("s{}", position + 1), "-->", "start".to_owned())),
        );
    }
    _ = writeln!(text, "  {prefix}start((\"{}\"))", escaped(drill.phrase(Phrase::Start)));
    let id = |position: usize| format!("s{}", story.len() + position + 1);
    for (position, made) in course.moves.iter().enumerate() {
        let critical = made.is_critical.then(|| drill.phrase(Phrase::Critical).to_owned());
        let notes = Vec::from_iter(critical.into_iter().chain(made.limits.clone())).join("; ");
        let shape = match made.number {
            Some(number) => {
                let notes = if notes.is_empty() { notes } else { format!(" ({notes})") };
                let said =
                    escaped(&format!("{number}: {}{notes}", language.capitalised(&made.label)));
                format!("[\"{said}\"]{}", if made.is_critical { ":::critical" } else { "" })
            }
            None => format!("([\"{}\"])", deed(made.step)),
        };
        _ = writeln!(text, "  {prefix}{}{shape}", id(position));
        edges.extend(made.after.iter().map(|&earlier| (id(earlier), "-->", id(position))));
        edges.extend(made.after.is_empty().then(|| ("start".to_owned(), "-->", id(position))));
    }
    for (number, contingency) in (1..).zip(&course.contingencies) {
        let said =
            escaped(&format!("{}: {}", drill.phrase(Phrase::Missed), contingency.missed.tell));
        _ = writeln!(text, "  {prefix}m{number}>\"{said}\"]");
        edges.push((id(contingency.due), "-.->", format!("m{number}")));
    }
    for (from, arrow, to) in edges {
        _ = writeln!(text, "  {prefix}{from} {arrow} {prefix}{to}");
    }
}

/// All but the plainest signs become entity codes: within quotes Mermaid still reads HTML, Markdown,
/// formulas, icons and directives.
fn escaped(text: &str) -> String {
    let mut said = String::new();
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c }).peekable();
    while let Some(character) = characters.next() {
        let ends_a_word = characters.peek().is_none_or(|next| *next == ' ');
        let opens_a_block = "-.)".contains(character)
            && said.trim_start().bytes().all(|byte| byte.is_ascii_digit());
        let is_plain = !character.is_ascii_punctuation()
            || (",.'?!()-/".contains(character) && !opens_a_block)
            || (character == ':' && ends_a_word);
        if is_plain {
            said.push(character);
        } else {
            _ = write!(said, "#{};", u32::from(character));
        }
    }
    said
}
