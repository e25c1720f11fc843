//! Numbers, time and findings, as an author and a player see them.

use drillsmith::live::{Move, Options, Verdict};
use drillsmith::{Domain, NoScenario, Request, Scenario};
use serde_json::{Value, json};

use crate::players::{obey, send, start, wait};
use crate::support::{batch, column, domain};

const SHOCK: &str = "
services: [shocked, fluid, pads]
objects:
  patient:
    agent: true
    can: arrest
    attrs: {weight: 70, sbp: {value: 88, unit: mmHg}, pulse: 120, temperature: 37.0}
    computed:
      dose: min(5 * weight, 300)
      pulse_points: {of: pulse, bands: {..90: 0, 91..110: 1, 111..130: 2, 131..: 3}}
    findings: {look: $Self looks well., check_pupils: The pupils are equal.}
    offers:
      service: shocked
      findings: {look: 'Pale, with a pulse of ${Self.pulse}.'}
      trends: {sbp: {by: -2, per: 1 min}, temperature: {by: 1, per: 10 min, limit: 38}}
      triggers:
        - {when: Self.sbp < 60, do: arrest(Self), then: resuscitate(Self)}
  saline: {offers: fluid}
  defibrillator: {offers: pads}
actions:
  take_pressure: {params: [P], reveals: P.sbp}
  take_temperature: {params: [P], reveals: P.temperature}
  check_pupils: {params: [P]}
  look: {params: [P]}
  bolus:
    params: [P]
    needs: fluid
    takes: 1 min
    changes: {P.sbp: {by: 7}, P.pulse: {by: -6}}
    tell: At ${P.sbp}, give ${P.dose}.
  arrest: {params: [P], by: P, attrs: {pulse: 0, sbp: 0}}
  compress: {params: [P]}
  shock: {params: [P], needs: pads}
tasks:
  resuscitate: {params: [P], methods: {cpr: {steps: [{do: compress(P), critical: true}, shock(P)]}}}
templates:
  case:
    needs: shocked(P)
    anytime: [take_pressure(P), take_temperature(P), check_pupils(P), look(P)]
    steps:
      - {repeat: bolus(P), until: P.sbp >= 100, max: 6}
";

const SCORED: &str = "
objects:
  patient:
    attrs: {breaths: 4..40, pulse: 30..160, sbp: 60..230, age: 1..99, temperature: 34.0..41.0}
    computed:
      a: {of: breaths, bands: {..8: 3, 9..11: 1, 12..20: 0, 21..24: 2, 25..: 3}}
      b: {of: pulse, bands: {..40: 3, 41..50: 1, 51..90: 0, 91..110: 1, 111..130: 2, 131..: 3}}
      c: {of: sbp, bands: {..90: 3, 91..100: 2, 101..110: 1, 111..219: 0, 220..: 3}}
      d: {of: temperature, bands: {..35.0: 3, 35.1..36.0: 1, 36.1..38.0: 0, 38.1..39.0: 1, 39.1..: 2}}
      total: a + b + c + d
      highest: max(a, b, c, d)
actions: {chart: {params: [P]}}
templates:
  round: {needs: [is(P, patient), P.age >= 16], steps: chart(P)}
";

fn first(domain: &Domain) -> Value {
    batch(domain, &Request::new(), 1).remove(0)
}

fn refusal(domain: &Domain, request: &Request) -> NoScenario {
    domain.generator(request).unwrap().generate(0).unwrap_err()
}

fn mistake(yaml: &str) -> String {
    let error = Domain::from_yaml(&[("ward.yaml", yaml)]).unwrap_err();
    let first = &error.diagnostics()[0];
    assert!(first.location.is_some(), "{error}");
    format!("{}: {}", first.code, first.message)
}

