//! Reads a request from a tree of values, whether that came from a file or through serde.

use super::{Given, LimitKey, Request, RequestKey};
use crate::base::source::{Code, Fields, Node, Report, Word};

/// Reads the keys of one map, and reports every value that is wrong.
pub struct RequestReader<'a> {
    pub root: &'a Node,
    pub report: &'a mut Report,
}

impl<'a> RequestReader<'a> {
    /// The request that the map states. Its other keys are the caller's to read or refuse.
    pub fn request(&mut self) -> Request {
        let limits = self.get(RequestKey::Limits.name());
        if let Some(limits) = limits {
            let known = LimitKey::ALL.map(LimitKey::name);
            Fields::of(limits).allow("`limits`", &[&known], self.report);
        }
        Request {
            skills: self.skills(RequestKey::Skill),
            targets: self.names_with_levels(RequestKey::Task),
            level: self.name(RequestKey::Level),
            setting: self.name(RequestKey::Setting),
            template: self.name(RequestKey::Template),
            with: self.names(RequestKey::With.name()),
            without: self.names(RequestKey::Without.name()),
            without_tasks: self.names(RequestKey::WithoutTask.name()),
            without_props: self.names(RequestKey::WithoutProp.name()),
            demands: self.comparisons(),
            focus: self.flag(RequestKey::Focus.name()),
            tolerance: self.fraction(RequestKey::Tolerance),
            nodes: self.limit(limits, LimitKey::Nodes),
            nesting: self.limit(limits, LimitKey::Nesting),
            added: self.limit(limits, LimitKey::Added),
            variant: self.whole(RequestKey::Variant.name()),
            language: self.name(RequestKey::Language),
            curve: self.curve(),
            colleague: self.name(RequestKey::Colleague),
            ..Request::default()
        }
    }

    /// A trainee's skills, which are numbers. A request file cannot hold them.
    pub(super) fn known_skills(&mut self) -> Vec<(String, f64)> {
        let mut skills = Vec::new();
        for (name, level) in self.skills(RequestKey::KnownSkills) {
            match level.text.parse::<f64>() {
                Ok(number) if number.is_finite() => skills.push((name.text, number)),
                _ => {
                    let message = format!("expected a number, but found {:?}", level.text);
                    self.report.error(Code::WRONG_VALUE, level.span, message);
                }
            }
        }
        skills
    }

    /// The value of a key, unless it is `null`, which a saved scenario has where there is no setting.
    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.root.get(key).filter(|node| !node.to_json().is_null())
    }

    pub fn word(&mut self, key: &str) -> Option<Word<'a>> {
        self.get(key)?.word("one name", self.report)
    }

    pub fn flag(&mut self, key: &str) -> Option<bool> {
        self.get(key)?.flag(self.report)
    }

    pub fn whole(&mut self, key: &str) -> Option<u64> {
        self.get(key)?.whole(self.report)
    }

    /// One name, or a list of them.
    pub fn names(&mut self, key: &str) -> Vec<Given> {
        let items = self.get(key).map(Node::items).unwrap_or_default();
        items.iter().filter_map(|item| item.word("a name", self.report)).map(Given::from).collect()
    }

    fn name(&mut self, key: RequestKey) -> Option<Given> {
        self.word(key.name()).map(Given::from)
    }

    fn fraction(&mut self, key: RequestKey) -> Option<f64> {
        self.get(key.name())?.fraction(self.report)
    }

    fn limit<T: TryFrom<i128>>(&mut self, limits: Option<&Node>, key: LimitKey) -> Option<T> {
        limits?.get(key.name())?.whole(self.report)
    }

    /// Comparisons, alone or in a list. YAML splits a `[...]` list at a comma within brackets too.
    fn comparisons(&mut self) -> Vec<Given> {
        let mut comparisons: Vec<Given> = Vec::new();
        for item in self.names(RequestKey::Where.name()) {
            let is_open = |given: &&mut Given| {
                given.text.matches('(').count() > given.text.matches(')').count()
            };
            match comparisons.last_mut().filter(is_open) {
                Some(open) => open.text += &format!(", {}", item.text),
                None => comparisons.push(item),
            }
        }
        comparisons
    }

    /// Levels in a list, or with commas between them as on a command line.
    fn curve(&mut self) -> Vec<Given> {
        let mut levels = Vec::new();
        for item in self.names(RequestKey::Curve.name()) {
            for text in item.text.split(',') {
                levels.push(Given { span: item.span, ..Given::of(text) });
            }
        }
        levels
    }

    fn skills(&mut self, key: RequestKey) -> Vec<(Given, Given)> {
        let mut skills = Vec::new();
        for (name, level) in self.names_with_levels(key) {
            if let Some(level) = level {
                skills.push((name, level));
            } else {
                let message = "a skill needs a level, as in `cool_burn: advanced`";
                self.report.error(Code::WRONG_VALUE, name.span, message);
            }
        }
        skills
    }

    /// `name`, `name=level` or `name: level`, alone or in a list, under a key and its synonyms.
    fn names_with_levels(&mut self, key: RequestKey) -> Vec<(Given, Option<Given>)> {
        let entries = self.root.entries().iter();
        let stated = entries.filter(|entry| key.names().contains(&entry.key().text));
        let mut named = Vec::new();
        for item in stated.flat_map(|entry| entry.value.items()) {
            if item.is_map() {
                for entry in item.entries() {
                    named.push((entry.key().into(), self.level(&entry.value)));
                }
            } else if let Some(word) = item.word("a task or action", self.report) {
                named.push(split_level(word));
            }
        }
        named
    }

    fn level(&mut self, node: &Node) -> Option<Given> {
        if node.is_empty() {
            return None;
        }
        node.word("a level", self.report).map(Given::from)
    }
}

/// The two sides of `name=level`, or else the whole word as a name.
fn split_level(word: Word<'_>) -> (Given, Option<Given>) {
    let part = |text| Given::from(Word { text, ..word });
    match word.text.split_once('=') {
        Some((name, level)) => (part(name), Some(part(level))),
        None => (word.into(), None),
    }
}
