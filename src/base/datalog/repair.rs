//! Explains why a fact is not derived, by finding the cheapest repair: the rule, and the values of
//! its variables, for which the least is missing.
//!
//! It is a branch-and-bound search. Each positive atom of a rule is either matched with a row or
//! assumed to be missing, and a missing fact of a derived relation is explained in the same way.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Atom, Calculation, Database, Literal, Pattern, Pred, Symbol, Symbols, Term};

/// How many rows are looked at before the search settles for the best that it has found.
const MAX_ROWS: usize = 20_000_000;
/// How many rows it counts as to price one attempt.
const ROWS_PER_ATTEMPT: usize = 100;
/// How deep rules are followed.
const MAX_DEPTH: usize = 24;

/// The cost of a fact that would have to be added.
const MISSING_COST: usize = 10;
/// The further cost of each argument of that fact that is unbound.
const UNBOUND_COST: usize = 3;
/// The cost of a negation that fails, which no added fact can repair.
const BLOCKED_COST: usize = 25;
/// The cost of a comparison that fails, which no added fact can repair either.
const FALSE_COST: usize = 60;

/// One application of a rule that falls short.
pub struct Attempt {
    pub rule: usize,
    /// The values of the rule's variables.
    pub values: Pattern,
    /// How each literal of the rule's body fares.
    pub outcomes: Vec<Outcome>,
    cost: usize,
}

pub enum Outcome {
    Met,
    /// A fact that could be added.
    Missing,
    /// A fact that rules would have to derive, with their nearest attempt.
    Underived(Rc<Attempt>),
    /// A negation that fails because of this row.
    Blocked(Vec<Symbol>),
    /// A comparison that fails.
    False,
}

pub struct Repairer<'d> {
    database: &'d Database,
    /// The result for each goal so far. It is `None` while the goal is being searched, so that
    /// recursive rules cannot explain a fact by itself.
    memo: FxHashMap<(Pred, Pattern), Option<Rc<Attempt>>>,
    rows_left: usize,
    depth: usize,
}

/// The state of the search for one goal.
struct Search {
    /// The rule that is being tried.
    rule: usize,
    /// The positions in its body of the positive atoms that are assumed to be missing.
    missing: Vec<usize>,
    best: Option<Attempt>,
}

impl Search {
    /// Whether the best attempt is as cheap as any that this branch can lead to.
    fn is_pruned(&self) -> bool {
        let lower_bound = MISSING_COST * self.missing.len().max(1);
        self.best.as_ref().is_some_and(|best| best.cost <= lower_bound)
    }
}

impl<'d> Repairer<'d> {
    pub fn new(database: &'d Database) -> Self {
        Repairer { database, memo: FxHashMap::default(), rows_left: MAX_ROWS, depth: 0 }
    }

    /// The cheapest attempt to derive a fact that matches a pattern. It is `None` if no rule with a
    /// body has such a head.
    pub fn nearest(&mut self, pred: Pred, pattern: Pattern) -> Option<Rc<Attempt>> {
        let program = &self.database.program;
        let goal = (pred, pattern.clone());
        if let Some(known) = self.memo.get(&goal) {
            return known.clone();
        }
        self.memo.insert(goal.clone(), None);
        self.depth += 1;
        let mut search = Search { rule: 0, missing: Vec::new(), best: None };
        for &number in &program.relations[pred].rules {
            let rule = &program.rules[number];
            if rule.body.is_empty() {
                continue;
            }
            let unbound = vec![None; rule.variables.len()];
            if let Some(values) = unify(&rule.head, pattern.iter().copied(), &unbound) {
                let is_positive =
                    |&position: &usize| matches!(rule.body[position], Literal::Holds(_));
                let positive = Vec::from_iter((0..rule.body.len()).filter(is_positive));
                search.rule = number;
                self.branch(&mut search, &positive, &values);
            }
        }
        self.depth -= 1;
        let best = search.best.map(Rc::new);
        self.memo.insert(goal, best.clone());
        best
    }

    /// Takes the most constrained of the `remaining` positive atoms. Tries each row that matches
    /// it, and then tries assuming that it is missing.
    fn branch(&mut self, search: &mut Search, remaining: &[usize], values: &Pattern) {
        let database = self.database;
        let body = &database.program.rules[search.rule].body;
        let atoms =
            remaining.iter().filter_map(|&position| Some((position, body[position].atom()?)));
        let freedom = |&(_, atom): &(usize, &Atom)| {
            let unbound = count_unbound(&atom.pattern(values));
            let is_all_unbound = unbound == atom.args.len();
            (is_all_unbound, unbound)
        };
        let Some((position, atom)) = atoms.min_by_key(freedom) else {
            self.price_attempt(search, values);
            return;
        };
        let remaining =
            Vec::from_iter(remaining.iter().copied().filter(|&other| other != position));
        for row in database.rows(atom.pred) {
            if self.rows_left == 0 || search.is_pruned() {
                break;
            }
            self.rows_left -= 1;
            if let Some(values) = unify(atom, row.iter().copied().map(Some), values) {
                self.branch(search, &remaining, &values);
            }
        }
        search.missing.push(position);
        if !search.is_pruned() && (self.rows_left > 0 || search.best.is_none()) {
            self.branch(search, &remaining, values);
        }
        search.missing.pop();
    }

