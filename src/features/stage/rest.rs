//! What a required thing comes to rest on, where the domain gives it a place or a group.

use super::decorate::is_small;
use super::posture::Bearer;
use super::world::{FLOOR, WALL};
use super::{Furnisher, Item, Need, Posture, Relation, World};
use crate::model::domain::space::Target;

impl Furnisher<'_> {
    /// The item on the first thing in `names` that can take it. If there is none, a piece of furniture of
    /// a kind that it names is added, before the floor is taken. `item` has its standing size.
    pub(super) fn rest(
        &self,
        world: &mut World,
        item: &Item,
        names: &[String],
        bans: &[Target],
    ) -> Option<Item> {
        let ground = names.iter().position(|name| name == FLOOR || name == WALL);
        let things = &names[..ground.unwrap_or(names.len())];
        let there = Vec::from_iter(things.iter().flat_map(|name| self.named(world, item, name)));
        if let Some(rested) = there.into_iter().find_map(|support| put_on(world, item, support)) {
            return Some(rested);
        }
        if let Some(rested) = self.rest_on_new(world, item, things, bans) {
            return Some(rested);
        }
        let is_hung = names[ground?] == WALL && !world.rooms[item.room].outdoors;
        let on = if is_hung { WALL } else { FLOOR };
        Some(Item { on: on.to_owned(), ..item.posed(Bearer::Surface) })
    }

    /// The other items in an item's room that a name stands for: the one of that id, or those of that kind.
    pub(super) fn named(&self, world: &World, item: &Item, name: &str) -> Vec<usize> {
        let is_id = world.required.iter().any(|need| need.id == name);
        let kind = self.model.kind(name).filter(|_| !is_id).map(Target::Kind);
        let is_meant = |other: &Item| {
            other.id == name || kind.is_some_and(|kind| self.is(self.kind(other), kind))
        };
        let others = world.items.iter().enumerate().filter(|(_, other)| {
            other.id != item.id && other.coexists_with(item) && is_meant(other)
        });
        others.map(|(position, _)| position).collect()
    }

    /// Adds the first piece of furniture that can take the item. What decorates the room is preferred.
    fn rest_on_new(
        &self,
        world: &mut World,
        item: &Item,
        names: &[String],
        bans: &[Target],
    ) -> Option<Item> {
        let room = &world.rooms[item.room];
        let mut suited = Vec::new();
        for wanted in names.iter().filter_map(|name| self.model.kind(name)) {
            suited.extend(self.stock.iter().filter(|&&(kind, _)| {
                self.semantics().is(kind, wanted)
                    && !self.semantics().is_agent(kind)
                    && self.is_allowed(kind, room, bans)
            }));
        }
        suited.sort_by_key(|(_, space)| self.weight(space, room) == 0.0);
        for &&(kind, _) in &suited {
            let mut support = self.item(world, Some(kind), false, item.room, 0..world.events.len());
            support.on = self.find_support(world, &support).unwrap_or(support.on);
            world.items.push(support);
            let support = world.items.len() - 1;
            if let Some(rested) = put_on(world, item, support) {
                self.connect(world, support);
                return Some(rested);
            }
            world.items.pop();
        }
        None
    }

    /// A small thing, at the level of the thing that it is beside or of its group.
    pub(super) fn rest_with_others(&self, world: &World, item: &Item, need: &Need) -> Option<Item> {
        if item.agent || !is_small(&self.space(self.kind(item))) {
            return None;
        }
        if need.group.is_some() {
            return self.rest_with_group(world, item, need);
        }
        let other = need.beside.iter().flat_map(|name| self.named(world, item, name)).next()?;
        match world.support(other) {
            _ if world.items[other].agent => None,
            Some(support) => put_on(world, item, support),
            None => (world.items[other].on == FLOOR).then(|| item.clone()),
        }
    }

    /// The item on the top that its group lies on, or else on the largest that it may stand on, which
    /// leaves the most room for the others.
    fn rest_with_group(&self, world: &World, item: &Item, need: &Need) -> Option<Item> {
        let space = self.space(self.kind(item));
        let links = space.links(Relation::On);
        let mates = world.group_before(need);
        let mut shared = mates.iter().filter_map(|&mate| world.support(mate));
        if let Some(rested) = shared.find_map(|support| put_on(world, item, support)) {
            return Some(rested);
        }
        let mut tops = Vec::from_iter((0..world.items.len()).filter(|&other| {
            let other = &world.items[other];
            other.coexists_with(item) && links.iter().any(|it| self.is(self.kind(other), it.target))
        }));
        let area = |top: usize| world.items[top].top.map_or(0.0, |[width, depth]| width * depth);
        tops.sort_by(|&a, &b| area(b).total_cmp(&area(a)));
        tops.into_iter().find_map(|support| put_on(world, item, support))
    }
}

impl World {
    /// The items of a need's group that are in its room, and are required before it.
    pub(super) fn group_before(&self, need: &Need) -> Vec<usize> {
        let earlier = self.required.iter().take_while(|other| other.id != need.id);
        let mates = earlier.filter(|other| {
            need.group.is_some() && other.group == need.group && other.room == need.room
        });
        mates.filter_map(|mate| self.find(&mate.id, need.from)).collect()
    }
}

/// The item as it would be on a support, if that can take it. Anyone can hold something, and whatever has
/// no top is a seat for one.
fn put_on(world: &World, item: &Item, support: usize) -> Option<Item> {
    let own = &world.items[support];
    let mut rested;
    if own.agent {
        rested = item.posed(Bearer::Arms);
        rested.pose = item.pose.or(item.agent.then_some(Posture::Sitting));
        rested.inside = !world.has_room(support, &rested);
    } else if own.top.is_some() {
        rested = item.posed(Bearer::Surface);
        if !world.has_room(support, &rested) {
            return None;
        }
    } else if item.pose == Some(Posture::Sitting) && world.carried(support).is_empty() {
        rested = item.posed(Bearer::Seat);
        rested.inside = true;
    } else {
        return None;
    }
    rested.on.clone_from(&own.id);
    rested.put(own.rect().pose);
    Some(rested)
}
