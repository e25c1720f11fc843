//! Teams, decisions and the clock, as an author and the players see them.

use drillsmith::live::{CueSort, Move, Options, Playthrough, Verdict};
use drillsmith::{Domain, Request, Scenario};
use serde_json::{Value, json};

use crate::players::{obey, start, wait};
use crate::support::{batch, column, domain};

const OUTAGE: &str = "
players:
  operator: {count: 2, brief: You run the plant.}
  chief: {label: duty chief}
  lawyer: {joins_after: call_lawyer}
objectives: {report: {label: Report in time}, decide_well: }
services: [storm, generator]
states: [warned, powered]
objects:
  weather: {agent: true, can: [strike, warn, flood, fail], offers: storm}
  diesel: {offers: generator}
actions:
  shed_load: {takes: 10 min}
  log_fault:
  call_lawyer:
  start_diesel: {needs: generator, effects: powered}
  buy_power: {effects: powered}
  pump: {needs: [powered, warned]}
  notify: {trains: report}
  strike: {params: [W], by: W, tell: Lightning strikes.}
  warn: {params: [W], by: W, effects: warned, tell: The river is rising.}
  flood: {params: [W], by: W, tell: The cellar floods.}
  fail: {params: [W], by: W, tell: The market closes.}
templates:
  outage:
    needs: storm(W)
    injects:
      - {do: warn(W), at: 2 h, to: operator, channel: radio}
      - {do: strike(W), at: 1 h, to: chief}
      - {do: flood(W), at: 3 h, when: not powered}
    steps:
      - any_order: [{do: shed_load, by: operator}, {do: log_fault, by: operator}]
      - {do: call_lawyer, by: chief}
      - decide: Where does the power come from?
        by: chief
        trains: decide_well
        options:
          buy: {label: Buy it, steps: [buy_power], score: 0.5, why: It is dear., injects: [{do: fail(W), at: 5 min}]}
          own: {steps: [{do: start_diesel, by: operator}]}
      - {do: pump, by: operator}
      - {do: notify, by: lawyer, critical: true, within: 1 d 3 h, from: strike}
";

fn scenario(yaml: &str) -> Value {
    batch(&domain(yaml), &Request::new(), 1).remove(0)
}

fn game(yaml: &str) -> Playthrough {
    start(&domain(yaml), &Request::new(), 0)
}

/// Makes moves such as `chief:call_lawyer`, `chief:?buy` or `3600`, and gives their verdicts.
fn play(game: &mut Playthrough, moves: &str) -> String {
    let mut verdicts = Vec::new();
    for word in moves.split(' ') {
        let request = match word.split_once(':') {
            None => Move::Wait(word.parse().unwrap()),
            Some((player, what)) => {
                what.strip_prefix('?').map_or(Move::act(what, []), Move::choose).by(player)
            }
        };
        verdicts.extend(game.play(request).verdict.map(|it| format!("{it:?}").to_lowercase()));
    }
    verdicts.join(" ")
}

const OPENING: &str = "operator:shed_load operator:log_fault chief:call_lawyer";

fn flaw(yaml: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut saved = scenario(yaml);
    edit(&mut saved);
    let saved = Scenario::from_json(&saved.to_string()).unwrap();
    domain(yaml).verify(&saved).unwrap_err().to_string()
}

fn refusal(yaml: &str) -> String {
    match domain(yaml).generator(&Request::new()) {
        Ok(generator) => generator.generate(0).unwrap_err().to_string(),
        Err(error) => error.to_string(),
    }
}

fn step<'s>(scenario: &'s mut Value, action: &str) -> &'s mut Value {
    scenario["steps"].as_array_mut().unwrap().iter_mut().find(|it| it["action"] == action).unwrap()
}

