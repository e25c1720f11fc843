//! How a domain was read, so that it can be read again with changes and without its files.

use std::path::PathBuf;

use crate::base::source::files::Transcript;
use crate::base::source::quote;
use crate::model::domain::Input;

/// The name of the file in which a built-in domain is extended.
const EXTENSION: &str = "extension.yaml";

/// Where the files of a domain came from. Their texts are in its model.
pub enum Provenance {
    Path(PathBuf, Transcript),
    /// Texts in memory, by their names.
    Texts(Vec<String>),
    Builtin(String),
}

impl Provenance {
    /// Lets `read` read a domain, and notes how.
    pub fn of<T>(input: Input<'_>, read: impl FnOnce(Input<'_>) -> T) -> (T, Provenance) {
        let provenance = match input {
            Input::Path { files, path } => {
                let (model, transcript) =
                    Transcript::of(files, |files| read(Input::Path { files, path }));
                let provenance = if transcript.names().is_empty() {
                    Provenance::Builtin(path.display().to_string())
                } else {
                    Provenance::Path(path.to_owned(), transcript)
                };
                return (model, provenance);
            }
            Input::Builtin(name) => Provenance::Builtin(name.to_owned()),
            Input::Memory(texts) => {
                Provenance::Texts(texts.iter().map(|&(name, _)| name.to_owned()).collect())
            }
            Input::Text { name, .. } => Provenance::Texts(vec![name.to_owned()]),
        };
        (read(input), provenance)
    }

    /// Whether a file is the author's own, and not part of a built-in domain.
    pub fn is_own(&self, file: &str) -> bool {
        match self {
            Provenance::Path(_, transcript) => transcript.names().contains(file),
            Provenance::Texts(names) => names.iter().any(|name| name == file),
            Provenance::Builtin(_) => false,
        }
    }

    /// Hands `read` the same domain with other texts in its files, which are named and ordered as in
    /// the model. `documents` is more YAML, which ranks as that of the domain's first file.
    pub fn again<T>(
        &self,
        mut files: Vec<(String, String)>,
        documents: &[&str],
        read: impl FnOnce(Input<'_>) -> T,
    ) -> T {
        files.retain(|(name, _)| self.is_own(name));
        if let Provenance::Builtin(name) = self {
            files.push((EXTENSION.to_owned(), format!("include: {}", quote::text(name))));
        }
        let is_yaml = |name: &str| !name.to_lowercase().ends_with(".dl");
        if let Some((_, text)) = files.iter_mut().find(|(name, _)| is_yaml(name)) {
            for document in documents {
                text.push_str("\n---\n");
                text.push_str(document);
            }
        }
        let texts = Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_str())));
        match self {
            Provenance::Path(path, transcript) => {
                read(Input::Path { files: &transcript.replay(&texts), path })
            }
            Provenance::Texts(_) | Provenance::Builtin(_) => read(Input::Memory(&texts)),
        }
    }
}