#[test]
fn the_scenario_holds_the_rounds_of_the_expected_course() {
    let scenario = first(&domain(SHOCK));
    assert_eq!(column(&scenario, "steps", "action"), "bolus bolus bolus");
    assert_eq!(
        column(&scenario, "steps", "tell"),
        "At 88, give 300. At 93, give 300. At 98, give 300."
    );
    let last = &scenario["course"]["expected"][2];
    assert_eq!(last["time"], 180.0);
    assert_eq!(last["values"]["patient_1"], json!({"pulse": 102, "sbp": 103, "temperature": 37.3}));
    assert_eq!(scenario["objects"][0]["attrs"]["dose"], 300);
    assert_eq!(scenario["course"]["workings"][0]["worked"], "min(5 × 70, 300)");
}

#[test]
fn the_scene_has_what_a_trigger_needs() {
    let shock = domain(SHOCK);
    let scenario = first(&shock);
    assert_eq!(column(&scenario, "objects", "object"), "patient saline defibrillator");
    assert_eq!(column(&scenario["branches"][0], "steps", "action"), "arrest compress shock");
    let without = refusal(&shock, &Request::new().without("defibrillator"));
    assert!(matches!(without, NoScenario::Impossible(_)), "{without}");
}

#[test]
fn the_verifier_refuses_a_course_that_is_wrong() {
    let shock = domain(SHOCK);
    let right = first(&shock);
    let edits = [
        ("/course/start/patient_1/sbp", json!(89), "its sbp cannot start at 89"),
        (
            "/course/start/patient_1/dose",
            json!(350),
            "dose of patient_1 is 300, and the course says 350",
        ),
        ("/course/expected/1/values/patient_1/sbp", json!(97), "sbp of patient_1 is 98"),
        ("/course/expected/1/time", json!(100), "it ends after 120 s"),
        ("/course/expected", json!([]), "lacks the moment at 60 s"),
        ("/course", Value::Null, "does not say what its pulse starts at"),
        ("/branches", json!([]), "rule 6"),
    ];
    for (pointer, value, expected) in edits {
        let mut edited = right.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        let flaw = shock.verify(&Scenario::from_json(&edited.to_string()).unwrap()).unwrap_err();
        assert!(flaw.to_string().contains(expected), "{pointer}: {flaw}");
    }
    let stricter = domain(&SHOCK.replace(">= 100", ">= 105"));
    let flaw = stricter.verify(&Scenario::from_json(&right.to_string()).unwrap()).unwrap_err();
    assert!(flaw.to_string().contains("its loop needs more rounds than 3"), "{flaw}");
}

#[test]
fn an_examination_shows_what_is_there_now_and_is_never_needless() {
    let mut game = start(&domain(SHOCK), &Request::new(), 0);
    wait(&mut game, 300);
    let reply = send(&mut game, "take_pressure");
    assert_eq!(reply.verdict, Some(Verdict::Right));
    assert_eq!(
        serde_json::to_value(&reply.findings).unwrap(),
        json!([{"of": "patient_1", "name": "sbp", "value": 78, "tell": "Sbp: 78 mmHg."}])
    );
    send(&mut game, "bolus");
    assert_eq!(send(&mut game, "look").findings[0].tell, "Pale, with a pulse of 114.");
    assert_eq!(send(&mut game, "check_pupils").findings[0].tell, "The pupils are equal.");
    wait(&mut game, 420);
    assert_eq!(send(&mut game, "take_temperature").findings[0].tell, "Temperature: 38.0.");
    assert!(game.debrief().mistakes.is_empty());
}

#[test]
fn play_asks_for_as_many_rounds_as_it_takes() {
    let shock = domain(SHOCK);
    for (delay, rounds) in [(0, 3), (120, 4), (300, 5), (600, 6)] {
        let mut game = start(&shock, &Request::new(), 0);
        wait(&mut game, delay);
        let replies = obey(&mut game);
        assert_eq!(replies.iter().filter(|reply| reply.verdict.is_some()).count(), rounds);
        assert_eq!(replies.last().unwrap().time, f64::from(delay) + 60.0 * rounds as f64);
        assert_eq!(game.debrief().score, 1.0);
    }
}

