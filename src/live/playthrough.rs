use std::fmt;
use std::sync::Arc;

use super::coach::Coach;
use super::drill::Drill;
use super::{Debrief, Log, Move, Options, Reply};
use crate::derive::Worlds;
use crate::planning::Problem;
use crate::scenario::Record;
use crate::source::Error;

/// One trainee's way through a drill or a PDDL world. The same moves give the same replies.
///
/// [`Domain::play`](crate::Domain::play) and [`Playthrough::coach`] start one.
pub struct Playthrough {
    game: Game,
    log: Log,
    is_done: bool,
    is_ended: bool,
}

enum Game {
    Drill(Box<Drill>),
    Coach(Box<Coach>),
}

impl Playthrough {
    pub(crate) fn drill(
        worlds: &Arc<Worlds>,
        record: &Record,
        options: &Options,
    ) -> Result<Playthrough, Error> {
        let log = Log::new(options, Some(record.clone()), worlds.model.hash.to_string());
        Ok(Playthrough {
            game: Game::Drill(Box::new(Drill::new(worlds, record, options)?)),
            log,
            is_done: false,
            is_ended: false,
        })
    }

    /// Starts to coach a player towards a problem's goal. Fails if the problem has a task network.
    pub fn coach(problem: &Problem, options: &Options) -> Result<Playthrough, Error> {
        let log = Log::new(options, None, problem.hash());
        Ok(Playthrough {
            game: Game::Coach(Box::new(Coach::new(problem, options)?)),
            log,
            is_done: false,
            is_ended: false,
        })
    }

    /// Starts again as the playthrough of a log did, in its PDDL world, with no move made yet. Its
    /// [moves](Log::moves) lead to the same end.
    pub fn coach_again(problem: &Problem, log: &Log) -> Result<Playthrough, Error> {
        if log.head.scenario.is_some() {
            return Err(Error::new(
                "wrong-value",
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

    /// Makes a move. One that is refused changes nothing in the world, and play goes on.
    pub fn play(&mut self, request: Move) -> Reply {
        let flaw = request.flaw().or_else(|| {
            (self.is_ended && request != Move::End)
                .then(|| "the playthrough has been ended".to_owned())
        });
        if let Some(flaw) = flaw {
            return self.completed(Reply::refusal(flaw));
        }
        let mut reply = match &mut self.game {
            Game::Drill(drill) => drill.play(&request),
            Game::Coach(coach) => coach.play(&request),
        };
        reply = self.completed(reply);
        self.is_ended |= request == Move::End;
        reply.debrief = (self.is_ended || (reply.done && !self.is_done)).then(|| self.debrief());
        self.is_done = reply.done;
        self.log.moves.push(request);
        reply
    }

    /// Makes the move that a line of JSON spells, or says why it is none.
    pub fn answer(&mut self, line: &str) -> Reply {
        match Move::read(line) {
            Ok(request) => self.play(request),
            Err(why) => self.completed(Reply::refusal(why)),
        }
    }

    fn completed(&self, mut reply: Reply) -> Reply {
        match &self.game {
            Game::Drill(drill) => drill.standing(&mut reply),
            Game::Coach(coach) => coach.standing(&mut reply),
        }
        reply
    }

    /// What to tell a trainee who has no scene to look at. It is empty for a PDDL world.
    pub fn brief(&self) -> Vec<String> {
        if let Game::Drill(drill) = &self.game { drill.brief() } else { Vec::new() }
    }

    /// How it has gone so far.
    pub fn debrief(&self) -> Debrief {
        match &self.game {
            Game::Drill(drill) => drill.debrief(),
            Game::Coach(coach) => coach.debrief(),
        }
    }

    /// Its start, and its moves so far.
    pub fn log(&self) -> &Log {
        &self.log
    }
}

impl fmt::Debug for Playthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playthrough").field("moves", &self.log.moves.len()).finish_non_exhaustive()
    }
}
