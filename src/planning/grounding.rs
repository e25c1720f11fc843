//! All that has been ground of one problem. It serves every state whose atoms it knows.

use std::cell::Cell;
use std::sync::Arc;

use super::ground::{Ground, Grounder, Made, Rules, reachable};
use super::htn::{Builder, Hierarchy, Schema, Schemas};
use super::logic::{Atoms, Compiled, Sets};
use super::model::{Fact, Model};
use super::relaxed::{self, Relaxed};

pub struct Grounding {
    atoms: Atoms,
    made: Made,
    /// Whether the goal can ever hold.
    has_goal: bool,
    flat: Option<(Arc<Rules>, Relaxed)>,
    builder: Builder,
    pub work: Cell<u64>,
}

/// What a grounding is made from.
#[derive(Clone, Copy)]
pub struct Source<'s> {
    pub model: &'s Model,
    pub compiled: &'s Compiled,
    pub sets: &'s Sets,
}

impl Source<'_> {
    fn grounder<'g>(
        &'g self,
        atoms: &'g Atoms,
        work: &'g Cell<u64>,
        made: &'g mut Made,
    ) -> Grounder<'g> {
        Grounder { model: self.model, compiled: self.compiled, atoms, sets: self.sets, work, made }
    }
}

impl Grounding {
    /// `None` if reachability takes more than so many steps of joining. Also gives how many it took.
    pub fn of(source: Source<'_>, facts: &[Fact], steps: usize) -> (Option<Grounding>, usize) {
        let (atoms, steps) =
            reachable(source.model, &source.compiled.rigid, facts, usize::MAX, steps);
        let grounding = atoms.map(|atoms| {
            let (mut made, work) = Default::default();
            let has_goal = source.grounder(&atoms, &work, &mut made).goal();
            Grounding { atoms, made, has_goal, flat: None, builder: Builder::default(), work }
        });
        (grounding, steps)
    }

    /// Whether all that can be reached from a state can be reached from the one that it was made for.
    pub fn serves(&self, facts: &[Fact]) -> bool {
        self.made.state(&self.atoms, facts).is_some()
    }

    pub fn has_goal(&self) -> bool {
        self.has_goal
    }

    fn state(&self, rules: &Rules, facts: &[Fact]) -> Vec<u64> {
        let mut state =
            self.made.state(&self.atoms, facts).expect("a grounding serves its search's state");
        rules.derive(&mut state);
        state
    }

    /// All operators, their relaxed graph, and a state.
    pub fn flat(&mut self, source: Source<'_>, facts: &[Fact]) -> (Arc<Rules>, Relaxed, Vec<u64>) {
        let (rules, relaxed) = self.flat.take().unwrap_or_else(|| {
            source.grounder(&self.atoms, &self.work, &mut self.made).all_operators();
            let ground = Ground {
                operators: std::mem::take(&mut self.made.ground.operators),
                ..self.made.ground.clone()
            };
            let rules = Rules::of(ground);
            let relaxed = relaxed::Builder::of(&rules.ground, 0, |_| None).finish(&rules.ground);
            (Arc::new(rules), relaxed)
        });
        self.flat = Some((Arc::clone(&rules), relaxed.clone()));
        let state = self.state(&rules, facts);
        (rules, relaxed, state)
    }

    pub fn add_root(&mut self, source: Source<'_>, root: &Schema) -> u32 {
        self.builder.root(&mut source.grounder(&self.atoms, &self.work, &mut self.made), root)
    }

    /// Grounds tasks for about so much work. Says whether all are ground, or `None` if they are too many.
    pub fn build(&mut self, source: Source<'_>, schemas: &Schemas, effort: u64) -> Option<bool> {
        let (until, mut grounder) =
            (self.work.get() + effort, source.grounder(&self.atoms, &self.work, &mut self.made));
        let mut is_done = false;
        while !is_done && !self.builder.is_too_large && self.work.get() < until {
            is_done = !self.builder.step(&mut grounder, schemas);
        }
        (!self.builder.is_too_large).then_some(is_done)
    }

    /// What is below a root, and a state; `None` if the root cannot be carried out from there.
    pub fn hierarchy(
        &self,
        root: u32,
        facts: &[Fact],
        work: &mut u64,
    ) -> Option<(Hierarchy, Vec<u64>)> {
        let rules = Rules::of(self.made.ground.clone());
        let state = self.state(&rules, facts);
        Some((Hierarchy::of(&self.builder, rules, root, &state, work)?, state))
    }
}
