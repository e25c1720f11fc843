//! The built-in domain, and the example requests.

use std::collections::BTreeSet;

use drillsmith::{Domain, Format, Request, RequestFile};

use crate::support::{assert_saved, batch, column, files_in, run};

#[test]
fn the_saved_outputs_are_true() {
    for path in files_in("scenarios", "yaml") {
        let run =
            run(&format!("generate --request scenarios/{}", path.file_name().unwrap().display()));
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        assert_saved(&path.with_extension("txt"), &run.out);
    }
}

#[test]
fn each_request_has_variety_and_no_surprise() {
    let domain = Domain::builtin("first-aid").unwrap();
    for path in files_in("scenarios", "yaml") {
        let scenarios = batch(&domain, &RequestFile::load(&path).unwrap().request, 200);
        let story = |scenario| {
            column(scenario, "steps", "action").split("look_for_danger").next().unwrap().to_owned()
        };
        let different: BTreeSet<String> =
            scenarios.iter().map(|scenario| scenario["fingerprint"].to_string()).collect();
        let stories: BTreeSet<String> = scenarios.iter().map(story).collect();
        assert!(
            different.len() >= 40 && stories.len() >= 4,
            "{}: {} and {stories:?}",
            path.display(),
            different.len()
        );
        assert!(
            scenarios
                .iter()
                .all(|scenario| !column(scenario, "objects", "fit").contains("surprising"))
        );
    }
}

#[test]
fn every_drill_keeps_to_the_guidance() {
    let domain = Domain::builtin("first-aid").unwrap();
    for level in [0.0, 0.25, 0.5, 0.75, 1.0] {
        for scenario in batch(&domain, &Request::new().level(level), 200) {
            let steps = column(&scenario, "steps", "action");
            let at = |parts: &[&str]| {
                steps.split(' ').position(|step| parts.iter().any(|part| step.contains(part)))
            };
            let (breathing, water) = (
                at(&["check_breathing", "watch_breathing"]),
                at(&["cool_burn", "flood_burn", "pour_water"]),
            );
            assert!(at(&["look_for_danger"]) < breathing, "{steps}");
            assert!(breathing < water.or(at(&["give_cpr"])), "{steps}");
            assert!(at(&["cover_burn"]).is_none_or(|cover| water < Some(cover)), "{steps}");
            let is_minor = column(&scenario, "offers", "service").contains("small_");
            assert_eq!(at(&["call_ambulance", "make_the_call"]).is_none(), is_minor, "{steps}");
            assert!(!column(&scenario, "links", "condition").contains("burn_cover(towel"));
        }
    }
}

#[test]
fn every_sentence_is_filled_in() {
    let domain = Domain::builtin("first-aid").unwrap();
    for level in ["beginner", "advanced", "1"] {
        let generator = domain.generator(&Request::new().level(level)).unwrap();
        for seed in 0..300 {
            let text = domain.render(&generator.generate(seed).unwrap(), Format::Text);
            assert!(
                ![" of the casualty]", "$", "performs \"", "..", " the the "]
                    .iter()
                    .any(|slip| text.contains(slip)),
                "{text}"
            );
            assert!(
                text.split('[').skip(1).all(|note| ["critical", "may ", "within"]
                    .iter()
                    .any(|start| note.starts_with(start))),
                "{text}"
            );
        }
    }
}

#[test]
fn a_second_yaml_parser_reads_it_and_counts_sixty_objects() {
    let objects = |path| {
        let file: serde_yaml::Value =
            serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        file["objects"].as_mapping().map_or(0, serde_yaml::Mapping::len)
    };
    assert!(files_in("domains/first-aid", "yaml").into_iter().map(objects).sum::<usize>() >= 60);
}
