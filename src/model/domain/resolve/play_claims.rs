//! Tests with `play`: moves, the seeds to make them in, and the verdicts and score that they must get.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use super::Resolver;
use super::fields::seconds;
use crate::base::source::{Code, Fields, Node, Span, Word, name};
use crate::model::domain::claims::{Play, PlayedMove, VERDICT_NAMES};
use crate::model::domain::mention::NameSpace;
use crate::model::domain::{ActionId, Callee};

const MOVE_KEYS: &[&str] = &["do", "choose", "wait", "set", "hint"];
const MOST_SEEDS: u64 = 10_000;
const DEFAULT_SEED: u64 = 1;

impl Resolver<'_, '_> {
    pub(super) fn claimed_play(
        &mut self,
        name: Word<'_>,
        node: &Node,
        fields: &Fields<'_>,
    ) -> Play {
        let mistakes_before = self.report.len();
        let moves = Vec::from_iter(node.items().iter().filter_map(|item| self.played_move(item)));
        let seeds = match fields.one("seeds", self.report) {
            Some(seeds) => self.played_seeds(seeds),
            None => vec![DEFAULT_SEED],
        };
        let score = fields.one("score", self.report);
        let score = score.and_then(|node| Some((self.final_score(node)?, node.span)));
        let present = fields.list("players").into_iter();
        let present = Vec::from_iter(present.filter_map(|it| it.word("a player", self.report)));
        let players = present.into_iter().filter_map(|word| self.played_seat(word)).collect();
        let scores = fields.one("scores", self.report).map(|node| self.final_scores(node));
        let scores = scores.unwrap_or_default();
        let expects_nothing =
            score.is_none() && scores.is_empty() && moves.iter().all(|made| made.verdict.is_none());
        if expects_nothing && self.report.len() == mistakes_before {
            let message = format!("the test \"{}\" expects nothing of its moves", name.text);
            self.report
                .error(Code::MISSING_KEY, name.span, message)
                .help("give a move a `verdict`, or the test a `score`");
        }
        Play { seeds, players, moves, score, scores }
    }

