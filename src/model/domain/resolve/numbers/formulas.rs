//! Formulas, tables of bands, comparisons and conditions, from the YAML that holds them.

use crate::base::source::{Code, Fields, Node, Report, Span, Word, name};
use crate::model::domain::ConditionSort;
use crate::model::domain::atom::{self, Atom};
use crate::model::domain::numbers::{
    Band, Comparison, Form, Formula, Guard, Interval, Parser, is_formula,
};
use crate::model::domain::resolve::Resolver;
use crate::model::domain::resolve::scope::{Roles, Scope, Usage, find_role};

/// One item of a list with commas. YAML may have split it at a comma within brackets.
type Parts<'n> = Vec<Word<'n>>;

const MEASURE_KEYS: &[&str] = &["unit", "min", "max"];

impl Resolver<'_, '_> {
    /// Reads a list of atoms and comparisons. The atoms are returned, and the comparisons are left
    /// for the caller to read once the atoms have brought their roles in.
    pub(in crate::model::domain::resolve) fn atoms_and_comparisons<'n>(
        &mut self,
        nodes: &[&'n Node],
    ) -> (Vec<Atom<'n>>, Vec<Parts<'n>>) {
        if !nodes.iter().filter_map(|node| node.text()).any(is_comparison) {
            return (self.atoms(nodes), Vec::new());
        }
        let (comparisons, atoms): (Vec<Parts<'n>>, Vec<Parts<'n>>) = self
            .split_at_commas(nodes)
            .into_iter()
            .partition(|parts| parts.iter().any(|part| is_comparison(part.text)));
        (atom::atoms_in(&atoms.concat(), &self.files.sources, self.report), comparisons)
    }

