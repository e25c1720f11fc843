//! What an evaluator is asked to mark: a scenario's steps and decisions, with those of every option.

use rustc_hash::FxHashMap;

use super::account::Credit;
use crate::model::text::english;
use crate::planners::scenario::team::record::Answer;
use crate::planners::scenario::{Details, Record, Step, Task};

/// The id of the row for the exercise as a whole.
pub const WHOLE: &str = "exercise";
/// Stands before the name of an objective in the id of its item.
pub const OBJECTIVE: &str = "objective.";

pub struct Form<'r> {
    /// The scenario as one plan.
    pub record: &'r Record,
    /// One for each row.
    pub items: Vec<Item<'r>>,
    /// A fork comes after the one that it is in.
    pub forks: Vec<Fork<'r>>,
    pub limits: Vec<Limit<'r>>,
}

pub struct Item<'r> {
    pub id: String,
    pub sort: Sort<'r>,
    pub label: String,
    pub credit: Credit,
    pub is_critical: bool,
    /// The innermost fork that it is in.
    pub fork: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Sort<'r> {
    /// A player's step.
    Step(&'r Step),
    /// An agent's or a colleague's step, and the task that has it.
    Event(&'r Step, &'r Task),
    /// A decision, by the option that the scenario lists.
    Decision(&'r Task),
    /// Something that must not be done, and why.
    Harmful(Option<&'r str>),
    Needless,
    Objective,
    Whole,
}

/// A part that happens only sometimes: an option, or the branch of a trigger or of a missed step.
pub struct Fork<'r> {
    pub task: &'r Task,
    pub around: Option<usize>,
    /// Of an option, the item of its decision.
    pub decision: Option<usize>,
    /// When it is taken, in words.
    pub when: String,
}

/// A task or step with a time limit.
pub struct Limit<'r> {
    pub node: &'r str,
    pub label: String,
    pub within: f64,
    pub from: Option<&'r str>,
    pub is_critical: bool,
    pub credit: Credit,
    pub fork: Option<usize>,
    /// The players' steps and decisions that it is for.
    pub items: Vec<usize>,
}

impl Item<'_> {
    /// Whether it is for a player to do, and so has points.
    pub fn is_expected(&self) -> bool {
        matches!(self.sort, Sort::Step(_) | Sort::Decision(_))
    }
}

impl<'r> Fork<'r> {
    pub fn answer(&self) -> Option<&'r Answer> {
        self.task.details.option.as_deref()
    }
}

/// The tasks and steps that have not been listed yet.
struct Unlisted<'r> {
    tasks: FxHashMap<&'r str, &'r Task>,
    steps: FxHashMap<&'r str, &'r Step>,
}

/// What holds for all below a task.
#[derive(Clone, Copy, Default)]
struct Above {
    fork: Option<usize>,
    is_critical: bool,
}

