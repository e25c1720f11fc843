//! What `play` and `run` keep of a playthrough: its log, and the trainee's result.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use drillsmith::live::{Move, Options, Playthrough, Reply};
use drillsmith::store::Store;
use drillsmith::{Domain, Scenario};

use crate::output::failed;
use crate::trainee::StoreFile;
use crate::{Stop, input, tell};

pub struct Sitting {
    pub playthrough: Playthrough,
    /// With its name, and how many moves it has.
    log: Option<(File, String, usize)>,
    /// Whose result is yet to be recorded, and where.
    pupil: Option<(Store, String, Scenario)>,
    is_lost: bool,
}

impl Sitting {
    pub fn of(playthrough: Playthrough) -> Sitting {
        Sitting { playthrough, log: None, pupil: None, is_lost: false }
    }

    /// An unknown trainee is refused before anything is played.
    pub fn drill(
        domain: &Domain,
        scenario: Scenario,
        mut options: Options,
        trainee: Option<&str>,
        store: &StoreFile,
    ) -> Result<Sitting, Stop> {
        if scenario.domain_hash().is_some_and(|hash| hash != domain.hash())
            && domain.verify(&scenario).is_ok()
        {
            tell(&format!("warning: {}", input::CHANGED));
        }
        let mut pupil = None;
        if let Some(name) = trainee {
            let store = store.open()?;
            options = options.trainee(&store.trainee(name)?.trainee);
            scenario.performance(1.0)?;
            pupil = Some((store, name.to_owned(), scenario.clone()));
        }
        Ok(Sitting { pupil, ..Sitting::of(domain.play(&scenario, &options)?) })
    }

    /// The log is written move by move, so a game that crashes loses none of it. It replaces only another log.
    pub fn logged(mut self, path: Option<&Path>) -> Result<Sitting, Stop> {
        let Some(path) = path else { return Ok(self) };
        if input::is_dash(path) {
            let why = "the replies go to standard output, so --log needs a file";
            return Err(Stop::BadInput(format!("error[wrong-value]: {why}")));
        }
        let (name, old) = (
            path.display().to_string(),
            Some(path).filter(|path| path.is_file()).and_then(|path| std::fs::read(path).ok()),
        );
        if old.is_some_and(|old| !old.is_empty() && !old.starts_with(b"{\"log\":")) {
            return Err(Stop::BadInput(format!(
                "error[unwritable]: {name} is no log, so it is left as it is"
            )));
        }
        let start = |mut file: File| {
            file.write_all(self.playthrough.log().to_string().as_bytes()).map(|()| file)
        };
        let file = File::create(path).and_then(start).map_err(|error| failed(&name, &error))?;
        self.log = Some((file, name, 0));
        Ok(self)
    }

    /// Makes a move, and keeps what there is to keep of it before its reply is given.
    pub fn answer(&mut self, play: impl FnOnce(&mut Playthrough) -> Reply) -> Result<Reply, Stop> {
        let reply = play(&mut self.playthrough);
        if let Some((file, name, written)) = &mut self.log {
            let new = &self.playthrough.log().moves()[*written..];
            file.write_all(
                String::from_iter(new.iter().map(|request| format!("{request}\n"))).as_bytes(),
            )
            .map_err(|error| failed(name, &error))?;
            *written += new.len();
        }
        self.is_lost = reply.lost;
        let has_acted =
            || self.playthrough.log().moves().iter().any(|made| matches!(made, Move::Do { .. }));
        if let Some(debrief) = reply
            .debrief
            .as_ref()
            .filter(|debrief| reply.done || !debrief.mistakes.is_empty() || has_acted())
        {
            self.record(debrief.score)?;
        }
        Ok(reply)
    }

    /// Input has run out. That is a result only if the exercise was lost.
    pub fn leave(mut self) -> Result<(), Stop> {
        if self.is_lost {
            self.record(self.playthrough.debrief().score)?;
        }
        self.pupil.iter().for_each(|(_, name, _)| {
            tell(&format!(
                "note: the drill was not played to an end, so nothing is recorded for {name}"
            ))
        });
        Ok(())
    }

    fn record(&mut self, score: f64) -> Result<(), Stop> {
        let Some((mut store, name, scenario)) = self.pupil.take() else { return Ok(()) };
        Ok(store.change(|change| {
            change.record(&name, &scenario.performance(score)?, Some(&scenario), None)
        })?)
    }
}
