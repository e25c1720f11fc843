//! Finds what is to be renamed, and says why if it cannot be.

use serde::{Deserialize, Serialize};

use super::{Index, Symbol, SymbolSort};
use crate::base::source::{Code, Diagnostic, Error, Location, name};
use crate::model::text::english;

/// What to rename.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Target {
    /// A name. If several things have it, it follows a section, as in `services.fire` or
    /// `tasks.treat_burn.methods.small`.
    Name(String),
    /// The name that stands here.
    At(Location),
}

impl Target {
    pub(super) fn find<'i>(&self, index: &'i Index) -> Result<&'i Symbol, Error> {
        let symbol = match self {
            Target::Name(text) => by_name(index, text)?,
            Target::At(location) => match index.at(location) {
                Some((symbol, _)) => symbol,
                None => {
                    let mistake = Diagnostic::error(Code::UNKNOWN_NAME, "no name stands here");
                    return Err(mistake.at(location.clone()).into());
                }
            },
        };
        let Symbol { name, sort, .. } = symbol;
        let (why, help) = match sort {
            _ if symbol.is_builtin => (
                "belongs to a built-in domain",
                "to word it otherwise, give it a `label` under `extend`",
            ),
            SymbolSort::Role
            | SymbolSort::Attribute
            | SymbolSort::Level
            | SymbolSort::Adaptable => (
                "is in saved drills and requests, and cannot keep a former name",
                "if nothing that has it is saved yet, change it by hand",
            ),
            _ => return Ok(symbol),
        };
        let message = format!("the {sort} \"{name}\" {why}, so it is not renamed");
        Err(Diagnostic::error(Code::UNSUPPORTED, message).with_help(help).into())
    }
}

fn by_name<'i>(index: &'i Index, text: &str) -> Result<&'i Symbol, Error> {
    let is_local = |symbol: &Symbol| matches!(symbol.sort, SymbolSort::Role | SymbolSort::Variable);
    let all = || index.symbols().iter().filter(|symbol| !is_local(symbol));
    let is_meant =
        |symbol: &&Symbol| name::same(&symbol.name, text) || name::same(&path(symbol), text);
    let mut found = Vec::from_iter(all().filter(is_meant));
    if found.is_empty() {
        found.extend(all().filter(|symbol| symbol.was.iter().any(|was| name::same(was, text))));
    }
    // What cannot be renamed is not meant, if something else has the name.
    if found.iter().any(|symbol| symbol.sort != SymbolSort::Attribute) {
        found.retain(|symbol| symbol.sort != SymbolSort::Attribute);
    }
    match found[..] {
        [only] => Ok(only),
        [] => {
            let nearest = name::suggest(text, all().map(|symbol| symbol.name.as_str()));
            Err(Error::new(
                Code::UNKNOWN_NAME,
                None,
                format!("the domain has no \"{text}\"{nearest}"),
            ))
        }
        _ => {
            let paths = Vec::from_iter(found.iter().map(|symbol| path(symbol)));
            let message = format!("\"{text}\" is the name of {}", english::listing(&paths));
            Err(Diagnostic::error(Code::AMBIGUOUS, message)
                .with_help("write one of those in full")
                .into())
        }
    }
}

/// A name after its section, as in a translation's path.
fn path(symbol: &Symbol) -> String {
    let section = match (symbol.sort, &symbol.owner) {
        (SymbolSort::Method, Some(task)) => format!("tasks.{task}.methods"),
        (SymbolSort::Value | SymbolSort::ValueSet, _) => "values".to_owned(),
        (SymbolSort::Adaptable, _) => "adaptable".to_owned(),
        (sort, _) => format!("{sort}s"),
    };
    format!("{section}.{}", symbol.name)
}
