//! The checks on numbers, time and findings that need no search.
//!
//! | File | Reports |
//! |---|---|
//! | `conditions` | `unused-trigger` and `impossible-comparison` |
//! | `trends` | `backward-limit` |
//! | `idle_keys`, `odds` | `ignored-key` |
//! | `leaks` | `leaked-attribute` and `leaked-diagnosis` |

mod conditions;
mod idle_keys;
mod leaks;
mod odds;
mod trends;

use crate::base::source::Report;
use crate::model::derive::KnowledgeBase;
use crate::model::domain::numbers::Survey;

pub fn check(knowledge: &KnowledgeBase, report: &mut Report) {
    let model = &*knowledge.model;
    if model.numbers.is_empty() {
        return;
    }
    let survey = Survey::of(&model.script, &model.numbers);
    conditions::check(knowledge, &survey, report);
    trends::check(knowledge.semantics(), &survey, report);
    idle_keys::check(knowledge.semantics(), report);
    odds::check(knowledge, report);
    leaks::check(knowledge.semantics(), report);
}
