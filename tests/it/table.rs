//! A team at one terminal, each player's result, and the after-action report.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Run, pipe, run_in};

const BREACH: &str = "
name: breach
players: {analyst: {brief: You read the logs.}, lead: {brief: You decide.}, counsel: {joins_after: call_counsel}}
objectives: {report: {label: Tell the <regulator>}, recover: }
services: [attack]
objects:
  gang: {agent: true, can: [post], offers: {service: attack, tell: The gang came in by the VPN.}}
actions:
  isolate: {takes: 10 min}
  call_counsel:
  pay_up:
  restore:
  notify: {trains: report}
  post: {params: [G], by: G, tell: Records turn up online.}
tasks:
  contain: {trains: recover, methods: {plain: {steps: [isolate]}}}
templates:
  ransom:
    needs: attack(Gang)
    injects: [{do: post(Gang), at: 2 h, to: analyst, channel: email}]
    steps:
      - {do: contain, by: analyst}
      - {do: call_counsel, by: lead}
      - decide: Do you pay?
        by: lead
        trains: recover
        options:
          pay: {steps: [pay_up], score: 0.5, why: Paying guarantees nothing.}
          refuse: {steps: [restore]}
      - {do: notify, by: counsel, critical: true, within: 72 h, from: post}
";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("breach.yaml"), BREACH).unwrap();
    ok(run_in(folder.path(), "generate breach.yaml --seed 1 --output drill.json"));
    folder
}

fn ok(run: Run) -> String {
    assert_eq!(run.status, 0, "{}", run.err);
    run.out
}

/// The requests for words such as `lead:call_counsel`, `lead:?pay` and `3600`.
fn requests(moves: &str) -> String {
    let line = |word: &str| match word.split_once(':') {
        None => format!("{{\"wait\": {word}}}\n"),
        Some((who, what)) => {
            let key = if what.starts_with('?') { "choose" } else { "do" };
            format!("{{\"{key}\": \"{}\", \"as\": \"{who}\"}}\n", what.trim_start_matches('?'))
        }
    };
    moves.split(' ').map(line).collect::<String>() + "{\"end\": true}\n"
}

/// The blank sheet, with `done,time,option chosen` filled in on the rows that have these labels.
fn fill(folder: &TempDir, marks: &[(&str, &str)]) {
    let blank = ok(run_in(folder.path(), "review breach.yaml drill.json --blank"));
    let row = |row: &str| match marks.iter().find(|(label, _)| row.contains(&format!(",{label}"))) {
        Some((_, marks)) => format!("{},{marks},,\n", row.strip_suffix(",,,,,").unwrap()),
        None => format!("{row}\n"),
    };
    fs::write(folder.path().join("marks.csv"), String::from_iter(blank.lines().map(row))).unwrap();
}

const LATE: &str = "analyst:isolate lead:call_counsel lead:?pay lead:pay_up 269400 counsel:notify";

#[test]
fn the_keyboard_goes_round_and_each_player_sees_only_what_is_theirs() {
    let folder = folder();
    let play = |flags: &str, keys: &str| {
        ok(pipe(folder.path(), &format!("play breach.yaml --scenario drill.json {flags}"), keys))
    };
    let lead = play("--team", "p counsel\np lead\nn\n");
    assert!(lead.contains("Not joined yet: counsel."), "{lead}");
    assert!(lead.contains("== Your turn, lead ==\nYou decide."), "{lead}");
    let (before, after) = lead.rsplit_once("== Your turn, analyst ==").unwrap();
    assert!(!before.contains("Records") && !lead.contains("VPN"), "{lead}");
    assert!(after.starts_with("\n* (2 h, email, to analyst) Records turn up online."), "{lead}");

    let one = play("--as lead", "1\n1\nq\n");
    assert!(one.contains("Decide: Do you pay?\n   1  pay\n   2  refuse"), "{one}");
    assert!(one.contains("pay, which scores 50%. Paying guarantees nothing."), "{one}");
    assert!(!one.contains("logs") && !one.contains("decide1"), "{one}");
    assert!(!play("", "q\n").contains("Your turn"));
}

