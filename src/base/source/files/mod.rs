//! The interface through which files are read, and its implementations.

mod disk;
mod drafts;
mod interface;
mod memory;
pub mod place;
mod reservation;
mod transcript;

pub use disk::Disk;
pub use drafts::Drafts;
pub use interface::{FileKind, Files, normalise, not_found, within_limit};
pub use memory::Memory;
pub use reservation::StoreReservation;
pub use transcript::Transcript;
