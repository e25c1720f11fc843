//! `unreachable-goal`: a part of a goal that no sequence of actions could make hold.

use super::formula::{Formula, Speller};
use super::ground::reachable;
use super::read::Read;
use crate::source::limits;

pub fn check_goal(read: &mut Read) {
    let (model, rigid) = (&read.model, read.model.rigid());
    let Some(span) = read.goal else { return };
    let (Some(atoms), _) = reachable(model, &rigid, &model.init, limits::JOIN_STEPS / 10) else {
        return;
    };
    for part in model.goal.conjuncts() {
        if let Formula::Atom(positive, atom) = part
            && atoms
                .find(atom.pred, atom.ground(&[]).args)
                .map_or(*positive, |found| !positive && found < atoms.rigid)
        {
            let goal = Speller { model, variables: &[], values: &[] }.formula(part);
            read.warnings.error(
                "unreachable-goal",
                span,
                format!("{goal} can never hold, so there is no plan"),
            );
        }
    }
}
