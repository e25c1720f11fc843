//! The hash by which a stored scenario or log recognises the domain that it came from.
//!
//! The hash is the 64-bit XXH3 of the domain's *canonical form*: the resolved [`Model`] as compact
//! JSON. This folder defines that form. Users' files hold these hashes, so the form is a stored
//! format: its keys are string literals that keep their spelling and order, whatever the model
//! calls a field.
//!
//! # What counts
//!
//! All that the domain declares counts, including its wording and translations, its rules, and its
//! `about` and `data`. These do not:
//!
//! - Layout: comments, the order of keys and of rules, the division into files, and positions.
//! - `checks`, `tests` and warnings, which change no scenario.
//! - What follows from the rest, such as the indexes of names and the compiled Datalog programs.
//!
//! An id is written as its number, which follows the order of names. Maps and sorted lists are
//! written in the model's order, so the order of the variants of `Subject`, `Phrase`, `Callee`,
//! `Element` and `Relation` counts too. A new variant may go anywhere among them.
//!
//! # Adding to the language
//!
//! Each struct is destructured without `..` and each enum is matched in full, so a new field or
//! variant does not compile until it is dealt with here.
//!
//! - Write a new field with [`only_if`](writer::only_if), so that it is left out where a domain
//!   does not use it. Such domains then keep their hash. `done_with` in `script.rs` is an example.
//! - Give a new variant a new tag.
//! - Bind a field that should not count to `_`.
//!
//! Then add a fixture that uses it to `tests/hashes`. The hashes of those already there never
//! change.

mod clause;
mod declarations;
mod direction;
mod numbers;
mod organisation;
mod script;
mod space;
mod team;
mod writer;

use compact_str::{CompactString, format_compact};

pub use clause::canonical_clause;
use writer::{Canonical, Writer};

use super::Model;

/// A domain's hash, as 16 hexadecimal digits.
pub fn of(model: &Model) -> CompactString {
    let mut writer = Writer::new();
    model.write(&mut writer);
    format_compact!("{:016x}", writer.finish())
}
