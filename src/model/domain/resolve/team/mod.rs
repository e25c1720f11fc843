//! The keys of teams, decisions and the clock.
//!
//! | File | Its job |
//! |---|---|
//! | `players` | `players`, and the `by` and `to` that name them |
//! | `objectives` | `objectives` and `trains` |
//! | `decisions` | `decide` items |
//! | `injects` | `injects` |

mod decisions;
mod injects;
mod objectives;
mod players;
