//! The names, roles and attributes that may stand in an atom, a query, a formula or a sentence.

use std::collections::BTreeSet;

use super::item::{Completion, CompletionSort};
use super::members::members;
use crate::api::editing::SymbolSort;
use crate::api::editing::assist::describe::summary;
use crate::api::editing::assist::fillers::{attributes_of, fillers};
use crate::api::editing::assist::relations::{self, BuiltIn};
use crate::api::editing::assist::translation_paths::text_paths;
use crate::api::editing::assist::view::{Known, View};
use crate::api::editing::syntax::{Cursor, Expected, Group, Language, NodeSort, Slot, role_uses};
use crate::base::source::name;

/// What a sentence may ask of any role.
const FORMS: [(&str, &str); 3] =
    [("a", "as in \"a tap\""), ("the", "as in \"the tap\""), ("text", "with no article")];

pub fn names(view: &View<'_>, cursor: &Cursor) -> Vec<Completion> {
    let mut list = List { view, cursor, items: Vec::new() };
    match (cursor.expected, cursor.slot()) {
        (_, Slot::Prose) => list.declared(),
        (Expected::Names(_), Slot::Attribute(name))
            if view.find(name, &[SymbolSort::Adaptable]).is_some() =>
        {
            return members(view, Group::Variant, false);
        }
        (Expected::Names(_) | Expected::Keys(_), _) => list.declared(),
        (Expected::Words(words, _), _) => {
            list.items.extend(words.iter().copied().map(Completion::word));
            list.declared();
        }
        (Expected::Anchors(words), _) => {
            list.items.extend(words.iter().copied().map(Completion::word));
            list.roles("");
            list.declared();
        }
        (_, Slot::Mention) => list.mentions(),
        (_, Slot::Attribute(role)) => list.attributes(role),
        (Expected::Roles, _) => list.roles(""),
        (Expected::RoleAttribute { .. }, _) => list.roles("."),
        (Expected::Formula, _) => {
            list.declared();
            list.roles(".");
            list.built_in(relations::functions());
        }
        (_, Slot::Head) => list.heads(),
        (_, Slot::Argument(head, position)) => list.arguments(head, position),
        (_, Slot::Operand) => {
            list.roles("");
            list.declared();
            list.built_in(relations::functions());
        }
    }
    list.items
}

struct List<'a> {
    view: &'a View<'a>,
    cursor: &'a Cursor,
    items: Vec<Completion>,
}

