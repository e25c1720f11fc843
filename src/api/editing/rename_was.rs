//! Writes `was: old_name` into a declaration, in the layout that its author chose.

use std::ops::Range;

use super::{Symbol, SymbolSort};
use crate::base::source::name::length_at_start;
use crate::model::domain::Indexed;
use crate::model::domain::mention::Usage;

/// A text that takes the place of some bytes in one of the sources.
#[derive(Clone)]
pub struct Splice {
    pub file: usize,
    pub bytes: Range<usize>,
    pub text: String,
}

/// Texts to insert into one file, each at an offset.
type Insertions = Vec<(usize, String)>;

/// The ways to do it, the neatest first. The caller takes the first that reads back right.
/// `new` is the new name as its declaration will spell it.
pub fn ways(indexed: &Indexed, symbol: &Symbol, new: &str) -> Vec<Vec<Splice>> {
    let sources = &indexed.model.sources;
    let last =
        |usage| indexed.mentions.iter().rfind(|it| it.of == symbol.named && it.usage == usage);
    let Some(declaration) = last(Usage::Declares).map(|it| it.span) else { return Vec::new() };
    let old = sources.written(declaration);
    let place = last(Usage::Was).map_or(declaration, |it| it.span);
    let text = sources.written_file(place.file());
    let name = sources.written_range(place);
    let mut ways = if place == declaration {
        as_first(text, name, old)
    } else {
        after_others(text, name, old)
    };
    // A document of its own always works: for a name among others in one string, or above an anchor.
    // It goes first if it can, so that the author may still add to the end of the file.
    let line_end = if text.ends_with('\n') { "" } else { "\n" };
    let extension = extension(indexed, symbol, &format!("{new}: {{was: {old}}}"));
    let top = next_content(text, 0);
    ways.push(vec![(top, format!("extend: {extension}\n---\n"))]);
    ways.push(vec![(text.len(), format!("{line_end}---\nextend: {extension}\n"))]);
    let splice = |(at, text)| Splice { file: place.file(), bytes: at..at, text };
    ways.into_iter().map(|way| way.into_iter().map(splice).collect()).collect()
}

/// Adds to the former names, of which `last` is the latest.
fn after_others(text: &str, last: Range<usize>, old: &str) -> Vec<Insertions> {
    let Range { start, end } = with_quotes(text, last);
    let appended = vec![(end, format!(", {old}"))];
    if text[..start].trim_end().ends_with(':') {
        vec![vec![(start, "[".to_owned()), (end, format!(", {old}]"))], appended]
    } else {
        vec![appended]
    }
}

fn as_first(text: &str, name: Range<usize>, old: &str) -> Vec<Insertions> {
    let arguments = text[name.end..].strip_prefix('(').and_then(|rest| rest.find(')'));
    let atom = name.start..name.end + arguments.map_or(0, |length| length + 2);
    let Range { start, end } = with_quotes(text, atom.clone());
    let was = format!("was: {old}");
    let Some(value) = text[end..].trim_start_matches(' ').strip_prefix(':') else {
        // YAML would split a key at its comma.
        let quote = if text[atom.clone()].contains(',') && atom.start == start { "\"" } else { "" };
        return vec![
            vec![(start, format!("{{{quote}")), (end, format!("{quote}: {{{was}}}}}"))],
            vec![(end, format!(": {{{was}}}"))],
        ];
    };
    let after_colon = text.len() - value.len();
    let content = next_content(text, after_colon);
    let line_start = |offset: usize| text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let mut ways = Vec::new();
    if let Some(inside) = text[content..].strip_prefix('{') {
        let first = text.len() - inside.trim_start_matches(' ').len();
        let comma = match inside.trim_start_matches(' ').chars().next() {
            Some('}') => "",
            Some('\n') => ",",
            _ => ", ",
        };
        ways.push(vec![(first, format!("{was}{comma}"))]);
    } else if let Some(alias) = text[content..].strip_prefix('*') {
        let end = content + 1 + length_at_start(alias);
        ways.push(vec![(content, "{<<: ".to_owned()), (end, format!(", {was}}}"))]);
    } else if line_start(content) > after_colon
        && content - line_start(content) > start - line_start(start)
    {
        let indent = &text[line_start(content)..content];
        let line_end = after_colon + value.find('\n').unwrap_or(value.len());
        ways.push(vec![(line_end, format!("\n{indent}{was}"))]);
    }
    ways.push(vec![(after_colon, format!(" {{{was}}}"))]);
    ways
}

fn with_quotes(text: &str, word: Range<usize>) -> Range<usize> {
    let is_quoted =
        |quote| text[..word.start].ends_with(quote) && text[word.end..].starts_with(quote);
    if is_quoted('"') || is_quoted('\'') { word.start - 1..word.end + 1 } else { word }
}

/// The offset of the next thing that is neither a space nor a comment.
fn next_content(text: &str, from: usize) -> usize {
    let mut rest = text[from..].trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n').map_or("", |(_, later)| later).trim_start();
    }
    text.len() - rest.len()
}

/// An entry, within the keys that lead to it from `extend`.
fn extension(indexed: &Indexed, symbol: &Symbol, entry: &str) -> String {
    let model = &indexed.model;
    let written = |span| model.sources.written(span);
    let set = model.kind(&symbol.name).and_then(|value| model.kinds[value].parents.first());
    let task = symbol.owner.as_ref().and_then(|task| model.callee(task));
    match (symbol.sort, set, task) {
        (SymbolSort::Value, Some(&set), _) => {
            format!("{{values: {{{}: {{{entry}}}}}}}", written(model.kinds[set].name.span))
        }
        (SymbolSort::Method, _, Some(task)) => {
            format!(
                "{{tasks: {{{}: {{methods: {{{entry}}}}}}}}}",
                written(model.callee_name(task).span)
            )
        }
        (sort, ..) => format!("{{{sort}s: {{{entry}}}}}"),
    }
}
