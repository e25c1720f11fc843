//! Renames one thing in all of a domain's files.
//!
//! The domain is read again with the edits in place. They are given out only if it then means what it did.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rename_was::{self, Splice};
use super::{Index, Place, Symbol, SymbolSort, Target};
use crate::api::Domain;
use crate::api::provenance::Provenance;
use crate::base::source::files::{Drafts, Files};
use crate::base::source::{Code, Diagnostic, Error, Sources, name};
use crate::model::domain::mention::{Mention, NameSpace, Named, Usage};
use crate::model::domain::{Indexed, Input, read_indexed};

/// What to rename, and to what.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RenameOptions {
    /// What to rename.
    pub old: Target,
    /// Its new name.
    pub new: String,
}

/// The changes that a rename comes to.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Renaming {
    /// What is renamed.
    pub sort: SymbolSort,
    /// Its name so far.
    pub old: String,
    /// Its new name, with any prefix.
    pub new: String,
    /// Whether a `was` now keeps the old name.
    pub leaves_was: bool,
    /// In the order of files and places. No two overlap.
    pub edits: Vec<Edit>,
    /// The whole new text of each file that changes, with `\n` for its line ends.
    #[serde(skip)]
    pub texts: BTreeMap<String, String>,
}

/// A text that takes the place of another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Edit {
    /// What is replaced. It may be empty.
    pub place: Place,
    /// What replaces it.
    pub text: String,
}

/// Works out how to rename something in the domain at `path`. It writes nothing.
///
/// It fails if the domain has mistakes, since a name in a broken file would be missed.
pub fn rename(
    files: &dyn Files,
    path: impl AsRef<Path>,
    options: &RenameOptions,
) -> Result<Renaming, Error> {
    let path = path.as_ref();
    let before = read_indexed(Input::Path { files, path });
    if let Some(error) = Error::from_diagnostics(before.mistakes.clone()) {
        return Err(error);
    }
    let index = Index::new(
        Arc::new(before.model.clone()),
        before.mentions.clone(),
        before.is_builtin.clone(),
    );
    let symbol = options.old.find(&index)?;
    let job = Job::new(&before, symbol, &options.new)?;
    job.check_is_free(&index)?;
    let renames = job.splices()?;
    let ways_to_say_was = if job.needs_was() {
        rename_was::ways(&before, symbol, job.new_as_written())
    } else {
        vec![Vec::new()]
    };
    let mut refusal = None;
    for was in ways_to_say_was {
        let renaming = job.renaming([renames.clone(), was].concat());
        match job.try_out(files, path, &renaming) {
            Ok(()) => return Ok(renaming),
            Err(error) => refusal = Some(error),
        }
    }
    // A mistake that shows only once the rules have run is not the rename's.
    Domain::load_from(files, path)?;
    Err(refusal.unwrap_or_else(|| job.refusal("there is no place for its `was`").into()))
}

struct Job<'j> {
    before: &'j Indexed,
    symbol: &'j Symbol,
    /// What an `include` puts before the name.
    prefix: &'j str,
    new: String,
}

