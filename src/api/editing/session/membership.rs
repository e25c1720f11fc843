//! Which domain a file belongs to. A command is told its domain, but an editor only opens files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::snapshot::text_of;
use crate::api::editing::SymbolSort;
use crate::api::editing::syntax::{Language, NodeSort, Site, Tree, declarations, scan};
use crate::base::source::files::{FileKind, Files};
use crate::base::source::name;
use crate::model::domain::{is_builtin, is_domain_file};

/// A folder with more files and folders than this is a domain only if it has a `domain.yaml`.
const MOST_ENTRIES: usize = 200;
/// How many folders above a file are tried as a domain that has no `domain.yaml`.
const MOST_LEVELS: usize = 3;
/// Files that declare so many of the same names are taken for separate domains, and not for a slip.
const CLASHES: usize = 3;

/// Going by its ending alone.
pub fn language_of(path: &Path) -> Language {
    let is_rules = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("dl"));
    if is_rules { Language::Rules } else { Language::Domain }
}

/// Going by its keys. `None` means that it is some other program's YAML.
pub fn language_in(path: &Path, text: &str) -> Option<Language> {
    if language_of(path) == Language::Rules {
        return Some(Language::Rules);
    }
    let tree = scan(text, Language::Domain);
    let members = tree.documents().flat_map(|document| tree.members(document));
    let keys = members.filter(|&it| tree.is(it, NodeSort::Key));
    let keys = Vec::from_iter(keys.map(|key| tree.text_of(key)));
    let of_domain = Site::top(Language::Domain).keys();
    let of_request = Site::top(Language::Request).keys();
    let only_in = |own: &[&str], other: &[&str]| {
        keys.iter().filter(|key| own.contains(key) && !other.contains(key)).count()
    };
    let is_request = only_in(&of_request, &of_domain) > 0 && only_in(&of_domain, &of_request) == 0;
    let language = if is_request { Language::Request } else { Language::Domain };
    is_written_in(&tree, language).then_some(language)
}

pub fn has_domain_key(text: &str) -> bool {
    let tree = scan(text, Language::Domain);
    Site::top(Language::Domain).keys().iter().any(|key| tree.top(key).is_some())
}

/// Whether most of its keys are known, at any depth. A key that is nearly a known one counts for neither side.
fn is_written_in(tree: &Tree, language: Language) -> bool {
    let mut known = 0;
    let mut unknown = 0;
    for document in tree.documents() {
        Site::top(language).walk(tree, document, &mut |node, site, within| {
            let key = tree.text_of(node);
            let is_slip_for = |own: &&str| key.len() > 3 && strsim::osa_distance(own, key) < 2;
            if within.is_unknown && !site.keys().iter().any(is_slip_for) {
                unknown += 1;
            } else if tree.is(node, NodeSort::Key) && within.depth == 0 {
                known += 1;
            }
        });
    }
    unknown == 0 || known > unknown
}

/// The folder above a file whose `domain.yaml` marks it as the file's domain: the nearest that states a
/// `name`, or else the outermost. One further in may hold only translations.
pub fn marked_folder(files: &dyn Files, path: &Path) -> Option<PathBuf> {
    // Other programs have files of that name too.
    let mark = |file: PathBuf| {
        let text = saved_text(&files.read(&file).ok()?);
        language_in(&file, &text).map(|_| text)
    };
    let mut outermost = None;
    for folder in folders_above(path) {
        let Some(text) =
            mark(folder.join("domain.yaml")).or_else(|| mark(folder.join("domain.yml")))
        else {
            continue;
        };
        if scan(&text, Language::Domain).top("name").is_some() {
            return Some(folder.to_owned());
        }
        outermost = Some(folder.to_owned());
    }
    outermost
}

/// The domain of a file that has no `domain.yaml` above it: that of a neighbour which includes it, or a
/// folder whose files look like parts of one whole, or else the file alone.
pub fn guessed_root(files: &dyn Files, path: &Path) -> PathBuf {
    let mut root = path.to_owned();
    for folder in folders_above(path).take(MOST_LEVELS) {
        let Some(parts) = parts_in(files, folder) else { break };
        let own = Vec::from_iter(parts.iter().filter(|part| part.path.parent() == Some(folder)));
        if let Some(includer) = own.iter().find(|part| part.includes(files, &root)) {
            root = includer.path.clone();
        }
        if !own.is_empty() && are_one_domain(&parts) {
            root = folder.to_owned();
        }
    }
    root
}

