//! Seeded random domains with numbers: the simulation against the verifier's own, the solver against
//! trying every draw, and play against both. `DRILLSMITH_COURSES=10000` tries more.

use drillsmith::live::{Move, Options};
use drillsmith::{Domain, NoScenario, Request};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::players::{obey, send, stray};

/// `A`, `B` and `N` stand for what is drawn, and each other capital between `<` and `>` for a random part.
const DOMAIN: &str = "
services: [ill, worse]
states: [eased(P)]
objects:
  patient:
    agent: true
    can: [worsen, faint]
    attrs: {a: {value: <A>, min: -20, max: 40}, b: <B>, mood: calm}
    computed:
      sum: a + 2 * b
      points: {of: a, bands: {..4: 2, 5..11: 0, 12..: 1}}
    offers:
      - service: ill
        trends: {a: [<T>, <T>], b: <T>}
        triggers: [{when: <C>, do: worsen(Self)}, {when: <D>, do: faint(Self), then: revive}]
      - {service: worse, trends: {a: <T>}}
actions:
  one: {params: [P], takes: <S>, changes: {P.a: <H>, P.b: <H>}}
  two: {params: [P], takes: <S>, changes: {P.a: [<H>, {by: <N>}]}, effects: eased(P)}
  three: {params: [P], takes: <S>, needs: [<Q>]}
  read: {params: [P], reveals: [P.a, P.b, P.sum]}
  worsen: {params: [P], by: P, effects: worse(P), changes: {P.b: <H>, P.mood: {to: upset}}}
  faint: {params: [P], by: P}
  revive:
  finish:
tasks:
  choose:
    params: [P]
    methods:
      first: {needs: <P>, steps: one(P)}
      second: {needs: <P>, steps: [two(P), three(P)]}
      third: {needs: <P>}
templates:
  case:
    needs: ill(P)
    anytime: read(P)
    steps: [<W>, <W>, <W>, finish]
";

struct Dice(ChaCha8Rng);

impl Dice {
    fn pick<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.0.next_u64() as usize % options.len()]
    }

    fn comparison(&mut self, role: &str) -> String {
        let attribute = self.pick(&["a", "a", "b", "sum", "points * 6"]);
        let sign = self.pick(&["<", "<=", ">", ">=", "!=", ">", "<"]);
        format!("{role}.{attribute} {sign} {}", self.pick(&["3", "7", "9", "12", "18"]))
    }

    fn part(&mut self, sort: &str) -> String {
        match sort {
            "S" => self.pick(&["1 s", "7 s", "20.5 s", "1 min", "2 min"]).to_owned(),
            "P" => self.comparison("P"),
            "Q" if self.pick(&["", "", "yes"]).is_empty() => String::new(),
            "Q" => self.comparison("P"),
            "C" => self.comparison("Self"),
            "D" => self
                .pick(&[
                    "Self.a < 0",
                    "Self.sum > 40",
                    "Self.b < -3",
                    "[Self.mood = upset, Self.a > 14]",
                ])
                .to_owned(),
            "T" => {
                let guard = match self.pick(&["", "", "state", "number"]) {
                    "state" => ", while: not eased(Self)".to_owned(),
                    "number" => format!(", while: {}", self.comparison("Self")),
                    _ => String::new(),
                };
                let rate = self.pick(&["-3", "-1", "-0.5", "1", "2"]);
                format!(
                    "{{by: {rate}, per: 1 min{}{guard}}}",
                    self.pick(&["", ", limit: 5", ", limit: 11"])
                )
            }
            "H" => {
                let amount = self.pick(&[
                    "by: 2",
                    "by: -3",
                    "by: 4",
                    "to: 9",
                    "by: P.points",
                    "to: P.b + 5",
                ]);
                format!(
                    "{{{amount}{}}}",
                    self.pick(&["", "", ", over: 45 s", ", if: eased(P)", ", if: P.a > 8"])
                )
            }
            _ => match self.pick(&[
                "one(P)",
                "two(P)",
                "three(P)",
                "choose(P)",
                "choose(P)",
                "loop",
                "loop",
            ]) {
                "loop" => {
                    let body = self.pick(&["one(P)", "two(P)", "[two(P), choose(P)]"]);
                    format!(
                        "{{repeat: {body}, until: {}, min: {}, max: 3}}",
                        self.comparison("P"),
                        self.pick(&["0", "1"])
                    )
                }
                step => step.to_owned(),
            },
        }
    }

    fn domain(&mut self) -> String {
        let mut yaml = DOMAIN.to_owned();
        for sort in ["S", "P", "Q", "C", "D", "T", "H", "W"] {
            while yaml.contains(&format!("<{sort}>")) {
                yaml = yaml.replacen(&format!("<{sort}>"), &self.part(sort), 1);
            }
        }
        yaml
    }
}

