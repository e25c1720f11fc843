//! Resolves what the domain says for people into a scenario: labels, attributes and sentences.

mod calls;
mod course;
pub mod data;
mod examinations;
mod missed;
mod mistakes;
mod quantities;
mod referents;
mod saved;
mod team;
mod timeline;
mod workings;

pub use self::quantities::{Quantities, with_unit};
pub use self::referents::{Referents, is_event};
pub use self::saved::{narrate, referents};
use self::timeline::Timeline;
use super::course::Draw;
use super::ground::{GroundNode, ResolvedScenario};
use super::{Details, Repeat, Text as Id};
use crate::base::random::{Rng, Stream};
use crate::model::derive::Semantics;
use crate::model::domain::numbers::Value;
use crate::model::domain::script::{Subject, Text};
use crate::model::domain::{KindId, Owner};
use crate::model::text::{Cast, Language, Picker, Referent, Voice, english};

/// All that the wording of a scenario follows from, besides its domain and language.
#[derive(Clone, Copy)]
pub struct Plot<'p> {
    pub resolved: &'p ResolvedScenario,
    pub seed: u64,
    pub level: f64,
    /// The difficulty of each node.
    pub difficulties: &'p [f64],
    /// The id of each object.
    pub ids: &'p [Id],
    /// The kind of each colleague.
    pub colleagues: &'p [KindId],
    /// The numbers that were drawn, with which its attributes must agree.
    pub draw: Option<&'p Draw>,
    /// The numbers as they run, which its sentences quote.
    pub timeline: Option<&'p Timeline>,
}

impl Plot<'_> {
    fn start_of(self, object: usize) -> Vec<(Id, Value)> {
        self.draw.map(|draw| draw.start_of(object)).unwrap_or_default()
    }
}

/// A scenario's words. The details have no [`data`], since that is only passed on.
pub struct Wording {
    pub brief: Option<String>,
    /// The label of the setting.
    pub setting: Option<String>,
    pub objects: Vec<Details>,
    pub nodes: Vec<Details>,
    pub colleagues: Vec<Details>,
}

impl Wording {
    /// It follows from the seed, so it is the same each time.
    pub fn of(plot: Plot<'_>, semantics: Semantics<'_>, language: Language<'_>) -> Wording {
        let Plot { resolved, seed, level, .. } = plot;
        let mut wording = Wording::blank(resolved);
        let mut rng = Rng::new(seed, Stream::Wording);
        let mut picker = Picker::new(language, seed);
        let mut voice = Voice { language, level, rng: &mut rng };
        let referents = Referents::of(plot, &mut wording, semantics, &mut picker, &mut voice);
        let mut narrator =
            Narrator { semantics, language, resolved, draw: plot.draw, referents, picker, voice };
        for (number, details) in wording.objects.iter_mut().enumerate() {
            narrator.object(number, resolved.kinds[number], details);
        }
        narrator.set_the_scene(&mut wording);
        for (node, details) in wording.nodes.iter_mut().enumerate() {
            narrator.voice.level = plot.difficulties[node];
            narrator.take_up(node, details, plot);
            narrator.node(node, details, plot.ids);
            if !semantics.model.numbers.is_empty() || !semantics.model.numbers.loops.is_empty() {
                narrator.timing(node, details, Quantities { language, seed, level });
            }
        }
        // Colleagues come last, so that all else is worded as it is without them.
        narrator.voice.level = level;
        for &kind in plot.colleagues {
            wording.colleagues.push(narrator.colleague(kind));
        }
        wording
    }

    fn blank(resolved: &ResolvedScenario) -> Wording {
        let blank = |count| std::iter::repeat_with(Details::default).take(count).collect();
        Wording {
            brief: None,
            setting: None,
            objects: blank(resolved.kinds.len()),
            nodes: blank(resolved.nodes.len()),
            colleagues: Vec::new(),
        }
    }
}

/// Words one scenario. It draws at random, so the order of its calls decides the wording.
struct Narrator<'n> {
    semantics: Semantics<'n>,
    language: Language<'n>,
    resolved: &'n ResolvedScenario,
    draw: Option<&'n Draw>,
    referents: Referents,
    picker: Picker<'n>,
    voice: Voice<'n>,
}

