//! The course of a drill: how its numbers run over time.
//!
//! One [`Simulation`] serves the generator, the pack and play. The verifier has code of its own.
//!
//! | File | Its job |
//! |---|---|
//! | `scene`, `reader` | The objects and offers that have numbers, and reading a formula among them |
//! | `simulation`, `cell`, `trends` | The numbers at one time, and moving that time on |
//! | `schedule`, `expected` | What a plan demands of the numbers, and the course on which that is judged |
//! | `demand`, `aim` | What a request demands of them, and what the prover wants |
//! | `unknowns`, `space`, `solver`, `envelope`, `draw` | Drawing numbers that meet all those demands |
//! | `record`, `saved` | A course as a scenario saves it, and simulating that again |

mod aim;
mod cell;
mod demand;
mod draw;
mod envelope;
mod expected;
mod reader;
pub mod record;
mod saved;
mod scene;
mod schedule;
mod simulation;
mod solver;
mod space;
mod trends;
mod unknowns;

pub use aim::{Aim, Readings};
pub use demand::Where;
pub use draw::Draw;
pub use expected::Happening;
pub use saved::with_plan;
pub use scene::Scene;
pub use schedule::{Breach, Demand, Plan, Schedule};
pub use simulation::{Fired, Simulation};
pub use solver::{Failure, Solver, Unsolved};
pub use unknowns::ANY_LEVEL;