impl List<'_> {
    fn heads(&mut self) {
        let expected = self.cursor.expected;
        let before = self.cursor.before().trim_end();
        let is_rule_head = self.view.language == Language::Rules && !before.contains(":-");
        self.declared();
        match expected {
            Expected::Query(_) if is_rule_head => return self.built_in(relations::verdicts()),
            Expected::Query(dialect) => self.built_in(relations::of(dialect)),
            Expected::Needs => self.built_in(relations::in_needs()),
            Expected::Effects | Expected::Guards => {}
            _ => return,
        }
        if before.ends_with("not") {
            return;
        }
        self.items.push(Completion::word("not").followed_by(" "));
        // A comparison starts with a role.
        if expected != Expected::Effects {
            self.roles("");
        }
    }

    fn arguments(&mut self, head: &str, position: usize) {
        let expected = self.cursor.expected;
        let is_kind = expected == Expected::Needs && head == "is" && position == 1;
        if !is_kind {
            self.roles("");
        }
        self.declared();
        if let Expected::Query(dialect) = expected
            && let Some(relation) = relations::find(dialect, head)
        {
            let constants = relation.column(position);
            self.items.extend(constants.words.iter().copied().map(Completion::word));
            if let Some(group) = constants.group {
                self.items.extend(members(self.view, group, false));
            }
        }
    }

    /// The domain's own names come before those of a built-in domain that it includes.
    fn declared(&mut self) {
        let sorts = self.view.sorts_at(self.cursor);
        let mut names =
            Vec::from_iter(self.view.names.iter().filter(|it| sorts.contains(&it.sort)));
        let keys = self.cursor.tree.keys_to(self.cursor.node);
        // Nothing is a sort of itself.
        if let [.., own, "is"] = keys[..] {
            names.retain(|it| !name::same(self.view.spelling(it), own));
        }
        if self.cursor.expected == Expected::Keys(&[SymbolSort::Method]) {
            let task = keys.get(2).copied().unwrap_or_default();
            names.retain(|it| it.owner.as_ref().is_some_and(|owner| name::same(owner, task)));
        }
        let rank = |known: &Known| sorts.iter().position(|&sort| sort == known.sort);
        names.sort_by_key(|&known| (known.is_builtin, rank(known), &known.name));
        for known in names {
            self.items.push(self.name(known));
        }
    }

    fn name(&self, known: &Known) -> Completion {
        let cursor = self.cursor;
        let slot = cursor.slot();
        let is_atom = slot == Slot::Head && cursor.expected.has_roles();
        // In a rule, a capital would make the name a variable; and in an atom, a role.
        let is_argument = matches!(slot, Slot::Argument(..) | Slot::Operand);
        let spelling = self.view.spelling(known);
        let label = if is_argument && name::is_role(spelling) {
            spelling.to_lowercase()
        } else {
            spelling.to_owned()
        };
        let item = Completion::new(&label, CompletionSort::Name(known.sort));
        let item = item.detail(format!("{} {}", known.sort, known.signature()));
        let summary = self.view.domain.and_then(|it| summary(known, it.semantics().model));
        let item = item.documented(summary);
        if is_atom {
            return self.call(item, &self.arguments_for(known));
        }
        let is_key = matches!(cursor.expected, Expected::Keys(_))
            || slot == Slot::Prose
            || cursor.expected == Expected::RoleAttribute { is_key: true };
        let lacks_colon = is_key && cursor.may_be_key() && !cursor.is_key();
        item.followed_by(if lacks_colon { ": " } else { "" })
    }

    /// What to put in the brackets at first. A service has no parameters, so its role is named after it.
    fn arguments_for(&self, known: &Known) -> Vec<String> {
        let key = self.cursor.site().key;
        let mut arguments = known.params.clone();
        if known.sort == SymbolSort::Service && key != "brings" {
            let mut letters = self.view.spelling(known).chars();
            let first = letters.next().filter(char::is_ascii_alphabetic);
            let role =
                first.map(|first| format!("{}{}", first.to_ascii_uppercase(), letters.as_str()));
            arguments = vec![role.unwrap_or_else(|| "Role".to_owned())];
        }
        // Only a need brings a new role into being.
        if known.sort == SymbolSort::Service
            && matches!(self.cursor.expected, Expected::Effects | Expected::Guards)
            && let Some(role) = self.role_names().into_iter().next()
        {
            arguments = vec![role];
        }
        if matches!(key, "init" | "story")
            && let Some(first) = arguments.first_mut()
        {
            *first = "Self".to_owned();
        }
        arguments
    }

    fn built_in(&mut self, all: impl Iterator<Item = BuiltIn>) {
        for built_in in all {
            // A domain's own relation hides a built-in one.
            if self.view.find(built_in.name, self.cursor.expected.heads()).is_some() {
                continue;
            }
            let item = Completion::new(built_in.name, CompletionSort::BuiltIn);
            let item =
                item.detail(built_in.signature).documented(Some(built_in.meaning.to_owned()));
            self.items.push(self.call(item, &built_in.params()));
        }
    }

    /// Adds the brackets, unless they are there. Within braces, a comma calls for quotes.
    fn call(&self, item: Completion, arguments: &[impl AsRef<str>]) -> Completion {
        let cursor = self.cursor;
        if arguments.is_empty() || self.view.buffer.text[cursor.word.end..].starts_with('(') {
            return item;
        }
        let numbered = arguments.iter().zip(1..);
        let places = numbered.map(|(it, number)| format!("${{{number}:{}}}", it.as_ref()));
        let call = format!("{}({})", item.label, Vec::from_iter(places).join(", "));
        let node = &cursor.tree.nodes[cursor.node];
        let is_map_value = node.parent.is_some_and(|it| cursor.tree.is(it, NodeSort::Key));
        let is_whole = !node.is_quoted && node.range.len() == cursor.word.len() + 1;
        if arguments.len() > 1 && is_whole && is_map_value && cursor.tree.is_in_flow(cursor.node) {
            return item.snippet(format!("\"{call}\""));
        }
        item.snippet(call)
    }

    fn roles(&mut self, ending: &str) {
        let is_query = matches!(self.cursor.expected, Expected::Query(_));
        let sort = if is_query { SymbolSort::Variable } else { SymbolSort::Role };
        for role in self.role_names() {
            let item = Completion::new(&role, CompletionSort::Name(sort)).detail(sort.to_string());
            self.items.push(item.followed_by(ending));
        }
    }

    fn mentions(&mut self) {
        let is_open = self.cursor.before().ends_with('{');
        let is_closed = self.view.buffer.text[self.cursor.word.end..].starts_with(['}', '.']);
        self.roles(if is_open && !is_closed { "}" } else { "" });
    }

    /// A translation has the roles of the text that it translates.
    fn role_names(&self) -> Vec<String> {
        let cursor = self.cursor;
        if cursor.site().key != "translations" {
            return role_uses(cursor, true).into_iter().map(|used| used.role).collect();
        }
        let keys = cursor.tree.keys_to(cursor.node);
        let path = keys.iter().skip_while(|&&key| key != "translations").nth(2).unwrap_or(&"");
        let paths = self.view.domain.map(|it| text_paths(it.semantics().model)).unwrap_or_default();
        let text = paths.into_iter().find(|text| name::same(&text.path, path));
        text.map(|text| text.roles).unwrap_or_default()
    }

    /// Those that a filler of the role is known to have come first.
    fn attributes(&mut self, role: &str) {
        let mut likely = BTreeSet::new();
        if let Some(semantics) = self.view.domain.map(|domain| domain.semantics()) {
            let kinds = fillers(semantics, &role_uses(self.cursor, false), role);
            likely.extend(kinds.into_iter().flatten().flat_map(|it| attributes_of(semantics, it)));
        }
        self.declared();
        self.items.sort_by_key(|item| !likely.contains(&name::key(&item.label)));
        if self.cursor.expected != Expected::Sentence {
            return;
        }
        let likely_count =
            self.items.iter().filter(|it| likely.contains(&name::key(&it.label))).count();
        let forms = FORMS.map(|(form, meaning)| Completion::word(form).detail(meaning));
        self.items.splice(likely_count..likely_count, forms);
        if !self.view.buffer.text[self.cursor.word.end..].starts_with('}') {
            self.items.iter_mut().for_each(|item| item.text.push('}'));
        }
    }
}
