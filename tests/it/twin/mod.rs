//! Live play against a brute-force twin: on random domains, every valid sequence scores 1, and no other does.
//!
//! `DRILLSMITH_PLAYS=100000 cargo test twin` tries more domains.

mod sequences;
mod sketch;

use std::collections::BTreeSet;

use drillsmith::live::{Move, Options, Verdict};
use drillsmith::{Domain, Request, Scenario};
use serde_json::json;

use self::sequences::{LONGEST, Scene, Step};
pub use self::sketch::Dice;
use self::sketch::{ROLES, Sketch};
use crate::support::domain;

/// How many valid sequences of one drill are played, and how many altered ones for each.
const SAMPLES: usize = 6;
const ALTERED: usize = 3;

struct Trial<'t> {
    sketch: &'t Sketch,
    domain: &'t Domain,
    scenario: &'t Scenario,
    scene: &'t Scene,
    valid: &'t BTreeSet<Vec<Step>>,
}

impl Trial<'_> {
    /// Plays a sequence until the exercise is complete, and says whether it should have been.
    fn play(&self, sequence: &[Step]) -> bool {
        let mut game = self.domain.play(self.scenario, &Options::new().strict(true)).unwrap();
        assert!(game.debrief().score < 1.0, "doing nothing scores 1 in\n{}", self.sketch.yaml());
        let complete_at = (1..=sequence.len()).find(|&end| self.valid.contains(&sequence[..end]));
        for (done, step) in (1..).zip(sequence) {
            let with =
                ROLES.into_iter().zip(&step.roles).map(|(role, &id)| (role, self.scene.name(id)));
            let reply = game.play(Move::act(&format!("a{}", step.action), with));
            let case = || format!("{}\n{}\n{reply}", self.sketch.yaml(), game.log());
            assert_eq!(reply.score == 1.0, complete_at == Some(done), "{}", case());
            if complete_at.is_some() {
                assert_eq!(reply.verdict, Some(Verdict::Right), "{}", case());
                assert_eq!(reply.done, complete_at == Some(done), "{}", case());
            }
            if reply.done {
                break;
            }
        }
        complete_at.is_some()
    }

    /// With a step left out, added, moved or given another filler.
    fn altered(&self, sequence: &[Step], dice: &mut Dice) -> Vec<Step> {
        let mut altered = sequence.to_vec();
        let place = dice.below(altered.len());
        match dice.below(4) {
            0 => _ = altered.remove(place),
            1 => altered.swap(place, dice.below(sequence.len())),
            2 => altered[place] = self.any_step(altered[place].action, dice),
            _ => altered.insert(place, self.any_step(dice.below(self.sketch.actions.len()), dice)),
        }
        altered.truncate(LONGEST);
        altered
    }

    fn any_step(&self, action: usize, dice: &mut Dice) -> Step {
        let roles =
            (0..self.sketch.actions[action].body.roles).map(|_| dice.below(self.scene.size()));
        Step { action, roles: roles.collect() }
    }
}

#[test]
fn every_valid_sequence_scores_one_and_no_other_does() {
    let count = std::env::var("DRILLSMITH_PLAYS").map_or(500, |count| count.parse().unwrap());
    let mut drills = 0;
    let mut valid_plays = 0;
    let mut invalid_plays = 0;
    for number in 0..count {
        let mut dice = Dice::new(number);
        let sketch = Sketch::new(&mut dice);
        let domain = domain(&sketch.yaml());
        let mut request = Request::new().max_nodes(2000);
        if let Some(target) = sketch.target {
            request = request.task(&format!("k{target}"));
        }
        let Ok(scenario) = domain.generator(&request).unwrap().generate(number) else { continue };
        let scene = Scene::of(&sketch, &json!(scenario));
        let Some(valid) = scene.valid_sequences(&sketch) else { continue };
        let choices: Vec<&Vec<Step>> =
            valid.iter().filter(|sequence| !sequence.is_empty()).collect();
        if scenario.steps().next().is_none() || choices.is_empty() {
            continue;
        }
        drills += 1;
        let trial = Trial {
            sketch: &sketch,
            domain: &domain,
            scenario: &scenario,
            scene: &scene,
            valid: &valid,
        };
        for _ in 0..SAMPLES.min(choices.len()) {
            let sequence = choices[dice.below(choices.len())];
            assert!(trial.play(sequence));
            valid_plays += 1;
            for _ in 0..ALTERED {
                invalid_plays += u64::from(!trial.play(&trial.altered(sequence, &mut dice)));
            }
        }
    }
    println!("{drills} drills, {valid_plays} valid sequences and {invalid_plays} others");
    assert!(drills > count / 5 && valid_plays > count / 2 && invalid_plays > count);
}
