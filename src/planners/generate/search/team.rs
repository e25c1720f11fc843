//! Plans every option of a decision, and lets late players join in time.

use super::agenda::AgendaItem;
use super::flaw::PlanFlaw;
use super::options::{Choice, Rank, Tier};
use super::watch::Watch;
use super::{Blocker, Conflict, Limit, Search};
use crate::model::domain::{CondId, MethodId, Owner, Table, TaskId};
use crate::planners::generate::plan::{
    ConflictSet, Listing, Need, NodeId, OpenCondition, Origin, Progress,
};
use crate::planners::scenario::team::{Paths, Roster};

impl Search<'_> {
    /// Lists the option that a decision's own node takes, which is the one that scores most.
    pub(super) fn list_option(&mut self, decision: TaskId) {
        let option = self.model.best_option(decision);
        if self.problem.reachability.is_viable(Owner::Method(option)) {
            self.options.add(Rank::default(), Choice::Method(option));
        }
    }

    /// Gives each other option of a decision a node beside the one that has just got its option.
    pub(super) fn add_rivals(&mut self, decision: NodeId, taken: MethodId) -> Result<(), Conflict> {
        let own = self.plan.nodes[decision].clone();
        let Some(task) = own.task else { return Ok(()) };
        let level = self.level();
        for &option in self.model.tasks[task].methods.iter().filter(|&&option| option != taken) {
            let origin = Origin::Rival(decision);
            let rival = self.plan.add_node(own.task, origin, own.args, own.wanted, level);
            self.plan.order.add(decision, rival, level);
            self.plan.rivals.push(rival);
            self.instantiate(rival, Owner::Method(option))?;
        }
        Ok(())
    }

    /// A condition has been met by a node. Wherever that node is not taken, it has to be met again.
    pub(super) fn meet_again_without(&mut self, source: NodeId, condition: OpenCondition) {
        let plan = &self.plan;
        if plan.nodes[source].option.is_none() {
            return;
        }
        let need = plan.needs[condition.need].clone();
        let hazard = condition.hazard.map(|fact| plan.effects[fact].node);
        let happening = Vec::from_iter(plan.given(condition.need).chain([need.node]).chain(hazard));
        let unsure = plan.unsure_options(source, &happening);
        let level = self.level();
        for rival in Vec::from_iter(unsure.iter().flat_map(|&option| plan.rivals_of(option))) {
            let again = Some((condition.need, rival));
            let progress = if need.positive { Progress::Open } else { Progress::Waiting(level) };
            let id = self.plan.needs.push(Need { again, level, progress, ..need.clone() });
            if need.positive {
                self.agenda.push(AgendaItem::Need(id));
            } else {
                let condition = OpenCondition { need: id, ..condition };
                self.watches.add(Watch::OpenCondition { condition, waited: None }, level);
            }
        }
    }

    /// The steps that choose the other options of the decisions that `first` is in. What waits for one
    /// option must wait for the choice, however that turns out.
    pub(super) fn choices_before(&self, first: NodeId, second: NodeId) -> Vec<NodeId> {
        let plan = &self.plan;
        if plan.nodes[first].option.is_none() {
            return Vec::new();
        }
        let unsure = plan.unsure_options(first, &[second]);
        let rivals = unsure.iter().flat_map(|&option| plan.rivals_of(option));
        rivals.map(|rival| plan.child(rival, 0)).collect()
    }

    /// The drill with all its options, and without what follows triggers.
    pub(super) fn list_options_too(&self) -> Listing<'_> {
        let rivals =
            self.plan.rivals.iter().filter(|&&it| self.plan.nodes[it].contingency.is_none());
        Listing::of(self.model, &self.plan, &Vec::from_iter(rivals.copied()))
    }

    /// Reads the roster of the plan, unless it has too many paths.
    fn with_roster<T>(&self, read: impl FnOnce(&Roster<'_>, &Listing<'_>) -> T) -> Option<T> {
        let listing = self.list_options_too();
        let resolved = listing.resolved(None);
        let before = |first, second| listing.before(first, second);
        let paths = Paths::of(self.model, &resolved).all()?;
        Some(read(&Roster::new(self.model, &resolved, &before, &paths), &listing))
    }

    /// A step that only players may do who are not sure to have joined by then.
    pub(super) fn step_before_joining(&self) -> Option<PlanFlaw> {
        let cast = self.model.team.cast_of(self.problem.template);
        cast.iter().find(|member| member.joins_after.is_some())?;
        self.with_roster(|roster, listing| {
            let step = roster.steps().find(|&step| roster.able(step).is_empty())?;
            Some(PlanFlaw::Join(listing.listed[step].0))
        })?
    }

    /// Lists the steps that, put before a step, would bring one of its players in on one more path.
    pub(super) fn list_joinings(&mut self, node: NodeId, blame: &mut ConflictSet) {
        let joinings = self.with_roster(|roster, listing| {
            let step = listing.numbers[node];
            let mut found = Vec::new();
            for seat in roster.named(step) {
                let Some(path) = roster.path_without(seat, step) else { continue };
                found.extend(roster.joinings(seat).filter(|&it| path.has(it)));
            }
            found.sort_unstable();
            found.dedup();
            Vec::from_iter(found.into_iter().map(|joining| listing.listed[joining].0))
        });
        for (rank, joining) in (0..).zip(joinings.unwrap_or_default()) {
            self.options.add(Rank::of(Tier::AtHand, rank, 0), Choice::Order(joining, node));
        }
        let cast = self.model.team.cast_of(self.problem.template);
        let mut awaited = cast.iter().filter_map(|member| member.joins_after);
        self.blame_steps(
            awaited.any(|it| self.model.actions[it].free || self.is_in_a_story(it)),
            blame,
        );
    }

    /// What to tell the author of a step whose players cannot have joined.
    pub(super) fn not_joined(&self, node: NodeId) -> Blocker {
        let member = self.with_roster(|roster, listing| {
            Some(roster.seats[*roster.named(listing.numbers[node]).first()?].member)
        });
        match (self.plan.nodes[node].owner, member.flatten()) {
            (Some(step), Some(member)) => match member.joins_after {
                Some(action) => Blocker::NotJoined { step, player: member.player, action },
                None => Blocker::Unmet,
            },
            _ => Blocker::Unmet,
        }
    }

    /// Fails if the drill, with all its options, has nothing that trains one of the request's objectives.
    pub(super) fn check_objectives(&self) -> Result<(), Conflict> {
        for &(objective, _) in &self.problem.request.objectives {
            let nodes = self.plan.nodes.rows().iter().filter(|node| node.contingency.is_none());
            let mut steps = nodes.filter_map(|node| self.model.callee_of(node.owner?));
            if !steps.any(|step| self.model.trainers(objective).any(|it| it == step)) {
                let mut conflict = Conflict::default();
                self.blame_steps(false, &mut conflict.blame);
                return Err(conflict);
            }
        }
        Ok(())
    }

    /// Blames every choice of a method or of an order, and how each need for some conditions is met.
    pub fn blame_structure(&self, conditions: &Table<CondId, bool>, blame: &mut ConflictSet) {
        for (level, point) in (1..).zip(&self.choice_points) {
            let has_bearing = match point.flaw {
                PlanFlaw::Target(_)
                | PlanFlaw::PathStep { .. }
                | PlanFlaw::Method(_)
                | PlanFlaw::Threat { .. }
                | PlanFlaw::Join(_)
                | PlanFlaw::Delay(_) => true,
                PlanFlaw::OpenCondition { condition, .. } => {
                    conditions[self.plan.needs[condition.need].cond]
                }
                PlanFlaw::Contingency(_) | PlanFlaw::Actor(..) | PlanFlaw::Variable(_) => false,
            };
            if has_bearing {
                blame.insert(level);
            }
        }
    }

    /// Fails if the decisions of the plan give too many paths.
    pub(super) fn count_paths(&self) -> Result<(), Conflict> {
        if self.plan.rivals.is_empty() {
            return Ok(());
        }
        let resolved = Listing::whole(self.model, &self.plan).resolved(None);
        if Paths::of(self.model, &resolved).all().is_some() {
            return Ok(());
        }
        let mut conflict = Conflict::from(Limit::Decisions);
        self.blame_steps(!self.plan.contingencies.is_empty(), &mut conflict.blame);
        Err(conflict)
    }

    /// Blames the decisions that have given tasks their methods. `with_scene` adds those that have met needs,
    /// since an offer's story and an added step come by those.
    pub(super) fn blame_steps(&self, with_scene: bool, blame: &mut ConflictSet) {
        for (level, point) in (1..).zip(&self.choice_points) {
            let has_bearing = match point.flaw {
                PlanFlaw::Target(_) | PlanFlaw::PathStep { .. } | PlanFlaw::Method(_) => true,
                PlanFlaw::OpenCondition { .. } => with_scene,
                _ => false,
            };
            if has_bearing {
                blame.insert(level);
            }
        }
    }
}
