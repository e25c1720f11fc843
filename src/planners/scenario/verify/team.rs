//! Rule 10: every option is there, each step has a player who may do it, and every path keeps to the clock.
//!
//! What a path, its timetable and a roster are is defined once, in `scenario/team`, and is read from there.

use super::Verifier;
use super::flaw::{Rule, Verdict, flaw, require};
use super::nodes::Node;
use crate::model::domain::Owner;
use crate::planners::scenario::ground::ResolvedScenario;
use crate::planners::scenario::team::{Fault, MAX_PATHS, Path, Paths, Roster, Timetable};

impl Verifier<'_> {
    /// For each task, the other options of its decision: the first tasks of the branches that stand in
    /// for it.
    pub(super) fn rivals(&self, nodes: &[Node<'_>]) -> Verdict<Vec<Vec<usize>>> {
        let root = self.root();
        let mut rivals = vec![Vec::new(); nodes.len()];
        for (node, task) in (root..).zip(&self.record.tasks) {
            let Some(id) = &task.instead_of else { continue };
            let decision = |node: usize| self.model.decision_of(nodes[node].ground_node().owner);
            let is_its_decision = |&own: &usize| {
                decision(own).is_some()
                    && decision(own) == decision(node)
                    && self.branches[own] < self.branches[node]
                    && self.record.tasks[own - root].instead_of.is_none()
                    && nodes[own].ground_node().roles == nodes[node].ground_node().roles
            };
            let own = self.order.number(id).filter(is_its_decision).ok_or_else(|| {
                flaw(Rule::Team, &task.id, format!("it is no other option of {id}"))
            })?;
            require(self.branches[node] != self.branches[node - 1], Rule::Team, &task.id, || {
                "only the first task of a branch has `instead_of`".into()
            })?;
            rivals[own].push(node);
        }
        for (node, task) in (root..).zip(&self.record.tasks) {
            let owner = |node: usize| nodes[node].ground_node().owner;
            let Some(decision) = self.model.decision_of(owner(node)) else { continue };
            for &option in
                self.model.tasks[decision].methods.iter().filter(|_| task.instead_of.is_none())
            {
                let all = rivals[node].iter().chain([&node]);
                let count = all.filter(|&&it| owner(it) == Owner::Method(option)).count();
                require(count == 1, Rule::Team, &task.id, || {
                    let name = &self.model.methods[option].name;
                    format!("its option {name} is planned {count} times, and not once")
                })?;
            }
        }
        Ok(rivals)
    }

    /// The scenario in its domain's terms. Its decomposition must have been judged.
    pub(super) fn resolved(&self, nodes: &[Node<'_>]) -> ResolvedScenario {
        ResolvedScenario {
            setting: None,
            kinds: self.objects.clone(),
            nodes: nodes.iter().map(|node| node.ground_node().clone()).collect(),
            callers: self.record.callers(&|id| self.order.number(id)),
        }
    }

    pub(super) fn paths(&self, decisions: &Paths<'_>) -> Verdict<Vec<Path>> {
        let message = format!("its decisions give more than {MAX_PATHS} paths");
        decisions.all().ok_or_else(|| flaw(Rule::Team, "the scenario", message))
    }

    /// Some words to end a flaw with, which say on which path it is.
    pub(super) fn on_path(&self, path: &Path) -> String {
        let option = |&task: &usize| self.record.tasks[task - self.root()].method.as_str();
        match Vec::from_iter(path.options.iter().map(option)).join(", then ") {
            options if options.is_empty() => options,
            options => format!(", if the choice is {options}"),
        }
    }

    /// A scenario that lists no players is played alone, whatever its domain says.
    pub(super) fn players(&self, resolved: &ResolvedScenario, paths: &[Path]) -> Verdict {
        let before = |first, second| self.order.before(first, second);
        let roster = Roster::new(self.model, resolved, &before, paths);
        let seat = |id: &str| roster.seats.iter().position(|seat| seat.id == id);
        let listed = |id: &str| self.record.team().filter(|player| player.id == id).count();
        for player in &self.record.players {
            let is_known = match player.automatic {
                true => self.record.colleagues.iter().any(|it| it.id == player.id),
                false => seat(&player.id).is_some() && listed(&player.id) == 1,
            };
            require(is_known, Rule::Team, &player.id, || {
                "it is no player of this template, or is listed twice".into()
            })?;
        }
        let has_team = self.record.team().next().is_some();
        for seat in roster.seats.iter().filter(|it| has_team && it.member.joins_after.is_none()) {
            require(listed(&seat.id) > 0, Rule::Team, "the scenario", || {
                format!("it lacks the player {}", seat.id)
            })?;
        }
        for (node, step) in (resolved.first_step()..).zip(&self.record.steps) {
            if !has_team || !step.by.is_trainee() || step.delegate.is_some() {
                let is_right = step.player.is_none() || step.player == step.delegate;
                require(is_right && step.or_by.is_empty(), Rule::Team, &step.id, || {
                    "it is not for one of the scenario's players to do".into()
                })?;
                continue;
            }
            require(step.player.is_some(), Rule::Team, &step.id, || "it has no player".into())?;
            let able = roster.able(node);
            for id in step.player.iter().chain(&step.or_by) {
                let named = seat(id).filter(|it| listed(id) > 0 && roster.named(node).contains(it));
                let seat = named
                    .ok_or_else(|| flaw(Rule::Team, &step.id, format!("{id} may not do it")))?;
                require(able.contains(&seat), Rule::Team, &step.id, || {
                    let path = roster.path_without(seat, node).map(|path| self.on_path(path));
                    format!("{id} may not have joined by then{}", path.unwrap_or_default())
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn clock(
        &self,
        resolved: &ResolvedScenario,
        path: &Path,
        timetable: &Timetable,
    ) -> Verdict {
        let before = |first, second| self.order.before(first, second);
        let Some(fault) = timetable.fault(self.model, resolved, &before) else { return Ok(()) };
        let message = match fault {
            Fault::Late { node, seconds } => {
                let (_, within) = timetable.limit(self.model, resolved, node).unwrap_or_default();
                format!("it is reached after {seconds} s, and its limit is {within} s")
            }
            Fault::TooSoon { after, .. } => {
                format!("it must come after {}, and its time comes first", self.order.ids[after])
            }
        };
        Err(flaw(Rule::Team, self.order.ids[fault.node()], message + &self.on_path(path)))
    }
}
