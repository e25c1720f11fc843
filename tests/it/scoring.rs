//! One performance has one score and one verdict: in play, on paper and in the store.

use std::fs;

use drillsmith::live::{Debrief, Move, Options, Playthrough};
use drillsmith::planning::Problem;
use drillsmith::store::Store;
use drillsmith::trainee::{Part, Performance, Trainee};
use drillsmith::{Domain, Format, Request, Scenario};
use serde_json::{Value, json};

use crate::released;
use crate::store::Class;
use crate::studio::serve;
use crate::support::{domain, pipe, run_in};

/// It gives 7 points.
const WOUND: &str = "
actions: {look: , press: , call: , cover: , warm: , rub: , hum: }
tasks:
  treat:
    methods:
      only:
        difficulty: 0.5
        steps:
          - {do: look, within: 20}
          - {do: press, critical: true, within: 10}
          - cover
          - warm
          - {do: call, critical: true}
        avoid: [{do: rub}]
templates: {main: {steps: treat}}";

fn drill(domain: &Domain) -> Scenario {
    domain.generator(&Request::new()).unwrap().generate(1).unwrap()
}

/// A number among the actions is a wait.
fn played(domain: &Domain, scenario: &Scenario, moves: &str) -> Debrief {
    let mut game = domain.play(scenario, &Options::new()).unwrap();
    for made in moves.split_whitespace() {
        assert!(game.play(made.parse().map_or_else(|_| Move::act(made, []), Move::Wait)).ok);
    }
    game.play(Move::End).debrief.unwrap()
}

fn results(class: &Class, name: &str) -> Vec<(f64, Option<bool>)> {
    let store = Store::open(class.0.path().join("class.db")).unwrap();
    let trainee = store.trainee(name).unwrap().trainee;
    let results = trainee.results().iter().map(|past| &past.performance);
    results.map(|result| (result.score(), result.passed())).collect()
}

fn class_with(scenario: &Scenario) -> Class {
    let class = Class::with(&["Ada", "Bo"]);
    class.write("drill.json", scenario.to_json());
    class
}

#[test]
fn a_performance_scores_the_same_in_play_by_flags_and_in_a_sheet() {
    let domain = domain(WOUND);
    let scenario = drill(&domain);
    let class = class_with(&scenario);
    for (moves, points, column, count, score, passed) in [
        ("look press cover warm call", 7, "harmful", 0, 1.0, true),
        ("look press rub cover warm call", 7, "harmful", 1, 0.6, false),
        ("look cover warm call", 5, "missed", 1, 0.5, false),
        ("look cover press warm call", 7, "missed", 1, 0.7, false),
        ("look press cover warm", 5, "undone", 1, 0.7143, false),
        ("look 11 press cover warm call", 7, "late-critical", 1, 0.8, true),
        ("21 look press cover warm call", 7, "late", 1, 0.9, true),
        ("look press warm call", 6, "early", 1, 0.7714, true),
        ("look press hum hum cover warm call", 7, "needless", 2, 0.9025, true),
    ] {
        let debrief = played(&domain, &scenario, moves);
        assert_eq!((debrief.score, debrief.passed), (score, passed), "{moves}");
        assert_eq!(debrief.summary.ends_with(" Passed."), passed);
        let drill = "--scenario drill.json --again";
        class.ok(&format!("trainee record Ada --points {points}/7 --{column} {count} {drill}"));
        class.write("marks.csv", format!("name,points /7,{column}\nBo,{points},{count}\n"));
        class.ok(&format!("trainee import marks.csv {drill}"));
        for name in ["Ada", "Bo"] {
            assert_eq!(results(&class, name).pop(), Some((score, Some(passed))), "{moves}");
        }
    }
}

