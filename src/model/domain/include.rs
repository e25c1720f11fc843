//! What an `include` names.

use std::path::{Path, PathBuf};

use compact_str::CompactString;

use crate::base::source::{Code, Fields, Node, Report, Span, Word, name};

/// Which of the two trees of files a path is in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tree {
    User,
    Builtin,
}

impl Tree {
    /// What messages call a file.
    pub fn name_of(self, path: &Path) -> String {
        match self {
            Tree::User => path.display().to_string(),
            // A built-in file has the same name on every system.
            Tree::Builtin => path.to_string_lossy().replace('\\', "/"),
        }
    }
}

/// A file, folder or built-in domain that is still to be read.
pub struct Include {
    /// As it was written.
    pub name: PathBuf,
    /// The tree of the file that includes it.
    pub tree: Tree,
    /// The folder of the file that includes it.
    pub folder: PathBuf,
    /// Where it was written; `None` for the domain itself.
    pub span: Option<Span>,
    pub depth: u32,
    pub prefix: Option<CompactString>,
}

impl Include {
    pub fn root(name: &Path) -> Include {
        Include {
            name: name.to_owned(),
            tree: Tree::User,
            folder: PathBuf::new(),
            span: None,
            depth: 0,
            prefix: None,
        }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }
}

/// Reads one item of `include`: what it names, and the prefix that it gives, with its `_`.
pub fn read_include<'n>(
    item: &'n Node,
    report: &mut Report,
) -> Option<(Word<'n>, Option<CompactString>)> {
    const WHAT: &str = "a file, folder or built-in domain";
    if !item.is_map() {
        return Some((item.word(WHAT, report)?, None));
    }
    Fields::of(item).allow("an include", &[&["from", "prefix"]], report);
    let Some(from) = item.get("from") else {
        report.error(Code::MISSING_KEY, item.span, "an include needs the key \"from\"");
        return None;
    };
    let prefix = item.get("prefix").and_then(|node| {
        node.parsed("a name that starts with a small letter", report, |word| {
            let is_valid = name::is_name(word.text) && word.text.starts_with(char::is_alphabetic);
            let joint = if word.text.ends_with(['_', '-']) { "" } else { "_" };
            (is_valid && !name::is_role(word.text))
                .then(|| [word.text, joint].into_iter().collect())
        })
    });
    Some((from.word(WHAT, report)?, prefix))
}
