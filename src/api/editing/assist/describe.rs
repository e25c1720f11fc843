//! What a domain says of one name: what it inherits and from where, and who offers, needs or calls it.

use std::collections::BTreeMap;

use super::fillers::{holders, stated_attributes};
use super::markdown::{Page, block, code, plain, wording};
use super::view::Known;
use crate::api::Domain;
use crate::api::editing::SymbolSort;
use crate::base::source::name;
use crate::model::derive::{Semantics, needed};
use crate::model::domain::script::Subject;
use crate::model::domain::{
    ActionId, Callee, CondId, Fit, KindId, MethodId, Model, Owner, Range, SettingId, TaskId,
    spell_atom,
};

/// All that there is to say, in Markdown. Of a name that no readable version has had, that is its declaration.
pub fn describe(known: &Known, domain: Option<&Domain>) -> String {
    let mut page = Page::about(&known.sort.to_string(), &known.signature());
    let semantics = domain.map(Domain::semantics);
    let is_in_model = |it: &Semantics<'_>| {
        known.sort == SymbolSort::Attribute || subject(known, it.model).is_some()
    };
    let Some(semantics) = semantics.filter(is_in_model) else {
        if let Some(source) = known.source() {
            page.paragraph(&block(&source));
        }
        return page.finish();
    };
    if let Some(summary) = summary(known, semantics.model) {
        page.paragraph(&summary);
    }
    let model = semantics.model;
    let mut writer = Writer { semantics, model, page };
    match subject(known, model) {
        Some(Subject::Kind(kind)) if model.kinds[kind].sort.is_plain() => writer.value(kind),
        Some(Subject::Kind(kind)) => writer.kind(kind),
        Some(Subject::Condition(condition)) => writer.condition(condition),
        Some(Subject::Action(action)) => writer.action(action),
        Some(Subject::Task(task)) => writer.task(task),
        Some(Subject::Method(method)) => writer.method(method),
        Some(Subject::Setting(setting)) => writer.setting(setting),
        Some(Subject::Objective(objective)) => {
            writer
                .page
                .list("Trained by", model.trainers(objective).map(|it| model.spell_step(it)));
        }
        _ if known.sort == SymbolSort::Attribute => writer.attribute(&known.name),
        _ => {}
    }
    writer.page.finish()
}

/// The author's own words on it, in Markdown.
pub fn summary(known: &Known, model: &Model) -> Option<String> {
    let subject = subject(known, model)?;
    if let Subject::Level(level) = subject {
        return Some(format!("A difficulty of {}.", model.levels[level].1));
    }
    let notes = model.script.notes(subject)?;
    if let Some(about) = &notes.about {
        return Some(plain(about));
    }
    let roles = match subject {
        Subject::Action(action) => &model.actions[action].body.roles[..],
        Subject::Method(method) => &model.methods[method].body.roles[..],
        _ => &[],
    };
    let text = [&notes.tell, &notes.brief, &notes.label].into_iter().flatten().next()?;
    Some(plain(&wording(text, roles)))
}

/// There is none for a name that is newer than the model.
fn subject(known: &Known, model: &Model) -> Option<Subject> {
    use SymbolSort::*;
    let text = known.name.as_str();
    Some(match known.sort {
        Setting => Subject::Setting(model.setting(text)?),
        Service | State | Relation => Subject::Condition(model.condition(text)?),
        Type | Object | ValueSet | Value => Subject::Kind(model.kind(text)?),
        Action | Task => match model.declared_step(text)? {
            Callee::Action(action) => Subject::Action(action),
            Callee::Task(task) => Subject::Task(task),
        },
        Method => {
            let Callee::Task(task) = model.callee(known.owner.as_deref()?)? else { return None };
            Subject::Method(model.method(&model.tasks[task].methods, text)?)
        }
        Template => Subject::Method(model.method(&model.templates, text)?),
        Level => Subject::Level(model.levels.iter().position(|(it, _)| name::same(it, text))?),
        Player => Subject::Player(model.team.player(text)?),
        Objective => Subject::Objective(model.team.objective(text)?),
        Attribute => {
            Subject::Vital(model.script.vitals.iter().position(|it| name::same(&it.text, text))?)
        }
        Test | Norm | Adaptable | Role | Variable => return None,
    })
}

struct Writer<'m> {
    semantics: Semantics<'m>,
    model: &'m Model,
    page: Page,
}

