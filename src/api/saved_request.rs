//! From a scenario back to the request that makes it again.

use super::Scenario;
use crate::planners::generate::Request;

impl Scenario {
    /// Its request, with every choice and default filled in. With the same domain and its
    /// [seed](Self::seed), that gives this scenario again.
    pub fn request(&self) -> Request {
        let saved = &self.record().request;
        let mut request = Request::new()
            .template(&saved.template)
            .level(number(saved.level))
            .curve(saved.curve.iter().copied().map(number))
            .focus(saved.focus)
            .tolerance(saved.tolerance)
            .max_nodes(saved.limits.nodes)
            .max_nesting(saved.limits.nesting)
            .max_added(saved.limits.added)
            .variant(saved.variant);
        for (task, level) in &saved.targets.0 {
            request = request.task_at(task, number(*level));
        }
        for (task, level) in &saved.skills.0 {
            request = request.skill(task, number(*level));
        }
        for object in &saved.with {
            request = request.with(object);
        }
        for kind in &saved.without {
            request = request.without(kind);
        }
        for task in &saved.without_task {
            request = request.without_task(task);
        }
        for words in &saved.without_prop {
            request = request.without_prop(words);
        }
        for comparison in &saved.demands {
            request = request.such_that(comparison);
        }
        if let Some(setting) = &saved.setting {
            request = request.setting(setting);
        }
        if let Some(language) = &saved.language {
            request = request.language(language);
        }
        if let Some(colleague) = &saved.colleague {
            request = request.colleague(colleague);
        }
        request
    }
}

/// A level as text. It keeps the fraction of `1.0`, since `1` may be the name of another level.
fn number(level: f64) -> String {
    format!("{level:?}")
}
