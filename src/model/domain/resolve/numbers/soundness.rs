//! The checks on numbers that need the whole domain: circles, units, divisors, bands and loops.

use std::collections::BTreeMap;

use compact_str::CompactString;
use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use crate::base::source::{Code, Report, Span};
use crate::model::domain::numbers::{
    Amount, Change, Comparison, Form, Formula, Guard, Loop, Mode, Numbers, Survey,
};
use crate::model::domain::resolve::Resolver;
use crate::model::domain::{Callee, Model, Owner};

/// How deep a computed attribute may nest, with the formulas of all that it reads written out.
const MAX_DEPTH: usize = 200;
/// How many parts it may then have.
const MAX_PARTS: usize = 10_000;

/// How large a formula is, with those that it reads written out.
#[derive(Clone, Copy, Default)]
struct Size {
    depth: usize,
    parts: usize,
}

impl Resolver<'_, '_> {
    /// Reports attributes that are computed from each other, or from too much, and returns true if
    /// there are none. One that is computed from what changes is then marked as changing too.
    pub(super) fn check_circles(&mut self) -> bool {
        let numbers = &self.model.numbers;
        let mut formulas: BTreeMap<&str, Vec<&Formula>> = BTreeMap::new();
        let mut graph = DiGraphMap::<&str, ()>::new();
        for (key, formula) in numbers.behaviours.values().flat_map(|it| &it.computed) {
            formulas.entry(key).or_default().push(formula);
            graph.add_node(key);
            for (input, _) in formula.attributes() {
                graph.add_edge(key, &input.key, ());
            }
        }
        let mut sizes: BTreeMap<&str, Size> = BTreeMap::new();
        let mut in_order = Vec::new();
        // Each group comes after those that it reads.
        for mut group in kosaraju_scc(&graph) {
            group.sort_unstable();
            let key = group[0];
            let Some(own) = formulas.get(key) else { continue };
            if group.len() > 1 || graph.contains_edge(key, key) {
                let message = match group[..] {
                    [_] => format!("{key} is computed from itself"),
                    _ => format!("these are computed from each other: {}", group.join(", ")),
                };
                self.report.error(Code::CYCLE, own[0].span, message);
                return false;
            }
            let size =
                own.iter().map(|formula| size(formula, &sizes)).fold(Size::default(), larger);
            if size.depth > MAX_DEPTH || size.parts > MAX_PARTS {
                let message = format!(
                    "written out, {key} would have over {MAX_PARTS} parts, or nest over {MAX_DEPTH} deep"
                );
                self.report.error(Code::LIMIT, own[0].span, message);
                return false;
            }
            sizes.insert(key, size);
            in_order.push(CompactString::from(key));
        }
        for key in in_order {
            let numbers = &mut self.model.numbers;
            let inputs = numbers.attributes.get(&key).into_iter().flat_map(|it| &it.inputs);
            let has_changing_input = inputs.into_iter().any(|input| numbers.is_changing(input));
            numbers.attributes.entry(key).and_modify(|it| it.is_changing |= has_changing_input);
        }
        true
    }

    pub(super) fn check_formulas(&mut self) {
        let numbers = &self.model.numbers;
        let survey = Survey::of(&self.model.script, numbers);
        for (key, stated) in &self.measures.stated {
            let bounds = numbers.bounds(key);
            let given = survey.given(key).map(|(values, _)| values);
            let name = &stated.name;
            if bounds.low > bounds.high {
                self.report.error(
                    Code::BAD_RANGE,
                    stated.span,
                    format!("the min of {name} is above its max"),
                );
            } else if let Some(given) =
                given.and_then(|it| it.numbers).filter(|&it| !bounds.covers(it))
            {
                let beyond = if given.low < bounds.low { given.low } else { given.high };
                let message =
                    format!("some `attrs` give {name} as {beyond}, which is outside its bounds");
                self.report.error(Code::BAD_RANGE, stated.span, message);
            }
            if given.is_some() && numbers.attributes.get(key).is_some_and(|it| it.is_computed) {
                let message = format!("{name} is both computed, and given under `attrs`");
                let help =
                    "a computed attribute may be a plain number, as in `computed: {dose: 500}`";
                self.report.error(Code::REPEATED, stated.span, message).help(help);
            }
        }
        for behaviour in numbers.behaviours.values() {
            for (key, formula) in &behaviour.computed {
                survey.check_value_of(key, formula, self.report);
            }
            for comparison in behaviour.all_comparisons() {
                survey.check_comparison(comparison, self.report);
            }
            for change in &behaviour.changes {
                check_change(change, numbers, &survey, self.report);
            }
            for trend in &behaviour.trends {
                check_movable(&trend.key, trend.span, true, numbers, &survey, self.report);
            }
        }
    }

