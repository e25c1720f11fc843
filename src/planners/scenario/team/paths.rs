//! The ways through a scenario's decisions.
//!
//! Each option is a task of its own. Those of one decision answer the same call, and the one that is listed
//! first is *its* task. A *path* takes one option of each decision that it comes to.

use fixedbitset::FixedBitSet;

use super::{Before, Timetable};
use crate::model::domain::Model;
use crate::planners::scenario::ground::ResolvedScenario;

/// The most paths that one scenario may have.
pub const MAX_PATHS: usize = 1024;

/// The decisions of a scenario, with its branches listed among its own nodes.
pub struct Paths<'p> {
    model: &'p Model,
    resolved: &'p ResolvedScenario,
    /// For each node, the nearest option that it is in, or is.
    options: Vec<Option<usize>>,
    /// The options of each decision, as listed. A decision comes after those that it is in.
    decisions: Vec<Vec<usize>>,
}

pub struct Path {
    /// The options that it takes.
    pub options: Vec<usize>,
    /// All that happens on it, or may if a trigger fires.
    nodes: FixedBitSet,
}

impl Path {
    #[inline]
    pub fn has(&self, node: usize) -> bool {
        self.nodes.contains(node)
    }
}

impl<'p> Paths<'p> {
    pub fn of(model: &'p Model, resolved: &'p ResolvedScenario) -> Paths<'p> {
        let nodes = 0..resolved.nodes.len();
        let is_option = |&node: &usize| model.decision_of(resolved.nodes[node].owner).is_some();
        let mut decisions: Vec<Vec<usize>> = Vec::new();
        for option in nodes.clone().filter(is_option) {
            let call = resolved.callers[option];
            match decisions.iter_mut().find(|known| resolved.callers[known[0]] == call) {
                Some(known) => known.push(option),
                None => decisions.push(vec![option]),
            }
        }
        decisions.sort_by_cached_key(|options| resolved.ancestry(options[0]).count());
        let options = match decisions.is_empty() {
            true => vec![None; nodes.len()],
            false => nodes.map(|node| resolved.ancestry(node).find(is_option)).collect(),
        };
        Paths { model, resolved, options, decisions }
    }

    /// The nearest option that a node is in, or is.
    pub fn option_of(&self, node: usize) -> Option<usize> {
        self.options[node]
    }

    /// All options of the decision that has this one.
    pub fn rivals(&self, option: usize) -> &[usize] {
        self.decisions.iter().find(|options| options.contains(&option)).map_or(&[], Vec::as_slice)
    }

    /// The option that an option's decision is in.
    fn around(&self, option: usize) -> Option<usize> {
        self.options[self.resolved.callers[option]?.0]
    }

    /// Every path, or `None` if there are more than [`MAX_PATHS`]. The first takes each decision's own task.
    pub fn all(&self) -> Option<Vec<Path>> {
        let mut taken: Vec<Vec<usize>> = vec![Vec::new()];
        for options in &self.decisions {
            let around = self.around(options[0]);
            let mut longer = Vec::new();
            for path in taken {
                if around.is_none_or(|around| path.contains(&around)) {
                    longer.extend(options.iter().map(|&option| [&path[..], &[option]].concat()));
                } else {
                    longer.push(path);
                }
                if longer.len() > MAX_PATHS {
                    return None;
                }
            }
            taken = longer;
        }
        Some(taken.into_iter().map(|options| self.path(options)).collect())
    }

    fn path(&self, options: Vec<usize>) -> Path {
        let is_on = |&node: &usize| self.options[node].is_none_or(|it| options.contains(&it));
        let nodes = (0..self.options.len()).filter(is_on).collect();
        Path { options, nodes }
    }

    /// What a step sorts by. The steps of another option stand where its decision's own task has its first.
    pub fn place(&self, mut step: usize) -> Vec<usize> {
        let mut place = vec![step];
        let is_other = |&node: &usize| self.rivals(node).first().is_some_and(|&own| own != node);
        while place.len() <= self.decisions.len()
            && let Some(option) = self.resolved.ancestry(step).find(is_other)
            && let Some(first) = self.resolved.child(self.rivals(option)[0], 0)
        {
            step = first;
            place.insert(0, step);
        }
        place
    }

    /// The steps that come after the outset, but for those of triggers, in the order of their places.
    fn steps_by_place(&self, before: Before<'_>) -> Vec<usize> {
        let resolved = self.resolved;
        let root = resolved.root();
        let is_in_drill = |&step: &usize| {
            let top = resolved.ancestry(step).last();
            top == Some(root) || (top == Some(step) && !before(step, root))
        };
        let steps = resolved.first_step()..resolved.nodes.len();
        let mut steps = Vec::from_iter(steps.filter(is_in_drill));
        steps.sort_by_cached_key(|&step| self.place(step));
        steps
    }

    /// The timetable of each of these paths. On each, the next step is always the first by its place of
    /// those that the order allows.
    pub fn timetables(
        &self,
        paths: &[Path],
        before: Before<'_>,
    ) -> impl Iterator<Item = Timetable> {
        let steps = self.steps_by_place(before);
        paths.iter().map(move |path| {
            let mut left = Vec::from_iter(steps.iter().copied().filter(|&step| path.has(step)));
            let mut sequence = Vec::with_capacity(left.len());
            while let Some(next) =
                left.iter().position(|&step| left.iter().all(|&other| !before(other, step)))
            {
                sequence.push(left.remove(next));
            }
            Timetable::of(self.model, self.resolved, before, &sequence, &|node| path.has(node))
        })
    }
}
