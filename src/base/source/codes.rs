//! Every sort of diagnostic. Each check has a page in `docs/checks`, whose examples the tests run.

use std::fmt;

use serde::{Serialize, Serializer};

/// How much a diagnostic matters, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing.
    Note,
    /// Probably not what the author meant.
    Warning,
    /// Wrong.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        })
    }
}

/// One sort of diagnostic. It displays and serialises as its name.
///
/// ```
/// use drillsmith::{Code, Domain};
///
/// let error = Domain::from_yaml(&[("shop.yaml", "tasks: [")]).unwrap_err();
/// assert_eq!(error.diagnostics()[0].code, Code::SYNTAX);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Code {
    /// Such as `unknown-name`.
    pub name: &'static str,
    /// Its severity, unless a domain's `checks` say otherwise.
    pub severity: Severity,
    /// A domain with this mistake cannot be read at all, so it is always an error.
    pub is_fatal: bool,
    /// What it means, in Markdown. That of a check has an example before and after.
    pub explanation: &'static str,
}

/// Declares a constant for each check, and `CHECKS`, which lists them in this order.
macro_rules! checks {
    ($($severity:ident, is_fatal = $is_fatal:literal: $($constant:ident = $name:literal),*;)*) => {
        impl Code {
            $($(
                #[doc = concat!("The check `", $name, "`.")]
                pub const $constant: Code = Code {
                    name: $name,
                    severity: Severity::$severity,
                    is_fatal: $is_fatal,
                    explanation: include_str!(concat!("../../../docs/checks/", $name, ".md")),
                };
            )*)*
        }

        static CHECKS: &[Code] = &[$($(Code::$constant),*),*];
    };
}