    /// The name of an action, or a map with one of the [`MOVE_KEYS`].
    fn played_move(&mut self, node: &Node) -> Option<PlayedMove> {
        if !node.is_map() {
            let request = self.played_action(node, None)?;
            return Some(PlayedMove { request, verdict: None, span: node.span });
        }
        let mistakes_before = self.report.len();
        Fields::of(node).allow("a move", &[MOVE_KEYS, &["with", "as", "verdict"]], self.report);
        let has_wrong_key = self.report.len() > mistakes_before;
        let verdict = node.get("verdict").and_then(|verdict| self.expected_verdict(verdict));
        let stated = MOVE_KEYS.iter().filter_map(|&key| Some((key, node.get(key)?)));
        let mut request = match (&Vec::from_iter(stated)[..], node.get("with")) {
            (&[("do", action)], with) => self.played_action(action, with)?,
            (&[_], Some(with)) => {
                self.report.error(Code::WRONG_VALUE, with.span, "`with` goes with `do`");
                return None;
            }
            (&[("choose", option)], None) => self.played_option(option)?,
            (&[("wait", time)], None) => {
                let read = |word: Word<'_>| {
                    word.number().or_else(|| seconds(word.text)).filter(|&seconds| seconds >= 0.0)
                };
                json!({"wait": time.parsed("a number of seconds", self.report, read)?})
            }
            (&[("set", atoms)], None) => {
                self.note_names_in(atoms, &[NameSpace::Condition, NameSpace::Kind]);
                let atoms =
                    atoms.items().iter().filter_map(|atom| atom.word("an atom", self.report));
                json!({"set": Vec::from_iter(atoms.map(|atom| atom.text))})
            }
            (&[(_, hint)], None) => {
                if !hint.flag(self.report)? {
                    return hint.mismatch("true", self.report);
                }
                json!({"hint": true})
            }
            _ if has_wrong_key => return None,
            _ => {
                let message = format!("a move has exactly one of {}", MOVE_KEYS.join(", "));
                self.report.error(Code::WRONG_VALUE, node.span, message);
                return None;
            }
        };
        if let Some(player) = node.get("as") {
            if node.get("do").or(node.get("choose")).is_none() {
                self.report.error(
                    Code::WRONG_VALUE,
                    player.span,
                    "`as` goes with `do` or `choose`",
                );
                return None;
            }
            let word = player.word("a player", self.report)?;
            request["as"] = self.played_seat(word)?.into();
        }
        Some(PlayedMove { request, verdict, span: node.span })
    }

    fn played_option(&mut self, node: &Node) -> Option<Value> {
        let word = node.word("an option", self.report)?;
        let known = || self.model.option_names().map(|it| it.text.as_str());
        let option = known().find(|option| name::same(option, word.text));
        if option.is_none() && self.files.unread.is_empty() {
            self.report.unknown("option", word.text, word.span, known());
        }
        Some(json!({"choose": option?}))
    }

    /// A player's name, or the id of one of several who play it.
    fn played_seat(&mut self, word: Word<'_>) -> Option<String> {
        let seats = self.model.templates.iter().flat_map(|&it| self.model.team.seats(it));
        let found = seats.into_iter().find(|seat| name::same(&seat.id, word.text));
        if let Some(seat) = found {
            self.note_numbered(NameSpace::Player, word);
            return Some(seat.id.into());
        }
        let player = self.player(word)?;
        Some(self.model.team.players[player].to_string())
    }

    fn final_scores(&mut self, node: &Node) -> Vec<(String, RangeInclusive<f64>, Span)> {
        let mut scores = Vec::new();
        for entry in node.map("a score for each player", self.report) {
            let player = self.played_seat(entry.key());
            if let (Some(player), Some(score)) = (player, self.final_score(&entry.value)) {
                scores.push((player, score, entry.value.span));
            }
        }
        scores
    }

    fn played_action(&mut self, node: &Node, with: Option<&Node>) -> Option<Value> {
        let word = node.word("an action", self.report)?;
        let action = self.action(word)?;
        if self.is_agents_action(Callee::Action(action)) {
            let message =
                format!("\"{}\" is an agent's action, and moves are the trainee's", word.text);
            self.report.error(Code::WRONG_SORT, word.span, message);
        }
        let with = with.map(|with| self.played_roles(action, with)).unwrap_or_default();
        Some(json!({"do": self.model.actions[action].name.text.as_str(), "with": with}))
    }

    fn played_roles(&mut self, action: ActionId, with: &Node) -> Map<String, Value> {
        let roles = self.model.actions[action].body.roles.clone();
        let roles = roles.iter().flatten();
        let mut filled = Map::new();
        for entry in with.map("a filler for each role", self.report) {
            let key = entry.key();
            let Some(role) = roles.clone().find(|role| name::same(role, key.text)) else {
                let known = roles.clone().map(|role| role.as_str());
                self.report.unknown("role", key.text, key.span, known);
                continue;
            };
            if let Some(filler) = entry.value.word("an object or a value", self.report) {
                self.note_numbered(NameSpace::Kind, filler);
                filled.insert(role.to_string(), filler.text.into());
            }
        }
        filled
    }

    fn expected_verdict(&mut self, node: &Node) -> Option<&'static str> {
        let word = node.word("a verdict", self.report)?;
        let verdict = VERDICT_NAMES.into_iter().find(|known| name::same(known, word.text));
        if verdict.is_none() {
            let help = format!("the verdicts are {}", VERDICT_NAMES.join(", "));
            self.report.unknown("verdict", word.text, word.span, VERDICT_NAMES).help(help);
        }
        verdict
    }

    /// A seed or a range such as `1..5`, or a list of those.
    fn played_seeds(&mut self, node: &Node) -> Vec<u64> {
        const EXPECTED: &str = "a seed, or a range such as 1..5";
        if node.items().is_empty() {
            node.mismatch::<()>(EXPECTED, self.report);
        }
        let mut seeds = Vec::new();
        for item in node.items() {
            let Some(range) = item.parsed(EXPECTED, self.report, seed_range) else { continue };
            if range.end() - range.start() >= MOST_SEEDS - seeds.len() as u64 {
                let message = format!("a test may play at most {MOST_SEEDS} seeds");
                self.report.error(Code::LIMIT, item.span, message);
                break;
            }
            seeds.extend(range);
        }
        seeds
    }

    /// A score, or the lowest and the highest that will do.
    fn final_score(&mut self, node: &Node) -> Option<RangeInclusive<f64>> {
        let (low, high) = match node.items() {
            [exact] => (exact, exact),
            [low, high] => (low, high),
            _ => return node.mismatch("a score, or the lowest and the highest", self.report),
        };
        let range = low.fraction(self.report)?..=high.fraction(self.report)?;
        if range.is_empty() {
            self.report.error(Code::BAD_RANGE, node.span, "the lowest score comes first");
        }
        Some(range)
    }
}

fn seed_range(word: Word<'_>) -> Option<RangeInclusive<u64>> {
    let (first, last) = word.text.split_once("..").unwrap_or((word.text, word.text));
    let range = Word { text: first, ..word }.whole()?..=Word { text: last, ..word }.whole()?;
    (!range.is_empty()).then_some(range)
}
