//! Files as users save them: where they come from, decoding, positions, YAML, names and diagnostics.
//!
//! Nothing here knows what a domain is.

mod codes;
pub mod decode;
mod diagnostic;
mod event;
mod fields;
pub mod files;
mod insertions;
mod intake;
pub mod json;
pub mod limits;
pub mod name;
mod origin;
mod patch;
pub mod quote;
mod recording;
mod report;
mod scalar;
mod sources;
mod span;
mod spelling;
mod syntax;
mod tree;
pub mod typography;
mod yaml;

pub use codes::{Code, Severity};
pub use diagnostic::{Diagnostic, Error, Location};
pub use fields::{Fields, Layer};
pub use insertions::Insertions;
pub use intake::items_in;
pub use origin::Source;
pub use patch::Patch;
pub use recording::Recording;
pub use report::Report;
pub use sources::Sources;
pub use span::Span;
pub use spelling::Spelling;
pub use tree::{Entry, Node, Value, Word};
pub use yaml::{parse, replay};
