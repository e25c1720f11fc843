//! Writes objects as a person would, with every text quoted so that no reader takes it for more.

use super::columns::Column;
use super::objects::{Entry, Object};
use super::report::Problem;
use super::sheet::MOST_BYTES;

/// Words that YAML 1.1 or 1.2 does not read as text.
const RESERVED: &[&str] = &["true", "false", "null", "yes", "no", "on", "off", "y", "n"];

pub fn write(objects: &[Object<'_>]) -> Result<String, Problem> {
    let mut yaml = Draft(String::from("objects:\n"));
    for object in objects {
        yaml.push(&format!("  {}:\n", name(&object.name)))?;
        for entries in object.entries.chunk_by(|a, b| a.column.key() == b.column.key()) {
            yaml.key(entries)?;
        }
    }
    Ok(yaml.0)
}

/// Never grows beyond what a domain's file may hold.
struct Draft(String);

impl Draft {
    fn push(&mut self, text: &str) -> Result<(), Problem> {
        self.0.push_str(text);
        if self.0.len() > MOST_BYTES { Err(Problem::too_big("the YAML would be")) } else { Ok(()) }
    }

    /// Writes the entries that share a key.
    fn key(&mut self, entries: &[Entry<'_>]) -> Result<(), Problem> {
        let column = entries[0].column;
        self.push(&format!("    {}:", column.key()))?;
        if entries.iter().all(|entry| entry.value.is_none()) && *column != Column::Props {
            let items: Vec<&str> = entries.iter().map(|entry| entry.item.as_str()).collect();
            return self.push(&format!(" [{}]\n", items.join(", ")));
        }
        for Entry { column, item, value, .. } in entries {
            self.push(&match (column, value) {
                (Column::Attr(key) | Column::Data(key), Some(value)) => {
                    format!("\n      {}: {value}", name(key))
                }
                (Column::Label, Some(text)) if entries.len() > 1 => format!("\n      text: {text}"),
                (Column::Article(form), Some(value)) => format!("\n      {form}: {value}"),
                (Column::Offers, Some(range)) => {
                    format!("\n      - {{service: {item}, difficulty: {range}}}")
                }
                (Column::Can, rating) => {
                    format!("\n      {item}: {}", rating.as_deref().unwrap_or("1"))
                }
                (_, Some(value)) => format!(" {value}"),
                (_, None) => format!("\n      - {item}"),
            })?;
        }
        self.push("\n")
    }
}

/// A name, an atom or a key, quoted only where it must be.
pub fn name(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic)
        && text.chars().all(super::name::is_name_char)
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_plain { text.to_owned() } else { quoted(text) }
}

/// A text in which the domain would take `$` for the start of a role.
pub fn sentence(text: &str) -> String {
    quoted(&text.replace('$', "$$"))
}

pub fn quoted(text: &str) -> String {
    let mut yaml = String::from('"');
    for character in text.chars() {
        let is_unprintable = character.is_control()
            || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        match character {
            '"' | '\\' => yaml.extend(['\\', character]),
            '\n' => yaml.push_str("\\n"),
            _ if is_unprintable => yaml.push_str(&format!("\\u{:04x}", u32::from(character))),
            _ => yaml.push(character),
        }
    }
    yaml + "\""
}
