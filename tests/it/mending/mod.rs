//! The fix that a cell suggests mends that cell. `DRILLSMITH_BROKEN=2000` tries more domains.

mod author;
mod broken;

use std::fs;

use drillsmith::check::{Cell, Status};
use drillsmith::{Domain, Request};
use serde_json::{Value, json};

use crate::support::{domain, run_in};

/// Writes a domain in blocks or in brackets, since a change is tried on the text.
fn read(tree: &Value, seed: u64) -> Domain {
    let is_block = seed.is_multiple_of(2);
    domain(&if is_block { serde_yaml::to_string(tree).unwrap() } else { format!("{tree:#}") })
}

/// Whether some seeds all give a valid drill for a cell, on level and with nothing out of place.
fn is_trained(domain: &Domain, cell: &Cell) -> bool {
    let request = Request::new()
        .template(&cell.template)
        .task(cell.task.as_ref().unwrap())
        .setting(cell.setting.as_ref().unwrap())
        .level(&cell.level);
    let generator = domain.generator(&request).unwrap();
    (1..=3).all(|seed| {
        generator.generate(seed).is_ok_and(|drill| {
            domain.verify(&drill).is_ok()
                && drill.surprising_objects().next().is_none()
                && domain.level_note(&drill).is_none()
        })
    })
}

#[test]
fn a_fix_that_is_applied_from_its_words_mends_its_cell() {
    let healthy = read(&broken::healthy(), 0).check();
    assert!(healthy.coverage.iter().all(|cell| cell.status == Status::Ok));
    let count = std::env::var("DRILLSMITH_BROKEN").map_or(40, |count| count.parse().unwrap());
    let mut mended = 0;
    let mut unmended = Vec::new();
    for seed in 0..count {
        let tree = broken::domain(seed);
        let broken = read(&tree, seed);
        let mut cells = broken.check().coverage;
        cells.retain(|cell| cell.status != Status::Ok);
        for cell in cells.iter().skip(seed as usize % 2).step_by(3) {
            let diagnosis = broken.diagnose(cell).unwrap();
            let context = format!("seed {seed}: {cell:?}\n{diagnosis:?}\n{tree}");
            if diagnosis.changes.is_empty() {
                assert_eq!(diagnosis.service, None, "{context}");
                unmended.push(context);
                continue;
            }
            let mut changed = tree.clone();
            for change in &diagnosis.changes {
                assert!(!is_trained(&read(&changed, seed), cell), "too many changes: {context}");
                author::apply(&mut changed, change);
            }
            assert!(is_trained(&read(&changed, seed), cell), "{context}");
            if let Some(service) = &diagnosis.service {
                let mut changed = tree.clone();
                changed["objects"]["mine"] =
                    json!({"offers": service, "expected_in": cell.setting});
                assert!(is_trained(&read(&changed, seed), cell), "a new object: {context}");
            }
            mended += 1;
        }
    }
    println!("{mended} cells were mended, and {} had no fix", unmended.len());
    // Every fault can be undone, but the search for a fix has limits.
    assert!(unmended.len() * 50 < mended, "{mended} mended\n{}", unmended.join("\n\n"));
}

const FIELD: &str = "settings: [kitchen, office]
services: [wiping]
objects:
  mop: {offers: {service: wiping, difficulty: 0.25}, never_in: office}
actions: {dry: {needs: wiping}}
tasks: {clear_up: {methods: {mop_up: {steps: dry}}}}
templates: {mishap: {steps: clear_up}}
";

fn cell_of(domain: &Domain, task: &str, setting: &str, level: &str) -> Cell {
    let is_it = |cell: &Cell| {
        cell.is_called
            && cell.task.as_deref() == Some(task)
            && cell.setting.as_deref() == Some(setting)
            && cell.level == level
    };
    domain.check().coverage.into_iter().find(is_it).unwrap()
}

#[test]
fn a_fix_is_for_the_level_of_its_cell() {
    let field = domain(FIELD);
    let changes =
        |level| field.diagnose(&cell_of(&field, "clear_up", "office", level)).unwrap().changes;
    assert_eq!(changes("beginner"), ["take office out of the `never_in` of mop (test.yaml:4:64)"]);
    // The mop would only give a beginner's drill.
    let new_object = "add `new_wiping: {offers: wiping, expected_in: office}` to the `objects`";
    assert_eq!(changes("advanced"), [new_object]);
}

