//! `no-size` and `no-room`: what cannot be staged as the domain says.

use std::collections::BTreeSet;

use crate::base::geometry::minus;
use crate::base::source::{Code, Report};
use crate::model::derive::Semantics;
use crate::model::domain::place::{Anchor, Place};
use crate::model::domain::space::{Link, Relation, Space, Target, fits};
use crate::model::domain::{Fit, KindId};

pub fn check(semantics: Semantics<'_>, report: &mut Report) {
    let model = semantics.model;
    if model.spaces.is_empty() {
        return;
    }
    let spaces = model.kinds.ids().map(|kind| (kind, semantics.space(kind)));
    let objects = Vec::from_iter(spaces.filter(|&(kind, _)| model.is_object(kind)));
    let tops =
        Vec::from_iter(objects.iter().filter_map(|(kind, space)| Some((*kind, space.surface()?))));
    let mut told = BTreeSet::new();
    for (kind, space) in &objects {
        let name = &model.kinds[*kind].name;
        let Some([width, depth, _]) = space.size else {
            if !semantics.is_agent(*kind) {
                report
                    .error(
                        Code::NO_SIZE,
                        name.span,
                        format!("{name} has no `size`, so it is staged as a small box"),
                    )
                    .help("add `size: [width, depth, height]`, in metres");
            }
            continue;
        };
        let carries = |target| match target {
            Target::Kind(wanted) => tops.iter().any(|&(other, top)| {
                other != *kind && semantics.is(other, wanted) && fits([width, depth], top)
            }),
            Target::Floor | Target::Wall => true,
        };
        if let supports @ [first, ..] = space.links(Relation::On)
            && !supports.iter().any(|link| carries(link.target))
            && told.insert(first.span)
        {
            report
                .error(
                    Code::NO_ROOM,
                    first.span,
                    format!("nothing that {name} may stand on has a top that is large enough"),
                )
                .help("give one a `top`, or add `floor`");
        }
        too_large(semantics, *kind, space, report);
    }
}

/// Reports an object that is too large for a setting in which it belongs, or for every setting.
fn too_large(semantics: Semantics<'_>, kind: KindId, space: &Space, report: &mut Report) {
    let Some([width, depth, _]) = space.size else { return };
    let model = semantics.model;
    let name = &model.kinds[kind].name;
    let is_too_small = |&setting: &_| {
        semantics.ground(setting).is_some_and(|ground| {
            let [low, high] = ground.outline.bounds();
            !fits([width, depth], minus(high, low))
        })
    };
    let fits_nowhere = model.spaces.settings.keys().all(is_too_small);
    let belongs = |&setting: &_| {
        fits_nowhere
            || space.weight(&semantics.settings_above(setting)) > 0.0
            || semantics.fit(kind, Some(setting)) == Fit::Expected
    };
    let Some(setting) = model.settings.ids().filter(is_too_small).find(belongs) else { return };
    let setting = &model.settings[setting].name;
    report
        .error(Code::NO_ROOM, name.span, format!("{name} is larger than the outline of {setting}"))
        .help("sizes and outlines are in metres");
}

/// Whether an object has a use in a room, though no scenario may have it.
pub fn is_furniture(semantics: Semantics<'_>, object: KindId) -> bool {
    let model = semantics.model;
    let stated = model.spaces.kinds.values();
    let space = semantics.space(object);
    let is_stand =
        |link: &Link| matches!(link.target, Target::Kind(kind) if semantics.is(object, kind));
    let is_named = |place: &Place| {
        let is_it = |on: &Anchor| matches!(*on, Anchor::Kind(kind) if semantics.is(object, kind));
        place.room == Some(object) || place.on.iter().flatten().any(is_it)
    };
    space.decorates.iter().any(|&(_, weight)| weight > 0.0)
        || model.spaces.places.values().flatten().any(is_named)
        || space.surface().is_some()
            && stated.flat_map(|other| other.links(Relation::On)).any(is_stand)
}
