//! Scenarios on their way out: printed on any thread, and written in order on one.

use std::collections::BTreeSet;

use drillsmith::{Domain, Format, Request, Scenario};

use crate::Stop;
use crate::batch::Progress;
use crate::output::Output;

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
    /// For standard error.
    accounts: Vec<String>,
    /// Each a template and setting, and an object that is surprising there.
    surprises: Vec<(String, String)>,
}

impl Pages {
    pub fn for_seeds(looked_at: u64) -> Pages {
        Pages { looked_at, ..Pages::default() }
    }
}

impl Printer<'_> {
    pub fn print(&self, scenario: &Scenario, pages: &mut Pages) -> Result<(), Stop> {
        let stage = || {
            format!(
                "template {} in {}",
                scenario.template(),
                scenario.setting().unwrap_or_default()
            )
        };
        pages.surprises.extend(
            scenario.surprising_objects().next().map(|object| (stage(), object.to_owned())),
        );
        let text = self.domain.render(scenario, self.format);
        match pages.printed {
            0 => pages.text.reserve(text.len() * pages.looked_at as usize * 5 / 4),
            _ => pages.text += self.format.separator(),
        }
        pages.printed += 1;
        pages.text += &text;
        if let Some(request) = self.explained {
            let request = scenario.setting().into_iter().fold(request.clone(), Request::setting);
            let request = request.template(scenario.template()).variant(scenario.variant());
            let account = self.domain.generator(&request)?.explain(scenario.seed())?;
            match self.format {
                Format::Text => pages.text += &format!("\n{account}"),
                _ => pages.accounts.push(account),
            }
        }
        Ok(())
    }
}

pub struct Batch {
    format: Format,
    pub output: Output,
    pub progress: Progress,
    pub written: u64,
    /// The templates and settings whose surprising objects have been noted.
    noted: BTreeSet<String>,
}

impl Batch {
    pub fn new(format: Format, output: Output, progress: Progress) -> Batch {
        Batch { format, output, progress, written: 0, noted: BTreeSet::new() }
    }

    pub fn write(&mut self, pages: Pages) -> Result<(), Stop> {
        self.progress.advance(pages.looked_at)?;
        for (stage, object) in
            pages.surprises.iter().filter(|(stage, _)| self.noted.insert(stage.clone()))
        {
            self.progress.tell(&format!("note: found nothing for {stage} without surprising objects, so they are admitted, such as {object}"));
        }
        if self.written > 0 && pages.printed > 0 {
            self.output.write(self.format.separator())?;
        }
        self.written += pages.printed;
        pages.accounts.iter().for_each(|account| self.progress.tell(account.trim_end()));
        self.output.write(&pages.text)
    }
}
