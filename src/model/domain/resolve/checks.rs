//! `checks`: the severities that a domain gives to diagnostics.

use super::Resolver;
use crate::base::source::{Code, Fields, Severity, Word, name};
use crate::model::domain::outline::Declaration;
use crate::model::domain::resolve::shared::Disagreement;

impl Resolver<'_, '_> {
    /// A file's `checks` hold for the whole domain. A domain that includes the file can `extend`
    /// them.
    pub(super) fn checks(&mut self, all: &Fields<'_>) {
        for check in self.shared_section(all, "checks", "check", Disagreement::IsMistake) {
            self.check(&check);
        }
    }

    fn check(&mut self, Declaration { name, fields, .. }: &Declaration<'_>) {
        let stated = fields.last(name.text, self.report);
        let severity = stated
            .and_then(|node| node.parsed("error, warning, note or off", self.report, severity));
        let Ok(code) = Code::find(name.text) else {
            let known = Code::all().iter().map(|code| code.name);
            self.report.unknown("check", name.text, name.span, known);
            return;
        };
        let Some(severity) = severity else {
            // A severity that is there but wrong has been reported already.
            if fields.layers().iter().all(|layer| layer.node.is_empty()) {
                let message = "a check needs a severity: error, warning, note or off";
                self.report.error(Code::WRONG_VALUE, name.span, message);
            }
            return;
        };
        if code.is_fatal && severity != Some(Severity::Error) {
            let message = format!(
                "{} is always an error, since a domain that has one cannot be read",
                code.name
            );
            self.report.error(Code::WRONG_VALUE, name.span, message);
            return;
        }
        self.model.checks.insert(code.name, severity);
    }
}

/// Parses a severity. `off` is `Some(None)`.
fn severity(word: Word<'_>) -> Option<Option<Severity>> {
    match name::key(word.text).as_str() {
        "error" => Some(Some(Severity::Error)),
        "warning" => Some(Some(Severity::Warning)),
        "note" => Some(Some(Severity::Note)),
        "off" => Some(None),
        _ => None,
    }
}
