//! The consequences of an action or a delay: the mistake that is recorded, and any `if_missed`.

use std::sync::Arc;

use super::Drill;
use crate::features::live::follow::{Judgement, Obligation, Violation};
use crate::features::live::history::Blame;
use crate::features::live::{Mistake, Verdict, clock};
use crate::model::domain::phrases::Phrase;
use crate::model::domain::script::{Notes, Subject};
use crate::model::domain::{Call, Callee, Model, Owner};
use crate::planners::scenario::ground::GroundNode;

/// An obligation whose time is running.
pub struct TimeLimit {
    obligation: Obligation,
    seconds: f64,
    /// The last time at which it may be done.
    pub deadline: f64,
}

impl Drill {
    /// Records a judged action, and says what the coach thinks of it.
    pub(super) fn judge(&mut self, action: &GroundNode, judgement: Judgement) -> Verdict {
        let (verdict, phrase) = match judgement {
            Judgement::Right => (Verdict::Right, Phrase::IsRight),
            Judgement::MadeUp => (Verdict::MadeUp, Phrase::IsMadeUp),
            Judgement::Needless => {
                self.record_mistake(
                    Verdict::Needless,
                    Phrase::FaultNeedless,
                    action,
                    None,
                    self.blame([action]),
                );
                (Verdict::Needless, Phrase::IsNeedless)
            }
            Judgement::Harmful(Violation { prohibition, means }) => {
                // The wording lists all that fills a role, so the means is given one.
                let mut shown = prohibition.action;
                if let Some(means) = means
                    && !shown.roles.contains(&means)
                {
                    shown.roles.push(means);
                }
                let why = self.state.narrator.why_not(&prohibition.method, prohibition.position);
                self.record_mistake(
                    Verdict::Harmful,
                    Phrase::FaultHarmful,
                    &shown,
                    why,
                    self.blame([&shown, &prohibition.method]),
                );
                (Verdict::Harmful, Phrase::IsHarmful)
            }
            Judgement::Early(skipped) => {
                self.record_skipping(action, &skipped);
                (Verdict::Early, Phrase::IsEarly)
            }
        };
        let is_right = matches!(verdict, Verdict::Right | Verdict::MadeUp);
        self.state.history.record_action(action, is_right);
        self.tell(phrase, &[]);
        verdict
    }

    pub(super) fn refuse(&mut self, action: &GroundNode) {
        self.turn_down(action, Phrase::IsRefused, &[], &mut None);
    }

    /// Refuses an action, in these words.
    pub(super) fn turn_down(
        &mut self,
        action: &GroundNode,
        phrase: Phrase,
        slots: &[(&str, &str)],
        verdict: &mut Option<Verdict>,
    ) {
        *verdict = Some(Verdict::Refused);
        if self.is_strict {
            self.record_mistake(
                Verdict::Refused,
                Phrase::FaultRefused,
                action,
                None,
                self.blame([action]),
            );
        }
        self.tell(phrase, slots);
    }

    /// Blames the player whose move it is, under what some actions or methods train.
    fn blame<const N: usize>(&self, subjects: [&GroundNode; N]) -> Blame {
        let model = &self.state.instance.model;
        let steps = subjects.into_iter().filter_map(|it| model.callee_of(it.owner));
        Blame {
            seat: self.acting,
            objectives: steps.flat_map(|it| model.team.trained_by(it)).copied().collect(),
        }
    }

    fn record_skipping(&mut self, action: &GroundNode, skipped: &[Obligation]) {
        let model = Arc::clone(&self.state.instance.model);
        let is_marked = |obligation: &&Obligation| {
            call_notes(&model, obligation).is_some_and(|notes| notes.critical)
        };
        let is_event = |obligation: &&Obligation| {
            matches!(obligation.callee, Some(Callee::Action(_))) && !obligation.is_trainees
        };
        let marked = skipped.iter().filter(|obligation| !is_event(obligation)).find(is_marked);
        // One action is one mistake, however much it skips.
        match marked
            .or(skipped.iter().find(|obligation| obligation.is_trainees && obligation.is_critical))
        {
            Some(obligation) => {
                // It is the one who went on who has missed it.
                let blame = Blame { seat: self.acting, objectives: obligation.objectives.clone() };
                self.record_mistake(
                    Verdict::Missed,
                    Phrase::FaultMissed,
                    &obligation.reading,
                    None,
                    blame,
                )
            }
            None => {
                // The step has a place in the plan, so it counts under the tasks above it too.
                let mut blame = self.blame([action]);
                let done = self.state.follower.obligations().iter().filter(|it| it.is_done);
                let own = done.filter(|it| it.reading.owner == action.owner);
                if let Some(step) = own.max_by_key(|it| it.ended) {
                    blame.objectives.clone_from(&step.objectives);
                }
                self.record_mistake(Verdict::Early, Phrase::FaultEarly, action, None, blame);
            }
        }
        for obligation in skipped {
            self.trigger_if_missed(obligation);
        }
    }

