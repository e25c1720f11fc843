//! Derives a relation for one drill after another.

use super::drill::Drill;
use super::path::DrillPath;
use crate::base::datalog::{Checkpoint, Database, Pred, Source, Symbols, Table as Rows};
use crate::base::source::{Error, Report, Sources};
use crate::model::derive::{KnowledgeBase, Relations};
use crate::model::domain::rules::{drill_dependents, is_of_drill};
use crate::model::domain::vocabulary::{BUILTINS, Builtin};

/// Evaluates a relation of one database over drills. All that does not depend on a drill is derived once.
pub struct DrillEvaluator<'k> {
    relations: Relations<'k>,
    /// The files in which the rules stand.
    sources: &'k Sources,
    pred: Pred,
    /// Whether the relation rests on the course, which only the listed path has.
    is_on_course: bool,
    /// The database before it saw any drill.
    without_drill: Checkpoint,
}

impl<'k> DrillEvaluator<'k> {
    /// `database` has the domain's own program with anything added to it, and has derived nothing yet.
    pub fn new(
        knowledge: &'k KnowledgeBase,
        database: &mut Database,
        pred: Pred,
        sources: &'k Sources,
    ) -> Result<Self, Error> {
        let mut relations = Relations::own(&knowledge.model, &knowledge.derived);
        // This expands the names that methods share, which adds relations to the program.
        relations.derive(database, &[], Some(sources))?;
        let is_needed = database.program.cone([pred]);
        let depends_on_drill = drill_dependents(&database.program);
        let fixed = (0..is_needed.len()).filter(|&pred| is_needed[pred] && !depends_on_drill[pred]);
        derive(database, &Vec::from_iter(fixed), &mut relations, sources)?;
        let without_drill = database.checkpoint();
        let is_on_course = is_needed[Builtin::After as Pred];
        Ok(DrillEvaluator { relations, sources, pred, is_on_course, without_drill })
    }

    /// The paths of a drill on which the relation can be evaluated.
    pub fn paths<'d>(&self, drill: &'d Drill<'_>) -> &'d [DrillPath] {
        if self.is_on_course { &drill.paths[..drill.paths.len().min(1)] } else { &drill.paths }
    }

    /// Leaves in the database the rows that the relation has on one path of a drill.
    pub fn evaluate(
        &mut self,
        database: &mut Database,
        drill: &Drill<'_>,
        path: &DrillPath,
    ) -> Result<(), Error> {
        database.rewind(&self.without_drill);
        let mut source = DrillSource { drill, path, domain: &mut self.relations };
        derive(database, &[self.pred], &mut source, self.sources)
    }
}

/// The facts of a drill, and those of its domain.
struct DrillSource<'s> {
    drill: &'s Drill<'s>,
    path: &'s DrillPath,
    domain: &'s mut dyn Source,
}

impl Source for DrillSource<'_> {
    fn fill(&mut self, pred: Pred, rows: &mut Rows, symbols: &mut Symbols) {
        if is_of_drill(pred) {
            let (builtin, ..) = BUILTINS[pred];
            self.drill.fill(builtin, self.path, rows, symbols);
        } else {
            self.domain.fill(pred, rows, symbols);
        }
    }
}

fn derive(
    database: &mut Database,
    wanted: &[Pred],
    source: &mut dyn Source,
    sources: &Sources,
) -> Result<(), Error> {
    let Err(overflow) = database.derive(wanted, source) else { return Ok(()) };
    let mut report = Report::default();
    database.report(overflow, true, &mut report);
    report.finish(sources)
}
