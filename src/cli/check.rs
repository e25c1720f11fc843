//! `drillsmith check` and `drillsmith explain`.

use std::path::PathBuf;

use drillsmith::check::Checked;
use drillsmith::planning::Problem;
use drillsmith::{Code, Diagnostic, Severity};
use serde_json::{Value, json};

use crate::format::Formatted;
use crate::output::print;
use crate::{Stop, findings, input};

/// Find what is wrong with a domain, and show what it can train.
#[derive(clap::Args)]
pub struct Args {
    /// A YAML file, a folder of them, the name of a built-in domain, or a PDDL or HDDL domain
    domain: PathBuf,
    /// A problem of that PDDL or HDDL domain
    problem: Option<PathBuf>,
    /// Exit 1 on warnings too
    #[arg(long, value_name = "warnings", value_parser = ["warnings"], hide_possible_values = true)]
    deny: Option<String>,
    #[command(flatten)]
    out: Formatted<Format>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Sarif,
}

/// Say what a diagnostic's code means, with an example before and after.
#[derive(clap::Args)]
pub struct ExplainArgs {
    /// Such as unused-offer [default: list them all]
    code: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let (format, checked) = (args.out.format()?, checked(args)?);
    let text = match format {
        Format::Text => {
            findings::diagnostics(&checked.diagnostics, args.out.to.has_colour())
                + &findings::coverage(&checked.coverage)
                + &findings::summary(&checked.diagnostics)
        }
        Format::Json => format!(
            "{}\n",
            json!({"diagnostics": Vec::from_iter(checked.diagnostics.iter().map(as_json)), "coverage": checked.coverage})
        ),
        Format::Sarif => format!("{:#}\n", sarif(&checked.diagnostics)),
    };
    crate::still_judging(args.out.to.write(&text))?;
    let least = if args.deny.is_some() { Severity::Warning } else { Severity::Error };
    if checked.diagnostics.iter().any(|found| found.severity >= least) {
        Err(Stop::No(String::new()))
    } else {
        Ok(())
    }
}

fn checked(args: &Args) -> Result<Checked, Stop> {
    let mut checked = Checked::default();
    if args.problem.is_some() || input::is_pddl(&args.domain) {
        let problem = args.problem.as_deref().map(input::source).transpose()?;
        checked.diagnostics = Problem::check(input::source(&args.domain)?, problem)?;
        return Ok(checked);
    }
    match input::loaded(&args.domain)? {
        Ok(domain) => checked = domain.check(),
        // No domain at all is a wrong call, and not a finding.
        Err(error) if !args.domain.exists() && !input::is_dash(&args.domain) => {
            return Err(error.into());
        }
        Err(error) => checked.diagnostics = error.diagnostics().to_vec(),
    }
    Ok(checked)
}

pub fn explain(args: &ExplainArgs) -> Result<(), Stop> {
    let Some(code) = &args.code else {
        return print(
            &Code::all()
                .iter()
                .map(|code| {
                    format!("{:20} {:8} {}\n", code.name, code.severity.to_string(), code.summary())
                })
                .collect::<String>(),
        );
    };
    let code = Code::find(code)?;
    let change = if code.is_fatal {
        String::new()
    } else {
        format!(", unless the domain says `checks: {{{}: error, warning, note or off}}`", code.name)
    };
    print(&format!("{}\nIts severity is {}{change}.\n", code.explanation, code.severity))
}

fn as_json(found: &Diagnostic) -> Value {
    let related = found.related.iter().map(|(at, part)| json!({"message": part, "file": at.file, "line": at.line, "column": at.column}));
    let at = found.location.as_ref();
    json!({
        "code": found.code, "severity": found.severity, "message": found.message,
        "file": at.map(|at| &at.file), "line": at.map(|at| at.line), "column": at.map(|at| at.column),
        "help": found.help, "related": Vec::from_iter(related),
    })
}

/// SARIF 2.1.0, which code-scanning services and editors read.
fn sarif(diagnostics: &[Diagnostic]) -> Value {
    let place = |at: &drillsmith::Location| json!({"artifactLocation": {"uri": uri(&at.file)}, "region": {"startLine": at.line, "startColumn": at.column}});
    // Square brackets would start a link.
    let text = |text: &str| json!({"text": text.replace('[', "\\[").replace(']', "\\]")});
    let rule = |code: &Code| {
        json!({
            "id": code.name, "shortDescription": {"text": code.summary()}, "defaultConfiguration": {"level": code.severity},
            "help": {"text": code.summary(), "markdown": code.explanation},
        })
    };
    let result = |found: &Diagnostic| {
        let related = found.related.iter().enumerate().map(|(id, (at, part))| json!({"id": id, "physicalLocation": place(at), "message": text(part)}));
        json!({
            "ruleId": found.code, "level": found.severity,
            "message": text(&found.help.iter().fold(found.message.clone(), |message, help| format!("{message}\nhelp: {help}"))),
            "locations": Vec::from_iter(found.location.iter().map(|at| json!({"physicalLocation": place(at)}))),
            "relatedLocations": Vec::from_iter(related),
        })
    };
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "drillsmith", "version": env!("CARGO_PKG_VERSION"), "rules": Vec::from_iter(Code::all().iter().map(rule))}},
            "columnKind": "unicodeCodePoints",
            "results": Vec::from_iter(diagnostics.iter().map(result)),
        }],
    })
}

fn uri(path: &str) -> String {
    let encode = |byte: u8| match byte {
        b'\\' if cfg!(windows) => "/".to_owned(),
        _ if byte.is_ascii_alphanumeric() || b"/._-~".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    path.bytes().map(encode).collect()
}
