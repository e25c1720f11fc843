//! What a variable of a query can stand for in an abstraction, and tables of those.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::base::datalog::Symbol;
use crate::model::domain::{ActionId, KindId, Owner};
use crate::planners::generate::plan::{InstanceId, NodeId};

/// No two individuals stand for the same thing, unless one is vague. A *summary* stands for any number of things, perhaps
/// none. What *may* hold of a summary holds of some of them, and what *must* hold holds of all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Individual {
    Constant(Symbol),
    /// A task or step that is sure to be there.
    Node(NodeId),
    /// A summary: the steps with this action, or tasks with this method, below a task whose own method
    /// is not given.
    Below(NodeId, Owner),
    /// A summary: the further steps with this action in stories, or added for a state.
    Outside(ActionId),
    /// An object that is sure to be there.
    Object(InstanceId),
    /// A summary: the further objects of this kind.
    Other(KindId),
    /// One constant, of which only the [bounds](super::constants::Bounded) with this number are known.
    Unknown(u32),
    /// A summary: any of the constants within such bounds.
    AnyOf(u32),
}

impl Individual {
    pub fn is_summary(self) -> bool {
        matches!(
            self,
            Individual::Below(..)
                | Individual::Outside(_)
                | Individual::Other(_)
                | Individual::AnyOf(_)
        )
    }

    /// Whether it stands for a constant, without saying which.
    pub fn is_vague(self) -> bool {
        matches!(self, Individual::Unknown(_) | Individual::AnyOf(_))
    }
}

pub type Row = SmallVec<[Individual; 3]>;

/// The rows of a relation, which can be looked up by their first column.
#[derive(Clone, Default)]
pub struct Rows {
    all: Vec<Row>,
    known: FxHashSet<Row>,
    by_first: FxHashMap<Individual, Vec<usize>>,
    /// The positions of the rows whose first column is vague.
    vague: Vec<usize>,
}

impl Rows {
    /// Returns whether the row is new.
    pub fn insert(&mut self, row: Row) -> bool {
        if !self.known.insert(row.clone()) {
            return false;
        }
        match row.first() {
            Some(first) if first.is_vague() => self.vague.push(self.all.len()),
            Some(&first) => self.by_first.entry(first).or_default().push(self.all.len()),
            None => {}
        }
        self.all.push(row);
        true
    }

    /// The rows that may start with this individual, or all of them.
    pub fn starting_with(&self, first: Option<Individual>) -> Vec<Row> {
        let Some(first) = first.filter(|first| !first.is_vague()) else { return self.all.clone() };
        let positions = self.by_first.get(&first).into_iter().flatten().chain(&self.vague);
        positions.map(|&position| self.all[position].clone()).collect()
    }
}

/// Which of the two readings of a relation is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// It holds in every drill of the abstraction.
    Must,
    /// It holds in some, for all that is known.
    May,
}

impl Mode {
    /// A negation must hold if its atom cannot, and may hold unless its atom must.
    pub fn under_negation(self) -> Mode {
        match self {
            Mode::Must => Mode::May,
            Mode::May => Mode::Must,
        }
    }
}
