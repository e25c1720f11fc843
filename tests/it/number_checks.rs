//! Numbers, time and findings, as `check`, `diff`, translations and demands know them.

use std::fs;

use drillsmith::api::domains;
use drillsmith::{Domain, Format, Request};

use crate::support::{batch, column, domain, root};

/// The domain that has every such key, with some edits.
fn text(edits: &[(&str, &str)]) -> String {
    let mut text = fs::read_to_string(root().join("tests/hashes/numbers/domain.yaml")).unwrap();
    for (from, to) in edits {
        assert!(text.contains(from), "{from}");
        text = text.replace(from, to);
    }
    text
}

fn findings(yaml: &str) -> Vec<String> {
    let diagnostics = domain(yaml).check().diagnostics;
    assert!(diagnostics.iter().all(|found| found.location.is_some()));
    let line = |it: drillsmith::Diagnostic| {
        format!("{}: {} {}", it.code, it.message, it.help.unwrap_or_default())
    };
    diagnostics.into_iter().map(line).collect()
}

#[test]
fn what_only_a_branch_or_the_kit_has_is_used_and_no_implied_task_is_shown() {
    let ward = domain(&text(&[]));
    let checked = ward.check();
    assert_eq!(checked.diagnostics, []);
    assert!(checked.coverage.iter().all(|cell| cell.task.as_deref() == Some("treat")));
    assert!(ward.entries().iter().all(|entry| !entry.name.contains('.')));
    let unknown = ward.generator(&Request::new().task("treat.fill.repeat")).err().unwrap();
    assert!(!unknown.to_string().contains("repeat1"), "{unknown}");
    let refusal = ward.generator(&Request::new().task("resuscitate")).unwrap().generate(1);
    assert!(refusal.unwrap_err().to_string().contains("only follows from a trigger of patient's"));
}

#[test]
fn an_object_that_only_a_branch_or_the_kit_brings_can_be_demanded() {
    let ward = domain(&text(&[]));
    for object in ["defibrillator", "suction", "naloxone", "plasma"] {
        for scenario in batch(&ward, &Request::new().with(object), 3) {
            assert!(column(&scenario, "objects", "object").contains(object), "{object}");
        }
    }
}

const SMALL: &str = "
services: [shocked]
objects:
  patient:
    agent: true
    can: [arrest, fall]
    attrs: {sbp: 88}
    offers:
      service: shocked
      story: fall(Self)
      trends: {sbp: {by: -2, per: 1 min}}
      triggers: {when: sbp < 60, do: arrest(Self), then: compress(Self)}
actions:
  fall: {params: [P], by: P}
  arrest: {params: [P], by: P}
  compress: {params: [P]}
  bolus: {params: [P], takes: 1 min, changes: {P.sbp: {by: 7}}}
templates:
  case:
    needs: shocked(P)
    steps: {repeat: bolus(P), until: P.sbp >= 100, max: 5}
";

#[test]
fn a_key_that_can_have_no_effect_is_a_finding() {
    assert_eq!(findings(SMALL), [""; 0]);
    let visitor = "  visitor: {offers: shocked}\nactions:";
    for (from, to, expected) in [
        ("fall: {", "fall: {takes: 5 s, ", "`takes` does nothing here: fall is only in stories"),
        ("fall: {", "fall: {changes: {P.sbp: {by: 1}}, ", "`changes` does nothing here: fall"),
        ("arrest: {", "arrest: {takes: 5 s, ", "arrest only follows a trigger"),
        ("{by: -2,", "{by: 0,", "this trend does nothing"),
        ("max: 5", "min: 2, max: 2", "`until` does nothing here"),
        ("  case:", "  case:\n    odds: 2", "there is no other template"),
        ("      story:", "      odds: 2\n      story:", "no other offer meets a need"),
        ("    agent:", "    odds: 2\n    agent:", "can take the place of patient"),
        (
            "actions:",
            "    findings: {ask: No.}\nactions:\n  ask:",
            "finding for ask is never shown",
        ),
        ("sbp < 60", "[sbp < 60, sbp >= 60]", "never hold together"),
        ("sbp < 60", "not shocked(Self)", "looked at only while shocked holds"),
        ("actions:", visitor, "visitor can stand here, but has no attribute \"sbp\""),
        ("max: 5", "max: 5, within: 1 min", "a loop of template case cannot be done within 1 min"),
        ("takes: 1 min", "takes: 20 min", "fires and brings a task"),
    ] {
        let found = findings(&SMALL.replace(from, to));
        assert!(found.iter().any(|line| line.contains(expected)), "{to}: {found:#?}");
        assert!(found.iter().all(|line| !line.contains("repeat1") && !line.contains("trigger1")));
    }
}

