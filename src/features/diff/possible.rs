//! What follows from an edit in each setting: which procedures and incidents are possible there, and
//! which objects can serve.
//!
//! The fixpoints ignore order and threats. What they rule out is impossible, and "possible" means
//! that they do not rule it out.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use super::report::{Aspect, Change, Fate};
use crate::base::source::name;
use crate::model::derive::{KnowledgeBase, Reachability};
use crate::model::domain::script::Subject;
use crate::model::domain::{Callee, CondId, KindId, Model, Name, Owner};
use crate::model::text::english::listing;

/// What is possible in both versions of a domain.
pub struct Possibilities<'k> {
    old: Side<'k>,
    new: Side<'k>,
    /// The position of each setting that both have, in the old and in the new version.
    shared: Vec<(usize, usize)>,
}

/// What is possible in one version.
struct Side<'k> {
    model: &'k Model,
    places: Vec<Place<'k>>,
    /// The conditions that some body needs.
    needed: FxHashSet<CondId>,
}

/// A setting, or the one place of a domain that has none.
struct Place<'k> {
    name: Option<&'k str>,
    reachability: &'k Reachability,
    /// The bodies that can work here, and to which some template leads.
    usable: FxHashSet<Owner>,
}

impl<'k> Possibilities<'k> {
    pub fn new(old: &'k KnowledgeBase, new: &'k KnowledgeBase) -> Possibilities<'k> {
        let old = Side::of(old);
        let new = Side::of(new);
        let key = |place: &Place<'_>| place.name.map(name::key);
        let positions = BTreeMap::from_iter(old.places.iter().map(key).zip(0..));
        let mut shared = Vec::new();
        for (position, place) in new.places.iter().enumerate() {
            shared.extend(positions.get(&key(place)).map(|&before| (before, position)));
        }
        Possibilities { old, new, shared }
    }

    /// Where a new procedure or incident is possible.
    pub fn of_gained(&self, subject: Subject) -> Option<Change> {
        let owner = self.new.procedure_or_incident(subject)?;
        let places = self.new.places_of(owner);
        let message = match places.is_empty() {
            true => "not possible in any drill".to_owned(),
            false => format!("possible{}", self.new.wherever(&places)),
        };
        Some(Change::new(Aspect::Possible, message))
    }

    /// What has changed for a declaration that both versions have, though its own text may not have.
    pub fn changes(&self, old: Subject, new: Subject) -> (Fate, Vec<Change>) {
        let owners = self.old.procedure_or_incident(old).zip(self.new.procedure_or_incident(new));
        let Some((old, new)) = owners else { return (Fate::Changed, self.servers(old, new)) };
        let before = self.old.places_of(old);
        let after = self.new.places_of(new);
        let mut changes = Vec::new();
        for (words, places) in ["now", "no longer"].into_iter().zip(self.turned(&before, &after)) {
            if !places.is_empty() {
                let message = format!("{words} possible{}", self.new.wherever(&places));
                changes.push(Change::new(Aspect::Possible, message));
            }
        }
        let fate = match (before.is_empty(), after.is_empty()) {
            (true, false) => Fate::Gained,
            (false, true) => Fate::Lost,
            _ => Fate::Changed,
        };
        // It may have been possible only in settings that one version lacks.
        if changes.is_empty() && fate != Fate::Changed {
            let words = if fate == Fate::Gained { "now possible" } else { "no longer possible" };
            changes.push(Change::new(Aspect::Possible, words.to_owned()));
        }
        (fate, changes)
    }

    /// The objects that can now, or can no longer, provide a service that is needed or do an action.
    fn servers(&self, old: Subject, new: Subject) -> Vec<Change> {
        let verb = match (old, new) {
            (Subject::Action(_), _) => "do it",
            (Subject::Condition(old), Subject::Condition(new))
                if self.old.needed.contains(&old) || self.new.needed.contains(&new) =>
            {
                "serve"
            }
            _ => return Vec::new(),
        };
        let before = self.old.servers(old);
        let after = self.new.servers(new);
        let nowhere = BTreeSet::new();
        let mut changes = Vec::new();
        for key in BTreeSet::from_iter(before.keys().chain(after.keys())) {
            let was = before.get(key);
            let now = after.get(key);
            let Some((object, _)) = now.or(was) else { continue };
            let [opened, closed] = self.turned(
                was.map_or(&nowhere, |(_, places)| places),
                now.map_or(&nowhere, |(_, places)| places),
            );
            for (words, places) in [("can now", opened), ("can no longer", closed)] {
                if places.is_empty() {
                    continue;
                }
                let message = format!("{object} {words} {verb}{}", self.new.wherever(&places));
                changes.push(Change {
                    old: was.map(|(name, _)| self.old.model.sources.locate(name.span)),
                    new: now.map(|(name, _)| self.new.model.sources.locate(name.span)),
                    ..Change::new(Aspect::Serves, message)
                });
            }
        }
        changes
    }

    /// The shared places that are only in `after`, and those that are only in `before`, each by its
    /// position in the new version.
    fn turned(&self, before: &BTreeSet<usize>, after: &BTreeSet<usize>) -> [BTreeSet<usize>; 2] {
        let mut opened = BTreeSet::new();
        let mut closed = BTreeSet::new();
        for &(old, new) in &self.shared {
            match (before.contains(&old), after.contains(&new)) {
                (false, true) => opened.insert(new),
                (true, false) => closed.insert(new),
                _ => continue,
            };
        }
        [opened, closed]
    }
}

