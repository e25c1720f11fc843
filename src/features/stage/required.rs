//! The relationships that a scenario or story asks for.

use super::{Furnisher, Need, Relation, Relationship, World};

/// Gaps in metres: between things that the story brings together, for `beside`, for `away_from`, and to
/// the first of a group.
const NEAR: [f64; 2] = [0.3, 1.2];
const BESIDE: [f64; 2] = [0.05, 0.4];
const AWAY: [f64; 2] = [3.0, 8.0];
const TOGETHER: [f64; 2] = [0.02, 0.35];

impl Furnisher<'_> {
    /// Those of an item, with what is in its room.
    pub(super) fn required_relationships(&self, world: &World, item: usize) -> Vec<Relationship> {
        let own = &world.items[item];
        let distance = |other: usize, gap, firm| Relationship {
            firm,
            ..Relationship::new(Relation::Distance, &world.items[other].id, Some(gap))
        };
        let mut required = Vec::new();
        for need in world.needs_of(item) {
            required.extend(need.on.iter().map(|to| Relationship::new(Relation::On, to, None)));
            for (names, gap) in [(&need.beside, BESIDE), (&need.away_from, AWAY)] {
                let found = Vec::from_iter(names.iter().flat_map(|it| self.named(world, own, it)));
                // Furniture that is added later does not give it a second one.
                let is_tied =
                    |&other: &usize| own.relationships.contains(&distance(other, gap, true));
                if !found.iter().any(is_tied) {
                    required.extend(found.first().map(|&other| distance(other, gap, true)));
                }
            }
            let mates = world.group_before(need);
            match mates.iter().find(|&&mate| world.items[mate].on == own.on) {
                Some(&mate) if !own.is_grounded() || mate == mates[0] => {
                    required.push(distance(mate, TOGETHER, true));
                }
                _ => required.extend(mates.first().map(|&mate| distance(mate, NEAR, false))),
            }
            for to in &need.near {
                required.push(Relationship::new(Relation::Distance, to, Some(NEAR)));
            }
        }
        required.retain(|wanted| wanted.to != own.id && world.beside(item, &wanted.to).is_some());
        required
    }
}

impl World {
    /// What is required of an item when it arrives.
    pub(super) fn needs_of(&self, item: usize) -> impl Iterator<Item = &Need> {
        let own = &self.items[item];
        let is_now = |need: &Need| (need.from..=need.to).contains(&own.during.start);
        self.required.iter().filter(move |need| need.id == own.id && is_now(need))
    }
}
