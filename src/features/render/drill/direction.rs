//! The director's timed scenes: those that wait for the clock, or for the trainee to be idle, or that pause.
//!
//! They are not saved with a scenario, so they are read from the domain as it is today.

use std::cmp::Ordering;

use super::Drill;
use crate::base::datalog::syntax::Comparison;
use crate::base::datalog::{Literal, Program, Rule, Term};
use crate::base::random::{Rng, Stream};
use crate::model::domain::direction::{Act, Beat, Direction, Item, Layer, Query, Sense};
use crate::model::domain::phrases::Phrase;
use crate::model::domain::script::{Subject, Text};
use crate::model::domain::{self, Call, Callee, CondId};
use crate::model::text::english::words;
use crate::model::text::{Referent, Voice};
use crate::planners::scenario::{Details, Object};

/// Something that is said or done in a scene.
pub struct SceneEvent {
    pub scene: String,
    /// When it comes, with its conditions.
    pub trigger: String,
    /// The earliest time at which it can, if its scene goes by the clock.
    pub time: Option<f64>,
    pub by: String,
    pub text: String,
    /// The tasks that its beat gives the trainee.
    pub expected: String,
}

/// The object that fills each role, where the scenario has one.
type Roles<'r> = Vec<Option<&'r Object>>;

/// Walks through one scene, and the beats that serve its subgoals.
struct Walk<'w, 'r> {
    drill: &'w Drill<'r>,
    scene: String,
    /// When the clock lets it fire.
    start: Option<f64>,
    /// The seconds since then.
    offset: f64,
    conditions: Vec<String>,
    visited: Vec<usize>,
    events: Vec<SceneEvent>,
}

impl<'r> Drill<'r> {
    pub fn timed_scenes(&self) -> Vec<SceneEvent> {
        let direction = &self.language.model.direction;
        if direction.is_empty() {
            return Vec::new();
        }
        let timed = direction.program.dependents([Sense::Time as usize, Sense::Idle as usize]);
        let mut events = Vec::new();
        for (position, scene) in direction.beats.iter().enumerate() {
            let waits = |item: &Item| item.when.as_ref().is_some_and(|when| timed[when.pred]);
            let is_timed = timed[scene.needs.pred]
                || scene.steps.iter().any(waits)
                || scene.acts().any(|act| matches!(act, Act::Wait));
            if scene.layer != Layer::Scene || !is_timed {
                continue;
            }
            let label = self.language.label(Subject::Beat(position));
            let mut walk = Walk {
                drill: self,
                scene: label.map_or_else(|| words(&scene.name.text), str::to_owned),
                start: None,
                offset: 0.0,
                conditions: Vec::new(),
                visited: Vec::new(),
                events: Vec::new(),
            };
            walk.beat(position, Vec::new());
            events.extend(walk.events);
        }
        events
    }

    /// The first object of the scenario that offers a service.
    fn provider(&self, service: CondId) -> Option<&'r Object> {
        let model = self.language.model;
        let meets =
            |name: &str| model.condition(name).is_some_and(|it| self.semantics.meets(it, service));
        self.object(&self.record.offers.iter().find(|offer| meets(&offer.service))?.object)
    }

    /// Whether anything gives a service while a scenario is played.
    fn may_arise(&self, service: CondId) -> bool {
        let model = self.language.model;
        let effects = model.actions.rows().iter().flat_map(|action| &action.effects);
        let mut effects = effects.chain(model.direction.effects());
        effects.any(|effect| effect.positive && self.semantics.meets(effect.cond, service))
    }
}

