//! Parts from several authors: hidden names, prefixes, clashes, and steps that `extend` places.

use std::fs;

use drillsmith::api::domains::{self, TestOptions, TestResult};
use drillsmith::api::editing::{self, SymbolSort};
use drillsmith::api::files::Memory;
use drillsmith::{Code, Diagnostic, Domain, Request};
use serde_json::Value;

use crate::support::{batch, column, domain, root, run_in};

/// The domain that the first file is, with all that it includes.
fn load(files: &[(&str, &str)]) -> Result<Domain, Vec<Diagnostic>> {
    let memory = Memory::from_iter(files.iter().copied());
    Domain::load_from(&memory, files[0].0).map_err(|error| error.diagnostics().to_vec())
}

fn places(mistakes: &[Diagnostic]) -> Vec<String> {
    mistakes.iter().map(|it| format!("{} {}", it.code, it.location.as_ref().unwrap())).collect()
}

fn answers(domain: &Domain, query: &str) -> String {
    domain.query(query).unwrap().table().split_whitespace().skip(1).collect::<Vec<_>>().join(" ")
}

const CAMP: &str = "name: camp
levels: {expert: 0.9}
checks: {unused-type: off}
services: [water]
objects: {tap: {offers: water}}
actions: {rinse: {params: [With], needs: water(With), tell: Rinse at $With.}}
templates: {main: {steps: rinse(Tap)}}
";

const SHIP: &str = "name: ship
levels: {expert: .90}
checks: {unused-type: off}
states: [water]
objects: {tap: {init: water}}
actions: {rinse: {needs: ['is(Tap, tap)', water], tell: Turn $Tap.}}
templates: {main: {steps: rinse}}
translations: {nl: {objects.tap.label: kraan}}
";

