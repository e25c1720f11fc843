//! What each object and value of a scenario is called, and its details.

use smallvec::SmallVec;

use super::{Plot, Quantities, Wording};
use crate::model::derive::Semantics;
use crate::model::domain::phrases::Phrase;
use crate::model::domain::script::Subject;
use crate::model::domain::{KindId, Owner};
use crate::model::text::{Attrs, Grammar, Language, Picker, Referent, Voice, english};
use crate::planners::scenario::ground::{Arg, GroundNode, ResolvedScenario};

/// A kind and those above it, as subjects that the domain may have notes on.
pub type Lineage = SmallVec<[Subject; 8]>;

/// How sentences refer to each object and value of a scenario.
pub struct Referents {
    /// The objects, as the record lists them. Each has the attributes of its offers and story as well
    /// as its own, so that any sentence can use them.
    pub things: Vec<Referent>,
    values: Vec<(KindId, Referent)>,
}

impl Referents {
    /// Picks the attributes of every object and node into the wording, and names them all.
    pub(super) fn of(
        plot: Plot<'_>,
        wording: &mut Wording,
        semantics: Semantics<'_>,
        picker: &mut Picker<'_>,
        voice: &mut Voice<'_>,
    ) -> Referents {
        let Plot { resolved, difficulties, seed, level, .. } = plot;
        let model = voice.language.model;
        for (number, (object, &kind)) in wording.objects.iter_mut().zip(&resolved.kinds).enumerate()
        {
            object.attrs.0 =
                picker.pick_as(&lineage(semantics, kind), voice.level, plot.start_of(number));
        }
        let mut attrs: Vec<Attrs> = vec![Attrs::new(); resolved.kinds.len()];
        // Offers are listed before steps, and set the scene after their stories.
        let offers = 0..resolved.root();
        let steps = resolved.first_step()..resolved.nodes.len();
        for node in offers.rev().chain(steps.rev()) {
            let ground_node = &resolved.nodes[node];
            let pins = match (plot.draw, ground_node.subject(model), ground_node.owner) {
                (Some(draw), Some(_), Owner::Action(action)) if is_event(resolved, node) => {
                    draw.set_by(model, action)
                }
                (Some(draw), Some(object), _) => draw.start_of(object),
                _ => Vec::new(),
            };
            let picked = picker.pick_as(&[ground_node.owner.into()], difficulties[node], pins);
            if picked.is_empty() {
                continue;
            }
            if let Some(object) = ground_node.subject(model)
                && !is_event(resolved, node)
            {
                attrs[object].extend_from_slice(&picked);
            }
            wording.nodes[node].attrs.0 = picked;
        }
        let mut things = Vec::with_capacity(attrs.len());
        for ((object, &kind), mut attrs) in wording.objects.iter().zip(&resolved.kinds).zip(attrs) {
            attrs.extend_from_slice(&object.attrs.0);
            if let Some(timeline) = plot.timeline {
                let quantities = Quantities { language: voice.language, seed, level };
                attrs.splice(..0, quantities.quoted(&timeline.start, things.len()));
            }
            things.push(Referent::of(kind, attrs, semantics.is_agent(kind), voice));
        }
        let mut referents = Referents { things, values: Vec::new() };
        referents.tell_apart(voice.language.grammar);
        for ground_node in &resolved.nodes {
            for &arg in &ground_node.roles {
                referents.learn(arg, voice);
            }
        }
        referents
    }

    /// Adds a colleague, and gives their number.
    pub fn join(&mut self, mut colleague: Referent, language: Language<'_>) -> usize {
        if self.things.iter().any(|thing| thing.the == colleague.the)
            || colleague.attr("name", language.grammar).is_none()
        {
            colleague = Referent::thing(
                language.phrase(Phrase::Colleague).to_owned(),
                colleague.attrs,
                language.grammar,
            );
        }
        self.things.push(colleague);
        self.things.len() - 1
    }

    /// Makes sure that a value has a name.
    #[inline]
    pub fn learn(&mut self, arg: Arg, voice: &mut Voice<'_>) {
        if let Arg::Named(value) = arg
            && self.get(arg).is_none()
        {
            self.values.push((value, Referent::of(value, Attrs::new(), false, voice)));
        }
    }

    #[inline]
    pub fn get(&self, arg: Arg) -> Option<&Referent> {
        match arg {
            Arg::Object(object) => self.things.get(object),
            Arg::Named(value) => {
                self.values.iter().find(|(known, _)| *known == value).map(|(_, referent)| referent)
            }
            Arg::Any => None,
        }
    }

    /// An action's label, or else its name and whom it concerns.
    pub fn label(&self, ground_node: &GroundNode, voice: &mut Voice<'_>) -> String {
        let model = voice.language.model;
        if let Some(label) = voice.language.text(ground_node.owner.into(), |notes| &notes.label) {
            return voice.phrase(label, &|role| self.get(*ground_node.roles.get(role)?));
        }
        if let Some(option) = model.option_chosen_by(ground_node.owner) {
            let answer = voice.language.text(option.into(), |notes| &notes.answer);
            let answer = match answer.and_then(|answer| answer.as_plain()) {
                Some(answer) => answer.to_owned(),
                None => english::words(&model.methods[option].name.text),
            };
            return voice.language.fill(Phrase::Chooses, &[("option", &answer)]);
        }
        let params = if let Owner::Action(action) = ground_node.owner {
            model.actions[action].params
        } else {
            0
        };
        let name = english::words(&model.owner_name(ground_node.owner).text);
        let concerned = ground_node.roles[..params].iter().filter_map(|&arg| self.get(arg));
        match &Vec::from_iter(concerned.map(|referent| referent.the.as_str()))[..] {
            [] => name,
            concerned => format!("{name} ({})", concerned.join(", ")),
        }
    }

    /// Gives objects that would be called the same a number each.
    fn tell_apart(&mut self, grammar: Grammar) {
        let alike = self.alike();
        if alike.is_empty() {
            return;
        }
        // A name that two people share tells nothing, so they go by their labels.
        for thing in alike.concat() {
            let Referent { text, mut attrs, .. } = self.things[thing].clone();
            if attrs.iter().any(|(attr, _)| attr == "name") {
                attrs.retain(|(attr, _)| attr != "name");
                self.things[thing] = Referent::thing(text, attrs, grammar);
            }
        }
        for group in self.alike() {
            for (number, thing) in (1..).zip(group) {
                let referent = &mut self.things[thing];
                let (numbered, the) = grammar.numbered(number, &referent.text, &referent.the);
                referent.the = the;
                if number > 1 {
                    referent.a = grammar.indefinite(&numbered);
                }
            }
        }
    }

    /// The groups of objects that would be called the same.
    fn alike(&self) -> Vec<Vec<usize>> {
        let mut things = Vec::from_iter(0..self.things.len());
        things.sort_by(|&a, &b| self.things[a].the.cmp(&self.things[b].the));
        let groups = things.chunk_by(|&a, &b| self.things[a].the == self.things[b].the);
        groups.filter(|group| group.len() > 1).map(<[_]>::to_vec).collect()
    }
}

/// Whether a node is a step of a method, and so comes after the scene is set.
#[inline]
pub fn is_event(resolved: &ResolvedScenario, node: usize) -> bool {
    resolved.callers[node]
        .is_some_and(|(caller, _)| matches!(resolved.nodes[caller].owner, Owner::Method(_)))
}

/// A kind and those above it, nearest first.
pub fn lineage(semantics: Semantics<'_>, kind: KindId) -> Lineage {
    semantics.ontology.lineage(semantics.model, kind).iter().copied().map(Subject::Kind).collect()
}