impl<'r> Walk<'_, 'r> {
    fn direction(&self) -> &'r Direction {
        &self.drill.language.model.direction
    }

    /// A beat is left out if it needs a service that this scenario cannot have.
    fn beat(&mut self, position: usize, mut roles: Roles<'r>) {
        if self.visited.contains(&position) {
            return;
        }
        self.visited.push(position);
        let beat = &self.direction().beats[position];
        roles.resize(beat.roles.len(), None);
        let known = self.conditions.len();
        if self.cast(beat, &mut roles) {
            self.require(&beat.needs);
            self.items(position, &beat.steps, &roles, true);
        }
        self.conditions.truncate(known);
    }

    /// Fills roles by the services and kinds that a beat needs. Fails if one of those services cannot be had.
    fn cast(&self, beat: &Beat, roles: &mut Roles<'r>) -> bool {
        let drill = self.drill;
        let model = drill.language.model;
        let program = &self.direction().program;
        let Some(rule) = rule_of(program, &beat.needs) else { return true };
        for literal in &rule.body {
            let Literal::Holds(atom) = literal else { continue };
            let condition = Direction::condition(atom.pred, model.conditions.len());
            let object = match (condition.filter(|&it| model.is_service(it)), &atom.args[..]) {
                (Some(service), _) => match drill.provider(service) {
                    None if !drill.may_arise(service) => return false,
                    provider => provider,
                },
                (None, [_, Term::Constant(kind)]) if atom.pred == Sense::Is as usize => {
                    let wanted = model.kind(program.symbols.text(*kind));
                    drill.record.objects.iter().find(|object| {
                        let kinds = model.kind(&object.object).zip(wanted);
                        kinds.is_some_and(|(own, wanted)| drill.semantics.is(own, wanted))
                    })
                }
                _ => None,
            };
            if let Some(column) = rule.head.args.iter().position(|it| Some(it) == atom.args.first())
            {
                let role = beat.needs.roles[column];
                roles[role] = roles[role].or(object);
            }
        }
        true
    }

    /// Notes the time that a query waits for, and words the rest of it as conditions.
    fn require(&mut self, query: &Query) {
        let language = self.drill.language;
        let program = &self.direction().program;
        let Some(rule) = rule_of(program, query) else { return };
        let mut rest = Vec::from_iter(rule.body.iter().take(query.length));
        if let Some(time) = take_threshold(program, &mut rest, Sense::Time) {
            let now = self.start.unwrap_or_default() + self.offset;
            self.start = Some(time.max(now));
            self.offset = 0.0;
        }
        if let Some(idle) = take_threshold(program, &mut rest, Sense::Idle) {
            self.conditions.push(language.fill(Phrase::IdleFor, &[("time", &language.time(idle))]));
        }
        let term = |term: &Term| match *term {
            Term::Variable(variable) => rule.variables[variable].to_string(),
            Term::Constant(symbol) => program.symbols.spell(symbol),
            Term::Any => "_".to_owned(),
        };
        self.conditions.extend(rest.into_iter().map(|literal| match literal {
            Literal::Holds(atom) => program.spell(atom.pred, atom.args.iter().map(term)),
            Literal::Lacks(atom) => {
                let what = program.spell(atom.pred, atom.args.iter().map(term));
                language.fill(Phrase::Not, &[("what", &what)])
            }
            Literal::Compare(left, by, right) => {
                format!("{} {} {}", term(left), by.sign(), term(right))
            }
            Literal::Calculate(it) => {
                format!(
                    "{} {} {}",
                    it.left.spell(&term),
                    it.comparison.sign(),
                    it.right.spell(&term)
                )
            }
        }));
    }

    fn items(&mut self, beat: usize, items: &'r [Item], roles: &Roles<'r>, in_order: bool) {
        let begin = self.offset;
        let mut end = begin;
        for item in items {
            if !in_order {
                self.offset = begin;
            }
            let known = self.conditions.len();
            if let Some(when) = &item.when {
                self.require(when);
            }
            self.act(beat, &item.act, roles);
            self.conditions.truncate(known);
            self.offset += item.takes.unwrap_or_default();
            end = if in_order { self.offset } else { end.max(self.offset) };
        }
        self.offset = end;
    }

    fn act(&mut self, position: usize, act: &'r Act, roles: &Roles<'r>) {
        let language = self.drill.language;
        let beats = &self.direction().beats;
        let beat = &beats[position];
        match act {
            Act::InOrder(items) => self.items(position, items, roles, true),
            Act::AtOnce(items) => self.items(position, items, roles, false),
            Act::Say(line, by) => {
                let Some(text) = language.text(Subject::Line(position, *line), |it| &it.tell)
                else {
                    return;
                };
                let referents = self.referents(roles, &beat.roles);
                let by = by.map(|role| self.name(&referents[role])).unwrap_or_default();
                self.add(beat, by, self.speak(text, &referents));
            }
            Act::Do(call) => self.action(beat, call, roles),
            Act::Trainee(_) if beat.acts().all(|it| !matches!(it, Act::Say(..) | Act::Do(_))) => {
                self.add(beat, String::new(), language.capitalised(&self.scene));
            }
            // Each beat that serves a subgoal may be the one, so all start at the same time.
            Act::Goal(goal) => {
                let (start, offset) = (self.start, self.offset);
                for other in (0..beats.len()).filter(|&it| beats[it].serves(goal, beat.layer)) {
                    let mut given = vec![None; beats[other].roles.len()];
                    for (param, arg) in beats[other].goal.args.iter().zip(&goal.args) {
                        if let domain::Term::Role(role) = *param {
                            given[role] = filler(*arg, roles);
                        }
                    }
                    self.beat(other, given);
                    (self.start, self.offset) = (start, offset);
                }
            }
            Act::Trainee(_) | Act::Camera(_) | Act::Lighting(_) | Act::Wait => {}
        }
    }

    fn action(&mut self, beat: &Beat, call: &Call, roles: &Roles<'r>) {
        let language = self.drill.language;
        let Callee::Action(id) = call.callee else { return };
        let action = &language.model.actions[id];
        let mut own = Vec::from_iter(call.args.iter().map(|&arg| filler(arg, roles)));
        own.resize(action.body.roles.len(), None);
        for need in
            action.body.needs.iter().filter(|it| it.positive && language.model.is_service(it.cond))
        {
            if let [domain::Term::Role(role)] = need.args[..] {
                own[role] = own[role].or_else(|| self.drill.provider(need.cond));
            }
        }
        let agent = action.by.agent();
        if let Some(role) = agent.filter(|&role| own[role].is_none()) {
            let can = |object: &&Object| {
                language
                    .model
                    .kind(&object.object)
                    .is_some_and(|it| self.drill.semantics.can(it, id))
            };
            own[role] = self.drill.record.objects.iter().find(can);
        }
        let referents = self.referents(&own, &action.body.roles);
        let text = match language.text(Subject::Action(id), |notes| &notes.tell) {
            Some(tell) => self.speak(tell, &referents),
            None => {
                language.capitalised(&self.drill.label_or(&action.name.text, &Details::default()))
            }
        };
        self.add(beat, agent.map(|role| self.name(&referents[role])).unwrap_or_default(), text);
    }

    /// A role that only play can fill goes by its name, in brackets.
    fn referents(&self, roles: &Roles<'r>, names: &[Option<impl AsRef<str>>]) -> Vec<Referent> {
        let language = self.drill.language;
        let referent = |(object, name): (&Option<&Object>, Option<&str>)| match object {
            Some(object) => {
                let attrs =
                    object.details.attrs.0.iter().map(|(name, it)| (name.clone(), it.clone()));
                Referent {
                    text: object.details.called(&object.object),
                    a: super::indefinite(object),
                    the: self.drill.the(&object.id),
                    attrs: attrs.collect(),
                }
            }
            None => {
                Referent::plain(format!("[{}]", name.unwrap_or(language.phrase(Phrase::Something))))
            }
        };
        let names = names.iter().map(|name| name.as_ref().map(AsRef::as_ref));
        roles.iter().zip(names).map(referent).collect()
    }

    fn name(&self, referent: &Referent) -> String {
        let language = self.drill.language;
        language
            .capitalised(language.grammar.without_article(&referent.the).unwrap_or(&referent.the))
    }

    fn speak(&self, text: &Text, referents: &[Referent]) -> String {
        let request = &self.drill.record.request;
        let mut rng = Rng::new(request.seed, Stream::Talk);
        let mut voice =
            Voice { language: self.drill.language, level: request.level, rng: &mut rng };
        voice.sentence(text, &|role| referents.get(role))
    }

    fn add(&mut self, beat: &Beat, by: String, text: String) {
        let drill = self.drill;
        let language = drill.language;
        let time = self.start.map(|start| start + self.offset);
        let mut parts = vec![language.fill(Phrase::SceneCalled, &[("label", &self.scene)])];
        parts.extend(time.map(|time| drill.clock(time)));
        if !self.conditions.is_empty() {
            parts.push(language.fill(Phrase::When, &[("condition", &self.conditions.join(", "))]));
        }
        if time.is_none() && self.offset > 0.0 {
            parts.push(language.fill(Phrase::IntoScene, &[("time", &language.time(self.offset))]));
        }
        let tasks = beat.acts().filter_map(|act| match act {
            Act::Trainee(call) => Some(&language.model.callee_name(call.callee).text),
            _ => None,
        });
        let expected = Vec::from_iter(tasks.map(|name| drill.step_label(name))).join("; ");
        // Without conditions, a scene fires at the start.
        let time = time.or(self.conditions.is_empty().then_some(self.offset));
        let scene = self.scene.clone();
        self.events.push(SceneEvent { scene, trigger: parts.join("; "), time, by, text, expected });
    }
}

