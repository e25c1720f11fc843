//! The attributes that a query reads, and the values that the declarations allow them.

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use crate::base::datalog::{Pred, Program, Symbol, Term};
use crate::base::source::name;
use crate::model::domain::numbers::{
    Amount, Interval, Keys, Mode, Possible, Survey, Value, round_to,
};
use crate::model::domain::script::{Attr, Subject};
use crate::model::domain::vocabulary::Builtin;
use crate::model::domain::{Model, Owner};

pub struct Attributes {
    /// Those that it reads.
    pub keys: Keys,
    /// The name by which it knows each of them.
    pub names: Vec<(CompactString, Symbol)>,
    /// Whether it reads any on the expected course.
    pub is_on_course: bool,
    /// What each attribute of the course can ever be.
    extents: FxHashMap<CompactString, Possible>,
}

/// What some declarations give an attribute.
#[derive(Default)]
pub struct Given {
    /// One for each option of a list. Null is one that lacks a value.
    pub options: Vec<Possible>,
    /// Whether they leave nothing to any later declaration.
    pub is_sure: bool,
}

impl Attributes {
    /// `is_read` says which of the program's relations the query depends on.
    pub fn of(model: &Model, program: &mut Program, is_read: &[bool]) -> Attributes {
        let mut keys = Keys::new();
        let read = (0..is_read.len()).filter(|&pred| is_read[pred]);
        for atom in read.flat_map(|pred| program.uses(pred)) {
            if ![Builtin::Attr as Pred, Builtin::After as Pred].contains(&atom.pred) {
                continue;
            }
            match atom.args[atom.args.len() - 2] {
                Term::Constant(symbol) => keys.extend([name::key(program.symbols.text(symbol))]),
                _ => keys.extend(model.attribute_names().into_iter().map(CompactString::from)),
            }
        }
        let names = keys.iter().map(|key| (key.clone(), program.symbols.name(key))).collect();
        let mut extents = FxHashMap::default();
        if !keys.is_empty() {
            let survey = Survey::of(&model.script, &model.numbers);
            for key in model.numbers.attributes.keys() {
                let read = |it: Interval| {
                    it.hull(it.map(|end| round_to(end, model.numbers.decimals(key))))
                };
                extents.insert(
                    key.clone(),
                    Possible { may_lack: true, ..survey.extent(key).map(read) },
                );
            }
        }
        Attributes { keys, names, is_on_course: is_read[Builtin::After as usize], extents }
    }

    /// What an attribute of the course can be, on any object and at any time.
    pub fn extent(&self, key: &str) -> Possible {
        self.extents.get(key).cloned().unwrap_or_else(Possible::lacking)
    }
}

impl Given {
    /// What some subjects give. Where several have a declaration of one name, the first counts.
    pub fn by(model: &Model, subjects: impl IntoIterator<Item = Subject>, key: &str) -> Given {
        let mut given = Given::default();
        let mut seen = Vec::new();
        for notes in subjects.into_iter().filter_map(|subject| model.script.notes(subject)) {
            for (name, attr) in notes.attrs.iter().filter(|(name, _)| !seen.contains(name)) {
                given.is_sure |= add_options(name, attr, key, &mut given.options);
            }
            if given.is_sure {
                break;
            }
            seen.extend(notes.attrs.keys());
        }
        given
    }
}

/// Adds what a declaration may give an attribute, and returns whether it surely gives it.
fn add_options(name: &str, attr: &Attr, key: &str, options: &mut Vec<Possible>) -> bool {
    let mut all = |attrs: &mut dyn Iterator<Item = &Attr>| {
        attrs.fold(true, |is_sure, attr| add_options(name, attr, key, options) & is_sure)
    };
    let option = match attr {
        Attr::Choice(choices) => return all(&mut choices.iter()),
        Attr::ByLevel(variants) => return all(&mut variants.iter().map(|(_, attr)| attr)),
        Attr::Together(group) => {
            let members = group.iter();
            return members
                .fold(false, |is_sure, (name, it)| add_options(name, it, key, options) | is_sure);
        }
        _ if !name::same(name, key) => return false,
        Attr::Fixed(json) => {
            Value::from_json(json).map_or_else(Possible::lacking, |it| Possible::exactly(&it))
        }
        &Attr::Between { low, high, decimals } => {
            let scale = f64::from(10u32.pow(decimals));
            Possible::among(Interval::between(low as f64 / scale, high as f64 / scale))
        }
    };
    options.push(option);
    true
}

/// Whether some action can give this attribute to an object that lacks it.
pub fn can_be_gained(model: &Model, key: &str) -> bool {
    let mut changes = model.numbers.behaviours.values().flat_map(|behaviour| &behaviour.changes);
    changes.any(|change| change.mode == Mode::To && change.target.key == key)
}

/// Whether a step that is added to the drill may give one of these attributes, which no course would show.
pub fn may_be_given_late(model: &Model, keys: &Keys) -> bool {
    let free = model.actions.ids().filter(|&action| model.actions[action].free);
    let mut notes = free.filter_map(|action| model.script.notes(Owner::Action(action).into()));
    let untracked = keys.iter().filter(|key| !model.numbers.attributes.contains_key(*key));
    notes.any(|notes| untracked.clone().any(|key| notes.has_attr(key)))
}

/// The levels for which some attribute of the course, one of these, or some amount has a form of its own.
pub fn levels_with_forms(model: &Model, keys: &Keys) -> Vec<f64> {
    let is_drawn = |name: &str| {
        let key = name::key(name);
        name.is_empty() || keys.contains(&key) || model.numbers.attributes.contains_key(&key)
    };
    let declared = model.script.original.notes().flat_map(|notes| &notes.attrs);
    // Each declaration comes with the levels of the forms that it stands in.
    let mut open = Vec::from_iter(declared.map(|(name, attr)| (name.as_str(), attr, Vec::new())));
    for change in model.numbers.behaviours.values().flat_map(|behaviour| &behaviour.changes) {
        if let Amount::Drawn(attr) = &change.amount {
            open.push(("", attr, Vec::new()));
        }
    }
    let mut found: Vec<f64> = Vec::new();
    while let Some((name, attr, levels)) = open.pop() {
        match attr {
            Attr::Choice(options) => {
                open.extend(options.iter().map(|it| (name, it, levels.clone())))
            }
            Attr::ByLevel(variants) => {
                open.extend(
                    variants
                        .iter()
                        .map(|(level, it)| (name, it, [&levels[..], &[*level]].concat())),
                );
            }
            Attr::Together(group) => {
                open.extend(group.iter().map(|(name, it)| (name.as_str(), it, levels.clone())))
            }
            _ if is_drawn(name) => found.extend(levels),
            _ => {}
        }
    }
    found.sort_by(f64::total_cmp);
    found.dedup();
    found
}
