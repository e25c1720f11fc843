//! Tells a request file from a domain's, so that both may lie in one folder.

use super::outline::{HEADER_KEYS, SECTIONS};
use crate::base::source::Node;

/// The keys that a request file has, and a domain has not.
pub const REQUEST_KEYS: &[&str] = &[
    "colleague",
    "count",
    "curve",
    "diverse",
    "domain",
    "explain",
    "focus",
    "known_skills",
    "level",
    "limits",
    "output",
    "seed",
    "seeds",
    "seen",
    "setting",
    "skill",
    "skills",
    "targets",
    "task",
    "template",
    "tolerance",
    "variant",
    "where",
    "with",
    "without",
    "without_prop",
    "without_task",
];
/// The keys that both have.
const SHARED_KEYS: &[&str] = &["about", "format", "language", "tasks"];

/// Whether a document has a key of a request's, and nothing that only a domain has.
pub fn is_request(root: &Node) -> bool {
    let mut has_request_key = false;
    for entry in root.entries() {
        let key = entry.key().text;
        let is_domains = HEADER_KEYS.contains(&key) || SECTIONS.contains(&key);
        // `task:` above a task with its methods is a slip in a domain.
        let declares = entry.value.entries().iter().any(|member| member.value.is_map());
        // So is `setting: [yard]`, since a request has only one of these.
        let is_single = matches!(key, "setting" | "template" | "level");
        let lists = is_single && (entry.value.is_list() || entry.value.is_map());
        if declares || lists || (is_domains && !SHARED_KEYS.contains(&key)) {
            return false;
        }
        has_request_key |= REQUEST_KEYS.contains(&key);
    }
    has_request_key
}
