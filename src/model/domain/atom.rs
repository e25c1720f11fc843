//! Parses atoms as an author writes them: `water(Coolant)`, `not locked(Door)`, `A != B`.
//!
//! YAML splits `[burnt(Who, Part)]` at its comma. So the items of a list are read as one stream of
//! tokens with commas between them, which makes such an atom whole again.

use smallvec::SmallVec;

use crate::base::source::{Code, Node, Report, Sources, Span, Word, name};

#[derive(Clone, Debug)]
pub struct Atom<'a> {
    pub positive: bool,
    /// The name of the predicate, or `!=` for an inequality.
    pub name: Word<'a>,
    pub args: Vec<Word<'a>>,
    pub span: Span,
}

/// Few lists have more tokens than this holds without an allocation.
type Tokens<'a> = SmallVec<[Word<'a>; 32]>;

/// Parses the atoms in a run of scalars. One that cannot be parsed is reported and left out.
pub fn atoms<'a>(nodes: &[&'a Node], sources: &Sources, report: &mut Report) -> Vec<Atom<'a>> {
    if nodes.is_empty() {
        return Vec::new();
    }
    let mut tokens = Tokens::new();
    for node in nodes {
        if let Some(word) = node.word("a name or an atom", report) {
            add_item(word, sources, &mut tokens);
        }
    }
    parse(&tokens, report)
}

/// As [`atoms`], for parts of scalars.
pub fn atoms_in<'a>(words: &[Word<'a>], sources: &Sources, report: &mut Report) -> Vec<Atom<'a>> {
    let mut tokens = Tokens::new();
    for &word in words {
        add_item(word, sources, &mut tokens);
    }
    parse(&tokens, report)
}

/// Adds the tokens of one item of a list, and a comma.
fn add_item<'a>(word: Word<'a>, sources: &Sources, tokens: &mut Tokens<'a>) {
    tokenise(word, sources.text(word.span), tokens);
    let end = tokens.last().map_or(word.span, |last| last.span);
    tokens.push(Word { text: ",", span: end });
}

/// Parses a run of scalars as plain names. An atom among them is reported and left out.
pub fn names<'a>(nodes: &[&'a Node], sources: &Sources, report: &mut Report) -> Vec<Word<'a>> {
    // Nearly always, each scalar is one name, and is written just so.
    let bare = |node: &&'a Node| {
        let text = node.text().filter(|text| name::is_name(text))?;
        (sources.text(node.span) == text).then_some(Word { text, span: node.span })
    };
    if let Some(words) = nodes.iter().map(bare).collect() {
        return words;
    }
    let mut found = Vec::new();
    for atom in atoms(nodes, sources, report) {
        if atom.positive && atom.args.is_empty() {
            found.push(atom.name);
        } else {
            report.error(Code::WRONG_VALUE, atom.span, "expected a plain name, but found an atom");
        }
    }
    found
}

/// Splits a scalar into tokens. `written` is the scalar as the file has it. Quotes and folded lines
/// shift the tokens, so each is looked up there to find its place.
fn tokenise<'a>(scalar: Word<'a>, written: &str, tokens: &mut Tokens<'a>) {
    let mut rest = scalar.text.trim_start();
    let is_verbatim = written == scalar.text;
    let mut cursor = 0;
    while let Some(first) = rest.chars().next() {
        let length = match name::length_at_start(rest) {
            0 if rest.starts_with("!=") => 2,
            0 => first.len_utf8(),
            length => length,
        };
        let text = &rest[..length];
        let start = match is_verbatim {
            true => Some(written.len() - rest.len()),
            false => find(&written[cursor..], text).map(|offset| cursor + offset),
        };
        let span = match start {
            Some(start) => {
                cursor = start + length;
                scalar.span.part(start, cursor)
            }
            None => scalar.span,
        };
        tokens.push(Word { text, span });
        rest = rest[length..].trim_start();
    }
}

/// As `str::find`, which takes long to set up, but quick for a token at or next to the start.
fn find(written: &str, token: &str) -> Option<usize> {
    let is_at = |&offset: &usize| written.get(offset..).is_some_and(|rest| rest.starts_with(token));
    (0..2).find(is_at).or_else(|| written.find(token))
}

/// A syntax error: what should have stood at the next token.
type Expected = &'static str;

fn parse<'a>(tokens: &[Word<'a>], report: &mut Report) -> Vec<Atom<'a>> {
    let mut atoms = Vec::new();
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        if eat(&mut rest, ",") {
            continue;
        }
        let start = rest;
        let expected = match atom(&mut rest) {
            Ok(atom) if eat(&mut rest, ",") => {
                atoms.push(atom);
                continue;
            }
            Ok(_) => "a comma",
            Err(expected) => expected,
        };
        if let Some(token) = rest.first() {
            let message = format!("expected {expected}, but found {:?}", token.text);
            report.error(Code::BAD_ATOM, token.span, message).help(
                "names are made of letters, digits, _ and -, and atoms are written \
                 name(Role, value), not name(Role) or A != B",
            );
        } else {
            report.error(Code::BAD_ATOM, first.span, "this atom is not finished");
        }
        rest = skip_atom(start);
    }
    atoms
}

fn atom<'a>(rest: &mut &[Word<'a>]) -> Result<Atom<'a>, Expected> {
    let first = word(rest)?;
    let negated = first.text.eq_ignore_ascii_case("not") && rest.first().is_some_and(is_word);
    let head = if negated { word(rest)? } else { first };
    if let Some(&sign) = rest.first().filter(|token| token.text == "!=" && !negated) {
        *rest = &rest[1..];
        let other = word(rest)?;
        return Ok(Atom {
            positive: true,
            name: sign,
            args: vec![head, other],
            span: head.span.to(other.span),
        });
    }
    let mut args = Vec::new();
    let mut span = first.span.to(head.span);
    if eat(rest, "(") && !eat(rest, ")") {
        loop {
            let arg = word(rest)?;
            args.push(arg);
            span = span.to(arg.span);
            if eat(rest, ")") {
                break;
            }
            if !eat(rest, ",") {
                return Err("a comma or \")\"");
            }
        }
    }
    Ok(Atom { positive: !negated, name: head, args, span })
}

#[inline]
fn is_word(token: &Word<'_>) -> bool {
    token.text.starts_with(name::is_name_char)
}

#[inline]
fn word<'a>(rest: &mut &[Word<'a>]) -> Result<Word<'a>, Expected> {
    let word = rest.first().copied().filter(is_word).ok_or("a name")?;
    *rest = &rest[1..];
    Ok(word)
}

/// Moves past the next token if it is `text`, and says whether it was.
#[inline]
fn eat(rest: &mut &[Word<'_>], text: &str) -> bool {
    let is_next = rest.first().is_some_and(|token| token.text == text);
    if is_next {
        *rest = &rest[1..];
    }
    is_next
}

/// Skips to the first comma outside brackets, where parsing can go on after an error.
fn skip_atom<'t, 'a>(tokens: &'t [Word<'a>]) -> &'t [Word<'a>] {
    let mut in_brackets = false;
    let end = tokens.iter().position(|token| {
        in_brackets = token.text == "(" || (in_brackets && token.text != ")");
        !in_brackets && token.text == ","
    });
    &tokens[end.unwrap_or(tokens.len())..]
}
