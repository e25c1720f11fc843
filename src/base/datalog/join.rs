//! Takes one stratum to its fixpoint, by semi-naive evaluation.
//!
//! An index of a relation that is still growing is a datafrog variable, which keeps the rows sorted
//! and tells the new from the old. A rule's joins are nested lookups in the indexes, so no
//! intermediate result is stored.

use datafrog::{Iteration, Relation, Variable};

use super::budget::{Budget, Overflow};
use super::plan::{IndexKey, JoinPlan, Lookup, Planner, Scan, Step};
use super::proofs::Proofs;
use super::row::Row;
use super::{Literal, Pred, Program, Symbol, Symbols, Table, Term};

/// How many narrow rows are buffered before repeats are dropped and the rest are counted.
const BUFFERED_ROWS: usize = 1 << 19;
/// The number of rows that the join order assumes of a relation that is still growing.
const ASSUMED_SIZE: usize = 1 << 12;
/// A row with its proof takes about as much memory as a row with this many more columns.
const PROOF_WIDTH: usize = 24;
/// A number that a calculation makes takes about as much memory as a row with this many columns.
const NUMBER_WIDTH: usize = 64;

/// A group of mutually recursive relations that is about to be derived.
pub struct Stratum<'s> {
    pub program: &'s Program,
    /// The program's symbols, which are taken out of it so that results can be added.
    pub symbols: &'s mut Symbols,
    /// The relations, sorted.
    pub members: &'s [Pred],
    /// All the rows of the relations that the members depend on, and the given rows of the members.
    pub tables: &'s mut [Option<Table>],
    pub budget: &'s mut Budget,
    pub proofs: Option<&'s mut Proofs>,
}

/// How the rules of a stratum are evaluated.
struct Plans {
    /// The first are those of the members, in their order, each with its columns as declared.
    indexes: Vec<IndexKey>,
    /// A plan for each rule that reads no member. These run once.
    base: Vec<JoinPlan>,
    /// A plan for each atom that reads a member. These run until they derive nothing new.
    recursive: Vec<JoinPlan>,
}

impl Stratum<'_> {
    /// Replaces the tables of the members by all that the rules derive.
    pub fn run(&mut self) -> Result<(), Overflow> {
        let plans = self.plan();
        let widest = plans.indexes.iter().map(|key| key.columns.len()).max().unwrap_or(0);
        match widest {
            ..=2 => self.fixpoint::<u64>(&plans),
            3 | 4 => self.fixpoint::<u128>(&plans),
            _ => self.fixpoint::<Box<[Symbol]>>(&plans),
        }
    }

    /// The position of a relation among the members, if it is one.
    fn member(&self, pred: Pred) -> Option<usize> {
        self.members.binary_search(&pred).ok()
    }

    fn plan(&self) -> Plans {
        let program = self.program;
        let size = |pred| match self.member(pred) {
            Some(_) => ASSUMED_SIZE,
            None => self.tables[pred].as_ref().map_or(0, Table::len),
        };
        let mut planner = Planner::new(&size);
        for &pred in self.members {
            planner.index(IndexKey { pred, columns: (0..program.relations[pred].arity).collect() });
        }
        let mut base = Vec::new();
        let mut recursive = Vec::new();
        for &number in self.members.iter().flat_map(|&pred| &program.relations[pred].rules) {
            let rule = &program.rules[number];
            let mut is_recursive = false;
            for (position, literal) in rule.body.iter().enumerate() {
                if matches!(literal, Literal::Holds(atom) if self.member(atom.pred).is_some()) {
                    recursive.push(planner.plan(number, rule, Some(position)));
                    is_recursive = true;
                }
            }
            if !is_recursive {
                base.push(planner.plan(number, rule, None));
            }
        }
        Plans { indexes: planner.into_indexes(), base, recursive }
    }

    fn fixpoint<R: Row>(&mut self, plans: &Plans) -> Result<(), Overflow> {
        let mut iteration = Iteration::new();
        let mut indexes: Vec<Index<R>> =
            plans.indexes.iter().map(|key| self.build_index(key, &mut iteration)).collect();
        let new_rows = self.members.iter().map(|_| Relation::from_vec(Vec::new())).collect();
        let mut joiner = Joiner {
            stratum: self,
            indexes: &indexes,
            values: Vec::new(),
            buffer: Vec::new(),
            new_rows,
        };
        joiner.round(&plans.base, &plans.indexes)?;
        while iteration.changed() {
            joiner.round(&plans.recursive, &plans.indexes)?;
        }
        // The other indexes are freed first, to make room for the tables.
        drop(iteration);
        indexes.truncate(self.members.len());
        for (&pred, index) in self.members.iter().zip(indexes) {
            self.tables[pred] = Some(index.into_table(self.program.relations[pred].arity));
        }
        Ok(())
    }

    fn build_index<R: Row>(&self, key: &IndexKey, iteration: &mut Iteration) -> Index<R> {
        let reorder = |row: &[Symbol]| R::of(key.columns.iter().map(|&column| row[column]));
        let rows = self.tables[key.pred].iter().flat_map(Table::rows).map(reorder).collect();
        if self.member(key.pred).is_none() {
            return Index::Complete(rows);
        }
        let variable = iteration.variable("");
        variable.insert(rows);
        Index::Growing(variable)
    }
}

