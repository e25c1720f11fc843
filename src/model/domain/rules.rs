//! The domain's own Datalog program, from its `.dl` files.

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::vocabulary::{BUILTINS, Builtin};
use super::{CondId, MethodId, Name};
use crate::base::datalog::syntax::Clause;
use crate::base::datalog::{Atom, Pred, Program};
use crate::base::source::name;

/// The relations through which an author's own checks report. A rule with such a head is a check.
pub const VERDICTS: [&str; 2] = ["error", "warning"];

#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// Its relations are the [`BUILTINS`], then the domain's own, and then the [`VERDICTS`].
    pub program: Program,
    /// The domain's relations, in the order that they have in the program.
    pub relations: Vec<CondId>,
    /// The [`name::key`] of each constant in the head of a rule. Such a name needs no declaration.
    pub constants: FxHashSet<CompactString>,
    pub namesakes: Namesakes,
    /// Whether any rule has a relation of a drill in its body.
    pub reads_drill: bool,
    /// Whether any has a relation about attributes, data, numbers or time there.
    pub reads_details: bool,
    /// The canonical form of each clause, sorted. Only the hash reads it.
    pub clauses: Vec<String>,
}

/// The methods and templates whose name is ambiguous in a rule, because another method has it too,
/// or an action or kind with needs does. Rules know each by a full name, such as `treat--standard`.
#[derive(Clone, Debug, Default)]
pub struct Namesakes {
    full_names: FxHashMap<MethodId, Name>,
    /// By the [`name::key`] of the full name.
    by_full_name: FxHashMap<CompactString, MethodId>,
    /// By the [`name::key`] of the name that they share.
    by_name: FxHashMap<CompactString, Vec<MethodId>>,
}

impl Namesakes {
    /// Records the full name of a method whose own name has the key `shared`.
    pub(super) fn add(&mut self, method: MethodId, shared: CompactString, full_name: Name) {
        self.by_full_name.insert(name::key(&full_name.text), method);
        self.by_name.entry(shared).or_default().push(method);
        self.full_names.insert(method, full_name);
    }

    /// The full name of a method, if it needs one.
    pub(super) fn full_name(&self, method: MethodId) -> Option<&Name> {
        self.full_names.get(&method)
    }

    pub fn is_empty(&self) -> bool {
        self.full_names.is_empty()
    }

    /// The method that has this full name.
    pub fn method(&self, full_name: &str) -> Option<MethodId> {
        self.by_full_name.get(&name::key(full_name)).copied()
    }

    /// The full names of all the methods that share a name.
    pub fn sharing(&self, name: &str) -> Vec<&Name> {
        let methods = self.by_name.get(&name::key(name)).into_iter().flatten();
        methods.map(|method| &self.full_names[method]).collect()
    }
}

/// What a relation of a domain's program stands for.
#[derive(Clone, Copy)]
pub enum Origin {
    Builtin(Builtin),
    Relation(CondId),
    /// A verdict, or what a query or check has added.
    Other,
}

impl Rules {
    /// A program that has the built-in relations and no others.
    pub fn bare_program() -> Program {
        let mut program = Program::default();
        for (_, name, columns) in BUILTINS {
            program.declare(name, columns.len(), None);
        }
        program
    }

    pub fn origin(&self, pred: Pred) -> Origin {
        if let Some(&(builtin, ..)) = BUILTINS.get(pred) {
            return Origin::Builtin(builtin);
        }
        match self.relations.get(pred - BUILTINS.len()) {
            Some(&relation) => Origin::Relation(relation),
            None => Origin::Other,
        }
    }

    /// The program's relation for one of the domain's. It is `None` for a service or state.
    pub fn pred(&self, relation: CondId) -> Option<Pred> {
        let position = self.relations.binary_search(&relation).ok()?;
        Some(BUILTINS.len() + position)
    }

    /// Whether any rule has this relation as its head.
    pub fn is_derived(&self, relation: CondId) -> bool {
        self.pred(relation).is_some_and(|pred| !self.program.relations[pred].rules.is_empty())
    }
}

/// Whether a clause is one of the author's own checks.
pub fn is_verdict(clause: &Clause) -> bool {
    VERDICTS.contains(&name::key(&clause.head.name.text).as_str())
}

/// Whether a relation is one of the built-in ones that describe a drill.
pub fn is_of_drill(pred: Pred) -> bool {
    BUILTINS.get(pred).is_some_and(|(builtin, ..)| builtin.is_of_drill())
}

/// Whether a relation is one of the built-in ones about attributes, data, numbers or time.
pub fn is_of_details(pred: Pred) -> bool {
    BUILTINS.get(pred).is_some_and(|(builtin, ..)| builtin.is_of_details())
}

/// For each relation of a program, whether its rows depend on a drill.
pub fn drill_dependents(program: &Program) -> Vec<bool> {
    program.dependents(Builtin::of_drill().map(|builtin| builtin as Pred))
}

/// An atom through which a relation depends on a drill, if it does.
pub fn drill_atom(program: &Program, pred: Pred) -> Option<&Atom> {
    let is_dependency = program.cone([pred]);
    let dependencies = (0..is_dependency.len()).filter(|&pred| is_dependency[pred]);
    dependencies.flat_map(|pred| program.uses(pred)).find(|atom| is_of_drill(atom.pred))
}
