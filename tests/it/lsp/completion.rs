//! What is offered at each place. Most of these texts cannot be parsed, or name what does not exist.

use std::path::Path;

use drillsmith::api::editing::{Completion, CompletionSort, Editor, EditorOptions, Position};
use drillsmith::api::files::{Files, Memory};
use drillsmith::{Domain, Request};

use super::scene::{ask, marked};

fn items(name: &str, text: &str) -> Vec<Completion> {
    ask(name, text, |editor, file, at| {
        editor.complete(file, at).map(|it| it.items).unwrap_or_default()
    })
}

/// What each item would insert, but for the keys and built-in relations, of which there are many.
fn names(name: &str, text: &str) -> String {
    let mut items = items(name, text);
    items.retain(|item| !matches!(item.sort, CompletionSort::Key | CompletionSort::BuiltIn));
    Vec::from_iter(items.into_iter().map(|item| item.text)).join(" | ")
}

fn keys(text: &str) -> Vec<String> {
    let keys = items("new.yaml", text).into_iter().filter(|item| item.sort == CompletionSort::Key);
    keys.map(|item| item.text).collect()
}

#[test]
fn names_are_of_the_sort_that_may_stand_there() {
    for (text, expected) in [
        ("objects:\n  mop:\n    is: ‸", "person | apprentice | tap"),
        ("objects:\n  mop: {never_in: [yard, ‸", "garage | indoors | yard"),
        ("objects:\n  mop:\n    offers:\n    - ‸", "cut | deep_cut | water"),
        ("objects:\n  mop:\n    offers:\n      - {service: w‸}", "water"),
        ("objects:\n  mop: {offers: {story: s‸", "slip(Self) | \"pass(Self, To)\" | rinse(Self)"),
        ("objects:\n  mop:\n    init: ‸", "clean(Self)"),
        ("objects:\n  mop:\n    agent: ‸", "true | false"),
        ("objects:\n  mop:\n    findings:\n      r‸", "rinse: "),
        ("settings:\n  shed: {is: g‸}", "garage"),
        ("services:\n  soap:\n    excludes: [d‸\nstates: [wet]", "deep_cut"),
        ("facts:\n  - ‸", "suits(Tool, Job)"),
        ("facts: suits(tap, ‸", "arm | hand | apprentice | tap | person | part"),
        (
            "actions:\n  dry:\n    effects: not ‸",
            "cut(Cut) | deep_cut(Deep_cut) | water(Water) | clean(Who)",
        ),
        ("actions:\n  dry:\n    needs: [water(Tap), su‸", "suits(Tool, Job)"),
        ("actions:\n  dry:\n    needs: is(X, ‸)", "person | apprentice | tap | part"),
        ("actions:\n  dry:\n    needs: wa‸(Tap)", "water"),
        ("actions:\n  dry:\n    trains: ‸", "hygiene"),
        ("templates:\n  t:\n    steps:\n      - any_order:\n          - tr‸", "treat(Who)"),
        ("templates:\n  t:\n    steps: [{do: pa‸}]", "\"pass(From, To)\""),
        ("templates:\n  t:\n    steps: [{do: x, by: ‸}]", "nurse"),
        ("tasks:\n  t:\n    methods:\n      m: {difficulty: ‸}", "advanced | beginner"),
        ("extend:\n  tasks:\n    treat:\n      methods:\n        ‸", "quick: "),
        ("extend:\n  objects:\n    a‸", "apprentice:  | tap: "),
        ("tests:\n  t: {order: [rinse, tr‸", "treat"),
        ("tests:\n  t:\n    never: does(N, r‸", "rinse | treat"),
        ("tests:\n  t:\n    never: does(N, rinse), role(N, ta‸", "tap"),
        ("tests:\n  t:\n    for: {setting: y‸", "yard"),
        ("tests:\n  t:\n    play: [{do: rinse, verdict: ha‸", "harmful"),
        ("director:\n  scenes:\n    s:\n      needs: did(r‸", "rinse"),
        ("checks:\n  unused-serv‸", "unused-service: "),
        ("checks: {unused-service: ‸", "error | warning | note | off"),
        ("include: fi‸", "fire-response | first-aid"),
        ("include: [./‸", "domain.yaml"),
        ("services: [soap]\nobjects:\n  bar: {offers: so‸\n", "soap"),
        ("---\nname: x\n---\nobjects: {mop: &anchor {is: pers‸", "person"),
        ("objects:\n  mop:\n    is: person # a ‸", ""),
        ("objects:\n  mop:\n    data: {is: ‸}", ""),
        ("objects:\n  mop:\n    is:‸", ""),
    ] {
        let mut found = Vec::from_iter(names("new.yaml", text).split(" | ").map(str::to_owned));
        let mut expected = Vec::from_iter(expected.split(" | "));
        found.sort();
        expected.sort_unstable();
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn roles_and_attributes_are_those_of_the_body_around() {
    let action = "actions:\n  other: {params: [Not]}\n  dry:\n    params: [Who]\n    needs: [cut(Who), water(Tap)]\n    ";
    for (line, expected) in [
        ("tell: Dry $‸", "Who | Tap"),
        ("tell: Dry ${T‸", "Tap}"),
        ("tell: >-\n      Dry it.\n      Then: $W‸", "Who"),
        ("tell: Dry it,\n      and then $W‸", "Who"),
        ("tell: \"Dry ${Who.‸}\"", "age | a | the | text | flow"),
        ("tell: Dry ${Tap.‸", "flow} | a} | the} | text} | age}"),
        ("tell: It costs $$‸", ""),
        ("tell: Dry $Who.‸", ""),
        ("tell: Dry the w‸", ""),
        ("by: ‸", "Who | Tap"),
        ("effects: clean(‸", "Who | Tap | arm | hand"),
        ("effects: not wat‸", "water(Who)"),
        ("reveals: ‸", "Who. | Tap."),
        ("changes:\n      Tap.f‸", "flow: "),
        ("changes: {Tap.flow: {by: 2 * Who.a‸", "age"),
    ] {
        assert_eq!(names("new.yaml", &format!("{action}{line}")), expected, "{line}");
    }
    for (text, expected) in [
        (
            "tasks:\n  t:\n    params: [P]\n    methods:\n      a: {needs: cut(A)}\n      b: {needs: cut(‸",
            "P",
        ),
        (
            "objects:\n  o:\n    offers:\n      - {service: a, needs: cut(A)}\n      - tell: $‸",
            "Self",
        ),
        ("objects:\n  o:\n    computed:\n      dose: 2 * ag‸", "age"),
        ("templates:\n  t:\n    needs: [cut(P), P.age > 3, P.f‸", "flow"),
        ("translations:\n  nl:\n    actions.rinse.tell: Spoel $‸", "Who | Tap"),
    ] {
        assert_eq!(names("new.yaml", text), expected, "{text}");
    }
}

#[test]
fn keys_are_those_that_are_allowed_and_not_there_yet() {
    assert_eq!(keys("objects:\n  mop:\n    offers: x\n    off‸\n"), ["off_limits: "]);
    assert_eq!(keys("services:\n  soap: {is: water, ex‸"), ["excludes: "]);
    assert_eq!(keys("services:\n  soap: ex‸"), ["{excludes: }"]);
    assert_eq!(keys("services:\n  soap:\n    ex‸: water"), ["excludes"]);
    assert_eq!(keys("tasks:\n  t:\n    meth‸"), ["methods:\n      "]);
    assert_eq!(keys("templates:\n  t:\n    steps:\n      - do: x\n        crit‸"), ["critical: "]);
    assert_eq!(keys("objects:\n  ‸"), [""; 0]);
    assert_eq!(keys("setting: garage\nwithout_p‸"), ["without_prop: "]);
}

#[test]
fn every_key_and_built_in_relation_comes_with_its_meaning() {
    for (name, text) in [
        ("new.yaml", "name: x\n‸"),
        ("new.yaml", "objects:\n  mop:\n    ‸"),
        ("new.yaml", "objects:\n  mop:\n    offers: {‸}"),
        ("new.yaml", "actions:\n  dry:\n    ‸"),
        ("new.yaml", "templates:\n  t: {steps: {‸}}"),
        ("new.dl", "handy(O) :- object(O), not ‸"),
    ] {
        let mut items = items(name, text);
        items.retain(|item| matches!(item.sort, CompletionSort::Key | CompletionSort::BuiltIn));
        assert!(items.len() > 10, "{text}");
        assert!(items.iter().all(|item| item.documentation.is_some()), "{text}");
    }
}

#[test]
fn a_translation_path_is_completed_a_part_at_a_time() {
    let start = "translations:\n  nl:\n    actions.rinse.label: spoel\n    ";
    assert_eq!(keys(&format!("{start}act‸")), ["actions."]);
    assert_eq!(keys(&format!("{start}objects.tap.‸")), ["label: ", "attrs.", "offers."]);
    let texts = items("new.yaml", &format!("{start}actions.rinse.‸"));
    assert_eq!(texts.len(), 1);
    assert_eq!(texts[0].documentation.as_deref(), Some("Rinse $Who at $Tap."));
}

#[test]
fn rules_complete_relations_variables_and_each_column() {
    for (text, expected) in [
        ("a(O) :- offers(O, ‸", "O | cut | deep_cut | water"),
        (
            "other(X) :- task(X).\na(O) :-\n  % the (fit\n  fit(O, yard, ‸",
            "O | expected | neutral | surprising | never",
        ),
        ("handy(Tool) :- object(Tool).\na(O) :- han‸", "handy(Tool)"),
        ("warning(O, \"$‸\") :- attrs(O, age, Years).", "O | Years"),
        ("a(O) :- object(O). % ‸", ""),
    ] {
        assert_eq!(names("new.dl", text), expected, "{text}");
    }
    let offers = items("new.dl", "a(O) :- offe‸").remove(0);
    assert_eq!(offers.snippet.as_deref(), Some("offers(${1:Kind}, ${2:Service})"));
}

#[test]
fn a_signature_says_which_argument_is_being_typed() {
    let signature =
        |name, text| ask(name, text, |editor, file, at| editor.signature(file, at)).unwrap();
    let call = signature("new.yaml", "templates:\n  t:\n    steps: [rinse(A), pass(A, ‸");
    assert_eq!(call.params[call.active], "To");
    let atom = signature("new.dl", "a(O) :- fit(O, ‸");
    assert_eq!(atom.params[atom.active], "Setting");
}

#[test]
fn names_from_an_include_last_while_the_file_that_includes_is_broken() {
    let files = Memory::new();
    let mut editor = Editor::new(&files, EditorOptions::default());
    editor.edit(Path::new("mine.yaml"), "include: everyday\n");
    editor.refresh();
    let (text, position) = marked("include: everyday\nobjects:\n  crate: {expected_in: [labor‸");
    let file = editor.edit(Path::new("mine.yaml"), &text).unwrap();
    editor.refresh();
    assert_eq!(editor.complete(&file, position).unwrap().items[0].label, "laboratory");
}

#[test]
fn a_part_with_a_prefix_gets_its_own_names_without_it() {
    let files = Memory::from_iter([
        ("shop/main.yaml", "name: main\ninclude: {from: part.yaml, prefix: own}\n"),
        ("shop/part.yaml", "name: part\nservices: [water]\n"),
    ]);
    for (name, expected) in [("shop/main.yaml", "own_water"), ("shop/part.yaml", "water")] {
        let saved = String::from_utf8(files.read(Path::new(name)).unwrap()).unwrap();
        let (text, position) = marked(&format!("{saved}objects: {{tap: {{offers: wat‸}}}}"));
        let mut editor = Editor::new(&files, EditorOptions::default());
        let file = editor.edit(Path::new(name), &text).unwrap();
        editor.refresh();
        assert_eq!(editor.complete(&file, position).unwrap().items[0].text, expected);
    }
}

#[test]
fn an_empty_file_offers_domains_that_give_a_drill_as_they_stand() {
    let files = Memory::new();
    let mut editor = Editor::new(&files, EditorOptions::default());
    let file = editor.edit(Path::new("new.yaml"), "").unwrap();
    editor.refresh();
    let mut items = editor.complete(&file, Position::default()).unwrap().items;
    items.retain(|item| item.sort == CompletionSort::Skeleton);
    assert_eq!(items.len(), 2);
    let domains = items.iter().map(|item| Domain::from_yaml(&[("new.yaml", &item.text)]).unwrap());
    let domains = Vec::from_iter(domains);
    assert_eq!(domains[0].check().diagnostics, []);
    for domain in domains {
        assert!(domain.generator(&Request::new()).unwrap().generate(1).is_ok());
    }
}

#[test]
fn each_skeleton_can_be_read_where_it_is_offered() {
    let sections = "settings services states relations levels values types objects actions tasks templates objectives adaptable";
    for section in sections.split(' ') {
        let skeletons = items("new.yaml", &format!("{section}:\n  ‸"));
        assert!(!skeletons.is_empty(), "{section}");
        for skeleton in skeletons {
            // The author has yet to type the first step.
            let body = skeleton.text.trim_end().trim_end_matches('-');
            let text = format!("{section}:\n  {body}");
            assert_eq!(Domain::from_yaml(&[("new.yaml", &text)]).err(), None, "{text}");
        }
    }
}
