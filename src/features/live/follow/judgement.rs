//! Judges one of the trainee's actions, and updates the hypotheses with it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Follower;
use super::bounds::{Bounds, Undecided};
use super::hypothesis::Hypothesis;
use super::instance::Facts;
use super::next_steps::each_next_step;
use super::obligation::Obligation;
use super::prohibition::{Prohibition, StatePair};
use super::search::{self, Outcome, Scope};
use crate::model::domain::{Callee, Owner};
use crate::planners::scenario::ground::{Arg, GroundNode};

/// How many groundings of an action with open roles are tried, to find one that leaves a plan.
const MAX_CANDIDATES: usize = 256;

pub enum Judgement {
    Right,
    /// It had been skipped, or it undoes what went wrong.
    MadeUp,
    /// It belongs later, and skips these.
    Early(Vec<Obligation>),
    Harmful(Violation),
    Needless,
}

/// An action to avoid that the trainee has done.
pub struct Violation {
    pub prohibition: Prohibition,
    /// What it was done with, if the action has no role for that.
    pub means: Option<Arg>,
}

impl Follower {
    /// What the methods in the plan say to avoid.
    pub fn prohibitions(&self) -> Vec<Prohibition> {
        let instance = &self.space.instance;
        let nodes = self.plan.completed().timings(instance).into_iter().map(|timing| timing.node);
        nodes.flat_map(|node| Prohibition::all_at(instance, self.plan.completed(), node)).collect()
    }

    /// Whether an action, with some grounding of its open roles, would be the next step in some hypothesis.
    pub fn expects(&self, action: &GroundNode) -> bool {
        !self.expected_groundings(action, &Bounds::narrow()).is_empty()
    }

    /// Fills the open roles of an action in the way that fits best: as a step after which the exercise
    /// can be completed, else as the plan has it, else as an `avoid` has it.
    pub fn best_grounding(&self, given: &GroundNode) -> Result<Option<GroundNode>, Undecided> {
        let possible =
            |action: &GroundNode| self.space.instance.first_grounding(action, self.facts());
        let fits = |step: &&GroundNode| step.merged(given).is_some() && possible(step).is_some();
        let steps = self.planned_steps().iter().map(|step| &step.reading);
        if let Some(next) = steps.clone().next().filter(fits) {
            return Ok(Some(next.clone()));
        }
        let planned: Vec<&GroundNode> = steps.filter(fits).collect();
        let bounds = Bounds::wide();
        let mut expected = self.expected_groundings(given, &bounds);
        expected.sort_by_key(|action| !planned.contains(&action));
        for action in expected.iter().take(MAX_CANDIDATES) {
            if self.can_be_completed_after(action) {
                return Ok(Some(action.clone()));
            }
        }
        if bounds.is_reached() || expected.len() > MAX_CANDIDATES {
            return Err(Undecided);
        }
        if let Some(action) = expected.first().or(planned.first().copied()) {
            return Ok(Some(action.clone()));
        }
        let prohibitions = self.prohibitions().into_iter();
        let mut prohibited =
            prohibitions.filter_map(|prohibition| prohibition.action.merged(given));
        Ok(prohibited.find_map(|action| possible(&action)))
    }

    /// Takes in an action of the trainee's whose needs hold.
    pub fn act(&mut self, action: &GroundNode) -> Result<Judgement, Undecided> {
        let after = self.after(action);
        let judgement = match self.place(action, &after)? {
            Some(judgement) => {
                self.count_step(action);
                judgement
            }
            None => {
                let judgement = self.judge_outside_network(action, &after);
                let is_planned =
                    self.planned_steps().first().is_some_and(|planned| planned.reading == *action);
                self.change(after, !is_planned && !matches!(judgement, Judgement::MadeUp));
                judgement
            }
        };
        self.done.insert(action);
        Ok(judgement)
    }

