//! What a scenario has for a team: its players, the paths through its decisions, and its clock.
//!
//! | File | Its job |
//! |---|---|
//! | `record` | Players, objectives, options and injects as a scenario saves them |
//! | `paths` | The ways through a scenario's decisions |
//! | `timetable` | When each step and inject of one path comes |
//! | `roster`, `casting` | Who may do each step, and who is given it |

mod casting;
mod paths;
pub mod record;
mod roster;
mod timetable;

pub use casting::{Job, cast, injects_needed, jobs};
pub use paths::{MAX_PATHS, Path, Paths};
pub use roster::Roster;
pub use timetable::{Fault, Timed, Timetable};

/// Whether one node must come before another.
pub type Before<'b> = &'b dyn Fn(usize, usize) -> bool;
