//! Follows a tree through the JSON Schema of its file, which knows every key and describes it.

use std::sync::LazyLock;

use serde_json::Value;

use super::tree::{NodeId, NodeSort, Tree};
use crate::api::domains::{FileSort, schema};

static DOMAIN: LazyLock<Value> = LazyLock::new(|| parsed(FileSort::Domain));
static REQUEST: LazyLock<Value> = LazyLock::new(|| parsed(FileSort::Request));

fn parsed(sort: FileSort) -> Value {
    serde_json::from_str(schema(sort)).expect("the schemas are JSON")
}

/// What a file is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Domain,
    Request,
    /// Datalog, in a `.dl` file.
    Rules,
}

/// What the schema says of the content of one node.
#[derive(Clone)]
pub struct Site {
    /// The nearest key above that the language defines, such as `needs`.
    pub key: &'static str,
    /// The definition that has that key, such as `action`. At the top it is `domain`, `request` or `rules`.
    pub owner: &'static str,
    /// How many keys of the author's own choosing lie below that key, such as the name of an object.
    pub depth: usize,
    /// Whether it is under `extend`.
    pub is_extension: bool,
    /// Whether its own key is one that cannot stand there.
    pub is_unknown: bool,
    root: &'static Value,
    /// Each schema that applies, with the name of the definition that it is part of.
    forms: Vec<(&'static str, &'static Value)>,
}

impl Site {
    /// The site of a whole document.
    pub fn top(language: Language) -> Site {
        let (owner, root) = match language {
            Language::Domain => ("domain", &*DOMAIN),
            Language::Request => ("request", &*REQUEST),
            Language::Rules => ("rules", &Value::Null),
        };
        let forms = vec![(owner, root)];
        Site { key: "", owner, depth: 0, is_extension: false, is_unknown: false, root, forms }
    }

    /// The site within a child of this site's node.
    pub fn enter(&self, tree: &Tree, child: NodeId) -> Site {
        match tree.nodes[child].sort {
            NodeSort::Key => self.under(tree.text_of(child)),
            NodeSort::Item | NodeSort::Brackets => self.among_items(),
            _ => Site { is_unknown: false, ..self.clone() },
        }
    }

    /// Calls `visit` with each node below this site's node, the site that it stands in, and its own.
    pub fn walk(&self, tree: &Tree, node: NodeId, visit: &mut impl FnMut(NodeId, &Site, &Site)) {
        for &child in &tree.nodes[node].children {
            let within = self.enter(tree, child);
            visit(child, self, &within);
            within.walk(tree, child, visit);
        }
    }

    /// The site of a key's value.
    pub fn under(&self, key: &str) -> Site {
        let mut site = Site { forms: Vec::new(), is_unknown: false, ..*self };
        if key == "<<" {
            site.forms.clone_from(&self.forms);
            return site;
        }
        for &(definition, form) in &self.forms {
            let properties = form["properties"].as_object();
            if let Some((key, value)) = properties.and_then(|it| it.get_key_value(key)) {
                site.key = key;
                site.owner = definition;
                site.depth = 0;
                site.is_extension |= key == "extend";
                site.add(definition, value);
                return site;
            }
        }
        site.depth += 1;
        site.add_parts(self, "additionalProperties");
        let is_closed = self.forms.iter().any(|(_, form)| form["additionalProperties"] == false);
        if is_closed && site.forms.is_empty() {
            site.is_unknown = true;
            site.owner = "";
        }
        site
    }

    /// Whether a definition, such as `text`, applies here.
    pub fn is(&self, definition: &str) -> bool {
        let definition = &self.root["definitions"][definition];
        self.forms.iter().any(|&(_, form)| std::ptr::eq(form, definition))
    }

    /// The keys that may stand here, in alphabetical order.
    pub fn keys(&self) -> Vec<&'static str> {
        let maps = self.forms.iter().filter_map(|&(_, form)| form["properties"].as_object());
        let mut keys = Vec::from_iter(maps.flat_map(|map| map.keys()).map(String::as_str));
        keys.retain(|&key| key != "<<");
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn description(&self) -> Option<&'static str> {
        self.descriptions().next()
    }

    /// Its own description, and then those of the definitions that it builds on.
    pub fn descriptions(&self) -> impl Iterator<Item = &'static str> {
        let forms = self.forms.iter().filter(|(name, _)| !matches!(*name, "name" | "names"));
        forms.filter_map(|&(_, form)| form["description"].as_str())
    }

    /// The words of which one must stand here, if the schema lists them.
    pub fn choices(&self) -> Vec<&'static str> {
        let lists = self.forms.iter().filter_map(|&(_, form)| form["enum"].as_array());
        lists.flatten().filter_map(Value::as_str).collect()
    }

    fn among_items(&self) -> Site {
        let mut site = Site { forms: Vec::new(), is_unknown: false, ..*self };
        site.add_parts(self, "items");
        if site.forms.is_empty() {
            site.forms.clone_from(&self.forms);
        }
        site
    }

    fn add_parts(&mut self, outer: &Site, part: &str) {
        for &(definition, form) in &outer.forms {
            if form[part].is_object() {
                self.add(definition, &form[part]);
            }
        }
    }

    /// Adds a schema, with all that it refers to.
    fn add(&mut self, definition: &'static str, form: &'static Value) {
        if self.forms.iter().any(|&(_, known)| std::ptr::eq(known, form)) {
            return;
        }
        self.forms.push((definition, form));
        if let Some(name) = form["$ref"].as_str().and_then(|target| target.rsplit('/').next()) {
            let root = self.root;
            self.add(name, &root["definitions"][name]);
        }
        for combination in ["allOf", "anyOf", "oneOf"] {
            for part in form[combination].as_array().into_iter().flatten() {
                self.add(definition, part);
            }
        }
    }
}
