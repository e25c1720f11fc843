//! Seeded random exercises for teams: the search and live play against a twin that walks every path, and
//! against the verifier and each other. `DRILLSMITH_TEAMS=10000` tries more.

use drillsmith::live::{Move, Options, Playthrough, Verdict};
use drillsmith::{Domain, NoScenario, Request, Scenario};

use crate::players::stray;
use crate::twin::Dice;

const ACTIONS: usize = 7;
const FLAGS: usize = 3;
const INJECTS: usize = 3;
const PLAYERS: [&str; 3] = ["ann", "bob", "cat"];
/// The last player joins after this action.
const CALL: usize = 0;

/// A flag, and whether it is set or clear.
type Literal = (usize, bool);

struct Action {
    need: Option<Literal>,
    effect: Option<Literal>,
}

#[derive(Clone)]
enum Item {
    Do(usize, Option<usize>),
    Decide(Vec<Vec<Item>>, Option<usize>),
    /// A task of its own, with two methods.
    Task(usize),
}

struct Sketch {
    actions: Vec<Action>,
    tasks: Vec<[Vec<Item>; 2]>,
    steps: Vec<Item>,
}

/// A step of a path: an action or the choice of an option, and who alone may do it.
#[derive(Clone)]
struct Step {
    action: Option<usize>,
    request: Move,
    by: Option<usize>,
}

impl Sketch {
    fn new(dice: &mut Dice, has_tasks: bool) -> Sketch {
        let mut literal =
            |odds| (dice.below(100) < odds).then(|| (dice.below(FLAGS), dice.below(5) < 3));
        let actions =
            (0..ACTIONS).map(|_| Action { need: literal(25), effect: literal(75) }).collect();
        let mut sketch = Sketch { actions, tasks: Vec::new(), steps: Vec::new() };
        sketch.steps = sketch.items(dice, 0, has_tasks);
        sketch
    }

    fn items(&mut self, dice: &mut Dice, depth: usize, has_tasks: bool) -> Vec<Item> {
        let count = if depth == 0 { 3 + dice.below(3) } else { dice.below(3) };
        let item = |_| {
            let by = [None, None, None, Some(0), Some(0), Some(1), Some(1), Some(2)][dice.below(8)];
            match dice.below(10) {
                0..3 if depth < 2 => {
                    let options = 0..2 + dice.below(4) / 3;
                    Item::Decide(
                        options.map(|_| self.items(dice, depth + 1, has_tasks)).collect(),
                        by,
                    )
                }
                3 | 4 if has_tasks && depth < 2 && self.tasks.len() < 4 => {
                    let methods = [(); 2].map(|()| self.items(dice, depth + 1, has_tasks));
                    self.tasks.push(methods);
                    Item::Task(self.tasks.len() - 1)
                }
                _ => Item::Do(dice.below(ACTIONS), by),
            }
        };
        (0..count).map(item).collect()
    }

    /// With dice, it also has groups in any order, durations, injects, free actions and time limits.
    fn yaml(&self, mut dice: Option<&mut Dice>) -> String {
        let spell = |literal: Option<Literal>| {
            literal.map_or(String::new(), |(flag, is_set)| {
                format!("{}f{flag}", if is_set { "" } else { "not " })
            })
        };
        let mut yaml = format!(
            "players: {{ann: , bob: , cat: {{joins_after: a{CALL}}}}}\nstates: [f0, f1, f2]\n\
             objects: {{fate: {{agent: true, max: 1, can: [i0, i1, i2]}}}}\nactions:\n"
        );
        for (number, action) in self.actions.iter().enumerate() {
            let takes =
                dice.as_mut().map_or("", |it| ["", "", ", takes: 10", ", takes: 25"][it.below(4)]);
            yaml += &format!(
                "  a{number}: {{needs: [{}], effects: [{}]{takes}}}\n",
                spell(action.need),
                spell(action.effect)
            );
        }
        for number in 0..INJECTS {
            let effect = spell(Some((number, number > 0)));
            let is_free = dice.as_mut().is_some_and(|dice| dice.below(4) == 0);
            yaml += &format!(
                "  i{number}: {{params: [F], by: F, free: {is_free}, effects: [{effect}]}}\n"
            );
        }
        yaml += "tasks:\n";
        for (number, [one, two]) in self.tasks.iter().enumerate() {
            yaml += &format!(
                "  t{number}: {{methods: {{one: {{{}}}, two: {{{}}}}}}}\n",
                body(one, &mut dice),
                body(two, &mut dice)
            );
        }
        yaml + &format!("templates:\n  case: {{{}}}\n", body(&self.steps, &mut dice))
    }

