//! What an author has for teams: the proof of fairness, objectives as targets, `diff`, translations and
//! `export`.

use std::collections::BTreeSet;
use std::fs;

use drillsmith::check::FairnessStatus::{self, Proved, Undecided, Unfair};
use drillsmith::{Code, Diagnostic, Domain, NoScenario, Request, Scenario};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use crate::support::{batch, column, domain, run_in};

const TEAMS: &str = include_str!("../hashes/teams/domain.yaml");

fn statuses(domain: &Domain) -> Vec<FairnessStatus> {
    domain.check().fairness.iter().map(|it| it.status).collect()
}

fn found(yaml: &str, code: Code) -> Vec<Diagnostic> {
    domain(yaml).check().diagnostics.into_iter().filter(|it| it.code == code).collect()
}

fn edited(yaml: &str, old: &str, new: &str) -> String {
    assert!(yaml.contains(old), "{old}");
    yaml.replacen(old, new, 1)
}

#[test]
fn a_fair_exercise_is_proved_and_shows_no_implied_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("d.yaml"), TEAMS.split("translations:").next().unwrap()).unwrap();
    let checked = run_in(folder.path(), "check d.yaml --deny warnings");
    assert_eq!(checked.status, 0, "{}", checked.out);
    assert!(checked.out.contains("template outage: proved fair"), "{}", checked.out);
    let json = run_in(folder.path(), "check d.yaml --format json").out;
    assert!(json.contains(r#""status":"proved""#), "{json}");
    let listed = run_in(folder.path(), "list d.yaml").out;
    assert!(listed.contains("players\n  chief") && listed.contains("objectives\n  keep_running"));
    let misspelt = run_in(folder.path(), "generate d.yaml --task outage.decide1.own").err;
    assert!(misspelt.contains("no task or action") && !misspelt.contains("did you mean"));
    let drawn = run_in(folder.path(), "graph d.yaml").out;
    let actions = run_in(folder.path(), "query d.yaml 'action(A)'").out;
    assert!(!(checked.out + &json + &listed + &drawn + &actions).contains("decide1"));
}

#[test]
fn the_proof_does_not_range_over_objects() {
    let mut yaml =
        "players: [a, b]\nsettings: [x, y, z]\nservices: [s0, s1, s2, s3, s4, s5, s6, s7]\n\
                    actions: {rest: , work: {needs: [s0, s1, s2, s3, s4, s5, s6, s7]}}\n\
                    templates: {main: {steps: [work, rest]}}\nobjects:\n"
            .to_owned();
    yaml.extend((0..80).map(|it| format!("  tool{it}: {{offers: s{}}}\n", it % 8)));
    assert_eq!(statuses(&domain(&yaml)), [Proved]);
}

#[test]
fn the_command_in_the_help_gives_the_unfair_drill_though_no_seed_does() {
    let yaml = "players: [a, b]\nservices: [tool]\nsettings: [shop]\nactions: [lift, hold]\n\
                tasks: {job: {methods: {
                  pair: {difficulty: [0, 0.8], steps: [lift, hold]},
                  solo: {difficulty: 1, steps: lift}}}}\ntemplates: {main: {steps: job}}";
    let [idle] = &found(yaml, Code::IDLE_PLAYER)[..] else { panic!("one player is idle") };
    assert!(idle.message.contains("with method solo of job"), "{}", idle.message);
    let command = idle.help.as_ref().unwrap().split('`').find(|it| it.contains("DOMAIN")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("d.yaml"), yaml).unwrap();
    let command = command.replace("drillsmith ", "").replace("DOMAIN", "d.yaml") + " --format json";
    let drill: Value = serde_json::from_str(&run_in(folder.path(), &command).out).unwrap();
    assert_eq!(drill["steps"].as_array().unwrap().len(), 1);
}

#[test]
fn one_who_joins_late_needs_a_step_only_on_the_paths_on_which_they_join() {
    let yaml = "players: {lead: , lawyer: {joins_after: call}}\nactions: [call, advise, rest]\n\
                templates: {main: {steps: {decide: Call?, by: lead, options: {
                  ring: {steps: [call, {do: advise, by: lawyer}]}, wait: {steps: rest}}}}}";
    assert_eq!(statuses(&domain(yaml)), [Proved]);
    let idle = found(&edited(yaml, "steps: rest", "steps: call"), Code::IDLE_PLAYER);
    assert_eq!(
        idle[0].message,
        "lawyer has nothing to do in template main, if the team chooses wait"
    );
}

