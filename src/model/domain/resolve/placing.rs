//! `before` and `after`: where `extend` puts a step among those that a method has.

use super::Resolver;
use crate::base::source::{Code, Fields, Node, Word, name};
use crate::model::domain::Callee;
use crate::model::domain::atom::Atom;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Before,
    After,
}

/// A step that says where it goes.
pub struct Placing<'n> {
    pub item: &'n Node,
    side: Side,
    /// The step that it goes beside. It may have arguments, to tell two calls apart.
    anchor: Atom<'n>,
    /// `None` for a loop or a decision.
    callee: Option<Callee>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    /// It is being read, and so cannot go beside itself.
    Placing,
    Placed,
    /// More than one step could be meant.
    Unclear,
}

/// A step that others may go beside.
#[derive(Clone, Copy)]
pub enum Anchor<'s> {
    Call(Callee, &'s [Word<'s>]),
    /// A loop or decision, by a name such as `repeat1`.
    Numbered(&'s str),
}

impl Resolver<'_, '_> {
    /// A method's steps: those that stand in line, and those that say where they go.
    pub(super) fn steps_and_placings<'n>(
        &mut self,
        fields: &Fields<'n>,
    ) -> (Vec<&'n Node>, Vec<Placing<'n>>) {
        let mut in_line = Vec::new();
        let mut placings = Vec::new();
        for layer in fields.within("steps").layers() {
            for item in layer.node.items() {
                if layer.rank == 0 || item.get("before").or(item.get("after")).is_none() {
                    in_line.push(item);
                } else {
                    placings.extend(self.placing(item));
                }
            }
        }
        (in_line, placings)
    }

    fn placing<'n>(&mut self, item: &'n Node) -> Option<Placing<'n>> {
        let (side, key) = match (item.get("before"), item.get("after")) {
            (Some(_), Some(after)) => {
                let message = "a step goes `before` another or `after` it, not both";
                self.report.error(Code::WRONG_VALUE, after.span, message);
                return None;
            }
            (Some(_), None) => (Side::Before, "before"),
            _ => (Side::After, "after"),
        };
        let anchor = self.one_call(item, key, "a step")?;
        let stem = anchor.name.text.trim_end_matches(|last: char| last.is_ascii_digit());
        let is_numbered =
            matches!(stem, "repeat" | "decide") && self.model.callee(anchor.name.text).is_none();
        let callee = if is_numbered { None } else { Some(self.callee(anchor.name)?) };
        Some(Placing { item, side, anchor, callee, state: State::Waiting })
    }

    /// Reports the steps that have found no place, or more than one.
    pub(super) fn check_placed(&mut self, placings: &[Placing<'_>]) {
        for Placing { anchor, state, .. } in placings {
            let text = anchor.name.text;
            let (message, help) = match state {
                State::Placing | State::Placed => continue,
                State::Waiting => (
                    format!("these steps have no such \"{text}\" to put this beside"),
                    "name one of these very steps, with its own roles or with none; for a step \
                     within a task, extend that task's method; the first loop is repeat1, and the first decision is decide1",
                ),
                State::Unclear => (
                    format!("more than one of these steps is \"{text}\""),
                    "give its arguments, or name a step next to it that stands only once",
                ),
            };
            self.report.error(Code::WRONG_VALUE, anchor.span, message).help(help);
        }
    }
}

impl Placing<'_> {
    /// Whether it is to be read now, on this side of a step. Call [`finish`](Self::finish) after that.
    pub fn starts(&mut self, side: Side, step: Anchor<'_>) -> bool {
        if self.side != side || !self.is_beside(step) {
            return false;
        }
        let was_waiting = self.state == State::Waiting;
        self.state = match self.state {
            State::Waiting | State::Placing => State::Placing,
            State::Placed | State::Unclear => State::Unclear,
        };
        was_waiting
    }

    pub fn finish(&mut self) {
        self.state = State::Placed;
    }

    fn is_beside(&self, step: Anchor<'_>) -> bool {
        let wanted = &self.anchor.args;
        match step {
            Anchor::Numbered(text) => self.callee.is_none() && self.anchor.name.text == text,
            Anchor::Call(callee, args) => {
                let is_same =
                    |(one, other): (&Word<'_>, &Word<'_>)| name::same(one.text, other.text);
                let has_args = wanted.len() == args.len() && wanted.iter().zip(args).all(is_same);
                self.callee == Some(callee) && (wanted.is_empty() || has_args)
            }
        }
    }
}
