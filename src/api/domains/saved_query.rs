//! A query over saved scenarios.

use std::io::Read;

use crate::api::Domain;
use crate::api::files::{PlacedScenario, ScenarioFile};
use crate::base::source::{Code, Error};
use crate::features::ask::{self, Answers};

/// Answers a query in each scenario of a file, so that it may use the relations of a drill, such as
/// `does` and `before`. The first column, `drill`, numbers the scenarios from 1. The domain must
/// [accept](Domain::verify) them all.
pub fn query_saved(
    domain: &Domain,
    query: &str,
    file: ScenarioFile<impl Read>,
) -> Result<Answers, Error> {
    let scenarios = file.select(None)?.map(|read| {
        let PlacedScenario { place, scenario } = read?;
        scenario.fits_verifier()?;
        let scenario = domain.update_scenario(&scenario).into_owned();
        domain.verify(&scenario).map_err(|flaw| {
            let message = format!("{place} is no valid scenario of this domain: {flaw}");
            Error::new(Code::WRONG_VALUE, None, message)
        })?;
        Ok(scenario)
    });
    ask::query_drills(domain.knowledge(), query, scenarios)
}
