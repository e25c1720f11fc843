//! The coach, in PDDL worlds.

use std::collections::BTreeSet;

use drillsmith::live::{Log, Move, Options, Playthrough, Reply, Verdict};
use drillsmith::planning::Problem;
use serde_json::{Value, json};

use crate::players::obey;
use crate::support::root;

const ROOMS: &str = "(define (domain rooms) (:requirements :strips :typing) (:types place button)
  (:predicates (at ?p - place) (way ?a ?b - place) (on ?b - button ?p - place) (pushed ?b - button))
  (:action move :parameters (?a ?b - place) :precondition (and (at ?a) (way ?a ?b))
    :effect (and (not (at ?a)) (at ?b)))
  (:action push :parameters (?b - button ?p - place) :precondition (and (at ?p) (on ?b ?p)) :effect (pushed ?b)))";

/// The way is a, b, c, d. Beside b lies x, which leads to d as well; the pit has no way out.
const CORRIDOR: &str = "(define (problem corridor) (:domain rooms)
  (:objects a b c d x y pit - place b1 b2 b3 - button)
  (:init (at a) (way a b) (way b c) (way c d) (way b x) (way x b) (way x y) (way y d) (way a pit) (on b1 d) (on b2 d))
  (:goal (pushed b1)))";

fn corridor() -> Playthrough {
    let problem = Problem::from_text(ROOMS, CORRIDOR).unwrap();
    Playthrough::coach(&problem, &Options::new()).unwrap()
}

fn tutorial() -> Problem {
    let folder = root().join("examples/tutorial");
    Problem::load(folder.join("domain.pddl"), folder.join("problem.pddl")).unwrap()
}

fn act(game: &mut Playthrough, step: &str) -> Reply {
    game.play(Move::act(step, []))
}

/// What the coach says to a player at the origin, in lower case.
fn look(game: &mut Playthrough, heading: i32, visible: &Value, pointing: Option<&str>) -> String {
    let sight =
        json!({"position": [0, 0], "heading": heading, "visible": visible, "pointing": pointing});
    game.answer(&json!({"see": sight}).to_string()).say.join(" ").to_lowercase()
}

fn button(id: &str, at: [i32; 2], colour: &str) -> Value {
    json!({"id": id, "at": at, "kind": "button", "traits": {"colour": colour, "size": "big"}})
}

#[test]
fn the_hints_lead_through_the_tutorial_in_varied_words() {
    let mut game = Playthrough::coach(&tutorial(), &Options::new()).unwrap();
    let replies = obey(&mut game);
    let last = replies.last().unwrap();
    assert!(last.done && last.score == 1.0);
    let hints = Vec::from_iter(replies.iter().filter(|reply| reply.hint.is_some()));
    assert_eq!(hints.iter().filter(|reply| reply.to_string().contains("(take ")).count(), 6);
    assert_eq!(hints.len(), 74, "no way is shorter");
    assert!(hints.windows(2).all(|pair| pair[0].say != pair[1].say));
    assert!(BTreeSet::from_iter(hints.iter().map(|reply| &reply.say)).len() >= 9);
}

#[test]
fn a_player_who_wanders_through_the_tutorial_finishes_lower_and_the_log_replays() {
    let mut game = Playthrough::coach(&tutorial(), &Options::new().seed(3)).unwrap();
    let mut replies =
        Vec::from_iter((0..5).map(|x| act(&mut game, &format!("(move w{x}-0 w{}-0)", x + 1))));
    replies.extend(obey(&mut game));
    let last = replies.last().unwrap();
    assert!(last.done && last.score < 1.0 && last.score > 0.9, "{last}");
    let log = Log::load(drillsmith::Source::memory("log", game.log().to_string())).unwrap();
    let mut again = Playthrough::coach_again(&tutorial(), &log).unwrap();
    assert_eq!(Vec::from_iter(log.moves().iter().map(|made| again.play(made.clone()))), replies);
}

#[test]
fn it_keeps_its_plan_while_a_waypoint_is_in_sight_and_replans_when_none_is() {
    for (visible, expected) in [(json!(["b"]), "(move x b)"), (json!(["y"]), "(move x y)")] {
        let mut game = corridor();
        act(&mut game, "(move a b)");
        look(&mut game, 0, &visible, None);
        assert_eq!(act(&mut game, "(move b x)").verdict, Some(Verdict::Needless));
        assert_eq!(game.play(Move::Hint).hint, Some(Move::act(expected, [])));
    }
}