fn read(yaml: &str, [a, b, amount]: [&str; 3]) -> Option<Domain> {
    let yaml = yaml.replace("<A>", a).replace("<B>", b).replace("<N>", amount);
    match Domain::from_yaml(&[("random.yaml", &yaml)]) {
        Ok(domain) => Some(domain),
        Err(error) if error.diagnostics().iter().all(|it| it.code.name == "endless-loop") => None,
        Err(error) => panic!("{error}\n{yaml}"),
    }
}

/// Whether any draw has a scenario, when each is written into the domain by itself.
fn has_a_draw(yaml: &str, request: &Request) -> bool {
    let mut draws = Vec::new();
    for a in ["7", "8", "9", "10"] {
        for b in ["1.9", "2.0", "2.1"] {
            draws.extend(["1", "2"].map(|amount| [a, b, amount]));
        }
    }
    draws
        .into_iter()
        .filter_map(|draw| read(yaml, draw))
        .any(|it| it.generator(request).unwrap().generate(0).is_ok())
}

#[test]
fn random_courses_verify_and_play_and_no_draw_is_missed() {
    let count = std::env::var("DRILLSMITH_COURSES").map_or(60, |count| count.parse().unwrap());
    let [mut found, mut refused] = [0, 0];
    for seed in 0..count {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
        let yaml = dice.domain();
        let request = Request::new().such_that(dice.pick(&[
            "P.a > 0",
            "P.a > 0",
            "P.sum >= 13.9",
            "P.a = 7",
        ]));
        let Some(domain) = read(&yaml, ["7..10", "1.9..2.1", "1..2"]) else { continue };
        let scenario = match domain.generator(&request).unwrap().generate(seed) {
            Ok(scenario) => scenario,
            Err(refusal) => {
                assert!(matches!(refusal, NoScenario::Impossible(_)), "{seed}: {refusal}\n{yaml}");
                assert!(!has_a_draw(&yaml, &request), "{seed}: {refusal}\n{yaml}");
                refused += 1;
                continue;
            }
        };
        found += 1;
        assert_eq!(domain.verify(&scenario), Ok(()), "{seed}\n{yaml}");
        let start = || domain.play(&scenario, &Options::new()).unwrap();

        let mut game = start();
        let replies = obey(&mut game);
        // A method with no steps may end the drill sooner, but up to there it is the expected course.
        let saved = serde_json::to_value(&scenario).unwrap();
        let moments = saved["course"]["expected"].as_array().unwrap().iter();
        let expected = Vec::from_iter(
            moments.filter(|it| it["step"].is_string()).filter_map(|it| it["time"].as_f64()),
        );
        let played =
            Vec::from_iter(replies.iter().filter(|it| it.verdict.is_some()).map(|it| it.time));
        assert!(expected.starts_with(&played), "{seed}: {expected:?} {played:?}\n{yaml}");
        assert_eq!(game.debrief().score, 1.0, "{seed}\n{yaml}\n{}", game.log());
        stray(&mut start(), 0.4, seed);

        // However a wait is cut into frames, the same happens at the same times.
        let [whole, in_frames] = [vec![700.0], [0.25, 0.75, 13.5, 20.5].repeat(20)].map(|waits| {
            let mut game = start();
            let cues = waits.into_iter().flat_map(|seconds| game.play(Move::Wait(seconds)).cues);
            let cues = Vec::from_iter(cues.map(|cue| (cue.time, cue.name)));
            let reply = send(&mut game, "read");
            (!reply.done).then_some((cues, reply.findings))
        });
        assert!(
            whole.is_none() || in_frames.is_none() || whole == in_frames,
            "{seed}: {whole:?} {in_frames:?}\n{yaml}"
        );
    }
    assert!(found * 3 > count && refused * 20 > count, "{found} found, {refused} refused");
}
