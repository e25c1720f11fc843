//! `drillsmith list` and `drillsmith graph`.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use drillsmith::Domain;
use drillsmith::render::{Entry, Graph, GraphFormat};

use crate::format::{Formatted, TextOrJson};
use crate::table::table;
use crate::{Stop, input};

/// List what a domain declares, or the built-in domains.
#[derive(clap::Args)]
pub struct ListArgs {
    /// A YAML file, a folder of them, or the name of a built-in domain [default: list the built-in ones]
    domain: Option<PathBuf>,
    /// Only this section
    #[arg(value_parser = PossibleValuesParser::new(Entry::SECTIONS))]
    section: Option<String>,
    #[command(flatten)]
    out: Formatted<TextOrJson>,
}

/// Draw a domain's tasks, services or kinds, for Graphviz or Mermaid.
#[derive(clap::Args)]
pub struct GraphArgs {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    /// What to draw
    #[arg(value_enum, default_value_t, ignore_case = true)]
    what: Subject,
    #[command(flatten)]
    out: Formatted<Format>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Subject {
    #[default]
    Tasks,
    Services,
    Kinds,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Dot,
    Mermaid,
}

pub fn list(args: &ListArgs) -> Result<(), Stop> {
    let is_json = args.out.format()? == TextOrJson::Json;
    let Some(path) = &args.domain else {
        let line = |name| {
            if is_json {
                format!("{}\n", serde_json::json!({"section": "domains", "name": name}))
            } else {
                format!("{name}\n")
            }
        };
        return args.out.to.write(&Domain::builtin_names().map(line).collect::<String>());
    };
    let mut entries = input::domain(path)?.entries();
    entries.retain(|entry| args.section.as_ref().is_none_or(|section| section == entry.section));
    if is_json {
        return args.out.to.write(
            &entries
                .iter()
                .map(|entry| format!("{}\n", serde_json::json!(entry)))
                .collect::<String>(),
        );
    }
    let section = |entries: &[Entry]| {
        let rows: Vec<Vec<String>> = entries
            .iter()
            .map(|entry| vec![entry.name.clone(), entry.about.clone().unwrap_or_default()])
            .collect();
        if args.section.is_some() {
            table(&rows, "")
        } else {
            format!("{}\n{}", entries[0].section, table(&rows, "  "))
        }
    };
    args.out.to.write(
        &entries
            .chunk_by(|a, b| a.section == b.section)
            .map(section)
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

pub fn graph(args: &GraphArgs) -> Result<(), Stop> {
    let what = match args.what {
        Subject::Tasks => Graph::Tasks,
        Subject::Services => Graph::Services,
        Subject::Kinds => Graph::Kinds,
    };
    let domain = input::domain(&args.domain)?;
    args.out.write(|format| match format {
        Format::Dot => domain.graph(what, GraphFormat::Dot),
        Format::Mermaid => domain.graph(what, GraphFormat::Mermaid),
    })
}
