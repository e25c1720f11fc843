//! No input panics, overflows the stack or runs away.
//!
//! `DRILLSMITH_MUTANTS=1000000 cargo test --release hostile` fuzzes for longer.

use std::fs;

use drillsmith::{Code, Domain, Format, Request};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::{files_in, root, run_in};

const PATCHES: &[&str] = &[
    "", "_", "X", "Self", ", ", "(", ")", "()", ": ", "[", "]", "[]", "{", "}", "not ", "é", "日",
    "$", "${", "\"", "'", "\\", "\n", "\t", " #", "&a ", "*a", "<<: ", "- ", "? ", "|", "!!",
    "---\n", ".", ":-", "!=", "=", "<", "%", "0", "-1", "1e999", ".5", "..", "is", "error",
    "\u{a0}", "\u{301}", "\u{202e}",
];

fn mutate(text: &str, others: &[String], dice: &mut ChaCha8Rng) -> String {
    let mut text = text.to_owned();
    let mut below = |bound: usize| dice.next_u64() as usize % bound.max(1);
    for _ in 0..=below(3) {
        let donor = if below(2) == 0 { text.clone() } else { others[below(others.len())].clone() };
        let is_break = |c: char| !c.is_alphanumeric() && c != '_';
        let start = text.floor_char_boundary(below(text.len() + 1));
        let start = if below(2) == 0 {
            start
        } else {
            text[..start].trim_end_matches(|c| !is_break(c)).len()
        };
        let word = text[start..].find(is_break).unwrap_or(0);
        let end = text.floor_char_boundary(start + [0, 1, word, word, below(30)][below(5)]);
        let pieces: Vec<&str> = if below(4) == 0 {
            donor.split_inclusive('\n').collect()
        } else {
            donor.split(is_break).collect()
        };
        let patch = if below(2) == 0 {
            PATCHES[below(PATCHES.len())]
        } else {
            pieces.get(below(pieces.len())).unwrap_or(&"")
        };
        text.replace_range(start..end, patch);
    }
    text
}

#[test]
fn mutated_domains_rules_and_queries_are_answered_or_refused() {
    let read = |path| fs::read_to_string(path).unwrap();
    let block = |half: &str, fence| {
        half.split_once(fence)
            .map_or(String::new(), |(_, rest)| rest.split("```").next().unwrap().to_owned())
    };
    let halves = Code::all()
        .iter()
        .filter(|code| code.name != "limit")
        .flat_map(|code| code.explanation.split("## After"));
    let mut corpus: Vec<[String; 2]> =
        halves.map(|half| [block(half, "```yaml\n"), block(half, "```prolog\n")]).collect();
    for _ in 0..15 {
        corpus.extend(
            files_in("tests/cases", "yaml").into_iter().map(|path| [read(path), String::new()]),
        );
        corpus.push([read(root().join("tests/hashes/teams/domain.yaml")), String::new()]);
        corpus.extend((0..4).map(|_| {
            ["yaml", "dl"].map(|extension| {
                read(root().join("tests/rules/workshop").with_extension(extension))
            })
        }));
    }
    let all = corpus.concat();
    let mut readable = 0;
    let queries = [
        "cuts(T, oak), not soft(T)",
        "establishable(teeth, kitchen)",
        "hardness(K, H), H >= 2",
        "fit(knife, shed, never)",
        "is(A, B), A != B",
    ];
    for seed in 0..std::env::var("DRILLSMITH_MUTANTS").map_or(4000, |count| count.parse().unwrap())
    {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut files = corpus[dice.next_u64() as usize % corpus.len()].clone();
        let which = dice.next_u32() as usize % 3;
        let mut query = queries[seed as usize % queries.len()].to_owned();
        let damaged = if files[1].is_empty() {
            &mut files[0]
        } else {
            files.get_mut(which).unwrap_or(&mut query)
        };
        *damaged = mutate(damaged, &all, &mut dice);
        let outcome = std::panic::catch_unwind(|| exercise(&files, &query));
        readable += usize::from(
            outcome.unwrap_or_else(|_| panic!("seed {seed}\n{}\n{}\n{query}", files[0], files[1])),
        );
    }
    assert!(readable > 400, "only {readable} mutants could be read");
}

#[test]
fn mutated_teams_are_checked_or_refused() {
    let teams = fs::read_to_string(root().join("tests/hashes/teams/domain.yaml")).unwrap();
    let count = std::env::var("DRILLSMITH_MUTANTS").map_or(600, |count| count.parse().unwrap());
    let mut readable = 0;
    for seed in 0..count {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let files = [mutate(&teams, std::slice::from_ref(&teams), &mut dice), String::new()];
        let outcome = std::panic::catch_unwind(|| exercise(&files, "object(O)"));
        readable += u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed}\n{}", files[0])));
    }
    assert!(readable > count / 50, "only {readable} mutants could be read");
}

