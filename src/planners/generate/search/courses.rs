//! The expected courses of the paths that a plan does not list. One draw has to suit them all.

use super::Search;
use crate::planners::generate::plan::{Listing, NodeId};
use crate::planners::scenario::course::{Plan, Schedule};
use crate::planners::scenario::team::Paths;

impl Search<'_> {
    /// Hands over the schedules of the other paths, and the node that each number in a breach stands for.
    /// The nodes of the listed path come first, and then those of the plan with all its options.
    pub fn with_other_courses<T>(
        &self,
        listing: &Listing<'_>,
        schedule: &Schedule<'_>,
        take: impl FnOnce(&[Schedule<'_>], &[NodeId]) -> T,
    ) -> T {
        let mut nodes = Vec::from_iter(listing.listed.iter().map(|&(node, _)| node));
        if self.plan.rivals.is_empty() {
            return take(&[], &nodes);
        }
        let whole = self.list_options_too();
        let resolved = whole.resolved(None);
        let before = |first, second| whole.before(first, second);
        let decisions = Paths::of(self.model, &resolved);
        let paths = decisions.all().unwrap_or_default();
        let Some((listed, others)) = paths.split_first() else { return take(&[], &nodes) };
        let plan = Plan {
            semantics: self.semantics(),
            resolved: &resolved,
            before: &before,
            difficulties: &[],
            level: self.problem.request.level,
            beside: &[],
            demands: &[],
        };
        let timetables = others.iter().zip(decisions.timetables(others, &before));
        let others =
            timetables.map(|(path, timetable)| schedule.on_path(plan, path, listed, timetable));
        nodes.extend(whole.listed.iter().map(|&(node, _)| node));
        take(&Vec::from_iter(others), &nodes)
    }
}
