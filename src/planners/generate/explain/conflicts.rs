//! From the conflict that ended a search to a chain of causes.

use super::blockers::describe_blocker;
use super::limits::describe_limit;
use crate::model::derive::{Explainer, Item, Objections, Reachability};
use crate::model::domain::{CondId, KindId, Model, Owner, TaskId};
use crate::model::text::english;
use crate::planners::generate::failure::SearchFailure;
use crate::planners::generate::plan::DeclaredNeed;
use crate::planners::generate::portfolio;
use crate::planners::generate::request::RequestKey;
use crate::planners::generate::search::{Blocker, Conflict, DeadEnd, SearchProblem};

/// How many alternatives that the setting rules out are named beside a dead end.
const RULED_OUT: usize = 2;

/// Says what the search ran into.
pub fn conflict(problem: SearchProblem<'_>, conflict: &Conflict) -> SearchFailure {
    let reachability = problem.reachability;
    let mut writer = ConflictExplainer {
        problem,
        reachability,
        model: reachability.model(),
        explainer: Explainer::new(reachability),
    };
    if let Some(limit) = conflict.limit {
        writer.explainer.say(0, describe_limit(problem, limit), None);
        writer.suspect_demands();
    }
    if let Some(object) = unused_object(conflict) {
        // Every other way failed only because it was tried in the hope of using this object.
        writer.unused(object);
    } else {
        for of_one_need in telling_dead_ends(conflict).chunk_by(|a, b| a.need == b.need) {
            writer.dead_ends(of_one_need);
        }
    }
    SearchFailure {
        gave_up: conflict.limit.is_some(),
        dead_ends: conflict.dead_ends.clone(),
        ..SearchFailure::proved(writer.explainer.finish())
    }
}

/// The first demanded object for which the search found no use.
fn unused_object(conflict: &Conflict) -> Option<KindId> {
    conflict.dead_ends.iter().find_map(|dead_end| match dead_end.blocker {
        Blocker::Unused(object) => Some(object),
        _ => None,
    })
}

/// The dead ends that are worth telling, those of one need side by side. That something comes too late
/// is told only if there is nothing else.
fn telling_dead_ends(conflict: &Conflict) -> Vec<DeadEnd> {
    let all = &conflict.dead_ends;
    let mut telling = all.clone();
    telling.retain(|dead_end| !matches!(dead_end.blocker, Blocker::TooLate(_)));
    if telling.is_empty() {
        telling.clone_from(all);
    }
    telling.sort_by_key(|dead_end| all.iter().position(|first| first.need == dead_end.need));
    telling
}

struct ConflictExplainer<'p> {
    problem: SearchProblem<'p>,
    reachability: &'p Reachability,
    model: &'p Model,
    explainer: Explainer<'p>,
}

