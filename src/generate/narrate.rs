//! Resolves what the domain says for people: labels, attributes and sentences.

use serde_json::Value;

use super::aim::rounded;
use super::plan::{Arg, NodeId, Place, Plan, ThingId};
use super::search::Puzzle;
use crate::dice::{Dice, Stream};
use crate::domain::script::{Avoid, Notes, Subject, Text};
use crate::domain::{Callee, KindId, Model, Owner, Table, Term, spell_atom};
use crate::scenario::{self, Details, Pairs, Record};
use crate::text::{Attrs, Cast, Picker, Referent, Voice, english};

pub struct Narrator<'p> {
    puzzle: Puzzle<'p>,
    model: &'p Model,
    plan: &'p Plan,
    dice: Dice,
    /// Each has its offers' attributes as well as its own, so that any sentence can use them.
    things: Table<ThingId, Referent>,
    values: Vec<(KindId, Referent)>,
    own_attrs: Table<ThingId, Attrs>,
    offer_attrs: Vec<(NodeId, Attrs)>,
}

impl<'p> Narrator<'p> {
    pub fn new(puzzle: Puzzle<'p>, plan: &'p Plan, seed: u64) -> Self {
        let (model, dice) = (puzzle.world.model(), Dice::new(seed, Stream::Wording));
        let (things, own_attrs) = Default::default();
        let mut narrator = Narrator {
            puzzle,
            model,
            plan,
            dice,
            things,
            values: Vec::new(),
            own_attrs,
            offer_attrs: Vec::new(),
        };
        narrator.pick_attrs();
        narrator.name_things();
        narrator.name_values();
        narrator
    }

