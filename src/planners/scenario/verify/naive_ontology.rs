//! Inheritance, worked out on each question by walking `is`: slow, obvious, and independent of the
//! Datalog that the rest of the product runs on. Only the verifier may use it, so that the two
//! check each other.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use crate::model::domain::{
    ActionId, CondId, Constraint, Fit, KindId, Model, OfferId, Owner, SettingId, Term, Test,
};
use crate::planners::scenario::ground::{Arg, Atom, GroundNode};

#[derive(Clone, Copy)]
pub struct NaiveOntology<'m> {
    pub model: &'m Model,
}

/// `start` and all that `parents` leads to, each with its distance.
fn walk<'m, I: Copy + Eq + Hash + 'm>(start: I, parents: impl Fn(I) -> &'m [I]) -> Vec<(I, usize)> {
    let mut found = vec![(start, 0)];
    let mut seen = FxHashSet::default();
    let mut next = 0;
    while let Some(&(current, distance)) = found.get(next) {
        for &parent in parents(current) {
            if seen.insert(parent) {
                found.push((parent, distance + 1));
            }
        }
        next += 1;
    }
    found
}

impl NaiveOntology<'_> {
    /// A kind and those above it, the nearest first.
    pub fn kinds_above(self, kind: KindId) -> impl Iterator<Item = KindId> {
        self.kinds_up_to(kind, |_| false)
    }

    /// A kind and those above it, not looking past any for which `stop` holds.
    fn kinds_up_to<Stop: Fn(KindId) -> bool>(
        self,
        kind: KindId,
        stop: Stop,
    ) -> impl Iterator<Item = KindId> {
        let parents = |kind| if stop(kind) { &[][..] } else { &self.model.kinds[kind].parents[..] };
        walk(kind, parents).into_iter().map(|(kind, _)| kind)
    }

    fn conditions_above(self, cond: CondId) -> impl Iterator<Item = CondId> {
        walk(cond, |cond| &self.model.conditions[cond].parents).into_iter().map(|(cond, _)| cond)
    }

    pub fn is(self, kind: KindId, above: KindId) -> bool {
        self.kinds_above(kind).any(|found| found == above)
    }

    pub fn meets(self, cond: CondId, need: CondId) -> bool {
        cond == need
            || (!self.model.conditions[cond].parents.is_empty()
                && self.conditions_above(cond).any(|c| c == need))
    }

    pub fn excludes(self, a: CondId, b: CondId) -> bool {
        [(a, b), (b, a)].into_iter().any(|(first, second)| {
            let mut barred = self
                .conditions_above(first)
                .flat_map(|above| &self.model.conditions[above].excludes);
            barred.any(|&barred| self.meets(second, barred))
        })
    }

    pub fn is_agent(self, kind: KindId) -> bool {
        self.kinds_above(kind).any(|above| self.model.kinds[above].agent)
    }

    pub fn can(self, kind: KindId, action: ActionId) -> bool {
        self.is_agent(kind)
            && self
                .kinds_above(kind)
                .any(|above| self.model.kinds[above].can.iter().any(|&(able, _)| able == action))
    }

    /// The states that objects of these kinds start with.
    pub fn initial_states(self, kinds: &[KindId]) -> impl Iterator<Item = Atom> {
        let objects = kinds.iter().enumerate();
        objects.flat_map(move |(object, &kind)| self.initial_states_of(object, kind))
    }

    /// The states with which one object starts.
    pub fn initial_states_of(self, object: usize, kind: KindId) -> impl Iterator<Item = Atom> {
        let arg = move |term: &Term| {
            if let Term::Constant(value) = *term { Arg::Named(value) } else { Arg::Object(object) }
        };
        let states = self.kinds_above(kind).flat_map(move |above| &self.model.kinds[above].init);
        states.map(move |state| Atom {
            cond: state.cond,
            positive: true,
            args: state.args.iter().map(arg).collect(),
        })
    }

    /// A kind's offers of exactly this service.
    pub fn offers(self, kind: KindId, service: CondId) -> Vec<OfferId> {
        let own = |kind| {
            self.model.kinds[kind]
                .offers
                .iter()
                .copied()
                .filter(|&o| self.model.offers[o].service == service)
        };
        self.kinds_up_to(kind, |kind| own(kind).next().is_some()).flat_map(own).collect()
    }

    pub fn max(self, kind: KindId) -> u32 {
        let stated = |kind| self.model.kinds[kind].max;
        self.kinds_up_to(kind, |kind| stated(kind).is_some()).filter_map(stated).min().unwrap_or(1)
    }

    pub fn fit(self, kind: KindId, setting: Option<SettingId>) -> Fit {
        let places = setting
            .map(|setting| walk(setting, |s| &self.model.settings[s].parents))
            .unwrap_or_default();
        let mut claims = Vec::new();
        for (kind, kind_distance) in walk(kind, |kind| &self.model.kinds[kind].parents) {
            for said in &self.model.kinds[kind].fits {
                let place = places.iter().find(|(place, _)| *place == said.setting);
                if let Some(&(_, distance)) = place {
                    claims.push((kind_distance, distance, std::cmp::Reverse(said.fit)));
                }
            }
        }
        // The nearest kind decides, by the nearest setting. A tie takes the worse fit.
        claims.into_iter().min().map_or(Fit::Neutral, |(.., fit)| fit.0)
    }

    /// Whether a relation holds. `None` stands for any.
    fn relates(self, relation: CondId, args: &[Option<KindId>]) -> bool {
        self.model.conditions[relation].facts.iter().any(|fact| {
            args.iter()
                .zip(fact)
                .all(|(&arg, &kind)| arg.zip(kind).is_none_or(|(arg, kind)| self.is(arg, kind)))
        })
    }

    /// `kinds` are those of the scenario's objects.
    pub fn constraint_holds(
        self,
        constraint: &Constraint,
        ground_node: &GroundNode,
        kinds: &[KindId],
    ) -> bool {
        let args: Vec<Arg> = constraint.args.iter().map(|&term| ground_node.arg(term)).collect();
        let kinds: Vec<_> = args.iter().map(|arg| arg.kind(kinds)).collect();
        let holds = match constraint.test {
            Test::Differ => args[0] != args[1],
            Test::Is(above) => kinds[0].is_some_and(|kind| self.is(kind, above)),
            Test::Relation(relation) => self.relates(relation, &kinds),
        };
        holds == constraint.positive
    }

    pub fn effects(self, ground_node: &GroundNode) -> Vec<Atom> {
        match ground_node.owner {
            Owner::Action(action) => self.model.actions[action]
                .effects
                .iter()
                .map(|effect| ground_node.ground(effect))
                .collect(),
            Owner::Offer(offer) => vec![Atom {
                cond: self.model.offers[offer].service,
                positive: true,
                args: vec![ground_node.roles[0]],
            }],
            Owner::Method(_) => Vec::new(),
        }
    }

    /// Whether a fact is a case of a need, signs aside.
    pub fn is_case(self, fact: &Atom, need: &Atom) -> bool {
        fact.args.len() == need.args.len()
            && fact
                .args
                .iter()
                .zip(&need.args)
                .all(|(fact, need)| *need == Arg::Any || need == fact)
            && self.meets(fact.cond, need.cond)
    }

    pub fn undoes(self, effect: &Atom, fact: &Atom) -> bool {
        match effect.positive {
            true => effect.args == fact.args && self.excludes(effect.cond, fact.cond),
            false => self.is_case(fact, effect),
        }
    }
}
