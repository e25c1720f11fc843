//! What a term in a rule stands for: a name with a hyphen, a long number, or one of several methods.

use drillsmith::{Domain, Error};
use serde_json::{Value, json};

const SHED: &str =
    "objects: [tap, hose, pail]\nvalues: {id: [89440000000000000001, 89440000000000000002]}";

/// Two tasks have a method `standard`, as has a template; and the method `wipe` is named after an action.
const RESPONSE: &str = "services: [console, phone, disk]
objects: {desk: {offers: [console, phone, disk]}}
actions: {revoke: , recall: , wipe: {needs: disk}}
tasks:
  key:
    methods:
      standard: {needs: console, steps: revoke}
      wipe: {steps: wipe}
  fraud:
    methods:
      standard: {needs: [phone, not disk], steps: recall}
templates: {standard: {steps: key}}";

fn load(yaml: &str, rules: &str) -> Result<Domain, Error> {
    Domain::from_yaml(&[("a.yaml", yaml), ("b.dl", rules)])
}

fn answers(domain: &Domain, query: &str) -> String {
    let rows = domain.query(query).unwrap_or_else(|error| panic!("{error}")).rows;
    assert_eq!(domain.count(query).unwrap(), rows.len(), "{query}");
    let spell = |row: &Vec<Value>| {
        Vec::from_iter(row.iter().map(|value| value.to_string().replace('"', ""))).join(" ")
    };
    Vec::from_iter(rows.iter().map(spell)).join(", ")
}

#[test]
fn arithmetic_in_an_argument_is_an_error_where_it_stands() {
    let sizes = "size(tap, 3). size(hose, 2).\n";
    let domain = load(SHED, sizes).unwrap();
    for term in ["K-1", "K-L", "10-K", "-K", "K-L-1", "K - 1", "K -1", "K+1", "K*2", "K/2"] {
        let body = format!("size(X, K), size(X, L), size(Y, {term})");
        let in_rule = load(SHED, &format!("{sizes}p(X, Y) :- {body}.")).unwrap_err();
        let in_head =
            load(SHED, &format!("{sizes}p({term}) :- size(_, K), size(_, L).")).unwrap_err();
        for error in [in_rule, in_head, domain.query(&body).unwrap_err()] {
            assert!(error.to_string().contains("no arithmetic"), "{term}: {error}");
            assert!(error.diagnostics()[0].location.is_some());
        }
    }
    for term in ["1e3", "3-1", "5kg", "\"5\""] {
        let error =
            load(SHED, &format!("{sizes}size(pail, {term}). p(X) :- size(X, K), K < {term}."))
                .unwrap_err();
        assert!(error.to_string().contains("is not a number"), "{term}: {error}");
    }
    assert_eq!(
        answers(&domain, "size(Thing-1, Its-Size), size(Thing-2, K), Its-Size > K, K > -1"),
        "tap 3 hose 2"
    );
}

#[test]
fn comparisons_have_arithmetic() {
    let rules = "size(tap, 3). size(hose, 0). max(1, 2). n(1). n(N) :- n(K), N = K * 2, N < 9.";
    let domain = load(SHED, rules).unwrap();
    for (query, expected) in [
        ("X = 1 + 2 * 3 - (4 - 1), Y = 0.1 + 0.2, Z = 2 / 3", "4 0.3 0.666667"),
        ("size(tap, K), X = min(K, 2, 5) + abs(-K) -1, round(K / 2) = Y", "3 4 2"),
        ("size(O, K), X = 6 / K", "tap 3 2"),
        ("max(A, B), max(A, B) > 1", "1 2"),
        ("n(N)", "1, 2, 4, 8"),
    ] {
        assert_eq!(answers(&domain, query), expected, "{query}");
    }
    let deep = format!("X = {}1", "(".repeat(9999));
    for wrong in ["X = 1 / (2 - 2)", "X = tap + 1", "X = Y + 1", "X = min(1)", &deep] {
        assert!(domain.query(wrong).unwrap_err().diagnostics()[0].location.is_some(), "{wrong}");
    }
    let why = domain.why("size(tap, K), K * 2 > 7").unwrap().to_string();
    assert!(why.contains("3 * 2 > 7 is false"), "{why}");
}