impl<'r> Form<'r> {
    /// `whole` is the [whole](Record::whole) of `record`.
    pub fn of(record: &Record, whole: &'r Record) -> Form<'r> {
        let mut form =
            Form { record: whole, items: Vec::new(), forks: Vec::new(), limits: Vec::new() };
        let mut unlisted = Unlisted {
            tasks: whole.tasks.iter().map(|task| (task.id.as_str(), task)).collect(),
            steps: whole.steps.iter().map(|step| (step.id.as_str(), step)).collect(),
        };
        if let Some(root) = whole.tasks.first().and_then(|it| unlisted.tasks.remove(&*it.id)) {
            form.list_task(root, Above::default(), None, &mut unlisted);
        }
        for branch in record.branches.iter().filter(|branch| !branch.is_option()) {
            if let Some(task) = branch.tasks.first().and_then(|it| unlisted.tasks.remove(&*it.id)) {
                let when = branch.when.clone().unwrap_or_else(|| "if it comes to this".to_owned());
                let above = Above { fork: Some(form.forks.len()), is_critical: false };
                form.forks.push(Fork { task, around: None, decision: None, when });
                form.list_task(task, above, None, &mut unlisted);
            }
        }
        let top = Above::default();
        form.add("needless", Sort::Needless, "something needless".into(), Credit::default(), top);
        for objective in &whole.objectives {
            let credit = Credit { player: None, objectives: vec![objective.objective.to_string()] };
            let id = format!("{OBJECTIVE}{}", objective.objective);
            form.add(&id, Sort::Objective, objective.label.clone(), credit, top);
        }
        form.add(WHOLE, Sort::Whole, "the exercise as a whole".into(), Credit::default(), top);
        form
    }

    /// The options of a decision, by the positions of their forks.
    pub fn options_of(&self, decision: usize) -> impl Iterator<Item = usize> {
        (0..self.forks.len()).filter(move |&fork| self.forks[fork].decision == Some(decision))
    }

    /// What people call an action, going by its first step.
    pub fn action_label(&self, action: &str) -> String {
        let step = self.record.steps.iter().find(|step| step.action == action);
        step.map_or_else(|| english::words(action), |step| step.details.called(action))
    }

    fn add(&mut self, id: &str, sort: Sort<'r>, label: String, credit: Credit, above: Above) {
        let Above { fork, is_critical } = above;
        self.items.push(Item { id: id.to_owned(), sort, label, credit, is_critical, fork });
    }

    /// `decision` is the item of the task's decision, if it is an option.
    fn list_task(
        &mut self,
        task: &'r Task,
        mut above: Above,
        decision: Option<usize>,
        unlisted: &mut Unlisted<'r>,
    ) {
        above.is_critical |= task.details.critical;
        let first = self.items.len();
        // An option's first child is the choosing, for which its decision stands.
        for child in task.children.iter().skip(usize::from(decision.is_some())) {
            if let Some(step) = unlisted.steps.remove(child.as_str()) {
                self.list_step(step, task, above);
            } else if let Some(task) = unlisted.tasks.remove(child.as_str()) {
                match task.details.option {
                    Some(_) => self.list_decision(task, above, unlisted),
                    None => self.list_task(task, above, None, unlisted),
                }
            }
        }
        let items = decision.into_iter().chain(first..self.items.len());
        let items = Vec::from_iter(items.filter(|&item| self.items[item].is_expected()));
        if let Some(last) = decision.or(items.last().copied()) {
            let label = match &task.task {
                Some(name) if !task.is_implied() || decision.is_some() => task.details.called(name),
                _ => self.items[items[0]].label.clone(),
            };
            let player = self.items[last].credit.player.clone();
            self.limit(&task.id, &task.details, label, player, above, items);
        }
        for (number, avoid) in (1..).zip(&task.details.avoid) {
            let id = format!("{}.avoid{number}", task.id);
            let credit = credit(None, &task.details);
            let above = Above { is_critical: false, ..above };
            self.add(&id, Sort::Harmful(avoid.why.as_deref()), avoid.label.clone(), credit, above);
        }
    }

    fn list_step(&mut self, step: &'r Step, task: &'r Task, mut above: Above) {
        let label = step.details.called(&step.action);
        if !step.performer().is_trainee() {
            let told = step.details.tell.clone().filter(|_| step.delegate.is_none());
            let above = Above { is_critical: false, ..above };
            let sort = Sort::Event(step, task);
            return self.add(&step.id, sort, told.unwrap_or(label), Credit::default(), above);
        }
        above.is_critical |= step.details.critical;
        let player = step.player.as_ref().map(ToString::to_string);
        let items = vec![self.items.len()];
        self.limit(&step.id, &step.details, label.clone(), player.clone(), above, items);
        self.add(&step.id, Sort::Step(step), label, credit(player, &step.details), above);
    }

    fn list_decision(&mut self, listed: &'r Task, mut above: Above, unlisted: &mut Unlisted<'r>) {
        above.is_critical |= listed.details.critical;
        let choosing = listed.children.first().and_then(|id| unlisted.steps.get(id.as_str()));
        let player = choosing.and_then(|step| step.player.as_ref()).map(ToString::to_string);
        let decision = self.items.len();
        let question = listed.details.called("decision");
        let credit = credit(player, &listed.details);
        self.add(&listed.id, Sort::Decision(listed), question, credit, above);

        let record = self.record;
        let others = record.tasks.iter().filter(|it| it.instead_of.as_ref() == Some(&listed.id));
        let mut options = Vec::from_iter(others.filter_map(|it| unlisted.tasks.remove(&*it.id)));
        options.push(listed);
        options.sort_by_key(|option| &option.method);
        for task in options {
            let within = Above { fork: Some(self.forks.len()), ..above };
            let when = format!("if {} is {}", listed.id, task.method);
            self.forks.push(Fork { task, around: above.fork, decision: Some(decision), when });
            self.list_task(task, within, Some(decision), unlisted);
        }
    }

    fn limit(
        &mut self,
        node: &'r str,
        details: &'r Details,
        label: String,
        player: Option<String>,
        Above { fork, is_critical }: Above,
        items: Vec<usize>,
    ) {
        let Some(within) = details.within else { return };
        let from = details.from.as_deref();
        let credit = credit(player, details);
        self.limits.push(Limit { node, label, within, from, is_critical, credit, fork, items });
    }
}

fn credit(player: Option<String>, details: &Details) -> Credit {
    Credit { player, objectives: details.trains.iter().map(ToString::to_string).collect() }
}
