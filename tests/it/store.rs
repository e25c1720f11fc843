//! `drillsmith trainee`, and the file that it keeps.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, command, run_in};

struct Class(TempDir);

impl Class {
    fn with(names: &[&str]) -> Class {
        let class = Class(tempfile::tempdir().unwrap());
        names.iter().for_each(|name| {
            _ = class.ok(&format!("trainee add {}", shlex::try_quote(name).unwrap()))
        });
        class
    }

    fn run(&self, line: &str) -> Run {
        run_in(self.0.path(), &format!("{line} --store class.db"))
    }

    fn ok(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{line}: {}", run.err);
        run.out
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(line)).unwrap()
    }

    fn show(&self, name: &str) -> Value {
        self.json(&format!("trainee show {name} --format json"))
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(file), bytes).unwrap();
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.0.path().join("class.db")).unwrap()
    }
}

#[test]
fn the_example_of_westra_comes_out_and_can_be_taken_back() {
    let class = Class::with(&[]);
    class.ok("trainee add Ada --skill extinguish=0.5 --skill orders=0.5");
    let told = class.ok(
        "trainee record ada --score 0.9 --task extinguish=0.6:0.4 --task orders=0.6:0.6 --rate 0.3",
    );
    assert_eq!(told, "extinguish  0.5000 -> 0.5048\norders      0.5000 -> 0.5072\n");
    assert_eq!(
        class.show("Ada"),
        json!({"name": "Ada", "skills": {"extinguish": 0.5048, "orders": 0.5072}, "results": 1})
    );
    class.ok("trainee undo Ada");
    assert_eq!(
        class.show("Ada"),
        json!({"name": "Ada", "skills": {"extinguish": 0.5, "orders": 0.5}, "results": 0})
    );
    assert_eq!(class.run("trainee undo Ada").status, 1);
}

#[test]
fn a_wrong_call_writes_nothing() {
    let class = Class::with(&["Ada"]);
    let before = class.bytes();
    for (line, message) in [
        ("record Ada --score 1.1 --task a=0.5", "a score is a number from 0 to 1"),
        ("record Ada --score -0.1 --task a=0.5", "a score is a number from 0 to 1"),
        ("record Ada --score NaN --task a=0.5", "a score is a number from 0 to 1"),
        ("record Ada --score 1 --task a=0.5 --rate 2", "a rate is"),
        ("record Ada --score 1 --task a=0.5 --task A=0.2", "stands twice"),
        ("record Adda --score 1 --task a=0.5", "did you mean \"Ada\""),
        ("add ADA", "already a trainee"),
        ("add Bo --skill a=7", "a skill is"),
        ("remove Bo", "no trainee"),
        ("export --output class.db", "would replace the store"),
    ] {
        let run = class.run(&format!("trainee {line}"));
        assert!(
            run.status == 2 && run.err.contains(message) && class.bytes() == before,
            "{line}: {}",
            run.err
        );
    }
    let empty = Class::with(&[]);
    assert_eq!(empty.run("trainee record Ada --score 1 --task a=0.5").status, 2);
    assert_eq!(fs::read_dir(empty.0.path()).unwrap().count(), 0);
}

#[test]
fn a_newer_store_and_other_files_are_refused_untouched() {
    let class = Class::with(&["Ada"]);
    // The header has the version at byte 60, and the application at byte 68.
    let (mut newer, mut foreign) = (class.bytes(), class.bytes());
    (newer[63], foreign[68]) = (99, 0);
    for (bytes, message) in [
        (newer, "from a newer drillsmith"),
        (foreign, "is no store"),
        (b"x".to_vec(), "is no store"),
        (b"name,score\n".repeat(500), "is no store"),
    ] {
        class.write("class.db", &bytes);
        for line in ["trainee add Bo", "trainee list", "next Ada"] {
            let run = class.run(line);
            assert!(
                run.status == 2 && run.err.contains(message) && class.bytes() == bytes,
                "{}",
                run.err
            );
        }
    }
}

#[test]
fn twenty_processes_at_once_lose_nothing() {
    let class = Class::with(&[]);
    let all = |line: &dyn Fn(usize) -> String| {
        let start = |number| {
            command(class.0.path(), &format!("trainee {} --store class.db", line(number)))
                .stdout(Stdio::null())
                .spawn()
                .unwrap()
        };
        Vec::from_iter((0..20).map(start))
            .iter_mut()
            .for_each(|child| assert!(child.wait().unwrap().success()));
    };
    all(&|number| format!("add p{number}"));
    all(&|number| format!("record p0 --score 1 --task shared=1:0.5 --task own{number}=1:0.5"));
    let shown = class.show("p0");
    assert_eq!(
        (class.ok("trainee list --format json").lines().count(), &shown["results"]),
        (20, &json!(20))
    );
    assert!(
        (shown["skills"]["shared"].as_f64().unwrap() - (1.0 - 0.75 * 0.85f64.powi(20))).abs()
            < 1e-9
    );
}

