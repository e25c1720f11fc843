//! Parameters, needs, effects and calls, and the terms that stand in them.

use super::Resolver;
use super::scope::{Scope, Usage, find_role};
use crate::base::source::{Code, Fields, Node, Word, name};
use crate::model::domain::atom::Atom;
use crate::model::domain::numbers::Comparison;
use crate::model::domain::{
    Call, Callee, CondId, ConditionSort, Constraint, KindSort, Literal, Term, Test,
};

impl Resolver<'_, '_> {
    pub(super) fn params<'n>(&mut self, fields: &Fields<'n>) -> Vec<Word<'n>> {
        let params = self.names(&fields.list("params"));
        for (position, param) in params.iter().enumerate() {
            self.check_role(*param);
            let same = |other: &&Word<'_>| name::key(other.text) == name::key(param.text);
            if let Some(first) = params[..position].iter().find(same) {
                self.report.repeated("parameter", param.text, param.span, first.span);
            }
        }
        params
    }

    /// Reports a word that cannot be the name of a role.
    pub(super) fn check_role(&mut self, word: Word<'_>) {
        if !name::is_role(word.text) || !name::is_name(word.text) || word.text == "Self" {
            let message = format!("a role must stand here, not \"{}\"", word.text);
            self.report
                .error(Code::WRONG_SORT, word.span, message)
                .help("a role starts with a capital A to Z, and is not `Self`");
        }
    }

    /// Reads `needs` and `brings` into the scope, and returns the comparisons among the needs.
    pub(super) fn needs(&mut self, fields: &Fields<'_>, scope: &mut Scope) -> Vec<Comparison> {
        let (atoms, comparisons) = self.atoms_and_comparisons(&fields.list("needs"));
        for atom in atoms {
            self.need(&atom, scope);
        }
        let needed = scope.body.needs.len();
        for atom in self.atoms(&fields.list("brings")) {
            self.need(&atom, scope);
        }
        scope.body.brought = scope.body.needs.len() - needed;
        comparisons.iter().filter_map(|parts| self.comparison(parts, scope)).collect()
    }

    fn need(&mut self, atom: &Atom<'_>, scope: &mut Scope) {
        let constraint = if atom.name.text == "!=" {
            Some(self.inequality(atom, scope))
        } else if name::key(atom.name.text) == "is" {
            self.kind_constraint(atom, scope)
        } else {
            let sorts = [ConditionSort::Service, ConditionSort::State, ConditionSort::Relation];
            let Some(cond) = self.condition(atom.name, "service, state or relation", &sorts) else {
                self.excuse_roles(atom, scope);
                return;
            };
            if self.model.conditions[cond].sort != ConditionSort::Relation {
                let literal = self.literal(atom, cond, scope, Usage::of_need(atom.positive));
                scope.body.needs.push(literal);
                return;
            }
            Some(self.relation_constraint(atom, cond, scope))
        };
        scope.body.constraints.extend(constraint);
    }

    /// Reads `A != B`.
    fn inequality(&mut self, atom: &Atom<'_>, scope: &mut Scope) -> Constraint {
        let args = Vec::from_iter(atom.args.iter().map(|&arg| self.term(arg, scope, Usage::Reads)));
        self.reject_any(&args, atom, "in `!=`");
        constraint(Test::Differ, args, atom)
    }

    /// Reads `is(Role, kind)`.
    fn kind_constraint(&mut self, atom: &Atom<'_>, scope: &mut Scope) -> Option<Constraint> {
        if !self.check_arity(atom, 2, None) {
            return None;
        }
        let args = vec![self.kind_term(atom.args[0], scope, Usage::of_need(atom.positive))];
        self.reject_any(&args, atom, "in `is`");
        let kind = self.kind(atom.args[1], "kind or set of values", |_| true)?;
        Some(constraint(Test::Is(kind), args, atom))
    }

    fn relation_constraint(
        &mut self,
        atom: &Atom<'_>,
        relation: CondId,
        scope: &mut Scope,
    ) -> Constraint {
        let declared = &self.model.conditions[relation];
        self.check_arity(atom, declared.arity, declared.name.span);
        let args = atom.args.iter().map(|&arg| self.kind_term(arg, scope, Usage::Reads)).collect();
        constraint(Test::Relation(relation), args, atom)
    }

    pub(super) fn effects(&mut self, nodes: &[&Node], scope: &mut Scope) -> Vec<Literal> {
        let sorts = [ConditionSort::Service, ConditionSort::State];
        let mut effects = Vec::new();
        for atom in self.atoms(nodes) {
            if let Some(cond) = self.condition(atom.name, "service or state", &sorts) {
                let effect = self.literal(&atom, cond, scope, Usage::Reads);
                self.reject_any(&effect.args, &atom, "in an effect");
                effects.push(effect);
            }
        }
        effects
    }

    /// Resolves the arguments of a service or state. A service with no argument is short for
    /// `service(_)`.
    pub(super) fn literal(
        &mut self,
        atom: &Atom<'_>,
        cond: CondId,
        scope: &mut Scope,
        usage: Usage,
    ) -> Literal {
        let is_service = self.model.is_service(cond);
        let args = if is_service && atom.args.is_empty() {
            vec![self.term(Word { text: "_", span: atom.span }, scope, usage)]
        } else {
            let condition = &self.model.conditions[cond];
            if condition.arity == 0 && !atom.args.is_empty() {
                let text = atom.name.text;
                let roles = Vec::from_iter(atom.args.iter().map(|arg| arg.text)).join(", ");
                self.report
                    .wrong_arity(text, 0, atom.args.len(), atom.span, Some(condition.name.span))
                    .help(format!("a state of something is declared with its parameters, as in {text}({roles})"));
            } else {
                self.check_arity(atom, condition.arity, condition.name.span);
            }
            atom.args.iter().map(|&arg| self.term(arg, scope, usage)).collect()
        };
        if is_service && matches!(args[..], [Term::Constant(_)]) {
            self.report.error(
                Code::WRONG_SORT,
                atom.span,
                "a service is offered by an object, not by a value",
            );
        }
        Literal { cond, positive: atom.positive, args, span: atom.span }
    }

    pub(super) fn call(&mut self, atom: &Atom<'_>, scope: &mut Scope) -> Option<Call> {
        let args = atom.args.iter().map(|&arg| self.term(arg, scope, Usage::Binds)).collect();
        if !atom.positive || atom.name.text == "!=" {
            self.report.error(
                Code::BAD_ATOM,
                atom.span,
                "a call must stand here; conditions go in `needs`",
            );
            return None;
        }
        let callee = self.callee(atom.name)?;
        let params = match callee {
            Callee::Action(action) => self.model.actions[action].params,
            Callee::Task(task) => self.model.tasks[task].params,
        };
        self.check_arity(atom, params, self.model.callee_name(callee).span);
        Some(Call { callee, args, load: None, span: atom.span })
    }

    /// Resolves a call that must be of an agent's action. A message calls where it stands `place`.
    pub(super) fn agent_call(
        &mut self,
        atom: &Atom<'_>,
        place: &str,
        scope: &mut Scope,
    ) -> Option<Call> {
        let call = self.call(atom, scope)?;
        if !self.is_agents_action(call.callee) {
            let message =
                format!("{place} takes an agent's action, and \"{}\" is not one", atom.name.text);
            self.report
                .error(Code::WRONG_SORT, atom.name.span, message)
                .help("an agent's action has `by`");
        }
        Some(call)
    }

    /// Resolves a role or a value. What cannot be resolved is reported, and becomes a role with no
    /// name.
    fn term(&mut self, word: Word<'_>, scope: &mut Scope, usage: Usage) -> Term {
        if word.text == "_" {
            return match usage {
                Usage::Binds => Term::Role(scope.anonymous_role()),
                Usage::Reads => Term::Any,
            };
        }
        if name::is_role(word.text) {
            return Term::Role(scope.role(word, usage, self.report));
        }
        let kind = self.model.kind(word.text);
        if kind.is_some_and(|kind| !self.model.kinds[kind].sort.is_plain()) {
            let message =
                format!("\"{}\" is a kind, but a role or value must stand here", word.text);
            let help = format!("use a role, and add the need is(Role, {})", word.text);
            self.report.error(Code::WRONG_SORT, word.span, message).help(help);
        } else if kind.is_none()
            && let Some(role) = find_role(&scope.body.roles, word.text)
        {
            // It is a role that has lost its capital.
            self.report.unknown("value", word.text, word.span, scope.body.roles[role].as_deref());
        } else if let Some(value) = self.kind(word, "value", |sort| sort == KindSort::Value) {
            return Term::Constant(value);
        }
        Term::Role(scope.anonymous_role())
    }

    /// Resolves an argument of a relation or of `is`, where a type or object may stand as well.
    fn kind_term(&mut self, word: Word<'_>, scope: &mut Scope, usage: Usage) -> Term {
        match word.text {
            "_" => Term::Any,
            text if name::is_role(text) => self.term(word, scope, usage),
            _ => match self.kind(word, "kind or value", |_| true) {
                Some(kind) => Term::Constant(kind),
                None => Term::Role(scope.anonymous_role()),
            },
        }
    }

    fn reject_any(&mut self, args: &[Term], atom: &Atom<'_>, place: &str) {
        if args.contains(&Term::Any) {
            let message = format!("a named role must stand {place}; `_` may not");
            self.report.error(Code::STRAY_ROLE, atom.span, message);
        }
    }

    /// Takes the roles of a need that could not be resolved as bound, so that one mistake gives one
    /// error.
    fn excuse_roles(&mut self, atom: &Atom<'_>, scope: &mut Scope) {
        for &arg in atom.args.iter().filter(|arg| name::is_role(arg.text)) {
            scope.role(arg, Usage::Binds, self.report);
        }
    }
}

fn constraint(test: Test, args: Vec<Term>, atom: &Atom<'_>) -> Constraint {
    Constraint { test, positive: atom.positive, args, span: atom.span }
}
