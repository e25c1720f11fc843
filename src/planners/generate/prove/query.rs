//! A query over a drill, with all that it reads of the domain worked out once.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::attributes::Attributes;
use super::constants::Constants;
use super::individual::{Individual, Row, Rows};
use super::join_order::{JoinOrders, Joins};
use crate::base::datalog::{self, Database, Pred, Program, Source, Symbol, Symbols, Term};
use crate::base::source::{Error, Report};
use crate::model::derive::{KnowledgeBase, Relations};
use crate::model::domain::rules::Origin;
use crate::model::domain::team::{ObjectiveId, PlayerId};
use crate::model::domain::vocabulary::Builtin;
use crate::model::domain::{
    ActionId, Callee, CondId, KindId, MethodId, Model, Owner, SettingId, Table, TaskId,
};

/// With more groups of relations than this, none is worked out on demand, since that takes stack.
const MOST_STRATA_ON_DEMAND: usize = 50;

pub struct Query {
    pub program: Program,
    pub pred: Pred,
    /// For each relation, which of the drill's own it is, if any.
    pub of_drill: Vec<Option<Builtin>>,
    /// The relations whose rules depend on the drill, in groups that each come after all that they read.
    pub strata: Vec<Vec<Pred>>,
    /// For each relation, whether its rules are applied only to the arguments that are asked about.
    /// Those are the relations of `strata` that are not recursive.
    pub is_on_demand: Vec<bool>,
    join_orders: JoinOrders,
    /// All rows of each relation that does not depend on the drill, and the stated rows of the others.
    pub given: Vec<Rows>,
    pub names: Names,
    pub attributes: Attributes,
    /// It has taken the program's symbols.
    pub constants: RefCell<Constants>,
    /// For each task, whether it or anything below it is named by the query.
    pub is_early: Table<TaskId, bool>,
}

/// The symbol by which rules know each part of the domain.
pub struct Names {
    pub actions: Table<ActionId, Symbol>,
    pub tasks: Table<TaskId, Symbol>,
    pub methods: Table<MethodId, Symbol>,
    pub kinds: Table<KindId, Symbol>,
    pub conditions: Table<CondId, Symbol>,
    pub settings: Table<SettingId, Symbol>,
    /// The named roles of each action and method, with their positions.
    pub roles: FxHashMap<Owner, Vec<(usize, Symbol)>>,
    pub trainee: Symbol,
    pub players: Table<PlayerId, Symbol>,
    pub objectives: Table<ObjectiveId, Symbol>,
    /// For each action that chooses an option, the method that has the decision, and the option.
    pub choices: FxHashMap<Owner, [Symbol; 2]>,
}

impl Query {
    pub fn of(knowledge: &KnowledgeBase, program: &Program, pred: Pred) -> Result<Query, Error> {
        let model = &*knowledge.model;
        let mut relations = Relations::own(model, &knowledge.derived);
        let mut database = Database::new(program.clone());
        // This derives nothing yet, but rewrites the rules that use a name which methods share.
        relations.derive(&mut database, &[], Some(&model.sources))?;

        let preds = 0..database.program.relations.len();
        let of_drill = Vec::from_iter(preds.clone().map(|pred| match model.rules.origin(pred) {
            Origin::Builtin(builtin) if builtin.is_of_drill() => Some(builtin),
            _ => None,
        }));
        let is_read = database.program.cone([pred]);
        let strata = dependent_strata(&database.program, &of_drill, &is_read);
        let is_derived_here = |pred: Pred| strata.iter().any(|stratum| stratum.contains(&pred));
        let fixed = preds.clone().filter(|&pred| is_read[pred] && !is_derived_here(pred));
        let fixed = Vec::from_iter(fixed);
        let mut report = Report::default();
        if let Err(overflow) = database.derive(&fixed, &mut relations) {
            database.report(overflow, true, &mut report);
        }
        report.finish(&model.sources)?;

        let mut given = vec![Rows::default(); preds.len()];
        let constants = |row: &[Symbol]| row.iter().copied().map(Individual::Constant).collect();
        for &pred in &fixed {
            for row in database.rows(pred) {
                given[pred].insert(constants(row));
            }
        }
        let mut program = database.program;
        for &pred in strata.iter().flatten() {
            let mut stated = datalog::Table::new(program.relations[pred].arity);
            relations.fill(pred, &mut stated, &mut program.symbols);
            for row in stated.rows() {
                given[pred].insert(constants(row));
            }
        }
        let mut is_on_demand = vec![false; preds.len()];
        for stratum in strata.iter().filter(|_| strata.len() <= MOST_STRATA_ON_DEMAND) {
            is_on_demand[stratum[0]] =
                !program.uses(stratum[0]).any(|atom| stratum.contains(&atom.pred));
        }
        let names = Names::of(model, &mut program.symbols);
        let attributes = Attributes::of(model, &mut program, &is_read);
        let constants = RefCell::new(Constants::new(std::mem::take(&mut program.symbols)));
        let is_early = early_tasks(knowledge, &named_by(&program, &strata, &given), &names);
        Ok(Query {
            program,
            pred,
            of_drill,
            strata,
            is_on_demand,
            join_orders: JoinOrders::default(),
            given,
            names,
            attributes,
            constants,
            is_early,
        })
    }

