//! The fixes of cells as text for a terminal. Cells with the same cause and fix are told together.

use super::check::{CellFix, Fixes};

/// The positions of a [`Group`]'s lists of names.
const LEVELS: usize = 0;
const TASKS: usize = 1;
const SETTINGS: usize = 2;

/// Cells of one template with the same cause and fix: one for each level, task and setting that it names.
struct Group<'f> {
    first: &'f CellFix,
    names: [Vec<&'f str>; 3],
}

pub fn lines(fixes: &Fixes) -> Vec<String> {
    let mut groups = Vec::from_iter(fixes.cells.iter().map(Group::of));
    for list in [LEVELS, TASKS, SETTINGS] {
        groups = merge(groups, list);
    }
    let mut lines = Vec::from_iter(groups.iter().flat_map(Group::lines));
    if fixes.cells.is_empty() {
        lines.push("No cell is known to need a fix.".to_owned());
    } else if fixes.left_out > 0 {
        lines.push(format!("... and {} more; mend these, and check again", fixes.left_out));
    }
    lines
}

/// Joins the groups that differ only in one list of names.
fn merge(groups: Vec<Group<'_>>, list: usize) -> Vec<Group<'_>> {
    let mut merged: Vec<Group<'_>> = Vec::new();
    for group in groups {
        match merged.iter_mut().find(|other| other.differs_only_in(list, &group)) {
            Some(other) => other.names[list].extend(&group.names[list]),
            None => merged.push(group),
        }
    }
    merged
}

impl<'f> Group<'f> {
    fn of(fix: &'f CellFix) -> Self {
        let cell = &fix.cell;
        let names = [Some(cell.level.as_str()), cell.task.as_deref(), cell.setting.as_deref()];
        Group { first: fix, names: names.map(Vec::from_iter) }
    }

    fn differs_only_in(&self, list: usize, other: &Group<'_>) -> bool {
        let mut others = [LEVELS, TASKS, SETTINGS].into_iter().filter(|&it| it != list);
        others.all(|it| self.names[it] == other.names[it])
            && self.first.cell.template == other.first.cell.template
            && self.first.summary == other.first.summary
            && self.first.changes == other.first.changes
            && self.causes() == other.causes()
    }

    /// The reason without its first line, which only names the template and the setting again.
    fn causes(&self) -> Vec<String> {
        let reason = self.first.reason.as_ref().map(ToString::to_string).unwrap_or_default();
        reason.lines().skip(1).map(str::to_owned).collect()
    }

    fn lines(&self) -> Vec<String> {
        let CellFix { cell, summary, changes, .. } = self.first;
        let [levels, tasks, settings] = self.names.each_ref().map(|names| names.join(", "));
        let mut heading = format!("{}: ", cell.status);
        if !tasks.is_empty() {
            heading += &format!("{tasks} with ");
        }
        heading += &format!("template {}", cell.template);
        if !settings.is_empty() {
            heading += &format!(" in {settings}");
        }
        let mut lines = vec![format!("{heading}, at {levels}"), format!("  {summary}")];
        lines.extend(self.causes());
        if !changes.is_empty() {
            lines.push("  To mend it:".to_owned());
            lines.extend(changes.iter().map(|change| format!("    {change}")));
        }
        lines.push(String::new());
        lines
    }
}