impl Writer<'_> {
    fn kind(&mut self, kind: KindId) {
        let Writer { semantics, model, .. } = *self;
        let lineage = semantics.ontology.lineage(model, kind);
        self.page.list("Is", lineage[1..].iter().map(|&above| &model.kinds[above].name));
        if let Some(&origin) = lineage.iter().find(|&&above| model.kinds[above].agent) {
            self.page.fact(&self.label("An agent", kind, origin));
        }
        let offers = semantics.offers(kind).map(|offer| &model.offers[offer]);
        let offers = offers.map(|it| (it.kind, model.conditions[it.service].name.to_string()));
        self.inherited("Offers", kind, offers.collect());
        let abilities = semantics.ontology.abilities(kind);
        let abilities = abilities.map(|(it, origin)| (origin, model.actions[it].name.to_string()));
        self.inherited("Can", kind, abilities.collect());
        self.states_and_attributes(kind);
        self.fits(kind);
        let (most, origin) = semantics.ontology.max(kind);
        if most != 1 {
            self.page.fact(&self.label(&format!("At most {most} in a scenario"), kind, origin));
        }
        let below = semantics.ontology.below(kind).iter().filter(|&&below| below != kind);
        self.page.list("Inherited by", below.map(|&below| &model.kinds[below].name));
    }

    fn states_and_attributes(&mut self, kind: KindId) {
        let model = self.model;
        let mut states = Vec::new();
        let mut attributes: Vec<(KindId, String)> = Vec::new();
        for &origin in self.semantics.ontology.lineage(model, kind) {
            for state in &model.kinds[origin].init {
                states.push((origin, model.conditions[state.cond].name.to_string()));
            }
            for key in stated_attributes(model, Subject::Kind(origin)) {
                // The nearest kind's attribute replaces those above it.
                if attributes.iter().all(|(_, nearer)| *nearer != key) {
                    attributes.push((origin, key.into()));
                }
            }
        }
        self.inherited("Starts with", kind, states);
        self.inherited("Attributes", kind, attributes);
    }

    fn fits(&mut self, kind: KindId) {
        let model = self.model;
        let labels = [
            (Fit::Expected, "Expected in"),
            (Fit::Surprising, "Surprising in"),
            (Fit::Never, "Never in"),
        ];
        for (fit, label) in labels {
            let mut settings = Vec::new();
            for (id, setting) in model.settings.iter() {
                let claim = self.semantics.ontology.fits(model, Some(id)).claim(model, kind);
                if let Some((origin, _)) = claim.filter(|(_, said)| said.fit == fit) {
                    settings.push((origin, setting.name.to_string()));
                }
            }
            self.inherited(label, kind, settings);
        }
    }

    /// A line for each kind that some of the items come from, the nearest first.
    fn inherited(&mut self, label: &str, kind: KindId, items: Vec<(KindId, String)>) {
        let mut by_origin: BTreeMap<KindId, Vec<String>> = BTreeMap::new();
        for (origin, item) in items {
            by_origin.entry(origin).or_default().push(item);
        }
        for &origin in self.semantics.ontology.lineage(self.model, kind) {
            if let Some(items) = by_origin.get(&origin) {
                self.page.list(&self.label(label, kind, origin), items);
            }
        }
    }

    fn label(&self, label: &str, kind: KindId, origin: KindId) -> String {
        if origin == kind {
            return label.to_owned();
        }
        format!("{label}, from {}", code(&self.model.kinds[origin].name.text))
    }

    fn value(&mut self, kind: KindId) {
        let kinds = &self.model.kinds;
        self.page.list("In the set", kinds[kind].parents.iter().map(|&set| &kinds[set].name));
        let values = self.semantics.ontology.below(kind).iter().filter(|&&value| value != kind);
        self.page.list("Values", values.map(|&value| &kinds[value].name));
    }

    fn condition(&mut self, condition: CondId) {
        let Writer { semantics, model, .. } = *self;
        let others = || model.conditions.iter().filter(|&(other, _)| other != condition);
        let above = others().filter(|&(other, _)| semantics.meets(condition, other));
        self.page.list("Is", above.map(|(_, it)| &it.name));
        let below = others().filter(|&(other, _)| semantics.meets(other, condition));
        self.page.list("Includes", below.map(|(_, it)| &it.name));
        let excluded = others().filter(|&(other, _)| semantics.excludes(condition, other));
        self.page.list("Excludes", excluded.map(|(_, it)| &it.name));

        let holders = holders(semantics, condition);
        if holders.is_empty() && model.is_service(condition) {
            self.page.fact("No object offers it");
        }
        self.page.list("Offered by", holders.into_iter().map(|it| &model.kinds[it].name));
        let starting = semantics.ontology.starting_with(condition).iter();
        self.page.list("Holds at the outset of", starting.map(|&it| &model.kinds[it].name));
        for (label, positive) in [("Set by", true), ("Cleared by", false)] {
            let effects = semantics.ontology.effects_on(condition).iter();
            let effects = effects.map(|&(action, position)| (&model.actions[action], position));
            let actions =
                effects.filter(|&(it, position)| it.effects[position].positive == positive);
            self.page.list(label, actions.map(|(action, _)| &action.name));
        }
        for (label, positive) in [("Needed by", true), ("Must not hold for", false)] {
            let has_need = |&owner: &Owner| {
                needed(model, owner, positive).any(|(need, _)| semantics.meets(condition, need))
            };
            self.owners(label, model.owners().filter(has_need));
        }
        self.facts(condition);
    }

    fn facts(&mut self, relation: CondId) {
        let model = self.model;
        let relation = &model.conditions[relation];
        let spell = |fact: &Vec<Option<KindId>>| {
            let names =
                fact.iter().map(|it| it.map_or("_", |kind| model.kinds[kind].name.text.as_str()));
            spell_atom(true, &relation.name.text, &Vec::from_iter(names))
        };
        self.page.list("Facts", relation.facts.iter().map(spell));
    }

    fn action(&mut self, id: ActionId) {
        let model = self.model;
        let action = &model.actions[id];
        if action.by.is_agent() {
            let actors = self.semantics.ontology.actors(id);
            if actors.is_empty() {
                self.page.fact("An agent's action, which no agent has under `can`");
            }
            self.page
                .list("An agent's action, done by", actors.iter().map(|&it| &model.kinds[it].name));
        } else {
            self.page.fact("The trainee's action");
        }
        let owner = Owner::Action(id);
        self.needs(owner);
        self.page.list("Effects", action.effects.iter().map(|it| model.spell_literal(owner, it)));
        self.callers(Callee::Action(id));
    }

    fn task(&mut self, task: TaskId) {
        let model = self.model;
        for &method in &model.tasks[task].methods {
            let label = format!("Method {}", code(&model.methods[method].name.text));
            let calls = model.written_calls(Owner::Method(method));
            if calls.is_empty() {
                self.page.fact(&label);
            }
            self.page.list(&label, calls.iter().map(|call| model.spell_step(call.callee)));
        }
        self.callers(Callee::Task(task));
    }

    fn method(&mut self, id: MethodId) {
        let model = self.model;
        let method = &model.methods[id];
        self.page.list("A way to do", method.task.map(|task| &model.tasks[task].name));
        if method.range != Range::ANY {
            let Range { low, high } = method.range;
            let to = if low == high { String::new() } else { format!(" to {high}") };
            self.page.fact(&format!("Difficulty: {low}{to}"));
        }
        self.needs(Owner::Method(id));
        let calls = model.written_calls(Owner::Method(id));
        self.page.list("Calls", calls.iter().map(|call| model.spell_step(call.callee)));
    }

    fn needs(&mut self, owner: Owner) {
        let model = self.model;
        let body = model.body(owner);
        let comparisons = &model.numbers.of(owner).comparisons;
        let mut needs = Vec::from_iter(body.needs.iter().map(|it| model.spell_literal(owner, it)));
        needs.extend(body.constraints.iter().map(|it| model.spell_constraint(owner, it)));
        needs.extend(comparisons.iter().map(|it| model.spell_comparison(owner, it)));
        self.page.list("Needs", needs);
    }

    fn callers(&mut self, step: Callee) {
        let model = self.model;
        let calls_it = |&owner: &Owner| model.calls(owner).iter().any(|call| call.callee == step);
        self.owners("Called by", model.owners().filter(calls_it));
    }

    fn owners(&mut self, label: &str, owners: impl Iterator<Item = Owner>) {
        let model = self.model;
        self.page.list(label, owners.map(|owner| model.spell_owner(model.written_in(owner))));
    }

    fn setting(&mut self, setting: SettingId) {
        let Writer { semantics, model, .. } = *self;
        let parents = model.settings[setting].parents.iter();
        self.page.list("Is", parents.map(|&parent| &model.settings[parent].name));
        for (fit, label) in [(Fit::Expected, "Expected here"), (Fit::Never, "Never here")] {
            let has_fit =
                |&it: &KindId| model.is_object(it) && semantics.fit(it, Some(setting)) == fit;
            self.page
                .list(label, model.kinds.ids().filter(has_fit).map(|it| &model.kinds[it].name));
        }
    }

    fn attribute(&mut self, text: &str) {
        let model = self.model;
        let key = name::key(text);
        let states_it = |subject: Subject| stated_attributes(model, subject).contains(&key);
        let kinds = model.kinds.iter().filter(|&(kind, _)| states_it(Subject::Kind(kind)));
        self.page.list("Stated by", kinds.map(|(_, kind)| &kind.name));
        self.owners("Given by", model.owners().filter(|&owner| states_it(owner.into())));
        if let Some(attribute) = model.numbers.attributes.get(&key) {
            self.page.list("Unit", &attribute.unit);
            self.page.list("Computed from", attribute.inputs.iter());
        }
        let changes_it = |&owner: &Owner| {
            model.numbers.of(owner).changes.iter().any(|change| change.target.key == key)
        };
        self.owners("Changed by", model.owners().filter(changes_it));
    }
}
