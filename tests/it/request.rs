//! Requests and diagnostics as data.

use drillsmith::{
    Code, Diagnostic, Domain, Error, Location, Request, RequestFile, RequestKey, Scenario, Source,
    Spelling,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

fn first_aid() -> Domain {
    Domain::builtin("first-aid").unwrap()
}

fn read(json: Value) -> Result<Request, String> {
    serde_json::from_value(json).map_err(|error| error.to_string())
}

fn with_every_key() -> Request {
    Request::new()
        .task("treat_burn")
        .task_at("calm_victim", 0.6)
        .skill("make_safe", "advanced")
        .level("1.0")
        .setting("home")
        .template("standard")
        .with("kettle")
        .without("ice")
        .without_task("resuscitate")
        .without_prop("manikin")
        .such_that("P.age >= 16")
        .focus(true)
        .tolerance(0.2)
        .max_nodes(u64::MAX)
        .max_nesting(3)
        .max_added(4)
        .variant(2)
        .language("nl")
        .curve(["beginner", "0.5"])
        .colleague("bystander")
        .known_skills([("cool_burn", 0.25)])
}

#[test]
fn every_key_is_written_and_read_back() {
    let request = with_every_key();
    assert!(RequestKey::ALL.iter().all(|&key| request.states(key) && !Request::new().states(key)));
    let written = json!(request);
    assert_eq!(written["task"], json!(["treat_burn", {"calm_victim": 0.6}]));
    assert_eq!(json!(read(written.clone()).unwrap()), written);
    assert_eq!(json!(Request::new()), json!({}));
}

#[test]
fn a_serialised_request_is_a_request_file() {
    let written = json!(with_every_key().known_skills([]));
    let file = RequestFile::load(Source::memory("request.json", written.to_string())).unwrap();
    assert_eq!(json!(file.request), written);
}

#[test]
fn shorthands_and_the_fields_of_a_form_are_read() {
    let form = json!({
        "task": "treat_burn", "level": "", "setting": null, "skill": ["cool_burn=0.4"],
        "with": [""], "curve": "0.3, 0.8", "focus": "yes", "limits": {"nodes": "5000"},
    });
    let built = Request::new()
        .task("treat_burn")
        .skill("cool_burn", 0.4)
        .curve([0.3, 0.8])
        .focus(true)
        .max_nodes(5000);
    assert_eq!(json!(read(form).unwrap()), json!(built));
}

#[test]
fn targets_keep_their_order() {
    let request: Request = serde_json::from_str(r#"{"targets": {"z": 1.0, "a": null}}"#).unwrap();
    assert_eq!(Vec::from_iter(request.stated_tasks()), [("z", Some("1.0")), ("a", None)]);
}

#[test]
fn a_mistake_names_its_key() {
    let mistake = |json| read(json).unwrap_err();
    assert_eq!(
        mistake(json!({"seting": "home"})),
        "a request has no key \"seting\"; did you mean \"setting\"?"
    );
    assert_eq!(
        mistake(json!({"variant": -1})),
        "`variant`: expected a whole number, 0 or more, but found \"-1\""
    );
    assert!(mistake(json!({"limits": {"node": 1}})).contains("no key \"node\""));
    assert!(mistake(json!({"skill": "cool_burn"})).contains("a skill needs a level"));
    assert!(mistake(json!({"known_skills": "cool_burn=high"})).contains("expected a number"));
    assert!(serde_json::from_str::<Request>(r#"{"level": 0, "level": 1}"#).is_err());
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Seeded {
    seed: u64,
    #[serde(flatten)]
    request: Request,
}

#[test]
fn a_flattened_request_leaves_unknown_keys_to_be_refused() {
    let stated = json!({"seed": 7, "task": ["treat_burn"]});
    let seeded: Seeded = serde_json::from_value(stated.clone()).unwrap();
    assert_eq!(json!(seeded), stated);
    let mistake = serde_json::from_value::<Seeded>(json!({"seed": 7, "tusk": "a"})).unwrap_err();
    assert!(mistake.to_string().contains("tusk"), "{mistake}");
}

#[test]
fn a_scenario_is_made_again_from_its_request() {
    let domain = first_aid();
    let generate = |request: &Request, seed| -> Scenario {
        domain.generator(request).unwrap().generate(seed).unwrap()
    };
    let burn = Request::new().task("treat_burn");
    let requests = [
        Request::new(),
        burn.clone().with("kettle").without("ice").without_prop("manikin").focus(true),
        burn.clone().known_skills([("treat_burn", 0.8), ("calm_victim", 0.333)]).language("nl"),
        burn.curve([0.2, 1.0]).without_task("resuscitate").variant(2).max_nodes(5000),
    ];
    for (seed, request) in (1..).zip(&requests) {
        let scenario = generate(request, seed);
        assert_eq!(generate(&scenario.request(), scenario.seed()), scenario);
        let saved: Seeded = serde_json::from_value(json!(scenario)["request"].take()).unwrap();
        assert_eq!(generate(&saved.request, saved.seed), scenario);
    }
}

#[test]
fn messages_name_keys_as_the_caller_spells_them() {
    let domain = first_aid();
    let refusal = |request: Request| match domain.generator(&request) {
        Ok(generator) => generator.generate(1).unwrap_err().to_string(),
        Err(error) => error.to_string(),
    };
    let shouted = Spelling::new(|key, _| key.to_uppercase());
    let cases = [
        (Request::new().max_nodes(1), "(`limits.nodes`)", "(--max-nodes)", "(LIMITS.NODES)"),
        (Request::new().without("resuscitate"), "`without_task`", "--without-task", "WITHOUT_TASK"),
    ];
    for (request, as_key, as_flag, as_shouted) in cases {
        assert!(refusal(request.clone()).contains(as_key));
        assert!(refusal(request.clone().spelled(Spelling::FLAGS)).contains(as_flag));
        assert!(refusal(request.spelled(shouted)).contains(as_shouted));
    }
}

#[test]
fn an_error_serialises_as_its_diagnostics() {
    let mistake = Diagnostic::error(Code::WRONG_VALUE, "no score")
        .at(Location::new("a.csv", 2, 1))
        .with_help("give one");
    let expected = json!({
        "code": "wrong-value", "severity": "error", "message": "no score", "help": "give one",
        "file": "a.csv", "line": 2, "column": 1, "related": [],
    });
    assert_eq!(serde_json::to_string(&mistake).unwrap(), expected.to_string());
    assert_eq!(json!(Error::from(mistake)), json!({"diagnostics": [expected]}));
    assert_eq!(Error::from_diagnostics(Vec::new()), None);
}
