//! Lists a scenario's steps, options and branches as a flow.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Entry, Flow, Sort};
use crate::features::render::drill::branches::letter;
use crate::features::render::drill::{Course, Drill};
use crate::model::domain::phrases::Phrase;
use crate::planners::scenario::{Branch, Precedence, Step, Task};

/// The tasks of a scenario and of all its branches.
pub struct Tree<'r> {
    parents: FxHashMap<&'r str, &'r Task>,
    tasks: Vec<&'r Task>,
}

impl<'r> Tree<'r> {
    fn of(drill: &Drill<'r>) -> Tree<'r> {
        let tasks = Vec::from_iter(drill.all_tasks());
        let mut parents = FxHashMap::default();
        for &task in &tasks {
            parents.extend(task.children.iter().map(|child| (child.as_str(), task)));
        }
        for &task in &tasks {
            if let Some(&parent) = task.instead_of.as_deref().and_then(|own| parents.get(own)) {
                parents.insert(task.id.as_str(), parent);
            }
        }
        Tree { parents, tasks }
    }

    /// From a node's own task up to its root. A saved scenario may have a cycle, so it is bounded.
    pub fn above(&self, id: &str) -> impl Iterator<Item = &'r Task> + use<'_, 'r> {
        let parent = |id: &str| self.parents.get(id).copied();
        std::iter::successors(parent(id), move |task| parent(&task.id)).take(self.tasks.len())
    }

    /// The id of the nearest option that a node is, or is in.
    fn option_of(&self, id: &str) -> Option<&'r str> {
        let own = self.tasks.iter().copied().find(|task| task.id == id);
        let mut tasks = own.into_iter().chain(self.above(id));
        tasks.find(|task| task.details.option.is_some()).map(|task| task.id.as_str())
    }

    /// The option that a step chooses.
    fn chosen_by(&self, step: &Step) -> Option<&'r Task> {
        let task = self.above(&step.id).next()?;
        (task.details.option.is_some() && task.children.first() == Some(&step.id)).then_some(task)
    }
}

struct Builder<'r> {
    drill: &'r Drill<'r>,
    tree: Tree<'r>,
    course: Course<'r>,
    entries: Vec<Entry<'r>>,
    /// The ids of the options that have been listed.
    listed: FxHashSet<&'r str>,
}

impl<'r> Drill<'r> {
    pub fn flow(&'r self) -> Flow<'r> {
        let mut builder = Builder {
            drill: self,
            tree: Tree::of(self),
            course: self.course(),
            entries: Vec::new(),
            listed: FxHashSet::default(),
        };
        let steps = self.record.steps.iter().filter(|step| !self.is_story(step));
        builder.list(&Vec::from_iter(steps), None, None);
        for branch in self.record.branches.iter().filter(|branch| is_side_track(branch)) {
            builder.branch(branch);
        }
        builder.number();
        builder.order();
        let mut flow = Flow { drill: self, entries: builder.entries, limits: Vec::new() };
        flow.add_limits(&builder.tree);
        flow.add_answers(&builder.tree);
        flow
    }
}

/// Whether a branch is that of a trigger or a miss, and neither an option nor an inject.
pub fn is_side_track(branch: &Branch) -> bool {
    !branch.is_option() && conditional_inject(branch).is_none()
}

/// The step of a branch that is only an inject with a condition.
fn conditional_inject(branch: &Branch) -> Option<&Step> {
    branch.steps.first().filter(|step| step.details.inject.is_some() && branch.steps.len() == 1)
}

impl<'r> Builder<'r> {
    /// Lists those of some steps that are directly in an option, or in none. An inject stands where the
    /// clock brings it, though the scenario may list it only before the step that needs it.
    fn list(&mut self, steps: &[&'r Step], option: Option<&'r str>, parent: Option<usize>) {
        let is_branch = option.is_none() && parent.is_some();
        let mut waiting = if is_branch { Vec::new() } else { self.conditional_injects(option) };
        let own =
            Vec::from_iter(steps.iter().copied().filter(|step| self.place_of(step) == option));
        let injects = own.iter().filter(|step| step.details.inject.is_some());
        waiting.extend(injects.map(|&step| (step, None)));
        let time = |step: &Step| step.details.time.unwrap_or_default();
        waiting.sort_by(|a, b| time(a.0).total_cmp(&time(b.0)));
        for (position, &step) in
            own.iter().enumerate().filter(|(_, it)| it.details.inject.is_none())
        {
            // At the same time it comes first, unless it belongs to a task that is not yet due.
            let wins_a_tie = |inject: &Step| {
                inject.details.inject.as_ref().is_some_and(|it| it.at > 0.0)
                    || own[..position].iter().any(|earlier| earlier.id == inject.id)
                    || self.tree.above(&inject.id).next().is_some_and(|holder| {
                        self.tree.above(&step.id).any(|task| task.id == holder.id)
                    })
            };
            let is_due = |&mut (inject, _): &mut (&Step, Option<&Branch>)| {
                time(inject) < time(step) || (time(inject) == time(step) && wins_a_tie(inject))
            };
            for (inject, branch) in Vec::from_iter(waiting.extract_if(.., is_due)) {
                self.step(inject, branch, parent);
            }
            match self.tree.chosen_by(step) {
                Some(task) => self.decision(step, task, steps, parent),
                None => self.step(step, None, parent),
            }
        }
        for (inject, branch) in waiting {
            self.step(inject, branch, parent);
        }
    }

    /// The option in which a step is listed. A choosing stands for its decision, outside the option it chooses.
    fn place_of(&self, step: &Step) -> Option<&'r str> {
        let mut options = self.tree.above(&step.id).filter(|task| task.details.option.is_some());
        options.nth(usize::from(self.tree.chosen_by(step).is_some())).map(|task| task.id.as_str())
    }

