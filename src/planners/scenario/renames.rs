//! Brings the names in a saved scenario up to date, so that nothing else has to know of former names.
//!
//! The ids of objects and nodes stay, since logs, worlds and sheets refer to them. So does all wording.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::course::record::{Course, Examination, Finding};
use super::{Details, Link, Pairs, Record, SavedRequest, Step, Task, Text, fingerprint};
use crate::model::domain::{Callee, Era, Model, Name, spell_atom};

impl Record {
    /// The same scenario, with everything called as this domain calls it today.
    pub fn in_names_of(&self, model: &Model) -> Cow<'_, Record> {
        self.in_era(model, Era::Today)
    }

    /// The fingerprint that this domain gives it. That is made from first names, so no rename changes it.
    pub fn fingerprint_in(&self, model: &Model) -> Text {
        fingerprint(&self.in_era(model, Era::First))
    }

    fn in_era(&self, model: &Model, era: Era) -> Cow<'_, Record> {
        if !model.has_renames() {
            return Cow::Borrowed(self);
        }
        let objects = self.objects.iter().chain(&self.colleagues);
        let objects = objects.map(|object| object.id.as_str()).collect();
        let mut record = self.clone();
        Renamer { model, era, objects }.record(&mut record);
        Cow::Owned(record)
    }
}

/// It leaves alone each name that the domain does not know, or has never changed.
struct Renamer<'r> {
    model: &'r Model,
    era: Era,
    /// The ids of the scenario's objects. One of these may look like a name, and is none.
    objects: FxHashSet<&'r str>,
}