    /// Prices the rule under these values, and keeps the attempt if it is the cheapest so far.
    fn price_attempt(&mut self, search: &mut Search, values: &Pattern) {
        let program = &self.database.program;
        let values = &with_results(&program.rules[search.rule].body, values, &program.symbols);
        let mut total = 0;
        let mut outcomes = Vec::new();
        self.rows_left = self.rows_left.saturating_sub(ROWS_PER_ATTEMPT);
        for (position, literal) in program.rules[search.rule].body.iter().enumerate() {
            let (outcome, cost) = match literal {
                Literal::Holds(atom) if search.missing.contains(&position) => {
                    self.price_missing(atom.pred, atom.pattern(values))
                }
                Literal::Holds(_) => (Outcome::Met, 0),
                Literal::Lacks(atom) => match self.blocking_row(atom, values) {
                    Some(row) => (Outcome::Blocked(row.to_vec()), BLOCKED_COST),
                    None => (Outcome::Met, 0),
                },
                Literal::Calculate(calculation) => {
                    let is_open = |term: &Term| term.value(values).is_none();
                    let operands = match calculation.assignment(|it| values[it].is_some()) {
                        Some((_, value)) => value.terms().into_iter().copied().collect(),
                        None => literal.terms(),
                    };
                    if calculation.holds(|term| term.value(values), &program.symbols) {
                        (Outcome::Met, 0)
                    } else if operands.iter().any(is_open)
                        || result_of(calculation, values, &program.symbols).is_some()
                    {
                        (Outcome::Met, FALSE_COST)
                    } else {
                        (Outcome::False, FALSE_COST)
                    }
                }
                Literal::Compare(left, comparison, right) => {
                    match (left.value(values), right.value(values)) {
                        (Some(left), Some(right))
                            if comparison.holds(left, right, &program.symbols) =>
                        {
                            (Outcome::Met, 0)
                        }
                        (Some(_), Some(_)) => (Outcome::False, FALSE_COST),
                        // It depends on a missing fact. It costs as much as one that fails, since a
                        // real row that fails a comparison is the better explanation.
                        _ => (Outcome::Met, FALSE_COST),
                    }
                }
            };
            outcomes.push(outcome);
            total += cost;
        }
        if total > 0 && search.best.as_ref().is_none_or(|best| total < best.cost) {
            search.best =
                Some(Attempt { rule: search.rule, values: values.clone(), outcomes, cost: total });
        }
    }

    /// A row that matches a negated atom. An atom with an unbound variable is taken to have none.
    fn blocking_row(&mut self, atom: &Atom, values: &Pattern) -> Option<&'d [Symbol]> {
        if !atom.args.iter().all(|&term| term == Term::Any || term.value(values).is_some()) {
            return None;
        }
        self.database.rows(atom.pred).find(|row| {
            self.rows_left = self.rows_left.saturating_sub(1);
            unify(atom, row.iter().copied().map(Some), values).is_some()
        })
    }

    /// A missing fact of a derived relation is explained by that relation's rules. Stating it
    /// outright would repair anything, so that is the last resort and costs more.
    fn price_missing(&mut self, pred: Pred, pattern: Pattern) -> (Outcome, usize) {
        let cost = MISSING_COST + UNBOUND_COST * count_unbound(&pattern);
        let is_derived = self.database.program.uses(pred).next().is_some();
        if !is_derived {
            return (Outcome::Missing, cost);
        }
        if self.depth < MAX_DEPTH
            && let Some(attempt) = self.nearest(pred, pattern)
        {
            let cost = attempt.cost;
            return (Outcome::Underived(attempt), cost);
        }
        (Outcome::Missing, cost + FALSE_COST)
    }
}

/// Extends the values of a rule's variables so that an atom has these arguments, if that can be
/// done.
fn unify(
    atom: &Atom,
    args: impl Iterator<Item = Option<Symbol>> + Clone,
    values: &Pattern,
) -> Option<Pattern> {
    let pairs = atom.args.iter().zip(args).filter_map(|(&term, arg)| Some((term, arg?)));
    let agrees = |values: &Pattern| {
        pairs.clone().all(|(term, arg)| term.value(values).is_none_or(|value| value == arg))
    };
    if !agrees(values) {
        return None;
    }
    let mut values = values.clone();
    for (term, arg) in pairs.clone() {
        if let Term::Variable(variable) = term {
            values[variable] = Some(arg);
        }
    }
    // A variable that stands twice may have been given two different values.
    agrees(&values).then_some(values)
}

/// The values, with those that calculations give. Only a result that has been derived has a symbol.
fn with_results(body: &[Literal], values: &Pattern, symbols: &Symbols) -> Pattern {
    let mut values = values.clone();
    let next = |literal: &Literal, values: &Pattern| {
        let Literal::Calculate(calculation) = literal else { return None };
        let (variable, result) = result_of(calculation, values, symbols)?;
        Some((variable, symbols.find_result(result)?))
    };
    while let Some((variable, symbol)) = body.iter().find_map(|literal| next(literal, &values)) {
        values[variable] = Some(symbol);
    }
    values
}

/// The unbound variable to which a calculation gives a number, and that number.
fn result_of(
    calculation: &Calculation,
    values: &Pattern,
    symbols: &Symbols,
) -> Option<(usize, f64)> {
    let (variable, value) = calculation.assignment(|it| values[it].is_some())?;
    Some((variable, value.evaluate(&|term| symbols.number(term.value(values)?))?))
}

fn count_unbound(pattern: &Pattern) -> usize {
    pattern.iter().filter(|arg| arg.is_none()).count()
}
