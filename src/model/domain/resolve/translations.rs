//! `translations`: for each language, a map from the path of a text to its translation.

use std::borrow::Cow;
use std::collections::BTreeMap;

use compact_str::CompactString;
use smallvec::SmallVec;

use super::Resolver;
use super::paths::{TEXTS, position};
use super::scope::{Roles, Scope};
use crate::base::source::{Code, Entry, Fields, Node, Word, name};
use crate::model::domain::phrases::{Phrase, slots};
use crate::model::domain::script::{Avoid, Book, Notes, Piece, Subject, Text};
use crate::model::domain::{Call, Callee};

/// Identifies an entry within its language. Entries are applied in this order, so an `extend`
/// replaces what it extends.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EntryKey<'n> {
    path: Cow<'n, str>,
    rank: u32,
}

impl Resolver<'_, '_> {
    pub(super) fn translations(&mut self, all: &Fields<'_>, own: &Fields<'_>) {
        // A language may be spread over several files, so only its paths must not repeat.
        let mut languages: BTreeMap<CompactString, Vec<(EntryKey<'_>, &Entry)>> = BTreeMap::new();
        for layer in all.within("translations").layers() {
            for language in layer.node.map("a map from languages to texts", self.report) {
                let entries = languages.entry(name::key(language.key().text)).or_default();
                for entry in language.value.map("a map from paths to texts", self.report) {
                    let path = name::borrowed_key(entry.key().text);
                    entries.push((EntryKey { path, rank: layer.rank }, entry));
                }
            }
        }
        languages.retain(|_, entries| !entries.is_empty());
        for (language, mut entries) in languages {
            entries.sort_by(|(a, _), (b, _)| a.cmp(b));
            let mut book = Book::default();
            for (position, (key, entry)) in entries.iter().enumerate() {
                if let Some((previous_key, previous)) = entries[..position].last()
                    && previous_key.path == key.path
                {
                    self.note_second_entry(previous, entry, previous_key.rank == key.rank);
                }
                self.translate(entry.key(), &entry.value, &mut book);
            }
            self.model.script.translations.insert(language, book);
        }
        self.note_inherited_languages(own);
    }

    /// Two authors may translate what their parts share, such as a level. The newcomer's entry then holds.
    fn note_second_entry(&mut self, first: &Entry, second: &Entry, has_same_rank: bool) {
        let parts = &self.files.parts;
        let path = second.key();
        if has_same_rank && parts.owner(first.key.span) == parts.owner(path.span) {
            self.report.repeated("path", path.text, path.span, first.key.span);
        } else if path.text.contains('.') {
            self.note_replacement(path.text, &first.value, &second.value);
        }
    }

    fn note_inherited_languages(&mut self, own: &Fields<'_>) {
        let own = own.within("translations");
        let own_entries = own.layers().iter().flat_map(|layer| layer.node.entries());
        let own_languages = Vec::from_iter(own_entries.map(|entry| name::key(entry.key().text)));
        let script = &mut self.model.script;
        let inherited = script.translations.keys().filter(|code| !own_languages.contains(code));
        script.inherited = inherited.cloned().collect();
    }

    /// Adds one entry to a translation. It returns `None` once it has reported why it cannot.
    fn translate(&mut self, path: Word<'_>, node: &Node, book: &mut Book) -> Option<()> {
        let parts = parts_of(path, self.files.sources.text(path.span));
        if let [Word { text: "phrases", .. }, phrase] = parts[..] {
            return self.translate_phrase(phrase, node, book);
        }
        let (subject, rest) = self.subject(&parts)?;
        let roles = self.roles_of(subject);
        let is_option =
            matches!(subject, Subject::Method(it) if self.model.team.options.contains_key(&it));
        let notes = book.entry(subject);
        match rest.iter().map(|part| part.text).collect::<SmallVec<[_; 4]>>()[..] {
            ["label"] if is_option => notes.answer = self.text(node, &roles),
            ["why"] if is_option => notes.why = self.text(node, &roles),
            ["label"] => self.label(node, &roles, matches!(subject, Subject::Kind(_)), notes),
            ["label", "text"] => notes.label = self.text(node, &roles),
            ["label", "a"] => notes.a = self.text(node, &roles),
            ["label", "the"] => notes.the = self.text(node, &roles),
            ["tell"] => notes.tell = self.text(node, &roles),
            ["brief"] => notes.brief = self.text(node, &roles),
            ["moulage"] => notes.moulage = self.text(node, &roles),
            ["props"] => notes.props = self.texts(node.items(), &roles),
            ["debrief"] => notes.debrief = self.texts(node.items(), &roles),
            ["about"] => notes.about = Some(node.word("free text", self.report)?.text.to_owned()),
            ["attrs", attr] => {
                notes.attrs.insert(attr.into(), self.attr(node)?);
            }
            ["avoid", _, "why"] => self.translate_avoid(rest[1], node, &roles, notes)?,
            ["findings", _] => {
                let action = self.finding(subject, rest[1])?;
                notes.findings.insert(action, self.text(node, &roles)?);
            }
            ["findings"] => {
                let message = "this path does not say which finding it translates";
                let help = format!("end it with the action, as in {}.look", path.text);
                self.report.error(Code::UNKNOWN_NAME, path.span, message).help(help);
            }
            _ => {
                let unknown = rest.first().map_or("", |part| part.text);
                let known =
                    TEXTS.iter().copied().chain(["findings"]).chain(is_option.then_some("why"));
                self.report.unknown("text", unknown, path.span, known);
            }
        }
        Some(())
    }

    fn translate_phrase(&mut self, word: Word<'_>, node: &Node, book: &mut Book) -> Option<()> {
        let names = Phrase::ALL.iter().map(|phrase| phrase.name());
        let phrase = Phrase::ALL[position(word, "phrase", names, self.report)?];
        let text = node.word("a phrase", self.report)?;
        for slot in slots(text.text) {
            if !slots(phrase.english()).any(|known| known == slot) {
                self.report.unknown("slot", slot, text.span, slots(phrase.english()));
            }
        }
        let label = Text::Sentence(vec![Piece::Words(text.text.trim().to_owned())]);
        book.entry(Subject::Phrase(phrase)).label = Some(label);
        Some(())
    }

    /// Translates the `why` of an `avoid`, which its action identifies.
    fn translate_avoid(
        &mut self,
        action: Word<'_>,
        node: &Node,
        roles: &Roles,
        notes: &mut Notes,
    ) -> Option<()> {
        let call = Call {
            callee: Callee::Action(self.action(action)?),
            args: vec![],
            load: None,
            span: action.span,
        };
        notes.avoid.push(Avoid { call, why: self.text(node, roles) });
        Some(())
    }

    /// The roles that a subject's texts may mention.
    fn roles_of(&self, subject: Subject) -> Vec<Option<CompactString>> {
        let model = &self.model;
        match subject {
            Subject::Kind(_) => Scope::with_self().roles(),
            Subject::Offer(offer) => model.offers[offer].body.roles.clone(),
            Subject::Action(action) => model.actions[action].body.roles.clone(),
            Subject::Method(method) | Subject::Call(method, _) | Subject::Member(method, _) => {
                model.methods[method].body.roles.clone()
            }
            Subject::Task(task) => {
                let task = &model.tasks[task];
                let roles = task
                    .methods
                    .first()
                    .map(|&method| &model.methods[method].body.roles[..task.params]);
                roles.unwrap_or_default().to_vec()
            }
            Subject::Line(beat, _) => model.direction.beats[beat].roles.clone(),
            Subject::Domain
            | Subject::Beat(_)
            | Subject::Setting(_)
            | Subject::Condition(_)
            | Subject::Level(_)
            | Subject::Vital(_)
            | Subject::Player(_)
            | Subject::Objective(_)
            | Subject::Phrase(_) => Vec::new(),
        }
    }
}

/// Splits a path at its points. `written` is the path as the file has it, perhaps in quotes.
fn parts_of<'p>(path: Word<'p>, written: &str) -> SmallVec<[Word<'p>; 8]> {
    let mut start = match written.len().checked_sub(path.text.len()) {
        Some(0) => Some(0),
        Some(2) => Some(1),
        _ => None,
    };
    let mut parts = SmallVec::new();
    let mut rest = path.text;
    loop {
        let end = rest.as_bytes().iter().position(|&byte| byte == b'.').unwrap_or(rest.len());
        let span = start.map_or(path.span, |start| path.span.part(start, start + end));
        parts.push(Word { text: &rest[..end], span });
        let Some(after) = rest.get(end + 1..) else { return parts };
        start = start.map(|start| start + end + 1);
        rest = after;
    }
}
