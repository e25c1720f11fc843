//! Messages say what is so: why a thing has no use, where a key belongs, and when not all is well.

use std::fs;

use drillsmith::{Diagnostic, Domain, Request};
use serde_json::Value;

use crate::support::{domain, run_in};

fn finding(yaml: &str, message: &str) -> Diagnostic {
    let all = domain(yaml).check().diagnostics;
    let found = all.iter().find(|found| found.message.starts_with(message));
    found.unwrap_or_else(|| panic!("no \"{message}\" in {all:#?}")).clone()
}

/// Runs the command beside a file `d.yaml`.
fn output(yaml: &str, line: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("d.yaml"), yaml).unwrap();
    let run = run_in(folder.path(), line);
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    run.out
}

const FIRES: &str = "
services: {quench: , fire: , spare: , light: , heavy: {excludes: light}}
states: [full(Tool)]
relations: ['suits(Tool, Fire)', 'banned(Tool)']
facts: ['suits(tool, server)', 'suits(sand, server)', 'suits(wet, pump)', 'banned(halon)']
types: {tool: {init: full(Self)}}
objects:
  co2: {is: tool, offers: [quench, light]}
  foam: {offers: [quench, light]}
  wet: {offers: [quench, light]}
  hose: {offers: [quench, spare]}
  halon: {is: tool, offers: [quench, light]}
  cart: {is: tool, offers: quench}
  sand: {offers: [quench, light]}
  drum: {is: tool, offers: [{service: quench, excludes: light}, light]}
  pump: {offers: spare}
  server: {offers: fire}
  bin: {offers: fire}
actions:
  fight: {params: E, needs: [quench(E), fire(F), 'suits(E, F)', not banned(E)]}
  carry: {params: E, needs: [light(E), full(E)]}
  tidy: {needs: spare}
templates: {main: {steps: [carry(E), fight(E), tidy]}}
";

#[test]
fn what_can_never_be_used_says_what_it_lacks() {
    for (thing, why) in [
        (
            "foam can never",
            "fight needs suits(E, F), but foam lacks a fact such as suits(foam, server)",
        ),
        ("wet can never", "wet lacks a fact such as suits(wet, server)"),
        ("bin can never", "bin lacks a fact such as suits(cart, bin)"),
        ("hose's offer of quench", "hose lacks a fact such as suits(hose, server)"),
        ("halon can never", "fight needs not banned(E), but halon has the fact banned(halon)"),
        ("cart can never", "carry needs light(E), but cart does not offer light"),
        ("sand can never", "carry needs full(E), but sand lacks that in its `init`"),
        ("drum can never", "drum cannot offer that together with quench"),
    ] {
        let help = finding(FIRES, thing).help.unwrap();
        assert!(help.contains(why), "{thing}: {help}");
    }
}

#[test]
fn the_reason_comes_from_a_template_that_could_have_used_the_thing() {
    let yaml = "services: [cough, smoke, seed]\n\
                objects: {fire: {offers: smoke}, guard: {offers: {service: cough, needs: smoke}}}\n\
                actions: {soothe: {needs: [cough, not smoke]}, sow: {needs: seed}, wait: }\n\
                templates: {barren: {steps: sow}, calm: {steps: wait}, hazard: {steps: soothe}}";
    let help = finding(yaml, "guard can never").help.unwrap();
    assert!(help.starts_with("in template hazard, soothe needs not smoke"), "{help}");
}

#[test]
fn a_refused_demand_says_what_the_object_lacks() {
    let generator = domain(FIRES).generator(&Request::new().with("foam")).unwrap();
    let refusal = generator.generate(1).unwrap_err().to_string();
    assert!(refusal.contains("foam lacks a fact such as suits(foam, server)"), "{refusal}");
}

#[test]
fn a_service_that_excludes_itself_points_to_its_offers() {
    let rest = "objects:\n  patient: {offers: flu}\ntemplates: {main: {needs: illness}}";
    for services in [
        "services: {illness: {excludes: illness}, flu: {is: illness}}",
        "services: {illness: , flu: {is: illness, excludes: illness}}",
    ] {
        let all = domain(&format!("{services}\n{rest}")).check().diagnostics;
        let found = all.iter().find(|found| found.code == "self-exclusion").unwrap();
        let help = found.help.as_ref().unwrap();
        assert!(help.contains("move `excludes: illness` from the service to each offer"), "{help}");
        assert_eq!(found.related[0].0.line, 3);
    }
    let moved = rest.replace("offers: flu", "offers: {service: flu, excludes: illness}");
    let mended = domain(&format!("services: {{illness: , flu: {{is: illness}}}}\n{moved}"));
    assert_eq!(mended.check().diagnostics, []);
}