#[test]
fn a_step_depends_on_what_its_task_needs_and_goes_to_one_who_is_told() {
    let yaml = edited(TEAMS, "pump: {needs: warned}", "pump:");
    let yaml = edited(&yaml, "{steps: pump}", "{needs: warned, steps: pump}");
    let deaf = edited(&yaml, "to: operator", "to: chief");
    let unheard = found(&deaf, Code::UNHEARD_INJECT);
    assert!(unheard[0].message.contains("is not told of warn, though pump depends on it"));
    let shared = edited(&deaf, "drain, by: operator", "drain, by: [operator, chief]");
    assert!(found(&shared, Code::UNHEARD_INJECT).is_empty());
}

#[test]
fn an_option_that_cannot_be_done_in_time_is_named_with_its_overrun() {
    let yaml = edited(TEAMS, "{effects: bought}", "{effects: bought, takes: 30 h}");
    let yaml = edited(&yaml, "        within: 1 h\n", "");
    assert_eq!(statuses(&domain(&yaml)), [Proved, Unfair]);
    let message = &found(&yaml, Code::IMPOSSIBLE_DEADLINE)[0].message;
    let expected = "notify is 3 h 10 min late in template outage, if the team chooses buy";
    assert!(message.starts_with(expected), "{message}");
}

#[test]
fn the_rounds_of_a_loop_count_against_a_deadline_and_an_endless_task_is_not_decided() {
    let yaml = "players: [a]\nactions: {start: , stir: {takes: 1 h}, stop: }\ntemplates: {main: {steps: \
                [start, {repeat: stir, max: 2}, {do: stop, within: 2 h, from: start}]}}";
    assert_eq!(statuses(&domain(yaml)), [Proved]);
    assert_eq!(statuses(&domain(&edited(yaml, "max: 2", "max: 3"))), [Unfair]);
    let endless = "players: [a]\nactions: [look]\ntemplates: {main: {steps: watch}}\n\
                   tasks: {watch: {methods: {once: {steps: look}, more: {steps: [look, watch]}}}}";
    assert_eq!(statuses(&domain(endless)), [Undecided]);
}

/// Two tasks of two methods each, with random players, needs and addressees.
fn random_domain(seed: u64) -> String {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut pick = |all: &[&str]| all[dice.next_u32() as usize % all.len()].to_owned();
    let mut yaml = "players: [a, b]\nservices: [source, tool, news]\nstates: [told]\nobjects:
  spy: {agent: true, can: [tell, print], offers: source}
  saw: {offers: tool}
  axe: {offers: tool}
  paper: {offers: news}
actions:
  tell: {params: [S], by: S, effects: told}
  print: {params: [S], by: S, effects: news(S)}
  ask: {effects: told}
  act: {needs: told}
  read: {needs: news}
  cut: {needs: tool}
tasks:\n"
        .to_owned();
    for task in ["first", "second"] {
        yaml += &format!("  {task}:\n    methods:\n");
        for method in ["one", "two"] {
            let steps = [(); 2].map(|()| {
                let action = pick(&["ask", "act", "read", "cut", "cut", "cut"]);
                format!("{{do: {action}, by: {}}}", pick(&["a", "b", "[a, b]"]))
            });
            yaml += &format!("      {method}: {{steps: [{}]}}\n", steps.join(", "));
        }
    }
    let injects = ["tell", "print"]
        .map(|it| format!("{{do: {it}(S), at: 1 h, to: {}}}", pick(&["a", "b", "[a, b]"])));
    let injects = injects.join(", ");
    yaml + &format!(
        "templates: {{main: {{needs: source(S), steps: [first, second], injects: [{injects}]}}}}"
    )
}

/// The codes that a scenario without decisions deserves, read from its JSON.
fn faults_of(scenario: &Value) -> Vec<&'static str> {
    let steps = scenario["steps"].as_array().unwrap();
    let step = |id: &Value| steps.iter().find(|step| step["id"] == *id);
    let is_idle = |player: &str| steps.iter().all(|step| step["player"] != player);
    let is_unheard = |link: &Value| {
        let told = step(&link["from"]).and_then(|it| it["inject"]["to"].as_array());
        told.zip(step(&link["to"])).is_some_and(|(told, it)| !told.contains(&it["player"]))
    };
    let mut faults = Vec::new();
    faults.extend((is_idle("a") || is_idle("b")).then_some("idle-player"));
    let has_unheard = scenario["links"].as_array().unwrap().iter().any(is_unheard);
    faults.extend(has_unheard.then_some("unheard-inject"));
    faults
}

