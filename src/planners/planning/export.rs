//! A scenario written out as PDDL or HDDL.

use super::Plan;
use super::lower::{Lowered, write};

/// A language for closed worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// With the tasks and methods.
    Hddl,
    /// With the actions alone, and the goal that each of the scenario's steps has been done.
    Pddl,
}

/// A scenario as a closed world, for other planners and validators.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The text of the domain file.
    pub domain: String,
    /// The text of the problem file.
    pub problem: String,
    /// The scenario's own steps, from when the trainee starts.
    pub plan: Plan,
    /// What the files cannot hold, such as `triggers: none fires, so none has effects`. Both start with
    /// a comment that lists the same.
    pub left_out: Vec<String>,
}

impl Export {
    pub(crate) fn of(lowered: Lowered, dialect: Dialect) -> Export {
        let Lowered { model, plan, left_out, .. } =
            if dialect == Dialect::Pddl { lowered.without_tasks() } else { lowered };
        let comment = write::comment(&left_out);
        Export {
            domain: comment.clone() + &write::domain(&model),
            problem: comment + &write::problem(&model),
            plan,
            left_out: left_out.into_iter().map(str::to_owned).collect(),
        }
    }
}
