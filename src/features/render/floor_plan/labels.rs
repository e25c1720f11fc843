//! Labels that can be read: on the thing if they fit, else beside it, else a number with a key.

use textwrap::core::display_width;

use super::viewport::Viewport;
use crate::base::geometry::{Point, Pose, Rect, length, minus};
use crate::features::render::markup::Escaped;
use crate::features::stage::{Item, Relation, Room};

/// In pixels.
const LETTER_WIDTH: f64 = 5.9;
const BOLD_LETTER_WIDTH: f64 = 6.7;
const LINE_HEIGHT: f64 = 12.0;
const BADGE_RADIUS: f64 = 8.0;

/// The directions in which a label may lie from its thing, the preferred first.
const DIRECTIONS: [Point; 8] = [
    [0.0, -1.0],
    [0.0, 1.0],
    [1.0, 0.0],
    [-1.0, 0.0],
    [0.8, 0.8],
    [-0.8, 0.8],
    [0.8, -0.8],
    [-0.8, -0.8],
];

/// What a number on the plan stands for.
#[derive(PartialEq)]
pub struct KeyEntry {
    pub label: String,
    pub is_required: bool,
}

/// One way to break a label into lines.
struct Wrapping {
    lines: Vec<String>,
    /// In metres.
    size: [f64; 2],
}

/// A place for a label near a thing.
#[derive(Clone, Copy)]
struct Spot {
    area: Rect,
    /// The point of the thing from which a line leads to the label.
    anchor: Point,
}

struct Labeller<'l> {
    viewport: Viewport,
    room: &'l Room,
    items: &'l [&'l Item],
    /// What labels cover already, in the room's metres.
    taken: Vec<Rect>,
}

/// Labels the items. Returns the SVG, and the key to the numbers in it, which start from 1.
pub fn of(viewport: Viewport, room: &Room, items: &[&Item]) -> (String, Vec<KeyEntry>) {
    let mut labeller = Labeller { viewport, room, items, taken: Vec::new() };
    let mut shown = Vec::new();
    for (position, &item) in items.iter().enumerate() {
        if !is_repeated_seat(item, &items[..position]) {
            shown.push(item);
        }
    }
    shown.sort_by_key(|item| (!item.agent, !item.required));

    let mut svg = String::new();
    let mut too_small = Vec::new();
    for item in shown {
        match labeller.within(item) {
            Some(text) => svg += &text,
            None => too_small.push(item),
        }
    }
    let mut key = Vec::new();
    for item in too_small {
        if let Some(text) = labeller.beside(item) {
            svg += &text;
            continue;
        }
        let entry = KeyEntry { label: label(item).to_owned(), is_required: item.required };
        let position = key.iter().position(|known| *known == entry).unwrap_or(key.len());
        if position == key.len() {
            key.push(entry);
        }
        svg += &labeller.number(item, position + 1);
    }
    (svg, key)
}

/// Of the chairs round one table, only the first is labelled.
fn is_repeated_seat(item: &Item, earlier: &[&Item]) -> bool {
    let seat = |item: &Item| {
        item.relationships
            .iter()
            .find(|relationship| relationship.sort == Relation::Around)
            .cloned()
    };
    !item.required
        && seat(item).is_some()
        && earlier.iter().any(|other| other.label == item.label && seat(other) == seat(item))
}

/// The point of a rectangle that is nearest to a given one.
fn nearest_point(rect: &Rect, point: Point) -> Point {
    let local = rect.local(point);
    rect.global([0, 1].map(|axis| local[axis].clamp(-rect.half[axis], rect.half[axis])))
}

fn label(item: &Item) -> &str {
    if item.label.is_empty() { &item.id } else { &item.label }
}

pub fn shortened(label: &str, most: usize) -> String {
    if label.chars().count() <= most {
        label.to_owned()
    } else {
        label.chars().take(most - 1).chain(['…']).collect()
    }
}

/// The SVG rotation, in degrees, of text that runs along an angle without being upside down.
pub fn upright(angle: f64) -> f64 {
    ((90.0 - angle).rem_euclid(180.0) - 90.0).round() + 0.0
}

