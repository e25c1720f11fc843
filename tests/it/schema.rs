//! `drillsmith schema`. The schemas must agree with the readers, which are the authority.

use std::fs;
use std::path::{Path, PathBuf};

use drillsmith::{Domain, Request, RequestFile};
use serde_json::{Value, json};

use crate::support::{batch, domain, files_in, root, run};

const SHORTHANDS: &str = r#"
format: "1"
name: 112
levels: {3: "0.9"}
settings: [112, true, null, {home: {is: 112}}]
services: light, heat
values: {part: [hand, {arm: {label: left arm}}]}
states: ["on(Thing)", {"wet(Thing, Part)": {about: 5}}]
types: {gear: null, tool: }
objects:
  lamp: &lamp {is: gear, offers: light, max: "2", agent: "No", label: {text: lamp, a: an}}
  torch: {<<: *lamp, offers: [heat, {service: light, difficulty: ["0.2", 3]}], props: battery}
  guide: {agent: yes, can: [{wave: "0.5"}, nod], label: {beginner: guide}, attrs: [{age: 20..60}]}
actions: {wave: {by: Who}, nod: {by: Who}, look: {needs: light}, stare: }
tasks: {see: {methods: [idle, {well: {steps: {do: look, within: 10}, avoid: {do: stare}}}]}}
templates: {all: {steps: {any_order: [see, {in_order: look}]}}}
extend: {objects: {lamp: {never_in: true}}, settings: }
translations: {nl: {objects.lamp.label: lampje}}
tests:
  seen: {sometimes: ["does(N, look)", "by(N, trainee)"], for: {setting: home}, skip: false}
  played: {play: [look, {wait: 5}, {do: stare, verdict: harmful}], seeds: 1..3, score: [0, 1]}
"#;

struct Schema(boon::Schemas, boon::SchemaIndex);

impl Schema {
    fn of(subject: &str) -> Schema {
        let mut schemas = boon::Schemas::new();
        let mut compiler = boon::Compiler::new();
        compiler.add_resource("urn:schema", printed(subject)).unwrap();
        let index = compiler.compile("urn:schema", &mut schemas).unwrap();
        Schema(schemas, index)
    }

    fn judge(&self, value: &Value) -> Result<(), String> {
        self.0.validate(value, self.1).map_err(|error| format!("{error:#}"))
    }

    fn judge_yaml(&self, yaml: &str) -> Result<(), String> {
        self.judge(
            &serde_json::to_value(serde_yaml::from_str::<serde_yaml::Value>(yaml).unwrap())
                .unwrap(),
        )
    }

    fn accepts_file(&self, path: &Path) {
        assert_eq!(self.judge_yaml(&fs::read_to_string(path).unwrap()), Ok(()), "{path:?}");
    }
}

fn printed(subject: &str) -> Value {
    serde_json::from_str(&run(&format!("schema {subject}")).out).unwrap()
}

fn yaml_below(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| yaml_below(&entry.unwrap().path())).collect(),
        Err(_) => {
            path.extension().filter(|&end| end == "yaml").map(|_| path.into()).into_iter().collect()
        }
    }
}

fn load_request(yaml: &str) -> Result<RequestFile, drillsmith::Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("request.yaml"), yaml).unwrap();
    RequestFile::load(folder.path().join("request.yaml"))
}

#[test]
fn domains_validate_with_all_their_shorthands() {
    let schema = Schema::of("");
    let mut files = yaml_below(&root().join("domains"));
    assert!(files.len() >= 9);
    files.extend(files_in("tests/cases", "yaml"));
    files.extend(
        ["src/api/domains/starter.yaml", "tests/sheets/camp.yaml"].map(|file| root().join(file)),
    );
    files.iter().for_each(|file| schema.accepts_file(file));
    assert_eq!(domain(SHORTHANDS).name(), "112");
    assert_eq!(schema.judge_yaml(SHORTHANDS), Ok(()));
    assert_eq!(schema.judge_yaml("checks: {unused: off, vague: note}"), Ok(()));
    assert!(schema.judge_yaml("checks: {unused: loud}").is_err());
}

#[test]
fn what_the_domain_reader_refuses_does_not_validate() {
    let schema = Schema::of("domain");
    for (right, wrong) in [
        ("types:", "typs:"),
        ("{is: 112}", "{iss: 112}"),
        ("{label: left", "{lable: left"),
        ("{about: 5}", "{abuot: 5}"),
        ("offers: light", "ofers: light"),
        ("difficulty:", "dificulty:"),
        ("service: light, ", ""),
        ("a: an", "an: a"),
        ("{needs: light}", "{need: light}"),
        ("methods:", "method:"),
        ("avoid:", "avoids:"),
        ("within:", "withn:"),
        ("{do: stare}", "{do: stare, wy: x}"),
        ("{in_order: look}", "{in_order: look, critical: true}"),
        ("{all: {steps:", "{all: {step:"),
        ("never_in:", "never:"),
        ("extend: {", "extend: {name: x, "),
        ("sometimes:", "somtimes:"),
        ("{setting: home}", "{seting: home}"),
        ("verdict:", "verdit:"),
        ("max: \"2\"", "max: many"),
        ("\"0.2\"", "1.5"),
        ("agent: yes", "agent: maybe"),
    ] {
        let yaml = SHORTHANDS.replace(right, wrong);
        assert!(Domain::from_yaml(&[("test.yaml", &yaml)]).is_err(), "{wrong}");
        assert!(schema.judge_yaml(&yaml).is_err(), "{wrong}");
    }
}

