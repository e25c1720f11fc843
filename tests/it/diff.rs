//! `drillsmith diff`: what an edit to a domain means, and whom it concerns.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use drillsmith::api::domains::{self, Aspect, DomainDiff};
use drillsmith::{Domain, Request};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::support::{domain, root, run_in};

const CLINIC: &str = "
name: clinic
settings: [home, park]
services: [burn, cut, water, cover, heat, blade, ice]
states: [cooled(Who)]
relations: [safe(Cover)]
facts: [safe(film), safe(bag)]
landmarks: {first_aid: , treat_burn: , treat_cut: }
objects:
  tap: {offers: water, never_in: park}
  bottle: {offers: water}
  film: {offers: cover}
  bag: {offers: cover}
  stove: {offers: heat}
  knife: {offers: blade}
  cook:
    agent: true
    can: [touch, spill, slip, cry]
    attrs: {age: 20..60}
    offers:
      - {service: burn, story: touch(Self)}
      - {service: burn, story: spill(Self)}
      - {service: cut, story: slip(Self)}
actions:
  touch: {params: [Who], by: Who, needs: heat(Source)}
  spill: {params: [Who], by: Who, needs: heat(Source)}
  slip: {params: [Who], by: Who, needs: blade}
  cry: {params: [Who], by: Who}
  cool: {params: [Who], needs: water(Tap), effects: cooled(Who), tell: Cool $Who at $Tap.}
  wrap: {params: [Who], needs: [cover(Cover), safe(Cover)]}
  look: {}
  call: {}
  calm: {}
  press: {}
  use_ice: {}
tasks:
  first_aid:
    params: [Who]
    methods:
      for_burn: {steps: treat_burn(Who)}
      for_cut: {steps: treat_cut(Who)}
  treat_burn:
    params: [Who]
    methods:
      small:
        difficulty: [0, 0.5]
        needs: burn(Who)
        steps: [look, {do: cool(Who), critical: true, within: 1 min}, wrap(Who)]
        avoid: {do: use_ice, why: It harms.}
      large:
        difficulty: [0.5, 1]
        needs: burn(Who)
        steps: [cool(Who), {any_order: [call, calm]}, wrap(Who)]
  treat_cut:
    params: [Who]
    methods:
      pressure: {needs: cut(Who), steps: [press, call]}
templates:
  accident: {steps: first_aid(Patient)}
";

fn edited(text: &str, edits: &[(&str, &str)]) -> String {
    let mut text = text.to_owned();
    for (from, to) in edits {
        assert!(text.contains(from), "{from}");
        text = text.replace(from, to);
    }
    text
}

fn diff_of(edits: &[(&str, &str)]) -> DomainDiff {
    domains::diff(&domain(CLINIC), &domain(&edited(CLINIC, edits)))
}

/// Each change after the fate and name of its entry.
fn lines(diff: &DomainDiff) -> Vec<String> {
    let mut lines = Vec::new();
    for entry in &diff.entries {
        let head = format!("{:?} {}", entry.fate, entry.name);
        lines.extend(entry.changes.iter().map(|change| format!("{head}: {}", change.message)));
        lines.extend(entry.changes.is_empty().then_some(head));
    }
    lines
}

#[test]
fn an_edit_within_a_method_is_told_in_one_line() {
    for (from, to, message) in [
        ("[look, {do", "[{do", "drops the step look"),
        ("[look, {do", "[look, calm, {do", "adds the step calm, after look, before cool(Who)"),
        (
            "{do: cool(Who), critical: true, within: 1 min}, ",
            "",
            "drops the step cool(Who) [critical, time limit 60 s]",
        ),
        ("critical: true, ", "", "cool(Who): no longer critical"),
        ("1 min", "30 s", "cool(Who): time limit is now 30 s, was 60 s"),
        ("        avoid: {do: use_ice, why: It harms.}\n", "", "no longer avoids use_ice"),
        ("[0, 0.5]", "[0, 0.4]", "difficulty is now 0 to 0.4, was 0 to 0.5"),
        ("        avoid:", "        brings: blade\n        avoid:", "now brings blade"),
        (
            "[look, {do: cool(Who), critical: true, within: 1 min}, wrap(Who)]",
            "[{do: cool(Who), critical: true, within: 1 min}, wrap(Who), look]",
            "look now comes after cool(Who) and wrap(Who), not before",
        ),
    ] {
        let diff = diff_of(&[(from, to)]);
        assert_eq!(lines(&diff), [format!("Changed method small of treat_burn: {message}")]);
        assert_eq!(diff.entries[0].topics, ["first_aid", "treat_burn"]);
    }
    let missed = lines(&diff_of(&[("1 min", "1 min, if_missed: cry(Who)")]));
    assert!(missed[0].ends_with("cool(Who): if_missed is now cry(Who), was unset"), "{missed:?}");
}

