//! Claims, queries, covers and variety in domains with players, decisions and injects.

use std::fs;

use drillsmith::api::domains::{self, TestOptions, TestOutcome, TestResult};
use drillsmith::live::Move;
use drillsmith::{Domain, Request};
use serde_json::{Value, json};

use crate::support::{domain, run_in};
use crate::teams_at_random::{Sketch, Step};
use crate::twin::Dice;

const BREACH: &str = "
players: {analyst: , lead: , counsel: {joins_after: call_counsel}}
objectives: {in_time: , judgement: }
services: [attack, backup, coins]
objects:
  gang: {agent: true, max: 1, can: [alert, cheat], offers: attack}
  tape: {offers: backup}
  wallet: {offers: coins}
actions:
  isolate: {takes: 10 min}
  call_counsel:
  check_sanctions: {takes: 1 h}
  wire:
  send_coins: {needs: coins}
  restore: {needs: backup}
  notify: {trains: in_time}
  alert: {params: [G], by: G}
  cheat: {params: [G], by: G}
tasks:
  transfer: {methods: {bank: {steps: wire}, crypto: {steps: send_coins}}}
templates:
  ransom:
    needs: attack(Gang)
    injects: [{do: alert(Gang), at: 5 min, to: analyst, channel: email}]
    steps:
      - {do: isolate, by: analyst}
      - {do: call_counsel, by: [analyst, lead]}
      - decide: Do you pay?
        by: lead
        trains: judgement
        options:
          pay: {steps: [check_sanctions, transfer], score: 0.5, injects: [{do: cheat(Gang), at: 20 min}]}
          refuse: {steps: restore}
      - {do: notify, by: counsel, critical: true, within: 72 h, from: alert}
";

/// Runs some tests. Each counterexample must be a valid scenario.
fn outcomes(yaml: &str, tests: &[impl AsRef<str>]) -> Vec<TestOutcome> {
    let tests =
        tests.iter().enumerate().map(|(it, test)| format!("  t{it:03}: {{{}}}\n", test.as_ref()));
    let domain = domain(&format!("{yaml}\ntests:\n{}", String::from_iter(tests)));
    let report = domains::test(&domain, &TestOptions::default()).unwrap();
    for shown in report.tests.iter().filter_map(|outcome| outcome.counterexample.as_ref()) {
        assert_eq!(domain.verify(&shown.scenario), Ok(()), "{yaml}");
    }
    report.tests
}

fn assert_settled(yaml: &str, claims: &[(impl AsRef<str>, bool)]) {
    let tests = Vec::from_iter(claims.iter().map(|(test, _)| test.as_ref()));
    for (outcome, (test, holds)) in outcomes(yaml, &tests).iter().zip(claims) {
        let expected = if *holds { TestResult::Proved } else { TestResult::Refuted };
        assert_eq!(outcome.result, expected, "{}: {:?}\n{yaml}", test.as_ref(), outcome.message);
    }
}

#[test]
fn claims_range_over_paths_and_players() {
    assert_settled(
        BREACH,
        &[
            ("never: 'does(_, send_coins)'", false),
            ("always: 'does(_, restore)'", false),
            ("always: 'placed(_, tape)'", true),
            ("sometimes: 'does(_, wire)'", true),
            ("never: 'does(_, wire), does(_, restore)'", true),
            ("order: [isolate, check_sanctions, transfer, notify]", true),
            ("order: [wire, check_sanctions]", false),
            ("order: [cheat, notify]", false),
            ("for: {task: restore}, never: 'does(_, wire)'", false),
            ("never: 'chosen(pay), not does(_, check_sanctions)'", true),
            ("never: 'chosen(pay), not does(_, wire)'", false),
            ("never: 'chooses(C, ransom, pay), does(S, wire), not before(C, S)'", true),
            ("never: 'chooses(C, _, _), may_do(C, P), P != lead'", true),
            ("never: 'chooses(C, _, _), does(C, _)'", true),
            ("never: 'chooses(C, _, _), by(C, _)'", true),
            ("never: 'does(S, notify), may_do(S, P), P != counsel'", true),
            ("always: 'does(S, call_counsel), may_do(S, analyst), may_do(S, lead)'", true),
            ("never: 'player(S, P), player(S, Q), P != Q'", true),
            ("always: 'plays(counsel)'", true),
            ("never: 'does(S, isolate), player(S, P), does(I, alert), not told(I, P)'", true),
            ("never: 'does(S, notify), player(S, P), does(I, alert), not told(I, P)'", false),
            ("never: 'does(I, cheat), plays(P), not told(I, P)'", true),
            ("always: 'inject(I, 300), channel(I, email), time(I, 300)'", true),
            ("never: 'inject(I, _), time(I, T), T > 30 * 60'", true),
            ("never: 'inject(I, _), time(I, T), T >= 30 * 60'", false),
            ("never: 'chosen(pay), does(S, notify), not time(S, 4200)'", true),
            ("always: 'does(S, notify), time(S, 600)'", false),
            ("always: 'chooses(C, _, _), trains(C, judgement)'", true),
            ("never: 'does(S, wire), not trains(S, judgement)'", true),
            ("never: 'does(S, cheat), trains(S, _)'", true),
            ("never: 'trains(S, in_time), player(S, counsel)'", false),
        ],
    );
}

