//! Reads a domain that may have mistakes.

use std::path::Path;
use std::sync::Arc;

use super::Index;
use crate::api::Domain;
use crate::api::provenance::Provenance;
use crate::base::source::Diagnostic;
use crate::base::source::files::Files;
use crate::model::domain::{Indexed, Input, read_indexed};

/// What is known of a domain once its files have been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The mistakes that keep it from being used.
    pub diagnostics: Vec<Diagnostic>,
    /// The domain, if there are none.
    pub domain: Option<Domain>,
    /// The names in all the files that could be parsed.
    pub index: Index,
}

/// Reads the file or folder at `path`, as far as it can be read.
pub fn read(files: &dyn Files, path: impl AsRef<Path>) -> Reading {
    let path = path.as_ref();
    let input = Input::Path { files, path };
    let (Indexed { model, mistakes, mentions, is_builtin }, provenance) =
        Provenance::of(input, read_indexed);
    let (model, domain, diagnostics) = if mistakes.is_empty() {
        match Domain::of_model(model, provenance, Some(path.display().to_string())) {
            Ok(domain) => (domain.shared_model(), Some(domain), Vec::new()),
            // The model is spent, and its names are still wanted.
            Err(error) => (Arc::new(read_indexed(input).model), None, error.diagnostics().to_vec()),
        }
    } else {
        (Arc::new(model), None, mistakes)
    };
    Reading { diagnostics, domain, index: Index::new(model, mentions, is_builtin) }
}
