//! The choice points at which nearly every scenario goes the same way, and why.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::derive::Worlds;
use crate::domain::{Callee, Fit, KindId};
use crate::scenario::{Record, Text, head};
use crate::text::english;

/// A choice throttles variety if it is made this often of the times that it arises.
const DOMINANT: f64 = 0.8;
/// It is not worth telling if it is in fewer of a setting's scenarios than this.
const COMMON: f64 = 0.2;
const TOLD: usize = 8;
/// How many rivals are named.
const RIVALS: usize = 3;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Point {
    /// Which object meets a need for a service, in a setting.
    Need(Option<Text>, Text),
    /// Which method a task gets.
    Task(Text),
}

#[derive(Default)]
pub struct Choices {
    by_setting: FxHashMap<Option<Text>, u64>,
    /// For each outcome, how many scenarios have it.
    points: FxHashMap<Point, FxHashMap<Text, u64>>,
}

impl Choices {
    pub fn add(&mut self, record: &Record) {
        let setting = &record.request.setting;
        *self.by_setting.entry(setting.clone()).or_default() += 1;
        let supplied = record
            .links
            .iter()
            .filter(|link| !link.condition.starts_with("not "))
            .filter_map(|link| {
                let offer = record.offers.iter().find(|offer| offer.id == link.from)?;
                // That the one casualty has every symptom is no news.
                let object = record
                    .objects
                    .iter()
                    .find(|object| object.id == offer.object && !object.agent)?;
                Some((Point::Need(setting.clone(), head(&link.condition).into()), &object.object))
            });
        let methods = record
            .tasks
            .iter()
            .filter_map(|task| Some((Point::Task(task.task.clone()?), &task.method)));
        for (point, outcome) in supplied.chain(methods).collect::<BTreeSet<_>>() {
            *self.points.entry(point).or_default().entry(outcome.clone()).or_default() += 1;
        }
    }

    pub fn advice(&self, worlds: &Worlds, samples: u64) -> Vec<String> {
        let mut throttles = Vec::new();
        for (point, outcomes) in &self.points {
            let Some((outcome, &count)) =
                outcomes.iter().max_by_key(|&(outcome, count)| (count, outcome))
            else {
                continue;
            };
            let among = if let Point::Need(setting, _) = point {
                self.by_setting[setting]
            } else {
                samples
            };
            let share = count as f64 / among as f64;
            if share >= COMMON && count as f64 >= DOMINANT * outcomes.values().sum::<u64>() as f64 {
                throttles.push((share, point, outcome));
            }
        }
        throttles.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
        let mut told = BTreeSet::new();
        let tell = |(share, point, outcome): (f64, &Point, &Text)| match point {
            Point::Need(setting, service) => {
                let place =
                    setting.as_ref().map(|setting| format!(" in {setting}")).unwrap_or_default();
                let why = rival_objects(worlds, setting.as_deref(), service, outcome)
                    .filter(|_| told.insert((setting.clone(), outcome.clone())))?;
                Some(format!("{:.0}% of scenarios{place} use {outcome}: {why}", 100.0 * share))
            }
            Point::Task(task) => Some(format!(
                "{:.0}% of scenarios do {task} by {outcome}: {}",
                100.0 * share,
                rival_methods(worlds, task, outcome)?
            )),
        };
        throttles.into_iter().filter_map(tell).take(TOLD).collect()
    }
}

fn rival_objects(
    worlds: &Worlds,
    setting: Option<&str>,
    service: &str,
    winner: &str,
) -> Option<String> {
    let (model, ontology) = (&*worlds.model, &worlds.derived.ontology);
    let (scene, winner) = (
        worlds.derived.scene(model, setting.and_then(|setting| model.setting(setting))),
        model.kind(winner)?,
    );
    let holders = ontology
        .offers_for(model.condition(service)?)
        .iter()
        .flat_map(|&offer| ontology.holders(offer));
    let rivals: BTreeSet<(Fit, KindId)> = holders
        .map(|&object| (scene.fit(object), object))
        .filter(|&(fit, object)| object != winner && fit < Fit::Never)
        .collect();
    let Some(&(best, _)) = rivals.first() else {
        return Some(format!(
            "nothing else offers {service}{}",
            if setting.is_some() { " there" } else { "" }
        ));
    };
    let names = some_of(
        rivals
            .iter()
            .filter(|rival| rival.0 == best)
            .map(|&(_, object)| model.kinds[object].name.to_string())
            .collect(),
    );
    Some(match best {
        Fit::Surprising if scene.fit(winner) < best => {
            format!("all else that offers {service} is surprising there ({names})")
        }
        _ if scene.fit(winner) < best => {
            format!("nothing else that offers {service} is expected there; {names} could be")
        }
        _ => format!(
            "{names} could give {service} too, but it wins by its difficulty, by being present already, or by what else is needed"
        ),
    })
}

fn rival_methods(worlds: &Worlds, task: &str, winner: &str) -> Option<String> {
    let model = &*worlds.model;
    let Callee::Task(task) = model.callee(task)? else { return None };
    let names =
        model.tasks[task].methods.iter().map(|&method| model.methods[method].name.to_string());
    Some(match Vec::from_iter(names.filter(|name| name != winner)) {
        rivals if rivals.is_empty() => "it has no other method".to_owned(),
        rivals => format!("it beats {} on difficulty or on needs already met", some_of(rivals)),
    })
}

fn some_of(mut names: Vec<String>) -> String {
    if names.len() > RIVALS + 1 {
        let more = names.split_off(RIVALS).len();
        names.push(format!("{more} more"));
    }
    english::listing(&names)
}