#[test]
fn an_arrest_makes_resuscitation_due_before_all_else() {
    let shock = domain(SHOCK);
    let mut game = start(&shock, &Request::new(), 0);
    let cues = wait(&mut game, 900);
    assert_eq!((cues[0].name.as_deref(), cues[0].time), (Some("arrest"), 856.0));
    // The pressure must be measured, so the cue does not tell it.
    assert_eq!(Vec::from_iter(cues[0].attrs.keys()), ["pulse"]);
    assert_eq!(game.play(Move::Hint).hint, Some(Move::act("compress", [("P", "patient_1")])));
    assert_eq!(send(&mut game, "bolus").verdict, Some(Verdict::Early));
    obey(&mut game);
    assert!(!game.debrief().passed);

    let mut game = start(&shock, &Request::new(), 0);
    wait(&mut game, 900);
    obey(&mut game);
    assert!(game.debrief().passed);
}

#[test]
fn a_game_may_keep_the_clock_itself() {
    let shock = domain(SHOCK);
    let scenario = shock.generator(&Request::new()).unwrap().generate(0).unwrap();
    let mut game = shock.play(&scenario, &Options::new().own_clock(true)).unwrap();
    assert_eq!(send(&mut game, "bolus").time, 0.0);
    assert!(send(&mut game, "bolus").done);
}