impl ConflictExplainer<'_> {
    /// Says what was needed, what blocked each way to it, and which ways the setting had ruled out.
    /// The dead ends are all of one need.
    fn dead_ends(&mut self, dead_ends: &[DeadEnd]) {
        let model = self.model;
        let Some(DeclaredNeed { owner, position }) = dead_ends[0].need else {
            return self.blockers(dead_ends, 0);
        };
        let need = &model.body(owner).needs[position];
        let text =
            format!("{} needs {}", model.spell_owner(owner), model.spell_literal(owner, need));
        self.explainer.say(0, text, need.span);
        self.blockers(dead_ends, 1);
        if need.positive {
            self.ruled_out_offers(need.cond);
        }
        if let Owner::Method(method) = owner
            && let Some(task) = model.methods[method].task
        {
            self.ruled_out_methods(task);
        }
    }

    fn blockers(&mut self, dead_ends: &[DeadEnd], depth: usize) {
        for dead_end in dead_ends {
            let (text, span) = describe_blocker(self.problem, dead_end);
            self.explainer.say(depth, text, span);
        }
    }

    /// A limit may have cut short the proof that the demanded objects have no use. So this says if there
    /// is a scenario without them.
    fn suspect_demands(&mut self) {
        let request = self.problem.request;
        if request.with.is_empty() {
            return;
        }
        let other_demands = &self.problem.demands[request.with.len()..];
        let relaxed = SearchProblem { demands: other_demands, uses: &[], ..self.problem };
        if portfolio::solve(relaxed, 0, false).result.is_err() {
            return;
        }
        let key = request.spelling.key(RequestKey::With);
        let names = self.demanded_names();
        let all = if request.with.len() > 1 { " together" } else { "" };
        let text = format!(
            "without {key} there is a scenario, so the cause may be that none can use {names}{all}"
        );
        self.explainer.say(0, text, None);
    }

    fn demanded_names(&self) -> String {
        let objects = self.problem.request.with.iter();
        let names = Vec::from_iter(objects.map(|&kind| self.model.kinds[kind].name.text.as_str()));
        english::listing(&names)
    }

    /// Says that a demanded object finds no use, and which of its uses the fixpoints had ruled out.
    fn unused(&mut self, object: KindId) {
        let request = self.problem.request;
        let reachability = self.reachability;
        let name = &self.model.kinds[object].name;
        let key = request.spelling.key(RequestKey::With);
        let names = self.demanded_names();
        let them = if request.with.len() > 1 { "all of them together" } else { "it" };
        let targets = if request.targets.is_empty() { "" } else { " with these tasks" };
        let text = format!("{key} demands {names}, but no scenario{targets} has a use for {them}");
        self.explainer.say(0, text, name.span);

        let ontology = &reachability.derived.ontology;
        let offers = ontology.offers(object).iter().map(|&offer| Owner::Offer(offer));
        let abilities = ontology.abilities(object).map(|(action, _)| Owner::Action(action));
        let achievers = reachability.derived.leads_to_bodies(offers.chain(abilities));
        if achievers.is_empty() {
            self.explainer.say(1, format!("{name} offers nothing and does nothing"), None);
        }
        self.objections(object);
        let mut dead_uses = Vec::new();
        for owner in self.model.owners().filter(|&owner| !reachability.is_viable(owner)) {
            let Some(distance) = achievers.distance(Item::Body(owner)) else { continue };
            let lacks_holder = matches!(owner, Owner::Offer(offer) if !reachability.is_possible(Item::Holder(offer)));
            if !lacks_holder {
                dead_uses.push((distance, owner));
            }
        }
        dead_uses.sort_unstable();
        for &(_, owner) in dead_uses.iter().take(RULED_OUT) {
            self.explainer.explain(Item::Body(owner), 1);
        }
    }

    /// Says what speaks against the offers of an object, where every need for one refuses it.
    fn objections(&mut self, object: KindId) {
        let reachability = self.reachability;
        let objections = Objections::new(reachability, |_| true);
        let mut causes = Vec::new();
        for &offer in reachability.derived.ontology.offers(object) {
            let needs = objections.to_offer(offer, object);
            if needs.iter().all(|(_, cause)| cause.is_some()) {
                causes.extend(needs.into_iter().filter_map(|(_, cause)| cause));
            }
        }
        for cause in causes.into_iter().take(RULED_OUT) {
            self.explainer.say(1, cause.text, cause.span);
        }
    }

    /// Explains offers of a service that the search could not try: their holders are kept out, or the
    /// offer itself cannot work.
    fn ruled_out_offers(&mut self, service: CondId) {
        let reachability = self.reachability;
        let ontology = &reachability.derived.ontology;
        let mut ruled_out = Vec::new();
        for &offer in ontology.offers_for(service) {
            let mut has_holder = false;
            for &object in ontology.holders(offer) {
                if reachability.admits(object) {
                    has_holder = true;
                } else {
                    ruled_out.push(Item::Object(object));
                }
            }
            if has_holder && !reachability.is_viable(Owner::Offer(offer)) {
                ruled_out.push(Item::Body(Owner::Offer(offer)));
            }
            if ruled_out.len() >= RULED_OUT {
                break;
            }
        }
        for item in ruled_out.into_iter().take(RULED_OUT) {
            self.explainer.explain(item, 1);
        }
    }

    /// Explains methods of a task that the search could not try.
    fn ruled_out_methods(&mut self, task: TaskId) {
        let methods =
            self.model.tasks[task].methods.iter().map(|&method| Item::Body(Owner::Method(method)));
        for method in
            methods.filter(|&method| !self.reachability.is_possible(method)).take(RULED_OUT)
        {
            self.explainer.explain(method, 0);
        }
    }
}
