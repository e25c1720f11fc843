//! Landmarks that cannot be trained, norms that contradict each other, and variants out of reach.

use std::collections::BTreeSet;

use crate::derive::{Item, Worlds};
use crate::domain::organisation::{Element, Organisation, Rule};
use crate::source::Report;

pub fn check(worlds: &Worlds, report: &mut Report) {
    let (model, organisation) = (&*worlds.model, &worlds.model.organisation);
    if !organisation.landmarks.is_empty() {
        let in_play = worlds.derived.in_play(model);
        for landmark in &organisation.landmarks {
            let steps = [landmark.step].into_iter().chain(landmark.after.iter().map(|gate| gate.0));
            for step in steps.filter(|&step| !in_play.contains(&Item::from(step))) {
                let (own, missing) = (model.callee_name(landmark.step), model.callee_name(step));
                report.error("closed-landmark", landmark.span, format!("the landmark {own} can never be trained, since no template reaches {missing}"));
            }
        }
    }
    norms(organisation, report);
    for adaptable in organisation.adaptables.iter().filter(|adaptable| adaptable.variants.len() > 1)
    {
        let entered = BTreeSet::from_iter(
            adaptable
                .variants
                .iter()
                .enumerate()
                .flat_map(|(from, variant)| variant.next.iter().filter(move |&&to| to != from)),
        );
        // The easiest is where an element that only ever grows starts.
        for (_, variant) in adaptable
            .variants
            .iter()
            .enumerate()
            .skip(1)
            .filter(|(position, _)| !entered.contains(position))
        {
            let message =
                format!("no other variant of {} can turn into {}", adaptable.name, variant.name);
            report
                .error("unreachable-variant", variant.name.span, message)
                .help("add it to the `next` of one");
        }
    }
}

/// Follows each `when` through all that must come with it.
fn norms(organisation: &Organisation, report: &mut Report) {
    let implications = organisation.norms.iter().filter_map(|norm| {
        if let Rule::Always(when, also) = &norm.rule { Some((norm, when, also)) } else { None }
    });
    for (norm, &when, _) in implications.clone() {
        let mut brought = BTreeSet::from([when]);
        while let Some((.., also)) = implications.clone().find(|(_, when, also)| {
            brought.contains(when) && !also.iter().all(|member| brought.contains(member))
        }) {
            brought.extend(also);
        }
        let is_rival = |pair: &[&Element]| {
            matches!(pair, [Element::Variant(a, _), Element::Variant(b, _)] if a == b)
                || matches!(pair, [Element::Setting(_), Element::Setting(_)])
        };
        let broken = organisation.norms.iter().find(|other| matches!(&other.rule, Rule::Never(members) if members.iter().all(|member| brought.contains(member))));
        if let Some(broken) = broken {
            let message = format!(
                "what {} demands, {} forbids, so its `when` can never be in a drill",
                norm.name, broken.name
            );
            report
                .error("conflicting-norms", norm.name.span, message)
                .related(broken.name.span, "this forbids it");
        } else if Vec::from_iter(&brought).windows(2).any(is_rival) {
            report.error(
                "conflicting-norms",
                norm.name.span,
                format!("{} demands two settings, or two variants of one element", norm.name),
            );
        }
    }
}
