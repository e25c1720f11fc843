//! The numbers at the outset: each must be one that its declaration can give.

use std::collections::{BTreeMap, BTreeSet};

use super::arithmetic::{are_equal, rounded};
use super::clockwork::{Clockwork, held};
use crate::base::source::name;
use crate::model::domain::numbers::{Amount, Value};
use crate::model::domain::script::{Attr, Subject};
use crate::model::domain::{Callee, Owner};
use crate::model::text::nearest;
use crate::planners::scenario::course::Where;
use crate::planners::scenario::course::record::Course;
use crate::planners::scenario::ground::{Arg, GroundNode};
use crate::planners::scenario::verify::Verifier;
use crate::planners::scenario::verify::flaw::{Rule, Verdict, flaw, require};
use crate::planners::scenario::verify::nodes::Node;

/// What a declaration can do for an attribute that is to have some value, or none.
#[derive(Clone, Copy, Default)]
struct Giving {
    /// It can give just that.
    can_give: bool,
    /// It can leave the attribute to a later declaration.
    can_pass: bool,
}

impl<'s> Verifier<'s> {
    /// `story` has the steps that come before the drill.
    pub(super) fn outset(
        &self,
        nodes: &[Node<'_>],
        story: &[usize],
        course: &Course,
        demands: &[Where],
    ) -> Verdict<Clockwork<'s>> {
        let model = self.model;
        let mut clockwork = Clockwork {
            ontology: self.ontology,
            lineages: self
                .objects
                .iter()
                .map(|&kind| self.ontology.kinds_above(kind).collect())
                .collect(),
            offers: self.offers_and_dormant_ones(nodes),
            in_force: Vec::new(),
            facts: self.ontology.initial_states(&self.objects).collect(),
            held: vec![BTreeMap::new(); self.objects.len()],
            amounts: Vec::new(),
            ramps: Vec::new(),
            methods: Vec::new(),
            fired: Vec::new(),
            has_been_upset: false,
            has_taken_time: false,
            now: 0.0,
        };
        for node in
            self.order.sequence().into_iter().filter(|&node| self.order.before(node, self.root()))
        {
            clockwork.take_effects(nodes[node].ground_node());
        }
        clockwork.note_services();

        let plain =
            model.numbers.attributes.iter().filter(|(_, it)| !it.is_computed).map(|(key, _)| key);
        let asked = demands
            .iter()
            .flat_map(|demand| demand.comparison.attributes())
            .map(|(read, _)| &read.key);
        let asked = asked.filter(|key| !model.numbers.attributes.contains_key(*key));
        let keys = BTreeSet::from_iter(plain.chain(asked));
        for (object, saved) in self.record.objects.iter().enumerate() {
            let declarations = self.declarations(object, nodes, story);
            let stated = course.start.get(&saved.id).map_or(&[][..], |values| &values.0);
            // The counterexample to a claim also fixes the attributes that only the claim reads.
            let fixed = stated.iter().map(|(name, _)| name::key(name));
            let fixed = fixed.filter(|key| !model.numbers.attributes.contains_key(key));
            let fixed = Vec::from_iter(fixed.filter(|key| !keys.contains(key)));
            for key in keys.iter().copied().chain(&fixed) {
                let value = stated
                    .iter()
                    .find(|(name, _)| name::same(name, key))
                    .and_then(|(_, json)| Value::from_json(json));
                let all =
                    in_turn(declarations.iter().map(|&(name, attr, level)| {
                        giving(name, attr, level, key, value.as_ref())
                    }));
                require(
                    all.can_give || (all.can_pass && value.is_none()),
                    Rule::Course,
                    &saved.id,
                    || match &value {
                        Some(value) => format!("its {key} cannot start at {}", value.to_json(0)),
                        None => format!("the course does not say what its {key} starts at"),
                    },
                )?;
                clockwork.held[object].extend(value.map(|value| (key.clone(), held(&value))));
            }
        }
        for amount in &course.amounts {
            let wrong = || {
                flaw(
                    Rule::Course,
                    "the course",
                    format!(
                        "change {} of {} cannot be {}",
                        amount.change, amount.action, amount.value
                    ),
                )
            };
            let Some(Callee::Action(action)) = model.callee(&amount.action) else {
                return Err(wrong());
            };
            let change = model.numbers.of(Owner::Action(action)).changes.get(amount.change);
            let Some(Amount::Drawn(attr)) = change.map(|change| &change.amount) else {
                return Err(wrong());
            };
            let can_be = |value: &Value| {
                giving("", attr, self.record.request.level, "", Some(value)).can_give
            };
            clockwork.amounts.push((
                action,
                amount.change,
                Value::from_json(&amount.value).filter(can_be).ok_or_else(wrong)?,
            ));
        }
        Ok(clockwork)
    }

