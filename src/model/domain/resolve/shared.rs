//! What several parts may each state: levels, checks, vital signs, players and landmarks.

use super::Resolver;
use crate::base::source::{Code, Fields, Layer, Node};
use crate::model::domain::outline::{self, Declaration, Naming};

/// What it means if two authors state different things.
#[derive(Clone, Copy, PartialEq)]
pub enum Disagreement {
    /// It is a mistake, unless `extend` settles it, or a user outranks a built-in domain.
    IsMistake,
    NewcomerWins,
}

impl Resolver<'_, '_> {
    /// As [`section`](Self::section), for one whose members several parts may declare.
    pub(super) fn shared_section<'n>(
        &mut self,
        all: &Fields<'n>,
        key: &str,
        what: &str,
        disagreement: Disagreement,
    ) -> Vec<Declaration<'n>> {
        let sources = &self.files.sources;
        let mut members =
            outline::declarations(&all.within(key), what, Naming::Shared, sources, self.report);
        for member in &mut members {
            self.settle(member, what, disagreement);
        }
        members
    }

    /// Keeps the newest of a member's declarations, with all that extends it.
    fn settle(&mut self, member: &mut Declaration<'_>, what: &str, disagreement: Disagreement) {
        let parts = &self.files.parts;
        let layers = member.fields.layers().iter().copied();
        let (mut stated, extensions): (Vec<_>, Vec<_>) = layers.partition(|layer| layer.rank == 0);
        if stated.len() < 2 {
            return;
        }
        stated.sort_by_key(|layer| parts.seniority(layer.node.span));
        let Some((&newest, earlier)) = stated.split_last() else { return };
        let newcomer = newest.node.span;
        let is_mistake = |Layer { node, .. }: &&Layer<'_>| {
            let is_outranked = parts.is_builtin(node.span) && !parts.is_builtin(newcomer);
            let is_other_author = parts.owner(node.span) != parts.owner(newcomer);
            let may_differ = match disagreement {
                Disagreement::IsMistake => is_outranked || !extensions.is_empty(),
                Disagreement::NewcomerWins => is_other_author,
            };
            !may_differ && !is_same(node, newest.node)
        };
        if let Some(other) = earlier.iter().find(is_mistake) {
            let message =
                format!("the {what} \"{}\" is stated twice, and differently", member.name.text);
            self.report
                .error(Code::REPEATED, newcomer, message)
                .related(other.node.span, "it first stands here")
                .help("make the two the same, or say under `extend` which holds");
        }
        member.fields = [newest].into_iter().chain(extensions).collect();
    }
}

/// `0.5` is the same as `.50`.
fn is_same(one: &Node, other: &Node) -> bool {
    let number = |node: &Node| node.to_json().as_f64();
    one.to_json() == other.to_json() || (number(one).is_some() && number(one) == number(other))
}
