//! A Datalog engine for rules that are known only at run time. It knows nothing of domains.
//!
//! [`syntax`] parses clauses. A [`Program`] resolves their names and checks that they are safe and
//! stratified. A [`Database`] derives the relations that are asked for, one stratum at a time, by
//! semi-naive evaluation on datafrog. A [`Repairer`] explains why a fact was not derived.
//! An [`Incremental`] database keeps its relations up to date while the given facts change.

mod budget;
mod database;
mod expression;
mod flow;
mod incremental;
mod join;
mod numeral;
mod plan;
mod program;
mod proofs;
mod repair;
mod resolve;
mod row;
mod rule;
mod strata;
mod symbols;
pub mod syntax;
mod table;
#[cfg(test)]
mod tests;

pub use database::{Checkpoint, Database, Source};
pub use expression::{Expression, MAX_DECIMALS, Operation, round_to, without_noise};
pub use flow::Column;
pub use incremental::{Incremental, Version};
pub use program::Program;
pub use repair::{Attempt, Outcome, Repairer};
pub use rule::{Atom, Calculation, Literal, Pattern, Pred, Rule, Term};
pub use symbols::{Symbol, Symbols};
pub use table::Table;
