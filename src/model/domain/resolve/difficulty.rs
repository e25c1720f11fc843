//! Levels, ranges and weights.

use super::Resolver;
use crate::base::source::{Code, Fields, Node, Span, Value, Word, name};
use crate::model::domain::mention::NameSpace;
use crate::model::domain::resolve::shared::Disagreement;
use crate::model::domain::{Load, Range};

/// Every domain has these levels, though it may give them other values.
const DEFAULT_LEVELS: [(&str, f64); 2] = [("beginner", 0.25), ("advanced", 0.75)];
/// How far from 1 the weights of a method may sum, so that three weights of 0.33 are accepted.
const WEIGHT_SLACK: f64 = 0.011;

/// What a `do` item says of its step's difficulty.
#[derive(Clone, Copy, Default)]
pub struct StatedLoad {
    pub difficulty: Option<f64>,
    pub weight: Option<f64>,
}

impl Resolver<'_, '_> {
    pub(super) fn levels(&mut self, all: &Fields<'_>) {
        for level in self.shared_section(all, "levels", "level", Disagreement::IsMistake) {
            self.note_declared(&NameSpace::Level, &level);
            let value = match level.fields.last(level.name.text, self.report) {
                Some(node) => node.fraction(self.report),
                None => {
                    let message =
                        format!("the level \"{}\" needs a number from 0 to 1", level.name.text);
                    self.report.error(Code::MISSING_KEY, level.name.span, message);
                    None
                }
            };
            self.model.levels.push((level.name.text.into(), value.unwrap_or_default()));
        }
        for (level, value) in DEFAULT_LEVELS {
            if self.model.level(level).is_none() {
                self.model.levels.push((level.into(), value));
            }
        }
        self.model.levels.sort_by_key(|(level, _)| name::key(level));
    }

    /// A level's name, or a number within 0..1.
    pub(super) fn level(&mut self, word: Word<'_>) -> Option<f64> {
        self.amount("a difficulty", word)
    }

    pub(super) fn skill(&mut self, node: &Node) -> Option<f64> {
        let word = node.word("a number from 0 to 1, or a level", self.report)?;
        self.amount("a skill", word)
    }

    fn amount(&mut self, what: &str, word: Word<'_>) -> Option<f64> {
        if self.mentions.is_some() && self.model.level(word.text).is_some() {
            self.note_use(NameSpace::Level, word);
        }
        // A name that a file with a syntax error may declare is not reported as unknown.
        if !name::is_name(word.text) || word.number().is_some() || self.is_surely_undeclared(word) {
            return self.model.amount(what, word.text, Some(word.span), self.report);
        }
        self.model.level(word.text)
    }

    pub(super) fn difficulty(&mut self, node: &Node) -> Option<f64> {
        let word = node.word("a number from 0 to 1, or a level", self.report)?;
        self.level(word)
    }

    /// Reads the `difficulty` of a method or offer, which is one value or `[low, high]`.
    pub(super) fn range(&mut self, fields: &Fields<'_>) -> Range {
        let Some(node) = fields.one("difficulty", self.report) else { return Range::ANY };
        if let Value::Scalar { text, .. } = &node.value
            && let Some((low, high)) = self.misspelt_range(text)
        {
            self.report
                .error(Code::BAD_RANGE, node.span, "a difficulty is one number or [low, high]")
                .help(format!("write [{low}, {high}]"));
            return Range::ANY;
        }
        let (low, high) = match node.items() {
            [point] => (point, point),
            [low, high] => (low, high),
            _ => {
                self.report
                    .error(Code::BAD_RANGE, node.span, "a difficulty is one number or [low, high]")
                    .help("write decimals with a point: [0.5, 1]");
                return Range::ANY;
            }
        };
        match (self.difficulty(low), self.difficulty(high)) {
            (Some(low), Some(high)) if low <= high => return Range { low, high },
            (Some(low), Some(high)) => {
                let message = format!("this range runs backwards, from {low} to {high}");
                self.report.error(Code::BAD_RANGE, node.span, message);
            }
            _ => {}
        }
        Range::ANY
    }

    /// The ends of what is meant as a range, but is written `low..high` or `low-high`.
    fn misspelt_range<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        let (low, high) = text.split_once("..").or_else(|| text.split_once('-'))?;
        let low = low.trim();
        let high = high.trim();
        let is_difficulty =
            |end: &str| self.model.level(end).is_some() || end.parse::<f64>().is_ok();
        let is_range =
            is_difficulty(low) && is_difficulty(high) && self.model.level(text).is_none();
        is_range.then_some((low, high))
    }

    /// Completes the weights of a method's steps. Those that state none get equal shares of what
    /// the others leave.
    pub(super) fn loads(&mut self, stated: &[StatedLoad], span: Span) -> Vec<Option<Load>> {
        let weighted = || stated.iter().filter(|load| load.difficulty.is_some());
        let given: f64 = weighted().filter_map(|load| load.weight).sum();
        let unweighted = weighted().filter(|load| load.weight.is_none()).count();
        let total = if unweighted > 0 { given.max(1.0) } else { given };
        if weighted().next().is_some() && (total - 1.0).abs() > WEIGHT_SLACK {
            let message =
                format!("the weights of these steps sum to {given:.3}, but must sum to 1");
            self.report.error(Code::BAD_WEIGHT, span, message);
        }
        let share = (total - given) / unweighted.max(1) as f64;
        let load = |load: &StatedLoad| {
            Some(Load {
                difficulty: load.difficulty?,
                weight: load.weight.unwrap_or(share) / total,
            })
        };
        stated.iter().map(load).collect()
    }
}