fn filler<'r>(term: domain::Term, roles: &Roles<'r>) -> Option<&'r Object> {
    match term {
        domain::Term::Role(role) => roles[role],
        _ => None,
    }
}

fn rule_of<'p>(program: &'p Program, query: &Query) -> Option<&'p Rule> {
    program.relations[query.pred].rules.first().map(|&rule| &program.rules[rule])
}

/// Takes `time(60)` or `time(S), S >= 60` out of some conditions, or the like of another clock, and gives its seconds.
fn take_threshold(program: &Program, body: &mut Vec<&Literal>, clock: Sense) -> Option<f64> {
    let (position, reading) =
        body.iter().enumerate().find_map(|(position, literal)| match literal {
            Literal::Holds(atom) if atom.pred == clock as usize => {
                Some((position, *atom.args.first()?))
            }
            _ => None,
        })?;
    let number = |term: Term| match term {
        Term::Constant(symbol) => program.symbols.number(symbol),
        _ => None,
    };
    if let Some(seconds) = number(reading) {
        body.remove(position);
        return Some(seconds);
    }
    let (test, seconds) = body.iter().enumerate().find_map(|(test, literal)| {
        let (bound, or_equal) = match **literal {
            Literal::Compare(it, Comparison::Order(Ordering::Greater, or_equal), bound)
            | Literal::Compare(bound, Comparison::Order(Ordering::Less, or_equal), it)
                if it == reading =>
            {
                (bound, or_equal)
            }
            Literal::Compare(it, Comparison::Same, bound) if it == reading => (bound, true),
            _ => return None,
        };
        Some((test, if or_equal { number(bound)?.ceil() } else { number(bound)?.floor() + 1.0 }))
    })?;
    body.remove(test);
    // Another condition, such as an upper bound, may still speak of the reading.
    if body.iter().filter(|literal| literal.terms().contains(&reading)).count() == 1 {
        body.remove(position - usize::from(test < position));
    }
    Some(seconds)
}
