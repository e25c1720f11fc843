//! Finds what an edit has renamed, and gives the old version the new names. All else can then go by name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::pairing::Pairing;
use super::report::Rename;
use super::words::{condition_noun, kind_noun};
use crate::base::source::name;
use crate::model::derive::KnowledgeBase;
use crate::model::domain::script::Subject;
use crate::model::domain::{Callee, KindId, KindSort, MethodId, Model, Name, Owner};

/// The things that share a name space.
type NameSpace<'m> = Vec<(Subject, &'m Name)>;

/// One thing in both versions.
struct Pair<'m> {
    before: Subject,
    after: Subject,
    old_name: &'m Name,
    new_name: &'m Name,
}

/// The old version in the names of the new, and the renames that this took.
pub fn undone(old: &Arc<KnowledgeBase>, new: &Model) -> (Arc<KnowledgeBase>, Vec<Rename>) {
    let mut renamed = pairs(&old.model, new);
    renamed.retain(|pair| !name::same(&pair.old_name.text, &pair.new_name.text));
    if renamed.is_empty() {
        return (Arc::clone(old), Vec::new());
    }
    let mut model = Model::clone(&old.model);
    let mut renames = Vec::new();
    for Pair { before, after, old_name, new_name } in renamed {
        let was = old_name.was.iter().chain([&old_name.text]).chain(&new_name.was);
        let name =
            Name { text: new_name.text.clone(), span: old_name.span, was: was.cloned().collect() };
        rename(&mut model, before, name);
        renames.push(Rename {
            name: title(new, after, new_name),
            was: old_name.to_string(),
            at: new.sources.locate(new_name.span),
        });
    }
    model.trace_renames();
    (Arc::new(KnowledgeBase::new(Arc::new(model), Arc::clone(&old.derived))), renames)
}

fn pairs<'m>(old: &'m Model, new: &'m Model) -> Vec<Pair<'m>> {
    let mut pairs = Vec::new();
    for (before, after) in name_spaces(old).iter().zip(&name_spaces(new)) {
        pairs.extend(pair(before, after));
    }
    let mut of_methods = Vec::new();
    for step in &pairs {
        if let (Subject::Task(before), Subject::Task(after)) = (step.before, step.after) {
            let before = methods(old, &old.tasks[before].methods);
            let after = methods(new, &new.tasks[after].methods);
            of_methods.extend(pair(&before, &after));
        }
    }
    pairs.append(&mut of_methods);
    pairs.extend(renamed_sets(old, new, &pairs));
    pairs
}

/// A set of values has no place for a `was`. One that is gone is taken to be a new one with just its values.
fn renamed_sets<'m>(old: &'m Model, new: &'m Model, pairs: &[Pair<'m>]) -> Vec<Pair<'m>> {
    let mut kept = BTreeMap::new();
    for pair in pairs {
        if let (Subject::Kind(before), Subject::Kind(after)) = (pair.before, pair.after) {
            kept.insert(before, after);
        }
    }
    let mut gained = BTreeMap::from_iter(sets(new).into_iter().map(|(set, values)| (values, set)));
    let known = BTreeSet::from_iter(kept.values());
    gained.retain(|_, set| !known.contains(set));
    let mut renamed = Vec::new();
    for (before, values) in sets(old).into_iter().filter(|(set, _)| !kept.contains_key(set)) {
        let values: Option<BTreeSet<_>> = values.iter().map(|it| kept.get(it).copied()).collect();
        if let Some(after) = values.and_then(|values| gained.remove(&values)) {
            renamed.push(Pair {
                before: Subject::Kind(before),
                after: Subject::Kind(after),
                old_name: &old.kinds[before].name,
                new_name: &new.kinds[after].name,
            });
        }
    }
    renamed
}

/// Each set that has values, with those.
fn sets(model: &Model) -> BTreeMap<KindId, BTreeSet<KindId>> {
    let mut sets: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (value, kind) in model.kinds.iter().filter(|(_, kind)| kind.sort == KindSort::Value) {
        for &set in &kind.parents {
            sets.entry(set).or_default().insert(value);
        }
    }
    sets
}

