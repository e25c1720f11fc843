//! Passes time, from one thing that is due to the next.

use super::Drill;
use crate::features::live::director::LOOK_COST;
use crate::features::live::moves::SHORT_WAIT;

/// How many looks the director may take in one wait, after its first hour. A look counts as several
/// if its conditions are costly, or if it changes the plan.
const LOOKS: u64 = 20_000;

impl Drill {
    /// Lets seconds pass. A wait that is too much work is refused, and then nothing has changed.
    pub(super) fn wait(&mut self, seconds: f64) -> Result<(), String> {
        if seconds <= SHORT_WAIT || (self.director.is_none() && self.state.simulation.is_none()) {
            return self.pass_time(seconds, false);
        }
        let checkpoint = self.checkpoint();
        let outcome = self.pass_time(seconds, true);
        if outcome.is_err() {
            self.roll_back(checkpoint);
        }
        outcome
    }

    /// Lets the seconds of an action pass, whatever that costs.
    pub(super) fn spend(&mut self, seconds: f64) {
        self.pass_time(seconds, false).expect("only a wait that may be refused fails");
    }

    fn pass_time(&mut self, seconds: f64, may_refuse: bool) -> Result<(), String> {
        let start = self.state.now();
        let end = self.state.end_of_wait(seconds);
        let mut hours = 1.0;
        let mut free_work = self.work();
        while self.state.now() < end {
            let mut next = self.next_stop(end);
            // What follows a miss comes now, and may bring time limits and changes of its own.
            if !self.state.instance.model.numbers.is_empty() {
                self.run_out(next);
                next = self.next_stop(next);
            }
            let (next, fired) = self.run_numbers(next, may_refuse)?;
            if let Some((director, _)) = &mut self.director {
                let last_second = next.ceil() - 1.0;
                if last_second > self.state.now() {
                    director.sleep_through(last_second, &self.state);
                }
                // Each hour of a long wait may set off as much as a wait of its own.
                let hour = ((next - start).min(seconds) / SHORT_WAIT).ceil();
                if hour > hours {
                    hours = hour;
                    director.refuel();
                }
            }
            self.run_out(next);
            self.state.move_on_to(next);
            if let Some(fired) = fired {
                self.set_off(&fired);
            }
            self.settle();
            if hours == 1.0 {
                free_work = self.work();
            } else if may_refuse && self.work() - free_work > LOOKS * LOOK_COST {
                return Err(format!(
                    "the director has too much to look at in a wait of {seconds} seconds, so no \
                     time has passed; send shorter waits: one of up to {SHORT_WAIT} is always \
                     accepted"
                ));
            }
        }
        Ok(())
    }

    /// The next time at which something may happen, or else the end of the wait.
    fn next_stop(&mut self, end: f64) -> f64 {
        let now = self.state.now();
        let mut stops = Vec::from_iter(self.time_limits().iter().map(|limit| limit.deadline));
        if let Some((director, _)) = &mut self.director
            && self.result.is_none()
        {
            // A time limit that runs out now is news to the director at its next look.
            if stops.iter().any(|&deadline| deadline <= now) {
                director.wake();
            }
            stops.push(director.next_look(&self.state));
        }
        stops.extend(self.director_deadline());
        stops.extend(self.next_step_waits_until());
        stops.extend(self.next_inject());
        stops.into_iter().filter(|&time| time > now).fold(end, f64::min)
    }

    /// What the director's looks and the searches for a plan have cost so far.
    fn work(&self) -> u64 {
        let looks = self.director.as_ref().map_or(0, |(director, _)| director.work());
        looks + self.state.follower.work()
    }
}
