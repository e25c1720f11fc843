//! The domains that are embedded in the binary.

use include_dir::{Dir, include_dir};

use crate::source::name;

static DOMAINS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/domains");

/// The names of the built-in domains.
pub fn names() -> impl Iterator<Item = &'static str> {
    DOMAINS.dirs().filter_map(|folder| folder.path().to_str())
}

/// The built-in domain that `text` names, as it is spelt.
pub fn find(text: &str) -> Option<&'static str> {
    names().find(|domain| name::key(domain) == name::key(text))
}

/// A built-in domain's files: the name to show for each, and its content.
pub fn files(domain: &str) -> impl Iterator<Item = (String, &'static [u8])> {
    DOMAINS.get_dir(domain).into_iter().flat_map(Dir::files).filter_map(move |file| {
        let name = file
            .path()
            .file_name()?
            .to_str()
            .filter(|name| name.ends_with(".yaml") || name.ends_with(".dl"))?;
        Some((format!("{domain}/{name}"), file.contents()))
    })
}