/// The sorted rows of a relation, with their columns in the order of an [`IndexKey`].
enum Index<R: Row> {
    /// An index of a relation in an earlier stratum.
    Complete(Relation<R>),
    /// An index of a member.
    Growing(Variable<R>),
}

impl<R: Row> Index<R> {
    /// Whether a row agrees with `prefix` in its first `length` columns.
    fn has_prefix(&self, prefix: &R, length: usize) -> bool {
        self.any(prefix, length, false, |_| true)
    }

    /// Visits the rows that agree with `prefix` in their first `length` columns, until `visit`
    /// returns true. Returns whether it did.
    fn any(
        &self,
        prefix: &R,
        length: usize,
        only_recent: bool,
        mut visit: impl FnMut(&R) -> bool,
    ) -> bool {
        let has_prefix = |row: &&R| (0..length).all(|column| row.get(column) == prefix.get(column));
        let mut search = |rows: &[R]| {
            let start = rows.partition_point(|row| row < prefix);
            rows[start..].iter().take_while(has_prefix).any(&mut visit)
        };
        match self {
            Index::Complete(rows) => search(rows),
            Index::Growing(rows) => {
                search(&rows.recent.borrow())
                    || (!only_recent && rows.stable.borrow().iter().any(|batch| search(batch)))
            }
        }
    }

    fn into_table(self, arity: usize) -> Table {
        let rows = match self {
            Index::Complete(rows) => rows,
            Index::Growing(variable) => variable.complete(),
        };
        let mut table = Table::new(arity);
        for row in rows.iter() {
            table.push((0..arity).map(|column| row.get(column)));
        }
        table
    }
}

/// Runs join plans over the indexes.
struct Joiner<'j, 's, R: Row> {
    stratum: &'j mut Stratum<'s>,
    indexes: &'j [Index<R>],
    /// The current value of each variable of the rule that is being joined.
    values: Vec<Symbol>,
    /// The rows derived for the current head, which may repeat or be known already.
    buffer: Vec<R>,
    /// For each member, the rows that this round has derived and that were not known before it.
    new_rows: Vec<Relation<R>>,
}

impl<R: Row> Joiner<'_, '_, R> {
    /// Runs each plan once, and adds the new rows to the indexes. Plans with one head are adjacent.
    fn round(&mut self, plans: &[JoinPlan], keys: &[IndexKey]) -> Result<(), Overflow> {
        let rules = &self.stratum.program.rules;
        for same_head in plans.chunk_by(|a, b| rules[a.rule].head.pred == rules[b.rule].head.pred) {
            for plan in same_head {
                self.values.resize(rules[plan.rule].variables.len(), 0);
                self.join(plan, 0)?;
            }
            self.flush(same_head[same_head.len() - 1].rule)?;
        }
        for (key, index) in keys.iter().zip(self.indexes) {
            if let Index::Growing(variable) = index
                && let Some(member) = self.stratum.member(key.pred)
                && !self.new_rows[member].is_empty()
            {
                let reorder = |row: &R| R::of(key.columns.iter().map(|&column| row.get(column)));
                variable.insert(Relation::from_map(&self.new_rows[member], reorder));
            }
        }
        for rows in &mut self.new_rows {
            rows.elements = Vec::new();
        }
        Ok(())
    }

