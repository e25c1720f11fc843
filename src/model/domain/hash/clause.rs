//! The canonical form of a Datalog clause. The model keeps it, since it does not keep the syntax.

use crate::base::datalog::syntax::{Atom, Clause, Literal, Sort, Token};
use crate::base::source::name;

/// A clause without its layout. `p(X) :- not q(a).` is `true p(Variable"X")false q(Name"a")`.
pub fn canonical_clause(clause: &Clause) -> String {
    let Clause { head, body } = clause;
    let mut text = canonical_atom(true, head);
    for literal in body {
        text += &match literal {
            Literal::Atom { positive, atom } => canonical_atom(*positive, atom),
            Literal::Calculate(left, comparison, right) => {
                let [left, right] = [left, right].map(|side| side.spell(&canonical_term));
                format!("{}({left};{right})", comparison.sign())
            }
            Literal::Compare(left, comparison, right) => {
                let sign = comparison.sign();
                format!("{sign}({}{})", canonical_term(left), canonical_term(right))
            }
        };
    }
    text
}

fn canonical_atom(positive: bool, atom: &Atom) -> String {
    let Atom { name, args, span: _ } = atom;
    let args: String = args.iter().map(canonical_term).collect();
    format!("{positive} {}({args})", name::key(&name.text))
}

fn canonical_term(token: &Token) -> String {
    let Token { sort, text, span: _ } = token;
    let tag = match sort {
        Sort::Name => "Name",
        Sort::Variable => "Variable",
        Sort::Any => "Any",
        Sort::Quoted => "Quoted",
        Sort::Sign => "Sign",
        Sort::End => "End",
    };
    format!("{tag}{text:?}")
}
