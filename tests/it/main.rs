//! Tests of the library and the command, as their users see them.
//!
//! Where a test compares with a saved file, `BLESS=1 cargo test` rewrites that file.

mod built_in;
mod cases;
mod check;
mod command;
mod hostile;
mod import;
mod manual;
mod new;
mod pack;
mod planning;
mod reading;
mod rules;
mod schema;
mod search;
mod store;
mod support;
mod trainee;
mod variety;
mod verify;
mod wording;
