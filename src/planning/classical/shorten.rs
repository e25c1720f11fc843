//! Greedy action elimination (Nakhost and Müller 2010): leaves a step out, with all later ones that
//! then cannot be done, wherever the goal is still reached.

use crate::planning::ground::Rules;

/// How many operators it may look at. Long plans are shortened only as far as that goes.
const EFFORT: usize = 500_000;

pub fn shortened(rules: &Rules, start: &[u64], mut plan: Vec<u32>) -> Vec<u32> {
    let (mut before, mut position, mut spent) = (start.to_vec(), 0, 0);
    let (mut state, mut next) = (Vec::new(), Vec::new());
    while position < plan.len() && spent < EFFORT {
        state.clone_from(&before);
        let is_kept = |operator: &u32| {
            let is_possible = rules.allows(&state, *operator);
            if is_possible {
                rules.apply(&state, *operator, &mut next);
                std::mem::swap(&mut state, &mut next);
            }
            is_possible
        };
        let rest = Vec::from_iter(plan[position + 1..].iter().copied().filter(is_kept));
        spent += plan.len() - position + rest.len() * rules.ground.axioms.len() / 8;
        if rules.is_goal(&state) {
            plan.splice(position.., rest);
        } else {
            rules.apply(&before, plan[position], &mut next);
            std::mem::swap(&mut before, &mut next);
            position += 1;
        }
    }
    plan
}