    /// Runs the steps of a plan from `depth` on, and emits the head for each way to pass them all.
    fn join(&mut self, plan: &JoinPlan, depth: usize) -> Result<(), Overflow> {
        let passes = match plan.steps.get(depth) {
            None => return self.emit(plan.rule),
            Some(Step::Scan(scan)) => return self.scan(scan, plan, depth),
            Some(Step::Assign(assignment)) => {
                self.values[assignment.variable] = self.value(assignment.value);
                true
            }
            Some(&Step::Compare(left, comparison, right)) => {
                comparison.holds(self.value(left), self.value(right), self.stratum.symbols)
            }
            Some(Step::Test(calculation)) => {
                calculation.holds(|term| Some(self.value(term)), self.stratum.symbols)
            }
            Some(Step::Calculate(variable, expression)) => {
                let number = |&term: &Term| self.stratum.symbols.number(self.value(term));
                let Some(result) = expression.evaluate(&number) else { return Ok(()) };
                let Stratum { symbols, budget, .. } = &mut *self.stratum;
                let known = symbols.len();
                self.values[*variable] = symbols.result(result);
                budget.spend_rows(symbols.len() - known, NUMBER_WIDTH, Some(plan.rule))?;
                true
            }
            Some(Step::Absent(Lookup { index, prefix })) => {
                !self.indexes[*index].has_prefix(&self.row(prefix), prefix.len())
            }
        };
        if passes { self.join(plan, depth + 1) } else { Ok(()) }
    }

    fn scan(&mut self, scan: &Scan, plan: &JoinPlan, depth: usize) -> Result<(), Overflow> {
        let prefix = &scan.lookup.prefix;
        let index = &self.indexes[scan.lookup.index];
        let mut result = Ok(());
        index.any(&self.row(prefix), prefix.len(), scan.only_recent, |row| {
            let matches = (prefix.len()..).zip(&scan.free_columns).all(|(column, free)| {
                if free.binds {
                    self.values[free.variable] = row.get(column);
                }
                self.values[free.variable] == row.get(column)
            });
            result = self.stratum.budget.spend_step(plan.rule);
            if matches && result.is_ok() {
                result = self.join(plan, depth + 1);
            }
            result.is_err() || (matches && scan.stops_at_first)
        });
        result
    }

    /// Buffers the head of a rule under the current values.
    fn emit(&mut self, rule: usize) -> Result<(), Overflow> {
        let head = &self.stratum.program.rules[rule].head;
        let arity = head.args.len();
        let row = self.row(&head.args);
        if let Some(proofs) = &mut self.stratum.proofs {
            let args = (0..arity).map(|column| row.get(column)).collect();
            proofs.add_derived(head.pred, args, rule, &self.values);
        }
        self.buffer.push(row);
        let is_full = self.buffer.len() * (1 + arity / 4) >= BUFFERED_ROWS;
        if is_full { self.flush(rule) } else { Ok(()) }
    }

    /// Moves the buffered rows that are new to `new_rows`, and counts them against the budget.
    fn flush(&mut self, rule: usize) -> Result<(), Overflow> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        let head = &self.stratum.program.rules[rule].head;
        let arity = head.args.len();
        let member = self.stratum.member(head.pred).expect("a stratum derives only its members");
        let mut rows = Relation::from_vec(std::mem::take(&mut self.buffer));
        rows.elements.retain(|row| !self.indexes[member].has_prefix(row, arity));
        let earlier = std::mem::replace(&mut self.new_rows[member], Relation::from_vec(Vec::new()));
        let count_before = earlier.len();
        self.new_rows[member] = earlier.merge(rows);
        let added = self.new_rows[member].len() - count_before;
        let width = if self.stratum.proofs.is_some() { arity + PROOF_WIDTH } else { arity };
        self.stratum.budget.spend_rows(added, width, Some(rule))
    }

    fn row(&self, terms: &[Term]) -> R {
        R::of(terms.iter().map(|&term| self.value(term)))
    }

    fn value(&self, term: Term) -> Symbol {
        match term {
            Term::Variable(variable) => self.values[variable],
            Term::Constant(symbol) => symbol,
            // A plan never puts `_` in a prefix or a head.
            Term::Any => 0,
        }
    }
}
