//! Merges a domain's files into one list of declarations for each section.
//!
//! A declaration is a stack of layers. The declaration itself has rank 0, and each `extend` of it
//! has a higher rank, which overrides it or adds to it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use compact_str::CompactString;

use super::load::Files;
use super::{Name, atom};
use crate::base::source::{Code, Fields, Layer, Node, Report, Sources, Span, Word, limits, name};

pub const HEADER_KEYS: &[&str] = &["format", "name", "language", "include", "extend"];
pub const SECTIONS: &[&str] = &[
    "about",
    "data",
    "label",
    "levels",
    "settings",
    "services",
    "values",
    "states",
    "relations",
    "facts",
    "types",
    "objects",
    "actions",
    "tasks",
    "templates",
    "vitals",
    "players",
    "objectives",
    "landmarks",
    "norms",
    "adaptable",
    "director",
    "translations",
    "checks",
    "tests",
];

/// A name that is declared, with every layer that is written about it.
#[derive(Clone)]
pub struct Declaration<'a> {
    pub name: Word<'a>,
    /// The arguments of a state or relation.
    pub args: Vec<Word<'a>>,
    pub fields: Fields<'a>,
    /// Its former names, the oldest first, once they have been read.
    pub was: Vec<Word<'a>>,
    /// The other places where its name stands above something that is said of it.
    pub extended_at: Vec<Span>,
}

impl<'a> Declaration<'a> {
    /// A declaration with nothing written under it.
    pub fn new(name: Word<'a>, args: Vec<Word<'a>>) -> Self {
        Declaration {
            name,
            args,
            fields: Fields::default(),
            was: Vec::new(),
            extended_at: Vec::new(),
        }
    }

    /// Its name, with those that it had before.
    pub fn full_name(&self) -> Name {
        Name { was: self.was.iter().map(|former| former.text.into()).collect(), ..self.name.into() }
    }

    /// The keys by which it is found: that of its name, and those of its former names.
    pub fn keys(&self) -> impl Iterator<Item = CompactString> {
        std::iter::once(&self.name).chain(&self.was).map(|word| name::key(word.text))
    }

    /// The key of the name under which it was first stored.
    pub fn first_key(&self) -> CompactString {
        name::key(self.was.first().unwrap_or(&self.name).text)
    }
}

pub struct Outline<'a> {
    /// The top-level keys of every document and every `extend`.
    pub all: Fields<'a>,
    /// The top-level keys of the domain's own files, without what it includes.
    pub own: Fields<'a>,
}

impl<'a> Outline<'a> {
    pub fn of(files: &'a Files, report: &mut Report) -> Self {
        let mut all = Vec::new();
        let mut own = Vec::new();
        // What is declared twice is reported where it is read last, which must be at the newcomer.
        let mut documents = Vec::from_iter(&files.documents);
        documents.sort_by_key(|document| files.parts.seniority(document.span));
        for document in documents {
            let depth = files.parts.all[files.parts.at(document.span)].depth;
            let node = document;
            Fields::of(node).allow("a domain", &[HEADER_KEYS, SECTIONS], report);
            if let Some(format) = node.get("format")
                && format.text().and_then(|text| text.parse().ok()) != Some(1.0)
            {
                format.mismatch::<()>("format 1, which is the one that this version reads", report);
            }
            let mut layers = vec![Layer { node, rank: 0 }];
            if let Some(node) = node.get("extend") {
                Fields::of(node).allow("extend", &[SECTIONS], report);
                // A file's `extend` overrides those of the files that it includes.
                layers.push(Layer { node, rank: u32::MAX - depth });
            }
            if depth == 0 {
                own.extend(layers.iter().copied());
            }
            all.extend(layers);
        }
        Outline { all: all.into_iter().collect(), own: own.into_iter().collect() }
    }
}

/// How the members of a section are declared.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// `extend` may only add to a member that is declared.
    Closed,
    /// `extend` may also declare new members.
    Open,
    /// As `Open`, and a member may have arguments, as in `burnt(Who, Part)`.
    OpenWithArgs,
    /// As `Open`, and each file may declare a member.
    Shared,
}

