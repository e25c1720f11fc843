//! The search problems of a request, for searches that no seed leads.

use super::{Candidate, ScenarioPlanner, Solvable};
use crate::model::domain::{MethodId, SettingId};
use crate::planners::generate::search::{PathGraph, SearchProblem};

/// A template in a setting, with or without the objects that are surprising there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Space {
    pub template: MethodId,
    pub setting: Option<SettingId>,
    pub surprising: bool,
}

impl Space {
    fn candidate(self) -> Candidate {
        Candidate::new(self.template, self.setting)
    }
}

impl ScenarioPlanner {
    /// The problems whose plans are the scenarios that [`distinct`](Self::distinct) lists. `None`
    /// stands for a template and setting that a limit has left in doubt.
    pub(in crate::planners::generate) fn valid_problems(
        &self,
    ) -> impl Iterator<Item = Option<SearchProblem<'_>>> {
        self.candidates.iter().flat_map(|candidate| {
            let mut problems = Vec::new();
            match self.probed(candidate) {
                Ok(Solvable { surprising, in_doubt, path_graphs, .. }) => {
                    if *in_doubt {
                        problems.push(None);
                    }
                    if !(*surprising && self.has_plain_candidate()) {
                        problems.push(Some(self.problem(candidate, *surprising, path_graphs)));
                    }
                }
                Err(failure) if failure.gave_up => problems.push(None),
                Err(_) => {}
            }
            problems
        })
    }

    pub(in crate::planners::generate) fn path_graphs_in(&self, space: Space) -> Vec<PathGraph> {
        self.path_graphs(&space.candidate(), space.surprising)
    }

    pub(in crate::planners::generate) fn problem_in<'s>(
        &'s self,
        space: Space,
        path_graphs: &'s [PathGraph],
    ) -> SearchProblem<'s> {
        self.problem(&space.candidate(), space.surprising, path_graphs)
    }
}
