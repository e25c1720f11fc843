//! Help at a cursor: completions, hovers, signatures and quick fixes.

mod completion;
mod describe;
mod fillers;
mod fixes;
mod hover;
mod markdown;
mod relations;
mod signature;
mod translation_paths;
mod view;

pub use completion::{Completion, CompletionSort, Completions, complete};
pub use fixes::{Fix, fixes};
pub use hover::{Hover, hover};
pub use signature::{Signature, signature};
pub use view::{Known, View};