#[test]
fn orders_are_compared_by_their_closures() {
    let group = "{any_order: [call, calm]}";
    let large = |to| lines(&diff_of(&[(group, to)])).join("\n").replace("Changed method large", "");
    assert_eq!(large("{in_order: [{any_order: [calm, {in_order: [call]}]}]}"), "");
    assert_eq!(large("call, calm"), " of treat_burn: call must now come before calm");
    let loosened = diff_of(&[("[press, call]", "{any_order: [press, call]}")]);
    assert_eq!(loosened.entries[0].changes[0].message, "press need no longer come before call");

    // A step that occurs twice is told from its twin by its neighbours.
    let with = |steps| domain(&edited(CLINIC, &[("[press, call]", steps)]));
    let old = with("{any_order: [{in_order: [look, press]}, {in_order: [look, call]}]}");
    let new = with("{any_order: [{in_order: [look, call]}, {in_order: [look, press]}]}");
    assert_eq!(lines(&domains::diff(&old, &new)), [""; 0]);
    let shorter = domains::diff(&with("[look, press, look]"), &with("[press, look]"));
    assert_eq!(lines(&shorter), ["Changed method pressure of treat_cut: drops the step look"]);
}

#[test]
fn layout_and_the_names_of_roles_are_no_change() {
    let diff = diff_of(&[
        ("Who", "Casualty"),
        ("Tap", "Source"),
        ("[cover(Cover), safe(Cover)]", "[safe(X), cover(X)]"),
        ("story: touch(Self)", "story: first(Self)"),
        ("story: spill(Self)", "story: touch(Self)"),
        ("story: first(Self)", "story: spill(Self)"),
        ("1 min", "60 s"),
        ("objects:", "# Things\nobjects:"),
    ]);
    assert_eq!(diff.text(), "No change in meaning.\n");

    let with = |body| domain(&edited(CLINIC, &[("{needs: cut(Who), steps: [press, call]}", body)]));
    let old = with("{needs: [burn(A), burn(B), A != B], steps: [cool(A), wrap(B)]}");
    let renamed = with("{needs: [X != Y, burn(X), burn(Y)], steps: [cool(Y), wrap(X)]}");
    let rebound = with("{needs: [burn(A), burn(B), A != B], steps: [cool(A), wrap(A)]}");
    assert_eq!(domains::diff(&old, &renamed).text(), "No change in meaning.\n");
    assert!(domains::diff(&old, &rebound).changes_meaning());
}

#[test]
fn wording_gets_one_line_and_details_count_as_meaning() {
    let diff = diff_of(&[("Cool $Who at", "Rinse $Who at"), ("It harms.", "It hurts.")]);
    let expected = "Reworded: action cool and method small of treat_burn.\nNo change in meaning.\n";
    assert_eq!(diff.text(), expected);
    assert_eq!(
        lines(&diff_of(&[("20..60", "0.5..60")])),
        ["Changed object cook: attribute age is now 0.5..60.0, was 20..60"]
    );
}

#[test]
fn an_action_names_the_procedures_and_topics_that_use_it() {
    let diff = diff_of(&[("effects: cooled(Who), ", "")]);
    assert_eq!(lines(&diff), ["Changed action cool: no longer has the effect cooled(Who)"]);
    let entry = &diff.entries[0];
    assert_eq!(entry.used_by, ["method large of treat_burn", "method small of treat_burn"]);
    assert_eq!(entry.topics, ["first_aid", "treat_burn"]);
    let line = CLINIC.lines().position(|line| line.contains("effects:")).unwrap() + 1;
    assert_eq!(entry.changes[0].old.as_ref().unwrap().line, line);
}