#[test]
fn findings_are_translated_and_missed() {
    let ward = domain(&text(&[]));
    let scenario = ward.generator(&Request::new().language("nl")).unwrap().generate(1).unwrap();
    let json = ward.render(&scenario, Format::Json);
    assert!(json.contains("is bleek") || json.contains("kleine pupillen"), "{json}");

    let found = findings(&text(&[
        ("    objects.patient.findings.look: $Self ziet er goed uit.\n", ""),
        ("untranslated-name: off", "untranslated-name: note"),
        ("drowsy, unresponsive]", "drowsy]"),
    ]))
    .join("\n");
    assert!(found.contains("objects.patient.findings.look has no translation into nl"), "{found}");
    assert!(found.contains("words of response stay as they are in nl: unresponsive"), "{found}");
    assert!(!found.contains("repeat1") && !found.contains("attrs.response"), "{found}");

    let stray = text(&[("patient.findings.look", "patient.findings.bolus")]);
    let error = Domain::from_yaml(&[("ward.yaml", &stray)]).unwrap_err().to_string();
    assert!(error.contains("no finding here for \"bolus\""), "{error}");
}

fn changes(old: &str, new: &str) -> Vec<String> {
    let diff = domains::diff(&domain(old), &domain(new));
    let changes = diff.entries.iter().flat_map(|entry| &entry.changes);
    changes.map(|change| change.message.clone()).chain(diff.wording.clone()).collect()
}

#[test]
fn diff_tells_each_edit_in_the_words_of_the_author() {
    let old = text(&[]);
    for (from, to, expected) in [
        ("5 * weight", "6 * weight", "formula of volume is now min(6 * weight, 400), was"),
        (
            "111..: 2",
            "111..: 3",
            "formula of points is now by pulse {..90: 0, 91..110: 1, 111..: 3}",
        ),
        ("max: 250", "max: 240", "max of sbp is now 240, was 250"),
        ("takes: 1 min", "takes: 90 s", "duration is now 90 s, was 1 min"),
        ("{by: 7}", "{by: 8}", "change of P.sbp is now by 8, was by 7"),
        ("limit: 40", "limit: 45", "trend of sbp is now by -2 per 1 min while not lying(Self) as"),
        ("sbp < 60", "sbp < 50", "trigger is now when sbp < 50 do arrest(Self), was"),
        ("max: 5}", "max: 6}", "repeat [bolus(P), take_pressure(P)]: `max` is now 6, was 5"),
        ("[look(P), take", "[take", "no longer allows look(P) at any time"),
        ("odds: 3", "odds: 4", "`odds` is now 4, was 3"),
        ("is pale", "is white", "patient's offer of bleeding"),
    ] {
        let found = changes(&old, &text(&[(from, to)]));
        assert!(found.len() == 1 && found[0].starts_with(expected), "{to}: {found:#?}");
    }
}

#[test]
fn diff_pairs_loops_by_their_rounds_and_ignores_the_names_of_roles() {
    assert_eq!(changes(SMALL, &SMALL.replace('P', "Who")), [""; 0]);
    let two = "[{repeat: compress(P), max: 2}, {repeat: bolus(P), until: P.sbp >= 95, max: 5}]";
    let new = SMALL.replace("{repeat: bolus(P), until: P.sbp >= 100, max: 5}", two);
    assert_eq!(
        changes(SMALL, &new),
        [
            "adds the step repeat [compress(P)] [`max` 2], before repeat [bolus(P)]",
            "repeat [bolus(P)]: `until` is now P.sbp >= 95, was P.sbp >= 100",
        ]
    );
}
