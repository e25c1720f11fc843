//! Keeps the names of different authors apart, by a prefix.
//!
//! A part is resolved alone, to learn where its names stand. Its files are then read again with the
//! prefix inserted at those places. So no other code knows of prefixes.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::{CompactString, format_compact};

use super::clash::{self, Clash};
use super::declared;
use super::load::{Files, Input, load};
use super::mention::{Mention, NameSpace, Named, Usage};
use super::outline::Outline;
use super::parts::PartId;
use super::{Model, locals, resolve};
use crate::base::source::{Code, Insertions, Report, name};

/// How many parts may have a prefix. The domain is read again for each.
const MOST_PREFIXES: usize = 32;

/// A domain's files, with every prefix in place.
pub struct Separated {
    pub files: Files,
    pub mistakes: Report,
    /// Whether two authors still share a name, so that no use of it can be understood.
    pub has_clash: bool,
}

pub fn load_separated(input: Input<'_>) -> Separated {
    let mut insertions = Insertions::default();
    let mut mistakes = Report::default();
    let mut files = load(input, &insertions, &mut mistakes);
    let mut reload = |insertions: &Insertions| {
        mistakes = Report::default();
        load(input, insertions, &mut mistakes)
    };
    let parts = files.parts.all.iter().enumerate();
    let prefixed = Vec::from_iter(parts.filter_map(|(id, part)| Some((id, part.prefix.clone()?))));
    // A part comes before the one that includes it, which uses its names with their prefix.
    for (part, prefix) in prefixed.iter().take(MOST_PREFIXES).rev() {
        let own = files.parts.under_prefix_of(*part);
        let reached = files.parts.reached(*part, |_| true);
        let mut alone = files.only(|part| reached.contains(&part));
        let mut for_now = insertions.clone();
        if hide_builtin_names(
            &alone,
            &clash::between_authors(&alone),
            &mut for_now,
            &mut Report::default(),
        ) {
            alone = reload(&for_now).only(|part| reached.contains(&part));
        }
        add_prefix(&alone, &own, prefix, &mut insertions);
        files = reload(&insertions);
    }
    let mut notes = Report::default();
    let mut has_clash = false;
    let clashes = clash::between_authors(&files);
    if !clashes.is_empty() {
        if hide_builtin_names(&files, &clashes, &mut insertions, &mut notes) {
            files = reload(&insertions);
        }
        for clash in clash::between_authors(&files) {
            clash::report(&clash, &files, &mut mistakes);
            has_clash = true;
        }
    }
    if let Some((beyond, _)) = prefixed.get(MOST_PREFIXES) {
        let message = format!("at most {MOST_PREFIXES} parts may have a prefix");
        mistakes.error(Code::LIMIT, files.parts.all[*beyond].included.map(|(_, at)| at), message);
    }
    files.notes = notes;
    Separated { files, mistakes, has_clash }
}

/// Puts a prefix before all that the `own` parts declare.
fn add_prefix(alone: &Files, own: &BTreeSet<PartId>, prefix: &str, insertions: &mut Insertions) {
    let (model, mut mentions) = resolve_alone(alone);
    mentions.extend(locals::mentions(alone));
    let is_own = |mention: &&Mention| own.contains(&alone.parts.at(mention.span));
    let of_others = BTreeSet::from_iter(mentions.iter().filter(|it| !is_own(it)).map(|it| &it.of));
    let gets_prefix = |named: &Named| match named.space {
        // Two parts that have a level or a player of one name mean the same by it.
        NameSpace::Level | NameSpace::Player => false,
        NameSpace::Method(_) | NameSpace::Role(_) | NameSpace::Variable(_) => false,
        // An attribute with a course has one unit, and one pair of bounds, in the whole domain.
        NameSpace::Attribute => {
            model.numbers.attributes.contains_key(&named.key) && !of_others.contains(named)
        }
        _ => true,
    };
    let declarations = mentions.iter().filter(is_own).filter(|it| it.usage == Usage::Declares);
    let declared = declarations.filter(|mention| gets_prefix(&mention.of));
    let prefixes = declared.map(|mention| (mention.of.clone(), prefix.into())).collect();
    insert(alone, mentions.iter().filter(is_own), &prefixes, insertions);
}

/// Where a user declares a name that a built-in domain has, the user's keeps it. The other gets the
/// name of its domain as a prefix. Returns whether there was such a name.
fn hide_builtin_names(
    files: &Files,
    clashes: &[Clash<'_>],
    insertions: &mut Insertions,
    notes: &mut Report,
) -> bool {
    let parts = &files.parts;
    let is_hidden = |clash: &&Clash<'_>| {
        parts.is_builtin(clash.senior.span) && !parts.is_builtin(clash.newcomer.span)
    };
    let hidden = Vec::from_iter(clashes.iter().filter(is_hidden));
    if hidden.is_empty() {
        return false;
    }
    let taken = declared::by_name(files);
    let mut prefixes = BTreeMap::new();
    for Clash { named, senior, newcomer } in hidden {
        let domain = parts.all[parts.at(senior.span)].path.to_string_lossy();
        let mut prefix = format_compact!("{}_", name::key(&domain));
        while taken
            .contains_key(&Named::new(named.space.clone(), &format!("{prefix}{}", named.key)))
        {
            prefix.push('_');
        }
        let text = senior.text;
        let message = format!("{domain} has a \"{text}\" too, which goes by {prefix}{text} here");
        let help = format!(
            "the two are different things; to add to that of {domain} instead, move this under `extend`; \
             a drill that was saved with that one, before yours was declared, no longer holds"
        );
        notes.error(Code::HIDDEN_NAME, newcomer.span, message).help(help);
        prefixes.insert(named.clone(), prefix);
    }
    let builtin = files.only(|part| parts.all[part].is_builtin);
    insert(files, resolve_alone(&builtin).1.iter(), &prefixes, insertions);
    true
}

fn insert<'m>(
    files: &Files,
    mentions: impl Iterator<Item = &'m Mention>,
    prefixes: &BTreeMap<Named, CompactString>,
    insertions: &mut Insertions,
) {
    // A place may mention several things of one name.
    let places: BTreeMap<_, _> =
        mentions.filter_map(|mention| Some((mention.span, prefixes.get(&mention.of)?))).collect();
    for (span, prefix) in places {
        insertions.add(span.file(), files.sources.written_range(span).start, prefix);
    }
}

/// Any mistake is reported when the whole domain is resolved.
fn resolve_alone(files: &Files) -> (Model, Vec<Mention>) {
    let mut report = Report::default();
    let outline = Outline::of(files, &mut report);
    resolve::resolve_with_mentions(files, &outline, &mut report)
}
