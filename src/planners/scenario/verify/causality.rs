//! Rule 4: needs hold in every sequence. It is proved from the links and the order, which covers all
//! sequences at once. Each path through the decisions is judged by itself.

use std::collections::BTreeSet;

use super::flaw::{Flaw, Rule, Verdict, flaw, require};
use super::nodes::Node;
use super::{Arg, Atom, GroundNode, Verifier};
use crate::planners::scenario::INIT;
use crate::planners::scenario::team::Path;

/// A node's number, or `None` for the initial state.
type Source = Option<usize>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub to: usize,
    pub from: Source,
    pub condition: Atom,
    /// For a negative need, the hazards that the link's source ends, each with what starts it.
    pub hazards: Vec<(Source, Atom)>,
}

/// What the nodes of one path make true and false.
struct Causality<'j> {
    verifier: &'j Verifier<'j>,
    path: &'j Path,
    effects: &'j [Vec<Atom>],
    /// Everything that is ever true, with what makes it so.
    facts: Vec<(Source, Atom)>,
}

impl Verifier<'_> {
    /// Returns the links of all paths.
    pub(super) fn causality(&self, nodes: &[Node<'_>], paths: &[Path]) -> Verdict<Vec<Link>> {
        let effects: Vec<Vec<Atom>> =
            nodes.iter().map(|node| self.effects(node)).collect::<Verdict<_>>()?;
        let init = self.init()?;
        let listed = self.links()?;
        let is_on = |path: &Path, (link, only_in): &(Link, Vec<usize>)| {
            link.from.iter().chain([&link.to]).chain(only_in).all(|&node| path.has(node))
        };
        if let Some((link, _)) = listed.iter().find(|it| paths.iter().all(|path| !is_on(path, it)))
        {
            let message = format!("its link for {} is on no path", self.spell(&link.condition));
            return Err(flaw(Rule::Needs, self.order.ids[link.to], message));
        }
        let mut all = Vec::new();
        for path in paths {
            let mut links =
                Vec::from_iter(listed.iter().filter(|it| is_on(path, it)).map(|it| it.0.clone()));
            links.dedup();
            let judged = self.path_causality(nodes, path, &effects, &init, links);
            all.extend(
                judged
                    .map_err(|flaw| Flaw { message: flaw.message + &self.on_path(path), ..flaw })?,
            );
            all.sort_unstable();
            all.dedup();
        }
        Ok(all)
    }

    /// Judges one path by its links, and returns those with their hazards.
    fn path_causality(
        &self,
        nodes: &[Node<'_>],
        path: &Path,
        effects: &[Vec<Atom>],
        init: &BTreeSet<Atom>,
        mut links: Vec<Link>,
    ) -> Verdict<Vec<Link>> {
        let mut facts = Vec::from_iter(init.iter().map(|state| (None, state.clone())));
        for (node, effects) in effects.iter().enumerate().filter(|&(node, _)| path.has(node)) {
            for effect in effects {
                if effect.positive {
                    facts.push((Some(node), effect.clone()));
                }
            }
        }
        let causality = Causality { verifier: self, path, effects, facts };
        for link in links.iter_mut().filter(|link| !link.condition.positive) {
            let is_ended = |(start, fact): &&(Source, Atom)| {
                causality.before(*start, link.from)
                    && link.from.is_some_and(|from| causality.ends(from, fact))
            };
            link.hazards = causality.sources(&link.condition).filter(is_ended).cloned().collect();
        }
        for (number, node) in nodes.iter().enumerate().filter(|&(node, _)| path.has(node)) {
            let start = links.partition_point(|link| link.to < number);
            let end = links.partition_point(|link| link.to <= number);
            let own = &links[start..end];
            for link in own {
                causality.link_holds(link)?;
            }
            // Any one reading may meet its needs. If none does, the first one's flaw is reported.
            let check = |ground_node| causality.needs_are_met(number, ground_node, own);
            if let Err(flaw) = check(node.ground_node())
                && node.readings[1..].iter().all(|other| check(other).is_err())
            {
                return Err(flaw);
            }
        }
        Ok(links)
    }

    fn effects(&self, node: &Node<'_>) -> Verdict<Vec<Atom>> {
        let effects = self.ontology.effects(node.ground_node());
        let started = || {
            effects.iter().filter(|effect| effect.positive && self.model.is_service(effect.cond))
        };
        for effect in started() {
            require(matches!(effect.args[..], [Arg::Object(_)]), Rule::Needs, node.id, || {
                format!("{} is not of an object", self.spell(effect))
            })?;
            let rival = started().find(|e| {
                e.cond != effect.cond
                    && e.args == effect.args
                    && self.ontology.excludes(e.cond, effect.cond)
            });
            if let Some(rival) = rival {
                let message =
                    format!("it starts both {} and {}", self.spell(effect), self.spell(rival));
                return Err(flaw(Rule::Needs, node.id, message));
            }
        }
        Ok(effects)
    }

    fn init(&self) -> Verdict<BTreeSet<Atom>> {
        let states: BTreeSet<Atom> = self.ontology.initial_states(&self.objects).collect();
        if let Some(listed) = &self.record.init {
            let listed: Option<BTreeSet<Atom>> =
                listed.iter().map(|text| self.atom(text)).collect();
            require(listed.as_ref() == Some(&states), Rule::Needs, INIT, || {
                format!(
                    "it should be [{}]",
                    states.iter().map(|state| self.spell(state)).collect::<Vec<_>>().join(", ")
                )
            })?;
        }
        Ok(states)
    }

    /// The links, sorted by the node that they serve. Each comes with the options that it is only in.
    fn links(&self) -> Verdict<Vec<(Link, Vec<usize>)>> {
        let mut links = BTreeSet::new();
        for link in &self.record.links {
            let node = |id: &str| {
                self.order
                    .number(id)
                    .ok_or_else(|| flaw(Rule::Needs, id, "a link names it, but it is no node"))
            };
            let from = if link.from == INIT { None } else { Some(node(&link.from)?) };
            let to = node(&link.to)?;
            let only_in = link.only_in.iter().map(|id| node(id)).collect::<Verdict<Vec<_>>>()?;
            let condition = self.atom(&link.condition).ok_or_else(|| {
                flaw(
                    Rule::Needs,
                    &link.to,
                    format!(
                        "its link's {:?} is no condition on the scenario's objects",
                        link.condition
                    ),
                )
            })?;
            require(
                links.insert((Link { to, from, condition, hazards: Vec::new() }, only_in)),
                Rule::Needs,
                &link.to,
                || format!("its link for {} is listed twice", link.condition),
            )?;
        }
        Ok(links.into_iter().collect())
    }
}

impl Causality<'_> {
    fn before(&self, first: Source, second: Source) -> bool {
        second.is_some_and(|second| {
            first.is_none_or(|first| self.verifier.order.before(first, second))
        })
    }

    fn can_meet(&self, source: Source, node: usize) -> bool {
        source.is_none_or(|source| self.path.has(source) && self.verifier.can_meet(source, node))
    }

    fn id(&self, source: Source) -> &str {
        source.map_or(INIT, |node| self.verifier.order.ids[node])
    }

    /// The facts that are a case of a need, each with what makes it true.
    fn sources<'c>(&'c self, need: &'c Atom) -> impl Iterator<Item = &'c (Source, Atom)> {
        self.facts.iter().filter(|(_, fact)| self.verifier.ontology.is_case(fact, need))
    }

    /// Whether a node ends a fact. Clearing comes before setting, so it does not end what it also sets.
    fn ends(&self, node: usize, fact: &Atom) -> bool {
        let undoes = |effect: &Atom| self.verifier.ontology.undoes(effect, fact);
        self.effects[node].iter().any(undoes) && !self.effects[node].contains(fact)
    }

    /// Checks that a link's source gives its condition, and that no node threatens it.
    fn link_holds(&self, &Link { to, from, ref condition, ref hazards }: &Link) -> Verdict {
        let id = self.id(Some(to));
        let source = self.id(from);
        let spelt = || self.verifier.spell(condition);
        require(self.before(from, Some(to)), Rule::Needs, id, || {
            format!("{source} gives it {}, but does not precede it", spelt())
        })?;
        require(self.can_meet(from, to), Rule::Needs, id, || {
            format!("{source} gives it {}, but is neither in its branch nor in the scene", spelt())
        })?;
        if !condition.positive {
            return require(!hazards.is_empty(), Rule::Needs, id, || {
                format!("{source} ends nothing for {}", spelt())
            });
        }
        let may_intervene = |&node: &usize| {
            node != to
                && self.can_meet(Some(node), to)
                && !self.before(Some(node), from)
                && !self.before(Some(to), Some(node))
        };
        let mut message = None;
        for (_, fact) in self.sources(condition).filter(|(start, _)| *start == from) {
            let Some(threat) =
                (0..self.effects.len()).filter(may_intervene).find(|&node| self.ends(node, fact))
            else {
                return Ok(());
            };
            message = Some(format!(
                "{} may undo {} between {source} and it",
                self.id(Some(threat)),
                spelt()
            ));
        }
        Err(flaw(
            Rule::Needs,
            id,
            message.unwrap_or_else(|| format!("{source} does not give it {}", spelt())),
        ))
    }

    fn needs_are_met(&self, node: usize, ground_node: &GroundNode, links: &[Link]) -> Verdict {
        let verifier = self.verifier;
        let id = self.id(Some(node));
        let body = verifier.model.body(ground_node.owner);
        for constraint in &body.constraints {
            require(
                verifier.ontology.constraint_holds(constraint, ground_node, &self.verifier.objects),
                Rule::Needs,
                id,
                || {
                    format!(
                        "{} does not hold",
                        verifier.model.spell_constraint(ground_node.owner, constraint)
                    )
                },
            )?;
        }
        let needs: Vec<Atom> = body.needs.iter().map(|need| ground_node.ground(need)).collect();
        let serves = |link: &Link, need: &Atom| {
            link.condition.positive == need.positive
                && self.verifier.ontology.is_case(&link.condition, need)
        };
        for need in &needs {
            if need.positive {
                require(links.iter().any(|link| serves(link, need)), Rule::Needs, id, || {
                    format!("no link gives it {}", verifier.spell(need))
                })?;
                continue;
            }
            for (start, fact) in self.sources(need) {
                if *start == Some(node)
                    || self.before(Some(node), *start)
                    || !self.can_meet(*start, node)
                {
                    continue;
                }
                let mut enders = links
                    .iter()
                    .filter(|link| !link.condition.positive)
                    .filter_map(|link| link.from);
                require(
                    enders.any(|ender| self.before(*start, Some(ender)) && self.ends(ender, fact)),
                    Rule::Needs,
                    id,
                    || {
                        format!(
                            "it needs {}, but no link ends {} from {}",
                            verifier.spell(need),
                            verifier.spell(fact),
                            self.id(*start)
                        )
                    },
                )?;
            }
        }
        for link in links {
            require(needs.iter().any(|need| serves(link, need)), Rule::Needs, id, || {
                format!("it does not need {}", verifier.spell(&link.condition))
            })?;
        }
        let given = links.iter().filter(|l| l.condition.positive).count();
        let needed = needs.iter().filter(|n| n.positive).count();
        require(given <= needed, Rule::Needs, id, || "it has more links than needs".into())
    }
}
