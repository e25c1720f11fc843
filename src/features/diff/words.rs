//! Lists and counts, for messages.

use crate::model::domain::{ConditionSort, KindSort};
use crate::model::text::english::listing;

/// How many items of a long list are named.
pub const NAMED: usize = 8;

/// Such as `a, b and 7 more`. `first` starts a list that has `count` items in all.
pub fn some_of<S: AsRef<str>>(first: &[S], count: usize) -> String {
    let mut items = Vec::from_iter(first.iter().take(NAMED).map(AsRef::as_ref));
    let more = format!("{} more", count - items.len());
    if count > items.len() {
        items.push(&more);
    }
    listing(&items)
}

/// Such as `1 result` or `2 results`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn condition_noun(sort: ConditionSort) -> &'static str {
    match sort {
        ConditionSort::Service => "service",
        ConditionSort::State => "state",
        ConditionSort::Relation => "relation",
    }
}

pub fn kind_noun(sort: KindSort) -> &'static str {
    match sort {
        KindSort::Type => "type",
        KindSort::Object => "object",
        KindSort::Set => "set",
        KindSort::Value => "value",
    }
}
