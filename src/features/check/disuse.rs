//! Words for why something is in no scenario, once a search has proved that.

use std::cell::Cell;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::causes::{causes_on_one_line, why_impossible};
use crate::model::derive::{Cause, Item, KnowledgeBase, Objections};
use crate::model::domain::{KindId, OfferId, Owner};
use crate::planners::generate::{NoScenario, ResolvedRequest, ScenarioPlanner};

/// How many reasons are given for one thing.
const MOST_REASONS: usize = 3;
/// How many uses of each sort are looked into.
const USES: usize = 8;
/// How many templates and settings are tried, to find one that works without the thing.
const PLACES: usize = 4;

/// Gathers what speaks against each use that a thing might have had.
pub struct Disuse<'k> {
    knowledge: &'k Arc<KnowledgeBase>,
    /// A request for any scenario.
    open: &'k ResolvedRequest,
    /// What some template reaches.
    in_play: &'k FxHashSet<Item>,
    searches_left: &'k Cell<usize>,
    objections: Objections<'k>,
    reasons: Vec<String>,
    /// The first body that might have had a use for the thing, and against which nothing was found.
    unexplained: Option<Owner>,
}

impl<'k> Disuse<'k> {
    pub fn new(
        knowledge: &'k Arc<KnowledgeBase>,
        open: &'k ResolvedRequest,
        in_play: &'k FxHashSet<Item>,
        searches_left: &'k Cell<usize>,
    ) -> Self {
        let anywhere = knowledge.reachability(None, true);
        let objections = Objections::new(anywhere, |owner| in_play.contains(&Item::Body(owner)));
        let reasons = Vec::new();
        Disuse { knowledge, open, in_play, searches_left, objections, reasons, unexplained: None }
    }

    /// Why a method, action or offer is never used.
    pub fn of_body(mut self, owner: Owner) -> String {
        match owner {
            Owner::Offer(offer) => {
                let holders = self.knowledge.derived.ontology.holders(offer);
                self.consider_offer(offer, &holders[..holders.len().min(USES)]);
            }
            Owner::Action(_) | Owner::Method(_) => self.add_obstacles(owner),
        }
        self.finish()
    }

    /// Why an object is never placed. `with_open_roles` have roles that no need settles.
    pub fn of_object(mut self, object: KindId, with_open_roles: &[Owner]) -> String {
        let KnowledgeBase { model, derived, .. } = &**self.knowledge;
        let in_play = self.in_play;
        let is_in_play = |owner| in_play.contains(&Item::Body(owner));
        let offers = derived.ontology.offers(object).iter().copied();
        for offer in offers.filter(|&offer| is_in_play(Owner::Offer(offer))).take(USES) {
            self.consider_offer(offer, &[object]);
        }
        let actions = derived.ontology.abilities(object).map(|(action, _)| action);
        for action in actions.filter(|&action| is_in_play(Owner::Action(action))).take(USES) {
            if let Some(role) = model.actions[action].by.agent() {
                self.consider_role(Owner::Action(action), role, object);
            }
        }
        let open = with_open_roles.iter().filter(|&&it| derived.has_open_role(model, it, object));
        for &owner in open.take(USES) {
            for role in model.params(owner)..model.body(owner).roles.len() {
                if !derived.roles.is_settled(owner, role) {
                    self.consider_role(owner, role, object);
                }
            }
        }
        if self.reasons.is_empty()
            && let Some(owner) = self.unexplained
        {
            self.add_obstacles(owner);
        }
        self.finish()
    }

    /// Looks at each need that an offer of these objects would meet.
    fn consider_offer(&mut self, offer: OfferId, objects: &[KindId]) {
        if self.is_ruled_out(Owner::Offer(offer)) {
            return;
        }
        let needs = objects.iter().flat_map(|&object| self.objections.to_offer(offer, object));
        let needs = Vec::from_iter(needs);
        if needs.is_empty() {
            self.add_dead_needs(offer);
        }
        let is_explained = needs.iter().all(|(_, objection)| objection.is_some());
        for (owner, objection) in needs {
            self.note(owner, objection);
        }
        if !is_explained {
            self.add_obstacles(Owner::Offer(offer));
        }
    }

