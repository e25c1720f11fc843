//! One sentence for a demand on numbers that no draw meets.

use crate::base::source::Span;
use crate::model::domain::Callee;
use crate::model::domain::numbers::{Comparison, Interval, Possible};
use crate::model::domain::script::Subject;
use crate::model::text::Language;
use crate::planners::generate::request::RequestKey;
use crate::planners::generate::search::SearchProblem;
use crate::planners::scenario::course::Demand;

/// `reach` has the least and the most that the demand's left side can be, in millionths.
pub fn unmet_demand(
    problem: SearchProblem<'_>,
    demand: Demand,
    reach: Option<[i64; 2]>,
) -> (String, Option<Span>) {
    let model = problem.reachability.model();
    let reach =
        reach.map(|[low, high]| Interval { low: low as f64 / 1e6, high: high as f64 / 1e6 });
    match demand {
        Demand::Where(position) => {
            let demand = &problem.request.demands[position];
            let key = problem.request.spelling.key(RequestKey::Where);
            let left = demand
                .comparison
                .left
                .spell(&|read| format!("{}.{}", demand.roles[read.role], read.key));
            (
                format!(
                    "{key} demands {}, {}",
                    demand.text,
                    why_not(&demand.comparison, &left, reach)
                ),
                None,
            )
        }
        Demand::Need(owner, position) => {
            let comparison = &model.numbers.of(owner).comparisons[position];
            let text = model.spell_comparison(owner, comparison);
            let (left, _) =
                text.split_once(&format!(" {} ", comparison.relation.sign())).unwrap_or_default();
            let changes =
                comparison.attributes().any(|(read, _)| model.numbers.is_changing(&read.key));
            let why = match reach {
                None if changes => {
                    "but that does not hold by then on any expected course".to_owned()
                }
                _ => why_not(comparison, left, reach),
            };
            (format!("{} needs {text}, {why}", model.spell_owner(owner)), Some(comparison.span))
        }
        Demand::Loop(task) => {
            let text = format!(
                "no expected course gives {} the rounds that the rest allows",
                model.spell_step(Callee::Task(task))
            );
            (text, Some(model.numbers.loops[&task].span))
        }
        Demand::InTime(method, position) => {
            let call = &model.methods[method].calls[position];
            let notes = model.script.notes(Subject::Call(method, position));
            let limit = Language::own(model).time(notes.and_then(|it| it.within).unwrap_or(0.0));
            let name = match call.callee {
                step if model.is_declared_step(step) => model.callee_name(step).to_string(),
                step => model.spell_step(step),
            };
            let text = match notes.and_then(|notes| notes.from) {
                Some(start) => format!(
                    "{name} cannot be done within {limit} of {}, since what comes before it takes longer",
                    model.actions[start].name
                ),
                None => format!(
                    "{name} cannot be done within {limit}, since the steps before its last take longer"
                ),
            };
            (text, Some(call.span))
        }
        Demand::NotTooSoon(method, position) => {
            let call = &model.methods[method].calls[position];
            let name = model.callee_name(call.callee);
            let text = format!(
                "the inject {name} has to come after a step or inject that is not over by its time"
            );
            (text, Some(call.span))
        }
        Demand::Undisturbed(owner, position) => {
            let trigger = &model.numbers.of(owner).triggers[position];
            let outcome =
                if trigger.then.is_some() { "brings a task" } else { "undoes what a step needs" };
            let text = format!(
                "a trigger of {} fires and {outcome}, even if every step is done at once",
                model.spell_owner(owner)
            );
            (text, Some(trigger.span))
        }
    }
}

/// Why a comparison does not hold at the outset. `left` is its left side in words.
fn why_not(comparison: &Comparison, left: &str, reach: Option<Interval>) -> String {
    let Some(reach) = reach else {
        return "but no draw that meets the other demands has that".to_owned();
    };
    let range = if reach.is_point() {
        reach.low.to_string()
    } else {
        format!("from {} to {}", reach.low, reach.high)
    };
    let right = comparison.right.evaluate(&|_| Possible::among(Interval::ALL));
    match comparison.relation.evaluate(&Possible::among(reach), &right) {
        Some(false) => format!("but {left} can only be {range} here"),
        _ => {
            format!("but no draw that meets the other demands has that, though {left} lies {range}")
        }
    }
}
