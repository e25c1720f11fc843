//! Lowers a scenario into a closed world, which means that it translates it into the model of PDDL
//! and HDDL.
//!
//! The world has the scenario's objects as they are when the trainee starts, and every method and
//! action of the domain that could apply there. The scenario's steps become a plan. Here `source`
//! is the domain's model, and `closed` the module of the model that is being made.

mod applicable;
mod classical;
mod conditions;
mod names;
mod omissions;
mod rounds;
mod scope;
pub mod write;

use std::collections::BTreeMap;

use compact_str::CompactString;

use self::applicable::Applicable;
use self::conditions::ConditionLowering;
use self::names::Namer;
use self::rounds::{Rounds, Unrolled};
use self::scope::RoleScope;
use super::model::{
    self as closed, Formula, Object, ObjectDeclaration, ROOT_TYPE, Signature, Subtask, TaskSymbol,
    Term, Type, TypeDeclaration, name_key,
};
use super::plan::{Expansion, Plan, Step};
use crate::model::actor::Actor;
use crate::model::derive::Semantics;
use crate::model::domain::{ActionId, Callee, KindSort, MethodId, Model, Owner, TaskId};
use crate::planners::scenario::ground::{Arg, ResolvedScenario};
use crate::planners::scenario::{Precedence, Record, Task};

/// The one type, which objects and values alike have.
const ENTITY: Type = 1;

/// A closed world, and the scenario's steps as a plan in it.
pub struct Lowered {
    pub model: closed::Model,
    pub plan: Plan,
    /// What the scenario has that this world has not.
    pub left_out: Vec<&'static str>,
    /// Whether the plan has a loop with several rounds.
    has_rounds: bool,
}

struct Lowering<'l> {
    source: &'l Model,
    resolved: &'l ResolvedScenario,
    conditions: ConditionLowering<'l>,
    /// What each of the domain's actions and tasks has become.
    symbols: BTreeMap<Callee, TaskSymbol>,
    /// The position that each of the domain's methods has got. That of a loop has one for each number
    /// of rounds before it, and any other has 0 there.
    methods: BTreeMap<(MethodId, u32), usize>,
    rounds: Rounds,
    /// Actions and tasks share one name space.
    task_names: Namer,
}

/// Lowers a scenario, which must be valid.
pub fn lower(
    semantics: Semantics<'_>,
    record: &Record,
    resolved: &ResolvedScenario,
    order: &Precedence<'_>,
) -> Lowered {
    let source = semantics.model;
    let root = record.offers.len();
    let applicable = Applicable::of(semantics, resolved, order, root);
    let (model, entities) = entities(source, record);
    let conditions =
        ConditionLowering::new(semantics, &resolved.kinds, entities, &applicable, model);
    let mut lowering = Lowering {
        source,
        resolved,
        conditions,
        symbols: BTreeMap::new(),
        methods: BTreeMap::new(),
        rounds: Rounds::of(source, resolved),
        task_names: Namer::default(),
    };
    for &action in &applicable.actions {
        lowering.action(action);
    }
    lowering.methods(&applicable.methods);
    let plan = lowering.plan(record, order);
    let has_rounds = (0..resolved.nodes.len()).any(|node| lowering.rounds.before(node) > 1);
    let left_out = omissions::omissions(source, record, resolved, &applicable);
    let mut model = lowering.conditions.model;
    model.init.sort_unstable();
    model.init.dedup();
    Lowered { model, plan, left_out, has_rounds }
}

/// A model whose objects are the domain's values and then the scenario's objects. Also gives what
/// each of them is in the scenario.
fn entities(source: &Model, record: &Record) -> (closed::Model, Vec<Arg>) {
    let mut entities = Vec::new();
    let mut names = Vec::new();
    for (id, kind) in source.kinds.iter() {
        if kind.sort == KindSort::Value {
            entities.push(Arg::Named(id));
            names.push(&kind.name.text);
        }
    }
    let constant_count = entities.len();
    for (position, object) in record.objects.iter().enumerate() {
        entities.push(Arg::Object(position));
        names.push(&object.id);
    }
    let declare_type =
        |name: &str, parents| TypeDeclaration { name: name.into(), parents, members: Vec::new() };
    let mut model = closed::Model {
        domain: Namer::default().name(&[&source.name]),
        problem: Namer::default().name(&["scenario", &record.fingerprint]),
        types: vec![declare_type("object", Vec::new()), declare_type("entity", vec![ROOT_TYPE])],
        constant_count,
        ..closed::Model::default()
    };
    let mut namer = Namer::default();
    for (object, name) in (0..).zip(names) {
        let name = namer.name(&[name]);
        model.names.objects.insert(name_key(&name), object);
        model.objects.push(ObjectDeclaration { name, types: vec![ENTITY] });
    }
    model.fill_type_members();
    (model, entities)
}

