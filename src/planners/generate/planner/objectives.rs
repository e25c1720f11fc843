//! Objectives as targets.
//!
//! A *way* to meet a request's objectives takes one task, action or decision that trains each, as a further
//! target. The seed picks among the ways that a template has in a setting. No other candidate bears on
//! that, so the request that a scenario carries gives it again.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Candidate, ScenarioPlanner, Solvable};
use crate::model::domain::Model;
use crate::planners::generate::failure::SearchFailure;
use crate::planners::generate::resolved_request::ResolvedRequest;

/// An objective that would bring the ways beyond this many gets no target. The search still refuses every
/// plan that lacks it.
const MAX_WAYS: usize = 256;

/// The request with the targets of each way. There is none if it has no objectives.
pub fn ways(model: &Model, request: &ResolvedRequest) -> Vec<ResolvedRequest> {
    if request.objectives.is_empty() {
        return Vec::new();
    }
    let mut ways = vec![request.targets.clone()];
    for &(objective, level) in &request.objectives {
        let trainers = Vec::from_iter(model.trainers(objective));
        if trainers.is_empty() || (ways.len() > 1 && ways.len() * trainers.len() > MAX_WAYS) {
            continue;
        }
        let mut longer = Vec::new();
        for way in &ways {
            for &trainer in &trainers {
                let mut targets = way.clone();
                if way.iter().all(|&(target, _)| target != trainer) {
                    targets.push((trainer, level));
                }
                longer.push(targets);
            }
        }
        ways = longer;
    }
    ways.into_iter().map(|targets| ResolvedRequest { targets, ..request.clone() }).collect()
}

impl ScenarioPlanner {
    /// The way that a seed takes: one with no surprising object, and on level, if there is such a one. A
    /// candidate without ways stands for itself.
    pub(super) fn pick_way<'c>(&self, candidate: &'c Candidate, seed: u64) -> &'c Candidate {
        let mut ways = Vec::from_iter((0_u64..).zip(&candidate.ways));
        ways.sort_by_cached_key(|&(number, _)| xxh3_64_with_seed(&number.to_le_bytes(), seed));
        let mut best = None;
        for (_, way) in ways {
            let Ok(solvable) = self.probed(way) else { continue };
            let is_off_level = self.request().keeps_level && !self.delivers_level(way, solvable);
            let faults = (solvable.surprising, is_off_level);
            if faults == (false, false) {
                return way;
            }
            if best.is_none_or(|(fewest, _)| faults < fewest) {
                best = Some((faults, way));
            }
        }
        best.map_or(candidate, |(_, way)| way)
    }

    /// A candidate has a scenario if one of its ways has. If none has, the failure that says most is told.
    pub(super) fn probe_ways(&self, candidate: &Candidate) -> Result<Solvable, SearchFailure> {
        let results = || candidate.ways.iter().map(|way| self.probed(way));
        let solvable = || results().filter_map(|result| result.as_ref().ok());
        let failures = || results().filter_map(|result| result.as_ref().err());
        let Some(found) = solvable().find(|it| !it.surprising).or_else(|| solvable().next()) else {
            let worst = failures().max_by_key(|failure| (failure.gave_up, !failure.is_irrelevant));
            return Err(worst.expect("a candidate has at least one way").clone());
        };
        Ok(Solvable {
            surprising: found.surprising,
            in_doubt: found.surprising
                && (solvable().any(|it| it.in_doubt) || failures().any(|it| it.gave_up)),
            path_graphs: self.path_graphs(candidate, found.surprising),
            probe: found.probe.clone(),
            nearest: Default::default(),
        })
    }

    /// The candidate of which this is a way, with what is known of it.
    pub(super) fn whole_of(&self, way: &Candidate) -> Option<(&Candidate, &Solvable)> {
        way.way?;
        let is_it = |it: &&Candidate| (it.template, it.setting) == (way.template, way.setting);
        let whole = self.candidates.iter().find(is_it)?;
        Some((whole, self.probed(whole).as_ref().ok()?))
    }
}
