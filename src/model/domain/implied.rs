//! A domain as its author has written it, without the tasks that loops and triggers imply.

use std::collections::BTreeSet;

use super::{Call, Callee, MethodId, Model, Owner, TaskId, TaskSort};

impl Model {
    /// Whether a body is a method of a task that nobody has named.
    #[inline]
    pub fn is_implied(&self, owner: Owner) -> bool {
        let Owner::Method(method) = owner else { return false };
        self.methods[method].task.is_some_and(|task| !self.is_declared(task))
    }

    /// A method, and then the methods that hold the steps of its loops.
    pub fn with_loops(&self, method: MethodId) -> Vec<MethodId> {
        let mut found = vec![method];
        let mut next = 0;
        while let Some(&method) = found.get(next) {
            for call in &self.methods[method].calls {
                if let Callee::Task(task) = call.callee
                    && self.tasks[task].sort == TaskSort::Loop
                    && self.methods[method].task != Some(task)
                {
                    found.push(self.numbers.loops[&task].again);
                }
            }
            next += 1;
        }
        found
    }

    /// The calls that are written in a method, those in its loops too.
    pub fn written_calls(&self, method: MethodId) -> impl Iterator<Item = &Call> {
        let calls = self.with_loops(method).into_iter().flat_map(|it| &self.methods[it].calls);
        calls.filter(|call| !matches!(call.callee, Callee::Task(task) if !self.is_declared(task)))
    }

    /// The `do` and `then` of a body's triggers, and the `if_missed` and `then` of a step that has both.
    pub fn triggered_calls(&self, owner: Owner) -> Vec<&Call> {
        let holders = match owner {
            Owner::Method(method) => {
                self.with_loops(method).into_iter().map(Owner::Method).collect()
            }
            _ => vec![owner],
        };
        let mut calls = Vec::new();
        for task in holders.into_iter().flat_map(|holder| self.contingencies_of(holder)) {
            calls.extend(&self.methods[self.tasks[task].methods[0]].calls);
        }
        calls
    }

    /// The tasks that the scene must be ready for, if a plan has this body.
    pub fn contingencies_of(&self, owner: Owner) -> impl Iterator<Item = TaskId> {
        self.numbers.of(owner).contingencies.iter().filter_map(|call| match call.callee {
            Callee::Task(task) => Some(task),
            Callee::Action(_) => None,
        })
    }

    /// The declared steps that a task may come to, by its methods or by their triggers.
    pub fn steps_reached(&self, task: TaskId) -> BTreeSet<Callee> {
        let mut found = BTreeSet::new();
        let mut open = self.tasks[task].methods.clone();
        while let Some(method) = open.pop() {
            for call in
                self.written_calls(method).chain(self.triggered_calls(Owner::Method(method)))
            {
                if found.insert(call.callee)
                    && let Callee::Task(task) = call.callee
                {
                    open.extend(&self.tasks[task].methods);
                }
            }
        }
        found
    }
}