    pub fn joins(&self) -> Joins<'_> {
        let Query { program, of_drill, is_on_demand, join_orders: orders, .. } = self;
        Joins { program, of_drill, is_on_demand, orders }
    }
}

impl Names {
    fn of(model: &Model, symbols: &mut Symbols) -> Names {
        let mut roles = FxHashMap::default();
        for owner in model.owners().filter(|owner| !matches!(owner, Owner::Offer(_))) {
            let all = model.body(owner).roles.iter().enumerate();
            let named = all.filter_map(|(role, name)| Some((role, symbols.name(name.as_ref()?))));
            roles.insert(owner, named.collect());
        }
        let mut choices = FxHashMap::default();
        for (&option, choice) in &model.team.options {
            let written = model.name_in_rules(model.written_in(Owner::Method(option)));
            let names = [written, &model.methods[option].name];
            choices
                .insert(Owner::Action(choice.action), names.map(|it| symbols.declared(&it.text)));
        }
        let methods = model.methods.ids().map(|method| model.name_in_rules(Owner::Method(method)));
        Names {
            methods: methods.map(|name| symbols.declared(&name.text)).collect(),
            actions: model.actions.map(|action| symbols.declared(&action.name.text)),
            tasks: model.tasks.map(|task| symbols.declared(&task.name.text)),
            kinds: model.kinds.map(|kind| symbols.declared(&kind.name.text)),
            conditions: model.conditions.map(|cond| symbols.declared(&cond.name.text)),
            settings: model.settings.map(|setting| symbols.declared(&setting.name.text)),
            trainee: symbols.name("trainee"),
            players: model.team.players.map(|player| symbols.declared(&player.text)),
            objectives: model.team.objectives.map(|objective| symbols.declared(&objective.text)),
            choices,
            roles,
        }
    }
}

/// The strata that are read, and that depend on a relation of the drill.
fn dependent_strata(
    program: &Program,
    of_drill: &[Option<Builtin>],
    is_read: &[bool],
) -> Vec<Vec<Pred>> {
    let mut depends = Vec::from_iter(of_drill.iter().map(Option::is_some));
    let mut strata = Vec::new();
    for stratum in program.strata() {
        let mut atoms = stratum.iter().flat_map(|&pred| program.uses(pred));
        if is_read[stratum[0]] && atoms.any(|atom| depends[atom.pred]) {
            for &pred in &stratum {
                depends[pred] = true;
            }
            strata.push(stratum);
        }
    }
    strata
}

/// The names that the rules of some strata spell out, or get from the rows of a fixed relation.
fn named_by(program: &Program, strata: &[Vec<Pred>], given: &[Rows]) -> FxHashSet<Symbol> {
    let mut named = FxHashSet::default();
    for atom in strata.iter().flatten().flat_map(|&pred| program.uses(pred)) {
        let spelt = Vec::from_iter(atom.args.iter().map(|&term| match term {
            Term::Constant(name) => Some(Individual::Constant(name)),
            Term::Variable(_) | Term::Any => None,
        }));
        let fits = |row: &Row| {
            row.iter().zip(&spelt).all(|(&cell, own)| own.is_none_or(|own| own == cell))
        };
        let rows = given[atom.pred].starting_with(None).into_iter().filter(fits);
        for individual in rows.flatten().chain(spelt.iter().flatten().copied()) {
            if let Individual::Constant(name) = individual {
                named.insert(name);
            }
        }
    }
    named
}

/// The tasks to decompose first. This only steers the search, and no result depends on it.
fn early_tasks(
    knowledge: &KnowledgeBase,
    named: &FxHashSet<Symbol>,
    names: &Names,
) -> Table<TaskId, bool> {
    let model = &*knowledge.model;
    let is_named = |callee| match callee {
        Callee::Action(action) => named.contains(&names.actions[action]),
        Callee::Task(task) => {
            let mut methods = model.tasks[task].methods.iter().map(|&method| names.methods[method]);
            named.contains(&names.tasks[task]) || methods.any(|method| named.contains(&method))
        }
    };
    let is_early = |task| {
        let below = knowledge.derived.ontology.reached(task);
        is_named(Callee::Task(task)) || below.iter().copied().any(is_named)
    };
    model.tasks.ids().map(is_early).collect()
}
