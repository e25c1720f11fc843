//! Answers one request for any seed. It finds out once which templates work in which settings.

mod distinct;
mod objectives;
mod pick;
mod sample;
mod spaces;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

pub use distinct::Distinct;
pub use sample::Sample;
pub use spaces::Space;

use self::pick::NearestDraw;
use super::enumeration::Enumeration;
use super::failure::SearchFailure;
use super::ground::{Context, GroundPlan};
use super::plan::PartialPlan;
use super::refusal::{FailedAttempt, NoScenario};
use super::resolved_request::ResolvedRequest;
use super::search::{Outcome, PathGraph, Search, SearchProblem};
use super::{Scenario, explain, portfolio, precheck};
use crate::model::derive::{Achievers, Callers, Family, Item, KnowledgeBase, Uses};
use crate::model::domain::{Fit, MethodId, SettingId};

/// The seed of the probe: the search that decides whether a template works in a setting. That must
/// not depend on the user's seed.
const PROBE_SEED: u64 = 0;
/// How many choices are spent on a proof for all settings at once, before each is searched by
/// itself.
const PROOF_BUDGET: u64 = 20_000;

/// A request, with all that is derived for it when first needed and then shared by every seed.
pub struct ScenarioPlanner {
    /// The domain and the request. Each scenario keeps them, so that it can be worded later.
    context: Arc<Context>,
    /// The objects and the body that must be used, each with what may bring it into a plan.
    pub(super) demands: Vec<(Item, Achievers)>,
    /// What may use the demanded objects, for each setting of the request and for no setting. The
    /// first of each pair is without surprising objects, and the second with them. Empty if no
    /// object is demanded.
    uses: BTreeMap<Option<SettingId>, [Vec<Mutex<Uses>>; 2]>,
    /// For each template, the proof that it has no use for the demanded objects in any setting, if
    /// there is one.
    useless: BTreeMap<MethodId, OnceLock<Option<SearchFailure>>>,
    /// The request with the further targets of each way to meet its objectives.
    ways: Vec<ResolvedRequest>,
    candidates: Vec<Candidate>,
}

/// One pair of a template and a setting that a seed may pick.
struct Candidate {
    template: MethodId,
    setting: Option<SettingId>,
    probed: OnceLock<Result<Solvable, SearchFailure>>,
    /// The same pair with each way to meet the request's objectives.
    ways: Vec<Candidate>,
    /// Which of those it is itself, if any.
    way: Option<usize>,
}

impl Candidate {
    fn new(template: MethodId, setting: Option<SettingId>) -> Candidate {
        Candidate { template, setting, probed: OnceLock::new(), ways: Vec::new(), way: None }
    }
}

/// What is known of a candidate that has a scenario.
struct Solvable {
    /// Whether it takes surprising objects.
    surprising: bool,
    /// Whether it takes them only because the search without them gave up.
    in_doubt: bool,
    path_graphs: Vec<PathGraph>,
    /// The probe's plan. It stands in for that of a seed whose own search gives up.
    probe: PartialPlan,
    /// Of the draws that follow from the probe's seed, the one nearest to the level.
    nearest: OnceLock<NearestDraw>,
}

impl ScenarioPlanner {
    pub fn new(knowledge: &Arc<KnowledgeBase>, request: ResolvedRequest) -> ScenarioPlanner {
        let model = &knowledge.model;
        let derived = &knowledge.derived;
        let ways = objectives::ways(model, &request);
        let mut candidates = Vec::with_capacity(request.templates.len() * request.settings.len());
        for &template in &request.templates {
            for &setting in &request.settings {
                let way = |way| Candidate { way: Some(way), ..Candidate::new(template, setting) };
                let ways = (0..ways.len()).map(way).collect();
                candidates.push(Candidate { ways, ..Candidate::new(template, setting) });
            }
        }
        let mut demands = Vec::new();
        for &object in &request.with {
            demands.push((Item::Object(object), derived.leads_to_object(model, object)));
        }
        if let Some(body) = request.body {
            demands.push((Item::Body(body), derived.leads_to_bodies([body].into_iter())));
        }
        let mut uses = BTreeMap::new();
        let mut useless = BTreeMap::new();
        if !request.with.is_empty() {
            let callers = Arc::new(Callers::of(model, &derived.ontology));
            let groups = || {
                let groups = request.with.chunks(Family::OBJECTS);
                Vec::from_iter(groups.map(|objects| Mutex::new(Uses::new(objects, &callers))))
            };
            for setting in request.settings.iter().copied().chain([None]) {
                uses.insert(setting, [groups(), groups()]);
            }
            if request.settings.len() > 1 {
                for &template in &request.templates {
                    useless.insert(template, OnceLock::new());
                }
            }
        }
        let knowledge = knowledge.without(&request.bans);
        let context = Arc::new(Context { knowledge, request });
        ScenarioPlanner { context, demands, uses, useless, ways, candidates }
    }