#[test]
fn a_users_name_hides_that_of_a_built_in_domain_and_both_keep_their_meaning() {
    let domain = domain(
        "include: first-aid
services: [shock]
objects: {fence: {offers: shock}}
actions: {treat_shock: {needs: shock(Fence), tell: Switch $Fence off.}}
templates: {farm: {steps: treat_shock}}
",
    );
    assert_eq!(answers(&domain, "offers(O, shock)"), "fence");
    let own = &batch(&domain, &Request::new().template("farm"), 1)[0];
    assert_eq!(column(own, "objects", "object"), "fence");
    let theirs = &batch(&domain, &Request::new().task("first_aid_treat_shock"), 1)[0];
    assert!(column(theirs, "tasks", "task").contains("first_aid_treat_shock"));
    assert!(!column(theirs, "objects", "object").contains("fence"));
    let notes = domain.check().diagnostics.into_iter().filter(|it| it.code == Code::HIDDEN_NAME);
    assert_eq!(notes.map(|it| it.location.unwrap().line).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn a_users_rule_does_not_join_one_of_a_built_in_domains_tests() {
    let files = [("a.yaml", "include: [first-aid, a.dl]"), ("a.dl", "nil_by_mouth(burn).")];
    let domain = load(&files).unwrap();
    assert_eq!(answers(&domain, "nil_by_mouth(S)"), "burn");
    assert!(answers(&domain, "first_aid_nil_by_mouth(S)").contains("fracture"));
}

/// Any name that a built-in domain has today is one that a user may have had first.
#[test]
fn a_built_in_domain_passes_its_tests_with_every_name_hidden() {
    for builtin in ["fire-response", "cyber-incident", "dispatch"] {
        let index = editing::read(&Memory::new(), builtin).index;
        let mut yaml = format!("include: {builtin}\n");
        for (section, sorts) in [
            ("settings", &[SymbolSort::Setting][..]),
            ("services", &[SymbolSort::Service, SymbolSort::State, SymbolSort::Relation]),
            (
                "types",
                &[SymbolSort::Type, SymbolSort::Object, SymbolSort::Value, SymbolSort::ValueSet],
            ),
            ("actions", &[SymbolSort::Action, SymbolSort::Task]),
        ] {
            let symbols = index.symbols().iter().filter(|it| sorts.contains(&it.sort));
            let names: Vec<_> = symbols.map(|it| it.name.as_str()).collect();
            yaml += &format!("{section}: [{}]\n", names.join(", "));
        }
        let report = domains::test(&domain(&yaml), &TestOptions::default()).unwrap();
        assert!(
            report.count(TestResult::Proved) == report.tests.len(),
            "{builtin}: {}",
            report.text()
        );
    }
}

/// What people read in a scenario.
fn sentences(value: &Value, found: &mut Vec<String>) {
    match value {
        Value::Object(map) => {
            for (key, value) in map {
                match value.as_str() {
                    Some(text)
                        if ["tell", "brief", "text", "the", "label"].contains(&key.as_str()) =>
                    {
                        found.push(text.to_owned())
                    }
                    _ => sentences(value, found),
                }
            }
        }
        Value::Array(items) => items.iter().for_each(|item| sentences(item, found)),
        _ => {}
    }
}

#[test]
fn all_built_in_domains_can_be_included_together_and_no_prefix_is_read_out() {
    let part = |name: &str| format!("{{from: {name}, prefix: zq{}}}", &name[..4]);
    let parts: Vec<_> = Domain::builtin_names().map(part).collect();
    let all = domain(&format!("include: [{}]", parts.join(", ")));
    for (template, has_players) in
        [("zqfirs_incident", false), ("zqward_deteriorating_patient", true)]
    {
        for drill in batch(&all, &Request::new().template(template), 5) {
            assert_eq!(drill.get("players").is_some(), has_players, "{template}");
            let mut found = Vec::new();
            sentences(&drill, &mut found);
            assert!(found.len() > 5 && !found.iter().any(|text| text.contains("zq")), "{found:?}");
        }
    }
}

#[test]
fn a_clash_is_reported_at_the_newcomer_and_sets_off_nothing_else() {
    for (include, blamed) in [("camp.yaml, ship.yaml", "ship"), ("ship.yaml, camp.yaml", "camp")] {
        let main = format!("include: [{include}]");
        let mistakes =
            load(&[("main.yaml", &main), ("camp.yaml", CAMP), ("ship.yaml", SHIP)]).unwrap_err();
        assert_eq!(mistakes.len(), 4, "{:?}", places(&mistakes));
        assert!(places(&mistakes).iter().all(|it| it.starts_with(&format!("repeated {blamed}"))));
    }
    for own in ["a.yaml", "z.yaml"] {
        let files = [(own, "include: m.yaml\ntypes: [tap]"), ("m.yaml", "objects: [tap]")];
        assert_eq!(places(&load(&files).unwrap_err()), [format!("repeated {own}:2:9")]);
    }
    let twice = "services: [wet]\nstates: ['wet(A, B)']\nactions: {dip: {needs: 'wet(X, Y)'}}";
    assert_eq!(places(&load(&[("a.yaml", twice)]).unwrap_err()), ["repeated a.yaml:2:11"]);
}

#[test]
fn a_prefix_keeps_two_parts_apart_and_mistakes_keep_their_columns() {
    let main = "include: [camp.yaml, {from: ship.yaml, prefix: ship}]
templates: {both: {steps: [rinse(Tap), ship_rinse]}}";
    let domain = load(&[("main.yaml", main), ("camp.yaml", CAMP), ("ship.yaml", SHIP)]).unwrap();
    let drill = &batch(&domain, &Request::new().template("both"), 1)[0];
    assert_eq!(column(drill, "objects", "object"), "tap ship_tap");

    let broken = SHIP.replace("water], tell", "water, wtaer], tell");
    let alone = load(&[("ship.yaml", &broken)]).unwrap_err();
    let prefixed =
        load(&[("main.yaml", main), ("camp.yaml", CAMP), ("ship.yaml", &broken)]).unwrap_err();
    assert_eq!(places(&prefixed), places(&alone));
    assert_eq!(prefixed[0].excerpt, alone[0].excerpt);
}

#[test]
fn a_part_with_a_prefix_may_lie_in_the_domains_own_folder() {
    let files = Memory::from_iter([
        ("field/domain.yaml", CAMP),
        ("field/more.yaml", "include: {from: ship, prefix: ship}"),
        ("field/ship/domain.yaml", SHIP),
    ]);
    let domain = Domain::load_from(&files, "field").unwrap();
    assert_eq!((domain.name(), answers(&domain, "object(O)").as_str()), ("camp", "ship_tap tap"));
}

#[test]
fn levels_that_differ_clash_unless_extend_settles_it() {
    let files = |main| {
        [
            ("main.yaml", main),
            ("a.yaml", "levels: {expert: 0.8}"),
            ("b.yaml", "levels: {expert: 0.9}"),
        ]
    };
    assert_eq!(
        places(&load(&files("include: [a.yaml, b.yaml]")).unwrap_err()),
        ["repeated b.yaml:1:18"]
    );
    assert!(load(&files("{include: [a.yaml, b.yaml], extend: {levels: {expert: 1}}}")).is_ok());
}

const CHORES: &str = "actions: [a, b, c, d, x, y]
templates: {main: {steps: [a, {any_order: [b, c]}, d]}}
tests:
";

#[test]
fn extend_puts_a_step_before_or_after_another() {
    for (steps, holds, fails) in [
        ("{do: x, before: a}", "x, a, d", "a, x"),
        ("{do: x, after: a}", "a, x, b", "b, x"),
        ("{do: x, before: c}", "a, x, c, d", "x, b"),
        ("{in_order: [x, y], after: b}", "b, x, y, d", "c, x"),
        ("{do: y, after: x}, {do: x, before: d}", "c, x, y, d", "y, x"),
    ] {
        let yaml = format!(
            "{CHORES}  holds: {{order: [{holds}]}}\n  fails: {{order: [{fails}]}}\nextend: {{templates: {{main: {{steps: [{steps}]}}}}}}"
        );
        let domain = domain(&yaml);
        for (test, passes) in [("holds", true), ("fails", false)] {
            let options: TestOptions =
                serde_json::from_value(serde_json::json!({"names": [test]})).unwrap();
            assert_eq!(
                !domains::test(&domain, &options).unwrap().has_failure(),
                passes,
                "{steps} {test}"
            );
        }
    }
}

#[test]
fn a_step_with_no_place_or_two_is_a_mistake() {
    for (own, added, says) in [
        ("a, b", "{do: x, before: c}", "no such \"c\""),
        ("a, b, a", "{do: x, after: a}", "more than one"),
        ("a", "{do: x, after: x}", "no such \"x\""),
        ("a, b", "{do: x, after: a, before: b}", "not both"),
    ] {
        let yaml = format!(
            "actions: [a, b, c, x]\ntemplates: {{t: {{steps: [{own}]}}}}\nextend: {{templates: {{t: {{steps: [{added}]}}}}}}"
        );
        let mistakes = load(&[("a.yaml", &yaml)]).unwrap_err();
        assert!(mistakes.len() == 1 && mistakes[0].message.contains(says), "{mistakes:?}");
    }
}

#[test]
fn a_request_file_may_lie_in_a_domains_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("domain.yaml"), CAMP).unwrap();
    let hash = Domain::load(folder.path()).unwrap().hash().to_owned();
    let schema = fs::read_to_string(root().join("docs/schema/request.json")).unwrap();
    let schema: Value = serde_json::from_str(&schema).unwrap();
    let shared = ["about", "format", "language", "tasks", "<<"];
    for key in
        schema["properties"].as_object().unwrap().keys().filter(|it| !shared.contains(&it.as_str()))
    {
        fs::write(
            folder.path().join(format!("with-{key}.yaml")),
            format!("{key}: 1\nformat: json"),
        )
        .unwrap();
    }
    assert_eq!(Domain::load(folder.path()).unwrap().hash(), hash);
    fs::write(folder.path().join("monday.yaml"), "domain: .\ntemplate: main\nseed: 1").unwrap();
    assert!(
        run_in(folder.path(), "generate --request monday.yaml").out.contains("Rinse at the tap.")
    );

    for slip in ["task: {wash: {methods: {quick: {}}}}", "setting: [yard]", "level: {expert: 1}"] {
        fs::write(folder.path().join("slip.yaml"), slip).unwrap();
        let error = Domain::load(folder.path()).unwrap_err();
        assert_eq!(error.diagnostics()[0].code, Code::UNKNOWN_KEY, "{slip}");
    }
}
