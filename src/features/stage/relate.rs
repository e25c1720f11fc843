//! Which relationships an item could have, the best first.

use super::world::{FLOOR, WALL};
use super::{Furnisher, Item, Merit, Relation, Relationship, Suggestion, World};
use crate::base::geometry::{length, minus};
use crate::base::source::Error;
use crate::model::domain::space::{Link, Target};

impl Furnisher<'_> {
    /// The relationships that an item could get with what is in its room, the best first. What the scenario
    /// or story asks for comes before all else. The time may be left out if the item never moves.
    pub fn relationships(
        &self,
        world: &World,
        id: &str,
        time: Option<usize>,
    ) -> Result<Vec<Suggestion<Relationship>>, Error> {
        Ok(self.ranked_relationships(world, world.at(id, time)?))
    }

    /// Gives an item the best relationships that go together, but for `on`.
    pub(super) fn connect(&self, world: &mut World, item: usize) {
        while let Some(best) = self
            .ranked_relationships(world, item)
            .into_iter()
            .find(|suggestion| suggestion.what.sort != Relation::On)
        {
            world.items[item].relationships.push(best.what);
        }
    }

    pub(super) fn ranked_relationships(
        &self,
        world: &World,
        item: usize,
    ) -> Vec<Suggestion<Relationship>> {
        let own = &world.items[item];
        let mut found = Vec::<Suggestion<Relationship>>::new();
        for (what, rank) in self.candidates(world, item) {
            let is_same = |other: &Relationship| (other.sort, &other.to) == (what.sort, &what.to);
            if own.relationships.iter().any(is_same)
                || found.iter().any(|other| is_same(&other.what))
                || what.sort == Relation::On && what.to == own.on
            {
                continue;
            }
            let other = world.beside(item, &what.to);
            let rivals = match (what.sort, other) {
                (_, None) => 0,
                (Relation::On, Some(other)) => world.carried(other).len(),
                (sort, Some(other)) => related_to(world, other, sort).count(),
            };
            let apart = other.map_or(0.0, |other| {
                length(minus([own.x, own.y], [world.items[other].x, world.items[other].y]))
            });
            let merits = [
                Merit::new(
                    "required",
                    f64::from(rank.is_none()),
                    6.0,
                    "the scenario or story asks for it".to_owned(),
                ),
                Merit::new(
                    "preference",
                    rank.map_or(0.0, |rank| 1.0 / (rank + 1) as f64),
                    3.0,
                    format!("it is choice {} in the domain", rank.unwrap_or(0) + 1),
                ),
                Merit::new(
                    "free",
                    1.0 / (rivals + 1) as f64,
                    1.0,
                    format!("{rivals} others have this relationship with it"),
                ),
                Merit::new("near", 1.0 / (apart + 1.0), 0.5, format!("it is {apart:.1} m away")),
            ];
            found.push(Suggestion::new(what, rank.is_none(), merits));
        }
        found.sort_by(|a, b| b.score.total_cmp(&a.score));
        found
    }

    /// Each relationship that is required or allowed. An allowed one comes with its rank among the domain's
    /// links of that sort.
    fn candidates(&self, world: &World, item: usize) -> Vec<(Relationship, Option<usize>)> {
        let own = &world.items[item];
        let mut stated = self.space(self.kind(own)).links;
        // Outdoors, what would hang on a wall stands at the boundary.
        if world.rooms[own.room].outdoors
            && let Some(supports) = stated.get_mut(&Relation::On)
        {
            let walls = Vec::from_iter(supports.extract_if(.., |link| link.target == Target::Wall));
            stated.entry(Relation::Against).or_default().extend(walls);
        }
        // What has come down beside something is no longer where its kind belongs.
        if world.needs_of(item).any(|need| need.on.is_some() && !need.beside.is_empty()) {
            stated.retain(|&sort, _| sort != Relation::Against && !sort.is_berth());
        }
        let mut candidates = Vec::new();
        for required in self.required_relationships(world, item) {
            candidates.push((required, None));
        }
        for (&sort, links) in &stated {
            for (rank, link) in links.iter().enumerate() {
                for to in self.targets(world, item, sort, link) {
                    candidates.push((Relationship::new(sort, &to, link.gap), Some(rank)));
                }
            }
        }
        candidates
    }

    /// The ids with which a link could be made now.
    fn targets(&self, world: &World, item: usize, sort: Relation, link: &Link) -> Vec<String> {
        let own = &world.items[item];
        let is_rival = |other: &Relationship| match sort {
            Relation::Distance => {
                other.sort == sort
                    && world
                        .beside(item, &other.to)
                        .is_some_and(|to| self.is(self.kind(&world.items[to]), link.target))
            }
            Relation::Facing => other.sort == sort || other.sort.is_berth(),
            _ => sort.is_berth() && other.sort.is_berth(),
        };
        let is_open = |&other: &usize| {
            let follows_item = || leaders(world, other).any(|leader| leader == item);
            let opposite_side =
                if sort == Relation::LeftOf { Relation::RightOf } else { Relation::LeftOf };
            match sort {
                Relation::On => world.has_room(other, own) && !world.pile(item).contains(&other),
                Relation::Around => {
                    own.is_grounded()
                        && related_to(world, other, sort).count() < link.count
                        && !follows_item()
                }
                Relation::LeftOf | Relation::RightOf => {
                    let is_taken = related_to(world, other, sort).count() > 0
                        || world.items[other]
                            .berth()
                            .is_some_and(|berth| berth.sort == opposite_side);
                    own.on == world.items[other].on
                        && !is_taken
                        && related_to(world, item, opposite_side).count() == 0
                        && !follows_item()
                }
                _ => true,
            }
        };
        match link.target {
            _ if own.relationships.iter().any(is_rival) => Vec::new(),
            Target::Floor => vec![FLOOR.to_owned()],
            Target::Wall => vec![WALL.to_owned()],
            Target::Kind(_) => {
                let others = (0..world.items.len()).filter(|&other| {
                    other != item
                        && world.items[other].coexists_with(own)
                        && self.is(self.kind(&world.items[other]), link.target)
                });
                others.filter(is_open).map(|other| world.items[other].id.clone()).collect()
            }
        }
    }
}

/// The items that have a relationship of this sort to an item.
fn related_to(world: &World, item: usize, sort: Relation) -> impl Iterator<Item = &Item> {
    let own = &world.items[item];
    world.items.iter().filter(move |other| {
        other.coexists_with(own)
            && other
                .relationships
                .iter()
                .any(|relationship| relationship.sort == sort && relationship.to == own.id)
    })
}

/// An item, the one by which it has its berth, and so on.
pub(super) fn leaders(world: &World, item: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(item), |&item| world.beside(item, &world.items[item].berth()?.to))
        .take(world.items.len())
}