    /// Looks at a role that an object might fill without making an offer.
    fn consider_role(&mut self, owner: Owner, role: usize, object: KindId) {
        if !self.is_ruled_out(owner) {
            self.note(owner, self.objections.to_role(owner, role, object));
        }
    }

    /// Says why the bodies cannot work that have a need which an offer would meet.
    fn add_dead_needs(&mut self, offer: OfferId) {
        let semantics = self.knowledge.semantics();
        let model = semantics.model;
        let service = model.offers[offer].service;
        for owner in model.owners() {
            let mut needs = model.body(owner).needs.iter();
            if needs.any(|need| need.positive && semantics.meets(service, need.cond))
                && self.in_play.contains(&Item::Body(owner))
                && self.reasons.len() < MOST_REASONS
            {
                let name = &model.conditions[service].name;
                let why = why_impossible(self.knowledge, Item::Body(owner));
                self.add(format!(
                    "{} needs {name}, but cannot work: {why}",
                    model.spell_owner(owner)
                ));
            }
        }
    }

    /// Whether the fixpoints show that a body works in no setting. If so, that is added as a reason.
    fn is_ruled_out(&mut self, owner: Owner) -> bool {
        let knowledge = self.knowledge;
        if knowledge
            .settings()
            .any(|setting| knowledge.reachability(setting, true).is_viable(owner))
        {
            return false;
        }
        self.add(why_impossible(knowledge, Item::Body(owner)));
        true
    }

    /// Adds what a search for a body runs into. It takes a template that leads to the body, and if it
    /// can, one that works without it, since any other would fail for reasons of its own.
    fn add_obstacles(&mut self, owner: Owner) {
        let KnowledgeBase { model, derived, .. } = &**self.knowledge;
        let achievers = derived.leads_to_bodies([owner].into_iter());
        let mut requests = Vec::new();
        for &template in &model.templates {
            let whole = Owner::Method(template);
            let mut settings = self.knowledge.settings().filter(|&setting| {
                let reachability = self.knowledge.reachability(setting, true);
                reachability.is_viable(whole) && reachability.is_viable(owner)
            });
            if achievers.distance(Item::Body(whole)).is_some()
                && let Some(setting) = settings.next()
            {
                let mut request = self.open.clone();
                request.templates = vec![template];
                request.settings = vec![setting];
                requests.push(request);
            }
        }
        let works = |request: &&ResolvedRequest| self.search((*request).clone()) == Some(Ok(()));
        let Some(request) = requests.iter().take(PLACES).find(works).or(requests.first()) else {
            return;
        };
        let demand = ResolvedRequest { body: Some(owner), ..request.clone() };
        let Some(Err(refusal @ NoScenario::Impossible(_))) = self.search(demand) else { return };
        let causes = causes_on_one_line(&refusal);
        if model.templates.len() == 1 || causes.is_empty() {
            self.add(causes);
        } else {
            let name = &model.methods[request.templates[0]].name;
            self.add(format!("in template {name}, {causes}"));
        }
    }

    /// Whether a request has a scenario. `None` if no more searches may be run.
    fn search(&self, request: ResolvedRequest) -> Option<Result<(), NoScenario>> {
        self.searches_left.set(self.searches_left.get().checked_sub(1)?);
        Some(ScenarioPlanner::new(self.knowledge, request).sample(1).map(drop))
    }

    fn note(&mut self, owner: Owner, objection: Option<Cause>) {
        match objection {
            Some(cause) => self.add(cause.text),
            None => self.unexplained = self.unexplained.or(Some(owner)),
        }
    }

    fn add(&mut self, reason: String) {
        if !reason.is_empty()
            && self.reasons.len() < MOST_REASONS
            && !self.reasons.contains(&reason)
        {
            self.reasons.push(reason);
        }
    }

    /// The reasons on one line; or, if there are none, what is known.
    fn finish(self) -> String {
        if !self.reasons.is_empty() {
            return self.reasons.join("; ");
        }
        match self.unexplained.map(|owner| self.knowledge.model.spell_owner(owner)) {
            Some(user) => {
                format!("{user} might use it, but a search finds no scenario in which it does")
            }
            None => {
                "a search through every template and setting finds no scenario with it".to_owned()
            }
        }
    }
}
