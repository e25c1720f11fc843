//! `rename`: what it changes in a domain's files, what it keeps, and what it refuses.

use std::fs;

use drillsmith::api::editing::{self, RenameOptions, SymbolSort, Target};
use drillsmith::api::files::{Disk, Drafts, Memory};
use drillsmith::{Code, Domain, Error, Location};

use crate::support::{root, run_in};

fn renamed(files: &[(&str, &str)], old: &str, new: &str) -> Result<String, Error> {
    let memory = Memory::from_iter(files.iter().copied());
    let options = RenameOptions { old: Target::Name(old.into()), new: new.into() };
    let texts = editing::rename(&memory, files[0].0, &options)?.texts;
    Ok(Vec::from_iter(texts.into_values()).join("|"))
}

#[test]
fn was_is_written_in_the_layout_of_the_declaration() {
    for (before, after) in [
        ("services: [a, old]", "services: [a, {new: {was: old}}]"),
        ("services: old # one\n", "services: {new: {was: old}} # one\n"),
        ("services:\n  - 'old'\n", "services:\n  - {'new': {was: old}}\n"),
        ("services:\n  old: # none\n  a:\n", "services:\n  new: {was: old} # none\n  a:\n"),
        ("services: {old, a}", "services: {new: {was: old}, a}"),
        ("services: {old: { label: old }}", "services: {new: { was: old, label: old }}"),
        ("services: {old: {}}", "services: {new: {was: old}}"),
        (
            "services:\n  old: # why\n     # the old one\n     label: x\n",
            "services:\n  new: # why\n     was: old\n     # the old one\n     label: x\n",
        ),
        ("states: [old(A, B)]", "states: [{\"new(A, B)\": {was: old}}]"),
        ("states:\n  old(A): {label: x}", "states:\n  new(A): {was: old, label: x}"),
        ("values: {part: [old]}", "values: {part: [{new: {was: old}}]}"),
        ("services: {old: {was: first}}", "services: {new: {was: [first, old]}}"),
        ("services: {old: {was: [first, new]}}", "services: {new: {was: [first, new, old]}}"),
        ("services: a, old\n", "extend: {services: {new: {was: old}}}\n---\nservices: a, new\n"),
        (
            "objects: {a: &same {max: 2}, old: *same }",
            "objects: {a: &same {max: 2}, new: {<<: *same, was: old} }",
        ),
        (
            "objects:\n  old: &same\n    max: 2\n  a: *same\n",
            "extend: {objects: {new: {was: old}}}\n---\nobjects:\n  new: &same\n    max: 2\n  a: *same\n",
        ),
        ("tests: {old: {never: 'placed(_, _)'}}", "tests: {new: {never: 'placed(_, _)'}}"),
    ] {
        assert_eq!(renamed(&[("a.yaml", before)], "old", "new").unwrap(), after);
    }
}

const FIRES: &str = "include: a.dl
services: [fire] # fire
objects: {fire: {offers: fire, label: a fire}}
templates: {t: {needs: fire}}
norms: {calm: {never: [services.fire, objects.fire]}}
tests: {t: {for: {with: fire}, sometimes: 'placed(O, fire), has(O, fire)'}}
translations: {nl: {objects.fire.offers.fire.tell: fire}}
";

#[test]
fn of_two_things_with_one_name_only_the_one_that_is_meant_changes() {
    let files = [
        ("a.yaml", FIRES),
        ("a.dl", "bad(fire). % fire\nrisky(O) :- offers(O, S), bad(S), O != fire."),
    ];
    assert_eq!(
        renamed(&files, "fire", "blaze").unwrap_err().diagnostics()[0].code,
        Code::AMBIGUOUS
    );
    assert_eq!(
        renamed(&files, "services.fire", "blaze").unwrap(),
        "bad(blaze). % fire\nrisky(O) :- offers(O, S), bad(S), O != fire.|include: a.dl
services: [{blaze: {was: fire}}] # fire
objects: {fire: {offers: blaze, label: a fire}}
templates: {t: {needs: blaze}}
norms: {calm: {never: [services.blaze, objects.fire]}}
tests: {t: {for: {with: fire}, sometimes: 'placed(O, fire), has(O, blaze)'}}
translations: {nl: {objects.fire.offers.blaze.tell: fire}}
"
    );
    let unclear = renamed(&[("a.yaml", FIRES), ("a.dl", "bad(fire).")], "services.fire", "blaze");
    assert_eq!(unclear.unwrap_err().diagnostics()[0].location, Some(Location::new("a.dl", 1, 5)));
}

