//! From a request to scenarios: which template and setting, the search, and what it leaves.

mod aim;
mod distinct;
mod export;
mod ladder;
mod narrate;
mod plan;
mod reason;
mod refusal;
mod request;
mod search;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use aim::default_level;
pub use distinct::Distinct;
pub use refusal::{NoScenario, Reason};
pub use request::{Given, Request};

use self::aim::Aim;
use self::export::Export;
use self::ladder::Walk;
use self::plan::Plan;
use self::reason::Failure;
use self::search::{Guide, Puzzle};
use crate::derive::{Derived, Leads, Scene, World};
use crate::dice::{Dice, Stream};
use crate::domain::{Fit, MethodId, Model, SettingId};
use crate::scenario::Record;
use crate::source::Error;

/// Whether a template works in a setting must not depend on the user's seed, so this one decides.
const PROBE_SEED: u64 = 0;

/// A request, with all that is derived for it when first needed and then shared by every seed.
pub struct Planner {
    model: Arc<Model>,
    derived: Arc<Derived>,
    aim: Aim,
    demands: Vec<Leads>,
    sites: Vec<Site>,
    stages: Vec<Stage>,
}

struct Site {
    setting: Option<SettingId>,
    scene: OnceLock<Arc<Scene>>,
    /// Without surprising objects, and with them.
    worlds: [OnceLock<World>; 2],
}

/// A template in a setting.
struct Stage {
    template: MethodId,
    site: usize,
    probed: OnceLock<Result<Workable, Failure>>,
}

struct Workable {
    /// Whether it takes surprising objects.
    surprising: bool,
    /// Whether it takes them only because the search without them gave up.
    in_doubt: bool,
    guides: Vec<Guide>,
    /// Stands in for a seed whose own search gives up.
    probe: Plan,
}

impl Planner {
    pub fn new(model: Arc<Model>, derived: Arc<Derived>, request: &Request) -> Result<Self, Error> {
        let aim = Aim::of(&model, request)?;
        let site = |&setting| Site { setting, scene: OnceLock::new(), worlds: Default::default() };
        let sites: Vec<Site> = aim.settings.iter().map(site).collect();
        let stages = |&template| {
            (0..sites.len()).map(move |site| Stage { template, site, probed: OnceLock::new() })
        };
        let stages = aim.templates.iter().flat_map(stages).collect();
        let demands =
            aim.with.iter().map(|&object| derived.leads_to_object(&model, object)).collect();
        Ok(Planner { model, derived, aim, demands, sites, stages })
    }

    pub fn generate(&self, seed: u64) -> Result<Record, NoScenario> {
        let (stage, workable) = self.pick(seed)?;
        let puzzle = self.puzzle(stage, workable.surprising, &workable.guides);
        if self.aim.variant == 0 {
            let (plan, _) = ladder::solve(puzzle, seed);
            return Ok(Export::record(puzzle, plan.as_ref().unwrap_or(&workable.probe), seed, 0));
        }
        let mut walk = Walk::new(puzzle, seed);
        for variant in 1..=self.aim.variant {
            match walk.next_plan() {
                Some(plan) if variant == self.aim.variant => {
                    return Ok(Export::record(puzzle, plan, seed, variant));
                }
                Some(_) => {}
                None => break,
            }
        }
        Err(self.refuse([(stage, &Failure::past_the_last(&self.aim, &self.model, &walk))]))
    }

    pub fn distinct(&self, seed: u64) -> Result<Distinct<'_>, NoScenario> {
        Distinct::new(self, seed)
    }

    /// One of the stages that work, each as likely as the others.
    fn pick(&self, seed: u64) -> Result<(&Stage, &Workable), NoScenario> {
        let (mut dice, mut left) = (Dice::new(seed, Stream::Stage), Vec::from_iter(&self.stages));
        while let Some(stage) = dice.take(&mut left) {
            if let Ok(workable) = self.probed(stage) {
                return Ok((stage, workable));
            }
        }
        Err(self.refuse(
            self.stages
                .iter()
                .filter_map(|stage| Some((stage, self.probed(stage).as_ref().err()?))),
        ))
    }

    fn refuse<'f>(
        &self,
        failures: impl IntoIterator<Item = (&'f Stage, &'f Failure)>,
    ) -> NoScenario {
        let placed = |(stage, failure): (&Stage, _)| {
            (stage.template, self.sites[stage.site].setting, failure)
        };
        NoScenario::of(&self.model, failures.into_iter().map(placed).collect())
    }

    /// Surprising objects are admitted only if the search finds nothing without them.
    fn probed<'s>(&self, stage: &'s Stage) -> &'s Result<Workable, Failure> {
        stage.probed.get_or_init(|| {
            reason::check_reach(&self.model, &self.derived, &self.aim, stage.template)?;
            self.probe(stage, false).or_else(|failure| {
                let scene = &self.world(stage, false).scene;
                if !self.model.kinds.ids().any(|kind| scene.fit(kind) == Fit::Surprising) {
                    return Err(failure);
                }
                Ok(Workable { in_doubt: failure.gave_up, ..self.probe(stage, true)? })
            })
        })
    }

    fn probe(&self, stage: &Stage, surprising: bool) -> Result<Workable, Failure> {
        let world = self.world(stage, surprising);
        let guide = |&(target, _): &_| Guide::of(world, &self.aim, stage.template, target);
        let guides: Vec<Guide> = self.aim.targets.iter().map(guide).collect();
        let puzzle = self.puzzle(stage, surprising, &guides);
        reason::check_possible(puzzle)?;
        let probe = ladder::solve(puzzle, PROBE_SEED)
            .0
            .map_err(|conflict| Failure::of(puzzle, &conflict))?;
        Ok(Workable { surprising, in_doubt: false, guides, probe })
    }

    fn world(&self, stage: &Stage, surprising: bool) -> &World {
        let site = &self.sites[stage.site];
        site.worlds[usize::from(surprising)].get_or_init(|| {
            let scene = site.scene.get_or_init(|| Arc::new(Scene::of(&self.model, site.setting)));
            let worst = if surprising { Fit::Surprising } else { Fit::Neutral };
            World::new(&self.model, &self.derived, Arc::clone(scene), worst, &self.aim.without)
        })
    }

    fn puzzle<'s>(&'s self, stage: &Stage, surprising: bool, guides: &'s [Guide]) -> Puzzle<'s> {
        let world = self.world(stage, surprising);
        Puzzle { world, aim: &self.aim, template: stage.template, guides, demands: &self.demands }
    }
}