#[test]
fn every_option_is_planned_in_one_scene_and_each_step_has_its_player() {
    let mut saved = scenario(OUTAGE);
    assert_eq!(column(&saved, "players", "id"), "chief lawyer operator_1 operator_2");
    assert_eq!(saved["players"][3]["label"], "operator 2");
    assert_eq!(saved["players"][3]["brief"], "You run the plant.");
    assert!(column(&saved, "objects", "object").contains("diesel"));
    assert_eq!(column(&saved, "objectives", "objective"), "decide_well report");
    let other = &saved["branches"][0];
    assert_eq!(other["when"], "if “Buy it” is chosen");
    assert_eq!(
        other["tasks"][0]["option"],
        json!({"label": "Buy it", "score": 0.5, "why": "It is dear."})
    );
    assert_eq!(other["tasks"][0]["instead_of"], saved["tasks"][1]["id"]);
    assert_eq!(saved["tasks"][1]["label"], "Where does the power come from?");

    let shed = step(&mut saved, "shed_load")["player"].clone();
    assert_ne!(step(&mut saved, "log_fault")["player"], shed);
    assert_eq!(step(&mut saved, "notify")["by"], "trainee");
    assert_eq!(step(&mut saved, "notify")["player"], "lawyer");
    let warn = step(&mut saved, "warn");
    assert_eq!(
        warn["inject"],
        json!({"at": 7200.0, "to": ["operator_1", "operator_2"], "channel": "radio"})
    );
    assert_eq!(step(&mut saved, "pump")["time"], 7200.0);
}

#[test]
fn verify_judges_every_path_and_every_player() {
    let without_link = flaw(OUTAGE, |saved| saved["branches"][0]["links"] = json!([]));
    assert!(
        without_link.contains("no link gives it powered, if the choice is buy"),
        "{without_link}"
    );
    let without_option =
        flaw(OUTAGE, |saved| drop(saved["branches"].as_array_mut().unwrap().remove(0)));
    assert!(without_option.contains("its option buy is planned 0 times"), "{without_option}");
    let miscast = flaw(OUTAGE, |saved| step(saved, "notify")["player"] = json!("chief"));
    assert!(miscast.ends_with("(team): chief may not do it"), "{miscast}");

    let saved = Scenario::from_json(&scenario(OUTAGE).to_string()).unwrap();
    let slower = domain(&OUTAGE.replace("buy_power: {", "buy_power: {takes: 2 d, "));
    let late = slower.verify(&saved).unwrap_err().to_string();
    assert!(late.ends_with("its limit is 97200 s, if the choice is buy"), "{late}");
}

#[test]
fn an_exercise_that_fails_on_any_path_is_refused_with_the_reason() {
    let slow = refusal(&OUTAGE.replace("buy_power: {", "buy_power: {takes: 2 d, "));
    assert!(slow.contains("notify cannot be done within 27 h of strike"), "{slow}");
    let unmet = refusal(&OUTAGE.replace("buy_power: {effects: powered}", "buy_power:"));
    assert!(unmet.contains("powered"), "{unmet}");
    let alone = refusal(&OUTAGE.replace("      - {do: call_lawyer, by: chief}\n", ""));
    assert!(alone.contains("is for lawyer, who joins after call_lawyer"), "{alone}");
}

#[test]
fn steps_in_any_order_are_put_in_one_that_meets_their_limits() {
    let yaml = "
actions: {image_disk: {takes: 6 h}, warn_staff: {takes: 5 min}, ring_bank: }
templates:
  rush: {steps: [{any_order: [image_disk, {do: warn_staff, within: 1 h}, {do: ring_bank, within: 1 min}]}]}
";
    assert_eq!(column(&scenario(yaml), "steps", "action"), "ring_bank warn_staff image_disk");
    let game = &mut game(yaml);
    obey(game);
    assert_eq!(game.debrief().score, 1.0);
}

