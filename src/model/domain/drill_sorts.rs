//! Checks the variables in rules about a drill. A node, an object and a name are never equal, so a rule
//! that mixes them up has no answer, and a `never` would hold for the wrong reason.

use super::rules::{drill_dependents, is_of_drill};
use super::vocabulary::{BUILTINS, Builtin, Column};
use super::{Callee, Model, Owner};
use crate::base::datalog::syntax::Comparison;
use crate::base::datalog::{Atom, Literal, Pred, Program, Rule, Symbol, Term};
use crate::base::source::{Code, Report, Span, name};

/// What a variable or a column can hold, as a set of the bits below.
type Sorts = u8;
const NODE: Sorts = 1;
const OBJECT: Sorts = 2;
/// A declared name, a number or text.
const NAME: Sorts = 4;
const ANY: Sorts = NODE | OBJECT | NAME;

const OBJECT_HELP: &str = "get its kind with placed(Object, Kind), and ask about Kind; if it is meant \
                           to be a value, say which with is(Value, Set)";

/// Reports the first such mistake in each rule that a relation rests on.
pub fn check_sorts(model: &Model, program: &Program, pred: Pred, report: &mut Report) {
    let is_of_a_drill = drill_dependents(program);
    let is_read = program.cone([pred]);
    let is_checked = |rule: &&Rule| is_read[rule.head.pred] && is_of_a_drill[rule.head.pred];
    let rules = Vec::from_iter(program.rules.iter().filter(is_checked));
    let columns = program.relations.iter().map(|relation| vec![0; relation.arity]).collect();
    let mut checker = Checker { model, program, is_of_a_drill: &is_of_a_drill, columns };
    while rules.iter().fold(false, |has_grown, rule| checker.widen_head(rule) | has_grown) {}
    for rule in rules {
        if let Err(Mistake { span, message, help }) = checker.check(rule) {
            report.error(Code::WRONG_SORT, span, message).help(help);
        }
    }
}

struct Mistake {
    span: Span,
    message: String,
    help: &'static str,
}

struct Checker<'c> {
    model: &'c Model,
    program: &'c Program,
    /// For each relation, whether its rows depend on a drill.
    is_of_a_drill: &'c [bool],
    /// What the rules of each such relation can put in its columns.
    columns: Vec<Vec<Sorts>>,
}

