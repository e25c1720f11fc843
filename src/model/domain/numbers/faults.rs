//! The mistakes in a formula that a survey shows: unknown names, words among numbers, mixed units,
//! a divisor that can be zero, and bands with gaps or overlaps.

use super::formula::{AttributeOf, Band, Comparison, Form, Formula, Operation};
use super::possible::{Interval, round_to};
use super::survey::Survey;
use super::units::Unit;
use crate::base::source::{Code, Report, Span, name};

impl Survey<'_> {
    /// Reports an attribute that nothing declares or computes, and returns whether it is known.
    pub fn check_known(&self, key: &str, span: Span, report: &mut Report) -> bool {
        if self.declared.contains_key(key) {
            return true;
        }
        let known = self.declared.values().map(|declared| declared.name.as_str());
        let finding = report.unknown("attribute", key, span, known);
        if key.match_indices('_').any(|(at, _)| self.declared.contains_key(&key[..at])) {
            finding.help("a minus between names takes spaces, as in `a - b`");
        }
        false
    }

    /// Reports the mistakes of a comparison. All its attributes must be known.
    pub fn check_comparison(&self, comparison: &Comparison, report: &mut Report) {
        let Comparison { left, relation, right, span } = comparison;
        let units = [left, right].map(|side| self.check(side, report));
        same_unit(units, "compares", *span, report);
        let own = self.extent_of(left);
        match &right.form {
            Form::Word(word) if relation.is_equality() && !own.has_word(word) => {
                let what = format!("value of {}", self.spell(left));
                let known = own.words.iter().map(|word| word.as_str());
                let finding = report.unknown(&what, word, right.span, known);
                if self.declared.contains_key(&name::key(word)) {
                    finding.help(format!("for the attribute, write its role too: Self.{word}"));
                }
            }
            _ if relation.is_equality() && own.numbers.is_none() => {
                if self.extent_of(right).words.is_empty() {
                    self.check_is_number(left, report);
                }
            }
            Form::Word(_) if relation.is_equality() => {}
            // Of a side that is only sometimes a word, the comparison then does not hold.
            _ => {
                for side in [left, right] {
                    if self.extent_of(side).numbers.is_none() {
                        self.check_is_number(side, report);
                    }
                }
            }
        }
    }

    /// Reports the mistakes of a formula that gives an attribute its value, or changes it.
    pub fn check_value_of(&self, key: &str, formula: &Formula, report: &mut Report) {
        let found = self.check(formula, report);
        if let (Some(found), Some(stated)) = (found, self.stated_unit(key))
            && found != stated
        {
            let name = self.name(key).unwrap_or(key);
            let message = format!("{name} is in {stated}, but this gives {found}");
            report.error(Code::MIXED_UNITS, formula.span, message).help(NO_CONVERSION);
        }
    }

    /// Reports the mistakes of a formula, and gives its unit. That of a bare number is open.
    fn check(&self, formula: &Formula, report: &mut Report) -> Option<Unit> {
        match &formula.form {
            Form::Word(_) | Form::Number(_, None) => None,
            Form::Number(_, Some(unit)) => self.written_unit(unit, formula.span, report),
            Form::Attribute(attribute) => self.unit_of(&attribute.key),
            Form::Bands(subject, bands) => {
                self.check(subject, report);
                self.check_bands(subject, bands, report);
                let units = Vec::from_iter(bands.iter().map(|(_, it)| self.check(it, report)));
                same_unit(units, "gives", formula.span, report)
            }
            Form::Apply(operation, operands) => {
                for operand in operands {
                    self.check_is_number(operand, report);
                }
                let units = Vec::from_iter(operands.iter().map(|it| self.check(it, report)));
                let product = |power| Some(units[0].clone()?.times(units[1].as_ref()?, power));
                match operation {
                    Operation::Multiply => product(1),
                    Operation::Divide => {
                        self.check_divisor(&operands[1], report);
                        product(-1)
                    }
                    _ => same_unit(units, "mixes", formula.span, report),
                }
            }
        }
    }

    fn stated_unit(&self, key: &str) -> Option<Unit> {
        self.numbers.attributes.get(key)?.unit.as_deref().map(Unit::of)
    }

    /// The unit that an attribute states, or else the one that its first formula gives.
    fn unit_of(&self, key: &str) -> Option<Unit> {
        self.stated_unit(key).or_else(|| {
            self.check(self.declared.get(key)?.formulas.first()?, &mut Report::default())
        })
    }

    /// The unit after a number. Its symbols must be those of attributes, or `10 mg/weight` would
    /// pass for 10.
    fn written_unit(&self, text: &str, span: Span, report: &mut Report) -> Option<Unit> {
        let stated = self.numbers.attributes.values().filter_map(|it| it.unit.as_deref());
        let stated = Vec::from_iter(stated.map(Unit::of));
        let known = || stated.iter().flat_map(Unit::symbols);
        let unit = Unit::of(text);
        if let Some(symbol) = unit.symbols().find(|symbol| known().all(|other| other != *symbol)) {
            let nearest = name::suggest(symbol, known());
            let message = format!("no attribute is in {symbol:?}{nearest}");
            report.error(Code::MIXED_UNITS, span, message).help(NO_CONVERSION);
            return None;
        }
        Some(unit)
    }

    pub fn check_is_number(&self, formula: &Formula, report: &mut Report) {
        let extent = self.extent_of(formula);
        if let Some(word) = extent.words.first() {
            let message = match &formula.form {
                Form::Word(_) => format!("expected a number, but found {word:?}"),
                _ => format!("expected a number, but {} can be {word:?}", self.spell(formula)),
            };
            report.error(Code::BAD_FORMULA, formula.span, message);
        }
    }

    fn check_divisor(&self, divisor: &Formula, report: &mut Report) {
        if self.extent_of(divisor).numbers.is_some_and(|numbers| numbers.contains(0.0)) {
            let text = self.spell(divisor);
            let message = format!("this divides by {text}, which can be zero");
            let help =
                format!("give the attribute a `min` above zero, or divide by max({text}, 1)");
            report.error(Code::DIVISION_BY_ZERO, divisor.span, message).help(help);
        }
    }

    fn check_bands(&self, subject: &Formula, bands: &[(Band, Formula)], report: &mut Report) {
        let extent = self.extent_of(subject);
        let text = self.spell(subject);
        let mut ranges = Vec::new();
        for (band, result) in bands {
            match band {
                Band::Range(range) => ranges.push((*range, result.span)),
                Band::Word(word) if !extent.has_word(word) => {
                    let known = extent.words.iter().map(|word| word.as_str());
                    report.unknown(&format!("value of {text}"), word, result.span, known);
                }
                Band::Word(_) | Band::Else => {}
            }
        }
        ranges.sort_by(|(one, _), (other, _)| one.low.total_cmp(&other.low));
        for pair in ranges.windows(2).filter(|pair| pair[0].0.overlaps(pair[1].0)) {
            let [first, second] = [0, 1].map(|position| Band::Range(pair[position].0).spell());
            let message = format!("the bands {first} and {second} overlap");
            report.error(Code::BAD_BANDS, pair[1].1, message);
        }
        self.check_results(bands, report);
        if bands.iter().any(|(band, _)| matches!(band, Band::Else)) {
            return;
        }
        let has_band = |word: &str| {
            bands.iter().any(|(band, _)| matches!(band, Band::Word(own) if name::same(own, word)))
        };
        let mut gaps = Vec::from_iter(extent.words.iter().filter(|word| !has_band(word)).cloned());
        if let Some(numbers) = extent.numbers {
            let ranges = Vec::from_iter(ranges.iter().map(|&(range, _)| range));
            let uncovered = uncovered(numbers, &ranges, self.decimals_of(subject));
            gaps.extend(uncovered.into_iter().map(|gap| Band::Range(gap).spell().into()));
        }
        if !gaps.is_empty() {
            let message = format!("no band is for {text} at {}", gaps.join(", "));
            let help = "add a band, leave an end open as in `131..`, or add `else`";
            report.error(Code::BAD_BANDS, subject.span, message).help(help);
        }
    }

    /// A table gives numbers or words, so that a misspelt attribute does not pass for a word.
    fn check_results(&self, bands: &[(Band, Formula)], report: &mut Report) {
        if bands.iter().all(|(_, result)| self.extent_of(result).numbers.is_none()) {
            return;
        }
        for (_, result) in bands {
            if let Form::Word(word) = &result.form {
                let message = format!("other bands give numbers, and this gives the word {word:?}");
                let help = "an attribute that stands alone needs its role, as in Self.pulse";
                report.error(Code::BAD_BANDS, result.span, message).help(help);
            }
        }
    }

    fn spell(&self, formula: &Formula) -> String {
        formula.spell(&|AttributeOf { key, .. }| self.name(key).unwrap_or(key).to_owned())
    }
}