#[test]
fn a_counterexample_shows_its_path() {
    let outcome = outcomes(BREACH, &["never: 'does(_, wire)'"]).remove(0);
    assert!(outcome.message.unwrap().ends_with(", if the choice is pay"));
    let shown = outcome.counterexample.unwrap();
    assert_eq!(shown.path, ["pay"]);
    let texts = Vec::from_iter(shown.outline.iter().map(|line| line.text.as_str()));
    assert!(texts.contains(&"choose pay as lead"), "{texts:?}");
    assert!(texts.iter().all(|it| !it.contains("restore") && !it.contains("decide")), "{texts:?}");
    let marked = shown.outline.iter().filter(|line| line.marked);
    assert_eq!(Vec::from_iter(marked.map(|line| &line.text[..])), ["wire as lead"]);
}

#[test]
fn each_path_has_numbers_of_its_own() {
    let yaml = "
services: fund
objects: {firm: {offers: fund, attrs: {cash: 100}}}
actions: {spend: {params: [F], changes: {F.cash: {by: -70}}}, hold: , report: }
templates:
  case:
    needs: fund(F)
    steps: [{decide: Which, options: {keep: {steps: hold}, pay: {steps: spend(F), score: 0.5}}}, report]
";
    assert_settled(
        yaml,
        &[
            ("never: 'does(S, report), after(S, _, cash, C), C < 31'", false),
            ("never: 'does(S, report), after(S, _, cash, C), C < 30'", true),
            ("never: 'chosen(keep), after(_, _, cash, C), C < 100'", true),
        ],
    );
}

#[test]
fn moves_have_players_and_choices() {
    let opening = "{do: isolate, as: analyst}, {do: call_counsel, as: lead}";
    let refuse =
        format!("play: [{opening}, {{choose: refuse, as: lead}}, restore, {{wait: 73 h}}, notify]");
    assert_settled(
        BREACH,
        &[
            ("play: [{do: isolate, as: lead, verdict: refused}]".to_owned(), true),
            ("play: [{do: isolate, as: analyst, verdict: refused}]".to_owned(), false),
            (format!("play: [{opening}, {{choose: pay, as: analyst, verdict: refused}}]"), true),
            (format!("{refuse}, scores: {{analyst: 1, counsel: [0, 0.9]}}"), true),
            (format!("{refuse}, scores: {{counsel: 1}}"), false),
            (
                "players: counsel, play: [{do: notify, as: counsel, verdict: right}]".to_owned(),
                true,
            ),
            ("play: [{do: notify, as: counsel, verdict: right}]".to_owned(), false),
        ],
    );
}

#[test]
fn a_slip_in_a_name_is_an_error() {
    for (test, expected) in [
        ("never: 'player(_, consel)'", "player \"consel\""),
        ("never: 'chosen(pai)'", "option \"pai\""),
        ("never: 'channel(_, fax)'", "channel \"fax\""),
        ("never: 'trains(_, speed)'", "objective \"speed\""),
        ("never: 'time(_, noon)'", "is no number"),
        ("play: [{choose: pai, verdict: right}]", "option \"pai\""),
        ("play: [{do: wire, as: consel, verdict: right}]", "player \"consel\""),
        ("play: [{wait: 1, as: lead, verdict: late}]", "`as` goes with"),
        ("play: [wire], scores: {consel: 1}", "player \"consel\""),
    ] {
        let yaml = format!("{BREACH}tests: {{t: {{{test}}}}}");
        let error = Domain::from_yaml(&[("slip.yaml", &yaml)]).map(|_| ()).unwrap_err().to_string();
        assert!(error.contains(expected), "{test}: {error}");
    }
}

