//! Gives a full name to each method whose own name would be ambiguous in a rule.

use compact_str::{CompactString, format_compact};
use rustc_hash::FxHashMap;

use crate::base::source::name;
use crate::model::domain::rules::Namesakes;
use crate::model::domain::{Model, Name, Owner};

pub fn find(model: &Model) -> Namesakes {
    let counts = count_names(model);
    let mut namesakes = Namesakes::default();
    for (id, method) in model.methods.iter() {
        let key = name::key(&method.name.text);
        if !model.is_written(Owner::Method(id)) || counts[&key] == 1 {
            continue;
        }
        let task = method.task.map_or("template", |task| &model.tasks[task].name.text);
        let mut text = format_compact!("{task}--{}", method.name);
        while model.declaration(&text, None).is_some() || namesakes.method(&text).is_some() {
            text.push('_');
        }
        namesakes.add(id, key, Name::new(text, method.name.span));
    }
    namesakes
}

/// For each name, how many methods have it, plus how many actions and offers with needs go by it.
fn count_names(model: &Model) -> FxHashMap<CompactString, usize> {
    let mut counts = FxHashMap::default();
    for owner in model.owners().filter(|&owner| model.is_written(owner)) {
        let body = model.body(owner);
        let has_needs = !body.needs.is_empty() || !body.constraints.is_empty();
        if has_needs || matches!(owner, Owner::Method(_)) {
            *counts.entry(name::key(&model.owner_name(owner).text)).or_default() += 1;
        }
    }
    counts
}
