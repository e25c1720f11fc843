//! The relations of a drill in an abstraction: the rows that must hold, and those that may.

use smallvec::smallvec;

use super::abstraction::Abstraction;
use super::bounds::Bounds;
use super::holder::{Holder, union};
use super::individual::Individual::{self, Below, Constant, Node, Object, Other, Outside};
use super::individual::{Mode, Row};
use super::query::{Names, Query};
use crate::base::datalog::Symbol;
use crate::model::actor::Actor;
use crate::model::domain::numbers::Possible;
use crate::model::domain::script::Subject;
use crate::model::domain::vocabulary::Builtin;
use crate::model::domain::{ActionId, Callee, CondId, Id, KindId, OfferId, Owner, TaskId, Term};
use crate::planners::generate::plan::{Arg, InstanceId, NodeId};

/// Answers one atom. It gives every row that fits the pattern, and perhaps some that do not.
///
/// A row that must hold names a summary only where the pattern does, or if that summary cannot be empty.
pub struct Lookup<'l> {
    pub query: &'l Query,
    pub drills: &'l Abstraction<'l>,
    pub mode: Mode,
    /// The arguments that are bound.
    pub pattern: &'l [Option<Individual>],
}

impl Lookup<'_> {
    /// `None` if nothing is known of the relation.
    pub fn rows(&self, relation: Builtin) -> Option<Vec<Row>> {
        let mut rows = Vec::new();
        match relation {
            Builtin::Does => self.does(&mut rows),
            Builtin::Uses => self.uses(&mut rows),
            Builtin::Before => self.before(&mut rows),
            Builtin::Role => self.role(&mut rows),
            Builtin::By => self.by(&mut rows),
            Builtin::Critical => self.critical(&mut rows),
            Builtin::Placed => self.placed(&mut rows),
            Builtin::Has => self.has(&mut rows),
            Builtin::InSetting => self.in_setting(&mut rows),
            Builtin::Attr => self.attr(&mut rows),
            Builtin::After => self.after(&mut rows),
            Builtin::Plays => self.plays(&mut rows),
            Builtin::Player | Builtin::MayDo => self.players(relation, &mut rows),
            Builtin::Chosen => self.chosen(&mut rows),
            Builtin::Chooses => self.chooses(&mut rows),
            Builtin::Inject | Builtin::Told | Builtin::Channel => self.injects(relation, &mut rows),
            Builtin::Time => self.time(&mut rows),
            Builtin::Trains => self.trains(&mut rows),
            _ => return None,
        }
        Some(rows)
    }

    pub(super) fn names(&self) -> &Names {
        &self.query.names
    }

    pub(super) fn bounds(&self) -> &Bounds<'_> {
        self.drills.bounds
    }

    /// Whether the pattern lets this constant stand in a column.
    pub(super) fn admits(&self, column: usize, symbol: Symbol) -> bool {
        self.pattern[column].is_none_or(|wanted| wanted == Constant(symbol))
    }

    /// The tasks and steps that can stand in a column, each with its action or method. A task whose
    /// method is not given comes with each of its methods, and only if that is enough for the mode.
    fn bodies(&self, column: usize, is_wanted: impl Fn(Owner) -> bool) -> Vec<(Individual, Owner)> {
        self.bodies_or_choices(column, |it| is_wanted(it) && self.bounds().model.is_written(it))
    }

    /// The same, with the steps that choose options.
    pub(super) fn bodies_or_choices(
        &self,
        column: usize,
        is_wanted: impl Fn(Owner) -> bool,
    ) -> Vec<(Individual, Owner)> {
        let drills = self.drills;
        // Rules do not see loops or decisions as nodes.
        let is_wanted = |owner| is_wanted(owner) && self.bounds().model.is_seen(owner);
        let bound = self.pattern[column];
        let is_asked = |node| bound.is_none_or(|bound| bound == Node(node));
        let mut found = Vec::new();
        match bound {
            Some(summary @ Below(_, owner)) => found.push((summary, owner)),
            Some(summary @ Outside(action)) => found.push((summary, Owner::Action(action))),
            _ => {}
        }
        found.retain(|&(_, owner)| is_wanted(owner));
        for &(node, owner) in &drills.nodes {
            if is_asked(node) && is_wanted(owner) {
                found.push((Node(node), owner));
            }
        }
        if self.mode == Mode::Must {
            for &(node, task) in drills.open_tasks.iter().filter(|_| bound.is_none()) {
                let steps = self.bounds().unavoidable(task).map(Owner::Action);
                found.extend(
                    steps.filter(|&step| is_wanted(step)).map(|step| (Below(node, step), step)),
                );
            }
            return found;
        }
        for &(node, task) in drills.open_tasks.iter().filter(|&&(node, _)| is_asked(node)) {
            let methods = self.bounds().methods(task).map(Owner::Method);
            found
                .extend(methods.filter(|&owner| is_wanted(owner)).map(|owner| (Node(node), owner)));
            if bound.is_none() {
                let below = self.bounds().below(task);
                let wanted = below.iter().filter(|&&owner| is_wanted(owner));
                found.extend(wanted.map(|&owner| (Below(node, owner), owner)));
            }
        }
        for &action in self.bounds().outside.iter().filter(|_| bound.is_none()) {
            if is_wanted(Owner::Action(action)) && drills.may_do_again(action) {
                found.push((Outside(action), Owner::Action(action)));
            }
        }
        found
    }

    /// The tasks and steps that can stand in a column.
    pub(super) fn nodes(&self, column: usize) -> Vec<Individual> {
        match self.pattern[column] {
            Some(node @ (Node(_) | Below(..) | Outside(_))) => return vec![node],
            Some(_) => return Vec::new(),
            None => {}
        }
        let mut nodes = Vec::from_iter(
            self.bodies_or_choices(column, |_| true).into_iter().map(|(node, _)| node),
        );
        if self.mode == Mode::Must {
            nodes.extend(self.declared_open_tasks().map(|&(node, _)| Node(node)));
        }
        nodes.dedup();
        nodes
    }

    fn declared_open_tasks(&self) -> impl Iterator<Item = &(NodeId, TaskId)> {
        self.drills.open_tasks.iter().filter(|&&(_, task)| self.bounds().model.is_declared(task))
    }

    /// The action or task of a body. A template has none.
    fn callee(&self, owner: Owner) -> Option<Callee> {
        match owner {
            Owner::Action(action) => Some(Callee::Action(action)),
            Owner::Method(method) => self.bounds().model.methods[method].task.map(Callee::Task),
            Owner::Offer(_) => None,
        }
    }

    fn does(&self, rows: &mut Vec<Row>) {
        let name = |owner| match self.callee(owner)? {
            Callee::Action(action) => Some(self.names().actions[action]),
            Callee::Task(task) => Some(self.names().tasks[task]),
        };
        let is_wanted = |owner| name(owner).is_some_and(|name| self.admits(1, name));
        for (node, owner) in self.bodies(0, is_wanted) {
            rows.extend(name(owner).map(|name| smallvec![node, Constant(name)]));
        }
        if self.mode == Mode::Must {
            for &(node, task) in self.declared_open_tasks() {
                rows.push(smallvec![Node(node), Constant(self.names().tasks[task])]);
            }
        }
        rows.dedup();
    }

    fn uses(&self, rows: &mut Vec<Row>) {
        let name = |owner| match owner {
            Owner::Method(method) => Some(self.names().methods[method]),
            Owner::Action(_) | Owner::Offer(_) => None,
        };
        let is_wanted = |owner| name(owner).is_some_and(|name| self.admits(1, name));
        for (node, owner) in self.bodies(0, is_wanted) {
            rows.extend(name(owner).map(|name| smallvec![node, Constant(name)]));
        }
    }

    fn before(&self, rows: &mut Vec<Row>) {
        let seconds = self.nodes(1);
        for first in self.nodes(0) {
            for &second in &seconds {
                let holds = match self.mode {
                    Mode::Must => self.drills.must_precede(first, second),
                    Mode::May if first == second => first.is_summary(),
                    Mode::May => !self.drills.must_precede(second, first),
                };
                if holds {
                    rows.push(smallvec![first, second]);
                }
            }
        }
    }

    fn role(&self, rows: &mut Vec<Row>) {
        let roles =
            |owner| self.names().roles[&owner].iter().filter(|&&(_, name)| self.admits(1, name));
        for (node, owner) in self.bodies(0, |owner| roles(owner).next().is_some()) {
            for &(role, name) in roles(owner) {
                for filler in self.fillers(node, owner, role) {
                    rows.push(smallvec![node, Constant(name), filler]);
                }
            }
        }
    }

    fn by(&self, rows: &mut Vec<Row>) {
        for (node, owner) in self.bodies(0, |owner| matches!(owner, Owner::Action(_))) {
            let Owner::Action(action) = owner else { continue };
            let actors = match self.bounds().model.actions[action].by {
                Actor::Trainee => vec![Constant(self.names().trainee)],
                Actor::Agent(role) => self.fillers(node, owner, role),
            };
            rows.extend(actors.into_iter().map(|actor| smallvec![node, actor]));
        }
    }

    /// What must or may fill a role of a node that has this body.
    fn fillers(&self, node: Individual, owner: Owner, role: usize) -> Vec<Individual> {
        let drills = self.drills;
        let certain = match node {
            Node(node) if drills.nodes.contains(&(node, owner)) => Some(node),
            _ => None,
        };
        if let Some(node) = certain {
            match drills.filler(drills.plan.role(node, role)) {
                Some(Arg::Instance(object)) => return vec![Object(object)],
                Some(Arg::Value(value)) => return vec![Constant(self.names().kinds[value])],
                _ => {}
            }
        }
        if self.mode == Mode::Must {
            return Vec::new();
        }
        let mut kinds = self.bounds().fillers(owner, role).to_vec();
        if let Some(node) = certain {
            kinds.retain(|&kind| drills.may_be_related(node, owner, role, kind));
        }
        let present = drills.objects().filter(|(_, kind)| kinds.binary_search(kind).is_ok());
        let mut fillers = Vec::from_iter(present.map(|(object, _)| Object(object)));
        for kind in kinds {
            if !self.bounds().model.is_object(kind) {
                fillers.push(Constant(self.names().kinds[kind]));
            } else if drills.has_room_for(kind) {
                fillers.push(Other(kind));
            }
        }
        fillers
    }

    fn critical(&self, rows: &mut Vec<Row>) {
        let may_be_critical = |owner| {
            self.callee(owner).is_some_and(|callee| self.bounds().critical.contains(&callee))
        };
        for node in self.nodes(0) {
            let holds = match node {
                Node(node) => self.is_critical(node),
                Below(_, owner) => self.mode == Mode::May && may_be_critical(owner),
                _ => false,
            };
            if holds {
                rows.push(smallvec![node]);
            }
        }
    }

    fn is_critical(&self, node: NodeId) -> bool {
        self.drills.call_notes(node).is_some_and(|notes| notes.critical)
    }

    /// Adds, for each object that can stand in the first column, the rows that `of` gives for it. It is
    /// told the object's kind, and which object it is if it is certain.
    fn for_objects(
        &self,
        rows: &mut Vec<Row>,
        of: impl Fn(KindId, Option<InstanceId>) -> Vec<Row>,
    ) {
        let drills = self.drills;
        let mut add = |object: Individual, rests: Vec<Row>| {
            rows.extend(rests.into_iter().map(|rest| [object].into_iter().chain(rest).collect()));
        };
        for (object, kind) in drills.objects() {
            if self.pattern[0].is_none_or(|bound| bound == Object(object)) {
                add(Object(object), of(kind, Some(object)));
            }
        }
        match self.pattern[0] {
            Some(Other(kind)) => add(Other(kind), of(kind, None)),
            None if self.mode == Mode::May => {
                for &kind in &self.bounds().objects {
                    let rests = of(kind, None);
                    if !rests.is_empty() && drills.may_place(kind) {
                        add(Other(kind), rests);
                    }
                }
            }
            _ => {}
        }
    }

    fn placed(&self, rows: &mut Vec<Row>) {
        self.for_objects(rows, |kind, _| {
            let names =
                self.bounds().ontology.above(kind).iter().map(|&above| self.names().kinds[above]);
            names
                .filter(|&name| self.admits(1, name))
                .map(|name| smallvec![Constant(name)])
                .collect()
        });
    }

    fn has(&self, rows: &mut Vec<Row>) {
        let model = self.bounds().model;
        let is_wanted = |&cond: &CondId| {
            model.is_service(cond) && self.admits(1, self.names().conditions[cond])
        };
        let services = Vec::from_iter(model.conditions.ids().filter(is_wanted));
        self.for_objects(rows, |kind, object| {
            let held = services.iter().filter(|&&service| {
                self.offers(kind, object, service)
                    || self.gets_from_a_step(kind, object, service)
                    || object.is_some_and(|object| self.drills.is_needed_of(object, service))
            });
            held.map(|&service| smallvec![Constant(self.names().conditions[service])]).collect()
        });
    }

    fn offers(&self, kind: KindId, object: Option<InstanceId>, service: CondId) -> bool {
        let Bounds { model, ontology, .. } = self.bounds();
        let serves = |offer: OfferId| ontology.meets(model.offers[offer].service, service);
        let may_offer = |&offer: &OfferId| serves(offer) && self.drills.may_offer(object, offer);
        object.is_some_and(|object| self.drills.offers_of(object).any(serves))
            || (self.mode == Mode::May && ontology.offers(kind).iter().any(may_offer))
    }

    fn gets_from_a_step(&self, kind: KindId, object: Option<InstanceId>, service: CondId) -> bool {
        let Bounds { model, ontology, .. } = self.bounds();
        ontology.effects_on(service).iter().any(|&(action, position)| {
            let effect = &model.actions[action].effects[position];
            let [Term::Role(role)] = effect.args[..] else { return false };
            effect.positive && self.fills(kind, object, action, role)
        })
    }

    /// Whether an object must or may fill a role of some step with this action.
    fn fills(
        &self,
        kind: KindId,
        object: Option<InstanceId>,
        action: ActionId,
        role: usize,
    ) -> bool {
        let drills = self.drills;
        let owner = Owner::Action(action);
        let could = self.mode == Mode::May
            && self.bounds().fillers(owner, role).binary_search(&kind).is_ok();
        let optional = drills.optional.iter().filter(|_| self.mode == Mode::May);
        let mut steps = drills.nodes.iter().chain(optional).filter(|&&(_, body)| body == owner);
        let is_in = |&(step, _): &(NodeId, Owner)| match drills.filler(drills.plan.role(step, role))
        {
            Some(filler) => Some(filler) == object.map(Arg::Instance),
            None => could,
        };
        steps.any(is_in) || (could && drills.may_do_again(action))
    }

    fn in_setting(&self, rows: &mut Vec<Row>) {
        let lineages = &self.bounds().settings;
        for setting in lineages.iter().flatten() {
            if self.mode == Mode::May || lineages.iter().all(|lineage| lineage.contains(setting)) {
                rows.push(smallvec![Constant(self.names().settings[*setting])]);
            }
        }
    }

    fn attr(&self, rows: &mut Vec<Row>) {
        self.for_objects(rows, |kind, object| {
            self.values(1, |key| match self.drills.readings.zip(object) {
                Some((known, object)) => vec![known.readings.start[object.index()][key].clone()],
                None => self.holder(kind, object).at_start(key),
            })
        });
    }

    fn after(&self, rows: &mut Vec<Row>) {
        let drills = self.drills;
        let tracked = &self.bounds().model.numbers.attributes;
        let of_objects = Lookup { pattern: &self.pattern[1..], ..*self };
        for (step, _) in self.bodies(0, |owner| matches!(owner, Owner::Action(_))) {
            let reading = match (step, drills.readings) {
                (Node(node), Some(known)) if !known.steps.contains(&known.numbers[node]) => {
                    continue;
                }
                (Node(node), Some(known)) => known.readings.after.get(&known.numbers[node]),
                _ => None,
            };
            let mut rests = Vec::new();
            of_objects.for_objects(&mut rests, |kind, object| {
                of_objects.values(1, |key| match reading.zip(object) {
                    _ if !tracked.contains_key(key) => Vec::new(),
                    Some((reading, object)) => vec![reading[object.index()][key].clone()],
                    // The step may come before the clock starts.
                    None => vec![Possible {
                        may_lack: true,
                        ..self.holder(kind, object).at_any_time(key)
                    }],
                })
            });
            rows.extend(rests.into_iter().map(|rest| [step].into_iter().chain(rest).collect()));
        }
    }

    /// Each attribute that the pattern admits in a column, with what must or may be its value.
    fn values(&self, column: usize, options: impl Fn(&str) -> Vec<Possible>) -> Vec<Row> {
        let mut rows = Vec::new();
        for (key, name) in
            self.query.attributes.names.iter().filter(|(_, name)| self.admits(column, *name))
        {
            let mut options = options(key);
            if self.mode == Mode::Must {
                options = vec![union(&options)];
            }
            for option in &options {
                let values = self.query.constants.borrow_mut().individuals(option, self.mode);
                rows.extend(values.into_iter().map(|value| smallvec![Constant(*name), value]));
            }
        }
        rows
    }

    fn holder(&self, kind: KindId, object: Option<InstanceId>) -> Holder<'_> {
        let Bounds { model, outside, .. } = self.bounds();
        let possible = Lookup { mode: Mode::May, ..*self };
        let may_do = |&action: &ActionId| {
            let notes = model.script.notes(Subject::Action(action));
            notes.is_some_and(|notes| !notes.attrs.is_empty())
                && model.actions[action]
                    .by
                    .agent()
                    .is_some_and(|role| possible.fills(kind, object, action, role))
        };
        let story = outside.iter().copied().filter(may_do).collect();
        Holder { attributes: &self.query.attributes, drills: self.drills, kind, object, story }
    }
}
