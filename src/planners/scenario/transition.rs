//! What holds in a scene, and how a node changes it. All inheritance comes from the derived ontology.

use smallvec::SmallVec;

use super::ground::{Arg, Atom, GroundNode, ResolvedScenario};
use crate::model::actor::Actor;
use crate::model::derive::Semantics;
use crate::model::domain::{Constraint, KindId, OfferId, Owner, Term, Test};

impl Semantics<'_> {
    /// The states that objects of these kinds start with.
    pub fn initial_states(self, kinds: &[KindId]) -> impl Iterator<Item = Atom> {
        kinds.iter().enumerate().flat_map(move |(object, &kind)| {
            let arg = move |term: &Term| match *term {
                Term::Constant(value) => Arg::Named(value),
                Term::Role(_) | Term::Any => Arg::Object(object),
            };
            self.ontology.init(self.model, kind).map(move |state| Atom {
                cond: state.cond,
                positive: true,
                args: state.args.iter().map(arg).collect(),
            })
        })
    }

    /// The offers that a thing could still make with no needs and no story. An agent has none.
    pub fn ready_offers(
        self,
        resolved: &ResolvedScenario,
        object: usize,
    ) -> impl Iterator<Item = OfferId> {
        let kind = resolved.kinds[object];
        self.offers(kind).filter(move |&id| {
            let offer = &self.model.offers[id];
            let clashes = |made| self.ontology.offers_clash(self.model, id, made);
            !self.is_agent(kind)
                && offer.body.needs.len() == offer.body.brought
                && offer.body.constraints.is_empty()
                && self.model.numbers.of(Owner::Offer(id)).comparisons.is_empty()
                && offer.story.is_empty()
                && !resolved.made_offers(object).any(clashes)
        })
    }

    /// Whether a node meets a constraint. `kinds` are those of the scenario's objects. In a relation,
    /// an open role stands for anything.
    pub fn constraint_holds(
        self,
        constraint: &Constraint,
        ground_node: &GroundNode,
        kinds: &[KindId],
    ) -> bool {
        let args = &constraint.args;
        let kind = |term: Term| ground_node.arg(term).kind(kinds);
        let holds = match constraint.test {
            Test::Differ => ground_node.arg(args[0]) != ground_node.arg(args[1]),
            Test::Is(above) => kind(args[0]).is_some_and(|own| self.is(own, above)),
            Test::Relation(relation) => {
                let kinds: SmallVec<[_; 4]> = args.iter().map(|&term| kind(term)).collect();
                self.ontology.relates(self.model, relation, &kinds)
            }
        };
        holds == constraint.positive
    }

    /// Whether a node is no agent's action, or its agent can do it.
    pub fn may_act(self, ground_node: &GroundNode, kinds: &[KindId]) -> bool {
        let Owner::Action(action) = ground_node.owner else { return true };
        match self.model.actions[action].by {
            Actor::Trainee => true,
            Actor::Agent(role) => {
                ground_node.roles[role].kind(kinds).is_some_and(|kind| self.can(kind, action))
            }
        }
    }

    /// An action's effects, or the service that an offer starts.
    pub fn effects(self, ground_node: &GroundNode) -> Vec<Atom> {
        match ground_node.owner {
            Owner::Action(action) => {
                let effects = &self.model.actions[action].effects;
                effects.iter().map(|effect| ground_node.ground(effect)).collect()
            }
            Owner::Offer(offer) => vec![Atom {
                cond: self.model.offers[offer].service,
                positive: true,
                args: vec![ground_node.roles[0]],
            }],
            Owner::Method(_) => Vec::new(),
        }
    }

    /// Changes the facts as a node does.
    pub fn apply(self, ground_node: &GroundNode, facts: &mut Vec<Atom>) {
        let effects = self.effects(ground_node);
        facts.retain(|fact| !effects.iter().any(|effect| self.undoes(effect, fact)));
        facts.extend(effects.into_iter().filter(|effect| effect.positive));
    }

    /// Whether a fact is a case of a need, signs aside.
    pub fn is_case(self, fact: &Atom, need: &Atom) -> bool {
        let agrees = |(given, wanted): (&Arg, &Arg)| *wanted == Arg::Any || wanted == given;
        fact.args.len() == need.args.len()
            && fact.args.iter().zip(&need.args).all(agrees)
            && self.meets(fact.cond, need.cond)
    }

    /// Whether an effect ends a fact: by starting what excludes it, or by clearing it.
    pub fn undoes(self, effect: &Atom, fact: &Atom) -> bool {
        if effect.positive {
            effect.args == fact.args && self.excludes(effect.cond, fact.cond)
        } else {
            self.is_case(fact, effect)
        }
    }
}
