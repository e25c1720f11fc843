//! The order in which to join the literals of a rule.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::base::datalog::syntax::Comparison;
use crate::base::datalog::{Literal, Pred, Program, Rule, Term};
use crate::model::domain::vocabulary::Builtin;

/// For each variable of a rule, whether it has a value.
pub type Bound = SmallVec<[bool; 16]>;

/// A way to join a rule.
pub struct JoinOrder {
    /// The positions of its literals, in the order in which to join them.
    pub positions: Vec<usize>,
    /// The cost of the dearest.
    cost: u8,
}

/// The order for each rule and each set of variables that have a value at the start.
#[derive(Default)]
pub struct JoinOrders(RefCell<FxHashMap<(usize, Bound), Rc<JoinOrder>>>);

/// All that the order of a join depends on, and the orders that are known.
pub struct Joins<'j> {
    pub program: &'j Program,
    /// For each relation, which of the drill's own it is, if any.
    pub of_drill: &'j [Option<Builtin>],
    /// For each relation, whether its rules are applied only to what is asked.
    pub is_on_demand: &'j [bool],
    pub orders: &'j JoinOrders,
}

impl Joins<'_> {
    pub fn order(&self, rule: usize, is_bound: Bound) -> Rc<JoinOrder> {
        let key = (rule, is_bound);
        if let Some(order) = self.orders.0.borrow().get(&key) {
            return Rc::clone(order);
        }
        let order = Rc::new(work_out(self, rule, key.1.clone()));
        self.orders.0.borrow_mut().insert(key, Rc::clone(&order));
        order
    }
}

/// Puts each test as early as it can be made, and the atoms that have the fewest rows first.
fn work_out(joins: &Joins<'_>, rule: usize, mut is_bound: Bound) -> JoinOrder {
    let body = &joins.program.rules[rule].body;
    let mut left = Vec::from_iter(0..body.len());
    let mut order = JoinOrder { positions: Vec::new(), cost: 0 };
    while let Some((cost, next)) =
        left.iter().map(|&next| (cost(joins, &body[next], &is_bound), next)).min()
    {
        bind(body[next].terms(), &mut is_bound);
        left.retain(|&other| other != next);
        order.positions.push(next);
        order.cost = order.cost.max(cost);
    }
    order
}

fn bind(terms: impl IntoIterator<Item = Term>, is_bound: &mut Bound) {
    for term in terms {
        if let Term::Variable(variable) = term {
            is_bound[variable] = true;
        }
    }
}

/// The cost of applying a relation's rules, when some of its arguments are known.
fn cost_on_demand(joins: &Joins<'_>, pred: Pred, known: &[bool]) -> u8 {
    let of_rule = |&rule: &usize| {
        let Rule { head, variables, .. } = &joins.program.rules[rule];
        let mut is_bound: Bound = smallvec::smallvec![false; variables.len()];
        let given = head.args.iter().zip(known).filter(|&(_, &is_known)| is_known);
        bind(given.map(|(&term, _)| term), &mut is_bound);
        joins.order(rule, is_bound).cost
    };
    joins.program.relations[pred].rules.iter().map(of_rule).fold(1, u8::max)
}

/// A rough rank of how many rows a literal gives. The rule is safe, so some literal is always ready.
fn cost(joins: &Joins<'_>, literal: &Literal, is_bound: &[bool]) -> u8 {
    const NOT_READY: u8 = u8::MAX;
    let is_open = |term: &Term| matches!(*term, Term::Variable(variable) if !is_bound[variable]);
    let terms = literal.terms();
    let known = Vec::from_iter(terms.iter().map(|term| !is_open(term) && *term != Term::Any));
    match literal {
        Literal::Holds(atom) if joins.is_on_demand[atom.pred] => {
            cost_on_demand(joins, atom.pred, &known)
        }
        _ if !terms.iter().any(is_open) => 0,
        Literal::Compare(_, Comparison::Same, _) if known.contains(&true) => 0,
        Literal::Calculate(_) if literal.assigned(is_bound).is_some() => 0,
        Literal::Compare(..) | Literal::Calculate(_) | Literal::Lacks(_) => NOT_READY,
        Literal::Holds(atom) => match joins.of_drill[atom.pred] {
            Some(Builtin::Before) if known.contains(&true) => 6,
            Some(Builtin::Before) => 9,
            _ if known[0] => 1,
            Some(Builtin::Does | Builtin::Uses) if known[1] => 2,
            Some(Builtin::InSetting | Builtin::Plays | Builtin::Chosen) => 2,
            Some(Builtin::Chooses) if known[2] => 2,
            None if known.contains(&true) => 3,
            None => 4,
            Some(Builtin::Does | Builtin::Uses | Builtin::Critical) => 5,
            Some(_) if known.contains(&true) => 7,
            Some(_) => 8,
        },
    }
}
