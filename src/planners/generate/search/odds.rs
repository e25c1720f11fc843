//! The weights among choices that tie.

use super::options::{Choice, Filler};
use crate::model::derive::Semantics;
use crate::model::domain::script::Subject;
use crate::model::domain::{KindId, Owner};
use crate::planners::generate::plan::PartialPlan;

pub struct Odds<'o> {
    pub semantics: Semantics<'o>,
    pub plan: &'o PartialPlan,
}

impl Odds<'_> {
    /// An offer by an object has the product of the odds of the two.
    pub fn of(&self, choice: Choice) -> f64 {
        let stated = |owner: Owner| self.semantics.model.numbers.of(owner).odds.unwrap_or(1.0);
        match choice {
            Choice::Method(method) => stated(Owner::Method(method)),
            Choice::Offer(holder, offer) => self.of_filler(holder) * stated(Owner::Offer(offer)),
            Choice::Fill(filler) => self.of_filler(filler),
            Choice::Start(object, _) => self.of_kind(object),
            Choice::Path
            | Choice::Link(_)
            | Choice::Add(..)
            | Choice::Order(..)
            | Choice::Wait
            | Choice::Branch => 1.0,
        }
    }

    fn of_filler(&self, filler: Filler) -> f64 {
        match filler {
            Filler::Present(instance) => self.of_kind(self.plan.instances[instance].kind),
            Filler::New(kind) => self.of_kind(kind),
        }
    }

    /// The odds of the nearest kind that states any.
    fn of_kind(&self, kind: KindId) -> f64 {
        let Semantics { model, ontology } = self.semantics;
        let mut lineage = ontology.lineage(model, kind).iter();
        lineage.find_map(|&above| model.numbers.of(Subject::Kind(above)).odds).unwrap_or(1.0)
    }
}