impl Checker<'_> {
    fn column(&self, pred: Pred, position: usize) -> Sorts {
        if is_of_drill(pred) {
            return match BUILTINS[pred].2[position] {
                Column::Node => NODE,
                Column::Object => OBJECT,
                Column::Filler | Column::Actor => OBJECT | NAME,
                _ => NAME,
            };
        }
        if self.is_of_a_drill[pred] { self.columns[pred][position] } else { NAME }
    }

    /// Returns whether the rule's relation can hold more than was known.
    fn widen_head(&mut self, rule: &Rule) -> bool {
        let variables = self.variables(rule);
        let mut has_grown = false;
        for (&term, column) in rule.head.args.iter().zip(&mut self.columns[rule.head.pred]) {
            let sorts = sorts_of(term, &variables);
            has_grown |= sorts & !*column != 0;
            *column |= sorts;
        }
        has_grown
    }

    /// What each variable can hold, by the atoms about a drill. Any other holds names.
    fn variables(&self, rule: &Rule) -> Vec<Sorts> {
        let mut found: Vec<Option<Sorts>> = vec![None; rule.variables.len()];
        let mut narrow = |term: Term, sorts: Sorts| {
            if let Term::Variable(variable) = term {
                found[variable] = Some(found[variable].unwrap_or(ANY) & sorts);
            }
        };
        for literal in &rule.body {
            match literal {
                Literal::Holds(atom) if self.is_of_a_drill[atom.pred] => {
                    for (position, &term) in atom.args.iter().enumerate() {
                        narrow(term, self.column(atom.pred, position));
                    }
                }
                Literal::Holds(atom) if self.asks_for_a_value(atom) => narrow(atom.args[0], NAME),
                Literal::Lacks(Atom { pred, args, .. })
                    if *pred == Builtin::Placed as Pred && args[1] == Term::Any =>
                {
                    narrow(args[0], NODE | NAME);
                }
                _ => {}
            }
        }
        // An `=` hands its sorts on to a variable that no atom gives a value.
        let stands_in_an_atom = |variable| {
            let mut atoms = rule.body.iter().filter(|literal| matches!(literal, Literal::Holds(_)));
            atoms.any(|literal| literal.terms().contains(&Term::Variable(variable)))
        };
        let same = Vec::from_iter(rule.body.iter().filter_map(|literal| match *literal {
            Literal::Compare(Term::Variable(one), Comparison::Same, Term::Variable(other)) => {
                Some([(one, other), (other, one)])
            }
            _ => None,
        }));
        for &(to, from) in same.iter().cycle().take(same.len() * same.len()).flatten() {
            if found[to].is_none() && !stands_in_an_atom(to) {
                found[to] = found[from];
            }
        }
        found.into_iter().map(|sorts| sorts.unwrap_or(NAME)).collect()
    }

    /// Whether it is `is(X, Set)`, which no object could meet even through its kind.
    fn asks_for_a_value(&self, atom: &Atom) -> bool {
        atom.pred == Builtin::Is as Pred && self.is_plain(atom.args[1]) == Some(true)
    }

    /// Whether a constant is a value or a set, and not a type or an object. It is `None` if it is no kind.
    fn is_plain(&self, term: Term) -> Option<bool> {
        let Term::Constant(symbol) = term else { return None };
        let kind = self.model.kind(self.program.symbols.text(symbol))?;
        Some(self.model.kinds[kind].sort.is_plain())
    }

    fn check(&self, rule: &Rule) -> Result<(), Mistake> {
        let variables = self.variables(rule);
        for literal in &rule.body {
            match *literal {
                Literal::Holds(ref atom) | Literal::Lacks(ref atom) => {
                    let is_negated = matches!(literal, Literal::Lacks(_));
                    self.check_atom(rule, atom, is_negated, &variables)?;
                }
                Literal::Calculate(_) => {
                    let is_no_number = |&term: &Term| sorts_of(term, &variables) & NAME == 0;
                    if let Some(term) = literal.terms().into_iter().find(is_no_number) {
                        let message = format!(
                            "{} is no number, and arithmetic needs one",
                            self.spell(rule, term)
                        );
                        let help = "get a number with attr(Object, Name, Value)";
                        return Err(Mistake { span: rule.head.span, message, help });
                    }
                }
                Literal::Compare(left, _, right) => {
                    self.check_comparison(rule, left, right, &variables)?;
                    self.check_comparison(rule, right, left, &variables)?;
                }
            }
        }
        self.check_steps(rule)
    }

    fn check_atom(
        &self,
        rule: &Rule,
        atom: &Atom,
        is_negated: bool,
        variables: &[Sorts],
    ) -> Result<(), Mistake> {
        let relation = &self.program.relations[atom.pred].name;
        let mistake = |term, what: String, help| {
            Err(Mistake {
                span: atom.span,
                message: format!("{} {what}", self.spell(rule, term)),
                help,
            })
        };
        let is_value_test = self.asks_for_a_value(atom)
            || (is_negated && atom.pred == Builtin::Placed as Pred && atom.args[1] == Term::Any);
        for (position, &term) in atom.args.iter().enumerate() {
            let (own, column) = (sorts_of(term, variables), self.column(atom.pred, position));
            // The constants in a drill's own relations have been checked, with more help.
            let is_checked = is_of_drill(atom.pred) && !matches!(term, Term::Variable(_));
            if term == Term::Any || is_checked || column == 0 || (is_value_test && own & NAME != 0)
            {
                continue;
            }
            if own & OBJECT != 0 && !self.is_of_a_drill[atom.pred] {
                let what = format!("may be an object of a drill, but `{relation}` is about kinds");
                return mistake(term, what, OBJECT_HELP);
            }
            if column & OBJECT != 0 && self.is_plain(term) == Some(false) {
                return mistake(
                    term,
                    "cannot stand for an object of a drill".to_owned(),
                    OBJECT_HELP,
                );
            }
            if own & column == 0 {
                let what = format!(
                    "cannot be {} in `{relation}`, and also what it is elsewhere",
                    noun(column)
                );
                return mistake(term, what, "use one variable for each step, object and name");
            }
        }
        Ok(())
    }

    fn check_comparison(
        &self,
        rule: &Rule,
        one: Term,
        other: Term,
        variables: &[Sorts],
    ) -> Result<(), Mistake> {
        let (own, others) = (sorts_of(one, variables), sorts_of(other, variables));
        let may_be_a_kind =
            matches!(other, Term::Variable(_)) || self.is_plain(other) == Some(false);
        let symbols = &self.program.symbols;
        let is_quoted_name =
            |symbol| symbols.is_quoted(symbol) && name::is_name(symbols.text(symbol));
        let (why, help) = match other {
            _ if own & OBJECT != 0 && others == NAME && may_be_a_kind => {
                ("an object of a drill is never the same as a kind", OBJECT_HELP)
            }
            _ if own & others == 0 => (
                "they are of different sorts",
                "compare steps with steps, and objects with objects",
            ),
            Term::Constant(symbol) if is_quoted_name(symbol) => {
                ("text in quotes is never the same as a name", "write it without quotes")
            }
            _ => return Ok(()),
        };
        let (one, other) = (self.spell(rule, one), self.spell(rule, other));
        let message = format!("{one} cannot be compared with {other}: {why}");
        Err(Mistake { span: rule.head.span, message, help })
    }

    /// Reports a role or a method that the step of the same node does not have.
    fn check_steps(&self, rule: &Rule) -> Result<(), Mistake> {
        let model = self.model;
        let text = |symbol| self.program.symbols.text(symbol);
        for (node, step, _) in named_nodes(rule, Builtin::Does) {
            let owners = match model.callee(text(step)) {
                Some(Callee::Action(action)) => vec![Owner::Action(action)],
                Some(Callee::Task(task)) => {
                    model.tasks[task].methods.iter().copied().map(Owner::Method).collect()
                }
                None => continue,
            };
            for (relation, what) in [(Builtin::Role, "role"), (Builtin::Uses, "method")] {
                let has = |&owner: &Owner, wanted: &str| match relation {
                    Builtin::Role => {
                        model.body(owner).roles.iter().flatten().any(|own| name::same(own, wanted))
                    }
                    _ => {
                        matches!(owner, Owner::Method(_))
                            && [model.owner_name(owner), model.name_in_rules(owner)]
                                .iter()
                                .any(|own| name::same(&own.text, wanted))
                    }
                };
                for (other, wanted, span) in named_nodes(rule, relation) {
                    if other == node && !owners.iter().any(|owner| has(owner, text(wanted))) {
                        let message = format!("{} has no {what} \"{}\"", text(step), text(wanted));
                        let help = "if that is another task or step, give it a variable of its own";
                        return Err(Mistake { span, message, help });
                    }
                }
            }
        }
        Ok(())
    }

    fn spell(&self, rule: &Rule, term: Term) -> String {
        match term {
            Term::Variable(variable) => rule.variables[variable].to_string(),
            Term::Constant(symbol) => self.program.symbols.spell(symbol),
            Term::Any => "_".to_owned(),
        }
    }
}

/// The positive atoms of a relation that have a variable first and a constant second.
fn named_nodes(rule: &Rule, relation: Builtin) -> impl Iterator<Item = (usize, Symbol, Span)> {
    rule.body.iter().filter_map(move |literal| match literal {
        Literal::Holds(Atom { pred, args, span }) if *pred == relation as Pred => match args[..] {
            [Term::Variable(node), Term::Constant(name), ..] => Some((node, name, *span)),
            _ => None,
        },
        _ => None,
    })
}

fn sorts_of(term: Term, variables: &[Sorts]) -> Sorts {
    match term {
        Term::Variable(variable) => variables[variable],
        Term::Constant(_) => NAME,
        Term::Any => ANY,
    }
}

fn noun(sorts: Sorts) -> &'static str {
    match sorts {
        NODE => "a task or step",
        NAME => "a name",
        _ => "an object",
    }
}
