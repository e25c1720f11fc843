//! Former names that nobody writes: those of implied tasks and of seats, which are made from other names.

use compact_str::{CompactString, format_compact};

use super::team::Team;
use super::{Callee, Model, Name, Owner, TaskSort};
use crate::base::source::name;

/// What the name of a task that brings a tool starts with.
const KIT: &str = "kit";

/// Which of a thing's names to use.
#[derive(Clone, Copy)]
pub enum Era {
    /// The one under which it was first stored.
    First,
    Today,
}

impl Era {
    pub fn spell(self, name: &Name) -> &str {
        match self {
            Era::First => name.first(),
            Era::Today => &name.text,
        }
    }
}

impl Model {
    /// Whether anything has a former name. If not, nothing that was stored needs a second look.
    #[inline]
    pub fn has_renames(&self) -> bool {
        self.names.has_former
    }

    /// The name of each thing that has had another.
    pub fn renamed(&self) -> impl Iterator<Item = &Name> {
        let settings = self.settings.rows().iter().map(|setting| &setting.name);
        let conditions = self.conditions.rows().iter().map(|condition| &condition.name);
        let kinds = self.kinds.rows().iter().map(|kind| &kind.name);
        let actions = self.actions.rows().iter().map(|action| &action.name);
        let tasks = self.tasks.rows().iter().map(|task| &task.name);
        let methods = self.methods.rows().iter().map(|method| &method.name);
        let team = self.team.players.rows().iter().chain(self.team.objectives.rows());
        let all = settings.chain(conditions).chain(kinds).chain(actions).chain(tasks);
        all.chain(methods).chain(team).filter(|name| !name.was.is_empty())
    }

    /// Names each implied step after the declaration that it stands in, as that is called today and as it
    /// was called first. This must follow any change to the names of declarations.
    pub fn trace_renames(&mut self) {
        let has_former = self.renamed().next().is_some();
        self.names.has_former = has_former;
        if !has_former {
            return;
        }
        let names = self.implied_names(Era::Today).into_iter().zip(self.implied_names(Era::First));
        for ((step, today), (_, first)) in names {
            self.names.steps.insert(name::key(&today), step);
            let name = match step {
                Callee::Action(action) => &mut self.actions[action].name,
                Callee::Task(task) => &mut self.tasks[task].name,
            };
            name.was = if first == today { Box::default() } else { Box::new([first]) };
            name.text = today;
        }
    }

    /// As [`callee`](Self::callee), but it also finds an implied step by any name that it has had, such as
    /// `treat.standard.repeat1` after `treat`, `standard` or both have been renamed.
    pub fn stored_step(&self, text: &str) -> Option<Callee> {
        if let Some(step) = self.callee(text) {
            return Some(step);
        }
        let mut parts = text.split('.');
        let head = parts.next()?;
        let second = parts.next()?;
        let mut starts: Vec<Vec<&str>> = Vec::new();
        if let Some(Callee::Task(task)) = self.callee(head)
            && let Some(method) = self.method(&self.tasks[task].methods, second)
        {
            starts.push(vec![&self.tasks[task].name.text, &self.methods[method].name.text]);
        }
        if let Some(template) = self.method(&self.templates, head) {
            starts.push(vec![&self.methods[template].name.text]);
        }
        if let Some(service) = self.condition(second) {
            let service = &self.conditions[service].name.text;
            if let Some(kind) = self.kind(head) {
                starts.push(vec![&self.kinds[kind].name.text, service]);
            }
            if head == KIT {
                starts.push(vec![KIT, service]);
            }
        }
        starts.iter().find_map(|start| self.callee(&with_start(text, start)))
    }

    /// Every implied task and every choosing of an option, with its name in an era.
    fn implied_names(&self, era: Era) -> Vec<(Callee, CompactString)> {
        let mut names = Vec::new();
        for owner in self.owners().filter(|&owner| self.is_seen(owner)) {
            let start = Vec::from_iter(self.path_of(owner).into_iter().map(|it| era.spell(it)));
            for step in self.implied_in(owner) {
                names.push((step, with_start(&self.callee_name(step).text, &start)));
            }
        }
        for (id, task) in self.tasks.iter().filter(|(_, task)| task.sort == TaskSort::Kit) {
            let tool = self.methods[task.methods[0]].body.needs[0].cond;
            let tool = name::key(era.spell(&self.conditions[tool].name));
            names.push((Callee::Task(id), format_compact!("{KIT}.{tool}")));
        }
        names
    }

    /// The names that those of a body's implied steps start with.
    fn path_of(&self, owner: Owner) -> Vec<&Name> {
        match owner {
            Owner::Action(action) => vec![&self.actions[action].name],
            Owner::Method(method) => {
                let method = &self.methods[method];
                let task = method.task.map(|task| &self.tasks[task].name);
                task.into_iter().chain([&method.name]).collect()
            }
            Owner::Offer(offer) => {
                let offer = &self.offers[offer];
                vec![&self.kinds[offer.kind].name, &self.conditions[offer.service].name]
            }
        }
    }

    /// The implied steps that are written in a body, however deep. A kit belongs to no one body.
    fn implied_in(&self, written: Owner) -> Vec<Callee> {
        let mut found = Vec::new();
        let mut open = vec![written];
        while let Some(owner) = open.pop() {
            for call in self.own_calls(owner).iter().chain(&self.numbers.of(owner).contingencies) {
                if self.is_declared_step(call.callee) {
                    continue;
                }
                if let Callee::Task(task) = call.callee {
                    if self.tasks[task].sort == TaskSort::Kit {
                        continue;
                    }
                    open.extend(self.tasks[task].methods.iter().copied().map(Owner::Method));
                }
                found.push(call.callee);
            }
        }
        found
    }
}

impl Team {
    /// The id that a seat such as `nurse_2` has in an era, given any id that it has had. It is `None` unless
    /// its player has been renamed.
    pub fn renamed_seat(&self, id: &str, era: Era) -> Option<CompactString> {
        let (player, number) = match self.player(id) {
            Some(player) => (player, ""),
            None => {
                let (stem, number) = split_number(id)?;
                (self.player(stem)?, number)
            }
        };
        let name = &self.players[player];
        if name.was.is_empty() {
            return None;
        }
        Some(format_compact!("{}{number}", era.spell(name)))
    }
}

/// Divides an id such as `tap_1` into `tap` and `_1`.
pub fn split_number(id: &str) -> Option<(&str, &str)> {
    let (stem, number) = id.split_at(id.rfind('_')?);
    number[1..].parse::<u32>().ok()?;
    Some((stem, number))
}

/// An implied name with other first parts.
fn with_start(text: &str, start: &[&str]) -> CompactString {
    let rest = text.split('.').skip(start.len());
    Vec::from_iter(start.iter().copied().chain(rest)).join(".").into()
}
