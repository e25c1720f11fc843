//! Scenarios on their way out: printed on any thread, and written in order on one.

use std::collections::BTreeSet;

use drillsmith::{Domain, Format, Request, Scenario};

use crate::Stop;
use crate::batch::Progress;
use crate::output::Output;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum ScenarioFormat {
    /// Sentences, for a terminal
    #[default]
    Text,
    /// The instructor's pack, to print
    Html,
    /// The same pack, to edit
    Markdown,
    /// A master scenario events list
    Csv,
    /// The order of the steps, as a flowchart
    Mermaid,
    /// One scenario a line, which the other commands read
    Json,
    /// The same data as json
    Yaml,
    /// Planning, story, objects and services, in the domain's own names
    Lists,
}

impl From<ScenarioFormat> for Format {
    fn from(format: ScenarioFormat) -> Format {
        match format {
            ScenarioFormat::Text => Format::Text,
            ScenarioFormat::Html => Format::Html,
            ScenarioFormat::Markdown => Format::Markdown,
            ScenarioFormat::Csv => Format::Csv,
            ScenarioFormat::Mermaid => Format::Mermaid,
            ScenarioFormat::Json => Format::Json,
            ScenarioFormat::Yaml => Format::Yaml,
            ScenarioFormat::Lists => Format::Lists,
        }
    }
}

pub struct Printer<'d> {
    pub domain: &'d Domain,
    pub format: Format,
    /// The request, if choices are to be explained.
    pub explained: Option<&'d Request>,
}

/// Some scenarios that follow each other, as text.
#[derive(Default)]
pub struct Pages {
    /// How many scenarios were looked at for them, and how many are here.
    looked_at: u64,
    printed: u64,
    text: String,
    /// In place of text, for a format that takes all scenarios at once.
    held: Vec<Scenario>,
    /// For standard error.
    accounts: Vec<String>,
    /// Each a template and setting, and an object that is surprising there.
    surprises: Vec<(String, String)>,
    /// They were not searched for now, so there is nothing to say of the search.
    are_saved: bool,
}

impl Pages {
    pub fn for_seeds(looked_at: u64) -> Pages {
        Pages { looked_at, ..Pages::default() }
    }

    pub fn for_saved() -> Pages {
        Pages { are_saved: true, ..Pages::default() }
    }
}

impl Printer<'_> {
    pub fn print(&self, scenario: Scenario, pages: &mut Pages) -> Result<(), Stop> {
        let stage = || {
            format!(
                "template {} in {}",
                scenario.template(),
                scenario.setting().unwrap_or_default()
            )
        };
        pages.surprises.extend(
            scenario
                .surprising_objects()
                .next()
                .filter(|_| !pages.are_saved)
                .map(|object| (stage(), object.to_owned())),
        );
        if let Some(separator) = self.format.separator() {
            let text = self.domain.render(&scenario, self.format);
            match pages.printed {
                0 => pages.text.reserve(text.len() * pages.looked_at as usize * 5 / 4),
                _ => pages.text += separator,
            }
            pages.text += &text;
        }
        pages.printed += 1;
        if let Some(request) = self.explained {
            let request = scenario.setting().into_iter().fold(request.clone(), Request::setting);
            let request = request.template(scenario.template()).variant(scenario.variant());
            let account = self.domain.generator(&request)?.explain(scenario.seed())?;
            match self.format {
                Format::Text => pages.text += &format!("\n{account}"),
                _ => pages.accounts.push(account),
            }
        }
        pages.held.extend(self.format.separator().is_none().then_some(scenario));
        Ok(())
    }
}

pub struct Batch<'p> {
    printer: &'p Printer<'p>,
    output: Output,
    held: Vec<Scenario>,
    pub progress: Progress,
    pub written: u64,
    /// The templates and settings whose surprising objects have been noted.
    noted: BTreeSet<String>,
}

impl<'p> Batch<'p> {
    pub fn new(printer: &'p Printer<'p>, output: Output, progress: Progress) -> Self {
        Batch { printer, output, held: Vec::new(), progress, written: 0, noted: BTreeSet::new() }
    }

    pub fn write(&mut self, pages: Pages) -> Result<(), Stop> {
        self.progress.advance(pages.looked_at)?;
        for (stage, object) in
            pages.surprises.iter().filter(|(stage, _)| self.noted.insert(stage.clone()))
        {
            self.progress.tell(&format!("note: found nothing for {stage} without surprising objects, so they are admitted, such as {object}"));
        }
        if self.written > 0 && pages.printed > 0 {
            self.output.write(self.printer.format.separator().unwrap_or_default())?;
        }
        self.written += pages.printed;
        pages.accounts.iter().for_each(|account| self.progress.tell(account.trim_end()));
        self.held.extend(pages.held);
        self.output.write(&pages.text)
    }

    pub fn finish(mut self) -> Result<(), Stop> {
        if !self.held.is_empty() {
            self.output.write(&self.printer.domain.render_all(&self.held, self.printer.format))?;
        }
        self.output.finish()
    }
}
