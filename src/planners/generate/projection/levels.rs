//! One request at every level.

use std::sync::Arc;

use crate::model::derive::KnowledgeBase;
use crate::planners::generate::planner::ScenarioPlanner;
use crate::planners::generate::refusal::NoScenario;
use crate::planners::generate::request::Request;
use crate::planners::generate::resolved_request::ResolvedRequest;
use crate::planners::generate::scenario::Scenario;

/// The levels are 0, 0.1 and so on up to 1.
const TENTHS: u32 = 10;

/// Gives the scenarios of a request. If that leaves the level open, the seeds take the levels in turn.
pub struct Sampler {
    /// The request as it was made.
    pub as_asked: ScenarioPlanner,
    /// The request and all its targets at each level, the lowest first.
    pub by_level: Vec<ScenarioPlanner>,
    pub takes_every_level: bool,
}

impl Sampler {
    /// A sampler that keeps to the request's own level.
    pub fn new(knowledge: &Arc<KnowledgeBase>, request: ResolvedRequest) -> Sampler {
        let mut by_level = Vec::new();
        for tenths in 0..=TENTHS {
            let level = f64::from(tenths) / f64::from(TENTHS);
            let targets = request.targets.iter().map(|&(target, _)| (target, level)).collect();
            let objectives = request.objectives.iter().map(|&(it, _)| (it, level)).collect();
            let at_level =
                ResolvedRequest { level, targets, objectives, variant: 0, ..request.clone() };
            by_level.push(ScenarioPlanner::new(knowledge, at_level));
        }
        let as_asked = ScenarioPlanner::new(knowledge, request);
        Sampler { as_asked, by_level, takes_every_level: false }
    }

    /// Takes every level, unless something in the request speaks of a level or picks a variant.
    pub fn at_open_levels(self, request: &Request) -> Sampler {
        let is_open = request.level.is_none()
            && request.targets.iter().all(|(_, level)| level.is_none())
            && request.skills.is_empty()
            && request.known_skills.is_empty()
            && request.curve.is_empty()
            && request.variant.is_none_or(|variant| variant == 0);
        Sampler { takes_every_level: is_open, ..self }
    }

    pub fn generate(&self, seed: u64) -> Result<Scenario, NoScenario> {
        let tenths = seed % u64::from(TENTHS + 1);
        self.planner_near(tenths as f64 / f64::from(TENTHS)).generate(seed)
    }

    /// The planner whose level is nearest to this one, of those that it takes.
    pub fn planner_near(&self, level: f64) -> &ScenarioPlanner {
        if !self.takes_every_level {
            return &self.as_asked;
        }
        &self.by_level[(level.clamp(0.0, 1.0) * f64::from(TENTHS)).round() as usize]
    }
}
