//! How much room things take and where they belong, and the shape of each setting. Staging reads
//! it, and the search does not. Lengths are in metres.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::place::Place;
use super::script::Subject;
use super::{KindId, SettingId};
use crate::base::geometry::{Point, Polygon, Sides};
use crate::base::source::Span;

/// The width of a door that states none.
pub const DOOR_WIDTH: f64 = 0.9;

#[derive(Clone, Debug, Default)]
pub struct Spaces {
    /// What each kind states itself, without what it inherits.
    pub kinds: BTreeMap<KindId, Space>,
    pub settings: BTreeMap<SettingId, Ground>,
    /// What each kind, offer and action states under `place`.
    pub places: BTreeMap<Subject, Vec<Place>>,
}

/// The size of a kind of thing, and how it is placed in a room.
#[derive(Clone, Debug, Default)]
pub struct Space {
    /// Width, depth and height.
    pub size: Option<[f64; 3]>,
    /// The greatest width and depth of the surface that other things can stand on. The surface is
    /// centred, and a width of 0 means that there is none.
    pub top: Option<[f64; 2]>,
    pub clearance: Option<Sides>,
    pub off_limits: Option<Sides>,
    pub focal: Option<bool>,
    /// What it may be related to in each way, in order of preference.
    pub links: BTreeMap<Relation, Vec<Link>>,
    /// The settings that it may decorate, each with a weight. If a setting comes twice, the first
    /// counts.
    pub decorates: Vec<(SettingId, f64)>,
}

/// How one thing stands to another, or to the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Relation {
    /// It stands on the floor or a top, or hangs on a wall.
    On,
    /// It has its back to a wall.
    Against,
    /// It is one of several that face a thing from its sides, as chairs do a table.
    Around,
    /// It stands beside a thing with their backs in line, as seen from the front.
    LeftOf,
    /// Likewise, on the other side.
    RightOf,
    /// It is turned towards a thing.
    Facing,
    /// The gap between them lies within a range.
    Distance,
}

/// The other end of a spatial relation.
#[derive(Clone, Debug)]
pub struct Link {
    pub target: Target,
    /// For `distance`, the least and the greatest gap.
    pub gap: Option<[f64; 2]>,
    /// For `around`, how many stand around each target.
    pub count: usize,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Floor,
    Wall,
    Kind(KindId),
}

/// The floor plan of a setting.
#[derive(Clone, Debug)]
pub struct Ground {
    pub outline: Polygon,
    /// The middle and the width of each door.
    pub doors: Vec<(Point, f64)>,
    pub outdoors: bool,
}

impl Relation {
    pub(crate) const ALL: [Relation; 7] = [
        Relation::On,
        Relation::Against,
        Relation::Around,
        Relation::LeftOf,
        Relation::RightOf,
        Relation::Facing,
        Relation::Distance,
    ];

    /// Its key in a domain.
    pub fn name(self) -> &'static str {
        match self {
            Relation::On => "on",
            Relation::Against => "against",
            Relation::Around => "around",
            Relation::LeftOf => "left_of",
            Relation::RightOf => "right_of",
            Relation::Facing => "facing",
            Relation::Distance => "distance",
        }
    }

    /// Whether the relation fixes exactly where a thing stands.
    pub(crate) fn is_berth(self) -> bool {
        matches!(self, Relation::Around | Relation::LeftOf | Relation::RightOf)
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Spaces {
    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty() && self.settings.is_empty() && self.places.is_empty()
    }

    pub fn places(&self, subject: Subject) -> &[Place] {
        self.places.get(&subject).map_or(&[], Vec::as_slice)
    }

    /// The space of a kind with what it inherits. `lineage` is the kind and then its ancestors, and
    /// each key comes from the first of them that states it.
    pub fn inherited(&self, lineage: impl Iterator<Item = KindId>) -> Space {
        let mut space = Space::default();
        for stated in lineage.filter_map(|kind| self.kinds.get(&kind)) {
            space.size = space.size.or(stated.size);
            space.top = space.top.or(stated.top);
            space.focal = space.focal.or(stated.focal);
            space.clearance = space.clearance.or(stated.clearance);
            space.off_limits = space.off_limits.or(stated.off_limits);
            for (&relation, links) in &stated.links {
                space.links.entry(relation).or_insert_with(|| links.clone());
            }
            space.decorates.extend(&stated.decorates);
        }
        space
    }
}

impl Space {
    pub fn links(&self, relation: Relation) -> &[Link] {
        self.links.get(&relation).map_or(&[], Vec::as_slice)
    }

    /// The width and depth of the surface that other things can stand on, if it has one.
    pub fn surface(&self) -> Option<[f64; 2]> {
        let [top_width, top_depth] = self.top?;
        let [width, depth, _] = self.size?;
        (top_width > 0.0).then(|| [top_width.min(width), top_depth.min(depth)])
    }

    /// Its weight as decoration in the first of these settings for which it states one, or 0.
    pub fn weight(&self, settings: &[SettingId]) -> f64 {
        let stated = |setting| self.decorates.iter().find(|(decorated, _)| decorated == setting);
        settings.iter().find_map(stated).map_or(0.0, |&(_, weight)| weight)
    }
}

/// Whether a footprint fits on a top, either way round.
pub fn fits([width, depth]: [f64; 2], [top_width, top_depth]: [f64; 2]) -> bool {
    width.min(depth) < top_width.min(top_depth) && width.max(depth) < top_width.max(top_depth)
}