#[test]
fn the_proof_agrees_with_a_look_at_every_drill() {
    let mut verdicts = BTreeSet::new();
    for seed in 0..40 {
        let yaml = random_domain(seed);
        let domain = domain(&yaml);
        let generator = domain.generator(&Request::new()).unwrap();
        let mut expected = BTreeSet::new();
        for variant in 1.. {
            let request = Request::new().variant(variant);
            let Ok(drill) = domain.generator(&request).unwrap().generate(1) else { break };
            expected.extend(faults_of(&serde_json::to_value(&drill).unwrap()));
        }
        assert!(generator.generate(1).is_ok(), "{yaml}");
        let checked = domain.check();
        let codes = checked.diagnostics.iter().map(|it| it.code.name);
        let codes = codes.filter(|it| ["idle-player", "unheard-inject"].contains(it));
        assert_eq!(BTreeSet::from_iter(codes), expected, "{yaml}");
        assert_eq!(checked.fairness[0].status == Proved, expected.is_empty(), "{yaml}");
        verdicts.insert(expected);
    }
    assert!(verdicts.len() >= 3, "only {verdicts:?} came up");
}

const OBJECTIVES: &str = "
objectives: [inform, judge, unused]
services: [pigeon]
actions: {mail: {trains: inform}, ring: {trains: inform}, fly: {trains: inform, needs: pigeon}, rest: }
tasks:
  react:
    methods:
      idle: {steps: rest}
      write: {steps: mail}
      send: {steps: fly}
      think:
        steps: {decide: Ring?, trains: judge, options: {wait: {steps: rest}, call: {steps: ring, score: 0.5}}}
templates: {busy: {steps: react}, also: {steps: [rest, react]}, quiet: {steps: rest}}
tests:
  no_rest: {never: 'does(N, rest)', for: {task: inform, template: busy, without_task: ring}}
";

#[test]
fn an_objective_as_a_target_gives_each_trainer_that_can_be_had() {
    let domain = domain(OBJECTIVES);
    let generator = domain.generator(&Request::new().task("inform")).unwrap();
    let mut trainers = BTreeSet::new();
    let seeded = (1..=20).map(|seed| generator.generate(seed).unwrap());
    for scenario in seeded.chain(generator.distinct(1).unwrap()) {
        assert_eq!(domain.verify(&scenario), Ok(()));
        let again = domain.generator(&scenario.request()).unwrap().generate(scenario.seed());
        assert_eq!(again.unwrap().to_json(), scenario.to_json());
        let json = serde_json::to_value(&scenario).unwrap();
        assert_eq!(json["request"]["targets"], serde_json::json!({"inform": 0.25}));
        trainers.insert(json["steps"].as_array().unwrap().last().unwrap()["action"].to_string());
    }
    assert!(trainers.contains("\"mail\"") && trainers.contains("\"ring\""), "{trainers:?}");
    for scenario in batch(&domain, &Request::new().task("inform").task("judge"), 5) {
        assert!(column(&scenario, "steps", "action").contains("ring"));
    }
}

#[test]
fn an_objective_that_a_drill_lacks_is_refused() {
    let domain = domain(OBJECTIVES);
    for request in [Request::new().task("unused"), Request::new().task("inform").template("quiet")]
    {
        let refusal = domain.generator(&request).unwrap().generate(1).unwrap_err();
        assert!(matches!(refusal, NoScenario::Impossible(_)));
        assert!(refusal.to_string().contains("anything that trains"), "{refusal}");
    }
    let drill = domain.generator(&Request::new().template("quiet")).unwrap().generate(1).unwrap();
    let forged = edited(&drill.to_json(), r#""targets":{}"#, r#""targets":{"inform":0.25}"#);
    let flaw = domain.verify(&Scenario::from_json(&forged).unwrap()).unwrap_err();
    assert!(flaw.to_string().contains("trains the target inform"), "{flaw}");
    assert!(domain.generator(&Request::new().skill("inform", 0.5)).is_err());
}

#[test]
fn a_test_may_be_narrowed_to_an_objective() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("d.yaml"), OBJECTIVES).unwrap();
    let tested = run_in(folder.path(), "test d.yaml");
    assert_eq!(tested.status, 0, "{}{}", tested.out, tested.err);
}

