//! Lists the names that a domain's files declare, before any of them is resolved.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::atom;
use super::load::Files;
use super::mention::{NameSpace, Named};
use super::outline::{Declaration, Naming, declarations};
use super::rules::is_verdict;
use crate::base::source::{Fields, Node, Report, Word, name};

/// The sections whose names can clash with those of another author.
const SECTIONS: &[(&str, NameSpace)] = &[
    ("settings", NameSpace::Setting),
    ("services", NameSpace::Condition),
    ("states", NameSpace::Condition),
    ("relations", NameSpace::Condition),
    ("types", NameSpace::Kind),
    ("objects", NameSpace::Kind),
    ("values", NameSpace::Kind),
    ("actions", NameSpace::Step),
    ("tasks", NameSpace::Step),
    ("templates", NameSpace::Template),
    ("objectives", NameSpace::Objective),
    ("tests", NameSpace::Test),
    ("norms", NameSpace::Norm),
    ("adaptable", NameSpace::Adaptable),
];

/// One declaration of a name, or of a former name.
pub struct Declared<'a> {
    pub word: Word<'a>,
    pub manner: Manner,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Manner {
    Plain,
    /// It is a relation under `relations`, with so many columns.
    Relation(usize),
    /// It is the head of a rule, with so many columns.
    Rule(usize),
    /// It is a value of the set whose name has this key.
    Value(CompactString),
    /// `extend` adds it to that set.
    AddedValue(CompactString),
}

/// Every declaration of each name.
pub fn by_name(files: &Files) -> BTreeMap<Named, Vec<Declared<'_>>> {
    let mut all: BTreeMap<Named, Vec<Declared<'_>>> = BTreeMap::new();
    for document in &files.documents {
        for (space, declared) in of_document(files, document) {
            all.entry(Named::new(space, declared.word.text)).or_default().push(declared);
        }
    }
    for clause in files.clauses.iter().filter(|clause| !is_verdict(clause)) {
        let head = &clause.head;
        let word = Word { text: &head.name.text, span: head.name.span };
        let manner = Manner::Rule(head.args.len());
        let same = all.entry(Named::new(NameSpace::Condition, word.text)).or_default();
        // One rule of each file stands for the others.
        if same.last().is_none_or(|last| last.word.span.file() != word.span.file()) {
            same.push(Declared { word, manner });
        }
    }
    all
}

fn of_document<'a>(files: &'a Files, document: &'a Node) -> Vec<(NameSpace, Declared<'a>)> {
    // Mistakes are reported when the names are resolved.
    let members = |fields: &Fields<'a>| {
        declarations(fields, "", Naming::OpenWithArgs, &files.sources, &mut Report::default())
    };
    let section = |root: &'a Node, key: &str| members(&Fields::of(root).within(key));
    let mut found = Vec::new();
    let mut add = |space: &NameSpace, member: &Declaration<'a>, manner: Manner| {
        let was = atom::names(&member.fields.list("was"), &files.sources, &mut Report::default());
        found.extend(
            was.into_iter().map(|word| (space.clone(), Declared { word, manner: Manner::Plain })),
        );
        found.push((space.clone(), Declared { word: member.name, manner }));
    };
    for (key, space) in SECTIONS {
        for member in section(document, key) {
            match *key {
                "relations" => add(space, &member, Manner::Relation(member.args.len())),
                _ => add(space, &member, Manner::Plain),
            }
            if *key == "values" {
                for value in members(&member.fields) {
                    add(space, &value, Manner::Value(name::key(member.name.text)));
                }
            }
        }
    }
    for set in document.get("extend").iter().flat_map(|extend| section(extend, "values")) {
        for value in members(&set.fields) {
            add(&NameSpace::Kind, &value, Manner::AddedValue(name::key(set.name.text)));
        }
    }
    found
}
