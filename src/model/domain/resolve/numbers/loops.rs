//! `repeat` items. Each becomes a task that either does one more round and calls itself, or ends.

use crate::base::source::{Code, Fields, Node, Span};
use crate::model::domain::numbers::{Loop, MAX_ROUNDS};
use crate::model::domain::resolve::Resolver;
use crate::model::domain::resolve::scope::Scope;
use crate::model::domain::{Body, Call, Callee, TaskSort, Term};

impl Resolver<'_, '_> {
    /// Reads a `repeat` item into a task of this name, and gives the call of that task.
    pub(in crate::model::domain::resolve) fn repeat(
        &mut self,
        item: &Node,
        name: &str,
        outer: &mut Scope,
    ) -> Call {
        let fields = Fields::of(item);
        let span = item.get("repeat").map_or(item.span, |node| node.span);
        let mut scope = Scope::default();
        let mut network = self.network(&fields.list("repeat"), name, span, &mut scope);
        let until = self.guards(&fields.list("until"), &mut scope);
        let (min, max) = self.rounds(item, span);
        if item.get("repeat").is_some_and(|node| node.items().is_empty()) {
            self.report.error(Code::WRONG_VALUE, span, "`repeat` takes a step, or a list of them");
        }
        let (roles, args) = scope.pass_from(outer, span, self.report);

        let task = self.implied_task(name, TaskSort::Loop, roles.len(), span);
        let callee = Callee::Task(task);
        let own_roles = (0..roles.len()).map(Term::Role).collect();
        network.end_with(Call { callee, args: own_roles, load: None, span });
        let body = || Body { roles: roles.clone(), ..Body::default() };
        let again = self.implied_method(task, "again", body(), network.calls, network.order);
        let behaviour = self.step_items(again, name, &network.items);
        self.model.numbers.write(again.into(), behaviour);
        let enough = self.implied_method(task, "enough", body(), Vec::new(), Vec::new());
        let until_span = item.get("until").map_or(span, |node| node.span);
        self.model
            .numbers
            .loops
            .insert(task, Loop { again, enough, until, min, max, span: until_span });
        Call { callee, args, load: None, span }
    }

    /// The least and the most rounds of a loop.
    fn rounds(&mut self, item: &Node, span: Span) -> (u32, Option<u32>) {
        let mut count = |key: &str| {
            let expected = format!("a number of rounds from 0 to {MAX_ROUNDS}");
            item.get(key)?
                .parsed(&expected, self.report, |word| word.whole().filter(|&it| it <= MAX_ROUNDS))
        };
        let min = count("min").unwrap_or(1);
        let max = count("max");
        if let Some((node, max)) = item.get("max").zip(max)
            && max < min.max(1)
        {
            let message = format!("`max` must be at least {}", min.max(1));
            self.report.error(Code::BAD_RANGE, node.span, message);
        }
        if item.get("max").is_none() && item.get("until").is_none_or(|node| node.items().is_empty())
        {
            let message = "this loop cannot end: it has neither `until` nor `max`";
            self.report.error(Code::ENDLESS_LOOP, span, message);
        }
        (min, max)
    }
}
