//! The director and its beats. A change is told by the key that it is under, without the values.

use compact_str::CompactString;

use super::notes;
use crate::base::source::{Span, name};
use crate::features::diff::declaration::{Declaration, Statement};
use crate::features::diff::report::{Aspect, Sort};
use crate::model::domain::direction::{Act, Adjustment, Beat, Direction, Goal, Hold, Item, Query};
use crate::model::domain::script::Subject;
use crate::model::domain::{Call, Literal, Model, Term};

/// What stands before the name of each variable in the canonical form of a rule or query.
const VARIABLE: &str = "Variable\"";

pub fn director(model: &Model) -> Vec<Declaration> {
    let Direction { program: _, clauses, qualities, beats, holds, adjustments } = &model.direction;
    let Some(span) = model.sources.start().filter(|_| !model.direction.is_empty()) else {
        return Vec::new();
    };
    let span = beats.first().map_or(span, |beat| beat.name.span);
    let mut declared =
        Declaration::new(Sort::Director, Subject::Domain, "the director".to_owned(), span);
    for (name, level) in qualities {
        let level = Statement::new(Aspect::Other, level.to_string(), name.span);
        declared.add(level.of(&format!("quality {name}")));
    }
    for clause in clauses {
        let mut writer = Writer::new(model, &[], span);
        writer.datalog(clause);
        declared.add(writer.statement.of("a rule"));
    }
    for Hold { call, when } in holds {
        let mut writer = Writer::new(model, &[], call.span);
        writer.call(call);
        writer.query(when);
        declared.add(writer.statement.of(&format!("a hold on {}", model.callee_name(call.callee))));
    }
    for Adjustment { when, changes } in adjustments {
        let mut writer = Writer::new(model, &[], span);
        writer.query(when);
        for &(quality, amount) in changes {
            let quality = quality.map(|position| name::key(&qualities[position].0.text));
            writer.put(&format!("{quality:?} {amount}"));
        }
        declared.add(writer.statement.of("an adjustment"));
    }
    let mut all = Vec::from_iter((0..beats.len()).map(|position| beat(model, position)));
    all.push(declared);
    all
}

fn beat(model: &Model, position: usize) -> Declaration {
    let Beat {
        name,
        layer,
        goal,
        roles,
        by,
        needs,
        effects,
        on_success,
        on_failure,
        until,
        fails,
        difficulty,
        times,
        steps,
        lines,
    } = &model.direction.beats[position];
    let title = format!("{} {name}", layer.word());
    let mut declared = Declaration::new(Sort::Director, Subject::Beat(position), title, name.span);
    declared.set_roles(roles, 0);
    let mut describe = |key: &str, write: &dyn Fn(&mut Writer<'_>)| {
        let mut writer = Writer::new(model, roles, name.span);
        write(&mut writer);
        declared.add(writer.statement.of(&format!("`{key}`")));
    };
    describe("goal", &|writer| writer.goal(goal));
    describe("by", &|writer| writer.speaker(*by));
    describe("needs", &|writer| writer.query(needs));
    describe("effects", &|writer| writer.literals(effects));
    describe("on_success", &|writer| writer.literals(on_success));
    describe("on_failure", &|writer| writer.literals(on_failure));
    describe("steps", &|writer| writer.items(steps));
    if let Some(until) = until {
        describe("until", &|writer| writer.query(until));
    }
    if let Some((query, seconds)) = fails {
        describe("fails", &|writer| {
            writer.query(query);
            writer.put(&seconds.to_string());
        });
    }
    if let Some(difficulty) = difficulty {
        declared.set(Aspect::Difficulty, "difficulty", difficulty);
    }
    declared.set(Aspect::Other, "`times`", times);
    notes::add(model, &mut declared, None);
    for line in 0..*lines {
        notes::add_part(model, &mut declared, Subject::Line(position, line), &line.to_string());
    }
    declared
}

/// Writes parts of a beat or rule into one statement.
struct Writer<'m> {
    model: &'m Model,
    /// The roles of the beat, if it is one.
    roles: &'m [Option<CompactString>],
    /// The other variables so far. Each is written as its position here, so its name does not count.
    variables: Vec<String>,
    statement: Statement,
}

