//! The fingerprint of a scenario that is in its saved form.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Part, of_parts};
use crate::planners::scenario::{Pairs, Record, Step, Task, Text};

pub fn fingerprint(record: &Record) -> Text {
    let kinds = record.objects.iter().map(|object| object.object.as_str());
    of_parts(record.request.setting.as_deref(), kinds, &PartCollector::new(record).parts())
}

/// Divides a record into parts. It takes each node out of its table as it reads it, so a malformed
/// record cannot make it loop.
struct PartCollector<'s> {
    record: &'s Record,
    objects: FxHashMap<&'s str, usize>,
    tasks: FxHashMap<&'s str, &'s Task>,
    steps: FxHashMap<&'s str, &'s Step>,
}

impl<'s> PartCollector<'s> {
    fn new(record: &'s Record) -> Self {
        let options = || record.branches.iter().filter(|branch| branch.is_option());
        PartCollector {
            record,
            objects: record
                .objects
                .iter()
                .enumerate()
                .map(|(number, object)| (object.id.as_str(), number))
                .collect(),
            tasks: record
                .tasks
                .iter()
                .chain(options().flat_map(|it| &it.tasks))
                .map(|task| (task.id.as_str(), task))
                .collect(),
            steps: record
                .steps
                .iter()
                .chain(options().flat_map(|it| &it.steps))
                .map(|step| (step.id.as_str(), step))
                .collect(),
        }
    }

    fn parts(mut self) -> Vec<Part> {
        let mut parts = Vec::with_capacity(self.record.offers.len() + 4);
        if let Some(root) = self.record.tasks.first() {
            parts.push(self.nodes(Part::tree(), [&root.id]));
        }
        for option in self.record.branches.iter().filter(|branch| branch.is_option()) {
            parts.push(self.nodes(Part::tree(), [&option.tasks[0].id]));
        }
        for offer in &self.record.offers {
            let mut part = Part::offer();
            part.name(&offer.service);
            self.filler(&mut part, &offer.object);
            self.roles(&mut part, &offer.roles);
            parts.push(self.nodes(part, &offer.story));
        }
        for step in &self.record.steps {
            if self.steps.contains_key(step.id.as_str()) {
                parts.push(self.nodes(Part::added_step(), [&step.id]));
            }
        }
        parts
    }

    /// Reads nodes, each followed by all below it.
    fn nodes(
        &mut self,
        mut part: Part,
        ids: impl IntoIterator<Item = &'s Text, IntoIter: DoubleEndedIterator>,
    ) -> Part {
        let mut open: SmallVec<[&Text; 16]> = ids.into_iter().rev().collect();
        while let Some(id) = open.pop() {
            if let Some(step) = self.steps.remove(id.as_str()) {
                part.name(&step.action);
                self.roles(&mut part, &step.roles);
            } else if let Some(task) = self.tasks.remove(id.as_str()) {
                part.name(task.task.as_deref().unwrap_or_default());
                part.name(&task.method);
                self.roles(&mut part, &task.roles);
                open.extend(task.children.iter().rev());
            }
        }
        part
    }

    fn roles(&self, part: &mut Part, roles: &Pairs<Text>) {
        let mut roles: SmallVec<[&(Text, Text); 6]> = roles.0.iter().collect();
        roles.sort_unstable();
        for (role, filler) in roles {
            part.name(role);
            self.filler(part, filler);
        }
    }

    fn filler(&self, part: &mut Part, filler: &str) {
        match self.objects.get(filler) {
            Some(&object) => part.object(object),
            None => part.name(filler),
        }
    }
}