const TIMED: &str = "
services: [hot]
objects: {pot: {attrs: {heat: 5}, offers: {service: hot, trends: {heat: {by: 1, per: PER}}}}}
actions: {stir: {params: P, needs: hot(P), takes: TAKES, changes: {P.heat: {by: 1, over: OVER}}}}
templates: {main: {steps: {do: stir(P), within: WITHIN}}}
director:
  scenes:
    opening: {steps: [{goal: start}]}
  behaviours:
    pause: {goal: start, tolerance: TOLERANCE, steps: [{wait: WAIT}, {say: Go., takes: SAY}]}
";

/// The domain in which one time is zero.
fn with_zero(slot: &str) -> String {
    let slots = ["PER", "TAKES", "OVER", "WITHIN", "TOLERANCE", "WAIT", "SAY"];
    slots.iter().fold(TIMED.replace(slot, "0 s"), |yaml, other| yaml.replace(other, "9 s"))
}

#[test]
fn a_time_may_be_zero_unless_it_is_a_limit_or_that_of_a_rate() {
    for slot in ["TAKES", "OVER", "TOLERANCE", "WAIT", "SAY"] {
        let timed = domain(&with_zero(slot));
        let drill = timed.generator(&Request::new()).unwrap().generate(1).unwrap();
        assert_eq!(timed.verify(&drill), Ok(()), "{slot}");
        assert!(timed.play(&drill, &Default::default()).is_ok(), "{slot}");
    }
    let unstated = domain(&with_zero("TAKES").replace("takes: 0 s, ", ""));
    assert_eq!(domain(&with_zero("TAKES")).hash(), unstated.hash());
    for slot in ["PER", "WITHIN"] {
        let error = Domain::from_yaml(&[("d.yaml", &with_zero(slot))]).unwrap_err();
        assert!(error.to_string().contains("expected a time above 0"), "{error}");
    }
}

#[test]
fn an_offer_with_no_tell_is_named_only_to_the_instructor() {
    let yaml = "services: [sepsis, cough]\nactions: {treat: {needs: [sepsis(P), cough(P)]}}\n\
                objects: {patient: {agent: true, offers: [sepsis, {service: cough, tell: You cough.}]}}\n\
                templates: {main: {steps: treat}}";
    let page = |page| output(yaml, &format!("generate d.yaml --format markdown --pages {page}"));
    let card = page("cards").to_lowercase();
    assert!(card.contains("you cough.") && !card.contains("sepsis"), "{card}");
    assert!(page("sheet").contains("What lies behind it:** sepsis."), "{}", page("sheet"));
    let events = output(yaml, "generate d.yaml --format csv");
    assert!(events.contains("Sepsis.,Patient,Instructor,"), "{events}");
}

const GAPS: &str = "
settings: [home, office, ship]
services: [wiping, floor]
objects: {mop: {offers: wiping, never_in: office}, tiles: {offers: floor, never_in: ship}}
actions: {dry: {needs: wiping}, wait: }
tasks:
  clear_up: {methods: {mop_up: {steps: dry}}}
  cope: {methods: {act: {steps: clear_up}, idle: {steps: wait}}}
templates: {mishap: {needs: floor, steps: cope}, quiet: {steps: wait}}
";

#[test]
fn every_format_of_check_tells_of_impossible_cells() {
    let task = "clear_up cannot be trained in office with template mishap";
    let template = "template mishap can train nothing in ship";
    for format in ["text", "json", "sarif"] {
        let out = output(GAPS, &format!("check d.yaml --deny warnings --format {format}"));
        assert!(out.contains(task) && out.contains(template), "{out}");
        assert!(out.contains("mop is never in office"), "{out}");
        assert!(!out.contains("template quiet can") && !out.contains("cope cannot"), "{out}");
    }
    let silenced = output(&format!("{GAPS}checks: {{impossible-cell: off}}"), "check d.yaml");
    assert!(silenced.ends_with("0 notes, but 6 cells are impossible\n"), "{silenced}");
}

#[test]
fn a_task_that_a_template_never_calls_is_no_fault_of_it() {
    let text = output(GAPS, "check d.yaml");
    assert!(text.contains("  not among its steps: clear_up, cope\n"), "{text}");
    let json: Value = serde_json::from_str(&output(GAPS, "check d.yaml --format json")).unwrap();
    for cell in json["coverage"].as_array().unwrap() {
        let is_uncalled = cell["template"] == "quiet" && !cell["task"].is_null();
        assert_eq!(cell["called"] == false, is_uncalled, "{cell}");
    }
}
