//! Collects mistakes while reading goes on, so that one run reports them all.

use std::collections::BTreeMap;

use super::{Code, Diagnostic, Error, Severity, Sources, Span, limits, name};

/// How many characters of a message are kept, since it may quote anything.
const MAX_MESSAGE_LENGTH: usize = 600;

/// A diagnostic whose places are still spans.
#[derive(Clone, Debug)]
pub struct Finding {
    code: Code,
    span: Option<Span>,
    message: String,
    related: Vec<(Span, String)>,
    help: Option<String>,
}

impl Finding {
    fn new(code: Code, span: Option<Span>, message: String) -> Finding {
        Finding { code, span, message, related: Vec::new(), help: None }
    }

    /// Says how to mend it.
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    /// Names another place that takes part, with a few words on its part.
    pub fn related(&mut self, span: Span, part: impl Into<String>) -> &mut Self {
        self.related.push((span, part.into()));
        self
    }

    /// Turns its spans into files, lines and columns.
    fn locate(self, sources: &Sources, severity: Severity) -> Diagnostic {
        let end = |span: Span| {
            let length = sources.text(span).trim_end().len();
            sources.locate(span.part(length, length))
        };
        let related_ends = self.related.iter().map(|&(span, _)| end(span)).collect();
        let related = self.related.into_iter().map(|(span, part)| (sources.locate(span), part));
        Diagnostic {
            severity,
            code: self.code,
            message: self.message,
            help: self.help,
            location: self.span.map(|span| sources.locate(span)),
            end: self.span.map(end),
            excerpt: self.span.and_then(|span| sources.excerpt(span)),
            related: related.collect(),
            related_ends,
        }
    }
}

/// The mistakes that have been found so far.
#[derive(Clone, Debug, Default)]
pub struct Report {
    findings: Vec<Finding>,
    /// How often each code was reported, by its name. Only the first few of a code are kept.
    counts: BTreeMap<&'static str, (Code, usize)>,
    /// The latest finding that is only counted. It is here so that the caller can still add help to
    /// it.
    unlisted: Option<Finding>,
    /// How many unknown names were reported. Finding the nearest name is slow, so only the first
    /// get one.
    suggestions: usize,
}

impl Report {
    /// Reports a mistake, and returns it so that help and related places can be added.
    pub fn error(
        &mut self,
        code: Code,
        span: impl Into<Option<Span>>,
        message: impl Into<String>,
    ) -> &mut Finding {
        let mut finding = Finding::new(code, span.into(), message.into());
        if let Some((cut, _)) = finding.message.char_indices().nth(MAX_MESSAGE_LENGTH) {
            finding.message = format!("{}...", &finding.message[..cut]);
        }
        let (_, count) = self.counts.entry(code.name).or_insert((code, 0));
        let at = self.findings.len();
        *count += 1;
        if *count > limits::DIAGNOSTICS {
            return self.unlisted.insert(finding);
        }
        self.findings.push(finding);
        &mut self.findings[at]
    }

    /// Reports that there is no `what` called `name`, and gives the nearest of those `known`.
    pub fn unknown<'a>(
        &mut self,
        what: &str,
        name: &str,
        span: impl Into<Option<Span>>,
        known: impl IntoIterator<Item = &'a str>,
    ) -> &mut Finding {
        self.suggestions += 1;
        let affordable = self.suggestions <= limits::SUGGESTIONS;
        let nearest = if affordable { name::suggest(name, known) } else { String::new() };
        self.error(Code::UNKNOWN_NAME, span, format!("no {what} \"{name}\"{nearest}"))
    }

    /// Reports something that stands twice, with both places.
    pub fn repeated(&mut self, what: &str, name: &str, again: Span, first: Span) -> &mut Finding {
        self.error(Code::REPEATED, again, format!("the {what} \"{name}\" stands twice"))
            .related(first, "it first stands here")
    }

    /// Reports that something is given the wrong number of arguments.
    pub fn wrong_arity(
        &mut self,
        name: &str,
        arity: usize,
        given: usize,
        span: Span,
        declared: Option<Span>,
    ) -> &mut Finding {
        let plural = if arity == 1 { "" } else { "s" };
        let finding = self.error(
            Code::WRONG_ARITY,
            span,
            format!("\"{name}\" takes {arity} argument{plural}, not {given}"),
        );
        if let Some(declared) = declared {
            finding.related(declared, "it is declared here");
        }
        finding
    }

    /// How many problems have been reported.
    pub fn len(&self) -> usize {
        self.counts.values().map(|(_, count)| count).sum()
    }

    /// What was reported first, for input that has no file to point into.
    pub fn first_message(&self) -> Option<&str> {
        self.findings.first().map(|finding| finding.message.as_str())
    }

    /// `Ok` if nothing was reported.
    pub fn finish(self, sources: &Sources) -> Result<(), Error> {
        let diagnostics = self.diagnostics(sources, |_| Some(Severity::Error));
        match Error::from_diagnostics(diagnostics) {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    /// The diagnostics, by file and line. A code whose severity is `None` is left out.
    pub fn diagnostics(
        self,
        sources: &Sources,
        severity: impl Fn(Code) -> Option<Severity>,
    ) -> Vec<Diagnostic> {
        let locate = |finding: Finding| {
            let severity = severity(finding.code)?;
            Some(finding.locate(sources, severity))
        };
        let mut diagnostics: Vec<_> = self.findings.into_iter().filter_map(locate).collect();
        diagnostics.sort_by(|a, b| {
            (&a.location, a.code.name, &a.message).cmp(&(&b.location, b.code.name, &b.message))
        });
        // What an alias copies is read, and reported, once for each copy.
        diagnostics.dedup();
        for (code, count) in self.counts.into_values() {
            if count > limits::DIAGNOSTICS {
                let more = count - limits::DIAGNOSTICS;
                let message = format!("and {more} more of these, which are not listed");
                diagnostics.extend(locate(Finding::new(code, None, message)));
            }
        }
        diagnostics
    }
}
