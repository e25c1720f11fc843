//! The public face of live play: it passes moves to a drill or to the coach, and logs them.

use std::fmt;
use std::sync::Arc;

use super::coach::Coach;
use super::drill::Drill;
use super::{Debrief, Log, Move, Options, Reply};
use crate::base::source::{Code, Error};
use crate::features::trainee::Performance;
use crate::model::derive::KnowledgeBase;
use crate::planners::planning::Problem;
use crate::planners::scenario::{Record, SizeLimit};

/// One trainee's way through a drill or a PDDL world. The same moves give the same replies.
///
/// [`Domain::play`](crate::Domain::play) and [`Playthrough::coach`] start one.
pub struct Playthrough {
    mode: Mode,
    log: Log,
    is_done: bool,
    is_ended: bool,
    /// The seconds since the start.
    time: f64,
}

enum Mode {
    Drill(Box<Drill>),
    Coach(Box<Coach>),
}

impl Playthrough {
    pub(crate) fn drill(
        knowledge: &Arc<KnowledgeBase>,
        record: &Record,
        options: &Options,
    ) -> Result<Playthrough, Error> {
        SizeLimit::PLAYED.admit(record)?;
        let log = Log::new(options, Some(record.clone()), knowledge.model.hash.to_string());
        Ok(Playthrough {
            mode: Mode::Drill(Box::new(Drill::new(knowledge, record, options)?)),
            log,
            is_done: false,
            is_ended: false,
            time: 0.0,
        })
    }

    /// Fails if an outdated scenario cannot be completed by today's procedure.
    pub(crate) fn if_playable(self) -> Result<Playthrough, Error> {
        if self.corrections().is_empty() || !self.is_lost() {
            return Ok(self);
        }
        let message = format!(
            "the domain has changed since this was generated, and today's procedure cannot be \
             completed in its scene: {}",
            self.corrections().join("; ")
        );
        Err(Error::new(Code::WRONG_VALUE, None, message))
    }

    /// Starts to coach a player towards a problem's goal. Fails if the problem has a task network.
    pub fn coach(problem: &Problem, options: &Options) -> Result<Playthrough, Error> {
        let log = Log::new(options, None, problem.hash());
        Ok(Playthrough {
            mode: Mode::Coach(Box::new(Coach::new(problem, options)?)),
            log,
            is_done: false,
            is_ended: false,
            time: 0.0,
        })
    }

    /// Starts again as the playthrough of a log did, in its PDDL world, with no move made yet. Its
    /// [moves](Log::moves) lead to the same end.
    pub fn coach_again(problem: &Problem, log: &Log) -> Result<Playthrough, Error> {
        if log.head.scenario.is_some() {
            return Err(Error::new(
                Code::WRONG_VALUE,
                None,
                "this is the log of a drill, so it needs its YAML domain".to_owned(),
            ));
        }
        Playthrough::coach(problem, &log.head.options)
    }

    /// Whether the domain or problem is the very one in which a log was made. If not, a replay may differ.
    pub fn has_world_of(&self, log: &Log) -> bool {
        self.log.head.hash == log.head.hash
    }

    /// A sentence for each step that the domain has corrected since the scenario was generated. Play
    /// follows the corrected procedure.
    pub fn corrections(&self) -> &[String] {
        if let Mode::Drill(drill) = &self.mode { &drill.corrections } else { &[] }
    }

    /// Makes a move. One that is refused changes nothing in the world, and play goes on.
    pub fn play(&mut self, request: Move) -> Reply {
        if let Some(flaw) = request.flaw(self.time) {
            return self.with_status(Reply::refusal(flaw));
        }
        if self.is_ended && request != Move::End {
            return self.with_status(Reply::refusal("the playthrough has been ended".to_owned()));
        }
        let mut reply = match &mut self.mode {
            Mode::Drill(drill) => match drill.play(&request) {
                Ok(reply) => reply,
                Err(why) => return self.with_status(Reply::refusal(why)),
            },
            Mode::Coach(coach) => coach.play(&request),
        };
        reply = self.with_status(reply);
        self.is_ended |= request == Move::End;
        reply.debrief = (self.is_ended || (reply.done && !self.is_done)).then(|| self.debrief());
        self.is_done = reply.done;
        self.time = reply.time;
        self.log.push(request, reply.clone());
        reply
    }

    /// Makes the move that a line of JSON spells, or says why it is none.
    pub fn answer(&mut self, line: &str) -> Reply {
        match Move::read(line) {
            Ok(request) => self.play(request),
            Err(why) => self.with_status(Reply::refusal(why)),
        }
    }

    fn with_status(&self, mut reply: Reply) -> Reply {
        match &self.mode {
            Mode::Drill(drill) => drill.fill_status(&mut reply),
            Mode::Coach(coach) => coach.fill_status(&mut reply),
        }
        reply
    }

    /// What to tell a trainee who has no scene to look at. It is empty for a PDDL world.
    pub fn brief(&self) -> Vec<String> {
        if let Mode::Drill(drill) = &self.mode { drill.brief() } else { Vec::new() }
    }

    /// How it has gone so far.
    pub fn debrief(&self) -> Debrief {
        match &self.mode {
            Mode::Drill(drill) => drill.debrief(),
            Mode::Coach(coach) => coach.debrief(),
        }
    }

    /// The result to record for the trainee, once there is one: when the drill is completed, or is ended
    /// after some action or mistake, or is ended when it is lost.
    ///
    /// A drill in which there was nothing to do has none, and nor has a PDDL world.
    pub fn result(&self) -> Option<Performance> {
        self.result_if(self.is_ended)
    }

    /// The [result](Self::result) if the player goes away now. To leave a drill that is lost is to end it.
    pub fn result_on_leaving(&self) -> Option<Performance> {
        self.result_if(self.is_ended || self.is_lost())
    }

    fn result_if(&self, is_ended: bool) -> Option<Performance> {
        let Mode::Drill(drill) = &self.mode else { return None };
        if !(self.is_done || is_ended) || !drill.has_steps() {
            return None;
        }
        let debrief = drill.debrief();
        let has_acted = self
            .log
            .moves()
            .iter()
            .any(|made| matches!(made, Move::Do { .. } | Move::Choose { .. }));
        if !(self.is_done || drill.is_lost() || has_acted || !debrief.mistakes.is_empty()) {
            return None;
        }
        let performance = Performance::of(debrief.score, self.log.head.scenario.as_ref()?).ok()?;
        Some(performance.with_passed(Some(debrief.passed)))
    }

    fn is_lost(&self) -> bool {
        matches!(&self.mode, Mode::Drill(drill) if drill.is_lost())
    }

    /// Its start, and its moves so far.
    pub fn log(&self) -> &Log {
        &self.log
    }
}

impl fmt::Debug for Playthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playthrough")
            .field("moves", &self.log.moves().len())
            .finish_non_exhaustive()
    }
}
