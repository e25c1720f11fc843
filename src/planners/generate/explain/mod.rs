//! What a search did or ran into, in the domain's own names.

mod blockers;
mod choices;
mod conflicts;
mod limits;
mod numbers;

pub use choices::choices;
pub use conflicts::conflict;
pub use limits::too_few_variants;