    pub fn request(&self) -> &ResolvedRequest {
        &self.context.request
    }

    fn request_of(&self, candidate: &Candidate) -> &ResolvedRequest {
        candidate.way.map_or(self.request(), |way| &self.ways[way])
    }

    /// The domain, under the request's bans.
    pub(super) fn knowledge(&self) -> &Arc<KnowledgeBase> {
        &self.context.knowledge
    }

    /// The scenario for a seed.
    pub fn generate(&self, seed: u64) -> Result<Scenario, NoScenario> {
        self.solve(seed, false, |problem, plan, _| {
            Scenario::planned(GroundPlan::of(
                &self.context,
                problem,
                plan,
                seed,
                self.request().variant,
            ))
        })
    }

    /// For each choice behind a seed's scenario, what it beat and why.
    pub fn explain(&self, seed: u64) -> Result<String, NoScenario> {
        self.solve(seed, true, |problem, _, search| explain::choices(problem, search))
    }

    /// Finds a seed's plan, and hands it to `finish` with the search that found it. There is no such search
    /// if the seed's own gave up and the probe's plan stands in.
    fn solve<T>(
        &self,
        seed: u64,
        keeps_trace: bool,
        finish: impl FnOnce(SearchProblem<'_>, &PartialPlan, Option<&Search<'_>>) -> T,
    ) -> Result<T, NoScenario> {
        let mut picked = self.pick(seed)?;
        // The variants are those of all ways together.
        if self.request().variant > 0 {
            picked = self.whole_of(picked.0).unwrap_or(picked);
        }
        let (candidate, solvable) = picked;
        let problem = self.problem(candidate, solvable.surprising, &solvable.path_graphs);
        if self.request().variant == 0 {
            let search = self.draw(candidate, solvable, seed, keeps_trace);
            let plan = search.as_ref().map_or(&solvable.probe, |search| &search.plan);
            return Ok(finish(problem, plan, search.as_ref()));
        }
        let mut enumeration = Enumeration::new(problem, seed);
        enumeration.keeps_trace = keeps_trace;
        while enumeration.variant < self.request().variant && enumeration.next_plan().is_some() {}
        match &enumeration.search {
            Some(search) => Ok(finish(problem, &search.plan, Some(search))),
            None => {
                let failure = explain::too_few_variants(problem, &enumeration);
                Err(self.refuse([(candidate, &failure)]))
            }
        }
    }

