//! Gives each step of a scenario to one player.
//!
//! First, as many seats as possible get a step of their own. Then a task stays with whoever has begun it,
//! and a new one goes to whoever has least to do. Those who were told of an inject come first for the
//! steps that need it.

use super::record::Player;
use super::{Paths, Roster};
use crate::model::domain::Model;
use crate::model::domain::team::Inject;
use crate::planners::scenario::ground::ResolvedScenario;
use crate::planners::scenario::{Link, Precedence, Record};

/// A step that a player must do.
pub struct Job {
    pub step: usize,
    /// The seats that may do it.
    able: Vec<usize>,
    /// Those of them who know what it takes, or else all of them.
    informed: Vec<usize>,
    pub seat: Option<usize>,
}

/// Lists the players of a scenario that has its branches among its own nodes, and casts its steps.
pub fn cast(model: &Model, resolved: &ResolvedScenario, record: &mut Record) {
    let Ok(order) = Precedence::of(record) else { return };
    let before = |first, second| order.before(first, second);
    let decisions = Paths::of(model, resolved);
    let paths = decisions.all().unwrap_or_default();
    let roster = Roster::new(model, resolved, &before, &paths);
    let first_step = resolved.first_step();
    let ends = |link: &Link| Some((order.number(&link.from)?, order.number(&link.to)?));
    let links = Vec::from_iter(record.links.iter().filter_map(ends));
    let is_delegated = |step: usize| record.steps[step - first_step].delegate.is_some();
    let jobs = jobs(&roster, &decisions, &links, &is_delegated);

    let takes_part = |&seat: &usize| {
        roster.seats[seat].member.joins_after.is_none()
            || roster.joinings(seat).next().is_some()
            || jobs.iter().any(|job| job.seat == Some(seat))
    };
    let listed = Vec::from_iter((0..roster.seats.len()).filter(takes_part));
    let Roster { seats, .. } = roster;
    for job in jobs {
        let step = &mut record.steps[job.step - first_step];
        step.player = job.seat.map(|seat| seats[seat].id.clone());
        let others = job.able.iter().filter(|&&it| Some(it) != job.seat && listed.contains(&it));
        step.or_by = others.map(|&seat| seats[seat].id.clone()).collect();
    }
    for seat in listed.into_iter().map(|seat| &seats[seat]) {
        record.players.push(Player {
            id: seat.id.clone(),
            role: model.team.players[seat.member.player].text.clone(),
            joins_after: seat.member.joins_after.map(|it| model.actions[it].name.text.clone()),
            ..Player::default()
        });
    }
    add_colleagues(record);
}

/// Gives a seat to each step that no colleague takes. `links` has the two ends of each causal link.
pub fn jobs(
    roster: &Roster<'_>,
    decisions: &Paths<'_>,
    links: &[(usize, usize)],
    is_delegated: &dyn Fn(usize) -> bool,
) -> Vec<Job> {
    let resolved = roster.resolved;
    let mut jobs = Vec::new();
    for step in roster.steps().filter(|&step| !is_delegated(step)) {
        let able = roster.able(step);
        let informed = informed(roster, links, step, &able);
        jobs.push(Job { step, able, informed, seat: None });
    }
    // A step that is on every path is worth most to one who has no other.
    let is_contingent = |step| resolved.ancestry(step).last() != Some(resolved.root());
    jobs.sort_by_key(|job| (is_contingent(job.step), decisions.option_of(job.step).is_some()));
    give_everyone_a_step(&mut jobs, roster.seats.len());
    share_out(&mut jobs, roster);
    jobs
}

/// A colleague is a player too, whose steps are done for the trainees.
fn add_colleagues(record: &mut Record) {
    for colleague in &record.colleagues {
        let (id, role) = (colleague.id.clone(), colleague.object.clone());
        record.players.push(Player { id, role, automatic: true, ..Player::default() });
    }
    for step in record.steps.iter_mut().filter(|step| step.delegate.is_some()) {
        step.player.clone_from(&step.delegate);
    }
}

/// The injects that meet a need of a step or of a task above it, each with its node.
pub fn injects_needed<'r>(
    roster: &Roster<'r>,
    links: &[(usize, usize)],
    step: usize,
) -> Vec<(usize, &'r Inject)> {
    let Roster { model, resolved, .. } = *roster;
    let links = links.iter().filter(|&&(_, to)| resolved.ancestry(step).any(|node| node == to));
    links.filter_map(|&(from, _)| Some((from, resolved.inject(model, from)?))).collect()
}

/// Those of some seats who learn of every inject that a step needs, or else all of them.
fn informed(
    roster: &Roster<'_>,
    links: &[(usize, usize)],
    step: usize,
    seats: &[usize],
) -> Vec<usize> {
    let injects = injects_needed(roster, links, step);
    let knows = |&seat: &usize| {
        injects.iter().all(|(_, inject)| inject.reaches(roster.seats[seat].member.player))
    };
    let informed = Vec::from_iter(seats.iter().copied().filter(knows));
    if informed.is_empty() { seats.to_vec() } else { informed }
}

/// A maximum matching of seats and jobs, by augmenting paths. It takes the earlier jobs where it can.
fn give_everyone_a_step(jobs: &mut [Job], seats: usize) {
    let mut holders: Vec<Option<usize>> = vec![None; seats];
    for job in 0..jobs.len() {
        if holders.contains(&None) {
            find_seat(jobs, job, &mut holders, &mut vec![false; seats]);
        }
    }
    for (seat, job) in holders.into_iter().enumerate() {
        if let Some(job) = job {
            jobs[job].seat = Some(seat);
        }
    }
}

/// Finds a job a free seat, or one whose job can move on to another.
fn find_seat(jobs: &[Job], job: usize, holders: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    let mut seats = jobs[job].informed.clone();
    seats.sort_by_key(|&seat| holders[seat].is_some());
    for seat in seats {
        if !std::mem::replace(&mut tried[seat], true)
            && holders[seat].is_none_or(|other| find_seat(jobs, other, holders, tried))
        {
            holders[seat] = Some(job);
            return true;
        }
    }
    false
}

/// Gives out the jobs that are left.
fn share_out(jobs: &mut [Job], roster: &Roster<'_>) {
    let resolved = roster.resolved;
    // The steps of the template itself are no one task.
    let task =
        |step: usize| resolved.callers[step].map(|it| it.0).filter(|&it| it != resolved.root());
    for next in 0..jobs.len() {
        let Job { step, ref informed, seat: None, .. } = jobs[next] else { continue };
        let paths = Vec::from_iter(roster.paths.iter().filter(|path| path.has(step)));
        let can_meet = |other: &&Job| paths.iter().any(|path| path.has(other.step));
        let rank = |&seat: &usize| {
            let own = jobs.iter().filter(|job| job.seat == Some(seat)).filter(can_meet);
            let has_begun_it =
                own.clone().any(|it| task(step).is_some() && task(it.step) == task(step));
            let load = own.count();
            (load > 0, !has_begun_it, load)
        };
        jobs[next].seat = informed.iter().copied().min_by_key(rank);
    }
}
