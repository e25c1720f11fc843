//! What holds when the trainee starts.

use std::collections::BTreeSet;

use super::reading::{Arg, Atom, Resolved};
use super::{Lore, Precedence};

/// `root` is the node of the root task.
pub fn opening(
    lore: Lore<'_>,
    resolved: &Resolved,
    order: &Precedence<'_>,
    root: usize,
) -> Vec<Atom> {
    let mut facts = Vec::from_iter(lore.initial_states(&resolved.kinds));
    for node in order.sequence().into_iter().filter(|&node| order.before(node, root)) {
        lore.apply(&resolved.nodes[node], &mut facts);
    }
    facts.extend(unasked(lore, resolved));
    facts
}

/// What the things in the scene offer without being asked. A service that anything needs the absence
/// of is left out, so these can only add ways to do things.
fn unasked(lore: Lore<'_>, resolved: &Resolved) -> Vec<Atom> {
    let model = lore.model;
    let needs = model.owners().flat_map(|owner| &model.body(owner).needs);
    let shunned = BTreeSet::from_iter(needs.filter(|need| !need.positive).map(|need| need.cond));
    let offers = (0..resolved.kinds.len()).flat_map(|object| {
        lore.unasked_offers(resolved, object)
            .map(move |offer| (object, model.offers[offer].service))
    });
    let harmless =
        offers.filter(|&(_, service)| !shunned.iter().any(|&shunned| lore.meets(service, shunned)));
    harmless
        .map(|(object, cond)| Atom { cond, positive: true, args: vec![Arg::Object(object)] })
        .collect()
}