impl Renamer<'_> {
    fn record(&self, record: &mut Record) {
        self.request(&mut record.request);
        for object in record.objects.iter_mut().chain(&mut record.colleagues) {
            self.kind(&mut object.object);
        }
        for player in &mut record.players {
            if player.automatic {
                self.kind(&mut player.role);
            } else {
                self.seat(&mut player.id);
                self.seat(&mut player.role);
            }
            player.joins_after.iter_mut().for_each(|action| self.callee(action));
        }
        for objective in &mut record.objectives {
            self.objective(&mut objective.objective);
        }
        for state in record.init.iter_mut().flatten() {
            self.fact(state);
        }
        for offer in &mut record.offers {
            self.condition(&mut offer.service);
            self.roles(&mut offer.roles);
            self.details(&mut offer.details);
        }
        for goal in &mut record.goals {
            self.fact(&mut goal.goal);
        }
        self.plan(&mut record.tasks, &mut record.steps, &mut record.links);
        for branch in &mut record.branches {
            self.plan(&mut branch.tasks, &mut branch.steps, &mut branch.links);
        }
        if let Some(course) = &mut record.course {
            self.course(course, &record.steps);
        }
    }

    fn request(&self, request: &mut SavedRequest) {
        let model = self.model;
        self.template(&mut request.template);
        if let Some(text) = &mut request.setting {
            self.put(model.setting(text).map(|setting| &model.settings[setting].name), text);
        }
        for (target, _) in &mut request.targets.0 {
            if model.team.objective(target).is_some() {
                self.objective(target);
            } else {
                self.callee(target);
            }
        }
        let skills = request.skills.0.iter_mut().map(|(step, _)| step);
        for step in skills.chain(&mut request.without_task) {
            self.callee(step);
        }
        let kinds = request.with.iter_mut().chain(&mut request.without);
        for kind in kinds.chain(&mut request.colleague) {
            self.kind(kind);
        }
    }

    fn plan(&self, tasks: &mut [Task], steps: &mut [Step], links: &mut [Link]) {
        for task in tasks {
            self.task(task);
        }
        for step in steps {
            self.callee(&mut step.action);
            // The player of a step that is taken over is a colleague, whose id is an object's.
            let player = step.player.as_mut().filter(|_| step.delegate.is_none());
            for seat in player.into_iter().chain(&mut step.or_by) {
                self.seat(seat);
            }
            self.roles(&mut step.roles);
            self.details(&mut step.details);
        }
        for link in links {
            self.fact(&mut link.condition);
        }
    }

    fn task(&self, task: &mut Task) {
        let model = self.model;
        self.roles(&mut task.roles);
        self.details(&mut task.details);
        let Some(name) = &mut task.task else { return self.template(&mut task.method) };
        if let Some(Callee::Task(id)) = model.stored_step(name) {
            let method = model.method(&model.tasks[id].methods, &task.method);
            self.put(method.map(|method| &model.methods[method].name), &mut task.method);
            self.put(Some(&model.tasks[id].name), name);
        }
    }

    fn details(&self, details: &mut Details) {
        if let Some(action) = &mut details.from {
            self.callee(action);
        }
        for objective in &mut details.trains {
            self.objective(objective);
        }
        if let Some(inject) = &mut details.inject {
            inject.to.iter_mut().flatten().for_each(|seat| self.seat(seat));
        }
        if let Some(missed) = &mut details.if_missed {
            self.atom(&mut missed.call, Self::callee);
        }
        for avoid in &mut details.avoid {
            self.atom(&mut avoid.call, Self::callee);
        }
    }

    /// The `steps` have their new names already.
    fn course(&self, course: &mut Course, steps: &[Step]) {
        let actions = FxHashMap::from_iter(steps.iter().map(|step| (&step.id, &step.action)));
        for amount in &mut course.amounts {
            self.callee(&mut amount.action);
        }
        self.examinations(&mut course.on_request);
        for moment in course.expected.iter_mut().chain(&mut course.neglected) {
            if let Some(event) = &mut moment.event {
                self.callee(&mut event.trigger);
            }
            if let Some(action) = moment.step.as_ref().and_then(|step| actions.get(step)) {
                self.findings(&mut moment.findings, action);
            }
            self.examinations(&mut moment.on_request);
        }
    }

    fn examinations(&self, examinations: &mut [Examination]) {
        for examination in examinations {
            self.callee(&mut examination.action);
            self.findings(&mut examination.findings, &examination.action);
        }
    }

    /// A finding in words is named after its action. A measurement is named after its attribute.
    fn findings(&self, findings: &mut [Finding], action: &str) {
        let Some(step) = self.model.callee(action) else { return };
        let name = self.model.callee_name(step);
        for finding in findings {
            if finding.value == finding.tell && name.answers_to(&finding.name) {
                action.clone_into(&mut finding.name);
            }
        }
    }

    fn roles(&self, roles: &mut Pairs<Text>) {
        for (_, filler) in &mut roles.0 {
            self.filler(filler);
        }
    }

    fn fact(&self, text: &mut String) {
        self.atom(text, Self::condition);
    }

    /// An atom such as `not hot(pan_1)`. `rename_head` knows what sort of name its head is.
    fn atom(&self, text: &mut String, rename_head: fn(&Self, &mut Text)) {
        let negated = text.trim().strip_prefix("not ");
        let atom = negated.unwrap_or(text).trim();
        let split = atom.strip_suffix(')').and_then(|open| open.split_once('('));
        let (head, args) = split.unwrap_or((atom, ""));
        let args = args.split(',').map(str::trim).filter(|arg| !arg.is_empty());
        let saved = Vec::from_iter([head.trim()].into_iter().chain(args).map(Text::from));
        let mut words = saved.clone();
        rename_head(self, &mut words[0]);
        for arg in &mut words[1..] {
            self.filler(arg);
        }
        if words != saved {
            let args = Vec::from_iter(words[1..].iter().map(Text::as_str));
            *text = spell_atom(negated.is_none(), &words[0], &args);
        }
    }

    /// An object's id, or a value.
    fn filler(&self, text: &mut Text) {
        if !self.objects.contains(text.as_str()) {
            self.kind(text);
        }
    }

    fn kind(&self, text: &mut Text) {
        let model = self.model;
        self.put(model.kind(text).map(|kind| &model.kinds[kind].name), text);
    }

    fn condition(&self, text: &mut Text) {
        let model = self.model;
        self.put(model.condition(text).map(|condition| &model.conditions[condition].name), text);
    }

    fn callee(&self, text: &mut Text) {
        let model = self.model;
        self.put(model.stored_step(text).map(|step| model.callee_name(step)), text);
    }

    fn template(&self, text: &mut Text) {
        let model = self.model;
        let template = model.method(&model.templates, text);
        self.put(template.map(|template| &model.methods[template].name), text);
    }

    fn objective(&self, text: &mut Text) {
        let team = &self.model.team;
        self.put(team.objective(text).map(|objective| &team.objectives[objective]), text);
    }

    fn seat(&self, text: &mut Text) {
        if let Some(id) = self.model.team.renamed_seat(text, self.era) {
            *text = id;
        }
    }

    fn put(&self, name: Option<&Name>, text: &mut Text) {
        if let Some(name) = name.filter(|name| !name.was.is_empty()) {
            *text = self.era.spell(name).into();
        }
    }
}