/// The declarations in a section, sorted by name. The section may be a map, a list of names, or a
/// mix of both. A message calls one of its members `what`.
pub fn declarations<'a>(
    section: &Fields<'a>,
    what: &str,
    naming: Naming,
    sources: &Sources,
    report: &mut Report,
) -> Vec<Declaration<'a>> {
    if section.layers().is_empty() {
        return Vec::new();
    }
    let mut found: BTreeMap<Cow<'a, str>, Declaration<'a>> = BTreeMap::new();
    for layer in section.layers() {
        if found.len() + count_names(layer.node) > limits::NAMES {
            let message = format!("a section may declare at most {} names", limits::NAMES);
            report.error(Code::LIMIT, layer.node.span, message);
            break;
        }
        let mut extended = BTreeMap::new();
        for (head, body) in members(layer.node, naming, sources, report) {
            let name = head.name;
            let key = name::borrowed_key(name.text);
            // A name may be declared once, and extended once in each layer.
            let first = if layer.rank == 0 && naming != Naming::Shared {
                found.get(&key).map(|first| first.name.span)
            } else {
                extended.insert(key.clone(), name.span)
            };
            if let Some(first) = first {
                report
                    .repeated(what, name.text, name.span, first)
                    .help("to add to it, use `extend`");
                continue;
            }
            if layer.rank > 0 && naming == Naming::Closed && !found.contains_key(&key) {
                let known = found.values().map(|declared| declared.name.text);
                report
                    .unknown(what, name.text, name.span, known)
                    .help("`extend` adds to what is declared");
                continue;
            }
            let new = || Declaration::new(name, head.args);
            let declaration = found.entry(key).or_insert_with(new);
            if declaration.name.span != name.span {
                declaration.extended_at.push(name.span);
            }
            if let Some(node) = body {
                declaration.fields.push(Layer { node, rank: layer.rank });
            }
        }
    }
    found.into_values().collect()
}

/// An upper bound on how many names a layer of a section declares, found without parsing them.
fn count_names(section: &Node) -> usize {
    let count = |item: &Node| match item.text() {
        Some(text) => text.split(',').count(),
        None => item.entries().len(),
    };
    section.items().iter().map(count).sum()
}

/// Each name in one layer of a section, with what is written under it.
fn members<'a>(
    section: &'a Node,
    naming: Naming,
    sources: &Sources,
    report: &mut Report,
) -> Vec<(atom::Atom<'a>, Option<&'a Node>)> {
    let (maps, bare): (Vec<&Node>, Vec<&Node>) =
        section.items().iter().partition(|item| item.is_map());
    let mut found: Vec<_> =
        atom::atoms(&bare, sources, report).into_iter().map(|head| (head, None)).collect();
    for entry in maps.into_iter().flat_map(Node::entries) {
        let name = entry.key();
        if name::is_name(name.text) {
            let head = atom::Atom { positive: true, name, args: Vec::new(), span: name.span };
            found.push((head, Some(&entry.value)));
        } else if naming == Naming::OpenWithArgs {
            let heads = atom::atoms(&[&entry.key], sources, report);
            found.extend(heads.into_iter().map(|head| (head, Some(&entry.value))));
        } else {
            report_bad_name(name, report);
        }
    }
    found.retain(|(head, _)| {
        let is_allowed = head.positive && (naming == Naming::OpenWithArgs || head.args.is_empty());
        let is_valid = is_allowed && name::is_name(head.name.text);
        if !is_valid {
            report_bad_name(Word { text: sources.text(head.span), span: head.span }, report);
        }
        is_valid
    });
    found
}

fn report_bad_name(word: Word<'_>, report: &mut Report) {
    let help = if word.text.contains('\u{a0}') {
        "this line has a no-break space; type a plain space in its place"
    } else if word.text.contains(':') {
        "put a space after the colon"
    } else {
        "names are made of letters, digits, _ and -; other wording goes in `label`"
    };
    report.error(Code::BAD_NAME, word.span, format!("{:?} is not a name", word.text)).help(help);
}
