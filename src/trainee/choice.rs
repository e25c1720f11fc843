//! Which topic to train next, and at what level.

use super::expectation::Form;
use super::{Expectation, Part, Trainee};
use crate::dice::Dice;
use crate::domain::Range;
use crate::source::name;

/// Levels are tried in steps of one in so many.
const LEVELS: u32 = 20;
/// The product t·R is flat around its peak, and a harder drill shows more of the trainee; so levels
/// tie when they reach this share of it.
const NEARLY: f64 = 0.9;
/// One drill in so many is a stretch, and one a surprise; but none of a trainee's first few.
const OCCASIONS: u64 = 10;
const SETTLED: usize = 3;
const STRETCH: f64 = 0.15;
/// After two scores in a row below this, the trainee gets a drill in which the next is expected.
const POOR: f64 = 0.4;
const COMFORTABLE: f64 = 0.8;

/// A task that can be trained.
pub struct Topic {
    pub name: String,
    /// The difficulties at which it can be had. Never empty.
    pub ranges: Vec<Range>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motive {
    Gain,
    /// On purpose above what would teach the most.
    Stretch,
    /// The topic that has been left alone the longest.
    Surprise,
    /// Easy on purpose, after a bad run.
    Relief,
}

#[derive(Clone, Copy)]
pub struct Choice {
    /// Its position among the topics.
    pub topic: usize,
    pub level: f64,
    pub expected: f64,
    /// How far the skill is expected to be pulled: R·max(t, u) − u.
    pub gain: f64,
    pub motive: Motive,
}

impl Topic {
    pub fn new(name: String) -> Topic {
        Topic { name, ranges: vec![Range::ANY] }
    }

    fn nearest(&self, wanted: f64) -> f64 {
        let points = self.ranges.iter().map(|range| range.nearest(wanted));
        points.min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs())).unwrap_or(wanted)
    }
}

struct Judge<'j> {
    trainee: &'j Trainee,
    expectation: &'j Expectation,
    form: Form,
    topics: &'j [Topic],
}

/// One for each topic. Those with a gain to expect come first, and of those the weakest: the size of a
/// gain says more of how far the recorded skill lags than of what is left to learn.
pub fn choices(
    trainee: &Trainee,
    expectation: &Expectation,
    topics: &[Topic],
    dice: &mut Dice,
) -> Vec<Choice> {
    let (judge, results) = (
        Judge { trainee, expectation, form: expectation.form(trainee), topics },
        trainee.results(),
    );
    let last_trained = Vec::from_iter(topics.iter().map(|topic| {
        let key = name::key(&topic.name);
        results.iter().rposition(|past| {
            past.performance.parts.iter().any(|part| name::key(&part.task) == key)
        })
    }));
    let mut ranked =
        Vec::from_iter((0..topics.len()).map(|topic| (judge.best(topic), dice.below(1 << 32))));
    let skill = |choice: &Choice| trainee.skill(&topics[choice.topic].name);
    ranked.sort_by(|(a, first), (b, second)| {
        (b.gain > 0.0)
            .cmp(&(a.gain > 0.0))
            .then(skill(a).total_cmp(&skill(b)))
            .then(first.cmp(second))
    });
    let mut choices = Vec::from_iter(ranked.into_iter().map(|(choice, _)| choice));
    let is_shaken = results
        .last_chunk::<2>()
        .is_some_and(|latest| latest.iter().all(|past| past.performance.score < POOR));
    match (choices.first().copied(), dice.below(OCCASIONS)) {
        (Some(best), _) if is_shaken => {
            choices[0] = Choice { motive: Motive::Relief, ..judge.comfortable(best.topic) }
        }
        (Some(best), 0) if results.len() >= SETTLED => {
            let harder = judge.at(best.topic, (best.level + STRETCH).min(1.0));
            choices[0] = if harder.level > best.level {
                Choice { motive: Motive::Stretch, ..harder }
            } else {
                best
            };
        }
        (Some(_), 1) if results.len() >= SETTLED => {
            if let Some(neglected) =
                (1..choices.len()).min_by_key(|&other| last_trained[choices[other].topic])
            {
                choices[..=neglected].rotate_right(1);
                choices[0].motive = Motive::Surprise;
            }
        }
        _ => {}
    }
    choices
}

impl Judge<'_> {
    fn at(&self, topic: usize, wanted: f64) -> Choice {
        let (task, level) =
            (&self.topics[topic].name, super::rounded(self.topics[topic].nearest(wanted)));
        let (skill, part) =
            (self.trainee.skill(task), Part { task: task.clone(), difficulty: level, weight: 1.0 });
        let expected = self.expectation.with_form(&self.form, &[part], [skill].into_iter());
        Choice {
            topic,
            level,
            expected,
            gain: expected * level.max(skill) - skill,
            motive: Motive::Gain,
        }
    }

    fn levels(&self, topic: usize) -> impl DoubleEndedIterator<Item = Choice> {
        (1..=LEVELS).map(move |step| self.at(topic, f64::from(step) / f64::from(LEVELS)))
    }

    /// The hardest level that does nearly as well as the best. Where none is expected to raise the skill,
    /// the best gain would be at the easiest level of all, which teaches nothing; so this goes by t·R.
    fn best(&self, topic: usize) -> Choice {
        let worth = |choice: &Choice| choice.level * choice.expected;
        let best = self
            .levels(topic)
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .unwrap_or_else(|| self.at(topic, 0.0));
        let is_near = |choice: &Choice| {
            worth(choice) >= NEARLY * worth(&best) && (choice.gain > 0.0 || best.gain <= 0.0)
        };
        self.levels(topic).rfind(is_near).unwrap_or(best)
    }

    fn comfortable(&self, topic: usize) -> Choice {
        self.levels(topic)
            .rfind(|choice| choice.expected >= COMFORTABLE)
            .unwrap_or_else(|| self.at(topic, 0.0))
    }
}