#[test]
fn a_step_that_does_as_well_as_the_planned_one_is_right() {
    let either = CORRIDOR
        .replace("(pushed b1)", "(and (at d) (or (pushed b1) (pushed b2)))")
        .replace("(on b1 d) (on b2 d)", "(on b1 a) (on b2 a)");
    for step in ["(push b1 a)", "(push b2 a)"] {
        let mut game =
            Playthrough::coach(&Problem::from_text(ROOMS, &either).unwrap(), &Options::new())
                .unwrap();
        assert_eq!(act(&mut game, step).verdict, Some(Verdict::Right));
        assert_eq!(obey(&mut game).last().unwrap().score, 1.0);
    }
}

#[test]
fn a_forbidden_step_is_refused_with_its_unmet_condition_and_can_be_forced() {
    let mut game = corridor();
    let error = act(&mut game, "(MOVE a c)").error.unwrap();
    assert_eq!(error, "(move a c): its precondition (way a c) does not hold");
    assert!(game.answer(r#"{"set": ["(not (at a))", "(at c)"]}"#).ok);
    assert_eq!(game.play(Move::Hint).hint, Some(Move::act("(move c d)", [])));
    for wrong in ["(move c)", "(fly c d)", "(move c nowhere)", "(move c d", ""] {
        assert!(!act(&mut game, wrong).ok, "{wrong}");
    }
    assert_eq!(obey(&mut game).last().unwrap().score, 1.0);
}

#[test]
fn a_lost_game_is_found_again_when_the_world_changes() {
    let mut game = corridor();
    let reply = act(&mut game, "(move a pit)");
    assert!(reply.lost && reply.verdict == Some(Verdict::Harmful));
    assert_eq!(game.play(Move::Hint).hint, None);
    assert!(!game.answer(r#"{"set": "(way pit d)"}"#).lost);
    assert!(obey(&mut game).last().unwrap().done);
}

#[test]
fn the_world_goes_on_after_the_goal_and_the_score_stays() {
    let mut game = corridor();
    obey(&mut game);
    let reply = act(&mut game, "(push b2 d)");
    assert!(reply.ok && reply.done && reply.score == 1.0 && reply.verdict.is_none());
    assert!(!game.answer(r#"{"set": "(not (pushed b1))"}"#).done);
    assert_eq!(game.play(Move::Hint).hint, Some(Move::act("(push b1 d)", [])));
}

#[test]
fn it_speaks_of_the_furthest_step_whose_object_it_can_single_out() {
    let door = json!({"id": "c", "at": [2, 0], "kind": "door"});
    let twins = [button("b1", [5, 0], "red"), button("b2", [5, 0], "red")];
    for (visible, expected) in [
        (json!(["b", door, "d", twins[0]]), "push the button."),
        (json!(["b", door, "d", twins[0], twins[1]]), "go to the door."),
        (json!(["b", door, twins[0]]), "go to the door."),
    ] {
        let said = look(&mut corridor(), 0, &visible, None);
        assert!(said.ends_with(expected), "{said}");
    }
}

#[test]
fn a_description_has_just_what_tells_a_thing_from_its_distractors() {
    for (others, expected) in [
        (vec![button("b2", [5, 2], "blue")], "the red button"),
        (vec![button("b2", [5, 2], "red")], "the button on the right"),
        (
            vec![button("b2", [5, -2], "red"), button("b3", [5, 2], "blue")],
            "the red button on the left",
        ),
        (
            vec![button("b2", [5, -2], "red"), button("b3", [5, 2], "red")],
            "the button in the middle",
        ),
        (vec![button("b2", [9, 0], "red")], "the nearest button"),
        (vec![button("b2", [-5, 0], "red")], "push the button"),
    ] {
        let near = [json!("b"), json!("c"), json!("d"), button("b1", [5, 0], "red")];
        let said = look(&mut corridor(), 0, &Value::from([&near[..], &others].concat()), None);
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn it_turns_the_player_and_grounds_what_they_point_at() {
    let visible = json!(["b", "c", "d", button("b1", [0, 5], "red"), button("b2", [1, 5], "blue")]);
    for (heading, way) in [(0, "left"), (180, "right"), (270, "round")] {
        let said = look(&mut corridor(), heading, &visible, None);
        assert!(said.contains(&format!("turn {way}")) && said.contains("the red button"), "{said}");
    }
    let mut game = corridor();
    assert!(look(&mut game, 90, &visible, None).contains("the red button"));
    assert_eq!(look(&mut game, 91, &visible, None), "");
    let wrong = look(&mut game, 90, &visible, Some("b2"));
    assert!(wrong.contains("not") && wrong.ends_with("push the red button."), "{wrong}");
    let right = look(&mut game, 90, &visible, Some("b1"));
    assert!(
        !right.contains("not") && right.contains(" one. ") && right.ends_with("push it."),
        "{right}"
    );
}