#[test]
fn leaving_out_the_adrenaline_fails_alike_on_paper_and_in_play() {
    let domain = Domain::builtin("first-aid").unwrap();
    let request = Request::new().task("treat_anaphylaxis").level("beginner");
    let scenario = domain.generator(&request).unwrap().generate(1).unwrap();
    let saved = json!(scenario);
    let steps = saved["steps"].as_array().unwrap().iter().filter(|step| step["by"] == "trainee");
    let actions = steps.map(|step| step["action"].as_str().unwrap());
    let moves: Vec<&str> = actions.filter(|&action| action != "inject").collect();
    let debrief = played(&domain, &scenario, &moves.join(" "));

    let pack = domain.render(&scenario, Format::Markdown);
    let (_, rest) = pack.split_once("Points: the sum, out of ").unwrap();
    let possible: usize = rest.split(' ').next().unwrap().parse().unwrap();
    let class = class_with(&scenario);
    let points = format!("{}/{possible}", possible - 2);
    class.ok(&format!("trainee record Ada --points {points} --missed 1 --scenario drill.json"));
    assert_eq!(results(&class, "Ada"), [(debrief.score, Some(false))]);
    assert!(!debrief.passed && debrief.score < 0.7);
}

#[test]
fn the_checklist_has_every_factor_and_the_rule_for_passing() {
    let domain = domain(WOUND);
    let pack = domain.render(&drill(&domain), Format::Markdown).replace('\u{a0}', " ");
    let factors = "| Harmful × 0.6 | Missed × 0.7 | Undone × 1 | Late, critical × 0.8 | Late × 0.9 \
        | Early × 0.9 | Needless × 0.95 |";
    for text in [factors, "divided by 7", "☐ **Passed** ☐ **Not passed**", "4 or more points"] {
        assert!(pack.contains(text), "{text}\n{pack}");
    }
}

#[test]
fn the_limit_of_a_task_that_is_not_critical_is_marked_beside_a_critical_step() {
    let domain = domain(
        "actions: {call: }
tasks: {help: {methods: {only: {steps: [{do: call, critical: true}]}}}}
templates: {main: {steps: [{do: help, within: 10}]}}",
    );
    let scenario = drill(&domain);
    assert_eq!(played(&domain, &scenario, "11 call").score, 0.9);
    assert!(domain.render(&scenario, Format::Markdown).contains("10 s (not a critical limit)"));
}

#[test]
fn under_half_the_points_is_no_pass() {
    let domain = domain("actions: {a: , b: , c: , d: }\ntemplates: {main: {steps: [a, b, c, d]}}");
    let passed = |moves| played(&domain, &drill(&domain), moves).passed;
    assert_eq!(["", "a", "a b"].map(passed), [false, false, true]);
}

#[test]
fn with_nothing_to_do_the_score_is_0_and_there_is_no_result() {
    let domain =
        domain("tasks: {rest: {methods: {only: {steps: []}}}}\ntemplates: {main: {steps: rest}}");
    let mut game = domain.play(&drill(&domain), &Options::new()).unwrap();
    let debrief = game.play(Move::End).debrief.unwrap();
    assert_eq!((debrief.score, debrief.passed), (0.0, false));
    assert_eq!(game.result(), None);
}

#[test]
fn the_coach_passes_only_a_player_who_reaches_the_goal() {
    let lamp = "(define (domain lamp) (:predicates (lit)) (:action light :effect (lit)))";
    for (init, moves, expected) in
        [("", 1, (1.0, true)), ("", 0, (0.0, false)), ("(lit)", 0, (0.0, false))]
    {
        let problem = format!("(define (problem p) (:domain lamp) (:init {init}) (:goal (lit)))");
        let problem = Problem::from_text(lamp, &problem).unwrap();
        let mut game = Playthrough::coach(&problem, &Options::new()).unwrap();
        (0..moves).for_each(|_| _ = game.play(Move::act("(light)", [])));
        let debrief = game.play(Move::End).debrief.unwrap();
        assert_eq!((debrief.score, debrief.passed), expected);
    }
}