    /// The injects with a condition that belong to an option, or to none, each with its branch.
    fn conditional_injects(&self, option: Option<&str>) -> Vec<(&'r Step, Option<&'r Branch>)> {
        let mut injects = Vec::new();
        for branch in &self.drill.record.branches {
            let Some((step, root)) = conditional_inject(branch).zip(branch.tasks.first()) else {
                continue;
            };
            let mut holders = branch.order.iter().filter(|(_, later)| *later == root.id);
            if holders.find_map(|(holder, _)| self.tree.option_of(holder)) == option {
                injects.push((step, Some(branch)));
            }
        }
        injects
    }

    fn add(&mut self, sort: Sort, step: &'r Step, parent: Option<usize>) -> &mut Entry<'r> {
        let is_critical = step.by.is_trainee()
            && (step.details.critical || self.tree.above(&step.id).any(|it| it.details.critical));
        let position = self.entries.len();
        self.entries.push(Entry {
            sort,
            number: String::new(),
            step,
            task: None,
            parent,
            end: position + 1,
            label: step.details.called(&step.action),
            text: String::new(),
            branch: None,
            is_critical,
            after: Vec::new(),
            overtakes: None,
            answers: Vec::new(),
            misses: Vec::new(),
            remarks: Vec::new(),
        });
        &mut self.entries[position]
    }

    fn step(&mut self, step: &'r Step, branch: Option<&'r Branch>, parent: Option<usize>) {
        let text = self.drill.sentence(step);
        let sort = if step.by.is_trainee() { Sort::Step } else { Sort::Inject };
        // An author keeps an agent's step from everyone by telling nothing of it.
        if sort == Sort::Inject && text.is_empty() {
            return;
        }
        let remarks = self.remarks(step);
        let entry = self.add(sort, step, parent);
        entry.text = text;
        entry.branch = branch;
        entry.remarks = remarks;
    }

    fn remarks(&self, step: &Step) -> Vec<String> {
        let language = self.drill.language;
        let mut remarks = Vec::new();
        if let Some(seconds) = step.details.takes {
            remarks.push(language.fill(Phrase::Takes, &[("time", &language.time(seconds))]));
        }
        let moves = &self.course.moves;
        let Some(position) = moves.iter().position(|made| made.step.id == step.id) else {
            return remarks;
        };
        if let Some(round) = moves[position].round {
            remarks.push(language.fill(Phrase::Round, &[("number", &round.to_string())]));
        }
        remarks.extend(self.course.loops_at(position).map(|it| it.rule.clone()));
        if !moves[position].shows.is_empty() {
            remarks.push(format!("{}: {}", language.phrase(Phrase::Shows), moves[position].shows));
        }
        remarks
    }

    /// `own` is the option that is listed among `steps`. Options go by name, so that their order tells nothing.
    fn decision(
        &mut self,
        step: &'r Step,
        own: &'r Task,
        steps: &[&'r Step],
        parent: Option<usize>,
    ) {
        if !self.listed.insert(own.id.as_str()) {
            return;
        }
        let decision = self.entries.len();
        let entry = self.add(Sort::Decision, step, parent);
        entry.task = Some(own);
        entry.label = own.details.label.clone().unwrap_or_default();
        let mut options = vec![(own, step, steps.to_vec())];
        for branch in &self.drill.record.branches {
            if let Some(root) = branch.tasks.first()
                && root.instead_of.as_ref() == Some(&own.id)
                && let Some(step) =
                    branch.steps.iter().find(|it| root.children.first() == Some(&it.id))
                && self.listed.insert(root.id.as_str())
            {
                options.push((root, step, Vec::from_iter(&branch.steps)));
            }
        }
        options.sort_by_key(|&(task, ..)| &task.method);
        for (task, step, steps) in options {
            let option = self.entries.len();
            let entry = self.add(Sort::Option, step, Some(decision));
            entry.task = Some(task);
            if let Some(answer) = &task.details.option {
                entry.label.clone_from(&answer.label);
                entry.text = answer.why.clone().unwrap_or_default();
            }
            self.list(&steps, Some(task.id.as_str()), Some(option));
            self.entries[option].end = self.entries.len();
        }
        self.entries[decision].end = self.entries.len();
    }

    fn branch(&mut self, branch: &'r Branch) {
        let Some(first) = branch.steps.first() else { return };
        let position = self.entries.len();
        let entry = self.add(Sort::Branch, first, None);
        entry.task = branch.tasks.first();
        entry.branch = Some(branch);
        entry.label = branch.when.clone().unwrap_or_default();
        self.list(&Vec::from_iter(&branch.steps), None, Some(position));
        self.entries[position].end = self.entries.len();
    }

    /// In a staged drill a step keeps the number that the checklist and the states give it.
    fn number(&mut self) {
        let keeps_numbers = self.drill.is_staged();
        let numbered = self.course.moves.iter().filter(|made| made.number.is_some());
        let mut steps = if keeps_numbers { numbered.count() } else { 0 };
        let mut injects = 0;
        let mut decisions = 0;
        let mut branches = 0;
        let next = |count: &mut usize| {
            *count += 1;
            *count
        };
        for position in 0..self.entries.len() {
            let Entry { sort, step, parent, .. } = self.entries[position];
            self.entries[position].number = match sort {
                Sort::Step => {
                    let listed = self.course.move_of(&step.id).and_then(|made| made.number);
                    listed.filter(|_| keeps_numbers).unwrap_or_else(|| next(&mut steps)).to_string()
                }
                Sort::Inject => next(&mut injects).to_string(),
                Sort::Decision => next(&mut decisions).to_string(),
                Sort::Branch => letter(next(&mut branches) - 1),
                Sort::Option => {
                    let rivals = self.entries[..position].iter().filter(|it| it.parent == parent);
                    let decision = &self.entries[parent.unwrap_or(position)].number;
                    format!("{decision}{}", letter(rivals.count()))
                }
            };
        }
    }

    /// Notes what each entry must wait for, and what it need not.
    fn order(&mut self) {
        let whole = self.drill.record.whole();
        let Ok(order) = Precedence::of(&whole) else { return };
        let node = |entry: &Entry<'_>| match (entry.sort, entry.task) {
            (Sort::Decision | Sort::Branch, Some(task)) => order.number(&task.id),
            _ => order.number(&entry.step.id),
        };
        let nodes = Vec::from_iter(self.entries.iter().map(node));
        for (position, &own) in nodes.iter().enumerate() {
            let Some(own) = own else { continue };
            let earlier = (0..position).filter_map(|it| Some((it, nodes[it]?)));
            self.entries[position].after = order.latest_before(own, earlier);
            let parent = self.entries[position].parent;
            let is_peer = |it: &Entry<'_>| it.parent == parent && it.sort != Sort::Inject;
            let previous = self.entries[..position].iter().rposition(is_peer);
            let is_free = |&it: &usize| nodes[it].is_some_and(|node| !order.before(node, own));
            if matches!(self.entries[position].sort, Sort::Step | Sort::Decision) {
                self.entries[position].overtakes = previous.filter(is_free);
            }
        }
    }
}
