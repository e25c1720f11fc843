//! Furniture and small things that nothing requires.

use super::posture::Bearer;
use super::world::FLOOR;
use super::{Furnisher, Item, Relation, World};
use crate::base::random::Rng;
use crate::model::domain::KindId;
use crate::model::domain::space::{Space, Target};

/// The shares of the floor and of the walls that decoration may fill up to.
const FLOOR_LOAD: f64 = 0.3;
const WALL_LOAD: f64 = 0.6;
/// How many it adds to one room, at most.
const MOST: usize = 120;

/// An object that may decorate a room.
struct Decoration<'s> {
    kind: KindId,
    space: &'s Space,
    /// The chance that it is there.
    weight: f64,
}

impl Furnisher<'_> {
    /// Decorates a room in one of two passes. The first adds what stands by itself, and the late one what
    /// stands by or on other things. Each object is there with the chance that its weight says, up to its
    /// `max`, or as often as it finds a berth.
    pub(super) fn decorate(
        &self,
        world: &mut World,
        room: usize,
        is_late: bool,
        bans: &[Target],
        rng: &mut Rng,
    ) {
        let mut stock = Vec::new();
        for (kind, space) in &self.stock {
            let weight = self.weight(space, &world.rooms[room]);
            if weight > 0.0
                && (is_small(space) || is_companion(space)) == is_late
                && self.is_allowed(*kind, &world.rooms[room], bans)
            {
                stock.push(Decoration { kind: *kind, space, weight });
            }
        }
        stock.sort_by(|a, b| {
            is_small(a.space).cmp(&is_small(b.space)).then(b.weight.total_cmp(&a.weight))
        });
        let full = world.items.len() + MOST;
        for Decoration { kind, space, weight } in stock {
            let there = world
                .items
                .iter()
                .filter(|item| item.room == room && self.kind(item) == Some(kind))
                .count();
            let mut is_drawn = || rng.between(0.0, 1.0) < weight;
            let count = if is_companion(space) {
                if is_drawn() { MOST } else { 0 }
            } else {
                (there..MOST.min(self.semantics().max(kind) as usize))
                    .filter(|_| is_drawn())
                    .count()
            };
            for _ in 0..count.min(full - world.items.len()) {
                if !self.try_add(world, room, kind, space) {
                    break;
                }
            }
        }
    }

    /// Adds one item if there is a place for it, and says whether there was.
    fn try_add(&self, world: &mut World, room: usize, kind: KindId, space: &Space) -> bool {
        let item = self.item(world, Some(kind), false, room, 0..world.events.len());
        let item = item.posed(Bearer::Surface);
        let Some(on) = self.find_support(world, &item) else { return false };
        world.items.push(Item { on, ..item });
        let item = world.items.len() - 1;
        self.connect(world, item);
        let is_wanted = match &world.items[item] {
            item if is_companion(space) => item.berth().is_some(),
            item => !item.is_grounded() || !is_crowded(world, room),
        };
        if !is_wanted {
            world.items.pop();
        }
        is_wanted
    }
}

/// Whether it would rather stand on something.
pub(super) fn is_small(space: &Space) -> bool {
    space.links(Relation::On).iter().any(|link| matches!(link.target, Target::Kind(_)))
}

/// Whether it has no place but beside or around something.
fn is_companion(space: &Space) -> bool {
    space.links(Relation::Against).is_empty()
        && space.links.iter().any(|(relation, links)| relation.is_berth() && !links.is_empty())
}

fn is_crowded(world: &World, room: usize) -> bool {
    let outline = &world.rooms[room].outline;
    let standing = world.items(0).filter(|item| item.room == room && item.is_grounded());
    let mut floor = 0.0;
    let mut walls = world.rooms[room].doors.iter().map(|door| door.width).sum::<f64>();
    for item in standing {
        floor += item.width * item.depth;
        let is_at_wall = item.on != FLOOR
            || item.relationships.iter().any(|relationship| relationship.sort == Relation::Against);
        if is_at_wall {
            walls += item.width;
        }
    }
    floor > FLOOR_LOAD * outline.area()
        || walls > WALL_LOAD * outline.walls().iter().map(|wall| 2.0 * wall.half[0]).sum::<f64>()
}
