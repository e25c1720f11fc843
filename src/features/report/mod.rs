//! The results of checks, queries and variety surveys, written out for people and for other programs.

mod answers;
mod changes;
mod check;
#[cfg(feature = "reports")]
mod check_text;
#[cfg(feature = "reports")]
mod fixes_text;
#[cfg(feature = "reports")]
mod sarif;
mod test_report;
mod variety;
#[cfg(feature = "reports")]
mod variety_html;
mod variety_text;
mod variety_words;

pub use changes::Change;
pub use check::{CellFix, CheckReport, Fixes};
#[cfg(feature = "reports")]
pub use check_text::TextStyle;
pub use test_report::TestReport;
pub use variety::VarietyReport;