#[test]
fn rules_see_the_team_of_a_domain() {
    let domain = domain(BREACH);
    for (query, expected) in [
        ("cast(ransom, P, N)", json!([["analyst", 1], ["counsel", 1], ["lead", 1]])),
        ("joins_after(_, P, A)", json!([["counsel", "call_counsel"]])),
        (
            "step_by(ransom, S, lead)",
            json!([["call_counsel"], ["check_sanctions"], ["restore"], ["transfer"]]),
        ),
        ("option(M, O, Score)", json!([["ransom", "pay", 0.5], ["ransom", "refuse", 1]])),
        ("option_by(_, pay, P)", json!([["lead"]])),
        ("option_calls(_, refuse, S)", json!([["restore"]])),
        ("injects(ransom, A, At)", json!([["alert", 300], ["cheat", 1200]])),
        ("inject_to(_, A, lead)", json!([["cheat"]])),
        ("inject_channel(_, A, C)", json!([["alert", "email"]])),
        ("objective(O), assesses(S, O)", json!([["in_time", "notify"], ["judgement", "ransom"]])),
        ("action(A), not calls(_, A)", json!([])),
    ] {
        assert_eq!(json!(domain.query(query).unwrap().rows), expected, "{query}");
    }
}

#[test]
fn commands_count_what_is_in_any_option() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("breach.yaml"), BREACH).unwrap();
    let run = |line: &str| run_in(folder.path(), line);
    let cover = run("generate breach.yaml --cover methods --format json --output saved.jsonl");
    assert!(cover.err.contains("2 drills show 3 of 3 methods"), "{}", cover.err);
    let pairs = run("generate breach.yaml --cover pairs --format json");
    assert!(pairs.err.contains("show 8 of 9 pairs; 1 is impossible"), "{}", pairs.err);

    let chosen =
        run("query breach.yaml chosen(O),plays(lead) --scenarios saved.jsonl --format csv");
    assert_eq!(
        Vec::from_iter(chosen.out.lines()),
        ["drill,O", "1,pay", "1,refuse", "2,pay", "2,refuse"]
    );

    let report = run("variety breach.yaml --samples 40 --format json").out;
    assert!(!report.contains("decide"), "{report}");
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["usage"]["actions"]["check_sanctions"], 1.0);
    assert_eq!(report["never_used_methods"], json!([]));
    assert_eq!(report["valid_procedures"], json!({"count": 2, "exact": true}));
    let generator = domain(BREACH).generator(&Request::new()).unwrap();
    assert_eq!(generator.distinct(1).unwrap().count(), 2);
}

/// A query, and whether it has an answer on a path.
type Question<'q> = (String, &'q dyn Fn(&[Step]) -> bool);

fn count() -> u64 {
    std::env::var("DRILLSMITH_TEAMS").map_or(60, |count| count.parse().unwrap())
}

