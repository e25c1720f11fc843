//! What is unfair in one finished plan.

use std::collections::BTreeMap;

use compact_str::CompactString;

use crate::model::domain::script::Subject;
use crate::model::domain::team::PlayerId;
use crate::model::domain::{Callee, MethodId, Model, Owner, SettingId};
use crate::planners::generate::ground::link_ends;
use crate::planners::generate::plan::{Listing, PartialPlan};
use crate::planners::generate::search::SearchProblem;
use crate::planners::scenario::ground::ResolvedScenario;
use crate::planners::scenario::team::{Fault, Job, Path, Paths, Roster, injects_needed, jobs};

/// A method, and the position of one of its calls.
pub type Site = (MethodId, usize);

/// The method that each call of a task has got. It is sorted.
pub type Decomposition = Vec<(Option<Site>, MethodId)>;

/// What an author would mend once, however many drills have it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unfairness {
    /// Someone who has this part is given no step.
    Idle(PlayerId),
    /// This inject does not reach the player of a step that depends on it.
    Unheard(Site),
    /// This call cannot be done within its time limit.
    Late(Site),
    /// The time of this inject comes before something that it must follow.
    TooSoon(Site),
}

/// Where in a drill something is unfair.
#[derive(Clone, Default)]
pub struct Case {
    pub setting: Option<SettingId>,
    /// The drill's methods on that path, of the tasks that have several.
    pub methods: Vec<MethodId>,
    /// The options that the path takes.
    pub options: Vec<MethodId>,
    /// Who is idle, or is not told.
    pub seat: CompactString,
    /// The step that depends on the inject, or what the inject must follow.
    pub other: Option<Owner>,
    /// After how many seconds of its limit a late step is reached.
    pub seconds: f64,
}

pub struct Judgement {
    /// If it is not on time, these say only why.
    pub cases: BTreeMap<Unfairness, Case>,
    pub is_on_time: bool,
    pub decomposition: Decomposition,
    /// How many paths were judged.
    pub paths: usize,
    /// Whether a loop that has an `until` has more than its fewest rounds.
    pub has_spare_rounds: bool,
    /// Whether it needs numbers, of which there may be no draw.
    pub has_comparisons: bool,
}

impl Judgement {
    pub fn of(problem: SearchProblem<'_>, plan: &PartialPlan) -> Judgement {
        let model = problem.reachability.model();
        let listing = Listing::whole(model, plan);
        let resolved = &listing.resolved(problem.reachability.fits.setting);
        let before = |first, second| listing.before(first, second);
        let decisions = Paths::of(model, resolved);
        let paths = decisions.all().unwrap_or_default();
        let mut judge = Judge { model, resolved, cases: BTreeMap::new() };
        for (path, timetable) in paths.iter().zip(decisions.timetables(&paths, &before)) {
            if let Some(fault) = timetable.fault(model, resolved, &before) {
                judge.missed_clock(path, fault);
            }
        }
        let is_on_time = judge.cases.is_empty();
        let roster = Roster::new(model, resolved, &before, &paths);
        if is_on_time && !roster.seats.is_empty() {
            let links = link_ends(&listing, &problem.reachability.derived.ontology);
            let jobs = jobs(&roster, &decisions, &links, &|_| false);
            paths.iter().for_each(|path| judge.idle_seats(&roster, &jobs, path));
            jobs.iter().for_each(|job| judge.unheard_injects(&roster, &links, &paths, job));
        }
        let compares = |owner| !model.numbers.of(owner).comparisons.is_empty();
        Judgement {
            is_on_time,
            decomposition: judge.decomposition(),
            paths: paths.len(),
            has_spare_rounds: judge.has_spare_rounds(),
            has_comparisons: resolved.nodes.iter().any(|node| compares(node.owner)),
            cases: judge.cases,
        }
    }
}

struct Judge<'j> {
    model: &'j Model,
    resolved: &'j ResolvedScenario,
    cases: BTreeMap<Unfairness, Case>,
}

