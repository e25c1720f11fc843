//! Each quick fix is applied, and must mend its finding.

use std::path::Path;

use drillsmith::api::editing::{Editor, EditorOptions, Finding, Position};
use drillsmith::api::files::Memory;
use serde_json::json;

use super::client::apply;

/// The findings of a text, with those of the slow checks.
fn findings(editor: &mut Editor<'_>, name: &str, text: &str) -> Vec<Finding> {
    editor.edit(Path::new(name), text);
    editor.refresh();
    for check in editor.take_checks() {
        editor.accept(&check.run());
    }
    editor.findings().remove(Path::new(name)).unwrap_or_default()
}

#[track_caller]
fn fixed_in(name: &str, text: &str, title: &str) -> String {
    let files = Memory::from_iter([("shop/domain.yaml", ""), ("shop/.parts/tools.yaml", "")]);
    let mut editor = Editor::new(&files, EditorOptions::default());
    let before = findings(&mut editor, name, text);
    let end = Position { line: u32::MAX, character: 0 };
    let fixable = editor.fixes(Path::new(name), Position::default(), end);
    let mut all =
        fixable.iter().flat_map(|(finding, fixes)| fixes.iter().map(move |fix| (finding, fix)));
    let Some((finding, fix)) = all.find(|(_, fix)| fix.title == title) else {
        panic!("{text}\n{before:#?}\n{fixable:#?}");
    };
    let edits = fix.replacements.iter().map(|it| json!({"range": it.region, "newText": it.text}));
    let mended = apply(text, &edits.collect());
    for left in findings(&mut editor, name, &mended) {
        let is_same = left.diagnostic.message == finding.diagnostic.message;
        assert!(!is_same && !left.diagnostic.code.is_fatal, "{mended}\n{}", left.diagnostic);
    }
    mended
}

#[track_caller]
fn fixed(text: &str, title: &str) -> String {
    fixed_in("shop/domain.yaml", text, title)
}

#[test]
fn what_was_meant_takes_the_place_of_a_slip() {
    for (text, slip, meant) in [
        ("services: [water]\nactions: {a: {needs: 'watr(Tap)'}}", "watr", "water"),
        ("objects:\n  mop:\n    ofers: []", "ofers", "offers"),
        (
            "actions:\n  a:\n    params: [Tap]\n    tell: >-\n      Open\n      the $Tpa.",
            "Tpa",
            "Tap",
        ),
        (
            "states: [wet(T)]\nactions: {a: {params: [Thing], effects: wet(Thnig)}}",
            "Thnig",
            "Thing",
        ),
        ("actions: [rinse]\ntranslations: {nl: {actions.rinze.label: spoel}}", "rinze", "rinse"),
        ("include: .parts/tols.yaml", "tols.yaml", "tools.yaml"),
        (
            "services: [burn]\nactions:\n  cool: {params: [Patient], needs: burn(Pateint)}",
            "Pateint",
            "Patient",
        ),
    ] {
        assert_eq!(fixed(text, &format!("Write {meant}")), text.replace(slip, meant));
    }
    assert_eq!(fixed_in("shop/a.dl", "a(O) :- objcet(O).", "Write object"), "a(O) :- object(O).");
}

#[test]
fn a_missing_name_is_declared_in_the_layout_of_its_section() {
    let uses = "objects: {tap: {offers: water}}\n";
    for (section, expected) in [
        ("services: [soap]\n", "services: [soap, water]\n"),
        ("services: []\n", "services: [water]\n"),
        ("services: soap # only\n", "services: [soap, water] # only\n"),
        ("services: {soap: }\n", "services: {soap: , water: {} }\n"),
        ("services: # none\n", "services: # none\n  water:\n"),
        ("services:\n- soap\n", "services:\n- soap\n- water\n"),
        ("services: [\n  soap, # one\n]\n", "services: [\n  soap, water, # one\n]\n"),
        (
            "services:\r\n    soap:\r\n        about: |\r\n          A bar.\r\n\r\n",
            "services:\r\n    soap:\r\n        about: |\r\n          A bar.\r\n    water:\r\n\r\n",
        ),
    ] {
        let mended = fixed(&format!("{section}{uses}"), "Declare the service water");
        assert_eq!(mended, format!("{expected}{uses}"));
    }
    assert_eq!(fixed(uses, "Declare the service water"), format!("{uses}services:\n  water:\n"));
    fixed("{objects: {tap: {offers: water}}}", "Declare the service water");
}

