//! The decisions that are put to a team, and its answers.

use std::sync::Arc;

use super::Drill;
use crate::base::source::name;
use crate::features::live::follow::Obligation;
use crate::features::live::history::Answered;
use crate::features::live::{Decided, Decision, Filler, Reply, Verdict};
use crate::model::domain::phrases::Phrase;
use crate::model::domain::{MethodId, Owner};
use crate::model::text::english;
use crate::planners::scenario::ground::GroundNode;

impl Drill {
    /// The decisions that are due, and are for people to make.
    pub(super) fn open_decisions(&self) -> Vec<Decision> {
        let follower = &self.state.follower;
        let seating = &self.state.instance.seating;
        let mut decisions = Vec::new();
        for decision in follower.undecided().filter(|it| it.due.is_some() && self.result.is_none())
        {
            let seats = follower.seats_for(decision.node).into_iter();
            let option = |&option: &MethodId| Filler {
                id: self.state.instance.model.methods[option].name.to_string(),
                label: self.state.narrator.answer(option, &decision.reading.roles),
            };
            if decision.seat.is_none_or(|seat| seating.is_present[seat]) {
                decisions.push(Decision {
                    question: self.state.narrator.label(&decision.reading),
                    by: seats
                        .filter(|&it| seating.is_present[it])
                        .map(|it| seating.id(it))
                        .collect(),
                    options: self.options_of(decision).iter().map(option).collect(),
                });
            }
        }
        decisions
    }

    fn options_of(&self, decision: &Obligation) -> &[MethodId] {
        decision.callee.map_or(&[], |task| self.state.instance.model.options_of(task))
    }

    /// Takes the option of this name, of the first decision that has one and is for this player to make.
    pub(super) fn choose(
        &mut self,
        text: &str,
        player: Option<&str>,
        reply: &mut Reply,
    ) -> Result<(), String> {
        let instance = Arc::clone(&self.state.instance);
        let model = &instance.model;
        let seats = player.map(|player| self.present_as(player)).transpose()?.unwrap_or_default();
        let follower = &self.state.follower;
        let mut undecided = Vec::from_iter(follower.undecided().filter(|_| self.result.is_none()));
        let is_theirs =
            |it: &Obligation| follower.seats_for(it.node).iter().any(|seat| seats.contains(seat));
        undecided.sort_by_key(|it| (it.due.is_none(), !is_theirs(it)));
        let mut options = undecided
            .iter()
            .flat_map(|&it| self.options_of(it).iter().map(move |&option| (it, option)));
        let Some((decision, option)) =
            options.find(|&(_, it)| name::same(&model.methods[it].name.text, text))
        else {
            return Err(self.no_such_option(text));
        };
        let decision = decision.clone();
        // Who may choose does not depend on the option, so the one that the plan has stands for all.
        let Owner::Method(planned) = decision.reading.owner else { return Ok(()) };
        let choosing =
            |option| instance.reading(Owner::Action(model.team.options[&option].action), []);
        let seat = self.admit(player, &choosing(planned), &mut reply.verdict)?;
        self.state.history.last_active = self.state.now();
        self.state.move_on_to(self.state.now());
        let Some(judgement) = self.acting_as(seat, |drill| drill.state.follower.choose(option))?
        else {
            self.turn_down(&choosing(option), Phrase::IsRefused, &[], &mut reply.verdict);
            return Err(format!("the steps of {text} cannot be done as things are"));
        };
        self.credit_step();
        reply.verdict = Some(self.judge(&choosing(option), judgement));
        if reply.verdict == Some(Verdict::Right) {
            // Whether it was wise is for the debrief.
            self.say.pop();
        }
        self.note_choice(&decision, option, self.acting);
        // A time limit within the option may have been running since before it.
        self.run_out(self.state.now());
        Ok(())
    }

    fn no_such_option(&self, text: &str) -> String {
        let open = self.open_decisions();
        let options =
            Vec::from_iter(open.iter().flat_map(|it| &it.options).map(|it| it.id.as_str()));
        match options[..] {
            [] => "there is nothing to decide now".to_owned(),
            _ => format!("no option {text:?}; the options are {}", english::listing(&options)),
        }
    }

    /// Notes the choice, if an absent player's step is one.
    pub(super) fn note_automatic_choice(&mut self, step: &GroundNode) {
        let Some(option) = self.state.instance.model.option_chosen_by(step.owner) else { return };
        let history = &self.state.history;
        let is_it = |it: &&Obligation| {
            it.reading.owner == Owner::Method(option)
                && it.chosen.is_some()
                && history.answers.iter().all(|answered| answered.decision != it.id)
        };
        if let Some(decision) = self.state.follower.obligations().iter().find(is_it).cloned() {
            self.note_choice(&decision, option, decision.seat);
        }
    }

    fn note_choice(&mut self, decision: &Obligation, option: MethodId, seat: Option<usize>) {
        let instance = &self.state.instance;
        let narrator = &self.state.narrator;
        let roles = &decision.reading.roles;
        let why = narrator.language().text(option.into(), |notes| &notes.why);
        let decided = Decided {
            question: narrator.label(&decision.reading),
            option: instance.model.methods[option].name.to_string(),
            label: narrator.answer(option, roles),
            score: instance.model.team.options[&option].score,
            why: why.map(|why| narrator.sentence(why, roles)),
            player: seat.map(|seat| instance.seating.id(seat)),
            time: self.state.now(),
        };
        let objectives = decision.objectives.clone();
        self.state.history.answers.push(Answered {
            decision: decision.id,
            seat,
            objectives,
            decided,
        });
    }
}
