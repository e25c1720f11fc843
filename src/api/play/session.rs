//! A playthrough for one trainee, and the rule for recording its result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::api::{Domain, Notice, Scenario, Topic};
use crate::base::source::Error;
use crate::features::live::{Choice, Move, Options, Playthrough, Reply};
#[cfg(feature = "store")]
use crate::features::store::{Entry, Store};
use crate::features::trainee::{Performance, Trainee};
use crate::planners::planning::Problem;

/// How to play, and for whom. Every key may be left out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SessionOptions {
    /// Whether an action whose needs do not hold lowers the score.
    pub strict: bool,
    /// Whether the game keeps the clock, so that only a wait passes time and an action takes none.
    pub own_clock: bool,
    /// Fixes the wording and the director's choices. By default it is the scenario's seed.
    pub seed: Option<u64>,
    /// The skills that the director starts from, by task.
    pub skills: BTreeMap<String, f64>,
    /// Whose result this is. Without a name, nothing is recorded.
    pub trainee: Option<String>,
    /// A UUID for the result. A store that has this result already does not record it again.
    pub result_id: Option<String>,
}

/// Starts to play a scenario. Fails if [`Domain::play`] does.
pub fn start(
    domain: &Domain,
    scenario: &Scenario,
    options: &SessionOptions,
) -> Result<Session, Error> {
    let skills = Trainee::new(options.skills.iter().map(|(task, &level)| (task.as_str(), level)))?;
    start_from(domain, scenario, options, &skills)
}

/// As [`start`], but the skills are those that the store has for the trainee.
///
/// An unknown trainee, or a scenario that can have no result, is refused before anything is played.
#[cfg(feature = "store")]
pub fn start_enrolled(
    domain: &Domain,
    store: &Store,
    scenario: &Scenario,
    options: &SessionOptions,
) -> Result<Session, Error> {
    let Some(name) = &options.trainee else { return start(domain, scenario, options) };
    let enrolled = store.trainee(name)?;
    scenario.performance(1.0)?;
    start_from(domain, scenario, options, &enrolled.trainee)
}

/// Starts to coach a player in a PDDL world. That has no tasks, so it never has a result.
pub fn coach(problem: &Problem, options: &SessionOptions) -> Result<Session, Error> {
    let playthrough = Playthrough::coach(problem, &options.rules())?;
    Ok(Session { playthrough, warning: None, owner: None, recording: Recording::Closed })
}

fn start_from(
    domain: &Domain,
    scenario: &Scenario,
    options: &SessionOptions,
    skills: &Trainee,
) -> Result<Session, Error> {
    let playthrough = domain.play(scenario, &options.rules().trainee(skills))?;
    let warning = what_changed(domain, scenario, &playthrough)
        .map(|message| Notice::warning(Topic::ChangedDomain, message));
    let owner = options.trainee.clone().map(|name| Owner {
        name,
        #[cfg(feature = "store")]
        scenario: scenario.clone(),
        #[cfg(feature = "store")]
        result_id: options.result_id.clone(),
    });
    let recording = if owner.is_some() { Recording::Awaited } else { Recording::Closed };
    Ok(Session { playthrough, warning, owner, recording })
}

fn what_changed(domain: &Domain, scenario: &Scenario, playthrough: &Playthrough) -> Option<String> {
    if !playthrough.corrections().is_empty() {
        return Some(format!(
            "the procedure has been corrected since this drill was generated, so it is played by \
             today's, in the same scene:\n  {}",
            playthrough.corrections().join("\n  ")
        ));
    }
    let has_changed = scenario.domain_hash().is_some_and(|hash| hash != domain.hash());
    let message = "the domain has changed since this was generated (its domain_hash differs)";
    has_changed.then(|| message.to_owned())
}

impl SessionOptions {
    fn rules(&self) -> Options {
        let rules = Options::new().strict(self.strict).own_clock(self.own_clock);
        match self.seed {
            Some(seed) => rules.seed(seed),
            None => rules,
        }
    }
}

/// A playthrough, and the result that it owes to its trainee.
///
/// The first [result](Playthrough::result) that a move brings is the one that counts, and it is
/// recorded once. Call `record` after each move and after [`leave`](Self::leave).
#[derive(Debug)]
pub struct Session {
    playthrough: Playthrough,
    warning: Option<Notice>,
    owner: Option<Owner>,
    recording: Recording,
}

