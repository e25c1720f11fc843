//! Tells a store which tasks a domain has renamed.

use crate::api::Domain;
use crate::base::source::Error;
use crate::features::store::Store;

/// From now on the store gives skills and results under this domain's names of today. It remembers the
/// renames for later calls that name no domain, unless it is read-only. No result is rewritten.
///
/// Every call that takes both a domain and a store does this by itself, but for `diff_with_trainees`.
pub fn follow_renames(domain: &Domain, store: &Store) -> Result<(), Error> {
    store.follow(domain.semantics().model)
}