#[test]
fn each_players_result_goes_to_their_own_trainee() {
    let folder = folder();
    let run = |line: &str| pipe(folder.path(), &format!("{line} --store t.db"), &requests(LATE));
    ok(run("trainee add ada bo cy"));
    for unclear in ["--as lead --as analyst --trainee ada", "--trainee ada --record lead=bo"] {
        let refused = run(&format!("run breach.yaml drill.json {unclear}"));
        assert!(refused.out.is_empty() && refused.err.contains("=ada"), "{}", refused.err);
    }
    ok(run("run breach.yaml drill.json --record analyst=ada --record lead=bo --log a.log"));
    ok(run("replay breach.yaml a.log --record counsel=cy"));
    ok(run("replay breach.yaml a.log --record counsel=cy --record lead=bo"));
    let store = drillsmith::store::Store::open(folder.path().join("t.db")).unwrap();
    for (name, score, tasks) in
        [("ada", 1.0, "contain"), ("bo", 0.5, "call_counsel pay_up"), ("cy", 0.8, "notify")]
    {
        let trainee = store.trainee(name).unwrap().trainee;
        let [past] = trainee.results() else { panic!("{name} has not one result") };
        let parts = Vec::from_iter(past.performance.parts().iter().map(|it| it.task.as_str()));
        assert_eq!((past.performance.score(), parts.join(" ").as_str()), (score, tasks));
    }
}

#[test]
fn a_drill_scores_the_same_in_play_and_on_the_sheet() {
    let folder = folder();
    let scores = |it: &Value| {
        let parts =
            ["players", "objectives"].into_iter().flat_map(|key| it[key].as_array().unwrap());
        let whole = it.get("team").unwrap_or(it);
        Vec::from_iter(parts.chain([whole]).map(|it| format!("{} {}", it["score"], it["passed"])))
    };
    let opening = [("isolate", "yes,0,"), ("call counsel", "x,0:10,")];
    let late = [("Decide", ",10 min,pay"), ("pay up", "y,,"), ("notify", "yes,3 d 3 h,")];
    let skipping = [("Decide", "yes,,refuse"), ("notify", "yes,10 min,")];
    for (moves, marks, score) in [
        (LATE, &late[..], 0.4),
        ("analyst:isolate lead:call_counsel lead:?refuse counsel:notify", &skipping, 0.75),
        ("analyst:isolate lead:call_counsel", &[], 0.3333),
    ] {
        let replies =
            ok(pipe(folder.path(), "run breach.yaml drill.json --log a.log", &requests(moves)));
        let last: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
        assert_eq!(last["score"], score, "{moves}");
        fill(&folder, &[&opening, marks].concat());
        for files in ["a.log", "drill.json marks.csv"] {
            let review =
                ok(run_in(folder.path(), &format!("review breach.yaml {files} --format json")));
            let review: Value = serde_json::from_str(&review).unwrap();
            assert_eq!(scores(&review), scores(&last["debrief"]), "{moves}: {files}");
        }
    }
}

#[test]
fn the_report_tells_what_happened_and_a_sheets_mistakes_are_located() {
    let folder = folder();
    ok(pipe(folder.path(), "run breach.yaml drill.json --log a.log", &requests(LATE)));
    let report = ok(run_in(folder.path(), "review breach.yaml a.log"));
    for line in [
        "| 2 h | to analyst | *Records turn up online.* |",
        "| notify | counsel | 72 h | 3 d 2 h | 3 d 3 h | **Missed** |",
        "| Tell the &lt;regulator&gt; | 80% | M: performed with major challenges |",
        "Paying guarantees nothing. “refuse” scores more.",
    ] {
        assert!(report.contains(line), "{line}\n{report}");
    }
    fill(&folder, &[("isolate", "maybe,,"), ("call counsel", "yes,90,"), ("Decide", ",,haggle")]);
    let refused = run_in(folder.path(), "review breach.yaml drill.json marks.csv").err;
    for part in ["marks.csv:2:7", "marks.csv:3:8", "one of the options pay and refuse"] {
        assert!(refused.contains(part), "{refused}");
    }
    let again = run_in(folder.path(), "review breach.yaml drill.json --blank --output marks.csv");
    assert_eq!(again.status, 2);
}
