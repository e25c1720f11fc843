//! The names that the index does not list, such as the options of decisions and the codes of checks.

use super::item::Completion;
use crate::api::editing::assist::view::View;
use crate::api::editing::syntax::Group;
use crate::base::source::Code;
use crate::model::domain::Model;

pub fn members(view: &View<'_>, group: Group, lacks_colon: bool) -> Vec<Completion> {
    let colon = if lacks_colon { ": " } else { "" };
    if group == Group::Check {
        let item = |code: &Code| {
            let item = Completion::word(code.name).followed_by(colon).detail(code.summary());
            item.documented(Some(code.explanation.to_owned()))
        };
        return Code::all().iter().filter(|code| !code.is_fatal).map(item).collect();
    }
    let Some(domain) = view.domain else { return Vec::new() };
    let mut names = names_in(domain.semantics().model, group);
    names.sort();
    names.dedup();
    names.iter().map(|name| Completion::word(name).followed_by(colon)).collect()
}

fn names_in(model: &Model, group: Group) -> Vec<String> {
    let beats = model.direction.beats.iter();
    match group {
        Group::Check => Vec::new(),
        Group::Language => {
            let codes = model.script.translations.keys().map(ToString::to_string);
            codes.chain(["en", "nl"].map(str::to_owned)).collect()
        }
        Group::Option => model.option_names().map(ToString::to_string).collect(),
        Group::RoleName => {
            let roles = model.owners().flat_map(|owner| model.body(owner).roles.iter().flatten());
            roles
                .filter(|role| *role != "Self")
                .map(|role| role.to_lowercase().to_string())
                .collect()
        }
        Group::Channel => {
            let injects = model.script.original.notes().filter_map(|notes| notes.inject.as_ref());
            injects.filter_map(|inject| Some(inject.channel.as_ref()?.to_string())).collect()
        }
        Group::Quality => {
            let qualities = model.direction.qualities.iter().map(|(name, _)| name.to_string());
            qualities.chain(["difficulty".to_owned()]).collect()
        }
        Group::Beat => beats.map(|beat| beat.name.to_string()).collect(),
        Group::Goal => beats.map(|beat| beat.goal.name.to_string()).collect(),
        Group::Variant => {
            let variants = model.organisation.adaptables.iter().flat_map(|it| &it.variants);
            variants.map(|variant| variant.name.to_string()).collect()
        }
    }
}
