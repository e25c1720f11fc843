//! A chain of causes on one line, as the help of a finding.

use crate::model::derive::{Explainer, Item, KnowledgeBase};
use crate::planners::generate::NoScenario;

/// Why something is impossible: everywhere if it is, else in the first setting.
pub fn why_impossible(knowledge: &KnowledgeBase, item: Item) -> String {
    let anywhere = knowledge.reachability(None, true);
    let reachability = if anywhere.is_possible(item) {
        knowledge.reachability(knowledge.settings().next().flatten(), true)
    } else {
        anywhere
    };
    let mut explainer = Explainer::new(reachability);
    explainer.explain(item, 0);
    chain(explainer.finish().iter().map(|cause| cause.text.as_str()))
}

/// The causes of the first template and setting that a refusal tells of.
pub fn causes_on_one_line(refusal: &NoScenario) -> String {
    let (NoScenario::Impossible(reason) | NoScenario::GaveUp(reason)) = refusal;
    let causes = reason.lines().skip(1).take_while(|&(depth, ..)| depth > 0);
    chain(causes.map(|(_, text, _)| text))
}

/// The middle of a long chain is left out.
fn chain<'c>(causes: impl Iterator<Item = &'c str>) -> String {
    let mut causes = Vec::from_iter(causes);
    if causes.len() > 6 {
        causes.splice(3..causes.len() - 2, ["..."]);
    }
    causes.join("; ")
}
