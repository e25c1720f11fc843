//! The paths of a drill, as rules see them: one at a time, and without what follows triggers.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use crate::model::domain::{Model, Owner};
use crate::planners::scenario::Record;
use crate::planners::scenario::ground::ResolvedScenario;
use crate::planners::scenario::team::{Path, Paths};

/// A scenario with the options of its decisions among its own nodes.
pub fn with_options(record: &Record) -> Cow<'_, Record> {
    if record.branches.iter().any(|branch| branch.is_option()) {
        Cow::Owned(record.whole())
    } else {
        Cow::Borrowed(record)
    }
}

pub struct DrillPath {
    pub path: Path,
    /// For each node, whether it is on the path and follows no trigger.
    has: Vec<bool>,
    /// The names of the options that it takes. Each comes after those that it is in.
    pub choices: Vec<String>,
}

impl DrillPath {
    /// Every path of a valid scenario, the listed one first.
    pub fn all(model: &Model, resolved: &ResolvedScenario) -> Vec<DrillPath> {
        let root = resolved.root();
        let follows_trigger = |node: usize| {
            let top = resolved.ancestry(node).last().unwrap_or(node);
            top != root && matches!(resolved.nodes[top].owner, Owner::Method(_))
        };
        let is_in_drill = Vec::from_iter((0..resolved.nodes.len()).map(|it| !follows_trigger(it)));
        let mut seen = FxHashSet::default();
        let mut paths = Vec::new();
        for path in Paths::of(model, resolved).all().unwrap_or_default() {
            let options =
                Vec::from_iter(path.options.iter().copied().filter(|&it| is_in_drill[it]));
            let name = |&option: &usize| model.owner_name(resolved.nodes[option].owner).to_string();
            let choices = options.iter().map(name).collect();
            if seen.insert(options) {
                let has =
                    (0..is_in_drill.len()).map(|it| is_in_drill[it] && path.has(it)).collect();
                paths.push(DrillPath { path, has, choices });
            }
        }
        paths
    }

    pub fn has(&self, node: usize) -> bool {
        self.has[node]
    }
}
