//! `settings`, with their outlines and doors.

use super::space::is_size;
use super::{RENAMEABLE_KEYS, Resolver};
use crate::base::geometry::{FARTHEST, Point, Polygon};
use crate::base::source::{Code, Fields, Node};
use crate::model::domain::mention::NameSpace;
use crate::model::domain::outline::{Declaration, Naming};

use crate::model::domain::Setting;
use crate::model::domain::script::Subject;
use crate::model::domain::space::{DOOR_WIDTH, Ground};

const SETTING_KEYS: &[&str] = &["is", "brief", "outline", "doors", "outdoors"];

impl Resolver<'_, '_> {
    pub(super) fn settings(&mut self, all: &Fields<'_>) {
        let declared = self.renameable_section(
            all,
            "settings",
            "setting",
            Naming::Closed,
            &NameSpace::Setting,
        );
        for member in &declared {
            let id =
                self.model.settings.push(Setting { name: member.full_name(), parents: vec![] });
            self.model.names.settings.extend(member.keys().map(|key| (key, id)));
        }
        for (id, Declaration { fields, .. }) in self.model.settings.ids().zip(&declared) {
            fields.allow("a setting", &[SETTING_KEYS, RENAMEABLE_KEYS], self.report);
            if let Some(floor_plan) = self.floor_plan(fields) {
                self.model.spaces.settings.insert(id, floor_plan);
            }
            self.model.settings[id].parents = self.set(fields, "is", Self::setting);
            self.notes(Subject::Setting(id), fields, &[]);
        }
    }

    fn floor_plan(&mut self, fields: &Fields<'_>) -> Option<Ground> {
        let doors = fields.one("doors", self.report);
        let outdoors = fields.one("outdoors", self.report);
        let Some(outline) = fields.one("outline", self.report) else {
            if let Some(stray) = doors.or(outdoors) {
                let message = "this goes with the setting's own `outline`";
                self.report.error(Code::MISSING_KEY, stray.span, message);
            }
            return None;
        };
        let outline = self.outline(outline)?;
        let doors = doors.map(door_nodes).unwrap_or_default();
        let doors = doors.iter().filter_map(|door| self.door(door, &outline)).collect();
        let outdoors = outdoors.and_then(|node| node.flag(self.report)).unwrap_or(false);
        Some(Ground { outline, doors, outdoors })
    }

    /// Reads a list of corners, or the size of a rectangle.
    fn outline(&mut self, node: &Node) -> Option<Polygon> {
        let corners: Vec<Point> = if node.items().iter().any(Node::is_list) {
            let read =
                |corner| self.numbers(corner, "a corner, as [x, y] in metres", is_coordinate);
            // All are read before any is given up on, so that every mistake is reported.
            let corners = Vec::from_iter(node.items().iter().map(read));
            corners.into_iter().collect::<Option<_>>()?
        } else {
            let size =
                self.numbers(node, "[width, depth] in metres, or a list of corners", is_size)?;
            Polygon::rectangle(size).into()
        };
        match Polygon::try_from(corners) {
            Ok(outline) => Some(outline),
            Err(message) => {
                self.report.error(Code::WRONG_VALUE, node.span, message);
                None
            }
        }
    }

    /// Reads the middle and the width of a door.
    fn door(&mut self, node: &Node, outline: &Polygon) -> Option<(Point, f64)> {
        let expected = "a door, as [x, y] or [x, y, width] in metres";
        let [x, y, width] = match node.items().len() {
            2 => self.numbers(node, expected, is_coordinate).map(|[x, y]| [x, y, DOOR_WIDTH])?,
            _ => self.numbers(node, expected, is_coordinate)?,
        };
        if outline.opening([x, y], width).is_none() {
            let message = format!("no wall has room for a door {width} m wide here");
            self.report
                .error(Code::WRONG_VALUE, node.span, message)
                .help("give the middle of the door, on the outline");
        }
        Some(([x, y], width))
    }
}

/// `doors` is a list of doors, or one door on its own.
fn door_nodes(doors: &Node) -> &[Node] {
    let items = doors.items();
    if items.is_empty() || items.iter().any(Node::is_list) {
        items
    } else {
        std::slice::from_ref(doors)
    }
}

fn is_coordinate(metres: f64) -> bool {
    metres.abs() <= FARTHEST
}
