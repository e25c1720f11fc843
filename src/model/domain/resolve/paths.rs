//! Finds the subject that the start of a translation's path names, such as
//! `tasks.treat.methods.cool`.

use super::Resolver;
use crate::base::source::{Report, Word, name};
use crate::model::domain::mention::NameSpace;
use crate::model::domain::script::Subject;
use crate::model::domain::{
    ActionId, Callee, ConditionSort, KindId, MethodId, OfferId, Owner, TaskId,
};

const SECTIONS: &[&str] = &[
    "settings",
    "services",
    "states",
    "relations",
    "values",
    "types",
    "objects",
    "actions",
    "tasks",
    "templates",
    "levels",
    "vitals",
    "players",
    "objectives",
    "director",
    "phrases",
];

/// The keys of the texts that a path can end in.
pub const TEXTS: &[&str] =
    &["label", "tell", "brief", "props", "moulage", "attrs", "avoid", "debrief", "about"];

impl Resolver<'_, '_> {
    /// What the start of a path names, and the rest of the path.
    pub(super) fn subject<'p, 'w>(
        &mut self,
        path: &'p [Word<'w>],
    ) -> Option<(Subject, &'p [Word<'w>])> {
        let &[section, member, ref after_member @ ..] = path else {
            return Some((Subject::Domain, path));
        };
        let mut rest = after_member;
        let subject = match (section.text, after_member) {
            ("settings", _) => Subject::Setting(self.setting(member)?),
            ("services" | "states" | "relations", _) => {
                let sorts = [ConditionSort::Service, ConditionSort::State, ConditionSort::Relation];
                Subject::Condition(self.condition(member, "condition", &sorts)?)
            }
            ("values", [value, after @ ..]) if !TEXTS.contains(&value.text) => {
                rest = after;
                self.note_use(NameSpace::Kind, member);
                Subject::Kind(self.kind(*value, "value", |sort| sort.is_plain())?)
            }
            ("types" | "objects", [Word { text: "offers", .. }, service, after @ ..]) => {
                let kind = self.kind(member, "kind", |_| true)?;
                let way = after.first().and_then(|part| part.text.parse::<usize>().ok());
                rest = if way.is_some() { &after[1..] } else { after };
                Subject::Offer(self.offer(kind, *service, way.unwrap_or(1))?)
            }
            ("types" | "objects" | "values", _) => {
                Subject::Kind(self.kind(member, "kind", |_| true)?)
            }
            ("actions" | "tasks", _) => match (self.callee(member)?, after_member) {
                (Callee::Task(task), [Word { text: "methods", .. }, method, after @ ..]) => {
                    rest = after;
                    Subject::Method(self.method_of(Some(task), *method)?)
                }
                (Callee::Task(task), _) => Subject::Task(task),
                (Callee::Action(action), _) => Subject::Action(action),
            },
            ("players", _) => Subject::Player(self.player(member)?),
            ("objectives", _) => Subject::Objective(self.objective(member)?),
            ("templates", [Word { text: "players", .. }, player, after @ ..]) => {
                rest = after;
                Subject::Member(self.method_of(None, member)?, self.player(*player)?)
            }
            ("templates", _) => Subject::Method(self.method_of(None, member)?),
            ("levels", _) => {
                let names = self.model.levels.iter().map(|(level, _)| level.as_str());
                let level = position(member, "level", names, self.report)?;
                self.note_use(NameSpace::Level, member);
                Subject::Level(level)
            }
            ("vitals", _) => {
                let names = self.model.script.vitals.iter().map(|vital| vital.text.as_str());
                Subject::Vital(position(member, "vital sign", names, self.report)?)
            }
            ("director", [line, after @ ..]) => {
                rest = after;
                self.spoken_line(member, *line)?
            }
            _ => {
                self.report.unknown(
                    "section",
                    section.text,
                    section.span,
                    SECTIONS.iter().copied(),
                );
                return None;
            }
        };
        self.within_method(subject, rest)
    }

    /// Follows a path on into a method's loops, decisions and options, as in `decide1.pay.why`.
    fn within_method<'p, 'w>(
        &mut self,
        mut subject: Subject,
        mut rest: &'p [Word<'w>],
    ) -> Option<(Subject, &'p [Word<'w>])> {
        let model = &self.model;
        while let (Subject::Method(method), [part, after @ ..]) = (subject, rest) {
            let key = name::key(part.text);
            if !key.starts_with("decide") && !key.starts_with("repeat") {
                break;
            }
            let mut inner = Vec::new();
            for call in model.own_calls(Owner::Method(method)) {
                if let Callee::Task(task) = call.callee
                    && !model.is_declared(task)
                {
                    inner.push(task);
                }
            }
            let names = inner.iter().map(|&task| model.last_part(task));
            let task = inner[position(*part, "decision or loop", names, self.report)?];
            (subject, rest) = match (model.round_of(Callee::Task(task)), after) {
                (Some(round), _) => (Subject::Method(round), after),
                (None, [option, text @ ..]) if !text.is_empty() => {
                    let options = &model.tasks[task].methods;
                    let names = options.iter().map(|&it| model.methods[it].name.text.as_str());
                    let option = options[position(*option, "option", names, self.report)?];
                    (Subject::Method(option), text)
                }
                (None, _) => (Subject::Task(task), after),
            };
        }
        Some((subject, rest))
    }

    /// A kind may offer one service in several ways, which are counted from 1.
    fn offer(&mut self, kind: KindId, service: Word<'_>, way: usize) -> Option<OfferId> {
        let model = &self.model;
        let offers = model.kinds[kind].offers.iter().copied();
        let wanted = model.condition(service.text);
        let mut ways = offers.clone().filter(|&offer| Some(model.offers[offer].service) == wanted);
        let found = way.checked_sub(1).and_then(|position| ways.nth(position));
        if found.is_none() {
            let services = offers.map(|offer| model.offers[offer].service);
            let known = services.map(|service| model.conditions[service].name.text.as_str());
            self.report.unknown("offer of", service.text, service.span, known);
        }
        found.inspect(|_| self.note_use(NameSpace::Condition, service))
    }

    /// The action of one of a subject's own findings. A translation cannot add a finding.
    pub(super) fn finding(&mut self, subject: Subject, word: Word<'_>) -> Option<ActionId> {
        let model = &self.model;
        let actions = model.script.notes(subject).into_iter().flat_map(|it| it.findings.keys());
        if let Some(Callee::Action(action)) = model.callee(word.text)
            && actions.clone().any(|&own| own == action)
        {
            return self.action(word);
        }
        let names = actions.map(|&action| model.actions[action].name.text.as_str());
        self.report.unknown("finding here for", word.text, word.span, names);
        None
    }

    /// The lines of a beat are counted from 1.
    fn spoken_line(&mut self, beat: Word<'_>, line: Word<'_>) -> Option<Subject> {
        let beats = &self.model.direction.beats;
        let names = beats.iter().map(|beat| beat.name.text.as_str());
        let beat = position(beat, "scene, event or behaviour", names, self.report)?;
        let numbers = Vec::from_iter((1..=beats[beat].lines).map(|number| number.to_string()));
        let line = position(line, "line", numbers.iter().map(String::as_str), self.report)?;
        Some(Subject::Line(beat, line))
    }

    /// A method of a task or, with no task, a template.
    fn method_of(&mut self, task: Option<TaskId>, word: Word<'_>) -> Option<MethodId> {
        let methods = task.map_or(&self.model.templates, |task| &self.model.tasks[task].methods);
        let found = self.model.method(methods, word.text);
        if found.is_none() && self.is_surely_undeclared(word) {
            let known = methods.iter().map(|&method| self.model.methods[method].name.text.as_str());
            self.report.unknown("method or template", word.text, word.span, known);
        }
        if found.is_some() && (self.mentions.is_some() || self.has_former_names) {
            self.note_use(self.methods_of(task), word);
        }
        found
    }
}

/// The position of a word among `names`. If it is not there, it is reported as an unknown `what`.
pub fn position<'n>(
    word: Word<'_>,
    what: &str,
    names: impl Iterator<Item = &'n str> + Clone,
    report: &mut Report,
) -> Option<usize> {
    let found = names.clone().position(|known| name::same(known, word.text));
    if found.is_none() {
        report.unknown(what, word.text, word.span, names);
    }
    found
}