impl Narrator<'_> {
    /// Words the brief and the setting.
    fn set_the_scene(&mut self, wording: &mut Wording) {
        let language = self.language;
        let root = &self.resolved.nodes[self.resolved.root()];
        let setting = self.resolved.setting.map(Subject::Setting);
        self.speak(root, |voice, cast| {
            let briefs = setting.into_iter().chain([root.owner.into()]);
            wording.brief = briefs
                .filter_map(|subject| language.text(subject, |notes| &notes.brief))
                .map(|brief| voice.sentence(brief, cast))
                .reduce(|first, second| first + " " + &second);
            let label = setting.and_then(|setting| language.text(setting, |notes| &notes.label));
            wording.setting = label.map(|label| voice.phrase(label, cast));
        });
    }

    /// Words an object. Its attributes have been picked already.
    fn object(&mut self, number: usize, kind: KindId, details: &mut Details) {
        let language = self.language;
        let lineage = self.semantics.ontology.lineage(language.model, kind);
        let referent = &self.referents.things[number];
        let cast = |_| Some(referent);
        // What English would give by itself is left out.
        let stated = |phrase: &str, article: &str| {
            (phrase.strip_suffix(referent.text.as_str()) != Some(article))
                .then(|| phrase.to_owned())
        };
        if language.text(Subject::Kind(kind), |notes| &notes.label).is_some() {
            details.label = Some(referent.text.clone());
        }
        details.a = stated(&referent.a, english::article(&referent.text));
        details.the = stated(&referent.the, "the ");
        let mut moulage = None;
        for &above in lineage {
            let notes = language.notes(Subject::Kind(above));
            for prop in notes.texts(|notes| &notes.props) {
                details.props.push(self.voice.phrase(prop, &cast));
            }
            moulage = moulage.or(notes.text(|notes| &notes.moulage));
        }
        details.moulage = moulage.map(|text| self.voice.sentence(text, &cast));
    }

    fn colleague(&mut self, kind: KindId) -> Details {
        let mut details = Details::default();
        let lineage = referents::lineage(self.semantics, kind);
        details.attrs.0 = self.picker.pick(&lineage, self.voice.level);
        let referent = Referent::of(kind, details.attrs.0.clone(), true, &mut self.voice);
        let number = self.referents.join(referent, self.language);
        self.object(number, kind, &mut details);
        details
    }

    /// Makes sentences quote the attributes as they are at a node.
    fn take_up(&mut self, node: usize, details: &Details, plot: Plot<'_>) {
        let Plot { seed, level, timeline, .. } = plot;
        let ground_node = &self.resolved.nodes[node];
        if let (Some(timeline), Owner::Action(_)) = (timeline, ground_node.owner) {
            // A step of a branch may come at any time, so it quotes the outset.
            let at_step =
                timeline.at_steps.get(node - self.resolved.first_step()).and_then(Option::as_ref);
            let values = at_step.unwrap_or(&timeline.outset).values(self.semantics);
            Quantities { language: self.language, seed, level }.quote(&values, &mut self.referents);
        }
        if !details.attrs.is_empty()
            && let Some(actor) = ground_node.subject(self.language.model)
            && referents::is_event(self.resolved, node)
        {
            self.referents.things[actor].attrs.splice(..0, details.attrs.0.iter().cloned());
        }
    }

    /// Words a node. Its attributes have been picked already.
    fn node(&mut self, node: usize, details: &mut Details, ids: &[Id]) {
        let language = self.language;
        let ground_node = &self.resolved.nodes[node];
        let model = language.model;
        let own = language.notes(ground_node.owner.into());
        let general = model.subject_above(ground_node.owner).map(|above| language.notes(above));
        let general = general.unwrap_or_default();
        let call = self.resolved.call_site(node).and_then(|call| language.original(call));
        if let Some(call) = call {
            details.critical = call.critical;
            details.within = call.within;
        }
        if own.original.is_some_and(|notes| !notes.avoid.is_empty()) {
            details.avoid = self.mistakes(ground_node, ids);
        }
        self.speak(ground_node, |voice, cast| {
            let label = own.text(|notes| &notes.label).or(general.text(|notes| &notes.label));
            details.label = label.map(|label| voice.phrase(label, cast));
            for prop in own.texts(|notes| &notes.props) {
                details.props.push(voice.phrase(prop, cast));
            }
            let mut sentence = |text: &Text| voice.sentence(text, cast);
            details.tell = own.text(|notes| &notes.tell).map(&mut sentence);
            details.moulage = own.text(|notes| &notes.moulage).map(&mut sentence);
            for notes in [general, own] {
                for question in notes.texts(|notes| &notes.debrief) {
                    details.debrief.push(sentence(question));
                }
            }
        });
        if let Some(consequence) = call.and_then(|call| call.if_missed.as_ref()) {
            details.if_missed = self.if_missed(node, consequence, ids).map(Box::new);
        }
    }

    /// Notes how long a step takes, or when the loop that a task starts will end.
    fn timing(&self, node: usize, details: &mut Details, quantities: Quantities<'_>) {
        let model = self.language.model;
        let owner = self.resolved.nodes[node].owner;
        details.takes = Some(model.numbers.of(owner).takes).filter(|&seconds| seconds > 0.0);
        let Owner::Method(method) = owner else { return };
        let task = model.methods[method].task;
        let Some(declared) = task.and_then(|task| model.numbers.loops.get(&task)) else { return };
        let caller = self.resolved.callers[node].map(|(caller, _)| &self.resolved.nodes[caller]);
        if caller.is_some_and(|caller| caller.owner == Owner::Method(declared.again)) {
            return;
        }
        let until = (!declared.until.is_empty()).then(|| quantities.condition(&declared.until));
        details.repeat = Some(Box::new(Repeat { until, min: declared.min, max: declared.max }));
    }

    /// Lets `say` word something, with a node's fillers standing for its roles.
    fn speak<T>(
        &mut self,
        ground_node: &GroundNode,
        say: impl FnOnce(&mut Voice<'_>, Cast<'_>) -> T,
    ) -> T {
        let referents = &self.referents;
        say(&mut self.voice, &|role| referents.get(*ground_node.roles.get(role)?))
    }
}
