//! Takes a domain from its files to its model.

use super::load::{Files, Input};
use super::mention::Mention;
use super::outline::Outline;
use super::prefix::{Separated, load_separated};
use super::{Model, clash, hash, locals, resolve};
use crate::base::source::{Diagnostic, Error, Report, Severity};

/// A domain that may have mistakes, with the places where its names stand.
pub struct Indexed {
    /// If there are mistakes, it lacks what they are in, and only its names and sources may be used.
    pub model: Model,
    pub mistakes: Vec<Diagnostic>,
    /// Sorted by place.
    pub mentions: Vec<Mention>,
    /// For each file among the sources, whether it is a built-in domain's.
    pub is_builtin: Vec<bool>,
}

/// Reads a domain, or reports every mistake in it.
pub fn read(input: Input<'_>) -> Result<Model, Error> {
    let resolve = |files: &Files, report: &mut Report| {
        resolve::resolve(files, &Outline::of(files, report), report)
    };
    let (model, mistakes) = read_with(input, resolve);
    Error::from_diagnostics(mistakes).map_or(Ok(model), Err)
}

/// Reads as much of a domain as can be read.
pub fn read_indexed(input: Input<'_>) -> Indexed {
    let mut mentions = Vec::new();
    let mut is_builtin = Vec::new();
    let (model, mistakes) = read_with(input, |files, report| {
        let model;
        (model, mentions) =
            resolve::resolve_with_mentions(files, &Outline::of(files, report), report);
        mentions.extend(locals::mentions(files));
        let parts = &files.parts;
        is_builtin.extend(parts.files.iter().map(|&(_, part)| parts.all[part].is_builtin));
        model
    });
    mentions.sort();
    mentions.dedup_by(|again, first| again.span == first.span && again.of == first.of);
    Indexed { model, mistakes, mentions, is_builtin }
}

fn read_with(
    input: Input<'_>,
    resolve: impl FnOnce(&Files, &mut Report) -> Model,
) -> (Model, Vec<Diagnostic>) {
    let Separated { files, mut mistakes, has_clash } = load_separated(input);
    // While two authors share a name, any other mistake may follow from that.
    let mut unsure = Report::default();
    let mut model = resolve(&files, if has_clash { &mut unsure } else { &mut mistakes });
    let mut mistakes = mistakes.diagnostics(&files.sources, |_| Some(Severity::Error));
    clash::drop_consequences(&mut mistakes);
    model.sources = files.sources;
    if mistakes.is_empty() {
        model.trace_renames();
        model.hash = hash::of(&model);
    }
    (model, mistakes)
}
