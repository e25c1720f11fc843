//! What the verifier reports.

use std::fmt;

/// The first thing found wrong with a scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw {
    /// The rule of a valid scenario that is broken, from 1 to 10.
    pub rule: u8,
    /// The id of the node or object that breaks it.
    pub node: String,
    /// What is wrong.
    pub message: String,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RULES: [&str; 10] = [
            "decomposition",
            "task order",
            "offers",
            "needs",
            "who acts",
            "nothing idle",
            "objects",
            "course",
            "branches",
            "team",
        ];
        let title = RULES.get(usize::from(self.rule).wrapping_sub(1)).unwrap_or(&"");
        write!(f, "{} breaks rule {} ({title}): {}", self.node, self.rule, self.message)
    }
}

impl std::error::Error for Flaw {}

/// The rules of a valid scenario, numbered as `docs/scenario.md` numbers them.
#[derive(Clone, Copy)]
pub enum Rule {
    Decomposition = 1,
    TaskOrder = 2,
    Offers = 3,
    Needs = 4,
    WhoActs = 5,
    NothingIdle = 6,
    Objects = 7,
    Course = 8,
    Branches = 9,
    Team = 10,
}

pub type Verdict<T = ()> = Result<T, Flaw>;

pub fn flaw(rule: Rule, node: &str, message: impl Into<String>) -> Flaw {
    Flaw { rule: rule as u8, node: node.to_owned(), message: message.into() }
}

/// Fails with a flaw unless something holds.
pub fn require(holds: bool, rule: Rule, node: &str, message: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(flaw(rule, node, message())) }
}
