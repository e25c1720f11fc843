//! From a name to its declaration and its uses, the names in a file or a workspace, and renaming.

use std::path::Path;

use serde::Serialize;

use super::editor::Editor;
use super::snapshot::{Snapshot, text_of};
use crate::api::editing::assist::Known;
use crate::api::editing::buffer::{Buffer, Position, Region, Replacement};
use crate::api::editing::syntax::{Cursor, Expected, declarations};
use crate::api::editing::{RenameOptions, Symbol, SymbolSort, Target, rename};
use crate::base::source::files::{FileKind, Files};
use crate::base::source::{Code, Error, name};

/// How many names a search gives.
const MOST_FOUND: usize = 500;

/// One place where a name is written.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Occurrence {
    /// The name.
    pub region: Region,
    /// Whether it is declared there.
    pub is_declaration: bool,
}

/// A declaration.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Declared {
    /// Its name.
    pub name: String,
    /// What it is.
    pub sort: SymbolSort,
    /// Where its name stands.
    pub region: Region,
    /// In an outline, all that is said of it there. In a search, the same as `region`.
    pub whole: Region,
    /// In an outline, what is declared within it, such as a task's methods.
    pub children: Vec<Declared>,
}

impl Editor<'_> {
    /// Where the name at a place is declared; or, under `include`, the start of that file.
    pub fn definition(&self, file: &Path, position: Position) -> Option<Region> {
        let (view, project) = self.view(file)?;
        let offset = view.buffer.offset(position);
        if let Some((symbol, _)) = project.snapshot.symbol_at(file, offset) {
            return project.snapshot.region(symbol.declaration.as_ref()?);
        }
        let cursor = Cursor::at(&view.buffer.text, view.language, offset)?;
        if cursor.expected == Expected::Includes {
            return self.included(&project.snapshot, file, cursor.tree.text_of(cursor.node));
        }
        self.declaration(view.named_at(&cursor)?)
    }

    /// A name from an earlier reading has a place only if its file is still as it was then.
    fn declaration(&self, known: &Known) -> Option<Region> {
        let (buffer, range) = known.declaration.as_ref()?;
        if !known.is_builtin {
            let text = text_of(&self.files.read(&buffer.path).ok()?);
            if Buffer::new(&buffer.path, &text).text != buffer.text {
                return None;
            }
        }
        Some(buffer.region(range.clone()))
    }

    /// Of a folder or a built-in domain, it is the main file.
    fn included(&self, snapshot: &Snapshot, file: &Path, name: &str) -> Option<Region> {
        let path = self.files.canonical(&file.with_file_name("").join(name)).ok()?;
        let is_own = matches!(self.files.kind(&path), Some(FileKind::File | FileKind::Folder));
        let mut within = Vec::new();
        for (own_name, buffer) in &snapshot.buffers {
            let is_in_builtin =
                !is_own && Path::new(own_name).starts_with(name.trim_start_matches("../"));
            if is_in_builtin || buffer.path.starts_with(&path) {
                within.push(buffer);
            }
        }
        let main = within.iter().find(|buffer| buffer.path.ends_with("domain.yaml"));
        Some(main.or(within.first())?.region(0..0))
    }

    /// Every place where the name at a place is written, in the files that can be parsed.
    pub fn references(&self, file: &Path, position: Position) -> Vec<Occurrence> {
        let Some((snapshot, symbol)) = self.symbol(file, position) else { return Vec::new() };
        let occurrence = |place| {
            let is_declaration = symbol.declaration.as_ref() == Some(place);
            Some(Occurrence { region: snapshot.region(place)?, is_declaration })
        };
        symbol.mentions.iter().filter_map(occurrence).collect()
    }

    /// The index lacks broken files and request files, so there the name is looked up by its sort.
    fn symbol(&self, file: &Path, position: Position) -> Option<(&Snapshot, &Symbol)> {
        let (view, project) = self.view(file)?;
        let snapshot = &*project.snapshot;
        let offset = view.buffer.offset(position);
        if let Some((symbol, _)) = snapshot.symbol_at(file, offset) {
            return Some((snapshot, symbol));
        }
        let known = view.named_at(&Cursor::at(&view.buffer.text, view.language, offset)?)?;
        let is_it =
            |symbol: &&Symbol| symbol.sort == known.sort && name::same(&symbol.name, &known.name);
        Some((snapshot, snapshot.reading.index.symbols().iter().find(is_it)?))
    }

    /// What a file declares, in its order. The file may be broken.
    pub fn outline(&self, file: &Path) -> Vec<Declared> {
        let Some((view, _)) = self.view(file) else { return Vec::new() };
        let mut outline: Vec<Declared> = Vec::new();
        for found in declarations(&view.buffer.text, view.language) {
            let declared = Declared {
                name: found.name,
                sort: found.sort,
                region: view.buffer.region(found.range),
                whole: view.buffer.region(found.whole),
                children: Vec::new(),
            };
            match outline.last_mut() {
                Some(last) if declared.whole.end <= last.whole.end => last.children.push(declared),
                _ => outline.push(declared),
            }
        }
        outline
    }

    /// The declarations of all open domains whose names hold a text. The author's own come first.
    pub fn search(&self, text: &str) -> Vec<Declared> {
        let wanted = name::key(text);
        let names = self.projects.values().flat_map(|project| {
            let is_current = |known: &&Known| {
                let buffer = known.declaration.as_ref().map(|(buffer, _)| buffer);
                let now = buffer.and_then(|buffer| project.snapshot.file(&buffer.path));
                known.is_builtin || now.map(|(_, it)| &it.text) == buffer.map(|it| &it.text)
            };
            let has_text = |known: &&Known| name::key(&known.name).contains(&*wanted);
            project.names().iter().filter(has_text).filter(is_current)
        });
        let mut names = Vec::from_iter(names);
        names.sort_by_key(|&known| (known.is_builtin, known.name.len(), &known.name));
        let declared = |known: &Known| {
            let (buffer, range) = known.declaration.as_ref()?;
            let region = buffer.region(range.clone());
            let name = known.name.clone();
            Some(Declared {
                name,
                sort: known.sort,
                whole: region.clone(),
                region,
                children: Vec::new(),
            })
        };
        let mut found = Vec::from_iter(names.into_iter().filter_map(declared).take(MOST_FOUND));
        found.dedup_by(|one, other| one.region == other.region);
        found
    }

    /// The name that [`rename`](Self::rename) would change at a place, or why there is none.
    pub fn renamable(&self, file: &Path, position: Position) -> Result<Region, Error> {
        let refusal = |why: &str| Error::new(Code::WRONG_VALUE, None, why.to_owned());
        let (view, project) =
            self.view(file).ok_or_else(|| refusal("this file is in no domain"))?;
        let snapshot = &project.snapshot;
        if !snapshot.is_whole() {
            return Err(refusal(
                "a file of this domain cannot be parsed, so a use could be missed",
            ));
        }
        let no_name = || refusal("there is no name of the domain here");
        let (symbol, place) =
            snapshot.symbol_at(file, view.buffer.offset(position)).ok_or_else(no_name)?;
        if symbol.is_builtin {
            return Err(refusal(&format!("{} is built in, so it cannot be renamed", symbol.name)));
        }
        snapshot.region(place).ok_or_else(no_name)
    }

    /// The changes that [`rename`](crate::api::editing::rename) makes for the name at a place.
    pub fn rename(
        &self,
        file: &Path,
        position: Position,
        new: &str,
    ) -> Result<Vec<Replacement>, Error> {
        let start = self.renamable(file, position)?.start;
        let gone =
            || Error::new(Code::UNREADABLE, None, "the files have changed; try again".to_owned());
        let root = &self.home(file).ok_or_else(gone)?.root;
        let snapshot = &self.projects.get(root).ok_or_else(gone)?.snapshot;
        let (name, buffer) = snapshot.file(file).ok_or_else(gone)?;
        let old = Target::At(buffer.location(name, buffer.offset(start)));
        let renaming = rename(&self.files, root, &RenameOptions { old, new: new.to_owned() })?;
        let mut replacements = Vec::new();
        for edit in &renaming.edits {
            let (buffer, range) = snapshot.range(&edit.place).ok_or_else(gone)?;
            replacements.push(buffer.replace(range, &edit.text));
        }
        Ok(replacements)
    }
}