    /// The offers that are made, and for each other service of an object its kind's first offer of that.
    pub(in crate::planners::scenario::verify) fn offers_and_dormant_ones(
        &self,
        nodes: &[Node<'_>],
    ) -> Vec<GroundNode> {
        let model = self.model;
        let mut offers =
            Vec::from_iter(nodes[..self.root()].iter().map(|node| node.ground_node().clone()));
        for (object, &kind) in self.objects.iter().enumerate() {
            let declared =
                self.ontology.kinds_above(kind).flat_map(|above| &model.kinds[above].offers);
            let mut dormant = BTreeSet::new();
            for service in BTreeSet::from_iter(declared.map(|&offer| model.offers[offer].service)) {
                let is_made = |made: &GroundNode| {
                    made.roles[0] == Arg::Object(object)
                        && matches!(made.owner, Owner::Offer(it) if model.offers[it].service == service)
                };
                if !offers.iter().any(is_made) {
                    dormant.extend(self.ontology.offers(kind, service).into_iter().min());
                }
            }
            for offer in dormant {
                let role = |position| if position == 0 { Arg::Object(object) } else { Arg::Any };
                let roles = (0..model.offers[offer].body.roles.len()).map(role).collect();
                offers.push(GroundNode { owner: Owner::Offer(offer), roles });
            }
        }
        offers
    }

    /// The `attrs` that describe an object at the outset, each with its level. The first that gives an
    /// attribute counts.
    fn declarations(
        &self,
        object: usize,
        nodes: &[Node<'_>],
        story: &[usize],
    ) -> Vec<(&'s str, &'s Attr, f64)> {
        let model = self.model;
        let attrs = |subject: Subject| {
            model.script.notes(subject).into_iter().flat_map(|notes| &notes.attrs)
        };
        let difficulties = self.record.difficulties();
        let mut found = Vec::new();
        for node in (0..self.root()).rev().chain(story.iter().rev().copied()) {
            let ground = nodes[node].ground_node();
            let role = if let Owner::Action(action) = ground.owner {
                model.actions[action].by.agent()
            } else {
                Some(0)
            };
            if role.is_some_and(|role| ground.roles[role] == Arg::Object(object)) {
                found.extend(
                    attrs(ground.owner.into())
                        .map(|(name, attr)| (name.as_str(), attr, difficulties[node])),
                );
            }
        }
        let first_inherited = found.len();
        for (name, attr) in self
            .ontology
            .kinds_above(self.objects[object])
            .flat_map(|kind| attrs(Subject::Kind(kind)))
        {
            if found[first_inherited..].iter().all(|(nearer, ..)| nearer != name) {
                found.push((name, attr, self.record.request.level));
            }
        }
        found
    }
}

fn giving(name: &str, attr: &Attr, level: f64, key: &str, value: Option<&Value>) -> Giving {
    let is_own = name::same(name, key);
    let alone = |gives: bool| Giving { can_give: is_own && gives, can_pass: !is_own };
    match attr {
        Attr::Fixed(json) => alone(match (Value::from_json(json), value) {
            (Some(own), Some(value)) => are_equal(&own, value),
            (own, value) => own.is_none() && value.is_none(),
        }),
        &Attr::Between { low, high, decimals } => {
            alone(matches!(value, Some(&Value::Number(number)) if {
                let units = (number * f64::from(10u32.pow(decimals))).round() as i64;
                rounded(number, decimals) == number && (low..=high).contains(&units)
            }))
        }
        Attr::ByLevel(variants) => giving(name, nearest(variants, level), level, key, value),
        Attr::Together(group) => {
            in_turn(group.iter().map(|(name, attr)| giving(name, attr, level, key, value)))
        }
        Attr::Choice(options) => options.iter().fold(Giving::default(), |any, option| {
            let own = giving(name, option, level, key, value);
            Giving {
                can_give: any.can_give || own.can_give,
                can_pass: any.can_pass || own.can_pass,
            }
        }),
    }
}

/// What some declarations can do together, when each has its turn only if those before it pass.
fn in_turn(declarations: impl Iterator<Item = Giving>) -> Giving {
    declarations.fold(Giving { can_give: false, can_pass: true }, |so_far, next| Giving {
        can_give: so_far.can_give || (so_far.can_pass && next.can_give),
        can_pass: so_far.can_pass && next.can_pass,
    })
}
