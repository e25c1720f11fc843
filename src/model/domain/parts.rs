//! Where each of a domain's files comes from: which `include` led to it, and so whose it is.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;

use compact_str::CompactString;

use crate::base::source::Span;

/// The position of a part among [`Parts::all`]. The domain itself is the first.
pub type PartId = usize;

/// The domain itself, or a file, folder or built-in domain that it includes.
#[derive(Clone, Debug)]
pub struct Part {
    /// Its canonical path.
    pub path: PathBuf,
    pub is_builtin: bool,
    /// How many includes lie between the domain and it.
    pub depth: u32,
    /// The part that first includes it, and where.
    pub included: Option<(PartId, Span)>,
    /// All the parts that it includes.
    pub includes: Vec<PartId>,
    /// What its names start with, with the `_`.
    pub prefix: Option<CompactString>,
    /// Whether it states a `name`.
    pub is_named: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Parts {
    pub all: Vec<Part>,
    /// For each file among the sources: its canonical path, and its part.
    pub files: Vec<(PathBuf, PartId)>,
}

impl Part {
    /// Whether it has an author of its own. Any other part is only some files of the one that includes it.
    fn is_whole(&self) -> bool {
        self.is_builtin || self.is_named || self.prefix.is_some()
    }
}

impl Parts {
    /// Adds a part. One with a prefix takes over its files, if they were read with a folder around it.
    pub fn add(&mut self, new: Part) {
        let files = if new.prefix.is_some() { &mut self.files[..] } else { &mut [] };
        for (file, part) in files {
            let so_far = &self.all[*part];
            let is_around =
                so_far.is_builtin == new.is_builtin && !so_far.path.starts_with(&new.path);
            if is_around && file.starts_with(&new.path) {
                *part = self.all.len();
            }
        }
        self.all.push(new);
    }

    /// The part whose file holds a span.
    pub fn at(&self, span: Span) -> PartId {
        self.files[span.file()].1
    }

    pub fn is_builtin(&self, span: Span) -> bool {
        self.all[self.at(span)].is_builtin
    }

    /// The nearest part around a span that has an author of its own, or else the domain itself.
    pub fn owner(&self, span: Span) -> PartId {
        let mut part = self.at(span);
        while let Some((includer, _)) = self.all[part].included
            && !self.all[part].is_whole()
        {
            part = includer;
        }
        part
    }

    /// Sorts what was there first before the newcomer: a built-in domain before a user's files, a part
    /// before what includes it, and two parts as they are listed.
    pub fn seniority(&self, span: Span) -> impl Ord + use<> {
        let part = &self.all[self.at(span)];
        (!part.is_builtin, Reverse(part.depth), span)
    }

    /// A part and all that it leads to, by way of those that `enters` accepts.
    pub fn reached(&self, start: PartId, enters: impl Fn(PartId) -> bool) -> BTreeSet<PartId> {
        let mut reached = BTreeSet::new();
        let mut open = vec![start];
        while let Some(part) = open.pop() {
            if reached.insert(part) {
                open.extend(self.all[part].includes.iter().filter(|&&next| enters(next)));
            }
        }
        reached
    }

    /// Whether two spans have one author, or the author of one includes the other.
    pub fn are_related(&self, one: Span, other: Span) -> bool {
        let includes = |outer: Span, inner: Span| {
            self.reached(self.owner(outer), |_| true).contains(&self.at(inner))
        };
        self.owner(one) == self.owner(other) || includes(one, other) || includes(other, one)
    }

    /// The parts whose names get the prefix of this one: itself, and the files that only it leads to.
    pub fn under_prefix_of(&self, prefixed: PartId) -> BTreeSet<PartId> {
        let shared = self.reached(0, |part| part != prefixed);
        self.reached(prefixed, |id| {
            let part = &self.all[id];
            !part.is_builtin && part.prefix.is_none() && !shared.contains(&id)
        })
    }
}
