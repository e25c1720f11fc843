//! `tests`: named claims about a domain's drills.

use super::Resolver;
use crate::base::datalog::{Program, syntax};
use crate::base::source::{Code, Fields, Node, Word, limits};
use crate::model::domain::claims::{Claim, DomainTest, Query};
use crate::model::domain::drill_sorts::check_sorts;
use crate::model::domain::mention::NameSpace;
use crate::model::domain::outline::{Declaration, Naming};

const CLAIM_KEYS: &[&str] = &["never", "always", "sometimes", "order", "play"];
const PLAY_KEYS: &[&str] = &["seeds", "score", "scores", "players"];
const OTHER_KEYS: &[&str] = &["about", "for", "skip"];

/// The keys of a request that say which drills are valid.
const NARROWING_KEYS: &[&str] = &[
    "task",
    "tasks",
    "setting",
    "template",
    "with",
    "without",
    "without_task",
    "without_prop",
    "where",
    "limits",
];
/// The keys of a request that say which of those a seed gets.
const RANKING_KEYS: &[&str] = &["level", "skill", "skills", "focus"];

/// The program in which queries are tried out. It is copied from the domain's when it is first needed.
type Trials = Option<Program>;

impl Resolver<'_, '_> {
    pub(super) fn tests(&mut self, all: &Fields<'_>) {
        let mut trials = Trials::default();
        for declaration in self.section(all, "tests", "test", Naming::Open) {
            self.note_declared(&NameSpace::Test, &declaration);
            if let Some(test) = self.domain_test(&declaration, &mut trials) {
                self.model.tests.push(test);
            }
        }
    }

    fn domain_test(
        &mut self,
        Declaration { name, fields, .. }: &Declaration<'_>,
        trials: &mut Trials,
    ) -> Option<DomainTest> {
        let mistakes_before = self.report.len();
        fields.allow("a test", &[CLAIM_KEYS, PLAY_KEYS, OTHER_KEYS], self.report);
        let has_wrong_key = self.report.len() > mistakes_before;
        let about =
            fields.one("about", self.report).and_then(|node| node.word("text", self.report));
        let is_skipped = self.flag(fields, "skip");
        let scope = fields.one("for", self.report);
        // A claim under a misspelt key, or one that YAML has split at a comma, is reported once.
        if has_wrong_key {
            return None;
        }
        let (key, node) = self.only_claim(*name, fields)?;
        if let Some(scope) = scope {
            self.check_scope(scope, key == "play");
        }
        let claim = match key {
            "never" => Claim::Never(self.claimed_query(node, trials)?),
            "always" => Claim::Always(self.claimed_query(node, trials)?),
            "sometimes" => Claim::Sometimes(self.claimed_query(node, trials)?),
            "order" => self.claimed_order(node)?,
            _ => Claim::Play(self.claimed_play(*name, node, fields)),
        };
        for play_key in PLAY_KEYS.iter().filter(|_| key != "play") {
            if let Some(stray) = fields.one(play_key, self.report) {
                let message =
                    format!("`{play_key}` goes with `play`; `{key}` is about every drill");
                self.report.error(Code::WRONG_VALUE, stray.span, message);
            }
        }
        Some(DomainTest {
            name: (*name).into(),
            about: about.map(|word| word.text.trim().to_owned()),
            scope: scope.cloned(),
            claim,
            is_skipped: is_skipped.unwrap_or(false),
            is_builtin: self.files.parts.is_builtin(node.span),
        })
    }

