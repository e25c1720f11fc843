//! Rules, queries and tests about numbers.

use drillsmith::Domain;
use drillsmith::api::domains::{self, TestOptions, TestResult};

use crate::support::domain;

const SHOCK: &str = "
services: [shocked, fluid, air]
objects:
  patient:
    agent: true
    can: arrest
    data: {bed: {bay: 4}}
    attrs: {weight: 50..90, sbp: 85..95, age: 18..99}
    computed: {dose: 5 * weight, most: 4 * weight + 90}
    offers:
      service: shocked
      trends: {sbp: {by: -2, per: 1 min}}
      triggers: [{when: Self.sbp < 60, do: arrest(Self), then: revive(Self)}]
  saline: {offers: fluid}
  mask: {offers: air}
actions:
  look: {params: [P], reveals: P.sbp}
  bolus: {params: [P], needs: fluid, takes: 1 min, changes: {P.sbp: {by: 7}}}
  arrest: {params: [P], by: P}
  breathe: {params: [P], needs: air}
  leave:
tasks:
  revive: {params: [P], methods: {cpr: {steps: breathe(P)}}}
templates:
  case:
    needs: shocked(P)
    steps: [look(P), {repeat: bolus(P), until: P.sbp >= 100, max: 5}, leave]
";

/// Whether the one test of a domain is proved. Any counterexample must be a valid scenario.
fn is_proved(yaml: &str, test: &str) -> bool {
    let domain: Domain = domain(&format!("{yaml}\ntests:\n  t: {{{test}}}"));
    let report = domains::test(&domain, &TestOptions::default()).unwrap();
    let outcome = &report.tests[0];
    if let Some(shown) = &outcome.counterexample {
        assert_eq!(domain.verify(&shown.scenario), Ok(()), "{test}");
    }
    let is_settled = matches!(outcome.result, TestResult::Proved | TestResult::Refuted);
    assert!(is_settled, "{test}: {:?}\n{yaml}", outcome.message);
    outcome.result == TestResult::Proved
}

#[test]
fn claims_about_numbers_loops_and_branches_are_settled() {
    for (test, holds) in [
        ("never: 'attr(P, dose, D), D > 450'", true),
        ("never: 'attr(P, dose, D), D > 449'", false),
        ("never: 'attr(P, dose, D), attr(P, most, M), D > M'", true),
        ("never: 'attr(P, dose, D), attr(P, weight, W), D != 5 * W'", true),
        ("always: 'attr(P, age, A), A >= 18'", true),
        ("always: 'attr(P, age, A), A != 77'", false),
        ("for: {where: [P.weight = 60]}, always: 'attr(P, dose, 300)'", true),
        ("never: 'does(N, leave), after(N, P, sbp, V), V < 100'", true),
        ("always: 'does(N, leave), after(N, P, sbp, V), V < 104'", false),
        ("order: [look, bolus, leave]", true),
        ("never: 'does(_, breathe)'", true),
        ("never: 'placed(_, mask)'", false),
        ("always: 'has(_, air)'", true),
        ("never: 'does(_, S), not action(S), not task(S)'", true),
    ] {
        assert_eq!(is_proved(SHOCK, test), holds, "{test}");
    }
}

#[test]
fn claims_agree_with_brute_force() {
    let mut state = 7u64;
    let mut below = |bound: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as i64 % bound
    };
    for _ in 0..40 {
        let [low, factor, step, goal, mark] =
            [below(5), below(4) + 1, below(3) + 1, below(12), below(14)];
        let yaml = format!(
            "services: ill
objects: {{p: {{offers: ill, attrs: {{a: {low}..8, b: [1, 4, 6]}}, computed: {{c: 'abs(a - {factor} * b)'}}}}}}
actions: {{give: {{params: [P], changes: {{P.a: {{by: {step}}}}}}}, end: }}
templates: {{t: {{needs: [ill(P), P.a != P.b], steps: [{{repeat: give(P), until: P.a >= {goal}, max: 3}}, end]}}}}"
        );
        let draws = (low..=8).flat_map(|a| [1, 4, 6].map(|b| (a, b))).filter(|(a, b)| a != b);
        let never = draws.clone().all(|(a, b)| (a - factor * b).abs() + b != mark);
        let claim = format!("never: 'attr(P, c, C), attr(P, b, B), C + B = {mark}'");
        assert_eq!(is_proved(&yaml, &claim), never, "{claim}\n{yaml}");
        let last =
            |a: i64| (1..3).map(|n| a + n * step).find(|&a| a >= goal).unwrap_or(a + 3 * step);
        let always = draws.clone().all(|(a, _)| last(a) >= mark);
        let claim = format!("always: 'does(N, end), after(N, _, a, A), A >= {mark}'");
        assert_eq!(is_proved(&yaml, &claim), always, "{claim}\n{yaml}");
    }
}

#[test]
fn queries_see_numbers_and_no_implied_task() {
    let domain = domain(SHOCK);
    for (query, count) in [
        ("attrs(patient, weight, W), W / 10 >= 5", 2),
        ("attr_range(patient, sbp, 85, 95), data(patient, \"bed.bay\", 4)", 1),
        ("takes(A, 60), changes_by(A, sbp, 7), repeats(case, A), calls(case, A)", 1),
        ("trend(K, shocked, sbp, -2), trigger_do(K, arrest), trigger_then(K, revive)", 1),
        ("computed(patient, N), computed_from(N, weight)", 2),
        ("task(T)", 1),
        ("method(T, M)", 1),
    ] {
        assert_eq!(domain.count(query).unwrap(), count, "{query}");
    }
    assert!(domain.query("attrs(K, wieght, V)").is_err());
}
