//! Tests of the library and the command, as their users see them.
//!
//! Where a test compares with a saved file, `BLESS=1 cargo test` rewrites that file.

mod cases;
mod command;
mod first_aid;
mod manual;
mod reading;
mod search;
mod support;
mod verify;
mod wording;
