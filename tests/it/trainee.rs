//! The expected score, calibration, the choice of the next drill, curves and colleagues.

use std::collections::BTreeSet;

use drillsmith::trainee::{Expectation, NoDrill, Part, Performance, Trainee, calibrate, simulate};
use drillsmith::{Domain, Format, Request, Scenario};
use serde_json::{Value, json};

use crate::support::{batch, column, domain};

const COURSE: &str = "
settings: [yard, hall]
services: {fire:, small_fire: {is: fire}, big_fire: {is: fire}, huge_fire: {is: fire}, tool:}
objects:
  bin: {offers: small_fire}
  box: {offers: small_fire}
  shed: {offers: big_fire}
  barn: {offers: huge_fire}
  hose: {offers: tool}
  foam: {offers: tool}
  sand: {offers: tool}
  mate: {agent: true}
actions: {shout:, spray: {needs: [fire, tool]}, count:}
tasks:
  warn: {methods: {aloud: {steps: shout}}}
  douse: {methods: {by_hand: {steps: spray}}}
  muster: {methods: {by_list: {difficulty: [0.7, 0.9], steps: count}}}
templates: {drill: {steps: [warn, douse, muster]}}
landmarks: {warn:, douse: {after: {warn: 0.5}}}
adaptable:
  blaze:
    variants:
      small: {difficulty: 0.1}
      big: {difficulty: 0.5, shows: big_fire}
      huge: {difficulty: 0.9, shows: huge_fire}
norms: {dry_indoors: {never: [hose, hall]}}
";

fn result(task: &str, difficulty: f64, score: f64) -> Performance {
    Performance::new(score, vec![Part::new(task, difficulty, 1.0).unwrap()]).unwrap()
}

fn data(scenario: &Scenario) -> Value {
    serde_json::to_value(scenario).unwrap()
}

#[test]
fn without_results_the_expected_score_falls_with_difficulty() {
    let trainee = Trainee::new([("a", 0.5)]).unwrap();
    let [easy, level, hard] = [0.2, 0.5, 1.0].map(|difficulty| {
        Expectation::fit([]).score(&trainee, &[Part::new("a", difficulty, 1.0).unwrap()])
    });
    assert!(easy > level && level > 0.9 && hard < 0.2);
}

#[test]
fn calibration_recovers_difficulties_that_are_stated_too_high_and_too_low() {
    let (hidden, mut class) = ([("warn", -0.2), ("douse", 0.0), ("muster", 0.2)], Vec::new());
    for number in 0..40 {
        let skill = 0.1 + f64::from(number) * 0.015;
        let mut trainee = Trainee::new(hidden.map(|(task, _)| (task, skill))).unwrap();
        for (round, (task, shift)) in (0..).zip(hidden.iter().cycle().take(15)) {
            let (stated, noise) = (
                0.35 + 0.1 * f64::from(round / 3),
                f64::from((number * 7 + round * 13) % 11 - 5) / 50.0,
            );
            let score =
                1.0 / (1.0 + (8.0 * (stated + shift - trainee.skill(task)) - 3.0).exp()) + noise;
            trainee.record(result(task, stated, score.clamp(0.0, 1.0)).at_rate(0.1).unwrap());
        }
        class.push(trainee);
    }
    let tasks = calibrate(&class);
    let of = |task: &str| tasks.iter().find(|found| found.task == task).unwrap();
    for (task, shift) in hidden {
        assert!((of(task).proposed_shift.unwrap_or(0.0) - shift).abs() <= 0.05, "{tasks:?}");
    }
    assert!(
        of("douse").proposed_shift.is_none() && of("muster").equation_4 < of("warn").equation_4
    );
    let edits = domain(COURSE).edits(of("muster"));
    assert!(
        edits.len() == 1
            && edits[0].place.starts_with("test.yaml:17:")
            && edits[0].to[0] > 0.85
            && edits[0].to[1] == 1.0,
        "{edits:?}"
    );
}

#[test]
fn a_landmark_opens_with_the_skill_before_it() {
    let (course, expectation) = (domain(COURSE), Expectation::default());
    let next = |warn: f64| {
        course
            .next(&Trainee::new([("warn", warn)]).unwrap(), &expectation, None, &Request::new(), 1)
            .unwrap()
    };
    let (early, late) = (next(0.4), next(0.9));
    assert_eq!((early.task.as_str(), late.task.as_str()), ("warn", "douse"));
    assert!(
        early.level * early.expected_score > 0.4
            && early.reasons.contains(&"Not open yet: douse (needs warn at 0.5).".to_owned())
    );
}

#[test]
fn drills_never_repeat_and_keep_the_norms_until_none_is_left() {
    let (course, mut trainee, mut seen) = (domain(COURSE), Trainee::default(), BTreeSet::new());
    let obstacle = loop {
        let scenario = match course.next(
            &trainee,
            &Expectation::default(),
            None,
            &Request::new(),
            seen.len() as u64,
        ) {
            Ok(next) => next.scenario,
            Err(obstacle) => break obstacle,
        };
        assert!(seen.insert(scenario.fingerprint().to_owned()) && course.verify(&scenario).is_ok());
        assert!(
            data(&scenario)["request"]["setting"] == "yard"
                || !column(&data(&scenario), "objects", "object").contains("hose")
        );
        trainee.record(scenario.performance(0.9).unwrap());
    };
    // Four fires, with three tools in the yard and two in the hall.
    assert!(seen.len() == 20 && matches!(obstacle, NoDrill::NothingNew), "{}", seen.len());
}