impl Judge<'_> {
    fn missed_clock(&mut self, path: &Path, fault: Fault) {
        let Some(site) = self.site(fault.node()) else { return };
        let case = self.case_on(path);
        let (unfairness, case) = match fault {
            Fault::Late { seconds, .. } => (Unfairness::Late(site), Case { seconds, ..case }),
            Fault::TooSoon { after, .. } => {
                let other = Some(self.resolved.nodes[after].owner);
                (Unfairness::TooSoon(site), Case { other, ..case })
            }
        };
        self.cases.entry(unfairness).or_insert(case);
    }

    /// One who joins late counts only on the paths on which they join.
    fn idle_seats(&mut self, roster: &Roster<'_>, jobs: &[Job], path: &Path) {
        for (position, seat) in roster.seats.iter().enumerate() {
            let happens = |step: usize| path.has(step) && !self.follows_trigger(step);
            let is_there =
                seat.member.joins_after.is_none() || roster.joinings(position).any(happens);
            let is_busy = jobs.iter().any(|job| job.seat == Some(position) && happens(job.step));
            if is_there && !is_busy {
                let case = Case { seat: seat.id.clone(), ..self.case_on(path) };
                self.cases.entry(Unfairness::Idle(seat.member.player)).or_insert(case);
            }
        }
    }

    fn unheard_injects(
        &mut self,
        roster: &Roster<'_>,
        links: &[(usize, usize)],
        paths: &[Path],
        job: &Job,
    ) {
        let Some(seat) = job.seat.map(|seat| &roster.seats[seat]) else { return };
        for (node, inject) in injects_needed(roster, links, job.step) {
            if !inject.reaches(seat.member.player)
                && let Some(site) = self.site(node)
                && let Some(path) = paths.iter().find(|path| path.has(node) && path.has(job.step))
            {
                let other = Some(self.resolved.nodes[job.step].owner);
                let case = Case { seat: seat.id.clone(), other, ..self.case_on(path) };
                self.cases.entry(Unfairness::Unheard(site)).or_insert(case);
            }
        }
    }

    fn case_on(&self, path: &Path) -> Case {
        let is_one_of_several = |&method: &MethodId| {
            let task = self.model.methods[method].task.filter(|&it| self.model.is_declared(it));
            task.is_some_and(|task| self.model.tasks[task].methods.len() > 1)
        };
        let nodes = (0..self.resolved.nodes.len()).filter(|&it| path.has(it));
        let mut methods = Vec::from_iter(nodes.filter_map(|node| self.method(node)));
        methods.retain(is_one_of_several);
        methods.sort_unstable();
        methods.dedup();
        let options = path.options.iter().filter_map(|&option| self.method(option)).collect();
        Case { setting: self.resolved.setting, methods, options, ..Case::default() }
    }

    fn decomposition(&self) -> Decomposition {
        let nodes = 0..self.resolved.nodes.len();
        let mut all =
            Vec::from_iter(nodes.filter_map(|it| Some((self.site(it), self.method(it)?))));
        all.sort_unstable();
        all
    }

    fn has_spare_rounds(&self) -> bool {
        (0..self.resolved.nodes.len()).any(|node| {
            let owner = self.resolved.nodes[node].owner;
            let Some(Callee::Task(task)) = self.model.callee_of(owner) else { return false };
            let Some(repeat) = self.model.numbers.loops.get(&task) else { return false };
            let is_round = |&it: &usize| self.method(it) == Some(repeat.again);
            let rounds = self.resolved.ancestry(node).take_while(is_round).count();
            !repeat.until.is_empty() && rounds > repeat.min as usize
        })
    }

    fn follows_trigger(&self, node: usize) -> bool {
        let top = self.resolved.ancestry(node).last().unwrap_or(node);
        top != self.resolved.root() && self.method(top).is_some()
    }

    fn method(&self, node: usize) -> Option<MethodId> {
        if let Owner::Method(method) = self.resolved.nodes[node].owner {
            Some(method)
        } else {
            None
        }
    }

    fn site(&self, node: usize) -> Option<Site> {
        match self.resolved.call_site(node)? {
            Subject::Call(method, position) => Some((method, position)),
            _ => None,
        }
    }
}