    /// The key and the value of a test's one claim.
    fn only_claim<'n>(
        &mut self,
        name: Word<'_>,
        fields: &Fields<'n>,
    ) -> Option<(&'static str, &'n Node)> {
        let stated = |&key: &&'static str| Some((key, fields.one(key, self.report)?));
        match Vec::from_iter(CLAIM_KEYS.iter().filter_map(stated))[..] {
            [only] => return Some(only),
            [] => {
                let message = format!("the test \"{}\" claims nothing", name.text);
                let help = format!("give it one of {}", CLAIM_KEYS.join(", "));
                self.report.error(Code::MISSING_KEY, name.span, message).help(help);
            }
            [(first_key, first), (second_key, second), ..] => {
                let message = format!("a test has one claim, not `{first_key}` and `{second_key}`");
                self.report
                    .error(Code::REPEATED, second.span, message)
                    .related(first.span, "the other stands here")
                    .help("write a test for each");
            }
        }
        None
    }

    /// Checks the keys under `for`. Its names are checked as those of any request are.
    fn check_scope(&mut self, scope: &Node, is_play: bool) {
        Fields::of(scope).allow("`for`", &[NARROWING_KEYS, RANKING_KEYS], self.report);
        for entry in scope.entries() {
            let spaces: &[NameSpace] = match entry.key().text {
                "task" | "tasks" | "without_task" | "skill" | "skills" | "focus" => {
                    &[NameSpace::Step, NameSpace::Objective]
                }
                "setting" => &[NameSpace::Setting],
                "template" => &[NameSpace::Template],
                "with" | "without" => &[NameSpace::Kind, NameSpace::Condition],
                _ => &[],
            };
            if entry.key().text == "where" && self.mentions.is_some() {
                let tracked = Vec::from_iter(self.model.numbers.attributes.keys().cloned());
                for item in entry.value.items() {
                    tracked.iter().for_each(|key| self.note_attribute(key, item.span));
                }
            }
            self.note_names_in(&entry.value, spaces);
        }
        for key in scope.entries().iter().map(|entry| entry.key()) {
            if !is_play && RANKING_KEYS.contains(&key.text) {
                let message =
                    format!("`{}` only ranks drills, and a claim is about all of them", key.text);
                self.report
                    .error(Code::WRONG_VALUE, key.span, message)
                    .help("leave it out; to speak of one method, put uses(N, Method) in the claim");
            }
        }
    }

    fn claimed_query(&mut self, node: &Node, trials: &mut Trials) -> Option<Query> {
        if node.items().is_empty() {
            return node.mismatch("a query", self.report);
        }
        let pieces = self.source_texts(&Vec::from_iter(node.items()));
        let body = syntax::conditions(&pieces, self.report)?;
        self.note_statement(None, &body, false);
        // A file with a syntax error may declare anything, so no name can be called unknown.
        if !self.files.unread.is_empty() {
            return None;
        }
        let query =
            Query { body, span: node.span, is_builtin: self.files.parts.is_builtin(node.span) };
        // Every command would pay to check those again.
        if query.is_builtin {
            return Some(query);
        }
        let mistakes_before = self.report.len();
        let program = trials.get_or_insert_with(|| self.model.rules.program.clone());
        if !self.model.check_body(program, &query.body, self.report) {
            return None;
        }
        let pred = query.add_to(program, self.report);
        if self.report.len() == mistakes_before {
            check_sorts(&self.model, program, pred, self.report);
        }
        Some(query)
    }

    fn claimed_order(&mut self, node: &Node) -> Option<Claim> {
        let mistakes_before = self.report.len();
        let words = self.names(&Vec::from_iter(node.items()));
        if words.len() > limits::RULE_LENGTH {
            let message = format!("an order may have at most {} steps", limits::RULE_LENGTH);
            self.report.error(Code::LIMIT, node.span, message);
            return None;
        }
        if words.len() < 2 && self.report.len() == mistakes_before {
            return node.mismatch("two or more actions or tasks", self.report);
        }
        let mut steps = Vec::new();
        for word in words {
            let Some(step) = self.callee(word) else { continue };
            match steps.iter().find(|&&(earlier, _)| earlier == step) {
                Some(&(_, first)) => _ = self.report.repeated("step", word.text, word.span, first),
                None => steps.push((step, word.span)),
            }
        }
        Some(Claim::Order(steps.into_iter().map(|(step, _)| step).collect()))
    }
}
