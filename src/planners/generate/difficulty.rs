//! The difficulty that a plan delivers, and how far that is from what was asked for.

use super::plan::{NodeId, PartialPlan};
use super::resolved_request::rounded;
use super::search::SearchProblem;
use crate::model::domain::{Model, Owner, Range};
use crate::planners::scenario::{Obstacle, OffLevel, Text, is_within};

/// A method or offer of a plan that states a difficulty. One that states none would only echo the
/// request.
#[derive(Clone, Copy)]
struct Rated {
    node: NodeId,
    owner: Owner,
    asked: f64,
    delivered: f64,
}

/// Rated nodes that are judged together, with the means of what is asked of them and what they
/// deliver.
#[derive(Clone, Copy)]
struct Group {
    /// What is asked of each member. It is `None` for the group of all rated nodes.
    level: Option<f64>,
    asked: f64,
    delivered: f64,
}

impl Group {
    fn gap(self) -> f64 {
        (self.delivered - self.asked).abs()
    }
}

/// The difficulties at which a method or offer can be had, if it says anything about that.
#[inline]
pub fn stated_range(model: &Model, owner: Owner) -> Option<Range> {
    let range = match owner {
        Owner::Offer(offer) => model.offers[offer].range,
        Owner::Method(method) => {
            let method = &model.methods[method];
            let terms = method.weighted().map(|(_, load)| load.weight * load.difficulty);
            match terms.reduce(|a, b| a + b) {
                Some(point) => Range { low: point, high: point },
                None => method.range,
            }
        }
        Owner::Action(_) => Range::ANY,
    };
    (range != Range::ANY).then_some(range)
}

/// The nodes of a plan that state a difficulty.
pub struct Rating<'p> {
    problem: SearchProblem<'p>,
    nodes: Vec<Rated>,
}

impl<'p> Rating<'p> {
    pub fn of(problem: SearchProblem<'p>, plan: &PartialPlan) -> Self {
        let model = problem.reachability.model();
        let mut nodes = Vec::with_capacity(16);
        for (id, node) in plan.nodes.iter() {
            let Some(owner) = node.owner.filter(|_| node.branch.is_none()) else { continue };
            let Some(range) = stated_range(model, owner) else { continue };
            let asked = match owner {
                Owner::Method(method) => problem.request.wanted_of(model, method, node.wanted),
                _ => node.wanted.difficulty,
            };
            let delivered = range.nearest(asked);
            nodes.push(Rated { node: id, owner, asked: rounded(asked), delivered });
        }
        Rating { problem, nodes }
    }

    /// The mean difficulty of the methods and offers that state one.
    pub fn delivered(&self) -> Option<f64> {
        Some(self.group(None)?.delivered)
    }

    /// How far the plan is from the levels that were asked for. One that states no difficulty suits any.
    pub fn gap(&self) -> f64 {
        self.furthest_group().map_or(0.0, Group::gap)
    }

    /// The note that a scenario carries if it is further from its level than the tolerance. It names
    /// the node that pulls furthest in that direction.
    pub fn off_level(&self, variant: u64, id_of: impl Fn(NodeId) -> Text) -> Option<OffLevel> {
        let group = self.furthest_group()?;
        if is_within(group.gap(), self.problem.request.tolerance) {
            return None;
        }
        let direction = (group.delivered - group.asked).signum();
        let pull = |rated: &Rated| (rated.delivered - rated.asked) * direction;
        // Of those that pull equally far, a task means more to a reader than an offer. Of tasks, the
        // last is taken.
        let is_task = |rated: &Rated| matches!(rated.owner, Owner::Method(_));
        let cause = self
            .members(group.level)
            .max_by(|a, b| pull(a).total_cmp(&pull(b)).then(is_task(a).cmp(&is_task(b))))?;
        Some(OffLevel {
            asked: group.asked,
            delivered: group.delivered,
            node: Some(id_of(cause.node)),
            obstacle: Some(obstacle(self.problem, cause, variant)),
        })
    }

    /// The group that is furthest from its level. The whole plan is one group. So are the nodes at the
    /// level of each target, and at each point of a curve, since otherwise a part that is too hard
    /// would hide one that is too easy.
    fn furthest_group(&self) -> Option<Group> {
        let request = self.problem.request;
        let mut levels = Vec::from_iter(request.targets.iter().map(|&(_, level)| rounded(level)));
        if !request.curve.is_empty() {
            levels.extend(self.nodes.iter().map(|rated| rated.asked));
        }
        levels.sort_by(f64::total_cmp);
        levels.dedup();
        let mut furthest = self.group(None)?;
        for level in levels {
            if let Some(group) = self.group(Some(level))
                && group.gap() > furthest.gap()
            {
                furthest = group;
            }
        }
        Some(furthest)
    }

    /// The group at a level, or of all, unless it is empty.
    fn group(&self, level: Option<f64>) -> Option<Group> {
        let count = self.members(level).count();
        if count == 0 {
            return None;
        }
        let asked: f64 = self.members(level).map(|rated| rated.asked).sum();
        let delivered: f64 = self.members(level).map(|rated| rated.delivered).sum();
        let mean = |sum: f64| rounded(sum / count as f64);
        Some(Group { level, asked: mean(asked), delivered: mean(delivered) })
    }

    fn members(&self, level: Option<f64>) -> impl Iterator<Item = &Rated> {
        self.nodes.iter().filter(move |rated| level.is_none_or(|level| rated.asked == level))
    }
}

/// Why no method or offer that is on level stands in the place of one that is off.
fn obstacle(
    SearchProblem { reachability, request, .. }: SearchProblem<'_>,
    cause: &Rated,
    variant: u64,
) -> Obstacle {
    let model = reachability.model();
    let mut on_level: Vec<Owner> = match cause.owner {
        Owner::Method(method) => {
            let task = model.methods[method].task;
            let methods = task.iter().flat_map(|&task| &model.tasks[task].methods);
            methods.map(|&method| Owner::Method(method)).collect()
        }
        Owner::Offer(offer) => {
            let offers = reachability.derived.ontology.offers_for(model.offers[offer].service);
            offers.iter().map(|&offer| Owner::Offer(offer)).collect()
        }
        Owner::Action(_) => Vec::new(),
    };
    let distance = |owner| stated_range(model, owner).unwrap_or(Range::ANY).distance(cause.asked);
    on_level.retain(|&other| is_within(distance(other), request.tolerance));
    if on_level.is_empty() {
        Obstacle::Domain
    } else if !on_level.iter().any(|&other| reachability.is_viable(other)) {
        Obstacle::Setting
    } else if variant > 0 {
        Obstacle::Variant
    } else {
        Obstacle::Scene
    }
}