impl<'j> Job<'j> {
    fn new(before: &'j Indexed, symbol: &'j Symbol, new: &str) -> Result<Job<'j>, Error> {
        let is_variable = symbol.sort == SymbolSort::Variable;
        // A capital starts a role in an atom, and a variable in a rule.
        if !name::is_name(new) || name::is_role(new) != is_variable {
            let start =
                if is_variable { "starts with a capital" } else { "starts with no capital" };
            let help = format!(
                "a name is made of letters, digits, _ and -, and this one {start}; other wording goes in `label`"
            );
            let mistake =
                Diagnostic::error(Code::BAD_NAME, format!("{new:?} cannot be the new name"));
            return Err(mistake.with_help(help).into());
        }
        let sources = &before.model.sources;
        let declaration =
            before.mentions.iter().find(|it| it.of == symbol.named && it.usage == Usage::Declares);
        let written = declaration.map_or(symbol.name.as_str(), |it| sources.written(it.span));
        let prefix = symbol.name.strip_suffix(written).unwrap_or_default();
        let new = format!("{prefix}{}", new.strip_prefix(prefix).unwrap_or(new));
        Ok(Job { before, symbol, prefix, new })
    }

    fn sources(&self) -> &Sources {
        &self.before.model.sources
    }

    fn new_as_written(&self) -> &str {
        &self.new[self.prefix.len()..]
    }

    fn mentions(&self) -> impl Iterator<Item = &Mention> {
        self.before.mentions.iter().filter(|mention| mention.of == self.symbol.named)
    }

    /// Whether saved files may hold the old name, and no `was` has it yet.
    fn needs_was(&self) -> bool {
        use SymbolSort::{Norm, Relation, Test, ValueSet, Variable};
        let is_old = |it: &Mention| {
            it.usage == Usage::Was && name::same(self.sources().text(it.span), &self.symbol.name)
        };
        let is_in_rules = self
            .symbol
            .declaration
            .as_ref()
            .is_some_and(|it| it.start.file.to_lowercase().ends_with(".dl"));
        let is_stored = match self.symbol.sort {
            Norm | Test | ValueSet | Variable => false,
            Relation => !is_in_rules,
            _ => true,
        };
        is_stored && !name::same(&self.symbol.name, &self.new) && !self.mentions().any(is_old)
    }

    fn check_is_free(&self, index: &Index) -> Result<(), Error> {
        let new = Named::new(self.symbol.named.space.clone(), &self.new);
        let Some(other) =
            index.symbols().iter().find(|it| it.named == new && it.named != self.symbol.named)
        else {
            return Ok(());
        };
        let message = format!("\"{}\" is already the name of this {}", self.new, other.sort);
        Err(Error::new(
            Code::EXISTS,
            other.declaration.as_ref().map(|it| it.start.clone()),
            message,
        ))
    }

    /// Puts the new name in each place where the old one stands.
    fn splices(&self) -> Result<Vec<Splice>, Error> {
        let sources = self.sources();
        let mut splices = Vec::new();
        for mention in self.mentions().filter(|mention| mention.usage != Usage::Was) {
            let span = mention.span;
            if mention.usage == Usage::MayUse {
                let mistake = self.refusal("this may mean it or something else of that name");
                let help = "say which by a condition such as service(X), or by a method's full name, task--method";
                return Err(mistake.at(sources.locate(span)).with_help(help).into());
            }
            if self.before.is_builtin[span.file()] {
                return Err(self
                    .refusal("a built-in domain names it here")
                    .at(sources.locate(span))
                    .into());
            }
            if sources.text(span) == self.new {
                continue;
            }
            let gets_prefix = sources.written(span) != sources.text(span);
            let text = if gets_prefix { self.new_as_written() } else { &self.new };
            splices.push(Splice {
                file: span.file(),
                bytes: sources.written_range(span),
                text: text.to_owned(),
            });
        }
        Ok(splices)
    }

    fn renaming(&self, mut splices: Vec<Splice>) -> Renaming {
        let sources = self.sources();
        splices.sort_by_key(|splice| (splice.file, splice.bytes.start, splice.bytes.end));
        let names = Vec::from_iter(sources.names());
        let mut edits = Vec::new();
        let mut texts = BTreeMap::new();
        for in_file in splices.chunk_by(|one, other| one.file == other.file) {
            let file = in_file[0].file;
            let old = sources.written_file(file);
            let mut text = String::new();
            let mut copied = 0;
            for Splice { bytes, text: new, .. } in in_file {
                text += &old[copied..bytes.start];
                text += new;
                copied = bytes.end;
                let at = |offset| sources.locate_written(file, offset);
                edits.push(Edit {
                    place: Place { start: at(bytes.start), end: at(bytes.end) },
                    text: new.clone(),
                });
            }
            texts.insert(names[file].to_owned(), text + &old[copied..]);
        }
        Renaming {
            sort: self.symbol.sort,
            old: self.symbol.name.clone(),
            new: self.new.clone(),
            leaves_was: self.needs_was(),
            edits,
            texts,
        }
    }

    /// Reads the renamed domain. Every name in it must stand for what it did.
    fn try_out(&self, files: &dyn Files, path: &Path, renaming: &Renaming) -> Result<(), Error> {
        let mut drafts = Drafts::over(files);
        for (file, text) in &renaming.texts {
            let unreadable =
                |error| Error::new(Code::UNREADABLE, None, format!("cannot read {file}: {error}"));
            drafts.insert(file, text.as_str()).map_err(unreadable)?;
        }
        let (after, provenance) =
            Provenance::of(Input::Path { files: &drafts, path }, read_indexed);
        let broken = |mistakes: &[Diagnostic]| {
            let first = self.refusal("the domain would have these mistakes");
            Error::from_diagnostics([&[first], mistakes].concat())
        };
        if !after.mistakes.is_empty() {
            return broken(&after.mistakes).map_or(Ok(()), Err);
        }
        let mut expected = meanings(self.before, |named| self.renamed(named));
        if self.needs_was() {
            expected.entry(self.renamed(&self.symbol.named)).or_default().former_names += 1;
        }
        let found = meanings(&after, Named::clone);
        let mut all = expected.keys().chain(found.keys());
        if let Some(changed) = all.find(|&named| expected.get(named) != found.get(named)) {
            return Err(self
                .refusal(&format!("some use of \"{}\" would mean something else", changed.key))
                .into());
        }
        Domain::of_model(after.model, provenance, None)
            .map(drop)
            .map_err(|error| broken(error.diagnostics()).unwrap_or(error))
    }

    /// What something is called after the rename.
    fn renamed(&self, named: &Named) -> Named {
        let old = &self.symbol.named;
        match &named.space {
            _ if named == old => Named::new(old.space.clone(), &self.new),
            NameSpace::Method(task) if old.space == NameSpace::Step && *task == old.key => {
                Named::new(NameSpace::Method(name::key(&self.new)), &named.key)
            }
            _ => named.clone(),
        }
    }

    fn refusal(&self, why: &str) -> Diagnostic {
        let Symbol { sort, name, .. } = self.symbol;
        Diagnostic::error(
            Code::AMBIGUOUS,
            format!("the {sort} \"{name}\" is not renamed to \"{}\": {why}", self.new),
        )
    }
}

