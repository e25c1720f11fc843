//! Judges a scenario by the ten rules of `docs/scenario.md`.
//!
//! It shares nothing with the search or with `derive`, but for what rule 10 says: it reads only the model
//! as declared, and works out inheritance again in [`NaiveOntology`].

mod branches;
mod causality;
mod course;
mod decomposition;
mod flaw;
mod naive_ontology;
mod nodes;
mod objects;
mod offers;
mod purpose;
mod team;

use rustc_hash::FxHashMap;

pub use self::flaw::Flaw;
use self::flaw::{Rule, Verdict, flaw};
use self::naive_ontology::NaiveOntology;
use super::ground::{Arg, Atom, GroundNode};
use super::precedence::OrderError;
use super::team::{Paths, Timetable};
use super::{Precedence, Record};
use crate::base::source::name;
use crate::model::domain::{KindId, KindSort, Model, Name, spell_atom};

/// Gives the first flaw of a scenario, if it has one.
pub fn verify(model: &Model, record: &Record) -> Verdict {
    let branches = record.branch_of_each_node();
    if record.branches.iter().any(|branch| branch.tasks.is_empty()) {
        return Err(flaw(Rule::Branches, "the scenario", "one of its branches has no task"));
    }
    let whole = (!record.branches.is_empty()).then(|| record.whole());
    let record = whole.as_ref().unwrap_or(record);
    let order = Precedence::of(record).map_err(|error| match error {
        OrderError::Repeated(id) => flaw(Rule::Decomposition, id, "this id is used twice"),
        OrderError::Unknown(id) => flaw(Rule::TaskOrder, id, "`order` names it, but it is no node"),
        OrderError::Cycle(id) => {
            flaw(Rule::TaskOrder, id, "it lies on or after a cycle in `order`")
        }
    })?;
    let mut verifier = Verifier {
        ontology: NaiveOntology { model },
        model,
        record,
        order,
        contingencies: branches.clone(),
        branches,
        objects: Vec::new(),
        ids: FxHashMap::default(),
    };
    verifier.objects()?;
    let mut nodes = verifier.nodes()?;
    let rivals = verifier.rivals(&nodes)?;
    verifier.find_contingencies(&rivals);
    let in_tree = verifier.tree(&nodes, &rivals)?;
    verifier.offers(&mut nodes)?;
    let added = verifier.agency(&nodes, &in_tree)?;
    let resolved = verifier.resolved(&nodes);
    let decisions = Paths::of(model, &resolved);
    let paths = verifier.paths(&decisions)?;
    let links = verifier.causality(&nodes, &paths)?;
    verifier.purpose(&nodes, &added, &links)?;
    verifier.contingencies(&nodes)?;
    verifier.players(&resolved, &paths)?;
    let mut timetables = vec![Timetable::default()];
    if model.team.has_clock || paths.len() > 1 {
        let before = |first, second| verifier.order.before(first, second);
        timetables = decisions.timetables(&paths, &before).collect();
        for (path, timetable) in paths.iter().zip(&timetables) {
            verifier.clock(&resolved, path, timetable)?;
        }
    }
    for (number, (path, timetable)) in paths.iter().zip(&timetables).enumerate() {
        let judged = verifier.course(&nodes, &resolved.callers, path, timetable, number == 0);
        judged.map_err(|flaw| Flaw { message: flaw.message + &verifier.on_path(path), ..flaw })?;
    }
    Ok(())
}

struct Verifier<'s> {
    model: &'s Model,
    ontology: NaiveOntology<'s>,
    /// The whole of the scenario, with the nodes of its branches among its own.
    record: &'s Record,
    order: Precedence<'s>,
    /// For each node, the position of its branch if it is in one.
    branches: Vec<Option<usize>>,
    /// The same, but an option counts as a part of what has its decision.
    contingencies: Vec<Option<usize>>,
    /// The kind of each object, as listed.
    objects: Vec<KindId>,
    /// The number of each object, by its id.
    ids: FxHashMap<&'s str, usize>,
}

impl Verifier<'_> {
    /// An object's id, or a value.
    fn arg(&self, text: &str) -> Option<Arg> {
        if let Some(&object) = self.ids.get(text) {
            return Some(Arg::Object(object));
        }
        let kind = self.model.kind(text)?;
        (self.model.kinds[kind].sort == KindSort::Value).then_some(Arg::Named(kind))
    }

    /// Parses a link's condition, a goal or an initial state.
    fn atom(&self, text: &str) -> Option<Atom> {
        let (head, args) = match text.trim().strip_suffix(')') {
            Some(rest) => rest.split_once('(')?,
            None => (text, ""),
        };
        let negated = head.trim().strip_prefix("not ");
        let positive = negated.is_none();
        let head = negated.unwrap_or(head);
        let args =
            args.split(',').map(str::trim).filter(|arg| !arg.is_empty()).map(|arg| self.arg(arg));
        Some(Atom {
            cond: self.model.condition(head.trim())?,
            positive,
            args: args.collect::<Option<_>>()?,
        })
    }

    fn spell_arg(&self, arg: Arg) -> &str {
        match arg {
            Arg::Object(object) => &self.record.objects[object].id,
            Arg::Named(kind) => &self.model.kinds[kind].name.text,
            Arg::Any => "_",
        }
    }

    fn spell(&self, atom: &Atom) -> String {
        let args: Vec<&str> = atom.args.iter().map(|&arg| self.spell_arg(arg)).collect();
        spell_atom(atom.positive, &self.model.conditions[atom.cond].name.text, &args)
    }
}

/// The message for a name that the domain lacks, with a suggestion from the `known` names.
fn unknown<'a>(what: &str, text: &str, known: impl IntoIterator<Item = &'a Name>) -> String {
    format!(
        "the domain has no {what} \"{text}\"{}",
        name::suggest(text, known.into_iter().map(|name| name.text.as_str()))
    )
}