const NO_CONVERSION: &str = "units are not converted; state each in the same one";

/// The unit of operands that must agree. A message says that the formula `does` two units.
fn same_unit(
    units: impl IntoIterator<Item = Option<Unit>>,
    does: &str,
    span: Span,
    report: &mut Report,
) -> Option<Unit> {
    let mut units = units.into_iter().flatten();
    let first = units.next()?;
    if let Some(other) = units.find(|other| *other != first) {
        let message = format!("this {does} {first} and {other}");
        report.error(Code::MIXED_UNITS, span, message).help(NO_CONVERSION);
        return None;
    }
    Some(first)
}

/// The numbers with so many decimals that lie in `numbers`, and in none of the sorted ranges.
fn uncovered(numbers: Interval, ranges: &[Interval], decimals: u32) -> Vec<Interval> {
    let step = 1.0 / f64::from(10u32.pow(decimals));
    let beside = |end: f64, direction: f64| {
        let nearest = round_to(end, decimals);
        let is_beyond = (nearest - end) * direction > 0.0;
        if is_beyond { nearest } else { round_to(nearest + direction * step, decimals) }
    };
    let mut gaps = Vec::new();
    let mut low = numbers.low;
    for range in ranges {
        if range.low.is_finite() {
            gaps.push(Interval { low, high: beside(range.low, -1.0).min(numbers.high) });
        }
        if !range.high.is_finite() {
            break;
        }
        low = low.max(beside(range.high, 1.0));
    }
    if ranges.iter().all(|range| range.high.is_finite()) {
        gaps.push(Interval { low, high: numbers.high });
    }
    gaps.retain(|gap| gap.low <= gap.high);
    gaps
}