checks! {
    Error, is_fatal = true:
        BAD_ATOM = "bad-atom",
        BAD_BANDS = "bad-bands",
        BAD_FORMULA = "bad-formula",
        BAD_NAME = "bad-name",
        BAD_RANGE = "bad-range",
        BAD_TEXT = "bad-text",
        BAD_WEIGHT = "bad-weight",
        CYCLE = "cycle",
        DIVISION_BY_ZERO = "division-by-zero",
        ENCODING = "encoding",
        ENDLESS_LOOP = "endless-loop",
        LIMIT = "limit",
        MISSING_KEY = "missing-key",
        MIXED_UNITS = "mixed-units",
        NEEDS_ESTABLISHABLE = "needs-establishable",
        REPEATED = "repeated",
        SPLIT_ATOM = "split-atom",
        STRAY_ROLE = "stray-role",
        SYNTAX = "syntax",
        UNKNOWN_KEY = "unknown-key",
        UNKNOWN_NAME = "unknown-name",
        UNREADABLE = "unreadable",
        UNSAFE_RULE = "unsafe-rule",
        UNSTRATIFIED = "unstratified",
        UNSUPPORTED = "unsupported",
        WRONG_ARITY = "wrong-arity",
        WRONG_SORT = "wrong-sort",
        WRONG_VALUE = "wrong-value";
    Error, is_fatal = false:
        CONFLICTING_FIT = "conflicting-fit",
        CONFLICTING_NEEDS = "conflicting-needs",
        CONFLICTING_NORMS = "conflicting-norms",
        RULE_ERROR = "rule-error",
        SELF_EXCLUSION = "self-exclusion";
    Warning, is_fatal = false:
        ABSENT_PLAYER = "absent-player",
        BACKWARD_LIMIT = "backward-limit",
        BARE_ATTRIBUTE = "bare-attribute",
        CANNOT_ACT = "cannot-act",
        CIRCULAR_NEED = "circular-need",
        CUT_TEXT = "cut-text",
        ENDLESS_TASK = "endless-task",
        FAILING_TEST = "failing-test",
        FORMER_NAME = "former-name",
        HIDDEN_RELATION = "hidden-relation",
        IDLE_PLAYER = "idle-player",
        IGNORED_RANGE = "ignored-range",
        IMPOSSIBLE_COMPARISON = "impossible-comparison",
        IMPOSSIBLE_DEADLINE = "impossible-deadline",
        IMPOSSIBLE_TEMPLATE = "impossible-template",
        LEAKED_ATTRIBUTE = "leaked-attribute",
        LEAKED_DIAGNOSIS = "leaked-diagnosis",
        LONE_VARIABLE = "lone-variable",
        MISSING_ATTRIBUTE = "missing-attribute",
        MISSING_TRANSLATION = "missing-translation",
        NEVER_HAPPENS = "never-happens",
        NEVER_OFFERED = "never-offered",
        NEVER_SET = "never-set",
        NO_ACTOR = "no-actor",
        NO_BEST_OPTION = "no-best-option",
        NO_FACTS = "no-facts",
        NO_METHODS = "no-methods",
        NO_ROOM = "no-room",
        NO_TEMPLATE = "no-template",
        RULE_WARNING = "rule-warning",
        SIMILAR_ROLE = "similar-role",
        UNHEARD_INJECT = "unheard-inject",
        UNREACHABLE_TASK = "unreachable-task",
        CLOSED_LANDMARK = "closed-landmark",
        IMPOSSIBLE_NORM = "impossible-norm",
        UNREACHABLE_VARIANT = "unreachable-variant",
        UNSHOWN_VARIANT = "unshown-variant",
        IGNORED_KEY = "ignored-key",
        REPEATED_NEED = "repeated-need",
        ROLE_IN_ATTRIBUTE = "role-in-attribute",
        UNCAUGHT_TEMPTATION = "uncaught-temptation",
        OTHER_DOMAIN = "other-domain",
        UNREACHABLE_GOAL = "unreachable-goal",
        WRONG_TYPE = "wrong-type",
        UNUSED_ACTION = "unused-action",
        UNUSED_BEAT = "unused-beat",
        UNUSED_METHOD = "unused-method",
        UNUSED_OBJECT = "unused-object",
        UNUSED_OBJECTIVE = "unused-objective",
        UNUSED_OFFER = "unused-offer",
        UNUSED_PLAYER = "unused-player",
        UNUSED_TRIGGER = "unused-trigger";
    Note, is_fatal = false:
        HIDDEN_NAME = "hidden-name",
        IMPOSSIBLE_CELL = "impossible-cell",
        NO_SIZE = "no-size",
        REPLACED_TEXT = "replaced-text",
        UNDECIDED_FAIRNESS = "undecided-fairness",
        UNTRANSLATED_NAME = "untranslated-name",
        UNUSED_SERVICE = "unused-service",
        UNUSED_STATE = "unused-state",
        UNUSED_TYPE = "unused-type";
}

/// Declares the errors that no domain can have: those of sheets, results and outputs.
macro_rules! other_errors {
    ($($constant:ident = $name:literal: $summary:literal;)*) => {
        impl Code {
            $(
                #[doc = $summary]
                pub const $constant: Code = Code {
                    name: $name,
                    severity: Severity::Error,
                    is_fatal: true,
                    explanation: concat!("# ", $name, "\n\n", $summary, "\n"),
                };
            )*
        }
    };
}

other_errors! {
    AMBIGUOUS = "ambiguous": "A cell, a name or a result can be read in more than one way.";
    CONFLICT = "conflict": "Two rows of a sheet say different things of one object.";
    EXISTS = "exists": "Something that is to be made is already there.";
    MISSING_COLUMN = "missing-column": "A sheet lacks a column that is needed.";
    UNKNOWN_COLUMN = "unknown-column": "A sheet has no column of the name that was given.";
    UNWRITABLE = "unwritable": "An output cannot be written, or would replace something that must be kept.";
}

impl Code {
    /// The codes of all checks, the most severe first.
    pub fn all() -> &'static [Code] {
        CHECKS
    }

    /// The first sentence of its explanation.
    pub fn summary(&self) -> &'static str {
        self.explanation.lines().nth(2).unwrap_or_default()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.name, f)
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

/// Compares with a name, such as one that a user typed.
impl PartialEq<&str> for Code {
    fn eq(&self, name: &&str) -> bool {
        self.name == *name
    }
}
