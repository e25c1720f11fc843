//! Which other objects in the scene would also do for a step.
//!
//! One would do if the whole drill still plays through with it in that place: in the step, and in
//! each task and step that is passed the same role. None would where the course reads the numbers of that
//! role, since doses and rounds could then come out otherwise.

use rustc_hash::FxHashMap;

use super::ground::{Arg, Atom, GroundNode, ResolvedScenario};
use super::unasked::Unasked;
use super::{Precedence, Record};
use crate::model::derive::Semantics;
use crate::model::domain::numbers::Guard;
use crate::model::domain::{CondId, Literal, OfferId, Owner, Term};

/// The object that a step uses, and those that would do in its place. Each is a position in the record.
pub struct Alternative {
    pub chosen: usize,
    pub others: Vec<usize>,
}

/// The alternatives of each step, in the order in which the record lists the steps.
pub fn alternatives(
    semantics: Semantics<'_>,
    record: &Record,
    resolved: &ResolvedScenario,
    order: &Precedence<'_>,
) -> Vec<Vec<Alternative>> {
    let unasked = Unasked::new(semantics, resolved);
    let mut callees = vec![Vec::new(); resolved.nodes.len()];
    for (callee, call) in resolved.callers.iter().enumerate() {
        if let Some((caller, _)) = *call {
            callees[caller].push(callee);
        }
    }
    let sequence = order.sequence();
    let replay = Replay { semantics, unasked, record, resolved, sequence, callees };
    let mut cache = Cache::default();
    (resolved.nodes.len() - record.steps.len()..resolved.nodes.len())
        .map(|node| replay.of_step(node, &mut cache))
        .collect()
}

/// One role of one node.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Slot {
    node: usize,
    role: usize,
}

/// Asks which objects could replace the `chosen` one, from `source` down, and meet its `needs`.
#[derive(PartialEq, Eq, Hash)]
struct Query {
    source: Slot,
    chosen: usize,
    needs: Vec<CondId>,
}

/// Many steps may be passed one role, and the drill is played through once for them all.
type Cache = FxHashMap<Query, Vec<usize>>;

/// Plays a scenario through with one object in the place of another.
struct Replay<'r> {
    semantics: Semantics<'r>,
    unasked: Unasked<'r>,
    record: &'r Record,
    resolved: &'r ResolvedScenario,
    sequence: Vec<usize>,
    /// For each node, the nodes that it calls.
    callees: Vec<Vec<usize>>,
}

