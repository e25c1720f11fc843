//! A scenario as an instructor reads it.

use super::{command, spell_level};
use crate::domain::script::Subject;
use crate::domain::{Callee, Fit, Model};
use crate::scenario::{Details, Object, Offer, Pairs, Precedence, Record, Step, TRAINEE, Text};
use crate::text::english::{self, capitalised, words};

const WIDTH: usize = 96;
/// Stands for a space at which a line must not break.
const GLUE: &str = "\u{a0}";

pub fn render(model: &Model, origin: Option<&str>, record: &Record) -> String {
    let mut sheet =
        Sheet { model, record, order: Precedence::of(record).ok(), text: String::new() };
    sheet.title();
    sheet.paragraph("Brief", record.brief.clone());
    let (story, exercise): (Vec<&Step>, _) =
        record.steps.iter().partition(|step| sheet.is_story(step));
    let sentences =
        story.iter().map(|step| sheet.sentence(step)).filter(|sentence| !sentence.is_empty());
    sheet.paragraph("Story", sentences.reduce(|first, next| first + " " + &next));
    record.objects.iter().filter(|object| object.agent).for_each(|agent| sheet.agent(agent));
    sheet.objects();
    sheet.exercise(&exercise);
    sheet.mistakes();
    if let Some(about) = model.script.notes(Subject::Domain).and_then(|notes| notes.about.as_ref())
    {
        sheet.text += &format!("\n{}\n", textwrap::fill(about, options()));
    }
    let command = command::of(model, origin, &record.request);
    let text = format!(
        "{}\nSeed {}. This command gives the same scenario again:\n  {command}\n",
        sheet.text, record.request.seed
    );
    // A domain's text must not be able to drive the terminal.
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// A marker such as `- `, and the text that hangs from it.
type Item = (String, String);

struct Sheet<'r> {
    model: &'r Model,
    record: &'r Record,
    order: Option<Precedence<'r>>,
    text: String,
}