    fn notes(&self, subject: Subject) -> Option<&'p Notes> {
        self.model.script.notes(subject)
    }

    /// The notes on a kind and on those above it, nearest first.
    fn inherited(&self, kind: KindId) -> impl Iterator<Item = &'p Notes> + Clone + use<'p> {
        let (model, mut lineage, mut next) =
            (self.model, smallvec::SmallVec::<[KindId; 8]>::from_elem(kind, 1), 0);
        while let Some(&kind) = lineage.get(next) {
            for &parent in &model.kinds[kind].parents {
                if !lineage.contains(&parent) {
                    lineage.push(parent);
                }
            }
            next += 1;
        }
        lineage.into_iter().filter_map(|kind| model.script.notes(Subject::Kind(kind)))
    }

    /// The level that a node's texts follow.
    fn level(&self, node: NodeId) -> f64 {
        let wanted = rounded(self.plan.nodes[node].wanted.level);
        match self.plan.nodes[node].owner {
            Some(Owner::Offer(offer)) => self.model.offers[offer].range.nearest(wanted),
            _ => wanted,
        }
    }

    fn pick_attrs(&mut self) {
        let mut picker = Picker::default();
        for thing in self.plan.things.rows() {
            let mut attrs = Attrs::new();
            for notes in self.inherited(thing.kind) {
                picker.pick(
                    &notes.attrs,
                    &mut attrs,
                    &mut Voice { level: self.puzzle.aim.level, dice: &mut self.dice },
                );
            }
            self.own_attrs.push(attrs);
        }
        for (node, made) in self.plan.nodes.iter() {
            if let Some(Owner::Offer(offer)) = made.owner
                && let Some(notes) =
                    self.notes(Subject::Offer(offer)).filter(|notes| !notes.attrs.is_empty())
            {
                let (mut attrs, level) = (Attrs::new(), self.level(node));
                picker.pick(&notes.attrs, &mut attrs, &mut Voice { level, dice: &mut self.dice });
                self.offer_attrs.push((node, attrs));
            }
        }
    }

    fn name_things(&mut self) {
        let ontology = &self.puzzle.world.derived.ontology;
        for (id, thing) in self.plan.things.iter() {
            let offered = self
                .offer_attrs
                .iter()
                .filter(|(node, _)| self.plan.role(*node, 0) == Arg::Thing(id));
            let attrs =
                offered.flat_map(|(_, attrs)| attrs).chain(&self.own_attrs[id]).cloned().collect();
            let (name, notes) =
                (&self.model.kinds[thing.kind].name.text, self.notes(Subject::Kind(thing.kind)));
            let voice = &mut Voice { level: self.puzzle.aim.level, dice: &mut self.dice };
            self.things.push(Referent::object(
                name,
                notes,
                attrs,
                ontology.is_agent(thing.kind),
                voice,
            ));
        }
        // A name that two people share tells nothing, so they go by their labels.
        for thing in self.alike().concat() {
            let referent = &mut self.things[thing];
            if self.own_attrs[thing].iter().any(|(attr, _)| attr == "name") {
                *referent = Referent {
                    attrs: std::mem::take(&mut referent.attrs),
                    ..Referent::thing(std::mem::take(&mut referent.text))
                };
            }
        }
        for (number, thing) in self.alike().into_iter().flat_map(|group| (1..).zip(group)) {
            let referent = &mut self.things[thing];
            let numbered = format!("{} {}", english::ordinal(number), referent.text);
            referent.the = format!("the {numbered}");
            if number > 1 {
                referent.a = english::indefinite(&numbered);
            }
        }
    }

    /// The groups of objects that would be called the same.
    fn alike(&self) -> Vec<Vec<ThingId>> {
        let mut things: Vec<ThingId> = self.things.ids().collect();
        things.sort_by(|&a, &b| self.things[a].the.cmp(&self.things[b].the));
        let groups = things.chunk_by(|&a, &b| self.things[a].the == self.things[b].the);
        groups.filter(|group| group.len() > 1).map(<[_]>::to_vec).collect()
    }

    fn name_values(&mut self) {
        for &slot in &self.plan.slots {
            if let Arg::Value(value) = self.plan.resolve(slot)
                && self.values.iter().all(|(known, _)| *known != value)
            {
                self.values.push((
                    value,
                    Referent::plain(english::words(&self.model.kinds[value].name.text)),
                ));
            }
        }
    }

    /// Adds the brief, the setting and the domain's own data.
    pub fn set_the_scene(&mut self, record: &mut Record) {
        let setting = self
            .puzzle
            .world
            .scene
            .setting
            .and_then(|setting| self.notes(Subject::Setting(setting)));
        let template = self.notes(Subject::Method(self.puzzle.template));
        record.data = self.notes(Subject::Domain).and_then(|notes| notes.data.clone());
        self.speak(Plan::root(), |voice, cast| {
            let briefs = [setting, template].into_iter().filter_map(|notes| notes?.brief.as_ref());
            record.brief = briefs
                .map(|brief| voice.sentence(brief, cast))
                .reduce(|first, second| first + " " + &second);
            record.setting = setting
                .map(|notes| scenario::Place {
                    label: notes.label.as_ref().map(|label| voice.phrase(label, cast)),
                    data: notes.data.clone(),
                })
                .filter(|place| *place != scenario::Place::default());
        });
    }

    pub fn object(&mut self, thing: ThingId) -> Details {
        let (kind, referent) = (self.plan.things[thing].kind, &self.things[thing]);
        let (inherited, is_labelled) = (
            self.inherited(kind),
            self.notes(Subject::Kind(kind)).is_some_and(|notes| notes.label.is_some()),
        );
        let (voice, cast) =
            (&mut Voice { level: self.puzzle.aim.level, dice: &mut self.dice }, |_| Some(referent));
        let is_plain =
            |phrase: &str, article: &str| phrase.strip_suffix(&referent.text) == Some(article);
        Details {
            label: is_labelled.then(|| referent.text.clone()),
            a: (!is_plain(&referent.a, english::article(&referent.text)))
                .then(|| referent.a.clone()),
            the: (!is_plain(&referent.the, "the ")).then(|| referent.the.clone()),
            attrs: Pairs(std::mem::take(&mut self.own_attrs[thing])),
            props: inherited
                .clone()
                .flat_map(|notes| &notes.props)
                .map(|prop| voice.phrase(prop, &cast))
                .collect(),
            moulage: inherited
                .clone()
                .find_map(|notes| notes.moulage.as_ref())
                .map(|text| voice.sentence(text, &cast)),
            data: merged(inherited),
            ..Details::default()
        }
    }

    pub fn node(&mut self, node: NodeId, owner: Owner) -> Details {
        let (model, cue) = (self.model, self.cue(node));
        let (own, general) = match owner {
            Owner::Action(action) => (Subject::Action(action), None),
            Owner::Method(method) => {
                (Subject::Method(method), model.methods[method].task.map(Subject::Task))
            }
            Owner::Offer(offer) => {
                (Subject::Offer(offer), Some(Subject::Condition(model.offers[offer].service)))
            }
        };
        let (own, general) = (self.notes(own), general.and_then(|subject| self.notes(subject)));
        let attrs = self
            .offer_attrs
            .iter()
            .find(|(offer, _)| *offer == node)
            .map(|(_, attrs)| attrs.clone());
        let mut details = Details {
            attrs: Pairs(attrs.unwrap_or_default()),
            critical: cue.is_some_and(|cue| cue.critical),
            within: cue.and_then(|cue| cue.within),
            data: merged([cue, own, general].into_iter().flatten()),
            ..Details::default()
        };
        self.speak(node, |voice, cast| {
            let label = [own, general].into_iter().find_map(|notes| notes?.label.as_ref());
            details.label = label.map(|label| voice.phrase(label, cast));
            let Some(own) = own else { return };
            let mut sentence =
                |text: &Option<Text>| text.as_ref().map(|text| voice.sentence(text, cast));
            (details.tell, details.moulage) = (sentence(&own.tell), sentence(&own.moulage));
            details.props = own.props.iter().map(|prop| voice.phrase(prop, cast)).collect();
            details.avoid =
                own.avoid.iter().map(|avoid| mistake(model, owner, avoid, voice, cast)).collect();
        });
        details
    }

    /// What the `do` item of a node says.
    fn cue(&self, node: NodeId) -> Option<&'p Notes> {
        let Place::Call { caller, position } = self.plan.nodes[node].place else { return None };
        let Owner::Method(method) = self.plan.nodes[caller].owner? else { return None };
        self.notes(Subject::Call(method, position))
    }

    fn speak(&mut self, node: NodeId, say: impl FnOnce(&mut Voice<'_>, Cast<'_>)) {
        let (level, Narrator { plan, things, values, dice, .. }) = (self.level(node), self);
        let (things, values) = (&*things, &*values);
        say(&mut Voice { level, dice }, &|role| match plan.resolve(plan.role(node, role)) {
            Arg::Thing(thing) => Some(&things[thing]),
            Arg::Value(value) => {
                values.iter().find(|(known, _)| *known == value).map(|(_, referent)| referent)
            }
            Arg::Cell(_) | Arg::Any => None,
        });
    }
}