/// How often something is mentioned.
#[derive(Default, PartialEq)]
struct Counts {
    sure: usize,
    unsure: usize,
    former_names: usize,
}

/// The counts of each name that is declared in a section.
fn meanings(indexed: &Indexed, called: impl Fn(&Named) -> Named) -> BTreeMap<Named, Counts> {
    let mut meanings: BTreeMap<Named, Counts> = BTreeMap::new();
    for mention in &indexed.mentions {
        if matches!(
            mention.of.space,
            NameSpace::Role(_) | NameSpace::Variable(_) | NameSpace::Attribute
        ) {
            continue;
        }
        let counts = meanings.entry(called(&mention.of)).or_default();
        match mention.usage {
            Usage::Declares | Usage::Uses => counts.sure += 1,
            // A `was` may be written under `extend`.
            Usage::Extends => {}
            Usage::MayUse => counts.unsure += 1,
            Usage::Was => counts.former_names += 1,
        }
    }
    meanings
}

impl fmt::Display for Renaming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Renaming { sort, old, new, .. } = self;
        match (self.edits.is_empty(), old == new) {
            (true, _) => return writeln!(f, "The {sort} is called {new} everywhere already."),
            (false, true) => writeln!(f, "The {sort} is called {new}, and now also in:")?,
            (false, false) => writeln!(f, "The {sort} {old} becomes {new}, in:")?,
        }
        for in_file in
            self.edits.chunk_by(|one, other| one.place.start.file == other.place.start.file)
        {
            let mut lines =
                Vec::from_iter(in_file.iter().map(|edit| edit.place.start.line.to_string()));
            lines.dedup();
            let plural = if lines.len() == 1 { "" } else { "s" };
            writeln!(f, "  {}, line{plural} {}", in_file[0].place.start.file, lines.join(", "))?;
        }
        if self.leaves_was {
            writeln!(
                f,
                "Its `was` keeps the old name, so saved drills, logs and results still hold."
            )?;
        }
        Ok(())
    }
}
