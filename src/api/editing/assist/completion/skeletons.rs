//! Snippets to start from: a whole domain, and one declaration of each sort.

use super::item::{Completion, CompletionSort};
use crate::api::editing::SymbolSort::{self, *};
use crate::api::editing::assist::markdown::block;
use crate::api::editing::assist::view::View;
use crate::api::editing::syntax::Cursor;

/// It gives a drill as it stands.
const DOMAIN: &str = r"name: ${1:cleaning}
settings: [${2:kitchen}]
# What objects can offer, and steps can need.
services: [${3:spill}, ${4:wiping}]
objects:
  ${5:puddle}: {offers: ${3:spill}, expected_in: ${2:kitchen}}
  ${6:mop}: {offers: ${4:wiping}, expected_in: ${2:kitchen}}
# A word with a capital is a role, which an object fills.
actions:
  ${7:wipe}:
    params: [Mess]
    needs: ${4:wiping}(Tool)
    tell: ${8:Wipe up} \$Mess with \$Tool.
# A task has one method or several, each with its steps.
tasks:
  ${9:clear_up}:
    params: [Mess]
    methods:
      ${10:by_hand}:
        needs: ${3:spill}(Mess)
        steps:
          - ${7:wipe}(Mess)
# A template is a whole exercise.
templates:
  ${11:mishap}:
    brief: ${12:Make the floor safe again.}
    steps:
      - ${9:clear_up}(Mess)
$0";

/// For each sort, what the skeleton is called, and its text.
const DECLARATIONS: &[(SymbolSort, &str, &str)] = &[
    (Setting, "setting", "${1:name}:\n  brief: ${2:Where the trainee is.}"),
    (Service, "service", "${1:name}:"),
    (State, "state", "${1:name}(${2:Thing}):"),
    (Relation, "relation", "${1:name}(${2:Tool}, ${3:Thing}):"),
    (Level, "level", "${1:name}: ${2:0.5}"),
    (ValueSet, "set of values", "${1:name}: [${2:one}, ${3:other}]"),
    (Type, "type", "${1:name}:\n  $0"),
    (Object, "object", "${1:name}:\n  offers: $0"),
    (Object, "agent", "${1:name}:\n  agent: true\n  offers: $0"),
    (
        Action,
        "action",
        "${1:name}:\n  params: [${2:Who}]\n  tell: ${3:What the trainee does.}\n  needs: $0",
    ),
    (
        Action,
        "agent's action",
        "${1:name}:\n  params: [${2:Who}]\n  by: ${2:Who}\n  tell: \\$${2:Who} ${3:does something.}",
    ),
    (
        Task,
        "task",
        "${1:name}:\n  params: [${2:Who}]\n  methods:\n    ${3:standard}:\n      steps:\n        - $0",
    ),
    (Method, "method", "${1:name}:\n  difficulty: ${2:beginner}\n  steps:\n    - $0"),
    (
        Template,
        "template",
        "${1:name}:\n  brief: ${2:What the trainee is told.}\n  steps:\n    - $0",
    ),
    (Player, "player", "${1:name}:\n  brief: ${2:What they alone are told.}"),
    (Objective, "objective", "${1:name}:\n  about: ${2:What is assessed.}"),
    (Test, "test of order", "${1:name}:\n  order: [$0]"),
    (Test, "test with a query", "${1:name}:\n  never: $0"),
    (
        Adaptable,
        "adaptable element",
        "${1:name}:\n  variants:\n    ${2:calm}: {difficulty: ${3:0.2}}",
    ),
    (Norm, "norm", "${1:name}:\n  never: [$0]"),
    (Attribute, "attribute", "${1:name}: ${2:20..60}"),
];

pub fn for_empty_file() -> Vec<Completion> {
    let whole = skeleton("domain", DOMAIN).detail("a small domain that gives a drill");
    let extension = "name: ${1:my-course}\ninclude: ${2:first-aid}\nobjects:\n  $0";
    vec![whole, skeleton("extension", extension).detail("additions to a built-in domain")]
}

/// Where a new name stands. Attributes and players are declared wherever they occur, so the known
/// ones are offered too.
pub fn for_declaration(view: &View<'_>, cursor: &Cursor, sort: SymbolSort) -> Vec<Completion> {
    let mut items = Vec::new();
    let lacks_colon = cursor.may_be_key() && !cursor.is_key();
    if lacks_colon && !cursor.tree.is_in_flow(cursor.node) && !cursor.is_item() {
        for (_, label, snippet) in DECLARATIONS.iter().filter(|(own, ..)| *own == sort) {
            items.push(skeleton(&format!("new {label}"), snippet));
        }
    }
    if cursor.may_be_key() && matches!(sort, Attribute | Player) {
        for known in view.names.iter().filter(|known| known.sort == sort) {
            let item =
                Completion::new(&known.name, CompletionSort::Name(sort)).detail(sort.to_string());
            items.push(item.followed_by(if lacks_colon { ": " } else { "" }));
        }
    }
    items
}

fn skeleton(label: &str, snippet: &str) -> Completion {
    let item = Completion::new(label, CompletionSort::Skeleton).snippet(snippet.to_owned());
    let shown = block(item.text.trim_end());
    item.documented(Some(shown))
}
