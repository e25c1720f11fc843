//! How two versions of one declaration differ.

use super::declaration::{Declaration, Statement, Step};
use super::describe::{REASON, ROUND, UNTIL};
use super::pairing::{Pairing, digest};
use super::report::{Aspect, Change};
use super::words::some_of;
use super::{order, roles};
use crate::base::source::{Sources, name};

/// A declaration, with the files that it was read from.
#[derive(Clone, Copy)]
pub struct Version<'d> {
    pub declared: &'d Declaration,
    pub sources: &'d Sources,
}

/// The changes, under the pairing of roles that gives the fewest. At most one is of wording.
pub fn changes(old: Version<'_>, new: Version<'_>) -> Vec<Change> {
    let mut best: Option<Vec<Change>> = None;
    for pair_roles in roles::STRATEGIES {
        let roles = pair_roles(old.declared, new.declared);
        let changes = Comparison { old, new, roles }.changes();
        if changes.is_empty() || new.declared.roles.is_empty() {
            return changes;
        }
        if best.as_ref().is_none_or(|best| size(&changes) < size(best)) {
            best = Some(changes);
        }
    }
    best.unwrap_or_default()
}

/// How large an edit is. Meaning counts before wording.
pub fn size(changes: &[Change]) -> (usize, usize) {
    (changes.iter().filter(|change| change.aspect != Aspect::Wording).count(), changes.len())
}

#[derive(Clone, Copy)]
enum Side {
    Old,
    New,
}

/// A statement's pattern, and its roles as the old version numbers them.
type Meaning<'d> = (&'d str, Vec<usize>);

struct Comparison<'d> {
    old: Version<'d>,
    new: Version<'d>,
    roles: Pairing,
}

/// What tells a step from others that make the same call.
struct StepMarks<'d> {
    call: Meaning<'d>,
    /// A digest of the call and of what its `do` item says.
    own: u64,
    /// A digest of that and of all steps before it.
    past: u64,
    /// A digest of that and of all steps after it.
    future: u64,
    /// For a loop, a digest of its round, and one of its `until`. All other steps have the same.
    round: u64,
    until: u64,
}

