//! `was`: the names that something had before it was renamed.

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::Resolver;
use crate::base::source::{Code, Fields, Span, name};
use crate::model::domain::mention::NameSpace;
use crate::model::domain::outline::{Declaration, Naming};

impl Resolver<'_, '_> {
    /// As [`section`](Self::section), for one that is a name space of its own, and whose members
    /// may have been renamed. They are sorted by their first names.
    pub(super) fn renameable_section<'n>(
        &mut self,
        fields: &Fields<'n>,
        key: &str,
        what: &str,
        naming: Naming,
        space: &NameSpace,
    ) -> Vec<Declaration<'n>> {
        let mut members = self.section(fields, key, what, naming);
        self.read_former_names(&mut members);
        members.iter().for_each(|member| self.note_declared(space, member));
        members
    }

    /// Reads the `was` of each member of a name space, and sorts the members by their first names.
    /// So a rename moves no id, and a seed keeps its drill.
    pub(super) fn read_former_names<'n>(&mut self, members: &mut [impl Member<'n>]) {
        let mut has_former_name = false;
        for member in members.iter_mut().map(Member::declaration_mut) {
            if member.fields.layers().iter().any(|layer| layer.node.get("was").is_some()) {
                member.was = self.names(&member.fields.list("was"));
                has_former_name = true;
            }
        }
        if !has_former_name {
            return;
        }
        self.has_former_names = true;
        let mut taken: FxHashMap<CompactString, Span> = FxHashMap::default();
        for member in members.iter_mut().map(Member::declaration_mut) {
            taken.insert(name::key(member.name.text), member.name.span);
        }
        for member in members.iter_mut().map(Member::declaration_mut) {
            let own = member.name;
            member.was.retain(|former| {
                // Something may get its old name back, and was still first stored under that.
                if name::same(former.text, own.text) {
                    return true;
                }
                let Some(other) = taken.insert(name::key(former.text), former.span) else {
                    return true;
                };
                let message = format!(
                    "\"{}\" is a former name of {}, and saved drills still mean that by it",
                    former.text, own.text
                );
                self.report
                    .error(Code::REPEATED, other, message)
                    .related(former.span, "`was` says so here")
                    .help("choose another name; or, if nothing that is saved has the old one, take it out of `was`");
                false
            });
        }
        members.sort_by_cached_key(|member| member.declaration().first_key());
    }
}

/// A declaration, alone or with the section that it stands in.
pub trait Member<'n> {
    fn declaration(&self) -> &Declaration<'n>;
    fn declaration_mut(&mut self) -> &mut Declaration<'n>;
}

impl<'n> Member<'n> for Declaration<'n> {
    fn declaration(&self) -> &Declaration<'n> {
        self
    }

    fn declaration_mut(&mut self) -> &mut Declaration<'n> {
        self
    }
}

impl<'n, Section> Member<'n> for (Section, Declaration<'n>) {
    fn declaration(&self) -> &Declaration<'n> {
        &self.1
    }

    fn declaration_mut(&mut self) -> &mut Declaration<'n> {
        &mut self.1
    }
}