#[test]
fn numbers_of_any_length_are_exact() {
    let domain = load(
        SHED,
        "serial(tap, 9007199254740993). serial(hose, 9007199254740992).
         level(tap, 0.10000000000000000001). level(hose, 0.1). level(pail, 0.100).
         debt(tap, -100000000000000000001). debt(hose, -100000000000000000000). debt(pail, -99999999999999999999).",
    )
    .unwrap();
    for (query, expected) in [
        (
            "serial(A, _), serial(A, K), serial(B, L), K > L",
            "tap 9007199254740993 hose 9007199254740992",
        ),
        ("level(A, K), K > 0.1", "tap 0.10000000000000000001"),
        ("level(A, 0.10)", "hose, pail"),
        ("debt(_, K)", "-100000000000000000001, -100000000000000000000, -99999999999999999999"),
        ("is(A, id), is(B, id), A < B", "89440000000000000001 89440000000000000002"),
    ] {
        assert_eq!(answers(&domain, query), expected, "{query}");
    }
    assert_eq!(
        domain.query("level(_, K)").unwrap().rows,
        [[json!(0.1)], [json!("0.10000000000000000001")]]
    );
    assert_eq!(domain.query("serial(tap, K)").unwrap().rows, [[json!("9007199254740993")]]);
}

#[test]
fn methods_of_one_name_are_told_apart() {
    let domain = load(RESPONSE, "does(M, A) :- calls(M, A).").unwrap();
    for (query, expected) in [
        ("method(T, M), calls(M, revoke)", "key standard"),
        ("method(T, M), does(M, recall)", "fraud standard"),
        ("method(T, M), needs(M, C)", "fraud standard phone, key standard console"),
        ("method(T, M), forbids(M, C)", "fraud standard disk"),
        ("method(T, M), not calls(M, revoke)", "fraud standard, key wipe"),
        ("template(M), calls(M, S)", "standard key"),
        ("action(A), needs(A, C)", "wipe disk"),
    ] {
        assert_eq!(answers(&domain, query), expected, "{query}");
    }
    let why = domain.why("method(fraud, M), calls(M, recall)").unwrap().to_string();
    assert!(why.contains("method standard of fraud says so"), "{why}");
}

#[test]
fn a_shared_name_stands_for_each_method_that_has_it() {
    let domain =
        load(RESPONSE, "usual(standard). grade(desk, standard). does(M, A) :- calls(M, A).")
            .unwrap();
    for (query, expected) in [
        ("calls(standard, S)", "key, recall, revoke"),
        ("does(standard, S)", "key, recall, revoke"),
        ("calls(fraud--standard, S)", "recall"),
        ("calls(wipe, S)", "wipe"),
        ("needs(standard, C)", "console, phone"),
        ("needs(wipe, C)", "disk"),
        ("method(T, standard)", "fraud, key"),
        ("method(_, M)", "standard, wipe"),
        ("method(T, M), M = standard", "fraud standard, key standard"),
        ("method(T, M), M != standard", "key wipe"),
        ("action(A), not calls(standard, A)", "wipe"),
        ("usual(M), method(T, M), not calls(M, revoke)", "standard fraud"),
        ("grade(O, G), G = standard", "desk standard"),
    ] {
        assert_eq!(answers(&domain, query), expected, "{query}");
        assert!(domain.why(query).unwrap().holds, "{query}");
    }
    let changes = domain.why("calls(standard, wipe)").unwrap().changes;
    assert!(changes[0].starts_with("add wipe to the `steps` of"), "{changes:?}");
}

#[test]
fn a_check_reports_the_very_method() {
    let rule = "error(M, \"$M never revokes\") :- method(_, M), needs(M, _), not calls(M, revoke).";
    let found = load(RESPONSE, rule).unwrap().check().diagnostics;
    let found = Vec::from_iter(found.iter().filter(|found| found.code == "rule-error"));
    assert_eq!(found.len(), 1);
    assert_eq!(found[0].message, "fraud--standard never revokes");
    assert_eq!(found[0].location.as_ref().unwrap().line, 11);
}