pub fn badge([x, y]: Point, number: usize, is_required: bool) -> String {
    let class = if is_required { " class=\"required\"" } else { "" };
    format!(
        "<g{class}><circle class=\"badge\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{BADGE_RADIUS}\"/><text x=\"{x:.1}\" y=\"{:.1}\">{number}</text></g>",
        y + 4.0
    )
}

impl Labeller<'_> {
    /// The ways to fit an item's label in at most one, two and three lines.
    fn wrappings(&self, item: &Item) -> Vec<Wrapping> {
        (1..=3).filter_map(|most_lines| self.wrap(item, most_lines)).collect()
    }

    /// The narrowest wrapping that has at most so many lines.
    fn wrap(&self, item: &Item, most_lines: usize) -> Option<Wrapping> {
        let text = label(item);
        let whole = display_width(text);
        let wrapped =
            |width| textwrap::wrap(text, textwrap::Options::new(width).break_words(false));
        let widths = whole / most_lines..=whole.min(60);
        let lines = widths.map(wrapped).find(|lines| lines.len() <= most_lines)?;
        let letters = lines.iter().map(|line| display_width(line)).max()?;
        let letter_width = if item.required { BOLD_LETTER_WIDTH } else { LETTER_WIDTH };
        let width = letters as f64 * letter_width + 4.0;
        let height = lines.len() as f64 * LINE_HEIGHT;
        Some(Wrapping {
            lines: lines.into_iter().map(String::from).collect(),
            size: [width / self.viewport.scale, height / self.viewport.scale],
        })
    }

    /// Whether an area overlaps no label, and no item that counts as an obstacle.
    fn is_clear(&self, area: &Rect, is_obstacle: impl Fn(&Item) -> bool) -> bool {
        let things = self
            .items
            .iter()
            .filter(|item| item.is_visible() && is_obstacle(item))
            .map(|item| item.rect());
        things.chain(self.taken.iter().copied()).all(|other| other.overlap(area) == 0.0)
    }

    fn write(&mut self, item: &Item, lines: &[String], area: Rect) -> String {
        self.taken.push(area);
        let [x, y] = self.viewport.point(area.pose.at);
        let class = if item.required { " class=\"required\"" } else { "" };
        let line = |(number, line): (usize, &String)| {
            let down = (number as f64 - (lines.len() - 1) as f64 / 2.0) * LINE_HEIGHT + 4.0;
            format!(
                "<text{class} transform=\"translate({x:.1} {y:.1}) rotate({})\" y=\"{down}\">{}</text>",
                upright(area.pose.angle),
                Escaped(line)
            )
        };
        lines.iter().enumerate().map(line).collect::<String>() + "\n"
    }

    /// Puts the label on the thing itself, clear of what stands on it, and as level as it can be.
    fn within(&mut self, item: &Item) -> Option<String> {
        if item.inside || item.agent {
            return None;
        }
        let wrappings = self.wrappings(item);
        let mut turns = [0, 1];
        turns.sort_by_key(|&turn| upright(item.angle + 90.0 * turn as f64).abs() as u32);
        for turn in turns {
            for wrapping in &wrappings {
                if let Some(area) = self.area_within(item, wrapping.size, turn) {
                    return Some(self.write(item, &wrapping.lines, area));
                }
            }
        }
        None
    }

    /// A clear area of this size on a thing. `turn` is 0 for text along the thing, and 1 for text across it.
    fn area_within(&self, item: &Item, size: [f64; 2], turn: usize) -> Option<Rect> {
        let rect = item.rect();
        let slack = [0, 1].map(|axis| rect.half[axis] - size[axis ^ turn] / 2.0);
        let fits = slack[0].min(slack[1]) >= 0.0;
        if !fits {
            return None;
        }
        for along in [0.0, 0.5, -0.5, 1.0, -1.0] {
            for across in [0.0, 0.9, -0.9] {
                let pose =
                    Pose { at: [along * slack[0], across * slack[1]], angle: 90.0 * turn as f64 };
                let area = Rect::new(rect.place(pose), size);
                if self.is_clear(&area, |other| other.on == item.id) {
                    return Some(area);
                }
            }
        }
        None
    }

    /// Level spots of some size around a thing, at each of some gaps in pixels.
    fn around(&self, item: &Item, size: [f64; 2], gaps: &[f64]) -> Vec<Spot> {
        let rect = item.rect();
        let mut spots = Vec::new();
        for gap in gaps {
            let extent = |axis: usize| {
                rect.half[0] * rect.axis[axis].abs()
                    + rect.half[1] * rect.front()[axis].abs()
                    + size[axis] / 2.0
                    + gap / self.viewport.scale
            };
            for direction in DIRECTIONS {
                let at = [0, 1].map(|axis| rect.pose.at[axis] + direction[axis] * extent(axis));
                let area = Rect::new(Pose { at, angle: 0.0 }, size);
                spots.push(Spot { area, anchor: nearest_point(&rect, at) });
            }
        }
        spots
    }

    /// A line from a thing to the edge of its label, which nothing else may then cover.
    fn leader(&mut self, spot: Spot) -> String {
        let end = nearest_point(&spot.area, spot.anchor);
        self.taken.push(Rect::between(spot.anchor, end, 1.0 / self.viewport.scale));
        self.viewport.line("line", &[spot.anchor, end])
    }

    /// Puts the label on the open floor, as near as it can be, with a line to the thing.
    fn beside(&mut self, item: &Item) -> Option<String> {
        let gaps: &[f64] = if item.required { &[8.0, 18.0, 30.0, 44.0] } else { &[6.0, 14.0] };
        let wrappings = self.wrappings(item);
        let mut candidates = Vec::new();
        for wrapping in wrappings.iter().take(2) {
            for spot in self.around(item, wrapping.size, gaps) {
                candidates.push((wrapping, spot));
            }
        }
        let distance = |spot: &Spot| spot.area.distance(spot.anchor);
        candidates.sort_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)));
        let (wrapping, spot) = candidates.into_iter().find(|(_, spot)| self.is_open(item, spot))?;
        let leader = self.leader(spot);
        Some(leader + &self.write(item, &wrapping.lines, spot.area))
    }

    /// Whether a spot is on free floor, and the line to it crosses no label and nothing that stands as high.
    fn is_open(&self, item: &Item, spot: &Spot) -> bool {
        let Spot { area, anchor } = spot;
        let padded =
            Rect::new(area.pose, area.half.map(|half| 2.0 * half + 8.0 / self.viewport.scale));
        let is_in_the_way =
            |other: &Item| other.id != item.id && other.id != item.on && other.z >= item.z;
        self.room.outline.excess(&padded) == 0.0
            && self.is_clear(area, |_| true)
            && self.is_clear(&Rect::between(*anchor, area.pose.at, 0.0), is_in_the_way)
    }

    /// Puts a numbered badge on the thing if that is large enough, and else at the nearest clear spot.
    fn number(&mut self, item: &Item, number: usize) -> String {
        let diameter = 2.0 * BADGE_RADIUS / self.viewport.scale;
        let size = [diameter; 2];
        let on_top = Spot {
            area: Rect::new(Pose { angle: 0.0, ..item.rect().pose }, size),
            anchor: [item.x, item.y],
        };
        let mut spots = Vec::new();
        if item.width.min(item.depth) > diameter {
            spots.push(on_top);
        }
        spots.extend(self.around(item, size, &[2.0, 12.0, 24.0, 40.0]));
        // A badge may cover what the thing stands on, and the thing itself only from on top.
        let is_free = |spot: &Spot| {
            let is_on_top = spot.area.pose == on_top.area.pose;
            self.is_clear(&spot.area, |other| {
                other.id != item.on && (other.id != item.id || !is_on_top)
            })
        };
        let Spot { area, anchor } = spots.into_iter().find(is_free).unwrap_or(on_top);
        let line = if length(minus(anchor, area.pose.at)) > 0.0 {
            self.viewport.line("line", &[anchor, area.pose.at])
        } else {
            String::new()
        };
        self.taken.push(area);
        line + &badge(self.viewport.point(area.pose.at), number, item.required) + "\n"
    }
}
