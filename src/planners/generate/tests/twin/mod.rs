//! A slow, obvious twin of the search. It grounds every role at once, tries every set of offers and
//! added steps, and looks for a sequence by playing it forwards. It has no links, threats or blame.

mod play;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use crate::model::actor::Actor;
use crate::model::derive::{Ontology, SettingFits};
use crate::model::domain::{
    Callee, CondId, Fit, KindId, KindSort, Literal, Model, Owner, TaskId, Term, Test,
};
use crate::planners::generate::ScenarioPlanner;
use crate::planners::scenario::{self, Pairs, Record, Text};

/// How much work one domain may take.
const BUDGET: u32 = 30_000;

/// An object and the number of its instance, or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Filler {
    kind: KindId,
    number: u32,
}

/// A body with its roles filled, and its steps.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct GroundNode {
    owner: Owner,
    roles: Vec<Filler>,
    steps: Vec<GroundNode>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Atom {
    cond: CondId,
    positive: bool,
    args: Vec<Option<Filler>>,
}

struct Twin<'p> {
    planner: &'p ScenarioPlanner,
    model: &'p Model,
    ontology: &'p Ontology,
    fillers: Vec<Filler>,
    nesting: usize,
    added: usize,
    budget: Cell<u32>,
}

/// Every valid scenario by its fingerprint, or `None` if the domain is too large.
pub fn all_scenarios(
    planner: &ScenarioPlanner,
    nesting: usize,
    added: usize,
) -> Option<BTreeMap<Text, Record>> {
    let model = &*planner.knowledge().model;
    let ontology = &planner.knowledge().derived.ontology;
    let request = planner.request();
    let scene = SettingFits::of(model, request.settings[0]);
    let mut found = BTreeMap::new();
    for worst in [Fit::Neutral, Fit::Surprising] {
        let is_allowed = |&kind: &KindId| {
            scene.fit(kind) <= worst
                && !request.without.iter().any(|&banned| ontology.is(kind, banned))
        };
        let instances = |kind| match model.kinds[kind].sort {
            KindSort::Object => {
                let (most, _) = ontology.max(kind);
                0..most
            }
            sort => 0..u32::from(sort == KindSort::Value),
        };
        let fillers = model
            .kinds
            .ids()
            .filter(is_allowed)
            .flat_map(|kind| instances(kind).map(move |number| Filler { kind, number }))
            .collect();
        found =
            Twin { planner, model, ontology, fillers, nesting, added, budget: Cell::new(BUDGET) }
                .all()?;
        if !found.is_empty() {
            break;
        }
    }
    Some(found)
}

impl GroundNode {
    fn nodes(&self) -> Vec<&GroundNode> {
        [self].into_iter().chain(self.steps.iter().flat_map(GroundNode::nodes)).collect()
    }

    fn arg(&self, term: Term) -> Option<Filler> {
        match term {
            Term::Role(role) => Some(self.roles[role]),
            Term::Constant(kind) => Some(Filler { kind, number: 0 }),
            Term::Any => None,
        }
    }

    fn atom(&self, literal: &Literal) -> Atom {
        Atom {
            cond: literal.cond,
            positive: literal.positive,
            args: literal.args.iter().map(|&term| self.arg(term)).collect(),
        }
    }
}

