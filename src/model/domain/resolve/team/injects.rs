//! `injects`: agents' actions that come by the clock.
//!
//! One that always comes is a call of its method, after the steps. One with a `when` is a trigger that is
//! looked at once, at its time.

use crate::base::source::{Code, Fields, Node};
use crate::model::domain::numbers::{Behaviour, Trigger};
use crate::model::domain::resolve::Resolver;
use crate::model::domain::resolve::fields::seconds;
use crate::model::domain::resolve::network::Network;
use crate::model::domain::resolve::scope::{Roles, Scope};
use crate::model::domain::script::Subject;
use crate::model::domain::team::Inject;
use crate::model::domain::{Callee, MethodId};

const INJECT_KEYS: &[&str] = &["do", "at", "to", "channel", "when", "about", "data"];
/// The latest that an inject may come: 366 days.
const LATEST: f64 = 366.0 * 24.0 * 3600.0;

impl Resolver<'_, '_> {
    /// Adds the injects that have no `when` to a network, the earliest first.
    pub(in crate::model::domain::resolve) fn injects<'n>(
        &mut self,
        fields: &Fields<'n>,
        network: &mut Network<'n>,
        scope: &mut Scope,
    ) {
        let mut found = Vec::new();
        for item in fields.list("injects").into_iter().filter(|item| item.get("when").is_none()) {
            let Some(inject) = self.inject(item) else { continue };
            let Some(atom) = self.one_call(item, "do", "an inject") else { continue };
            if let Some(call) = self.agent_call(&atom, "an inject", scope) {
                found.push((inject, call, item));
            }
        }
        found.sort_by(|(first, ..), (second, ..)| first.at.total_cmp(&second.at));
        for (inject, call, item) in found {
            network.calls.push(call);
            network.items.push(Some(item));
            network.injects.push(inject);
        }
    }

    /// Marks the last calls of a method as these injects.
    pub(in crate::model::domain::resolve) fn note_injects(
        &mut self,
        method: MethodId,
        injects: Vec<Inject>,
    ) {
        let declared = &mut self.model.methods[method];
        declared.injects = injects.len();
        for (position, inject) in (declared.steps().len()..).zip(injects) {
            self.model.script.original.entry(Subject::Call(method, position)).inject = Some(inject);
        }
    }

    /// Adds the injects that have a `when` to a method's triggers. Their names start with `path`.
    pub(in crate::model::domain::resolve) fn conditional_injects(
        &mut self,
        fields: &Fields<'_>,
        roles: &Roles,
        path: &str,
        behaviour: &mut Behaviour,
    ) {
        for (number, item) in (1..).zip(fields.list("injects")) {
            let Some(condition) = item.get("when") else { continue };
            if condition.items().is_empty() {
                condition.mismatch::<()>("a condition", self.report);
            }
            let when = self.guards_under(item, "when", roles);
            let Some(inject) = self.inject(item) else { continue };
            self.required(item, "do", "an inject");
            let Some(action) = self.event(item, "do", roles) else { continue };
            let name = format!("{path}.inject{number}");
            let branch = self.contingency(&name, &[&action], roles, item.span);
            if let Callee::Task(task) = branch.callee {
                let method = self.model.tasks[task].methods[0];
                self.step_items(method, &name, &[Some(item)]);
                let notes = self.model.script.original.entry(Subject::Call(method, 0));
                notes.inject = Some(inject.clone());
            }
            behaviour.triggers.push(Trigger {
                when,
                action: Some(action),
                then: None,
                inject: Some(inject),
                contingency: behaviour.contingencies.len(),
                span: condition.span,
            });
            behaviour.contingencies.push(branch);
        }
    }

    fn inject(&mut self, item: &Node) -> Option<Inject> {
        if !item.is_map() {
            return item.mismatch("a map with `do` and `at`", self.report);
        }
        Fields::of(item).allow("an inject", &[INJECT_KEYS], self.report);
        let to = self.named_players(item, "to");
        let channel = item.get("channel").and_then(|it| it.word("a channel", self.report));
        let time = self.required(item, "at", "an inject")?;
        let at = time.parsed("a time such as 0, 20 min or 1 d 3 h", self.report, |word| {
            seconds(word.text)
        })?;
        if at > LATEST {
            self.report.error(Code::LIMIT, time.span, "`at` may be at most 366 d");
        }
        self.model.team.has_clock = true;
        Some(Inject { at, to, channel: channel.map(|it| it.text.trim().into()), span: time.span })
    }
}
