//! A Datalog-backed planner that writes training scenarios.
//!
//! A [`Domain`] describes a field: tasks, the methods that carry them out, and objects that offer
//! services. A [`Request`] says what to train, at what level and where. A [`Generator`] turns the two
//! into a [`Scenario`] for each seed.
//!
//! ```
//! use drillsmith::{Domain, Format, Request};
//!
//! let domain = Domain::builtin("first-aid")?;
//! let request = Request::new().task("treat_burn").level("beginner").setting("home");
//! let scenario = domain.generator(&request)?.generate(7)?;
//!
//! domain.verify(&scenario)?;
//! assert!(domain.render(&scenario, Format::Text).contains("What the trainee should do"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library starts no thread unless it is asked to, and opens only the files that it is given. Only the store reads the clock.

mod ask;
mod check;
mod datalog;
mod derive;
mod dice;
mod domain;
mod facade;
mod generate;
mod geometry;
pub mod live;
pub mod planning;
mod render;
mod scenario;
mod source;
pub mod stage;
#[cfg(feature = "store")]
pub mod store;
mod text;
pub mod trainee;
mod variety;

pub use ask::{Answers, Why};
pub use check::{Cell, Checked, Status};
pub use facade::{Diagnosis, Distinct, Domain, Generator, RequestFile, Scenario, Seeds, Survey};
pub use generate::{NoScenario, Reason, Request};
pub use render::overview::{Entry, Graph, GraphFormat};
pub use render::{Chart, ChartNode, Format, NodeSort, csv_row};
pub use scenario::Flaw;
pub use source::{Code, Diagnostic, Error, Location, Severity};
pub use variety::{Delivery, Distance, Patch, Spread, Valid, Variety};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
