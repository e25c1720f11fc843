//! Names that every PDDL parser takes: ASCII, with a letter first, and no word of the language.

use compact_str::{CompactString, format_compact};
use rustc_hash::FxHashSet;

const RESERVED: &[&str] = &[
    "all",
    "always",
    "and",
    "assign",
    "at",
    "decrease",
    "define",
    "domain",
    "duration",
    "either",
    "end",
    "entity",
    "exists",
    "forall",
    "imply",
    "increase",
    "length",
    "maximize",
    "minimize",
    "not",
    "number",
    "object",
    "or",
    "over",
    "parallel",
    "preference",
    "problem",
    "root",
    "serial",
    "sometime",
    "sortof",
    "start",
    "typeof",
    "when",
    "within",
];

/// One name space.
#[derive(Default)]
pub struct Namer(FxHashSet<CompactString>);

impl Namer {
    /// A name that it has not given before, from some words.
    pub fn name(&mut self, words: &[&str]) -> CompactString {
        let mut stem = CompactString::default();
        for character in words.join("-").chars() {
            match character {
                _ if character.is_ascii_alphanumeric() || character == '_' => stem.push(character),
                // Two in a row mark what the lowering adds.
                '-' if stem.ends_with('-') => stem.push('_'),
                '-' => stem.push('-'),
                _ => stem += &format!("u{:x}_", u32::from(character)),
            }
        }
        if !stem.starts_with(|first: char| first.is_ascii_alphabetic())
            || RESERVED.contains(&stem.to_lowercase().as_str())
        {
            stem.insert_str(0, "x-");
        }
        let mut candidates =
            (1..).map(
                |number| {
                    if number == 1 { stem.clone() } else { format_compact!("{stem}-{number}") }
                },
            );
        candidates.find(|name| self.0.insert(name.to_lowercase())).unwrap_or_default()
    }
}
