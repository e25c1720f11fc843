//! What an edit to a domain has changed.

use std::collections::BTreeSet;

use drillsmith::variety::Variety;
use serde::Serialize;

/// A share that has moved by less than this is taken for chance, unless it is new or gone.
const NOTABLE: f64 = 0.05;

#[derive(Serialize)]
pub struct Change {
    pub what: String,
    pub before: f64,
    pub after: f64,
    pub is_share: bool,
}

/// The main figures, changed or not; then the shares that have moved, most first.
pub fn between(before: &Variety, after: &Variety) -> Vec<Change> {
    type Figure = fn(&Variety) -> Option<f64>;
    let figures: [(&str, Figure); 9] = [
        ("different scenarios", |v| Some(v.whole.distinct as f64)),
        ("different procedures", |v| Some(v.grains["procedure"].distinct as f64)),
        ("different incidents", |v| Some(v.grains["incident"].distinct as f64)),
        ("different sets of props", |v| Some(v.grains["props"].distinct as f64)),
        ("entropy in bits", |v| Some(v.whole.entropy_bits)),
        ("drills before a repeat", |v| Some(v.whole.drills_before_repeat)),
        ("mean distance", |v| Some(v.distance.mean)),
        ("Vendi score", |v| Some(v.vendi)),
        ("mean gap in difficulty", |v| v.mean_gap),
    ];
    let figures = figures.into_iter().filter_map(|(what, of)| {
        Some(Change {
            what: what.to_owned(),
            before: of(before)?,
            after: of(after)?,
            is_share: false,
        })
    });
    let mut shares = Vec::new();
    for (sort, noun) in [("objects", "object"), ("methods", "method")] {
        for name in
            before.usage[sort].keys().chain(after.usage[sort].keys()).collect::<BTreeSet<_>>()
        {
            let [before, after] = [before, after]
                .map(|variety| variety.usage[sort].get(name).copied().unwrap_or(0.0));
            if (after - before).abs() >= NOTABLE || before.min(after) == 0.0 {
                shares.push(Change {
                    what: format!("{noun} {name}"),
                    before,
                    after,
                    is_share: true,
                });
            }
        }
    }
    shares.sort_by(|a, b| (b.after - b.before).abs().total_cmp(&(a.after - a.before).abs()));
    figures.chain(shares).collect()
}
