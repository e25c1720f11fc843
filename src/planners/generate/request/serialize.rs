//! Writes a request with the keys of a request file. What is not stated is left out.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Map, Number, Value, json};

use super::{Given, LimitKey, Request, RequestKey};

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for &key in RequestKey::ALL {
            if let Some(value) = self.value(key) {
                map.serialize_entry(key.name(), &value)?;
            }
        }
        map.end()
    }
}

impl Request {
    /// The value of a key, if the request states one.
    pub(super) fn value(&self, key: RequestKey) -> Option<Value> {
        match key {
            RequestKey::Task => {
                list(self.targets.iter().map(|(name, level)| target(name, level.as_ref())))
            }
            RequestKey::Skill => {
                list(self.skills.iter().map(|(name, skill)| json!({&name.text: level(skill)})))
            }
            RequestKey::Level => self.level.as_ref().map(level),
            RequestKey::Setting => self.setting.as_ref().map(name),
            RequestKey::Template => self.template.as_ref().map(name),
            RequestKey::With => list(self.with.iter().map(name)),
            RequestKey::Without => list(self.without.iter().map(name)),
            RequestKey::WithoutTask => list(self.without_tasks.iter().map(name)),
            RequestKey::WithoutProp => list(self.without_props.iter().map(name)),
            RequestKey::Where => list(self.demands.iter().map(name)),
            RequestKey::Focus => self.focus.map(Value::from),
            RequestKey::Tolerance => self.tolerance.map(Value::from),
            RequestKey::Limits => self.limits(),
            RequestKey::Variant => self.variant.map(Value::from),
            RequestKey::Language => self.language.as_ref().map(name),
            RequestKey::Curve => list(self.curve.iter().map(level)),
            RequestKey::Colleague => self.colleague.as_ref().map(name),
            RequestKey::KnownSkills => {
                list(self.known_skills.iter().map(|(name, skill)| json!({name: skill})))
            }
        }
    }

    fn limits(&self) -> Option<Value> {
        let mut limits = Map::new();
        for key in LimitKey::ALL {
            let limit = match key {
                LimitKey::Nodes => self.nodes,
                LimitKey::Nesting => self.nesting.map(u64::from),
                LimitKey::Added => self.added.map(u64::from),
            };
            if let Some(limit) = limit {
                limits.insert(key.name().to_owned(), limit.into());
            }
        }
        if limits.is_empty() { None } else { Some(limits.into()) }
    }
}

/// Names with levels are lists too, because their order matters and a JSON object may lose it.
fn list(items: impl Iterator<Item = Value>) -> Option<Value> {
    let items = Vec::from_iter(items);
    if items.is_empty() { None } else { Some(items.into()) }
}

fn name(given: &Given) -> Value {
    given.text.as_str().into()
}

/// A number if that reads back as the same text, and else the text.
fn level(given: &Given) -> Value {
    match given.text.parse::<Number>() {
        Ok(number) if number.to_string() == given.text => number.into(),
        _ => name(given),
    }
}

/// A bare name, unless it has a level or would be read as `name=level`.
fn target(task: &Given, own_level: Option<&Given>) -> Value {
    if own_level.is_none() && !task.text.contains('=') {
        return name(task);
    }
    json!({&task.text: own_level.map(level)})
}
