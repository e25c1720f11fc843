//! `drillsmith list` and `drillsmith graph`.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use drillsmith::{Domain};
use drillsmith::render::{Entry, Graph, GraphFormat};

use crate::output::print;
use crate::{Stop, findings};

/// List what a domain declares, or the built-in domains.
#[derive(clap::Args)]
pub struct ListArgs {
    /// A YAML file, a folder of them, or the name of a built-in domain [default: list the built-in ones]
    domain: Option<PathBuf>,
    /// Only this section
    #[arg(value_parser = PossibleValuesParser::new(Entry::SECTIONS))]
    section: Option<String>,
    #[arg(long, default_value = "text", value_parser = ["text", "json"])]
    format: String,
}

/// Draw a domain's tasks, services or kinds, for Graphviz or Mermaid.
#[derive(clap::Args)]
pub struct GraphArgs {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    #[arg(default_value = "tasks", value_parser = ["tasks", "services", "kinds"])]
    what: String,
    #[arg(long, default_value = "dot", value_parser = ["dot", "mermaid"])]
    format: String,
}

pub fn list(args: &ListArgs) -> Result<(), Stop> {
    let is_json = args.format == "json";
    let Some(path) = &args.domain else {
        let line = |name| {
            if is_json {
                format!("{}\n", serde_json::json!({"section": "domains", "name": name}))
            } else {
                format!("{name}\n")
            }
        };
        return print(&Domain::builtin_names().map(line).collect::<String>());
    };
    let mut entries = Domain::load(path)?.entries();
    entries.retain(|entry| args.section.as_ref().is_none_or(|section| section == entry.section));
    if is_json {
        return print(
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
            findings::table(&rows, "")
        } else {
            format!("{}\n{}", entries[0].section, findings::table(&rows, "  "))
        }
    };
    print(
        &entries
            .chunk_by(|a, b| a.section == b.section)
            .map(section)
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

pub fn graph(args: &GraphArgs) -> Result<(), Stop> {
    let what = match args.what.as_str() {
        "services" => Graph::Services,
        "kinds" => Graph::Kinds,
        _ => Graph::Tasks,
    };
    print(
        &Domain::load(&args.domain)?.graph(
            what,
            if args.format == "dot" { GraphFormat::Dot } else { GraphFormat::Mermaid },
        ),
    )
}
