//! The review of an exercise, whether it was played or marked on paper.
//!
//! | File | Its job |
//! |---|---|
//! | `account` | What happened, and the score of any part of it |
//! | `form` | What an evaluator is asked to mark |
//! | `marks` | An account from an evaluator's marks |
//! | `assessment` | Strengths, areas to improve and ratings |

pub mod account;
mod assessment;
#[cfg(feature = "import")]
pub mod form;
#[cfg(feature = "import")]
pub mod marks;

pub use assessment::{Assessment, Improvement, Rating, Review};
