//! Gathers drills until every goal is shown by one, or has a reason why not.
//!
//! What seeds give comes first, since those drills are on level and rank best. Each goal that is still
//! open is then ruled out from the declarations, or searched for.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::goal::{Criterion, Goal, Parts, method_name};
use super::omission::{Obstacle, Omission};
use crate::model::derive::KnowledgeBase;
use crate::model::domain::{CondId, MethodId, Model, Owner, Range, SettingId, Table};
use crate::model::text::english;
use crate::planners::generate::{
    Company, LimitKey, NoScenario, Reason, Sampler, Scenario, Space, Together, WitnessSearch,
};

/// How many seeds are drawn before any goal is searched for.
const SEEDS: u64 = 2200;
/// A goal is left undecided once this many of its searches have given up.
const MOST_GIVE_UPS: usize = 6;
/// The search through all drills may try this many times the choices of one search for a goal, and so
/// may all of those together.
const SEARCHES: u64 = 100;
/// How many methods a reason names.
const NAMED: usize = 3;
/// How many lines of a reason are told.
const LINES: usize = 8;
/// The reason when the search has met no obstacle that it can name.
const NO_WAY: &str = "every choice of methods and offers that meets the needs leaves it out";

pub struct Drill {
    pub scenario: Scenario,
    /// The numbers of its goals.
    pub shows: Vec<usize>,
    /// Whether it was searched for, and not given by a seed.
    pub is_searched: bool,
}

#[derive(Clone)]
enum Verdict {
    Open,
    Shown,
    LeftOut(Obstacle, String),
}

/// One way to meet a goal: a template, and the bodies that are demanded of it.
struct Way {
    template: MethodId,
    bodies: Vec<Owner>,
}

pub struct Pool<'k> {
    model: &'k Model,
    sampler: &'k Sampler,
    criterion: Criterion,
    pub drills: Vec<Drill>,
    goals: Vec<Goal>,
    numbers: FxHashMap<Goal, usize>,
    verdicts: Vec<Verdict>,
    /// The services that may come for a branch, or as kit.
    contingent: Vec<CondId>,
    company: Company<'k>,
    /// Each template, with the bodies that its drills may have.
    scopes: Vec<(MethodId, FxHashSet<Owner>)>,
    /// For a method, and for each template in turn, the bodies that may be in a drill with it.
    companions: FxHashMap<MethodId, Vec<FxHashSet<Owner>>>,
    search: WitnessSearch,
    /// How many choices the searches for goals may try together.
    budget: u64,
    /// The search through all drills, once a goal has called for it. It is `None` if that gave up.
    together: OnceCell<Option<Together>>,
    /// For each method, the services that may come for its own needs and those of its actions.
    own_services: Table<MethodId, OnceCell<Vec<CondId>>>,
}

