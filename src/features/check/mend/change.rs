//! The changes that can be proposed, each both in words and as an edit that does what those say.

use super::Editable;
use crate::base::source::{Patch, Span, name, quote};
use crate::features::check::coverage::Cell;
use crate::model::domain::vocabulary::FITS;
use crate::model::domain::{
    ActionId, Callee, CondId, KindId, MethodId, Model, Name, OfferId, Owner, Placement, Range,
    TaskId, spell_atom,
};

/// One thing for an author to do.
#[derive(Clone)]
pub struct Change {
    pub words: String,
    pub edit: Edit,
    /// What it changes. A later change of the same subject takes its place.
    pub subject: String,
    /// The service of the object that it adds, if that is all that there is to the object.
    pub service: Option<String>,
    /// Whether it adds an object, or changes one that an earlier change has added.
    pub is_about_new_object: bool,
}

/// How a change is tried.
#[derive(Clone)]
pub enum Edit {
    /// A change to the text of the original domain.
    Patch(Patch),
    /// A YAML document to add to it.
    Document(String),
}

/// Writes changes. It takes the ids of the `changed` model, which has the earlier changes in it, and
/// gives places in the `original`.
pub struct Editor<'e> {
    pub original: &'e Model,
    pub changed: &'e Model,
    pub editable: &'e dyn Editable,
    pub cell: &'e Cell,
}

