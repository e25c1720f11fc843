//! A method's `steps`: its calls, and the partial order that their groups give them.

use smallvec::{SmallVec, smallvec};

use super::Resolver;
use super::difficulty::StatedLoad;
use super::placing::{Anchor, Placing, Side};
use super::scope::Scope;
use crate::base::source::{Code, Fields, Node, Span, limits};
use crate::model::domain::Call;
use crate::model::domain::atom::Atom;
use crate::model::domain::team::Inject;

/// The keys that `do`, `repeat` and `decide` items share.
const STEP_KEYS: &[&str] = &[
    "difficulty",
    "weight",
    "critical",
    "within",
    "from",
    "if_missed",
    "then",
    "by",
    "about",
    "data",
];

#[derive(Default)]
pub struct Network<'n> {
    pub calls: Vec<Call>,
    pub order: Vec<(usize, usize)>,
    /// For each call, the `do` item that it stands in, if it is not a bare atom.
    pub items: Vec<Option<&'n Node>>,
    /// Those of its last calls that come by the clock.
    pub injects: Vec<Inject>,
    loads: Vec<StatedLoad>,
    /// What the names of its loops and decisions start with, and how many of each it has so far.
    path: String,
    loops: usize,
    decisions: usize,
    /// The calls with which it can end.
    last: SmallVec<[usize; 2]>,
    /// The steps that `extend` puts beside others, and how many of them are being read.
    placings: Vec<Placing<'n>>,
    placing_depth: usize,
}

impl Network<'_> {
    /// Makes a group of some parts. In an `ordered` group, each comes before the next.
    fn join(&mut self, parts: Vec<Ends>, ordered: bool) -> Ends {
        let mut ends = Ends::default();
        for part in parts.into_iter().filter(|part| !part.first.is_empty()) {
            if ordered && !ends.last.is_empty() {
                for &earlier in &ends.last {
                    self.order.extend(part.first.iter().map(|&later| (earlier, later)));
                }
                ends.last = part.last;
            } else {
                ends.first.extend(part.first);
                ends.last.extend(part.last);
            }
        }
        ends
    }

    /// Adds a call that comes after all the others.
    pub fn end_with(&mut self, call: Call) {
        let position = self.calls.len();
        self.order.extend(self.last.iter().map(|&earlier| (earlier, position)));
        self.last = smallvec![position];
        self.calls.push(call);
        self.items.push(None);
    }
}

/// The calls with which a group can start and end, by their positions.
#[derive(Default)]
struct Ends {
    first: SmallVec<[usize; 2]>,
    last: SmallVec<[usize; 2]>,
}

