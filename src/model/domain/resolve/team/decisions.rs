//! `decide` items. Each becomes a task with a method for each option, whose first step is to choose it.

use crate::base::source::{Code, Fields, Node, Word, name};
use crate::model::actor::Actor;
use crate::model::domain::outline::{Declaration, Naming};
use crate::model::domain::resolve::network::Network;
use crate::model::domain::resolve::scope::{Roles, Scope, Usage};
use crate::model::domain::resolve::{COMMON_KEYS, Resolver};
use crate::model::domain::script::{Notes, Subject};
use crate::model::domain::team::Choice;
use crate::model::domain::{Action, ActionId, Body, Call, Callee, Name, TaskId, TaskSort};

const OPTION_KEYS: &[&str] = &["steps", "score", "why", "injects", "avoid", "debrief"];

/// An option whose steps are read, before the roles of all options are known.
struct ReadOption<'n> {
    declaration: Declaration<'n>,
    action: ActionId,
    network: Network<'n>,
}

impl Resolver<'_, '_> {
    /// Reads a `decide` item into a task of this name, and gives the call of that task.
    pub(in crate::model::domain::resolve) fn decide(
        &mut self,
        item: &Node,
        name: &str,
        outer: &mut Scope,
    ) -> Call {
        let fields = Fields::of(item);
        let question = item.get("decide").unwrap_or(item);
        let span = question.span;
        let mut scope = Scope::default();
        // Its texts and conditions may name a role of the method that none of its steps does.
        for role in outer.roles().iter().flatten().filter(|role| mentions(item, role)) {
            scope.role(Word { text: role, span }, Usage::Reads, self.report);
        }
        let declarations = self.section(&fields, "options", "option", Naming::Open);
        if declarations.len() < 2 {
            let message = "a decision needs `options`, and at least two of them";
            self.report.error(Code::MISSING_KEY, span, message);
        }
        let mut options = Vec::new();
        for declaration in declarations {
            options.push(self.read_option(declaration, name, &mut scope));
        }
        let (roles, args) = scope.pass_from(outer, span, self.report);

        let task = self.implied_task(name, TaskSort::Decision, roles.len(), span);
        let notes = Notes { label: self.text(question, &roles), ..Notes::default() };
        self.model.script.write(Subject::Task(task), notes);
        self.trains(Callee::Task(task), &fields);
        for option in options {
            self.define_option(task, option, &roles);
        }
        Call { callee: Callee::Task(task), args, load: None, span }
    }

    fn read_option<'n>(
        &mut self,
        declaration: Declaration<'n>,
        decision: &str,
        scope: &mut Scope,
    ) -> ReadOption<'n> {
        let Declaration { name, fields, .. } = &declaration;
        fields.allow("an option", &[OPTION_KEYS, COMMON_KEYS], self.report);
        let path = format!("{decision}.{}", name.text);
        let action = self.model.actions.push(Action {
            name: Name::new(path.as_str(), name.span),
            params: 0,
            by: Actor::Trainee,
            free: false,
            body: Body::default(),
            effects: Vec::new(),
        });
        let callee = Callee::Action(action);
        self.model.names.steps.insert(name::key(&path), callee);
        let choosing = Call { callee, args: Vec::new(), load: None, span: name.span };
        let mut network = self.network_after(choosing, &fields.list("steps"), &path, scope);
        let first_inject = network.calls.len();
        self.injects(fields, &mut network, scope);
        network.order.extend((first_inject..network.calls.len()).map(|inject| (0, inject)));
        ReadOption { declaration, action, network }
    }

    fn define_option(&mut self, task: TaskId, option: ReadOption<'_>, roles: &Roles) {
        let ReadOption { declaration: Declaration { name, fields, .. }, action, network } = option;
        let Network { calls, order, items, injects, .. } = network;
        let body = Body { roles: roles.to_vec(), ..Body::default() };
        let method = self.implied_method(task, name.text, body, calls, order);
        self.model.methods[method].name.span = name.span;
        let score = fields.one("score", self.report).and_then(|node| node.fraction(self.report));
        self.model.team.options.insert(method, Choice { action, score: score.unwrap_or(1.0) });

        let mut notes = self.read_notes(&fields, roles, false);
        notes.answer = notes.label.take();
        notes.why = self.text_under(&fields, "why", roles);
        notes.avoid = self.avoid(&fields, roles);
        self.model.script.write(Subject::Method(method), notes);

        let path = self.model.actions[action].name.text.clone();
        let mut behaviour = Default::default();
        self.conditional_injects(&fields, roles, &path, &mut behaviour);
        behaviour.contingencies.extend(self.step_items(method, &path, &items).contingencies);
        self.model.numbers.write(method.into(), behaviour);
        self.note_injects(method, injects);
    }
}

/// Whether a word stands anywhere in an item, as a role in a call or a text does.
fn mentions(node: &Node, role: &str) -> bool {
    if let Some(text) = node.text() {
        return text.split(|c| !name::is_name_char(c)).any(|word| word.starts_with(role));
    }
    if node.is_map() {
        return node.entries().iter().any(|entry| mentions(&entry.value, role));
    }
    node.is_list() && node.items().iter().any(|item| mentions(item, role))
}
