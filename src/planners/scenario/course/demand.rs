//! What a request's `where` demands of the template's roles at the outset.

use compact_str::CompactString;

use crate::base::source::{Error, Report, Sources, Word, name};
use crate::model::domain::numbers::{Comparison, Parser, Survey};
use crate::model::domain::{MethodId, Model};

/// One comparison, such as `P.news2 >= 7`.
#[derive(Clone, Debug)]
pub struct Where {
    /// As it was given.
    pub text: String,
    pub comparison: Comparison,
    /// The name of each of its roles.
    pub roles: Vec<CompactString>,
}

impl Where {
    /// Reads a text, which may hold several comparisons with commas between them.
    pub fn read(model: &Model, text: &str) -> Result<Vec<Where>, Error> {
        let survey = Survey::of(&model.script, &model.numbers);
        split(text).map(|text| Where::read_one(&survey, text)).collect()
    }

    fn read_one(survey: &Survey<'_>, text: &str) -> Result<Where, Error> {
        let mut sources = Sources::default();
        let word = Word { text, span: sources.add(String::new(), text.to_owned()) };
        let mut report = Report::default();
        let mut roles: Vec<CompactString> = Vec::new();
        let mut role = |word: Word<'_>, _: &mut Report| {
            if roles.iter().all(|known| !name::same(known, word.text)) {
                roles.push(word.text.into());
            }
            roles.iter().position(|known| name::same(known, word.text))
        };
        let comparison = Parser::new(&[(word, text)], &mut role, false, &mut report).comparison();
        if let Some(comparison) = &comparison
            && comparison
                .attributes()
                .all(|(read, span)| survey.check_known(&read.key, span, &mut report))
        {
            survey.check_comparison(comparison, &mut report);
        }
        report.finish(&sources)?;
        let comparison = comparison.expect("the parser reports why it gives nothing");
        Ok(Where { text: text.to_owned(), comparison, roles })
    }

    /// The position of each of its roles among those of a template, if that has them all.
    pub fn roles_in(&self, model: &Model, template: MethodId) -> Option<Vec<usize>> {
        let known = &model.methods[template].body.roles;
        let position = |role: &CompactString| {
            known.iter().position(|own| own.as_deref().is_some_and(|own| name::same(own, role)))
        };
        self.roles.iter().map(position).collect()
    }
}

/// Splits a text at the commas outside brackets and quotes, but for one between digits.
fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let mut is_quoted = false;
    let mut cuts = Vec::new();
    for (at, character) in text.char_indices() {
        let is_decimal = || {
            text[..at].ends_with(char::is_numeric) && text[at + 1..].starts_with(char::is_numeric)
        };
        match character {
            '"' => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if !is_quoted => depth -= 1,
            ',' if depth == 0 && !is_quoted && !is_decimal() => cuts.push(at),
            _ => {}
        }
    }
    let starts = Vec::from_iter(std::iter::once(0).chain(cuts.iter().map(|cut| cut + 1)));
    starts
        .into_iter()
        .zip(cuts.into_iter().chain([text.len()]))
        .map(|(start, end)| text[start..end].trim())
}
