//! Playing a drill, recording its result, and replaying a log.
//!
//! A [`Session`] is a [playthrough](crate::live::Playthrough) that knows whose it is. Every front
//! records results through it, so they all follow one rule.
//!
//! ```
//! use drillsmith::api::play::{self, SessionOptions};
//! use drillsmith::live::Move;
//! use drillsmith::{Domain, Request};
//!
//! let domain = Domain::builtin("first-aid")?;
//! let scenario = domain.generator(&Request::new().task("treat_burn"))?.generate(7)?;
//! let mut session = play::start(&domain, &scenario, &SessionOptions::default())?;
//! while let Some(hint) = session.play(Move::Hint).hint {
//!     session.play(hint);
//! }
//! let replayed = play::replay(&domain, session.playthrough().log())?;
//! assert!(replayed.warnings.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod replay;
mod session;
mod text;

pub use replay::{Replayed, replay, replay_coaching, replay_unchecked};
#[cfg(feature = "store")]
pub use session::start_enrolled;
pub use session::{Session, SessionOptions, Transcript, coach, start};
pub use text::{brief_text, clock_text, menu_text, options_text, reply_text, typed_seconds};
