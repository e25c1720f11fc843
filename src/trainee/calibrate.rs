//! Re-estimates how hard tasks are, from results.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Expectation, Trainee, rounded};
use crate::domain::{Callee, Model, Range};
use crate::source::name;

/// A change is proposed only from this many results, and if it is at least this large and twice its
/// standard error.
const ENOUGH: usize = 10;
const WORTHWHILE: f64 = 0.05;

/// What the results say of one task's difficulty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Calibration {
    /// The name of the task or action.
    pub task: String,
    /// How many results have it.
    pub results: usize,
    /// Their mean score.
    pub score: f64,
    /// The mean difficulty that they state.
    pub stated: f64,
    /// The mean of `r·max(t, u)`: equation 4 of Westra and others. It rates a task that everyone
    /// fails as the easiest, so nothing is based on it.
    pub equation_4: f64,
    /// The difficulty with which the expected score fits best.
    pub fitted: f64,
    /// The standard error of `fitted`.
    pub error: f64,
    /// What to add to its difficulties, if the results are clear enough.
    pub proposed_shift: Option<f64>,
}

/// A difficulty in a domain that should change.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Edit {
    /// The file, line and column of the method or step.
    pub place: String,
    /// Such as `method small_burn of treat_burn`.
    pub what: String,
    /// Its lowest and highest difficulty, as they are.
    pub from: [f64; 2],
    /// And as they should be.
    pub to: [f64; 2],
}

/// For each task in the results of a class, by name.
pub fn calibrate<'t>(class: impl IntoIterator<Item = &'t Trainee>) -> Vec<Calibration> {
    // A trainee's form in a task would soak up its misjudged difficulty, so none is allowed for.
    let results =
        Vec::from_iter(class.into_iter().flat_map(Trainee::results).map(|past| (past, 0.0)));
    let (expectation, mut sums) = (Expectation::fit_with_leads(&results), BTreeMap::new());
    for (past, _) in results {
        for (part, (skill, _)) in past.performance.parts.iter().zip(&past.skills) {
            let (score, (_, count, sum)) = (
                past.performance.score,
                sums.entry(name::key(&part.task)).or_insert((&part.task, 0, [0.0; 3])),
            );
            *count += 1;
            sum.iter_mut()
                .zip([score, part.difficulty, score * part.difficulty.max(*skill)])
                .for_each(|(sum, next)| *sum += next);
        }
    }
    let calibration = |(key, (task, results, sums)): (_, (&String, usize, [f64; 3]))| {
        let ([score, stated, equation_4], (shift, error)) =
            (sums.map(|sum| rounded(sum / results as f64)), *expectation.shifts.get(&key)?);
        let fitted = rounded((stated + shift).clamp(0.0, 1.0));
        let is_clear = results >= ENOUGH
            && shift.abs() >= 2.0 * error
            && (fitted - stated).abs() >= WORTHWHILE;
        let proposed_shift = is_clear.then(|| ((fitted - stated) * 100.0).round() / 100.0);
        Some(Calibration {
            task: task.clone(),
            results,
            score,
            stated,
            equation_4,
            fitted,
            error: rounded(error),
            proposed_shift,
        })
    };
    sums.into_iter().filter_map(calibration).collect()
}

/// Where a task's difficulty is stated: on each step that calls it, and else on its methods.
pub fn edits(model: &Model, calibration: &Calibration) -> Vec<Edit> {
    let (Some(callee), Some(shift)) = (model.callee(&calibration.task), calibration.proposed_shift)
    else {
        return Vec::new();
    };
    let edit = |span, what, from: [f64; 2]| {
        let at = model.sources.locate(span);
        Edit {
            place: format!("{}:{}:{}", at.file, at.line, at.column),
            what,
            from,
            to: from.map(|end| rounded((end + shift).clamp(0.0, 1.0))),
        }
    };
    let loaded = model
        .methods
        .rows()
        .iter()
        .flat_map(|method| method.weighted().map(move |(call, load)| (method, call, load)));
    let steps = loaded.filter(|(_, call, _)| call.callee == callee);
    let steps = steps.map(|(method, call, load)| {
        edit(
            call.span,
            format!("step {} of {}", calibration.task, method.name),
            [load.difficulty; 2],
        )
    });
    let own = if let Callee::Task(task) = callee { &model.tasks[task].methods[..] } else { &[] };
    let ranged = own
        .iter()
        .map(|&method| &model.methods[method])
        .filter(|method| method.range != Range::ANY);
    let methods = ranged.map(|method| {
        edit(
            method.name.span,
            format!("method {} of {}", method.name, calibration.task),
            [method.range.low, method.range.high],
        )
    });
    steps.chain(methods).filter(|edit| edit.from != edit.to).collect()
}
