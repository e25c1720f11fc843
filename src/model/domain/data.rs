//! The values under a `data` key, as rules see them.

use serde_json::Value;

/// Each number, text and flag, with the keys that lead to it, joined by points. The items of a list
/// all have the list's path. A value that is in no map has the path `data`.
pub fn leaves(data: &Value) -> Vec<(String, &Value)> {
    let mut found = Vec::new();
    let mut open = vec![(None::<String>, data)];
    while let Some((path, value)) = open.pop() {
        match value {
            Value::Null => {}
            Value::Array(items) => open.extend(items.iter().map(|item| (path.clone(), item))),
            Value::Object(map) => {
                for (key, inner) in map {
                    let longer = path.as_ref().map_or(key.clone(), |path| format!("{path}.{key}"));
                    open.push((Some(longer), inner));
                }
            }
            _ => found.push((path.unwrap_or_else(|| "data".to_owned()), value)),
        }
    }
    found
}
