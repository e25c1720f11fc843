//! A drill as text, for a player at a terminal.

use crate::features::live::{Choice, Cue, CueSort, Debrief, Playthrough, Reply, Role};

/// The width of a line, in columns.
const WIDTH: usize = 88;

/// What the trainee is told of the scene, in wrapped paragraphs.
pub fn brief_text(playthrough: &Playthrough) -> String {
    paragraphs(&playthrough.brief())
}

/// The actions to choose from, numbered from 1.
pub fn menu_text(menu: &[Choice]) -> String {
    numbered(menu.iter().map(|choice| choice.label.as_str()))
}

/// What can fill a role, numbered from 1.
pub fn options_text(role: &Role) -> String {
    numbered(role.options.iter().map(|option| option.label.as_str()))
}

/// What the coach says and the trainee notices after a move, and the debrief if the reply has one.
///
/// `is_action` says that the move was an action. The coach's verdict on it then comes before what
/// its findings, and what follows from it.
pub fn reply_text(reply: &Reply, is_action: bool) -> String {
    let verdict_lines = usize::from(is_action).min(reply.say.len());
    let (verdict, remarks) = reply.say.split_at(verdict_lines);
    let mut text = paragraphs(verdict);
    text.extend(reply.findings.iter().map(|finding| wrapped("  = ", &finding.tell)));
    text.extend(reply.cues.iter().filter_map(noticed));
    text += &paragraphs(remarks);
    if reply.say.is_empty()
        && let Some(error) = &reply.error
    {
        text += &wrapped("", error);
    }
    if let Some(debrief) = &reply.debrief {
        text += &debrief_text(debrief);
    }
    text
}

/// A time in the drill as minutes and seconds, such as `1:05`.
pub fn clock_text(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The seconds of a time as a player types it: `90`, `90 s`, `2m`, `2 min` or `1 h`.
pub fn typed_seconds(text: &str) -> Option<f64> {
    let number = text.trim().trim_end_matches(char::is_alphabetic);
    let unit = match &text.trim()[number.len()..] {
        "" | "s" => 1.0,
        "m" | "min" => 60.0,
        "h" => 3600.0,
        _ => return None,
    };
    Some(number.trim().parse::<f64>().ok()? * unit)
}

/// What a trainee would notice of a cue.
fn noticed(cue: &Cue) -> Option<String> {
    let tell = cue.tell.as_ref()?;
    match (cue.sort, &cue.manner) {
        (CueSort::Speech, Some(manner)) => Some(wrapped("* ", &format!("\"{tell}\" ({manner})"))),
        (CueSort::Speech, None) => Some(wrapped("* ", &format!("\"{tell}\""))),
        (CueSort::Action, _) => Some(wrapped("* ", tell)),
        (CueSort::Task, _) => Some(wrapped("* New task: ", tell)),
        _ => None,
    }
}

fn debrief_text(debrief: &Debrief) -> String {
    let mut text = format!("\n{}\n", debrief.summary);
    for mistake in &debrief.mistakes {
        text += &wrapped(&format!("{:>6}  ", clock_text(mistake.time)), &mistake.tell);
    }
    for step in &debrief.undone {
        text += &wrapped("        ", step);
    }
    if !debrief.questions.is_empty() {
        text.push('\n');
    }
    for question in &debrief.questions {
        text += &wrapped("- ", question);
    }
    text
}

fn numbered<'l>(labels: impl Iterator<Item = &'l str>) -> String {
    (1..).zip(labels).map(|(number, label)| wrapped(&format!("{number:>4}  "), label)).collect()
}

fn paragraphs(texts: &[String]) -> String {
    texts.iter().map(|text| wrapped("", text)).collect()
}

/// A paragraph that hangs from its lead. Control characters are dropped, so that a domain's text
/// cannot steer the terminal.
fn wrapped(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.len());
    let layout = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(&text.replace(char::is_control, " "), layout) + "\n"
}