fn mistake(
    model: &Model,
    method: Owner,
    avoid: &Avoid,
    voice: &mut Voice<'_>,
    cast: Cast<'_>,
) -> scenario::Avoid {
    let (name, args) = (&model.callee_name(avoid.call.callee).text, &avoid.call.args);
    let passed =
        |param: usize| if let Term::Role(role) = *args.get(param)? { cast(role) } else { None };
    let action = if let Callee::Action(action) = avoid.call.callee { Some(action) } else { None };
    let label =
        action.and_then(|action| model.script.notes(Subject::Action(action))?.label.as_ref());
    let unlabelled = || {
        let concerned: Vec<&str> =
            (0..args.len()).filter_map(passed).map(|referent| referent.the.as_str()).collect();
        let concerned = if concerned.is_empty() {
            String::new()
        } else {
            format!(" ({})", concerned.join(", "))
        };
        english::words(name) + &concerned
    };
    scenario::Avoid {
        call: spell_atom(true, name, &model.spell_terms(method, args)),
        label: label.map_or_else(unlabelled, |label| voice.phrase(label, &passed)),
        why: avoid.why.as_ref().map(|why| voice.sentence(why, cast)),
    }
}

/// The nearest `data`; if that is a map, with the keys of farther maps that it lacks.
fn merged<'n>(nearest_first: impl Iterator<Item = &'n Notes>) -> Option<Value> {
    let mut all = nearest_first.filter_map(|notes| notes.data.as_ref());
    let mut data = all.next()?.clone();
    if let Value::Object(map) = &mut data {
        for (key, value) in all.filter_map(Value::as_object).flatten() {
            map.entry(key).or_insert_with(|| value.clone());
        }
    }
    Some(data)
}