#[test]
fn a_declaration_gets_the_parameters_that_its_use_calls_for() {
    let call = "templates:\n  t:\n    steps: pour(From, To)";
    for (text, title, added) in [
        (call, "Declare the action pour", "actions:\n  pour: {params: [From, To]}"),
        (
            call,
            "Declare the task pour",
            "tasks:\n  pour: {params: [From, To], methods: {standard: {steps: []}}}",
        ),
        (
            "actions: {a: {params: [T], effects: wet(T)}}",
            "Declare the state wet",
            "states:\n  wet(T):",
        ),
        (
            "actions: {a: {params: [A, B], needs: ['fits(A, B)']}}",
            "Declare the relation fits",
            "relations:\n  fits(A, B):",
        ),
        (
            "objects: {dog: {agent: true, can: bark}}",
            "Declare the action bark",
            "actions:\n  bark: {by: Who}",
        ),
        ("objects: {mop: {is: tool}}", "Declare the type tool", "types:\n  tool:"),
        ("objects: {mop: {never_in: park}}", "Declare the setting park", "settings:\n  park:"),
    ] {
        assert_eq!(fixed(text, title), format!("{text}\n{added}\n"));
    }
}

#[test]
fn other_mechanical_mistakes_are_mended() {
    let pour = "actions: {pour: {params: [A, B]}}\ntemplates:\n  t:\n    steps: ";
    for (text, title, expected) in [
        (format!("{pour}{{do: pour(X, Y)}}"), "Write \"pour(X, Y)\"", "{do: \"pour(X, Y)\"}"),
        (format!("{pour}pour"), "Write pour(A, B)", "steps: pour(A, B)"),
        ("types: [tool]\nobjects: {mop: {is:tool}}".into(), "Write is: tool", "{is: tool}"),
        ("actions:\n  a:\n    tell: Go to room #3.".into(), "Put the whole text in quotes", "\"Go to room #3.\""),
        (
            "objects: {o: {attrs: {name: Al}}}\nactions:\n  a:\n    params: [Who]\n    tell: Greet $Who.name now.".into(),
            "Write ${Who.name}",
            "Greet ${Who.name} now.",
        ),
        ("objects: {dog: {can: bark}}\nactions: {bark: {by: W}}".into(), "Add agent: true", "bark, agent: true}"),
        ("actions: [wave]".into(), "Add a template that calls wave", "main: {steps: [wave]}"),
        ("actions: [wave]".into(), "Turn no-template off in this domain", "checks:\n  no-template: off"),
    ] {
        let mended = fixed(&text, title);
        assert!(mended.contains(expected), "{mended}");
    }
    assert_eq!(fixed_in("shop/a.dl", "a(O) :- is(O, Kind).", "Write _"), "a(O) :- is(O, _).");
}

#[test]
fn the_findings_of_an_outdated_check_are_dropped() {
    let files = Memory::new();
    let mut editor = Editor::new(&files, EditorOptions::default());
    let file = editor.edit(Path::new("a.yaml"), "actions: [wave]").unwrap();
    editor.refresh();
    let outdated = editor.take_checks().remove(0);
    assert!(editor.take_checks().is_empty());

    editor.edit(&file, "\nactions: [wave]");
    editor.refresh();
    editor.accept(&outdated.run());
    assert!(editor.findings().is_empty());
    let current = editor.take_checks().remove(0);
    editor.accept(&current.run());
    assert_eq!(editor.findings()[&file][0].diagnostic.code.name, "no-template");
}

#[test]
fn the_words_of_a_name_are_joined() {
    let text = "services: [hand_protection]\nobjects:\n  gloves:\n    offers: hand protection\n";
    let mended = fixed_in("shop/domain.yaml", text, "Write hand_protection");
    assert_eq!(mended, text.replace("hand protection", "hand_protection"));
}

#[test]
fn a_domain_file_that_holds_only_translations_marks_no_domain_of_its_own() {
    let translation = "translations: {nl: {objects.mop.label: dweil}}";
    for head in ["name: shop\n", ""] {
        let domain = format!("{head}objects: [mop]");
        let files = Memory::from_iter([
            ("shop/domain.yaml", domain.as_str()),
            ("shop/nl/domain.yaml", translation),
        ]);
        let mut editor = Editor::new(&files, EditorOptions::default());
        let found = findings(&mut editor, "shop/nl/domain.yaml", translation);
        assert!(found.iter().all(|it| !it.diagnostic.code.is_fatal), "{found:?}");
    }
}