#[test]
fn claims_about_random_teams_agree_with_a_walk_of_every_path() {
    let mut settled = [0, 0];
    for seed in 0..count() * 2 {
        let dice = &mut Dice::new(seed);
        let sketch = Sketch::new(dice, true);
        let drills = (0..1 << sketch.tasks.len()).map(|it| sketch.paths(&sketch.steps, it, None));
        let mut drills = Vec::from_iter(drills);
        if drills.iter().any(|paths| paths.len() > 40) {
            continue;
        }
        drills.retain(|paths| paths.iter().all(|path| sketch.works(path)));
        let paths = drills.concat();
        let done = Vec::from_iter(paths.iter().flatten().filter_map(|step| step.action));
        let yaml = sketch.yaml(None);
        if done.is_empty() || !yaml.contains("decide") {
            continue;
        }
        let [a, b] = [(); 2].map(|()| done[dice.below(done.len())]);
        let option = format!("o{}", dice.below(2));
        let is_a = |step: &Step| step.action == Some(a);
        let is_b = |step: &Step| step.action == Some(b);
        let is_choice = |step: &Step| step.request == Move::choose(&option);
        let follows = |path: &[Step], first: &dyn Fn(&Step) -> bool| {
            path.iter().skip_while(|step| !first(step)).skip(1).any(is_b)
        };
        let questions: [Question<'_>; 6] = [
            (format!("does(_, a{a}), not does(_, a{b})"), &|path| {
                path.iter().any(is_a) && !path.iter().any(is_b)
            }),
            (format!("does(A, a{a}), does(B, a{b}), before(A, B)"), &|path| follows(path, &is_a)),
            (format!("chosen({option}), not does(_, a{a})"), &|path| {
                path.iter().any(is_choice) && !path.iter().any(is_a)
            }),
            (format!("chooses(C, _, {option}), does(B, a{b}), before(C, B)"), &|path| {
                follows(path, &is_choice)
            }),
            (format!("does(S, a{a}), may_do(S, ann)"), &|path| {
                path.iter().any(|it| is_a(it) && it.by.is_none_or(|by| by == 0))
            }),
            (format!("chooses(C, _, {option}), not may_do(C, bob)"), &|path| {
                path.iter().any(|it| is_choice(it) && it.by.is_some_and(|by| by != 1))
            }),
        ];
        let mut claims = Vec::new();
        for (query, has_answer) in questions {
            let answered = paths.iter().filter(|path| has_answer(path)).count();
            claims.push((format!("never: '{query}'"), answered == 0));
            claims.push(match dice.below(3) {
                0 => (format!("sometimes: '{query}'"), answered > 0),
                _ => (format!("always: '{query}'"), answered == paths.len()),
            });
        }
        assert_settled(&yaml, &claims);
        claims.iter().for_each(|&(_, holds)| settled[usize::from(holds)] += 1);
    }
    assert!(settled.iter().all(|&it| it > count()), "{settled:?}");
}

/// The prover reasons from bounds, and a query of a saved scenario reads each path's own timetable.
#[test]
fn what_some_path_of_a_random_scenario_has_is_never_proved_absent() {
    let folder = tempfile::tempdir().unwrap();
    let mut refuted = 0;
    for seed in 0..count() / 2 {
        let dice = &mut Dice::new(seed);
        let sketch = Sketch::new(dice, true);
        if (0..1 << sketch.tasks.len()).any(|it| sketch.paths(&sketch.steps, it, None).len() > 12) {
            continue;
        }
        let yaml = sketch.yaml(Some(dice));
        let generator = domain(&yaml).generator(&Request::new());
        let Some(scenario) = generator.ok().and_then(|it| it.generate(seed).ok()) else { continue };
        fs::write(folder.path().join("team.yaml"), &yaml).unwrap();
        fs::write(folder.path().join("saved.jsonl"), scenario.to_json()).unwrap();
        let mut claims = Vec::new();
        for relation in ["time", "inject", "player"] {
            let line = format!(
                "query team.yaml does(S,A),{relation}(S,V) --scenarios saved.jsonl --format csv"
            );
            let answers = run_in(folder.path(), &line).out;
            let rows = Vec::from_iter(answers.lines().skip(1));
            for _ in 0..rows.len().min(3) {
                let row = Vec::from_iter(rows[dice.below(rows.len())].split(','));
                let (action, value) = (row[2], row[3]);
                claims.push(format!("never: 'does(S, {action}), {relation}(S, {value})'"));
                let other = if relation == "player" { ["ann", "bob"] } else { ["0", "20"] };
                let other = other[usize::from(other[0] == value)];
                claims.push(format!("never: 'does(S, {action}), not {relation}(S, {other})'"));
            }
        }
        claims.iter_mut().for_each(|claim| *claim += ", for: {limits: {nodes: 600}}");
        for (outcome, claim) in outcomes(&yaml, &claims).iter().zip(&claims) {
            assert_ne!(outcome.result, TestResult::Proved, "seed {seed}: {claim}\n{yaml}");
            refuted += u64::from(outcome.result == TestResult::Refuted);
        }
    }
    assert!(refuted > count() / 4, "{refuted}");
}