impl Twin<'_> {
    /// Counts one unit of work. `None` once the budget is used up.
    fn spend(&self) -> Option<()> {
        self.budget.set(self.budget.get().checked_sub(1)?);
        Some(())
    }

    /// Tries every ground task tree with every set of offers and added steps that could be of use
    /// to it.
    fn all(&self) -> Option<BTreeMap<Text, Record>> {
        let model = self.model;
        let request = self.planner.request();
        let mut extras = Vec::new();
        for &holder in self.fillers.iter().filter(|filler| model.is_object(filler.kind)) {
            for &offer in self.ontology.offers(holder.kind) {
                extras.extend(self.ground(Owner::Offer(offer), vec![holder], &[])?);
            }
        }
        for action in model.actions.ids().filter(|&action| model.actions[action].free) {
            extras.extend(self.ground(Owner::Action(action), vec![], &[])?);
        }
        let mut found = BTreeMap::new();
        for tree in self.ground(Owner::Method(request.templates[0]), vec![], &[])? {
            let callees: Vec<Option<Callee>> =
                tree.nodes().iter().map(|node| self.callee(node.owner)).collect();
            if !request.targets.iter().all(|&(target, _)| callees.contains(&Some(target))) {
                continue;
            }
            let mut open = vec![Vec::<usize>::new()];
            let mut seen = BTreeSet::new();
            while let Some(chosen) = open.pop() {
                self.spend()?;
                let parts: Vec<&GroundNode> =
                    [&tree].into_iter().chain(chosen.iter().map(|&extra| &extras[extra])).collect();
                let nodes: Vec<&GroundNode> = parts.iter().flat_map(|part| part.nodes()).collect();
                let instances: BTreeSet<Filler> = nodes
                    .iter()
                    .flat_map(|node| &node.roles)
                    .filter(|filler| model.is_object(filler.kind))
                    .copied()
                    .collect();
                if request
                    .with
                    .iter()
                    .all(|&object| instances.iter().any(|instance| instance.kind == object))
                    && play::can_be_played(self, &parts, &instances)?
                {
                    let record = self.record(&parts, &instances);
                    found.insert(scenario::fingerprint(&record), record);
                }
                let effects = nodes.iter().flat_map(|node| self.effects(node));
                let facts: Vec<Atom> =
                    effects.filter(|effect| effect.positive).chain(self.init(&instances)).collect();
                for extra in
                    (0..extras.len()).filter(|&extra| self.may_join(&extras[extra], &parts, &facts))
                {
                    let mut more = [&chosen[..], &[extra]].concat();
                    more.sort_unstable();
                    if seen.insert(more.clone()) {
                        open.push(more);
                    }
                }
            }
        }
        Some(found)
    }

    fn callee(&self, owner: Owner) -> Option<Callee> {
        match owner {
            Owner::Action(action) => Some(Callee::Action(action)),
            Owner::Method(method) => self.model.methods[method].task.map(Callee::Task),
            Owner::Offer(_) => None,
        }
    }

    /// Every way to fill the rest of a body's roles, and to decompose its steps.
    fn ground(
        &self,
        owner: Owner,
        roles: Vec<Filler>,
        above: &[TaskId],
    ) -> Option<Vec<GroundNode>> {
        self.spend()?;
        let mut all = Vec::new();
        if roles.len() < self.model.body(owner).roles.len() {
            let sets = self.planner.knowledge().derived.roles.may_hold(owner, roles.len());
            let may_fill = |filler: &&Filler| {
                self.model.is_object(filler.kind)
                    || sets.iter().any(|&set| self.ontology.is(filler.kind, set))
            };
            for &filler in self.fillers.iter().filter(may_fill) {
                all.extend(self.ground(owner, [&roles[..], &[filler]].concat(), above)?);
            }
            return Some(all);
        }
        let node = GroundNode { owner, roles, steps: Vec::new() };
        if self.is_sound(&node) {
            all.push(node.clone());
        }
        for call in self.model.calls(owner) {
            let args: Vec<Filler> = call.args.iter().map(|&term| node.arg(term).unwrap()).collect();
            let mut ways = Vec::new();
            match call.callee {
                _ if all.is_empty() => {}
                Callee::Action(action) => ways = self.ground(Owner::Action(action), args, above)?,
                Callee::Task(task)
                    if above.iter().filter(|&&other| other == task).count() > self.nesting => {}
                Callee::Task(task) => {
                    for &method in &self.model.tasks[task].methods {
                        ways.extend(self.ground(
                            Owner::Method(method),
                            args.clone(),
                            &[above, &[task]].concat(),
                        )?);
                    }
                }
            }
            for node in std::mem::take(&mut all) {
                for way in &ways {
                    self.spend()?;
                    all.push(GroundNode {
                        steps: [&node.steps[..], std::slice::from_ref(way)].concat(),
                        ..node.clone()
                    });
                }
            }
        }
        Some(all)
    }

    /// Whether a node's constraints, actor and effects are valid. No other node can change that.
    fn is_sound(&self, node: &GroundNode) -> bool {
        let model = self.model;
        let ontology = self.ontology;
        let constraints_hold = model.body(node.owner).constraints.iter().all(|constraint| {
            let args: Vec<Option<Filler>> =
                constraint.args.iter().map(|&term| node.arg(term)).collect();
            let kinds: Vec<Option<KindId>> =
                args.iter().map(|arg| arg.map(|filler| filler.kind)).collect();
            constraint.positive
                == match constraint.test {
                    Test::Differ => args[0] != args[1],
                    Test::Is(kind) => ontology.is(kinds[0].unwrap(), kind),
                    Test::Relation(relation) => ontology.relates(model, relation, &kinds),
                }
        });
        let Owner::Action(action) = node.owner else { return constraints_hold };
        let started: Vec<Atom> = self
            .effects(node)
            .into_iter()
            .filter(|effect| effect.positive && model.is_service(effect.cond))
            .collect();
        constraints_hold
            && model.actions[action].by.agent().is_none_or(|by| {
                ontology.believability(model, node.roles[by].kind, action).is_some()
            })
            && started.iter().all(|effect| {
                model.is_object(effect.args[0].unwrap().kind)
                    && !started.iter().any(|other| self.ends(other, effect))
            })
    }

    fn needs(&self, node: &GroundNode) -> Vec<Atom> {
        self.model.body(node.owner).needs.iter().map(|need| node.atom(need)).collect()
    }

    fn effects(&self, node: &GroundNode) -> Vec<Atom> {
        match node.owner {
            Owner::Action(action) => {
                self.model.actions[action].effects.iter().map(|effect| node.atom(effect)).collect()
            }
            Owner::Offer(offer) => vec![Atom {
                cond: self.model.offers[offer].service,
                positive: true,
                args: vec![Some(node.roles[0])],
            }],
            Owner::Method(_) => Vec::new(),
        }
    }

    fn init(&self, instances: &BTreeSet<Filler>) -> Vec<Atom> {
        let states = |&instance: &Filler| {
            let owner = Owner::Method(self.planner.request().templates[0]);
            let object = GroundNode { owner, roles: vec![instance], steps: Vec::new() };
            self.ontology.init(self.model, instance.kind).map(move |state| object.atom(state))
        };
        instances.iter().flat_map(states).collect()
    }

    /// Whether a fact is an instance of what a need asks for or forbids.
    fn is_case(&self, fact: &Atom, need: &Atom) -> bool {
        self.ontology.meets(fact.cond, need.cond)
            && fact.args.iter().zip(&need.args).all(|(held, arg)| arg.is_none() || arg == held)
    }

    fn ends(&self, effect: &Atom, fact: &Atom) -> bool {
        effect.args == fact.args && self.ontology.ends(effect.cond, effect.positive, fact.cond)
    }

    /// Whether an offer or added step can stand beside the others, and could be of use to them.
    fn may_join(&self, extra: &GroundNode, parts: &[&GroundNode], facts: &[Atom]) -> bool {
        let bars = |this: &GroundNode, that: &GroundNode| {
            let (Owner::Offer(a), Owner::Offer(b)) = (this.owner, that.owner) else { return false };
            let a = &self.model.offers[a];
            let b = &self.model.offers[b];
            let is_barred = a.excludes.iter().any(|&barred| self.ontology.meets(b.service, barred));
            this.roles[0] == that.roles[0]
                && (a.service == b.service
                    || is_barred
                    || self.ontology.excludes(a.service, b.service))
        };
        let is_added = |part: &GroundNode| matches!(part.owner, Owner::Action(_));
        let helps = |effect: &Atom, need: &Atom| match need.positive {
            true => effect.positive && self.is_case(effect, need),
            false => facts.iter().any(|fact| self.is_case(fact, need) && self.ends(effect, fact)),
        };
        let effects = self.effects(extra);
        let useful = || {
            effects.iter().filter(|effect| is_added(extra) != self.model.is_service(effect.cond))
        };
        !parts.iter().any(|part| bars(extra, part) || bars(part, extra))
            && parts.iter().filter(|part| is_added(part)).count() + usize::from(is_added(extra))
                <= self.added
            && parts
                .iter()
                .flat_map(|part| part.nodes())
                .flat_map(|node| self.needs(node))
                .any(|need| useful().any(|effect| helps(effect, &need)))
    }

    /// As much of a scenario as its fingerprint reads.
    fn record(&self, parts: &[&GroundNode], instances: &BTreeSet<Filler>) -> Record {
        let mut record = Record::default();
        record.request.setting = self.planner.request().settings[0]
            .map(|setting| self.model.settings[setting].name.text.clone());
        for &instance in instances {
            let id = self.spell(instance);
            let object = self.model.kinds[instance.kind].name.text.clone();
            record.objects.push(scenario::Object {
                id,
                object,
                agent: false,
                fit: Fit::Neutral,
                details: Default::default(),
            });
        }
        for (number, part) in parts.iter().enumerate() {
            self.write(part, &mut record, format!("n{number}"));
        }
        record.tasks.reverse();
        record
    }

    fn spell(&self, Filler { kind, number }: Filler) -> Text {
        let name = &self.model.kinds[kind].name.text;
        if self.model.is_object(kind) { format!("{name}_{number}").into() } else { name.clone() }
    }

    fn write(&self, node: &GroundNode, record: &mut Record, id: String) -> Text {
        let model = self.model;
        let details = Default::default();
        let children = node
            .steps
            .iter()
            .enumerate()
            .map(|(position, step)| self.write(step, record, format!("{id}.{position}")))
            .collect();
        let named = model
            .body(node.owner)
            .roles
            .iter()
            .zip(&node.roles)
            .filter_map(|(role, &filler)| Some((role.clone()?, self.spell(filler))));
        let roles: Pairs<Text> = named.filter(|(role, _)| role != "Self").collect();
        let id = Text::from(id);
        let name = self.callee(node.owner).map(|callee| model.callee_name(callee).text.clone());
        match node.owner {
            Owner::Offer(offer) => {
                let object = self.spell(node.roles[0]);
                let service = model.conditions[model.offers[offer].service].name.text.clone();
                record.offers.push(scenario::Offer {
                    way: None,
                    id: id.clone(),
                    object,
                    service,
                    difficulty: 0.0,
                    range: None,
                    roles,
                    story: children,
                    details,
                });
            }
            Owner::Method(method) => {
                let method = model.methods[method].name.text.clone();
                record.tasks.push(scenario::Task {
                    instead_of: None,
                    id: id.clone(),
                    task: name,
                    method,
                    roles,
                    children,
                    difficulty: 0.0,
                    weight: 0.0,
                    wrapper: false,
                    delegate: None,
                    details,
                });
            }
            Owner::Action(_) => {
                record.steps.push(scenario::Step {
                    player: None,
                    or_by: Vec::new(),
                    id: id.clone(),
                    action: name.unwrap(),
                    by: Actor::Agent(Text::default()),
                    roles,
                    difficulty: 0.0,
                    weight: 0.0,
                    delegate: None,
                    details,
                });
            }
        }
        id
    }
}