#[test]
fn a_rename_that_would_change_a_meaning_is_refused() {
    let yaml = "include: everyday
services: [fat, {oil: {was: lard}}]
objects: {butter: {attrs: {age: 3}}}
actions: {smear: {done_with: butter}}
";
    for (old, new, says) in [
        ("fat", "oil", "already the name of this service"),
        ("fat", "lard", "former name of oil"),
        ("fat", "butter", "would mean something else"),
        ("fat", "Grease", "cannot be the new name"),
        ("fat", "a b", "cannot be the new name"),
        ("candle", "light", "built-in"),
        ("age", "years", "cannot keep a former name"),
        ("buttr", "x", "did you mean \"butter\""),
    ] {
        let refusal = renamed(&[("a.yaml", yaml)], old, new).unwrap_err().to_string();
        assert!(refusal.contains(says), "{old} {new}: {refusal}");
    }
    let broken = [("a.yaml", "{include: b.yaml, services: [fat]}"), ("b.yaml", "objects: [")];
    assert_eq!(renamed(&broken, "fat", "oil").unwrap_err().diagnostics()[0].code, Code::SYNTAX);
}

#[test]
fn a_name_with_a_prefix_is_renamed_on_both_sides() {
    let files = [
        (
            "a.yaml",
            "{include: {from: b.yaml, prefix: ship}, objects: {pump: {offers: ship_water}}}",
        ),
        ("b.yaml", "{services: [water], objects: {tap: {offers: water}}}"),
    ];
    for new in ["brine", "ship_brine"] {
        assert_eq!(
            renamed(&files, "ship_water", new).unwrap(),
            "{include: {from: b.yaml, prefix: ship}, objects: {pump: {offers: ship_brine}}}|\
             {services: [{brine: {was: water}}], objects: {tap: {offers: brine}}}"
        );
    }
}

#[test]
fn the_uses_of_a_former_name_are_brought_up_to_date() {
    let files = [
        ("a.yaml", "{include: b.yaml, objects: {pump: {offers: water}}}"),
        ("b.yaml", "services: {brine: {was: water}}"),
    ];
    assert_eq!(
        renamed(&files, "water", "brine").unwrap(),
        "{include: b.yaml, objects: {pump: {offers: brine}}}"
    );
}

#[test]
fn a_document_that_is_added_has_the_line_ends_of_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.yaml");
    fs::write(&file, "# top\r\nservices: a, old\r\nstates: b\n").unwrap();
    assert_eq!(run_in(folder.path(), "rename . old new").status, 0);
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        "# top\r\nextend: {services: {new: {was: old}}}\r\n---\r\nservices: a, new\r\nstates: b\n"
    );
}

#[test]
fn files_keep_their_encoding_and_line_ends() {
    let text = |name: &str, was: &str| {
        format!(
            "\u{feff}# cafe\u{301}\r\nobjects:\r\n  {name}:\r\n{was}    max: 2\n  a: {{is: {name}}}\r\n"
        )
    };
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.yaml");
        fs::write(&file, encode(text("tap", ""))).unwrap();
        assert!(run_in(folder.path(), "rename . tap kraan --dry-run").out.contains("lines 3, 5"));
        assert_eq!(fs::read(&file).unwrap(), encode(text("tap", "")));
        assert_eq!(run_in(folder.path(), "rename . tap kraan").status, 0);
        assert_eq!(fs::read(&file).unwrap(), encode(text("kraan", "    was: tap\r\n")));
    }
}

/// `DRILLSMITH_RENAMES=1` renames every name, and not only every 40th.
#[test]
fn the_names_of_the_built_in_domains_can_be_renamed_and_none_is_left_behind() {
    let step = std::env::var("DRILLSMITH_RENAMES").map_or(40, |step| step.parse().unwrap());
    for builtin in Domain::builtin_names() {
        let path = root().join("domains").join(builtin);
        let mut files = Drafts::over(Disk::new());
        let index = editing::read(&files, &path).index;
        let fixed = [
            SymbolSort::Role,
            SymbolSort::Variable,
            SymbolSort::Attribute,
            SymbolSort::Level,
            SymbolSort::Adaptable,
        ];
        let symbols = index.symbols().iter().filter(|it| !fixed.contains(&it.sort));
        for (number, symbol) in symbols.step_by(step).enumerate() {
            let now = editing::read(&files, &path).index;
            let is_same = |it: &&editing::Symbol| {
                let file = |of: &editing::Symbol| of.declaration.clone().unwrap().start.file;
                it.name == symbol.name && it.sort == symbol.sort && file(it) == file(symbol)
            };
            let at = now.symbols().iter().find(is_same).unwrap().declaration.clone().unwrap().start;
            let options = RenameOptions { old: Target::At(at), new: format!("n{number}") };
            let renaming = editing::rename(&files, &path, &options)
                .unwrap_or_else(|it| panic!("{builtin}: {it}"));
            renaming.texts.into_iter().for_each(|(file, text)| files.insert(file, text).unwrap());
        }
        let findings = Domain::load_from(&files, &path).unwrap().check().diagnostics;
        let doubtful = findings.iter().filter(|it| it.severity > drillsmith::Severity::Note);
        assert_eq!(doubtful.map(ToString::to_string).collect::<Vec<_>>(), [""; 0], "{builtin}");
    }
}