    /// Every path through some items, if each task has the method that a bit of `methods` gives it.
    fn paths(&self, items: &[Item], methods: usize, above: Option<usize>) -> Vec<Vec<Step>> {
        let mut paths = vec![Vec::new()];
        for item in items {
            let ways = match *item {
                Item::Do(action, by) => {
                    vec![vec![Step {
                        action: Some(action),
                        request: Move::act(&format!("a{action}"), []),
                        by: by.or(above),
                    }]]
                }
                Item::Task(task) => {
                    self.paths(&self.tasks[task][methods >> task & 1], methods, above)
                }
                Item::Decide(ref options, by) => {
                    let by = by.or(above);
                    let ways = options.iter().enumerate().flat_map(|(number, steps)| {
                        let choice =
                            Step { action: None, request: Move::choose(&format!("o{number}")), by };
                        self.paths(steps, methods, by)
                            .into_iter()
                            .map(move |rest| [vec![choice.clone()], rest].concat())
                    });
                    ways.collect()
                }
            };
            paths = paths
                .iter()
                .flat_map(|path| ways.iter().map(|way| [&path[..], way].concat()))
                .collect();
        }
        paths
    }

    fn works(&self, path: &[Step]) -> bool {
        let mut flags = [false; FLAGS];
        let mut has_joined = false;
        path.iter().all(|step| {
            let action = step.action.map(|it| &self.actions[it]);
            let holds =
                action.and_then(|it| it.need).is_none_or(|(flag, is_set)| flags[flag] == is_set);
            let has_player = has_joined || step.by != Some(2);
            action
                .and_then(|it| it.effect)
                .into_iter()
                .for_each(|(flag, is_set)| flags[flag] = is_set);
            has_joined |= step.action == Some(CALL);
            holds && has_player
        })
    }
}

fn body(items: &[Item], dice: &mut Option<&mut Dice>) -> String {
    let mut steps = Vec::new();
    for item in items {
        let (mut keys, by) = match item {
            Item::Do(action, by) => (format!("do: a{action}"), *by),
            Item::Task(task) => (format!("do: t{task}"), None),
            Item::Decide(options, by) => {
                let options = options
                    .iter()
                    .enumerate()
                    .map(|(it, steps)| format!("o{it}: {{{}}}", body(steps, dice)));
                (format!("decide: Which, options: {{{}}}", Vec::from_iter(options).join(", ")), *by)
            }
        };
        keys.extend(by.map(|by| format!(", by: {}", PLAYERS[by])));
        let limit = dice.as_mut().map_or(9, |dice| dice.below(20));
        keys += [", within: 60", ", within: 70, from: i1", ", within: 90, from: a1"]
            .get(limit)
            .unwrap_or(&"");
        steps.push(format!("{{{keys}}}"));
    }
    let Some(dice) = dice else { return format!("steps: [{}]", steps.join(", ")) };
    if steps.len() > 1 && dice.below(2) == 0 {
        let first = dice.below(steps.len() - 1);
        let second = steps.remove(first + 1);
        steps[first] = format!("{{any_order: [{}, {second}]}}", steps[first]);
    }
    let count = [0, 0, 0, 1, 1, 2][dice.below(6)];
    let inject = |_| {
        format!(
            "{{do: i{}(_), at: {}, to: ann}}",
            dice.below(INJECTS),
            [0, 5, 20, 45][dice.below(4)]
        )
    };
    let injects = Vec::from_iter((0..count).map(inject));
    format!("steps: [{}], injects: [{}]", steps.join(", "), injects.join(", "))
}

fn count() -> u64 {
    std::env::var("DRILLSMITH_TEAMS").map_or(150, |count| count.parse().unwrap())
}

/// The domain's scenario, unless it is proved to have none.
fn generate(yaml: &str) -> Option<(Domain, Scenario)> {
    let domain = Domain::from_yaml(&[("random.yaml", yaml)])
        .unwrap_or_else(|error| panic!("{error}\n{yaml}"));
    let scenario = match domain.generator(&Request::new().max_nodes(5000)).ok()?.generate(0) {
        Ok(scenario) => scenario,
        Err(NoScenario::Impossible(_)) => return None,
        // Injects that undo each other can be ordered in very many ways.
        Err(NoScenario::GaveUp(_)) if yaml.contains("injects") => return None,
        Err(other) => panic!("{other}\n{yaml}"),
    };
    domain
        .verify(&scenario)
        .unwrap_or_else(|flaw| panic!("{flaw}\n{yaml}\n{}", scenario.to_json()));
    Some((domain, scenario))
}

