//! A domain in memory, with a second file that is being typed.

use std::path::Path;

use drillsmith::api::editing::{Editor, EditorOptions, Position};
use drillsmith::api::files::Memory;

pub const DOMAIN: &str = "\
name: workshop
settings: {indoors: , garage: {is: indoors}, yard: }
services: {cut: , deep_cut: {is: cut}, water: {about: 'Clean <b>tap</b> [water](x).'}}
states: [clean(Who)]
relations: [suits(Tool, Job)]
values: {part: [hand, arm]}
players: [nurse]
objectives: [hygiene]
types:
  person:
    agent: true
    can: slip
    expected_in: indoors
    attrs: {age: 16..60}
    offers: {service: deep_cut, story: slip(Self)}
objects:
  apprentice: {is: person, never_in: yard}
  tap: {offers: water, attrs: {flow: 3}}
actions:
  slip: {params: [Who], by: Who}
  rinse:
    params: [Who]
    needs: [cut(Who), water(Tap)]
    effects: clean(Who)
    tell: Rinse $Who at $Tap.
  pass: {params: [From, To]}
tasks:
  treat: {params: [Who], methods: {quick: {steps: rinse(Who)}}}
templates:
  accident: {steps: treat(Patient)}
";

/// A text without its `‸`, and where that stood.
pub fn marked(text: &str) -> (String, Position) {
    let (before, after) = text.split_once('‸').unwrap();
    let line = before.matches('\n').count() as u32;
    let character = before.rsplit('\n').next().unwrap().encode_utf16().count() as u32;
    (format!("{before}{after}"), Position { line, character })
}

/// Opens a new file beside the domain, types the text, and asks at its `‸`.
pub fn ask<T>(name: &str, text: &str, question: impl Fn(&Editor<'_>, &Path, Position) -> T) -> T {
    let files = Memory::from_iter([("shop/domain.yaml", DOMAIN)]);
    let mut editor = Editor::new(&files, EditorOptions::default());
    let path = Path::new("shop").join(name);
    editor.edit(&path, "");
    editor.refresh();
    let (text, position) = marked(text);
    let file = editor.edit(&path, &text).unwrap();
    editor.refresh();
    question(&editor, &file, position)
}
