//! Starts watches as the plan grows, and looks at them after each decision to find flaws and conflicts.

use smallvec::SmallVec;

use super::flaw::{PlanFlaw, Waited};
use super::watch::Watch;
use super::{Blocker, Conflict, Search};
use crate::model::domain::{Constraint, KindId, Test};
use crate::planners::generate::plan::{
    Arg, Args, ConflictSet, EffectId, Match, NeedId, OpenCondition, Progress, VariableId,
};

enum WatchStatus {
    /// It holds, whatever is decided later.
    Settled,
    /// It depends on variables that are unbound.
    Unclear,
    /// It takes a decision, which is better left until later.
    Due(PlanFlaw),
    /// It takes a decision, and nothing is gained by waiting.
    Urgent(PlanFlaw),
    /// It cannot hold, because of how these arguments are bound.
    Broken(Args, Blocker),
}

impl Search<'_> {
    /// Looks at every open watch, and takes up the first that cannot wait. Fails if one is broken.
    pub(super) fn urgent_flaw(&mut self) -> Result<Option<PlanFlaw>, Conflict> {
        if self.watches.are_settled() {
            return Ok(None);
        }
        let mut urgent = None;
        for position in 0..self.watches.len() {
            let Some((watch, level)) = self.watches.open_at(position) else { continue };
            match self.status(watch) {
                WatchStatus::Settled => self.watches.settle(position),
                WatchStatus::Unclear | WatchStatus::Due(_) => {}
                WatchStatus::Urgent(flaw) => urgent = urgent.or(Some((position, flaw))),
                WatchStatus::Broken(args, blocker) => {
                    let mut conflict = Conflict::from(blocker).blaming(level);
                    self.plan.blame_args(&args, &mut conflict.blame);
                    return Err(conflict);
                }
            }
        }
        Ok(self.take(urgent))
    }

    /// Takes up a hazard, or a waiting condition for which an effect has come.
    pub(super) fn ripe_condition(&mut self) -> Option<PlanFlaw> {
        let has_come = |condition, since| {
            self.plan
                .effects
                .ids()
                .any(|effect| effect >= since && self.may_serve(effect, condition))
        };
        let ripe = self.due().find(|&(_, flaw)| match flaw {
            PlanFlaw::OpenCondition { condition, waited } => {
                waited.is_none_or(|waited| has_come(condition, waited.since))
            }
            _ => false,
        });
        self.take(ripe)
    }

    /// Takes up whatever is left: first conditions that wait in vain, then threats that can go
    /// either way.
    pub(super) fn any_flaw(&mut self) -> Option<PlanFlaw> {
        let next = self.due().min_by_key(|(_, flaw)| matches!(flaw, PlanFlaw::Threat { .. }));
        self.take(next)
    }

    /// The open watches that take a decision, by position.
    fn due(&self) -> impl Iterator<Item = (usize, PlanFlaw)> {
        self.watches.open().filter_map(|(position, watch, _)| match self.status(watch) {
            WatchStatus::Due(flaw) | WatchStatus::Urgent(flaw) => Some((position, flaw)),
            _ => None,
        })
    }

    /// Settles a watch, since its flaw is about to get a choice point.
    fn take(&mut self, found: Option<(usize, PlanFlaw)>) -> Option<PlanFlaw> {
        let (position, flaw) = found?;
        self.watches.settle(position);
        Some(flaw)
    }

    fn status(&self, watch: Watch) -> WatchStatus {
        let plan = &self.plan;
        let judge = |verdict: Option<bool>, broken: &dyn Fn() -> WatchStatus| match verdict {
            Some(true) => WatchStatus::Settled,
            Some(false) => broken(),
            None => WatchStatus::Unclear,
        };
        let contradicts = |effect: EffectId, args| {
            WatchStatus::Broken(
                args,
                plan.nodes[plan.effects[effect].node]
                    .owner
                    .map_or(Blocker::Unmet, Blocker::Contradicts),
            )
        };
        match watch {
            Watch::Constraint(node, owner, constraint) => {
                let stated = &self.model.body(owner).constraints[constraint];
                let mut filled = Args::new();
                for &term in &stated.args {
                    filled.push(plan.resolve(plan.arg(node, term)));
                }
                judge(self.test(stated, &filled), &|| {
                    let fillers = [0, 1, 2].map(|position| plan.kind_of(*filled.get(position)?));
                    WatchStatus::Broken(
                        plan.args(node, &stated.args),
                        Blocker::Broken { owner, constraint, fillers },
                    )
                })
            }
            Watch::Actor(actor, action) => match plan.kind_of(plan.resolve(actor)) {
                None => WatchStatus::Unclear,
                Some(kind) if self.ontology.believability(self.model, kind, action).is_some() => {
                    WatchStatus::Settled
                }
                Some(filler) => WatchStatus::Broken(
                    Args::from_slice(&[actor]),
                    Blocker::CannotAct { action, filler },
                ),
            },
            Watch::Holder(effect) => {
                let args = &plan.effects[effect].args;
                let is_object =
                    plan.kind_of(plan.resolve(args[0])).map(|kind| self.model.is_object(kind));
                judge(is_object, &|| contradicts(effect, args.clone()))
            }
            Watch::Apart(this, that) => {
                let these = &plan.effects[this].args;
                let those = &plan.effects[that].args;
                judge(differ(plan.compare(these, those)), &|| {
                    contradicts(this, these.iter().chain(those).copied().collect())
                })
            }
            Watch::Threat { need, ender } => self.threat_status(need, ender),
            Watch::OpenCondition { condition, waited } => self.condition_status(condition, waited),
        }
    }

    /// A threat is urgent once at most one side of the link is left for it.
    fn threat_status(&self, need: NeedId, ender: EffectId) -> WatchStatus {
        let plan = &self.plan;
        let order = &self.plan.order;
        let Progress::Linked { producer, .. } = plan.needs[need].progress else {
            return WatchStatus::Settled;
        };
        let from = plan.effects[producer].node;
        let to = plan.needs[need].node;
        let threat = plan.effects[ender].node;
        if order.at_or_before(threat, from)
            || order.at_or_before(to, threat)
            || !plan.can_bear_on(threat, need)
            || plan.excludes(threat, from)
        {
            return WatchStatus::Settled;
        }
        let flaw = PlanFlaw::Threat { need, ender };
        match self.undoes(ender, producer) {
            Match::No => WatchStatus::Settled,
            Match::Maybe => WatchStatus::Unclear,
            Match::Yes if order.allows(threat, from) && order.allows(to, threat) => {
                WatchStatus::Due(flaw)
            }
            Match::Yes => WatchStatus::Urgent(flaw),
        }
    }

    /// An open condition is left alone while an effect that serves it may still come without being
    /// asked for.
    fn condition_status(&self, condition: OpenCondition, waited: Option<Waited>) -> WatchStatus {
        if let Some(fact) = condition.hazard
            && waited.is_none()
        {
            let is_repeat = || {
                let mut earlier = self
                    .restorers(self.plan.effects[fact].node, fact)
                    .take_while(|&other| other < fact);
                earlier.any(|other| {
                    self.plan.compare(&self.plan.effects[other].args, &self.plan.effects[fact].args)
                        == Match::Yes
                })
            };
            let need = &self.plan.needs[condition.need];
            let fact = &self.plan.effects[fact];
            match self.plan.compare(&need.args, &fact.args) {
                _ if self.plan.order.at_or_before(need.node, fact.node) => {
                    return WatchStatus::Settled;
                }
                _ if !self.plan.can_bear_on(fact.node, condition.need) => {
                    return WatchStatus::Settled;
                }
                Match::No => return WatchStatus::Settled,
                Match::Yes if is_repeat() => return WatchStatus::Settled,
                Match::Yes if self.plan.is_ground(&fact.args) => {}
                _ => return WatchStatus::Unclear,
            }
        }
        let flaw = PlanFlaw::OpenCondition { condition, waited };
        if self.may_come(condition) { WatchStatus::Due(flaw) } else { WatchStatus::Urgent(flaw) }
    }

    /// Whether a constraint holds of resolved arguments, or `None` if that depends on unbound
    /// variables.
    pub(super) fn test(&self, constraint: &Constraint, args: &[Arg]) -> Option<bool> {
        let holds = match constraint.test {
            Test::Differ => differ(Match::of(args[0], args[1]))?,
            Test::Is(kind) => self.ontology.is(self.plan.kind_of(args[0])?, kind),
            Test::Relation(relation) => {
                let kinds: SmallVec<[_; 4]> =
                    args.iter().map(|&arg| self.plan.kind_of(arg)).collect();
                let may_hold = self.ontology.relates(self.model, relation, &kinds);
                if may_hold && args.iter().any(|arg| matches!(arg, Arg::Variable(_))) {
                    return None;
                }
                may_hold
            }
        };
        Some(holds == constraint.positive)
    }

    /// The kind or set that an `is` constraint asks of an unbound variable, if any does.
    pub(super) fn required_kind(
        &self,
        variable: VariableId,
        blame: &mut ConflictSet,
    ) -> Option<KindId> {
        for (_, watch, level) in self.watches.open() {
            let Watch::Constraint(node, owner, position) = watch else { continue };
            let constraint = &self.model.body(owner).constraints[position];
            let Test::Is(kind) = constraint.test else { continue };
            let arg = self.plan.arg(node, constraint.args[0]);
            if constraint.positive && self.plan.resolve(arg) == Arg::Variable(variable) {
                blame.insert(level);
                self.plan.blame_args(&[arg], blame);
                return Some(kind);
            }
        }
        None
    }

    /// Watches a new effect as a threat to every link, and as a hazard to every negative need.
    pub(super) fn watch_arrival(&mut self, id: EffectId) {
        let effect = &self.plan.effects[id];
        let level = self.level();
        let ends_any = !effect.positive || self.ontology.excludes_any(effect.cond);
        for (need, stated) in self.plan.needs.iter() {
            match stated.progress {
                Progress::Watched
                    if effect.positive && self.ontology.meets(effect.cond, stated.cond) =>
                {
                    self.watches.add(
                        Watch::OpenCondition {
                            condition: OpenCondition { need, hazard: Some(id) },
                            waited: None,
                        },
                        level,
                    );
                }
                Progress::Linked { producer, .. } if ends_any && self.may_end(id, producer) => {
                    self.watches.add(Watch::Threat { need, ender: id }, level);
                }
                _ => {}
            }
        }
    }

    /// Watches every effect that may end what a new link carries.
    pub(super) fn watch_threats_to(&mut self, need: NeedId, producer: EffectId) {
        let fact = self.plan.effects[producer].cond;
        for (ender, effect) in self.plan.effects.iter() {
            if self.ontology.ends(effect.cond, effect.positive, fact) {
                self.watches.add(Watch::Threat { need, ender }, self.level());
            }
        }
    }

    /// Watches every effect that may break a negative need, and says whether there are any.
    pub(super) fn watch_hazards_to(&mut self, need: NeedId) -> bool {
        let before = self.watches.len();
        let level = self.level();
        for (id, fact) in self.plan.effects.iter() {
            if fact.positive && self.ontology.meets(fact.cond, self.plan.needs[need].cond) {
                self.watches.add(
                    Watch::OpenCondition {
                        condition: OpenCondition { need, hazard: Some(id) },
                        waited: None,
                    },
                    level,
                );
            }
        }
        self.watches.len() > before
    }
}

/// Whether two things differ, or `None` if that depends on unbound variables.
fn differ(likeness: Match) -> Option<bool> {
    match likeness {
        Match::No => Some(true),
        Match::Maybe => None,
        Match::Yes => Some(false),
    }
}