impl Resolver<'_, '_> {
    pub(super) fn network<'n>(
        &mut self,
        steps: &[&'n Node],
        path: &str,
        span: Span,
        scope: &mut Scope,
    ) -> Network<'n> {
        let network = Network { path: path.to_owned(), ..Network::default() };
        self.continued(network, steps, span, scope)
    }

    /// The network of a method or template, with the steps that `extend` puts among its own.
    pub(super) fn network_of_method<'n>(
        &mut self,
        fields: &Fields<'n>,
        path: &str,
        span: Span,
        scope: &mut Scope,
    ) -> Network<'n> {
        let (steps, placings) = self.steps_and_placings(fields);
        let network = Network { path: path.to_owned(), placings, ..Network::default() };
        let network = self.continued(network, &steps, span, scope);
        self.check_placed(&network.placings);
        network
    }

    /// A network whose steps all come after one call.
    pub(super) fn network_after<'n>(
        &mut self,
        first: Call,
        steps: &[&'n Node],
        path: &str,
        scope: &mut Scope,
    ) -> Network<'n> {
        let span = first.span;
        let mut network = Network { path: path.to_owned(), ..Network::default() };
        network.last = self.push_call(first, None, &mut network).last;
        self.continued(network, steps, span, scope)
    }

    /// Adds steps after all that a network has.
    fn continued<'n>(
        &mut self,
        mut network: Network<'n>,
        steps: &[&'n Node],
        span: Span,
        scope: &mut Scope,
    ) -> Network<'n> {
        let Ends { first, last } = self.group(steps, true, &mut network, scope);
        for earlier in std::mem::replace(&mut network.last, last) {
            network.order.extend(first.iter().map(|&later| (earlier, later)));
        }
        for (call, load) in network.calls.iter_mut().zip(self.loads(&network.loads, span)) {
            call.load = load;
        }
        network
    }

    /// Adds the calls of a group to the network. In an `ordered` group, each part comes before the
    /// next.
    fn group<'n>(
        &mut self,
        items: &[&'n Node],
        ordered: bool,
        network: &mut Network<'n>,
        scope: &mut Scope,
    ) -> Ends {
        let mut parts = Vec::new();
        // Scalars that stand together are parsed together, since YAML may have split an atom.
        for run in items.chunk_by(|a, b| !a.is_map() && !b.is_map()) {
            if run[0].is_map() {
                parts.push(self.map_step(run[0], network, scope));
            } else {
                for atom in self.atoms(run) {
                    parts.push(self.add_call(&atom, None, network, scope));
                }
            }
        }
        network.join(parts, ordered)
    }

    /// Reads a step, in order with those that `extend` puts before and after it.
    fn among_placed<'n>(
        &mut self,
        anchor: Anchor<'_>,
        network: &mut Network<'n>,
        scope: &mut Scope,
        read: impl FnOnce(&mut Self, &mut Network<'n>, &mut Scope) -> Ends,
    ) -> Ends {
        if network.placings.is_empty() || network.placing_depth > limits::NESTING {
            return read(self, network, scope);
        }
        let mut parts = self.placed(Side::Before, anchor, network, scope);
        parts.push(read(self, network, scope));
        parts.extend(self.placed(Side::After, anchor, network, scope));
        network.join(parts, true)
    }

    fn placed(
        &mut self,
        side: Side,
        anchor: Anchor<'_>,
        network: &mut Network<'_>,
        scope: &mut Scope,
    ) -> Vec<Ends> {
        let mut parts = Vec::new();
        network.placing_depth += 1;
        for position in 0..network.placings.len() {
            if network.placings[position].starts(side, anchor) {
                parts.push(self.map_step(network.placings[position].item, network, scope));
                network.placings[position].finish();
            }
        }
        network.placing_depth -= 1;
        parts
    }

    /// Reads a step that is a map: a nested group, a loop, a decision or a `do` item.
    fn map_step<'n>(
        &mut self,
        item: &'n Node,
        network: &mut Network<'n>,
        scope: &mut Scope,
    ) -> Ends {
        let fields = Fields::of(item);
        let is_placed = network.placings.iter().any(|placing| std::ptr::eq(placing.item, item));
        let place_keys: &[&str] = if is_placed { &["before", "after"] } else { &[] };
        for (key, ordered) in [("any_order", false), ("in_order", true)] {
            if item.get(key).is_some() {
                fields.allow("a group of steps", &[&[key], place_keys], self.report);
                return self.group(&fields.list(key), ordered, network, scope);
            }
        }
        if item.get("repeat").is_some() {
            fields.allow(
                "a loop",
                &[&["repeat", "until", "min", "max"], STEP_KEYS, place_keys],
                self.report,
            );
            network.loops += 1;
            let own = format!("repeat{}", network.loops);
            return self.among_placed(
                Anchor::Numbered(&own),
                network,
                scope,
                |resolver, network, scope| {
                    let call = resolver.repeat(item, &format!("{}.{own}", network.path), scope);
                    resolver.push_call(call, Some(item), network)
                },
            );
        }
        if item.get("decide").is_some() {
            fields.allow(
                "a decision",
                &[&["decide", "options", "trains"], STEP_KEYS, place_keys],
                self.report,
            );
            network.decisions += 1;
            let own = format!("decide{}", network.decisions);
            return self.among_placed(
                Anchor::Numbered(&own),
                network,
                scope,
                |resolver, network, scope| {
                    let call = resolver.decide(item, &format!("{}.{own}", network.path), scope);
                    resolver.push_call(call, Some(item), network)
                },
            );
        }
        fields.allow(
            "a step",
            &[&["do"], STEP_KEYS, place_keys, &["any_order", "in_order", "repeat", "decide"]],
            self.report,
        );
        match self.one_call(item, "do", "a step") {
            Some(atom) => self.add_call(&atom, Some(item), network, scope),
            None => Ends::default(),
        }
    }

    fn add_call<'n>(
        &mut self,
        atom: &Atom<'_>,
        item: Option<&'n Node>,
        network: &mut Network<'n>,
        scope: &mut Scope,
    ) -> Ends {
        match self.call(atom, scope) {
            Some(call) => {
                let anchor = Anchor::Call(call.callee, &atom.args);
                self.among_placed(anchor, network, scope, |resolver, network, _| {
                    resolver.push_call(call, item, network)
                })
            }
            None => Ends::default(),
        }
    }

    fn push_call<'n>(
        &mut self,
        call: Call,
        item: Option<&'n Node>,
        network: &mut Network<'n>,
    ) -> Ends {
        let load = item.map(|item| self.stated_load(item)).unwrap_or_default();
        network.calls.push(call);
        network.items.push(item);
        network.loads.push(load);
        let position = network.calls.len() - 1;
        Ends { first: smallvec![position], last: smallvec![position] }
    }

    fn stated_load(&mut self, item: &Node) -> StatedLoad {
        let difficulty = item.get("difficulty");
        let weight = item.get("weight");
        if let (None, Some(weight)) = (difficulty, weight) {
            self.report.error(
                Code::BAD_WEIGHT,
                weight.span,
                "a step with a weight needs a difficulty",
            );
        }
        StatedLoad {
            difficulty: difficulty.map(|node| self.difficulty(node).unwrap_or_default()),
            weight: weight.and_then(|node| node.fraction(self.report)),
        }
    }
}
