//! All the draws that a plan's declarations allow, or that are left of them.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;
use fixedbitset::FixedBitSet;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::draw::{Draw, salt_of};
use super::schedule::{Plan, Schedule};
use super::unknowns::{TooMany, Unknown};
use crate::model::domain::numbers::{Amount, Keys, Possible};
use crate::model::domain::script::Subject;
use crate::model::domain::{ActionId, Model, Owner};

#[derive(Clone, Default)]
pub struct DrawSpace {
    pub unknowns: Vec<Unknown>,
    /// For each object and attribute, the unknowns that may give it. The first that does counts.
    pub cells: BTreeMap<(usize, CompactString), Vec<usize>>,
    /// For each change whose amount is drawn, the attribute that it changes, and its unknown.
    amounts: BTreeMap<(ActionId, usize), (CompactString, usize)>,
}

impl DrawSpace {
    /// It has the attributes that the domain keeps track of, and the `more` that are asked for.
    pub fn of(schedule: &Schedule<'_>, more: &Keys) -> Result<DrawSpace, TooMany> {
        let Plan { semantics, resolved, difficulties, level, beside, .. } = schedule.plan;
        let model = semantics.model;
        let is_wanted =
            |key: &str| model.numbers.attributes.contains_key(key) || more.contains(key);
        let mut space = DrawSpace::default();
        // A later offer replaces an earlier one, any offer a story, and a story the object's kind.
        let stories = resolved.first_step()..schedule.steps.start;
        for node in (0..resolved.root()).rev().chain(stories.rev()) {
            if let Some(object) = resolved.nodes[node].subject(model) {
                let source = [resolved.nodes[node].owner.into()];
                space.add_attrs(model, object, &source, difficulties[node], &is_wanted)?;
            }
        }
        for (object, &kind) in resolved.kinds.iter().enumerate() {
            let lineage =
                semantics.ontology.lineage(model, kind).iter().copied().map(Subject::Kind);
            space.add_attrs(model, object, &Vec::from_iter(lineage), level, &is_wanted)?;
        }
        let steps = resolved.nodes[schedule.steps.clone()].iter().chain(beside);
        for owner in BTreeSet::from_iter(steps.map(|step| step.owner)) {
            if let Owner::Action(action) = owner {
                space.add_amounts(model, action, level)?;
            }
        }
        Ok(space)
    }

    /// Where several of the sources have a declaration of one name, the first counts.
    fn add_attrs(
        &mut self,
        model: &Model,
        object: usize,
        sources: &[Subject],
        level: f64,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<(), TooMany> {
        let mut seen = BTreeSet::new();
        let salt = xxh3_64_with_seed(&(object as u64).to_le_bytes(), 0);
        for (name, attr) in
            sources.iter().filter_map(|&it| model.script.notes(it)).flat_map(|it| &it.attrs)
        {
            if !seen.insert(name) {
                continue;
            }
            let Some(unknown) = Unknown::of(name, attr, level, is_wanted, salt)? else { continue };
            let mut is_used = false;
            for key in BTreeSet::from_iter(unknown.keys()) {
                let givers = self.cells.entry((object, key.clone())).or_default();
                let is_given =
                    |&it: &usize| self.unknowns[it].add_possible(key, &mut Possible::default());
                if !givers.iter().any(is_given) {
                    givers.push(self.unknowns.len());
                    is_used = true;
                }
            }
            if is_used {
                self.unknowns.push(unknown);
            }
        }
        Ok(())
    }

    fn add_amounts(&mut self, model: &Model, action: ActionId, level: f64) -> Result<(), TooMany> {
        for (position, change) in model.numbers.of(Owner::Action(action)).changes.iter().enumerate()
        {
            if let Amount::Drawn(attr) = &change.amount
                && let Some(unknown) =
                    Unknown::of("", attr, level, &|_| true, salt_of(model, action, position))?
            {
                self.amounts
                    .insert((action, position), (change.target.key.clone(), self.unknowns.len()));
                self.unknowns.push(unknown);
            }
        }
        Ok(())
    }

    /// The values with which an object's plain attribute may start.
    pub fn start(&self, object: usize, key: &str) -> Possible {
        let mut possible = Possible::default();
        let givers = self.cells.get(&(object, key.into())).into_iter().flatten();
        if !givers.into_iter().any(|&giver| self.unknowns[giver].add_possible(key, &mut possible)) {
            possible.may_lack = true;
        }
        possible
    }

    /// The amounts that a change may have.
    pub fn amount(&self, action: ActionId, position: usize) -> Possible {
        let mut possible = Possible::default();
        let drawn = self.amounts.get(&(action, position));
        if !drawn
            .is_some_and(|&(_, unknown)| self.unknowns[unknown].add_possible("", &mut possible))
        {
            possible.may_lack = true;
        }
        possible
    }

    /// The unknowns that give these attributes to any object, and perhaps those that change them.
    pub fn unknowns_of(&self, keys: &Keys, with_amounts: bool) -> FixedBitSet {
        let mut found = FixedBitSet::with_capacity(self.unknowns.len());
        for (_, givers) in self.cells.iter().filter(|((_, key), _)| keys.contains(key)) {
            found.extend(givers.iter().copied());
        }
        let amounts = self.amounts.values().filter(|(key, _)| with_amounts && keys.contains(key));
        found.extend(amounts.map(|&(_, unknown)| unknown));
        found
    }

    /// One of its draws, as the seed picks.
    pub fn sample(&self, seed: u64, level: f64) -> Draw {
        let picked = Vec::from_iter(self.unknowns.iter().map(|unknown| unknown.sample(seed)));
        let mut draw = Draw { seed, level, ..Draw::default() };
        for ((object, key), givers) in &self.cells {
            let mut given = givers.iter().flat_map(|&giver| &picked[giver]);
            if let Some((_, Some(value))) = given.find(|(own, _)| own == key) {
                draw.start.push((*object, key.clone(), value.clone()));
            }
        }
        for (&(action, position), &(_, unknown)) in &self.amounts {
            if let Some((_, Some(value))) = picked[unknown].first() {
                draw.amounts.push((action, position, value.clone()));
            }
        }
        draw
    }
}