/// The trainee whose session it is, and what is stored with their result.
#[derive(Debug)]
struct Owner {
    name: String,
    #[cfg(feature = "store")]
    scenario: Scenario,
    #[cfg(feature = "store")]
    result_id: Option<String>,
}

#[derive(Debug)]
enum Recording {
    /// There is a trainee, and no result yet.
    Awaited,
    /// There is a result, which has not been recorded.
    Due(Performance),
    /// Nothing more will be recorded.
    Closed,
}

/// A playthrough from its start, as [`Session::play_all`] gives it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Transcript {
    /// What the trainee is told of the scene.
    pub brief: Vec<String>,
    /// What happens before the first move.
    pub opening: Reply,
    /// One for each move.
    pub replies: Vec<Reply>,
    /// What the trainee can do next, unless the playthrough has been ended.
    pub menu: Option<Vec<Choice>>,
}

impl Session {
    /// Its brief, debrief and log.
    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    /// Says so if the domain has changed since the scenario was generated.
    pub fn warning(&self) -> Option<&Notice> {
        self.warning.as_ref()
    }

    /// Makes a move.
    pub fn play(&mut self, request: Move) -> Reply {
        let reply = self.playthrough.play(request);
        self.await_result(Playthrough::result);
        reply
    }

    /// Makes the move that a line of JSON spells, or says why it is none.
    pub fn answer(&mut self, line: &str) -> Reply {
        let reply = self.playthrough.answer(line);
        self.await_result(Playthrough::result);
        reply
    }

    /// Makes all moves of a playthrough so far, for a front that keeps no session between calls.
    ///
    /// A result is due only if the last move brings it. An earlier one was due in an earlier call.
    pub fn play_all(&mut self, moves: &[Move]) -> Transcript {
        let opening = self.play(Move::Wait(0.0));
        let mut replies = Vec::new();
        for request in moves {
            if self.result_due().is_some() {
                self.recording = Recording::Closed;
            }
            replies.push(self.play(request.clone()));
        }
        let brief = self.playthrough.brief();
        let menu = self.playthrough.play(Move::Menu).menu;
        Transcript { brief, opening, replies, menu }
    }

    /// The player goes away, which ends a drill that is lost. If that leaves the trainee without a
    /// result, it gives a note that says why.
    pub fn leave(&mut self) -> Option<Notice> {
        self.await_result(Playthrough::result_on_leaving);
        let (Recording::Awaited, Some(owner)) = (&self.recording, &self.owner) else { return None };
        let debrief = self.playthrough.debrief();
        let why = if debrief.undone.is_empty() && debrief.score == 0.0 {
            "the drill had nothing to do in it"
        } else {
            "the drill was not played to an end"
        };
        let message = format!("{why}, so nothing is recorded for {}", owner.name);
        Some(Notice::note(Topic::NothingRecorded, message))
    }

    /// Whether the trainee's result is still to come, or still to be recorded.
    pub fn owes_result(&self) -> bool {
        !matches!(self.recording, Recording::Closed)
    }

    /// The result that is ready to be recorded.
    pub fn result_due(&self) -> Option<&Performance> {
        match &self.recording {
            Recording::Due(performance) => Some(performance),
            Recording::Awaited | Recording::Closed => None,
        }
    }

    /// Records the result if one is due, and says whether one was. After a failure it is still due.
    #[cfg(feature = "store")]
    pub fn record(&mut self, store: &mut Store) -> Result<bool, Error> {
        let (Some(performance), Some(owner)) = (self.result_due(), &self.owner) else {
            return Ok(false);
        };
        let mut entry = Entry::new(&owner.name, performance.clone());
        entry.scenario = Some(&owner.scenario);
        entry.label.clone_from(&owner.result_id);
        store.change(|changes| changes.record_played(&entry))?;
        self.recording = Recording::Closed;
        Ok(true)
    }

    fn await_result(&mut self, result: fn(&Playthrough) -> Option<Performance>) {
        if matches!(self.recording, Recording::Awaited)
            && let Some(performance) = result(&self.playthrough)
        {
            self.recording = Recording::Due(performance);
        }
    }
}