impl<'k> Pool<'k> {
    pub fn gather(
        knowledge: &'k KnowledgeBase,
        sampler: &'k Sampler,
        criterion: Criterion,
        seed: u64,
        choices: u64,
    ) -> Result<Pool<'k>, NoScenario> {
        let model = &*knowledge.model;
        let request = sampler.as_asked.request();
        let goals = Parts::of_request(model, request).goals(criterion);
        let company = Company::of(model, &knowledge.derived);
        let mut scopes = Vec::new();
        for &template in &request.templates {
            let targets = request.targets.iter().map(|&(target, _)| target);
            scopes.push((template, company.of_targets(template, targets)));
        }
        let mut pool = Pool {
            model,
            sampler,
            criterion,
            drills: Vec::new(),
            numbers: goals.iter().copied().zip(0..).collect(),
            verdicts: vec![Verdict::Open; goals.len()],
            goals,
            contingent: company.contingent_services(),
            company,
            scopes,
            companions: FxHashMap::default(),
            search: WitnessSearch::new(choices, seed),
            budget: choices.saturating_mul(SEARCHES),
            together: OnceCell::new(),
            own_services: model.methods.map(|_| OnceCell::new()),
        };
        pool.add_seeds(seed)?;
        for number in 0..pool.goals.len() {
            if let Verdict::Open = pool.verdicts[number] {
                match pool.decide_with_branches(pool.goals[number]) {
                    Ok(scenario) => pool.add(scenario, true),
                    Err((obstacle, why)) => pool.verdicts[number] = Verdict::LeftOut(obstacle, why),
                }
            }
        }
        Ok(pool)
    }

    pub fn goal_count(&self) -> usize {
        self.goals.len()
    }

    /// How many methods are shown, or how many pairs.
    pub fn shown(&self) -> usize {
        let is_counted = |goal: &Goal| goal.is_pair() == (self.criterion == Criterion::Pairs);
        let judged = self.goals.iter().zip(&self.verdicts);
        judged
            .filter(|(goal, verdict)| is_counted(goal) && matches!(verdict, Verdict::Shown))
            .count()
    }

    pub fn omissions(&self) -> Vec<Omission> {
        let mut omissions = Vec::new();
        for (goal, verdict) in self.goals.iter().zip(&self.verdicts) {
            if let Verdict::LeftOut(obstacle, reason) = verdict {
                let parts = goal.names(self.model);
                omissions.push(Omission { parts, obstacle: *obstacle, reason: reason.clone() });
            }
        }
        omissions
    }

    fn add_seeds(&mut self, first: u64) -> Result<(), NoScenario> {
        let mut seen = FxHashSet::default();
        for offset in 0..SEEDS {
            let scenario = self.sampler.generate(first.wrapping_add(offset))?;
            if seen.insert(scenario.fingerprint().to_owned()) {
                self.add(scenario, false);
            }
        }
        Ok(())
    }

    /// Keeps a drill. It may settle a goal that was left undecided.
    fn add(&mut self, scenario: Scenario, is_searched: bool) {
        let goals = Parts::of_drill(self.model, &scenario.outline()).goals(self.criterion);
        let shows = Vec::from_iter(goals.iter().filter_map(|goal| self.numbers.get(goal).copied()));
        for &number in &shows {
            self.verdicts[number] = Verdict::Shown;
        }
        self.drills.push(Drill { scenario, shows, is_searched });
    }

    fn is_impossible(&self, goal: Goal) -> bool {
        let verdict = self.numbers.get(&goal).map(|&number| &self.verdicts[number]);
        matches!(verdict, Some(Verdict::LeftOut(obstacle, _)) if *obstacle != Obstacle::Undecided)
    }

    /// The search for a goal looks only at the drill itself. So of a service that a branch or the kit may
    /// bring, only the search through all scenarios proves anything.
    fn decide_with_branches(&mut self, goal: Goal) -> Result<Scenario, (Obstacle, String)> {
        let decided = self.decide(goal);
        let Some(service) = goal.service.filter(|it| self.contingent.contains(it)) else {
            return decided;
        };
        let is_apart = |together: &Together| {
            goal.method.is_some_and(|it| !together.services.contains(&(it, service)))
        };
        match decided {
            Err((obstacle, _))
                if ![Obstacle::Undecided, Obstacle::ImpossiblePart].contains(&obstacle)
                    && !self.is_in_no_drill(goal)
                    && !self.together().is_some_and(is_apart) =>
            {
                let reason =
                    "only a branch or the kit could bring the service, and no seed has shown that";
                Err((Obstacle::Undecided, reason.to_owned()))
            }
            decided => decided,
        }
    }

    /// A drill that shows a goal, or why there is none.
    fn decide(&mut self, goal: Goal) -> Result<Scenario, (Obstacle, String)> {
        if let Some(part) = goal.parts().find(|&part| self.is_impossible(part)) {
            let reason = format!("{} is in no drill", part.names(self.model).concat());
            return Err((Obstacle::ImpossiblePart, reason));
        }
        let ways = self.ways(goal);
        if ways.is_empty() {
            let reason = match (goal.method, goal.service) {
                (Some(_), Some(_)) => "nothing in a drill with the method can need the service",
                (None, Some(_)) => "nothing in a drill of this request can need it",
                _ => "no drill of this request has a step that leads to it",
            };
            return Err((Obstacle::Unreached, reason.to_owned()));
        }
        let settings = self.settings(goal);
        if settings.is_empty() {
            let reason = "no setting has both a drill with the method and one with the service";
            return Err((Obstacle::NoSharedSetting, reason.to_owned()));
        }
        if let (Some(method), Some(service)) = (goal.method, goal.service)
            && let Some(reason) = self.why_apart(method, service)
        {
            return Err((Obstacle::Unmet, reason));
        }
        match self.search_for(ways, &settings) {
            Err((Obstacle::Undecided, _)) if self.is_in_no_drill(goal) => {
                Err((Obstacle::Unmet, NO_WAY.to_owned()))
            }
            decided => decided,
        }
    }

    fn together(&self) -> Option<&Together> {
        let search = || {
            let mut known = FxHashSet::default();
            for (goal, verdict) in self.goals.iter().zip(&self.verdicts) {
                if let Verdict::Shown = verdict {
                    known.extend(goal.method.zip(goal.service));
                }
            }
            Together::of(&self.sampler.as_asked, known, self.budget)
        };
        self.together.get_or_init(search).as_ref()
    }

    /// Whether the search through all drills has met a goal's method or service in none.
    fn is_in_no_drill(&self, goal: Goal) -> bool {
        let Some(together) = self.together() else { return false };
        let lacks_service = |service| together.services.iter().all(|&(_, it)| it != service);
        goal.method.is_some_and(|method| !together.methods.contains(&(method, method)))
            || goal.service.is_some_and(lacks_service)
    }

    /// Why a method and a service are in no drill together, if that is proved.
    fn why_apart(&self, method: MethodId, service: CondId) -> Option<String> {
        let together = self.together()?;
        if together.services.contains(&(method, service)) {
            return None;
        }
        let can_need = |&other: &MethodId| {
            let services = self.own_services[other].get_or_init(|| self.company.services_of(other));
            services.binary_search(&service).is_ok()
        };
        let needers = Vec::from_iter(
            self.model
                .methods
                .ids()
                .filter(|&it| self.model.is_written(Owner::Method(it)))
                .filter(can_need),
        );
        let mut beside = needers.clone();
        beside.retain(|&other| together.methods.contains(&(method, other)));
        Some(if beside.is_empty() {
            format!(
                "only {} can need the service, and never in a drill with the method",
                self.listed(&needers)
            )
        } else {
            format!(
                "{} could need the service, but then some need of a drill with the method is not met",
                self.listed(&beside)
            )
        })
    }

    /// Such as `a.x, b.y and c.z`.
    fn listed(&self, methods: &[MethodId]) -> String {
        let first = methods.iter().take(NAMED);
        let mut names = Vec::from_iter(first.map(|&method| method_name(self.model, method)));
        if methods.len() > NAMED {
            names.push(format!("{} more", methods.len() - NAMED));
        }
        english::listing(&names)
    }

    /// The ways to a goal that the declarations do not rule out.
    fn ways(&mut self, goal: Goal) -> Vec<Way> {
        let Pool { model, company, scopes, companions, .. } = self;
        let companions = goal.method.map(|method| {
            let of = |(template, scope): &(_, _)| company.of_method(*template, scope, method);
            &*companions.entry(method).or_insert_with(|| scopes.iter().map(of).collect())
        });
        let method = goal.method.map(Owner::Method);
        let mut ways = Vec::new();
        for (position, &(template, ref scope)) in scopes.iter().enumerate() {
            let scope = companions.map_or(scope, |companions| &companions[position]);
            if scope.is_empty() {
                continue;
            }
            let Some(service) = goal.service else {
                ways.push(Way { template, bodies: Vec::from_iter(method) });
                continue;
            };
            for (id, offer) in model.offers.iter() {
                if offer.service == service && scope.contains(&Owner::Offer(id)) {
                    let bodies = method.into_iter().chain([Owner::Offer(id)]).collect();
                    ways.push(Way { template, bodies });
                }
            }
        }
        ways
    }

    /// The settings in which no part of a goal is known to be impossible. Each goal starts at another,
    /// so that the drills are spread over them.
    fn settings(&self, goal: Goal) -> Vec<Option<SettingId>> {
        if goal.setting.is_some() {
            return vec![goal.setting];
        }
        let mut settings = self.sampler.as_asked.request().settings.clone();
        let first = self.drills.len() % settings.len().max(1);
        settings.rotate_left(first);
        settings.retain(|&setting| {
            !goal.parts().any(|part| self.is_impossible(Goal { setting, ..part }))
        });
        settings
    }

    /// Tries each way in each setting. Surprising objects are admitted last, and only a search that
    /// admits them proves anything.
    fn search_for(
        &mut self,
        mut ways: Vec<Way>,
        settings: &[Option<SettingId>],
    ) -> Result<Scenario, (Obstacle, String)> {
        if self.search.choices_tried > self.budget {
            let key = self.sampler.as_asked.request().spelling.key(LimitKey::Nodes);
            let reason =
                format!("the cover has tried all its choices, which are {SEARCHES} times {key}");
            return Err((Obstacle::Undecided, reason));
        }
        let mut proofs = Vec::new();
        if settings.len() > 1 {
            // A setting only takes objects away, so what fails with all of them fails everywhere.
            ways.retain(|way| match self.try_way(way, None, true) {
                Err(NoScenario::Impossible(reason)) => {
                    proofs.push(reason);
                    false
                }
                _ => true,
            });
        }
        let mut limit = None;
        for surprising in [false, true] {
            limit = None;
            let mut give_ups = 0;
            for (&setting, way) in settings.iter().flat_map(|it| std::iter::repeat(it).zip(&ways)) {
                match self.try_way(way, setting, surprising) {
                    Ok(scenario) => return Ok(scenario),
                    Err(NoScenario::Impossible(reason)) if surprising => proofs.push(reason),
                    Err(NoScenario::Impossible(_)) => {}
                    Err(NoScenario::GaveUp(reason)) => {
                        limit = Some(reason);
                        give_ups += 1;
                    }
                }
                if give_ups == MOST_GIVE_UPS {
                    break;
                }
            }
        }
        Err(match limit {
            // Its first line names the limit. The rest is only where the search happened to be.
            Some(reason) => (Obstacle::Undecided, lines(&reason).take(1).collect()),
            None => (Obstacle::Unmet, summary(&proofs)),
        })
    }

    /// Searches at the level that suits the first body which states a difficulty.
    fn try_way(
        &mut self,
        way: &Way,
        setting: Option<SettingId>,
        surprising: bool,
    ) -> Result<Scenario, NoScenario> {
        let range_of = |&body: &Owner| match body {
            Owner::Method(method) => self.model.methods[method].range,
            Owner::Offer(offer) => self.model.offers[offer].range,
            Owner::Action(_) => Range::ANY,
        };
        let stated = way.bodies.iter().map(range_of).find(|&range| range != Range::ANY);
        let Range { low, high } = stated.unwrap_or(Range::ANY);
        let planner = self.sampler.planner_near(low.midpoint(high));
        let space = Space { template: way.template, setting, surprising };
        self.search.find(planner, space, &way.bodies)
    }
}

fn lines(reason: &Reason) -> impl Iterator<Item = String> {
    reason.lines().map(|(_, text, location)| match location {
        Some(location) => format!("{text} ({location})"),
        None => text.to_owned(),
    })
}

/// The first different lines of the proofs that each way fails.
fn summary(proofs: &[Reason]) -> String {
    let mut told = Vec::new();
    for line in proofs.iter().flat_map(lines) {
        if told.contains(&line) {
            continue;
        }
        if told.len() == LINES {
            told.push("and so on".to_owned());
            break;
        }
        told.push(line);
    }
    if told.is_empty() {
        return NO_WAY.to_owned();
    }
    told.join("\n")
}
