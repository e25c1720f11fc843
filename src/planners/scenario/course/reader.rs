//! Reads attributes, formulas and conditions in one situation.

use super::scene::{Scene, Situation};
use crate::model::derive::Semantics;
use crate::model::domain::Owner;
use crate::model::domain::numbers::{
    AttributeOf, Comparison, Formula, Guard, MAX_DECIMALS, Possible, round_to,
};
use crate::model::domain::script::Subject;
use crate::planners::scenario::ground::{Arg, GroundNode};

/// Each answer is `None`, or has several values, only if a plain attribute has several.
pub struct Reader<'r> {
    pub semantics: Semantics<'r>,
    pub scene: &'r Scene,
    pub situation: &'r Situation,
    /// The values of an object's attribute that is not computed.
    pub plain: &'r dyn Fn(usize, &str) -> Possible,
}

impl<'r> Reader<'r> {
    pub fn attribute(&self, object: usize, key: &str) -> Possible {
        let attribute = self.semantics.model.numbers.attributes.get(key);
        let Some(attribute) = attribute.filter(|attribute| attribute.is_computed) else {
            return (self.plain)(object, key);
        };
        let computed = match self.formula_for(object, key) {
            Some((formula, Some(offer))) => self.formula(formula, &offer.roles),
            Some((formula, None)) => self.formula(formula, &[Arg::Object(object)]),
            None => Possible::lacking(),
        };
        computed.map(|it| it.within(attribute.bounds).map(|number| round_to(number, MAX_DECIMALS)))
    }

    /// The formula of the latest offer in force that has one, with that offer; or else that of the
    /// nearest kind.
    pub fn formula_for(
        &self,
        object: usize,
        key: &str,
    ) -> Option<(&'r Formula, Option<&'r GroundNode>)> {
        let Semantics { model, ontology } = self.semantics;
        let of = |subject: Subject| model.numbers.of(subject).computed.get(key).map(|it| &**it);
        let own =
            self.situation.offers(self.scene).rev().filter(|it| it.roles[0] == Arg::Object(object));
        let mut of_offers = own.filter_map(|offer| Some((of(offer.owner.into())?, Some(offer))));
        of_offers.next().or_else(|| {
            let mut lineage = ontology.lineage(model, self.scene.kinds[object]).iter();
            lineage.find_map(|&kind| Some((of(Subject::Kind(kind))?, None)))
        })
    }

    pub fn formula(&self, formula: &Formula, roles: &[Arg]) -> Possible {
        formula.evaluate(&|attribute| self.of_role(attribute, roles))
    }

    pub fn comparison(&self, comparison: &Comparison, roles: &[Arg]) -> Option<bool> {
        comparison.evaluate(&|attribute| self.of_role(attribute, roles))
    }

    /// Whether all of some conditions hold of a node's roles.
    pub fn guards(&self, guards: &[Guard], node: &GroundNode) -> Option<bool> {
        let mut all = Some(true);
        for guard in guards {
            let holds = match guard {
                Guard::Compare(comparison) => self.comparison(comparison, &node.roles),
                Guard::Holds(literal) => {
                    Some(self.situation.holds(self.semantics, &node.ground(literal)))
                }
            };
            match holds {
                Some(false) => return holds,
                Some(true) => {}
                None => all = None,
            }
        }
        all
    }

    /// Whether a loop's method is the right one after so many rounds.
    pub fn is_right_round(&self, node: &GroundNode, rounds: u32) -> Option<bool> {
        let model = self.semantics.model;
        let Owner::Method(method) = node.owner else { return Some(true) };
        let task = model.methods[method].task;
        let Some(repeat) = task.and_then(|task| model.numbers.loops.get(&task)) else {
            return Some(true);
        };
        let goes_on = repeat.goes_on(rounds, || self.guards(&repeat.until, node))?;
        Some(goes_on == (method == repeat.again))
    }

    fn of_role(&self, attribute: &AttributeOf, roles: &[Arg]) -> Possible {
        match roles[attribute.role] {
            Arg::Object(object) => self.attribute(object, &attribute.key),
            Arg::Named(_) | Arg::Any => Possible::lacking(),
        }
    }
}
