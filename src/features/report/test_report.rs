//! The results of a domain's tests as text, JSON lines and JUnit XML.

use std::fmt::Write;

use serde::Serialize;

use crate::features::render::markup::Escaped;
use crate::features::render::table::table;
use crate::features::testing::{Counterexample, DrillLine, DrillPart, TestOutcome, TestResult};

/// How many levels of a decomposition are indented.
const DEEPEST_INDENT: usize = 16;

/// The results of a domain's tests.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TestReport {
    /// The domain's name.
    pub domain: String,
    /// The tests that were run, in the order in which they are written.
    pub tests: Vec<TestOutcome>,
    /// The names of those that were left out because they say `skip`.
    pub skipped: Vec<String>,
}

impl TestReport {
    /// How many tests have this result.
    pub fn count(&self, result: TestResult) -> usize {
        self.tests.iter().filter(|test| test.result == result).count()
    }

    /// Whether any test is refuted or vacuous.
    pub fn has_failure(&self) -> bool {
        self.tests.iter().any(|test| test.result.is_failure())
    }

    /// A line for each test, then the reasons for each that was not proved, and last the counts.
    pub fn text(&self) -> String {
        if self.tests.is_empty() && self.skipped.is_empty() {
            return printable(&format!("{} has no tests\n", self.domain));
        }
        let mut text = String::new();
        for test in &self.tests {
            _ = writeln!(text, "{:9} {}", test.result, test.name);
        }
        for name in &self.skipped {
            _ = writeln!(text, "{:9} {name}", "skipped");
        }
        for test in self.tests.iter().filter(|test| test.result != TestResult::Proved) {
            _ = write!(text, "\n{}", reasons(test));
        }
        let results =
            [TestResult::Proved, TestResult::Refuted, TestResult::Vacuous, TestResult::Unproved];
        let mut counts =
            Vec::from_iter(results.map(|result| format!("{} {result}", self.count(result))));
        if !self.skipped.is_empty() {
            counts.push(format!("{} skipped", self.skipped.len()));
        }
        printable(&format!("{text}\n{}\n", counts.join(", ")))
    }

    /// A line for each test that was run.
    pub fn json_lines(&self) -> String {
        let line = |test| serde_json::to_string(test).expect("an outcome is plain data") + "\n";
        self.tests.iter().map(line).collect()
    }

    /// Each counterexample as a line of JSON, which is a saved scenario.
    pub fn counterexamples(&self) -> String {
        let counterexamples = self.tests.iter().filter_map(|test| test.counterexample.as_ref());
        counterexamples.map(|found| found.scenario.to_json() + "\n").collect()
    }

    /// One JUnit test suite. A refuted or vacuous test is a failure, and an unproved one an error.
    pub fn junit(&self) -> String {
        let domain = Escaped(&self.domain);
        let counts = format!(
            r#"name="{domain}" tests="{}" failures="{}" errors="{}""#,
            self.tests.len() + self.skipped.len(),
            self.count(TestResult::Refuted) + self.count(TestResult::Vacuous),
            self.count(TestResult::Unproved),
        );
        let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        _ = writeln!(xml, "<testsuites {counts}>");
        _ = writeln!(xml, r#"  <testsuite {counts} skipped="{}">"#, self.skipped.len());
        for test in &self.tests {
            let name = Escaped(&test.name);
            let file = Escaped(&test.at.file);
            let line = test.at.line;
            _ = write!(
                xml,
                r#"    <testcase name="{name}" classname="{domain}" file="{file}" line="{line}""#
            );
            let element = match test.result {
                TestResult::Proved => {
                    xml += "/>\n";
                    continue;
                }
                TestResult::Refuted | TestResult::Vacuous => "failure",
                TestResult::Unproved => "error",
            };
            let message = Escaped(test.message.as_deref().unwrap_or_default());
            _ = write!(xml, ">\n      <{element} type=\"{}\" message=\"{message}\">", test.result);
            for line in reasons(test).lines() {
                _ = writeln!(xml, "{}", Escaped(line));
            }
            _ = writeln!(xml, "</{element}>\n    </testcase>");
        }
        for name in &self.skipped {
            let name = Escaped(name);
            _ = writeln!(
                xml,
                r#"    <testcase name="{name}" classname="{domain}"><skipped/></testcase>"#
            );
        }
        xml + "  </testsuite>\n</testsuites>\n"
    }
}

/// Why a test was not proved.
fn reasons(test: &TestOutcome) -> String {
    let mut text = format!("{} is {} ({})\n", test.name, test.result, test.at);
    for line in test.about.iter().chain(&test.message).flat_map(|text| text.lines()) {
        _ = writeln!(text, "  {line}");
    }
    if let Some(counterexample) = &test.counterexample {
        _ = write!(text, "\n{}", drill(counterexample));
        if let Some(command) = &test.command {
            _ = writeln!(text, "\n  To get it again:\n    {command}");
        }
    }
    text
}

/// A counterexample, with `>` before what breaks the claim.
fn drill(Counterexample { outline, scenario, .. }: &Counterexample) -> String {
    let setting = scenario.setting().map(|setting| format!(" in {setting}")).unwrap_or_default();
    // Where the fault is something that the drill lacks, it lies in one of the methods.
    let shows_methods = !outline.iter().any(|line| line.marked);
    let is_task = |line: &DrillLine| scenario.record().tasks.iter().any(|task| task.id == line.id);
    let mut text = String::new();
    for lines in outline.chunk_by(|a, b| a.part == b.part) {
        _ = match lines[0].part {
            DrillPart::Objects => writeln!(text, "  Objects"),
            DrillPart::Story => writeln!(text, "  Story and added steps"),
            DrillPart::Exercise => writeln!(text, "  Exercise{setting}"),
        };
        let rows = table(lines.iter().map(row), "");
        for (line, row) in lines.iter().zip(rows.lines()) {
            _ = writeln!(text, "  {} {row}", if line.marked { '>' } else { ' ' });
            if line.marked || (shows_methods && is_task(line)) {
                let indent =
                    " ".repeat(row.len() - row.trim_start_matches(&line.id).trim_start().len());
                _ = write!(text, "      {indent}");
                if let Some(at) = line.called_at.as_ref().filter(|_| line.marked) {
                    _ = write!(text, "called at {at}, ");
                }
                _ = writeln!(text, "declared at {}", line.declared_at);
            }
        }
    }
    text
}

fn row(line: &DrillLine) -> [String; 2] {
    [line.id.clone(), "  ".repeat(line.depth.min(DEEPEST_INDENT)) + &line.text]
}

/// A domain's text must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}
