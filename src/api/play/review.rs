//! The after-action report of an exercise, from its log or from an evaluation sheet.

use crate::api::Domain;
#[cfg(feature = "import")]
use crate::api::Scenario;
#[cfg(feature = "import")]
use crate::api::sheets::{SheetError, SheetFile, take_notices};
use crate::api::{Notice, Topic};
use crate::base::source::Error;
#[cfg(feature = "import")]
use crate::base::source::Spelling;
#[cfg(feature = "import")]
use crate::features::import::{Report, evaluation};
use crate::features::live::Log;
#[cfg(feature = "import")]
use crate::features::live::Options;
use crate::features::render::after_action;
#[cfg(feature = "import")]
use crate::features::render::csv_row::csv_row;
use crate::features::trainee::review::Review;
#[cfg(feature = "import")]
use crate::features::trainee::review::form::Form;

/// A review, and what was assumed on the way to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reviewed {
    /// How the exercise went.
    pub review: Review,
    /// What was assumed or passed over, or is judged otherwise than when it was played.
    pub notices: Vec<Notice>,
}

/// Reviews a playthrough, by today's domain.
pub fn review_log(domain: &Domain, log: &Log) -> Result<Reviewed, Error> {
    let review = domain.play_again(log)?.review(log.moves()).expect("a domain plays drills");
    let differences = log.replay(domain.play_again(log))?.differences.into_iter();
    let notices = differences.map(|message| Notice::warning(Topic::ChangedDomain, message));
    Ok(Reviewed { review, notices: notices.collect() })
}

/// The evaluation sheet of a scenario, as CSV with the evaluator's columns empty. It fails if the domain
/// could not [play](Domain::play) the scenario.
#[cfg(feature = "import")]
pub fn evaluation_sheet(domain: &Domain, scenario: &Scenario) -> Result<String, Error> {
    domain.play(scenario, &Options::new())?;
    let scenario = domain.update_scenario(scenario);
    let whole = scenario.record().whole();
    let rows = evaluation::blank(&Form::of(scenario.record(), &whole));
    Ok(rows.iter().map(|row| csv_row(row)).collect())
}

/// Reviews an exercise from its filled-in [sheet](evaluation_sheet), or fails with every mistake in that.
/// `title` picks a sheet of a workbook.
#[cfg(feature = "import")]
pub fn review_sheet(
    domain: &Domain,
    scenario: &Scenario,
    file: &SheetFile,
    title: Option<&str>,
    spelling: Spelling,
) -> Result<Reviewed, SheetError> {
    domain.play(scenario, &Options::new())?;
    let scenario = domain.update_scenario(scenario);
    let record = scenario.record();
    let whole = record.whole();
    let mut report = Report::new(file.name(), spelling);
    let team = &domain.semantics().model.team;
    let account = evaluation::read(file, title, &Form::of(record, &whole), team, &mut report);
    match SheetError::take_from(&mut report) {
        Some(error) => Err(error),
        None => {
            Ok(Reviewed { review: Review::of(record, account), notices: take_notices(&mut report) })
        }
    }
}

impl Review {
    /// The report as one file that needs no other, to read or print.
    pub fn to_html(&self) -> String {
        after_action::html(self)
    }

    /// The report as Markdown, to edit.
    pub fn to_markdown(&self) -> String {
        after_action::markdown(self)
    }
}
