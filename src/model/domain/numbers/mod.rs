//! What a domain says of numbers and time: formulas, changes, trends, triggers and loops.
//!
//! | File | Its job |
//! |---|---|
//! | `formula`, `lexer`, `parser` | Formulas and comparisons, and how they are written |
//! | `possible` | The values that something may have, and arithmetic on them |
//! | `behaviour` | What one kind, offer, action or method does to numbers |
//! | `table` | All of that for one domain |
//! | `survey`, `faults`, `units` | What each attribute can ever be, and the mistakes that this shows |

mod behaviour;
mod faults;
mod formula;
mod lexer;
mod parser;
mod possible;
mod survey;
mod table;
mod units;

pub use behaviour::{Amount, Behaviour, Change, Guard, Loop, Mode, Trend, Trigger};
pub use formula::{AttributeOf, Band, Comparison, Form, Formula, Operation, Relation};
pub use lexer::is_formula;
pub use parser::Parser;
pub use possible::{Interval, MAX_DECIMALS, Possible, Value, round_to};
pub use survey::Survey;
pub use table::{Attribute, Keys, MAX_ROUNDS, Numbers};