/// The domain that a request file names under `domain`.
pub fn named_domain(files: &dyn Files, path: &Path, text: &str) -> Option<PathBuf> {
    let tree = scan(text, Language::Request);
    let name = tree.text_of(*tree.members(tree.top("domain")?).first()?);
    let beside = path.with_file_name("").join(name);
    if files.kind(&beside).is_none() && is_builtin(name) {
        return Some(name.into());
    }
    files.canonical(&beside).ok()
}

/// The reader skips what is hidden, so nothing above a hidden file or folder has it.
fn folders_above(path: &Path) -> impl Iterator<Item = &Path> {
    let is_visible = |path: &&Path| path.file_name().is_some_and(|name| !is_hidden(name));
    path.ancestors().take_while(is_visible).filter_map(Path::parent)
}

fn saved_text(bytes: &[u8]) -> String {
    text_of(bytes).replace("\r\n", "\n")
}

fn is_hidden(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// A file that would be read with its folder.
struct Part {
    path: PathBuf,
    text: String,
    language: Option<Language>,
}

impl Part {
    fn includes(&self, files: &dyn Files, target: &Path) -> bool {
        let tree = scan(&self.text, Language::Domain);
        let Some(key) = tree.top("include").filter(|_| self.language.is_some()) else {
            return false;
        };
        let mut names = tree.members(key);
        names.extend(names.clone().into_iter().flat_map(|key| tree.members(key)));
        let leads_there = |name: &str| {
            let included = files.canonical(&self.path.with_file_name("").join(name));
            !name.is_empty() && included.is_ok_and(|included| target.starts_with(included))
        };
        self.path != target && names.into_iter().any(|name| leads_there(tree.text_of(name)))
    }
}

/// All below a folder but for request files, unless there is too much.
fn parts_in(files: &dyn Files, folder: &Path) -> Option<Vec<Part>> {
    let mut paths = Vec::new();
    let mut folders = vec![folder.to_owned()];
    let mut entries = 0;
    while let Some(folder) = folders.pop() {
        for name in files.list(&folder).ok()?.into_iter().filter(|name| !is_hidden(name)) {
            entries += 1;
            if entries > MOST_ENTRIES {
                return None;
            }
            let path = folder.join(name);
            if files.kind(&path) == Some(FileKind::Folder) {
                folders.push(path);
            } else if is_domain_file(&path) {
                paths.push(path);
            }
        }
    }
    paths.sort();
    let part = |path: PathBuf| {
        let text = saved_text(&files.read(&path).unwrap_or_default());
        Part { language: language_in(&path, &text), path, text }
    };
    Some(paths.into_iter().map(part).filter(|it| it.language != Some(Language::Request)).collect())
}

/// They are not if one is foreign, if two have a `name`, if each has its own templates, or if they
/// declare the same names.
fn are_one_domain(parts: &[Part]) -> bool {
    if parts.len() < 2 || parts.iter().any(|part| part.language.is_none()) {
        return false;
    }
    let yaml = Vec::from_iter(parts.iter().filter(|it| it.language == Some(Language::Domain)));
    let trees = Vec::from_iter(yaml.iter().map(|part| scan(&part.text, Language::Domain)));
    let having = |key: &str| trees.iter().filter(|tree| tree.top(key).is_some()).count();
    if yaml.is_empty()
        || having("name") > 1
        || (yaml.len() > 1 && having("templates") == yaml.len())
    {
        return false;
    }
    let mut declared = BTreeSet::new();
    let mut clashes = 0;
    for found in yaml.iter().flat_map(|part| declarations(&part.text, Language::Domain)) {
        let may_repeat =
            matches!(found.sort, SymbolSort::Method | SymbolSort::Attribute | SymbolSort::Player);
        if !may_repeat && !declared.insert((name::key(&found.name), found.sort as usize)) {
            clashes += 1;
        }
    }
    clashes < CLASHES
}