impl Sheet<'_> {
    fn title(&mut self) {
        let asked = &self.record.request;
        let target = |(name, level): &(Text, f64)| {
            format!("{} ({})", self.step_label(name), self.level(*level))
        };
        let mut title = english::listing(&asked.targets.0.iter().map(target).collect::<Vec<_>>());
        if title.is_empty() {
            let template = self.record.tasks.first().and_then(|root| root.details.label.clone());
            title = format!(
                "{} ({})",
                template.unwrap_or_else(|| words(&asked.template)),
                self.level(asked.level)
            );
        }
        let label = self.record.setting.as_ref().and_then(|place| place.label.clone());
        let place = label.or(asked.setting.as_deref().map(words)).map(|place| format!(": {place}"));
        let title = capitalised(&(title + &place.unwrap_or_default()));
        let rule = "=".repeat(textwrap::core::display_width(&title).min(WIDTH));
        self.text = format!("{title}\n{rule}\n");
    }

    fn level(&self, level: f64) -> String {
        let spelt = spell_level(self.model, level);
        if self.model.level(&spelt).is_some() { words(&spelt) } else { format!("level {spelt}") }
    }

    /// The label of a task or action as such, and not of the method that was chosen for it.
    fn step_label(&self, name: &str) -> String {
        let subject = self.model.callee(name).map(|callee| match callee {
            Callee::Action(action) => Subject::Action(action),
            Callee::Task(task) => Subject::Task(task),
        });
        let label = subject
            .and_then(|subject| self.model.script.notes(subject)?.label.as_ref()?.as_plain());
        label.map_or_else(|| words(name), str::to_owned)
    }

    fn paragraph(&mut self, heading: &str, text: Option<String>) {
        self.section(heading, text.map(|text| (String::new(), text)).into_iter().collect());
    }

    fn section(&mut self, heading: &str, items: Vec<Item>) {
        if !items.is_empty() {
            self.text += &format!("\n{heading}\n");
        }
        for (marker, text) in items {
            let (first, rest) = (format!("  {marker}"), " ".repeat(2 + marker.len()));
            self.text +=
                &textwrap::fill(&text, options().initial_indent(&first).subsequent_indent(&rest))
                    .replace(GLUE, " ");
            self.text.push('\n');
        }
    }

    fn precedes(&self, first: &str, second: &str) -> bool {
        self.order.as_ref().is_some_and(|order| order.precedes(first, second))
    }

    fn is_story(&self, step: &Step) -> bool {
        self.record.tasks.first().is_some_and(|root| self.precedes(&step.id, &root.id))
    }

    fn agent(&mut self, agent: &Object) {
        let (label, called) = (label(&agent.details, &agent.object), self.the(&agent.id));
        let heading = match called.strip_prefix("the ") {
            Some(phrase) => capitalised(phrase),
            None if called == label => capitalised(&label),
            None => format!("{}: {called}", capitalised(&label)),
        };
        let mut lines: Vec<String> =
            self.offers(agent).map(sign).filter(|sign| !sign.is_empty()).collect();
        if lines.is_empty() {
            lines.push(format!("{} is at the scene.", capitalised(&called)));
        }
        lines.extend(self.preparation(agent));
        self.section(&heading, lines.into_iter().map(bullet).collect());
    }

    fn objects(&mut self) {
        let describe = |object: &Object| {
            let mention =
                object.details.a.clone().unwrap_or_else(|| {
                    english::indefinite(&label(&object.details, &object.object))
                });
            let mut line = capitalised(&mention);
            let untold = self.offers(object).filter(|offer| offer.details.tell.is_none());
            let services: Vec<String> =
                untold.map(|offer| label(&offer.details, &offer.service)).collect();
            if !services.is_empty() {
                line += &format!(" ({})", services.join(", "));
            }
            line += if object.fit == Fit::Surprising { ", which is surprising here." } else { "." };
            let told = self
                .offers(object)
                .filter_map(|offer| offer.details.tell.clone())
                .filter(|tell| !tell.is_empty());
            bullet(
                [line]
                    .into_iter()
                    .chain(told)
                    .chain(self.preparation(object))
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        };
        self.section(
            "Objects",
            self.record.objects.iter().filter(|object| !object.agent).map(describe).collect(),
        );
    }

    /// The make-up and props for an object and its offers.
    fn preparation(&self, object: &Object) -> Vec<String> {
        let details =
            || [&object.details].into_iter().chain(self.offers(object).map(|offer| &offer.details));
        let moulage: Vec<&str> =
            details().filter_map(|details| details.moulage.as_deref()).collect();
        let props: Vec<&String> = details().flat_map(|details| &details.props).collect();
        let moulage = (!moulage.is_empty()).then(|| format!("Make-up: {}", moulage.join(" ")));
        moulage
            .into_iter()
            .chain((!props.is_empty()).then(|| format!("Bring {}.", english::listing(&props))))
            .collect()
    }

    fn offers(&self, object: &Object) -> impl Iterator<Item = &Offer> {
        self.record.offers.iter().filter(|offer| offer.object == object.id)
    }

    /// The trainee's steps, numbered, with the events that come between them.
    fn exercise(&mut self, steps: &[&Step]) {
        let width = steps.iter().filter(|step| step.by == TRAINEE).count().to_string().len();
        let (mut items, mut numbered) = (Vec::new(), Vec::<&Step>::new());
        for step in steps {
            if step.by != TRAINEE {
                items.push((" ".repeat(width + 2), format!("Event: {}", self.sentence(step))));
                continue;
            }
            let mut notes = self.cues(step);
            if let Some(first) =
                numbered.iter().position(|earlier| !self.precedes(&earlier.id, &step.id))
            {
                notes.push(format!("may come before step {}", first + 1));
            }
            let notes = if notes.is_empty() {
                String::new()
            } else {
                format!(" [{}]", notes.join("; ").replace(' ', GLUE))
            };
            numbered.push(step);
            items.push((format!("{:width$}. ", numbered.len()), self.sentence(step) + &notes));
        }
        if numbered.is_empty() {
            items.push((String::new(), "Nothing.".to_owned()));
        }
        self.section("What the trainee should do", items);
    }

    /// A step is critical if it, or a task above it, is.
    fn cues(&self, step: &Step) -> Vec<String> {
        let tasks = &self.record.tasks;
        let parent = |id: &Text| tasks.iter().find(|task| task.children.contains(id));
        let mut above =
            std::iter::successors(parent(&step.id), |task| parent(&task.id)).take(tasks.len());
        let is_critical = step.details.critical || above.any(|task| task.details.critical);
        let within = step.details.within.map(|seconds| match seconds % 60.0 {
            0.0 => format!("within {} min", seconds / 60.0),
            _ => format!("within {seconds} s"),
        });
        is_critical.then(|| "critical".to_owned()).into_iter().chain(within).collect()
    }

    fn mistakes(&mut self) {
        let mut items = Vec::new();
        for avoid in self.record.tasks.iter().flat_map(|task| &task.details.avoid) {
            let why = avoid.why.as_ref().map(|why| format!(" {why}")).unwrap_or_default();
            let item = bullet(format!("{}.{why}", capitalised(&avoid.label)));
            if !items.contains(&item) {
                items.push(item);
            }
        }
        self.section("What the trainee must not do", items);
    }

    /// What the domain tells of a step, or else its label and roles.
    fn sentence(&self, step: &Step) -> String {
        step.details.tell.clone().unwrap_or_else(|| {
            let (deed, roles) =
                (label(&step.details, &step.action), self.roles(&step.roles, &step.by));
            let deed = if step.by == TRAINEE {
                deed
            } else {
                format!("{} performs \"{deed}\"", self.the(&step.by))
            };
            capitalised(&format!("{deed}{roles}."))
        })
    }

    fn roles(&self, roles: &Pairs<Text>, actor: &str) -> String {
        let others = roles.0.iter().filter(|(_, filler)| filler != actor);
        let roles: Vec<String> = others
            .map(|(role, filler)| format!("{}: {}", words(role).to_lowercase(), self.the(filler)))
            .collect();
        if roles.is_empty() { String::new() } else { format!(" ({})", roles.join("; ")) }
    }

    fn the(&self, id: &str) -> String {
        let Some(object) = self.record.objects.iter().find(|object| object.id == id) else {
            return words(id);
        };
        object
            .details
            .the
            .clone()
            .unwrap_or_else(|| format!("the {}", label(&object.details, &object.object)))
    }
}

fn sign(offer: &Offer) -> String {
    offer
        .details
        .tell
        .clone()
        .unwrap_or_else(|| format!("{}.", capitalised(&label(&offer.details, &offer.service))))
}

fn label(details: &Details, name: &str) -> String {
    details.label.clone().unwrap_or_else(|| words(name))
}

fn bullet(text: String) -> Item {
    ("- ".to_owned(), text)
}

fn options<'a>() -> textwrap::Options<'a> {
    textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation)
}