#[test]
fn run_and_the_studio_record_the_same() {
    let server = serve("field", WOUND);
    let folder = server.folder.path();
    fs::write(folder.join("wound.yaml"), WOUND).unwrap();
    assert_eq!(run_in(folder, "generate wound.yaml --seed 1 -o drill.json").status, 0);
    let late = [json!({"wait": 60}), json!({"end": true})];
    for (number, (moves, count)) in [(&late[..], 1), (&late[1..], 0)].into_iter().enumerate() {
        let names = [format!("Game{number}"), format!("Studio{number}")];
        names.iter().for_each(|name| _ = server.ok("enrol", json!({"name": name})));
        let lines: String = moves.iter().map(|made| format!("{made}\n")).collect();
        let line = format!("run wound.yaml drill.json --trainee {} --store s.db", names[0]);
        assert_eq!(pipe(folder, &line, &lines).status, 0);
        let wish = json!({"seed": "1", "trainee": names[1]});
        server.ok("play", json!({"wish": wish, "moves": moves, "record": true}));
        for name in names {
            let trainee = Store::open(folder.join("s.db")).unwrap().trainee(&name).unwrap().trainee;
            let results = trainee.results().iter().map(|past| &past.performance);
            let results: Vec<_> = results.map(|result| (result.score(), result.passed())).collect();
            assert_eq!(results, vec![(0.0, Some(false)); count], "{name}");
        }
    }
}

#[test]
fn passed_is_stated_implied_or_unknown_and_a_change_of_it_is_a_correction() {
    let class = class_with(&drill(&domain(WOUND)));
    let record = |flags| class.run(&format!("trainee record Ada --scenario drill.json {flags}"));
    for (flags, expected, note) in [
        ("--score 0.8", (0.8, None), ""),
        ("--score 0.8 --passed", (0.8, Some(true)), "replaces the score 0.8 that"),
        ("--score 0.8", (0.8, Some(true)), "nothing has changed"),
        ("--score 0.8 --failed", (0.8, Some(false)), "replaces the score 0.8 (passed)"),
        ("--score 1", (1.0, Some(true)), "replaces the score 0.8 (not passed)"),
        ("--score 0.3", (0.3, None), "replaces"),
        ("--points 3/7 --late 0", (0.4286, Some(false)), "replaces"),
        ("--points 7/7 --harmful 1 --passed", (0.4286, Some(false)), "error[wrong-value]"),
    ] {
        let run = record(flags);
        assert!(run.err.contains(note), "{flags}: {}", run.err);
        assert_eq!(results(&class, "Ada"), [expected], "{flags}");
    }
}

#[test]
fn passed_is_shown_exported_and_imported() {
    let class = Class::with(&[]);
    let rows = "Ada,a,0.5,0.9,yes\nAda,b,0.5,0.8,Fail\nAda,c,0.5,1,unknown\nAda,d,0.5,0.7,\n";
    class.write("marks.csv", format!("name,task,difficulty,score,passed\n{rows}"));
    class.ok("trainee import marks.csv --add");
    let expected = [(0.9, Some(true)), (0.8, Some(false)), (1.0, None), (0.7, None)];
    assert_eq!(results(&class, "Ada"), expected);
    assert!(class.ok("trainee show Ada").starts_with("Ada: 4 results, 1 passed, 1 not passed"));
    assert!(class.ok("trainee report").contains("Drill 2: 0.8, not passed"));

    let column = |list: &Value, pointer| -> Vec<Option<bool>> {
        let items = list.as_array().unwrap().iter();
        items.map(|item| item.pointer(pointer).and_then(Value::as_bool)).collect()
    };
    let passed = expected.map(|(_, passed)| passed);
    let statements = class.json("trainee export --format xapi");
    assert_eq!(column(&statements, "/result/success"), passed);
    assert_eq!(column(&class.json("trainee export --format json")[0]["log"], "/passed"), passed);

    let copy = Class::with(&[]);
    copy.write("export.csv", class.ok("trainee export"));
    copy.ok("trainee import export.csv --add");
    assert_eq!(copy.json("trainee export --format xapi"), statements);
}

#[test]
fn a_saved_trainee_keeps_passed_and_old_results_have_none() {
    let mut trainee = Trainee::default();
    let result = Performance::new(0.6, vec![Part::new("a", 0.5, 1.0).unwrap()]).unwrap();
    trainee.record(result.with_passed(Some(false)));
    assert_eq!(serde_json::from_value::<Trainee>(json!(trainee)).unwrap(), trainee);

    let folder = released::copy("0.1");
    let old = Store::open(folder.path().join("store.db")).unwrap().trainee("Ada").unwrap().trainee;
    assert!(!old.results().is_empty());
    assert!(old.results().iter().all(|past| past.performance.passed().is_none()));
}
