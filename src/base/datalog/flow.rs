//! Where the values of a column can go, and what they can be compared with.

use petgraph::unionfind::UnionFind;

use super::{Literal, Pred, Program, Symbol, Term};

/// A relation, and a position in its rows.
pub type Column = (Pred, usize);

/// All that the values of one column can meet: in a join, a negation, a comparison or a head.
///
/// Unless it meets arithmetic: if a number in that column is replaced by another that lies on the
/// same side of every number that it can meet, the same facts are derived, with the other in its place.
pub struct Flow {
    /// They include the column itself.
    pub columns: Vec<Column>,
    pub constants: Vec<Symbol>,
    pub meets_arithmetic: bool,
}

impl Program {
    pub fn flow(&self, (pred, position): Column) -> Flow {
        // Columns are numbered first, and then the variables of each rule.
        let mut columns = Vec::new();
        let mut first_column = Vec::new();
        for (pred, relation) in self.relations.iter().enumerate() {
            first_column.push(columns.len());
            columns.extend((0..relation.arity).map(|position| (pred, position)));
        }
        let variables: usize = self.rules.iter().map(|rule| rule.variables.len()).sum();
        let mut classes = UnionFind::<usize>::new(columns.len() + variables);
        let mut constants = Vec::new();
        let mut operands = Vec::new();
        let mut first_variable = columns.len();
        for rule in &self.rules {
            let mut meet = |place: usize, term: Term| match term {
                Term::Variable(variable) => _ = classes.union(place, first_variable + variable),
                Term::Constant(symbol) => constants.push((place, symbol)),
                Term::Any => {}
            };
            for atom in rule.body.iter().filter_map(Literal::atom).chain([&rule.head]) {
                for (position, &term) in atom.args.iter().enumerate() {
                    meet(first_column[atom.pred] + position, term);
                }
            }
            for literal in &rule.body {
                if let Literal::Calculate(_) = literal {
                    for term in literal.terms() {
                        if let Term::Variable(variable) = term {
                            operands.push(first_variable + variable);
                        }
                    }
                }
                if let Literal::Compare(Term::Variable(variable), _, other)
                | Literal::Compare(other, _, Term::Variable(variable)) = *literal
                {
                    meet(first_variable + variable, other);
                }
            }
            first_variable += rule.variables.len();
        }
        let is_met = |place: usize| classes.equiv(place, first_column[pred] + position);
        columns.retain(|&(pred, position)| is_met(first_column[pred] + position));
        constants.retain(|&(place, _)| is_met(place));
        Flow {
            columns,
            constants: constants.into_iter().map(|(_, symbol)| symbol).collect(),
            meets_arithmetic: operands.into_iter().any(is_met),
        }
    }
}
