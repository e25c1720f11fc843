//! The initial state, the goal and the metric.

use super::conditions::Scope;
use super::sexp::Sexp;
use super::{Definition, Reader};
use crate::planning::model::key;

impl Reader {
    pub(super) fn problem(&mut self, problem: &Definition<'_>) {
        self.model.problem = problem.name.word().unwrap_or_default().into();
        for stated in problem.bodies(":domain").flatten() {
            if stated.word().is_some_and(|name| key(name) != key(&self.model.domain)) {
                let message =
                    format!("this problem names another domain than {}", self.model.domain);
                self.warnings.error("other-domain", stated.span(), message);
            }
        }
        for word in [":htn", ":goal"] {
            if let [first, second, ..] = Vec::from_iter(problem.all(word))[..] {
                self.errors.repeated("section", word, second.span(), first.span());
            }
        }
        problem
            .bodies(":init")
            .flatten()
            .flat_map(Sexp::conjuncts)
            .for_each(|item| _ = self.fact(item));
        problem.bodies(":htn").take(1).for_each(|items| self.initial_network(items));
        let mut scope = Scope::default();
        match problem.all(":goal").next().map(|section| (section, section.after(":goal"))) {
            Some((section, Some([_, _, ..]))) => {
                _ = self.misshapen::<()>(section, "(:goal CONDITION)")
            }
            Some((_, goal)) => {
                self.model.goal = self.condition(goal.and_then(<[_]>::first), &mut scope)
            }
            None if self.model.network().is_some() => {}
            None => {
                _ = self.errors.error(
                    "missing-key",
                    problem.name.span(),
                    "a problem needs a (:goal ...) or an (:htn ...)",
                )
            }
        }
        self.model.goal_variables = scope.variables;
        for metric in problem.all(":metric") {
            match metric.after(":metric") {
                Some([sense, total])
                    if sense.is("minimize") && total.after("total-cost").is_some() =>
                {
                    self.function(total, &Scope::default());
                }
                Some([sense, total])
                    if sense.is("minimize")
                        && (total.after("total-time").is_some() || total.is("total-time")) => {}
                _ => self.unsupported(metric, "metrics other than minimize (total-cost)"),
            }
        }
    }

    fn fact(&mut self, item: &Sexp<'_>) -> Option<()> {
        let scope = Scope::default();
        if let Some([function, value]) = item.after("=") {
            let (function, value) = (self.function(function, &scope), self.number(value));
            self.model.values.insert(function?.ground(&[]), value?);
        } else if let Some([atom]) = item.after("not") {
            // All that is not stated is false already.
            self.atom(atom, &scope);
        } else if let Some([_, Sexp::List(..)]) = item.after("at") {
            self.unsupported(item, "timed initial literals");
        } else {
            let fact = self.basic_atom(item, &scope)?.ground(&[]);
            self.model.init.push(fact);
        }
        Some(())
    }
}