    pub(super) fn check_loops(&mut self) {
        let survey = Survey::of(&self.model.script, &self.model.numbers);
        for repeat in self.model.numbers.loops.values() {
            let mistakes = self.report.len();
            let mut comparisons = repeat.until.iter().filter_map(Guard::comparison);
            comparisons.clone().for_each(|it| survey.check_comparison(it, self.report));
            if self.report.len() > mistakes {
                continue;
            }
            let never_holds =
                |it: &&Comparison| it.evaluate(&|read| survey.extent(&read.key)) == Some(false);
            if let Some(comparison) = comparisons.find(never_holds) {
                let message = "this loop's `until` can never hold: no value starts so, and nothing changes one that far";
                self.report.error(Code::ENDLESS_LOOP, comparison.span, message);
            } else if repeat.max.is_none()
                && !repeat.until.is_empty()
                && !may_end(repeat, &self.model)
            {
                let message = "this loop cannot end: nothing in a round bears on its `until`";
                let help = "let one of its actions change that, or take time while a trend does; or give it a `max`";
                self.report.error(Code::ENDLESS_LOOP, repeat.span, message).help(help);
            }
        }
    }
}

fn size(formula: &Formula, known: &BTreeMap<&str, Size>) -> Size {
    let mut inner = match &formula.form {
        Form::Attribute(read) => known.get(read.key.as_str()).copied().unwrap_or_default(),
        _ => Size::default(),
    };
    for part in formula.parts() {
        let part = size(part, known);
        inner = Size { depth: inner.depth.max(part.depth), parts: inner.parts + part.parts };
    }
    Size { depth: inner.depth + 1, parts: inner.parts + 1 }
}

fn larger(one: Size, other: Size) -> Size {
    Size { depth: one.depth.max(other.depth), parts: one.parts.max(other.parts) }
}

fn check_change(change: &Change, numbers: &Numbers, survey: &Survey<'_>, report: &mut Report) {
    let key = &change.target.key;
    let is_gradual = change.mode == Mode::By || change.over > 0;
    check_movable(key, change.span, is_gradual, numbers, survey, report);
    let holds_numbers = survey.given(key).is_some_and(|(values, _)| values.words.is_empty());
    match &change.amount {
        Amount::Formula(formula) => {
            survey.check_value_of(key, formula, report);
            if is_gradual || holds_numbers {
                survey.check_is_number(formula, report);
            }
        }
        drawn if is_gradual && !survey.extent_of_amount(drawn).words.is_empty() => {
            report.error(
                Code::BAD_FORMULA,
                change.span,
                "this change takes numbers, and not words",
            );
        }
        Amount::Drawn(_) => {}
    }
}

/// Reports an attribute that cannot be changed, or not by degrees.
fn check_movable(
    key: &str,
    span: Span,
    is_gradual: bool,
    numbers: &Numbers,
    survey: &Survey<'_>,
    report: &mut Report,
) {
    let Some(attribute) = numbers.attributes.get(key) else { return };
    let name = &attribute.name;
    if attribute.is_computed {
        let message = format!("{name} is computed, so nothing else can change it");
        report.error(Code::WRONG_SORT, span, message).help("change what it is computed from");
    } else if is_gradual && survey.given(key).is_some_and(|(values, _)| values.numbers.is_none()) {
        let message = format!("{name} holds words, so it can change only with `to`, and at once");
        report.error(Code::WRONG_SORT, span, message);
    }
}

/// Whether some action in a round may bring the loop's `until` about.
fn may_end(repeat: &Loop, model: &Model) -> bool {
    let numbers = &model.numbers;
    let read = repeat.until.iter().filter_map(Guard::comparison).flat_map(Comparison::attributes);
    let keys = numbers.with_causes(read.map(|(attribute, _)| attribute.key.clone()));
    let has_literal = repeat.until.iter().any(|guard| guard.comparison().is_none());
    let moves = has_literal || keys.iter().any(|key| numbers.is_changing(key));
    model.steps_below([repeat.again]).into_iter().any(|step| {
        let Callee::Action(action) = step else { return false };
        let behaviour = numbers.of(Owner::Action(action));
        let changes = |change: &Change| has_literal || keys.contains(&change.target.key);
        let has_effects = !model.actions[action].effects.is_empty();
        behaviour.changes.iter().any(changes) || (moves && (behaviour.takes > 0.0 || has_effects))
    })
}