impl Editor<'_> {
    /// Adds a name or an atom to one of a kind's lists.
    pub fn add_to(&self, kind: KindId, key: &str, item: &str) -> Change {
        let words = format!("add {item} to the `{key}` of {}", self.changed.kinds[kind].name);
        self.extend_kind(kind, words.clone(), words, &format!("{key}: [{}]", quote::name(item)))
    }

    pub fn set_max(&self, kind: KindId, most: u32) -> Change {
        let subject = format!("the `max` of {}", self.changed.kinds[kind].name);
        self.extend_kind(kind, format!("set {subject} to {most}"), subject, &format!("max: {most}"))
    }

    /// Takes a setting out of the list in which a kind states its fit.
    pub fn take_out(&self, kind: KindId, placement: &Placement) -> Option<Change> {
        let name = &self.changed.kinds[kind].name;
        let setting = &self.changed.settings[placement.setting].name;
        let wanted = (self.original.setting(&setting.text)?, placement.fit);
        let stated = &self.original.kinds[self.original.kind(&name.text)?].fits;
        let span = stated.iter().find(|it| (it.setting, it.fit) == wanted)?.span;
        let key = FITS[placement.fit as usize];
        self.patch(format!("take {setting} out of the `{key}_in` of {name}"), Patch::TakeOut(span))
    }

    /// Adds an object that is expected in the cell's setting. `keys` are its others, as YAML.
    pub fn add_object(&self, purpose: &Name, keys: &str) -> Change {
        let stem = format!("new_{}", name::key(&purpose.text));
        let mut object = stem.clone();
        for number in 2.. {
            if self.changed.kind(&object).is_none() {
                break;
            }
            object = format!("{stem}_{number}");
        }
        let setting = self.cell.setting.as_deref().map(quote::name);
        let fit = setting.map(|setting| format!(", expected_in: {setting}")).unwrap_or_default();
        let declaration = format!("{}: {{{keys}{fit}}}", quote::name(&object));
        let document = format!("objects: {{{declaration}}}");
        let change = added(format!("add `{declaration}` to the `objects`"), document);
        Change { is_about_new_object: true, ..change }
    }

    pub fn add_offerer(&self, service: CondId) -> Change {
        let name = &self.changed.conditions[service].name;
        let change = self.add_object(name, &format!("offers: {}", quote::name(&name.text)));
        Change { service: Some(name.to_string()), ..change }
    }

    pub fn add_offerer_at_level(&self, service: CondId) -> Change {
        let name = &self.changed.conditions[service].name;
        let service = quote::name(&name.text);
        let level = quote::name(&self.cell.level);
        self.add_object(name, &format!("offers: {{service: {service}, difficulty: {level}}}"))
    }

    pub fn add_fact(&self, relation: CondId, row: &[Option<KindId>]) -> Change {
        let fact = self.spell_fact(relation, row);
        added(format!("add {fact} to the `facts`"), format!("facts: [{}]", quote::text(&fact)))
    }

    pub fn take_out_fact(&self, relation: CondId, row: &[Option<KindId>]) -> Option<Change> {
        let relation_name = &self.changed.conditions[relation].name.text;
        let mut wanted = Vec::new();
        for kind in row {
            wanted.push(match *kind {
                Some(kind) => Some(self.original.kind(&self.changed.kinds[kind].name.text)?),
                None => None,
            });
        }
        let stated = &self.original.conditions[self.original.condition(relation_name)?].stated;
        let &(_, span) = stated.iter().find(|(other, _)| *other == wanted)?;
        let words = format!("take {} out of the `facts`", self.spell_fact(relation, row));
        self.patch(words, Patch::TakeOut(span))
    }

    pub fn set_free(&self, action: ActionId) -> Change {
        let name = &self.changed.actions[action].name;
        let step = self.original.callee(&name.text);
        let place = self.place(step.map(|step| self.original.callee_name(step).span));
        let document = extension(&["actions", &name.text], "free: true");
        added(format!("set the `free` of {name} to true{place}"), document)
    }

    /// Has a template call a task, with any fillers.
    pub fn add_step(&self, template: MethodId, task: TaskId) -> Change {
        let name = &self.changed.methods[template].name;
        let task = &self.changed.tasks[task];
        let call = spell_atom(true, &task.name.text, &vec!["_"; task.params]);
        let own = self.original.method(&self.original.templates, &name.text);
        let place = self.place(own.map(|own| self.original.methods[own].name.span));
        let steps = format!("steps: [{}]", quote::text(&call));
        let words = format!("add {call} to the end of the `steps` of template {name}{place}");
        added(words, extension(&["templates", &name.text], &steps))
    }

    /// Has a method or template call an action, with any fillers, just before another.
    pub fn add_step_before(&self, id: MethodId, step: ActionId, later: ActionId) -> Option<Change> {
        let model = self.changed;
        let method = &model.methods[id];
        let (path, among) = match method.task {
            None => (vec!["templates", &method.name.text], &self.original.templates),
            Some(task) => {
                let task = &model.tasks[task].name.text;
                let Callee::Task(own) = self.original.declared_step(task)? else { return None };
                (
                    vec!["tasks", task, "methods", &method.name.text],
                    &self.original.tasks[own].methods,
                )
            }
        };
        let own = self.original.method(among, &method.name.text)?;
        let place = self.place(Some(self.original.methods[own].name.span));
        let step = &model.actions[step];
        let call = spell_atom(true, &step.name.text, &vec!["_"; step.params]);
        let later = &model.actions[later].name.text;
        let name = model.spell_owner(Owner::Method(id));
        let item =
            format!("steps: [{{do: {}, before: {}}}]", quote::text(&call), quote::name(later));
        Some(added(
            format!("put {call} before {later} in the `steps` of {name}{place}"),
            extension(&path, &item),
        ))
    }

    /// Widens the difficulty of a method or an offer, so that it takes in the cell's level.
    pub fn widen(&self, owner: Owner, level: f64) -> Option<Change> {
        match owner {
            Owner::Method(method) => self.widen_method(method, level),
            Owner::Offer(offer) => self.widen_offer(offer, level),
            Owner::Action(_) => None,
        }
    }

    fn widen_method(&self, id: MethodId, level: f64) -> Option<Change> {
        let method = &self.changed.methods[id];
        // Where steps state difficulties, the method's own counts for nothing.
        if method.weighted().next().is_some() {
            return None;
        }
        let task = method.task.filter(|&task| self.changed.is_declared(task))?;
        let range = widened(method.range, level);
        let path = ["tasks", &self.changed.tasks[task].name.text, "methods", &method.name.text];
        let Callee::Task(own_task) = self.original.callee(path[1])? else { return None };
        let own =
            self.original.method(&self.original.tasks[own_task].methods, &method.name.text)?;
        let place = self.place(Some(self.original.methods[own].name.span));
        let name = self.changed.spell_owner(Owner::Method(id));
        let words = format!("set the `difficulty` of {name} to {range}{place}");
        Some(added(words, extension(&path, &format!("difficulty: {range}"))))
    }

    /// An offer has no name by which `extend` could reach it, so its text is changed.
    fn widen_offer(&self, id: OfferId, level: f64) -> Option<Change> {
        let offer = &self.changed.offers[id];
        let kind = self.original.kind(&self.changed.kinds[offer.kind].name.text)?;
        let service = self.original.condition(&self.changed.conditions[offer.service].name.text)?;
        let mut stated = self.original.kinds[kind].offers.iter().copied();
        let own = stated.find(|&own| {
            let other = &self.original.offers[own];
            other.service == service
                && other.range == offer.range
                && self.original.way(own) == self.changed.way(id)
        })?;
        let node =
            self.original.sources.value_beside(self.original.offers[own].span, "difficulty")?;
        let range = widened(offer.range, level);
        let patch = match node.items() {
            [_] if !node.is_list() => Patch::Replace(node.span, range.clone()),
            [low, _] if level < offer.range.low => Patch::Replace(low.span, level.to_string()),
            [_, high] => Patch::Replace(high.span, level.to_string()),
            _ => return None,
        };
        let name = self.changed.spell_owner(Owner::Offer(id));
        self.patch(format!("set the `difficulty` of {name} to {range}"), patch)
    }

    fn extend_kind(&self, kind: KindId, words: String, subject: String, keys: &str) -> Change {
        let kind = &self.changed.kinds[kind];
        let own = self.original.kind(&kind.name.text);
        let place = self.place(own.map(|own| self.original.kinds[own].name.span));
        let document = extension(&[kind.sort.section(), &kind.name.text], keys);
        Change { subject, is_about_new_object: own.is_none(), ..added(words + &place, document) }
    }

    /// `None` if the text is that of a built-in domain.
    fn patch(&self, words: String, patch: Patch) -> Option<Change> {
        let at = self.original.sources.locate(patch.span());
        self.editable.is_own(&at.file).then(|| plain(format!("{words} ({at})"), Edit::Patch(patch)))
    }

    /// The words that say where to change what is declared at a span.
    fn place(&self, span: Option<Span>) -> String {
        match span.map(|span| self.original.sources.locate(span)) {
            Some(at) if self.editable.is_own(&at.file) => format!(" ({at})"),
            Some(_) => " (under `extend`)".to_owned(),
            None => String::new(),
        }
    }

    /// An argument that starts with a capital would be a role, so kinds go by their keys.
    fn spell_fact(&self, relation: CondId, row: &[Option<KindId>]) -> String {
        let key = |kind: KindId| name::key(&self.changed.kinds[kind].name.text);
        let keys = Vec::from_iter(row.iter().map(|kind| kind.map_or("_".into(), key)));
        let args = Vec::from_iter(keys.iter().map(|key| key.as_str()));
        spell_atom(true, &self.changed.conditions[relation].name.text, &args)
    }
}

fn plain(words: String, edit: Edit) -> Change {
    Change { subject: words.clone(), words, edit, service: None, is_about_new_object: false }
}

fn added(words: String, document: String) -> Change {
    plain(words, Edit::Document(document))
}

/// A document that gives some keys to the declaration at a path.
fn extension(path: &[&str], keys: &str) -> String {
    let mut yaml = keys.to_owned();
    for name in path.iter().rev() {
        yaml = format!("{}: {{{yaml}}}", quote::name(name));
    }
    format!("extend: {{{yaml}}}")
}

fn widened(range: Range, level: f64) -> String {
    format!("[{}, {}]", range.low.min(level), range.high.max(level))
}
