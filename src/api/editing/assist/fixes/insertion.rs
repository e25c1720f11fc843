//! Adds an entry to a map or list, in the layout that it already has.

use super::mend::Change;
use crate::api::editing::syntax::{NodeId, NodeSort, Tree};

/// A name with a value that fits on its line. The value may be empty.
pub struct Entry<'e> {
    pub name: &'e str,
    pub value: &'e str,
}

impl Entry<'_> {
    fn in_map(&self) -> String {
        format!("{}: {}", self.name, self.value).trim_end().to_owned()
    }

    /// A list that stands for a map holds names, and maps of one entry.
    fn in_list(&self) -> String {
        if self.value.is_empty() { self.name.to_owned() } else { format!("{{{}}}", self.in_map()) }
    }

    fn in_braces(&self) -> String {
        let value = if self.value.is_empty() { "{}" } else { self.value };
        if self.name.contains(',') {
            return format!("\"{}\": {value}", self.name);
        }
        format!("{}: {value}", self.name)
    }
}

/// Adds the entry under a top-level key, which is added too if the file lacks it.
pub fn insert_in_section(tree: &Tree, section: &str, entry: &Entry<'_>) -> Option<Vec<Change>> {
    if let Some(key) = tree.top(section) {
        return insert_under(tree, key, entry);
    }
    let document = tree.documents().last()?;
    let first = tree.nodes[document].children.first();
    if first.is_some_and(|&first| tree.is(first, NodeSort::Braces)) {
        let value = format!("{{{}}}", entry.in_braces());
        return insert_under(tree, document, &Entry { name: section, value: &value });
    }
    let indent = " ".repeat(first.map_or(0, |&first| tree.nodes[first].column));
    let line_end = if tree.text.is_empty() || tree.text.ends_with('\n') { "" } else { "\n" };
    let text = format!("{line_end}{indent}{section}:\n{indent}  {}\n", entry.in_map());
    Some(vec![(tree.text.len()..tree.text.len(), text)])
}

/// Adds the entry to the value of a key. It gives up on a value that is an alias or is left open.
pub fn insert_under(tree: &Tree, key: NodeId, entry: &Entry<'_>) -> Option<Vec<Change>> {
    let at = |offset: usize, text: String| Some(vec![(offset..offset, text)]);
    let end = tree.nodes[key].end;
    let line_end = tree.text[end..].find('\n').map_or(tree.text.len(), |length| end + length);
    let Some(&first) = tree.nodes[key].children.first() else {
        if tree.is_in_flow(key) {
            return at(end, format!(" {{{}}}", entry.in_braces()));
        }
        let indent = " ".repeat(tree.nodes[key].column + 2);
        return at(line_end, format!("\n{indent}{}", entry.in_map()));
    };
    let node = &tree.nodes[first];
    let indent = " ".repeat(node.column);
    match node.sort {
        NodeSort::Key => at(line_end, format!("\n{indent}{}", entry.in_map())),
        NodeSort::Item => at(line_end, format!("\n{indent}- {}", entry.in_list())),
        NodeSort::Brackets | NodeSort::Braces => {
            if !tree.text[..node.end].ends_with([']', '}']) {
                return None;
            }
            let text =
                if node.sort == NodeSort::Braces { entry.in_braces() } else { entry.in_list() };
            match node.children.last() {
                // A colon needs a space after it, even before a comma.
                Some(&last) if tree.text[..tree.nodes[last].end].ends_with(':') => {
                    at(tree.nodes[last].end, format!(" , {text}"))
                }
                Some(&last) => at(tree.nodes[last].end, format!(", {text}")),
                None => at(node.range.end, text),
            }
        }
        NodeSort::Scalar if !tree.text_of(first).starts_with('*') => {
            let start = node.range.start - usize::from(node.is_quoted);
            let written = tree.text.get(start..node.end)?;
            Some(vec![(start..node.end, format!("[{written}, {}]", entry.in_list()))])
        }
        NodeSort::Scalar | NodeSort::Document => None,
    }
}
