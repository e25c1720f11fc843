//! Conditions, kinds and settings.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{notes, numbers, places};
use crate::features::diff::declaration::{Declaration, Statement};
use crate::features::diff::report::{Aspect, Sort};
use crate::features::diff::words::{condition_noun, kind_noun};
use crate::model::domain::script::Subject;
use crate::model::domain::space::{Link, Space, Target};
use crate::model::domain::vocabulary::FITS;
use crate::model::domain::{
    CondId, Condition, Kind, KindId, Model, Placement, Setting, SettingId, Term, Test, spell_atom,
};

/// All conditions but the derived relations that only rules and checks read.
pub fn conditions(model: &Model) -> Vec<Declaration> {
    let mut read: FxHashSet<CondId> = model.direction.reads(model.conditions.len()).collect();
    for constraint in model.owners().flat_map(|owner| &model.body(owner).constraints) {
        if let Test::Relation(relation) = constraint.test {
            read.insert(relation);
        }
    }
    let matters = |&id: &CondId| read.contains(&id) || !model.rules.is_derived(id);
    model.conditions.ids().filter(matters).map(|id| condition(model, id)).collect()
}

fn condition(model: &Model, id: CondId) -> Declaration {
    let Condition { name, sort, arity, parents, excludes, facts, stated } = &model.conditions[id];
    let noun = condition_noun(*sort);
    let title = format!("{noun} {name}");
    let mut declared = Declaration::new(Sort::Condition, Subject::Condition(id), title, name.span);
    declared.set(Aspect::Other, "number of arguments", arity);
    for &parent in parents {
        declared.say(Aspect::Other, format!("counts as {}", model.conditions[parent].name));
    }
    for &other in excludes {
        declared.say(Aspect::Other, format!("excludes {}", model.conditions[other].name));
    }
    let places: FxHashMap<_, _> = stated.iter().map(|(row, span)| (row, *span)).collect();
    let spell = |kind: &Option<KindId>| kind.map_or("_", |it| model.kinds[it].name.text.as_str());
    for row in facts {
        let atom = spell_atom(true, &name.text, &Vec::from_iter(row.iter().map(spell)));
        let span = places.get(row).copied().unwrap_or(name.span);
        declared.add(Statement::new(Aspect::Fact, format!("has the fact {atom}"), span));
    }
    notes::add(model, &mut declared, None);
    declared
}

pub fn kind(model: &Model, id: KindId) -> Declaration {
    let Kind { name, sort, parents, agent, can, offers: _, init, fits, max, max_span } =
        &model.kinds[id];
    let noun = kind_noun(*sort);
    let title = format!("{noun} {name}");
    let mut declared = Declaration::new(Sort::Kind, Subject::Kind(id), title, name.span);
    set_parents(&mut declared, parents.iter().map(|&it| model.kinds[it].name.text.as_str()));
    if *agent {
        declared.say(Aspect::Other, "an agent".to_owned());
    }
    for &(action, believability) in can {
        let mut text = format!("can {}", model.actions[action].name);
        if believability != 1.0 {
            text += &format!(" with believability {believability}");
        }
        declared.say(Aspect::Other, text);
    }
    for state in init {
        let args = Vec::from_iter(state.args.iter().map(|term| match *term {
            Term::Role(_) => "Self",
            Term::Constant(kind) => model.kinds[kind].name.text.as_str(),
            Term::Any => "_",
        }));
        let atom = spell_atom(state.positive, &model.conditions[state.cond].name.text, &args);
        declared.add(Statement::new(Aspect::Effect, format!("starts with {atom}"), state.span));
    }
    for &Placement { setting, fit, span } in fits {
        let fit = Statement::new(Aspect::Other, FITS[fit as usize].to_owned(), span);
        declared.add(fit.of(&format!("fit in {}", model.settings[setting].name)));
    }
    if let Some(max) = max {
        declared.add(Statement::new(Aspect::Other, max.to_string(), *max_span).of("max"));
    }
    if let Some(stated) = model.spaces.kinds.get(&id) {
        space(model, stated, &mut declared);
    }
    places::add(model, &mut declared, None);
    numbers::add(model, &mut declared, None);
    notes::add(model, &mut declared, None);
    declared
}

pub fn setting(model: &Model, id: SettingId) -> Declaration {
    let Setting { name, parents } = &model.settings[id];
    let title = format!("setting {name}");
    let mut declared = Declaration::new(Sort::Setting, Subject::Setting(id), title, name.span);
    set_parents(&mut declared, parents.iter().map(|&it| model.settings[it].name.text.as_str()));
    if let Some(ground) = model.spaces.settings.get(&id) {
        let plan = Statement::exact(Aspect::Other, format!("{ground:?}"), name.span);
        declared.add(plan.of("a floor plan"));
    }
    notes::add(model, &mut declared, None);
    declared
}

/// The order of parents counts, since it decides which of them is inherited from first.
fn set_parents<'m>(declared: &mut Declaration, parents: impl Iterator<Item = &'m str>) {
    let parents = Vec::from_iter(parents);
    if !parents.is_empty() {
        declared.set(Aspect::Other, "`is`", format!("[{}]", parents.join(", ")));
    }
}

fn space(model: &Model, space: &Space, declared: &mut Declaration) {
    let Space { size, top, clearance, off_limits, focal, links, decorates } = space;
    for (key, value) in [
        ("size", size.map(|size| format!("{size:?}"))),
        ("top", top.map(|top| format!("{top:?}"))),
        ("clearance", clearance.map(|sides| format!("{sides:?}").replace("Sides ", ""))),
        ("off_limits", off_limits.map(|sides| format!("{sides:?}").replace("Sides ", ""))),
        ("focal", focal.map(|focal| focal.to_string())),
    ] {
        if let Some(value) = value {
            declared.set(Aspect::Other, key, value);
        }
    }
    for (relation, links) in links {
        let links = Vec::from_iter(links.iter().map(|link| spell_link(model, link)));
        declared.set(Aspect::Other, &format!("`{relation}`"), format!("[{}]", links.join(", ")));
    }
    let mut seen = FxHashSet::default();
    for &(setting, weight) in decorates.iter().filter(|(setting, _)| seen.insert(*setting)) {
        let property = format!("weight as decoration in {}", model.settings[setting].name);
        declared.set(Aspect::Other, &property, weight);
    }
}

fn spell_link(model: &Model, link: &Link) -> String {
    let Link { target, gap, count, span: _ } = link;
    let mut text = match *target {
        Target::Floor => "the floor".to_owned(),
        Target::Wall => "a wall".to_owned(),
        Target::Kind(kind) => model.kinds[kind].name.to_string(),
    };
    if let Some([least, most]) = gap {
        text += &format!(" at {least} to {most} m");
    }
    if *count != 1 {
        text += &format!(" ({count} of them)");
    }
    text
}