#[test]
fn the_search_finds_a_scenario_just_if_some_methods_work_on_every_path() {
    let mut found = 0;
    for seed in 0..count() {
        let sketch = Sketch::new(&mut Dice::new(seed), true);
        let all = Vec::from_iter(
            (0..1 << sketch.tasks.len()).map(|it| sketch.paths(&sketch.steps, it, None)),
        );
        if all.iter().any(|paths| paths.len() > 200) {
            continue;
        }
        let yaml = sketch.yaml(None);
        let exists = all.iter().any(|paths| paths.iter().all(|path| sketch.works(path)));
        assert_eq!(generate(&yaml).is_some(), exists, "seed {seed}\n{yaml}");
        found += u64::from(exists);
    }
    assert!((count() / 8..count() * 7 / 8).contains(&found), "{found}");
}

#[test]
fn play_takes_each_step_of_each_path_from_its_player_and_from_no_other() {
    let mut played = 0;
    for seed in 0..count() {
        let dice = &mut Dice::new(seed);
        let sketch = Sketch::new(dice, false);
        let yaml = sketch.yaml(None);
        let paths = sketch.paths(&sketch.steps, 0, None);
        let Some((domain, scenario)) = (paths.len() < 200).then(|| generate(&yaml)).flatten()
        else {
            continue;
        };
        for path in paths.iter().step_by(paths.len().div_ceil(6)) {
            let mut game = domain.play(&scenario, &Options::new()).unwrap();
            let mut has_joined = false;
            for (position, step) in path.iter().enumerate() {
                // One who may do the same elsewhere is merely early, so the twin does not try that.
                let may_ever = |player| {
                    let mut same = paths.iter().flatten().filter(|it| it.action == step.action);
                    same.any(|it| it.by.is_none_or(|by| by == player))
                };
                for player in (0..3).filter(|&it| (it == 2 && !has_joined) || !may_ever(it)) {
                    let reply = game.play(step.request.clone().by(PLAYERS[player]));
                    assert_eq!(
                        reply.verdict,
                        Some(Verdict::Refused),
                        "step {position}\n{yaml}\n{}",
                        game.log()
                    );
                }
                let player = step.by.unwrap_or_else(|| dice.below(2 + usize::from(has_joined)));
                let reply = game.play(step.request.clone().by(PLAYERS[player]));
                let expected = (Some(Verdict::Right), position + 1 == path.len());
                assert_eq!(
                    (reply.verdict, reply.done),
                    expected,
                    "step {position}\n{yaml}\n{}",
                    game.log()
                );
                has_joined |= step.action == Some(CALL);
            }
            let debrief = game.debrief();
            let credited: usize = debrief.players.iter().map(|player| player.done.len()).sum();
            assert_eq!((debrief.score, credited), (1.0, path.len()), "{yaml}\n{}", game.log());
            played += 1;
        }
    }
    assert!(played > count() / 3, "{played}");
}

/// Follows the hints, but takes any option.
fn follow(game: &mut Playthrough, dice: &mut Dice) -> bool {
    for _ in 0..500 {
        let reply = game.play(Move::Hint);
        let request = match reply.hint {
            None => return reply.done,
            Some(Move::Choose { player, .. }) if reply.decisions.len() == 1 => {
                let options = &reply.decisions[0].options;
                Move::choose(&options[dice.below(options.len())].id).by(&player.unwrap())
            }
            Some(hint) => hint,
        };
        if !game.play(request).ok {
            return false;
        }
    }
    false
}

#[test]
fn with_a_clock_hints_finish_any_option_without_fault_whoever_is_absent() {
    let mut played = 0;
    for seed in 0..count() {
        let dice = &mut Dice::new(seed);
        let sketch = Sketch::new(dice, seed % 2 == 1);
        if (0..1 << sketch.tasks.len()).any(|it| sketch.paths(&sketch.steps, it, None).len() > 100)
        {
            continue;
        }
        let yaml = sketch.yaml(Some(dice));
        let Some((domain, scenario)) = generate(&yaml) else { continue };
        for present in [&PLAYERS[..], &PLAYERS[..], &PLAYERS[..], &PLAYERS[..1], &PLAYERS[1..]] {
            let mut game =
                domain.play(&scenario, &Options::new().players(present.iter().copied())).unwrap();
            let is_done = follow(&mut game, dice);
            assert!(
                is_done && game.debrief().mistakes.is_empty(),
                "seed {seed}\n{yaml}\n{}",
                game.log().lines_from(0)
            );
        }
        stray(&mut domain.play(&scenario, &Options::new()).unwrap(), 0.3, seed);
        played += 1;
    }
    assert!(played > count() / 8, "{played}");
}