    /// Splits a list at the commas that stand outside brackets and quotes.
    pub(super) fn split_at_commas<'n>(&mut self, nodes: &[&'n Node]) -> Vec<Parts<'n>> {
        let mut items: Vec<Parts<'n>> = Vec::new();
        let mut depth = 0;
        for node in nodes {
            let Some(word) = node.word("a condition", self.report) else { continue };
            let written = self.files.sources.text(word.span);
            let mut continues = depth > 0;
            let mut start = 0;
            let mut is_quoted = false;
            for (at, character) in word.text.char_indices().chain([(word.text.len(), ',')]) {
                let is_end = at == word.text.len();
                match character {
                    '"' => is_quoted = !is_quoted,
                    '(' if !is_quoted => depth += 1,
                    ')' if !is_quoted && depth > 0 => depth -= 1,
                    ',' if is_end || (depth == 0 && !is_quoted) => {
                        let text = word.text[start..at].trim();
                        let offset = written.get(start..).and_then(|rest| rest.find(text));
                        let place =
                            |offset| word.span.part(start + offset, start + offset + text.len());
                        let part = Word { text, span: offset.map_or(word.span, place) };
                        match items.last_mut() {
                            Some(item) if continues => item.push(part),
                            _ if text.is_empty() => {}
                            _ => items.push(vec![part]),
                        }
                        continues = false;
                        start = at + 1;
                    }
                    _ => {}
                }
            }
        }
        items
    }

    /// Reads a comparison. A role that it brings in must be filled by something else.
    pub(in crate::model::domain::resolve) fn comparison(
        &mut self,
        parts: &[Word<'_>],
        scope: &mut Scope,
    ) -> Option<Comparison> {
        let has_self = has_self(&scope.body.roles);
        let parts = Vec::from_iter(parts.iter().map(|&it| (it, self.files.sources.text(it.span))));
        let mut role = |word: Word<'_>, report: &mut Report| {
            is_role(word, report).then(|| scope.role(word, Usage::Reads, report))
        };
        Parser::new(&parts, &mut role, has_self, self.report).comparison()
    }

    pub(super) fn formula(&mut self, parts: &[Word<'_>], roles: &Roles) -> Option<Formula> {
        let parts = Vec::from_iter(parts.iter().map(|&it| (it, self.files.sources.text(it.span))));
        let mut role = |word: Word<'_>, report: &mut Report| {
            let found = find_role(roles, word.text);
            if found.is_none() {
                report.unknown(
                    "role",
                    word.text,
                    word.span,
                    roles.iter().filter_map(Option::as_deref),
                );
            }
            found
        };
        Parser::new(&parts, &mut role, has_self(roles), self.report).formula()
    }

    /// Reads the conditions under a key, which must all hold.
    pub(super) fn guards(&mut self, nodes: &[&Node], scope: &mut Scope) -> Vec<Guard> {
        let (atoms, comparisons) = self.atoms_and_comparisons(nodes);
        let mut guards = Vec::new();
        for atom in atoms {
            let sorts = [ConditionSort::Service, ConditionSort::State];
            if atom.name.text == "!=" {
                let message = "a condition compares attributes, as in P.airway != clear";
                self.report.error(Code::BAD_FORMULA, atom.span, message);
            } else if let Some(cond) = self.condition(atom.name, "service or state", &sorts) {
                guards.push(Guard::Holds(self.literal(&atom, cond, scope, Usage::Reads)));
            }
        }
        for parts in comparisons {
            guards.extend(self.comparison(&parts, scope).map(Guard::Compare));
        }
        guards
    }

    /// The conditions under a key of an item, which may mention only these roles.
    pub(in crate::model::domain::resolve) fn guards_under(
        &mut self,
        item: &Node,
        key: &str,
        roles: &Roles,
    ) -> Vec<Guard> {
        let mut scope = Scope::with_roles(roles);
        let guards = self.guards(&Fields::of(item).list(key), &mut scope);
        let is_sound = scope.finish(self.report).roles.len() == roles.len();
        if is_sound { guards } else { Vec::new() }
    }

    /// Reads what stands under the name of a computed attribute.
    pub(super) fn computation(
        &mut self,
        name: Word<'_>,
        node: &Node,
        roles: &Roles,
    ) -> Option<Formula> {
        if !node.is_map() {
            let text = node.word("a formula, or a map with `of` and `bands`", self.report)?;
            return self.formula(&[text], roles);
        }
        self.measure(name, node);
        let fields = Fields::of(node);
        let Some(value) = node.get("value") else {
            fields.allow("a table", &[&["of", "bands"], MEASURE_KEYS, &["value"]], self.report);
            return self.table(node, roles);
        };
        fields.allow("a computed attribute", &[&["value"], MEASURE_KEYS], self.report);
        let text = value.word("a formula", self.report)?;
        self.formula(&[text], roles)
    }

    /// Reads what may be words, a formula or a table.
    pub(super) fn result(&mut self, node: &Node, roles: &Roles) -> Option<Formula> {
        if node.is_map() {
            Fields::of(node).allow("a table", &[&["of", "bands"]], self.report);
            return self.table(node, roles);
        }
        let word = node.word("a number, a word or a formula", self.report)?;
        if is_formula(word.text.trim()) {
            return self.formula(&[word], roles);
        }
        Some(Formula { form: Form::Word(word.text.trim().into()), span: word.span })
    }

    fn table(&mut self, node: &Node, roles: &Roles) -> Option<Formula> {
        let subject = self.required(node, "of", "a table");
        let rows = self.required(node, "bands", "a table")?;
        let subject = subject?.word("a formula", self.report)?;
        let subject = self.formula(&[subject], roles);
        let rows = rows.map("a map from ranges or words to results", self.report);
        let mut bands = Vec::new();
        for row in rows {
            let band = self.band(row.key());
            bands.extend(band.zip(self.result(&row.value, roles)));
        }
        if bands.len() < rows.len() {
            return None;
        }
        // The order of keys changes nothing, and `else` comes last.
        let rank = |(band, _): &(Band, Formula)| match band {
            Band::Range(range) => (0, range.low, name::key("")),
            Band::Word(word) => (1, 0.0, name::key(word)),
            Band::Else => (2, 0.0, name::key("")),
        };
        bands.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        let is_repeat =
            |pair: &&[(Band, Formula)]| rank(&pair[0]).0 > 0 && rank(&pair[0]) == rank(&pair[1]);
        for pair in bands.windows(2).filter(is_repeat) {
            self.report.repeated("band", &pair[1].0.spell(), pair[1].1.span, pair[0].1.span);
        }
        Some(Formula { form: Form::Bands(Box::new(subject?), bands), span: node.span })
    }

    /// Reads `5`, `91..110`, `..90`, `131..`, `else` or a word.
    fn band(&mut self, word: Word<'_>) -> Option<Band> {
        let number = |text: &str| Word { text: text.trim(), ..word }.number();
        if let Some(number) = number(word.text) {
            return Some(Band::Range(Interval::point(number)));
        }
        let is_numeric = word.text.starts_with(|first: char| "0123456789<>≤≥.".contains(first));
        let range = word.text.split_once("..").and_then(|(low, high)| {
            let end =
                |text: &str, open| if text.trim().is_empty() { Some(open) } else { number(text) };
            Some(Interval { low: end(low, f64::NEG_INFINITY)?, high: end(high, f64::INFINITY)? })
        });
        match range {
            Some(range) if range.low <= range.high => Some(Band::Range(range)),
            None if name::same(word.text, "else") => Some(Band::Else),
            None if !is_numeric || word.text.contains(char::is_alphabetic) => {
                Some(Band::Word(word.text.trim().into()))
            }
            _ => {
                let message =
                    format!("expected a band from low to high, but found {:?}", word.text);
                let help = "write a band as 91..110, ..90 or 131..";
                self.report.error(Code::BAD_BANDS, word.span, message).help(help);
                None
            }
        }
    }

    /// Takes the place of a formula that has a mistake. Nothing more is checked of numbers then.
    pub(super) fn stand_in(&mut self, span: Span) -> Formula {
        self.measures.has_mistakes = true;
        Formula { form: Form::Number(1.0, None), span }
    }
}

/// Whether a text holds a comparison of attributes. `A != B` compares roles, and is an atom.
fn is_comparison(text: &str) -> bool {
    let has_sign = text.contains(['<', '>', '≤', '≥', '≠']);
    has_sign || (text.contains('=') && (text.contains('.') || !text.contains("!=")))
}

fn has_self(roles: &Roles) -> bool {
    roles.first().is_some_and(|role| role.as_deref() == Some("Self"))
}

fn is_role(word: Word<'_>, report: &mut Report) -> bool {
    if !name::is_role(word.text) {
        let message = format!("a role must stand before the point, not \"{}\"", word.text);
        report
            .error(Code::WRONG_SORT, word.span, message)
            .help("a role starts with a capital A to Z");
    }
    name::is_role(word.text)
}
