//! Reads the shapes of YAML that many keys share: sections, lists of names, flags and single calls.

use super::Resolver;
use crate::base::source::{Code, Fields, Node, Span, Word, name};
use crate::model::domain::atom::{self, Atom};
use crate::model::domain::outline::{self, Declaration, Naming};

impl Resolver<'_, '_> {
    /// The declarations under a key, sorted by name. A message calls one of them `what`.
    pub(super) fn section<'n>(
        &mut self,
        fields: &Fields<'n>,
        key: &str,
        what: &str,
        naming: Naming,
    ) -> Vec<Declaration<'n>> {
        outline::declarations(&fields.within(key), what, naming, &self.files.sources, self.report)
    }

    pub(super) fn atoms<'n>(&mut self, nodes: &[&'n Node]) -> Vec<Atom<'n>> {
        atom::atoms(nodes, &self.files.sources, self.report)
    }

    pub(super) fn names<'n>(&mut self, nodes: &[&'n Node]) -> Vec<Word<'n>> {
        atom::names(nodes, &self.files.sources, self.report)
    }

    /// Resolves a list of names in which neither order nor repeats matter. The result is sorted.
    pub(super) fn set<T: Ord>(
        &mut self,
        fields: &Fields<'_>,
        key: &str,
        find: impl Fn(&mut Self, Word<'_>) -> Option<T>,
    ) -> Vec<T> {
        let words = self.names(&fields.list(key));
        let mut found: Vec<T> = words.into_iter().filter_map(|word| find(self, word)).collect();
        found.sort();
        found.dedup();
        found
    }

    pub(super) fn flag(&mut self, fields: &Fields<'_>, key: &str) -> Option<bool> {
        fields.one(key, self.report)?.flag(self.report)
    }

    /// Merges sections that share a name space, sorted by first name. A name that two of them use is
    /// reported, and only its first declaration is kept.
    pub(super) fn name_space<'n, Sort>(
        &mut self,
        mut members: Vec<(Sort, Declaration<'n>)>,
    ) -> Vec<(Sort, Declaration<'n>)> {
        let parts = &self.files.parts;
        members
            .sort_by_cached_key(|(_, it)| (name::key(it.name.text), parts.seniority(it.name.span)));
        members.dedup_by(|(_, again), (_, first)| {
            let same = name::same(again.name.text, first.name.text);
            if same {
                self.report.repeated("name", again.name.text, again.name.span, first.name.span);
            }
            same
        });
        self.read_former_names(&mut members);
        members
    }

    /// Reads a list such as `[a, {b: 0.5}]`: names, each with the value that it may have been
    /// given.
    pub(super) fn names_with_values<'n>(
        &mut self,
        items: &[&'n Node],
    ) -> Vec<(Word<'n>, Option<&'n Node>)> {
        let mut found = Vec::new();
        for item in items {
            if item.is_map() {
                for entry in item.entries() {
                    let value = Some(&entry.value).filter(|node| !node.is_empty());
                    found.push((entry.key(), value));
                }
            } else {
                found.extend(self.names(&[item]).into_iter().map(|word| (word, None)));
            }
        }
        found
    }

    /// The value of a key that a map must have. A message calls the map `what`.
    pub(super) fn required<'n>(
        &mut self,
        map: &'n Node,
        key: &str,
        what: &str,
    ) -> Option<&'n Node> {
        let found = map.get(key);
        if found.is_none() {
            self.report.error(
                Code::MISSING_KEY,
                map.span,
                format!("{what} needs the key \"{key}\""),
            );
        }
        found
    }

    /// The single atom under a key that `item` must have. A message calls the item `what`.
    pub(super) fn one_call<'n>(
        &mut self,
        item: &'n Node,
        key: &str,
        what: &str,
    ) -> Option<Atom<'n>> {
        let node = self.required(item, key, what)?;
        let mut atoms = self.atoms(&Fields::of(item).list(key));
        if atoms.len() > 1 || node.items().is_empty() {
            self.report.error(Code::WRONG_VALUE, node.span, format!("`{key}` takes one call"));
        }
        atoms.pop()
    }

    /// Reports an atom that does not have `arity` arguments, and returns true if it does.
    pub(super) fn check_arity(
        &mut self,
        atom: &Atom<'_>,
        arity: usize,
        declared: impl Into<Option<Span>>,
    ) -> bool {
        let found = atom.args.len();
        if found != arity {
            self.report.wrong_arity(atom.name.text, arity, found, atom.span, declared.into());
        }
        found == arity
    }

    /// Reads a time such as `10 s`, in seconds.
    pub(super) fn duration(&mut self, node: &Node) -> Option<f64> {
        node.parsed("a time such as 10 s or 2 min", self.report, |word| seconds(word.text))
    }

    /// As [`duration`](Self::duration), for a time limit or a rate, which cannot have a time of 0.
    pub(super) fn positive_duration(&mut self, node: &Node) -> Option<f64> {
        node.parsed("a time above 0, such as 10 s or 2 min", self.report, |word| {
            seconds(word.text).filter(|&it| it > 0.0)
        })
    }
}

/// A number of seconds, or numbers with ever smaller units, as in `1 d 3 h`.
pub fn seconds(text: &str) -> Option<f64> {
    let mut total = 0.0;
    let mut larger_unit = f64::INFINITY;
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let (unit, after) =
            after.split_at(after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len()));
        let unit = match unit.to_lowercase().as_str() {
            "" if larger_unit.is_infinite() => 1.0,
            "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
            "h" | "hour" | "hours" => 3600.0,
            "d" | "day" | "days" => 24.0 * 3600.0,
            _ => return None,
        };
        let number = number.trim().parse::<f64>().ok().filter(|number| *number >= 0.0)?;
        if unit >= larger_unit {
            return None;
        }
        total += number * unit;
        larger_unit = unit;
        rest = after.trim_start();
    }
    (larger_unit.is_finite() && total.is_finite()).then_some(total)
}