#[test]
fn a_missed_step_can_bring_a_task() {
    let late = domain(
        "
services: [pads]
objects: {patient: {agent: true, can: collapse}, defibrillator: {offers: pads}}
actions: {call: , wash: , collapse: {params: [P], by: P}, shock: {needs: pads}}
templates:
  case:
    needs: is(P, patient)
    steps: [{do: call, within: 1 min, if_missed: collapse(P), then: shock}, wash]
",
    );
    assert_eq!(first(&late)["branches"][0]["when"], "if “call” is missed");
    let mut game = start(&late, &Request::new(), 0);
    wait(&mut game, 61);
    let hinted = obey(&mut game).into_iter().filter_map(|reply| reply.hint);
    let actions = hinted.map(|hint| Value::from(hint)["do"].to_string());
    assert_eq!(Vec::from_iter(actions).join(" "), r#""shock" "call" "wash""#);
}

#[test]
fn a_rare_score_comes_at_once_and_varies() {
    let scored = domain(SCORED);
    let request = Request::new().such_that("P.total = 8").such_that("P.highest < 3").max_nodes(500);
    let mut pulses = std::collections::BTreeSet::new();
    for scenario in batch(&scored, &request, 40) {
        let attrs = &scenario["objects"][0]["attrs"];
        assert_eq!((&attrs["total"], &attrs["highest"]), (&json!(8), &json!(2)));
        assert!((21..=24).contains(&attrs["breaths"].as_i64().unwrap()));
        assert!(attrs["temperature"].as_f64().unwrap() >= 39.1);
        assert!(attrs["age"].as_i64().unwrap() >= 16);
        pulses.insert(attrs["pulse"].as_i64().unwrap());
    }
    assert!(pulses.len() > 10, "{pulses:?}");
}

#[test]
fn an_impossible_demand_gets_its_reason() {
    let scored = domain(SCORED);
    for (demand, reason) in [
        ("P.total > 12", "where demands P.total > 12, but P.total can only be from 0 to 12 here"),
        ("P.total = 9, P.highest < 3", "no draw that meets the other demands has that"),
        ("P.age < 10", "template round needs P.age >= 16"),
    ] {
        let refusal = refusal(&scored, &Request::new().such_that(demand));
        assert!(matches!(refusal, NoScenario::Impossible(_)), "{refusal}");
        assert!(refusal.to_string().replace('`', "").contains(reason), "{refusal}");
    }
    for (demand, message) in [
        ("P.totl = 3", "did you mean \"total\""),
        ("Q.total = 3", "no template here has the role Q"),
        ("total = 3", "does not say whose total it is"),
        ("P.temperature > 37,5", "expected the end of the formula"),
    ] {
        let error = scored.generator(&Request::new().such_that(demand)).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn where_works_on_a_domain_that_has_only_attributes() {
    let people = domain(
        "
objects:
  person: {agent: true, attrs: {who: [{name: Tim, age: 6..12}, {name: Ann, age: 30..80}]}}
actions: {greet: {params: [P], tell: 'Greet $P, who is ${P.age}.'}}
templates: {meeting: {needs: 'is(P, person)', steps: greet(P)}}
",
    );
    for scenario in batch(&people, &Request::new().such_that("P.age = 77"), 10) {
        assert_eq!(column(&scenario, "steps", "tell"), "Greet Ann, who is 77.");
    }
}

#[test]
fn the_numbers_pick_among_methods_and_keep_their_spread() {
    let escalation = domain(
        "
objects: {patient: {attrs: {score: 0..9}}}
actions: {rest: {params: [P], takes: 1 min, changes: {P.score: {by: 1}}}, watch: , call: }
tasks:
  escalate:
    params: [P]
    methods:
      low: {needs: P.score < 10, steps: watch}
      high: {needs: P.score >= 10, steps: call}
templates: {round: {needs: 'is(P, patient)', steps: [rest(P), escalate(P)]}}
",
    );
    let scenarios = batch(&escalation, &Request::new(), 200);
    let calls = scenarios.iter().filter(|it| column(it, "steps", "action") == "rest call").count();
    assert!((8..40).contains(&calls), "{calls}");
    for scenario in batch(&escalation, &Request::new().task("call"), 5) {
        assert_eq!(scenario["objects"][0]["attrs"]["score"], 9);
    }
}

#[test]
fn a_refusal_does_not_quote_what_has_to_be_measured() {
    let sugar = domain(
        "
objects: {patient: {attrs: {glucose: 3.0}}}
actions:
  measure: {params: [P], reveals: P.glucose}
  gel: {params: [P], changes: {P.glucose: {by: 1}}}
  toast: {params: [P], needs: P.glucose >= 4}
templates: {low: {needs: 'is(P, patient)', steps: [measure(P), gel(P), toast(P)]}}
",
    );
    let scenario = sugar.generator(&Request::new()).unwrap().generate(0).unwrap();
    let mut game = sugar.play(&scenario, &Options::new().own_clock(true)).unwrap();
    assert_eq!(send(&mut game, "toast").error.unwrap(), "toast cannot be done as things are");
}

#[test]
fn a_step_whose_comparison_fails_is_refused_until_it_holds() {
    let sugar = domain(
        "
objects: {patient: {attrs: {glucose: 3.0}}}
actions:
  juice: {params: [P], takes: 10 min, changes: {P.glucose: {by: 0.5}}}
  gel: {params: [P], changes: {P.glucose: {by: 1, over: 10 min}}}
  toast: {params: [P], needs: P.glucose >= 4}
templates: {low: {needs: 'is(P, patient)', steps: [gel(P), juice(P), toast(P)]}}
",
    );
    let scenario = sugar.generator(&Request::new()).unwrap().generate(0).unwrap();
    let mut game = sugar.play(&scenario, &Options::new().own_clock(true)).unwrap();
    send(&mut game, "gel");
    send(&mut game, "juice");
    assert_eq!(send(&mut game, "toast").error.unwrap(), "toast needs P.glucose >= 4");
    assert_eq!(game.play(Move::Hint).hint, Some(Move::Wait(270.0)));
    obey(&mut game);
    assert_eq!(game.debrief().score, 1.0);
}

#[test]
fn an_expected_course_meets_its_time_limits() {
    let slow = "
actions: {walk: {takes: 2 min}, run: {takes: 30 s}, press: }
tasks: {go: {methods: {slowly: {steps: [walk, press]}, quickly: {steps: [run, press]}}}}
templates: {alarm: {steps: {do: go, within: 1 min}}}
";
    for scenario in batch(&domain(slow), &Request::new(), 10) {
        assert_eq!(column(&scenario, "steps", "action"), "run press");
    }
    let refusal = refusal(&domain(slow), &Request::new().task("walk"));
    assert!(refusal.to_string().contains("go cannot be done within 1 min"), "{refusal}");
}

#[test]
fn look_alikes_bring_each_others_kit() {
    let alike = domain(
        "
services: {sugar: , antidote: , low: {excludes: drugged}, drugged: }
objects:
  patient:
    agent: true
    offers:
      - {service: low, findings: {look: Sweaty.}}
      - {service: drugged, findings: {look: Tiny pupils.}, odds: 9}
  juice: {offers: sugar}
  naloxone: {offers: antidote}
actions: {look: {params: [P]}, feed: {needs: sugar}, inject: {needs: antidote}}
tasks:
  treat:
    params: [P]
    methods:
      feed_them: {needs: low(P), steps: feed}
      reverse: {needs: drugged(P), steps: inject, odds: 4}
templates: {collapse: {steps: [look(P), treat(P)]}}
",
    );
    let scenarios = batch(&alike, &Request::new(), 200);
    for scenario in &scenarios {
        let objects = column(scenario, "objects", "object");
        assert!(objects.contains("juice") && objects.contains("naloxone"), "{objects}");
    }
    let fed = scenarios.iter().filter(|it| column(it, "steps", "action") == "look feed").count();
    assert!((25..56).contains(&fed), "{fed}");
    for scenario in batch(&alike, &Request::new().without("naloxone"), 3) {
        assert_eq!(column(&scenario, "objects", "object"), "patient juice");
    }
}

#[test]
fn mistakes_in_numbers_are_located_errors() {
    for (from, to, expected) in [
        (
            "min(5 * weight, 300)",
            "weight / sbp",
            "division-by-zero: this divides by sbp, which can be zero",
        ),
        ("min(5 * weight, 300)", "dose + 1", "cycle: dose is computed from itself"),
        ("min(5 * weight, 300)", "weight-5", "unknown-name: no attribute \"weight_5\""),
        ("min(5 * weight, 300)", "sbp + 5 kg", "mixed-units: no attribute is in \"kg\""),
        ("91..110", "92..110", "bad-bands: no band is for pulse at 91"),
        ("91..110", "90..110", "bad-bands: the bands ..90 and 90..110 overlap"),
        ("{by: 7}", "{by: -7}", "endless-loop: this loop's `until` can never hold"),
        (
            "repeat: bolus(P), until: P.sbp >= 100, max: 6",
            "repeat: look(P), until: P.sbp >= 100",
            "endless-loop: this loop cannot end",
        ),
        ("P.pulse: {by: -6}", "P.dose: {by: -6}", "wrong-sort: dose is computed"),
        ("Self.sbp < 60", "Self.sbp = low", "unknown-name: no value of sbp \"low\""),
    ] {
        let found = mistake(&SHOCK.replace(from, to));
        assert!(found.starts_with(expected), "{to}: {found}");
    }
}

#[test]
fn odds_hold_against_a_method_that_has_nothing_to_meet() {
    let yaml = "
services: [allergic]
objects: {patient: {offers: allergic}}
actions: {penicillin: , other_drug: }
tasks:
  treat:
    methods:
      usual: {needs: not allergic, steps: penicillin, odds: 3}
      second_line: {needs: allergic, steps: other_drug}
templates: {case: {steps: treat}}
";
    let drills = batch(&domain(yaml), &Request::new(), 200);
    let rare = drills.iter().filter(|it| column(it, "steps", "action") == "other_drug").count();
    assert!((30..70).contains(&rare), "{rare}");
}
