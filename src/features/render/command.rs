//! The command that gives a scenario again, or runs a test again.

use std::fmt::Display;

use super::spell_level;
use crate::base::source::Spelling;
use crate::model::domain::Model;
use crate::planners::generate::{LimitKey, RequestKey, default_level};
use crate::planners::scenario::SavedRequest;

/// The command line for a saved request, without the flags that have their default. `origin` is where
/// the domain came from.
pub fn of(model: &Model, origin: Option<&str>, request: &SavedRequest) -> String {
    let mut command = Command(String::from("drillsmith generate"));
    if let Some(origin) = origin {
        command.path(origin);
    }
    let level = |level| spell_level(model, level);
    for (name, own) in &request.targets.0 {
        command.flag(RequestKey::Task, format!("{name}={}", level(*own)));
    }
    if request.level != default_level(model, request.targets.values().copied(), &request.curve) {
        command.flag(RequestKey::Level, level(request.level));
    }
    for (name, skill) in &request.skills.0 {
        command.flag(RequestKey::Skill, format!("{name}={}", level(*skill)));
    }
    if let Some(setting) = &request.setting {
        command.flag(RequestKey::Setting, setting);
    }
    command.flag(RequestKey::Template, &request.template);
    command.repeated(RequestKey::With, &request.with);
    command.repeated(RequestKey::Without, &request.without);
    command.repeated(RequestKey::WithoutTask, &request.without_task);
    command.repeated(RequestKey::WithoutProp, &request.without_prop);
    command.repeated(RequestKey::Where, &request.demands);
    let default = SavedRequest::default();
    command.unless_default(RequestKey::Tolerance, request.tolerance, default.tolerance);
    command.unless_default(LimitKey::Nodes, request.limits.nodes, default.limits.nodes);
    command.unless_default(LimitKey::Nesting, request.limits.nesting, default.limits.nesting);
    command.unless_default(LimitKey::Added, request.limits.added, default.limits.added);
    command.unless_default(RequestKey::Variant, request.variant, default.variant);
    if !request.curve.is_empty() {
        let levels = Vec::from_iter(request.curve.iter().copied().map(level));
        command.flag(RequestKey::Curve, levels.join(","));
    }
    if let Some(colleague) = &request.colleague {
        command.flag(RequestKey::Colleague, colleague);
    }
    if let Some(language) = &request.language {
        command.flag(RequestKey::Language, language);
    }
    command.flag("seed", request.seed);
    if request.focus {
        command.switch(RequestKey::Focus);
    }
    command.0
}

/// The command line that runs one test, with the limits that were given.
pub fn of_test(origin: &str, test: &str, limits: [(LimitKey, Option<u64>); 3]) -> String {
    let mut command = Command(String::from("drillsmith test"));
    command.path(origin);
    for (key, limit) in limits {
        if let Some(limit) = limit {
            command.flag(key, limit);
        }
    }
    if test.starts_with('-') {
        command.0 += " --";
    }
    format!("{} {}", command.0, quoted(test))
}

/// A command line for a POSIX shell, as far as it is written.
struct Command(String);

impl Command {
    /// A path that starts with `-` gets `./` before it, or it would be read as a flag.
    fn path(&mut self, path: &str) {
        let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
        self.0 += &format!(" {}", quoted(&path));
    }

    fn switch(&mut self, key: impl Display) {
        self.0 += &format!(" {}", Spelling::FLAGS.key(key));
    }

    /// A value that starts with `-` is joined to its flag by `=`, or it would be read as a flag.
    fn flag(&mut self, key: impl Display, value: impl Display) {
        let value = value.to_string();
        self.switch(key);
        self.0.push(if value.starts_with('-') { '=' } else { ' ' });
        self.0 += &quoted(&value);
    }

    fn repeated(&mut self, key: RequestKey, values: &[impl Display]) {
        for value in values {
            self.flag(key, value);
        }
    }

    fn unless_default<T: Display + PartialEq>(&mut self, key: impl Display, value: T, default: T) {
        if value != default {
            self.flag(key, value);
        }
    }
}

/// One word for a POSIX shell.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./=,".contains(c);
    if word.starts_with(|c| c != '=') && word.chars().all(is_plain) {
        return word.to_owned();
    }
    shlex::try_quote(&word.replace('\0', "")).unwrap_or_default().into_owned()
}
