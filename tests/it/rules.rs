//! A domain's own rules, and the questions that can be asked of it.

use drillsmith::{Domain, Request};
use serde_json::json;

use crate::support::{assert_saved, batch, column, root, run_in};

fn workshop() -> Domain {
    Domain::load(root().join("tests/rules")).unwrap()
}

#[test]
fn derived_relations_decide_needs() {
    let scenarios = batch(&workshop(), &Request::new().setting("shed"), 40);
    let mut pairs: Vec<String> =
        scenarios.iter().map(|scenario| column(scenario, "objects", "object")).collect();
    pairs.sort();
    pairs.dedup();
    assert_eq!(pairs, ["oak hand_saw joiner", "pine hand_saw joiner", "pine knife"]);
}

#[test]
fn every_built_in_relation_has_its_rows() {
    let domain = workshop();
    let answers = |query: &str| {
        let rows = domain.query(query).unwrap_or_else(|error| panic!("{error}")).rows;
        rows.iter()
            .map(|row| {
                row.iter()
                    .map(|value| value.to_string().replace('"', ""))
                    .collect::<Vec<_>>()
                    .join(" ")
            })
            .collect::<Vec<_>>()
            .join(", ")
    };
    for (query, expected) in [
        ("object(O)", "hand_saw, joiner, knife, oak, pine"),
        ("type(T)", "saw, wood"),
        ("is(hand_saw, A)", "hand_saw, saw"),
        ("service_is(S, blade)", "blade, teeth"),
        ("offers(K, blade)", "hand_saw, knife, saw"),
        ("can(K, A)", "joiner fetch"),
        ("fit(hand_saw, S, F)", "building expected, kitchen never, shed expected"),
        ("action(A)", "cut, fetch"),
        ("method(T, M), calls(M, S)", "shorten by_hand cut"),
        ("reaches(T, S)", "shorten cut"),
        ("needs(cut, C)", "blade, cuts, plank"),
        ("sets(A, C)", "fetch out"),
        ("clears(A, C)", "cut plank"),
        ("establishable(teeth, S)", "building, shed"),
        ("hardness(K, H), H > 2", "oak 3.5"),
        ("hardness(K, 1.0), hardness(K, 1)", "pine"),
        ("likes(joiner, W)", "oak, pine, wood"),
        ("Offers(Hand, TEETH), Hand = hand-saw", "hand_saw blade, hand_saw teeth"),
    ] {
        assert_eq!(answers(query), expected, "{query}");
    }
    assert_eq!(domain.query("hardness(oak, H)").unwrap().rows, [[json!(3.5)]]);
}

#[test]
fn layout_does_not_change_the_hash_but_a_rule_does() {
    let hash = |rules: &str| {
        Domain::from_yaml(&[("a.yaml", "objects: [x]"), ("b.dl", rules)]).unwrap().hash().to_owned()
    };
    assert_eq!(hash("p(x). q(X) :- p(X)."), hash("\u{feff}% why\r\nq(X):-\r\n\tp(X) .\r\np(x)."));
    assert_ne!(hash("p(x). q(X) :- p(X)."), hash("p(x). q(X) :- object(X)."));
}

#[test]
fn the_commands_give_their_saved_answers() {
    let lines = [
        "query . 'cuts(Tool, Wood), object(Tool), object(Wood)'",
        "query . 'hardness(K, H)' --format json",
        "query . 'remark(K, Text)' --format csv",
        "query . 'object(oak)'",
        "query . 'offers(O, blad), plank(O), obj(O)'",
        "query . 'not object(X)'",
        "query . 'object(X) object(Y)'",
        "why . 'cuts(hand_saw, oak)'",
        "why . 'offers(hand_saw, blade), fit(hand_saw, shed, expected), reaches(shorten, cut)'",
        "why . 'establishable(teeth, shed), likes(joiner, oak), needs(cut, plank)'",
        "why . 'cuts(knife, oak)'",
        "why . 'cuts(joiner, pine)'",
        "why . 'soft(oak)'",
        "why . 'harder(pine, oak)'",
        "why . 'establishable(teeth, kitchen)'",
        "why . 'fit(hand_saw, kitchen, expected)'",
        "generate . --setting shed --task cut --seed 2 --format lists --explain",
        "query . 'hardness'",
        "list .",
        "graph . tasks",
        "graph . services --format mermaid",
        "graph . kinds --format mermaid",
        "explain cycle",
    ];
    let transcript = |line: &&str| {
        let run = run_in(&root().join("tests/rules"), line);
        format!("$ drillsmith {line}\n{}{}[exit {}]\n\n", run.out, run.err, run.status)
            .replace(".\\", "./")
    };
    assert_saved(
        &root().join("tests/rules/answers.txt"),
        &lines.iter().map(transcript).collect::<String>(),
    );
}
