//! Reads a domain that may have mistakes.

use std::path::Path;

use super::Index;
use crate::api::Domain;
use crate::api::provenance::Provenance;
use crate::base::source::Diagnostic;
use crate::base::source::files::Files;
use crate::model::domain::{Input, read_indexed};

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
    let (indexed, provenance) = Provenance::of(Input::Path { files, path }, read_indexed);
    let index = Index::of(&indexed);
    if !indexed.mistakes.is_empty() {
        return Reading { diagnostics: indexed.mistakes, domain: None, index };
    }
    match Domain::of_model(indexed.model, provenance, Some(path.display().to_string())) {
        Ok(domain) => Reading { diagnostics: Vec::new(), domain: Some(domain), index },
        Err(error) => Reading { diagnostics: error.diagnostics().to_vec(), domain: None, index },
    }
}