impl Replay<'_> {
    fn of_step(&self, node: usize, cache: &mut Cache) -> Vec<Alternative> {
        let model = self.semantics.model;
        let ground_node = &self.resolved.nodes[node];
        let body = model.body(ground_node.owner);
        let mut found = Vec::new();
        for role in 0..body.roles.len() {
            let is_asked = |need: &&Literal| {
                need.positive && model.is_service(need.cond) && need.args == [Term::Role(role)]
            };
            let needs = Vec::from_iter(body.needs.iter().filter(is_asked).map(|need| need.cond));
            let Some(chosen) = needs.first().and_then(|&need| self.filler(node, role, need)) else {
                continue;
            };
            let source = self.source(node, role);
            // The trainee cannot choose the agent whom the whole exercise is about.
            if self.record.objects[chosen].agent && self.resolved.callers[source.node].is_none() {
                continue;
            }
            let query = Query { source, chosen, needs };
            let others = cache.entry(query).or_insert_with_key(|query| self.substitutes(query));
            if !others.is_empty() {
                found.push(Alternative { chosen, others: others.clone() });
            }
        }
        found
    }

    fn substitutes(&self, query: &Query) -> Vec<usize> {
        let slots = self.slots(query.source);
        let mut substitutes = Vec::new();
        if slots.iter().any(|&slot| self.bears_on_the_course(slot)) {
            return substitutes;
        }
        for other in 0..self.resolved.kinds.len() {
            if other == query.chosen {
                continue;
            }
            let Some(unmade) = self.offers_to_make(other, &query.needs) else { continue };
            let changed = self.changed(&slots, query.chosen, other);
            if self.plays_through(&changed, other, &unmade) {
                substitutes.push(other);
            }
        }
        substitutes
    }

    /// Whether a formula, a change or the end of a loop depends on what fills a role.
    fn bears_on_the_course(&self, Slot { node, role }: Slot) -> bool {
        let numbers = &self.semantics.model.numbers;
        let owner = self.resolved.nodes[node].owner;
        let reads_it = |guard: &Guard| match guard {
            Guard::Compare(comparison) => comparison.attributes().any(|(of, _)| of.role == role),
            Guard::Holds(literal) => literal.args.contains(&Term::Role(role)),
        };
        let loops = numbers.loops.values().filter(|it| owner == Owner::Method(it.again));
        numbers.roles_read(owner).contains(&role) || loops.flat_map(|it| &it.until).any(reads_it)
    }

    /// The object in a role. Only the links tell who fills a role with no name.
    fn filler(&self, node: usize, role: usize, need: CondId) -> Option<usize> {
        if let Arg::Object(object) = self.resolved.nodes[node].roles[role] {
            return Some(object);
        }
        let step = &self.record.steps[node + self.record.steps.len() - self.resolved.nodes.len()];
        self.record.links.iter().filter(|link| link.to == step.id).find_map(|link| {
            let (service, id) = link.condition.strip_suffix(')')?.split_once('(')?;
            if self.semantics.model.condition(service) != Some(need) {
                return None;
            }
            self.record.objects.iter().position(|object| object.id == id)
        })
    }

    /// The caller of a node, and what it passes.
    fn passed(&self, callee: usize) -> Option<(usize, &[Term])> {
        let (caller, position) = self.resolved.callers[callee]?;
        Some((
            caller,
            &self.semantics.model.calls(self.resolved.nodes[caller].owner)[position].args,
        ))
    }

    /// The highest role from which calls pass this one down.
    fn source(&self, mut node: usize, mut role: usize) -> Slot {
        while let Some((caller, args)) = self.passed(node)
            && let Some(&Term::Role(above)) = args.get(role)
        {
            node = caller;
            role = above;
        }
        Slot { node, role }
    }

    /// A source, and then all the roles that it is passed to.
    fn slots(&self, source: Slot) -> Vec<Slot> {
        let mut slots = vec![source];
        let mut next = 0;
        while let Some(&Slot { node, role }) = slots.get(next) {
            for &callee in &self.callees[node] {
                let Some((_, args)) = self.passed(callee) else { continue };
                let params = (0..args.len()).filter(|&param| args[param] == Term::Role(role));
                slots.extend(params.map(|param| Slot { node: callee, role: param }));
            }
            next += 1;
        }
        slots
    }

    /// The offers that an object would still have to make to meet these needs; `None` if it cannot.
    fn offers_to_make(&self, object: usize, needs: &[CondId]) -> Option<Vec<OfferId>> {
        let semantics = self.semantics;
        let mut unmade = Vec::new();
        for &need in needs {
            let meets =
                |offer: OfferId| semantics.meets(semantics.model.offers[offer].service, need);
            if !self.resolved.made_offers(object).any(meets) {
                unmade.push(self.unasked.offers(object).find(|&offer| meets(offer))?);
            }
        }
        Some(unmade)
    }

    /// The nodes that change when another object fills these slots, as they then are.
    fn changed(&self, slots: &[Slot], chosen: usize, other: usize) -> FxHashMap<usize, GroundNode> {
        let source = slots[0].node;
        let mut top = self.resolved.nodes[source].clone();
        // A method that brings a spare, and passes it to no step, then has the two swapped.
        if let Owner::Method(_) = top.owner {
            let calls = self.semantics.model.calls(top.owner);
            for (role, filler) in top.roles.iter_mut().enumerate() {
                let is_spare = calls.iter().all(|call| !call.args.contains(&Term::Role(role)));
                if is_spare && *filler == Arg::Object(other) {
                    *filler = Arg::Object(chosen);
                }
            }
        }
        let mut changed = FxHashMap::from_iter([(source, top)]);
        for &Slot { node, role } in slots {
            let ground_node =
                changed.entry(node).or_insert_with(|| self.resolved.nodes[node].clone());
            ground_node.roles[role] = Arg::Object(other);
        }
        changed
    }

    fn plays_through(
        &self,
        changed: &FxHashMap<usize, GroundNode>,
        other: usize,
        unmade: &[OfferId],
    ) -> bool {
        let semantics = self.semantics;
        let mut facts = Vec::from_iter(semantics.initial_states(&self.resolved.kinds));
        for &offer in unmade {
            facts.extend(semantics.effects(&GroundNode {
                owner: Owner::Offer(offer),
                roles: [Arg::Object(other)].into_iter().collect(),
            }));
        }
        // The scenario is valid, and nothing needs the absence of an unmade offer. So an unchanged node
        // can fail only after the effects of an earlier node have changed.
        let mut has_other_effects = false;
        let mut left = changed.len();
        for &node in &self.sequence {
            if left == 0 && !has_other_effects {
                break;
            }
            let saved = &self.resolved.nodes[node];
            let new = changed.get(&node);
            let ground_node = new.unwrap_or(saved);
            if (new.is_some() || has_other_effects) && !self.is_possible(ground_node, &facts) {
                return false;
            }
            if new.is_some() {
                left -= 1;
                has_other_effects |= semantics.effects(ground_node) != semantics.effects(saved);
            }
            semantics.apply(ground_node, &mut facts);
        }
        true
    }

    fn is_possible(&self, ground_node: &GroundNode, facts: &[Atom]) -> bool {
        let semantics = self.semantics;
        let kinds = &self.resolved.kinds;
        let body = semantics.model.body(ground_node.owner);
        let holds =
            |need: Atom| facts.iter().any(|fact| semantics.is_case(fact, &need)) == need.positive;
        body.needs.iter().map(|need| ground_node.ground(need)).all(holds)
            && body
                .constraints
                .iter()
                .all(|test| semantics.constraint_holds(test, ground_node, kinds))
            && semantics.may_act(ground_node, kinds)
    }
}
