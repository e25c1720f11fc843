//! Runs a domain's `tests`, and lets Datalog rules see one drill.
//!
//! A claim becomes a goal for [the prover](crate::planners::generate::prove): a drill that breaks it.

mod counterexample;
mod drill;
mod evaluator;
mod judge;
mod outcome;
mod path;
mod play;
mod question;
mod scope;
mod team;

pub use drill::Drill;
pub use evaluator::DrillEvaluator;
pub use judge::{Effort, judge};
pub use outcome::{Counterexample, DrillLine, DrillPart, TestOutcome, TestResult};
pub use path::with_options;
pub use scope::check_scopes;
