//! Small changes to the text of the files that were read, to try what they would do.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Node, Report, Sources, Span, name, yaml};

/// One change to a YAML file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Patch {
    /// Writes this text in place of a span.
    Replace(Span, String),
    /// Takes an item out of its list, with the comma or dash that goes with it.
    TakeOut(Span),
}

impl Patch {
    pub fn span(&self) -> Span {
        match *self {
            Patch::Replace(span, _) | Patch::TakeOut(span) => span,
        }
    }
}

impl Sources {
    /// The name and text of each file, after patches whose spans do not overlap.
    pub fn patched(&self, patches: &[&Patch]) -> Vec<(String, String)> {
        let texts = (0..self.len()).map(|file| self.written_file(file).to_owned());
        let mut files = Vec::from_iter(self.names().map(str::to_owned).zip(texts));
        let mut patches = patches.to_vec();
        // From the end, so that the spans which are still to come stay right.
        patches.sort_by_key(|patch| Reverse(patch.span()));
        patches.dedup_by_key(|patch| patch.span());
        for patch in patches {
            let span = patch.span();
            let (_, text) = &mut files[span.file as usize];
            let bytes = self.written_range(span);
            if text.get(bytes.clone()).is_none() {
                continue;
            }
            match patch {
                Patch::Replace(_, new) => text.replace_range(bytes, new),
                Patch::TakeOut(_) => text.replace_range(with_separator(text, bytes), ""),
            }
        }
        files
    }

    /// The value of `key` in the map that has another value at `span`. The file is parsed again.
    pub fn value_beside(&self, span: Span, key: &str) -> Option<Node> {
        let position = span.file as usize;
        // With the earlier files before it, the file gets the same spans again.
        let mut again = Sources::default();
        again.files = self.files[..position].to_vec();
        let text = self.files[position].text.as_bytes();
        let roots = yaml::parse(&mut again, String::new(), text, &mut Report::default())?;
        let mut open = Vec::from_iter(&roots);
        while let Some(node) = open.pop() {
            if node.entries().iter().any(|entry| entry.value.span == span) {
                return node.get(key).cloned();
            }
            open.extend(node.entries().iter().map(|entry| &entry.value));
            if node.is_list() {
                open.extend(node.items());
            }
        }
        None
    }
}

/// The bytes of an item of a list, with its quotes and with what parts it from the other items.
fn with_separator(text: &str, item: Range<usize>) -> Range<usize> {
    let Range { mut start, mut end } = item;
    if text[..start].ends_with(['"', '\'']) && text[end..].starts_with(['"', '\'']) {
        start -= 1;
        end += 1;
    }
    let before = text[..start].trim_end_matches(' ');
    if before.ends_with([',', '-']) {
        return before.len() - 1..end;
    }
    let Some(rest) = text[end..].trim_start_matches(' ').strip_prefix(',') else {
        return start..end;
    };
    // In `{never_in: ship, max: 2}` the comma belongs to the map.
    let next = rest.trim_start();
    let is_before_key = next[name::length_at_start(next)..].starts_with(':');
    if is_before_key { start..end } else { start..text.len() - rest.len() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_is_taken_out_of_any_form_of_list() {
        for (before, after) in [
            ("k: X", "k: "),
            ("k: X, b", "k:  b"),
            ("k: a, X", "k: a"),
            ("k: [X, b]", "k: [ b]"),
            ("k: [a, 'X', b]", "k: [a, b]"),
            ("k: 'X, b'", "k: ' b'"),
            ("{k: X, max: 2}", "{k: , max: 2}"),
            ("k:\n  - X\n  - b", "k:\n  \n  - b"),
            ("k: [a, # one\n  X,\n  b]", "k: [a, # one\n  \n  b]"),
        ] {
            let mut sources = Sources::default();
            let at = before.find('X').unwrap();
            let span = sources.add("a.yaml".to_owned(), before).part(at, at + 1);
            assert_eq!(sources.patched(&[&Patch::TakeOut(span)])[0].1, after);
        }
    }
}
