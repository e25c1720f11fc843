//! What the instructor must bring.

use std::collections::BTreeMap;

use super::{Drill, indefinite};

pub struct Prop {
    pub item: String,
    pub count: usize,
    /// What it is for; in a merged list, the numbers of the drills that need it.
    pub purposes: Vec<String>,
}

impl Prop {
    fn note(&mut self, purpose: String) {
        if !purpose.is_empty() && !self.purposes.contains(&purpose) {
            self.purposes.push(purpose);
        }
    }
}

/// The things in the scene, and then what they and the actors need.
pub fn props(drill: &Drill<'_>) -> Vec<Prop> {
    let (language, things, actors) = (drill.language, drill.things(), drill.actors());
    let objects = things.iter().map(|thing| {
        // The first of its kind is not called "a second".
        let is_alike = |other: &&super::Thing<'_>| {
            (&other.object.object, &other.object.details.label)
                == (&thing.object.object, &thing.object.details.label)
        };
        (indefinite(things.iter().find(is_alike).unwrap_or(thing).object), thing.uses.clone())
    });
    let owners = things
        .iter()
        .map(|thing| (thing.object, &thing.props))
        .chain(actors.iter().map(|actor| (actor.object, &actor.props)));
    let extras = owners.flat_map(|(owner, props)| {
        props.iter().map(|&prop| (prop.to_owned(), drill.name(&owner.id)))
    });
    let mut props: Vec<Prop> = Vec::new();
    for (item, purpose) in objects.chain(extras) {
        let item = language.capitalised(language.grammar.without_article(&item).unwrap_or(&item));
        let known = props.iter().position(|prop| prop.item == item).unwrap_or_else(|| {
            props.push(Prop { item, count: 0, purposes: Vec::new() });
            props.len() - 1
        });
        props[known].count += 1;
        props[known].note(purpose);
    }
    props
}

/// By name. Drills are run one after the other, so each count is the most that one of them needs.
pub fn merged_props(drills: &[Drill<'_>]) -> Vec<Prop> {
    let mut merged = BTreeMap::new();
    for (number, drill) in (1..).zip(drills) {
        for Prop { item, count, .. } in props(drill) {
            let prop = merged.entry(item.to_lowercase()).or_insert(Prop {
                item,
                count,
                purposes: Vec::new(),
            });
            prop.count = prop.count.max(count);
            prop.purposes.push(usize::to_string(&number));
        }
    }
    merged.into_values().collect()
}
