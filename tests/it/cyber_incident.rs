//! The built-in domains for teams: `cyber-incident`, and the players of `dispatch` and `ward`.
//!
//! `CYBER_SCENARIOS=200` plays that many scenarios, in place of one of each template in each setting.

use std::collections::BTreeSet;

use drillsmith::api::domains::{self, TestOptions, TestResult};
use drillsmith::live::{Debrief, Move, Options};
use drillsmith::{Domain, Format, Request, Scenario};
use serde_json::Value;

use crate::players::obey;
use crate::support::{batch, column};

const TEMPLATES: [&str; 3] = ["ransomware", "email_compromise", "leaked_key"];
const SETTINGS: [&str; 3] = ["hospital", "bank", "online_shop"];

/// Goes through the templates, then the settings, and changes the level each time.
fn scenario(domain: &Domain, number: usize) -> Scenario {
    let request = Request::new()
        .template(TEMPLATES[number % 3])
        .setting(SETTINGS[number / 3 % 3])
        .level(["beginner", "advanced"][number % 2]);
    domain.generator(&request).unwrap().generate(number as u64).unwrap()
}

/// Each option, after the options that lead to its decision. Those are in the name of its task.
fn ways_to_options(saved: &Value) -> Vec<Vec<&str>> {
    let parts = saved["branches"].as_array().unwrap().iter().chain([saved]);
    let tasks = parts.filter_map(|part| part["tasks"].as_array()).flatten();
    let options = tasks.filter(|task| task.get("option").is_some());
    options
        .map(|task| {
            let outer = task["task"].as_str().unwrap().split('.');
            outer.chain(task["method"].as_str()).collect()
        })
        .collect()
}

/// Follows the hints to the end, but takes any of the `wanted` options that comes up.
fn play_with(domain: &Domain, scenario: &Scenario, wanted: &[&str]) -> Debrief {
    let mut game = domain.play(scenario, &Options::new()).unwrap();
    for _ in 0..1000 {
        let reply = game.play(Move::Hint);
        let Some(hint) = reply.hint else {
            assert!(reply.done, "{}", game.log());
            return game.debrief();
        };
        let mut offered = reply.decisions.iter().flat_map(|decision| &decision.options);
        let chosen = offered.find(|option| wanted.contains(&option.id.as_str()));
        let request = chosen.map_or(hint, |option| Move::choose(&option.id));
        assert!(game.play(request).ok, "{}", game.log());
    }
    panic!("the hints do not end: {}", game.log());
}

#[test]
fn scenarios_verify_and_hints_finish_every_option_with_no_mistake() {
    let domain = Domain::builtin("cyber-incident").unwrap();
    let count = std::env::var("CYBER_SCENARIOS").map_or(9, |count| count.parse().unwrap());
    for number in 0..count {
        let scenario = scenario(&domain, number);
        assert_eq!(domain.verify(&scenario), Ok(()));
        let saved: Value = serde_json::from_str(&domain.render(&scenario, Format::Json)).unwrap();
        let ways = ways_to_options(&saved);
        assert!(ways.len() >= 9, "{ways:?}");
        let mut taken = BTreeSet::new();
        for way in &ways {
            let option = *way.last().unwrap();
            if taken.contains(option) {
                continue;
            }
            let debrief = play_with(&domain, &scenario, way);
            assert_eq!(debrief.mistakes, [], "scenario {number}, option {option}");
            assert!(debrief.players.len() >= 5);
            assert!(debrief.players.iter().all(|player| !player.done.is_empty()));
            taken.extend(debrief.decisions.into_iter().map(|decision| decision.option));
            assert!(taken.contains(option), "scenario {number}, option {option}");
        }
    }
}

#[test]
fn it_has_no_warning_and_its_tests_are_proved() {
    let domain = Domain::builtin("cyber-incident").unwrap();
    let messages = Vec::from_iter(domain.check().diagnostics.into_iter().map(|it| it.message));
    let gap = "notify_supervisor cannot be trained in hospital and online_shop \
               with templates email_compromise, leaked_key and ransomware";
    assert_eq!(messages, [gap]);
    let report = domains::test(&domain, &TestOptions::default()).unwrap();
    assert!(report.tests.len() >= 12);
    assert!(report.tests.iter().all(|test| test.result == TestResult::Proved), "{}", report.text());
}

/// Makes a scenario as it was saved before its domain had players.
fn forget_players(saved: &mut Value) {
    match saved {
        Value::Object(fields) => {
            fields.retain(|key, _| !["players", "player", "or_by"].contains(&key.as_str()));
            fields.values_mut().for_each(forget_players);
        }
        Value::Array(items) => items.iter_mut().for_each(forget_players),
        _ => {}
    }
}

#[test]
fn dispatch_and_ward_give_each_player_work_and_can_be_played_alone() {
    for (name, template, players) in [
        ("dispatch", "shift", "fire hazmat police"),
        ("ward", "deteriorating_patient", "doctor nurse_1 nurse_2"),
    ] {
        let domain = Domain::builtin(name).unwrap();
        for mut saved in batch(&domain, &Request::new().template(template), 3) {
            assert_eq!(column(&saved, "players", "id"), players);
            let steps = saved["steps"].as_array().unwrap();
            let busy = BTreeSet::from_iter(steps.iter().filter_map(|step| step["player"].as_str()));
            assert_eq!(Vec::from_iter(busy).join(" "), players);

            forget_players(&mut saved);
            let alone = Scenario::from_json(&saved.to_string()).unwrap();
            assert_eq!(domain.verify(&alone), Ok(()));
            let mut game = domain.play(&alone, &Options::new()).unwrap();
            assert!(obey(&mut game).last().unwrap().done);
            assert_eq!(game.debrief().mistakes, []);
        }
    }
}