#[test]
fn the_keys_of_numbers_validate_as_the_reader_takes_them() {
    let schema = Schema::of("domain");
    let numbers = fs::read_to_string(root().join("tests/hashes/numbers/domain.yaml")).unwrap();
    assert_eq!(schema.judge_yaml(&numbers), Ok(()));
    for (right, wrong) in [
        ("bands: {..90", "band: {..90"),
        ("per: 1 min, ", ""),
        ("limit: 40", "limt: 40"),
        (", do: arrest(Self)", ""),
        ("over: 2 min", "during: 2 min"),
        ("odds: 3", "odds: 0"),
        ("max: 5}", "max: 500}"),
        ("{do: shock(P),", "{do: shock(P), max: 2,"),
    ] {
        let yaml = numbers.replace(right, wrong);
        assert!(Domain::from_yaml(&[("test.yaml", &yaml)]).is_err(), "{wrong}");
        assert!(schema.judge_yaml(&yaml).is_err(), "{wrong}");
    }
}

#[test]
fn the_keys_of_teams_validate_as_the_reader_takes_them() {
    let schema = Schema::of("domain");
    let teams = fs::read_to_string(root().join("tests/hashes/teams/domain.yaml")).unwrap();
    assert_eq!(schema.judge_yaml(&teams), Ok(()));
    for (right, wrong) in [
        ("count: 2", "count: 21"),
        ("joins_after:", "joins:"),
        ("{trains:", "{train:"),
        (", at: 0", ""),
        ("channel:", "chanel:"),
        ("score: 0.5", "score: 2"),
        ("why: The market", "because: The market"),
        ("{do: drain,", "{do: drain, trains: keep_running,"),
        ("        options:", "        choices:"),
        ("from:", "since:"),
    ] {
        let yaml = teams.replace(right, wrong);
        assert!(Domain::from_yaml(&[("test.yaml", &yaml)]).is_err(), "{wrong}");
        assert!(schema.judge_yaml(&yaml).is_err(), "{wrong}");
    }
}

#[test]
fn requests_validate_as_the_reader_takes_them() {
    let schema = Schema::of("request");
    files_in("scenarios", "yaml").iter().for_each(|file| schema.accepts_file(file));
    for (yaml, valid) in [
        ("{task: a=0.5, tasks: [b, {c: , d: advanced}], skill: {e: '0.2'}, with: 112}", true),
        ("{<<: {seed: '7'}, focus: 'Yes', limits: {nodes: 5}, setting: null, format: JSON}", true),
        ("{seeds: 1..20, tolerance: '0.2'}", true),
        ("{where: [P.age >= 16, P.sbp < 90]}", true),
        ("{seting: park}", false),
        ("{limits: {node: 5}}", false),
        ("{seeds: 20}", false),
        ("{count: 0}", false),
        ("{format: pdf}", false),
    ] {
        assert_eq!(
            [load_request(yaml).is_ok(), schema.judge_yaml(yaml).is_ok()],
            [valid; 2],
            "{yaml}"
        );
    }
    assert_eq!(schema.judge_yaml("explain: true"), Ok(()));
}

#[test]
fn scenarios_validate_and_may_gain_fields() {
    let schema = Schema::of("scenario");
    let request = Schema::of("request");
    let mut scenarios = batch(&Domain::builtin("first-aid").unwrap(), &Request::new(), 40);
    scenarios.extend(batch(&domain(SHORTHANDS), &Request::new().max_nodes(999), 3));
    for scenario in &scenarios {
        assert_eq!(schema.judge(scenario), Ok(()));
        assert_eq!(request.judge(&scenario["request"]), Ok(()));
    }
    for (field, value, valid) in [
        ("later", json!(1), true),
        ("difficulty", json!(0.4), true),
        ("difficulty", json!(null), true),
        ("difficulty", json!("hard"), false),
        ("steps", json!([{"id": "s1"}]), false),
    ] {
        let mut scenario = scenarios[0].clone();
        scenario[field] = value;
        assert_eq!(schema.judge(&scenario).is_ok(), valid, "{field}");
    }
}

#[test]
fn every_key_is_described() {
    for subject in ["domain", "request", "scenario"] {
        let schema = printed(subject);
        let mut open = vec![&schema];
        while let Some(part) = open.pop() {
            for (key, value) in part["properties"].as_object().into_iter().flatten() {
                let target = value["$ref"].as_str().and_then(|path| schema.pointer(&path[1..]));
                assert!(target.unwrap_or(value)["description"].is_string(), "{subject}: {key}");
            }
            open.extend(part.as_object().into_iter().flat_map(|map| map.values()));
            open.extend(part.as_array().into_iter().flatten());
        }
    }
}
