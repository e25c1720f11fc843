//! Looks a name up to get its id. A name that is not found, or that is of the wrong sort, is
//! reported with a suggestion.

use super::Resolver;
use crate::base::source::{Code, Word, name};
use crate::model::domain::mention::NameSpace;
use crate::model::domain::{ActionId, Callee, CondId, ConditionSort, KindId, KindSort, SettingId};

impl Resolver<'_, '_> {
    pub(super) fn setting(&mut self, word: Word<'_>) -> Option<SettingId> {
        let found = self.model.setting(word.text);
        if found.is_none() && self.is_surely_undeclared(word) {
            let known = self.model.settings.rows().iter().map(|setting| setting.name.text.as_str());
            self.report.unknown("setting", word.text, word.span, known);
        }
        found.inspect(|_| self.note_use(NameSpace::Setting, word))
    }

    pub(super) fn service(&mut self, word: Word<'_>) -> Option<CondId> {
        self.condition(word, "service", &[ConditionSort::Service])
    }

    /// Looks up a condition of one of these sorts. A message calls it `what`.
    pub(super) fn condition(
        &mut self,
        word: Word<'_>,
        what: &str,
        sorts: &[ConditionSort],
    ) -> Option<CondId> {
        let Some(id) = self.model.condition(word.text) else {
            if self.is_surely_undeclared(word) {
                self.report_unknown_condition(word, what, sorts);
            }
            return None;
        };
        self.note_use(NameSpace::Condition, word);
        let found = match self.model.conditions[id].sort {
            sort if sorts.contains(&sort) => return Some(id),
            ConditionSort::Service => "a service",
            ConditionSort::State => "a state",
            ConditionSort::Relation => "a relation",
        };
        self.wrong_sort(word, what, found)
    }

    fn report_unknown_condition(&mut self, word: Word<'_>, what: &str, sorts: &[ConditionSort]) {
        let conditions = self.model.conditions.rows().iter();
        let known = conditions
            .filter(|condition| sorts.contains(&condition.sort))
            .map(|condition| condition.name.text.as_str());
        let problem = self.report.unknown(what, word.text, word.span, known);
        if let Some(other) = self.model.declaration(word.text, None) {
            problem.related(other.span, "it is declared here, as something else");
            problem.help(
                "a need names a service, which objects offer; for one kind, write is(Role, kind)",
            );
        }
    }

    pub(super) fn type_or_object(&mut self, word: Word<'_>) -> Option<KindId> {
        self.kind(word, "type or object", |sort| !sort.is_plain())
    }

    /// Looks up a kind of a sort that `suits`. A message calls it `what`.
    pub(super) fn kind(
        &mut self,
        word: Word<'_>,
        what: &str,
        suits: fn(KindSort) -> bool,
    ) -> Option<KindId> {
        let Some(id) = self.model.kind(word.text) else {
            if self.is_surely_undeclared(word) {
                let known = self.model.kinds.rows().iter().filter(|kind| suits(kind.sort));
                let known = known.map(|kind| kind.name.text.as_str());
                self.report.unknown(what, word.text, word.span, known);
            }
            return None;
        };
        self.note_use(NameSpace::Kind, word);
        let found = match self.model.kinds[id].sort {
            sort if suits(sort) => return Some(id),
            KindSort::Type => "a type",
            KindSort::Object => "an object",
            KindSort::Set => "a set of values",
            KindSort::Value => "a value",
        };
        self.wrong_sort(word, what, found)
    }

    pub(super) fn callee(&mut self, word: Word<'_>) -> Option<Callee> {
        let found = self.model.declared_step(word.text);
        if found.is_none() && self.is_surely_undeclared(word) {
            let known = self.model.step_names().map(|name| name.text.as_str());
            self.report.unknown("action or task", word.text, word.span, known);
        }
        found.inspect(|_| self.note_use(NameSpace::Step, word))
    }

    pub(super) fn action(&mut self, word: Word<'_>) -> Option<ActionId> {
        match self.model.callee(word.text) {
            Some(Callee::Action(action)) => {
                self.note_use(NameSpace::Step, word);
                return Some(action);
            }
            Some(Callee::Task(_)) => return self.wrong_sort(word, "action", "a task"),
            None if self.is_surely_undeclared(word) => {
                let known =
                    self.model.actions.rows().iter().map(|action| action.name.text.as_str());
                self.report.unknown("action", word.text, word.span, known);
            }
            None => {}
        }
        None
    }

    pub(super) fn is_agents_action(&self, callee: Callee) -> bool {
        matches!(callee, Callee::Action(action) if self.model.actions[action].by.is_agent())
    }

    /// Whether a name that was not found is worth reporting. It is not if a file with a syntax
    /// error has the word in it, since that file may well declare it.
    pub(super) fn is_surely_undeclared(&self, word: Word<'_>) -> bool {
        !self.files.unread.contains(&name::key(word.text))
    }

    fn wrong_sort<T>(&mut self, word: Word<'_>, wanted: &str, found: &str) -> Option<T> {
        let article = if wanted.starts_with(['a', 'o']) { "an" } else { "a" };
        let message =
            format!("\"{}\" is {found}, but {article} {wanted} must stand here", word.text);
        self.report.error(Code::WRONG_SORT, word.span, message);
        None
    }
}
