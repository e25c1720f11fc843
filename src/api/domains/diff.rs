//! What an edit to a domain means, and whom it concerns.

use crate::api::Domain;
#[cfg(feature = "store")]
use crate::base::source::Error;
use crate::features::diff::{self, DomainDiff};
#[cfg(feature = "store")]
use crate::features::store::Store;

/// Says how the meaning of `new` differs from that of `old`. Layout and the names of roles do not count,
/// and what has a `was` is listed as renamed.
///
/// ```
/// use drillsmith::Domain;
/// use drillsmith::api::domains;
///
/// let text = domains::starter("camp");
/// let old = Domain::from_yaml(&[("camp.yaml", &text)])?;
/// let new = Domain::from_yaml(&[("camp.yaml", &text.replace("sweep, dry]", "dry, sweep]"))])?;
///
/// let diff = domains::diff(&old, &new);
/// assert_eq!(diff.entries[0].name, "method sweep_and_mop of clear_up");
/// assert_eq!(diff.entries[0].changes[0].message, "dry now comes before sweep, not after");
/// # Ok::<(), drillsmith::Error>(())
/// ```
pub fn diff(old: &Domain, new: &Domain) -> DomainDiff {
    diff::between(old.knowledge(), new.knowledge())
}

/// As [`diff()`], and lists the trainees whose results rest on a procedure that has changed. It only
/// reads the store, and fails only if that is damaged.
#[cfg(feature = "store")]
pub fn diff_with_trainees(old: &Domain, new: &Domain, store: &Store) -> Result<DomainDiff, Error> {
    let retraining = diff::retraining(old.knowledge(), new.semantics(), store)?;
    Ok(DomainDiff { retraining: Some(retraining), ..diff(old, new) })
}