#[test]
fn an_edit_to_an_object_is_followed_to_procedures_incidents_and_coverage() {
    let edit = [("knife: {", "knife: {never_in: park, ")];
    let diff = diff_of(&edit);
    assert_eq!(
        lines(&diff),
        [
            "Changed method for_cut of first_aid: no longer possible in park",
            "Changed method pressure of treat_cut: no longer possible in park",
            "Changed cook's offer of cut: no longer possible in park",
            "Changed service blade: knife can no longer serve in park",
            "Changed service cut: cook can no longer serve in park",
            "Changed object knife: fit in park is now never, was unset",
        ]
    );
    let cell = "  treat_cut in template accident, beginner: ok -> impossible in park\n";
    assert!(diff.text().contains(cell) && diff.coverage.len() == 2, "{}", diff.text());
    let back = domains::diff(&domain(&edited(CLINIC, &edit)), &domain(CLINIC));
    assert!(lines(&back).contains(&"Changed service blade: knife can now serve in park".into()));
}

#[test]
fn procedures_and_incidents_are_gained_and_lost() {
    assert_eq!(
        lines(&diff_of(&[("      for_cut: {steps: treat_cut(Who)}\n", "")])),
        [
            "Lost method for_cut of first_aid: steps: treat_cut(Who)",
            "Lost method pressure of treat_cut: no longer possible",
            "Lost cook's offer of cut: no longer possible",
        ]
    );
    let added = "      iced: {needs: ice, steps: use_ice}\n      pressure:";
    assert_eq!(
        lines(&diff_of(&[("      pressure:", added)])),
        [
            "Gained method iced of treat_cut: steps: use_ice",
            "Gained method iced of treat_cut: not possible in any drill",
        ]
    );
    let lost = lines(&diff_of(&[("      - {service: burn, story: touch(Self)}\n", "")]));
    assert_eq!(lost[0], "Lost cook's offer of burn: story: touch(Self)");
}

#[test]
fn rules_count_through_the_facts_that_drills_read() {
    let yaml = edited(CLINIC, &[("facts: [safe(film), safe(bag)]\n", "")]);
    let with =
        |yaml: &str, rules: &str| Domain::from_yaml(&[("a.yaml", yaml), ("b.dl", rules)]).unwrap();
    let rules = "safe(X) :- offers(X, cover).";
    let old = with(&yaml, rules);
    let same = with(&yaml, "thin(Y) :- offers(Y, cover). safe(Y) :- thin(Y).");
    assert_eq!(lines(&domains::diff(&old, &same)), [""; 0]);
    let fewer = with(&yaml, "safe(X) :- offers(X, cover), X != bag.");
    assert_eq!(
        lines(&domains::diff(&old, &fewer)),
        ["Changed relation safe: no longer has the fact safe(bag)"]
    );
    let unread = with(&edited(&yaml, &[(", safe(Cover)]", "]")]), rules);
    assert_eq!(
        lines(&domains::diff(&old, &unread)),
        ["Changed action wrap: no longer needs safe(Cover)"]
    );
}

#[test]
fn the_director_and_the_course_are_compared_too() {
    let beat = "director:\n  scenes:\n    worry: {goal: worry(P), needs: burn(P), steps: [{wait: 10 s}, {do: cry(P)}]}\n";
    let with = |beat: &str| domain(&format!("{CLINIC}{beat}"));
    let old = with(beat);
    assert_eq!(lines(&domains::diff(&old, &with(&beat.replace("(P)", "(Q)")))), [""; 0]);
    assert_eq!(
        lines(&domains::diff(&old, &with(&beat.replace("10 s", "20 s")))),
        ["Changed scene worry: `steps` changed"]
    );
    assert_eq!(
        lines(&diff_of(&[("treat_burn: ,", "treat_burn: {after: {treat_cut: 0.3}},")])),
        ["Changed landmark treat_burn: skill needed at treat_cut is now 0.3, was unset"]
    );
}

#[test]
fn a_built_in_domain_that_is_only_included_is_the_same() {
    for name in ["first-aid", "fire-response", "dispatch", "ward"] {
        let old = Domain::builtin(name).unwrap();
        let new = domain(&format!("include: {name}"));
        assert_ne!(old.hash(), new.hash());
        assert_eq!(lines(&domains::diff(&old, &new)), [""; 0]);
    }
}