/// The marks that two steps must share to be paired.
type Likeness = fn(&StepMarks<'_>) -> (u64, u64);

impl<'d> Comparison<'d> {
    fn changes(&self) -> Vec<Change> {
        let old = self.old.declared;
        let new = self.new.declared;
        let steps = self.pair_steps();
        let mut changes = Vec::new();
        for position in steps.only_old() {
            let step = &old.steps[position];
            let message = format!("drops the step {}", step_with_notes(step));
            changes.push(self.change(Aspect::Step, message, Some(&step.call), None));
        }
        for position in steps.only_new() {
            let step = &new.steps[position];
            let place = place_of_step(new, position);
            let message = format!("adds the step {}{place}", step_with_notes(step));
            changes.push(self.change(Aspect::Step, message, None, Some(&step.call)));
        }
        for turn in order::turns(old, new, &steps) {
            let before = &old.steps[turn.old].call;
            let after = &new.steps[turn.new].call;
            changes.push(self.change(Aspect::Order, turn.message, Some(before), Some(after)));
        }
        for (before, after) in steps.pairs() {
            let step = &new.steps[after];
            for mut change in self.differences(&old.steps[before].statements, &step.statements) {
                change.message = format!("{}: {}", step.call.text, change.message);
                changes.push(change);
            }
        }
        changes.extend(self.differences(&old.statements, &new.statements));

        let count = changes.len();
        changes.retain(|change| change.aspect != Aspect::Wording);
        if changes.len() < count {
            changes.push(Change::new(Aspect::Wording, "its wording changed".to_owned()));
        }
        changes
    }

    fn meaning(&self, side: Side, statement: &'d Statement) -> Meaning<'d> {
        let number = |&role: &usize| match (side, self.roles.to_old.get(role)) {
            (Side::New, Some(&Some(old))) => old,
            (Side::New, Some(None)) => self.roles.to_new.len() + role,
            // The texts of a task or kind mention only parameters, which keep their positions.
            (Side::Old, _) | (Side::New, None) => role,
        };
        let mut roles = Vec::from_iter(statement.roles.iter().map(number));
        if statement.is_symmetric {
            roles.sort_unstable();
        }
        (&statement.pattern, roles)
    }

    /// Pairs steps that make the same call. Of several, those with the same surroundings go together.
    fn pair_steps(&self) -> Pairing {
        let old = self.step_marks(Side::Old, self.old.declared);
        let new = self.step_marks(Side::New, self.new.declared);
        let likenesses: [Likeness; 7] = [
            |marks| (marks.past, marks.future),
            |marks| (marks.past, 0),
            |marks| (marks.future, 0),
            |marks| (marks.own, 0),
            |marks| (marks.round, 0),
            |marks| (marks.until, 0),
            |_| (0, 0),
        ];
        let mut pairing = Pairing::new(old.len(), new.len());
        for likeness in likenesses {
            pairing.join_by(
                |step| Some((&old[step].call, likeness(&old[step]))),
                |step| Some((&new[step].call, likeness(&new[step]))),
            );
        }
        pairing
    }

    fn step_marks(&self, side: Side, declared: &'d Declaration) -> Vec<StepMarks<'d>> {
        let mut marks = Vec::new();
        for step in &declared.steps {
            let call = self.meaning(side, &step.call);
            let notes = step.statements.iter().map(|statement| self.meaning(side, statement));
            let own = digest((&call, Vec::from_iter(notes)));
            let [round, until] = [ROUND, UNTIL].map(|property| {
                let stated =
                    step.statements.iter().find(|it| it.property.as_deref() == Some(property));
                digest(stated.map(|statement| self.meaning(side, statement)))
            });
            marks.push(StepMarks { call, own, past: own, future: own, round, until });
        }
        // A sum does not depend on the order in which the steps of a group are written.
        for &(earlier, later) in &declared.order {
            marks[later].past = marks[later].past.wrapping_add(digest(marks[earlier].past));
        }
        for &(earlier, later) in declared.order.iter().rev() {
            marks[earlier].future = marks[earlier].future.wrapping_add(digest(marks[later].future));
        }
        marks
    }

    /// A change for each statement that only one list has, and for each property with another value.
    fn differences(&self, old: &'d [Statement], new: &'d [Statement]) -> Vec<Change> {
        let mut same = Pairing::new(old.len(), new.len());
        same.join_by(
            |position| Some(self.meaning(Side::Old, &old[position])),
            |position| Some(self.meaning(Side::New, &new[position])),
        );
        let mut gone = Vec::from_iter(same.only_old().into_iter().map(|position| &old[position]));
        let mut added = Vec::from_iter(same.only_new().into_iter().map(|position| &new[position]));
        // An `avoid` or a finding comes and goes with its text, which is then no change of wording besides.
        if gone.iter().chain(&added).any(|it| matches!(it.aspect, Aspect::Avoid | Aspect::Finding))
        {
            gone.retain(|statement| statement.property.as_deref() != Some(REASON));
            added.retain(|statement| statement.property.as_deref() != Some(REASON));
        }
        let mut replaced = Pairing::new(gone.len(), added.len());
        replaced.join_by(
            |position| gone[position].property.as_deref().map(name::key),
            |position| added[position].property.as_deref().map(name::key),
        );

        let mut changes = Vec::new();
        for before in replaced.only_old().into_iter().map(|position| gone[position]) {
            let message = match &before.property {
                Some(property) if before.text.is_empty() => format!("no longer has {property}"),
                Some(property) => format!("{property} is now unset, was {}", before.text),
                None => format!("no longer {}", before.text),
            };
            changes.push(self.change(before.aspect, message, Some(before), None));
        }
        for (after, before) in added.into_iter().zip(replaced.to_old) {
            let before = before.map(|position| gone[position]);
            let value = &after.text;
            let message = match (&after.property, before) {
                (Some(property), Some(_)) if value.is_empty() => format!("{property} changed"),
                (Some(property), None) if value.is_empty() => format!("now has {property}"),
                (Some(property), Some(was)) => {
                    format!("{property} is now {value}, was {}", was.text)
                }
                (Some(property), None) => format!("{property} is now {value}, was unset"),
                (None, _) => format!("now {value}"),
            };
            changes.push(self.change(after.aspect, message, before, Some(after)));
        }
        changes
    }

    fn change(
        &self,
        aspect: Aspect,
        message: String,
        old: Option<&Statement>,
        new: Option<&Statement>,
    ) -> Change {
        Change {
            old: old.map(|statement| self.old.sources.locate(statement.span)),
            new: new.map(|statement| self.new.sources.locate(statement.span)),
            ..Change::new(aspect, message)
        }
    }
}

/// Such as `cool(Patient) [critical, time limit 60 s]`.
fn step_with_notes(step: &Step) -> String {
    let mut notes = Vec::new();
    for statement in step.statements.iter().filter(|note| note.aspect != Aspect::Wording) {
        // A loop is named after its round.
        if statement.property.as_deref() == Some(ROUND) {
            continue;
        }
        notes.push(match &statement.property {
            Some(property) => format!("{property} {}", statement.text),
            None => statement.text.clone(),
        });
    }
    if notes.is_empty() {
        return step.call.text.clone();
    }
    format!("{} [{}]", step.call.text, notes.join(", "))
}

/// Such as `, after cool(Patient), before get_help`.
fn place_of_step(declared: &Declaration, step: usize) -> String {
    let call = |step: usize| declared.steps[step].call.text.as_str();
    let pairs = declared.order.iter();
    let earlier = pairs.clone().filter(|&&(_, later)| later == step).map(|&(other, _)| call(other));
    let later = pairs.filter(|&&(earlier, _)| earlier == step).map(|&(_, other)| call(other));
    let mut place = String::new();
    for (word, calls) in [("after", Vec::from_iter(earlier)), ("before", Vec::from_iter(later))] {
        if !calls.is_empty() {
            place += &format!(", {word} {}", some_of(&calls, calls.len()));
        }
    }
    place
}