#[test]
fn a_move_is_refused_to_one_whose_step_it_is_not_or_who_has_not_joined() {
    let game = &mut game(OUTAGE);
    assert_eq!(
        play(game, "chief:shed_load lawyer:notify lawyer:call_lawyer"),
        "refused refused refused"
    );
    assert_eq!(play(game, "operator_2:shed_load operator_2:log_fault"), "right right");
    let reply = game.play(Move::act("call_lawyer", []).by("chief"));
    assert_eq!(
        (reply.cues[0].sort, reply.cues[0].by.as_deref()),
        (CueSort::Joined, Some("lawyer"))
    );
    assert_eq!(reply.decisions[0].by, ["chief"]);
    assert_eq!(
        play(game, "operator:start_diesel operator:?own chief:?own"),
        "refused refused right"
    );
    assert!(game.answer(r#"{"do": "pump", "as": "cook"}"#).error.unwrap().starts_with("no player"));
    assert_eq!(game.debrief().mistakes, []);
}

#[test]
fn an_option_multiplies_the_score_of_the_team_and_of_who_chose_it() {
    for (option, score) in [("own", 1.0), ("buy", 0.5)] {
        let game = &mut game(OUTAGE);
        play(game, &format!("{OPENING} chief:?{option}"));
        assert!(obey(game).last().unwrap().done);
        let debrief = game.debrief();
        assert_eq!((debrief.score, debrief.decisions[0].option.as_str()), (score, option));
        let scores =
            |parts: &[drillsmith::live::Standing]| Vec::from_iter(parts.iter().map(|it| it.score));
        assert_eq!(scores(&debrief.players), [score, 1.0, 1.0, 1.0]);
        assert_eq!(scores(&debrief.objectives), [score, 1.0]);
    }
}

#[test]
fn a_time_limit_runs_from_its_action_whether_or_not_its_step_is_due() {
    let rest = format!("{OPENING} chief:?own operator:start_diesel operator:pump lawyer:notify");
    for (hours, late) in [(27.5, 0), (28.5, 1)] {
        let game = &mut game(OUTAGE);
        play(game, &format!("{} {rest}", hours * 3600.0));
        let debrief = game.debrief();
        assert_eq!(debrief.mistakes.len(), late);
        for mistake in debrief.mistakes {
            assert_eq!((mistake.verdict, mistake.time), (Verdict::Late, 28.0 * 3600.0));
            assert_eq!(mistake.player.as_deref(), Some("lawyer"));
            assert_eq!(mistake.tell, "Not done within 27 h: notify.");
        }
    }
}

#[test]
fn injects_come_by_the_clock_to_those_addressed_and_one_with_a_condition_only_if_that_holds() {
    let told = |game: &mut Playthrough| {
        let line =
            |cue: drillsmith::live::Cue| format!("{} {} {:?}", cue.time, cue.name.unwrap(), cue.to);
        Vec::from_iter(wait(game, 4 * 3600).into_iter().map(line))
    };
    let warn = r#"7200 warn ["operator_1", "operator_2"]"#;
    assert_eq!(told(&mut game(OUTAGE)), [r#"3600 strike ["chief"]"#, warn, "10800 flood []"]);
    let busy = &mut game(OUTAGE);
    play(busy, &format!("{OPENING} chief:?buy chief:buy_power"));
    assert_eq!(told(busy), ["900 fail []", r#"3600 strike ["chief"]"#, warn]);
}

#[test]
fn the_engine_plays_whoever_is_absent_and_keeps_their_injects_from_the_others() {
    let domain = domain(OUTAGE);
    let scenario = domain.generator(&Request::new()).unwrap().generate(0).unwrap();
    let game = &mut domain.play(&scenario, &Options::new().players(["chief"])).unwrap();
    let replies = obey(game);
    let cues =
        Vec::from_iter(replies.iter().flat_map(|it| &it.cues).filter_map(|it| it.name.as_deref()));
    assert_eq!(cues, ["log_fault", "shed_load", "start_diesel", "strike", "pump", "notify"]);
    let debrief = game.debrief();
    assert_eq!((debrief.score, debrief.players.len(), debrief.players[0].done.len()), (1.0, 1, 2));
    assert!(domain.play(&scenario, &Options::new().players(["cook"])).is_err());
}

#[test]
fn a_decision_can_be_made_too_soon_or_too_late_but_not_skipped() {
    let soon = &mut game(OUTAGE);
    assert_eq!(play(soon, "chief:?buy"), "early");
    assert!(obey(soon).last().unwrap().done);
    assert_eq!(soon.debrief().decisions[0].option, "buy");

    let late = &mut game(OUTAGE);
    assert!(play(late, &format!("{OPENING} lawyer:notify chief:?buy")).ends_with("early right"));
    assert!(obey(late).last().unwrap().done);
}

#[test]
fn the_menu_and_hints_are_for_one_player_and_give_no_option_away() {
    let game = &mut game(OUTAGE);
    let menu = |game: &mut Playthrough, request| {
        Vec::from_iter(game.play(request).menu.unwrap().into_iter().map(|it| it.action))
    };
    let whole = menu(game, Move::Menu).join(" ");
    assert_eq!(whole.contains("start_diesel"), whole.contains("buy_power"), "{whole}");
    assert!(!whole.contains("decide"), "{whole}");
    assert!(!menu(game, Move::Menu.by("chief")).contains(&"shed_load".to_owned()));
    let reply = game.answer(r#"{"hint": true, "as": "chief"}"#);
    assert!(reply.hint.is_none() && reply.say[0].starts_with("The next step is for operator"));
    let hint = game.play(Move::Hint.by("operator_2")).hint.unwrap();
    assert_eq!(hint.to_string(), r#"{"as":"operator_2","do":"shed_load"}"#);
}

#[test]
fn mistakes_in_the_new_keys_are_named() {
    for (old, new, message) in [
        ("by: lawyer,", "by: lawer,", "did you mean \"lawyer\""),
        ("count: 2", "count: 0", "a number of people from 1 to 20"),
        ("within: 1 d 3 h, ", "", "this step has no `within`"),
        ("at: 1 h, ", "", "an inject needs the key \"at\""),
        ("do: strike(W), at", "do: notify, at", "an inject takes an agent's action"),
        ("score: 0.5", "score: 5", "from 0 to 1"),
        ("          own: {steps: [{do: start_diesel, by: operator}]}\n", "", "at least two"),
        ("trains: report", "trains: reprot", "did you mean \"report\""),
        ("decide_well: }", "decide_well: , pump: }", "pump"),
        (
            "  chief: {label",
            "  operator_1:\n  chief: {label",
            "is also what one operator is called",
        ),
    ] {
        assert!(OUTAGE.contains(old), "{old}");
        let error = Domain::from_yaml(&[("test.yaml", &OUTAGE.replace(old, new))]).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

const TANK: &str = "
services: [warm]
objects: {tank: {offers: {service: warm, trends: {age: {by: 1, per: 1 min}}}, attrs: {temp: 10, age: 0}}}
actions:
  add_ice: {params: [T], takes: 10 min, changes: {T.temp: {by: -2}}}
  truck: {takes: 1 min}
  bottle: {params: [T], needs: T.age < 45}
templates:
  spoiling:
    needs: warm(T)
    steps:
      - decide: Which?
        options:
          away: {steps: truck}
          ice: {score: 0.4, steps: {repeat: add_ice(T), until: T.temp <= 2, max: 6}}
      - bottle(T)
";

#[test]
fn the_numbers_run_on_every_path() {
    let saved = scenario(TANK);
    assert_eq!(column(&saved["branches"][0], "steps", "action").matches("add_ice").count(), 4);
    let game = &mut game(TANK);
    game.play(Move::choose("ice"));
    obey(game);
    let debrief = game.debrief();
    assert_eq!((debrief.score, debrief.passed, debrief.mistakes.len()), (0.4, true, 0));

    let saved = Scenario::from_json(&saved.to_string()).unwrap();
    assert_eq!(domain(TANK).verify(&saved), Ok(()));
    let stricter = TANK.replace("age < 45", "age < 35");
    let flaw = domain(&stricter).verify(&saved).unwrap_err().to_string();
    assert!(flaw.ends_with("T.age < 35 does not hold, if the choice is ice"), "{flaw}");
    assert!(refusal(&stricter).contains("bottle needs T.age < 35"));
    assert_eq!(domain(&format!("players: [keeper]{stricter}")).check().fairness, []);
    let late = TANK.replace("- bottle(T)", "- {do: bottle(T), within: 15 min, from: add_ice}");
    assert!(refusal(&late).contains("bottle cannot be done within 15 min of add_ice"));
}

#[test]
fn lateness_that_one_player_causes_an_absent_one_counts_for_the_one_who_plays() {
    let domain = domain(OUTAGE);
    let scenario = domain.generator(&Request::new()).unwrap().generate(0).unwrap();
    let game = &mut domain.play(&scenario, &Options::new().players(["chief"])).unwrap();
    wait(game, 30 * 3600);
    obey(game);
    let debrief = game.debrief();
    assert_eq!(debrief.mistakes[0].player.as_deref(), Some("chief"));
    assert_eq!((debrief.score, debrief.players[0].score), (0.8, 0.8));
    assert_eq!(
        debrief.objectives.last().map(|it| (it.id.as_str(), it.score)),
        Some(("report", 0.8))
    );
}