#[test]
fn no_fix_is_offered_where_none_mends_the_cell() {
    let yaml = FIELD.replace("needs: wiping", "needs: ['wiping(X)', 'not wiping(X)']");
    let field = domain(&yaml);
    let diagnosis = field.diagnose(&cell_of(&field, "clear_up", "office", "beginner")).unwrap();
    assert!(diagnosis.changes.is_empty() && diagnosis.service.is_none(), "{diagnosis:?}");
    assert!(diagnosis.summary.starts_with("No scenario exists. "), "{diagnosis:?}");
    assert!(diagnosis.reason.unwrap().to_string().contains("mop is never in office"));
}

#[test]
fn a_change_after_which_the_search_gives_up_is_no_fix_and_no_proof() {
    let endless = domain(
        "settings: [lab]\nstates: [a]\nobjects: {bot: {agent: true, can: go, init: a, never_in: lab}}\n\
         actions: {go: {by: B, needs: not a, effects: not a}}\n\
         templates: {main: {needs: [not a, 'is(X, bot)'], steps: []}}",
    );
    let cell = &endless.check().coverage[0];
    let diagnosis = endless.diagnose(cell).unwrap();
    assert_eq!(cell.status, Status::Impossible);
    assert!(diagnosis.changes.is_empty(), "{diagnosis:?}");
    assert!(diagnosis.summary.contains("stopped at a limit"), "{diagnosis:?}");
}

#[test]
fn the_command_tries_fixes_across_included_files_and_changes_none() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    fs::write(folder.path().join("mine/domain.yaml"), "include: ../field.yaml").unwrap();
    fs::write(folder.path().join("field.yaml"), FIELD).unwrap();
    let text = run_in(folder.path(), "check mine --fixes").out;
    assert!(text.contains("impossible: clear_up with template mishap in office, at beginner\n"));
    assert!(text.contains("    take office out of the `never_in` of mop (mine"), "{text}");
    let json = run_in(folder.path(), "check mine --fixes --format json").out;
    let json: Value = serde_json::from_str(&json).unwrap();
    let last = &json["fixes"]["cells"][2];
    let change = last["changes"][0].as_str().unwrap();
    assert_eq!(last["status"], "off-level");
    assert!(change.starts_with("set the `difficulty` of mop's offer of wiping to [0.25, 0.75]"));
    assert_eq!(fs::read_to_string(folder.path().join("field.yaml")).unwrap(), FIELD);
}

#[test]
fn cells_with_one_cause_and_fix_are_told_together() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("d.yaml"), FIELD.replace("never_in: office", "max: 0")).unwrap();
    let text = run_in(folder.path(), "check d.yaml --fixes").out;
    assert!(text.contains("with template mishap in kitchen, office, at beginner\n"), "{text}");
    assert_eq!(text.matches("set the `max` of mop to 1").count(), 1, "{text}");
}

#[test]
fn a_built_in_domain_is_only_ever_extended() {
    let fire = Domain::builtin("fire-response").unwrap();
    let changes = fire.diagnose(&cell_of(&fire, "lead_team", "home", "beginner")).unwrap().changes;
    assert!(!changes.is_empty());
    for change in changes {
        assert!(change.ends_with("(under `extend`)") || change.ends_with("`objects`"), "{change}");
    }
}

#[test]
fn a_state_is_given_to_no_object_that_it_is_not_about() {
    let changes = |effects: &str, steps: &str| {
        let domain = crate::support::domain(&format!(
            "services: [heat, protection]
states: [hot(Thing)]
objects: {{gloves: {{offers: protection}}, oven: {{offers: heat}}}}
actions:
  preheat: {{params: [Oven], needs: heat(Oven), effects: [{effects}]}}
  bake: {{needs: [hot(Oven), protection]}}
templates: {{morning: {{steps: [{steps}]}}}}"
        ));
        domain.diagnose(&domain.check().coverage[0]).unwrap().changes.join("; ")
    };
    assert!(changes("hot(Oven)", "bake").starts_with("put preheat(_) before bake in the `steps`"));
    assert!(
        changes("hot(Oven)", "bake, preheat(_)").starts_with("add hot(Self) to the `init` of oven")
    );
    assert_eq!(changes("", "preheat(_), bake"), "");
}