impl Lowering<'_> {
    fn model(&mut self) -> &mut closed::Model {
        &mut self.conditions.model
    }

    /// Gives an action or a task its name, and notes which of the domain's it stands for. A
    /// template stands for none.
    fn declare(
        &mut self,
        source: Option<Callee>,
        name: &str,
        lowered: TaskSymbol,
    ) -> CompactString {
        // Only the names of loops, decisions and the choosing of options have points in them.
        let name = self.task_names.name(&[&name.replace('.', "-")]);
        self.model().names.task_symbols.insert(name_key(&name), lowered);
        if let Some(source) = source {
            self.symbols.insert(source, lowered);
        }
        name
    }

    /// Adds an action. Its parameters are all its roles that have names.
    fn action(&mut self, id: ActionId) {
        let declared = &self.source.actions[id];
        let mut scope = RoleScope::of(&declared.body.roles);
        let arity = scope.named_count;
        let unnamed_roles = (arity..scope.variables.len()).collect();
        let mut conjuncts = Vec::new();
        if let Actor::Agent(role) = declared.by {
            conjuncts.push(self.conditions.can(id, scope.roles[role]));
        }
        // The needs that mention a role without a name go under one `exists`.
        let mut quantified = Vec::new();
        for need in self.conditions.needs(&declared.body, &mut scope) {
            if need.free_variables().iter().all(|&variable| variable < arity) {
                conjuncts.push(need);
            } else {
                quantified.push(need);
            }
        }
        if !quantified.is_empty() {
            conjuncts.push(Formula::Exists(unnamed_roles, Box::new(Formula::all(quantified))));
        }
        let precondition = Formula::all(conjuncts);
        let effects = self.conditions.effects(&declared.effects, &scope);
        let number = self.model().actions.len();
        let symbol = TaskSymbol::Action(number);
        let name = self.declare(Some(Callee::Action(id)), &declared.name.text, symbol);
        self.model().actions.push(closed::Action {
            head: Signature { name, arity, variables: scope.variables },
            precondition,
            effects,
            costs: Vec::new(),
        });
    }

    /// Adds some methods, and the tasks that they carry out.
    fn methods(&mut self, methods: &[MethodId]) {
        // A method may have any task as a subtask, so all tasks are declared first.
        let tasks: Vec<usize> = methods.iter().map(|&method| self.task_of(method)).collect();
        let mut names = Namer::default();
        for (&method, task) in methods.iter().zip(tasks) {
            let declared = self.source.methods[method].task;
            match declared.and_then(|id| Some((id, self.source.numbers.loops.get(&id)?))) {
                Some((id, repeated)) if method == repeated.enough => {
                    self.unroll(id, task, methods.contains(&repeated.again), &mut names);
                }
                Some(_) => {}
                None => self.method(method, 0, task, None, &mut names),
            }
        }
    }

    /// Adds the methods of a loop whose first round is the task `first`, and a task for each later round.
    fn unroll(&mut self, id: TaskId, first: usize, has_round: bool, names: &mut Namer) {
        let repeated = &self.source.numbers.loops[&id];
        let Unrolled { ends, is_open } = match has_round {
            true => self.rounds.unrolled(id, repeated),
            false => Unrolled { ends: [0].into(), is_open: false },
        };
        let last = ends.last().copied().unwrap_or(0);
        let head = self.model().tasks[first].clone();
        let mut task = first;
        for before in 0..=last {
            if ends.contains(&before) {
                self.method(repeated.enough, before, task, None, names);
            }
            if before < last {
                let next = self.model().tasks.len();
                let name = format!("{}-after-{}", head.name, before + 1);
                let name = self.declare(None, &name, TaskSymbol::Task(next));
                self.model().tasks.push(Signature { name, ..head.clone() });
                self.method(repeated.again, before, task, Some(next), names);
                task = next;
            } else if is_open {
                self.method(repeated.again, before, task, Some(task), names);
            }
        }
    }

    /// The task that a method carries out, which is added if it is new. A template gets a task of
    /// its own, whose parameters are all its roles that have names.
    fn task_of(&mut self, method: MethodId) -> usize {
        let source = self.source;
        let method = &source.methods[method];
        let callee = method.task.map(Callee::Task);
        if let Some(callee) = callee
            && let Some(&TaskSymbol::Task(known)) = self.symbols.get(&callee)
        {
            return known;
        }
        let mut scope = RoleScope::of(&method.body.roles);
        let (name, arity) = match method.task {
            Some(task) => (&source.tasks[task].name, source.tasks[task].params),
            None => (&method.name, scope.named_count),
        };
        let number = self.model().tasks.len();
        let name = self.declare(callee, &name.text, TaskSymbol::Task(number));
        scope.variables.truncate(arity);
        self.model().tasks.push(Signature { name, arity, variables: scope.variables });
        number
    }

    /// In a loop, the method comes after `rounds` rounds, and calls the task `next` in place of the loop.
    fn method(
        &mut self,
        id: MethodId,
        rounds: u32,
        task: usize,
        next: Option<usize>,
        names: &mut Namer,
    ) {
        let declared = &self.source.methods[id];
        let head = self.model().tasks[task].clone();
        let mut scope = RoleScope::of(&declared.body.roles);
        let mut subtasks = Vec::new();
        for (position, call) in declared.calls.iter().enumerate() {
            let symbol = match next {
                Some(next) if declared.task.map(Callee::Task) == Some(call.callee) => {
                    TaskSymbol::Task(next)
                }
                _ => self.symbols[&call.callee],
            };
            let mut args: Vec<Term> =
                call.args.iter().filter_map(|&term| self.conditions.term(term, &scope)).collect();
            // The rest of an action's roles are the method's to choose.
            for param in &self.conditions.model.signature(symbol).params()[args.len()..] {
                let without_mark = &param.name[1..];
                args.push(Term::Variable(scope.add(without_mark)));
            }
            let predecessors = declared.order.iter().filter(|&&(_, later)| later == position);
            let after = predecessors.map(|&(earlier, _)| earlier).collect();
            subtasks.push(Subtask { symbol, args, after });
        }
        let arity = scope.variables.len();
        let precondition = Formula::all(self.conditions.needs(&declared.body, &mut scope));
        let name = names.name(&[&head.name, &declared.name.text]);
        let task = Some((task, (0..head.arity).map(Term::Variable).collect()));
        let number = self.model().methods.len();
        self.methods.insert((id, rounds), number);
        self.model().methods.push(closed::Method {
            head: Signature { name, arity, variables: scope.variables },
            task,
            precondition,
            subtasks,
        });
    }

    /// The action or task that a node of the scenario is, with the fillers of its named roles as
    /// arguments. `None` for an offer.
    fn ground_task(&self, node: usize) -> Option<(TaskSymbol, Vec<Object>)> {
        let rounds = self.rounds.before(node);
        let node = &self.resolved.nodes[node];
        let model = &self.conditions.model;
        let symbol = match node.owner {
            Owner::Action(action) => *self.symbols.get(&Callee::Action(action))?,
            Owner::Method(method) => {
                let (task, _) =
                    model.methods[*self.methods.get(&(method, rounds))?].task.as_ref()?;
                TaskSymbol::Task(*task)
            }
            Owner::Offer(_) => return None,
        };
        let fillers = node.roles.iter().filter_map(|&arg| self.conditions.entity(arg));
        Some((symbol, fillers.take(model.signature(symbol).arity).collect()))
    }

    /// The scenario's steps as a plan, without those that happen before the trainee starts. It also
    /// adds the initial network.
    fn plan(&mut self, record: &Record, order: &Precedence<'_>) -> Plan {
        // The scenario's nodes are its offers, then its tasks with the template first, and then its
        // steps.
        let root = record.offers.len();
        let first_step = record.offers.len() + record.tasks.len();
        let nodes = &self.resolved.nodes;
        let steps =
            Vec::from_iter((first_step..nodes.len()).filter(|&node| !order.before(node, root)));
        // In the plan, the steps are numbered before the tasks.
        let ids: BTreeMap<usize, u64> =
            steps.iter().copied().chain(root..first_step).zip(0..).collect();
        let model = &self.conditions.model;
        let step = |node: usize| {
            let (symbol, args) = self.ground_task(node)?;
            Some(Step::of(model, ids[&node], symbol, &args))
        };
        let expansion = |(node, task): (usize, &Task)| {
            let Owner::Method(method) = nodes[node].owner else { return None };
            let children =
                task.children.iter().filter_map(|child| Some(ids[&order.number(child)?]));
            let lowered = self.methods[&(method, self.rounds.before(node))];
            Some(Expansion {
                task: step(node)?,
                method: model.methods[lowered].head.name.to_string(),
                children: children.collect(),
            })
        };
        // Beside the template stands each step that an agent adds in mid-exercise.
        let mut roots = vec![root];
        roots.extend(steps.iter().filter(|&&node| self.resolved.callers[node].is_none()));
        let plan = Plan {
            steps: steps.iter().copied().filter_map(step).collect(),
            roots: Some(roots.iter().map(|node| ids[node]).collect()),
            tasks: (root..).zip(&record.tasks).filter_map(expansion).collect(),
        };
        self.add_initial_network(&roots);
        plan
    }

    /// Adds an initial network that has these nodes of the scenario, in no order.
    fn add_initial_network(&mut self, nodes: &[usize]) {
        let head = Signature { name: ":htn".into(), ..Signature::default() };
        let mut network = closed::Method { head, ..closed::Method::default() };
        for (symbol, objects) in nodes.iter().filter_map(|&node| self.ground_task(node)) {
            let args = objects.into_iter().map(Term::Object).collect();
            network.subtasks.push(Subtask { symbol, args, after: Vec::new() });
        }
        self.model().methods.push(network);
    }
}
