//! Labels, attributes and sentences.

use std::collections::BTreeSet;

use drillsmith::{Format, Request};
use serde_json::json;

use crate::support::{batch, column, domain};

const YAML: &str = "
services: {cut: {data: {icon: drop}}, cloth: }
types:
  person: {agent: true, data: {rig: human, mesh: any}}
objects:
  usher:
    is: person
    max: 2
    data: {mesh: usher}
    attrs: {age: 20..22}
    offers:
      service: cut
      attrs: {pulse: {beginner: 80, advanced: 120}}
      tell:
        beginner: $Self bleeds a little.
        advanced:
          - $Self bleeds a lot.
          - Blood runs from ${Self}.
  old_rag: {offers: cloth}
actions:
  press:
    params: Who
    needs: [cut(Who), cloth(Cloth)]
    tell: \"Take a $Cloth, worth $$1. $Who has a pulse of ${Who.pulse}.\\e[2J\"
templates:
  main:
    needs: A != B
    steps: {any_order: [{do: press(A), critical: true, within: 2 min}, press(B)]}
";

#[test]
fn sentences_have_articles_and_capitals_and_tell_like_objects_apart() {
    let domain = domain(YAML);
    let text = domain
        .render(&domain.generator(&Request::new()).unwrap().generate(1).unwrap(), Format::Text);
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for expected in [
        "First usher - The first usher bleeds a little.",
        "- An old rag (cloth).",
        "1. Take an old rag, worth $1. The first usher has a pulse of 80. [2J [critical; within 2 min]",
        "The second usher has a pulse of 80. [2J [may come before step 1]",
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn the_seed_picks_details_and_the_level_picks_among_them() {
    let scenarios = batch(&domain(YAML), &Request::new().level(0.7), 40);
    let all = |pointer| {
        scenarios
            .iter()
            .map(|scenario| scenario.pointer(pointer).unwrap().to_string())
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert_eq!(
        (all("/objects/0/attrs/age"), all("/offers/0/tell"), all("/fingerprint")),
        (3, 2, 1)
    );
    assert_eq!(scenarios[0]["offers"][0]["attrs"], json!({"pulse": 120}));
    assert!(!column(&scenarios[0], "offers", "tell").contains("a little"));
}

#[test]
fn data_passes_through_and_is_inherited() {
    let scenario = &batch(&domain(YAML), &Request::new(), 1)[0];
    assert_eq!(scenario["objects"][0]["data"], json!({"mesh": "usher", "rig": "human"}));
    assert_eq!(scenario["offers"][0]["data"], json!({"icon": "drop"}));
}