#[test]
fn a_fire_does_not_double_from_one_drill_to_the_next() {
    let (course, expert) = (domain(COURSE), Trainee::new([("warn", 0.9), ("douse", 0.8)]).unwrap());
    let mut last = course.generator(&Request::new().with("bin")).unwrap().generate(1).unwrap();
    for fire in ["big_fire", "huge_fire", "huge_fire"] {
        last = course
            .next(&expert, &Expectation::default(), Some(&last), &Request::new(), 1)
            .unwrap()
            .scenario;
        assert!(column(&data(&last), "offers", "service").contains(fire));
    }
    assert_eq!(
        course.auction(&[("blaze", "small")], 1.0).unwrap().unwrap().variants,
        [("blaze".into(), "big".into())]
    );
    assert!(
        course.auction(&[("blaze", "smal")], 1.0).unwrap_err().to_string().contains("blaze.small")
    );
}

#[test]
fn some_drills_are_a_stretch_or_a_surprise_and_a_bad_run_brings_relief() {
    let (course, mut trainee) = (domain(COURSE), Trainee::new([("warn", 0.6)]).unwrap());
    (0..3).for_each(|_| trainee.record(result("douse", 0.4, 0.8)));
    let reason = |trainee: &Trainee, seed| {
        course
            .next(trainee, &Expectation::default(), None, &Request::new(), seed)
            .unwrap()
            .reasons
            .remove(0)
    };
    let reasons = Vec::from_iter((0..100).map(|seed| reason(&trainee, seed)));
    for word in ["a stretch", "a surprise"] {
        assert!(
            (3..20).contains(&reasons.iter().filter(|reason| reason.contains(word)).count()),
            "{word}"
        );
    }
    (0..2).for_each(|_| trainee.record(result("douse", 0.4, 0.1)));
    assert!(reason(&trainee, 1).contains("went badly"));
}

#[test]
fn a_curve_sets_the_levels_along_the_template_but_not_of_a_target() {
    let levels = |request: Request| {
        Value::from_iter(
            batch(&domain(COURSE), &request, 1)[0]["tasks"].as_array().unwrap()[1..]
                .iter()
                .map(|task| task["difficulty"].clone()),
        )
    };
    assert_eq!(levels(Request::new().curve([0.3, 0.6, 0.8])), json!([0.3, 0.6, 0.8]));
    assert_eq!(levels(Request::new().curve([0.1, 0.9])), json!([0.1, 0.5, 0.9]));
    assert_eq!(
        levels(Request::new().curve([0.1, 0.9]).task_at("douse", 0.2)),
        json!([0.1, 0.2, 0.9])
    );
    assert!(domain(COURSE).generator(&Request::new().curve([0.3, 1.5])).is_err());
}

#[test]
fn a_colleague_takes_what_would_overload_the_trainee_but_never_a_target() {
    let (course, request) = (domain(COURSE), Request::new().level(0.2).colleague("mate"));
    let shared = course.generator(&request).unwrap().generate(1).unwrap();
    assert_eq!(
        [
            column(&data(&shared), "steps", "by"),
            column(&data(&shared), "steps", "delegate"),
            column(&data(&shared), "colleagues", "id")
        ],
        ["trainee trainee trainee", "mate_1", "mate_1"]
    );
    assert!(
        course.verify(&Scenario::from_json(&shared.to_json()).unwrap()).is_ok()
            && course.render(&shared, Format::Text).contains("--colleague mate")
    );
    assert!(shared.performance(1.0).unwrap().parts().iter().all(|part| part.task != "muster"));
    for own in [request.clone().task("muster"), request.skill("muster", 0.8)] {
        assert_eq!(column(&batch(&course, &own, 1)[0], "steps", "delegate"), "");
    }
    assert!(course.generator(&Request::new().colleague("hose")).is_err());
}

#[test]
fn a_trainee_can_work_through_each_built_in_course() {
    for name in ["first-aid", "fire-response"] {
        let (course, mut trainee, mut last, mut topics) =
            (Domain::builtin(name).unwrap(), Trainee::default(), None, BTreeSet::new());
        for seed in 0..25 {
            let next = course
                .next(&trainee, &Expectation::default(), last.as_ref(), &Request::new(), seed)
                .unwrap();
            trainee.record(next.scenario.performance(0.95).unwrap());
            topics.insert(next.task);
            last = Some(next.scenario);
        }
        assert!(topics.len() >= 5, "{topics:?}");
    }
}

#[test]
fn simulated_learners_need_fewer_drills_with_next_than_at_random() {
    let simulation = simulate(10, 3, 1);
    assert_eq!(simulation, simulate(10, 3, 1));
    for trials in simulation.trials.chunks(4) {
        assert_eq!(
            Vec::from_iter(trials.iter().map(|trial| trial.policy)),
            ["next", "fixed", "random", "staircase"]
        );
        assert!(trials[0].mastered == 10 && trials[0].drills < trials[2].drills, "{trials:?}");
    }
}
