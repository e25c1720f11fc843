//! Which of the objects that `--with` demands a task, a need or a role may still use, together.
//!
//! Every object of a scenario fills a role, and a role takes one object. So a body uses what its own
//! roles take, with what its needs, steps and branches use; a task uses what one of its methods does; and a need
//! what one of its suppliers does. This is the least fixpoint of those rules. Order, threats and `max`
//! are left out, so it over-approximates: a set that it lacks is in no scenario.
//!
//! The answer depends on what fills the roles, and on what those objects offer already. There are too
//! many such cases to derive them all, so each is derived when it is first asked for, and then kept.

mod callers;
mod equations;
mod family;

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub use callers::Callers;
pub use family::{Demanded, Family};

use super::Reachability;
use crate::model::domain::{Callee, CondId, KindId, OfferId, Owner, TaskId};

/// Past this many answers, all are forgotten, so that a long batch does not fill the memory.
const MAX_ANSWERS: usize = 500_000;

/// An object with the offers that it makes, by its place in [`Uses::instances`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instance(u32);

/// For each role, what fills it, if that is known.
pub type Fillers = SmallVec<[Option<Instance>; 4]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Task(TaskId, Fillers),
    /// A body with the fillers that are passed to it. Its other roles may take demanded objects.
    Body(Owner, Fillers),
    /// The needs and steps of a body, with a filler or `None` for each of its roles.
    Parts(Owner, Fillers),
    /// A need for a service, with its holder.
    Service(CondId, Option<Instance>),
    /// One role of a body, given the fillers of the others.
    Role(Owner, usize, Fillers),
    /// The step that may be added to set a state, with the state's arguments.
    State(CondId, Fillers),
    /// The steps and offers that may be added to end a condition.
    End(CondId),
    /// Whether a step or `init` can make a condition hold of these objects, whatever they offer.
    Holds(CondId, Fillers),
    /// Whether a scenario can get as far as a task or action, with an object in one of its roles.
    Reaches(Callee, usize, Instance),
}

/// The answers for one [`Reachability`] and one group of demanded objects.
pub struct Uses {
    objects: Vec<KindId>,
    callers: Arc<Callers>,
    instances: Vec<(KindId, SmallVec<[OfferId; 4]>)>,
    instance_ids: FxHashMap<(KindId, SmallVec<[OfferId; 4]>), Instance>,
    numbers: FxHashMap<Question, usize>,
    answers: Vec<Answer>,
    /// The answers that are not final yet. The latest is worked out first, since the others wait for it.
    pending: BTreeSet<usize>,
    /// The first answer that may still change. Those before it are final.
    first_open: usize,
    /// The answer that is being worked out.
    reader: usize,
    /// Each open answer, with one that has read it.
    read_by: FxHashSet<(usize, usize)>,
}

struct Answer {
    question: Question,
    family: Family,
    /// The answers that must be worked out again if this one grows.
    readers: Vec<usize>,
}

impl Uses {
    /// There are at most [`Family::OBJECTS`] objects.
    pub fn new(objects: &[KindId], callers: &Arc<Callers>) -> Uses {
        Uses {
            objects: objects.to_vec(),
            callers: Arc::clone(callers),
            instances: Vec::new(),
            instance_ids: FxHashMap::default(),
            numbers: FxHashMap::default(),
            answers: Vec::new(),
            pending: BTreeSet::new(),
            first_open: 0,
            reader: 0,
            read_by: FxHashSet::default(),
        }
    }

    pub fn objects(&self) -> &[KindId] {
        &self.objects
    }

    pub fn callers(&self) -> &Callers {
        &self.callers
    }

    /// Forgets all, if there is too much. No [`Instance`] from before may be used afterwards.
    pub fn make_room(&mut self) {
        if self.answers.len() + self.instances.len() > MAX_ANSWERS {
            *self = Uses::new(&self.objects, &self.callers);
        }
    }

    pub fn instance(&mut self, object: KindId, offers: &[OfferId]) -> Instance {
        let mut offers = SmallVec::from_slice(offers);
        offers.sort_unstable();
        *self.instance_ids.entry((object, offers)).or_insert_with_key(|instance| {
            self.instances.push(instance.clone());
            Instance(self.instances.len() as u32 - 1)
        })
    }

    /// Answers a question, by iterating it and all that it depends on to their fixpoint.
    pub fn answer(&mut self, reachability: &Reachability, question: Question) -> Family {
        self.first_open = self.answers.len();
        let asked = self.number(question);
        if asked < self.first_open {
            return self.answers[asked].family;
        }
        while let Some(number) = self.pending.pop_last() {
            self.reader = number;
            let question = self.answers[number].question.clone();
            let family = self.derive(reachability, question);
            let answer = &mut self.answers[number];
            if family != answer.family {
                answer.family = family;
                self.pending.extend(&answer.readers);
            }
        }
        self.read_by = FxHashSet::default();
        self.answers[asked].family
    }

    /// The same fillers, with a demanded object in one role.
    fn filled(&mut self, fillers: &Fillers, role: usize, object: usize) -> Fillers {
        let mut fillers = fillers.clone();
        fillers[role] = Some(self.instance(self.objects[object], &[]));
        fillers
    }

    /// What is known so far. If that grows, the answer that is being worked out is worked out again.
    fn read(&mut self, question: Question) -> Family {
        let number = self.number(question);
        if number >= self.first_open && self.read_by.insert((number, self.reader)) {
            self.answers[number].readers.push(self.reader);
        }
        self.answers[number].family
    }

    /// The number of a question. A new one starts as impossible, and is pending.
    fn number(&mut self, question: Question) -> usize {
        *self.numbers.entry(question).or_insert_with_key(|question| {
            let number = self.answers.len();
            self.answers.push(Answer {
                question: question.clone(),
                family: Family::IMPOSSIBLE,
                readers: Vec::new(),
            });
            self.pending.insert(number);
            number
        })
    }
}
