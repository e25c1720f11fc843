//! Turns a domain's `tell`, `label` and `attrs` into sentences, in one of its languages.

mod attrs;
pub mod english;
mod grammar;
mod labels;
mod language;
mod levels;
mod referent;
mod voice;

pub use attrs::{Attrs, Picker};
pub use grammar::Grammar;
pub use language::Language;
pub use levels::nearest;
pub use referent::{Referent, spell};
pub use voice::{Cast, Voice};
