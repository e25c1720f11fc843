//! The commands `play`, `run` and `replay`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Run, assert_saved, command, root, run_in};

/// It has drill.json, and a store with Ada in it.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "generate dispatch --seed 1 --format json --output drill.json",
        "trainee add Ada --store s.db",
    ] {
        assert_eq!(run_in(folder.path(), line).status, 0);
    }
    folder
}

fn fed(folder: &Path, line: &str, input: &[u8]) -> Run {
    fs::write(folder.join("input"), input).unwrap();
    let input = fs::File::open(folder.join("input")).unwrap();
    command(folder, line).stdin(input).output().unwrap().into()
}

fn results(folder: &Path) -> Value {
    let shown = run_in(folder, "trainee show Ada --store s.db --format json").out;
    serde_json::from_str::<Value>(&shown).unwrap()["results"].clone()
}

#[test]
fn a_game_gets_each_reply_at_once_and_its_result_and_log_are_kept() {
    let folder = folder();
    let line = "run dispatch drill.json --trainee ada --store s.db --log game.log";
    let mut command = command(folder.path(), line);
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut all = String::new();
    let mut send = |request: &str| {
        writeln!(engine.stdin.as_ref().unwrap(), "{request}").unwrap();
        let reply = replies.next().unwrap().unwrap();
        all += &format!("{reply}\n");
        serde_json::from_str::<Value>(&reply).unwrap()
    };
    while let hint @ Value::Object(_) = &send(r#"{"hint": true}"#)["hint"] {
        assert_eq!(send(&hint.to_string())["ok"], true);
    }
    assert_eq!(send(r#"{"end": true}"#)["debrief"]["score"], 1.0);
    assert!(engine.wait().unwrap().success());
    assert_eq!(results(folder.path()), 1);
    let replayed = run_in(folder.path(), "replay dispatch game.log");
    assert_eq!((replayed.out, replayed.err.as_str()), (all, ""));
}

#[test]
fn every_line_gets_one_reply_and_a_drill_that_is_left_is_not_recorded() {
    let folder = folder();
    let input = b"\xef\xbb\xbf{\"wait\": 1}\r\n\n\xff\x00\n{\"do\": 5}\n{\"hint\": true}";
    let run = fed(folder.path(), "run dispatch drill.json --trainee Ada --store s.db", input);
    let oks =
        run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["ok"] == true);
    assert_eq!((run.status, Vec::from_iter(oks)), (0, vec![true, false, false, false, true]));
    assert!(run.err.contains("nothing is recorded for Ada"));
    assert_eq!(results(folder.path()), 0);
}

#[test]
fn what_cannot_be_played_is_refused_before_the_first_move() {
    let folder = folder();
    fs::write(folder.path().join("new.log"), "{\"log\": 3}\n").unwrap();
    let drill = fs::read(folder.path().join("drill.json")).unwrap();
    for (line, reason) in [
        ("run first-aid drill.json", "no valid scenario of first-aid"),
        ("run dispatch drill.json --trainee Bo --store s.db", "Bo"),
        ("run dispatch drill.json --log drill.json", "would replace drill.json"),
        ("run dispatch -", "must be a file"),
        ("replay dispatch drill.json", "this is no log"),
        ("replay dispatch new.log", "format 3"),
    ] {
        let run = fed(folder.path(), line, b"{\"hint\": true}\n");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(reason),
            "{line}: {}",
            run.err
        );
    }
    assert_eq!(fs::read(folder.path().join("drill.json")).unwrap(), drill);
}

#[test]
fn a_person_plays_by_numbers_and_gets_a_debrief() {
    let folder = folder();
    let keys = "x\nw 30\nh\nh\nh\n1\n2\n4\n\n4\n1\n2\nq\n";
    let run =
        fed(folder.path(), "play dispatch --seed 1 --trainee Ada --store s.db", keys.as_bytes());
    assert_saved(&root().join("tests/play.txt"), &run.out);
    assert_eq!((run.status, results(folder.path())), (0, 1.into()));
}
