//! Words for why an object or an offer is in no scenario, once a search has proved that.

use rustc_hash::FxHashSet;

use crate::model::derive::{Item, KnowledgeBase, Objections};
use crate::model::domain::{KindId, OfferId, Owner};

/// How many reasons are given for one thing.
const MOST_REASONS: usize = 3;

/// Gathers what speaks against each use that an object or an offer might have had.
pub struct Disuse<'k> {
    knowledge: &'k KnowledgeBase,
    objections: Objections<'k>,
    reasons: Vec<String>,
    /// The bodies that might have had a use for it, and against which nothing was found.
    unexplained: Vec<Owner>,
}

impl<'k> Disuse<'k> {
    /// `in_play` is what some template reaches.
    pub fn new(knowledge: &'k KnowledgeBase, in_play: &FxHashSet<Item>) -> Self {
        let anywhere = knowledge.reachability(None, true);
        let objections = Objections::new(anywhere, |owner| in_play.contains(&Item::Body(owner)));
        Disuse { knowledge, objections, reasons: Vec::new(), unexplained: Vec::new() }
    }

    /// Looks at each need that an object's offer would meet.
    pub fn consider_offer(&mut self, offer: OfferId, object: KindId) {
        let needs = self.objections.to_offer(offer, object);
        if needs.is_empty() {
            let model = &*self.knowledge.model;
            let service = &model.conditions[model.offers[offer].service].name;
            self.add(format!("nothing that can work needs {service}"));
        }
        for (owner, objection) in needs {
            match objection {
                Some(cause) => self.add(cause.text),
                None => self.unexplained.push(owner),
            }
        }
    }

    /// Looks at a role that an object might fill without making an offer.
    pub fn consider_role(&mut self, owner: Owner, role: usize, object: KindId) {
        match self.objections.to_role(owner, role, object) {
            Some(cause) => self.add(cause.text),
            None => self.unexplained.push(owner),
        }
    }

    /// Adds a reason, unless it has been given.
    pub fn add(&mut self, reason: String) {
        if !reason.is_empty()
            && self.reasons.len() < MOST_REASONS
            && !self.reasons.contains(&reason)
        {
            self.reasons.push(reason);
        }
    }

    /// Whether some use is left against which nothing was found.
    pub fn has_unexplained(&self) -> bool {
        !self.unexplained.is_empty()
    }

    /// The reasons on one line. Where there are none, it names what might have had a use for the thing.
    pub fn finish(self) -> Option<String> {
        if !self.reasons.is_empty() {
            return Some(self.reasons.join("; "));
        }
        let user = self.knowledge.model.spell_owner(*self.unexplained.first()?);
        Some(format!("{user} might use it, but a search finds no scenario in which it does"))
    }
}
