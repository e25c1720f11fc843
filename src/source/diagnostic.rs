//! Mistakes as data, collected so that one run reports them all.

use std::fmt;

use super::{Sources, Span, limits, name};

/// A place in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Location {
    /// The file, as the user named it.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// One mistake in a domain, a request or a saved scenario.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Where it is, if it came from a file.
    pub location: Option<Location>,
    /// The sort of mistake, such as `unknown-name`.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// Other places that take part, each with a few words on its part.
    pub related: Vec<(Location, String)>,
    /// How to mend it.
    pub help: Option<String>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "error[{}]", self.code)?;
        if let Some(location) = &self.location {
            write!(f, " {location}")?;
        }
        write!(f, ": {}", self.message)?;
        for (location, part) in &self.related {
            write!(f, "\n  {location}: {part}")?;
        }
        self.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

/// Input that cannot be used, with every mistake found in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
}

impl Error {
    pub(crate) fn new(code: &'static str, location: Option<Location>, message: String) -> Self {
        let diagnostic = Diagnostic { location, code, message, related: Vec::new(), help: None };
        Error { diagnostics: vec![diagnostic] }
    }

    /// The mistakes, by file and line. There is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.diagnostics.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}

/// A diagnostic whose places are still spans.
#[derive(Debug)]
pub struct Problem {
    code: &'static str,
    span: Option<Span>,
    message: String,
    related: Vec<(Span, String)>,
    help: Option<String>,
}

impl Problem {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    pub fn related(&mut self, span: Span, part: impl Into<String>) -> &mut Self {
        self.related.push((span, part.into()));
        self
    }
}

/// Collects problems while reading goes on.
#[derive(Debug, Default)]
pub struct Report {
    problems: Vec<Problem>,
    suggestions: usize,
}

impl Report {
    pub fn error(
        &mut self,
        code: &'static str,
        span: impl Into<Option<Span>>,
        message: impl Into<String>,
    ) -> &mut Problem {
        let (span, message, at) = (span.into(), message.into(), self.problems.len());
        self.problems.push(Problem { code, span, message, related: Vec::new(), help: None });
        &mut self.problems[at]
    }

    /// Reports that there is no `what` called `name`, and gives the nearest of those `known`.
    pub fn unknown<'a>(
        &mut self,
        what: &str,
        name: &str,
        span: impl Into<Option<Span>>,
        known: impl IntoIterator<Item = &'a str>,
    ) -> &mut Problem {
        self.suggestions += 1;
        let affordable = self.suggestions <= limits::SUGGESTIONS;
        let nearest = if affordable { name::suggest(name, known) } else { String::new() };
        self.error("unknown-name", span, format!("no {what} \"{name}\"{nearest}"))
    }

    /// Reports something that stands twice, with both places.
    pub fn repeated(&mut self, what: &str, name: &str, again: Span, first: Span) -> &mut Problem {
        self.error("repeated", again, format!("the {what} \"{name}\" stands twice"))
            .related(first, "it first stands here")
    }

    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    /// `Ok` if nothing was reported.
    pub fn finish(self, sources: &Sources) -> Result<(), Error> {
        let locate = |problem: Problem| Diagnostic {
            location: problem.span.map(|span| sources.locate(span)),
            code: problem.code,
            message: problem.message,
            related: problem.related.into_iter().map(|(s, p)| (sources.locate(s), p)).collect(),
            help: problem.help,
        };
        let mut diagnostics: Vec<_> = self.problems.into_iter().map(locate).collect();
        diagnostics.sort();
        // What an alias copies is read, and reported, once for each copy.
        diagnostics.dedup();
        if diagnostics.is_empty() { Ok(()) } else { Err(Error { diagnostics }) }
    }
}
