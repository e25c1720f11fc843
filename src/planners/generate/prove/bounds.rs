//! What may be below a task, fill a role or still come, in one setting. Each is worked out from the
//! fixpoints when it is first asked for, and errs only on the side of too much.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::sites::Site;
use crate::model::derive::{Achievers, Item, Ontology, Reachability, Semantics};
use crate::model::domain::script::Subject;
use crate::model::domain::{
    ActionId, Callee, CondId, KindId, KindSort, MethodId, Model, Owner, SettingId, Table, TaskId,
    Term, Test,
};

pub struct Bounds<'b> {
    pub model: &'b Model,
    pub ontology: &'b Ontology,
    pub reachability: &'b Reachability,
    /// For each setting that the drill may be in, that setting and all above it.
    pub settings: Vec<Vec<SettingId>>,
    /// The objects that may be placed.
    pub objects: Vec<KindId>,
    /// The viable actions that may stand outside the task tree: in a story, or added for a state.
    pub outside: Vec<ActionId>,
    /// The tasks and actions that some method calls as critical.
    pub critical: FxHashSet<Callee>,
    /// The actions that some method has as an inject.
    pub injected: FxHashSet<Owner>,
    /// The viable bodies that have contingencies, and the offers with some that a step may wake.
    pub holders: Vec<ContingencyHolder>,
    unavoidable: OnceCell<Table<TaskId, Option<BTreeSet<ActionId>>>>,
    below: Memo<TaskId, [Owner]>,
    pub(super) sites: Memo<(MethodId, TaskId), [Site]>,
    pub(super) longest: Memo<TaskId, f64>,
    fillers: Memo<(Owner, usize), [KindId]>,
    achievers: Memo<Item, Achievers>,
}

pub struct ContingencyHolder {
    pub owner: Owner,
    /// For an offer, the actions that start its service, and so may bring it into force.
    pub wakers: Vec<ActionId>,
}

impl<'b> Bounds<'b> {
    pub fn new(reachability: &'b Reachability, settings: &[Option<SettingId>]) -> Self {
        let model = reachability.model();
        let ontology = &*reachability.derived.ontology;
        let semantics = Semantics { model, ontology };
        let lineage = |&setting: &Option<SettingId>| {
            setting.map(|setting| semantics.settings_above(setting).to_vec()).unwrap_or_default()
        };
        let mut in_stories = FxHashSet::default();
        for (id, offer) in model.offers.iter() {
            if reachability.is_viable(Owner::Offer(id)) {
                in_stories.extend(offer.story.iter().map(|call| call.callee));
            }
        }
        let is_outside = |&action: &ActionId| {
            (model.actions[action].free || in_stories.contains(&Callee::Action(action)))
                && reachability.is_viable(Owner::Action(action))
        };
        let mut critical = FxHashSet::default();
        for (subject, notes) in model.script.original.iter() {
            if let Subject::Call(method, position) = subject
                && notes.critical
            {
                critical.insert(model.methods[method].calls[position].callee);
            }
        }
        let mut injected = FxHashSet::default();
        for method in model.methods.rows() {
            for call in &method.calls[method.steps().len()..] {
                if let Callee::Action(action) = call.callee {
                    injected.insert(Owner::Action(action));
                }
            }
        }
        let mut holders = Vec::new();
        for owner in model.owners().filter(|&owner| model.contingencies_of(owner).next().is_some())
        {
            let wakers = match owner {
                Owner::Offer(offer) => {
                    Vec::from_iter(ontology.setters(model, model.offers[offer].service))
                }
                _ => Vec::new(),
            };
            if reachability.is_viable(owner) || !wakers.is_empty() {
                holders.push(ContingencyHolder { owner, wakers });
            }
        }
        let is_placeable = |&kind: &KindId| model.is_object(kind) && reachability.admits(kind);
        Bounds {
            model,
            ontology,
            reachability,
            settings: settings.iter().map(lineage).collect(),
            objects: model.kinds.ids().filter(is_placeable).collect(),
            outside: model.actions.ids().filter(is_outside).collect(),
            critical,
            injected,
            holders,
            unavoidable: OnceCell::new(),
            below: Memo::default(),
            sites: Memo::default(),
            longest: Memo::default(),
            fillers: Memo::default(),
            achievers: Memo::default(),
        }
    }

    /// The viable methods of a task.
    pub fn methods(&self, task: TaskId) -> impl Iterator<Item = MethodId> {
        let methods = self.model.tasks[task].methods.iter().copied();
        methods.filter(|&method| self.reachability.is_viable(Owner::Method(method)))
    }