    /// Takes in an action whose needs do not hold. If it is tried with a thing that is only in the
    /// scene to be avoided, it counts as the prohibited use of that thing.
    pub fn attempt_with_distractor(&mut self, given: &GroundNode) -> Option<Violation> {
        let instance = Arc::clone(&self.space.instance);
        let prohibitions = self.prohibitions();
        let taken = self.distractors(given).into_iter().find_map(|(role, thing)| {
            if !instance.is_unsuitable(given, role, self.facts()) {
                return None;
            }
            prohibitions
                .iter()
                .find_map(|prohibition| prohibition.taking(&instance, thing, self.states()))
        });
        let taken = taken.map(|prohibition| Violation { prohibition, means: None });
        let violation = taken.or_else(|| self.violation_by_means(given, &prohibitions))?;
        if let Some(action) = instance.first_grounding(&violation.prohibition.action, self.facts())
        {
            self.disturb(&instance.semantics().effects(&action));
        }
        Some(violation)
    }

    fn states(&self) -> StatePair<'_> {
        [self.facts(), &self.opening]
    }

    pub(super) fn after(&self, action: &GroundNode) -> Facts {
        self.space.instance.after(self.facts(), &self.space.instance.semantics().effects(action))
    }

    /// The things in an action's roles that none of the trainee's steps uses, each with its role.
    fn distractors(&self, action: &GroundNode) -> Vec<(usize, Arg)> {
        let obligations = self.obligations();
        let is_lure = |thing: Arg| {
            matches!(thing, Arg::Object(_))
                && !self.space.instance.is_agent(thing)
                && obligations.iter().all(|obligation| {
                    !obligation.is_trainees || !obligation.reading.roles.contains(&thing)
                })
        };
        action.roles.iter().copied().enumerate().filter(|&(_, thing)| is_lure(thing)).collect()
    }

    /// The violation, if an action uses a distractor that a prohibited action's `done_with` names.
    fn violation_by_means(
        &self,
        action: &GroundNode,
        prohibitions: &[Prohibition],
    ) -> Option<Violation> {
        self.distractors(action).into_iter().find_map(|(_, thing)| {
            let prohibition = prohibitions.iter().find(|prohibition| {
                prohibition.is_done_with(&self.space.instance, thing, self.facts())
            })?;
            Some(Violation { prohibition: prohibition.clone(), means: Some(thing) })
        })
    }

    /// Places an action in the task network so that the rest can still be done, if that is
    /// possible.
    pub(super) fn place(
        &mut self,
        action: &GroundNode,
        after: &Facts,
    ) -> Result<Option<Judgement>, Undecided> {
        let instance = Arc::clone(&self.space.instance);
        let moment = self.now() + 1;
        let made_up = self.hypotheses.iter().filter_map(|hypothesis| {
            hypothesis.made_up(&instance, action, moment, |step| self.may_do(hypothesis, step))
        });
        if self.adopt(made_up.collect(), after) {
            return Ok(Some(Judgement::MadeUp));
        }
        let has_leg = self.leg_of(action).is_some();
        if has_leg && self.is_next_step_forced() {
            self.take_forced_step(after.clone());
            return Ok(Some(Judgement::Right));
        }
        let bounds = Bounds::wide();
        let mut hypotheses = self.continuations(action, &bounds);
        for hypothesis in &mut hypotheses {
            hypothesis.waive(&instance);
        }
        let had_all_hypotheses = self.has_all_hypotheses;
        self.has_all_hypotheses &= !bounds.is_reached();
        if has_leg {
            self.hypotheses = hypotheses;
            self.advance(after.clone());
            return Ok(Some(Judgement::Right));
        }
        if self.adopt(hypotheses, after) {
            return Ok(Some(Judgement::Right));
        }
        let has_tried_all = self.has_all_hypotheses;
        self.has_all_hypotheses = had_all_hypotheses;
        // The action may be right in a hypothesis that was left out.
        if !has_tried_all {
            return Err(Undecided);
        }
        Ok(if self.is_anytime(action) { None } else { self.place_early(action, after) })
    }

    /// Whether the template, or a method that is under way, allows an action at any time.
    pub(super) fn is_anytime(&self, action: &GroundNode) -> bool {
        let Owner::Action(id) = action.owner else { return false };
        let numbers = &self.space.instance.model.numbers;
        let mut methods =
            self.obligations().iter().filter(|it| it.callee.is_none() || it.is_under_way());
        !numbers.is_empty()
            && methods.any(|Obligation { reading, .. }| {
                numbers.of(reading.owner).anytime.iter().any(|call| {
                    let mut args =
                        call.args.iter().map(|&term| reading.arg(term)).zip(&action.roles);
                    call.callee == Callee::Action(id)
                        && args.all(|(stated, &given)| stated == Arg::Any || stated == given)
                })
            })
    }

    /// Takes an action as a later step of the plan, which skips the steps before it.
    fn place_early(&mut self, action: &GroundNode, after: &Facts) -> Option<Judgement> {
        let instance = Arc::clone(&self.space.instance);
        let moment = self.now() + 1;
        let later = self.planned_steps().iter().filter(|planned| {
            !planned.is_automatic
                && planned.reading.owner == action.owner
                && !self.done.contains(action)
                && self.obligation_of(planned).is_some_and(|it| {
                    !it.is_tentative && self.may_do(self.plan.completed(), it.node)
                })
        });
        let skipping = later.filter_map(|planned| planned.node).find_map(|node| {
            let skipping = self.plan.completed().skip_to(
                &instance,
                &self.hypotheses[0],
                node,
                action,
                moment,
            )?;
            (!self.is_prohibited_at(&skipping, node, action)).then_some(skipping)
        })?;
        let skipped = self.skipped_in(&skipping);
        let was_catching_up = self.is_catching_up() && !self.early_actions.is_empty();
        if !self.adopt(vec![skipping], after) {
            return None;
        }
        // It only waited for what was skipped before, which has been counted as a mistake already.
        // Nor is it a mistake to be quicker than an absent player.
        let is_excused =
            was_catching_up || skipped.iter().any(|obligation| obligation.seat.is_some());
        if is_excused && !skipped.iter().any(|obligation| obligation.is_trainees) {
            return Some(Judgement::Right);
        }
        self.early_actions.push(action.clone());
        Some(Judgement::Early(skipped))
    }

    /// The obligations of the plan that a hypothesis skips with the step that is being judged.
    pub(super) fn skipped_in(&self, skipping: &Hypothesis) -> Vec<Obligation> {
        let is_skipped = |obligation: &&Obligation| {
            obligation.ended.is_none()
                && !obligation.is_tentative
                && skipping.was_skipped_at(&self.space.instance, obligation.node, self.now() + 1)
        };
        self.obligations().iter().filter(is_skipped).cloned().collect()
    }

    /// Judges an action that has no place in the task network.
    fn judge_outside_network(&mut self, action: &GroundNode, after: &Facts) -> Judgement {
        let instance = &self.space.instance;
        let prohibitions = self.prohibitions();
        if let Some(prohibition) = prohibitions
            .iter()
            .find_map(|prohibition| prohibition.covering(instance, action, self.states()))
        {
            Judgement::Harmful(Violation { prohibition, means: None })
        } else if self.planned_steps().first().is_some_and(|planned| planned.reading == *action)
            || self.space.is_repair(self.facts(), after)
        {
            Judgement::MadeUp
        } else if let Some(position) = self.early_actions.iter().position(|early| early == action) {
            self.early_actions.swap_remove(position);
            Judgement::Right
        } else if let Some(violation) = self.violation_by_means(action, &prohibitions) {
            Judgement::Harmful(violation)
        } else if self.is_anytime(action) {
            Judgement::Right
        } else {
            Judgement::Needless
        }
    }

    /// Whether a method above a step says to avoid doing it so. An `avoid` that also covers a step of the
    /// generated plan cannot be meant for this one.
    fn is_prohibited_at(&self, hypothesis: &Hypothesis, step: usize, action: &GroundNode) -> bool {
        let instance = &self.space.instance;
        let covers = |prohibition: &Prohibition, action| {
            prohibition.covering(instance, action, self.states()).is_some()
        };
        let reference = &self.space.reference.nodes;
        hypothesis.ancestry(step).any(|node| {
            let generated =
                hypothesis.nodes[node].counterpart.map(|counterpart| &reference[counterpart]);
            Prohibition::all_at(instance, hypothesis, node).into_iter().any(|prohibition| {
                let generated =
                    generated.filter(|generated| generated.owner == prohibition.method.owner);
                let prohibition = generated.map_or_else(
                    || prohibition.clone(),
                    |generated| prohibition.as_generated(instance, generated),
                );
                covers(&prohibition, action)
                    && !reference.iter().any(|own| covers(&prohibition, own))
            })
        })
    }

    /// The hypotheses in which an action is the next step, with the plan's own first.
    pub(super) fn continuations(&self, action: &GroundNode, bounds: &Bounds) -> Vec<Hypothesis> {
        let instance = &self.space.instance;
        let moment = self.now() + 1;
        let planned = self.planned_as(action).and_then(|planned| {
            if let Some(leg) = self.plan.next_leg() {
                return Some(leg.follow(&self.space, self.hypotheses[0].clone(), moment));
            }
            self.plan.completed().skip_to(
                instance,
                &self.hypotheses[0],
                planned.node?,
                action,
                moment,
            )
        });
        let mut found = Vec::new();
        for hypothesis in &self.hypotheses {
            each_next_step(
                &self.space,
                hypothesis,
                &self.trajectory,
                action,
                bounds,
                |hypothesis, step| {
                    let hypothesis = hypothesis.clone().perform(step, action, moment);
                    found.extend(hypothesis.filter(|it| {
                        self.may_do(it, step) && !self.is_prohibited_at(it, step, action)
                    }));
                },
            );
        }
        // Agents act as the leading hypothesis has it, so that must be the one nearest to what was generated.
        found.sort_by_cached_key(|hypothesis| self.space.departures(hypothesis));
        found.splice(..0, planned);
        let mut seen = FxHashSet::default();
        found.retain(|hypothesis| {
            seen.insert(self.space.key(hypothesis, &hypothesis.timings(instance), moment))
        });
        found
    }

    /// The groundings of an action's open roles with which it is the next step in some hypothesis.
    fn expected_groundings(&self, given: &GroundNode, bounds: &Bounds) -> Vec<GroundNode> {
        let instance = &self.space.instance;
        let mut steps = FxHashSet::default();
        let mut readings = Vec::new();
        for hypothesis in &self.hypotheses {
            each_next_step(
                &self.space,
                hypothesis,
                &self.trajectory,
                given,
                bounds,
                |hypothesis, step| {
                    let merged = instance.reading(given.owner, hypothesis.args(step)).merged(given);
                    if let Some(merged) = merged.filter(|merged| steps.insert(merged.roles.clone()))
                    {
                        let counterpart = hypothesis.nodes[step].counterpart;
                        readings.extend(self.space.groundings(
                            &merged,
                            counterpart,
                            self.facts(),
                            bounds,
                        ));
                    }
                },
            );
        }
        let mut seen = FxHashSet::default();
        readings.retain(|way| seen.insert(way.roles.clone()));
        readings
    }

    /// Whether the exercise might be completed with this as its next step.
    fn can_be_completed_after(&self, action: &GroundNode) -> bool {
        let hypotheses = self.continuations(action, &Bounds::wide());
        let trajectory = self.trajectory.then(self.after(action));
        let outcome = search::complete(
            &self.space,
            &hypotheses,
            &trajectory,
            &self.pending_events,
            Scope::WithSteps,
            &mut 0,
        );
        !matches!(outcome, Outcome::Impossible)
    }
}