    fn record_mistake(
        &mut self,
        verdict: Verdict,
        phrase: Phrase,
        subject: &GroundNode,
        why: Option<String>,
        blame: Blame,
    ) {
        let narrator = &self.state.narrator;
        let mut tell = narrator.speaker.state(phrase, &[("label", &narrator.in_full(subject))]);
        if let Some(why) = why {
            tell = format!("{tell} {why}");
        }
        self.count_mistake(verdict, tell, false, blame);
    }

    fn count_mistake(&mut self, verdict: Verdict, tell: String, is_critical: bool, blame: Blame) {
        let player = blame.seat.map(|seat| self.state.instance.seating.id(seat));
        let mistake = Mistake { verdict, time: self.state.now(), tell, player };
        self.state.history.record_mistake(mistake, is_critical, blame);
    }

    /// The time limits that are running.
    pub(super) fn time_limits(&self) -> Vec<TimeLimit> {
        let mut limits = Vec::new();
        if self.result.is_some() {
            return limits;
        }
        for obligation in self.state.follower.obligations() {
            if obligation.is_pending
                && !self.overdue.contains(&obligation.id)
                && let Some(notes) = call_notes(&self.state.instance.model, obligation)
                && let Some(seconds) = notes.within
                && let Some(start) = self.start_of_limit(obligation, notes)
            {
                let deadline = clock::add_seconds(start, seconds);
                limits.push(TimeLimit { obligation: obligation.clone(), seconds, deadline });
            }
        }
        limits
    }

    /// A limit with a `from` runs whether or not its step is due, unless that is in an option not yet chosen.
    pub(super) fn start_of_limit(&self, obligation: &Obligation, notes: &Notes) -> Option<f64> {
        match notes.from {
            Some(_) if obligation.is_tentative => None,
            Some(action) => self.state.history.first_times.get(&action).copied(),
            None => obligation.due.map(|due| self.state.time_of(due)),
        }
    }

    /// Counts as late each obligation whose deadline comes before this time.
    pub(super) fn run_out(&mut self, time: f64) {
        let expired = self.time_limits().into_iter().filter(|limit| limit.deadline < time);
        for TimeLimit { obligation, seconds, .. } in expired {
            let narrator = &self.state.narrator;
            let tell = narrator.speaker.state(
                Phrase::FaultLate,
                &[
                    ("time", &narrator.language().time(seconds)),
                    ("label", &narrator.in_full(&obligation.reading)),
                ],
            );
            // An absent player never delays, so their lateness is that of whoever plays alone, or of the team.
            let seating = &self.state.instance.seating;
            let alone = seating.present().next().filter(|_| seating.present().count() == 1);
            let seat = obligation.seat.filter(|&seat| seating.is_present[seat]).or(alone);
            let blame = Blame { seat, objectives: obligation.objectives.clone() };
            self.count_mistake(Verdict::Late, tell, obligation.is_critical, blame);
            self.overdue.insert(obligation.id);
            self.tell(Phrase::IsLate, &[]);
            self.trigger_if_missed(&obligation);
        }
    }

    /// Lets an obligation's `if_missed` happen, once. If its needs do not hold, it is shown and changes nothing.
    fn trigger_if_missed(&mut self, obligation: &Obligation) {
        let instance = Arc::clone(&self.state.instance);
        let Some((method, _)) = &obligation.caller else { return };
        let Some(notes) = call_notes(&instance.model, obligation) else { return };
        if (notes.if_missed.is_none() && notes.then.is_none())
            || !self.triggered.insert(obligation.id)
        {
            return;
        }
        let args = |call: &Call| Vec::from_iter(call.args.iter().map(|&term| method.arg(term)));
        if let Some(call @ &Call { callee: Callee::Action(action), .. }) = notes.if_missed.as_ref()
        {
            let given = instance.reading(Owner::Action(action), args(call));
            let cue = match self.state.possible(&given) {
                Some(action) => self.state.perform(&action),
                None => self.state.show(&given),
            };
            self.state.cues.push(cue);
        }
        if let Some(call) = &notes.then {
            self.state.follower.interrupt(call.callee, &args(call));
        }
    }
}

/// The notes of the `do` item that calls an obligation.
pub(super) fn call_notes<'m>(model: &'m Model, obligation: &Obligation) -> Option<&'m Notes> {
    let (GroundNode { owner: Owner::Method(method), .. }, position) = obligation.caller.as_ref()?
    else {
        return None;
    };
    model.script.notes(Subject::Call(*method, *position))
}
