//! The language server: a front that speaks the Language Server Protocol over `api::editing`.

mod capabilities;
mod convert;
mod places;
mod publisher;
mod requests;
mod server;
mod transport;
mod uri;
mod workers;

pub use server::{Ending, serve};
