//! What would mend the cells of a coverage table that are not `ok`.

use crate::api::Domain;
use crate::base::source::{Error, Spelling};
use crate::features::check::Status;
use crate::features::report::{CellFix, CheckReport, Fixes};

/// How many cells are looked into.
const MOST_CELLS: usize = 40;

/// Adds to a domain's report why cells are impossible, surprising or off level, and what mends each.
/// It takes the worst cells first, and leaves out those whose template never calls their task.
pub fn add_fixes(
    domain: &Domain,
    report: &mut CheckReport,
    spelling: Spelling,
) -> Result<(), Error> {
    let mut cells = Vec::new();
    for status in [Status::Impossible, Status::Surprising, Status::OffLevel] {
        cells.extend(report.coverage.iter().filter(|cell| cell.is_called && cell.status == status));
    }
    let mut fixes = Fixes { cells: Vec::new(), left_out: cells.len().saturating_sub(MOST_CELLS) };
    for cell in cells.into_iter().take(MOST_CELLS) {
        let diagnosis = domain.diagnose_spelled(cell, spelling)?;
        fixes.cells.push(CellFix {
            cell: cell.clone(),
            summary: diagnosis.summary,
            reason: diagnosis.reason,
            changes: diagnosis.changes,
        });
    }
    report.fixes = Some(fixes);
    Ok(())
}
