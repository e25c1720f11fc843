//! The director's model of the trainee.

use crate::base::source::Error;
use crate::features::live::{Options, rounded};
use crate::features::trainee::{Auction, DrillSummary, Part, Performance, Renames, Trainee};
use crate::model::derive::Semantics;
use crate::model::domain::Model;
use crate::planners::scenario::Record;

#[derive(Clone)]
pub struct TraineeModel {
    /// A working copy. The store gets one result for the whole drill.
    pub trainee: Trainee,
    /// The level of each quality that the domain declares.
    pub qualities: Vec<f64>,
    /// The difficulty that suits the trainee now.
    pub difficulty: f64,
    pub episodes: usize,
    /// For each adaptable element, the position of its variant.
    combination: Vec<usize>,
}

impl TraineeModel {
    pub fn new(
        semantics: Semantics<'_>,
        record: &Record,
        options: &Options,
    ) -> Result<TraineeModel, Error> {
        let model = semantics.model;
        // The skills in the options replace those that the scenario was generated for.
        let skills: Vec<(&str, f64)> = if options.skills.is_empty() {
            record.request.skills.0.iter().map(|(task, level)| (task.as_str(), *level)).collect()
        } else {
            options.skills.iter().map(|(task, level)| (task.as_str(), *level)).collect()
        };
        Ok(TraineeModel {
            trainee: Renames::of(model).trainee(&Trainee::new(skills)?).into_owned(),
            qualities: model.direction.qualities.iter().map(|&(_, level)| level).collect(),
            difficulty: record.request.level,
            episodes: 0,
            combination: DrillSummary { semantics, record }.combination(),
        })
    }

    /// Changes a quality, or the difficulty if `quality` is `None`.
    pub fn adjust(&mut self, quality: Option<usize>, change: f64) {
        let level = quality.map_or(&mut self.difficulty, |quality| &mut self.qualities[quality]);
        *level = rounded(*level + change).clamp(0.0, 1.0);
    }

    /// Updates the skill, moves the difficulty by as much, and picks the variants anew by auction.
    pub fn end_episode(&mut self, model: &Model, task: &str, difficulty: f64, score: f64) {
        let before = self.trainee.skill(task);
        if let Ok(performance) =
            Part::new(task, difficulty, 1.0).and_then(|part| Performance::new(score, vec![part]))
        {
            self.trainee.record(performance);
        }
        self.adjust(None, self.trainee.skill(task) - before);
        let current: Vec<Option<usize>> = self.combination.iter().copied().map(Some).collect();
        if let Some(winner) =
            Auction::of(&model.organisation, &current).winner(self.difficulty, None)
        {
            self.combination = winner;
        }
        self.episodes += 1;
    }

    /// The name of each adaptable element, with that of its variant.
    pub fn variants<'m>(&self, model: &'m Model) -> impl Iterator<Item = (&'m str, &'m str)> {
        let pairs = model.organisation.adaptables.iter().zip(&self.combination);
        pairs.map(|(element, &variant)| {
            (element.name.text.as_str(), element.variants[variant].name.text.as_str())
        })
    }
}
