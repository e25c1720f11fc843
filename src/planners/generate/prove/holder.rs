//! The values that one object's attributes may have in an abstraction, by its declarations alone.

use super::abstraction::Abstraction;
use super::attributes::{Attributes, Given, can_be_gained};
use super::bounds::Bounds;
use crate::model::domain::numbers::{AttributeOf, MAX_DECIMALS, Possible, round_to};
use crate::model::domain::script::Subject;
use crate::model::domain::{ActionId, KindId};
use crate::planners::generate::plan::InstanceId;

pub struct Holder<'h> {
    pub attributes: &'h Attributes,
    pub drills: &'h Abstraction<'h>,
    pub kind: KindId,
    /// Which object it is, if that is certain.
    pub object: Option<InstanceId>,
    /// The actions with `attrs` that it may do to set the scene.
    pub story: Vec<ActionId>,
}

impl Holder<'_> {
    /// What an attribute may start at, with each option of a list by itself.
    pub fn at_start(&self, key: &str) -> Vec<Possible> {
        let Bounds { model, ontology, .. } = self.drills.bounds;
        if let Some(computed) = self.computed(key, &|input| union(&self.at_start(input))) {
            return vec![computed];
        }
        // An object's offers overrule its story, and both overrule its kind.
        let mut options = Vec::new();
        let mut is_sure = false;
        for &offer in ontology.offers(self.kind) {
            let given = Given::by(model, [Subject::Offer(offer)], key);
            let is_made = || {
                self.object.is_some_and(|it| self.drills.offers_of(it).any(|made| made == offer))
            };
            if !given.options.is_empty() && (is_made() || self.drills.may_offer(self.object, offer))
            {
                is_sure |= given.is_sure && is_made();
                options.extend(given.options);
            }
        }
        if !is_sure {
            for &action in &self.story {
                options.extend(Given::by(model, [Subject::Action(action)], key).options);
            }
            let lineage = ontology.lineage(model, self.kind).iter().copied().map(Subject::Kind);
            let own = Given::by(model, lineage, key);
            options.extend(own.options);
            options.extend((!own.is_sure).then(Possible::lacking));
        }
        if let Some(tracked) = model.numbers.attributes.get(key) {
            for option in &mut options {
                option.numbers =
                    option.numbers.map(|it| it.map(|end| round_to(end, tracked.decimals)));
            }
        }
        options
    }

    /// What an attribute of the course may be at any time.
    pub fn at_any_time(&self, key: &str) -> Possible {
        let model = self.drills.bounds.model;
        if let Some(computed) = self.computed(key, &|input| self.at_any_time(input)) {
            return computed;
        }
        let mut possible = union(&self.at_start(key));
        if model.numbers.is_changing(key)
            && (possible != Possible::lacking() || can_be_gained(model, key))
        {
            possible.include(&self.attributes.extent(key));
        }
        possible
    }

    /// What a computed attribute may be, given what its inputs may be. Any offer may be in force.
    fn computed(&self, key: &str, own: &dyn Fn(&str) -> Possible) -> Option<Possible> {
        let Bounds { model, ontology, .. } = self.drills.bounds;
        let attribute = model.numbers.attributes.get(key).filter(|it| it.is_computed)?;
        let formula = |subject: Subject| model.numbers.of(subject).computed.get(key);
        let input = |read: &AttributeOf| match read.role {
            0 => own(&read.key),
            _ => self.attributes.extent(&read.key),
        };
        let mut lineage = ontology.lineage(model, self.kind).iter();
        let of_kind = lineage.find_map(|&kind| formula(Subject::Kind(kind)));
        let mut possible = of_kind.map_or_else(Possible::lacking, |it| it.evaluate(&input));
        for &offer in ontology.offers(self.kind) {
            if let Some(formula) = formula(Subject::Offer(offer)) {
                possible.include(&formula.evaluate(&input));
            }
        }
        Some(possible.map(|it| it.within(attribute.bounds).map(|end| round_to(end, MAX_DECIMALS))))
    }
}

pub fn union(options: &[Possible]) -> Possible {
    let mut all = Possible::default();
    for option in options {
        all.include(option);
    }
    all
}