#[test]
fn mutated_formulas_are_worked_out_or_refused() {
    const PARTS: &str = "sbp Self.sbp P.sbp weight dose mood calm 0 1 -1 0.5 1000000000000 0.0000001 \
                         + - * / ( ) , . .. < <= = != min( max( abs( round( not mg kg mg/kg % é ≥ × \"";
    let parts = Vec::from_iter(PARTS.split_whitespace());
    let formulas = [
        "round( min( 5 mg/kg * weight , 300 ) , 1 )",
        "abs( sbp - 100 ) / weight",
        "Self.sbp < 60 - 1",
        "P.weight / 10 + 1",
        "P.sbp + 1 >= 100",
        "P.mood = calm",
    ];
    let count = std::env::var("DRILLSMITH_MUTANTS").map_or(600, |count| count.parse().unwrap());
    let mut readable = 0;
    for seed in 0..count {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound: usize| dice.next_u64() as usize % bound;
        let mut words = formulas.map(|formula| Vec::from_iter(formula.split(' ')));
        let damaged = &mut words[below(formulas.len())];
        let start = below(damaged.len());
        let patch = Vec::from_iter((0..[1, 1, 0, 2][below(4)]).map(|_| parts[below(parts.len())]));
        damaged.splice(start..start + below(2), patch);
        let [dose, of, when, by, until, need] = words.map(|words| words.join(" "));
        let yaml = format!(
            "services: ill
objects:
  patient:
    agent: true
    can: faint
    attrs: {{weight: {{value: 60..62, unit: kg}}, sbp: 88, mood: calm}}
    computed:
      dose: {{value: '{dose}', unit: mg}}
      points: {{of: '{of}', bands: {{..1: 0, else: 1}}}}
    offers:
      service: ill
      trends: {{sbp: {{by: -2, per: 1 min}}}}
      triggers: {{when: '{when}', do: faint(Self)}}
actions:
  faint: {{params: P, by: P}}
  bolus: {{params: P, takes: 10 s, changes: {{P.sbp: {{by: '{by}'}}}}}}
templates:
  case: {{needs: [ill(P), '{need}'], steps: {{repeat: bolus(P), until: '{until}', max: 3}}}}"
        );
        let files = [yaml, String::new()];
        let outcome = std::panic::catch_unwind(|| exercise(&files, "object(O)"));
        readable += u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed}\n{}", files[0])));
    }
    assert!(readable > count / 50, "only {readable} mutants could be read");
}

fn exercise([yaml, rules]: &[String; 2], query: &str) -> bool {
    let domain = match Domain::from_yaml(&[("d.yaml", yaml), ("d.dl", rules)]) {
        Ok(domain) => domain,
        Err(error) => {
            for found in error.diagnostics() {
                assert!(
                    found.location.is_some()
                        && Code::all().contains(&found.code)
                        && found.code.is_fatal,
                    "{error}"
                );
                assert!(
                    found.excerpt.iter().all(|(line, part)| line.get(part.clone()).is_some()),
                    "{error}"
                );
            }
            return false;
        }
    };
    domain.check();
    assert_eq!(
        domain.count(query).ok().map(|count| count > 0),
        domain.why(query).ok().map(|why| why.holds)
    );
    if let Ok(generator) = domain.generator(&Request::new().max_nodes(500))
        && let Ok(scenario) = generator.generate(1)
    {
        assert_eq!(domain.verify(&scenario), Ok(()));
        assert!(generator.explain(1).is_ok() && !domain.render(&scenario, Format::Text).is_empty());
    }
    true
}

#[test]
fn each_limit_is_a_clear_refusal() {
    let lines = |count: usize, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let laughs = "data:\n  a0: &a0 [x, x, x]\n".to_owned()
        + &lines(30, |n| format!("  a{}: &a{0} [*a{n}, *a{n}, *a{n}]\n", n + 1));
    for (name, text, expected) in [
        ("d.yaml", format!("data: {}", "[".repeat(100_000)), "nest"),
        ("d.yaml", laughs, "all that an alias copies"),
        ("d.yaml", format!("objects: {}", "a,".repeat(600_000)), "at most 500000 names"),
        (
            "d.yaml",
            "types:\n  t0:\n".to_owned()
                + &lines(6000, |n| format!("  t{}: {{is: t{n}}}\n", n + 1)),
            "pairs",
        ),
        ("d.dl", format!("p :- {}p.", "p, ".repeat(100_000)), "at most 100 conditions"),
    ] {
        let error = Domain::from_yaml(&[(name, &text)])
            .and_then(|domain| domain.count("object(O)"))
            .unwrap_err()
            .to_string();
        assert!(error.starts_with("error[limit]") && error.contains(expected), "{error}");
    }
    let folder = tempfile::tempdir().unwrap();
    (0..70).for_each(|n| {
        fs::write(folder.path().join(format!("{n}.yaml")), format!("include: {}.yaml", n + 1))
            .unwrap()
    });
    assert!(
        run_in(folder.path(), "generate 0.yaml").err.contains("includes nest more than 64 deep")
    );
}

#[test]
fn long_chains_of_rules_and_proofs_do_not_overflow_the_stack() {
    let rules: String = (0..5000)
        .map(|n| format!("edge({n}, {0}).\nlayer{0}(X) :- layer{n}(X).\n", n + 1))
        .collect();
    let rules = rules + "layer0(a). at(0). at(Y) :- at(X), edge(X, Y).";
    let domain = Domain::from_yaml(&[("d.dl", &rules)]).unwrap();
    for (atom, holds) in [("at(5000)", true), ("layer5000(a)", true), ("layer5000(1)", false)] {
        assert_eq!(domain.why(atom).unwrap().holds, holds);
    }
}