    /// The actions and methods of all the nodes that may be below a task.
    pub fn below(&self, task: TaskId) -> Rc<[Owner]> {
        self.below.get(task, || {
            let mut found = Vec::new();
            let mut seen = FxHashSet::default();
            let mut open = Vec::from_iter(self.methods(task));
            while let Some(method) = open.pop() {
                for call in &self.model.methods[method].calls {
                    match call.callee {
                        _ if !seen.insert(call.callee) => {}
                        Callee::Action(action) => found.push(Owner::Action(action)),
                        Callee::Task(step) => {
                            found.extend(self.methods(step).map(Owner::Method));
                            open.extend(self.methods(step));
                        }
                    }
                }
            }
            found.into()
        })
    }

    /// The actions that are below a task however it is decomposed.
    pub fn unavoidable(&self, task: TaskId) -> impl Iterator<Item = ActionId> {
        let unavoidable = self.unavoidable.get_or_init(|| {
            // `None` is a task for which no decomposition has been found yet. The sets only shrink.
            let mut unavoidable = self.model.tasks.map(|_| None);
            let mut has_changed = true;
            while std::mem::take(&mut has_changed) {
                for task in self.model.tasks.ids() {
                    let each = self
                        .methods(task)
                        .filter_map(|method| self.always_in(method, &unavoidable));
                    let shared = each.reduce(|shared, next| &shared & &next);
                    has_changed |= shared != unavoidable[task];
                    unavoidable[task] = shared;
                }
            }
            unavoidable
        });
        unavoidable[task].iter().flatten().copied()
    }

    fn always_in(
        &self,
        method: MethodId,
        unavoidable: &Table<TaskId, Option<BTreeSet<ActionId>>>,
    ) -> Option<BTreeSet<ActionId>> {
        let mut actions = BTreeSet::new();
        for call in &self.model.methods[method].calls {
            match call.callee {
                Callee::Action(action) => actions.extend([action]),
                Callee::Task(task) => actions.extend(unavoidable[task].as_ref()?),
            }
        }
        Some(actions)
    }

    /// The objects and values that meet what a body itself asks of one of its roles, sorted.
    pub fn fillers(&self, owner: Owner, role: usize) -> Rc<[KindId]> {
        self.fillers.get((owner, role), || {
            let kinds = self.model.kinds.iter();
            let values = kinds.filter(|(_, kind)| kind.sort == KindSort::Value).map(|(id, _)| id);
            let mut kinds = Vec::from_iter(values.chain(self.objects.iter().copied()));
            kinds.retain(|&kind| self.suits(owner, role, kind));
            kinds.sort_unstable();
            kinds.into()
        })
    }

    fn suits(&self, owner: Owner, role: usize, kind: KindId) -> bool {
        let Bounds { model, ontology, .. } = self;
        let body = model.body(owner);
        let own = [Term::Role(role)];
        if let Owner::Action(action) = owner
            && model.actions[action].by.agent() == Some(role)
            && ontology.believability(model, kind, action).is_none()
        {
            return false;
        }
        let mut services = body
            .needs
            .iter()
            .filter(|need| need.positive && need.args == own && model.is_service(need.cond));
        let mut constraints = body.constraints.iter().filter(|constraint| constraint.args == own);
        services.all(|need| self.may_provide(kind, need.cond))
            && constraints.all(|constraint| match constraint.test {
                Test::Is(above) => ontology.is(kind, above) == constraint.positive,
                Test::Differ | Test::Relation(_) => true,
            })
    }

    fn may_provide(&self, kind: KindId, service: CondId) -> bool {
        let offers = self.reachability.offers_for(service);
        let is_viable = |action| self.reachability.is_viable(Owner::Action(action));
        offers.binary_search_by_key(&kind, |&(object, _)| object).is_ok()
            || (self.model.is_object(kind)
                && self.ontology.setters(self.model, service).any(is_viable))
    }

    /// The tasks and needs that may bring a body or an object into a plan.
    pub fn achievers(&self, item: Item) -> Rc<Achievers> {
        let derived = &self.reachability.derived;
        self.achievers.get(item, || {
            Rc::new(match item {
                Item::Object(kind) => derived.leads_to_object(self.model, kind),
                Item::Body(owner) => derived.leads_to_bodies([owner].into_iter()),
                _ => unreachable!("only bodies and objects come into a plan"),
            })
        })
    }
}

/// Values that are worked out once for each key.
pub struct Memo<K, V: ?Sized>(RefCell<FxHashMap<K, Rc<V>>>);

impl<K, V: ?Sized> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::default())
    }
}

impl<K: Hash + Eq, V: ?Sized> Memo<K, V> {
    pub fn get(&self, key: K, work_out: impl FnOnce() -> Rc<V>) -> Rc<V> {
        Rc::clone(self.0.borrow_mut().entry(key).or_insert_with(work_out))
    }
}
