//! `drillsmith query` and `drillsmith why`.

use std::path::PathBuf;

use drillsmith::{Answers, Domain};
use serde_json::Value;

use crate::output::{Output, print};
use crate::{Stop, findings, tell};

/// Ask a domain a question in Datalog.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  drillsmith query first-aid 'offers(O, heat), fit(O, park, expected)'"
)]
pub struct QueryArgs {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    /// Atoms with commas between them; a capital starts a variable
    query: String,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Print only how many answers there are
    #[arg(long, conflicts_with = "format")]
    count: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

/// Show why an atom holds, or why it does not and what would mend it.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  drillsmith why first-aid 'offers(kettle, steam)'")]
pub struct WhyArgs {
    /// A YAML file, a folder of them, or the name of a built-in domain
    domain: PathBuf,
    /// An atom, or several with commas between them
    atom: String,
}

pub fn query(args: &QueryArgs) -> Result<(), Stop> {
    let domain = Domain::load(&args.domain)?;
    if args.count {
        return print(&format!("{}\n", domain.count(&args.query)?));
    }
    let Answers { variables, rows, .. } = domain.query(&args.query)?;
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let mut output = Output::open(None)?;
    match args.format {
        Format::Text if variables.is_empty() => {
            output.write(if rows.is_empty() { "no\n" } else { "yes\n" })?
        }
        Format::Text if rows.is_empty() => {
            tell("no answers; `drillsmith why` shows what is missing")
        }
        Format::Text => output.write(&findings::table(
            &Vec::from_iter(
                [variables]
                    .into_iter()
                    .chain(rows.iter().map(|row| row.iter().map(text).collect())),
            ),
            "",
        ))?,
        Format::Json => {
            for row in &rows {
                let pairs: Vec<String> = variables
                    .iter()
                    .zip(row)
                    .map(|(variable, value)| format!("{}:{value}", Value::from(variable.as_str())))
                    .collect();
                output.write(&format!("{{{}}}\n", pairs.join(",")))?;
            }
        }
        Format::Csv if variables.is_empty() => {
            output.write(&format!("holds\n{}\n", !rows.is_empty()))?
        }
        Format::Csv => {
            output.write(&drillsmith::internal::csv_row(&variables))?;
            rows.iter().try_for_each(|row| {
                output.write(&drillsmith::internal::csv_row(&Vec::from_iter(row.iter().map(text))))
            })?;
        }
    }
    output.finish()
}

pub fn why(args: &WhyArgs) -> Result<(), Stop> {
    print(&format!("{}\n", Domain::load(&args.domain)?.why(&args.atom)?))
}