/// What the drills of many seeds ask for: each step with its actor and roles, and each order of two.
fn drills(domain: &Domain) -> BTreeSet<BTreeSet<String>> {
    let mut drills = BTreeSet::new();
    for level in ["beginner", "advanced"] {
        let generator = domain.generator(&Request::new().level(level)).unwrap();
        for scenario in (1..=150).filter_map(|seed| generator.generate(seed).ok()) {
            let drill = serde_json::to_value(scenario).unwrap();
            let steps = drill["steps"].as_array().unwrap();
            let action = |id: &Value| Some(&steps.iter().find(|step| step["id"] == *id)?["action"]);
            let mut shape = BTreeSet::new();
            for step in steps {
                shape.insert(format!("{} {} {}", step["action"], step["by"], step["roles"]));
            }
            for pair in drill["order"].as_array().unwrap() {
                if let (Some(earlier), Some(later)) = (action(&pair[0]), action(&pair[1])) {
                    shape.insert(format!("{earlier} before {later}"));
                }
            }
            drills.insert(shape);
        }
    }
    drills
}

#[test]
fn no_seeded_mutation_that_changes_a_drill_is_missed() {
    // Lists of the domain that can be mutated, each with the entry that must then be reported.
    let timed = "{do: cool(Who), critical: true, within: 1 min}";
    let lists = [
        ("method small of treat_burn", vec!["look", timed, "wrap(Who)"]),
        ("method large of treat_burn", vec!["cool(Who)", "{any_order: [call, calm]}", "wrap(Who)"]),
        ("method large of treat_burn", vec!["call", "calm"]),
        ("method pressure of treat_cut", vec!["press", "call"]),
        ("action wrap", vec!["cover(Cover)", "safe(Cover)"]),
    ];
    let old = domain(CLINIC);
    let before = drills(&old);
    let mut rng = ChaCha8Rng::seed_from_u64(19);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let mut tried = BTreeSet::new();
    let mut changing = 0;
    let mut harmless = 0;
    for _ in 0..50 {
        let (name, items) = &lists[below(lists.len())];
        let mut mutated = items.clone();
        let one = below(items.len());
        if below(2) == 0 {
            mutated.remove(one);
        } else {
            mutated.swap(one, (one + 1 + below(items.len() - 1)) % items.len());
        }
        let [from, to] = [items, &mutated].map(|items| format!("[{}]", items.join(", ")));
        let text = edited(CLINIC, &[(&from, &to)]);
        if !tried.insert(text.clone()) {
            continue;
        }
        let Ok(new) = Domain::from_yaml(&[("test.yaml", &text)]) else { continue };
        let diff = domains::diff(&old, &new);
        if drills(&new) != before {
            changing += 1;
            assert!(diff.entries.iter().any(|entry| entry.name == *name), "{from} to {to}");
        } else if !diff.changes_meaning() {
            harmless += 1;
        } else {
            // Either need of `wrap` can go, and leave it the same covers.
            let is_need = diff.entries[0].changes[0].aspect == Aspect::Need;
            assert!(is_need && *name == "action wrap", "{from} to {to}");
        }
    }
    assert!(changing >= 12 && harmless >= 1, "{changing} and {harmless}");
}

fn write(folder: &Path, name: &str, edits: &[(&str, &str)]) {
    fs::write(folder.join(name), edited(CLINIC, edits)).unwrap();
}

#[test]
fn the_exit_status_says_whether_meaning_changed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder, "old.yaml", &[]);
    write(folder, "new.yaml", &[("1 min", "2 min")]);
    write(folder, "worded.yaml", &[("It harms.", "It hurts.")]);
    write(folder, "broken.yaml", &[("[press, call]", "[prss]")]);
    let status = |rest: &str| run_in(folder, &format!("diff old.yaml {rest}")).status;
    assert_eq!(["old.yaml", "worded.yaml", "new.yaml"].map(status), [0, 0, 1]);
    for rest in ["broken.yaml", "none.yaml", "new.yaml -o old.yaml", "new.yaml --store new.yaml"] {
        assert_eq!(status(rest), 2, "{rest}");
    }
    assert_eq!(status("new.yaml --store none.db"), 2);
    assert!(!folder.join("none.db").exists());

    let out = run_in(folder, "diff old.yaml new.yaml --format json").out;
    let json: Value = serde_json::from_str(&out).unwrap();
    let change = &json["entries"][0]["changes"][0];
    assert_eq!(json["changes_meaning"], true);
    assert_eq!(change["aspect"], "time_limit");
    assert_eq!([&change["old"]["file"], &change["new"]["file"]], ["old.yaml", "new.yaml"]);
}