#[test]
fn a_process_killed_in_mid_write_leaves_the_store_whole() {
    let class = Class::with(&["Ada"]);
    class.ok("trainee record Ada --score 1 --task a=0.5");
    let (before, size) = (class.show("Ada"), class.bytes().len() as u64);
    class.write(
        "many.csv",
        "name,task,difficulty,score\n".to_owned()
            + &format!("Ada,{},0.5,1\n", "a".repeat(150)).repeat(100_000),
    );
    let mut child =
        command(class.0.path(), "trainee import many.csv --store class.db").spawn().unwrap();
    // The file grows once the open transaction no longer fits in memory.
    while fs::metadata(class.0.path().join("class.db")).unwrap().len() == size {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let is_cut_short = class.0.path().join("class.db-journal").exists();
    let after = class.show("Ada");
    assert!(if is_cut_short { after == before } else { after["results"] == 100_001 }, "{after}");
}

#[test]
fn names_stay_text_and_an_export_imports_again() {
    let names = [
        "Robert'); DROP TABLE log;--",
        "=cmd|' /C calc'!A0",
        "<script>alert(1)</script>",
        "Zoë \"Z\", Jr",
    ];
    let (class, copy) = (Class::with(&names), Class::with(&[]));
    for name in names.map(|name| shlex::try_quote(name).unwrap()) {
        class.ok(&format!(
            "trainee record {name} --score 0.7 --task a=0.6:0.25 --task b=0.4:0.75 --rate 0.5"
        ));
        class.ok(&format!("trainee record {name} --score 0.2 --task a=0.9"));
    }
    let (csv, html) = (class.ok("trainee export"), class.ok("trainee report"));
    assert!(
        csv.contains("'=cmd")
            && !csv.lines().any(|line| line.trim_start_matches('"').starts_with('=')),
        "{csv}"
    );
    assert!(
        html.contains("&lt;script&gt;")
            && !html.contains("<script")
            && html.matches("<polyline").count() == 8
    );
    copy.write("results.csv", csv);
    assert_eq!(
        copy.ok("trainee import results.csv --add"),
        "results recorded: 8; trainees added: 4\n"
    );
    assert_eq!(copy.ok("trainee list --format json"), class.ok("trainee list --format json"));
    let statements = class.json("trainee export --format xapi");
    assert_eq!(
        (&statements[0]["actor"]["name"], &statements[0]["result"]["score"]["scaled"]),
        (&json!(names[2]), &json!(0.7))
    );
    assert!(
        statements == class.json("trainee export --format xapi")
            && statements[0]["id"] != statements[1]["id"]
    );
}

#[test]
fn an_import_with_mistakes_names_them_all_and_records_nothing() {
    let class = Class::with(&["Ada"]);
    class.write("results.csv", "Name;Task;Difficulty;Score;Time\nAda;a;0,5;0,9;2026-03-14\nAda;a;0,5;9;\nBo;a;0,5;1;\nAda;a;0,5;1;soon\n");
    let run = class.run("trainee import results.csv");
    assert!(
        run.status == 2
            && ["results.csv:3", "results.csv:4", "results.csv:5", "--add"]
                .iter()
                .all(|part| run.err.contains(part)),
        "{}",
        run.err
    );
    assert_eq!(class.show("Ada")["results"], 0);
}

#[test]
fn removing_a_trainee_leaves_no_trace_in_the_file() {
    let class = Class::with(&["Ada", "Wilhelmina"]);
    class.ok("trainee record Wilhelmina --score 1 --task juggling=0.5");
    class.ok("trainee remove wilhelmina");
    let text = String::from_utf8_lossy(&class.bytes()).into_owned();
    assert!(text.contains("Ada") && !text.contains("ilhelmina") && !text.contains("juggling"));
}

#[test]
fn a_drill_from_next_is_recorded_and_its_skills_reach_generate() {
    let class = Class::with(&["Ada"]);
    let run = class.run("next Ada --task treat_burn --seed 1 --save drill.json");
    assert!(
        run.err.starts_with("Next: treat_burn at level")
            && run.out.contains("What the trainee should do"),
        "{}",
        run.err
    );
    class.ok("trainee record Ada --score 1 --scenario drill.json --rate 1");
    let skill = class.show("Ada")["skills"]["treat_burn"].as_f64().unwrap();
    let scenario = class.json("generate --trainee Ada --task treat_burn --format json");
    assert!(
        skill > 0.25
            && (scenario["request"]["targets"]["treat_burn"].as_f64().unwrap() - skill).abs()
                <= 0.005
    );
}