    /// Scenarios that all differ, starting with that of a seed.
    pub fn distinct(&self, seed: u64) -> Result<Distinct<'_>, NoScenario> {
        Distinct::new(self, seed)
    }

    fn refuse<'f>(
        &self,
        failures: impl IntoIterator<Item = (&'f Candidate, &'f SearchFailure)>,
    ) -> NoScenario {
        let mut attempts = Vec::new();
        for (&Candidate { template, setting, .. }, failure) in failures {
            attempts.push(FailedAttempt { template, setting, failure });
        }
        NoScenario::of(&self.knowledge().model, attempts)
    }

    /// Whether a candidate has a scenario. That is found out once, when it is first asked.
    fn probed<'s>(&self, candidate: &'s Candidate) -> &'s Result<Solvable, SearchFailure> {
        candidate.probed.get_or_init(|| self.probe_in_stages(candidate))
    }

    /// Tries the cheap proofs first. Surprising objects are admitted only if the search finds nothing
    /// without them.
    fn probe_in_stages(&self, candidate: &Candidate) -> Result<Solvable, SearchFailure> {
        let KnowledgeBase { model, derived, .. } = &**self.knowledge();
        precheck::check_reach(model, derived, self.request_of(candidate), candidate.template)?;
        if !candidate.ways.is_empty() {
            return self.probe_ways(candidate);
        }
        if let Some(failure) = self.useless_everywhere(candidate.template) {
            return Err(failure.clone());
        }
        let failure = match self.probe(candidate, false) {
            Ok(solvable) => return Ok(solvable),
            Err(failure) => failure,
        };
        let fits = &self.knowledge().reachability(candidate.setting, false).fits;
        if !model.kinds.ids().any(|kind| fits.fit(kind) == Fit::Surprising) {
            return Err(failure);
        }
        Ok(Solvable { in_doubt: failure.gave_up, ..self.probe(candidate, true)? })
    }

    /// A setting only takes objects away. So if a template has no scenario with all of them, one search
    /// proves that for every setting.
    fn useless_everywhere(&self, template: MethodId) -> Option<&SearchFailure> {
        let prove = || {
            let anywhere = Candidate::new(template, None);
            let path_graphs = self.path_graphs(&anywhere, true);
            let problem = self.problem(&anywhere, true, &path_graphs);
            // If the fixpoints rule it out, each setting shows that as quickly and explains it better.
            precheck::check_possible(problem).ok()?;
            let mut search = Search::new(problem, self.request().limits, PROBE_SEED, false);
            match search.run(PROOF_BUDGET.min(self.request().limits.nodes)) {
                Outcome::Exhausted(conflict) if conflict.limit.is_none() => {
                    Some(explain::conflict(problem, &conflict))
                }
                _ => None,
            }
        };
        self.useless.get(&template)?.get_or_init(prove).as_ref()
    }

    /// Hands over the problem of a template in a setting, unless the fixpoints show that it has no plan.
    pub(super) fn with_problem<T>(
        &self,
        template: MethodId,
        setting: Option<SettingId>,
        surprising: bool,
        solve: impl FnOnce(SearchProblem<'_>) -> T,
    ) -> Option<T> {
        let KnowledgeBase { model, derived, .. } = &**self.knowledge();
        precheck::check_reach(model, derived, self.request(), template).ok()?;
        let candidate = Candidate::new(template, setting);
        let path_graphs = self.path_graphs(&candidate, surprising);
        let problem = self.problem(&candidate, surprising, &path_graphs);
        precheck::check_possible(problem).ok()?;
        Some(solve(problem))
    }

    /// The scenario of a plan that some other search has found. The seed picks its wording.
    pub(super) fn scenario(
        &self,
        problem: SearchProblem<'_>,
        plan: &PartialPlan,
        seed: u64,
    ) -> Scenario {
        Scenario::planned(GroundPlan::of(&self.context, problem, plan, seed, 0)).unseeded()
    }

    fn path_graphs(&self, candidate: &Candidate, surprising: bool) -> Vec<PathGraph> {
        let reachability = self.knowledge().reachability(candidate.setting, surprising);
        let path_graph = |&(target, _): &_| {
            PathGraph::of(reachability, self.request_of(candidate), candidate.template, target)
        };
        self.request_of(candidate).targets.iter().map(path_graph).collect()
    }

    /// Searches with the probe's seed.
    fn probe(&self, candidate: &Candidate, surprising: bool) -> Result<Solvable, SearchFailure> {
        let path_graphs = self.path_graphs(candidate, surprising);
        let problem = self.problem(candidate, surprising, &path_graphs);
        precheck::check_possible(problem)?;
        let probe = match portfolio::solve(problem, PROBE_SEED, false).result {
            Ok(search) => search.plan.clone(),
            Err(conflict) => return Err(explain::conflict(problem, &conflict)),
        };
        Ok(Solvable { surprising, in_doubt: false, path_graphs, probe, nearest: OnceLock::new() })
    }

    fn problem<'s>(
        &'s self,
        candidate: &Candidate,
        surprising: bool,
        path_graphs: &'s [PathGraph],
    ) -> SearchProblem<'s> {
        let reachability = self.knowledge().reachability(candidate.setting, surprising);
        let uses = match self.uses.get(&candidate.setting) {
            Some(uses) => &uses[usize::from(surprising)][..],
            None => &[],
        };
        SearchProblem {
            reachability,
            request: self.request_of(candidate),
            template: candidate.template,
            path_graphs,
            demands: &self.demands,
            uses,
        }
    }
}