#[test]
fn diff_tells_each_change_to_a_team() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.yaml"), TEAMS).unwrap();
    for (old, new, status, expected) in [
        ("count: 2", "count: 3", 1, "`count`"),
        ("{joins_after: call_lawyer}", "", 1, "`joins_after`"),
        ("  keep_running:\n", "  keep_running:\n  talk:\n", 1, "objective talk"),
        ("{chief: {brief", "{lawyer: , chief: {brief", 1, "has the player lawyer"),
        ("by: [chief]", "by: operator", 1, "`by`"),
        ("from: strike", "from: warn", 1, "`from`"),
        ("score: 0.5", "score: 0.2", 1, "score in option buy"),
        ("[buy_power]", "[haggle, buy_power]", 1, "steps in option buy"),
        ("          buy:\n", "          sit:\n          buy:\n", 1, "has the option sit"),
        ("at: 2 h", "at: 3 h", 1, "`at`"),
        ("at: 5 min", "at: 6 min", 1, "in option buy"),
        ("at: 1 h", "at: 90 min", 1, "at 90 min"),
        ("to: operator", "to: chief", 1, "`to`"),
        ("radio", "phone", 1, "`channel`"),
        ("{trains: report_in_time}", "", 1, "trains report_in_time"),
        ("    trains: [keep_running]\n", "", 1, "trains keep_running"),
        ("        trains: keep_running\n", "", 1, "trains keep_running"),
        ("power come from", "current come from", 0, "template outage"),
        ("may close", "may shut", 0, "template outage"),
        ("kan sluiten", "sluit", 0, "template outage"),
        ("You run", "You work", 0, "player operator"),
    ] {
        fs::write(folder.path().join("new.yaml"), edited(TEAMS, old, new)).unwrap();
        let diff = run_in(folder.path(), "diff old.yaml new.yaml");
        assert_eq!(diff.status, status, "{old}\n{}{}", diff.out, diff.err);
        assert!(
            diff.out.contains(expected) && !diff.out.contains("decide1"),
            "{old}\n{}",
            diff.out
        );
    }
}

#[test]
fn a_decision_is_translated_and_what_it_lacks_is_reported() {
    let request = Request::new().template("outage").language("nl");
    let drill = batch(&domain(TEAMS), &request, 1)[0].to_string();
    for text in ["Waar komt de stroom vandaan?", "Start de diesel", "De markt kan sluiten."] {
        assert!(drill.contains(text), "{text}");
    }
    let lacking = |yaml: &str| {
        let messages = domain(yaml).check().diagnostics.into_iter().map(|it| it.message);
        let paths = messages.map(|it| it.split(' ').next().unwrap().to_owned());
        BTreeSet::from_iter(
            paths.filter_map(|it| Some(it.split_once("outage.decide1.")?.1.to_owned())),
        )
    };
    assert_eq!(Vec::from_iter(lacking(TEAMS)), ["buy.debrief", "buy.label"]);
    assert_eq!(
        Vec::from_iter(lacking(TEAMS.split("    templates.outage").next().unwrap())),
        ["buy.debrief", "buy.label", "buy.why", "label", "own.avoid.haggle.why", "own.label"]
    );
    for (right, wrong) in [("decide1.buy", "decide1.by"), ("decide1.label", "decide2.label")] {
        let error = Domain::from_yaml(&[("d.yaml", &edited(TEAMS, right, wrong))]).unwrap_err();
        assert_eq!(error.diagnostics()[0].code, Code::UNKNOWN_NAME);
    }
}

#[test]
fn an_export_has_a_valid_plan_of_the_listed_path_and_says_what_it_leaves_out() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line);
    fs::write(folder.path().join("d.yaml"), TEAMS).unwrap();
    for (target, other) in [("start_diesel", "buy"), ("buy_power", "start")] {
        let drill = run(&format!("generate d.yaml --task {target} --format json")).out;
        fs::write(folder.path().join("drill.json"), drill).unwrap();
        for form in ["hddl", "pddl"] {
            let to = format!("{target}-{form}");
            let exported =
                run(&format!("export d.yaml drill.json --format {form} --output-dir {to}"));
            for word in ["players:", "decisions:", "injects:", "objectives:", "time:"] {
                assert!(exported.err.contains(word), "{}", exported.err);
            }
            let judged =
                run(&format!("validate {to}/domain.{form} {to}/problem.{form} {to}/problem.plan"));
            assert_eq!(judged.status, 0, "{}{}", judged.out, judged.err);
            let plan = fs::read_to_string(folder.path().join(&to).join("problem.plan")).unwrap();
            assert!(plan.contains(target) && !plan.contains(other), "{plan}");
        }
    }
}