impl<'m> Writer<'m> {
    fn new(model: &'m Model, roles: &'m [Option<CompactString>], span: Span) -> Writer<'m> {
        let statement = Statement::exact(Aspect::Other, String::new(), span);
        Writer { model, roles, variables: Vec::new(), statement }
    }

    fn put(&mut self, text: &str) {
        self.statement.pattern += text;
        self.statement.pattern.push(';');
    }

    fn atom(&mut self, head: &str, terms: &[Term]) {
        let atom = Statement::about(self.model, Aspect::Other, head, terms, self.statement.span);
        self.put(&atom.pattern);
        self.statement.roles.extend(atom.roles);
    }

    fn goal(&mut self, goal: &Goal) {
        self.atom(&goal.name, &goal.args);
    }

    fn call(&mut self, call: &Call) {
        self.atom(&self.model.callee_name(call.callee).text, &call.args);
    }

    fn speaker(&mut self, role: Option<usize>) {
        self.atom("by", role.map(Term::Role).as_slice());
    }

    fn literals(&mut self, literals: &[Literal]) {
        for Literal { cond, positive, args, span: _ } in literals {
            self.atom(&format!("{positive} {}", self.model.conditions[*cond].name), args);
        }
    }

    fn query(&mut self, query: &Query) {
        let Query { pred: _, roles, length: _, text } = query;
        self.datalog(text);
        self.atom("answers", &Vec::from_iter(roles.iter().copied().map(Term::Role)));
    }

    /// Writes the canonical form of a rule or query without the names of its variables.
    fn datalog(&mut self, text: &str) {
        let mut parts = text.split(VARIABLE);
        self.put_renamed(parts.next().unwrap_or_default());
        for part in parts {
            let (variable, rest) = part.split_once('"').unwrap_or((part, ""));
            let is_it = |role: &Option<CompactString>| role.as_deref() == Some(variable);
            if let Some(role) = self.roles.iter().position(is_it) {
                self.atom("", &[Term::Role(role)]);
            } else {
                let known = self.variables.iter().position(|known| known == variable);
                self.put(&known.unwrap_or(self.variables.len()).to_string());
                if known.is_none() {
                    self.variables.push(variable.to_owned());
                }
            }
            self.put_renamed(rest);
        }
    }

    /// Writes a piece of a rule with today's names. A rule does not say of what sort its constants are, so each
    /// word that anything was once called is replaced, in both versions alike.
    fn put_renamed(&mut self, text: &str) {
        if !self.model.has_renames() {
            return self.put(text);
        }
        let renamed = Vec::from_iter(self.model.renamed());
        let today = |word: &str| {
            let had_it = renamed.iter().find(|it| it.was.iter().any(|was| name::same(was, word)));
            let has_it = || renamed.iter().find(|it| name::same(&it.text, word));
            had_it.or_else(has_it).map_or(word.into(), |it| name::key(&it.text))
        };
        let mut written = String::new();
        for piece in text.split_inclusive(|character| !name::is_name_char(character)) {
            let (word, sign) = piece.split_at(name::length_at_start(piece));
            // The full name of a method has that of its task before it.
            written += &Vec::from_iter(word.split("--").map(today)).join("--");
            written += sign;
        }
        self.put(&written);
    }

    fn items(&mut self, items: &[Item]) {
        for Item { act, when, manner, takes } in items {
            self.put(&format!("({manner:?} {takes:?}"));
            if let Some(when) = when {
                self.query(when);
            }
            self.act(act);
            self.put(")");
        }
    }

    fn act(&mut self, act: &Act) {
        self.put(match act {
            Act::Goal(_) => "goal",
            Act::Camera(_) => "camera",
            Act::Lighting(_) => "lighting",
            Act::Do(_) => "do",
            Act::Trainee(_) => "trainee",
            Act::InOrder(_) => "in_order",
            Act::AtOnce(_) => "at_once",
            Act::Say(..) => "say",
            Act::Wait => "wait",
        });
        match act {
            Act::Goal(goal) | Act::Camera(goal) | Act::Lighting(goal) => self.goal(goal),
            Act::Do(call) | Act::Trainee(call) => self.call(call),
            Act::InOrder(items) | Act::AtOnce(items) => self.items(items),
            Act::Say(_, speaker) => self.speaker(*speaker),
            Act::Wait => {}
        }
    }
}
