//! An item as the sampler sees it: a rectangle on a surface.

use std::ops::Range;

use crate::base::geometry::{Pose, Rect, Sides, Strip, length};
use crate::features::stage::world::WALL;
use crate::features::stage::{Relation, World};

/// The width that a person needs to pass, in metres.
pub const WALKWAY_WIDTH: f64 = 0.8;
/// The depth that is kept free in front of a required thing that states no clearance, in metres.
const ACCESS: f64 = 0.6;

/// The body that another is placed relative to, as a table leads its chairs.
#[derive(Clone, Copy)]
pub struct Leader {
    pub body: usize,
    /// The constraint that says where the follower goes.
    pub constraint: usize,
}

pub struct Body {
    /// Its position among the world's items.
    pub item: usize,
    pub start: Pose,
    pub size: [f64; 2],
    pub during: Range<usize>,
    pub clearance: Vec<Strip>,
    pub off_limits: Vec<Strip>,
    /// No other body that lies further from its middle matters to it.
    pub radius: f64,
    /// Whether it may move.
    pub is_free: bool,
    pub is_agent: bool,
    pub is_focal: bool,
    /// Whether it is a person who lies, with their head at the back.
    pub is_lying: bool,
    pub is_hung: bool,
    /// Whether its back should be to a wall.
    pub is_against: bool,
    /// If it is required and stands on a top, the distance from which a person can take it.
    pub reach: Option<f64>,
    /// Whether it, or something on it, is required.
    pub is_needed: bool,
    /// What it is placed relative to.
    pub leader: Option<Leader>,
    /// The free bodies that it leads, directly or not; each after its own leader.
    pub followers: Vec<usize>,
    /// The body at the head of its group. A group is a body with all that have a berth by it, directly or
    /// not.
    pub group: usize,
    /// The constraints whose cost depends on its pose.
    pub constraints: Vec<usize>,
    /// The bodies that it must be right by.
    pub ties: Vec<usize>,
}

impl Body {
    /// `number` is the item's position in the world, and `position` is the body's on its surface.
    pub fn of(world: &World, number: usize, position: usize, is_free: bool) -> Body {
        let item = &world.items[number];
        let is_needed = world.pile(number).iter().any(|&item| world.items[item].required);
        let holds_focus = item.agent
            && world
                .carried(number)
                .iter()
                .map(|&held| &world.items[held])
                .any(|held| held.agent && held.focal);
        let wants_access = is_needed && item.is_grounded() && item.clearance.is_none();
        let clearance =
            if wants_access { Sides { front: ACCESS, ..Sides::default() } } else { item.clearance };
        let margin = |pick: fn(Sides) -> [f64; 2]| {
            pick(clearance)
                .into_iter()
                .chain(pick(item.off_limits))
                .fold(WALKWAY_WIDTH / 2.0, f64::max)
        };
        let half = [item.width / 2.0, item.depth / 2.0];
        Body {
            item: number,
            start: item.rect().pose,
            size: [item.width, item.depth],
            during: item.during.clone(),
            radius: length([
                item.width / 2.0 + margin(|sides| [sides.left, sides.right]),
                item.depth / 2.0 + margin(|sides| [sides.front, sides.back]),
            ]),
            off_limits: item.off_limits.strips(half).collect(),
            is_agent: item.agent,
            is_focal: item.focal || holds_focus,
            is_lying: item.is_lying(),
            is_hung: item.on == WALL,
            is_against: item.on == WALL
                || item
                    .relationships
                    .iter()
                    .any(|relationship| relationship.sort == Relation::Against),
            reach: (item.required && !item.is_grounded()).then(|| item.reach()),
            leader: None,
            followers: Vec::new(),
            group: position,
            constraints: Vec::new(),
            ties: Vec::new(),
            clearance: clearance.strips(half).collect(),
            is_free,
            is_needed,
        }
    }

    /// The floor that it covers in a pose.
    pub fn at(&self, pose: Pose) -> Rect {
        Rect::new(pose, self.size)
    }

    pub fn area(&self) -> f64 {
        self.size[0] * self.size[1]
    }
}