impl<'k> Side<'k> {
    fn of(knowledge: &'k KnowledgeBase) -> Side<'k> {
        let model = &*knowledge.model;
        let mut places = Vec::new();
        for setting in knowledge.settings() {
            let reachability = knowledge.reachability(setting, true);
            let name = setting.map(|setting| model.settings[setting].name.text.as_str());
            places.push(Place { name, reachability, usable: usable(reachability) });
        }
        let needs = model.owners().flat_map(|owner| &model.body(owner).needs);
        let needed = needs.filter(|need| need.positive).map(|need| need.cond).collect();
        Side { model, places, needed }
    }

    fn procedure_or_incident(&self, subject: Subject) -> Option<Owner> {
        match subject {
            Subject::Method(method) => Some(Owner::Method(method)),
            Subject::Offer(offer) if !self.model.offers[offer].story.is_empty() => {
                Some(Owner::Offer(offer))
            }
            _ => None,
        }
    }

    fn places_of(&self, owner: Owner) -> BTreeSet<usize> {
        (0..self.places.len()).filter(|&place| self.places[place].usable.contains(&owner)).collect()
    }

    /// The objects that can provide a service or do an action, by key, each with the places where.
    fn servers(&self, subject: Subject) -> BTreeMap<CompactString, (&'k Name, BTreeSet<usize>)> {
        let mut found: BTreeMap<KindId, BTreeSet<usize>> = BTreeMap::new();
        for (position, place) in self.places.iter().enumerate() {
            let mut add = |object| _ = found.entry(object).or_default().insert(position);
            match subject {
                Subject::Condition(service) => {
                    let groups = place.reachability.offerers(service).iter();
                    groups.flat_map(|group| &group.members).for_each(|&(object, _)| add(object));
                }
                Subject::Action(action) => {
                    let groups = place.reachability.actors(action).iter();
                    groups.flat_map(|group| &group.members).for_each(|&object| add(object));
                }
                _ => {}
            }
        }
        let named = |(object, places): (KindId, BTreeSet<usize>)| {
            let name = &self.model.kinds[object].name;
            (name::key(&name.text), (name, places))
        };
        found.into_iter().map(named).collect()
    }

    /// Such as ` in home and park`. It is empty for all places.
    fn wherever(&self, places: &BTreeSet<usize>) -> String {
        if places.len() == self.places.len() {
            return String::new();
        }
        let names = Vec::from_iter(places.iter().filter_map(|&place| self.places[place].name));
        format!(" in {}", listing(&names))
    }
}

/// The viable bodies that can come into a drill: through the calls and needs of a template, of the
/// director, or of an action that the planner may add. Without templates, any method counts as one.
fn usable(reachability: &Reachability) -> FxHashSet<Owner> {
    let model = reachability.model();
    let bodies = |callee: Callee| match callee {
        Callee::Action(action) => vec![Owner::Action(action)],
        Callee::Task(task) => {
            model.tasks[task].methods.iter().copied().map(Owner::Method).collect()
        }
    };
    let mut open = Vec::from_iter(model.templates.iter().copied().map(Owner::Method));
    if open.is_empty() {
        open.extend(model.methods.ids().map(Owner::Method));
    }
    open.extend(model.actions.ids().filter(|&id| model.actions[id].free).map(Owner::Action));
    open.extend(model.direction.calls().flat_map(|call| bodies(call.callee)));
    let mut usable = FxHashSet::default();
    let mut called = FxHashSet::default();
    let mut needed = FxHashSet::default();
    while let Some(owner) = open.pop() {
        if !reachability.is_viable(owner) || !usable.insert(owner) {
            continue;
        }
        let calls = model.calls(owner).iter().chain(model.responses(owner));
        for call in calls.filter(|call| called.insert(call.callee)) {
            open.extend(bodies(call.callee));
        }
        if let Owner::Action(action) = owner {
            let started = model.actions[action].effects.iter().filter(|effect| effect.positive);
            let woken = started.flat_map(|effect| model.offers_with_contingencies(effect.cond));
            let responses = woken.flat_map(|offer| model.responses(Owner::Offer(offer)));
            open.extend(responses.flat_map(|call| bodies(call.callee)));
        }
        for need in &model.body(owner).needs {
            if need.positive && needed.insert(need.cond) {
                let offers = reachability.derived.ontology.offers_for(need.cond);
                open.extend(offers.iter().copied().map(Owner::Offer));
            }
        }
    }
    usable
}
