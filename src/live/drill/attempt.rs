//! Which action the trainee means.

use std::sync::Arc;

use super::Drill;
use crate::live::Verdict;
use crate::live::follow::Ban;
use crate::scenario::reading::{Arg, Reading};

impl Drill {
    /// Carries out an action of the trainee's, whose open roles are filled in the way that fits best.
    pub(super) fn attempt(
        &mut self,
        given: &Reading,
        verdict: &mut Option<Verdict>,
    ) -> Result<(), String> {
        let (world, follower) = (Arc::clone(&self.stage.world), &self.stage.follower);
        self.stage.conduct.last_active = self.stage.now();
        let (bans, ways) = (follower.bans(), world.fillings(given, follower.facts()));
        // To try a step with a thing that is only there to be avoided is to do what it must not be used for.
        let duties = follower.duties();
        let is_lure = |thing: &Arg| {
            matches!(thing, Arg::Object(_))
                && !world.is_agent(*thing)
                && duties
                    .iter()
                    .all(|duty| !duty.is_trainees || !duty.reading.roles.contains(thing))
        };
        let is_abuse = |ban: &&Ban| {
            given.roles.iter().any(|thing| {
                ban.action.roles.contains(thing)
                    && is_lure(thing)
                    && self.is_at_fault(given, *thing)
            })
        };
        let abuse = || {
            bans.iter()
                .filter(is_abuse)
                .find_map(|ban| world.fillings(&ban.action, follower.facts()).ok())
        };
        let ways = match ways.or_else(|unmet| abuse().ok_or(unmet)) {
            Ok(ways) => ways,
            Err(unmet) => {
                *verdict = Some(Verdict::Refused);
                self.refuse(given);
                return Err(format!(
                    "{} needs {}",
                    world.model.owner_name(given.owner),
                    world.spell(given, &unmet)
                ));
            }
        };
        let planned = |way: &&Reading| follower.deeds().iter().any(|deed| deed.reading == **way);
        let expected =
            || ways.iter().filter(planned).chain(&ways).take(64).find(|way| follower.expects(way));
        let action = if ways.len() > 1 {
            let banned = || ways.iter().find(|way| bans.iter().any(|ban| ban.covers(way)));
            expected().or_else(|| ways.iter().find(planned)).or_else(banned).unwrap_or(&ways[0])
        } else {
            &ways[0]
        };
        if self.result.is_some() && !follower.expects(action) {
            return Err("the exercise is complete".to_owned());
        }
        *verdict = Some(self.judge(action));
        Ok(())
    }

    /// Whether an action could be done with something else in a thing's place.
    fn is_at_fault(&self, given: &Reading, thing: Arg) -> bool {
        let roles = given.roles.iter().map(|&arg| if arg == thing { Arg::Any } else { arg });
        self.stage.possible(&self.stage.world.reading(given.owner, roles)).is_some()
    }
}
