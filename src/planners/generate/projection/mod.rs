//! Questions about a part of every valid scenario, which are answered without listing the scenarios.
//!
//! | File | Its job |
//! |---|---|
//! | `project` | Every different value of a part, such as the methods |
//! | `together` | Every pair of a method and a service that some scenario has |
//! | `witness` | One scenario that has certain methods and offers, or a proof that there is none |
//! | `company` | What can be in one scenario with what, from the declarations alone |
//! | `levels` | One request at every level |

mod company;
mod levels;
mod project;
#[cfg(test)]
mod tests;
mod together;
mod witness;

pub use company::Company;
pub use levels::Sampler;
pub(super) use project::Relevance;
pub use project::project;
pub use together::Together;
pub use witness::WitnessSearch;