#[test]
fn a_store_gives_the_trainees_who_learnt_what_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder, "old.yaml", &[]);
    write(folder, "new.yaml", &[("1 min", "2 min")]);
    write(folder, "harder.yaml", &[("[0, 0.5]", "[0, 0.4]")]);
    write(folder, "no-bag.yaml", &[(", safe(bag)", "")]);
    write(folder, "ice.yaml", &[("use_ice: {}", "use_ice: {done_with: ice}")]);
    let succeeds = |line: &str| {
        let run = run_in(folder, line);
        assert_eq!(run.status, 0, "{line}: {}", run.err);
    };
    let burn = "--task treat_burn --seed 1 --level";
    succeeds(&format!("generate old.yaml {burn} beginner --with film -o small.json"));
    succeeds(&format!("generate old.yaml {burn} advanced --with bag -o large.json"));
    succeeds(&format!("generate new.yaml {burn} beginner --with film -o fresh.json"));
    for line in [
        "add Ada Bo Cy Di Ed Flo",
        "record Ada --score 1 --scenario small.json",
        "record Ada --score 1 --scenario fresh.json --again",
        "record Bo --score 1 --scenario large.json",
        "record Cy --score 1 --task first_aid=0.3",
        "record Di --score 1 --task treat_cut=0.3",
        "record Ed --score 1 --scenario small.json",
        "undo Ed",
        "record Flo --score 1 --task knitting=0.3",
    ] {
        succeeds(&format!("trainee {line} --store class.db"));
    }
    let stored = fs::read(folder.join("class.db")).unwrap();
    let listed = |new: &str| {
        let out =
            run_in(folder, &format!("diff old.yaml {new} --store class.db --format json")).out;
        let json: Value = serde_json::from_str(&out).unwrap();
        let trainees = json["retraining"]["trainees"].as_array().unwrap().iter();
        Value::from_iter(trainees.map(|trainee| {
            let first = &trainee["procedures"][0];
            json!([trainee["name"], first["name"], first["basis"], first["redone"]])
        }))
    };
    let small = "method small of treat_burn";
    let by_task = json!(["Cy", "first_aid", "task", false]);
    assert_eq!(listed("new.yaml"), json!([["Ada", small, "scenario", true], by_task]));
    assert_eq!(listed("ice.yaml"), json!([["Ada", small, "scenario", false], by_task]));
    let by_fact = json!(["Bo", "method large of treat_burn", "scenario", false]);
    assert_eq!(listed("no-bag.yaml"), json!([by_fact, by_task]));
    assert_eq!(listed("harder.yaml"), json!([]));
    let text = run_in(folder, "diff old.yaml new.yaml --store class.db").out;
    let totals = "of 3 results, and by the tasks of 2 without one. Left out 1 of other domains.";
    assert!(text.contains(totals), "{text}");
    assert_eq!(fs::read(folder.join("class.db")).unwrap(), stored);

    // Other commands bring a store of an earlier release up to date.
    let released = fs::read(root().join("tests/released/0.1/store.db")).unwrap();
    fs::write(folder.join("early.db"), &released).unwrap();
    assert_eq!(run_in(folder, "diff old.yaml new.yaml --store early.db").status, 1);
    assert_eq!(fs::read(folder.join("early.db")).unwrap(), released);
}

#[test]
fn a_step_that_becomes_the_trainees_calls_for_retraining() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let old = "
name: shop
objects: {mate: {agent: true, can: sweep}}
actions: {sweep: {params: [Who], by: Who}, lock: }
tasks: {close: {methods: {usual: {needs: 'is(Who, mate)', steps: [sweep(Who), lock]}}}}
templates: {evening: {steps: close}}
";
    fs::write(folder.join("old.yaml"), old).unwrap();
    let new = old.replace(", by: Who", "").replace(", can: sweep", "");
    fs::write(folder.join("new.yaml"), new).unwrap();
    for line in [
        "generate old.yaml --task close -o drill.json",
        "trainee add Ada --store class.db",
        "trainee record Ada --score 1 --scenario drill.json --store class.db",
    ] {
        let run = run_in(folder, line);
        assert_eq!(run.status, 0, "{line}: {}", run.err);
    }
    let out = run_in(folder, "diff old.yaml new.yaml --store class.db --format json").out;
    let json: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(json["retraining"]["trainees"][0]["name"], "Ada");
}
