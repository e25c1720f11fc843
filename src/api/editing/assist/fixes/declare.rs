//! Fixes that add what a finding says is missing.

use super::insertion::{Entry, insert_in_section, insert_under};
use super::mend::{Mend, quoted};
use crate::api::editing::SymbolSort::{self, *};
use crate::api::editing::assist::view::View;
use crate::api::editing::syntax::{Cursor, Expected, SECTIONS, arguments, scan};
use crate::base::source::{Code, Diagnostic, name};

/// `offset` lies in the text that the diagnostic is about.
pub fn declare(view: &View<'_>, diagnostic: &Diagnostic, offset: usize) -> Vec<Mend> {
    if diagnostic.code == Code::NO_TEMPLATE {
        return Vec::from_iter(template(view));
    }
    let Some(cursor) = Cursor::at(&view.buffer.text, view.language, offset) else {
        return Vec::new();
    };
    match diagnostic.code {
        Code::UNKNOWN_NAME => missing_name(view, diagnostic, &cursor),
        Code::CANNOT_ACT if cursor.is_key() => {
            let changes =
                insert_under(&cursor.tree, cursor.node, &Entry { name: "agent", value: "true" });
            let title = "Add agent: true".to_owned();
            Vec::from_iter(changes.map(|changes| Mend { title, changes }))
        }
        _ => Vec::new(),
    }
}

/// A fix for each sort of name that may stand there.
fn missing_name(view: &View<'_>, diagnostic: &Diagnostic, cursor: &Cursor) -> Vec<Mend> {
    let text = &view.buffer.text;
    let word = &text[cursor.word.clone()];
    let is_the_name = quoted(&diagnostic.message).is_some_and(|it| name::same(it, word));
    if !is_the_name || cursor.expected == Expected::TranslationPath {
        return Vec::new();
    }
    let params = params_for(&arguments(&text[cursor.word.end..]));
    let mut mends = Vec::new();
    let mut sorts = Vec::from_iter(view.sorts_at(cursor));
    // An effect most often sets a state.
    sorts.sort_by_key(|&sort| sort != State || cursor.site().key != "effects");
    for sort in sorts {
        let is_possible = match sort {
            Service => params.len() <= 1,
            Relation => !params.is_empty(),
            ValueSet | Template | Test => false,
            _ => true,
        };
        if is_possible {
            mends.extend(declaration(cursor, word, sort, &params));
        }
    }
    mends
}

/// An argument that is a role gives its name to the parameter.
fn params_for(arguments: &[&str]) -> Vec<String> {
    let mut params: Vec<String> = Vec::new();
    for (argument, number) in arguments.iter().zip(1..) {
        let is_new = params.iter().all(|param| !name::same(param, argument));
        let is_usable = name::is_role(argument) && *argument != "Self" && is_new;
        params.push(if is_usable { (*argument).to_owned() } else { format!("Thing{number}") });
    }
    params
}

fn declaration(cursor: &Cursor, word: &str, sort: SymbolSort, params: &[String]) -> Option<Mend> {
    let (section, _) = SECTIONS.iter().find(|&&(_, own)| own == sort)?;
    let listed = params.join(", ");
    let mut name = word.to_owned();
    let mut keys = Vec::new();
    match sort {
        State | Relation if !params.is_empty() => name = format!("{word}({listed})"),
        Action | Task if !params.is_empty() => keys.push(format!("params: [{listed}]")),
        _ => {}
    }
    let site = cursor.site();
    let is_agents = matches!(site.key, "can" | "story" | "if_missed")
        || matches!(site.owner, "trigger" | "inject" | "miss" | "direction") && site.key == "do";
    if sort == Action && is_agents {
        keys.push(format!("by: {}", params.first().map_or("Who", String::as_str)));
    }
    if sort == Task {
        keys.push("methods: {standard: {steps: []}}".to_owned());
    }
    let value = match sort {
        Level => "0.5".to_owned(),
        _ if keys.is_empty() => String::new(),
        _ => format!("{{{}}}", keys.join(", ")),
    };
    let changes = insert_in_section(&cursor.tree, section, &Entry { name: &name, value: &value })?;
    Some(Mend { title: format!("Declare the {sort} {word}"), changes })
}

/// A template that calls the domain's first task, or else its first action.
fn template(view: &View<'_>) -> Option<Mend> {
    let own = |sort| view.names.iter().find(|known| known.sort == sort && !known.is_builtin);
    let step = own(Task).or_else(|| own(Action))?;
    let value = format!("{{steps: [{}]}}", step.signature());
    let tree = scan(&view.buffer.text, view.language);
    let changes = insert_in_section(&tree, "templates", &Entry { name: "main", value: &value })?;
    Some(Mend { title: format!("Add a template that calls {}", step.name), changes })
}