/// All but those of methods, of which each task has its own.
fn name_spaces(model: &Model) -> [NameSpace<'_>; 7] {
    let actions = model.actions.iter().filter(|&(id, _)| model.is_written(Owner::Action(id)));
    let actions = actions.map(|(id, action)| (Subject::Action(id), &action.name));
    let tasks = model.tasks.iter().filter(|&(id, _)| model.is_declared(id));
    let tasks = tasks.map(|(id, task)| (Subject::Task(id), &task.name));
    [
        model.settings.iter().map(|(id, it)| (Subject::Setting(id), &it.name)).collect(),
        model.conditions.iter().map(|(id, it)| (Subject::Condition(id), &it.name)).collect(),
        model.kinds.iter().map(|(id, it)| (Subject::Kind(id), &it.name)).collect(),
        model.team.players.iter().map(|(id, name)| (Subject::Player(id), name)).collect(),
        model.team.objectives.iter().map(|(id, name)| (Subject::Objective(id), name)).collect(),
        methods(model, &model.templates),
        actions.chain(tasks).collect(),
    ]
}

fn methods<'m>(model: &'m Model, methods: &[MethodId]) -> NameSpace<'m> {
    methods.iter().map(|&id| (Subject::Method(id), &model.methods[id].name)).collect()
}

/// Things go together if they have the same name, or else if they have ever had one.
fn pair<'m>(old: &NameSpace<'m>, new: &NameSpace<'m>) -> Vec<Pair<'m>> {
    let mut pairing = Pairing::new(old.len(), new.len());
    pairing.join_by(
        |position| Some(name::key(&old[position].1.text)),
        |position| Some(name::key(&new[position].1.text)),
    );
    let keys = |name: &'m Name| name.was.iter().chain([&name.text]).map(|text| name::key(text));
    let mut unpaired = FxHashMap::default();
    for after in pairing.only_new() {
        unpaired.extend(keys(new[after].1).map(|key| (key, after)));
    }
    for before in pairing.only_old() {
        let after = keys(old[before].1).find_map(|key| unpaired.get(&key).copied());
        if let Some(after) = after.filter(|&after| pairing.to_old[after].is_none()) {
            pairing.join(before, after);
        }
    }
    let pair = |(before, after): (usize, usize)| {
        let (before, old_name) = old[before];
        let (after, new_name) = new[after];
        Pair { before, after, old_name, new_name }
    };
    pairing.pairs().map(pair).collect()
}

/// Gives a thing a name, and lets the model find it by that and by each former one.
fn rename(model: &mut Model, subject: Subject, name: Name) {
    let keys = Vec::from_iter(name.was.iter().chain([&name.text]).map(|text| name::key(text)));
    let names = &mut model.names;
    for key in keys {
        // A name that the old version has for something else keeps that meaning.
        match subject {
            Subject::Setting(id) => _ = names.settings.entry(key).or_insert(id),
            Subject::Condition(id) => _ = names.conditions.entry(key).or_insert(id),
            Subject::Kind(id) => _ = names.kinds.entry(key).or_insert(id),
            Subject::Action(id) => _ = names.steps.entry(key).or_insert(Callee::Action(id)),
            Subject::Task(id) => _ = names.steps.entry(key).or_insert(Callee::Task(id)),
            _ => {}
        }
    }
    match subject {
        Subject::Setting(id) => model.settings[id].name = name,
        Subject::Condition(id) => model.conditions[id].name = name,
        Subject::Kind(id) => model.kinds[id].name = name,
        Subject::Action(id) => model.actions[id].name = name,
        Subject::Task(id) => model.tasks[id].name = name,
        Subject::Method(id) => model.methods[id].name = name,
        Subject::Player(id) => model.team.players[id] = name,
        Subject::Objective(id) => model.team.objectives[id] = name,
        _ => unreachable!("nothing else has former names"),
    }
}

/// Such as `object tap`, or `method small_burn of treat_burn`.
fn title(model: &Model, subject: Subject, name: &Name) -> String {
    let noun = match subject {
        Subject::Method(id) => return model.spell_owner(Owner::Method(id)),
        Subject::Setting(_) => "setting",
        Subject::Condition(id) => condition_noun(model.conditions[id].sort),
        Subject::Kind(id) => kind_noun(model.kinds[id].sort),
        Subject::Action(_) => "action",
        Subject::Task(_) => "task",
        Subject::Player(_) => "player",
        Subject::Objective(_) => "objective",
        _ => unreachable!("nothing else has former names"),
    };
    format!("{noun} {name}")
}
