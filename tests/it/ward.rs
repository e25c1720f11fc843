//! The built-in domain of the deteriorating adult.

use drillsmith::live::{Move, Options};
use drillsmith::{Domain, Request, Scenario};

use crate::players::{obey, send};

/// Each illness, with the minutes between which neglect must end in an arrest or a fit.
const ILLNESSES: [(&str, f64, f64); 4] = [
    ("treat_sepsis", 45.0, 300.0),
    ("treat_anaphylaxis", 5.0, 20.0),
    ("treat_hypoglycaemia", 10.0, 90.0),
    ("treat_opioid_toxicity", 5.0, 30.0),
];

/// Three drills of a task at each level.
fn drills(domain: &Domain, task: &str) -> Vec<Scenario> {
    let mut drills = Vec::new();
    for level in [0.25, 0.75] {
        let generator = domain.generator(&Request::new().task_at(task, level)).unwrap();
        drills.extend((1..=3).map(|seed| generator.generate(seed).unwrap()));
    }
    drills
}

#[test]
fn its_drills_verify_and_the_hints_finish_them_with_a_score_of_one() {
    let domain = Domain::builtin("ward").unwrap();
    for (task, ..) in ILLNESSES {
        for drill in drills(&domain, task) {
            assert_eq!(domain.verify(&drill), Ok(()));
            let mut game = domain.play(&drill, &Options::new()).unwrap();
            let replies = obey(&mut game);
            let last = replies.last().unwrap();
            assert!(last.done && last.score == 1.0, "{task}: {:?}", game.debrief());
            let illness = task.split('_').nth(1).unwrap();
            for hint in replies.iter().filter(|reply| reply.hint.is_some()) {
                assert!(!hint.say.concat().contains(illness), "a hint names the illness: {hint}");
            }
        }
    }
}

#[test]
fn a_neglected_patient_collapses_at_the_pace_of_the_illness() {
    let domain = Domain::builtin("ward").unwrap();
    for (task, earliest, latest) in ILLNESSES {
        for drill in drills(&domain, task) {
            let mut game = domain.play(&drill, &Options::new()).unwrap();
            let mut collapses_within = |minutes: f64| {
                let reply = game.play(Move::Wait(minutes * 60.0));
                assert!(reply.ok, "{reply}");
                let told = reply.to_string();
                told.contains("stops breathing") || told.contains("stiffens and jerks")
            };
            assert!(!collapses_within(earliest), "{task}");
            assert!(collapses_within(latest - earliest), "{task}");
        }
    }
}

#[test]
fn a_patient_who_is_only_scored_holds_still_for_the_scoring_and_then_worsens() {
    let domain = Domain::builtin("ward").unwrap();
    let generator = domain.generator(&Request::new().template("set_of_observations")).unwrap();
    for seed in 1..=5 {
        let drill = generator.generate(seed).unwrap();
        let mut game = domain.play(&drill, &Options::new()).unwrap();
        let first = send(&mut game, "take_observations").findings;
        game.play(Move::Wait(120.0));
        assert_eq!(send(&mut game, "take_observations").findings, first);
        let told = game.play(Move::Wait(6.0 * 3600.0)).to_string();
        assert!(told.contains("lies still"), "{told}");
    }
}
