//! Words what is not in the plan: the mistakes to avoid, and what follows a missed step.

use super::{Narrator, cast};
use crate::domain::phrases::Phrase;
use crate::domain::script::Subject;
use crate::domain::{ActionId, Call, Callee, Owner, Term, spell_atom};
use crate::scenario::lore::Lore;
use crate::scenario::reading::{Arg, Reading};
use crate::scenario::{Avoid, Missed, Object, Pairs};
use crate::text::english;

impl Narrator<'_> {
    pub(super) fn mistakes(&mut self, method: &Reading) -> Vec<Avoid> {
        let (language, subject) = (self.language, Subject::from(method.owner));
        let mut mistakes = Vec::new();
        for avoid in language.original(subject).map_or(&[][..], |notes| &notes.avoid) {
            let Callee::Action(action) = avoid.call.callee else { continue };
            let translated =
                language.translated(subject).into_iter().flat_map(|notes| &notes.avoid);
            let mut reasons =
                translated.filter(|other| other.call.callee == avoid.call.callee).chain([avoid]);
            let why = reasons.find_map(|avoid| avoid.why.as_ref());
            let deed = self.called(action, &avoid.call, method);
            mistakes.push(Avoid {
                call: self.spell(&avoid.call, method),
                label: self.company.label(&deed, &mut self.voice),
                why: why.map(|why| self.speak(method, |voice, cast| voice.sentence(why, cast))),
            });
        }
        mistakes
    }

    pub(super) fn if_missed(&mut self, node: usize, objects: &[Object]) -> Option<Missed> {
        let (language, method) =
            (self.language, &self.resolved.nodes[self.resolved.callers[node]?.0]);
        let call = language.original(self.cue(node)?)?.if_missed.as_ref()?;
        let Callee::Action(action) = call.callee else { return None };
        let deed = self.called(action, call, method);
        let actor = cast::subject(language.model, &deed);
        let attrs = self.picker.pick(&[Subject::Action(action)], self.voice.level);
        // The sentence sees the actor as they would then be, and later ones do not.
        actor.iter().for_each(|&actor| {
            _ = self.company.things[actor].attrs.splice(..0, attrs.iter().cloned())
        });
        let tell = language.text(Subject::Action(action), |notes| &notes.tell);
        let tell = tell.map(|tell| self.speak(&deed, |voice, cast| voice.sentence(tell, cast)));
        actor.iter().for_each(|&actor| _ = self.company.things[actor].attrs.drain(..attrs.len()));
        let tell = tell.unwrap_or_else(|| {
            let label = language.label(Subject::Action(action)).map(str::to_owned);
            let what =
                label.unwrap_or_else(|| english::words(&language.model.actions[action].name.text));
            let who = actor
                .map_or(language.phrase(Phrase::Someone), |actor| &self.company.things[actor].the);
            language.capitalised(&language.fill(Phrase::Performs, &[("who", who), ("what", &what)]))
                + "."
        });
        let by = actor.map(|actor| objects[actor].id.clone());
        Some(Missed { call: self.spell(call, method), by, tell, attrs: Pairs(attrs) })
    }

    /// An action that is no step. A role that the call leaves open goes to the first object that
    /// can act it or offers what it needs.
    fn called(&mut self, action: ActionId, call: &Call, method: &Reading) -> Reading {
        let (model, resolved) = (self.language.model, self.resolved);
        let (declared, lore) = (&model.actions[action], Lore { model });
        let filler = |role: usize| {
            let passed = call.args.get(role).map(|&term| method.arg(term));
            let able = || {
                let mut objects =
                    method.roles.iter().copied().chain((0..resolved.kinds.len()).map(Arg::Object));
                objects.find(|&arg| matches!(arg, Arg::Object(object) if lore.can(resolved.kinds[object], action)))
            };
            let offering = || {
                let need = declared
                    .body
                    .needs
                    .iter()
                    .find(|need| need.positive && need.args == [Term::Role(role)])?;
                let meets = |node: &&Reading| matches!(node.owner, Owner::Offer(offer) if lore.meets(model.offers[offer].service, need.cond));
                Some(resolved.nodes.iter().find(meets)?.roles[0])
            };
            let found = passed.filter(|&arg| arg != Arg::Any).or_else(offering);
            found.or_else(|| (declared.by == Some(role)).then(able).flatten()).unwrap_or(Arg::Any)
        };
        let deed = Reading {
            owner: Owner::Action(action),
            roles: (0..declared.body.roles.len()).map(filler).collect(),
        };
        deed.roles.iter().for_each(|&arg| self.company.learn(arg, &mut self.voice));
        deed
    }

    fn spell(&self, call: &Call, method: &Reading) -> String {
        let model = self.language.model;
        spell_atom(
            true,
            &model.callee_name(call.callee).text,
            &model.spell_terms(method.owner, &call.args),
        )
    }
}
