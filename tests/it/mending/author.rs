//! Does what the words of a change say, where the thing is declared, as its author would.

use serde_json::{Value, json};

pub fn apply(domain: &mut Value, change: &str) {
    let change = change.rsplit_once(" (").map_or(change, |(words, _place)| words);
    if let Some(rest) = change.strip_prefix("add ") {
        let (item, place) = rest.rsplit_once(" to the ").unwrap();
        if place == "`objects`" {
            let added: Value = serde_yaml::from_str(item.trim_matches('`')).unwrap();
            for (name, object) in added.as_object().unwrap() {
                domain["objects"][name] = object.clone();
            }
        } else {
            list(domain, place.trim_start_matches("end of the ")).push(json!(item));
        }
    } else if let Some(rest) = change.strip_prefix("put ") {
        let (item, rest) = rest.split_once(" before ").unwrap();
        let (later, place) = rest.split_once(" in the ").unwrap();
        let steps = list(domain, place);
        let calls =
            |step: &Value| step.get("do").unwrap_or(step).as_str().unwrap().starts_with(later);
        steps.insert(steps.iter().position(calls).unwrap(), json!(item));
    } else if let Some(rest) = change.strip_prefix("take ") {
        let (item, place) = rest.split_once(" out of the ").unwrap();
        let items = list(domain, place);
        assert!(items.contains(&json!(item)), "{change}");
        items.retain(|other| other != item);
    } else {
        let (place, value) = change.strip_prefix("set the ").unwrap().split_once(" to ").unwrap();
        *find(domain, place) = serde_yaml::from_str(value).unwrap();
    }
}

fn list<'d>(domain: &'d mut Value, place: &str) -> &'d mut Vec<Value> {
    let value = find(domain, place);
    if !value.is_array() {
        *value = if value.is_null() { json!([]) } else { json!([value]) };
    }
    value.as_array_mut().unwrap()
}

/// The value that words such as "`max` of tap" speak of.
fn find<'d>(domain: &'d mut Value, place: &str) -> &'d mut Value {
    let words = Vec::from_iter(place.split(' '));
    let declaration = match words[1..] {
        [] => domain,
        ["of", "template", name] => &mut domain["templates"][name],
        ["of", "method", name, "of", task] => &mut domain["tasks"][task]["methods"][name],
        ["of", kind, "offer", "of", service] => {
            let offers = declared(domain, kind.trim_end_matches("'s"))["offers"].as_array_mut();
            offers.unwrap().iter_mut().find(|offer| offer["service"] == service).unwrap()
        }
        ["of", name] => declared(domain, name),
        _ => panic!("an author would not know what is meant by {place}"),
    };
    &mut declaration[words[0].trim_matches('`')]
}

fn declared<'d>(domain: &'d mut Value, name: &str) -> &'d mut Value {
    let sections = ["objects", "types", "actions"];
    let section = sections.into_iter().find(|section| domain[section].get(name).is_some());
    &mut domain[section.unwrap()][name]
}
