//! Keeps a prefix out of the words that people read.

use super::Resolver;
use crate::base::source::name;
use crate::model::domain::script::{Piece, Subject, Text};
use crate::model::domain::{KindSort, Name, Owner};

impl Resolver<'_, '_> {
    /// What has a prefix and no label is labelled with its name as its author wrote it.
    pub(super) fn word_without_prefixes(&mut self) {
        let sources = &self.files.sources;
        if !sources.has_insertions() {
            return;
        }
        let model = &self.model;
        let mut named: Vec<(Subject, &Name)> = Vec::new();
        named.extend(model.settings.iter().map(|(id, it)| (Subject::Setting(id), &it.name)));
        named.extend(model.conditions.iter().map(|(id, it)| (Subject::Condition(id), &it.name)));
        named.extend(model.kinds.iter().map(|(id, it)| (Subject::Kind(id), &it.name)));
        named.extend(model.actions.iter().map(|(id, it)| (Subject::Action(id), &it.name)));
        named.extend(model.tasks.iter().map(|(id, it)| (Subject::Task(id), &it.name)));
        named.extend(
            model
                .templates
                .iter()
                .map(|&id| (Subject::Method(id), model.owner_name(Owner::Method(id)))),
        );
        named.extend(model.team.objectives.iter().map(|(id, it)| (Subject::Objective(id), it)));
        named.extend(
            model.script.vitals.iter().enumerate().map(|(id, it)| (Subject::Vital(id), it)),
        );
        let mut plain = Vec::new();
        for (subject, name) in named {
            let written = sources.written(name.span).trim_matches(['"', '\'']);
            let has_prefix = written.len() < name.text.len() && name.text.ends_with(written);
            if has_prefix && sources.text(name.span).contains(name.text.as_str()) {
                plain.push((subject, written));
            }
        }
        for (subject, written) in plain {
            let label = || Text::Sentence(vec![Piece::Words(written.replace(['_', '-'], " "))]);
            self.model.script.original.entry(subject).label.get_or_insert_with(label);
            if let Subject::Kind(kind) = subject
                && self.model.kinds[kind].sort == KindSort::Value
            {
                self.model.names.unprefixed_values.entry(name::key(written)).or_insert(kind);
            }
        }
    }
}
