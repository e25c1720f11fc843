//! Any text and any place get an answer, and real domains are understood throughout.

use std::path::Path;

use drillsmith::Domain;
use drillsmith::api::editing::{self, Editor, EditorOptions, Position, PreviewOptions, SymbolSort};
use drillsmith::api::files::{Disk, Memory};

use super::scene::DOMAIN;
use crate::support::root;

const RULES: &str = "% Rules.\nwet(O) :- offers(O, water), N = max(1, 2.5), N > 1.\nwarning(O, \"$O is wet\") :- wet(O).\n";
const PIECES: &[&str] = &[
    "[", "]", "{", "}", "(", ")", "\"", "'", "\\", ":", ": ", ",", "- ", "\n", "\r", "\t", "  ",
    "#", "%", "$", "${", ".", "|", ">", "&a ", "*a", "!", "---\n", "<<: ", "? ", "e\u{301}", "🫖",
    "\u{feff}", "\0", "not ",
];

#[test]
fn seeded_slips_never_cause_a_panic_or_a_place_outside_the_text() {
    let count = std::env::var("DRILLSMITH_MUTANTS").map_or(150, |count| count.parse().unwrap());
    let files = Memory::from_iter([("shop/domain.yaml", DOMAIN), ("shop/rules.dl", RULES)]);
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    for round in 0..count {
        let (name, original) =
            if round % 4 == 0 { ("shop/rules.dl", RULES) } else { ("shop/domain.yaml", DOMAIN) };
        let mut editor = Editor::new(&files, EditorOptions::default());
        let file = editor.edit(Path::new(name), original).unwrap();
        editor.refresh();
        let mut text = original.to_owned();
        let mut offset = 0;
        for _ in 0..=below(4) {
            offset = text.floor_char_boundary(below(text.len() + 1));
            let end = text.floor_char_boundary(offset + [0, 1, 5, 1000][below(4)]);
            text.replace_range(offset..end, PIECES[below(PIECES.len())]);
        }
        editor.edit(&file, &text);
        editor.refresh();
        let line = text[..offset].matches('\n').count() as u32;
        for character in 0..60 {
            ask_everything(&editor, &file, Position { line, character }, &text);
        }
        let lines = text.matches(['\n', '\r']).count() as u32;
        let fixes =
            editor.fixes(&file, Position::default(), Position { line: lines, character: 0 });
        let replacements =
            fixes.iter().flat_map(|(_, fixes)| fixes).flat_map(|fix| &fix.replacements);
        let outline = editor.outline(&file);
        for region in replacements.map(|it| &it.region).chain(outline.iter().map(|it| &it.whole)) {
            assert!(region.start <= region.end && region.end.line <= lines, "{text}");
        }
    }
}

fn ask_everything(editor: &Editor<'_>, file: &Path, at: Position, text: &str) {
    if let Some(found) = editor.complete(file, at) {
        assert!(found.region.start <= found.region.end, "{text}");
        assert_eq!(found.region.start.line, found.region.end.line, "{text}");
    }
    if let Some(hover) = editor.hover(file, at) {
        assert!(hover.region.start < hover.region.end, "{text}");
    }
    editor.signature(file, at);
    editor.definition(file, at);
    editor.references(file, at);
    _ = editor.renamable(file, at);
    let options = PreviewOptions { position: Some(at), ..PreviewOptions::default() };
    _ = editor.preview(file, &options);
}

#[test]
fn deep_nesting_is_no_trouble() {
    let files = Memory::from_iter([("shop/domain.yaml", DOMAIN)]);
    let mut editor = Editor::new(&files, EditorOptions::default());
    for piece in ["[", "{a: ", "- ", "("] {
        let text = format!("tasks:\n  {}", piece.repeat(20_000));
        let file = editor.edit(Path::new("shop/deep.yaml"), &text).unwrap();
        editor.refresh();
        ask_everything(&editor, &file, Position { line: 1, character: u32::MAX }, piece);
        assert!(editor.outline(&file).len() <= 1, "{piece}");
    }
}

/// The domain's own reader knows what each name is. Wherever it found one, completion must offer it.
#[test]
fn the_names_in_the_built_in_domains_are_offered_where_they_stand() {
    let every = std::env::var("DRILLSMITH_EVERY").map_or(40, |step| step.parse().unwrap());
    let disk = Disk::new();
    let mut missed = Vec::new();
    let mut tried = 0;
    for name in Domain::builtin_names() {
        let folder = root().join("domains").join(name);
        let reading = editing::read(&disk, &folder);
        let mut editor = Editor::new(&disk, EditorOptions::default());
        let mut uses = Vec::new();
        for symbol in reading.index.symbols() {
            // A role or a variable is new where it first stands, and an attribute wherever it is given.
            if !matches!(
                symbol.sort,
                SymbolSort::Role | SymbolSort::Variable | SymbolSort::Attribute
            ) {
                let places =
                    symbol.mentions.iter().filter(|&it| Some(it) != symbol.declaration.as_ref());
                uses.extend(places.map(|place| (symbol, &place.start)));
            }
        }
        // The paths that a translation has already are not offered again.
        uses.retain(|(_, at)| !at.file.contains("..") && !at.file.contains("nl"));
        let uses = Vec::from_iter(uses.into_iter().step_by(every));
        for (_, at) in &uses {
            editor.edit(Path::new(&at.file), &std::fs::read_to_string(&at.file).unwrap());
        }
        editor.refresh();
        for (symbol, at) in uses {
            let position = Position { line: at.line as u32 - 1, character: at.column as u32 };
            let file = Path::new(&at.file).canonicalize().unwrap();
            let items = editor.complete(&file, position).map(|it| it.items).unwrap_or_default();
            tried += 1;
            if !items.iter().any(|item| item.label.eq_ignore_ascii_case(&symbol.name)) {
                missed.push(format!("{at}: {} {}", symbol.sort, symbol.name));
            }
        }
    }
    assert!(tried > 50);
    assert!(missed.is_empty(), "{} of {tried}:\n{}", missed.len(), missed.join("\n"));
}
